//! Packs many small images into one texture of a fixed size, and finds them again.

use std::collections::HashMap;
use std::hash::Hash;

/// The width and height of an atlas, in texels.
pub const ATLAS_SIDE: u32 = 2048;
/// Shelves come in multiples of this height, so that images of nearly one height share them.
const SHELF_STEP: u32 = 8;

/// A handle to a square texture of [`ATLAS_SIDE`]. The painter's is GL's; a test's just counts.
pub trait Texture {
    /// `texels` are the rows of the region, top first.
    fn write(&mut self, region: Region, texels: &[u8]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

/// Remembers a `Note` beside the region of each image.
pub struct Atlas<Key, Note, T> {
    texture: T,
    entries: HashMap<Key, (Region, Note)>,
    shelves: Vec<Shelf>,
    overflowed: bool,
    uploads: usize,
}

struct Shelf {
    top: u32,
    height: u32,
    used_width: u32,
}

impl<Key: Hash + Eq, Note: Copy, T: Texture> Atlas<Key, Note, T> {
    pub fn new(texture: T) -> Self {
        Self {
            texture,
            entries: HashMap::new(),
            shelves: Vec::new(),
            overflowed: false,
            uploads: 0,
        }
    }

    pub fn get(&self, key: &Key) -> Option<(Region, Note)> {
        self.entries.get(key).copied()
    }

    /// Uploads an image, over its last version if that has the same size. `None` if there is no room.
    pub fn put(&mut self, key: Key, note: Note, size: [u32; 2], texels: &[u8]) -> Option<Region> {
        let region = match self.get(&key) {
            Some((region, _)) if region.size == size => region,
            _ => self.allocate(size)?,
        };
        if !texels.is_empty() {
            self.texture.write(region, texels);
            self.uploads += 1;
        }
        self.entries.insert(key, (region, note));
        Some(region)
    }

    /// Forgets everything if an image has found no room, and says whether it did.
    pub fn clear_if_overflowed(&mut self) -> bool {
        if self.overflowed {
            self.entries.clear();
            self.shelves.clear();
        }
        std::mem::take(&mut self.overflowed)
    }

    /// Since the atlas was made.
    pub fn uploads(&self) -> usize {
        self.uploads
    }

    fn allocate(&mut self, size: [u32; 2]) -> Option<Region> {
        // Even an empty image takes room, so that the number of entries is bounded too.
        let (width, height) = (size[0].max(1), size[1].max(1).next_multiple_of(SHELF_STEP));
        if width.max(height) > ATLAS_SIDE {
            return None;
        }
        let has_room =
            |shelf: &Shelf| shelf.height == height && shelf.used_width + width <= ATLAS_SIDE;
        if !self.shelves.iter().any(has_room) {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            if top + height > ATLAS_SIDE {
                self.overflowed = true;
                return None;
            }
            self.shelves.push(Shelf { top, height, used_width: 0 });
        }
        let shelf = self.shelves.iter_mut().find(|shelf| has_room(shelf))?;
        let corner = [shelf.used_width, shelf.top];
        shelf.used_width += width;
        Some(Region { corner, size })
    }
}
