//! Small functions of numbers, under the names that shaders give them.

use std::f32::consts::TAU;

/// For values within four million of zero. Much quicker than `f32::floor` or a cast on processors
/// without an instruction for those.
pub(super) fn floor(value: f32) -> i32 {
    /// Floats of this size are one apart, so adding it rounds, and the low bits hold the result.
    const ROUNDER: f32 = (3 << 22) as f32;
    let nearest = (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
    nearest - i32::from(value < nearest as f32)
}

pub(super) fn scramble(value: u32, seed: u32) -> u32 {
    let bits = (value ^ seed.wrapping_mul(0x9e37_79b9) ^ 0x632b_e5ab).wrapping_mul(0x7feb_352d);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

pub(super) fn varied(seed: u32, variant: u32) -> u32 {
    seed + 1009 * variant
}

/// A fixed value from -1 to 1 for each pair of numbers.
pub fn random(id: u32, seed: u32) -> f32 {
    (scramble(id, seed) >> 8) as f32 / (1 << 23) as f32 - 1.0
}

pub fn length(across: f32, down: f32) -> f32 {
    (across * across + down * down).sqrt()
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Clamps to the range 0 to 1.
pub fn saturate(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

/// Rises smoothly from 0 to 1 as `value` does, and stays level outside that range.
pub fn smoothstep(value: f32) -> f32 {
    let share = saturate(value);
    share * share * (3.0 - 2.0 * share)
}

/// A bell curve: 1 at distance zero, about a third at `width`.
pub fn gaussian(distance: f32, width: f32) -> f32 {
    (-(distance / width).powi(2)).exp()
}

/// A sine wave that repeats once a turn.
pub fn wave(turns: f32) -> f32 {
    (turns * TAU).sin()
}
