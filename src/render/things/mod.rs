//! What stands and flies in the level, gathered for one frame as billboards and lights.

mod actors;
mod effects;
mod gallery;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::camera::{Camera, SIGHT};
use super::geometry::Geometry;
use super::light::{Flare, Glow};
use super::space::{Rgb, Spot};
use crate::art::{Sprite, TEXELS_PER_CELL};
pub use actors::Actors;
pub use effects::Effects;
pub use gallery::Gallery;

/// Nothing nearer than this many cells is drawn.
const NEAREST: f32 = 0.12;

/// A picture that always faces the viewer.
#[derive(Clone)]
pub struct Billboard {
    pub sprite: Arc<Sprite>,
    pub at: Spot,
    pub pose: Pose,
    /// 1 is the scale of the world.
    pub scale: f32,
    pub opacity: f32,
    /// How much it hides of what is behind it. Below 1 it adds its light to that, as fire does.
    pub solidity: f32,
    /// Nearer than this many cells it fades, since it would fill the view with huge texels.
    pub fades_within: f32,
    pub mirrored: bool,
    /// A colour to show it in, instead of the light where it is.
    pub shine: Option<Rgb>,
}

/// How a picture lies at its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Hanging,
    Centred,
    /// Centred, and over whatever else is there.
    Halo,
    /// Centred, and behind whatever else is there.
    Backdrop,
    /// Centred and foreshortened on the floor, under whatever else is there.
    Lying,
}

impl Billboard {
    pub fn new(sprite: &Arc<Sprite>, at: Spot, pose: Pose) -> Self {
        Self {
            sprite: Arc::clone(sprite),
            at,
            pose,
            scale: 1.0,
            opacity: 1.0,
            solidity: 1.0,
            fades_within: 0.0,
            mirrored: false,
            shine: None,
        }
    }

    /// A burning thing, which is not bleached by the light that it gives.
    pub fn on_fire(self) -> Self {
        Self { shine: Some(Rgb::WHITE * 0.9), solidity: 0.6, fades_within: 1.2, ..self }
    }
}

/// A billboard on the screen.
pub struct Placed {
    pub billboard: Billboard,
    /// Where its light is taken.
    pub middle: Spot,
    /// Linear light. It is found only once the sprite is seen.
    pub light: OnceLock<Rgb>,
    pub depth: f32,
    /// What is nearer than this hides it. A body has depth, so a wall beside it does not cut it.
    pub clip_depth: f32,
    pub columns: Range<i32>,
    pub left: f32,
    pub top: f32,
    pub texels_per_column: f32,
    pub texels_per_row: f32,
    /// Farther ones are painted first, and of equal ones those added first.
    order: (i32, u32),
}

/// The billboards and lights of one frame.
pub struct Stage {
    pub camera: Camera,
    pub sprites: Vec<Placed>,
    pub flares: Vec<Flare>,
    glows: Vec<Glow>,
}

impl Default for Stage {
    /// With room for a crowded fight, so that frames do not allocate.
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            sprites: Vec::with_capacity(2048),
            flares: Vec::with_capacity(Flare::MOST),
            glows: Vec::with_capacity(256),
        }
    }
}

impl Stage {
    pub fn begin(&mut self, camera: Camera) {
        self.camera = camera;
        self.sprites.clear();
        self.glows.clear();
    }

    pub fn add(&mut self, mut billboard: Billboard) {
        let camera = &self.camera;
        let (depth, offset) = camera.depth_and_offset(billboard.at);
        let above = billboard.at.z - camera.eye.z;
        let (anchor, squash, sorted_behind) = match billboard.pose {
            Pose::Standing => (1.0, 1.0, 0.0),
            Pose::Hanging => (0.0, 1.0, 0.0),
            Pose::Centred => (0.5, 1.0, 0.0),
            Pose::Halo => (0.5, 1.0, -0.05),
            Pose::Backdrop => (0.5, 1.0, 0.4),
            Pose::Lying => (0.5, (-above / depth).min(1.0), 0.5),
        };
        billboard.opacity *= (1.5 * depth / billboard.fades_within - 0.5).min(1.0);
        if !(NEAREST..SIGHT).contains(&depth) || squash < 0.02 || billboard.opacity <= 0.0 {
            return;
        }
        let (per_cell, cells_per_texel) =
            (camera.focal / depth, billboard.scale / TEXELS_PER_CELL as f32);
        let per_texel = per_cell * cells_per_texel;
        let (width, height) = (billboard.sprite.width as f32, billboard.sprite.height as f32);
        let left = camera.width / 2.0 + offset * per_cell - width * per_texel / 2.0;
        let columns =
            (left + 0.5).max(0.0) as i32..(left + width * per_texel + 0.5).min(camera.width) as i32;
        if columns.is_empty() {
            return;
        }
        self.sprites.push(Placed {
            middle: billboard.at.raised((anchor - 0.5) * height * cells_per_texel),
            light: OnceLock::new(),
            depth,
            clip_depth: depth - (width * cells_per_texel / 2.0).min(0.2),
            columns,
            left,
            top: camera.horizon - above * per_cell - anchor * height * per_texel * squash,
            texels_per_column: 1.0 / per_texel,
            texels_per_row: 1.0 / (per_texel * squash),
            order: (((depth + sorted_behind) * -4096.0) as i32, self.sprites.len() as u32),
            billboard,
        });
    }

    pub fn light(&mut self, glow: Glow) {
        if self.camera.may_see(glow.at, glow.radius) {
            self.glows.push(glow);
        }
    }

    /// Sorts the sprites, and casts the shadows of the nearest lights.
    pub fn finish(&mut self, geometry: &Geometry) {
        self.sprites.sort_unstable_by_key(|sprite| sprite.order);
        let eye = self.camera.eye;
        if self.glows.len() > Flare::MOST {
            let gap = |glow: &Glow| (glow.at - eye).length() - glow.radius;
            self.glows.select_nth_unstable_by(Flare::MOST, |a, b| gap(a).total_cmp(&gap(b)));
        }
        self.flares.clear();
        self.flares.extend(
            self.glows.iter().take(Flare::MOST).map(|&glow| Flare::new(glow, geometry, eye)),
        );
    }
}
