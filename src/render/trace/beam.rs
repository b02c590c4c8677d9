//! Neighbouring rays that have come the same way.

use std::hint::black_box;

use super::entrance::Entrance;
use crate::render::lanes::{Floats, Integers, Lanes};
use crate::render::patch::{ClipWindow, Columns, Patch, RayFog, Spans};
use crate::render::sector::Storey;

/// Keeps a surface that touches the eye from being infinitely large.
pub const MIN_DEPTH: f32 = 1.0 / 256.0;

/// Lanes outside its columns mean nothing.
#[derive(Clone, Copy)]
pub struct Beam<L: Lanes> {
    pub columns: Columns,
    pub entrance: Entrance,
    pub sector: u32,
    /// Of its clip windows.
    pub layer: u32,
    /// What ends at its top and at its bottom, and may go on in the next sector.
    pub above: Option<Drawn>,
    pub below: Option<Drawn>,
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

/// The columns of a patch that a beam has drawn.
#[derive(Clone, Copy)]
pub struct Drawn {
    pub patch: u32,
    first: u8,
    end: u8,
}

impl Drawn {
    #[inline(always)]
    pub fn new(patch: usize, Columns { first, end }: Columns) -> Self {
        Self { patch: patch as u32, first: first as u8, end: end as u8 }
    }

    #[inline(always)]
    pub fn holds(self, columns: Columns) -> bool {
        usize::from(self.first) <= columns.first && columns.end <= usize::from(self.end)
    }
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

    /// Writes the spans between two rows on the stretch that it last crossed, from column `first` on.
    #[inline(always)]
    pub fn write_spans(
        &self,
        lanes: L,
        [top, bottom]: [Integers<L>; 2],
        first: usize,
        Patch { columns, spans, .. }: &mut Patch,
    ) {
        let (mut rows, mut floats) = ([top, bottom], [self.entry, self.depth, self.fog]);
        if first > columns.first {
            // Unless it is hidden that these are what is replaced, the compiler makes masked stores,
            // which are very slow on AMD's processors.
            let (old, is_old) = (black_box(&*spans), Columns { first: 0, end: first }.mask(lanes));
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

    /// Adds the stretch that it last crossed to the spans of some columns, which end where that begins.
    #[inline(always)]
    pub fn lengthen_spans(
        &self,
        lanes: L,
        [top, bottom]: [Integers<L>; 2],
        columns: Columns,
        spans: &mut Spans,
    ) {
        let (old, is_own) = (black_box(&*spans), columns.mask(lanes));
        let tops = Integers::load(lanes, &old.rows.tops);
        let bottoms = Integers::load(lanes, &old.rows.bottoms);
        let fars = is_own.select(self.depth, Floats::load(lanes, &old.fars));
        let fogs = is_own.select(self.fog, Floats::load(lanes, &old.fogs));
        is_own.select(tops.min(top), tops).store(&mut spans.rows.tops);
        is_own.select(bottoms.max(bottom), bottoms).store(&mut spans.rows.bottoms);
        fars.store(&mut spans.fars);
        fogs.store(&mut spans.fogs);
    }
}
