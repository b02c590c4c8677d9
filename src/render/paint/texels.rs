//! Reading a column of a picture down a column of the screen.

use fearless_simd::prelude::*;

use super::lanes::Lanes;
use crate::art::Ripmap;
use crate::render::patch::Rows;

/// One texel, in the 16.16 fixed point of positions along a column.
pub const TEXEL: f32 = 65536.0;
/// The alpha of every finished pixel.
pub const OPAQUE: u32 = 0xff00_0000;
/// A mipmap level is used until one pixel spans 2 / this many of its texels.
pub const MIPMAP_BIAS: f32 = 1.5;

/// The mipmap level at which one pixel spans about one texel, where it spans `texels` unhalved.
#[inline(always)]
pub fn mipmap_level(texels: f32) -> u32 {
    // A float's exponent is the whole part of its logarithm.
    ((texels * MIPMAP_BIAS).to_bits() >> 23).saturating_sub(127).min(Ripmap::LAST_LEVEL)
}

/// A column of texels that is read at an even pace.
pub struct Texels<'a, L: Lanes> {
    /// With a vector of padding at its end.
    column: &'a [u32],
    /// Masks an index: one less than the length of a column that repeats.
    wrap: u32,
    /// From one row of the screen to the next.
    step: u32,
    lane_steps: L::u32s,
}

impl<'a, L: Lanes> Texels<'a, L> {
    pub const NO_WRAP: u32 = u32::MAX;

    #[inline(always)]
    pub fn new(lanes: L, column: &'a [u32], wrap: u32, step: u32) -> Self {
        Self { column, wrap, step, lane_steps: lanes.lane_numbers() * step }
    }

    /// Each lane's position, where the first lane is at `first`.
    #[inline(always)]
    pub fn positions(&self, first: u32) -> L::u32s {
        self.lane_steps + first
    }

    /// The position of the next vector.
    #[inline(always)]
    pub fn after(&self, first: u32) -> u32 {
        first.wrapping_add(self.step.wrapping_mul(L::COUNT as u32))
    }

    /// At the usual paces a vector of rows spans one or two vectors of texels, and needs no gather.
    #[inline(always)]
    pub fn read(&self, lanes: L, first: u32) -> L::u32s {
        if self.step > 2 * TEXEL as u32 {
            return lanes.gather(self.column, self.positions(first) >> 16 & self.wrap);
        }
        let offsets = self.positions(first & 0xffff) >> 16;
        let early = lanes.permute(self.window(lanes, first >> 16), offsets);
        if self.step <= TEXEL as u32 {
            return early;
        }
        let late = self.window(lanes, (first >> 16) + L::COUNT as u32);
        offsets
            .simd_lt(L::COUNT as u32)
            .select(early, lanes.permute(late, offsets - L::COUNT as u32))
    }

    #[inline(always)]
    fn window(&self, lanes: L, index: u32) -> L::u32s {
        lanes.load(self.column, ((index & self.wrap) as usize).min(self.column.len() - L::COUNT))
    }
}

/// The first row of each aligned vector that holds some of `rows`.
#[inline(always)]
pub fn vectors<L: Lanes>(rows: Rows) -> impl Iterator<Item = usize> {
    let (top, bottom) = (rows.top as usize, rows.bottom as usize);
    (top / L::COUNT..bottom.div_ceil(L::COUNT)).map(|vector| vector * L::COUNT)
}

/// Which lanes of the vector that starts at `row` lie in `rows`.
#[inline(always)]
pub fn lanes_within<L: Lanes>(lanes: L, row: usize, rows: Rows) -> L::mask32s {
    let from_top = lanes.lane_numbers() + (row as i32 - rows.top) as u32;
    from_top.simd_lt((rows.bottom - rows.top) as u32)
}

/// Stores those lanes of `pixels` that lie in `rows`.
#[inline(always)]
pub fn store_within<L: Lanes>(
    lanes: L,
    pixels: L::u32s,
    column: &mut [u32],
    row: usize,
    rows: Rows,
) {
    let is_whole = rows.top as usize <= row && row + L::COUNT <= rows.bottom as usize;
    let pixels = if is_whole {
        pixels
    } else {
        lanes_within(lanes, row, rows).select(pixels, lanes.load(column, row))
    };
    lanes.store(pixels, column, row);
}
