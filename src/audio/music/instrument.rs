//! What an instrument's file, `assets/music/NAME.toml`, says. `docs/audio.md` explains each key.

use crate::audio::bounded::{Drive, Glide, Hertz, List, Number, Resonance, Seconds, Share, Wobble};
use crate::audio::signal::{Filter, Vowel, Wave};
use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    pub wave: Wave,
    /// Semitones from the written note to each that sounds: `[0, 7, 12]` is a power chord.
    pub stack: List<Number<-36, 36>, 4>,
    pub attack: Seconds,
    pub decay: Seconds,
    pub sustain: Share,
    pub release: Seconds,
    pub vibrato: Wobble<12>,
    /// The low-pass filter before the distortion, which glides for `sweep` from each note's start.
    pub cutoff: Glide,
    pub sweep: Seconds,
    pub resonance: Resonance,
    pub vowel: Option<Vowel>,
    /// A high-pass filter before the distortion, so that it bites rather than booms.
    pub tight: Hertz,
    pub drive: Drive,
    /// How much of the middle is taken out after the distortion.
    pub scoop: Share,
    /// The band that is left after the distortion, as from a loudspeaker cabinet.
    pub cabinet: [Hertz; 2],
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Saw,
            stack: List(vec![Number(0.0)]),
            attack: Number(0.0),
            decay: Number(1.0),
            sustain: Number(1.0),
            release: Number(0.02),
            vibrato: Wobble::NONE,
            cutoff: List(vec![Number(8000.0)]),
            sweep: Number(0.3),
            resonance: Number(Filter::FLAT),
            vowel: None,
            tight: Number(10.0),
            drive: Number(0.0),
            scoop: Number(0.0),
            cabinet: [Number(30.0), Number(12_000.0)],
        }
    }
}
