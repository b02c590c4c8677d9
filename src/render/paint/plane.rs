//! A floor or a ceiling, as both its light and its texture need it.

use super::scene::Scene;
use crate::art::Ripmap;
use crate::render::light;
use crate::render::surface::Surface;
use crate::render::vector::Vec3;

pub struct Flat<'a> {
    pub above_eye: f32,
    pub normal: Vec3,
    pub plane: light::Plane,
    pub fog_density: f32,
    pub ripmap: &'a Ripmap,
    pub glows: bool,
}

impl<'a> Flat<'a> {
    pub fn new(scene: &Scene<'a>, surface: Surface, sector: u32) -> Self {
        let sector = &scene.geometry.sectors[sector as usize];
        let style = scene.geometry.style(sector);
        let (z, up, plane, texture) = match surface {
            Surface::Floor { .. } => {
                (sector.shape.floor, 1.0, light::Plane::Floor, sector.pad().unwrap_or(&style.floor))
            }
            _ => (
                sector.shape.ceiling,
                -1.0,
                light::Plane::Ceiling,
                &**style.ceiling.as_ref().unwrap_or(&style.wall),
            ),
        };
        Self {
            above_eye: z - scene.camera.eye.z,
            normal: Vec3::UP * up,
            plane,
            fog_density: style.fog_density,
            ripmap: texture.frame_at(scene.seconds),
            glows: texture.glows,
        }
    }
}
