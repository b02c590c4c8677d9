//! A floor or a ceiling, as both its light and its texture need it.

use super::scene::Scene;
use crate::art::{Ripmap, Tiles};
use crate::render::colour::Rgb;
use crate::render::light;
use crate::render::surface::Surface;
use crate::render::vector::Vec3;

pub struct Flat<'a> {
    pub above_eye: f32,
    pub normal: Vec3,
    pub plane: light::Plane,
    pub fog_density: f32,
    pub ripmap: &'a Ripmap,
    /// What takes the ripmap's place from cell to cell.
    pub tiles: Option<&'a Tiles>,
    pub glows: bool,
    /// The colour of the liquid that it is.
    pub liquid: Option<Rgb>,
    pub reflect: f32,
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
        let material = scene.details.materials.of(sector);
        let is_plain_floor = plane == light::Plane::Floor && sector.pad().is_none();
        Self {
            above_eye: z - scene.camera.eye.z,
            normal: Vec3::UP * up,
            plane,
            fog_density: style.fog_density,
            ripmap: texture.frame_at(scene.seconds),
            tiles: texture.tiles.as_ref().filter(|_| material.variants),
            glows: texture.glows,
            liquid: material.liquid.filter(|_| is_plain_floor),
            reflect: if is_plain_floor { material.reflect } else { 0.0 },
        }
    }
}
