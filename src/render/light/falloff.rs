//! How a light fades with distance and angle. Baked and dynamic light share it.

use std::ops::{Add, Mul, Sub};

/// The share of a light that reaches a surface edge-on to it. It stands in for bounced light.
pub const WRAP: f32 = 0.24;
/// The share of a light that a sprite takes, from whichever side it comes.
pub const SPRITE_FACING: f32 = 0.55;

/// The strength of a light, as a fraction, where `share` is the squared distance over the squared
/// radius. It falls as the inverse square does, but smoothly to nothing at the radius.
#[inline(always)]
pub fn falloff<T>(share: T) -> (T, T)
where
    T: Copy + Mul<Output = T> + Mul<f32, Output = T> + Add<f32, Output = T> + Sub<f32, Output = T>,
{
    ((share - 1.0) * (share - 1.0), share * 2.8 + 0.16)
}
