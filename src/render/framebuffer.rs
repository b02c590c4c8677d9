//! The picture that the raycaster fills, stored column by column.

use image::{Rgb, RgbImage};

use crate::system::Pages;

/// Pixels in the widest vector that a kernel stores, which is also one cache line.
pub const BLOCK: usize = 16;

/// A finished view. The pixel at (x, y) is `pixels()[x * stride() + y]`, with red in the low byte.
#[derive(Clone)]
pub struct Framebuffer {
    width: usize,
    height: usize,
    pixels: Pages<u32>,
}

impl Default for Framebuffer {
    fn default() -> Self {
        Self { width: 0, height: 0, pixels: Pages::zeroed(0) }
    }
}

impl Framebuffer {
    /// The longest side that the raycaster draws.
    pub const MAX_SIDE: usize = 16384;

    pub fn new(width: usize, height: usize) -> Self {
        let mut frame = Self::default();
        frame.resize(width, height);
        frame
    }

    /// Sets the size, kept within 1 and [`Self::MAX_SIDE`]. Free unless it grows.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.width = width.clamp(1, Self::MAX_SIDE);
        self.height = height.clamp(1, Self::MAX_SIDE);
        if self.pixels.len() < self.width * self.stride() {
            self.pixels = Pages::zeroed(self.width * self.stride());
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Pixels from one column to the next. The padding lets a vector overhang the last row, and
    /// an odd number of cache lines spreads the columns over all the cache's sets.
    pub fn stride(&self) -> usize {
        ((self.height.div_ceil(BLOCK) + 1) | 1) * BLOCK
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.width * self.stride()]
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [u32] {
        let length = self.width * self.stride();
        &mut self.pixels[..length]
    }

    pub fn to_image(&self) -> RgbImage {
        let (pixels, stride) = (self.pixels(), self.stride());
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            let [red, green, blue, _] = pixels[x as usize * stride + y as usize].to_le_bytes();
            Rgb([red, green, blue])
        })
    }
}
