//! Where on the screen a patch is lit.
//!
//! Light changes slowly and costs much, so it is worked out only at a lattice of samples, and the
//! pixels between them are interpolated. A patch has two or more columns of samples, each at the
//! same rows. What lies between two of these columns is a panel.
//!
//! ```text
//!   column   0      15      31
//!            o-------o-------o  far     o  a sample: light is computed here
//!            o-------o-------o          .  a pixel: light is interpolated
//!            | . . . | . . . |
//!            o-------o-------o          On a floor the samples lie evenly on the
//!            | . . . | . . . |          ground, so on the screen they crowd towards
//!            | . . . | . . . |          the horizon. On a wall they are even.
//!            o-------o-------o  near
//!              panel   panel
//! ```
//!
//! The lattice covers the box round the patch, so some samples lie beside the surface itself.

use fearless_simd::prelude::*;

use crate::render::lanes::Lanes;
use crate::render::patch::{Columns, PACKET, Rows};

/// Samples are about this far apart on the surface, in cells: as far as baked luxels.
const SPACING: f32 = 1.0 / 7.0;
/// The most rows between samples, as a share of the focal length.
const MOST_ROWS_APART: f32 = 1.0 / 24.0;
/// Columns of samples need be no closer than this share of the focal length.
const COLUMNS_APART: f32 = 1.0 / 55.0;
/// In any frame. With gaps this large a vector of rows never spans more than a vector of samples.
const MIN_ROWS: f32 = 1.5;
const MIN_COLUMNS: f32 = 2.0;
const MAX_PANELS: usize = (PACKET - 1) / MIN_COLUMNS as usize;

/// How far samples are apart down a surface.
#[derive(Clone, Copy)]
pub struct Pitch {
    cells: f32,
    /// The fewest rows, as a share of the focal length.
    least_rows: f32,
}

impl Pitch {
    pub const FLAT: Self = Self { cells: SPACING, least_rows: 1.0 / 300.0 };
    /// Most shadows on a wall are upright, and its height is not foreshortened.
    pub const WALL: Self = Self { cells: 1.0 / 5.0, least_rows: 1.0 / 120.0 };
}

/// Its samples are numbered down one column after another.
pub struct Lattice {
    /// The samples in one column.
    pub height: u32,
    /// Those of the packet that have samples: the patch's first, its last, and any between.
    columns: [u32; MAX_PANELS + 1],
    /// The gaps between these. A patch of one column has it twice, and so one gap.
    panels: [Panel; MAX_PANELS],
    panel_count: u32,
    top: f32,
    /// From the first row to the last.
    reach: f32,
    /// Sample `n` lies `gap * n / (1 - bend * n)` rows below the top. That is how perspective
    /// spreads points that lie evenly on a floor; on a wall `bend` is 0.
    gap: f32,
    bend: f32,
}

/// What lies between two columns of samples.
#[derive(Clone, Copy, Default)]
pub struct Panel {
    /// The column after its last.
    pub end: u32,
    /// How much of the way across one column is, out of 65536, in both halves.
    pub share: u32,
}

impl Lattice {
    /// For a patch within some rows and columns, which is up to `breadth` cells wide. One cell of
    /// it covers `scales` rows, at its top and at its bottom.
    #[inline(always)]
    pub fn new<L: Lanes>(
        lanes: L,
        focal: f32,
        (rows, columns): (Rows, Columns),
        breadth: f32,
        scales: [f32; 2],
        pitch: Pitch,
    ) -> Self {
        let (least, most) = ((focal * pitch.least_rows).max(MIN_ROWS), focal * MOST_ROWS_APART);
        let [upper, lower] = scales.map(|scale| (scale * pitch.cells).min(most).max(least));
        let reach = (rows.bottom - 1 - rows.top).max(1) as f32;
        let (gaps, growth) = (gaps_for(reach / (upper * lower).sqrt()), (lower / upper).sqrt());

        let (first, across) = (columns.first as u32, columns.count() as u32 - 1);
        // Far away, samples lie farther apart down the surface. Closer ones across it would show no more.
        let spacing = (least / scales[0].min(scales[1])).max(SPACING);
        let wanted =
            (breadth / spacing).min(across as f32 / (focal * COLUMNS_APART).max(MIN_COLUMNS));
        let panel_count = u32::from(gaps_for(wanted) as u8).min(MAX_PANELS as u32);
        let pace = (across << 8).div_ceil(panel_count);
        let mut columns = [0; MAX_PANELS + 1];
        for at in (0..=MAX_PANELS).step_by(L::COUNT) {
            let numbers = lanes.lane_numbers() + at as u32;
            lanes.store(((numbers * pace) >> 8) + first, &mut columns, at);
        }
        let mut panels = [Panel::default(); MAX_PANELS];
        for (index, panel) in panels[..panel_count as usize].iter_mut().enumerate() {
            let (left, end) = (columns[index], columns[index + 1]);
            *panel = Panel { end, share: 0xffff / (end - left).max(1) * 0x0001_0001 };
        }
        panels[panel_count as usize - 1].end += 1;
        Self {
            height: u32::from(gaps as u16) + 1,
            columns,
            panels,
            panel_count,
            top: rows.top as f32,
            reach,
            gap: reach / (gaps * growth),
            bend: (growth - 1.0) / (gaps * growth),
        }
    }

    /// The most samples on a patch in a frame of `rows`.
    pub fn max_samples(rows: usize) -> usize {
        (rows + 1) * (MAX_PANELS + 1)
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        (self.height * (self.panel_count + 1)) as usize
    }

    #[inline(always)]
    pub fn panels(&self) -> &[Panel] {
        &self.panels[..self.panel_count as usize]
    }

    /// The columns and the rows of a vector of samples. Lanes past the last sample repeat it.
    #[inline(always)]
    pub fn samples_from<L: Lanes>(&self, lanes: L, first: usize) -> (L::u32s, L::f32s) {
        let numbers =
            lanes.float((lanes.lane_numbers() + first as u32).min(self.count() as u32 - 1));
        let height = self.height as i32 as f32;
        let across = ((numbers + 0.5) * (1.0 / height)).floor();
        let down = numbers - across * height;
        let rows = down * self.gap / (down * -self.bend + 1.0) + self.top;
        (lanes.look_up(&self.columns, lanes.whole(across)), rows)
    }

    /// How far down a column of samples each row of a vector lies, in 256ths of a gap.
    #[inline(always)]
    pub fn places_from<L: Lanes>(&self, lanes: L, row: usize) -> L::u32s {
        let below = lanes.float(lanes.lane_numbers() + row as u32) - self.top;
        let below = below.clamp(0.0, self.reach);
        lanes.whole(below * 256.0 / (below * self.bend + self.gap))
    }
}

/// For a length of so many ideal gaps. Rounding every length up would crowd the samples of small patches,
/// which are the most.
#[inline(always)]
fn gaps_for(ideal: f32) -> f32 {
    (ideal - 1.0 / 3.0).ceil().max(1.0)
}
