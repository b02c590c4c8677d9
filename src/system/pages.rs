//! Memory for the largest arrays that a frame reads or writes.
//!
//! A frame touches more small pages than a processor remembers the addresses of. Linux gives huge ones
//! where it is asked to, and where a whole one fits.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use memmap2::MmapMut;

/// In bytes.
const HUGE_PAGE: usize = 2 << 20;

/// An array that begins at a page.
pub struct Pages<T> {
    /// What lies outside `bytes` is never touched, and so takes no memory.
    map: MmapMut,
    bytes: Range<usize>,
    items: PhantomData<T>,
}

impl<T: Pod> Pages<T> {
    pub fn zeroed(count: usize) -> Self {
        let length = count * size_of::<T>();
        let map = MmapMut::map_anon(length + HUGE_PAGE).expect("there is memory left");
        let start = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        #[cfg(target_os = "linux")]
        // Where the system refuses, the pages stay small.
        let _ = map.advise_range(memmap2::Advice::HugePage, start, length);
        Self { map, bytes: start..start + length, items: PhantomData }
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map[self.bytes.clone()])
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map[self.bytes.clone()])
    }
}

impl<T: Pod> Clone for Pages<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrays_of_any_length_are_zeroed_and_copied_whole() {
        for count in [0, 1, HUGE_PAGE / 4 - 1, HUGE_PAGE / 2 + 1] {
            let mut pages = Pages::<u32>::zeroed(count);
            assert!(*pages == vec![0; count]);
            pages.iter_mut().zip(1..).for_each(|(item, number)| *item = number);
            assert!(pages.clone().iter().copied().eq(1..=count as u32));
        }
    }
}
