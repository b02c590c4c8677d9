//! Writes a patch into the frame, one vector of rows after another, each across all its columns.
//!
//! In that order what depends only on the row stays in registers, and every loop over a patch's
//! columns has the same length, which the processor predicts.

use fearless_simd::prelude::*;

use super::{Job, Strip};
use crate::render::lanes::{Lanes, prefetch};
use crate::render::patch::{Columns, Patch, Rows};

pub struct Sweep<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    ahead: &'a mut *const u32,
    patch: &'a Patch,
    /// The rows that all of its spans cover.
    shared: Rows,
}

impl<'a> Sweep<'a> {
    #[inline(always)]
    pub fn new(job: &Job<'a>, strip: &'a mut Strip) -> Self {
        let Strip { pixels, stride, ahead, .. } = strip;
        let pixels = &mut pixels[..job.patch.columns.each().end * *stride];
        Self { pixels, stride: *stride, ahead, patch: job.patch, shared: job.shared_rows }
    }

    /// Asks for the pixels of each column in turn, from the aligned `row` down, and keeps those
    /// that lie in the column's span.
    #[inline(always)]
    pub fn across<L: Lanes>(
        &mut self,
        lanes: L,
        row: usize,
        pixels_of: impl FnMut(usize) -> L::u32s,
    ) {
        if self.is_ragged::<L>(row) {
            self.store::<L, true>(lanes, row, self.patch.columns, pixels_of);
        } else {
            self.store::<L, false>(lanes, row, self.patch.columns, pixels_of);
        }
    }

    /// Whether any column's span ends within the vector that starts at `row`.
    #[inline(always)]
    pub fn is_ragged<L: Lanes>(&self, row: usize) -> bool {
        (row as i32) < self.shared.top || self.shared.bottom < (row + L::COUNT) as i32
    }

    /// As [`Self::across`], for some of the columns.
    #[inline(always)]
    pub fn store<L: Lanes, const IS_RAGGED: bool>(
        &mut self,
        lanes: L,
        row: usize,
        columns: Columns,
        mut pixels_of: impl FnMut(usize) -> L::u32s,
    ) {
        assert!(row + L::COUNT <= self.stride);
        let rows: L::i32s = (lanes.lane_numbers() + row as u32).bitcast();
        let mut ahead = *self.ahead;
        for column in columns.first..columns.end.min(self.patch.columns.each().end) {
            let (mut new, at) = (pixels_of(column), column * self.stride + row);
            // SAFETY: `pixels` holds every column of the patch, and the vector lies within one.
            let old = unsafe { self.pixels.get_unchecked_mut(at..at + L::COUNT) };
            if IS_RAGGED {
                let Rows { top, bottom } = self.patch.spans.openings.rows(column);
                new = (!rows.simd_lt(top) & rows.simd_lt(bottom)).select(new, lanes.load(old, 0));
            }
            new.store_slice(old);
            // The frame is larger than the caches. This way fetching it overlaps with painting.
            prefetch(ahead);
            ahead = ahead.wrapping_add(L::COUNT);
        }
        *self.ahead = ahead;
    }
}
