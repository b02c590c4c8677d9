//! Writes a patch into the frame, one vector of rows after another, each across all its columns.
//!
//! In that order what depends only on the row stays in registers, and every loop over a patch's
//! columns has the same length, which the processor predicts.

use fearless_simd::prelude::*;

use super::job::Job;
use super::strip::Strip;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, prefetch, prefetch_far};
use crate::render::patch::{RowRanges, Rows};

/// `TALL` vectors of rows, on their way from the first column of a patch to the last.
pub struct Sweep<'a, L: Lanes, const TALL: usize = 1> {
    lanes: L,
    pixels: &'a mut [u32],
    stride: usize,
    ahead: &'a mut *const u32,
    rows: &'a RowRanges,
    /// The first of the rows.
    pub row: usize,
    /// Whether any column's span ends within them.
    pub is_ragged: bool,
    /// The next column to be written and the index of its pixels, and the end of the columns.
    column: usize,
    at: usize,
    end: usize,
}

impl<'a, L: Lanes, const TALL: usize> Sweep<'a, L, TALL> {
    #[inline(always)]
    pub fn new(lanes: L, job: &Job<'a>, strip: &'a mut Strip, row: usize) -> Self {
        let (Strip { pixels, stride, ahead, .. }, columns) = (strip, job.patch.columns.each());
        assert!(row + TALL * L::COUNT <= *stride && columns.end * *stride <= pixels.len());
        let Rows { top, bottom } = job.shared_rows;
        Self {
            lanes,
            pixels,
            stride: *stride,
            ahead,
            rows: &job.patch.spans.rows,
            row,
            is_ragged: (row as i32) < top || bottom < (row + TALL * L::COUNT) as i32,
            column: columns.start,
            at: columns.start * *stride + row,
            end: columns.end,
        }
    }

    /// Asks for the pixels of each column in turn, and keeps those that lie in its span.
    #[inline(always)]
    pub fn finish(mut self, pixels_of: impl FnMut(usize) -> [L::u32s; TALL]) {
        if self.is_ragged {
            self.go_on::<true>(self.end, pixels_of);
        } else {
            self.go_on::<false>(self.end, pixels_of);
        }
    }

    /// As [`Self::go_on`], but `pixels_over` is given what is in the frame, to blend with.
    #[inline(always)]
    pub fn blend_on(&mut self, end: usize, mut pixels_over: impl FnMut(usize, L::u32s) -> L::u32s) {
        let rows: L::i32s = (self.lanes.lane_numbers() + self.row as u32).bitcast();
        while self.column < end.min(self.end) {
            let (old, Rows { top, bottom }) =
                (self.lanes.load(self.pixels, self.at), self.rows.rows(self.column));
            let new = (!rows.simd_lt(top) & rows.simd_lt(bottom))
                .select(pixels_over(self.column, old), old);
            self.lanes.store(new, self.pixels, self.at);
            (self.column, self.at) = (self.column + 1, self.at + self.stride);
        }
    }

    /// As [`Self::finish`], for the columns before `end`.
    #[inline(always)]
    pub fn go_on<const IS_RAGGED: bool>(
        &mut self,
        end: usize,
        mut pixels_of: impl FnMut(usize) -> [L::u32s; TALL],
    ) {
        let rows: L::i32s = (self.lanes.lane_numbers() + self.row as u32).bitcast();
        let mut ahead = *self.ahead;
        while self.column < end.min(self.end) {
            for (vector, mut new) in pixels_of(self.column).into_iter().enumerate() {
                let (below, at) = ((vector * L::COUNT) as i32, self.at + vector * L::COUNT);
                // SAFETY: `new` asserts that `pixels` holds these rows of every column.
                let old = unsafe { self.pixels.get_unchecked_mut(at..at + L::COUNT) };
                if IS_RAGGED {
                    let (Rows { top, bottom }, rows) = (self.rows.rows(self.column), rows + below);
                    new = (!rows.simd_lt(top) & rows.simd_lt(bottom))
                        .select(new, self.lanes.load(old, 0));
                }
                new.store_slice(old);
                // The frame is larger than the caches. This way fetching it overlaps with painting:
                // the next strip comes from memory, and the next rows from the larger cache. The
                // sky's tall sweeps are too quick to gain by the second.
                if (vector * L::COUNT).is_multiple_of(BLOCK) {
                    prefetch_far(ahead.wrapping_add(vector * L::COUNT));
                    if TALL == 1 {
                        prefetch(old.as_ptr().wrapping_add(L::COUNT + BLOCK - 1));
                    }
                }
            }
            ahead = ahead.wrapping_add(TALL * L::COUNT);
            (self.column, self.at) = (self.column + 1, self.at + self.stride);
        }
        *self.ahead = ahead;
    }
}
