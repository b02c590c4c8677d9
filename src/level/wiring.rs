//! What signals do beside working doors, floors and things: send other signals, and set off cues.

use crate::math::Ticks;
use crate::rules::Name;

/// Indexes `Level::signals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signal(pub u32);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wiring {
    /// One for each signal.
    pub lifetimes: Vec<Lifetime>,
    pub relays: Vec<Relay>,
    pub cues: Vec<Cue>,
}

impl Wiring {
    pub fn lifetime(&self, signal: Signal) -> Lifetime {
        self.lifetimes[signal.0 as usize]
    }

    /// The signals that go off by themselves, and after how long.
    pub fn timed(&self) -> impl Iterator<Item = (Signal, Ticks)> {
        (0..).zip(&self.lifetimes).filter_map(|(index, lifetime)| match *lifetime {
            Lifetime::Timed(ticks) => Some((Signal(index), ticks)),
            _ => None,
        })
    }
}

/// How long a signal stays on. When it goes off, doors, floors, ceilings and lights go back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lifetime {
    #[default]
    ForGood,
    Timed(Ticks),
    /// Until it is sent again.
    Toggled,
}

/// Sends a signal as soon as its condition holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Relay {
    pub sends: Signal,
    pub when: Condition,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    All(Vec<Signal>),
    After(Signal, Ticks),
    /// Every monster that sends this one is dead.
    Cleared(Signal),
}

impl Condition {
    pub fn inputs(&self) -> &[Signal] {
        match self {
            Self::All(signals) => signals,
            Self::After(signal, _) | Self::Cleared(signal) => std::slice::from_ref(signal),
        }
    }
}

/// Something for the players to see or hear. It decides nothing in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub on: Signal,
    pub kind: CueKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CueKind {
    Message(String),
    Music(Name),
    Quake(Ticks),
}
