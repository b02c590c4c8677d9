//! All that one frame shows.

use super::light_circles::LightCircles;
use crate::render::camera::Camera;
use crate::render::detail::Details;
use crate::render::geometry::Geometry;
use crate::render::light::{DynamicLight, Lightmap};
use crate::render::strip_bins::StripBins;
use crate::render::things::ScreenSprite;

pub struct Scene<'a> {
    pub camera: &'a Camera,
    pub geometry: &'a Geometry,
    pub details: &'a Details,
    pub lightmap: &'a Lightmap,
    pub lights: &'a [DynamicLight],
    /// Farthest first.
    pub light_circles: LightCircles,
    pub sprites: &'a [ScreenSprite],
    pub sprite_bins: &'a StripBins,
    /// The clock of animated textures.
    pub seconds: f32,
    /// Three slow noises that say how far flames have sunk.
    pub flicker: [f32; 3],
}
