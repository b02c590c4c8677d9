//! Watching a replay, with seeking.

use super::history::History;
use super::{Replay, Session, Stage};
use crate::math::Ticks;
use crate::sim::{Event, World};

pub struct Playback {
    replay: Replay,
    world: World,
    history: History,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let world = replay.first_world();
        Self { history: History::for_seeking(&world, replay.ticks()), world, replay }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn length(&self) -> Ticks {
        self.replay.ticks()
    }

    pub fn is_over(&self) -> bool {
        self.world.state().tick >= self.length() || self.world.state().finished
    }

    /// Does nothing at the end.
    pub fn step(&mut self) -> &[Event] {
        if self.is_over() {
            return &[];
        }
        let next = self.world.state().tick + 1;
        self.replay.recording.play(&mut self.world, next);
        self.history.note(&self.world);
        self.world.events()
    }

    pub fn seek(&mut self, tick: Ticks) {
        if tick < self.world.state().tick {
            self.world = self.history.world_at(tick, &self.replay.recording);
        }
        while self.world.state().tick < tick && !self.is_over() {
            self.step();
        }
    }

    /// Hands the controls to the viewer here. The run counts as rewound: it is not all theirs.
    pub fn take_over(&self) -> Session {
        let mut recording = self.replay.recording.clone();
        recording.truncate(self.world.state().tick);
        recording.rewound = true;
        Session::resume(Stage::SINGLE, self.world.clone(), recording)
    }
}
