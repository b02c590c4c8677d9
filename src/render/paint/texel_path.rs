//! Fills the gaps between the gathered columns of a floor or a ceiling. `texel_block` has a drawing.

use fearless_simd::prelude::*;

use super::shading::{End, Shading};
use super::strip::Strip;
use super::sweep::Sweep;
use super::texel_block::{Gap, either};
use crate::render::lanes::{Lanes, kernel};

/// The way of one vector of rows over a texture. Pairs of 16-bit halves hold v and u.
#[derive(Clone, Copy)]
pub struct TexelPath<L: Lanes> {
    /// In the first column, and from one column to the next.
    pub place: L::u16s,
    pub step: L::u16s,
    /// Of each row's mipmap level.
    pub size: L::u16s,
}

impl<L: Lanes> TexelPath<L> {
    #[inline(always)]
    pub fn none(lanes: L) -> Self {
        let none = lanes.halves(lanes.splat(0));
        Self { place: none, step: none, size: none }
    }

    /// Paints every column, given the indices of the texels at the ends of the gaps. Only those are lit.
    ///
    /// # Safety
    ///
    /// Every index must lie within `table`.
    #[inline(never)]
    pub unsafe fn paint<const GAP: usize>(
        &self,
        lanes: L,
        shading: &Shading<L>,
        table: &[u32],
        ends: &[L::u32s],
        strip: &mut Strip,
        row: usize,
    ) {
        kernel!(lanes, {
            let (table, mut sweep) = (table, Sweep::new(lanes, shading.job, strip, row));
            let mut gaps = Gaps::new(lanes, self, ends[0]);
            shading.each_end::<GAP>(
                lanes,
                row,
                ends,
                #[inline(always)]
                // SAFETY: the caller vouches for the indices.
                |indices| unsafe { lanes.gather_unchecked(table, indices) },
                #[inline(always)]
                |end, pixels| match end {
                    End::First => {
                        gaps.left = pixels;
                        sweep.put([pixels]);
                    }
                    End::Within => sweep.put(gaps.next::<GAP>(lanes, pixels)),
                    End::Beyond => sweep.put_rest(gaps.next::<GAP>(lanes, pixels)),
                },
            );
        });
    }

    /// Gives every column the value of the end of its gap whose texel it shows.
    #[inline(never)]
    pub fn fill(&self, lanes: L, gap: Gap, ends: &[L::u32s], columns: &mut [L::u32s]) {
        kernel!(lanes, {
            match gap {
                Gap::One => columns[..ends.len()].copy_from_slice(ends),
                Gap::Two => self.fill_every::<2>(lanes, ends, columns),
                Gap::Three => self.fill_every::<3>(lanes, ends, columns),
                Gap::Five => self.fill_every::<5>(lanes, ends, columns),
            }
        });
    }

    #[inline(always)]
    fn fill_every<const GAP: usize>(&self, lanes: L, ends: &[L::u32s], columns: &mut [L::u32s]) {
        let mut gaps = Gaps::new(lanes, self, ends[0]);
        columns[0] = ends[0];
        for (gap, &right) in columns[1..].as_chunks_mut::<GAP>().0.iter_mut().zip(&ends[1..]) {
            *gap = gaps.next(lanes, right);
        }
    }
}

/// A path, followed from one end of a gap to the next.
struct Gaps<L: Lanes> {
    path: TexelPath<L>,
    /// The texels and the value at the end that it has come to.
    left_texels: L::u32s,
    left: L::u32s,
}

impl<L: Lanes> Gaps<L> {
    #[inline(always)]
    fn new(lanes: L, &path: &TexelPath<L>, left: L::u32s) -> Self {
        Self { path, left_texels: lanes.multiply_high(path.place, path.size).bitcast(), left }
    }

    /// The values of the columns up to and with the next end, which has `right`.
    #[inline(always)]
    fn next<const GAP: usize>(&mut self, lanes: L, right: L::u32s) -> [L::u32s; GAP] {
        let (mut texels, mut gap) = ([self.left_texels; GAP], [right; GAP]);
        for texels in &mut texels {
            self.path.place += self.path.step;
            *texels = lanes.multiply_high(self.path.place, self.path.size).bitcast();
        }
        let both = [self.left_texels, texels[GAP - 1]];
        for offset in 1..GAP {
            gap[offset - 1] =
                either::<L, GAP>(offset, texels[offset - 1], both, [self.left, right]);
        }
        (self.left, self.left_texels) = (right, both[1]);
        gap
    }
}
