//! A client's two worlds: the one that the host has confirmed, and a guess at the present.
//!
//! ```text
//! ticks   ... 100 | 101 ........ 112 | 113 114
//!       confirmed | guesses          | the input delay, if a rollback would take too long
//!                 | own commands, which the host has yet to confirm
//! ```

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use super::host::DIGEST_TICKS;
use super::ledger::Ledger;
use super::messages::Batch;
use crate::math::{Point, TICKS_PER_SECOND, Ticks};
use crate::session::{Session, Snapshot};
use crate::sim::{Actor, Command, Event, MAX_PLAYERS, World};

/// Without word from the host, it goes no further than this.
pub const MAX_AHEAD: Ticks = TICKS_PER_SECOND;
/// Commands that are further ahead of a gap are dropped. The stream brings them again.
const MAX_WAITING: Ticks = 4 * TICKS_PER_SECOND;
/// Each datagram holds the own commands of so many ticks.
const REPEATED: usize = 6;
const DIGESTS_KEPT: usize = 16;

pub struct Prediction {
    pub(super) round: u8,
    own: Vec<usize>,
    pub(super) confirmed: Session,
    /// Everybody's commands in the last confirmed tick.
    latest: Vec<Command>,
    /// From the host, for later ticks.
    arrived: BTreeMap<Ticks, Vec<Command>>,
    /// These two begin with the tick after the confirmed one.
    inputs: VecDeque<Vec<Command>>,
    guesses: VecDeque<Vec<Command>>,
    predicted: Snapshot,
    pub(super) input_delay: Ticks,
    ledger: Ledger,
    corrections: Vec<(Actor, [Point; 2])>,
    /// The host's or its own, whichever came first.
    digests: BTreeMap<Ticks, u32>,
    pub(super) has_diverged: bool,
    /// What simulating one tick takes, on average.
    pub(super) tick_time: Duration,
}

impl Prediction {
    pub(super) fn new(round: u8, own: Vec<usize>, confirmed: Session) -> Self {
        let players = &confirmed.world().state().players;
        let idle = |index: usize| match players.get(index) {
            Some(player) if !player.is_absent => Command::default(),
            _ => Command::ABSENT,
        };
        Self {
            round,
            own,
            latest: (0..MAX_PLAYERS).map(idle).collect(),
            arrived: BTreeMap::new(),
            inputs: VecDeque::new(),
            guesses: VecDeque::new(),
            predicted: confirmed.present().clone(),
            confirmed,
            input_delay: 0,
            ledger: Ledger::default(),
            corrections: Vec::new(),
            digests: BTreeMap::new(),
            has_diverged: false,
            tick_time: Duration::ZERO,
        }
    }

    /// Goes on from a snapshot of the same level, with the own commands that are not in it yet.
    pub(super) fn mend(&mut self, confirmed: Session) {
        let (then, now) = (self.confirmed_tick(), confirmed.present().tick());
        let mut fresh = Self::new(self.round, self.own.clone(), confirmed);
        fresh.inputs.resize(then.saturating_sub(now).min(MAX_AHEAD) as usize, self.idle());
        fresh.inputs.extend(self.inputs.drain(..).skip(now.saturating_sub(then) as usize));
        fresh.ledger = std::mem::take(&mut self.ledger);
        fresh.ledger.roll_back();
        *self = Self { input_delay: self.input_delay, ..fresh };
        self.predict();
    }

    /// The client's players, one for each seat. One who watches has none.
    pub fn own_players(&self) -> &[usize] {
        &self.own
    }

    /// What is certain.
    pub fn session(&self) -> &Session {
        &self.confirmed
    }

    /// What is shown.
    pub fn present(&self) -> &Snapshot {
        &self.predicted
    }

    /// Those that have not been shown yet.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.ledger.take_fresh()
    }

    /// Each body that a rollback has moved, from where and to where.
    pub fn take_corrections(&mut self) -> Vec<(Actor, [Point; 2])> {
        std::mem::take(&mut self.corrections)
    }

    /// How far a seat has turned in commands that the input delay still holds back.
    pub fn turn_to_come(&self, seat: usize) -> i32 {
        let held_back = self.inputs.iter().skip(self.guesses.len());
        held_back.filter_map(|row| row.get(seat)).map(|command| i32::from(command.turn)).sum()
    }

    pub(super) fn confirmed_tick(&self) -> Ticks {
        self.confirmed.present().tick()
    }

    /// The last that has own commands.
    pub(super) fn input_tick(&self) -> Ticks {
        self.confirmed_tick() + self.inputs.len() as Ticks
    }

    fn idle(&self) -> Vec<Command> {
        vec![Command::default(); self.own.len()]
    }

    /// One for each seat, for the next tick.
    pub(super) fn push(&mut self, own: &[Command]) {
        let mut row = self.idle();
        row.iter_mut().zip(own).for_each(|(to, from)| *to = Command { maker: false, ..*from });
        self.inputs.push_back(row);
        self.predict();
    }

    pub(super) fn latest_inputs(&self) -> Option<Batch> {
        let rows = self.inputs.iter().skip(self.inputs.len().saturating_sub(REPEATED));
        let rows: Vec<_> = rows.cloned().collect();
        let first = self.input_tick() + 1 - rows.len() as Ticks;
        (!rows.is_empty() && !self.own.is_empty()).then_some(Batch {
            round: self.round,
            first,
            rows,
        })
    }

    /// Returns the newest tick that it tells of.
    pub(super) fn take_in(&mut self, batch: Batch) -> Option<Ticks> {
        let wanted = self.confirmed_tick() + 1..self.confirmed_tick() + MAX_WAITING;
        if batch.round == self.round {
            let rows = batch.by_tick().filter(|(_, row)| row.len() == MAX_PLAYERS);
            self.arrived.extend(rows.filter(|(tick, _)| wanted.contains(tick)));
        }
        self.arrived.keys().next_back().copied()
    }

    pub(super) fn is_far_behind(&self) -> bool {
        self.arrived.len() > MAX_AHEAD as usize
    }

    pub(super) fn compare(&mut self, tick: Ticks, digest: u32) {
        let other = self.digests.insert(tick, digest);
        self.has_diverged |= other.is_some_and(|other| other != digest);
        if self.digests.len() > DIGESTS_KEPT {
            self.digests.pop_first();
        }
    }

    /// Plays the ticks that have been confirmed. Tells whether a guess was wrong, so that the
    /// predicted ticks have been played again.
    pub(super) fn settle(&mut self) -> bool {
        let mut was_wrong = false;
        while let Some(commands) = self.arrived.remove(&(self.confirmed_tick() + 1))
            && !self.confirmed.world().state().finished
        {
            self.confirmed.step(&commands);
            let (tick, world) = (self.confirmed_tick(), self.confirmed.world());
            self.ledger.confirmed(tick, world.events());
            if tick.is_multiple_of(DIGEST_TICKS) {
                self.compare(tick, world.digest());
            }
            self.inputs.pop_front();
            was_wrong |= self.guesses.pop_front().is_none_or(|guess| guess != commands);
            self.latest = commands;
        }
        self.predicted.perceptions.clone_from(&self.confirmed.present().perceptions);
        if was_wrong {
            let wrong =
                std::mem::replace(&mut self.predicted.world, self.confirmed.world().clone());
            self.guesses.clear();
            self.ledger.roll_back();
            self.predict();
            self.note_corrections(&wrong);
        }
        was_wrong
    }

    /// The others are taken to go on as they were.
    fn predict(&mut self) {
        while self.guesses.len() + (self.input_delay as usize) < self.inputs.len() {
            let began = Instant::now();
            let mut row: Vec<_> = self.latest.iter().map(|command| command.continued()).collect();
            for (&player, &command) in self.own.iter().zip(&self.inputs[self.guesses.len()]) {
                row[player] = command;
            }
            let world = &mut self.predicted.world;
            world.step(&row);
            self.ledger.predicted(world.state().tick, world.events());
            self.guesses.push_back(row);
            self.tick_time = (self.tick_time * 63 + began.elapsed()) / 64;
        }
    }

    fn note_corrections(&mut self, wrong: &World) {
        let (before, now) = (wrong.state(), self.predicted.world.state());
        let players = (0..before.players.len().min(now.players.len())).map(Actor::Player);
        let monsters = (0..before.monsters.len().min(now.monsters.len())).map(Actor::Monster);
        for actor in players.chain(monsters).filter(|_| before.tick == now.tick) {
            let places = [before, now].map(|state| state.body(actor).position);
            if places[0] != places[1] {
                self.corrections.push((actor, places));
            }
        }
    }
}
