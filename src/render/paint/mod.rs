//! Turns traced columns into pixels, a vector of rows at a time.
//!
//! There is one source for every instruction set. It uses only integer arithmetic and exactly
//! rounded floats, and no lane depends on the width of the vector, so all give the same pixels.

mod baked;
mod exposure;
mod flares;
mod flat;
mod fog;
mod knots;
mod lattice;
mod shading;
mod sky;
mod slices;
mod sprite;
mod sweep;
#[cfg(test)]
mod tests;
mod texels;
mod tint;
mod wall;

use fearless_simd::{i32x16, prelude::*};

use super::camera::Camera;
use super::geometry::Geometry;
use super::lanes::{Instructions, Lanes, kernel};
use super::light::{Flare, Lightmap};
use super::patch::{Bundle, Patch, Rows};
use super::surface::Surface;
use super::things::Placed;
use super::trace::trace;
pub use exposure::light_in_air;
use flares::FlareDepths;
use knots::Knots;

/// All that one frame shows.
pub struct Scene<'a> {
    pub camera: &'a Camera,
    pub geometry: &'a Geometry,
    pub lightmap: &'a Lightmap,
    pub flares: &'a [Flare],
    /// Farthest first.
    pub sprites: &'a [Placed],
    /// The clock of animated textures.
    pub seconds: f32,
    /// Three slow noises that say how far flames have sunk.
    pub flicker: [f32; 3],
}

/// Neighbouring columns of the frame.
pub struct Strip<'a> {
    pub first_column: usize,
    pub stride: usize,
    pub pixels: &'a mut [u32],
    /// What to fetch next of the strip that this thread will paint after it. It is never read.
    pub ahead: *const u32,
}

impl Strip<'_> {
    #[inline(always)]
    fn column(&mut self, index: usize) -> &mut [u32] {
        &mut self.pixels[index * self.stride..][..self.stride]
    }
}

/// A patch that is to be painted.
struct Job<'a> {
    scene: &'a Scene<'a>,
    bundle: &'a Bundle,
    patch: &'a Patch,
    /// The rows that any of its spans cover, and those that all do.
    rows: Rows,
    shared_rows: Rows,
    flares: &'a FlareDepths,
}

impl<'a> Job<'a> {
    fn new<L: Lanes>(
        lanes: L,
        scene: &'a Scene,
        bundle: &'a Bundle,
        patch: &'a Patch,
        flares: &'a FlareDepths,
    ) -> Self {
        kernel!(lanes, {
            let tops = i32x16::load_array(lanes, patch.spans.openings.tops);
            let bottoms = i32x16::load_array(lanes, patch.spans.openings.bottoms);
            let own = patch.columns.mask(lanes);
            let filled = own & tops.simd_lt(bottoms);
            let (least, most) = (i32x16::splat(lanes, 0), i32x16::splat(lanes, i32::MAX));
            let rows = Rows {
                top: filled.select(tops, most).reduce_min(),
                bottom: filled.select(bottoms, least).reduce_max(),
            };
            let shared_rows = Rows {
                top: own.select(tops, least).reduce_max(),
                bottom: own.select(bottoms, most).reduce_min(),
            };
            Self { scene, bundle, patch, rows, shared_rows, flares }
        })
    }
}

/// One thread's working memory.
pub struct Painter {
    bundle: Bundle,
    knots: Knots,
}

impl Default for Painter {
    fn default() -> Self {
        Self { bundle: Bundle::new(), knots: Knots::default() }
    }
}

impl Painter {
    pub fn resize(&mut self, stride: usize) {
        self.knots.resize(stride);
    }

    pub fn paint(&mut self, instructions: Instructions, scene: &Scene, strip: &mut Strip) {
        match instructions {
            Instructions::Scalar => self.paint_with(fearless_simd::Fallback::new(), scene, strip),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(lanes) => self.paint_with(lanes, scene, strip),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(lanes) => self.paint_with(lanes, scene, strip),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(lanes) => self.paint_with(lanes, scene, strip),
        }
    }

    fn paint_with<L: Lanes>(&mut self, lanes: L, scene: &Scene, strip: &mut Strip) {
        let Self { bundle, knots } = self;
        let count = strip.pixels.len() / strip.stride;
        trace(lanes, bundle, scene.camera, scene.geometry, strip.first_column, count);
        let flares = &FlareDepths::new(scene, bundle);
        for patch in &bundle.patches {
            let job = &Job::new(lanes, scene, bundle, patch, flares);
            match patch.surface {
                Surface::Sky => sky::paint(lanes, job, strip),
                Surface::Fog => fog::paint(job, strip),
                Surface::Floor { sector } | Surface::Ceiling { sector } => {
                    let flat = flat::Flat::new(scene, patch.surface, sector);
                    let lattice = knots.light_flat(lanes, job, &flat);
                    flat::paint(lanes, job, &flat, &lattice, knots, strip);
                }
                Surface::Upright(face) => {
                    let lattice = knots.light_face(lanes, job, face);
                    wall::paint(lanes, job, face, &lattice, knots, strip);
                }
            }
        }
        sprite::paint_all(lanes, scene, bundle, strip);
    }
}
