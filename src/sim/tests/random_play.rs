//! What must hold however the game is played.

use super::*;
use crate::level::CellKind;
use crate::math::{Fixed, ratio};

#[test]
fn a_hundred_thousand_random_ticks_leave_nobody_in_a_wall() {
    const TICKS_PER_LIFE: usize = 5000;
    let fastest = [("run_speed = 5.5", "run_speed = 60"), ("speed = 8.0, d", "speed = 60, d")];
    for seed in 0..20 {
        let mut world = scene_with(PLAYGROUND, &Start { seed, ..Start::default() });
        if seed % 4 == 3 {
            // Without an exit, which so fast a player would stumble on.
            world = scene_by_rules(&PLAYGROUND.replace("1B1", "111"), &fastest);
        }
        for command in random_commands(seed).take(TICKS_PER_LIFE) {
            // Kept alive, so that all the ticks are spent playing.
            world.state.players[0].inventory.health = 100;
            world.state.players[0].died = None;
            world.step(&[command]);
            for actor in world.state.solid_actors() {
                // At the greatest speeds all but its centre may graze a corner for a tick.
                let reach = if seed % 4 == 3 { Fixed::ZERO } else { ratio(1, 5) };
                assert_clear_of_walls(&world, world.state.body(actor), reach);
            }
        }
        assert_eq!(world.state.tick as usize, TICKS_PER_LIFE);
    }
}

fn assert_clear_of_walls(world: &World, body: &Body, reach: Fixed) {
    for way in [0.0, 90.0, 180.0, 270.0].map(Angle::from_degrees) {
        let edge: Vector = body.position.ground + way.direction() * reach;
        assert!(
            !matches!(world.level.cell(edge.cell()).kind, CellKind::Wall(_)),
            "{body:?} at tick {}",
            world.state.tick
        );
    }
}

#[test]
fn every_state_of_play_is_one_that_a_save_may_hold() {
    for seed in 0..10 {
        let mut world = scene_with(PLAYGROUND, &Start { seed, ..Start::default() });
        for (tick, command) in random_commands(seed).take(2000).enumerate() {
            world.step(&[Command { maker: tick % 500 > 400, ..command }]);
            World::restore(Arc::clone(&world.level), Arc::clone(&world.rules), world.state.clone())
                .unwrap();
        }
    }
}

#[test]
fn the_seed_and_the_commands_decide_everything() {
    let play = |seed| {
        let mut world = scene_with(PLAYGROUND, &Start { seed, ..Start::default() });
        random_commands(7).take(2000).for_each(|command| _ = world.step(&[command]));
        world.digest()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn the_digest_notices_what_the_checksum_leaves_out() {
    let mut world = scene(PLAYGROUND);
    while world.state.missiles.is_empty() {
        world.step(&[Command { weapon: Some(WeaponId(4)), ..firing() }]);
    }
    let changes: [fn(&mut State); 3] = [
        |state| state.monsters[0].target = Actor::Monster(1),
        |state| state.doors[0].hold += 1,
        |state| state.missiles[0].heading.0 += 1,
    ];
    for change in changes {
        let mut other = world.clone();
        change(&mut other.state);
        assert!(other.checksum() == world.checksum() && other.digest() != world.digest());
    }
}
