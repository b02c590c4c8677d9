//! Play among diagonals, columns, fences, ramps and decks.

use super::*;
use crate::level::Storey;
use crate::rules::Key;

/// A bridge from north to south over the start's row, and a ramp that leads up to it.
fn bridge(header: &str) -> World {
    scene(&format!(
        "{header}
        zone . ceiling=3
        zone r ceiling=3 rise=1.5 towards=west
        zone h ceiling=3 floor=1.5
        zone d ceiling=3 deck=1.5
        111111111
        111.X1111
        1P......1
        111.111.1
        111.....1
        111111111
        zones
        .........
        ...hh....
        ...d.....
        ...h.....
        ...hrrr..
        ........."
    ))
}

impl World {
    fn walk_to(&mut self, x: f32, y: f32) {
        for _ in 0..5 * TICKS_PER_SECOND {
            let [east, south] = [x - self.place()[0], y - self.place()[1]];
            if east.hypot(south) < 0.2 {
                return;
            }
            let turn = self
                .player()
                .body
                .facing
                .turn_to(Angle::from_degrees(south.atan2(east).to_degrees().into()));
            self.step(&[Command { turn, ..forward() }]);
        }
        panic!("stopped at {:?} on the way to {x},{y}", self.place());
    }

    fn climb_the_bridge(&mut self) {
        for [x, y] in [[7.5, 2.5], [7.5, 4.5], [3.5, 4.5], [3.5, 2.5]] {
            self.walk_to(x, y);
        }
    }

    fn feet(&self) -> f32 {
        self.player().body.position.height.to_num()
    }
}

#[test]
fn the_player_slides_along_a_diagonal_wall_without_catching_on_its_joints() {
    let mut world = scene(
        "facing 0
        1111111111
        1P.\\111111
        1...\\11111
        1....\\1111
        1.....\\111
        1......\\11
        1X.......1
        1111111111",
    );
    world.play(forward(), 1.2);
    let mut speeds = Vec::new();
    while world.place()[1] < 5.5 {
        let [x, y] = world.place();
        world.step(&[forward()]);
        let [east, south] = [world.place()[0] - x, world.place()[1] - y];
        assert!((east - south).abs() < 0.002 && speeds.len() < 300, "at {x},{y}");
        speeds.push(east);
    }
    assert!(
        speeds.iter().all(|speed| (speed / speeds[speeds.len() - 1] - 1.0).abs() < 0.1),
        "{speeds:?}"
    );
}

#[test]
fn the_player_slides_round_a_column_and_never_enters_its_cell() {
    for radius in [0.05, 0.3, 0.5] {
        let mut world = scene(&format!(
            "cell I column radius={radius}\n111111111\n1.......1\n1P..I...1\n1X......1\n111111111"
        ));
        world.face(-3.0);
        for _ in 0..4 * TICKS_PER_SECOND {
            world.step(&[forward()]);
            assert_ne!(world.place().map(f32::floor), [4.0, 2.0]);
        }
        assert!(world.place()[0] > 7.0, "{radius}: {:?}", world.place());
    }
}

#[test]
fn on_the_steepest_ramp_the_feet_keep_to_the_floor_up_and_down() {
    let mut world = scene(
        "zone . ceiling=5
        zone r ceiling=5 rise=3 towards=east
        zone h ceiling=5 floor=3
        11111111111
        1P........1
        1X111111111
        11111111111
        zones
        ...........
        ....rrrhhh.
        ...........
        ...........",
    );
    for (degrees, end) in [(0.0, 3.0), (180.0, 0.0)] {
        world.face(degrees);
        for _ in 0..2 * TICKS_PER_SECOND {
            world.step(&[Command { run: true, ..forward() }]);
            assert_near(world.feet(), (world.place()[0] - 4.0).clamp(0.0, 3.0));
        }
        assert_near(world.feet(), end);
    }
}

#[test]
fn nobody_crosses_a_fence_until_its_signal_takes_it_away() {
    let mut world = scene(
        "facing 0
        cell = fence side=east height=0.1 on=open
        cell S switch sends=open
        11S1111
        1P=..X1
        1111111",
    );
    world.play(forward(), 2.0);
    assert_near(world.place()[0], 2.75);
    world.face(270.0);
    world.press_use();
    world.face(0.0);
    world.play(forward(), 2.0);
    assert!(world.state.finished);
}

#[test]
fn shots_pass_bars_but_not_glass_in_either_direction() {
    for (fence, passes) in [("", true), ("glass", false), ("glass height=0.1", true)] {
        let mut world = scene(&format!(
            "facing 0\ncell = fence side=east {fence}\n11111111\n1P.=.zX1\n11111111"
        ));
        world.play(still(), 8.0);
        assert_eq!(world.health() < 100, passes, "{fence}");
        world.play(firing(), 4.0);
        assert_eq!(world.state.kills.count == 1, passes, "{fence}");
    }
}

#[test]
fn a_key_or_a_switch_is_not_reached_through_a_fence() {
    let mut world = scene(
        "facing 0
        cell = fence side=east,north
        cell S switch sends=open
        cell G door on=open
        thing 3.05,1.5 key_red
        11S1111
        1P=.GX1
        1111111",
    );
    world.play(forward(), 2.0);
    world.face(270.0);
    assert_eq!((world.usable(0), world.player().keys.has(Key::Red)), (None, false));
}

#[test]
fn the_player_walks_under_a_deck_and_over_it_and_takes_only_what_is_there() {
    let mut world = bridge("thing 3.5,2.5 key_red deck");
    world.walk_to(5.5, 2.5);
    assert_eq!((world.feet(), world.player().keys.has(Key::Red)), (0.0, false));
    world.climb_the_bridge();
    assert_eq!((world.feet(), world.player().body.storey), (1.5, Storey::Deck));
    assert!(world.player().keys.has(Key::Red));
    world.walk_to(2.5, 2.5);
    world.play(still(), 1.0);
    assert_eq!((world.feet(), world.player().body.storey), (0.0, Storey::Floor));
}

#[test]
fn a_deck_keeps_a_blast_from_whoever_is_on_its_other_side() {
    let harm = |storey: &str| {
        let mut world = bridge(&format!(
            "facing 0\nthing 3.5,2.5 zombie ambush facing=90 {storey}\nthing 3.2,2.2 barrel"
        ));
        let before = world.state.monsters[0].health;
        world.state.barrels[0].health = 1;
        world.state.players[0].body.facing = Angle::from_degrees(-10.0);
        while !world.state.barrels[0].gone {
            assert!(world.state.tick < 300);
            world.step(&[firing()]);
        }
        world.play(still(), 0.5);
        before - world.state.monsters[0].health
    };
    assert!(harm("") > 0);
    assert_eq!(harm("deck"), 0);
}

#[test]
fn a_monster_goes_under_the_bridge_and_up_the_ramp_to_reach_the_player_on_it() {
    let mut world = bridge("thing 1.5,2.5 brute on=late\nthing 3.5,2.5 key_red deck sends=late");
    world.climb_the_bridge();
    world.play(firing(), 0.1);
    let mut heights = Vec::new();
    while world.health() == 100 {
        assert!(world.state.tick < 60 * TICKS_PER_SECOND, "{:?}", world.state.monsters[0].body);
        world.step(&[still()]);
        heights.push(world.state.monsters[0].body.position.height.to_num::<f32>());
    }
    assert_eq!((heights[0], heights[heights.len() - 1]), (0.0, 1.5));
}

#[test]
fn a_half_of_a_cell_harms_only_whoever_is_in_that_half() {
    let mut world =
        scene("zone l damage=50\ncell x diagonal corner=se zone=l\n111111\n1Px.X1\n111111");
    world.walk_to(2.25, 1.3);
    world.play(still(), 0.0);
    world.state.players[0].velocity = Vector::ZERO;
    world.play(still(), 2.0);
    assert_eq!(world.health(), 100);
    world.walk_to(2.85, 1.75);
    world.play(still(), 1.0);
    assert!(world.health() < 100);
}
