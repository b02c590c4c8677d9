//! What a player has achieved so far, and search marks kept apart for each such state.

use std::collections::HashMap;
use std::ops::{BitOr, Sub};

use crate::level::{Condition, Level, Signal, Thing, ThingKind, Zone};
use crate::rules::{Key, Rules};

/// The most memory that the marks of one search may take.
const MAX_BYTES: usize = 128 << 20;

/// The search would take too long, so nothing is known.
#[derive(Debug)]
pub struct TooIntricate;

/// A set of keys held and signals that are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress(u128);

impl Progress {
    pub const NONE: Self = Self(0);

    pub fn key(key: Key) -> Self {
        Self(1 << key as u32)
    }

    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Progress {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Progress {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A change of progress that can come about once other progress has been made.
#[derive(Clone, Copy)]
pub struct Change {
    pub needs: Progress,
    pub gives: Progress,
    pub takes: Progress,
}

impl Change {
    pub fn gain(needs: Progress, gives: Progress) -> Self {
        Self { needs, gives, takes: Progress::NONE }
    }

    pub fn loss(takes: Progress) -> Self {
        Self { needs: takes, gives: Progress::NONE, takes }
    }

    pub fn needing(self, more: Progress) -> Self {
        Self { needs: self.needs | more, ..self }
    }

    /// `None` if it cannot come about, or would change nothing.
    pub fn after(self, progress: Progress) -> Option<Progress> {
        let after = (progress | self.gives) - self.takes;
        (progress.includes(self.needs) && after != progress).then_some(after)
    }
}

/// Each signal's part in a `Progress`. One that changes no route has none, and so costs nothing.
pub struct Signals(Vec<Progress>);

impl Signals {
    pub fn new(level: &Level, rules: &Rules) -> Result<Self, TooIntricate> {
        let mut signals = Self(vec![Progress::NONE; level.signals.len()]);
        let mut spare_bits = Key::ALL.len() as u32..u128::BITS;
        let floors = level.zones.iter().filter_map(Zone::moved_by);
        let mut awaited: Vec<Signal> =
            level.doors.iter().filter_map(|door| door.opens_on).chain(floors).collect();
        awaited.extend(level.fences.iter().filter_map(|fence| fence.gone_on));
        // A signal also matters if it leads to one that does, or brings in a thing that matters.
        loop {
            let relays = level.wiring.relays.iter();
            for relay in relays.filter(|relay| signals.of(Some(relay.sends)) != Progress::NONE) {
                match relay.when {
                    Condition::Cleared(group) => awaited
                        .extend(members(level, group).filter_map(|(_, thing)| thing.appears_on)),
                    _ => awaited.extend(relay.when.inputs()),
                }
            }
            let useful = level
                .things
                .iter()
                .filter(|thing| signals.given_by(thing, rules) != Progress::NONE);
            awaited.extend(useful.filter_map(|thing| thing.appears_on));
            awaited.retain(|&signal| signals.of(Some(signal)) == Progress::NONE);
            if awaited.is_empty() {
                return Ok(signals);
            }
            awaited.sort();
            awaited.dedup();
            for signal in awaited.drain(..) {
                signals.0[signal.0 as usize] =
                    Progress(1 << spare_bits.next().ok_or(TooIntricate)?);
            }
        }
    }

    pub fn of(&self, signal: Option<Signal>) -> Progress {
        signal.map_or(Progress::NONE, |signal| self.0[signal.0 as usize])
    }

    /// What taking or killing a thing achieves.
    pub fn given_by(&self, thing: &Thing, rules: &Rules) -> Progress {
        key_of(thing, rules).map_or(Progress::NONE, Progress::key) | self.of(thing.sends)
    }

    /// The signals that matter.
    pub fn iter(&self) -> impl Iterator<Item = (Signal, Progress)> {
        (0..).map(Signal).zip(self.0.iter().copied()).filter(|(_, part)| *part != Progress::NONE)
    }
}

/// The monsters that send a signal, on any skill, with their indices among the things.
pub fn members(level: &Level, group: Signal) -> impl Iterator<Item = (usize, &Thing)> {
    let things = level.things.iter().enumerate();
    things.filter(move |(_, thing)| {
        thing.sends == Some(group) && matches!(thing.kind, ThingKind::Monster(_))
    })
}

pub fn key_of(thing: &Thing, rules: &Rules) -> Option<Key> {
    match thing.kind {
        ThingKind::Item(item) => rules[item].key,
        _ => None,
    }
}

/// A place (a space or a region) in one of the layers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub layer: u32,
    pub place: u32,
}

/// A mark for every place, in a layer for each `Progress` that a search has met.
pub struct Layers<Mark> {
    places: usize,
    layers: Vec<(Progress, Vec<Mark>)>,
    by_progress: HashMap<Progress, u32>,
}

impl<Mark: Clone + Default> Layers<Mark> {
    pub fn new(places: usize) -> Self {
        Self { places, layers: Vec::new(), by_progress: HashMap::new() }
    }

    pub fn find(&self, progress: Progress) -> Option<u32> {
        self.by_progress.get(&progress).copied()
    }

    pub fn find_or_add(&mut self, progress: Progress) -> Result<u32, TooIntricate> {
        if let Some(layer) = self.find(progress) {
            return Ok(layer);
        }
        let layer = self.layers.len();
        if layer * (self.places * size_of::<Mark>() + size_of::<(Progress, Vec<Mark>)>())
            > MAX_BYTES
        {
            return Err(TooIntricate);
        }
        self.layers.push((progress, vec![Mark::default(); self.places]));
        self.by_progress.insert(progress, layer as u32);
        Ok(layer as u32)
    }

    pub fn progress(&self, state: State) -> Progress {
        self.layers[state.layer as usize].0
    }

    pub fn mark(&self, state: State) -> &Mark {
        &self.layers[state.layer as usize].1[state.place as usize]
    }

    pub fn mark_mut(&mut self, state: State) -> &mut Mark {
        &mut self.layers[state.layer as usize].1[state.place as usize]
    }
}
