//! Raw waveforms on an accumulated phase, so that a pitch can glide without a break.

use super::{BLOCK, Block, RATE, blend};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

pub struct NoiseSource(Pcg32);

impl NoiseSource {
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

const HALF_CYCLE: u32 = 1 << 31;
const CYCLE: f32 = 2.0 * HALF_CYCLE as f32;
/// Samples in the longest string, which sounds at 23 Hz.
const STRING: usize = 2048;

pub struct Oscillator {
    wave: Wave,
    random: NoiseSource,
    /// Wraps round once a cycle.
    phase: u32,
    held: f32,
    /// The last cycle of a string; empty for other waves.
    string: Vec<f32>,
    age: usize,
}

impl Oscillator {
    pub fn new(wave: Wave, seed: u64) -> Self {
        let string = if wave == Wave::String { vec![0.0; STRING] } else { Vec::new() };
        Self { wave, random: NoiseSource::new(seed), phase: 0, held: 0.0, string, age: 0 }
    }

    /// Begins a new note.
    pub fn strike(&mut self) {
        self.phase = 0;
        self.age = 0;
    }

    pub fn play(&mut self, hertz: f32, block: &mut Block) {
        let step = (hertz / RATE as f32).min(0.5);
        let (stride, period) = ((step * CYCLE) as u32, step.recip().min(CYCLE));
        let saw = |phase| saw(share(phase), period);
        match self.wave {
            Wave::Sine => self.cycle(stride, block, |phase| sine(share(phase))),
            Wave::Saw => self.cycle(stride, block, saw),
            Wave::Square => self.cycle(stride, block, |phase| saw(phase) - saw(phase ^ HALF_CYCLE)),
            Wave::Noise => block.fill_with(|| self.noise(stride)),
            Wave::Crackle => block.fill_with(|| self.crackle(step)),
            Wave::String => self.ring(period, block),
        }
    }

    fn cycle(&mut self, stride: u32, block: &mut Block, shape: impl Fn(u32) -> f32) {
        for sample in block {
            *sample = shape(self.phase);
            self.phase = self.phase.wrapping_add(stride);
        }
    }

    fn noise(&mut self, stride: u32) -> f32 {
        self.phase = self.phase.wrapping_add(stride);
        if self.phase < stride {
            self.held = self.random.signed();
        }
        self.held
    }

    fn crackle(&mut self, step: f32) -> f32 {
        // Cubed, so that most clicks are faint and a few stand out.
        if self.random.signed().abs() < step { self.random.signed().powi(3) } else { 0.0 }
    }

    /// Karplus and Strong's string: one rough cycle, fed back through a low-pass filter.
    fn ring(&mut self, period: f32, block: &mut Block) {
        const PICK_NOISE: f32 = 0.4;
        // The filter delays by one sample, which the string is shorter for.
        let length = (period - 1.0).clamp(1.0, (STRING - 2) as f32);
        let (whole, between) = (length as usize, length.fract());
        let (string, mut dulled) = (&mut self.string[..STRING], self.held);
        for (age, sample) in (self.age..).zip(block) {
            let input = if age <= whole {
                blend(1.0 - 2.0 * age as f32 / length, self.random.signed(), PICK_NOISE)
            } else {
                blend(string[(age - whole) % STRING], string[(age - whole - 1) % STRING], between)
            };
            dulled = 0.5 * (dulled + input);
            (string[age % STRING], *sample) = (dulled, dulled);
        }
        (self.age, self.held) = (self.age + BLOCK, dulled);
    }
}

/// A phase from 0 to 1. It goes by way of a signed integer, which converts faster.
#[inline]
fn share(phase: u32) -> f32 {
    (phase / 2) as i32 as f32 / HALF_CYCLE as f32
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
fn saw(phase: f32, period: f32) -> f32 {
    let after_jump = (1.0 - phase * period).max(0.0);
    let before_jump = (1.0 - (1.0 - phase) * period).max(0.0);
    2.0 * phase - 1.0 + after_jump * after_jump - before_jump * before_jump
}
