//! Neighbouring rays that have come the same way.

use crate::render::lanes::{Floats, Integers, Lanes};
use crate::render::patch::{ClipWindow, Columns, RayFog, RowRanges, Spans};
use crate::render::sector::Storey;

/// Keeps a surface that touches the eye from being infinitely large.
pub const MIN_DEPTH: f32 = 1.0 / 256.0;

/// Lanes outside its columns mean nothing.
#[derive(Clone, Copy)]
pub struct Beam<L: Lanes> {
    pub columns: Columns,
    /// Where they entered the sector that they are in.
    pub cell: usize,
    pub sector: u32,
    /// They have gone over that cell's column, which ends under the sky.
    pub is_past_column: bool,
    /// Of its clip windows.
    pub layer: u32,
    /// The rows that nothing has taken yet.
    pub top: Integers<L>,
    pub bottom: Integers<L>,
    /// The depth at which each ray entered the sector that it last crossed.
    pub entry: Floats<L>,
    /// How far each ray has come, the pixels that one cell covers there, and its optical depth.
    pub depth: Floats<L>,
    pub scale: Floats<L>,
    pub fog: Floats<L>,
    /// Along its first ray.
    pub ray_fog: RayFog,
}

impl<L: Lanes> Beam<L> {
    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.top.simd_lt(self.bottom).to_bitmask() & self.columns.bits() != 0
    }

    #[inline(always)]
    pub fn window(&self, lanes: L, storey: Storey) -> ClipWindow {
        let Self { columns, sector, layer, top, bottom, depth, ray_fog, .. } = *self;
        let depths = columns.mask(lanes).select(depth, Floats::splat(lanes, f32::INFINITY));
        let (nearest, depths) = (depths.reduce_min(), depths.to_array());
        let rows = RowRanges { tops: top.to_array(), bottoms: bottom.to_array() };
        ClipWindow { columns, rows, depths, nearest, ray_fog, sector, storey, layer }
    }

    /// The spans between two rows on the stretch that it last crossed, unless all are empty.
    #[inline(always)]
    pub fn spans(&self, [top, bottom]: [Integers<L>; 2]) -> Option<(Columns, Spans)> {
        let columns = Columns::around(top.simd_lt(bottom).to_bitmask() & self.columns.bits())?;
        let spans = Spans {
            rows: RowRanges { tops: top.to_array(), bottoms: bottom.to_array() },
            nears: self.entry.to_array(),
            fars: self.depth.to_array(),
            fogs: self.fog.to_array(),
        };
        Some((columns, spans))
    }
}
