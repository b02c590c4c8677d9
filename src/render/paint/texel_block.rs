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

use fearless_simd::{f32x16, prelude::*};

use super::texels::MIPMAP_BIAS;
use crate::art::Ripmap;
use crate::render::lanes::{Lanes, last_index};
use crate::render::patch::{Columns, PACKET};

/// The columns from one gather to the next.
#[derive(Clone, Copy)]
pub enum Gap {
    One = 1,
    Two = 2,
    Three = 3,
    Five = 5,
}

impl Gap {
    /// The widest that skips no texel in any of 16 rows, so that all widths of vector agree. The
    /// pairs are for u and for v, in unhalved texels: what one column gains, and what decides the
    /// mipmap level.
    #[inline(always)]
    pub fn widest<L: Lanes>(steps: [f32x16<L>; 2], footprints: [f32x16<L>; 2]) -> Self {
        let (u, v) = (at_level(steps[0], footprints[0]), at_level(steps[1], footprints[1]));
        let squared = u * u + v * v;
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

/// Divides by the power of two that a mipmap level takes out of `footprint`.
#[inline(always)]
fn at_level<L: Lanes>(texels: f32x16<L>, footprint: f32x16<L>) -> f32x16<L> {
    let exponent = ((footprint * MIPMAP_BIAS).to_bits() >> 23).clamp(127, 127 + Ripmap::LAST_LEVEL);
    texels * (((exponent ^ 255) - 1) << 23).bitcast::<f32x16<L>>()
}

/// A vector for each column, and room for a gather past the last.
type Vectors<L> = [<L as Simd>::u32s; PACKET + Gap::Five as usize];

/// They are made once for a strip, since clearing them costs as much as painting a small patch.
pub struct TexelBlocks<L: Lanes> {
    pub surface: TexelBlock<L>,
    pub overlay: TexelBlock<L>,
}

impl<L: Lanes> TexelBlocks<L> {
    #[inline(always)]
    pub fn new(lanes: L) -> Self {
        Self { surface: TexelBlock([lanes.splat(0); _]), overlay: TexelBlock([lanes.splat(0); _]) }
    }
}

pub struct TexelBlock<L: Lanes>(Vectors<L>);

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
        let reach = match gap {
            Gap::One => columns.count() - 1,
            Gap::Two => (columns.count() - 1).next_multiple_of(2),
            Gap::Three => (columns.count() - 1).next_multiple_of(3),
            Gap::Five => (columns.count() - 1).next_multiple_of(5),
        };
        let (vectors, last) = (&mut self.0[columns.first..][..=reach], last_index(table));
        for (column, indices) in vectors.iter_mut().enumerate() {
            *indices = indices_of(column).min(last);
        }
        // SAFETY: no index is past the last.
        unsafe {
            match gap {
                Gap::One => look_up::<L, 1>(lanes, table, vectors),
                Gap::Two => look_up::<L, 2>(lanes, table, vectors),
                Gap::Three => look_up::<L, 3>(lanes, table, vectors),
                Gap::Five => look_up::<L, 5>(lanes, table, vectors),
            }
        }
    }
}

/// Replaces vectors of indices by their texels.
///
/// # Safety
///
/// Every index must lie within `table`.
#[inline(always)]
unsafe fn look_up<L: Lanes, const GAP: usize>(lanes: L, table: &[u32], vectors: &mut [L::u32s]) {
    let Some((first, rest)) = vectors.split_first_mut() else { return };
    // SAFETY: the caller vouches for the indices, and each vector is read before it is replaced.
    let (mut left_indices, mut left) = (*first, unsafe { lanes.gather_unchecked(table, first) });
    *first = left;
    for run in rest.as_chunks_mut::<GAP>().0 {
        let right_indices = run[GAP - 1];
        // SAFETY: as above.
        let right = unsafe { lanes.gather_unchecked(table, &run[GAP - 1]) };
        for (column, vector) in run[..GAP - 1].iter_mut().enumerate() {
            *vector = match 2 * (column + 1) < GAP {
                true => vector.simd_eq(right_indices).select(right, left),
                false => vector.simd_eq(left_indices).select(left, right),
            };
        }
        (run[GAP - 1], left_indices, left) = (right, right_indices, right);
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
