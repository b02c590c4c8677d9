//! What a surface is made of, and the materials that many models share.

use super::super::ramp::{self, Ramp};
use super::space::Vec3;

#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub ramp: Ramp,
    /// How far up the ramp full light reaches.
    pub tone: f32,
    pub(super) shine: f32,
    pub(super) polish: i32,
    pub(super) roughness: f32,
    /// Noise features per unit along each of the part's own axes.
    pub(super) grain: Vec3,
    pub(super) finish: Finish,
    pub(super) coat: Option<Coat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finish {
    Plain,
    Metal,
    Glowing,
}

/// A second material that shows in places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Coat {
    pub material: &'static Material,
    pub pattern: Pattern,
    /// Features per unit.
    pub frequency: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    Patches { cover: f32 },
    Cracks { width: f32 },
}

impl Material {
    /// Smooth and matt.
    pub const fn new(ramp: Ramp, tone: f32) -> Material {
        let (grain, finish) = (Vec3::splat(1.0), Finish::Plain);
        Material { ramp, tone, shine: 0.0, polish: 1, roughness: 0.0, grain, finish, coat: None }
    }

    pub const fn toned(self, tone: f32) -> Material {
        Material { tone, ..self }
    }

    /// A highlight of the given strength; more `polish` makes it smaller.
    pub const fn shiny(self, shine: f32, polish: i32) -> Material {
        Material { shine, polish, ..self }
    }

    /// Mottles and dents the surface, with `frequency` features per unit.
    pub const fn rough(self, roughness: f32, frequency: f32) -> Material {
        self.grained(roughness, [frequency; 3])
    }

    /// Like [`Self::rough`] with a frequency for each axis. A limb or rod runs along y.
    pub const fn grained(self, roughness: f32, [x, y, z]: [f32; 3]) -> Material {
        Material { roughness, grain: Vec3::new(x, y, z), ..self }
    }

    /// Adds bright streaks that pass for reflections.
    pub const fn metallic(self) -> Material {
        Material { finish: Finish::Metal, ..self }
    }

    /// Shines by itself, even in a dark room.
    pub const fn glowing(self) -> Material {
        Material { finish: Finish::Glowing, ..self }
    }

    /// Blotches of rust, moss or blood over roughly the share `cover` of the surface.
    pub const fn patched(
        self,
        material: &'static Material,
        cover: f32,
        frequency: f32,
    ) -> Material {
        let pattern = Pattern::Patches { cover };
        Material { coat: Some(Coat { material, pattern, frequency }), ..self }
    }

    /// A net of veins about `width` units wide.
    pub const fn cracked(
        self,
        material: &'static Material,
        width: f32,
        frequency: f32,
    ) -> Material {
        let pattern = Pattern::Cracks { width };
        Material { coat: Some(Coat { material, pattern, frequency }), ..self }
    }
}

pub const BLACK: Material = Material::new(ramp::BLOOD, 0.06);
pub const BLOOD: Material = Material::new(ramp::BLOOD, 0.58).shiny(0.5, 30).rough(0.35, 0.4);
pub const BONE: Material = Material::new(ramp::BONE, 0.95).shiny(0.3, 20).rough(0.15, 0.6);
pub const HORN: Material = BONE.toned(0.6).shiny(0.45, 20).grained(0.25, [0.1, 1.0, 0.1]);
pub const STEEL: Material =
    Material::new(ramp::STEEL, 0.6).shiny(0.55, 22).rough(0.12, 0.6).metallic();
pub const GUNMETAL: Material = STEEL.toned(0.38).shiny(0.5, 14);
pub const RUBBER: Material = Material::new(ramp::STEEL, 0.32).shiny(0.25, 10).rough(0.2, 0.6);
pub const BRASS: Material =
    Material::new(ramp::GOLD, 0.72).shiny(0.5, 12).rough(0.1, 1.0).metallic();
pub const WOOD: Material =
    Material::new(ramp::WOOD, 0.8).shiny(0.3, 18).grained(0.3, [1.2, 0.12, 1.2]);
pub const LEATHER: Material = Material::new(ramp::TAN, 0.45).shiny(0.3, 12).rough(0.25, 1.0);
pub const FIRE: Material = Material::new(ramp::FIRE, 0.88).glowing();
pub const EMBER: Material = FIRE.toned(0.55).rough(0.5, 0.5);
