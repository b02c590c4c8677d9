//! Neighbouring rays that have come the same way.

use std::hint::black_box;

use crate::render::lanes::{Floats, Integers, Lanes};
use crate::render::patch::{ClipWindow, Columns, RayFog, Spans};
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
    pub fn write_window(&self, lanes: L, storey: Storey, window: &mut ClipWindow) {
        let depths =
            self.columns.mask(lanes).select(self.depth, Floats::splat(lanes, f32::INFINITY));
        self.top.store(&mut window.rows.tops);
        self.bottom.store(&mut window.rows.bottoms);
        depths.store(&mut window.depths);
        (window.nearest, window.columns) = (depths.reduce_min(), self.columns);
        (window.ray_fog, window.layer) = (self.ray_fog, self.layer);
        (window.sector, window.storey) = (self.sector, storey);
    }

    /// From the first to the last of its columns that have anything between two rows.
    #[inline(always)]
    pub fn columns_between(&self, [top, bottom]: [Integers<L>; 2]) -> Option<Columns> {
        Columns::around(top.simd_lt(bottom).to_bitmask() & self.columns.bits())
    }

    /// Writes the spans between two rows on the stretch that it last crossed, from a column on.
    #[inline(always)]
    pub fn write_spans(
        &self,
        lanes: L,
        [top, bottom]: [Integers<L>; 2],
        from: usize,
        spans: &mut Spans,
    ) {
        let (mut rows, mut floats) = ([top, bottom], [self.entry, self.depth, self.fog]);
        if from > 0 {
            // Unless it is hidden that these are what is replaced, the compiler makes masked stores,
            // which are very slow on AMD's processors.
            let (old, is_old) = (black_box(&*spans), Columns { first: 0, end: from }.mask(lanes));
            rows[0] = is_old.select(Integers::load(lanes, &old.rows.tops), top);
            rows[1] = is_old.select(Integers::load(lanes, &old.rows.bottoms), bottom);
            floats[0] = is_old.select(Floats::load(lanes, &old.nears), self.entry);
            floats[1] = is_old.select(Floats::load(lanes, &old.fars), self.depth);
            floats[2] = is_old.select(Floats::load(lanes, &old.fogs), self.fog);
        }
        rows[0].store(&mut spans.rows.tops);
        rows[1].store(&mut spans.rows.bottoms);
        floats[0].store(&mut spans.nears);
        floats[1].store(&mut spans.fars);
        floats[2].store(&mut spans.fogs);
    }
}
