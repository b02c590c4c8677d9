//! A nearer layer of cloud, which the renderer drifts over a sky.

use super::super::picture::Picture;
use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::smoothstep;
use super::{HEIGHT, HORIZON, SkyPixel, WIDTH};

/// Pixels above the horizon that stay clear, since mountains and towers must be in front.
const SKYLINE: f32 = 95.0;

pub struct CloudLayer {
    pub ramp: Ramp,
    /// Of the middle of a cloud, and how much brighter its edge is.
    pub brightness: f32,
    pub lining: f32,
    /// From about -1 for a clear sky to 1 for a covered one.
    pub overcast: f32,
    pub opacity: f32,
    pub seed: u32,
}

impl CloudLayer {
    pub fn picture(&self, sky: &str) -> Picture {
        let pixel = |index| {
            let at = Point2::of_pixel(index, WIDTH, HEIGHT);
            let view = SkyPixel { at, up: HORIZON - at.y, colour: [0.0; 3] };
            let room = smoothstep((view.up - SKYLINE) / 45.0) * smoothstep(at.y / 80.0);
            // A drifting cloud passes every bearing, so it is lit from straight below.
            let cloud = view.cloud([at.x, 0.0], self.overcast - 0.3 * (1.0 - room), self.seed);
            let edge = (1.0 - cloud.thickness).powi(3) + 0.7 * cloud.lit;
            let [red, green, blue] = self.ramp.smooth(self.brightness + self.lining * edge);
            [red, green, blue, 255.0 * self.opacity * cloud.cover * room].map(|value| value as u8)
        };
        let rows = (HORIZON - SKYLINE) as usize;
        let mut pixels: Vec<_> = (0..WIDTH * rows).map(pixel).collect();
        let [red, green, blue, _] = pixels[0];
        pixels.resize(WIDTH * HEIGHT, [red, green, blue, 0]);
        let name = format!("textures/sky_{sky}_clouds");
        Picture { name, width: WIDTH, height: HEIGHT, pixels, glow: Vec::new() }
    }
}
