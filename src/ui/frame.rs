//! All that one frame shows, as plain data in window pixels: the 3D view and the draw list.

use super::colour::{Colour, Gradient};
use super::picture::Picture;
use super::rect::{Point, Rect};
use super::text::Glyph;

pub struct Frame<'a> {
    /// One for each pane of the window that shows one.
    pub scenes: Vec<SceneImage<'a>>,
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
    /// The number of its pane, and of the picture. It is uploaded only when one of them is new.
    pub revision: (usize, u64),
    /// Beside that of the whole list.
    pub greyness: f32,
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

    /// Adds what was drawn for a window of the pane's size, cut off at the pane's edges.
    pub fn add_pane(&mut self, own: Self, pane: Rect) {
        self.add_clipped(own, Rect { x: 0.0, y: 0.0, ..pane }, [pane.x, pane.y]);
    }

    /// Adds what lies inside `whole`, moved by `shift`.
    pub fn add_clipped(&mut self, own: Self, whole: Rect, shift: Point) {
        let moved = |[x, y]: Point| [x + shift[0], y + shift[1]];
        let inside =
            |[x, y]: Point| [x.max(whole.x).min(whole.right()), y.max(whole.y).min(whole.bottom())];
        for mut draw in own.opaque.into_iter().chain(own.blended) {
            match &mut draw {
                Draw::Glyph { origin, .. } if !whole.contains(*origin) => continue,
                Draw::Glyph { origin, .. } => *origin = moved(*origin),
                Draw::Quad { corners, fill, .. } => {
                    if let Fill::Picture(_, part) = fill {
                        let [first, .., last] = *corners;
                        let share = |at: Point, axis: usize| {
                            (inside(at)[axis] - first[axis]) / (last[axis] - first[axis]).max(1.0)
                        };
                        let [[left, top], [right, bottom]] = [first, last]
                            .map(|at| [share(at, 0) * part.width, share(at, 1) * part.height]);
                        *part = Rect::new(part.x + left, part.y + top, right - left, bottom - top);
                    }
                    *corners = corners.map(inside).map(moved);
                }
            }
            self.push(draw);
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
