//! Fills the gaps between the gathered columns of a floor or a ceiling. `texel_block` has a drawing.

use fearless_simd::prelude::*;

use super::shading::Shading;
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
            let (table, mut sweep) = (table, Sweep::<L>::new(lanes, shading.job, strip, row));
            let (mut panels, Some((first, mut rest))) = (shading.panels(row), ends.split_first())
            else {
                return;
            };
            let Some(mut panel) = panels.next() else { return };
            // SAFETY: the caller vouches for the indices, here and below.
            let texels = unsafe { lanes.gather_unchecked(table, first) };
            let mut gaps = Gaps::new(lanes, self, { *panel.1 }.next::<false>(lanes, texels));
            sweep.put_each(
                &[gaps.left],
                #[inline(always)]
                |&pixels| [pixels],
            );
            // The first column of the panel, and that of the next end.
            let mut start = shading.job.patch.columns.first;
            let mut column = start + GAP;
            loop {
                let (end, lighting) = panel;
                let mut lighting = lighting.in_strides(column - start, GAP);
                let own;
                (own, rest) = rest.split_at((end + GAP - 1 - column) / GAP);
                sweep.put_each(
                    own,
                    #[inline(always)]
                    |indices| {
                        // SAFETY: as above.
                        let texels = unsafe { lanes.gather_unchecked(table, indices) };
                        gaps.next::<GAP>(lanes, lighting.next::<false>(lanes, texels))
                    },
                );
                column += own.len() * GAP;
                let Some(next) = panels.next() else { break };
                (start, panel) = (end, next);
            }
            // The last end may lie beyond the patch, and then takes the light of its last column.
            if let [indices] = rest {
                // SAFETY: as above.
                let texels = unsafe { lanes.gather_unchecked(table, indices) };
                let pixels =
                    panel.1.in_strides(panel.0 - 1 - start, 0).next::<false>(lanes, texels);
                sweep.put_rest(gaps.next::<GAP>(lanes, pixels));
            }
        });
    }

    /// Gives every column its texels, from the indices of those at the ends of the gaps.
    ///
    /// # Safety
    ///
    /// As for [`Self::paint`].
    #[inline(never)]
    pub unsafe fn fill(
        &self,
        lanes: L,
        gap: Gap,
        table: &[u32],
        ends: &[L::u32s],
        columns: &mut [L::u32s],
    ) {
        kernel!(lanes, {
            // SAFETY: the caller vouches for the indices.
            let ends = ends.iter().map(
                #[inline(always)]
                |indices| unsafe { lanes.gather_unchecked(table, indices) },
            );
            match gap {
                Gap::One => self.fill_every::<1>(lanes, ends, columns),
                Gap::Two => self.fill_every::<2>(lanes, ends, columns),
                Gap::Three => self.fill_every::<3>(lanes, ends, columns),
                Gap::Five => self.fill_every::<5>(lanes, ends, columns),
            }
        });
    }

    #[inline(always)]
    fn fill_every<const GAP: usize>(
        &self,
        lanes: L,
        mut ends: impl Iterator<Item = L::u32s>,
        columns: &mut [L::u32s],
    ) {
        let Some(first) = ends.next() else { return };
        let mut gaps = Gaps::new(lanes, self, first);
        columns[0] = first;
        for gap in columns[1..].as_chunks_mut::<GAP>().0 {
            let Some(right) = ends.next() else { return };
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
