//! Fences: faces that are blended over what is behind them, in order of depth among the sprites.

use super::dynamic::LightDepths;
use super::job::Job;
use super::overlay::StripDecals;
use super::samples::LightSamples;
use super::scene::Scene;
use super::shading::Shading;
use super::strip::Strip;
use super::texel_block::TexelBlock;
use super::texels::first_vector;
use super::wall_sampler::WallSampler;
use crate::render::lanes::{Floats, Integers, Lanes, kernel};
use crate::render::patch::{Columns, Patch, RayPacket};
use crate::render::surface::{Face, Surface, TextureMapping};

/// The fences of a packet, as far as they are still to be painted.
pub struct Fences<'a, L: Lanes> {
    scene: &'a Scene<'a>,
    packet: &'a RayPacket,
    lights: &'a LightDepths,
    decals: &'a StripDecals,
    samples: &'a mut LightSamples,
    texels: &'a mut TexelBlock<L>,
    /// Whatever is deeper has been painted.
    painted_to: f32,
}

impl<'a, L: Lanes> Fences<'a, L> {
    pub fn new(
        scene: &'a Scene,
        packet: &'a RayPacket,
        lights: &'a LightDepths,
        decals: &'a StripDecals,
        (samples, texels): (&'a mut LightSamples, &'a mut TexelBlock<L>),
    ) -> Self {
        Self { scene, packet, lights, decals, samples, texels, painted_to: f32::INFINITY }
    }

    #[inline(always)]
    pub fn paint_behind(&mut self, lanes: L, depth: f32, strip: &mut Strip) {
        if !self.packet.fences.is_empty() && depth < self.painted_to {
            self.paint_between(lanes, depth..self.painted_to, strip);
            self.painted_to = depth;
        }
    }

    #[inline(never)]
    fn paint_between(&mut self, lanes: L, depths: std::ops::Range<f32>, strip: &mut Strip) {
        kernel!(lanes, {
            for whole in self.packet.fences.iter().rev() {
                let Surface::Wall(face) = whole.surface else { continue };
                let (rows, fars) = (&whole.spans.rows, Floats::load(lanes, &whole.spans.fars));
                let is_due = fars.simd_ge(depths.start)
                    & fars.simd_lt(depths.end)
                    & Integers::load(lanes, &rows.tops)
                        .simd_lt(Integers::load(lanes, &rows.bottoms));
                // A fence is straight, so the columns within a range of depths lie together.
                if let Some(columns) = Columns::around(is_due.to_bitmask() & whole.columns.bits()) {
                    let patch = Patch { columns, ..*whole };
                    let job =
                        Job::new(lanes, self.scene, self.packet, &patch, self.lights, self.decals);
                    paint(lanes, &job, face, (self.samples, self.texels), strip);
                }
            }
        });
    }
}

#[inline(never)]
fn paint<L: Lanes>(
    lanes: L,
    job: &Job,
    face: Face,
    (samples, texels): (&mut LightSamples, &mut TexelBlock<L>),
    strip: &mut Strip,
) {
    let Some((sector, fence)) = face.fence(job.scene.geometry) else { return };
    kernel!(lanes, {
        // The texture hangs from the fence's top, or stands on the floor. It follows a ramp.
        let (texture, top) = (&*fence.texture, sector.floor().raised(fence.height.unwrap_or(0.0)));
        let mapping =
            TextureMapping { texture, top: top.at(job.scene.camera.eye), height: 1.0, slide: 0.0 };
        let mut sampler = WallSampler::new(texture.frame_at(job.scene.seconds).texels(), None);
        sampler.place(lanes, job, face, &mapping, top.slope);
        sampler.prefetch_more(job, 1);
        let lattice = samples.light_face(lanes, job, face);
        let shading = Shading::new(lanes, &lattice, samples, job, false);
        for row in (first_vector::<L>(job.rows)..job.rows.bottom as usize).step_by(L::COUNT) {
            let reading = sampler.move_to(lanes, job, row);
            sampler.read(lanes, reading, job, row, texels);
            shading.over(lanes, strip, row, fence.filter, texels);
        }
    });
}
