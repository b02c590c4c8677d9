//! The circle that each dynamic light reaches, seen from above: ahead of the eye, to its right, and how large.

use crate::render::camera::Camera;
use crate::render::lanes::{Floats, Lanes};
use crate::render::light::DynamicLight;

#[derive(Default)]
pub struct LightCircles {
    pub depths: [f32; DynamicLight::MAX_COUNT],
    pub offsets: [f32; DynamicLight::MAX_COUNT],
    pub radii: [f32; DynamicLight::MAX_COUNT],
}

impl LightCircles {
    pub fn new(camera: &Camera, lights: &[DynamicLight]) -> Self {
        let mut circles = Self::default();
        for (index, source) in lights.iter().enumerate() {
            (circles.depths[index], circles.offsets[index]) = camera.depth_and_offset(source.at);
            circles.radii[index] = source.radius;
        }
        circles
    }

    /// A bit for each that holds a place.
    #[inline(always)]
    pub fn around<L: Lanes>(&self, lanes: L, (depth, offset): (f32, f32)) -> u32 {
        let ahead = Floats::load(lanes, &self.depths) - depth;
        let aside = Floats::load(lanes, &self.offsets) - offset;
        let radii = Floats::load(lanes, &self.radii);
        (ahead * ahead + aside * aside).simd_lt(radii * radii).to_bitmask() as u32
    }
}
