//! Raw waveforms on an accumulated phase, so that a pitch can glide without a break.

use super::{Block, RATE, blend};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Evenly spread from -1 to 1.
    #[inline]
    pub fn signed(&mut self) -> f32 {
        self.0.next_u32() as i32 as f32 / i32::MAX as f32
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Saw,
    Square,
    /// A random level, held for each cycle.
    Noise,
    /// Clicks at random times, one a cycle on average.
    Crackle,
    /// A plucked string, which grows duller as it rings.
    String,
}

/// Samples in the longest string, which sounds at 23 Hz.
const STRING: usize = 2048;

pub struct Oscillator {
    wave: Wave,
    random: Random,
    /// From 0 to 1 through the cycle.
    phase: f32,
    held: f32,
    /// The last cycle of a string; empty for other waves.
    string: Vec<f32>,
    age: usize,
}

impl Oscillator {
    pub fn new(wave: Wave, seed: u64) -> Self {
        let string = if wave == Wave::String { vec![0.0; STRING] } else { Vec::new() };
        Self { wave, random: Random::new(seed), phase: 0.0, held: 0.0, string, age: 0 }
    }

    /// Begins a new note.
    pub fn strike(&mut self) {
        self.phase = 0.0;
        self.age = 0;
    }

    pub fn play(&mut self, hertz: f32, block: &mut Block) {
        let step = (hertz / RATE as f32).min(0.5);
        match self.wave {
            Wave::Sine => self.cycle(step, block, sine),
            Wave::Saw => self.cycle(step, block, |phase| saw(phase, step)),
            Wave::Square => {
                self.cycle(step, block, |phase| saw(phase, step) - saw(wrap(phase + 0.5), step))
            }
            Wave::Noise => block.fill_with(|| self.noise(step)),
            Wave::Crackle => block.fill_with(|| self.crackle(step)),
            Wave::String => self.ring(step, block),
        }
    }

    fn cycle(&mut self, step: f32, block: &mut Block, shape: impl Fn(f32) -> f32) {
        for sample in block {
            *sample = shape(self.phase);
            self.phase = wrap(self.phase + step);
        }
    }

    fn noise(&mut self, step: f32) -> f32 {
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.held = self.random.signed();
        }
        self.held
    }

    fn crackle(&mut self, step: f32) -> f32 {
        // Cubed, so that most clicks are faint and a few stand out.
        if self.random.signed().abs() < step { self.random.signed().powi(3) } else { 0.0 }
    }

    /// Karplus and Strong's string: one rough cycle, fed back through a low-pass filter.
    fn ring(&mut self, step: f32, block: &mut Block) {
        const PICK_NOISE: f32 = 0.4;
        // The filter delays by one sample, which the string is shorter for.
        let length = (step.recip() - 1.0).clamp(1.0, (STRING - 2) as f32);
        let (whole, between) = (length as usize, length.fract());
        for sample in block {
            let input = if self.age <= whole {
                blend(1.0 - 2.0 * self.age as f32 / length, self.random.signed(), PICK_NOISE)
            } else {
                let back = |samples: usize| self.string[(self.age - samples) % STRING];
                blend(back(whole), back(whole + 1), between)
            };
            self.held = 0.5 * (self.held + input);
            self.string[self.age % STRING] = self.held;
            self.age += 1;
            *sample = self.held;
        }
    }
}

#[inline]
fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// Two parabolas, bent to within 0.1% of a sine.
#[inline]
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A saw whose jump is rounded over two samples (PolyBLEP), so that high notes do not alias.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
