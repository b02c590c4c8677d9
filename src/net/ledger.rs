//! Lets each event be shown once, although its tick is simulated again and again.
//!
//! After a rollback a shot may come a tick earlier, or hit elsewhere. So events are matched by what
//! they are and who causes them, and by roughly when. One with no match is new, however late.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::math::Ticks;
use crate::sim::{Event, Source};

/// Two like events that are further apart than this are two.
const TOLERANCE: Ticks = 20;

#[derive(Default)]
pub struct Ledger {
    /// Shown, and not yet confirmed.
    shown: Vec<Entry>,
    fresh: Vec<Event>,
}

struct Entry {
    identity: u64,
    tick: Ticks,
    /// The present prediction has it.
    is_matched: bool,
}

impl Ledger {
    /// Call it when the predicted ticks are thrown away.
    pub fn roll_back(&mut self) {
        self.shown.iter_mut().for_each(|entry| entry.is_matched = false);
    }

    pub fn predicted(&mut self, tick: Ticks, events: &[Event]) {
        for event in events.iter().filter(|event| !must_be_certain(event)) {
            let identity = identity(event);
            match self.find(identity, tick, |entry| !entry.is_matched) {
                Some(at) => self.shown[at] = Entry { identity, tick, is_matched: true },
                None => {
                    self.shown.push(Entry { identity, tick, is_matched: true });
                    self.fresh.push(event.clone());
                }
            }
        }
    }

    pub fn confirmed(&mut self, tick: Ticks, events: &[Event]) {
        for event in events {
            match self.find(identity(event), tick, |_| true) {
                Some(at) => _ = self.shown.remove(at),
                None => self.fresh.push(event.clone()),
            }
        }
        self.shown.retain(|entry| entry.tick + TOLERANCE >= tick);
    }

    /// Those that are yet to be shown.
    pub fn take_fresh(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.fresh)
    }

    /// The earliest.
    fn find(&self, identity: u64, tick: Ticks, is_free: impl Fn(&Entry) -> bool) -> Option<usize> {
        let alike = self.shown.iter().enumerate().filter(|(_, entry)| {
            entry.identity == identity && entry.tick.abs_diff(tick) <= TOLERANCE && is_free(entry)
        });
        alike.min_by_key(|(_, entry)| entry.tick).map(|(at, _)| at)
    }
}

/// News that would be a lie if it were taken back.
fn must_be_certain(event: &Event) -> bool {
    matches!(event, Event::Died { .. } | Event::Exited)
}

fn identity(event: &Event) -> u64 {
    let mut hasher = DefaultHasher::new();
    std::mem::discriminant(event).hash(&mut hasher);
    match event {
        Event::Sound { name, source } => {
            let who = match *source {
                Source::Player(index) | Source::Monster(index) => index,
                Source::Floor(zone) | Source::Zone(zone) => zone,
                Source::Place(_) | Source::Everywhere => 0,
            };
            (name, who).hash(&mut hasher)
        }
        Event::Blast { picture, .. } => picture.hash(&mut hasher),
        Event::PickedUp { player, item } => (player, item.0).hash(&mut hasher),
        Event::Fired { player: who, .. }
        | Event::Hurt { player: who, .. }
        | Event::Died { player: who, .. }
        | Event::Teleported { player: who }
        | Event::Locked { player: who, .. }
        | Event::FoundSecret { player: who }
        | Event::Pinged { player: who, .. }
        | Event::Killed { monster: who, .. }
        | Event::Cue(who) => who.hash(&mut hasher),
        _ => {}
    }
    hasher.finish()
}
