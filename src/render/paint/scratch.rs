//! A thread's working memory, which is kept from patch to patch.

use bytemuck::{Pod, Zeroable};

use crate::render::framebuffer::BLOCK;
use crate::render::lanes::Lanes;

/// What may be kept in an [`AlignedBuffer`].
///
/// # Safety
///
/// It must be made of nothing but vectors of `L`.
pub unsafe trait Vectors<L: Lanes> {}

/// Pixels aligned so that no vector store straddles two cache lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Block([u32; BLOCK]);

/// A run of 32-bit values that starts on a cache line.
#[derive(Default)]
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
        // Enough for nearly any patch, so that frames do not allocate.
        self.resize(bytes.next_power_of_two().max(1 << 16) / size_of::<u32>());
    }
}
