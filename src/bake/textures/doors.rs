//! Doors. Each is one leaf that slides sideways.

use super::super::ramp::{FIRE, Ramp, STEEL};
use super::super::relief::math::saturate;
use super::super::relief::shape::{
    Shape, chamfered, columns, disc, polygon, rectangle, rows, spokes, stroke,
};
use super::super::relief::{Paint, Point2, Relief};
use super::blank;
use super::palette::*;

/// The steel leaf that plain and locked doors share.
fn blast_door(paint: Paint) -> Relief {
    let mut door = blank(Paint(ALLOY, 0.2));
    door.plate(rectangle([9, 0, 119, 128]), 2.0, paint);
    door.uprights(Paint(STEEL, 0.38));
    door.plate(
        rectangle([9, 0, 119, 10]).with(rectangle([9, 104, 119, 128])),
        2.0,
        Paint(ALLOY, 0.44),
    );
    door.rivets(&[16, 40, 64, 88, 112], &[5]);
    door
}

pub fn base() -> Relief {
    let mut door = blast_door(Paint(CEMENT, 0.62));
    door.hazard_stripes(rectangle([11, 108, 117, 124]));
    door.plate(chamfered([17, 16, 111, 50], 9), -2.0, Paint(CORROSION, 0.62));
    let window = chamfered([34, 26, 94, 40], 4);
    door.plate(window.inset(-4.0), 3.0, Paint(STEEL, 0.45));
    door.lamp(window, 6.0, Paint(SCREEN, 0.42));
    door.fill(window, |at, _, texel| {
        texel.tone += if (at.x + at.y) % 34.0 < 6.0 { 0.14 } else { 0.0 }
    });
    door.plate(rectangle([9, 57, 119, 73]), 2.5, Paint(ALLOY, 0.46));
    for left in [18, 32, 46] {
        let arrow =
            stroke([left + 5, 61], [left, 65], 1.4).with(stroke([left, 65], [left + 5, 69], 1.4));
        door.coat(arrow, Paint(WARNING, 0.7));
    }
    door.louvres(chamfered([18, 80, 66, 98], 3), 4.0);
    door.plate(disc(92, 72, 19.0), 3.0, Paint(ALLOY, 0.54));
    let wheel = disc(92, 72, 15.0);
    door.fill(wheel, |_, _, texel| (texel.height, texel.tone) = (3.0, 0.25));
    let handle =
        wheel.inset(1.0).outline(4.0).with(spokes(92, 72, 3, 0.25, 4.0).within(wheel.inset(2.0)));
    door.tube(handle, 2.0, 6.0, Paint(ALLOY, 0.62));
    door.rivets(&[92], &[72]);
    door.weathered(0.08)
}

/// A door with its key's symbol in lights, between bands of its key's colour.
fn locked(colour: Ramp, symbol: impl Shape) -> Relief {
    let mut door = blast_door(Paint(ALLOY, 0.5));
    door.plate(rectangle([26, 13, 102, 101]), -1.0, Paint(colour, 0.3));
    door.coat(rectangle([11, 109, 117, 123]), Paint(STEEL, 0.18));
    door.fill(rectangle([11, 109, 117, 123]), |at, _, texel| {
        if ((at.x - 64.0).abs() + at.y) % 16.0 < 8.0 {
            texel.coat(Paint(colour, 0.52));
        }
    });
    door.tube(
        rows(36, 44).with(rows(70, 78)).within(columns(9, 119)),
        4.0,
        2.0,
        Paint(STEEL, 0.48),
    );
    door.fill(polygon(64, 57, 35.0, 8), |_, depth, texel| {
        texel.coat(Paint(ALLOY, 0.52));
        (texel.height, texel.gloss) = (4.0 + 3.0 * saturate(depth / 2.0), 0.0);
    });
    door.plate(polygon(64, 57, 30.0, 8), -2.5, Paint(STEEL, 0.16));
    door.lamp(symbol.outline(7.0), 3.0, Paint(colour, 0.88));
    door.fill(symbol.inset(7.0), |_, _, texel| texel.light(colour, 0.3));
    let strips = rectangle([14, 15, 21, 99]).without(rows(33, 47)).without(rows(67, 81));
    door.lamp(strips.mirrored(64.0), 3.0, Paint(colour, 0.8));
    door.weathered(0.0)
}

pub fn red() -> Relief {
    locked(RED_LIGHT, polygon(64, 58, 13.5, 3))
}

pub fn blue() -> Relief {
    locked(BLUE_LIGHT, disc(64, 57, 22.0))
}

pub fn yellow() -> Relief {
    locked(YELLOW_LIGHT, polygon(64, 57, 18.0, 4))
}

pub fn ruins() -> Relief {
    let mut door = blank(Paint(TIMBER, 0.2));
    door.planks(|_| 1.0, 16.0, Paint(TIMBER, 0.58));
    let arch = disc(64, 60, 55.0).with(rectangle([9, 60, 119, 124]));
    let spandrels = rectangle([0, 0, 128, 128]).without(arch);
    door.fill(spandrels, |at, depth, texel| {
        texel.coat(Paint(BRONZE, 0.4));
        texel.height = 2.5 + 2.5 * saturate(depth / 2.0) - 1.5 * saturate(depth - 5.0)
            + 0.3 * at.noise(5.0, 1);
    });
    door.strap(36, 46);
    door.strap(98, 108);
    door.plate(polygon(64, 66, 13.0, 8), 3.0, Paint(BRONZE, 0.42));
    door.emboss(spokes(64, 66, 8, 0.0, 3.0).within(disc(64, 66, 11.0)), 1.2, 1.5);
    door.tube(disc(64, 78, 14.0).outline(4.5), 2.25, 7.0, Paint(BRONZE, 0.62));
    door.tube(disc(64, 65, 5.0), 5.0, 6.5, Paint(BRONZE, 0.6));
    door.rivets(&[13, 115], &[13]);
    door.mottle(1.2);
    door.drip(GRIME, 14.0);
    door.tarnish(JADE, 0.02, 2);
    door
}

pub fn hell() -> Relief {
    let mut door = blank(Paint(BASALT, 0.2));
    door.plate(rectangle([9, 1, 119, 127]), 2.0, Paint(BASALT, 0.48));
    door.uprights(Paint(BASALT, 0.42));
    door.plate(chamfered([17, 9, 111, 119], 14), -2.0, Paint(GORE, 0.32));
    for rib in 0..5 {
        let curve =
            disc(44, 104 + rib * 10, 34.0).outline(5.0).within(rectangle([19, 60, 64, 118]));
        let upper_half = rows(60, 104 + rib * 10);
        door.tube(curve.within(upper_half).mirrored(64.0), 2.5, 0.5, Paint(IVORY, 0.42));
    }
    door.tube(
        chamfered([59, 1, 69, 8], 2).repeated(128.0, 8.0).within(rows(72, 120)),
        3.0,
        2.0,
        Paint(IVORY, 0.5),
    );
    door.fill(disc(64, 50, 33.0), |_, _, texel| texel.height = 2.0);
    door.plate(disc(64, 50, 33.0), 2.0, Paint(BASALT, 0.3));
    door.lamp(disc(64, 50, 30.0).outline(2.5), 1.2, Paint(FIRE, 0.55));
    let horn = disc(46, 24, 20.0).without(disc(52, 15, 19.0)).within(columns(20, 56));
    door.tube(horn.mirrored(64.0), 4.0, 5.0, Paint(IVORY, 0.46));
    door.skull([64, 50], 1.7, 5.0, true);
    for (x, y) in [(16, 8), (112, 8), (16, 120), (112, 120)] {
        door.spike(x, y, 4.0);
    }
    door.drip(GORE, 14.0);
    door.mottle(1.5);
    door
}

/// Bars before a shutter, with no handle: something else must open it.
pub fn gate() -> Relief {
    let mut door = blank(Paint(STEEL, 0.3));
    door.louvres(|_: Point2| 1.0, 8.0);
    door.tube(columns(4, 12).repeated(16.0, 128.0), 4.0, 2.0, Paint(STEEL, 0.6));
    for top in [0, 56, 114] {
        door.fill(rows(top, top + 14), |_, depth, texel| {
            texel.coat(Paint(STEEL, 0.55));
            (texel.height, texel.gloss) = (5.5 + 2.0 * saturate(depth / 1.5), 0.0);
        });
        door.rivets(&[8, 24, 40, 88, 104, 120], &[top + 7]);
    }
    door.plate(chamfered([50, 52, 78, 74], 5), 2.0, Paint(STEEL, 0.4));
    door.lamp(chamfered([56, 59, 72, 67], 2), 3.0, Paint(FIRE, 0.62));
    door.weathered(0.22)
}

/// The side of a doorway, with the track that the leaf runs in.
pub fn jamb() -> Relief {
    let mut wall = blank(Paint(STEEL, 0.16));
    for top in [0, 64] {
        wall.sheet([1, top + 1, 50, top + 63], Paint(STEEL, 0.46));
        wall.sheet([78, top + 1, 127, top + 63], Paint(STEEL, 0.46));
    }
    wall.tube(columns(51, 56).mirrored(64.0), 2.5, 1.0, Paint(STEEL, 0.55));
    wall.plate(rectangle([59, 2, 69, 6]).repeated(128.0, 8.0), 1.5, Paint(STEEL, 0.32));
    let lamps = chamfered([22, 14, 29, 50], 2).mirrored(64.0).repeated(128.0, 64.0);
    wall.emboss(lamps.inset(-5.0), 1.5, 1.5);
    wall.lamp(lamps, 3.0, Paint(FIRE, 0.82));
    wall.weathered(0.08)
}
