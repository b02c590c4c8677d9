//! A picture that a draw list can refer to.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use image::RgbaImage;

use super::colour::Colour;
use super::rect::Rect;

/// Cheap to clone. It is uploaded when first drawn, so make it once and keep it.
#[derive(Clone)]
pub struct Picture {
    id: u64,
    revision: u64,
    opaque: bool,
    /// Premultiplied, so that filtering draws no dark fringe round a shape.
    image: Arc<RgbaImage>,
}

impl Picture {
    pub fn new(mut image: RgbaImage) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let mut opaque = true;
        for image::Rgba([colour @ .., opacity]) in image.pixels_mut() {
            opaque &= *opacity == u8::MAX;
            *colour = colour.map(|channel| (u16::from(channel) * u16::from(*opacity) / 255) as u8);
        }
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, revision: 0, opaque, image: Arc::new(image) }
    }

    /// Replaces the pixels of a moving picture, which keeps its place on the GPU.
    pub fn repaint(&mut self, image: RgbaImage) {
        *self = Self { id: self.id, revision: self.revision + 1, ..Self::new(image) };
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_opaque(&self) -> bool {
        self.opaque
    }

    pub fn image(&self) -> &RgbaImage {
        &self.image
    }

    pub fn mean_colour(&self) -> Colour {
        let count = self.image.pixels().len().max(1);
        let mean = |channel| {
            self.image.pixels().map(|it| usize::from(it.0[channel])).sum::<usize>() / count
        };
        Colour([mean(0) as u8, mean(1) as u8, mean(2) as u8, u8::MAX])
    }

    pub fn size(&self) -> [f32; 2] {
        [self.image.width() as f32, self.image.height() as f32]
    }

    pub fn whole(&self) -> Rect {
        let [width, height] = self.size();
        Rect::new(0.0, 0.0, width, height)
    }
}
