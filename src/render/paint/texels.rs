//! What all kernels share about texels and rows.

use fearless_simd::{f32x16, prelude::*};

use crate::art::{Ripmap, TEXELS_PER_CELL};
use crate::render::camera::Camera;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::Lanes;
use crate::render::patch::Rows;

/// One texel, in the 16.16 fixed point of positions along a column.
pub const TEXEL: f32 = 65536.0;
/// The alpha of every finished pixel.
pub const OPAQUE: u32 = 0xff00_0000;
/// A mipmap level is used until one pixel spans 2 / this many of its texels.
pub const MIPMAP_BIAS: f32 = 1.5;

/// Filtering all of the foreshortening would blur a floor seen diagonally; this share of it is
/// enough to stop the shimmer.
pub const FORESHORTENING: f32 = 0.55;

/// The mipmap level at which one pixel spans about one texel, where it spans `texels` unhalved.
#[inline(always)]
pub fn mipmap_level(texels: f32) -> u32 {
    // A float's exponent is the whole part of its logarithm.
    ((texels * MIPMAP_BIAS).to_bits() >> 23).saturating_sub(127).min(Ripmap::LAST_LEVEL)
}

/// For each lane, one pair of a [`Ripmap`]'s levels.
pub struct Levels<L: Lanes> {
    pub v: L::u32s,
    pub width: L::u32s,
    pub height: L::u32s,
    /// The index of its first texel, and from one column to the next.
    pub start: L::u32s,
    pub stride: L::u32s,
}

impl<L: Lanes> Levels<L> {
    /// As [`mipmap_level`], where one pixel spans this many texels across and down the texture.
    #[inline(always)]
    pub fn new(lanes: L, across: L::f32s, down: L::f32s) -> Self {
        Self::of(lanes, mipmap_levels(across), mipmap_levels(down))
    }

    #[inline(always)]
    pub fn of(lanes: L, u: L::u32s, v: L::u32s) -> Self {
        let side = lanes.splat(TEXELS_PER_CELL as u32);
        let (width, height) = (side >> u, side >> v);
        // All the larger levels together are twice as long as what this one lacks.
        let taller = ((side - height) << 1) + v * Ripmap::PADDING;
        let start = (side - width) * (2 * Ripmap::ALL_HEIGHTS) + width * taller;
        Self { v, width, height, start, stride: height + Ripmap::PADDING }
    }
}

/// As [`mipmap_level`], in each lane.
#[inline(always)]
pub fn mipmap_levels<L: Lanes, F: SimdFloat<L, Element = f32>>(texels: F) -> F::Bits {
    ((texels * MIPMAP_BIAS).to_bits() >> 23).clamp(127, 127 + Ripmap::LAST_LEVEL) - 127
}

/// The texels at `offsets` in two vectors of them, which begin at `firsts`.
#[inline(always)]
pub fn two_windows<L: Lanes>(
    lanes: L,
    table: &[u32],
    firsts: [usize; 2],
    offsets: L::u32s,
) -> L::u32s {
    lanes.permute_two([lanes.load(table, firsts[0]), lanes.load(table, firsts[1])], offsets)
}

/// The low 16 bits of the whole parts of two numbers, side by side in each lane.
#[inline(always)]
pub fn pair<L: Lanes>(lanes: L, high: L::f32s, low: L::f32s) -> L::u16s {
    lanes.halves(lanes.whole(high) << 16 | lanes.whole(low) & 0xffff)
}

/// The first row of each run of `length` rows that `rows` are painted in. They start at a multiple
/// of `alignment`.
#[inline(always)]
pub fn runs(rows: Rows, length: usize, alignment: usize) -> impl Iterator<Item = usize> {
    let first = rows.top as usize & !(alignment - 1);
    (0..(rows.bottom as usize - first).div_ceil(length)).map(move |run| first + run * length)
}

/// The first row of the block that holds `row`, among those that `rows` are painted in. What is decided
/// for a whole block is the same for all widths of vector. Only in a tall patch are aligned blocks
/// worth a vector more.
#[inline(always)]
pub fn block_of(rows: Rows, row: usize) -> usize {
    let origin = if rows.bottom - rows.top > 4 * BLOCK as i32 { 0 } else { rows.top as usize };
    row - (row - origin) % BLOCK
}

/// The first row of the vector that holds the top of `rows`.
#[inline(always)]
pub fn first_vector<L: Lanes>(rows: Rows) -> usize {
    let top = rows.top as usize;
    top - (top - block_of(rows, top)) % L::COUNT
}

/// The rises of a block's rows. Those outside `rows` repeat the nearest within.
#[inline(always)]
pub fn block_rises<L: Lanes>(lanes: L, camera: &Camera, rows: Rows, block: usize) -> f32x16<L> {
    let below = f32x16::from_fn(
        lanes,
        #[inline(always)]
        |lane| lane as f32,
    );
    let rises = f32x16::splat(lanes, camera.rise(block as i32)) - below;
    rises.max(camera.rise(rows.bottom - 1)).min(camera.rise(rows.top))
}
