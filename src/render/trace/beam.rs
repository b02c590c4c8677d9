//! Neighbouring rays that have come the same way.

use fearless_simd::{f32x16, i32x16, prelude::*};

use crate::render::lanes::Lanes;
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
    pub top: i32x16<L>,
    pub bottom: i32x16<L>,
    /// The depth at which each ray entered the sector that it last crossed.
    pub entry: f32x16<L>,
    /// How far each ray has come, the pixels that one cell covers there, and its optical depth.
    pub depth: f32x16<L>,
    pub scale: f32x16<L>,
    pub fog: f32x16<L>,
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
        let depths = columns.mask(lanes).select(depth, f32x16::splat(lanes, f32::INFINITY)).into();
        let rows = RowRanges { tops: top.into(), bottoms: bottom.into() };
        ClipWindow { columns, rows, depths, ray_fog, sector, storey, layer }
    }

    /// The spans between two rows on the stretch that it last crossed, unless all are empty.
    #[inline(always)]
    pub fn spans(&self, [top, bottom]: [i32x16<L>; 2]) -> Option<(Columns, Spans)> {
        let columns = Columns::around(top.simd_lt(bottom).to_bitmask() & self.columns.bits())?;
        let spans = Spans {
            rows: RowRanges { tops: top.into(), bottoms: bottom.into() },
            nears: self.entry.into(),
            fars: self.depth.into(),
            fogs: self.fog.into(),
        };
        Some((columns, spans))
    }
}
