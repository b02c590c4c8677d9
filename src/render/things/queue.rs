//! The sprites and dynamic lights of one frame, projected and sorted.

use std::ops::Range;
use std::sync::OnceLock;

use super::billboard::{Anchor, Billboard};
use crate::art::TEXELS_PER_CELL;
use crate::render::camera::{Camera, MAX_DEPTH};
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::light::{DynamicLight, PointLight};
use crate::render::strip_bins::StripBins;
use crate::render::vector::Vec3;

/// Nothing nearer than this many cells is drawn.
const MIN_SPRITE_DEPTH: f32 = 0.12;

/// A billboard on the screen.
pub struct ScreenSprite {
    pub billboard: Billboard,
    /// Where its light is taken.
    pub middle: Vec3,
    /// 1 shows it as painted. It is found only once the sprite is seen.
    pub light: OnceLock<Rgb>,
    pub depth: f32,
    /// What is nearer than this hides it. A body has depth, so a wall beside it does not cut it.
    pub clip_depth: f32,
    pub columns: Range<i32>,
    pub left: f32,
    pub top: f32,
    pub bottom: f32,
    pub texels_per_column: f32,
    pub texels_per_row: f32,
}

pub struct RenderQueue {
    pub camera: Camera,
    pub sprites: Vec<ScreenSprite>,
    /// For each sprite its nearness and its index, in one number. The least are painted first.
    order: Vec<i64>,
    /// Of the sprites in that order.
    sprite_bins: StripBins,
    pub lights: Vec<DynamicLight>,
    candidates: Vec<PointLight>,
}

impl Default for RenderQueue {
    /// With room for a crowded fight, so that frames do not allocate.
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            sprites: Vec::with_capacity(Self::USUAL_MAX_SPRITES),
            order: Vec::with_capacity(Self::USUAL_MAX_SPRITES),
            sprite_bins: StripBins::default(),
            lights: Vec::with_capacity(DynamicLight::MAX_COUNT),
            candidates: Vec::with_capacity(256),
        }
    }
}

impl RenderQueue {
    /// More are drawn too, but make a frame allocate.
    pub const USUAL_MAX_SPRITES: usize = 2048;

    pub fn begin(&mut self, camera: Camera) {
        self.camera = camera;
        self.sprites.clear();
        self.order.clear();
        self.candidates.clear();
    }

    pub fn add(&mut self, mut billboard: Billboard) {
        let camera = &self.camera;
        let (depth, offset) = camera.depth_and_offset(billboard.at);
        let above = billboard.at.z - camera.eye.z;
        let (anchor, squash, sorted_behind) = match billboard.anchor {
            Anchor::Standing => (1.0, 1.0, 0.0),
            Anchor::Hanging => (0.0, 1.0, 0.0),
            Anchor::Centred => (0.5, 1.0, 0.0),
            Anchor::Halo => (0.5, 1.0, -0.05),
            Anchor::Backdrop => (0.5, 1.0, 0.4),
            Anchor::Lying => (0.5, (-above / depth).min(1.0), 0.5),
        };
        billboard.opacity *= (1.5 * depth / billboard.fades_within - 0.5).min(1.0);
        if !(MIN_SPRITE_DEPTH..MAX_DEPTH).contains(&depth)
            || squash < 0.02
            || billboard.opacity <= 0.0
        {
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
        let top = camera.horizon - above * per_cell - anchor * height * per_texel * squash;
        // A small mipmap level may end below the picture.
        let tallest = height + 2.0 / per_texel / squash;
        let nearness = ((depth + sorted_behind) * -4096.0) as i64;
        self.order.push(nearness << 32 | self.sprites.len() as i64);
        self.sprites.push(ScreenSprite {
            middle: billboard.at.raised((anchor - 0.5) * height * cells_per_texel),
            light: OnceLock::new(),
            depth,
            clip_depth: depth - (width * cells_per_texel / 2.0).min(0.2),
            columns,
            left,
            top,
            bottom: top + tallest * per_texel * squash,
            texels_per_column: 1.0 / per_texel,
            texels_per_row: 1.0 / (per_texel * squash),
            billboard,
        });
    }

    pub fn light(&mut self, glow: PointLight) {
        if self.camera.may_see(glow.at, glow.radius) {
            self.candidates.push(glow);
        }
    }

    /// The indices of the sprites in the strip that holds `column`, farthest first.
    #[inline(always)]
    pub fn sprites_at(&self, column: usize) -> impl Iterator<Item = usize> {
        self.sprite_bins.at(column).map(|rank| self.order[rank] as u32 as usize)
    }

    /// Sorts the sprites, and casts the shadows of the nearest lights.
    pub fn finish(&mut self, geometry: &Geometry) {
        self.order.sort_unstable();
        let columns = self.order.iter().map(|&key| &self.sprites[key as u32 as usize].columns);
        self.sprite_bins.fill(&self.camera, columns);
        let eye = self.camera.eye;
        if self.candidates.len() > DynamicLight::MAX_COUNT {
            let gap = |glow: &PointLight| (glow.at - eye).length() - glow.radius;
            self.candidates
                .select_nth_unstable_by(DynamicLight::MAX_COUNT, |a, b| gap(a).total_cmp(&gap(b)));
        }
        self.lights.clear();
        self.lights.extend(
            self.candidates
                .iter()
                .take(DynamicLight::MAX_COUNT)
                .map(|&glow| DynamicLight::new(glow, geometry, eye)),
        );
    }
}
