//! A floor or a ceiling, as both its light and its texture need it.

use super::scene::Scene;
use crate::art::{Ripmap, Tiles};
use crate::math::CellPosition;
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::light;
use crate::render::surface::Surface;
use crate::render::vector::Vec3;

pub struct Flat<'a> {
    /// Of its plane, straight above or below the eye.
    pub above_eye: f32,
    pub slope: Vec3,
    pub normal: Vec3,
    pub plane: light::Plane,
    /// It stands for all that share the plane.
    sector: u32,
    is_in_later_slots: bool,
    pub fog_density: f32,
    ripmap: &'a Ripmap,
    /// What takes the ripmap's place from cell to cell.
    pub tiles: Option<&'a Tiles>,
    pub glows: bool,
    /// The colour of the liquid that it is.
    pub liquid: Option<Rgb>,
    pub reflect: f32,
}

impl<'a> Flat<'a> {
    /// Of all its tiles, or else of its one ripmap.
    #[inline(always)]
    pub fn texels(&self) -> &'a [u32] {
        self.tiles.map_or(self.ripmap.texels(), Tiles::texels)
    }

    /// Repeats of a ripmap along a cell's side.
    #[inline(always)]
    pub fn repeats(&self) -> f32 {
        self.tiles.map_or(1.0, |tiles| tiles.per_cell as f32)
    }

    /// Which of a cell's spaces it bounds.
    #[inline(always)]
    pub fn slot_in(&self, geometry: &Geometry, cell: CellPosition) -> u8 {
        if !self.is_in_later_slots {
            return 0;
        }
        let shared = |index: u32| match self.plane {
            light::Plane::Ceiling => geometry[index].shared_ceiling,
            _ => geometry[index].shared_floor,
        };
        let mut sectors = geometry.sectors_in(cell.y as usize * geometry.width + cell.x as usize);
        sectors.position(|index| shared(index) == self.sector).unwrap_or(0) as u8
    }

    #[inline(always)]
    pub fn new(scene: &Scene<'a>, surface: Surface, index: u32) -> Self {
        let sector = &scene.geometry[index];
        let style = scene.geometry.style(sector);
        let (height, up, plane, texture) = match surface {
            Surface::Floor { .. } => (
                sector.floor(),
                1.0,
                light::Plane::Floor,
                sector.own_floor().unwrap_or(&style.floor),
            ),
            _ => (
                sector.ceiling(),
                -1.0,
                light::Plane::Ceiling,
                sector.deck_above().or(style.ceiling.as_deref()).unwrap_or(&style.wall),
            ),
        };
        let material = scene.details.materials.of(sector);
        let is_plain_floor = plane == light::Plane::Floor && sector.own_floor().is_none();
        Self {
            above_eye: height.at(scene.camera.eye) - scene.camera.eye.z,
            slope: height.slope,
            sector: index,
            is_in_later_slots: sector.stands_for_later_slots,
            normal: if height.is_level() { Vec3::UP } else { height.normal() } * up,
            plane,
            fog_density: style.fog_density,
            ripmap: texture.frame_at(scene.seconds),
            tiles: texture.tiles(material.variants),
            glows: texture.glows,
            liquid: material.liquid.filter(|_| is_plain_floor),
            reflect: if is_plain_floor { material.reflect } else { 0.0 },
        }
    }
}
