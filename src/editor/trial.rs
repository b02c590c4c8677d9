//! The bot's attempt at the level that is being edited.

use std::sync::Arc;

use crate::bot::{Bot, Defeat};
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::{AmmoId, Rules};
use crate::sim::{Start, World};

/// Ticks from one point of the path to the next.
const INTERVAL: Ticks = 10;

pub struct Trial {
    /// Never empty.
    pub path: Vec<Waypoint>,
    pub defeat: Option<Defeat>,
}

pub struct Waypoint {
    pub tick: Ticks,
    pub at: [f32; 2],
    pub health: i32,
    /// For each row of the ammunition.
    pub ammo: Vec<i32>,
}

impl Trial {
    pub fn play(level: &Arc<Level>, rules: &Arc<Rules>, seed: u64) -> Self {
        let mut world =
            World::new(Arc::clone(level), Arc::clone(rules), &Start { seed, ..Start::default() });
        let (mut bot, mut path, mut defeat) = (Bot::new(&world, seed), Vec::new(), None);
        loop {
            let (state, player) = (world.state(), &world.state().players[0]);
            let is_over = state.finished || defeat.is_some();
            if is_over || state.tick.is_multiple_of(INTERVAL) {
                let ammo = (0..rules.ammo.len())
                    .map(|it| player.inventory.ammo(AmmoId(it as u8)))
                    .collect();
                let (at, health) =
                    (player.body.position.ground.to_floats(), player.inventory.health);
                path.push(Waypoint { tick: state.tick, at, health, ammo });
            }
            if is_over {
                return Self { path, defeat };
            }
            match bot.command(&world) {
                Ok(command) => _ = world.step(&[command]),
                Err(why) => defeat = Some(why),
            }
        }
    }
}
