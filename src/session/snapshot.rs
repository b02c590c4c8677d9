//! A moment of a game: the world, and beside it what each player has perceived of it.

use crate::math::Ticks;
use crate::perception::Perception;
use crate::sim::{Command, World};

#[derive(Clone)]
pub struct Snapshot {
    pub world: World,
    /// One for each player.
    pub perceptions: Vec<Perception>,
}

impl Snapshot {
    /// Of a world that nobody has looked at yet.
    pub fn new(world: World) -> Self {
        let perceptions = vec![Perception::new(world.level()); world.state().players.len()];
        Self { world, perceptions }
    }

    pub fn tick(&self) -> Ticks {
        self.world.state().tick
    }

    pub fn step(&mut self, commands: &[Command]) {
        self.world.step(commands);
        let (players, level) = (self.world.state().players.len(), self.world.level());
        self.perceptions.resize_with(players, || Perception::new(level));
        for (player, perception) in self.perceptions.iter_mut().enumerate() {
            if !self.world.state().players[player].is_absent {
                perception.observe(&self.world, player);
            }
        }
    }
}
