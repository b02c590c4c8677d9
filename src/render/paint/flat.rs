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

use std::ops::Range;

use fearless_simd::prelude::*;

use super::job::Job;
use super::lattice::Lattice;
use super::plane::Flat;
use super::samples::LightSamples;
use super::shading::Shading;
use super::strip::Strip;
use super::sweep::Sweep;
use super::texels::{Levels, runs};
use crate::art::TEXELS_PER_CELL;
use crate::render::camera::Camera;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::{Columns, PACKET};
use crate::render::vector::Vec3;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// One repeat of a texture in the units of a coordinate, which has 16 bits and so wraps by itself.
const REPEAT: f32 = 65536.0;
/// Filtering all of the foreshortening would blur a floor seen diagonally; this share of it is
/// enough to stop the shimmer.
const FORESHORTENING: f32 = 0.55;

/// The rows in which a texel is at least two columns wide. They end on the edge of a block,
/// so that all widths of vector agree.
fn magnified_rows(flat: &Flat, camera: &Camera) -> Range<i32> {
    let (edge, block) = ((camera.horizon - 2.0 * SIDE * flat.above_eye) as i32, BLOCK as i32);
    let edge = edge.div_euclid(block) * block;
    if flat.above_eye < 0.0 { edge.saturating_add(block)..i32::MAX } else { 0..edge }
}

pub fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    flat: &Flat,
    lattice: &Lattice,
    samples: &LightSamples,
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let shading = Shading::new(lanes, lattice, samples, job.patch, flat.glows);
        let (footprint, table) = (Footprint::new(job, flat), flat.ripmap.texels());
        let mut texels = [lanes.splat(0); PACKET + 1];
        let magnified = magnified_rows(flat, job.scene.camera);
        // No vector may hold rows of both kinds.
        let is_mixed =
            magnified.contains(&job.rows.top) != magnified.contains(&(job.rows.bottom - 1));
        for row in runs(job.rows, L::COUNT, if is_mixed { L::COUNT } else { 1 }) {
            let mut sampler = FlatSampler::new(lanes, &footprint, row);
            if magnified.contains(&(row as i32)) {
                sampler.gather_half(lanes, table, job.patch.columns, &mut texels);
            } else {
                for column in job.patch.columns.each() {
                    texels[column] = lanes.gather(table, sampler.next(lanes));
                }
            }
            shading.across(
                lanes,
                Sweep::new(lanes, job, strip, row),
                #[inline(always)]
                |column| texels[column],
            );
        }
    });
}

/// How a patch lies on its texture. Each pair is for u and for v.
struct Footprint {
    /// A row's depth is `reach` over its rise, and row 0 has this rise.
    reach: f32,
    rise: f32,
    /// The texels from one row to the next at a depth of 1. They grow with its square.
    along: [f32; 2],
    /// The texels from one column to the next at a depth of 1.
    across: [f32; 2],
    /// As coordinates: the eye, the first ray, and from one ray to the next.
    eye: [f32; 2],
    ray: [f32; 2],
    step: [f32; 2],
}

impl Footprint {
    #[inline(always)]
    fn new(job: &Job, flat: &Flat) -> Self {
        let (camera, Columns { first, end }) = (job.scene.camera, job.patch.columns);
        let (reach, right) = (flat.above_eye * camera.focal, camera.forward.right());
        let pair = |spot: Vec3| [spot.x, spot.y];
        let middle = job.packet.ray(first.midpoint(end));
        Self {
            reach,
            rise: camera.rise(0),
            along: pair(middle * (SIDE * FORESHORTENING / reach)).map(f32::abs),
            across: pair(right * (SIDE / camera.focal)).map(f32::abs),
            eye: pair(camera.eye).map(|place| place.fract() * REPEAT),
            ray: pair(job.packet.ray(first) * REPEAT),
            step: pair(right * (REPEAT / camera.focal)),
        }
    }
}

/// Where one vector of rows lies on the texture. Pairs of 16-bit halves hold v and u.
struct FlatSampler<L: Lanes> {
    place: L::u16s,
    /// From one column to the next.
    step: L::u16s,
    /// Of each row's mipmap level: its size, the indices from one texel to the next, and the first.
    size: L::u16s,
    strides: L::i16s,
    start: L::u32s,
}

impl<L: Lanes> FlatSampler<L> {
    #[inline(always)]
    fn new(lanes: L, footprint: &Footprint, row: usize) -> Self {
        let Footprint { reach, rise, along, across, eye, ray, step } = *footprint;
        let rise = lanes.floats(rise) - lanes.float(lanes.lane_numbers() + row as u32);
        let depth = lanes.floats(reach) / rise;
        let levels = Levels::new(
            lanes,
            (depth * along[0]).max(across[0]) * depth,
            (depth * along[1]).max(across[1]) * depth,
        );
        // A whole repeat keeps a step above zero, so that it is rounded and not cut.
        let rounding = REPEAT + 0.5;
        Self {
            place: pair(lanes, depth * ray[0] + eye[0], depth * ray[1] + eye[1]),
            step: pair(lanes, depth * step[0] + rounding, depth * step[1] + rounding),
            size: lanes.halves(levels.width << 16 | levels.height),
            strides: (levels.stride << 16 | 1).bitcast(),
            start: levels.start,
        }
    }

    /// Gathers every second column. Where texels are that wide, a pixel between two others shares
    /// its texel with one of them, unless it just cuts the corner of a third.
    #[inline(always)]
    fn gather_half(
        &mut self,
        lanes: L,
        table: &[u32],
        columns: Columns,
        texels: &mut [L::u32s; PACKET + 1],
    ) {
        let mut indices = self.next(lanes);
        let mut left = lanes.gather(table, indices);
        let mut column = columns.first;
        while column < columns.each().end {
            let is_as_left = self.next(lanes).simd_eq(indices);
            indices = self.next(lanes);
            let right = lanes.gather(table, indices);
            (texels[column], texels[column + 1]) = (left, is_as_left.select(left, right));
            (left, column) = (right, column + 2);
        }
    }

    /// The indices of one column's texels. Moves on to the next.
    #[inline(always)]
    fn next(&mut self, lanes: L) -> L::u32s {
        let texel: L::i16s = lanes.multiply_high(self.place, self.size).bitcast();
        self.place += self.step;
        texel.pairwise_dot_product(self.strides).bitcast::<L::u32s>() + self.start
    }
}

#[inline(always)]
fn pair<L: Lanes>(lanes: L, u: L::f32s, v: L::f32s) -> L::u16s {
    lanes.halves(lanes.whole(u) << 16 | lanes.whole(v) & 0xffff)
}
