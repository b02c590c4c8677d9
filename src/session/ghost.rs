//! A best run, played again beside the present one.

use super::Replay;
use super::recording::Recording;
use crate::math::Ticks;
use crate::sim::{Pose, World};

/// So that loading a game late in a level stalls no frame. The ghost shows once it has caught up.
const MAX_STEPS_AT_ONCE: Ticks = 16;

/// It has a world of its own, so nothing that it does is felt in the player's.
pub struct Ghost {
    world: World,
    recording: Recording,
    /// For each tick so far, so that it can be rewound.
    track: Vec<Pose>,
}

impl Ghost {
    pub fn new(replay: Replay) -> Self {
        let world = replay.first_world();
        Self { track: vec![world.state().players[0].pose()], world, recording: replay.recording }
    }

    /// The time to beat.
    pub fn ticks(&self) -> Ticks {
        self.recording.ticks()
    }

    pub fn run_towards(&mut self, tick: Ticks) {
        let now = self.track.len() as Ticks - 1;
        for commands in self.recording.commands(now..tick.min(now + MAX_STEPS_AT_ONCE)) {
            self.world.step(&commands);
            self.track.push(self.world.state().players[0].pose());
        }
    }

    /// `None` once it has left by the exit.
    pub fn pose_at(&self, tick: Ticks) -> Option<Pose> {
        self.track.get(tick as usize).copied()
    }
}
