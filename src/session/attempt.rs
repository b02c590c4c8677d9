//! An attempt at a level: the world, with its recording and its recent past.

use std::sync::Arc;

use anyhow::Result;

use super::history::History;
use super::recording::Recording;
use super::{Replay, Stage};
use crate::content::Content;
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::{Keys, Rules};
use crate::sim::{Command, Event, Start, World};

/// A player enters the next level with at least this health, so that restarting it is fair.
const LEAST_CARRIED_HEALTH: i32 = 50;

#[derive(Clone)]
pub struct Session {
    stage: Stage,
    world: World,
    recording: Recording,
    history: History,
}

impl Session {
    pub fn new(stage: Stage, level: Arc<Level>, rules: Arc<Rules>, start: Start) -> Self {
        Self::resume(stage, World::new(level, rules, &start), Recording::new(start))
    }

    /// Starts the level at `stage`; `None` past the episode's end.
    pub fn begin(
        stage: Stage,
        content: &Content,
        rules: Arc<Rules>,
        start: Start,
    ) -> Result<Option<Self>> {
        Ok(stage.level(content, &rules)?.map(|level| Self::new(stage, level, rules, start)))
    }

    pub(super) fn resume(stage: Stage, world: World, recording: Recording) -> Self {
        Self { stage, history: History::for_rewinding(&world), world, recording }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Does nothing once the level is finished.
    pub fn step(&mut self, command: Command) -> &[Event] {
        if self.world.state().finished {
            return &[];
        }
        self.recording.step(&mut self.world, command);
        self.history.note(&self.world);
        self.world.events()
    }

    /// How far back [`Session::rewind`] can go.
    pub fn rewindable(&self) -> Ticks {
        self.world.state().tick - self.history.earliest()
    }

    /// Goes back by `ticks`, or as far as it can, and tells whether it moved. The recording is
    /// cut there, as if the rest had never been played.
    pub fn rewind(&mut self, ticks: Ticks) -> bool {
        let now = self.world.state().tick;
        let then = now.saturating_sub(ticks).max(self.history.earliest());
        if then < now {
            self.world = self.history.go_back_to(then, &self.recording);
            self.recording.truncate(then);
            self.recording.rewound = true;
        }
        then < now
    }

    /// The same level from its start, with what the player brought to it.
    pub fn restarted(&self) -> Self {
        self.again(Arc::clone(self.world.level()), self.fresh_start())
    }

    /// An edited level afresh, but the player keeps their place and keys.
    pub fn with_level(&self, level: Arc<Level>) -> Self {
        let player = &self.world.state().players[0];
        let place = Some((player.body.position.ground, player.body.facing));
        self.again(level, Start { place, keys: player.keys, ..self.fresh_start() })
    }

    fn fresh_start(&self) -> Start {
        Start { place: None, keys: Keys::default(), ..self.recording.start.clone() }
    }

    fn again(&self, level: Arc<Level>, start: Start) -> Self {
        Self::new(self.stage.clone(), level, Arc::clone(self.world.rules()), start)
    }

    /// The next level, with the inventory carried over; `None` after the last. It is played by
    /// `rules`, which may be newer than those of a loaded save.
    pub fn next_level(&self, content: &Content, rules: Arc<Rules>) -> Result<Option<Self>> {
        let mut inventory =
            self.world.state().players[0].inventory.carried(self.world.rules(), &rules);
        inventory.health = inventory.health.max(LEAST_CARRIED_HEALTH.min(rules.player.most_health));
        let start = Start { inventory: Some(inventory), ..self.fresh_start() };
        Self::begin(self.stage.next(), content, rules, start)
    }

    pub fn replay(&self) -> Replay {
        Replay::of(&self.world, self.recording.clone())
    }
}
