//! Aim, the weapons, and what kills leave behind.

use super::*;
use crate::math::{Fixed, ratio};
use crate::rules::Power;

fn shot(slope: Fixed, auto_aim: bool) -> Command {
    Command { pitch: Command::pitch_of(slope), auto_aim, fire: true, ..Command::default() }
}

fn blasts(events: &[Event]) -> Vec<crate::math::Point> {
    events
        .iter()
        .filter_map(|event| if let Event::Blast { at, .. } = event { Some(*at) } else { None })
        .collect()
}

#[test]
fn a_shot_at_the_ceiling_kills_only_with_auto_aim() {
    for (auto_aim, survives) in [(false, true), (true, false)] {
        let mut world = scene("zone . ceiling=4\nkit shotgun shells=1\n1111111\n1P..zX1\n1111111");
        world.play(shot(ratio(3, 4), auto_aim), 0.1);
        assert_eq!(world.state.monsters[0].is_alive(), survives);
    }
}

#[test]
fn a_rocket_goes_over_one_barrel_to_the_one_under_the_crosshair() {
    let mut world = scene(
        "facing 0\nkit launcher rockets=1\nzone . ceiling=5\nzone h ceiling=5 floor=2.5
        1111111111\n1P.o....o1\n1X11111111\n1111111111
        zones\n..........\n........h.\n..........\n..........",
    );
    // At the far barrel's top, which is all that shows over its ledge.
    let at = blasts(&world.play(shot(ratio(24, 67), false), 1.0))[0];
    assert_near(at.height.to_num(), 2.9);
    assert_eq!(
        world.state.barrels.iter().map(|barrel| barrel.gone).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn the_chaingun_spreads_as_it_fires_and_recovers_in_a_pause() {
    let mut world = scene("facing 0\nkit chaingun bullets=200\n1111111\n1P....1\n1X11111\n1111111");
    let width = |events: Vec<Event>| {
        let aside = |event: &Event| match event {
            Event::Impact { at, .. } => Some((at.ground.y.to_num::<f32>() - 1.5).abs()),
            _ => None,
        };
        events.iter().filter_map(aside).fold(0.0, f32::max)
    };
    let first = width(world.play(firing(), 0.2));
    let held = width(world.play(firing(), 4.0));
    world.play(still(), 0.6);
    let again = width(world.play(firing(), 0.2));
    assert!(first < 0.1 && held > 0.35 && again < 0.1, "{first}, {held}, {again}");
}

#[test]
fn the_lance_passes_through_a_row_and_a_shield_for_one_charge() {
    let mut world = scene("kit lance cells=15\ncell B bulwark\n1111111111\n1P.ziB.WX1\n1111111111");
    world.draw("lance");
    world.play(firing(), 0.0);
    assert!(matches!(world.healths()[..], [0, 0, 0, 180..=200]), "{:?}", world.healths());
    let inventory = &world.player().inventory;
    assert!(!inventory.can_fire(inventory.weapon, &world.rules));
}

#[test]
fn the_nova_winds_up_then_clears_a_room_and_spares_its_owner() {
    let mut world =
        scene("kit nova cells=60\nfacing 0\n1111111\n1..i.i1\n1P....1\n1X.i.i1\n1111111");
    world.play(firing(), 0.7);
    assert!(world.state.missiles.iter().all(|missile| missile.owner != Actor::Player(0)));
    let events = world.play(still(), 1.0);
    assert_eq!(world.healths(), [0; 4]);
    assert!(world.state.monsters.iter().all(|monster| monster.is_torn));
    assert!(!events.iter().any(|event| matches!(event, Event::Hurt { amount: 20.., .. })));
}

#[test]
fn a_point_blank_kill_tears_and_throws_and_a_far_one_does_neither_so() {
    let kill = |kit: &str, row: &str| {
        let mut world =
            scene(&format!("facing 0\nkit {kit}\n111111111111\n{row}\n1X1111111111\n111111111111"));
        let start = world.state.monsters[0].body.position.ground;
        world.play(firing(), 0.5);
        let monster = &world.state.monsters[0];
        (
            monster.is_alive(),
            monster.is_torn,
            start.distance(monster.body.position.ground) > ratio(1, 2),
        )
    };
    assert_eq!(kill("double_shotgun shells=2", "1Pz........1"), (false, true, true));
    assert_eq!(kill("pistol bullets=2", "1P...z.....1"), (false, false, false));
}

#[test]
fn bonuses_heal_past_a_hundred_and_a_backpack_makes_room_and_both_carry_over() {
    let mut world = scene(
        "kit pistol bullets=250\ncell H heart\ncell K backpack\n11111111\n1PHhK.X1\n11111111",
    );
    world.walk_east_to(5.0);
    let inventory = world.player().inventory.clone();
    assert_eq!((inventory.health, inventory.ammo[0]), (200, 270));
    assert!(world.state.pickups[1].present, "the medkit would give nothing");
    assert_eq!(inventory.carried(&world.rules, &world.rules), inventory);
}

#[test]
fn haste_quickens_feet_and_weapons() {
    let [plain, hasty] = ["", "thing 1.5,1.5 haste"].map(|line| {
        let mut world = scene(&format!(
            "{line}\nkit pistol bullets=50\n11111111111111\n1P..........X1\n11111111111111"
        ));
        world.play(Command { fire: true, ..forward() }, 2.0);
        (world.place()[0] - 1.5, 50 - world.player().inventory.ammo[0])
    });
    assert_near(hasty.0 / plain.0, 1.4);
    assert_eq!((plain.1, hasty.1), (6, 8));
}

#[test]
fn a_shrouded_player_is_noticed_only_from_near() {
    let mut world = scene("thing 1.5,1.5 shroud\n1111111111\n1P.....zX1\n1111111111");
    world.play(still(), 2.0);
    assert!(world.player().power_left(Power::Shroud) > 0 && !world.state.monsters[0].is_awake());
    world.walk_east_to(5.0);
    assert!(world.state.monsters[0].is_awake());
}

#[test]
fn each_perk_does_what_its_card_says() {
    use crate::rules::Perks;
    let outcome = |perks: Perks| {
        let mut world =
            scene("kit pistol bullets=50 health=50\n11111111\n1Pcf.zW1\n111111X1\n11111111");
        world.state.players[0].inventory.perks = perks;
        let ahead = Command { forward: 40, fire: true, auto_aim: true, ..Command::default() };
        let (mut shots, mut harm) = (0, 0);
        for _ in 0..200 {
            for event in world.step(&[ahead]) {
                shots += i32::from(matches!(event, Event::Fired { .. }));
                harm += if let Event::Hurt { amount, .. } = event { *amount } else { 0 };
            }
        }
        let player = &world.state.players[0];
        let found = player.inventory.ammo[0] + shots - 50;
        let healed = player.inventory.health + harm - 50;
        let dealt = 320 - world.state.monsters[1].health;
        [dealt, -harm, shots, found, player.power_left(crate::rules::Power::Fury) as i32, healed]
    };
    let (plain, none) = (outcome(Perks::default()), Perks::default());
    let perks = [
        Perks { damage: 50, ..none },
        Perks { protection: 50, ..none },
        Perks { fire_rate: 50, ..none },
        Perks { ammo_found: 50, ..none },
        Perks { power_time: 50, ..none },
        Perks { health_per_kill: 5, ..none },
    ];
    for (figure, perks) in perks.into_iter().enumerate() {
        assert!(outcome(perks)[figure] > plain[figure], "{perks:?} against {plain:?}");
    }
}
