//! Texels that have been chosen from a table, and are still to be read.

use crate::render::lanes::Lanes;

/// Vectors of indices, which all lie within the table.
#[derive(Clone, Copy)]
pub struct Picks<'a, L: Lanes> {
    table: &'a [u32],
    indices: &'a [L::u32s],
}

impl<'a, L: Lanes> Picks<'a, L> {
    /// # Safety
    ///
    /// Every index must lie within `table`.
    #[inline(always)]
    pub unsafe fn new(table: &'a [u32], indices: &'a [L::u32s]) -> Self {
        Self { table, indices }
    }

    /// Of vectors.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.indices.len()
    }

    #[inline(always)]
    pub fn split_at(self, count: usize) -> (Self, Self) {
        let (early, late) = self.indices.split_at(count);
        (Self { indices: early, ..self }, Self { indices: late, ..self })
    }

    #[inline(always)]
    pub fn texels(self, lanes: L, vector: usize) -> L::u32s {
        // SAFETY: whoever made it vouched for the indices.
        unsafe { lanes.gather_unchecked(self.table, &self.indices[vector]) }
    }
}
