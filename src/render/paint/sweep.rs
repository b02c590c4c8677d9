//! Writes a patch into the frame, one vector of rows after another, each across all its columns.
//!
//! In that order what depends only on the row stays in registers, and every loop over a patch's
//! columns has the same length, which the processor predicts.

use fearless_simd::prelude::*;

use super::job::Job;
use super::strip::Strip;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, prefetch, prefetch_far};
use crate::render::patch::{PACKET, RowRanges, Rows};

/// `TALL` vectors of rows, on their way from the first column of a patch to the last.
pub struct Sweep<'a, L: Lanes, const TALL: usize = 1> {
    lanes: L,
    pixels: &'a mut [u32],
    stride: usize,
    /// What to fetch of the next strip with the next column.
    ahead: *const u32,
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
    /// The pixels of the next strip that are fetched with each column. The frame is larger than the
    /// caches, so that must overlap with painting. The sky's tall sweeps are too quick to hide much.
    const PACE: usize = match TALL {
        1 if L::COUNT < BLOCK => 3 * L::COUNT / 2,
        _ => L::COUNT,
    };

    #[inline(always)]
    pub fn new(lanes: L, job: &Job<'a>, strip: &'a mut Strip, row: usize) -> Self {
        let columns = job.patch.columns;
        let ahead = strip.fetch_ahead(columns.count() * Self::PACE);
        let Strip { pixels, stride, .. } = strip;
        assert!(row + TALL * L::COUNT <= *stride && columns.end * *stride <= pixels.len());
        let Rows { top, bottom } = job.shared_rows;
        Self {
            lanes,
            ahead,
            pixels,
            stride: *stride,
            rows: &job.patch.spans.rows,
            row,
            is_ragged: (row as i32) < top || bottom < (row + TALL * L::COUNT) as i32,
            column: columns.first,
            at: columns.first * *stride + row,
            end: columns.end,
        }
    }

    /// Asks for the pixels of each column before `end` in turn, and keeps those that lie in its span.
    #[inline(always)]
    pub fn go_on<const IS_RAGGED: bool>(
        &mut self,
        end: usize,
        mut pixels_of: impl FnMut(usize) -> [L::u32s; TALL],
    ) {
        self.blend_on::<IS_RAGGED>(
            end,
            #[inline(always)]
            |column, _| pixels_of(column),
        );
    }

    /// As [`Self::go_on`], but `pixels_over` is given what is there, to blend with.
    #[inline(always)]
    pub fn blend_on<const IS_RAGGED: bool>(
        &mut self,
        end: usize,
        mut pixels_over: impl FnMut(usize, L::u32s) -> [L::u32s; TALL],
    ) {
        let (lanes, spans, stride, end) =
            (self.lanes, self.rows, self.stride, end.min(self.end).min(PACKET));
        let rows: L::i32s = (lanes.lane_numbers() + self.row as u32).bitcast();
        let (pixels, mut at, mut ahead) = (&mut *self.pixels, self.at, self.ahead);
        for column in self.column..end {
            // SAFETY: `new` asserts that `pixels` holds these rows of every column.
            let old = unsafe { pixels.get_unchecked_mut(at..at + TALL * L::COUNT) };
            for (vector, mut new) in pixels_over(column, lanes.load(old, 0)).into_iter().enumerate()
            {
                let below = vector * L::COUNT;
                if IS_RAGGED {
                    new = within::<L>(
                        rows + below as i32,
                        spans.rows(column),
                        new,
                        lanes.load(old, below),
                    );
                }
                lanes.store(new, old, below);
            }
            for line in 0..(TALL * L::COUNT).div_ceil(BLOCK) {
                prefetch(old.as_ptr().wrapping_add(TALL * L::COUNT + (line + 1) * BLOCK - 1));
            }
            prefetch_far(ahead);
            (at, ahead) = (at + stride, ahead.wrapping_add(Self::PACE));
        }
        (self.column, self.at, self.ahead) = (self.column.max(end), at, ahead);
    }
}

impl<L: Lanes> Sweep<'_, L> {
    /// Writes `count` runs of columns, which the patch must have. `run` is given the number of each.
    #[inline(always)]
    pub fn put<const LENGTH: usize>(
        &mut self,
        count: usize,
        mut run: impl FnMut(usize) -> [L::u32s; LENGTH],
    ) {
        assert!(self.column + count * LENGTH <= self.end.min(PACKET));
        if self.is_ragged {
            for number in 0..count {
                for pixels in run(number) {
                    self.put_one::<true>(pixels);
                }
            }
        } else {
            for number in 0..count {
                for pixels in run(number) {
                    self.put_one::<false>(pixels);
                }
            }
        }
    }

    /// Writes the last columns, which are fewer than those given.
    #[inline(always)]
    pub fn put_rest<const COUNT: usize>(&mut self, columns: [L::u32s; COUNT]) {
        for &pixels in &columns[..COUNT - 1] {
            if self.column < self.end.min(PACKET) {
                self.put_one::<true>(pixels);
            }
        }
    }

    #[inline(always)]
    fn put_one<const IS_RAGGED: bool>(&mut self, mut pixels: L::u32s) {
        // SAFETY: as in `blend_on`.
        let old = unsafe { self.pixels.get_unchecked_mut(self.at..self.at + L::COUNT) };
        if IS_RAGGED {
            let rows: L::i32s = (self.lanes.lane_numbers() + self.row as u32).bitcast();
            pixels = within::<L>(
                rows,
                self.rows.rows(self.column % PACKET),
                pixels,
                self.lanes.load(old, 0),
            );
        }
        pixels.store_slice(old);
        prefetch(old.as_ptr().wrapping_add(L::COUNT + BLOCK - 1));
        prefetch_far(self.ahead);
        (self.at, self.ahead) = (self.at + self.stride, self.ahead.wrapping_add(Self::PACE));
        self.column += 1;
    }
}

/// The new pixels in those of `rows` that lie in a span, and the old ones in the others.
#[inline(always)]
fn within<L: Lanes>(
    rows: L::i32s,
    Rows { top, bottom }: Rows,
    new: L::u32s,
    old: L::u32s,
) -> L::u32s {
    (!rows.simd_lt(top) & rows.simd_lt(bottom)).select(new, old)
}
