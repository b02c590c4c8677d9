//! Neighbouring columns of the framebuffer, which one thread paints at a time.

pub struct Strip<'a> {
    pub first_column: usize,
    pub stride: usize,
    pub pixels: &'a mut [u32],
    /// What to fetch next of the strip that this thread will paint after it. It is never read.
    pub ahead: *const u32,
}

impl Strip<'_> {
    #[inline(always)]
    pub fn column(&mut self, index: usize) -> &mut [u32] {
        &mut self.pixels[index * self.stride..][..self.stride]
    }
}
