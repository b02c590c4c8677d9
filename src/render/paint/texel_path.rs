//! Fills the gaps between the gathered columns of a floor or a ceiling. `texel_block` has a drawing.

use fearless_simd::prelude::*;

use super::picks::Picks;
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

    /// Paints every column, given the texels at the ends of the gaps. Only those are lit.
    #[inline(never)]
    pub fn paint<const GAP: usize>(
        &self,
        lanes: L,
        shading: &Shading<L>,
        ends: Picks<L>,
        strip: &mut Strip,
        row: usize,
    ) {
        kernel!(lanes, {
            let (mut sweep, mut panels) =
                (Sweep::<L>::new(lanes, shading.job, strip, row), shading.panels(row));
            let (Some(mut panel), (first, mut rest)) = (panels.next(), ends.split_at(1)) else {
                return;
            };
            let pixels = { *panel.1 }.next::<false>(lanes, first.texels(lanes, 0));
            let mut gaps = Gaps::new(lanes, self, pixels);
            sweep.put(
                1,
                #[inline(always)]
                |_| [pixels],
            );
            // The first column of the panel, and that of the next end.
            let mut start = shading.job.patch.columns.first;
            let mut column = start + GAP;
            loop {
                let (end, lighting) = panel;
                let mut lighting = lighting.in_strides(column - start, GAP);
                let (own, later) = rest.split_at((end + GAP - 1 - column) / GAP);
                sweep.put(
                    own.count(),
                    #[inline(always)]
                    |at| {
                        gaps.next::<GAP>(
                            lanes,
                            lighting.next::<false>(lanes, own.texels(lanes, at)),
                        )
                    },
                );
                (rest, column) = (later, column + own.count() * GAP);
                let Some(next) = panels.next() else { break };
                (start, panel) = (end, next);
            }
            // The last end may lie beyond the patch, and then takes the light of its last column.
            if rest.count() > 0 {
                let mut lighting = panel.1.in_strides(panel.0 - 1 - start, 0);
                sweep.put_rest(
                    gaps.next::<GAP>(lanes, lighting.next::<false>(lanes, rest.texels(lanes, 0))),
                );
            }
        });
    }

    /// Gives every column the texels of the end of its gap that it shows.
    #[inline(never)]
    pub fn fill(&self, lanes: L, gap: Gap, ends: Picks<L>, columns: &mut [L::u32s]) {
        kernel!(lanes, {
            match gap {
                Gap::One => self.fill_every::<1>(lanes, ends, columns),
                Gap::Two => self.fill_every::<2>(lanes, ends, columns),
                Gap::Three => self.fill_every::<3>(lanes, ends, columns),
                Gap::Five => self.fill_every::<5>(lanes, ends, columns),
            }
        });
    }

    #[inline(always)]
    fn fill_every<const GAP: usize>(&self, lanes: L, ends: Picks<L>, columns: &mut [L::u32s]) {
        columns[0] = ends.texels(lanes, 0);
        let mut gaps = Gaps::new(lanes, self, columns[0]);
        for (gap, at) in columns[1..].as_chunks_mut::<GAP>().0.iter_mut().zip(1..ends.count()) {
            *gap = gaps.next(lanes, ends.texels(lanes, at));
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
