//! The mixer: runs on the sound thread, and neither allocates nor waits.

mod limiter;
mod orders;
#[cfg(test)]
mod tests;
mod voice;
mod voices;

pub use orders::{Handle, Orders, Place, Priority, Start, Volumes};
pub use voices::STALE_SECONDS;

use super::bank::Bank;
use super::music::Jukebox;
use super::signal::{self, BLOCK, Reverb, SILENCE, Stereo, blend, ease, to_16_bit};
use limiter::Limiter;
use orders::Controls;
use std::sync::{Arc, Mutex, PoisonError};
use voices::Voices;

const VOLUME_SECONDS: f32 = 0.02;
/// How quickly the reverberation follows the player from one room into the next.
const ROOM_SECONDS: f32 = 0.3;
/// In the smallest room and in the largest.
const REVERB_SECONDS: [f32; 2] = [0.35, 2.6];
const REVERB_LEVEL: [f32; 2] = [0.08, 0.22];

pub struct Mixer {
    bank: Arc<Bank>,
    orders: Arc<Mutex<Orders>>,
    controls: Controls,
    voices: Voices,
    jukebox: Jukebox,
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
    pub(super) fn new(bank: Arc<Bank>, jukebox: Jukebox, orders: Arc<Mutex<Orders>>) -> Self {
        Self {
            bank,
            orders,
            controls: Controls::default(),
            voices: Voices::new(),
            jukebox,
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
        // While the game's thread is writing, the last orders stand for a few milliseconds more.
        if let Ok(mut orders) = self.orders.try_lock() {
            self.controls = orders.controls;
            self.voices.obey(&mut orders, &self.bank);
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
        self.orders.lock().unwrap_or_else(PoisonError::into_inner).starts.clear();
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
        self.jukebox.add(music, music_volume, &mut out);
        self.limiter.limit(out)
    }
}

/// Eases `value` by a block towards a target from 0 to 1, and gives it before and after.
fn follow(value: &mut f32, target: f32, seconds: f32) -> [f32; 2] {
    let before = *value;
    *value = ease(before, target.clamp(0.0, 1.0), seconds);
    [before, *value]
}
