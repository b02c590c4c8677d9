//! What a file in `assets/sounds/` says. `docs/audio.md` explains each key.

use crate::audio::bounded::{
    Bounded, Drive, Gain, Glide, Hertz, Lfo, List, Resonance, Seconds, Share,
};
use crate::audio::signal::{Filter, Vowel, Wave};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    pub length: Seconds,
    pub seed: u32,
    #[serde(rename = "layer")]
    pub layers: List<Layer, 16>,
    pub drive: Drive,
    pub lowpass: Option<Hertz>,
    pub echo: Option<Echo>,
    #[serde(rename = "loop")]
    pub looped: bool,
    pub volume: Gain,
    /// Semitones up or down, at most, by which each playing differs.
    pub vary: Bounded<0, 12>,
    pub priority: Bounded<0, 9>,
    pub caption: Option<String>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            length: Bounded(0.5),
            seed: 0,
            layers: List(Vec::new()),
            drive: Bounded(0.0),
            lowpass: None,
            echo: None,
            looped: false,
            volume: Bounded(1.0),
            vary: Bounded(0.7),
            priority: Bounded(3.0),
            caption: None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub delay: Seconds,
    pub feedback: Share,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    pub hz: Glide,
    /// Multiples of `hz` that sound together, each fainter than the one before.
    pub partials: List<Bounded<0, 32>, 8>,
    pub level: Gain,
    /// When the layer begins; it is heard once for each entry.
    pub start: List<Seconds, 32>,
    /// Until the end of the sound, if left out.
    pub length: Option<Seconds>,
    pub attack: Seconds,
    pub hold: Seconds,
    /// The power of the falling curve: 1 is straight, 8 is a snap.
    pub decay: Bounded<1, 8>,
    pub vibrato: Lfo<24>,
    pub tremolo: Lfo<1>,
    pub rough: Share,
    pub breath: Share,
    pub vowels: Option<List<Vowel, 16>>,
    pub throat: Gain,
    pub lowpass: Option<Glide>,
    pub bandpass: Option<Glide>,
    pub highpass: Option<Glide>,
    pub resonance: Resonance,
    pub drive: Drive,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Noise,
            hz: List(vec![Bounded(24_000.0)]),
            partials: List(vec![Bounded(1.0)]),
            level: Bounded(1.0),
            start: List(vec![Bounded(0.0)]),
            length: None,
            attack: Bounded(0.001),
            hold: Bounded(0.0),
            decay: Bounded(2.0),
            vibrato: Lfo::NONE,
            tremolo: Lfo::NONE,
            rough: Bounded(0.0),
            breath: Bounded(0.0),
            vowels: None,
            throat: Bounded(1.0),
            lowpass: None,
            bandpass: None,
            highpass: None,
            resonance: Bounded(Filter::FLAT),
            drive: Bounded(0.0),
        }
    }
}
