//! Watching a replay, with seeking.

use super::history::History;
use super::{Replay, Session, Snapshot, Stage};
use crate::math::Ticks;
use crate::sim::Event;

pub struct Playback {
    replay: Replay,
    present: Snapshot,
    history: History,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let present = Snapshot::new(replay.first_world());
        Self { history: History::for_seeking(&present, replay.ticks()), present, replay }
    }

    pub fn present(&self) -> &Snapshot {
        &self.present
    }

    pub fn names(&self) -> &[String] {
        self.replay.names()
    }

    pub fn length(&self) -> Ticks {
        self.replay.ticks()
    }

    pub fn is_over(&self) -> bool {
        self.present.tick() >= self.length() || self.present.world.state().finished
    }

    /// Does nothing at the end.
    pub fn step(&mut self) -> &[Event] {
        if self.is_over() {
            return &[];
        }
        let next = self.present.tick() + 1;
        self.replay.recording.play(&mut self.present, next);
        self.history.note(&self.present);
        self.present.world.events()
    }

    pub fn seek(&mut self, tick: Ticks) {
        if tick < self.present.tick() {
            self.present = self.history.snapshot_at(tick, &self.replay.recording);
        }
        while self.present.tick() < tick && !self.is_over() {
            self.step();
        }
    }

    /// Hands the controls to the viewer here. The run counts as rewound: it is not all theirs.
    pub fn take_over(&self) -> Session {
        let mut recording = self.replay.recording.clone();
        recording.truncate(self.present.tick());
        recording.rewound = true;
        Session::resume(Stage::SINGLE, self.present.clone(), recording)
    }
}
