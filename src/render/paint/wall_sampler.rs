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
use super::job::Job;
use super::texel_block::{Gap, TexelBlock};
use super::texels::{Levels, TEXEL, two_windows};
use super::wall_overlay::WallColumns;
use crate::art::{TEXELS_PER_CELL, Tiles};
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Integers, Lanes, prefetch};
use crate::render::patch::{Columns, PACKET, PerColumn, Rows};
use crate::render::surface::{Face, TextureMapping};

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// Positions are kept within this, where every processor turns a float into the same integer.
const MAX_POSITION: f32 = 2e9;

/// Texels are asked for this many rows before they are read.
const ROWS_AHEAD: usize = BLOCK;

/// The index of the tile for each stretch of a wall, from the top down.
pub type Stack = [u32; Tiles::PERIOD];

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
pub struct WallSampler<'a> {
    pub columns: WallColumns,
    rows: Rows,
    table: &'a [u32],
    stack: Option<&'a Stack>,
    /// A position shifted right by this is the number of its cell.
    cell_shifts: PerColumn<u32>,
    /// The index of the texture's column, and one less than its length.
    starts: PerColumn<u32>,
    wraps: PerColumn<u32>,
    /// The position in row 0, and from one row to the next.
    origins: PerColumn<u32>,
    steps: PerColumn<u32>,
    max_step: u32,
    /// For the present vector of rows: how far into its texel the first lane is, and the indices
    /// of two vectors of texels from there on.
    fractions: PerColumn<u32>,
    windows: [PerColumn<u32>; 2],
    /// The texels that are left of the first lane's tile, and where the last lane's column begins.
    left_in_tile: PerColumn<u32>,
    next_starts: PerColumn<u32>,
    /// The index of the texel that is to be fetched next.
    ahead: PerColumn<u32>,
}

impl<'a> WallSampler<'a> {
    #[inline(always)]
    pub fn new(rows: Rows, table: &'a [u32], stack: Option<&'a Stack>) -> Self {
        Self {
            columns: WallColumns { across: [0.0; PACKET], spread: [0.0; PACKET] },
            rows,
            table,
            stack,
            cell_shifts: [0; PACKET],
            starts: [0; PACKET],
            wraps: [0; PACKET],
            origins: [0; PACKET],
            steps: [0; PACKET],
            max_step: 0,
            fractions: [0; PACKET],
            windows: [[0; PACKET]; 2],
            left_in_tile: [0; PACKET],
            next_starts: [0; PACKET],
            ahead: [0; PACKET],
        }
    }

    /// Lays the job's columns on the texture.
    #[inline(always)]
    pub fn place<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        face: Face,
        mapping: &TextureMapping,
        tiles: Option<&Tiles>,
    ) {
        let camera = job.scene.camera;
        let (repeats, next_across) =
            tiles.map_or((1.0, 0), |tiles| (tiles.per_cell as f32, tiles.next_across));
        let texels_up = SIDE * repeats / mapping.height.max(0.25);
        let eye_down = (mapping.top - camera.eye.z) * texels_up;
        let period = SIDE * Tiles::PERIOD as f32;
        let eye_down = eye_down - (eye_down / period).floor() * period;

        let spans = &job.patch.spans;
        for at in job.patch.columns.vectors(L::COUNT) {
            let FaceHits { across, facing } = FaceHits::new(lanes, job, face, mapping.slide, at);
            let depth = lanes.load_floats(&spans.fars, at);
            let cells_per_pixel = depth * (1.0 / camera.focal);
            let down = cells_per_pixel * texels_up;
            let levels = Levels::new(lanes, cells_per_pixel * (SIDE * repeats) / facing, down);
            let tile = lanes.whole(across * repeats);
            let within = across * repeats - lanes.float(tile);
            let column = lanes.whole(within * lanes.float(levels.width));
            let start = levels.start + tile * next_across + column * levels.stride;

            let top = lanes.load(bytemuck::cast_slice(&spans.rows.tops), at);
            let at_top = (lanes.float(top) - camera.rise(0)) * down + eye_down;
            let position =
                lanes.whole((at_top * TEXEL).clamp(-MAX_POSITION, MAX_POSITION)) >> levels.v;
            let step = lanes.whole((down * TEXEL).min(MAX_POSITION)) >> levels.v;
            across.store_slice(&mut self.columns.across[at..at + L::COUNT]);
            (cells_per_pixel / facing).store_slice(&mut self.columns.spread[at..at + L::COUNT]);
            let whole_cell = lanes.splat(16 + TEXELS_PER_CELL.ilog2());
            lanes.store(whole_cell - levels.v, &mut self.cell_shifts, at);
            lanes.store(start, &mut self.starts, at);
            lanes.store(levels.height - 1, &mut self.wraps, at);
            lanes.store(position - step * top, &mut self.origins, at);
            lanes.store(step, &mut self.steps, at);
        }
        let steps = Integers::load_array(lanes, bytemuck::cast(self.steps));
        let own = job.patch.columns.mask(lanes).select(steps, Integers::splat(lanes, 0));
        self.max_step = own.reduce_max() as u32;
    }

    /// Asks for the texels of the first rows. Reading a vector of rows asks for those further down.
    #[inline(always)]
    pub fn prefetch<L: Lanes>(&mut self, lanes: L, columns: Columns) {
        self.look_ahead(lanes, columns, self.rows.top as usize);
        for column in columns.each() {
            self.prefetch_column(column);
        }
    }

    #[inline(always)]
    fn look_ahead<L: Lanes>(&mut self, lanes: L, columns: Columns, row: usize) {
        let row = (row as u32).min(self.rows.bottom as u32 - 1);
        for at in columns.vectors(L::COUNT) {
            let position = lanes.load(&self.origins, at) + lanes.load(&self.steps, at) * row;
            let mut index =
                lanes.load(&self.starts, at) + (position >> 16 & lanes.load(&self.wraps, at));
            if let Some(stack) = self.stack {
                index += lanes.look_up(stack, position >> lanes.load(&self.cell_shifts, at) & 15);
            }
            lanes.store(index, &mut self.ahead, at);
        }
    }

    /// A window lies across two cache lines.
    #[inline(always)]
    fn prefetch_column(&self, column: usize) {
        let window = self.table.as_ptr().wrapping_add(self.ahead[column] as usize);
        prefetch(window);
        prefetch(window.wrapping_add(BLOCK));
    }

    /// Turns to a vector of rows.
    #[inline(always)]
    pub fn move_to<L: Lanes>(&mut self, lanes: L, columns: Columns, row: usize) -> Reading {
        self.look_ahead(lanes, columns, row + ROWS_AHEAD);
        // A bit for each column that passes into another tile, and for each that passes two.
        let (mut seams, mut more_seams) = (0, 0);
        for at in columns.vectors(L::COUNT) {
            let (mut start, wrap) = (lanes.load(&self.starts, at), lanes.load(&self.wraps, at));
            let position = lanes.load(&self.origins, at) + lanes.load(&self.steps, at) * row as u32;
            let texel = position >> 16;
            if let Some(stack) = self.stack {
                let shift = lanes.load(&self.cell_shifts, at);
                let last = position + lanes.load(&self.steps, at) * (L::COUNT as u32 - 1);
                let (cell, last_cell) = (position >> shift, last >> shift);
                let (tile, last_tile) =
                    (lanes.look_up(stack, cell & 15), lanes.look_up(stack, last_cell & 15));
                // Without a seam it is not needed, and the texels at hand cost no cache miss.
                let next = cell.simd_eq(last_cell).select(texel & wrap, lanes.splat(0)) + last_tile;
                lanes.store(start + next, &mut self.next_starts, at);
                start += tile;
                seams |= (!tile.simd_eq(last_tile)).to_bitmask() << at;
                more_seams |= (last_cell - cell).simd_gt(1).to_bitmask() << at;
                lanes.store((!texel & wrap) + 1, &mut self.left_in_tile, at);
            }
            lanes.store(position & 0xffff, &mut self.fractions, at);
            lanes.store(start + (texel & wrap), &mut self.windows[0], at);
            lanes.store(start + ((texel + L::COUNT as u32) & wrap), &mut self.windows[1], at);
        }
        if more_seams & columns.bits() != 0 || self.max_step > 2 * TEXEL as u32 {
            Reading::Gather
        } else if seams & columns.bits() != 0 {
            Reading::TwoTiles
        } else if self.max_step > TEXEL as u32 {
            Reading::TwoWindows
        } else {
            Reading::Window
        }
    }

    /// The texels of the present rows, which begin at `row`.
    #[inline(always)]
    pub fn read<L: Lanes>(
        &self,
        lanes: L,
        reading: Reading,
        (columns, row): (Columns, usize),
        texels: &mut TexelBlock<L>,
    ) {
        match reading {
            Reading::Window => {
                for column in columns.each() {
                    texels[column] = self.window(lanes, column);
                }
            }
            Reading::TwoWindows => {
                for column in columns.each() {
                    texels[column] = self.two_windows(lanes, column);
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
    }

    #[inline(always)]
    pub fn window<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        lanes.permute(lanes.load(self.table, self.first(column)), self.offsets(lanes, column))
    }

    #[inline(always)]
    pub fn two_windows<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        let firsts = [self.first(column), self.windows[1][column] as usize];
        two_windows(lanes, self.table, firsts, self.offsets(lanes, column))
    }

    #[inline(always)]
    fn two_tiles<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        let (offsets, left) = (self.offsets(lanes, column), self.left_in_tile[column]);
        let start = self.next_starts[column];
        if self.max_step <= TEXEL as u32 {
            let next = lanes.permute(lanes.load(self.table, start as usize), offsets - left);
            return offsets.simd_lt(left).select(self.window(lanes, column), next);
        }
        // The second window only counts after a seam, and otherwise may lie past the table's end.
        let later = (start as usize + L::COUNT).min(self.table.len() - L::COUNT);
        let next = two_windows(lanes, self.table, [start as usize, later], offsets - left);
        offsets.simd_lt(left).select(self.two_windows(lanes, column), next)
    }

    /// Each lane's texel, counted from that of the first lane.
    #[inline(always)]
    fn offsets<L: Lanes>(&self, lanes: L, column: usize) -> L::u32s {
        (lanes.lane_numbers() * self.steps[column] + self.fractions[column]) >> 16
    }

    /// The index of the first lane's texel. It asks for those that the rows below will need.
    #[inline(always)]
    fn first(&self, column: usize) -> usize {
        self.prefetch_column(column);
        self.windows[0][column] as usize
    }

    #[inline(always)]
    fn indices<L: Lanes>(&self, lanes: L, column: usize, row: usize) -> L::u32s {
        let positions =
            (lanes.lane_numbers() + row as u32) * self.steps[column] + self.origins[column];
        let indices = (positions >> 16 & self.wraps[column]) + self.starts[column];
        match self.stack {
            Some(stack) => {
                indices + lanes.look_up(stack, positions >> self.cell_shifts[column] & 15)
            }
            None => indices,
        }
    }
}
