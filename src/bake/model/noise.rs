//! Repeatable randomness for surfaces, flames and scattered things.

use super::space::Vec3;

fn scramble(mut bits: u32) -> f32 {
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    bits as i32 as f32 / i32::MAX as f32
}

/// Three unrelated numbers from -1 to 1, always the same for the same seed.
pub fn random(seed: i32) -> Vec3 {
    let draw = |turn: i32| scramble(((seed * 3 + turn) as u32).wrapping_mul(0x9e37_79b1));
    Vec3::new(draw(1), draw(2), draw(3))
}

/// Smooth value noise from -1 to 1 with features one unit wide, and its slope.
pub fn noise_and_slope(point: Vec3) -> (f32, Vec3) {
    /// Keeps coordinates positive, where a cast rounds down much faster than `floor`.
    const OFFSET: f32 = 2048.0;
    const STRIDES: [u32; 3] = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d];

    let shifted = point + Vec3::splat(OFFSET);
    let cell = [shifted.x as i32, shifted.y as i32, shifted.z as i32];
    let within = shifted - Vec3::new(cell[0] as f32, cell[1] as f32, cell[2] as f32);
    let ease = within.map(|t| t * t * (3.0 - 2.0 * t));
    let corner = |steps: [i32; 3]| {
        let term = |axis: usize| ((cell[axis] + steps[axis]) as u32).wrapping_mul(STRIDES[axis]);
        scramble(term(0) ^ term(1) ^ term(2))
    };
    // Each stage blends along one axis and carries the slopes found so far.
    let blend = |low: (f32, Vec3), high: (f32, Vec3), share: f32, axis: Vec3| {
        let rise = high.0 - low.0;
        (low.0 + rise * share, low.1.lerp(high.1, share) + axis * rise)
    };
    let row = |y, z| {
        let (low, high) = (corner([0, y, z]), corner([1, y, z]));
        (low + (high - low) * ease.x, Vec3::new(high - low, 0.0, 0.0))
    };
    let face = |z| blend(row(0, z), row(1, z), ease.y, Vec3::Y);
    let (value, slope) = blend(face(0), face(1), ease.z, Vec3::Z);
    (value, slope.stretched(within.map(|t| 6.0 * t * (1.0 - t))))
}

/// Smooth value noise from -1 to 1 with features one unit wide.
pub fn noise(point: Vec3) -> f32 {
    noise_and_slope(point).0
}
