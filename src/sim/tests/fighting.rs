//! Weapons, monsters and blasts.

use super::*;
use crate::rules::Skill;

#[test]
fn a_scripted_fight_gives_its_log_of_sounds() {
    let mut world = scene(
        "kit shotgun shells=1
        1111111111
        1P.z....X1
        1111111111",
    );
    let mut events = Vec::new();
    while world.health() == 100 {
        events.extend(world.play(still(), 0.0));
    }
    events.extend(world.play(firing(), 0.9));
    events.extend(world.play(forward(), 1.2));
    let mut log = sounds(&events);
    // These come by chance or by the distance walked.
    log.retain(|name| !["zombie_growl", "footstep", "ricochet", "monster_pain"].contains(name));
    let expected = [
        "zombie_sight",
        "zombie_windup",
        "zombie_attack",
        "player_hurt",
        "shotgun",
        "zombie_death",
        "shotgun_pump",
        "empty",
        "weapon_switch",
        "pickup",
    ];
    assert_eq!(log, expected);
}

#[test]
fn every_monster_warns_before_it_hurts() {
    for monster in &Rules::built_in().monsters {
        let mut world = scene(&format!(
            "zone . ceiling=3
            cell m {}
            111111111
            1.......1
            1P....m.1
            1......X1
            111111111",
            monster.name
        ));
        let mut warned_for = 0;
        while world.health() == 100 {
            world.step(&[]);
            warned_for +=
                u32::from(matches!(world.state.monsters[0].activity, Activity::WindUp(_)));
            assert!(world.state.tick < 20 * TICKS_PER_SECOND, "{} never hit", monster.name);
        }
        assert!(
            warned_for >= TICKS_PER_SECOND / 3,
            "{} warned for {warned_for} ticks",
            monster.name
        );
    }
}

#[test]
fn gunfire_wakes_monsters_round_corners_but_not_behind_doors_or_in_ambush() {
    let mut world = scene(
        "cell a imp ambush
        111111111
        1P..1.i.1
        1.1.1.a.1
        1D1.....1
        1i11111X1
        111111111",
    );
    world.play(firing(), 0.1);
    let awake: Vec<_> = world.state.monsters.iter().map(Monster::is_awake).collect();
    assert_eq!(awake, [true, false, false]);
}

#[test]
fn a_woken_monster_finds_its_way_through_a_door_and_up_steps() {
    let mut world = scene(
        "zone a floor=0.25 ceiling=2
        zone b floor=0.5 ceiling=2
        111111111
        1P..1.i.1
        1...1...1
        1.1111D11
        1......X1
        111111111
        zones
        .........
        .bbb.....
        .bbb.....
        .a.......
        .........
        .........",
    );
    world.state.monsters[0].activity = Activity::Chase;
    let events = world.play(still(), 14.0);
    assert!(sounds(&events).contains(&"door") && world.health() < 100);
}

#[test]
fn only_a_flyer_crosses_a_chasm() {
    let mut world = scene(
        "kit pistol armour=200
        zone . ceiling=2
        zone p floor=-3 ceiling=2
        11111111111111
        1P..........w1
        1X..........u1
        11111111111111
        zones
        ..............
        .......pp.....
        .......pp.....
        ..............",
    );
    world.play(still(), 8.0);
    let columns: Vec<_> =
        world.state.monsters.iter().map(|monster| monster.body.cell().x).collect();
    assert!(columns[0] < 7 && columns[1] > 8, "{columns:?}");
}

#[test]
fn shots_tilt_up_to_a_monster_on_a_ledge() {
    let mut world = scene(
        "zone . ceiling=4
        zone l floor=2 ceiling=4
        111111111
        1P.....z1
        1X1111111
        111111111
        zones
        .........
        .......l.
        .........
        .........",
    );
    world.play(firing(), 2.0);
    assert_eq!(world.state.kills.count, 1);
}

#[test]
fn barrels_go_off_in_a_chain_and_walls_shield_from_the_blast() {
    let mut world = scene(
        "cell s zombie ambush facing=0
        1111111111111
        1P....o.o.s.1
        1X11111111111
        111111s111111
        1111111111111",
    );
    let mut events = world.play(firing(), 0.0);
    events.extend(world.play(still(), 1.0));
    assert_eq!(sounds(&events).iter().filter(|&&name| name == "explosion").count(), 2);
    let alive: Vec<_> = world.state.monsters.iter().map(Monster::is_alive).collect();
    assert_eq!(alive, [false, true]);
}

#[test]
fn a_rocket_at_a_near_wall_hurts_the_one_who_fired_it() {
    let mut world = scene("facing 0\nkit launcher rockets=1\n11111\n1XP.1\n11111");
    world.play(firing(), 0.5);
    assert!((30..80).contains(&world.health()), "{}", world.health());
}

#[test]
fn a_monster_hit_by_another_turns_on_it() {
    let mut world = scene("kit pistol armour=200\n111111111\n1P..Wz..1\n1X1111111\n111111111");
    let turned = (0..600).any(|_| {
        world.step(&[]);
        world.state.monsters[0].target == Actor::Monster(1)
    });
    assert!(turned);
}

#[test]
fn a_brute_that_misses_reels_at_the_wall() {
    let mut world =
        scene("facing 0\n111111111\n1P....u.1\n1.......1\n1.......1\n1X......1\n111111111");
    while !matches!(world.state.monsters[0].activity, Activity::Attack(_)) {
        world.step(&[]);
    }
    world.play(Command { strafe: Command::FULL, run: true, ..still() }, 0.35);
    world.play(still(), 0.65);
    assert_eq!((world.state.monsters[0].activity, world.health()), (Activity::Pain, 100));
}

#[test]
fn the_boss_goes_through_its_phases_calls_help_and_opens_the_way_by_dying() {
    let mut world = scene(
        "kit chaingun bullets=250
        zone . ceiling=3
        cell K tyrant sends=won
        cell G door on=won
        1111111111111
        1...........1
        1P........K.1
        1...........1
        1G11111111111
        1X11111111111
        1111111111111",
    );
    let mut events = Vec::new();
    while world.state.monsters[0].is_alive() {
        let (player, boss) =
            (&mut world.state.players[0], world.state.monsters[0].body.position.ground);
        (player.inventory.health, player.inventory.ammo[0]) = (100, 250);
        let turn = player.body.facing.turn_to(Angle::of(boss - player.body.position.ground));
        events.extend(world.play(Command { turn, ..firing() }, 0.0));
    }
    assert_eq!(sounds(&events).iter().filter(|&&name| name == "tyrant_rage").count(), 2);
    assert!(world.state.monsters.len() > 1);
    assert_eq!(world.state.kills, Tally { count: 1, total: 1 });
    world.play(still(), 0.6);
    assert_eq!(world.state.doors[0].openness, 1);
}

#[test]
fn skills_change_who_is_there_and_how_much_it_hurts() {
    let text = "zone . damage=20\ncell m imp skills=hard on=never\n11111\n1PXm1\n11111";
    let outcomes = Skill::ALL.map(|skill| {
        let mut world = scene_with(text, &Start { skill, ..Start::default() });
        world.play(still(), 1.0);
        (world.state.monsters.len(), world.health())
    });
    assert_eq!(outcomes, [(0, 90), (0, 80), (1, 74), (1, 74)]);
}

#[test]
fn fury_triples_damage_and_the_aegis_turns_it_away() {
    let mut world =
        scene("kit pistol bullets=1\nzone . damage=2\n111111111\n1Pfg...W1\n1X1111111\n111111111");
    world.play(forward(), 0.7);
    let health = world.health();
    world.play(firing(), 0.0);
    assert!((30..=45).contains(&(320 - world.state.monsters[0].health)));
    world.play(still(), 5.0);
    assert_eq!(world.health(), health);
}

#[test]
fn every_monster_fights_in_a_plain_room_and_all_but_giants_follow_through_a_low_gap() {
    for row in &Rules::built_in().monsters {
        let is_giant = row.height > 1;
        let way = if is_giant { "1P.....m1\n1X1111111" } else { "1P1....m1\n1.....1X1" };
        let zones = if is_giant { "" } else { "zones\n.........\n.........\n..a......\n........." };
        let mut world = scene(&format!(
            "zone a floor=0.25\ncell m {}\n111111111\n{way}\n111111111\n{zones}",
            row.name
        ));
        world.state.monsters[0].activity = Activity::Chase;
        world.play(still(), 20.0);
        assert!(world.health() < 100, "{}", row.name);
    }
}

#[test]
fn a_fast_charge_arrives() {
    let changes = [("speed = 8.0, damage", "speed = 30, damage")];
    let mut world = scene_by_rules("111111111\n1P.....u1\n1X1111111\n111111111", &changes);
    while !matches!(world.state.monsters[0].activity, Activity::Attack(_)) {
        world.step(&[]);
    }
    world.play(still(), 0.25);
    assert!(world.health() < 100);
}
