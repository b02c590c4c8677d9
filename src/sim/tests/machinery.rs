//! Doors, switches, lifts, teleporters, triggers and harmful floors.

use super::*;
use crate::rules::Key;

#[test]
fn a_door_opens_waits_and_closes_with_one_sound_each_way() {
    let mut world = scene("1111111\n1PD..X1\n1111111");
    let mut events = world.press_use();
    events.extend(world.play(still(), 0.5));
    assert_eq!(world.state.doors[0].openness, 1);
    events.extend(world.play(still(), 2.8));
    assert_eq!(world.state.doors[0].openness, 1);
    events.extend(world.play(still(), 1.0));
    assert_eq!(world.state.doors[0], Door::default());
    assert_eq!(sounds(&events), ["door", "door_close"]);
    assert!(world.state.busy_doors.is_empty());
}

#[test]
fn a_door_never_closes_on_anyone() {
    let mut world = scene("1111111\n1PD..X1\n1111111");
    world.press_use();
    world.play(still(), 0.5);
    world.play(forward(), 0.33);
    world.play(still(), 10.0);
    assert_eq!(world.player().body.cell().x, 2);
    assert_eq!(world.state.doors[0].openness, 1);
}

#[test]
fn a_locked_door_names_its_key_and_opens_with_it() {
    let mut world = scene("facing 0\n1111111\n1rPR.X1\n1111111");
    assert!(world.press_use().contains(&Event::Locked { player: 0, key: Some(Key::Red) }));
    world.play(Command { forward: -Command::FULL, ..still() }, 1.0);
    world.play(forward(), 1.0);
    assert!(world.place()[0] < 3.0);
    world.press_use();
    world.play(forward(), 2.0);
    assert!(world.state.finished);
}

#[test]
fn doors_side_by_side_open_as_one() {
    let mut world = scene("facing 0\n11111\n1PD.1\n1.DX1\n11111");
    assert_eq!(sounds(&world.press_use()), ["door"]);
    world.play(still(), 0.6);
    assert!(world.state.doors.iter().all(|door| door.openness == 1));
}

#[test]
fn a_switch_opens_its_gate_for_good_and_raises_its_bridge() {
    let mut world = scene(
        "facing 180
        zone b floor=-1 on=go to=0
        cell S switch sends=go
        cell G door on=go
        11111111
        SPG...X1
        11111111
        zones
        ........
        ....b...
        ........",
    );
    assert_eq!(sounds(&world.press_use()), ["switch", "door", "lift_start"]);
    assert_eq!(world.usable(0), None);
    world.play(still(), 10.0);
    world.face(0.0);
    world.play(forward(), 2.0);
    assert!(world.state.finished);
}

#[test]
fn a_switch_cannot_be_reached_across_a_pit() {
    let mut world = scene(
        "facing 0\nzone p floor=-2\ncell S switch sends=go\n11111\n1XP.S\n11111\nzones\n.....\n...p.\n.....",
    );
    assert!(world.press_use().is_empty());
}

#[test]
fn a_lift_carries_the_player_up_and_comes_back_when_wanted() {
    let mut world = scene(
        "facing 0
        zone . ceiling=3
        zone l lift=2 ceiling=3
        zone t floor=2 ceiling=3
        11111111
        1XP....1
        11111111
        zones
        ........
        ....ltt.
        ........",
    );
    world.play(forward(), 4.0);
    assert_eq!(
        (world.player().body.cell().x, world.player().body.position.height),
        (6, 2i16.into())
    );
    world.play(Command { forward: -Command::FULL, run: true, ..still() }, 0.62);
    world.play(still(), 1.0);
    assert_eq!(world.player().body.position.height, 0);
    world.play(forward(), 6.0);
    assert_eq!(world.player().body.position.height, 2);
}

#[test]
fn a_teleporter_sends_the_player_once_and_turns_them() {
    let mut world = scene(
        "facing 0
        cell T teleporter to=U
        cell U teleporter to=T
        111111111
        1PT1.U.X1
        111111111",
    );
    let mut events = world.play(forward(), 0.25);
    events.extend(world.play(still(), 2.0));
    assert_eq!(world.player().body.cell().x, 5);
    assert_eq!(sounds(&events), ["teleport"]);
}

#[test]
fn a_trigger_springs_its_trap_and_a_secret_counts_once() {
    let mut world = scene(
        "zone t sends=trap secret
        cell m imp on=trap
        1111111111
        1P.....mX1
        1111111111
        zones
        ..........
        ...tt.....
        ..........",
    );
    world.play(firing(), 1.0);
    assert_eq!(world.state.monsters[0].activity, Activity::Absent);
    world.play(forward(), 1.2);
    assert!(world.state.monsters[0].is_awake());
    assert_eq!(world.state.secrets, Tally { count: 1, total: 1 });
}

#[test]
fn a_harmful_floor_takes_its_toll_each_second_and_armour_takes_half() {
    for (armour, health) in [(0, 60), (100, 80)] {
        let mut world =
            scene(&format!("kit pistol armour={armour}\nzone . damage=20\n1111\n1PX1\n1111"));
        world.play(still(), 2.0);
        assert_eq!(world.health(), health);
    }
}

#[test]
fn an_odd_toll_is_neither_rounded_up_nor_down() {
    for damage in [1, 5] {
        let mut world = scene(&format!("zone . damage={damage}\n1111\n1PX1\n1111"));
        world.play(still(), 4.0);
        assert_eq!(world.health(), 100 - 4 * damage);
    }
}

#[test]
fn a_switch_cannot_be_reached_over_a_key_that_the_checker_takes_on_the_way() {
    let mut world = scene("facing 0\ncell S switch sends=go\n11111\n1XPrS\n11111");
    assert!(world.press_use().is_empty());
    world.play(forward(), 0.5);
    assert_eq!(sounds(&world.press_use()), ["switch"]);
}

#[test]
fn a_rising_floor_yields_to_whoever_it_would_crush_and_lets_them_off() {
    let press = |motion: &str| {
        format!(
            "facing 0\nzone . ceiling=2\nzone p ceiling=1 {motion}\n111111\n1P..X1\n111111\nzones\n......\n.p....\n......"
        )
    };
    for motion in ["sends=up on=up to=1", "lift=1"] {
        let mut world = scene(&press(motion));
        for _ in 0..10 * TICKS_PER_SECOND {
            world.step(&[]);
            assert!(world.player().body.position.height <= 0.25, "{motion}");
        }
        world.play(forward(), 3.0);
        assert!(world.state.finished, "{motion}");
    }
    let crushing = [("floors_yield = true", "floors_yield = false")];
    let mut world = scene_by_rules(&press("sends=up on=up to=1"), &crushing);
    world.play(still(), 2.0);
    assert_eq!(world.player().body.position.height, 1);
}
