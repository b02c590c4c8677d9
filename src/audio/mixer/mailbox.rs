//! What the game's thread hands to the mixer's.
//!
//! All but new sounds is state, not a stream of messages: nothing can overflow while the mixer is
//! stalled, and there is no "stop" for a loop that could be lost.

use std::sync::Arc;

use crate::audio::bank::{SoundBank, SoundId};
use crate::audio::music::{MusicPlayer, MusicRequest};
use crate::audio::signal::INAUDIBLE;

/// Sounds that can be handed over at once; beyond that the least important go.
const MAX_REQUESTS: usize = 64;

/// Names one playing of a sound. Later playings have higher handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A sound of the world, with its recipe's rank.
    World(u8),
    /// Menus, and the player's own weapon and pain: never lost, and never cut short by a pause.
    Vital,
}

/// How a source reaches the ears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spatial {
    pub loudness: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// From 0 (in the open) to 1 (behind a wall).
    pub muffle: f32,
}

impl Spatial {
    pub const HERE: Self = Self { loudness: 1.0, pan: 0.0, muffle: 0.0 };

    /// Two sources of one loop as one: their powers add, and the louder has more say in the rest.
    fn merged(self, other: Self) -> Self {
        let power = self.loudness.powi(2) + other.loudness.powi(2);
        let mean = |mine: f32, theirs: f32| {
            (mine * self.loudness.powi(2) + theirs * other.loudness.powi(2)) / power
        };
        Self {
            loudness: power.sqrt(),
            pan: mean(self.pan, other.pan),
            muffle: mean(self.muffle, other.muffle),
        }
    }
}

/// Asks for one playing of a sound.
#[derive(Clone, Copy, Debug)]
pub struct PlayRequest {
    pub handle: Handle,
    pub sound: SoundId,
    pub priority: Priority,
    pub speed: f32,
    /// None for a menu's sound, which is in no room.
    pub spatial: Option<Spatial>,
}

impl PlayRequest {
    /// Orders sounds from the first to be given up, the lowest and oldest, to the last.
    pub fn rank(&self) -> (Priority, Handle) {
        (self.priority, self.handle)
    }
}

/// Gains from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub music: f32,
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub volumes: Volumes,
    pub music: MusicRequest,
    /// From 0 (a cupboard) to 1 (a great hall).
    pub room: f32,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            volumes: Volumes { master: 1.0, effects: 1.0, music: 1.0 },
            music: MusicRequest::default(),
            room: 0.0,
        }
    }
}

#[derive(Default)]
pub struct Mailbox {
    pub controls: Controls,
    /// Where each sound that may still be playing is now.
    pub spatials: Vec<(Handle, Spatial)>,
    /// Every loop that has a source, once. Any other loop stops.
    pub(super) loops: Vec<(SoundId, Spatial)>,
    pub(super) requests: Vec<PlayRequest>,
    pub(super) silence_world: bool,
    /// Other sounds and tunes, and whether the mixer has yet to take them. It leaves its own in their
    /// place, since it must not free memory.
    pub(super) exchange: Option<(Arc<SoundBank>, MusicPlayer)>,
    pub(super) has_exchange: bool,
}

impl Mailbox {
    /// Stops all that plays.
    pub fn replace_sounds(&mut self, bank: Arc<SoundBank>, music: MusicPlayer) {
        let controls = Controls { music: MusicRequest::default(), ..self.controls };
        *self =
            Self { controls, exchange: Some((bank, music)), has_exchange: true, ..Self::default() };
    }

    pub fn request(&mut self, request: PlayRequest) {
        self.requests.push(request);
        if self.requests.len() > MAX_REQUESTS {
            self.requests.sort_by_key(PlayRequest::rank);
            self.requests.remove(0);
        }
    }

    /// Takes every source of a loop that there now is.
    pub fn set_loops(&mut self, sources: impl Iterator<Item = (SoundId, Spatial)>) {
        self.loops.clear();
        for (sound, spatial) in sources.filter(|(_, spatial)| spatial.loudness > INAUDIBLE) {
            match self.loops.iter_mut().find(|(other, _)| *other == sound) {
                Some((_, shared)) => *shared = shared.merged(spatial),
                None => self.loops.push((sound, spatial)),
            }
        }
    }

    pub fn silence_world(&mut self) {
        self.requests.retain(|request| request.priority == Priority::Vital);
        self.loops.clear();
        self.controls.music.intensity = 0.0;
        self.silence_world = true;
    }
}
