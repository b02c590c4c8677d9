//! The glyphs and pictures that are on the GPU already.

use super::atlas::{Atlas, Region, Texture};
use crate::ui::picture::Picture;
use crate::ui::text::{Glyph, GlyphKey};

/// Glyphs by a hash of font, glyph and size, each with its offset from the pen.
pub type GlyphCache<T> = Atlas<GlyphKey, [i32; 2], T>;
/// Pictures by their id, each with the revision that was uploaded.
pub type PictureCache<T> = Atlas<u64, u64, T>;

impl<T: Texture> GlyphCache<T> {
    /// Rasterises and uploads a glyph on its first use only.
    pub fn glyph(&mut self, glyph: &Glyph) -> Option<(Region, [i32; 2])> {
        self.get(&glyph.key()).or_else(|| {
            let bitmap = glyph.rasterise();
            let region = self.put(glyph.key(), bitmap.offset, bitmap.size, &bitmap.coverage)?;
            Some((region, bitmap.offset))
        })
    }
}

impl<T: Texture> PictureCache<T> {
    /// Uploads a picture on its first use, and after it was repainted.
    pub fn picture(&mut self, picture: &Picture) -> Option<Region> {
        let image = picture.image();
        match self.get(&picture.id()) {
            Some((region, revision)) if revision == picture.revision() => Some(region),
            _ => self.put(picture.id(), picture.revision(), image.dimensions().into(), image),
        }
    }
}
