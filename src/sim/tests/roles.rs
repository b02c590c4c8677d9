//! What each kind of monster does that the others do not.

use super::*;
use crate::math::{Fixed, ratio};
use crate::rules::Skill;

/// An open hall of 21 by 21, with the player six cells north of its middle.
fn hall(header: &str) -> String {
    let row = |y| {
        if y == 4 {
            format!("1{0}P{0}1\n", ".".repeat(10))
        } else {
            format!("1{}1\n", ".".repeat(21))
        }
    };
    let wall = "1".repeat(23);
    format!(
        "facing 0\nzone . ceiling=6\n{header}\n{wall}\n{}1X{}\n{wall}",
        String::from_iter((0..21).map(row)),
        &wall[2..]
    )
}

/// Runs round the first monster, and counts the hits taken.
fn hits_while_circling(mut world: World, seconds: u32) -> usize {
    let mut hits = 0;
    for _ in 0..seconds * TICKS_PER_SECOND {
        let body = world.player().body;
        let offset = world.state.monsters[0].body.position.ground - body.position.ground;
        let forward =
            ((offset.length() - ratio(6, 1)).clamp(-Fixed::ONE, Fixed::ONE) * 60).to_num();
        let turn = body.facing.turn_to(Angle::of(offset));
        let events = world.step(&[Command { turn, forward, strafe: Command::FULL, ..still() }]);
        hits += events.iter().filter(|event| matches!(event, Event::Hurt { .. })).count();
        world.state.players[0].inventory.health = 100;
    }
    hits
}

#[test]
fn circling_escapes_a_plain_missile_but_not_one_that_leads_or_homes() {
    let hits = |name: &str, changes: &[(&str, &str)]| {
        let text = hall(&format!("thing 11.5,11.5 {name} facing=270"));
        hits_while_circling(scene_by_rules(&text, changes), 30)
    };
    let rooted_drake = ("speed = 1.8", "speed = 0");
    let rooted_hexer = ("speed = 1.7", "speed = 0");
    let unleading = ("rest = 1.7\nleads = 100", "rest = 1.7");
    let drake = [hits("drake", &[rooted_drake]), hits("drake", &[rooted_drake, unleading])];
    let hexer =
        [hits("hexer", &[rooted_hexer]), hits("hexer", &[rooted_hexer, ("homing = 2.2", "")])];
    assert!(matches!((drake, hexer), ([(8..), 0], [(4..), 0])), "{drake:?}, {hexer:?}");
}

#[test]
fn a_monster_with_no_way_to_the_player_shoots_from_beyond_its_range() {
    let text = "zone . ceiling=3\nzone h floor=1 ceiling=3\n11111111111111\n1P..........i1\n1X111111111111\n11111111111111
        zones\n..............\n............h.\n..............\n..............";
    for (rule, is_hurt) in [("long_shots = true", true), ("long_shots = false", false)] {
        let mut world = scene_by_rules(text, &[("long_shots = true", rule)]);
        world.play(still(), 6.0);
        assert_eq!(world.health() < 100, is_hurt, "{rule}");
    }
}

#[test]
fn a_shaman_raises_a_whole_corpse_which_drops_nothing_more_but_not_a_torn_one() {
    for (kit, rises) in [("pistol bullets=3", true), ("double_shotgun shells=2", false)] {
        let mut world = scene(&format!(
            "facing 0\nkit {kit} armour=200\ncell m shaman\n11111111\n1P.z...1\n1.....m1\n1X111111\n11111111"
        ));
        world.play(firing(), 0.8);
        assert_eq!((world.state.kills.count, world.state.pickups.len()), (1, 1));
        let events = world.play(still(), 10.0);
        assert_eq!(events.iter().any(|event| matches!(event, Event::Raised { .. })), rises);
        assert_eq!(
            (world.state.monsters[0].is_alive(), world.state.kills.count),
            (rises, u32::from(!rises))
        );
    }
}

#[test]
fn a_shield_stops_bullets_from_the_front_only() {
    for (facing, is_hurt) in [(180, false), (0, true)] {
        let mut world = scene(&format!(
            "kit pistol bullets=1\ncell B bulwark facing={facing}\n1111111\n1P..BX1\n1111111"
        ));
        let events = world.play(firing(), 0.1);
        assert_eq!(
            (world.healths()[0] < 120, sounds(&events).contains(&"deflect")),
            (is_hurt, !is_hurt)
        );
    }
}

#[test]
fn a_crawler_leaves_the_ground_as_it_leaps() {
    let mut world = scene("cell m crawler\n1111111\n1P..mX1\n1111111");
    let mut highest = Fixed::ZERO;
    while world.health() == 100 && world.state.tick < 600 {
        world.step(&[]);
        highest = highest.max(world.state.monsters[0].body.position.height);
    }
    assert!(highest > ratio(1, 10) && world.health() < 100, "{highest}");
}

#[test]
fn a_shockwave_spares_whoever_is_on_a_step() {
    for (floor, is_hurt) in [(0.0, true), (0.5, false)] {
        let text = format!(
            "zone . ceiling=3\nzone h floor={floor} ceiling=3\ncell m imp\n111111\n1P.mX1\n111111\nzones\n......\n.h....\n......"
        );
        let wave = (
            "kind = \"missiles\", missile = \"fireball\", count = 1",
            "kind = \"shockwave\", radius = 4, damage = [9, 9]",
        );
        let mut world = scene_by_rules(&text, &[wave, ("speed = 1.6", "speed = 0")]);
        let events = world.play(still(), 3.0);
        assert!(sounds(&events).contains(&"shockwave"));
        assert_eq!(world.health() < 100, is_hurt);
    }
}

#[test]
fn a_mortar_finds_a_player_behind_cover() {
    let mut world = scene(
        "facing 0\nkit pistol bullets=1\nzone . ceiling=6\nzone w floor=1.3 ceiling=6\ncell m colossus
        1111111111111111\n1P............m1\n1X11111111111111\n1111111111111111
        zones\n................\n....w...........\n................\n................",
    );
    let events = [world.play(firing(), 0.1), world.play(still(), 8.0)].concat();
    assert!(!events.iter().any(|event| matches!(event, Event::MuzzleFlash { .. })));
    assert!(world.health() < 70, "{}", world.health());
}

#[test]
fn pods_take_most_of_each_hit_until_they_are_gone() {
    let [guarded, bare] = ["thing 5.5,2.5 pod", ""].map(|pod| {
        let mut world = scene(&format!("{pod}\nfacing 0\nzone . ceiling=3\nkit lance cells=10\ncell m matriarch\n11111111\n1P...m.1\n1X.....1\n11111111"));
        world.play(firing(), 0.1);
        world.rules[world.state.monsters[0].kind].health - world.healths()[0]
    });
    assert_eq!(guarded, bare / 10);
}

#[test]
fn a_boss_dies_in_stages() {
    let mut world = scene_by_rules(
        "zone . ceiling=3\nkit lance cells=10\n1111111\n1P..TX1\n1111111",
        &[("health = 3200", "health = 9")],
    );
    let bursts = world
        .play(firing(), 2.9)
        .iter()
        .filter(|event| matches!(event, Event::Blast { .. }))
        .count();
    assert_eq!(
        (world.state.monsters[0].activity, bursts, world.health()),
        (Activity::Dying, 8, 100)
    );
}

#[test]
fn part_of_a_group_comes_round_by_the_side_that_is_not_watched() {
    let text = "facing 0\nkit pistol bullets=1\ncell m crawler
        11111111111111
        1P.........mm1
        1.1111111111.1
        1............1
        1X111111111111
        11111111111111";
    for (flanks, expected) in [("mass = 35\nflanks = 50", [true, false]), ("mass = 35", [false; 2])]
    {
        let mut world = scene_by_rules(
            text,
            &[("mass = 35\nflanks = 50", flanks), ("speed = 3.4", "speed = 2")],
        );
        let mut went_round = [false; 2];
        for _ in 0..8 * TICKS_PER_SECOND {
            world.step(&[]);
            (0..2).for_each(|at| went_round[at] |= world.state.monsters[at].body.cell().y == 3);
        }
        assert_eq!(went_round, expected, "{flanks}");
    }
}

#[test]
fn a_monster_calls_a_lift_and_rides_it_to_the_player() {
    let text = "facing 0\nkit pistol bullets=1\nzone . ceiling=4\nzone h floor=1.5 ceiling=4\nzone l floor=1.5 lift=0 ceiling=4
        111111111111\n1P.......u.1\n1X1111111111\n111111111111
        zones\n............\n.hhhhl......\n.h..........\n............";
    for (rule, arrives) in [("lifts = true", true), ("lifts = false", false)] {
        let mut world = scene_by_rules(text, &[("lifts = true", rule)]);
        world.play(Command { auto_aim: false, ..firing() }, 0.1);
        world.play(still(), 10.0);
        assert_eq!(world.state.monsters[0].body.position.height > 1, arrives, "{rule}");
    }
}

#[test]
fn on_brutal_monsters_are_faster() {
    let [hard, brutal] = [Skill::Hard, Skill::Brutal].map(|skill| {
        let start = Start { skill, ..Start::default() };
        let mut world = scene_with(
            "1111111111111111111\n1P...............i1\n1X11111111111111111\n1111111111111111111",
            &start,
        );
        world.play(still(), 3.0);
        17.5 - world.state.monsters[0].body.position.ground.x.to_num::<f32>()
    });
    assert!((1.3..1.5).contains(&(brutal / hard)), "{hard}, {brutal}");
}
