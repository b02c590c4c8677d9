//! What an instrument's file, `assets/music/NAME.toml`, says. `docs/audio.md` explains each key.

use crate::audio::bounded::{Bounded, Drive, Glide, Hertz, Lfo, List, Resonance, Seconds, Share};
use crate::audio::signal::{Filter, Vowel, Wave};
use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    pub wave: Wave,
    /// Semitones from the written note to each that sounds: `[0, 7, 12]` is a power chord.
    pub stack: List<Bounded<-36, 36>, 4>,
    pub attack: Seconds,
    pub decay: Seconds,
    pub sustain: Share,
    pub release: Seconds,
    pub vibrato: Lfo<12>,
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
            stack: List(vec![Bounded(0.0)]),
            attack: Bounded(0.0),
            decay: Bounded(1.0),
            sustain: Bounded(1.0),
            release: Bounded(0.02),
            vibrato: Lfo::NONE,
            cutoff: List(vec![Bounded(8000.0)]),
            sweep: Bounded(0.3),
            resonance: Bounded(Filter::FLAT),
            vowel: None,
            tight: Bounded(10.0),
            drive: Bounded(0.0),
            scoop: Bounded(0.0),
            cabinet: [Bounded(30.0), Bounded(12_000.0)],
        }
    }
}
