//! The picture that the raycaster fills, stored column by column.

use bytemuck::{Pod, Zeroable};
use image::{Rgb, RgbImage};

use super::lanes::{Lanes, Vectors};

/// Pixels in the widest vector that a kernel stores, which is also one cache line.
pub const BLOCK: usize = 16;

/// Pixels aligned so that no vector store straddles two cache lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Block([u32; BLOCK]);

/// A run of 32-bit values that starts on a cache line.
#[derive(Clone, Default)]
pub struct AlignedBuffer(Vec<Block>);

impl AlignedBuffer {
    /// Makes room for `length` values, and a block more for a vector that starts at the last one.
    pub fn resize(&mut self, length: usize) {
        self.0.resize(length.div_ceil(BLOCK) + 1, Block::zeroed());
    }

    #[inline(always)]
    pub fn get<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn get_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// Working memory for so many items. It is not cleared, which would cost as much as a small patch.
    #[inline(always)]
    pub fn vectors<L: Lanes, T: Vectors<L>>(&mut self, _lanes: L, count: usize) -> &mut [T] {
        const { assert!(align_of::<T>() <= align_of::<Block>()) };
        if size_of_val(&self.0[..]) < count * size_of::<T>() {
            self.grow(count * size_of::<T>());
        }
        // SAFETY: the memory is large enough and aligned, and any bits make a vector. Its proof of
        // the instruction set has no size, and `_lanes` shows that it may be made.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), count) }
    }

    #[cold]
    fn grow(&mut self, bytes: usize) {
        const USUAL_MOST: usize = 1 << 16;
        self.resize(bytes.max(USUAL_MOST) / size_of::<u32>());
    }
}

/// A finished view. The pixel at (x, y) is `pixels()[x * stride() + y]`, with red in the low byte.
#[derive(Clone, Default)]
pub struct Framebuffer {
    width: usize,
    height: usize,
    pixels: AlignedBuffer,
}

impl Framebuffer {
    /// The longest side that the raycaster draws.
    pub const MAX_SIDE: usize = 16384;

    pub fn new(width: usize, height: usize) -> Self {
        let mut frame = Self::default();
        frame.resize(width, height);
        frame
    }

    /// Sets the size, kept within 1 and [`Self::MAX_SIDE`]. Free if nothing changes.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.width = width.clamp(1, Self::MAX_SIDE);
        self.height = height.clamp(1, Self::MAX_SIDE);
        self.pixels.resize(self.width * self.stride());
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
        &self.pixels.get()[..self.width * self.stride()]
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [u32] {
        let length = self.width * self.stride();
        &mut self.pixels.get_mut()[..length]
    }

    pub fn to_image(&self) -> RgbImage {
        let (pixels, stride) = (self.pixels(), self.stride());
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            let [red, green, blue, _] = pixels[x as usize * stride + y as usize].to_le_bytes();
            Rgb([red, green, blue])
        })
    }
}
