//! Upright surfaces. A column of the screen is a column of the texture, read at an even pace.

use fearless_simd::prelude::*;

use super::knots::Knots;
use super::lanes::{Lanes, kernel, prefetch};
use super::shading::Shading;
use super::sweep::Sweep;
use super::texels::{TEXEL, mipmap_level, vectors};
use super::{Job, Strip};
use crate::art::{Ripmap, TEXELS_PER_CELL};
use crate::render::frame::BLOCK;
use crate::render::patch::BUNDLE;
use crate::render::space::Spot;
use crate::render::surface::{Dressing, Face};

const SIDE: f32 = TEXELS_PER_CELL as f32;

type Table = [u32; Ripmap::LENGTH];

pub fn paint<L: Lanes>(lanes: L, job: &Job, face: Face, knots: &mut Knots, strip: &mut Strip) {
    kernel!(lanes, {
        let dressing = face.dressing(job.scene.geometry);
        let table = dressing.texture.frame_at(job.scene.seconds).texels();
        let mut columns = Columns::new(lanes, job, face, &dressing, table);
        let shading = Shading::new(lanes, knots, job.patch, dressing.texture.glows);
        let mut sweep = Sweep::new(job, strip);
        for row in vectors::<L>(job.patch.rows) {
            let lighting = shading.rows(lanes, row);
            columns.move_to(lanes, row);
            // At the usual paces a vector of rows spans one or two vectors of texels.
            if columns.longest_step <= TEXEL as u32 {
                lighting.across(lanes, &mut sweep, #[inline(always)] |at| columns.window(lanes, table, 0, at));
            } else if columns.longest_step <= 2 * TEXEL as u32 {
                lighting.across(lanes, &mut sweep, #[inline(always)] |at| columns.two_windows(lanes, table, at));
            } else {
                lighting.across(lanes, &mut sweep, #[inline(always)] |at| columns.gather(lanes, table, at));
            }
        }
    });
}

/// How each column of a patch reads the texture. Positions are in 16.16 fixed point.
struct Columns<L: Lanes> {
    /// The index of the texture's column, and one less than its length.
    starts: [u32; BUNDLE],
    wraps: [u32; BUNDLE],
    /// The position in row 0, and from one row to the next.
    origins: [u32; BUNDLE],
    steps: [u32; BUNDLE],
    lane_steps: [L::u32s; BUNDLE],
    longest_step: u32,
    /// For the present vector of rows: how far into its texel the first lane is, and the indices of two
    /// vectors of texels from there on.
    fractions: [u32; BUNDLE],
    windows: [[u32; BUNDLE]; 2],
}

impl<L: Lanes> Columns<L> {
    #[inline(always)]
    fn new(lanes: L, job: &Job, face: Face, dressing: &Dressing, table: &Table) -> Self {
        let (camera, corner) = (job.scene.camera, job.scene.geometry.corner(face.cell as usize));
        let (inwards, along) = (Spot::towards(face.side), Spot::towards(face.side).right());
        let slid = Spot::new(dressing.slide - 0.5, dressing.slide - 0.5, 0.0);
        let eye_along = (camera.eye - corner + slid).dot(along) + 0.5;
        let texels_up = SIDE / dressing.height.max(0.25);
        let eye_down = (dressing.top - camera.eye.z) * texels_up;
        let per_row = 1.0 / camera.focal;

        let mut columns = Self {
            starts: [0; BUNDLE],
            wraps: [0; BUNDLE],
            origins: [0; BUNDLE],
            steps: [0; BUNDLE],
            lane_steps: [lanes.splat(0); BUNDLE],
            longest_step: 0,
            fractions: [0; BUNDLE],
            windows: [[0; BUNDLE]; 2],
        };
        for (index, (span, ray)) in job.patch.spans().iter().zip(job.rays).enumerate() {
            let cells_per_pixel = span.far * per_row;
            let u_level = mipmap_level(cells_per_pixel * SIDE / ray.dot(inwards).abs());
            let v_level = mipmap_level(cells_per_pixel * texels_up);
            let u =
                (((eye_along + ray.dot(along) * span.far) * SIDE) as i32).clamp(0, SIDE as i32 - 1);
            let start = Ripmap::start(u as usize >> u_level, u_level, v_level) as u32;
            let step = (cells_per_pixel * texels_up * TEXEL) as i32 as u32 >> v_level;
            let wrap = (TEXELS_PER_CELL as u32 >> v_level) - 1;
            let at_top = eye_down - camera.rise(span.rows.top) * cells_per_pixel * texels_up;
            let position = ((at_top * TEXEL) as i32 >> v_level) as u32;
            prefetch(table.as_ptr().wrapping_add((start + (position >> 16 & wrap)) as usize));
            (columns.starts[index], columns.wraps[index]) = (start, wrap);
            columns.origins[index] = position.wrapping_sub(step.wrapping_mul(span.rows.top as u32));
            (columns.steps[index], columns.lane_steps[index]) = (step, lanes.lane_numbers() * step);
            columns.longest_step = columns.longest_step.max(step);
        }
        columns
    }

    #[inline(always)]
    fn move_to(&mut self, lanes: L, row: usize) {
        for at in (0..BUNDLE).step_by(L::COUNT) {
            let (start, wrap) = (lanes.load(&self.starts, at), lanes.load(&self.wraps, at));
            let position = lanes.load(&self.origins, at) + lanes.load(&self.steps, at) * row as u32;
            let texel = position >> 16;
            lanes.store(position & 0xffff, &mut self.fractions, at);
            lanes.store(start + (texel & wrap), &mut self.windows[0], at);
            lanes.store(start + ((texel + L::COUNT as u32) & wrap), &mut self.windows[1], at);
        }
    }

    /// Each lane's texel, counted from that of the first lane.
    #[inline(always)]
    fn offsets(&self, column: usize) -> L::u32s {
        (self.lane_steps[column] + self.fractions[column]) >> 16
    }

    #[inline(always)]
    fn window(&self, lanes: L, table: &Table, which: usize, column: usize) -> L::u32s {
        let first = self.windows[which][column] as usize;
        if which == 0 {
            prefetch(table.as_ptr().wrapping_add(first + BLOCK + L::COUNT));
        }
        lanes.permute(lanes.load(table, first), self.offsets(column))
    }

    #[inline(always)]
    fn two_windows(&self, lanes: L, table: &Table, column: usize) -> L::u32s {
        let is_early = self.offsets(column).bitcast::<L::i32s>().simd_lt(L::COUNT as i32);
        is_early.select(self.window(lanes, table, 0, column), self.window(lanes, table, 1, column))
    }

    #[inline(always)]
    fn gather(&self, lanes: L, table: &Table, column: usize) -> L::u32s {
        let (start, first) = (self.starts[column], self.windows[0][column]);
        lanes.gather(table, ((self.offsets(column) + (first - start)) & self.wraps[column]) + start)
    }
}
