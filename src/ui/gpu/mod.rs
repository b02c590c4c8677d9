//! Turns a draw list into instances of one quad, for a painter to hand to the GPU.
//! Nothing here knows which GPU that is.

mod atlas;
mod caches;
#[cfg(test)]
mod tests;

pub use atlas::{ATLAS_SIDE, Region, Texture};
use bytemuck::{Pod, Zeroable};
use caches::{GlyphCache, PictureCache};

use super::colour::Colour;
use super::frame::{Draw, DrawList, Fill};
use super::rect::{Point, Rect};

/// One quad, laid out as `shaders/quad.vert` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Instance {
    pub corners: [Point; 4],
    /// Left, top, right and bottom, in texels of the source.
    pub texels: [f32; 4],
    pub colours: [Colour; 4],
    pub source: f32,
}

/// The numbers are those of `shaders/quad.frag`.
#[derive(Clone, Copy)]
enum QuadSource {
    Solid = 0,
    Glyphs = 1,
    Pictures = 2,
    OldScreen = 3,
}

pub struct Batcher<T> {
    glyphs: GlyphCache<T>,
    pictures: PictureCache<T>,
    instances: Vec<Instance>,
}

/// The instances of a frame: first the opaque ones, then the blended.
pub struct Batch<'a> {
    pub instances: &'a [Instance],
    pub opaque: usize,
}

impl<T: Texture> Batcher<T> {
    /// Takes a texture of one byte a texel for glyphs, and one of four for pictures.
    pub fn new(glyphs: T, pictures: T) -> Self {
        let (glyphs, pictures) = (GlyphCache::new(glyphs), PictureCache::new(pictures));
        Self { glyphs, pictures, instances: Vec::new() }
    }

    pub fn batch(&mut self, list: &DrawList) -> Batch<'_> {
        let mut opaque = self.fill(list);
        // A full atlas starts afresh, with only what this frame needs.
        if self.glyphs.clear_if_overflowed() | self.pictures.clear_if_overflowed() {
            opaque = self.fill(list);
        }
        Batch { instances: &self.instances, opaque }
    }

    /// How many glyphs and pictures were ever uploaded.
    pub fn uploads(&self) -> usize {
        self.glyphs.uploads() + self.pictures.uploads()
    }

    fn fill(&mut self, list: &DrawList) -> usize {
        self.instances.clear();
        self.append(&list.opaque);
        let opaque = self.instances.len();
        self.append(&list.blended);
        opaque
    }

    fn append(&mut self, draws: &[Draw]) {
        for draw in draws {
            let instance = self.instance(draw);
            self.instances.extend(instance);
        }
    }

    fn instance(&mut self, draw: &Draw) -> Option<Instance> {
        let (corners, colours, source, part) = match draw {
            Draw::Quad { corners, colours, fill } => {
                let (source, part) = match fill {
                    Fill::Solid => (QuadSource::Solid, Rect::default()),
                    Fill::OldScreen(part) => (QuadSource::OldScreen, *part),
                    Fill::Picture(picture, part) => {
                        let stored = rect(self.pictures.picture(picture)?);
                        (QuadSource::Pictures, part.moved(stored.x, stored.y))
                    }
                };
                (*corners, *colours, source, part)
            }
            &Draw::Glyph { ref glyph, origin: [x, y], shade: [top, bottom] } => {
                let (region, [right, down]) = self.glyphs.glyph(glyph)?;
                let stored = rect(region);
                let place = Rect { x: x + right as f32, y: y + down as f32, ..stored };
                (place.corners(), [top, top, bottom, bottom], QuadSource::Glyphs, stored)
            }
        };
        let texels = [part.x, part.y, part.right(), part.bottom()];
        Some(Instance { corners, texels, colours, source: f32::from(source as u8) })
    }
}

fn rect(Region { corner: [x, y], size: [width, height] }: Region) -> Rect {
    Rect::new(x as f32, y as f32, width as f32, height as f32)
}
