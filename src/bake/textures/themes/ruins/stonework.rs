//! The parts that the builders of the ruins worked in: dressed stone, bronze and gems.

use crate::bake::ramp::{FIRE, Ramp};
use crate::bake::relief::math::{saturate, wave};
use crate::bake::relief::shape::{Shape, spokes};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::{BRONZE, GRIME, JADE, SANDSTONE};
use crate::bake::textures::ruins::DRESSED_STONE;

pub const PALE_STONE: Paint = Paint(SANDSTONE, 0.64);
pub const DARK_STONE: Paint = Paint(JADE, 0.26);
pub const OLD_BRONZE: Paint = Paint(BRONZE, 0.46);
pub const BRIGHT_BRONZE: Paint = Paint(BRONZE, 0.66);
pub const RECESS: Paint = Paint(GRIME, 0.14);

/// The wall that a fitting is set into.
pub fn blockwork() -> Relief {
    DRESSED_STONE.lay(Tile::PLAIN, |at| at.bricks(64.0, 32.0, 0.5))
}

/// A star of pointed rays that reach `radius`.
pub fn sunburst(x: i32, y: i32, rays: u32, radius: f32) -> impl Shape {
    move |at: Point2| {
        spokes(x, y, rays, 0.0, 0.0)(at) + 0.3 * (radius - at.distance(x as f32, y as f32))
    }
}

/// Round at the top, with straight sides down to `sill`.
pub fn round_arch(top: f32, half_width: f32, sill: f32) -> impl Shape {
    move |at: Point2| {
        let above_spring = (top + half_width - at.y).max(0.0);
        (half_width - (at.x - 64.0).hypot(above_spring)).min(sill - at.y)
    }
}

impl Relief {
    /// A shining cut stone in a bronze setting. Its facets slope for `bevel` pixels.
    pub(super) fn set_gem(&mut self, shape: impl Shape, bevel: f32, Paint(ramp, glow): Paint) {
        self.bar(shape.inset(-3.0), 7.0, BRIGHT_BRONZE);
        self.fill(shape, |at, depth, texel| {
            let facing = shape(at.shifted(0.5, 0.8)) - depth;
            let facet = if depth < bevel { 0.76 + 0.2 * facing } else { 1.0 };
            texel.light(ramp, glow * facet);
            texel.height = 7.5;
        });
    }

    /// A band of wedge-shaped stones round an arch whose centre is on row `spring`.
    pub(super) fn voussoirs(&mut self, band: impl Shape, spring: f32) {
        self.fill(band, |at, depth, texel| {
            let along = if at.y < spring { 18.0 * at.bearing(64.0, spring) } else { at.y / 16.0 };
            let joint = 8.0 - 16.0 * (along.fract() - 0.5).abs();
            texel.coat(Paint(SANDSTONE, 0.64 + 0.04 * wave(0.37 * along.floor())));
            texel.height = 5.0 + 2.0 * saturate(joint.min(depth) / 1.5) + 0.3 * at.noise(5.0, 90);
            texel.tone *= 0.6 + 0.4 * saturate(joint);
        });
    }

    /// A flame `height` pixels tall that stands on a point.
    pub(super) fn oil_flame(&mut self, [x, y]: [i32; 2], height: f32) {
        let tongue = move |at: Point2| {
            let rise = saturate((y as f32 - at.y) / height);
            let aside = at.x - x as f32 - 0.08 * height * wave(0.9 * rise) * rise;
            0.62 * height * rise.sqrt() * (1.0 - rise) - aside.abs()
        };
        self.fill(tongue, |_, depth, texel| texel.light(FIRE, 0.42 + 2.4 * depth / height));
    }

    /// Dirt in the hollows, and a little `growth` of moss or verdigris.
    pub(super) fn antique(mut self, growth: Ramp) -> Self {
        self.mottle(1.2);
        self.drip(GRIME, 12.0);
        self.tarnish(growth, 0.05, 91);
        self
    }
}
