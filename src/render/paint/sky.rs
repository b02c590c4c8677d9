//! What has no place in the level: the sky, and the fog beyond sight.

use std::cell::Cell;
use std::f32::consts::TAU;

use fearless_simd::prelude::*;

use super::shading::{bytes, join, mix};
use super::sweep::Sweep;
use super::texels::{OPAQUE, TEXEL, vectors};
use super::{Job, Strip};
use crate::art::Sky;
use crate::render::camera::Camera;
use crate::render::lanes::{Lanes, kernel, prefetch};
use crate::render::patch::BUNDLE;

const TEXELS_PER_RADIAN: f32 = Sky::WIDTH as f32 / TAU;
/// About as many columns of the panorama as a strip of the frame shows.
const AHEAD: usize = 5;
/// The position of the last row.
const LAST: i32 = (Sky::HEIGHT as i32 - 1) << 16;

/// The panorama is a cylinder round the eye, whose first and last rows go on for ever. It is
/// magnified more than anything else, so it alone is filtered: first down each of the few columns
/// of it that a patch shows, and then across.
pub fn paint<L: Lanes>(lanes: L, job: &Job, strip: &mut Strip) {
    let (camera, Some(sky)) = (job.scene.camera, &job.scene.geometry.sky) else { return };
    kernel!(lanes, {
        let mut slices = [Slice::new(lanes, sky, camera, 0, 0); 2 * BUNDLE];
        // Each slice's pairs of channels in the present rows, and how much the next one's differ.
        let none = [lanes.halves(lanes.splat(0)); 2];
        let mut colours = [[none; 2]; 2 * BUNDLE];
        let colours = Cell::from_mut(&mut colours[..]).as_slice_of_cells();
        // For each column of the screen: the slice on its left, and the next one's weight twice.
        let (mut lefts, mut weights) = ([&colours[0]; BUNDLE], [0; BUNDLE]);
        let (mut count, mut next_u) = (0, 0);
        let slants = &job.bundle.slants;
        let mut bearing = camera.angle + slants[job.patch.columns.first].atan() + TAU;
        for index in job.patch.columns.each() {
            let u = (bearing * TEXELS_PER_RADIAN * 256.0) as u32 as usize;
            bearing += 1.0 / (camera.focal * (1.0 + slants[index] * slants[index]));
            for u in (u / 256).max(next_u)..u / 256 + 2 {
                slices[count] = Slice::new(lanes, sky, camera, u, job.rows.top);
                (count, next_u) = (count + 1, u + 1);
            }
            (lefts[index], weights[index]) = (&colours[count - 2], (u as u32 & 0xff) * 0x0001_0001);
        }

        let mut sweep = Sweep::new(job, strip);
        for row in vectors::<L>(job.rows) {
            let mut next = none;
            for (slice, colours) in slices[..count].iter().zip(colours).rev() {
                let colour = slice.read(lanes, row as i32 - job.rows.top);
                let own = [colour[0] >> 8, colour[1] >> 8];
                colours.set([colour, [next[0] - own[0], next[1] - own[1]]]);
                next = own;
            }
            sweep.across(
                lanes,
                row,
                #[inline(always)]
                |column| {
                    let [colour, gain] = lefts[column].get();
                    let weight = lanes.halves(lanes.splat(weights[column]));
                    join::<L>([colour[0] + gain[0] * weight, colour[1] + gain[1] * weight])
                },
            );
        }
    });
}

/// One column of the panorama, with positions in 16.16 fixed point.
#[derive(Clone, Copy)]
struct Slice<'a, L: Lanes> {
    texels: &'a [u32; Sky::STRIDE],
    /// In the patch's top row.
    position: i32,
    step: i32,
    lane_steps: L::i32s,
}

impl<'a, L: Lanes> Slice<'a, L> {
    #[inline(always)]
    fn new(lanes: L, sky: &'a Sky, camera: &Camera, u: usize, top: i32) -> Self {
        let from_ahead = u as f32 / TEXELS_PER_RADIAN - camera.angle;
        let step = TEXELS_PER_RADIAN / camera.focal * from_ahead.cos().abs();
        let position = ((Sky::HORIZON as f32 - camera.rise(top) * step) * TEXEL) as i32;
        let step = (step * TEXEL) as i32;
        let lane_steps = lanes.lane_numbers().bitcast::<L::i32s>() * step;
        Self { texels: sky.column(u), position, step, lane_steps }
    }

    /// The colours of the vector that starts this far below the patch's top row.
    #[inline(always)]
    fn read(&self, lanes: L, below_top: i32) -> [L::u16s; 2] {
        let first = self.position.wrapping_add(self.step.wrapping_mul(below_top));
        let (above, below, positions);
        // The padding repeats the last row, so only a start outside the picture needs a clamp.
        if self.step <= TEXEL as i32 && (0..LAST).contains(&first) {
            positions = (self.lane_steps + (first & 0xffff)).bitcast::<L::u32s>();
            let first = first as usize >> 16;
            // Where the next strip will read.
            prefetch(self.texels.as_ptr().wrapping_add(first + AHEAD * Sky::STRIDE));
            above = lanes.permute(lanes.load(self.texels, first), positions >> 16);
            below = lanes.permute(lanes.load(self.texels, first + 1), positions >> 16);
        } else {
            positions = (self.lane_steps + first).clamp(0, LAST).bitcast::<L::u32s>();
            above = lanes.gather(self.texels, positions >> 16);
            below = lanes.gather(self.texels, (positions >> 16) + 1);
        }
        mix(lanes, above, below, positions >> 8 & 0xff)
    }
}

pub fn paint_fog(job: &Job, strip: &mut Strip) {
    let [red, green, blue] = bytes(job.patch.haze.colour());
    for column in job.patch.columns.each() {
        let rows = job.patch.spans.openings.rows(column);
        strip.column(column)[rows.top as usize..rows.bottom as usize]
            .fill(red | green << 8 | blue << 16 | OPAQUE);
    }
}
