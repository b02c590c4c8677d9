//! A two-pole filter, and a throat made of three of them.

use super::{RATE, blend, settled};
use serde::Deserialize;
use std::f32::consts::{FRAC_1_SQRT_2, PI};

/// A state-variable filter with trapezoidal integrators: it stays stable however fast it is retuned.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    gains: [f32; 3],
    damping: f32,
    state: [f32; 2],
}

impl Filter {
    /// The resonance at which the response has no peak.
    pub const FLAT: f32 = FRAC_1_SQRT_2;

    pub fn flat(hertz: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hertz, Self::FLAT);
        filter
    }

    pub fn tune(&mut self, hertz: f32, resonance: f32) {
        // The tangent has its pole at half the rate.
        let slope = (PI * (hertz / RATE as f32).min(0.45)).tan();
        self.damping = resonance.max(0.5).recip();
        let gain = 2.0 / (1.0 + slope * (slope + self.damping));
        self.gains = [gain - 1.0, gain * slope, gain * slope * slope];
        self.settle();
    }

    pub fn settle(&mut self) {
        self.state = self.state.map(settled);
    }

    #[inline]
    pub fn lowpass(&mut self, input: f32) -> f32 {
        self.step(input).0
    }

    #[inline]
    pub fn bandpass(&mut self, input: f32) -> f32 {
        self.step(input).1 * self.damping
    }

    #[inline]
    pub fn highpass(&mut self, input: f32) -> f32 {
        let (low, instruments) = self.step(input);
        input - instruments * self.damping - low
    }

    #[inline]
    fn step(&mut self, input: f32) -> (f32, f32) {
        let [first, second] = self.state;
        let error = input - second;
        // The new state comes first: the next sample waits for it, but not for the outputs.
        self.state = [
            self.gains[0] * first + self.gains[1] * error,
            second + self.gains[1] * first + self.gains[2] * error,
        ];
        (0.5 * (second + self.state[1]), 0.5 * (first + self.state[0]))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vowel {
    A,
    E,
    I,
    O,
    U,
}

impl Vowel {
    /// The first three resonances of a man's mouth, in hertz.
    fn formants(self) -> [f32; 3] {
        match self {
            Self::A => [730.0, 1150.0, 2500.0],
            Self::E => [520.0, 1820.0, 2500.0],
            Self::I => [290.0, 2250.0, 3000.0],
            Self::O => [480.0, 820.0, 2450.0],
            Self::U => [310.0, 720.0, 2250.0],
        }
    }
}

/// Turns a buzz into a voice.
#[derive(Clone, Copy, Default)]
pub struct FormantFilter([Filter; 3]);

impl FormantFilter {
    const RESONANCES: [f32; 3] = [4.0, 6.0, 7.0];
    /// The higher formants make up for a buzz's falling spectrum. Neighbours have opposite signs,
    /// or they would cancel in between.
    const WEIGHTS: [f32; 3] = [1.0, -1.1, 0.9];

    /// Shapes the mouth `share` of the way from one vowel to the next. `size` 1 is a man's throat.
    pub fn shape(&mut self, [from, to]: [Vowel; 2], share: f32, size: f32) {
        for (index, filter) in self.0.iter_mut().enumerate() {
            let hertz = blend(from.formants()[index], to.formants()[index], share);
            filter.tune(hertz / size.max(0.1), Self::RESONANCES[index]);
        }
    }

    #[inline]
    pub fn voice(&mut self, buzz: f32) -> f32 {
        self.0
            .iter_mut()
            .zip(Self::WEIGHTS)
            .map(|(filter, weight)| filter.bandpass(buzz) * weight)
            .sum()
    }
}
