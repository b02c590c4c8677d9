//! The store of pictures by name. Each is decoded once, when it is first asked for.

mod files;
mod picture;
mod sprite;
#[cfg(test)]
mod tests;
mod texture;

use std::collections::HashMap;
use std::convert::identity;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::content::Content;
use files::{Shape, load_frames};
pub use picture::Picture;
pub use sprite::{Animation, Sprite, SpriteLevel};
pub use texture::{Ripmap, Sky, Texture};

/// The scale of everything in the world.
pub const TEXELS_PER_CELL: usize = 128;

/// Texels after the end of each column, so that a whole vector can be loaded from its last one.
const COLUMN_PADDING: usize = 16;

/// All the pictures. Clones share them. An unknown name gives a placeholder and leaves a note.
#[derive(Clone)]
pub struct Art(Arc<Shelves>);

struct Shelves {
    content: Content,
    pictures: Shelf<[Arc<Picture>]>,
    animations: Shelf<Animation>,
    textures: Shelf<Texture>,
    skies: Shelf<Sky>,
}

impl Art {
    pub fn new(content: Content) -> Self {
        Self(Arc::new(Shelves {
            content,
            pictures: Shelf::default(),
            animations: Shelf::default(),
            textures: Shelf::default(),
            skies: Shelf::default(),
        }))
    }

    /// The plain picture `sprites/NAME`, or its first frame.
    pub fn picture(&self, name: &str) -> Arc<Picture> {
        Arc::clone(&self.frames(name)[0])
    }

    /// The frames of `sprites/NAME` as plain pictures; at least one.
    pub fn frames(&self, name: &str) -> Arc<[Arc<Picture>]> {
        self.0.pictures.get(name, || self.fronts(name, Shape::Sprite).map(Arc::new).collect())
    }

    /// The frames and view angles of `sprites/NAME`, ready for the raycaster.
    pub fn animation(&self, name: &str) -> Arc<Animation> {
        let load =
            || Animation::new(load_frames(&self.0.content, name, Shape::Sprite, Sprite::of)).into();
        self.0.animations.get(name, load)
    }

    /// `textures/NAME` for a wall, floor or ceiling.
    pub fn texture(&self, name: &str) -> Arc<Texture> {
        self.0.textures.get(name, || Texture::new(self.fronts(name, Shape::Texture)).into())
    }

    /// `textures/NAME` as a panorama.
    pub fn sky(&self, name: &str) -> Arc<Sky> {
        let load =
            || Sky::new(&load_frames(&self.0.content, name, Shape::Sky, identity)[0][0]).into();
        self.0.skies.get(name, load)
    }

    /// Each frame from its first view angle.
    fn fronts(&self, name: &str, shape: Shape) -> impl Iterator<Item = Picture> {
        load_frames(&self.0.content, name, shape, identity)
            .into_iter()
            .map(|mut views| views.swap_remove(0))
    }
}

type Slot<T> = Arc<OnceLock<Arc<T>>>;

/// Values by name, each made once. Threads make different ones at the same time.
struct Shelf<T: ?Sized>(Mutex<HashMap<String, Slot<T>>>);

impl<T: ?Sized> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: ?Sized> Shelf<T> {
    fn get(&self, name: &str, make: impl FnOnce() -> Arc<T>) -> Arc<T> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = match slots.get(name) {
            Some(slot) => Arc::clone(slot),
            None => Arc::clone(slots.entry(name.to_owned()).or_default()),
        };
        drop(slots);
        Arc::clone(slot.get_or_init(make))
    }
}
