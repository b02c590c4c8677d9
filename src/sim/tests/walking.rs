//! Walking, steps, drops and pickups.

use super::*;
use crate::rules::Key;

const CORRIDOR: &str = "
    1111111111111111
    1P............X1
    1111111111111111";

#[test]
fn the_player_walks_and_runs_at_the_speeds_of_the_rules() {
    for (run, speed) in [(false, 3.0), (true, 5.5)] {
        let mut world = scene(CORRIDOR);
        world.play(Command { run, ..forward() }, 0.8);
        let before = world.place()[0];
        world.play(Command { run, ..forward() }, 1.0);
        assert_near(world.place()[0] - before, speed);
    }
}

#[test]
fn walking_into_a_wall_at_an_angle_slides_along_it() {
    let mut world = scene(CORRIDOR);
    world.face(45.0);
    world.play(forward(), 2.0);
    assert_near(world.place()[1], 1.75);
    assert!(world.place()[0] > 5.0);
}

#[test]
fn entering_the_exit_ends_the_level_and_freezes_it() {
    let mut world = scene(CORRIDOR);
    let events = world.play(forward(), 6.0);
    assert_eq!(events.iter().filter(|&event| *event == Event::Exited).count(), 1);
    assert!(world.state.finished && world.state.tick < 5 * TICKS_PER_SECOND);
}

#[test]
fn steps_are_climbed_and_drops_taken_but_ledges_and_low_gaps_stop_the_player() {
    for (zone, stops_at) in [
        ("floor=0.25 ceiling=2", 5.75),
        ("floor=-3", 4.75),
        ("floor=0.3 ceiling=2", 2.75),
        ("ceiling=0.7", 2.75),
    ] {
        let mut world = scene(&format!(
            "zone a {zone}
            1111111
            1P....1
            1X11111
            1111111
            zones
            .......
            ...aa..
            .......
            ......."
        ));
        world.play(forward(), 3.0);
        assert_near(world.place()[0], stops_at);
    }
}

#[test]
fn a_run_up_does_not_carry_the_player_over_a_pit() {
    let mut world = scene(
        "zone a floor=-1
        111111111
        1P.....X1
        111111111
        zones
        .........
        .....a...
        .........",
    );
    let events = world.play(Command { run: true, ..forward() }, 3.0);
    assert_eq!(world.player().body.position.height, -1);
    assert!(sounds(&events).contains(&"land") && !world.state.finished);
}

#[test]
fn an_item_is_left_lying_until_it_would_help() {
    let level = |health| format!("kit pistol health={health}\n1111111\n1P.hr.1\n1X11111\n1111111");
    for (health, after, taken) in [(100, 100, 1), (90, 100, 2), (40, 65, 2)] {
        let mut world = scene(&level(health));
        world.play(forward(), 2.0);
        assert_eq!((world.health(), world.state.items.count), (after, taken));
        assert!(world.player().keys.has(Key::Red));
    }
}

#[test]
fn makers_mode_passes_through_walls_and_lasts_until_the_player_is_out() {
    let mut world = scene(
        "1111111111
        1P.1111..1
        1X11111111
        1111111111",
    );
    world.face(0.0);
    world.play(Command { maker: true, ..forward() }, 0.8);
    world.play(forward(), 3.0);
    assert_near(world.place()[0], 8.75);
    assert!(!world.player().in_maker_mode && world.state.used_maker_mode);
}

#[test]
fn a_fast_player_goes_as_fast_as_the_rules_say_and_passes_over_nothing() {
    let wall = "1".repeat(100);
    let hall = format!("{wall}\n1P{}r{}X1\n{wall}", ".".repeat(50), ".".repeat(45));
    for (top_speed, covered) in [("top_speed = 60", 22.5), ("top_speed = 10", 5.0)] {
        let changes = [("run_speed = 5.5", "run_speed = 45"), ("top_speed = 60", top_speed)];
        let mut world = scene_by_rules(&hall, &changes);
        world.play(Command { run: true, ..forward() }, 0.8);
        let before = world.place()[0];
        world.play(Command { run: true, ..forward() }, 0.5);
        assert_near(world.place()[0] - before, covered);
        world.play(Command { run: true, ..forward() }, 10.0);
        assert!(world.player().keys.has(Key::Red) && world.state.finished);
    }
}
