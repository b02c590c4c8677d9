//! Strips that repeat along the foot and the top of walls, and along the edges of steps.

use super::super::ramp::STEEL;
use super::super::relief::math::{saturate, smoothstep};
use super::super::relief::shape::{Shape, columns, rectangle, rows};
use super::super::relief::{Paint, Point2, Relief};
use super::SIZE;
use super::palette::*;

const TALL: usize = 28;
const LOW: usize = 12;
const SHADOW: Paint = Paint(STEEL, 0.0);

fn strip(height: usize) -> Relief {
    Relief::transparent(SIZE, height, SHADOW)
}

impl Relief {
    /// Dressed stones from row `top` to row `bottom`, each `length` pixels long.
    fn course(&mut self, [top, bottom]: [i32; 2], length: f32, level: f32, paint: Paint) {
        self.fill(rows(top, bottom), |at, depth, texel| {
            let stone = at.bricks(length, at.span[1], 0.0);
            let joint =
                length / 2.0 - stone.across.abs() - 2.0 * saturate(at.fractal(12.0, 1) - 0.2);
            texel.coat(Paint(paint.0, paint.1 + 0.04 * stone.random(2)));
            texel.height =
                level + 1.5 * saturate(depth.min(joint) / 1.5) + 0.3 * at.fractal(9.0, 3);
            texel.tone *= 0.55 + 0.45 * saturate(joint);
        });
    }

    /// Darkens the wall from row `from`, less and less until row `to`.
    fn shadowed(mut self, from: f32, to: f32, darkness: f32) -> Self {
        self.each(|at, texel| {
            let left = saturate((to - at.y) / (to - from));
            texel.wash(
                SHADOW,
                darkness * left * left * (1.0 + 0.25 * at.streaks(7.0, 30.0, 4)).min(1.1),
            );
        });
        self
    }
}

pub fn skirting_base() -> Relief {
    let mut trim = strip(TALL);
    trim.bar(rows(12, 28), 1.0, Paint(STEEL, 0.4));
    trim.emboss(columns(0, 1).repeated(64.0, 28.0).within(rows(12, 28)), -2.0, 0.5);
    trim.bar(rows(12, 16), 2.0, Paint(ALLOY, 0.52));
    trim.rivets(&[7, 32, 57, 71, 96, 121], &[21]);
    trim.weathered(0.12).shadowed(12.0, 0.0, 0.45)
}

pub fn skirting_ruins() -> Relief {
    let mut trim = strip(TALL);
    trim.course([12, 28], 64.0, 1.5, Paint(GRANITE, 0.52));
    trim.tube(rows(11, 17).ragged(0.4), 3.0, 2.0, Paint(SANDSTONE, 0.54));
    trim.each(|_, texel| texel.gloss = 0.0);
    trim.mottle(1.4);
    trim.tarnish(MOSS, 0.25, 1);
    trim.shadowed(12.0, 0.0, 0.45)
}

pub fn skirting_hell() -> Relief {
    let mut trim = strip(TALL);
    trim.course([12, 28], 32.0, 1.5, Paint(BASALT, 0.38));
    let teeth = |at: Point2| (at.y - 4.0) * 0.4 - (at.x - 16.0).abs();
    trim.plate(teeth.repeated(32.0, 28.0).within(rows(0, 14)), 2.0, Paint(BASALT, 0.5));
    trim.tube(rows(12, 16), 2.0, 3.0, Paint(BRONZE, 0.3));
    trim.mottle(1.4);
    trim.tarnish(GORE, 0.2, 1);
    trim.shadowed(12.0, 0.0, 0.5)
}

/// A tray of cables.
pub fn cornice_base() -> Relief {
    let mut trim = strip(TALL);
    trim.bar(rows(0, 16), 0.0, Paint(STEEL, 0.24));
    trim.tube(rows(1, 7), 3.0, 1.0, Paint(ALLOY, 0.52));
    trim.tube(rows(7, 11), 2.0, 1.0, Paint(CORROSION, 0.45));
    trim.bar(rows(12, 16), 2.0, Paint(ALLOY, 0.48));
    trim.bar(rectangle([28, 0, 36, 18]).repeated(64.0, 28.0), 4.0, Paint(STEEL, 0.48));
    trim.rivets(&[32, 96], &[13]);
    trim.weathered(0.05).shadowed(16.0, 28.0, 0.7)
}

/// A slab on dentils.
pub fn cornice_ruins() -> Relief {
    let mut trim = strip(TALL);
    trim.bar(rows(0, 17), 0.0, Paint(SANDSTONE, 0.42));
    trim.course([0, 6], 64.0, 3.0, Paint(SANDSTONE, 0.62));
    trim.bar(rectangle([1, 6, 7, 13]).repeated(128.0 / 12.0, 28.0), 2.0, Paint(SANDSTONE, 0.62));
    trim.course([14, 17], 64.0, 1.0, Paint(SANDSTONE, 0.58));
    trim.mottle(1.3);
    trim.tarnish(MOSS, 0.06, 1);
    trim.shadowed(17.0, 28.0, 0.7)
}

/// A beam with fangs.
pub fn cornice_hell() -> Relief {
    let mut trim = strip(TALL);
    let fangs = |at: Point2| (23.0 - at.y) * 0.28 - (at.x - 8.0).abs();
    trim.tube(fangs.repeated(16.0, 28.0), 3.0, 0.0, Paint(IVORY, 0.5));
    trim.course([0, 11], 32.0, 2.5, Paint(BASALT, 0.42));
    trim.tube(rows(9, 13), 2.0, 3.0, Paint(BRONZE, 0.3));
    trim.mottle(1.4);
    trim.shadowed(13.0, 28.0, 0.75)
}

pub fn edge_base() -> Relief {
    let mut trim = strip(LOW);
    trim.bar(rows(0, 7), 1.0, Paint(ALLOY, 0.6));
    trim.emboss(rectangle([2, 2, 6, 5]).repeated(8.0, 12.0), -0.7, 1.0);
    trim.mottle(1.3);
    trim.shadowed(7.0, 12.0, 0.8)
}

pub fn edge_stone(paint: Paint) -> Relief {
    let mut trim = strip(LOW);
    trim.course([0, 7], 64.0, 1.0, paint);
    trim.mottle(1.3);
    trim.shadowed(7.0, 12.0, 0.8)
}

/// The churn at the foot of a fall.
pub fn foam() -> Relief {
    let mut foam = Relief::transparent(SIZE, 20, Paint(DAYLIGHT, 0.8));
    foam.each(|at, texel| {
        let churn = at.fractal(12.0, 1) + 0.3 * at.grain(2);
        let thickness = at.y / 20.0 * (1.3 + 0.8 * churn) - 0.2;
        texel.wash(Paint(DAYLIGHT, 0.86 + 0.08 * churn), 0.92 * smoothstep(thickness));
    });
    foam
}
