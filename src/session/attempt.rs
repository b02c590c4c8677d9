//! An attempt at a level: the world, with its recording and its recent past.

use std::sync::Arc;

use anyhow::Result;

use super::history::History;
use super::recording::Recording;
use super::{Replay, Snapshot, Stage};
use crate::content::Content;
use crate::level::{Level, PLAYER_HEIGHT, Storey};
use crate::math::{Ticks, Vector};
use crate::rules::{Keys, Rules};
use crate::sim::{Command, Event, Start, World};

/// A player enters the next level with at least this health, so that restarting it is fair.
const MIN_CARRIED_HEALTH: i32 = 50;

/// A player whose place an edit has filled is put this many cells away at most.
const MAX_DISPLACEMENT: i32 = 2;

#[derive(Clone)]
pub struct Session {
    stage: Stage,
    present: Snapshot,
    recording: Recording,
    history: History,
}

impl Session {
    pub fn new(stage: Stage, level: Arc<Level>, rules: Arc<Rules>, start: Start) -> Self {
        let first = Snapshot::new(World::new(level, rules, &start));
        Self::resume(stage, first, Recording::new(start))
    }

    pub fn begin(stage: Stage, content: &Content, rules: Arc<Rules>, start: Start) -> Result<Self> {
        Ok(Self::new(stage.clone(), stage.level(content, &rules)?, rules, start))
    }

    pub(super) fn resume(stage: Stage, present: Snapshot, recording: Recording) -> Self {
        Self { stage, history: History::for_rewinding(&present, &recording), present, recording }
    }

    pub fn world(&self) -> &World {
        &self.present.world
    }

    pub fn present(&self) -> &Snapshot {
        &self.present
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Takes a command for each player. Does nothing once the level is finished.
    pub fn step(&mut self, commands: &[Command]) -> &[Event] {
        if self.world().state().finished {
            return &[];
        }
        self.recording.step(&mut self.present, commands);
        self.history.note(&self.present);
        self.world().events()
    }

    /// Readies, on another thread, the rewinding to before this session was loaded.
    pub fn prepare_rewinding(&self) {
        self.history.prepare_past();
    }

    /// How far back [`Session::rewind`] can go.
    pub fn rewindable(&self) -> Ticks {
        let ration = self.world().rules()[self.world().state().skill].rewind;
        let left = ration.saturating_sub(self.recording.rewind_spent);
        left.min(self.present.tick() - self.history.earliest())
    }

    /// Goes back by `ticks`, or as far as it can, and tells whether it moved. The recording is
    /// cut there, as if the rest had never been played.
    pub fn rewind(&mut self, ticks: Ticks) -> bool {
        let now = self.present.tick();
        let then = now - ticks.min(self.rewindable());
        if then < now {
            self.present = self.history.go_back_to(then, &self.recording);
            self.recording.truncate(self.present.tick());
        }
        let has_moved = self.present.tick() < now;
        self.recording.rewound |= has_moved;
        self.recording.rewind_spent =
            self.recording.rewind_spent.saturating_add(now - self.present.tick());
        has_moved
    }

    /// The same level from its start, with what the player brought to it.
    pub fn restarted(&self) -> Self {
        let world = self.world();
        Self::new(
            self.stage.clone(),
            Arc::clone(world.level()),
            Arc::clone(world.rules()),
            self.fresh_start(),
        )
    }

    /// An edited level afresh, by rules that may be edited too. The player keeps their keys, and
    /// their place if it has room.
    pub fn with_level(&self, level: Arc<Level>, rules: Arc<Rules>) -> Self {
        let player = &self.world().state().players[0];
        let storey = player.body.storey;
        let ground = standing_room_near(player.body.position.ground, storey, &level);
        let place = ground.map(|ground| (ground, player.body.facing));
        let inventory = self
            .recording
            .start
            .inventory
            .as_ref()
            .map(|it| it.carried(self.world().rules(), &rules));
        let start = Start { place, storey, inventory, keys: player.keys, ..self.fresh_start() };
        Self::new(self.stage.clone(), level, rules, start)
    }

    /// The start of an episode, with its own kit.
    pub fn begin_another(
        &self,
        stage: Stage,
        content: &Content,
        rules: Arc<Rules>,
    ) -> Result<Self> {
        Self::begin(stage, content, rules, Start { inventory: None, ..self.fresh_start() })
    }

    fn fresh_start(&self) -> Start {
        Start { place: None, keys: Keys::default(), ..self.recording.start.clone() }
    }

    /// The next level, with the inventory carried over; `None` after the last. It is played by
    /// `rules`, which may be newer than those of a loaded save.
    pub fn next_level(&self, content: &Content, rules: Arc<Rules>) -> Result<Option<Self>> {
        let mut inventory =
            self.world().state().players[0].inventory.carried(self.world().rules(), &rules);
        inventory.health = inventory.health.max(MIN_CARRIED_HEALTH.min(rules.player.most_health));
        let start = Start { inventory: Some(inventory), ..self.fresh_start() };
        let is_secret = self.world().state().took_secret_exit;
        let secret = if is_secret { self.stage.secret(content)? } else { None };
        let next = if secret.is_some() { secret } else { self.stage.next(content)? };
        next.map(|stage| Self::begin(stage, content, rules, start)).transpose()
    }

    pub fn replay(&self) -> Replay {
        Replay::of(self.world(), self.recording.clone())
    }
}

fn standing_room_near(place: Vector, storey: Storey, level: &Level) -> Option<Vector> {
    let offsets = || -MAX_DISPLACEMENT..=MAX_DISPLACEMENT;
    let around = offsets().flat_map(|y| offsets().map(move |x| place.cell().offset(x, y).centre()));
    let free = [place]
        .into_iter()
        .chain(around)
        .filter(|at| level.shapes().standing_room(*at, storey) >= PLAYER_HEIGHT);
    free.min_by_key(|at| at.distance(place))
}
