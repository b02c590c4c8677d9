//! The texels for one vector of rows in every column of a strip, on their way to being lit.
//!
//! A gather costs more than all else that a pixel needs. But where a texel is several columns wide,
//! a pixel between two gathered ones shares its texel with one of them, and its index tells which:
//!
//! ```text
//!   column    0 1 2 3 4 5 6     G  gathered
//!   index     7 7 8 8 8 9 9     <  taken from the left
//!   texel     G < > G < > G     >  taken from the right
//! ```
//!
//! Only a pixel that cuts the corner of a third texel matches neither. It takes the nearer.

use std::ops::{Index, IndexMut};

use fearless_simd::{f32x16, prelude::*, u32x16};

use super::scratch::Vectors;
use super::texels::mipmap_levels;
use crate::render::lanes::{Lanes, kernel, last_index};
use crate::render::patch::{Columns, PACKET};

/// The columns from one gather to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    One = 1,
    Two = 2,
    Three = 3,
    Five = 5,
}

impl Gap {
    /// How many of it are needed to span so many columns.
    #[inline(always)]
    pub fn count_in(self, columns: usize) -> usize {
        // A product, which is exact for so few, takes far less time than a division.
        const SHARES: [usize; 6] = [0, 256, 128, 86, 0, 52];
        ((columns + self as usize - 1) * SHARES[self as usize]) >> 8
    }

    /// The widest that skips no texel in any of 16 rows, so that all widths of vector agree. The
    /// pairs are for u and for v, in unhalved texels: what one column gains, and what decides the
    /// mipmap level.
    #[inline(always)]
    pub fn widest<L: Lanes>(steps: [f32x16<L>; 2], footprints: [f32x16<L>; 2]) -> Self {
        Self::widest_at(squared_steps(
            steps,
            [mipmap_levels(footprints[0]), mipmap_levels(footprints[1])],
        ))
    }

    /// The same, given the [`squared_steps`].
    #[inline(always)]
    pub fn widest_at<L: Lanes>(squared: f32x16<L>) -> Self {
        if squared.simd_le(1.0 / 25.0).all_true() {
            Self::Five
        } else if squared.simd_le(1.0 / 9.0).all_true() {
            Self::Three
        } else if squared.simd_le(1.0 / 4.0).all_true() {
            Self::Two
        } else {
            Self::One
        }
    }
}

/// The squared length of steps along u and v, in the texels of some mipmap levels.
#[inline(always)]
pub fn squared_steps<L: Lanes>(steps: [f32x16<L>; 2], levels: [u32x16<L>; 2]) -> f32x16<L> {
    // A float with the exponent 127 is 1.
    let u = steps[0] * ((levels[0] ^ 127) << 23).bitcast::<f32x16<L>>();
    let v = steps[1] * ((levels[1] ^ 127) << 23).bitcast::<f32x16<L>>();
    u * u + v * v
}

pub struct TexelBlocks<L: Lanes> {
    pub surface: TexelBlock<L>,
    pub overlay: TexelBlock<L>,
    /// For the ends of gaps, in this vector of rows and in the next.
    pub ends: [TexelBlock<L>; 2],
}

// SAFETY: it is made of vectors.
unsafe impl<L: Lanes> Vectors<L> for TexelBlocks<L> {}

/// A vector for each column, and room for a gather past the last and for the gap after that.
pub struct TexelBlock<L: Lanes>([L::u32s; PACKET + 2 * Gap::Five as usize]);

impl<L: Lanes> TexelBlock<L> {
    /// Fills `columns` from `table`. `indices_of` is asked for one column after another, counted
    /// from the first. An index past the end reads the last entry.
    ///
    /// All indices are stored before the first is used, which takes two fifths less time than
    /// waiting for each store in turn.
    #[inline(always)]
    pub fn gather(
        &mut self,
        lanes: L,
        table: &[u32],
        (columns, gap): (Columns, Gap),
        mut indices_of: impl FnMut(usize) -> L::u32s,
    ) {
        let reach = gap.count_in(columns.count() - 1) * gap as usize;
        let (vectors, last) = (&mut self.0[columns.first..][..=reach], last_index(table));
        for (column, indices) in vectors.iter_mut().enumerate() {
            *indices = indices_of(column).min(last);
        }
        // SAFETY: no index is past the last.
        unsafe { look_up(lanes, table, gap, vectors) }
    }

    /// Those from a column on.
    #[inline(always)]
    pub fn starting_at(&mut self, column: usize) -> &mut [L::u32s] {
        &mut self.0[column..]
    }

    /// Room for a vector at each end of `count` gaps.
    #[inline(always)]
    pub fn ends_of_gaps(&mut self, count: usize) -> &mut [L::u32s] {
        &mut self.0[..=count]
    }
}

/// Replaces vectors of indices by their texels.
///
/// # Safety
///
/// Every index must lie within `table`.
#[inline(never)]
unsafe fn look_up<L: Lanes>(lanes: L, table: &[u32], gap: Gap, vectors: &mut [L::u32s]) {
    kernel!(lanes, {
        // SAFETY: the caller vouches for the indices.
        unsafe {
            match gap {
                Gap::One => look_up_every::<L, 1>(lanes, table, vectors),
                Gap::Two => look_up_every::<L, 2>(lanes, table, vectors),
                Gap::Three => look_up_every::<L, 3>(lanes, table, vectors),
                Gap::Five => look_up_every::<L, 5>(lanes, table, vectors),
            }
        }
    });
}

/// # Safety
///
/// As for [`look_up`].
#[inline(always)]
unsafe fn look_up_every<L: Lanes, const GAP: usize>(
    lanes: L,
    table: &[u32],
    vectors: &mut [L::u32s],
) {
    let Some((first, rest)) = vectors.split_first_mut() else { return };
    // SAFETY: the caller vouches for the indices, and each vector is read before it is replaced.
    let (mut left_indices, mut left) = (*first, unsafe { lanes.gather_unchecked(table, first) });
    *first = left;
    for run in rest.as_chunks_mut::<GAP>().0 {
        let right_indices = run[GAP - 1];
        // SAFETY: as above.
        let right = unsafe { lanes.gather_unchecked(table, &run[GAP - 1]) };
        for (column, vector) in run[..GAP - 1].iter_mut().enumerate() {
            *vector =
                either::<L, GAP>(column + 1, *vector, [left_indices, right_indices], [left, right]);
        }
        (run[GAP - 1], left_indices, left) = (right, right_indices, right);
    }
}

/// Of the values at both ends of a gap, that whose texel the pixels `offset` columns into it show.
#[inline(always)]
pub fn either<L: Lanes, const GAP: usize>(
    offset: usize,
    texels: L::u32s,
    [left_texels, right_texels]: [L::u32s; 2],
    [left, right]: [L::u32s; 2],
) -> L::u32s {
    match 2 * offset < GAP {
        true => texels.simd_eq(right_texels).select(right, left),
        false => texels.simd_eq(left_texels).select(left, right),
    }
}

impl<L: Lanes> Index<usize> for TexelBlock<L> {
    type Output = L::u32s;

    #[inline(always)]
    fn index(&self, column: usize) -> &L::u32s {
        &self.0[column]
    }
}

impl<L: Lanes> IndexMut<usize> for TexelBlock<L> {
    #[inline(always)]
    fn index_mut(&mut self, column: usize) -> &mut L::u32s {
        &mut self.0[column]
    }
}
