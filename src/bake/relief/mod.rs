//! Flat pictures in relief: a height and a paint for each pixel, lit once from the upper left.

mod blocks;
mod lighting;
pub mod math;
mod point;
pub mod shape;
mod wear;

pub use blocks::Block;
pub use point::Point2;

use super::ramp::{Ramp, STEEL};
use math::saturate;
use shape::Shape;

/// A colour ramp, and where on it (0 to 1) the surface lies when it is flat and unshadowed.
#[derive(Clone, Copy)]
pub struct Paint(pub Ramp, pub f32);

/// One pixel before it is lit.
#[derive(Clone, Copy)]
pub struct Texel {
    /// In pixels, towards the viewer.
    pub height: f32,
    pub ramp: Ramp,
    pub tone: f32,
    /// Strength of highlights, 0 to 1.
    pub gloss: f32,
    /// Shines by itself, and on its neighbours.
    pub glows: bool,
    /// How much rust or damp runs down from here, 0 to 1.
    pub seep: f32,
    /// From 0, a hole, to 1. A coat of paint makes it 1.
    pub opacity: f32,
    /// A second ramp and how far it hides the first.
    stain: (Ramp, f32),
}

impl Texel {
    pub fn coat(&mut self, Paint(ramp, tone): Paint) {
        *self = Self { ramp, tone, glows: false, opacity: 1.0, stain: (ramp, 0.0), ..*self };
    }

    pub fn light(&mut self, ramp: Ramp, brightness: f32) {
        self.coat(Paint(ramp, brightness));
        self.glows = true;
    }

    /// Paint that lets what is behind the picture show through. The thickest wash shows.
    pub fn wash(&mut self, paint: Paint, opacity: f32) {
        if opacity > self.opacity {
            self.coat(paint);
            self.opacity = opacity.min(1.0);
        }
    }

    /// Of several stains the strongest shows.
    pub fn stain(&mut self, ramp: Ramp, amount: f32) {
        if amount > self.stain.1 && !self.glows {
            self.stain = (ramp, amount.min(1.0));
        }
    }
}

/// A picture being built up. Its edges meet, so whatever crosses one comes back at the other.
#[derive(Clone)]
pub struct Relief {
    width: usize,
    height: usize,
    texels: Vec<Texel>,
    variant: u32,
}

impl Relief {
    pub fn new(width: usize, height: usize, Paint(ramp, tone): Paint) -> Self {
        let stain = (ramp, 0.0);
        let texel = Texel {
            height: 0.0,
            ramp,
            tone,
            gloss: 0.0,
            glows: false,
            seep: 0.0,
            opacity: 1.0,
            stain,
        };
        Self { width, height, texels: vec![texel; width * height], variant: 0 }
    }

    /// Whatever is painted from now on gets other noise.
    pub fn variant(self, variant: u32) -> Self {
        Self { variant, ..self }
    }

    /// See-through until it is painted. Holes have the colour of `paint`, which filtering mixes
    /// into their edges.
    pub fn transparent(width: usize, height: usize, paint: Paint) -> Self {
        let mut relief = Self::new(width, height, paint);
        relief.each(|_, texel| texel.opacity = 0.0);
        relief
    }

    /// Visits every texel.
    pub fn each(&mut self, mut change: impl FnMut(Point2, &mut Texel)) {
        self.visit(&mut change);
    }

    /// Not generic, so that hundreds of callers share one compiled loop.
    #[inline(never)]
    fn visit(&mut self, change: &mut dyn FnMut(Point2, &mut Texel)) {
        for (index, texel) in self.texels.iter_mut().enumerate() {
            let at = Point2::of_pixel(index, self.width, self.height);
            change(Point2 { variant: self.variant, ..at }, texel);
        }
    }

    /// Visits the texels inside a shape, and tells how deep inside each is.
    pub fn fill(&mut self, shape: impl Shape, mut change: impl FnMut(Point2, f32, &mut Texel)) {
        self.visit_inside(&shape, &mut change);
    }

    #[inline(never)]
    fn visit_inside(
        &mut self,
        shape: &dyn Fn(Point2) -> f32,
        change: &mut dyn FnMut(Point2, f32, &mut Texel),
    ) {
        self.visit(&mut |at, texel| {
            let depth = shape(at);
            if depth > 0.0 {
                change(at, depth, texel);
            }
        });
    }

    /// The texel at a position, which may lie beyond an edge.
    pub fn texel(&mut self, x: i32, y: i32) -> &mut Texel {
        let index = self.neighbour(0, x as isize, y as isize);
        &mut self.texels[index]
    }

    pub fn coat(&mut self, shape: impl Shape, paint: Paint) {
        self.fill(shape, |_, _, texel| texel.coat(paint));
    }

    /// Raises a shape (or sinks it, for a negative height) with a sloping edge of this width.
    pub fn emboss(&mut self, shape: impl Shape, height: f32, bevel: f32) {
        self.fill(shape, |_, depth, texel| texel.height += height * saturate(depth / bevel));
    }

    /// A painted part with a crisp edge, raised or sunk.
    pub fn plate(&mut self, shape: impl Shape, height: f32, paint: Paint) {
        const BEVEL: f32 = 1.5;
        self.fill(shape, |_, depth, texel| {
            texel.height += height * saturate(depth / BEVEL);
            texel.coat(paint);
        });
    }

    /// A round part, such as a pipe or a bone, whose axis is at height `level`. It passes behind
    /// whatever is higher.
    pub fn tube(&mut self, shape: impl Shape, radius: f32, level: f32, paint: Paint) {
        self.fill(shape, |_, depth, texel| {
            let depth = depth.min(radius);
            let height = level + (depth * (2.0 * radius - depth)).sqrt();
            if height > texel.height {
                texel.coat(paint);
                (texel.height, texel.gloss) = (height, 0.5);
            }
        });
    }

    /// A lamp in a dark socket, brightest at `core` pixels from its edge.
    pub fn lamp(&mut self, shape: impl Shape, core: f32, Paint(ramp, brightness): Paint) {
        self.plate(shape.inset(-1.5), -1.0, Paint(STEEL, 0.12));
        self.fill(shape, |_, depth, texel| {
            texel.light(ramp, brightness * (0.6 + 0.4 * saturate(depth / core)));
        });
    }

    /// Domed steel heads at every pairing of these columns and rows.
    pub fn rivets(&mut self, columns: &[i32], rows: &[i32]) {
        const RADIUS: f32 = 2.2;
        for &y in rows {
            for &x in columns {
                self.fill(shape::disc(x, y, RADIUS), |_, depth, texel| {
                    texel.coat(Paint(STEEL, 0.62));
                    texel.height += (depth * (2.0 * RADIUS - depth)).sqrt();
                    texel.seep = 0.65 + 0.35 * math::random((x * 256 + y) as u32, 4);
                });
            }
        }
    }

    /// The index of the texel this far from another.
    fn neighbour(&self, index: usize, across: isize, down: isize) -> usize {
        let wrap = |position: usize, step: isize, size: usize| {
            (position as isize + step).rem_euclid(size as isize) as usize
        };
        wrap(index / self.width, down, self.height) * self.width
            + wrap(index % self.width, across, self.width)
    }
}
