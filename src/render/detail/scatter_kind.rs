//! One kind of scatter: its picture, and how much of it a cell holds.

use std::sync::Arc;

use super::decals::{DecalBank, DecalSet};
use crate::art::{Animation, Art};
use crate::render::noise::{hash, noise_3d};
use crate::render::vector::Vec3;
use crate::rules::Scatter;

/// Pieces gather in clumps about this many cells apart.
const CLUMP: f32 = 2.7;

pub struct ScatterKind {
    pub picture: Picture,
    density: f32,
    pub by_walls: bool,
    pub seed: u32,
}

pub enum Picture {
    Standing(Arc<Animation>),
    Lying { decals: DecalSet, reflect: f32 },
}

impl ScatterKind {
    pub fn new(name: &str, row: &Scatter, art: &Art, bank: &mut DecalBank) -> Self {
        let picture = match &row.sprite {
            Some(sprite) => Picture::Standing(art.animation(sprite)),
            None => Picture::Lying {
                decals: row.decal.as_ref().map(|decal| bank.load(decal)).unwrap_or_default(),
                reflect: row.reflect,
            },
        };
        let seed = crc32fast::hash(name.as_bytes());
        Self { picture, density: row.density, by_walls: row.by_walls, seed }
    }

    /// `key` tells the cell from all others.
    pub fn count_in(&self, middle: Vec3, key: u32) -> u32 {
        let chance = hash(key, self.seed);
        // Most cells are empty whatever the clumps say, and this is quicker to find.
        if chance + 2.0 * self.density < 1.0 {
            return 0;
        }
        let clump = (3.0 * noise_3d(middle * (1.0 / CLUMP), self.seed) - 1.0).clamp(0.0, 1.0);
        (chance + 2.0 * self.density * clump) as u32
    }
}
