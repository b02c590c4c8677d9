//! Level floors and ceilings.
//!
//! ```text
//!   eye o-_-------------------  horizon    Each row of the screen meets the plane at one
//!         |\ ` - _                         depth: the eye's height times the focal length,
//!   screen| \      ` - _                   over the row's distance from the horizon.
//!   ______|__\___________`___  floor
//! ```
//!
//! So depth and mipmap levels are worked out once for a vector of rows, and from one column to the
//! next the texture's coordinates only gain a fixed step. They have 16 bits, and wrap by themselves.
//!
//! Where no decal lies on the texels, only those that are gathered are lit.

use fearless_simd::{f32x16, prelude::*, u32x16};

use super::flat_overlay::FlatOverlays;
use super::flat_tiles::{RowTiles, tile_index, wrapped};
use super::job::Job;
use super::picks::Picks;
use super::plane::Flat;
use super::samples::LightSamples;
use super::scratch::{AlignedBuffer, Vectors};
use super::shading::Shading;
use super::strip::Strip;
use super::texel_block::{Gap, TexelBlocks, squared_steps};
use super::texel_path::TexelPath;
use super::texels::{FORESHORTENING, Levels, block_of, block_rises, first_vector, mipmap_levels};
use crate::art::{TEXELS_PER_CELL, Tiles};
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, kernel, last_index, prefetch};
use crate::render::patch::{Columns, PACKET};
use crate::render::vector::Vec3;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// One repeat of a texture in the units of a coordinate, which has 16 bits and so wraps by itself.
const REPEAT: f32 = 65536.0;
/// How far the picture of a liquid heaves, in cells; its waves in a cell; and those in a second.
const HEAVE: f32 = 0.03;
const HEAVE_WAVES: f32 = 10.0 / Tiles::PERIOD as f32;
const HEAVE_RATE: f32 = 0.3;

pub fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    flat: &Flat,
    samples: &mut LightSamples,
    (overlays, blocks, memory): (&mut FlatOverlays, &mut TexelBlocks<L>, &mut AlignedBuffer),
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let (footprint, columns, table) =
            (Footprint::new(job, flat), job.patch.columns, flat.texels());
        overlays.find(lanes, job, flat);
        let lattice = samples.light_flat(lanes, job, flat);
        let shading = Shading::new(lanes, &lattice, samples, job, flat.glows || overlays.glows);
        let TexelBlocks { surface, overlay, ends } = blocks;
        let (first, end) = (first_vector::<L>(job.rows), job.rows.bottom as usize);
        let top = block_of(job.rows, first);
        let plans = memory.vectors::<L, Block<L>>(lanes, (end - top).div_ceil(BLOCK));
        for (number, block) in plans.iter_mut().enumerate() {
            block.rises = block_rises(lanes, job.scene.camera, job.rows, top + number * BLOCK);
            block.depths = f32x16::splat(lanes, footprint.reach) / block.rises;
        }
        plans.iter_mut().for_each(
            #[inline(always)]
            |block| footprint.measure(block),
        );
        // Each vector of rows is painted one turn after its texels were asked for.
        let mut planned = [(Gap::One, 0, TexelPath::none(lanes)); 2];
        let mut touching = 0;
        for (turn, row) in (first..end + L::COUNT).step_by(L::COUNT).enumerate() {
            if row < end {
                let (block, within) =
                    (&plans[(row - top) / BLOCK], (row - top) % BLOCK / L::COUNT * L::COUNT);
                if row == first || within == 0 {
                    touching = overlays.touching(lanes, job, row - within, block.rises);
                }
                let gap = Gap::widest_at(block.squared_steps);
                let sampler = FlatSampler::new(
                    lanes,
                    &footprint,
                    (block, within),
                    flat.tiles,
                    columns.count(),
                );
                let indices = ends[turn % 2].ends_of_gaps(gap.count_in(columns.count() - 1));
                sampler.find(lanes, gap, last_index(table), indices);
                prefetch_edges::<L>(table, indices);
                planned[turn % 2] = (gap, touching, sampler.path);
            }
            let Some(turn) = turn.checked_sub(1) else { continue };
            let (row, &(gap, touching, ref path)) = (row - L::COUNT, &planned[turn % 2]);
            let ends = ends[turn % 2].ends_of_gaps(gap.count_in(columns.count() - 1));
            // SAFETY: no index is past the last.
            let ends = unsafe { Picks::new(table, ends) };
            if touching == 0 && !flat.glows {
                match gap {
                    Gap::One => shading.across_picks(lanes, strip, row, ends),
                    Gap::Two => path.paint::<2>(lanes, &shading, ends, strip, row),
                    Gap::Three => path.paint::<3>(lanes, &shading, ends, strip, row),
                    Gap::Five => path.paint::<5>(lanes, &shading, ends, strip, row),
                }
            } else {
                path.fill(lanes, gap, ends, surface.starting_at(columns.first));
                overlays.apply(
                    lanes,
                    job,
                    touching,
                    (row, plans[(row - top) / BLOCK].rises),
                    [surface, overlay],
                );
                shading.across_block(lanes, strip, row, surface);
            }
        }
    });
}

/// What is worked out for each block of rows before any is painted.
pub struct Block<L: Lanes> {
    rises: f32x16<L>,
    depths: f32x16<L>,
    /// Of the mipmap, for u and for v.
    levels: [u32x16<L>; 2],
    /// How far one column is from the next, in texels of those levels.
    squared_steps: f32x16<L>,
}

// SAFETY: it is made of vectors.
unsafe impl<L: Lanes> Vectors<L> for Block<L> {}

/// Asks for the texels along the sides and the foot of a vector of rows. Their cache lines hold
/// nearly all the others.
#[inline(always)]
fn prefetch_edges<L: Lanes>(table: &[u32], indices: &[L::u32s]) {
    let ask = |index: &u32| prefetch(table.as_ptr().wrapping_add(*index as usize));
    indices.iter().for_each(|column| ask(&column.as_slice()[L::COUNT - 1]));
    for side in [&indices[0], &indices[indices.len() - 1]] {
        side.as_slice()[..L::COUNT - 1].iter().for_each(ask);
    }
}

/// How a patch lies on its texture. Each pair is for u and for v.
struct Footprint {
    /// A row's depth is this over its rise.
    reach: f32,
    /// The texels from one row to the next at a depth of 1. They grow with its square.
    along: [f32; 2],
    /// The texels from one column to the next at a depth of 1.
    across: [f32; 2],
    /// As coordinates: the eye, the first ray, and from one ray to the next.
    eye: [f32; 2],
    ray: [f32; 2],
    step: [f32; 2],
    /// For a liquid, the phase of its waves.
    heave: Option<f32>,
}

impl Footprint {
    #[inline(always)]
    fn new(job: &Job, flat: &Flat) -> Self {
        let (camera, Columns { first, end }) = (job.scene.camera, job.patch.columns);
        let (reach, right) = (flat.above_eye * camera.focal, camera.forward.right());
        let pair = |spot: Vec3| [spot.x * flat.repeats(), spot.y * flat.repeats()];
        let middle = job.packet.ray(first.midpoint(end));
        Self {
            reach,
            along: pair(middle * (SIDE * FORESHORTENING / reach)).map(f32::abs),
            across: pair(right * (SIDE / camera.focal)).map(f32::abs),
            eye: pair(camera.eye).map(|place| wrapped(place) * REPEAT),
            ray: pair(job.packet.ray(first) * REPEAT),
            step: pair(right * (REPEAT / camera.focal)),
            heave: flat.liquid.map(|_| (job.scene.seconds * HEAVE_RATE).fract()),
        }
    }

    #[inline(always)]
    fn measure<L: Lanes>(&self, block: &mut Block<L>) {
        let (Self { along, across, .. }, depth) = (self, block.depths);
        block.levels = [
            mipmap_levels((depth * along[0]).max(across[0]) * depth),
            mipmap_levels((depth * along[1]).max(across[1]) * depth),
        ];
        block.squared_steps = squared_steps([depth * across[0], depth * across[1]], block.levels);
    }
}

/// Where one vector of rows lies on the texture.
struct FlatSampler<L: Lanes> {
    path: TexelPath<L>,
    /// Of each row's mipmap level: the indices from one texel to the next.
    strides: L::i16s,
    tiles: RowTiles<L>,
    /// Flips the coordinates that fall, so that one has wrapped if it is below where it began.
    flip: L::u16s,
    beginning: L::u16s,
}

impl<L: Lanes> FlatSampler<L> {
    #[inline(always)]
    fn new(
        lanes: L,
        footprint: &Footprint,
        (block, within): (&Block<L>, usize),
        tiles: Option<&Tiles>,
        count: usize,
    ) -> Self {
        let Footprint { eye, ray, step, heave, .. } = *footprint;
        let depth = lanes.load_floats(block.depths.as_slice(), within);
        let levels = Levels::of(
            lanes,
            lanes.load(block.levels[0].as_slice(), within),
            lanes.load(block.levels[1].as_slice(), within),
        );
        let mut place = [depth * ray[0] + eye[0], depth * ray[1] + eye[1]];
        let mut step = [depth * step[0], depth * step[1]];
        if let Some(phase) = heave {
            // Each coordinate is displaced by a wave along the other, at both ends of the strip.
            let ends = [place[0] + step[0] * PACKET as f32, place[1] + step[1] * PACKET as f32];
            let near = [wave::<L>(place[1], phase), wave::<L>(place[0], phase + 0.25)];
            let far = [wave::<L>(ends[1], phase), wave::<L>(ends[0], phase + 0.25)];
            for axis in 0..2 {
                place[axis] += near[axis];
                step[axis] += (far[axis] - near[axis]) * (1.0 / PACKET as f32);
            }
        }
        // A whole repeat keeps a step above zero, so that it is rounded and not cut.
        let rounding = REPEAT + 0.5;
        let (u, v) = (lanes.whole(place[0]), lanes.whole(place[1]));
        let u_step = lanes.whole(step[0] + rounding) - REPEAT as u32;
        let v_step = lanes.whole(step[1] + rounding) - REPEAT as u32;
        let (place, step) =
            (lanes.halves(u << 16 | v & 0xffff), lanes.halves(u_step << 16 | v_step & 0xffff));
        let flip: L::u16s = (step.bitcast::<L::i16s>() >> 15).bitcast();
        let last = tile_index::<L>(u + u_step * count as u32, v + v_step * count as u32);
        Self {
            path: TexelPath { place, step, size: lanes.halves(levels.width << 16 | levels.height) },
            strides: (levels.stride << 16 | 1).bitcast(),
            tiles: RowTiles::new(lanes, tiles, levels.start, [tile_index::<L>(u, v), last]),
            flip,
            beginning: place ^ flip,
        }
    }

    /// Finds the indices, up to `last`, at the ends of the gaps.
    #[inline(always)]
    fn find(&self, lanes: L, gap: Gap, last: u32, ends: &mut [L::u32s]) {
        let (mut place, step) = (self.path.place, self.path.step * gap as u16);
        if self.tiles.has_seam {
            for indices in ends {
                *indices = self.next::<true>(lanes, &mut place, step).min(last);
            }
        } else {
            for indices in ends {
                *indices = self.next::<false>(lanes, &mut place, step).min(last);
            }
        }
    }

    /// The indices of the texels at `place`, which then moves on.
    #[inline(always)]
    fn next<const HAS_SEAM: bool>(&self, lanes: L, place: &mut L::u16s, step: L::u16s) -> L::u32s {
        let texel: L::i16s = lanes.multiply_high(*place, self.path.size).bitcast();
        let mut start = self.tiles.first();
        if HAS_SEAM {
            let shortfall: L::u32s = self.beginning.saturating_sub(*place ^ self.flip).bitcast();
            start = self.tiles.start(shortfall & 0xffff_0000, shortfall & 0xffff);
        }
        *place += step;
        texel.pairwise_dot_product(self.strides).bitcast::<L::u32s>() + start
    }
}

/// A displacement that follows a coordinate nearly as a sine does.
#[inline(always)]
fn wave<L: Lanes>(coordinate: L::f32s, phase: f32) -> L::f32s {
    let cycles = coordinate * (HEAVE_WAVES / REPEAT) + phase;
    let part = cycles - cycles.floor() - 0.5;
    part * (part.abs() - 0.5) * (16.0 * HEAVE * REPEAT)
}
