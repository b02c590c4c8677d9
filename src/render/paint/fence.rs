//! Fences: faces that are blended over what is behind them, in order of depth among the sprites.

use fearless_simd::prelude::*;

use super::dynamic::LightDepths;
use super::face::FaceHits;
use super::job::Job;
use super::overlay::StripDecals;
use super::samples::LightSamples;
use super::scene::Scene;
use super::shading::Shading;
use super::strip::Strip;
use super::sweep::Sweep;
use super::texels::{Levels, TEXEL, runs, two_windows};
use crate::art::TEXELS_PER_CELL;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, kernel, prefetch};
use crate::render::patch::{Columns, PACKET, Patch, PerColumn, RayPacket};
use crate::render::surface::{Face, Part, Surface};

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// Positions are kept within this, where every processor turns a float into the same integer.
const MAX_POSITION: f32 = 2e9;

/// The fences of a packet, as far as they are still to be painted.
pub struct Fences<'a> {
    scene: &'a Scene<'a>,
    packet: &'a RayPacket,
    lights: &'a LightDepths,
    decals: &'a StripDecals,
    samples: &'a mut LightSamples,
    /// Whatever is deeper has been painted.
    painted_to: f32,
}

impl<'a> Fences<'a> {
    pub fn new(
        scene: &'a Scene,
        packet: &'a RayPacket,
        lights: &'a LightDepths,
        decals: &'a StripDecals,
        samples: &'a mut LightSamples,
    ) -> Self {
        Self { scene, packet, lights, decals, samples, painted_to: f32::INFINITY }
    }

    #[inline(always)]
    pub fn paint_behind<L: Lanes>(&mut self, lanes: L, depth: f32, strip: &mut Strip) {
        if !self.packet.fences.is_empty() && depth < self.painted_to {
            self.paint_between(lanes, depth..self.painted_to, strip);
            self.painted_to = depth;
        }
    }

    #[inline(never)]
    fn paint_between<L: Lanes>(
        &mut self,
        lanes: L,
        depths: std::ops::Range<f32>,
        strip: &mut Strip,
    ) {
        for whole in self.packet.fences.iter().rev() {
            let Surface::Wall(face) = whole.surface else { continue };
            let is_due = |&column: &usize| {
                let rows = whole.spans.rows.rows(column);
                depths.contains(&whole.spans.fars[column]) && rows.top < rows.bottom
            };
            // A fence is straight, so the columns within a range of depths lie together.
            let due =
                whole.columns.each().filter(is_due).fold(0, |bits, column| bits | 1 << column);
            if let Some(columns) = Columns::around(due) {
                let patch = Patch { columns, ..*whole };
                let job =
                    Job::new(lanes, self.scene, self.packet, &patch, self.lights, self.decals);
                paint(lanes, &job, face, self.samples, strip);
            }
        }
    }
}

fn paint<L: Lanes>(lanes: L, job: &Job, face: Face, samples: &mut LightSamples, strip: &mut Strip) {
    let Some((sector, fence)) = face.fence(job.scene.geometry) else { return };
    kernel!(lanes, {
        let (camera, table) =
            (job.scene.camera, fence.texture.frame_at(job.scene.seconds).texels());
        // The texture hangs from the fence's top, or stands on the floor. It follows a ramp.
        let top = sector.floor().raised(fence.height.unwrap_or(0.0));
        let eye_down = (top.at(camera.eye) - camera.eye.z) * SIDE;
        let eye_down = eye_down - (eye_down / SIDE).floor() * SIDE;
        // As in `wall`: each column's texels, their number less one, and its position and pace.
        let [mut starts, mut wraps, mut origins, mut steps]: [PerColumn<u32>; 4] = [[0; PACKET]; 4];
        for at in job.patch.columns.vectors(L::COUNT) {
            let FaceHits { across, facing } = FaceHits::new(lanes, job, face, 0.0, at);
            let across =
                if face.part == Part::OwnFence { lanes.floats(0.999) - across } else { across };
            let depth = lanes.load_floats(&job.patch.spans.fars, at);
            let down = depth * (SIDE / camera.focal);
            let levels = Levels::new(lanes, down / facing, down);
            let tilt = lanes.load_floats(&job.packet.rays_x, at) * top.slope.x
                + lanes.load_floats(&job.packet.rays_y, at) * top.slope.y;
            let first = lanes.load(bytemuck::cast_slice(&job.patch.spans.rows.tops), at);
            let at_first =
                (lanes.float(first) - camera.rise(0)) * down + tilt * depth * SIDE + eye_down;
            let position =
                lanes.whole((at_first * TEXEL).clamp(-MAX_POSITION, MAX_POSITION)) >> levels.v;
            let step = lanes.whole((down * TEXEL).min(MAX_POSITION)) >> levels.v;
            let column = lanes.whole(across * lanes.float(levels.width));
            lanes.store(levels.start + column * levels.stride, &mut starts, at);
            lanes.store(levels.height - 1, &mut wraps, at);
            lanes.store(position - step * first, &mut origins, at);
            lanes.store(step, &mut steps, at);
        }
        let is_dense = job.patch.columns.each().all(|column| steps[column] <= 2 * TEXEL as u32);
        for column in job.patch.columns.each() {
            let position =
                origins[column].wrapping_add(steps[column].wrapping_mul(job.rows.top as u32));
            for ahead in [0, BLOCK as u32] {
                let index = starts[column] + (((position >> 16) + ahead) & wraps[column]);
                prefetch(table.as_ptr().wrapping_add(index as usize));
            }
        }
        let lattice = samples.light_face(lanes, job, face);
        let shading = Shading::new(lanes, &lattice, samples, job.patch, false);
        for row in runs(job.rows, L::COUNT, 1) {
            shading.over(
                lanes,
                Sweep::new(lanes, job, strip, row),
                fence.filter,
                #[inline(always)]
                |column| {
                    let (start, wrap, step) = (starts[column], wraps[column], steps[column]);
                    let position = origins[column].wrapping_add(step.wrapping_mul(row as u32));
                    let (first, offsets) =
                        (position >> 16, (lanes.lane_numbers() * step + (position & 0xffff)) >> 16);
                    let ahead = start + ((first + 2 * BLOCK as u32) & wrap);
                    prefetch(table.as_ptr().wrapping_add(ahead as usize));
                    if is_dense {
                        let firsts = [
                            (start + (first & wrap)) as usize,
                            (start + ((first + L::COUNT as u32) & wrap)) as usize,
                        ];
                        two_windows(lanes, table, firsts, offsets)
                    } else {
                        lanes.gather(table, ((offsets + first) & wrap) + start)
                    }
                },
            );
        }
    });
}
