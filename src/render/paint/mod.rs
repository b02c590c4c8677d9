//! Turns traced columns into pixels, a vector of rows at a time.
//!
//! There is one source for every instruction set. It uses only integer arithmetic and exactly
//! rounded floats, and no lane depends on the width of the vector, so all give the same pixels.

mod baked;
mod exposure;
mod flat;
mod knots;
mod lanes;
mod shading;
mod sky;
mod sprite;
mod sweep;
mod texels;
mod wall;

use super::camera::Camera;
use super::geometry::Geometry;
use super::light::{Flare, Lightmap};
use super::patch::{Bundle, Patch};
use super::space::Spot;
use super::surface::Surface;
use super::things::Placed;
use super::trace::trace;
pub use exposure::light_in_air;
use knots::Knots;
pub use lanes::Instructions;
use lanes::Lanes;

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
    /// How many pixels farther on the strip begins that this thread paints next.
    pub to_next: usize,
}

impl Strip<'_> {
    #[inline(always)]
    fn column(&mut self, x: usize) -> &mut [u32] {
        &mut self.pixels[(x - self.first_column) * self.stride..][..self.stride]
    }
}

/// A patch that is to be painted.
struct Job<'a> {
    scene: &'a Scene<'a>,
    patch: &'a Patch,
    /// Within the frame.
    first_column: usize,
    /// One for each span.
    rays: &'a [Spot],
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
        self.bundle.begin(strip.first_column);
        for _ in 0..strip.pixels.len() / strip.stride {
            trace(&mut self.bundle, scene.camera, scene.geometry);
        }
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
        for patch in &bundle.patches {
            let rays = &bundle.rays[patch.first_column..][..patch.spans().len()];
            let job =
                &Job { scene, patch, first_column: bundle.first_column + patch.first_column, rays };
            match patch.surface {
                Surface::Sky => sky::paint(lanes, job, strip),
                Surface::Fog => sky::paint_fog(job, strip),
                Surface::Floor { sector } | Surface::Ceiling { sector } => {
                    let flat = flat::Flat::new(scene, patch.surface, sector);
                    knots.light_flat(lanes, job, &flat);
                    flat::paint(lanes, job, &flat, knots, strip);
                }
                Surface::Upright(face) => {
                    knots.light_face(lanes, job, face);
                    wall::paint(lanes, job, face, knots, strip);
                }
            }
        }
        sprite::paint_all(lanes, scene, bundle, strip);
    }
}
