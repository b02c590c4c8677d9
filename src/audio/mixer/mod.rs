//! The mixer: turns what the game wants heard into samples, on the sound thread.
//!
//! ```text
//!  game's thread      sound thread, a block of 64 frames at a time
//!
//!  Audio::hear        voices --+-- left, right ---------+
//!       |            ^         |                        (+)-- effects volume --+
//!       v           /          +-- send --> reverb -----+                     (+)--> limiter
//!    Mailbox ------+                                                           |
//!                   `--> music player ----------------------- music volume ----+
//! ```
//!
//! A voice is one playing of a sound. It reads its clip at its pitch, muffles it, and adds it to
//! the left and right buses by its pan, and to the reverb's send. There are only so many voices;
//! `voices` decides who gets one. Samples are floats, with full scale at 1, until the last step.
//!
//! Two rules keep the sound whole:
//!
//! - [`Mixer::fill`] neither allocates nor waits. It only tries the mailbox's lock, and while the
//!   game holds that, it plays on with what it knew.
//! - No gain jumps, which would click. The game sets targets 60 times a second; each gain eases
//!   towards its target once a block, and is ramped across the block.

mod limiter;
mod mailbox;
#[cfg(test)]
mod tests;
mod voice;
mod voices;

pub use mailbox::{Handle, Mailbox, PlayRequest, Priority, Spatial, Volumes};
pub use voices::STALE_SECONDS;

use super::bank::SoundBank;
use super::music::MusicPlayer;
use super::signal::{self, BLOCK, Reverb, SILENCE, Stereo, blend, ease, to_16_bit};
use limiter::Limiter;
use mailbox::Controls;
use std::sync::{Arc, Mutex, PoisonError};
use voices::Voices;

const VOLUME_SECONDS: f32 = 0.02;
/// How quickly the reverberation follows the player from one room into the next.
const ROOM_SECONDS: f32 = 0.3;
/// In the smallest room and in the largest.
const REVERB_SECONDS: [f32; 2] = [0.35, 2.6];
const REVERB_LEVEL: [f32; 2] = [0.08, 0.22];

pub struct Mixer {
    bank: Arc<SoundBank>,
    mailbox: Arc<Mutex<Mailbox>>,
    controls: Controls,
    voices: Voices,
    music_player: MusicPlayer,
    reverb: Reverb,
    limiter: Limiter,
    /// These three ease towards what `controls` asks for.
    effects_volume: f32,
    music_volume: f32,
    room: f32,
    /// The latest block, and how many of its frames have been handed out.
    block: Stereo,
    used: usize,
}

impl Mixer {
    pub(super) fn new(
        bank: Arc<SoundBank>,
        music_player: MusicPlayer,
        mailbox: Arc<Mutex<Mailbox>>,
    ) -> Self {
        Self {
            bank,
            mailbox,
            controls: Controls::default(),
            voices: Voices::new(),
            music_player,
            reverb: Reverb::new(),
            limiter: Limiter::new(),
            effects_volume: 0.0,
            music_volume: 0.0,
            room: 0.0,
            block: SILENCE,
            used: BLOCK,
        }
    }

    /// The fill callback: writes the next frames, each of them left and right.
    pub fn fill(&mut self, frames: &mut [[i16; 2]]) {
        // While the game's thread is writing, what was last read stands for a few milliseconds more.
        if let Ok(mut mailbox) = self.mailbox.try_lock() {
            self.controls = mailbox.controls;
            if std::mem::take(&mut mailbox.has_exchange)
                && let Some((bank, music)) = &mut mailbox.exchange
            {
                std::mem::swap(bank, &mut self.bank);
                std::mem::swap(music, &mut self.music_player);
                self.voices.clear();
            }
            self.voices.receive(&mut mailbox, &self.bank);
        }
        for frame in frames {
            if self.used == BLOCK {
                (self.block, self.used) = (self.mix(), 0);
            }
            *frame = [to_16_bit(self.block[0][self.used]), to_16_bit(self.block[1][self.used])];
            self.used += 1;
        }
    }

    /// Forgets the sounds that piled up while there was no device to play them.
    pub fn drop_backlog(&mut self) {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner).requests.clear();
        self.voices.playing.clear();
    }

    fn mix(&mut self) -> Stereo {
        let Controls { volumes, music, room } = self.controls;
        let effects_volume =
            follow(&mut self.effects_volume, volumes.master * volumes.effects, VOLUME_SECONDS);
        let music_volume =
            follow(&mut self.music_volume, volumes.master * volumes.music, VOLUME_SECONDS);
        follow(&mut self.room, room, ROOM_SECONDS);

        let (mut effects, mut to_room) = (SILENCE, [0.0; BLOCK]);
        self.voices.add(&self.bank, &mut effects, &mut to_room);
        let [level, seconds] =
            [REVERB_LEVEL, REVERB_SECONDS].map(|[small, large]| blend(small, large, self.room));
        self.reverb.add(to_room.map(|sample| sample * level), seconds, &mut effects);

        let mut out = SILENCE;
        for (side, effects) in out.iter_mut().zip(&effects) {
            signal::add(side, effects, effects_volume[0], effects_volume[1]);
        }
        self.music_player.add(music, music_volume, &mut out);
        self.limiter.limit(out)
    }
}

/// Eases `value` by a block towards a target from 0 to 1, and gives it before and after.
fn follow(value: &mut f32, target: f32, seconds: f32) -> [f32; 2] {
    let before = *value;
    *value = ease(before, target.clamp(0.0, 1.0), seconds);
    [before, *value]
}
