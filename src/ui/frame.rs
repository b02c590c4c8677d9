//! All that one frame shows, as plain data in window pixels: the 3D view and the draw list.

use super::colour::{Colour, Gradient};
use super::picture::Picture;
use super::rect::{Point, Rect};
use super::text::Glyph;

pub struct Frame<'a> {
    pub scene: Option<SceneImage<'a>>,
    pub list: DrawList,
    /// Lifts (above 1) or sinks the dark tones of the scene.
    pub brightness: f32,
}

/// The raycaster's picture, stored column by column: `pixels[x * stride + y]`.
pub struct SceneImage<'a> {
    /// RGBA, with red in the low byte.
    pub pixels: &'a [u32],
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    /// The pixels are uploaded only when this differs from the last frame's.
    pub revision: u64,
    /// Where it goes in the window.
    pub area: Rect,
}

/// What is drawn over the scene, from back to front.
pub struct DrawList {
    pub size: [u32; 2],
    /// Painted first, with blending off.
    pub opaque: Vec<Draw>,
    pub blended: Vec<Draw>,
    /// How much of the scene's colour is drained away, from 0 to 1.
    pub scene_greyness: f32,
    /// When this names a new melt, the painter keeps the screen before for [`Fill::OldScreen`].
    pub melt: Option<u64>,
}

pub enum Draw {
    /// Corners and their colours, in the order of [`Rect::corners`].
    Quad { corners: [Point; 4], colours: [Colour; 4], fill: Fill },
    /// `origin` is the pen's place on the baseline.
    Glyph { glyph: Glyph, origin: Point, shade: Gradient },
}

/// What the colours of a quad are multiplied by.
pub enum Fill {
    Solid,
    /// A part of a picture, in its own pixels.
    Picture(Picture, Rect),
    /// A part of the screen as it was before the melt began.
    OldScreen(Rect),
}

impl DrawList {
    pub fn new(size: [u32; 2]) -> Self {
        Self { size, opaque: Vec::new(), blended: Vec::new(), scene_greyness: 0.0, melt: None }
    }

    /// Something opaque that lies over something blended has to wait for the second pass too.
    pub fn push(&mut self, draw: Draw) {
        if self.blended.is_empty() && draw.is_opaque() {
            self.opaque.push(draw);
        } else {
            self.blended.push(draw);
        }
    }
}

impl Draw {
    fn is_opaque(&self) -> bool {
        match self {
            Self::Glyph { .. } => false,
            Self::Quad { fill: Fill::Picture(picture, _), .. } if !picture.is_opaque() => false,
            Self::Quad { colours, .. } => colours.iter().all(|colour| colour.is_opaque()),
        }
    }
}
