//! All that one frame shows.

use super::light_circles::LightCircles;
use crate::render::camera::Camera;
use crate::render::detail::Details;
use crate::render::geometry::Geometry;
use crate::render::light::Lightmap;
use crate::render::things::RenderQueue;

pub struct Scene<'a> {
    pub camera: &'a Camera,
    pub geometry: &'a Geometry,
    pub details: &'a Details,
    pub lightmap: &'a Lightmap,
    pub light_circles: LightCircles,
    pub queue: &'a RenderQueue,
    /// The clock of animated textures.
    pub seconds: f32,
    /// Three slow noises that say how far flames have sunk.
    pub flicker: [f32; 3],
}
