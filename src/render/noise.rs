//! Randomness that depends only on its arguments, so that a frame can be drawn again.

use super::vector::{Vec3, mix};

/// A well-mixed number from 0 to 1.
pub fn hash(first: u32, second: u32) -> f32 {
    let mut bits = first.wrapping_mul(0x9e37_79b9) ^ second.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits >> 8) as i32 as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with one bump for each unit of `time`.
pub fn noise(time: f32, seed: u32) -> f32 {
    let (whole, part) = (time as u32, time.fract());
    mix(hash(whole, seed), hash(whole + 1, seed), part * part * (3.0 - 2.0 * part))
}

/// Smooth noise from 0 to 1, with one bump for each unit of space.
pub fn noise_3d(place: Vec3, seed: u32) -> f32 {
    // Far enough from the origin that a cast rounds down.
    let [(x, across), (y, along), (z, up)] = [place.x, place.y, place.z].map(|at| {
        let whole = (at + 1024.0) as u32;
        let part = at + 1024.0 - whole as f32;
        (whole, part * part * (3.0 - 2.0 * part))
    });
    // In a loop the corners share vectors.
    let mut corners = [0.0; 8];
    for (number, corner) in (0..).zip(&mut corners) {
        let (x, y, z) = (x + (number & 1), y + (number >> 1 & 1), z + (number >> 2));
        *corner = hash(x << 16 | y, seed.wrapping_add(z));
    }
    let row = |first: usize| mix(corners[first], corners[first + 1], across);
    let layer = |first| mix(row(first), row(first + 2), along);
    mix(layer(0), layer(4), up)
}
