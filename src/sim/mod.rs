//! The simulation. A [`World`] is a plain value, and only [`World::step`] changes it.

mod aiming;
mod attacks;
mod blasts;
mod breaking;
mod ceilings;
mod checksum;
mod command;
mod damage;
mod deathmatch;
mod deaths;
mod doors;
mod event;
mod floors;
mod inventory;
mod missiles;
mod mode;
mod monsters;
mod movement;
mod party;
mod paths;
mod pickups;
mod pistol_start;
mod player;
mod setup;
mod signals;
mod spatial_grid;
mod state;
mod steering;
mod strikes;
mod summoning;
mod terrain;
#[cfg(test)]
pub mod tests;
mod trace;
mod using;
mod validate;
mod weapons;

use std::sync::Arc;

use crate::level::Level;
use crate::math::Fixed;
use crate::rules::Rules;
pub use command::Command;
pub use event::{Event, Source};
pub use inventory::Inventory;
pub use mode::{Deathmatch, MAX_PLAYERS, Mode, TEAMS};
pub use setup::Start;
use spatial_grid::SpatialGrid;
pub use state::*;
pub use terrain::{Gait, Terrain};
pub use using::Usable;

#[derive(Clone)]
pub struct World {
    level: Arc<Level>,
    rules: Arc<Rules>,
    state: State,
    /// These two are rebuilt on every step, and kept only to reuse their memory.
    bodies: SpatialGrid,
    events: Vec<Event>,
}

/// The world while a step changes it. The files of this module each add their part of the step.
struct Step<'a> {
    level: &'a Level,
    rules: &'a Rules,
    state: &'a mut State,
    bodies: &'a SpatialGrid,
    events: &'a mut Vec<Event>,
}

impl World {
    /// Advances one tick, with a command for each player, and returns what happened. A command
    /// beyond the last player brings in a new one.
    pub fn step(&mut self, commands: &[Command]) -> &[Event] {
        self.events.clear();
        if self.state.finished {
            return &self.events;
        }
        self.state.tick += 1;
        let fastest = self.fastest_body();
        self.bodies.rebuild(&self.state, fastest);
        let Self { level, rules, state, bodies, events } = self;
        let mut step = Step { level, rules, state, bodies, events };

        step.admit_players(commands);
        step.move_doors();
        step.move_floors();
        step.move_ceilings();
        for player in 0..step.state.players.len() {
            step.run_player(player, commands.get(player).copied().unwrap_or_default());
        }
        step.refresh_paths();
        step.run_monsters();
        step.fly_missiles();
        step.burn_fuses();
        step.run_signals();
        step.referee();
        &self.events
    }

    /// In cells a tick.
    fn fastest_body(&self) -> Fixed {
        let can_be_thrown = self.rules.monsters.iter().any(|monster| monster.mass > 0);
        self.rules.fastest_body(self.state.skill) + damage::MAX_THROW * i32::from(can_be_thrown)
    }

    /// What happened in the latest step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain { level: &self.level, machines: &self.state }
    }
}

impl Step<'_> {
    fn terrain(&self) -> Terrain<'_> {
        Terrain { level: self.level, machines: self.state }
    }

    fn sound(&mut self, name: impl Into<crate::rules::Name>, source: Source) {
        self.events.push(Event::Sound { name: name.into(), source });
    }
}
