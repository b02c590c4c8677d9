//! Keeps the mix within range by turning it down just before each peak.

use crate::audio::signal::{BLOCK_SECONDS, SILENCE, Stereo, blend, peak, ramp, saturate};
use std::mem;

/// Peaks under the knee pass untouched; higher ones are bent towards the ceiling.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.97;
/// Slow against a bass note's cycle, which a faster gain would distort.
const RELEASE_SECONDS: f32 = 0.15;

pub struct Limiter {
    /// The block that is held back, so that the limiter sees what comes after it.
    held: Stereo,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: SILENCE, gain: 1.0 }
    }

    /// Takes a block and gives the one before it.
    pub fn limit(&mut self, next: Stereo) -> Stereo {
        let mut block = mem::replace(&mut self.held, next);
        // The gain is safe for a block at both its ends, so it is safe all along the ramp.
        let highest = peak(block.as_flattened()).max(peak(next.as_flattened()));
        let gain = blend(self.gain, 1.0, BLOCK_SECONDS / RELEASE_SECONDS).min(safe_gain(highest));
        for side in &mut block {
            side.iter_mut().zip(ramp(self.gain, gain)).for_each(|(sample, gain)| *sample *= gain);
        }
        self.gain = gain;
        block
    }
}

fn safe_gain(peak: f32) -> f32 {
    const ROOM: f32 = CEILING - KNEE;
    if peak <= KNEE { 1.0 } else { (KNEE + ROOM * saturate((peak - KNEE) / ROOM)) / peak }
}
