//! Numbers and lists that refuse to be read from a file when they are out of range.
//!
//! TOML's error then points at the line, and the code that uses them needs no checks.

use serde::Deserialize;
use std::ops::Deref;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f32")]
pub struct Bounded<const MIN: i32, const MAX: i32>(pub f32);

pub type Share = Bounded<0, 1>;
pub type Gain = Bounded<0, 4>;
pub type Seconds = Bounded<0, 10>;
pub type Hertz = Bounded<1, 24_000>;
pub type Drive = Bounded<0, 100>;
pub type Resonance = Bounded<0, 50>;

impl<const MIN: i32, const MAX: i32> TryFrom<f32> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        if (MIN as f32..=MAX as f32).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("expected a number from {MIN} to {MAX}"))
        }
    }
}

/// From one to `MAX` items.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct List<T, const MAX: usize>(pub Vec<T>);

impl<T, const MAX: usize> TryFrom<Vec<T>> for List<T, MAX> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        if (1..=MAX).contains(&items.len()) {
            Ok(Self(items))
        } else {
            Err(format!("expected from 1 to {MAX} items"))
        }
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Copy, const MAX: usize> List<T, MAX> {
    /// With the items spread evenly from 0 to 1: the two around `progress`, and how far between them it lies.
    pub fn around(&self, progress: f32) -> ([T; 2], f32) {
        let last = self.len() - 1;
        let position = progress.min(1.0) * last as f32;
        let index = position as usize;
        ([self[index], self[last.min(index + 1)]], position.fract())
    }
}

/// A frequency that glides exponentially through its points.
pub type Glide = List<Hertz, 16>;

impl Glide {
    pub fn at(&self, progress: f32) -> f32 {
        let ([from, to], share) = self.around(progress);
        from.0 * (to.0 / from.0).powf(share)
    }
}

/// A slow swing of pitch (`depth` in semitones) or of loudness (`depth` from 0 to 1).
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lfo<const MAX_DEPTH: i32> {
    hz: Bounded<0, 200>,
    pub depth: Bounded<0, MAX_DEPTH>,
}

impl<const MAX_DEPTH: i32> Lfo<MAX_DEPTH> {
    pub const NONE: Self = Self { hz: Bounded(0.0), depth: Bounded(0.0) };

    pub fn at(&self, seconds: f32) -> f32 {
        // Most layers have none, and the sine is much of their cost.
        if self.depth.0 == 0.0 {
            return 0.0;
        }
        self.depth.0 * (std::f32::consts::TAU * self.hz.0 * seconds).sin()
    }
}
