//! Floors and ceilings. Each row of the screen lies at one depth, so depth and mipmap levels are
//! shared by the columns of a patch, which step evenly over the texture.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::knots::Knots;
use super::lattice::Lattice;
use super::shading::Shading;
use super::sweep::Sweep;
use super::texels::{Levels, vectors};
use super::{Job, Scene, Strip};
use crate::art::{Ripmap, TEXELS_PER_CELL};
use crate::render::camera::Camera;
use crate::render::frame::BLOCK;
use crate::render::lanes::{Lanes, kernel};
use crate::render::light;
use crate::render::patch::{BUNDLE, Columns};
use crate::render::space::Spot;
use crate::render::surface::Surface;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// One repeat of a texture in the units of a coordinate, which has 16 bits and so wraps by itself.
const REPEAT: f32 = 65536.0;
/// Filtering all of the foreshortening would blur a floor seen diagonally; this share of it is
/// enough to stop the shimmer.
const FORESHORTENING: f32 = 0.55;

/// A floor or a ceiling.
pub struct Flat<'a> {
    pub above_eye: f32,
    pub normal: Spot,
    pub plane: light::Plane,
    pub fog_density: f32,
    ripmap: &'a Ripmap,
    glows: bool,
}

impl<'a> Flat<'a> {
    pub fn new(scene: &Scene<'a>, surface: Surface, sector: u32) -> Self {
        let sector = &scene.geometry.sectors[sector as usize];
        let style = scene.geometry.style(sector);
        let (z, up, plane, texture) = match surface {
            Surface::Floor { .. } => {
                (sector.shape.floor, 1.0, light::Plane::Floor, sector.pad().unwrap_or(&style.floor))
            }
            _ => (
                sector.shape.ceiling,
                -1.0,
                light::Plane::Ceiling,
                &**style.ceiling.as_ref().unwrap_or(&style.wall),
            ),
        };
        Self {
            above_eye: z - scene.camera.eye.z,
            normal: Spot::UP * up,
            plane,
            fog_density: style.fog_density,
            ripmap: texture.frame_at(scene.seconds),
            glows: texture.glows,
        }
    }

    /// The rows in which a texel is at least two columns wide. They end on the edge of a block,
    /// so that all widths of vector agree.
    fn magnified_rows(&self, camera: &Camera) -> Range<i32> {
        let (edge, block) = ((camera.horizon - 2.0 * SIDE * self.above_eye) as i32, BLOCK as i32);
        let edge = edge.div_euclid(block) * block;
        if self.above_eye < 0.0 { edge.saturating_add(block)..i32::MAX } else { 0..edge }
    }
}

pub fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    flat: &Flat,
    lattice: &Lattice,
    knots: &Knots,
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let shading = Shading::new(lanes, lattice, knots, job.patch, flat.glows);
        let (mut sweep, table) = (Sweep::new(job, strip), flat.ripmap.texels());
        let mut texels = [lanes.splat(0); BUNDLE + 1];
        let magnified = flat.magnified_rows(job.scene.camera);
        for row in vectors::<L>(job.rows) {
            let mut reading = Reading::new(lanes, job, flat, row);
            if magnified.contains(&(row as i32)) {
                reading.gather_half(lanes, table, job.patch.columns, &mut texels);
            } else {
                for column in job.patch.columns.each() {
                    texels[column] = lanes.gather(table, reading.next(lanes));
                }
            }
            shading.across(
                lanes,
                row,
                &mut sweep,
                #[inline(always)]
                |column| texels[column],
            );
        }
    });
}

/// Where one vector of rows lies on the texture. Pairs of 16-bit halves hold v and u.
struct Reading<L: Lanes> {
    place: L::u16s,
    /// From one column to the next.
    step: L::u16s,
    /// Of each row's mipmap level: its size, the indices from one texel to the next, and the first.
    size: L::u16s,
    strides: L::i16s,
    start: L::u32s,
}

impl<L: Lanes> Reading<L> {
    #[inline(always)]
    fn new(lanes: L, job: &Job, flat: &Flat, row: usize) -> Self {
        let (camera, Columns { first, end }) = (job.scene.camera, job.patch.columns);
        let (first, middle) = (job.bundle.ray(first), job.bundle.ray(first.midpoint(end)));
        let right = camera.forward.right();
        let reach = flat.above_eye * camera.focal;
        let rise = lanes.floats(camera.rise(row as i32)) - lanes.float(lanes.lane_numbers());
        let depth = lanes.floats(reach) / rise;
        // The texels from one row to the next, and from one column to the next.
        let along = depth * depth * (SIDE * FORESHORTENING / reach.abs());
        let across = depth * (SIDE / camera.focal);
        let levels = Levels::new(
            lanes,
            (along * middle.x.abs()).max(across * right.x.abs()),
            (along * middle.y.abs()).max(across * right.y.abs()),
        );
        let eye = Spot::new(camera.eye.x.fract(), camera.eye.y.fract(), 0.0) * REPEAT;
        let step = right * (REPEAT / camera.focal);
        // A whole repeat keeps a step above zero, so that it is rounded and not cut.
        let (first, rounding) = (first * REPEAT, REPEAT + 0.5);
        Self {
            place: pair(lanes, depth * first.x + eye.x, depth * first.y + eye.y),
            step: pair(lanes, depth * step.x + rounding, depth * step.y + rounding),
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
        texels: &mut [L::u32s; BUNDLE + 1],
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
