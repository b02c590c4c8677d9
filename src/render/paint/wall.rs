//! Upright surfaces. A column of the screen is a column of the texture, read at an even pace.
//!
//! Textures are stored column by column too, so the texels for a vector of rows lie side by side.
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
use super::lattice::Lattice;
use super::samples::LightSamples;
use super::scene::Scene;
use super::shading::Shading;
use super::strip::Strip;
use super::sweep::Sweep;
use super::texels::{Levels, TEXEL, runs, two_windows};
use super::wall_overlay::{WallColumns, WallOverlays};
use crate::art::{TEXELS_PER_CELL, Tiles};
use crate::math::CellPosition;
use crate::render::detail::trims;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, kernel, prefetch};
use crate::render::patch::{Columns, PACKET, PerColumn};
use crate::render::surface::{Face, Part, TextureMapping};
use crate::render::vector::step;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// Positions are kept within this, where every processor turns a float into the same integer.
const MAX_POSITION: f32 = 2e9;

/// How fast a liquid runs down a riser, in cells a second. One that glows is thick and slow.
const FALL_SPEEDS: [f32; 2] = [1.25, 0.25];

type Table = [u32];
/// The index of the tile for each cell of a wall, from the top down.
type Stack = [u32; Tiles::PERIOD];

pub fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    face: Face,
    lattice: &Lattice,
    samples: &LightSamples,
    overlays: &mut WallOverlays,
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let (scene, columns) = (job.scene, job.patch.columns);
        let (mapping, details) = (mapping(scene, face), scene.details);
        let has_variants = details.materials.of(face.sectors(scene.geometry).0).variants;
        let (table, stack) = match &mapping.texture.tiles {
            Some(tiles) if has_variants => (tiles.texels(), Some(stack(scene, face, tiles))),
            _ => (&mapping.texture.frame_at(scene.seconds).texels()[..], None),
        };
        let mut sampler = WallSampler::new(lanes, job, face, &mapping, table, stack);
        let trims = trims(face, mapping.texture, scene.geometry, &details.materials, &details.bank);
        overlays.find(lanes, job, &sampler.columns, &trims);
        let glows = mapping.texture.glows || overlays.glows;
        let shading = Shading::new(lanes, lattice, samples, job.patch, glows);
        let mut texels = [lanes.splat(0); PACKET];
        for row in runs(job.rows, L::COUNT, 1) {
            // At the usual paces a vector of rows spans one or two vectors of texels.
            let has_seam = sampler.move_to(lanes, columns, row);
            let needs_gather = has_seam || sampler.max_step > 2 * TEXEL as u32;
            let sweep = Sweep::new(lanes, job, strip, row);
            if needs_gather || overlays.touch::<L>(row) {
                for at in columns.each() {
                    texels[at] = if needs_gather {
                        sampler.gather(lanes, table, at, row)
                    } else if sampler.max_step <= TEXEL as u32 {
                        sampler.window(lanes, table, at)
                    } else {
                        sampler.two_windows(lanes, table, at)
                    };
                }
                overlays.apply(lanes, job, row, &mut texels);
                shading.across(
                    lanes,
                    sweep,
                    #[inline(always)]
                    |at| texels[at],
                );
            } else if sampler.max_step <= TEXEL as u32 {
                shading.across(
                    lanes,
                    sweep,
                    #[inline(always)]
                    |at| sampler.window(lanes, table, at),
                );
            } else {
                shading.across(
                    lanes,
                    sweep,
                    #[inline(always)]
                    |at| sampler.two_windows(lanes, table, at),
                );
            }
        }
    });
}

/// As the face says, unless a liquid runs down it.
fn mapping<'a>(scene: &Scene<'a>, face: Face) -> TextureMapping<'a> {
    let (mapping, (front, back)) = (face.mapping(scene.geometry), face.sectors(scene.geometry));
    match scene.details.materials.fall(back, front).filter(|_| face.part == Part::Riser) {
        Some(fall) => {
            let fallen = scene.seconds * FALL_SPEEDS[usize::from(fall.texture.glows)];
            TextureMapping {
                texture: &fall.texture,
                top: -(fallen % Tiles::PERIOD as f32),
                ..mapping
            }
        }
        None => mapping,
    }
}

/// Neighbouring faces of a wall get neighbouring stacks, and parallel walls different ones.
fn stack<'a>(scene: &Scene, face: Face, tiles: &'a Tiles) -> &'a Stack {
    let CellPosition { x, y } = scene.geometry.position(face.cell as usize);
    let (east, south) = step(face.side);
    let (along, ahead) = (y * east - x * south, x * east + y * south);
    &tiles.layout[(along + 5 * ahead).rem_euclid(Tiles::PERIOD as i32) as usize]
}

/// How each column of a patch reads the texture. Positions are in 16.16 fixed point.
struct WallSampler<'a, L: Lanes> {
    columns: WallColumns,
    stack: Option<&'a Stack>,
    /// A position shifted right by this is the number of its cell.
    cell_shifts: PerColumn<u32>,
    /// The index of the texture's column, and one less than its length.
    starts: PerColumn<u32>,
    wraps: PerColumn<u32>,
    /// The position in row 0, and from one row to the next.
    origins: PerColumn<u32>,
    steps: PerColumn<u32>,
    lane_steps: PerColumn<L::u32s>,
    max_step: u32,
    /// For the present vector of rows: how far into its texel the first lane is, and the indices
    /// of two vectors of texels from there on.
    fractions: PerColumn<u32>,
    windows: [PerColumn<u32>; 2],
}

impl<'a, L: Lanes> WallSampler<'a, L> {
    #[inline(always)]
    fn new(
        lanes: L,
        job: &Job,
        face: Face,
        mapping: &TextureMapping,
        table: &Table,
        stack: Option<&'a Stack>,
    ) -> Self {
        let camera = job.scene.camera;
        let texels_up = SIDE / mapping.height.max(0.25);
        let eye_down = (mapping.top - camera.eye.z) * texels_up;
        let period = SIDE * Tiles::PERIOD as f32;
        let eye_down = eye_down - (eye_down / period).floor() * period;

        let mut sampler = Self {
            columns: WallColumns { across: [0.0; PACKET], spread: [0.0; PACKET] },
            stack,
            cell_shifts: [0; PACKET],
            starts: [0; PACKET],
            wraps: [0; PACKET],
            origins: [0; PACKET],
            steps: [0; PACKET],
            lane_steps: [lanes.splat(0); PACKET],
            max_step: 0,
            fractions: [0; PACKET],
            windows: [[0; PACKET]; 2],
        };
        let spans = &job.patch.spans;
        for at in job.patch.columns.vectors(L::COUNT) {
            let FaceHits { across, facing } = FaceHits::new(lanes, job, face, mapping.slide, at);
            let depth = lanes.load_floats(&spans.fars, at);
            let cells_per_pixel = depth * (1.0 / camera.focal);
            let down = cells_per_pixel * texels_up;
            let levels = Levels::new(lanes, cells_per_pixel * SIDE / facing, down);
            let start =
                levels.start + lanes.whole(across * lanes.float(levels.width)) * levels.stride;

            let top = lanes.load(bytemuck::cast_slice(&spans.rows.tops), at);
            let at_top = (lanes.float(top) - camera.rise(0)) * down + eye_down;
            let position =
                lanes.whole((at_top * TEXEL).clamp(-MAX_POSITION, MAX_POSITION)) >> levels.v;
            let step = lanes.whole((down * TEXEL).min(MAX_POSITION)) >> levels.v;
            across.store_slice(&mut sampler.columns.across[at..at + L::COUNT]);
            (cells_per_pixel / facing).store_slice(&mut sampler.columns.spread[at..at + L::COUNT]);
            let whole_cell = lanes.splat(16 + TEXELS_PER_CELL.ilog2());
            lanes.store(whole_cell - levels.v, &mut sampler.cell_shifts, at);
            lanes.store(start, &mut sampler.starts, at);
            lanes.store(levels.height - 1, &mut sampler.wraps, at);
            lanes.store(position - step * top, &mut sampler.origins, at);
            lanes.store(step, &mut sampler.steps, at);
        }
        sampler.move_to(lanes, job.patch.columns, job.rows.top as usize);
        for column in job.patch.columns.each() {
            prefetch(table.as_ptr().wrapping_add(sampler.windows[0][column] as usize));
            sampler.lane_steps[column] = lanes.lane_numbers() * sampler.steps[column];
            sampler.max_step = sampler.max_step.max(sampler.steps[column]);
        }
        sampler
    }

    /// Tells whether any column passes from one tile to another within these rows.
    #[inline(always)]
    fn move_to(&mut self, lanes: L, columns: Columns, row: usize) -> bool {
        let mut seams = 0;
        for at in columns.vectors(L::COUNT) {
            let (mut start, wrap) = (lanes.load(&self.starts, at), lanes.load(&self.wraps, at));
            let position = lanes.load(&self.origins, at) + lanes.load(&self.steps, at) * row as u32;
            if let Some(stack) = self.stack {
                let shift = lanes.load(&self.cell_shifts, at);
                let last = position + lanes.load(&self.steps, at) * (L::COUNT as u32 - 1);
                start += lanes.look_up(stack, position >> shift & 15);
                seams |= (!(last >> shift).simd_eq(position >> shift)).to_bitmask() << at;
            }
            let texel = position >> 16;
            lanes.store(position & 0xffff, &mut self.fractions, at);
            lanes.store(start + (texel & wrap), &mut self.windows[0], at);
            lanes.store(start + ((texel + L::COUNT as u32) & wrap), &mut self.windows[1], at);
        }
        seams & columns.bits() != 0
    }

    /// Each lane's texel, counted from that of the first lane.
    #[inline(always)]
    fn offsets(&self, column: usize) -> L::u32s {
        (self.lane_steps[column] + self.fractions[column]) >> 16
    }

    /// The index of the first lane's texel. It asks for those that the rows below will need.
    #[inline(always)]
    fn first(&self, table: &Table, column: usize) -> usize {
        let first = self.windows[0][column] as usize;
        prefetch(table.as_ptr().wrapping_add(first + BLOCK + L::COUNT));
        first
    }

    #[inline(always)]
    fn window(&self, lanes: L, table: &Table, column: usize) -> L::u32s {
        lanes.permute(lanes.load(table, self.first(table, column)), self.offsets(column))
    }

    #[inline(always)]
    fn two_windows(&self, lanes: L, table: &Table, column: usize) -> L::u32s {
        let firsts = [self.first(table, column), self.windows[1][column] as usize];
        two_windows(lanes, table, firsts, self.offsets(column))
    }

    #[inline(always)]
    fn gather(&self, lanes: L, table: &Table, column: usize, row: usize) -> L::u32s {
        let first = self.origins[column].wrapping_add(self.steps[column].wrapping_mul(row as u32));
        let positions = self.lane_steps[column] + first;
        let mut indices = (positions >> 16 & self.wraps[column]) + self.starts[column];
        if let Some(stack) = self.stack {
            indices += lanes.look_up(stack, positions >> self.cell_shifts[column] & 15);
        }
        lanes.gather(table, indices)
    }
}
