//! Fills the gaps between the gathered columns of a floor or a ceiling. `texel_block` has a drawing.

use fearless_simd::prelude::*;

use super::job::Job;
use super::strip::Strip;
use super::sweep::Sweep;
use super::texel_block::{Gap, TexelBlock, either};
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

    /// Paints every column, given the finished pixels at the ends of the gaps.
    #[inline(never)]
    pub fn paint(
        &self,
        lanes: L,
        job: &Job,
        gap: Gap,
        ends: &[L::u32s],
        (strip, row): (&mut Strip, usize),
        spare: &mut TexelBlock<L>,
    ) {
        kernel!(lanes, {
            let mut sweep = Sweep::new(lanes, job, strip, row);
            #[rustfmt::skip]
            match (gap, sweep.is_ragged) {
                (Gap::Five, false) => self.each_gap::<5>(lanes, ends, #[inline(always)] |_, gap| sweep.put(gap)),
                (Gap::Three, false) => self.each_gap::<3>(lanes, ends, #[inline(always)] |_, gap| sweep.put(gap)),
                (Gap::Two, false) => self.each_gap::<2>(lanes, ends, #[inline(always)] |_, gap| sweep.put(gap)),
                _ => {
                    self.fill(lanes, gap, ends, spare.starting_at(job.patch.columns.first));
                    sweep.finish(#[inline(always)] |column| [spare[column]]);
                }
            };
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
        let gaps = &mut columns.as_chunks_mut::<GAP>().0[..ends.len()];
        self.each_gap(
            lanes,
            ends,
            #[inline(always)]
            |index, gap| gaps[index] = gap,
        );
    }

    /// Hands over the columns from each end up to the next. Those past the last end repeat it.
    #[inline(always)]
    fn each_gap<const GAP: usize>(
        &self,
        lanes: L,
        ends: &[L::u32s],
        mut take: impl FnMut(usize, [L::u32s; GAP]),
    ) {
        let (Self { mut place, step, size }, mut left) = (*self, ends[0]);
        let mut left_texels: L::u32s = lanes.multiply_high(place, size).bitcast();
        for (index, &right) in ends[1..].iter().enumerate() {
            let (mut texels, mut gap) = ([left_texels; GAP], [left; GAP]);
            for texels in &mut texels {
                place += step;
                *texels = lanes.multiply_high(place, size).bitcast();
            }
            let both = [left_texels, texels[GAP - 1]];
            for offset in 1..GAP {
                gap[offset] = either::<L, GAP>(offset, texels[offset - 1], both, [left, right]);
            }
            take(index, gap);
            (left, left_texels) = (right, both[1]);
        }
        take(ends.len() - 1, [left; GAP]);
    }
}
