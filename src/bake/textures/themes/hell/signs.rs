//! Hell's signs and lamps: fire on black tablets.

use super::stone::GLASS;
use super::walls::{BRASS, flame};
use crate::bake::ramp::FIRE;
use crate::bake::relief::math::gaussian;
use crate::bake::relief::shape::{Shape, chamfered, columns, disc, rectangle, rows, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{BASALT, IVORY, OOZE};
use crate::bake::textures::{signs, transparent};

/// A horned tablet that fills a rectangle whose top left corner is given.
fn tablet(left: i32, top: i32, bottom: i32) -> Relief {
    let mut sign = transparent(Paint(GLASS, 0.1));
    let horn = disc(left + 4, top - 8, 15.0).without(disc(left + 10, top - 14, 14.0));
    sign.tube(horn.mirrored(64.0), 4.0, 0.0, Paint(IVORY, 0.56));
    let plate = chamfered([left, top, 128 - left, bottom], 8);
    sign.bar(plate, 3.0, Paint(GLASS, 0.2));
    sign.tube(plate.outline(5.0), 2.5, 4.0, BRASS);
    sign.mottle(1.2);
    sign.with_drop_shadow()
}

/// Copies the bright symbol of one of the base's signs onto a tablet.
fn engraved(mut original: Relief, light: Paint) -> Relief {
    let mut sign = tablet(22, 37, 83);
    sign.each(|at, texel| {
        let model = original.texel(at.x as i32, at.y as i32);
        if model.glows && model.tone > 0.5 {
            texel.light(light.0, light.1 + 0.12 * at.noise(5.0, 1));
        }
    });
    sign
}

/// Someone running for a door, under green flames.
pub fn exit() -> Relief {
    let mut sign = engraved(signs::exit(), Paint(OOZE, 0.84));
    for (x, height) in [(48.0, 20.0), (64.0, 30.0), (80.0, 20.0)] {
        flame(&mut sign, [x, 38.0], 7.0, height, OOZE);
    }
    sign
}

/// Chevrons that point right for a `direction` of 1, and left for -1.
pub fn arrow(direction: f32) -> Relief {
    engraved(signs::arrow(direction), Paint(FIRE, 0.68))
}

/// A Roman numeral from 1 to 3.
pub fn numeral(number: i32) -> Relief {
    let mut sign = tablet(24, 28, 104);
    let half = 9 * number;
    let strokes =
        move |at: Point2| 4.5 - ((at.x - (64 - half) as f32).rem_euclid(18.0) - 9.0).abs();
    let serifs = rows(39, 45).with(rows(87, 93));
    let figure = strokes.with(serifs).within(rectangle([63 - half, 39, 65 + half, 93]));
    sign.fill(figure.ragged(0.5), |_, depth, texel| texel.light(FIRE, 0.4 + 0.1 * depth));
    sign
}

/// A flame in a bowl that a skull bears, with soot above it.
pub fn wall_lamp() -> Relief {
    let mut lamp = transparent(Paint(GLASS, 0.05));
    lamp.tube(stroke([64, 70], [64, 112], 3.0), 3.0, 0.0, Paint(BASALT, 0.5));
    lamp.skull([64, 88], 0.95, 2.0, true);
    lamp.tube(disc(64, 54, 22.0).within(rows(62, 80)), 6.0, 4.0, BRASS);
    lamp.tube(rows(60, 65).within(columns(41, 87)), 2.5, 9.0, BRASS);
    let mut lamp = lamp.with_drop_shadow();
    lamp.each(|at, texel| {
        let soot = gaussian(at.x - 64.0, 22.0) * gaussian(at.y - 36.0, 18.0);
        texel.wash(Paint(GLASS, 0.05), 0.8 * soot);
    });
    for (x, radius, height) in [(53.0, 8.0, 28.0), (75.0, 8.0, 32.0), (64.0, 13.0, 52.0)] {
        flame(&mut lamp, [x, 61.0], radius, height, FIRE);
    }
    lamp
}
