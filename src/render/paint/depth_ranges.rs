//! The stretches of a strip's rays that lights or decals take up. Each patch asks which of them it
//! meets, so the answer comes a vector at a time and without a branch.

use fearless_simd::prelude::*;

use crate::render::lanes::Lanes;

/// `MAX_COUNT` is a whole number of vectors, and at most 128.
pub struct DepthRanges<const MAX_COUNT: usize> {
    pub nears: [f32; MAX_COUNT],
    pub fars: [f32; MAX_COUNT],
}

impl<const MAX_COUNT: usize> Default for DepthRanges<MAX_COUNT> {
    /// They all end behind the eye.
    fn default() -> Self {
        Self { nears: [0.0; _], fars: [f32::NEG_INFINITY; _] }
    }
}

impl<const MAX_COUNT: usize> DepthRanges<MAX_COUNT> {
    #[inline(always)]
    pub fn get(&self, number: usize) -> [f32; 2] {
        [self.nears[number], self.fars[number]]
    }

    #[inline(always)]
    pub fn set(&mut self, number: usize, [near, far]: [f32; 2]) {
        (self.nears[number], self.fars[number]) = (near, far);
    }

    /// A bit for each of the first `count` that overlaps the range from `near` to `far`.
    #[inline(always)]
    pub fn meeting<L: Lanes>(&self, lanes: L, count: usize, [near, far]: [f32; 2]) -> u128 {
        let mut bits = 0;
        for at in (0..count.min(MAX_COUNT).div_ceil(L::COUNT)).map(|vector| vector * L::COUNT) {
            let meets = lanes.load_floats(&self.nears, at).simd_le(far)
                & lanes.load_floats(&self.fars, at).simd_ge(near)
                & (lanes.lane_numbers() + at as u32).simd_lt(count as u32);
            bits |= u128::from(meets.to_bitmask()) << at;
        }
        bits
    }
}
