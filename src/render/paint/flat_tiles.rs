//! Which tiles the rows of a floor or a ceiling pass on their way across a strip.
//!
//! ```text
//!   +-------+-------+
//!   | first |  u    |     A row that starts in one cell and ends in another may pass a third.
//!   |    *--|-.     |     Whether u and v have left the first cell tells which of the four
//!   +-------+--\----+     it is in. Only far away, where no tile can be told from another,
//!   |   v   |   *   |     does a strip span more.
//!   +-------+-------+
//! ```

use fearless_simd::prelude::*;

use crate::art::Tiles;
use crate::render::lanes::Lanes;

/// The bits of a [`tile_index`] that come from u and from v.
pub const U_BITS: u32 = 0xf0;
pub const V_BITS: u32 = 0x0f;

/// For one vector of rows.
pub struct RowTiles<L: Lanes> {
    /// The index of each row's mipmap level, as `[u has left][v has left]`.
    starts: [[L::u32s; 2]; 2],
    /// Whether any row leaves its cell.
    pub has_seam: bool,
}

impl<L: Lanes> RowTiles<L> {
    /// Takes the start of each row's level in a ripmap, and the [`tile_index`] of both its ends.
    #[inline(always)]
    pub fn new(
        lanes: L,
        tiles: Option<&Tiles>,
        level: L::u32s,
        [first, last]: [L::u32s; 2],
    ) -> Self {
        let Some(tiles) = tiles else { return Self { starts: [[level; 2]; 2], has_seam: false } };
        // Near the eye, most vectors of rows lie in one tile.
        if (first.simd_eq(first[0]) & last.simd_eq(first)).all_true() {
            let start = tiles.layout.as_flattened()[first[0] as u8 as usize];
            return Self { starts: [[level + start; 2]; 2], has_seam: false };
        }
        let mut starts = [[level + tile_starts(lanes, tiles, first); 2]; 2];
        let has_seam = !first.simd_eq(last).all_true();
        if has_seam {
            starts[0][1] = level + tile_starts(lanes, tiles, first & U_BITS | last & V_BITS);
            starts[1][0] = level + tile_starts(lanes, tiles, last & U_BITS | first & V_BITS);
            starts[1][1] = level + tile_starts(lanes, tiles, last);
        }
        Self { starts, has_seam }
    }

    #[inline(always)]
    pub fn first(&self) -> L::u32s {
        self.starts[0][0]
    }

    /// `u` and `v` are 0 where that coordinate is still in the first cell.
    #[inline(always)]
    pub fn start(&self, u: L::u32s, v: L::u32s) -> L::u32s {
        let ([early, late], stays) = (self.starts, v.simd_eq(0));
        u.simd_eq(0).select(stays.select(early[0], early[1]), stays.select(late[0], late[1]))
    }
}

/// A coordinate in tiles, brought into the first period of the layout.
#[inline(always)]
pub fn wrapped(place: f32) -> f32 {
    place - (place / Tiles::PERIOD as f32).floor() * Tiles::PERIOD as f32
}

/// The index in the layout of [`Tiles`], for coordinates in cells, in 16.16 fixed point.
#[inline(always)]
pub fn tile_index<L: Lanes>(u: L::u32s, v: L::u32s) -> L::u32s {
    const { assert!(Tiles::PERIOD == 16) };
    u >> 12 & U_BITS | v >> 16 & V_BITS
}

/// Where the ripmap begins for each lane's [`tile_index`].
#[inline(always)]
fn tile_starts<L: Lanes>(lanes: L, tiles: &Tiles, indices: L::u32s) -> L::u32s {
    // Neighbouring rows nearly always lie in one or two columns of the layout.
    let across = indices >> 4;
    let (first, last) = (across[0], across[L::COUNT - 1]);
    let is_first = across.simd_eq(first);
    if !(is_first | across.simd_eq(last)).all_true() {
        return lanes.gather(tiles.layout.as_flattened(), indices);
    }
    let (early, late) = (
        &tiles.layout[first as usize % Tiles::PERIOD],
        &tiles.layout[last as usize % Tiles::PERIOD],
    );
    is_first.select(lanes.look_up(early, indices & 15), lanes.look_up(late, indices & 15))
}
