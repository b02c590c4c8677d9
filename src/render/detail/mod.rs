//! What gives surfaces life without changing their shape: trims, decals, marks, scatter and clouds.
//! This module decides what goes where, and `paint` draws it.

mod decals;
mod level_decals;
mod marks;
mod materials;
mod scatter;
mod scatter_kind;
mod sky;
#[cfg(test)]
mod tests;
mod trims;

use super::camera::Camera;
use super::geometry::Geometry;
use super::lanes::Instructions;
use super::things::RenderQueue;
use crate::art::{Art, Sky};
use crate::sim::{Event, World};
use decals::VisibleDecals;
pub use decals::{DecalBank, DecalId, PlacedDecal, VisibleDecal};
use level_decals::LevelDecals;
use marks::Marks;
pub use materials::Materials;
use scatter::Scatter;
use sky::DriftingSky;
pub use trims::{WallTrim, trims};

pub struct Details {
    pub bank: DecalBank,
    pub materials: Materials,
    /// Those of the latest frame, the lowest layer first.
    pub decals: VisibleDecals,
    level_decals: LevelDecals,
    marks: Marks,
    scatter: Scatter,
    sky: Option<DriftingSky>,
}

impl Details {
    pub fn new(world: &World, geometry: &Geometry, art: &Art) -> Self {
        let (level, mut bank) = (world.level(), DecalBank::new(art));
        Self {
            materials: Materials::new(level, world.rules(), art, &mut bank),
            decals: VisibleDecals::default(),
            level_decals: LevelDecals::new(level, &mut bank),
            marks: Marks::new(&mut bank),
            scatter: Scatter::default(),
            sky: DriftingSky::new(geometry),
            bank,
        }
    }

    /// Leaves the marks of one tick's events.
    pub fn observe(&mut self, world: &World, events: &[Event], geometry: &Geometry) {
        self.marks.observe(world, events, geometry, &self.materials, &self.bank);
    }

    /// Finds what the queue's camera may see at `tick`, and adds the sprites among that.
    pub fn gather(
        &mut self,
        tick: u32,
        shows_gore: bool,
        geometry: &Geometry,
        queue: &mut RenderQueue,
    ) {
        self.decals.begin(queue.camera);
        self.scatter.gather(geometry, &self.materials, &self.bank, &mut self.decals, queue);
        self.level_decals.gather(geometry, &mut self.decals);
        self.marks.gather(tick, shows_gore, &mut self.decals);
        self.decals.finish();
    }

    /// Moves the clouds that `camera` sees to where they are at `tick`.
    pub fn drift(&mut self, instructions: Instructions, tick: u32, camera: &Camera) {
        if let Some(sky) = &mut self.sky {
            instructions.vectorize(
                #[inline(always)]
                || sky.drift(tick, camera),
            );
        }
    }

    pub fn sky(&self) -> Option<&Sky> {
        self.sky.as_ref().map(DriftingSky::shown)
    }
}
