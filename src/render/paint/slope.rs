//! Ramps and sloped ceilings.
//!
//! A slope is a floor whose horizon is tilted: each column has a row of its own at which the depth
//! would be infinite. So no depth is shared along a row, and each pixel costs a division.

use fearless_simd::prelude::*;

use super::flat_overlay::FlatOverlays;
use super::flat_tiles::{RowTiles, U_BITS, V_BITS, tile_index, wrapped};
use super::job::Job;
use super::plane::Flat;
use super::samples::LightSamples;
use super::shading::Shading;
use super::strip::Strip;
use super::texel_block::{Gap, TexelBlocks};
use super::texels::{FORESHORTENING, Levels, block_of, block_rises, first_vector};
use crate::art::TEXELS_PER_CELL;
use crate::render::camera::MAX_DEPTH;
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::{Columns, PerColumn, RayPacket};

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// One repeat of a texture in the units of a coordinate, which has 16 bits and so wraps by itself.
const REPEAT: f32 = 65536.0;

pub fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    flat: &Flat,
    samples: &mut LightSamples,
    (overlays, blocks): (&mut FlatOverlays, &mut TexelBlocks<L>),
    strip: &mut Strip,
) {
    let lattice = &samples.light_flat(lanes, job, flat);
    kernel!(lanes, {
        let (camera, packet, Columns { first, end }) =
            (job.scene.camera, job.packet, job.patch.columns);
        overlays.find(lanes, job, flat);
        let shading = Shading::new(lanes, lattice, samples, job, flat.glows || overlays.glows);
        let (table, per_reach) = (flat.texels(), 1.0 / (flat.above_eye * camera.focal));
        // A pixel's inverse depth is its row's term less its column's.
        let tilts: PerColumn<f32> = std::array::from_fn(|column| {
            packet.ray(column).dot(flat.slope) * camera.focal * per_reach
        });
        let (middle, right) = ((first + end - 1) / 2, camera.forward.right());
        let (ray, tilt_step) = (packet.ray(middle), right.dot(flat.slope) * per_reach);
        let repeats = flat.repeats();
        let axes = [(ray.x, right.x), (ray.y, right.y)].map(|(ray, right)| Axis {
            down: (ray * per_reach * FORESHORTENING).abs() * repeats,
            tilt: ray * tilt_step * repeats,
            across: right / camera.focal * repeats,
        });
        let [_, max_depth] = job.patch.depths(lanes);
        let eye = [camera.eye.x, camera.eye.y].map(|place| wrapped(place * repeats) * REPEAT);
        for row in (first_vector::<L>(job.rows)..job.rows.bottom as usize).step_by(L::COUNT) {
            let rise =
                lanes.floats(camera.rise(0)) - lanes.float(lanes.lane_numbers() + row as u32);
            let inverse = rise * per_reach;
            let depth = (inverse - tilts[middle]).max(1.0 / max_depth).recip();
            let levels =
                Levels::new(lanes, axes[0].footprint(depth)[1], axes[1].footprint(depth)[1]);
            let size = lanes.halves(levels.width << 16 | levels.height);
            let strides: L::i16s = (levels.stride << 16 | 1).bitcast();
            let rows =
                SlopeRows::<L> { packet, inverse, tilts: &tilts, eye, cell: repeats * REPEAT };
            let ends = [rows.tile(lanes, first), rows.tile(lanes, end - 1)];
            let tiles = RowTiles::new(lanes, flat.tiles, levels.start, ends);
            let rises = block_rises(lanes, camera, job.rows, block_of(job.rows, row));
            let depth = (rises * per_reach - tilts[middle]).max(1.0 / max_depth).recip();
            let (u, v) = (axes[0].footprint(depth), axes[1].footprint(depth));
            let gap = Gap::widest([u[0], v[0]], [u[1], v[1]]);
            blocks.surface.gather(
                lanes,
                table,
                (job.patch.columns, gap),
                #[inline(always)]
                |column| {
                    let (u, v) = rows.place(lanes, (first + column).min(end - 1));
                    let texel: L::i16s =
                        lanes.multiply_high(lanes.halves(u << 16 | v & 0xffff), size).bitcast();
                    let moved = tile_index::<L>(u, v) ^ ends[0];
                    let start = tiles.start(moved & U_BITS, moved & V_BITS);
                    texel.pairwise_dot_product(strides).bitcast::<L::u32s>() + start
                },
            );
            overlays.apply_on_slope(
                lanes,
                job,
                row,
                #[inline(always)]
                |column| rows.depth(lanes, column) * rows.cell.recip(),
                blocks,
            );
            shading.across_block(lanes, strip, row, &blocks.surface);
        }
    });
}

/// What u or v gains, in repeats: with a row and with a column for each square of the depth, and with
/// a column for the depth itself.
struct Axis {
    down: f32,
    tilt: f32,
    across: f32,
}

impl Axis {
    /// The texels from one column to the next, and those that decide the mipmap level.
    #[inline(always)]
    fn footprint<L: Lanes, V: SimdFloat<L, Element = f32>>(&self, depth: V) -> [V; 2] {
        let across = (depth * self.tilt + self.across).abs();
        [across * depth * SIDE, (depth * self.down).max(across) * depth * SIDE]
    }
}

/// Where one vector of rows meets a slope, in the units of a coordinate.
struct SlopeRows<'a, L: Lanes> {
    packet: &'a RayPacket,
    /// The terms of the inverse depth for each row and for each column.
    inverse: L::f32s,
    tilts: &'a PerColumn<f32>,
    eye: [f32; 2],
    /// The length of a cell.
    cell: f32,
}

impl<L: Lanes> SlopeRows<'_, L> {
    #[inline(always)]
    fn depth(&self, lanes: L, column: usize) -> L::f32s {
        lanes.floats(self.cell) / (self.inverse - self.tilts[column]).max(1.0 / MAX_DEPTH)
    }

    #[inline(always)]
    fn place(&self, lanes: L, column: usize) -> (L::u32s, L::u32s) {
        let depth = self.depth(lanes, column);
        let u = lanes.whole(depth * self.packet.rays_x[column] + self.eye[0]);
        (u, lanes.whole(depth * self.packet.rays_y[column] + self.eye[1]))
    }

    #[inline(always)]
    fn tile(&self, lanes: L, column: usize) -> L::u32s {
        let (u, v) = self.place(lanes, column);
        tile_index::<L>(u, v)
    }
}
