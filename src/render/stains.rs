//! Broad stains. They are baked into the light, so they cost nothing in a frame and never repeat.

use super::colour::Rgb;
use super::noise::noise_3d;
use super::vector::{Vec3, mix};
use crate::level::Finish;

/// The widths of the large blotches and of the small, in cells.
const BLOTCHES: [f32; 2] = [2.3, 0.55];
/// Dirt runs down a wall, so the small ones are this much taller than wide.
const STREAKING: f32 = 4.0;
/// Clean parts are brightened by this much, so that stains do not make a room darker.
const CLEAN: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Stains {
    strength: f32,
    /// Linear.
    colour: Rgb,
}

impl Stains {
    pub fn new(finish: &Finish) -> Self {
        Self { strength: finish.stains, colour: Rgb::linear(finish.stain_colour) }
    }

    /// What the surface at `place` makes of linear `light`.
    pub fn dim(self, light: Rgb, place: Vec3) -> Rgb {
        if self.strength == 0.0 {
            return light;
        }
        let streaked = Vec3 { z: place.z / STREAKING, ..place };
        let dirt = 0.62 * noise_3d(place * BLOTCHES[0].recip(), 0)
            + 0.38 * noise_3d(streaked * BLOTCHES[1].recip(), 99);
        let stained = mix(Rgb::WHITE * CLEAN, self.colour, ((dirt - 0.42) * 3.6).clamp(0.0, 1.0));
        light.filtered(mix(Rgb::WHITE, stained, self.strength))
    }
}
