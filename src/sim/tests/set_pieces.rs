//! Signals that count, wait and go off again, and the machines that follow them.

use super::*;
use crate::math::ratio;

fn is_open(world: &World) -> bool {
    world.state.doors[0].openness == 1
}

#[test]
fn a_gate_opens_when_the_last_of_a_group_is_dead() {
    let mut world = scene(
        "kit pistol bullets=20\nsignal won cleared=pack\ncell m zombie sends=pack\ncell G door on=won\n11111111\n1P.mmGX1\n11111111",
    );
    while world.state.kills.count < 2 {
        assert_eq!(world.state.doors[0].openness, 0);
        world.step(&[firing()]);
    }
    world.play(still(), 0.6);
    assert!(is_open(&world));
}

#[test]
fn all_waits_for_each_and_after_waits_for_its_time() {
    let mut world = scene(
        "facing 270\nsignal late after=2 on=both\nsignal both all=a,b\ncell A switch sends=a\ncell B switch sends=b
        cell G door on=late\n1A111\n1PGX1\n1B111",
    );
    world.press_use();
    world.play(still(), 3.0);
    world.face(90.0);
    world.press_use();
    world.play(still(), 1.9);
    assert_eq!(world.state.doors[0].openness, 0);
    world.play(still(), 0.7);
    assert!(is_open(&world));
}

#[test]
fn a_timed_switch_opens_for_a_while_and_can_be_used_again() {
    let mut world = scene(
        "facing 270\nsignal go for=2\ncell A switch sends=go\ncell G door on=go\n1A111\n1PGX1\n11111",
    );
    for _ in 0..2 {
        world.press_use();
        world.play(still(), 1.5);
        assert!(is_open(&world) && world.countdown().is_some_and(|(left, _)| left < 30));
        world.play(still(), 1.1);
        assert_eq!((world.state.doors[0].openness, world.countdown()), (ratio(0, 1), None));
    }
}

#[test]
fn a_toggle_moves_floor_and_ceiling_there_and_back() {
    let mut world = scene(
        "facing 270\nsignal go toggle\ncell A switch sends=go\nzone m on=go to=-1 ceiling-to=2
        1A111\n1P.X1\n11111\nzones\n.....\n..m..\n.....",
    );
    for expected in [[-1, 2], [0, 1], [-1, 2]] {
        world.press_use();
        world.play(still(), 1.0);
        let space = world
            .terrain()
            .space_at(crate::math::CellPosition::new(2, 1).centre(), Default::default());
        assert_eq!([space.floor.height, space.ceiling.height], expected);
    }
}

#[test]
fn a_switch_that_is_shot_toggles_once_for_a_whole_blast_and_ignores_the_use_key() {
    let mut world = scene(
        "facing 0\nkit double_shotgun shells=2\nsignal go toggle\ncell A switch shot sends=go\ncell G door on=go\n1111\n1P.A\n1G11\n1X11\n1111",
    );
    world.press_use();
    assert_eq!(world.state.doors[0].openness, 0);
    world.play(firing(), 0.6);
    assert!(is_open(&world));
}

#[test]
fn a_wall_breaks_as_one_under_fire_or_a_blast_and_sends_its_signal() {
    for (kit, barrel) in [("pistol bullets=9", ""), ("pistol bullets=2", "thing 4.5,1.5 barrel")] {
        let mut world = scene(&format!(
            "facing 0\nkit {kit}\n{barrel}\ncell W wall health=60 sends=noise\ncell m imp on=noise\n11111111\n1P...W.1\n1....Wm1\n111111X1\n11111111"
        ));
        world.press_use();
        world.play(firing(), 0.1);
        assert_eq!(world.state.doors[0].openness, 0);
        let events = world.play(firing(), 2.2);
        assert_eq!(
            events.iter().filter(|event| matches!(event, Event::WallBroke { .. })).count(),
            2,
            "{kit}"
        );
        assert!(world.state.monsters[0].is_awake());
    }
}

#[test]
fn a_crusher_grinds_whoever_is_under_it_until_it_is_stopped() {
    let text = |start| {
        format!(
            "facing 270\nzone c ceiling=1.5 crusher until=off\ncell A switch sends=off\n1A111\n1{start}X1\n11111\nzones\n.....\n.c...\n....."
        )
    };
    let mut world = scene(&text("P."));
    world.play(still(), 2.0);
    let health = world.health();
    assert!((20..80).contains(&health), "{health}");
    world.press_use();
    world.play(still(), 10.0);
    assert_eq!((world.health(), world.state.ceilings[1].offset), (health, ratio(0, 1)));
    let mut world = scene(&text("zP"));
    world.state.monsters[0].waits = true;
    world.state.monsters[0].activity = Activity::WindUp(0);
    world.state.monsters[0].timer = Timer::of(600);
    world.play(still(), 2.0);
    assert!(world.state.monsters[0].is_torn);
}

#[test]
fn a_floor_collapses_behind_a_runner_and_under_a_dawdler() {
    for (run, height) in [(true, 0), (false, -2)] {
        let mut world = scene(
            "zone c collapse=-2\n111111111\n1P.....X1\n111111111\nzones\n.........\n..ccc....\n.........",
        );
        world.play(Command { run, ..forward() }, 0.9);
        world.play(still(), 2.0);
        assert_eq!(
            [world.player().body.position.height, world.state.floors[1].height],
            [height, -2]
        );
    }
}

#[test]
fn a_one_way_door_is_neither_opened_nor_entered_from_behind() {
    let mut world = scene("cell O door from=west\n1111111\n1PO..X1\n1111111");
    world.press_use();
    world.walk_east_to(3.0);
    world.face(180.0);
    world.play(forward(), 3.0);
    assert!(world.place()[0] > 3.0 && world.state.doors[0].openness == 0, "{:?}", world.place());
    assert!(world.press_use().contains(&Event::Locked { player: 0, key: None }));
}

#[test]
fn a_ledge_is_climbed_only_as_high_as_the_level_allows() {
    for (line, finishes) in [("", false), ("climb 0.5", false), ("climb 0.75", true)] {
        let mut world = scene(&format!(
            "{line}\nfacing 0\nzone . ceiling=3\nzone h floor=0.75 ceiling=3\n111111\n1P..X1\n111111\nzones\n......\n...hh.\n......"
        ));
        let events = world.play(forward(), 2.0);
        assert_eq!(
            (world.state.finished, sounds(&events).contains(&"mantle")),
            (finishes, finishes),
            "{line}"
        );
    }
}

#[test]
fn cues_follow_their_signal() {
    let mut world = scene(
        "music base\nmusic boss on=go\nquake on=go for=1\nmessage on=go Run!\nzone t sends=go\n111111\n1P..X1\n111111\nzones\n......\n..t...\n......",
    );
    assert_eq!((world.music(), world.is_quaking()), ("base", false));
    let events = world.play(forward(), 0.4);
    assert_eq!((world.music(), world.is_quaking()), ("boss", true));
    assert!(events.contains(&Event::Cue(2)));
    world.play(still(), 1.0);
    assert!(!world.is_quaking());
}
