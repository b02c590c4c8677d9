//! The texels for one vector of rows in every column of a strip, on their way to being lit.

use fearless_simd::prelude::*;

use crate::render::lanes::Lanes;
use crate::render::patch::{Columns, PACKET};

/// The most columns from one gather to the next.
const MAX_GAP: usize = 4;

/// A vector for each column, and room for a gather past the last.
pub type TexelBlock<L> = [<L as Simd>::u32s; PACKET + MAX_GAP];

/// They are made once for a strip, since clearing them costs as much as painting a small patch.
pub struct TexelBlocks<L: Lanes> {
    pub surface: TexelBlock<L>,
    pub overlay: TexelBlock<L>,
}

impl<L: Lanes> TexelBlocks<L> {
    #[inline(always)]
    pub fn new(lanes: L) -> Self {
        Self { surface: [lanes.splat(0); _], overlay: [lanes.splat(0); _] }
    }
}

/// Fills `columns` of a block from `table`. `indices_of` counts columns from the first.
///
/// It gathers only every `GAP`th column. Where texels are at least that wide, a pixel between two
/// such columns shares its texel with one of them, unless it just cuts the corner of a third.
#[inline(always)]
pub fn gather<L: Lanes, const GAP: usize>(
    lanes: L,
    table: &[u32],
    columns: Columns,
    block: &mut TexelBlock<L>,
    indices_of: impl Fn(usize) -> L::u32s,
) {
    const { assert!(GAP <= MAX_GAP) };
    let gaps = (columns.count() - 1).div_ceil(GAP);
    let block = &mut block[columns.first..][..gaps * GAP + 1];
    lanes.gather_each::<GAP>(
        table,
        block,
        #[inline(always)]
        |column| indices_of(column),
    );
    if GAP == 1 {
        return;
    }
    for first in (0..gaps).map(|gap| gap * GAP) {
        let (texels, indices) = (&mut block[first..=first + GAP], indices_of(first));
        for column in 1..GAP {
            let is_as_left = indices_of(first + column).simd_eq(indices);
            texels[column] = is_as_left.select(texels[0], texels[GAP]);
        }
    }
}
