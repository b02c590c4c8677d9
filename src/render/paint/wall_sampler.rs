//! How the columns of an upright patch read its texture.
//!
//! Textures are stored column by column, so the texels for a vector of rows lie side by side.
//! One load and one permute fetch them, which costs far less than a load for each:
//!
//! ```text
//!   texels in memory   a b c d e f g h     the window: one load
//!   offsets            0 0 1 1 1 2 2 3     position + lane * step, rounded down
//!   rows on screen     a a b b b c c d     one permute
//! ```
//!
//! The mipmap keeps the step under two texels, so two windows nearly always suffice.

use fearless_simd::prelude::*;

use super::face::FaceHits;
use super::flat_tiles::wrapped;
use super::job::Job;
use super::texel_block::{Gap, TexelBlock};
use super::texels::{Levels, TEXEL, first_vector, two_windows};
use super::wall_overlay::WallColumns;
use crate::art::{TEXELS_PER_CELL, Tiles};
use crate::math::CellPosition;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Integers, Lanes, kernel, prefetch};
use crate::render::patch::{Columns, PACKET, PerColumn};
use crate::render::surface::{Face, Part, TextureMapping};
use crate::render::vector::{Vec3, step};

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// Positions are kept within this, where every processor turns a float into the same integer.
const MAX_POSITION: f32 = 2e9;
const MAX_ROWS: f32 = 1e6;

/// How many texels below those that are read are asked for.
const TEXELS_AHEAD: usize = 2 * BLOCK;

/// The cheapest way to the texels of a vector of rows.
#[derive(Clone, Copy)]
pub enum Reading {
    Window,
    TwoWindows,
    /// Some column passes from one tile to the next.
    TwoTiles,
    Gather,
}

/// Positions are in 16.16 fixed point.
#[repr(C, align(64))]
pub struct WallSampler<'a> {
    pub columns: WallColumns,
    /// A position shifted right by this is the number of its cell.
    cell_shifts: PerColumn<u32>,
    /// Of the tiles' layout: the stack that tells each stretch's tile, from the top down.
    stacks: PerColumn<u32>,
    /// The index of the texture's column, and one less than its length.
    starts: PerColumn<u32>,
    wraps: PerColumn<u32>,
    /// The position in row 0, and from one row to the next.
    origins: PerColumn<u32>,
    steps: PerColumn<u32>,
    /// For the tile that each column is in: the index of the texture's column there and in the
    /// next tile, and the position in row 0, counted from the tile's top.
    tile_starts: PerColumn<u32>,
    next_starts: PerColumn<u32>,
    tile_origins: PerColumn<u32>,
    /// For the present vector of rows: how far into its texel the first lane is, and that texel's
    /// index, from which a whole vector lies within the table.
    fractions: PerColumn<u32>,
    windows: PerColumn<u32>,
    /// Likewise for the vector of texels after those.
    second_windows: PerColumn<u32>,
    /// The texels that are left of the first lane's tile.
    left_in_tile: PerColumn<u32>,
    table: &'a [u32],
    tiles: Option<&'a Tiles>,
    max_step: u32,
    /// No column leaves its tile before this row.
    next_seam: usize,
}

impl<'a> WallSampler<'a> {
    #[inline(always)]
    pub fn new(table: &'a [u32], tiles: Option<&'a Tiles>) -> Self {
        assert!(table.len() >= BLOCK);
        Self {
            columns: WallColumns { across: [0.0; PACKET], spread: [0.0; PACKET] },
            table,
            tiles,
            cell_shifts: [0; PACKET],
            stacks: [0; PACKET],
            starts: [0; PACKET],
            wraps: [0; PACKET],
            origins: [0; PACKET],
            steps: [0; PACKET],
            max_step: 0,
            tile_starts: [0; PACKET],
            next_starts: [0; PACKET],
            tile_origins: [0; PACKET],
            next_seam: 0,
            fractions: [0; PACKET],
            windows: [0; PACKET],
            second_windows: [0; PACKET],
            left_in_tile: [0; PACKET],
        }
    }

    /// Lays the job's columns on the texture, and asks for their first texels. The mapping's top is
    /// that of a plane with this slope, straight above or below the eye.
    #[inline(never)]
    pub fn place<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        face: Face,
        mapping: &TextureMapping,
        slope: Vec3,
    ) {
        kernel!(lanes, {
            let camera = job.scene.camera;
            let (per_cell, next_across) =
                self.tiles.map_or((1, 0), |tiles| (tiles.per_cell, tiles.next_across));
            let (repeats, first_cell) = (per_cell as f32, place_in_layout(job, face));
            let texels_up = SIDE * repeats / mapping.height.max(0.25);
            let eye_down = wrapped((mapping.top - camera.eye.z) * (texels_up / SIDE)) * SIDE;

            let spans = &job.patch.spans;
            for at in job.patch.columns.vectors(L::COUNT) {
                let FaceHits { mut across, cells, facing } =
                    FaceHits::new(lanes, job, face, mapping.slide, at);
                if face.part == Part::OwnFence {
                    across = lanes.floats(0.999) - across;
                }
                let depth = lanes.load_floats(&spans.fars, at);
                let cells_per_pixel = depth * (1.0 / camera.focal);
                let down = cells_per_pixel * texels_up;
                let levels = Levels::new(lanes, cells_per_pixel * (SIDE * repeats) / facing, down);
                let tile = lanes.whole(across * repeats);
                let within = across * repeats - lanes.float(tile);
                let column = lanes.whole(within * lanes.float(levels.width));
                let start = levels.start + tile * next_across + column * levels.stride;

                let top = lanes.load(bytemuck::cast_slice(&spans.rows.tops), at);
                let tilt = lanes.load_floats(&job.packet.rays_x, at) * slope.x
                    + lanes.load_floats(&job.packet.rays_y, at) * slope.y;
                let at_top =
                    (lanes.float(top) - camera.rise(0) + tilt * camera.focal) * down + eye_down;
                let position =
                    lanes.whole((at_top * TEXEL).clamp(-MAX_POSITION, MAX_POSITION)) >> levels.v;
                let step = lanes.whole((down * TEXEL).min(MAX_POSITION)) >> levels.v;
                across.store_slice(&mut self.columns.across[at..at + L::COUNT]);
                (cells_per_pixel / facing).store_slice(&mut self.columns.spread[at..at + L::COUNT]);
                let whole_cell = lanes.splat(16 + TEXELS_PER_CELL.ilog2());
                lanes.store(whole_cell - levels.v, &mut self.cell_shifts, at);
                lanes.store(((cells + first_cell) * per_cell) & 15, &mut self.stacks, at);
                lanes.store(start, &mut self.starts, at);
                lanes.store(levels.height - 1, &mut self.wraps, at);
                lanes.store(position - step * top, &mut self.origins, at);
                lanes.store(step, &mut self.steps, at);
            }
            let steps = Integers::load(lanes, bytemuck::cast_ref(&self.steps));
            let own = job.patch.columns.mask(lanes).select(steps, Integers::splat(lanes, 0));
            self.max_step = own.reduce_max() as u32;
            // Reading a vector of rows asks for those further down.
            self.find_tiles(lanes, job, first_vector::<L>(job.rows));
            self.find_windows(lanes, job.rows.top as usize);
            self.prefetch_from(&self.windows, job.patch.columns, 0);
        });
    }

    /// Asks for the texels after those that `place` asked for. All at once would be too many.
    #[inline(always)]
    pub fn prefetch_more(&self, job: &Job, lines: usize) {
        // A short patch never gets that far.
        if ((job.rows.bottom - job.rows.top) as usize) < lines * BLOCK - BLOCK / 2 {
            return;
        }
        let is_near_seam = self.next_seam < job.rows.top as usize + BLOCK;
        match is_near_seam {
            true => self.prefetch_from(&self.next_starts, job.patch.columns, (lines - 1) * BLOCK),
            false => self.prefetch_from(&self.windows, job.patch.columns, lines * BLOCK),
        }
    }

    #[inline(always)]
    fn prefetch_from(&self, indices: &PerColumn<u32>, columns: Columns, below: usize) {
        let table = self.table.as_ptr().wrapping_add(below);
        for column in columns.each() {
            prefetch(table.wrapping_add(indices[column] as usize));
        }
    }

    /// Turns to the tile that each column shows in `row`, or in its first row if that is lower.
    #[inline(never)]
    fn find_tiles<L: Lanes>(&mut self, lanes: L, job: &Job, row: usize) {
        kernel!(lanes, {
            let (spans, never) = (&job.patch.spans.rows, lanes.splat(u32::MAX >> 1));
            let mut seams = [0; PACKET];
            for at in job.patch.columns.vectors(L::COUNT) {
                let [top, bottom] = [
                    lanes.load(bytemuck::cast_slice(&spans.tops), at),
                    lanes.load(bytemuck::cast_slice(&spans.bottoms), at),
                ];
                let (start, step) = (lanes.load(&self.starts, at), lanes.load(&self.steps, at));
                // The rows above a span read what lies before its column, and the first has nothing there.
                let row =
                    start.simd_lt(2 * BLOCK as u32).select(lanes.splat(0), top).max(row as u32);
                let position = lanes.load(&self.origins, at) + step * row;
                let last = lanes.load(&self.wraps, at) << 16 | 0xffff;
                let mut starts = [start; 2];
                if let Some(tiles) = self.tiles {
                    let (layout, stack) =
                        (tiles.layout.as_flattened(), lanes.load(&self.stacks, at) << 4);
                    let cell = position >> lanes.load(&self.cell_shifts, at);
                    starts = [
                        start + lanes.gather(layout, stack | cell & 15),
                        start + lanes.gather(layout, stack | (cell + 1) & 15),
                    ];
                }
                lanes.store(starts[0], &mut self.tile_starts, at);
                lanes.store(starts[1], &mut self.next_starts, at);
                lanes.store((position & last) - step * row, &mut self.tile_origins, at);
                let rows_left =
                    (lanes.float((!position & last) + 1) / lanes.float(step)).min(MAX_ROWS);
                let seam = row + lanes.whole(rows_left.ceil());
                lanes.store(seam.simd_lt(bottom).select(seam, never), &mut seams, at);
            }
            let seams = Integers::load(lanes, bytemuck::cast_ref(&seams));
            let own = job.patch.columns.mask(lanes).select(seams, Integers::splat(lanes, i32::MAX));
            self.next_seam = own.reduce_min() as usize;
        });
    }

    #[inline(always)]
    fn find_windows<L: Lanes>(&mut self, lanes: L, row: usize) {
        let last_window = (self.table.len() - L::COUNT) as u32;
        // That is quicker than choosing the patch's own.
        for at in (0..PACKET).step_by(L::COUNT) {
            let position = self.in_tile(lanes, at, row);
            let window = lanes.load(&self.tile_starts, at) + (position >> 16).bitcast::<L::u32s>();
            lanes.store(window.min(last_window), &mut self.windows, at);
            lanes.store((window + L::COUNT as u32).min(last_window), &mut self.second_windows, at);
            lanes.store((position & 0xffff).bitcast(), &mut self.fractions, at);
        }
    }

    /// The positions in a row of a vector of columns, counted from the tops of their tiles.
    #[inline(always)]
    fn in_tile<L: Lanes>(&self, lanes: L, at: usize, row: usize) -> L::i32s {
        (lanes.load(&self.tile_origins, at) + lanes.load(&self.steps, at) * row as u32).bitcast()
    }

    /// Turns to the next vector of rows.
    #[inline(always)]
    pub fn move_to<L: Lanes>(&mut self, lanes: L, job: &Job, row: usize) -> Reading {
        let (columns, end) = (job.patch.columns, row + L::COUNT);
        if self.max_step > 2 * TEXEL as u32 {
            return Reading::Gather;
        }
        if self.next_seam <= row {
            self.find_tiles(lanes, job, row);
        }
        self.find_windows(lanes, row);
        if end <= self.next_seam {
            if self.next_seam < end + BLOCK {
                let below = if self.next_seam < end + BLOCK / 2 { BLOCK } else { 0 };
                self.prefetch_from(&self.next_starts, columns, below);
            }
            return if self.max_step > TEXEL as u32 {
                Reading::TwoWindows
            } else {
                Reading::Window
            };
        }
        // A bit for each column that passes two seams.
        let mut more_seams = 0;
        for at in columns.vectors(L::COUNT) {
            let height: L::i32s = (lanes.load(&self.wraps, at) + 1).bitcast();
            let left = height - (self.in_tile(lanes, at, row) >> 16);
            lanes.store(left.bitcast(), &mut self.left_in_tile, at);
            more_seams |=
                (self.in_tile(lanes, at, end - 1) >> 17).simd_ge(height).to_bitmask() << at;
        }
        if more_seams & columns.bits() != 0 { Reading::Gather } else { Reading::TwoTiles }
    }

    /// The texels of the present rows, which begin at `row`.
    #[inline(never)]
    pub fn read<L: Lanes>(
        &self,
        lanes: L,
        reading: Reading,
        job: &Job,
        row: usize,
        texels: &mut TexelBlock<L>,
    ) {
        kernel!(lanes, {
            let columns = job.patch.columns;
            match reading {
                Reading::Window => {
                    for column in columns.each() {
                        texels[column] = self.windows().one(lanes, column);
                    }
                }
                Reading::TwoWindows => {
                    for column in columns.each() {
                        texels[column] = self.windows().two(lanes, column);
                    }
                }
                Reading::TwoTiles => {
                    for column in columns.each() {
                        texels[column] = self.two_tiles(lanes, column);
                    }
                }
                Reading::Gather => texels.gather(
                    lanes,
                    self.table,
                    (columns, Gap::One),
                    #[inline(always)]
                    |column| self.indices(lanes, columns.first + column, row),
                ),
            }
        });
    }

    /// For a kernel's own loops. With the table in a register they are quicker.
    #[inline(always)]
    pub fn windows(&self) -> Windows<'_> {
        Windows { sampler: self, table: self.table }
    }

    #[inline(always)]
    fn two_tiles<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        let (offsets, left) = (self.offsets(lanes, column), self.left_in_tile[column]);
        let start = self.next_starts[column];
        if self.max_step <= TEXEL as u32 {
            let next = lanes.permute(lanes.load(self.table, start as usize), offsets - left);
            return offsets.simd_lt(left).select(self.windows().one(lanes, column), next);
        }
        // The second window only counts after a seam, and otherwise may lie past the table's end.
        let later = (start as usize + L::COUNT).min(self.table.len() - L::COUNT);
        let next = two_windows(lanes, self.table, [start as usize, later], offsets - left);
        offsets.simd_lt(left).select(self.windows().two(lanes, column), next)
    }

    /// Each lane's texel, counted from that of the first lane.
    #[inline(always)]
    fn offsets<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        (lanes.lane_numbers() * self.steps[column] + self.fractions[column]) >> 16
    }

    #[inline(always)]
    fn indices<L: Lanes>(&self, lanes: L, column: usize, row: usize) -> L::u32s {
        let positions =
            (lanes.lane_numbers() + row as u32) * self.steps[column] + self.origins[column];
        let indices = (positions >> 16 & self.wraps[column]) + self.starts[column];
        match self.tiles {
            Some(tiles) => {
                let stack = &tiles.layout[self.stacks[column] as usize % Tiles::PERIOD];
                indices + lanes.look_up(stack, positions >> self.cell_shifts[column] & 15)
            }
            None => indices,
        }
    }
}

/// Neighbouring faces of a wall get neighbouring places, and parallel walls different ones.
#[inline(always)]
fn place_in_layout(job: &Job, face: Face) -> u32 {
    let CellPosition { x, y } = job.scene.geometry.position(face.cell as usize);
    let (east, south) = step(face.side);
    let (along, ahead) = (y * east - x * south, x * east + y * south);
    (along + 5 * ahead) as u32 % Tiles::PERIOD as u32
}

/// Reads the present rows of a column, where no seam lies in them.
#[derive(Clone, Copy)]
pub struct Windows<'a> {
    sampler: &'a WallSampler<'a>,
    table: &'a [u32],
}

impl Windows<'_> {
    #[inline(always)]
    pub fn one<L: Lanes>(self, lanes: L, column: usize) -> L::u32s {
        let window = self.at(lanes, self.sampler.windows[column]);
        lanes.permute(window, self.sampler.offsets(lanes, column))
    }

    #[inline(always)]
    pub fn two<L: Lanes>(self, lanes: L, column: usize) -> L::u32s {
        let WallSampler { windows, second_windows, .. } = self.sampler;
        let both = [self.at(lanes, windows[column]), self.at(lanes, second_windows[column])];
        lanes.permute_two(both, self.sampler.offsets(lanes, column))
    }

    /// Also asks for the texels that the rows below will need.
    #[inline(always)]
    fn at<L: Lanes>(self, lanes: L, first: u32) -> L::u32s {
        prefetch(self.table.as_ptr().wrapping_add(first as usize + TEXELS_AHEAD));
        // SAFETY: `WallSampler::new` and `find_windows` leave room for a vector after every index.
        unsafe { lanes.load_unchecked(self.table, first as usize) }
    }
}
