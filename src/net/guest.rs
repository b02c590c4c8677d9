//! What a host knows of one client: who it is, and the commands that it has sent ahead.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::identity::Secret;
use super::messages::Batch;
use super::transport::Peer;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::Command;

/// Commands for ticks further ahead are dropped.
const MAX_LEAD: Ticks = 2 * TICKS_PER_SECOND;
/// A player whose commands have stopped goes on for this long, and then stands.
const MAX_REPEATS: Ticks = TICKS_PER_SECOND / 3;
/// It may send this many messages at once, and after that one a second.
const BURST: u32 = 6;
const MESSAGE_COST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GuestId(pub(super) u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// It has no code, and the host has not answered yet.
    Asking,
    Admitted,
}

pub struct Guest {
    pub id: GuestId,
    pub token: Secret,
    pub names: Vec<String>,
    pub only_watches: bool,
    pub standing: Standing,
    /// `None` while it is cut off.
    pub peer: Option<Peer>,
    /// When its standing or its connection last changed.
    pub since: Instant,
    /// One for each seat, once it is admitted.
    pub players: Vec<usize>,
    pub needs_snapshot: bool,
    pub last_snapshot: Option<Instant>,
    pub inputs: Inputs,
    /// When the messages that it has sent will have been paid for.
    pub paid_until: Instant,
}

impl Guest {
    /// The peer that is told what happens.
    pub fn audience(&self) -> Option<Peer> {
        self.peer.filter(|_| self.standing == Standing::Admitted)
    }

    /// False if it has sent too many.
    pub fn pays_for_message(&mut self, now: Instant) -> bool {
        let can_pay = self.paid_until < now + MESSAGE_COST * BURST;
        if can_pay {
            self.paid_until = self.paid_until.max(now) + MESSAGE_COST;
        }
        can_pay
    }
}

/// The host never waits. It guesses a command that is late, and makes up for it when it comes.
#[derive(Default)]
pub struct Inputs {
    ahead: BTreeMap<Ticks, Vec<Command>>,
    /// The newest that has been used, with its tick.
    used: (Ticks, Vec<Command>),
}

impl Inputs {
    /// `now` is the tick that the world has reached.
    pub fn take_in(&mut self, batch: Batch, now: Ticks, seats: usize) {
        let wanted = (self.used.0 + 1).max(now.saturating_sub(MAX_REPEATS))..=now + MAX_LEAD;
        let is_wanted = |(tick, row): &(Ticks, Vec<_>)| wanted.contains(tick) && row.len() == seats;
        self.ahead.extend(batch.by_tick().filter(is_wanted));
    }

    pub fn for_tick(&mut self, tick: Ticks, seats: usize) -> Vec<Command> {
        let is_recent = tick - self.used.0 <= MAX_REPEATS && self.used.1.len() == seats;
        let mut row: Vec<Command> = match is_recent {
            true => self.used.1.iter().map(|command| command.continued()).collect(),
            false => vec![Command::default(); seats],
        };
        let mut is_first = true;
        while let Some(due) = self.ahead.first_entry().filter(|entry| *entry.key() <= tick) {
            self.used = due.remove_entry();
            for (sum, &next) in row.iter_mut().zip(&self.used.1) {
                *sum = Command { is_absent: false, ..if is_first { next } else { sum.then(next) } };
            }
            is_first = false;
        }
        row
    }
}
