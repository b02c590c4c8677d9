//! Trims and decals on an upright patch. As with its texture, a column of the screen is a column
//! of the picture, read at an even pace.

use fearless_simd::prelude::*;

use super::job::Job;
use super::overlay::{MAX_GAP, MAX_OVERLAYS, blend, covered};
use super::texel_block::TexelBlock;
use super::texels::TEXEL;
use crate::art::{Decal, Ripmap};
use crate::render::detail::{DecalId, PlacedDecal, WallTrim};
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Floats, Integers, Lanes, kernel, prefetch};
use crate::render::patch::{Columns, PerColumn, Rows};

/// Positions are kept within this, so that adding a frame's height of steps cannot overflow.
const MAX_POSITION: f32 = 1e9;

/// How the columns of a patch lie along its face, in cells.
pub struct WallColumns {
    /// From the face's left edge.
    pub across: PerColumn<f32>,
    /// From one column to the next.
    pub spread: PerColumn<f32>,
}

/// The overlays of one patch, the lowest layer first.
pub struct WallOverlays {
    list: Vec<WallOverlay>,
    pub glows: bool,
}

/// Positions are in 16.16 fixed point, in texels of one level, counted from its clear border.
#[repr(C, align(64))]
pub struct WallOverlay {
    /// The index of the picture's column.
    starts: PerColumn<i32>,
    /// The position in row 0, and from one row to the next, which is at most one texel.
    origins: PerColumn<i32>,
    steps: PerColumn<i32>,
    /// The border below the picture.
    last: i32,
    picture: DecalId,
    rows: Rows,
    columns: Columns,
}

/// Where a picture lies in each column.
struct Placement<L: Lanes> {
    picture: DecalId,
    /// From 0 at its left edge to 1 at its right.
    across: Floats<L>,
    /// The height of its top edge.
    top: Floats<L>,
    /// Width and height in cells.
    size: [f32; 2],
}

impl Default for WallOverlays {
    fn default() -> Self {
        Self { list: Vec::with_capacity(MAX_OVERLAYS), glows: false }
    }
}

impl WallOverlays {
    #[inline(always)]
    pub fn find<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        wall: &WallColumns,
        trims: &[Option<WallTrim>],
    ) {
        self.list.clear();
        self.glows = false;
        let (Columns { first, end }, depths) = (job.patch.columns, &job.patch.spans.fars);
        let spread = wall.spread[first.midpoint(end - 1)];
        let (own, across) = (job.patch.columns.mask(lanes), Floats::load(lanes, &wall.across));
        let depth = own.select(Floats::load(lanes, depths), Floats::splat(lanes, depths[first]));
        let depths = [depth.reduce_min(), depth.reduce_max()];
        for &WallTrim { picture, tops } in trims.iter().flatten() {
            let (top, height) =
                (across * (tops[1] - tops[0]) + tops[0], job.scene.details.bank.size(picture)[1]);
            self.add(
                lanes,
                job,
                Placement { picture, across, top, size: [1.0, height] },
                spread,
                depths[1],
            );
        }
        for at in job.decals.on_walls.between(lanes, depths) {
            if self.list.len() < MAX_OVERLAYS {
                let (visible, _) = job.decals.on_walls.get(job.scene, at);
                self.add(lanes, job, project(lanes, job, &visible.decal), spread, depths[1]);
            }
        }
    }

    /// `spread` is the cells from one column to the next, and `depth` the patch's greatest.
    #[inline(always)]
    fn add<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        placement: Placement<L>,
        spread: f32,
        depth: f32,
    ) {
        let Placement { picture, across, top, size } = placement;
        let (camera, decal) = (job.scene.camera, &job.scene.details.bank[picture]);
        let inside = job.patch.columns.mask(lanes) & across.simd_ge(0.0) & across.simd_lt(1.0);
        let Some(columns) = Columns::around(inside.to_bitmask()) else { return };
        let u_level = level(spread * decal.width as f32 / size[0]).min(Ripmap::LAST_LEVEL);
        let v_level = level(depth / camera.focal * decal.height as f32 / size[1]);
        if v_level > Ripmap::LAST_LEVEL {
            return;
        }
        let (width, height) =
            (decal.width.div_ceil(1 << u_level), decal.height.div_ceil(1 << v_level));
        let per_row = Floats::load(lanes, &job.patch.spans.fars) * (1.0 / camera.focal);
        let per_cell = height as f32 / size[1] * TEXEL;
        let step = (per_row * per_cell).clamp(1.0, TEXEL).floor();
        let origin = (top - camera.eye.z) * per_cell - step * camera.rise(0) + TEXEL;
        let origin = origin.clamp(-MAX_POSITION, MAX_POSITION);

        // Rounded up, with a quarter of a row to spare for the floats.
        let per_step = step.recip();
        let above = ((-origin + TEXEL) * per_step + 0.75).clamp(-2.0, 1e6);
        let below = ((-origin + (height + 1) as f32 * TEXEL) * per_step + 1.25).clamp(-2.0, 1e6);
        let rows = Rows {
            top: inside.select(above, Floats::splat(lanes, 1e6)).reduce_min() as i32,
            bottom: inside.select(below, Floats::splat(lanes, -2.0)).reduce_max() as i32,
        };
        if rows.top < job.rows.bottom && job.rows.top < rows.bottom {
            let column = (across * width as f32).to_int() + 1;
            let column = inside.select(column, Integers::splat(lanes, 0));
            let start = decal.starts[(u_level * Decal::LEVELS + v_level) as usize];
            let starts = (column * (height as i32 + 2) + start as i32).to_array();
            for column in columns.each() {
                let first = decal.texels.as_ptr().wrapping_add(starts[column] as usize);
                prefetch(first);
                prefetch(first.wrapping_add(BLOCK));
            }
            self.glows |= decal.glows;
            self.list.push(WallOverlay {
                picture,
                rows,
                columns,
                starts,
                origins: origin.to_int().to_array(),
                steps: step.to_int().to_array(),
                last: height as i32 + 1,
            });
        }
    }

    /// Those that may show in a vector of rows.
    #[inline(always)]
    pub fn touching<L: Lanes>(&self, row: usize) -> impl Iterator<Item = &WallOverlay> {
        self.list.iter().filter(move |overlay| overlay.rows.meets(row, L::COUNT))
    }

    /// Blends them into the texels of each column, for a vector of rows.
    #[inline(never)]
    pub fn apply<L: Lanes>(&self, lanes: L, job: &Job, row: usize, texels: &mut TexelBlock<L>) {
        kernel!(lanes, {
            for overlay in self.touching::<L>(row) {
                let (rows, glows) = (
                    overlay.in_rows(lanes, job, row),
                    job.scene.details.bank[overlay.picture].glows,
                );
                blend(
                    lanes,
                    overlay.columns,
                    glows,
                    texels,
                    #[inline(always)]
                    |column| rows.texels(lanes, column),
                );
            }
        });
    }
}

impl WallOverlay {
    #[inline(always)]
    pub fn in_rows<'a, L: Lanes>(&'a self, lanes: L, job: &Job<'a>, row: usize) -> OverlayRows<'a> {
        let table = &job.scene.details.bank[self.picture].texels[..];
        let positions =
            Integers::load(lanes, &self.origins) + Integers::load(lanes, &self.steps) * row as i32;
        let firsts = (positions >> 16).max(0).min(self.last);
        let last_window = table.len().checked_sub(L::COUNT).expect("a decal is padded") as i32;
        let windows = Integers::load(lanes, &self.starts) + firsts;
        OverlayRows {
            table,
            steps: &self.steps,
            windows: windows.max(0).min(last_window).to_array(),
            lasts: (-firsts + self.last).to_array(),
            positions: (positions - (firsts << 16)).to_array(),
        }
    }
}

/// Where a vector of rows lies on an overlay's picture.
pub struct OverlayRows<'a> {
    table: &'a [u32],
    steps: &'a PerColumn<i32>,
    /// For each column: the window's index, its last texel, and the first row's place in it.
    windows: PerColumn<i32>,
    lasts: PerColumn<i32>,
    positions: PerColumn<i32>,
}

impl OverlayRows<'_> {
    #[inline(always)]
    fn texels<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        let rows: L::i32s = lanes.lane_numbers().bitcast();
        let offsets = (rows * self.steps[column] + self.positions[column]) >> 16;
        // SAFETY: each window was kept within the table.
        let window =
            unsafe { lanes.load_unchecked(self.table, self.windows[column] as u32 as usize) };
        lanes.permute(window, offsets.max(0).min(self.lasts[column]).bitcast())
    }

    /// Lays it over one column's texels. Their glow is lost.
    #[inline(always)]
    pub fn over<L: Lanes>(&self, lanes: L, column: usize, under: L::u32s) -> L::u32s {
        let over = self.texels(lanes, column);
        covered(lanes, under, over, over)
    }
}

/// The first level at which a pixel spans no more than one texel, where it spans `texels` unhalved.
#[inline(always)]
fn level(texels: f32) -> u32 {
    (texels.to_bits() >> 23).saturating_sub(126)
}

/// Projects a decal onto the patch. Columns that are not near its plane fall outside it.
#[inline(always)]
fn project<L: Lanes>(lanes: L, job: &Job, decal: &PlacedDecal) -> Placement<L> {
    let &PlacedDecal { picture, centre, normal, right, size, .. } = decal;
    let (eye, depth) = (job.scene.camera.eye - centre, Floats::load(lanes, &job.patch.spans.fars));
    let x = Floats::load(lanes, &job.packet.rays_x) * depth + eye.x;
    let y = Floats::load(lanes, &job.packet.rays_y) * depth + eye.y;
    let is_near = (x * normal.x + y * normal.y).abs().simd_lt(MAX_GAP);
    let across = (x * right.x + y * right.y) * (1.0 / size[0]) + 0.5;
    Placement {
        picture,
        across: is_near.select(across, Floats::splat(lanes, -1.0)),
        top: Floats::splat(lanes, centre.z + size[1] / 2.0),
        size,
    }
}
