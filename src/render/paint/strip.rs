//! Neighbouring columns of the framebuffer, which one thread paints at a time.

use std::ops::Range;

#[derive(Default)]
pub struct Strip<'a> {
    pub first_column: usize,
    pub stride: usize,
    pub pixels: &'a mut [u32],
    /// What is still to fetch of the strip that this thread will paint after it. It is never read.
    pub ahead: Range<*const u32>,
}

impl Strip<'_> {
    #[inline(always)]
    pub fn column(&mut self, index: usize) -> &mut [u32] {
        &mut self.pixels[index * self.stride..][..self.stride]
    }

    /// Whether this thread goes on to the left.
    #[inline(always)]
    pub fn goes_left(&self) -> bool {
        self.ahead.end <= self.pixels.as_ptr()
    }

    /// Where the caller is to fetch so many pixels from, a little at a time while it paints: the
    /// processor drops requests that come in a burst. Past the end may lie another thread's strip, so
    /// there it is given the last pixels again.
    #[inline(always)]
    pub fn fetch_ahead(&mut self, pixels: usize) -> *const u32 {
        self.ahead.start = self.ahead.start.wrapping_add(pixels).min(self.ahead.end);
        self.ahead.start.wrapping_sub(pixels)
    }
}
