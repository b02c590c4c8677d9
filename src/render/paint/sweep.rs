//! Writes a patch into the frame, one vector of rows after another, each across all its columns.
//!
//! In that order what depends only on the row stays in registers, and every loop over a patch's
//! columns has the same length, which the processor predicts.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, prefetch};
use super::{Job, Strip};
use crate::render::patch::{BUNDLE, Rows, Span};

pub struct Sweep<'a> {
    /// From the patch's first column on.
    pixels: &'a mut [u32],
    stride: usize,
    to_next_strip: usize,
    spans: &'a [Span],
    /// The rows that all of the spans cover.
    shared: Rows,
}

impl<'a> Sweep<'a> {
    #[inline(always)]
    pub fn new(job: &Job<'a>, strip: &'a mut Strip) -> Self {
        let spans = job.patch.spans();
        Self {
            pixels: &mut strip.pixels[job.patch.first_column * strip.stride..],
            stride: strip.stride,
            to_next_strip: strip.to_next,
            spans,
            shared: spans.iter().fold(job.patch.rows, |rows, span| rows.within(span.rows)),
        }
    }

    /// Asks for the pixels of each column in turn, from the aligned `row` down, and keeps those
    /// that lie in the column's span.
    #[inline(always)]
    pub fn across<L: Lanes>(
        &mut self,
        lanes: L,
        row: usize,
        mut pixels_of: impl FnMut(usize) -> L::u32s,
    ) {
        let Self { stride, to_next_strip, spans, shared, .. } = *self;
        let count = spans.len().min(BUNDLE);
        let columns = &mut self.pixels[..count * stride];
        assert!(row <= stride && L::COUNT <= stride - row);
        let mut place = columns.as_mut_ptr().wrapping_add(row);
        let mut next_vector = || {
            // The frame is larger than the caches. This way fetching it overlaps with painting.
            prefetch(place.wrapping_add(to_next_strip));
            // SAFETY: it is called once for each of `columns`, and the vector lies within one.
            let vector = unsafe { std::slice::from_raw_parts_mut(place, L::COUNT) };
            place = place.wrapping_add(stride);
            vector
        };
        if shared.top <= row as i32 && (row + L::COUNT) as i32 <= shared.bottom {
            for column in 0..count {
                pixels_of(column).store_slice(next_vector());
            }
        } else {
            let rows: L::i32s = (lanes.lane_numbers() + row as u32).bitcast();
            for (column, span) in spans[..count].iter().enumerate() {
                let (new, old) = (pixels_of(column), next_vector());
                let inside = !rows.simd_lt(span.rows.top) & rows.simd_lt(span.rows.bottom);
                inside.select(new, lanes.load(old, 0)).store_slice(old);
            }
        }
    }
}
