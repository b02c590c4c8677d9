//! The circle that each dynamic light reaches, seen from above: ahead of the eye, to its right, and how large.

use crate::render::camera::Camera;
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
}
