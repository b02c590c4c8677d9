//! An attempt at a level: the world, with its recording and its recent past.

use std::sync::Arc;

use anyhow::Result;

use super::history::History;
use super::recording::{Recording, tidy_name};
use super::{Episode, Medals, Replay, Run, Snapshot, Stage};
use crate::content::Content;
use crate::level::{Level, PLAYER_HEIGHT, Storey, deathmatch_spawns};
use crate::math::{Random, Ticks, Vector};
use crate::rules::{Keys, Rules, UpgradeId};
use crate::sim::{Command, Event, Inventory, Mode, Player, Start, World};

/// A player enters the next level with at least this health, so that restarting it is fair.
const MIN_CARRIED_HEALTH: i32 = 50;

const UPGRADES_ON_OFFER: usize = 3;

/// A player whose place an edit has filled is put this many cells away at most.
const MAX_DISPLACEMENT: i32 = 2;

#[derive(Clone)]
pub struct Session {
    stage: Stage,
    run: Run,
    present: Snapshot,
    recording: Recording,
    history: History,
}

impl Session {
    pub fn new(stage: Stage, level: Arc<Level>, rules: Arc<Rules>, mut start: Start) -> Self {
        if let Mode::Deathmatch(deathmatch) = &mut start.mode {
            deathmatch.spawns = deathmatch_spawns(&level, &rules);
        }
        let first = Snapshot::new(World::new(level, rules, &start));
        Self::resume(stage, first, Recording::new(start))
    }

    pub fn begin(stage: Stage, content: &Content, rules: Arc<Rules>, start: Start) -> Result<Self> {
        Ok(Self::new(stage.clone(), stage.level(content, &rules)?, rules, start))
    }

    pub(super) fn resume(stage: Stage, present: Snapshot, recording: Recording) -> Self {
        let history = History::for_rewinding(&present, &recording);
        Self { stage, run: Run::default(), history, present, recording }
    }

    pub(super) fn in_run(self, run: Run) -> Self {
        Self { run, ..self }
    }

    /// For a game over the network, where one player cannot take back the time of all.
    pub fn without_rewinding(self) -> Self {
        Self { history: History::idle(&self.present), ..self }
    }

    /// Of the players, as far as they have any.
    pub fn names(&self) -> &[String] {
        &self.recording.names
    }

    pub fn name_player(&mut self, player: usize, name: &str) {
        let names = &mut self.recording.names;
        names.resize(names.len().max(player + 1), String::new());
        names[player] = tidy_name(name);
    }

    /// One who has joined in the middle has none.
    pub fn has_replay(&self) -> bool {
        self.present.tick() > 0 && self.recording.first_tick == 0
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

    /// Up to this level.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// With this level, which is finished.
    pub fn run_so_far(&self) -> Run {
        self.run.after(self.world(), self.is_second_try())
    }

    /// Whether it has been restarted or rewound.
    pub fn is_second_try(&self) -> bool {
        self.run.is_retry || self.recording.rewound
    }

    /// Whether it is a win by the rules: from the level's start, alone, with no maker's mode, and
    /// not the end of somebody's replay.
    pub fn earns(&self) -> bool {
        let state = self.world().state();
        state.finished
            && !state.used_maker_mode
            && state.mode == Mode::Solo
            && self.recording.start.place.is_none()
            && self.stage.episode != Episode::Single
    }

    /// `None` unless it [earns](Self::earns).
    pub fn medals(&self) -> Option<Medals> {
        self.earns().then(|| Medals::of(self.world(), &self.recording.start))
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
        self.afresh(self.fresh_start()).in_run(Run { is_retry: true, ..self.run.clone() })
    }

    fn afresh(&self, start: Start) -> Self {
        let (level, rules) = (self.world().level(), self.world().rules());
        Self::new(self.stage.clone(), Arc::clone(level), Arc::clone(rules), start)
    }

    /// The upgrades to choose from before this level. The same seed and depth draw them in the same
    /// order for everyone.
    pub fn upgrades_on_offer(&self) -> Vec<UpgradeId> {
        let Episode::Endless { seed, .. } = self.stage.episode else { return Vec::new() };
        let mut random = Random::new(seed.wrapping_add(self.stage.index as u64));
        let mut all: Vec<_> =
            (0..self.world().rules().upgrades.len() as u8).map(UpgradeId).collect();
        all.sort_by_cached_key(|_| random.below(u32::MAX));
        all.retain(|&upgrade| self.run.is_due_an_upgrade && self.inventory_with(upgrade).is_some());
        all.truncate(UPGRADES_ON_OFFER);
        all
    }

    /// The same level from its start, with that upgrade.
    pub fn upgraded(&self, upgrade: UpgradeId) -> Self {
        let start = Start {
            inventories: Vec::from_iter(self.inventory_with(upgrade)),
            ..self.fresh_start()
        };
        self.afresh(start).in_run(Run { is_due_an_upgrade: false, ..self.run.clone() })
    }

    fn inventory_with(&self, upgrade: UpgradeId) -> Option<Inventory> {
        let (state, rules) = (self.world().state(), self.world().rules());
        state.players[0].inventory.upgraded(&rules[upgrade], rules, state.skill)
    }

    /// An edited level afresh, by rules that may be edited too. The player keeps their keys, and
    /// their place if it has room.
    pub fn with_level(&self, level: Arc<Level>, rules: Arc<Rules>) -> Self {
        let player = &self.world().state().players[0];
        let storey = player.body.storey;
        let ground = standing_room_near(player.body.position.ground, storey, &level);
        let place = ground.map(|ground| (ground, player.body.facing));
        let brought = self.recording.start.inventories.iter();
        let inventories = brought.map(|it| it.carried(self.world().rules(), &rules)).collect();
        let start = Start { place, storey, inventories, keys: player.keys, ..self.fresh_start() };
        Self::new(self.stage.clone(), level, rules, start).in_run(self.run.clone())
    }

    /// The start of an episode, with its own kit.
    pub fn begin_another(
        &self,
        stage: Stage,
        content: &Content,
        rules: Arc<Rules>,
    ) -> Result<Self> {
        Self::begin(stage, content, rules, Start { inventories: Vec::new(), ..self.fresh_start() })
    }

    fn fresh_start(&self) -> Start {
        let state = self.world().state();
        let (mode, companions) =
            (state.mode.clone(), state.present_players().last().unwrap_or(0) as u8);
        Start {
            place: None,
            keys: Keys::default(),
            mode,
            companions,
            ..self.recording.start.clone()
        }
    }

    /// The next level, with the inventory carried over unless it is a pistol start; `None` after the last. It is played by
    /// `rules`, which may be newer than those of a loaded save.
    pub fn next_level(&self, content: &Content, rules: Arc<Rules>) -> Result<Option<Self>> {
        let (state, least) =
            (self.world().state(), MIN_CARRIED_HEALTH.min(rules.player.most_health));
        let carried = |player: &Player| {
            let mut inventory = player.inventory.carried(self.world().rules(), &rules);
            inventory.health = inventory.health.max(least);
            inventory
        };
        let carries = !self.recording.start.is_pistol_start && state.mode.deathmatch().is_none();
        let inventories = state.players.iter().filter(|_| carries).map(carried).collect();
        let start = Start { inventories, ..self.fresh_start() };
        let is_due_an_upgrade =
            matches!(self.stage.episode, Episode::Endless { .. }) && state.mode == Mode::Solo;
        let run = Run { is_due_an_upgrade, ..self.run_so_far() };
        let is_secret = self.world().state().took_secret_exit;
        let secret = if is_secret { self.stage.secret(content)? } else { None };
        let next = if secret.is_some() { secret } else { self.stage.next(content)? };
        next.map(|stage| Ok(Self::begin(stage, content, rules, start)?.in_run(run))).transpose()
    }

    /// What a game for several goes on with. After the last level it is the first again.
    pub fn next_round(&self, content: &Content, rules: Arc<Rules>) -> Result<Self> {
        if let Some(next) = self.next_level(content, Arc::clone(&rules))? {
            return Ok(next);
        }
        let first = || Stage::nth(self.stage.episode.clone(), 0, content);
        match self.stage.episode_end(content)?.1.map_or_else(first, |stage| Ok(Some(stage)))? {
            Some(stage) => self.begin_another(stage, content, rules),
            None => Ok(self.restarted()),
        }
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
