//! Things that the player works or stands on: pads, switches, lifts and steps.

use super::super::ramp::STEEL;
use super::super::relief::math::{gaussian, saturate, wave};
use super::super::relief::shape::{
    Shape, chamfered, columns, disc, polygon, rectangle, rows, spokes, stroke,
};
use super::super::relief::{Paint, Point2, Relief};
use super::blank;
use super::palette::{ALLOY, BASALT, BRONZE, GORE, IVORY, OOZE, RED_LIGHT, SCREEN, VIOLET};

/// Green arrows that run towards the middle from all four sides. Dark stone and bronze are at
/// home in every theme.
pub fn exit_pad(phase: f32) -> Relief {
    let mut floor = blank(Paint(BASALT, 0.16));
    floor.plate(chamfered([1, 1, 127, 127], 2), 2.5, Paint(BASALT, 0.48));
    let well = chamfered([17, 17, 111, 111], 16);
    floor.tube(well.inset(-5.0).outline(5.0), 2.5, 3.0, Paint(BRONZE, 0.48));
    floor.plate(well, -1.5, Paint(BASALT, 0.26));
    for (x, y) in [(12, 12), (116, 12), (12, 116), (116, 116)] {
        floor.tube(disc(x, y, 4.0), 4.0, 2.5, Paint(BRONZE, 0.48));
    }
    floor.lamp(well.inset(2.0).outline(2.0), 1.0, Paint(OOZE, 0.7));
    floor.fill(well.inset(7.0), |at, _, texel| {
        let (across, down) = at.offset(64.0, 64.0);
        let (out, aside) = (across.abs().max(down.abs()), across.abs().min(down.abs()));
        let arrow = (out - aside * 0.8) / 9.0;
        if (2.0..4.0).contains(&arrow) && aside < 11.0 && arrow.fract() < 0.55 {
            texel.light(OOZE, 0.72 + 0.2 * wave(phase + arrow.floor() / 4.0));
        }
    });
    floor.lamp(polygon(64, 64, 10.0, 8), 7.0, Paint(OOZE, 0.9 + 0.1 * wave(phase)));
    floor.trodden(0.03)
}

pub fn teleport_pad(phase: f32) -> Relief {
    let mut floor = blank(Paint(ALLOY, 0.2));
    floor.sheet([1, 1, 127, 127], Paint(STEEL, 0.4));
    floor.plate(polygon(64, 64, 59.0, 8), 2.0, Paint(ALLOY, 0.46));
    let pool = disc(64, 64, 42.0);
    floor.tube(pool.inset(-6.0).outline(6.0), 3.0, 4.0, Paint(BRONZE, 0.55));
    floor.fill(pool, |at, depth, texel| {
        let arms =
            wave(3.0 * at.bearing(64.0, 64.0) + depth / 16.0 - phase + 0.15 * at.noise(12.0, 1));
        let swirl = 0.36 + 0.2 * arms * saturate(depth / 6.0) + 0.3 * gaussian(depth, 2.5);
        texel.light(VIOLET, swirl + 0.7 * gaussian(depth - 42.0, 13.0));
    });
    let studs = spokes(64, 64, 8, 0.0, 9.0).within(disc(64, 64, 56.0).outline(4.0));
    floor.lamp(studs, 1.5, Paint(SCREEN, 0.75 + 0.15 * wave(phase)));
    floor.trodden(0.03)
}

/// A lever at eye height: up under a red lamp, or down over a green one.
pub fn switch(on: bool) -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.2));
    wall.sheet([1, 1, 127, 127], Paint(STEEL, 0.54));
    wall.louvres(rectangle([11, 20, 23, 108]).mirrored(64.0), 4.0);
    wall.tube(columns(52, 58).mirrored(64.0), 3.0, 2.0, Paint(BRONZE, 0.42));
    let case = chamfered([30, 16, 98, 112], 7);
    wall.fill(case, |_, depth, texel| {
        texel.coat(Paint(ALLOY, 0.55));
        (texel.height, texel.gloss) = (3.0 + 4.0 * saturate(depth / 2.0), 0.0);
    });
    wall.hazard_stripes(case.inset(2.5).outline(5.0));
    wall.plate(chamfered([42, 42, 86, 86], 3), -2.5, Paint(STEEL, 0.28));
    wall.plate(rectangle([51, 46, 57, 82]).mirrored(64.0), -2.0, Paint(STEEL, 0.08));
    let (red, green, grip) = if on { (0.16, 0.92, 80) } else { (0.88, 0.14, 48) };
    wall.lamp(chamfered([44, 27, 84, 37], 3), 4.0, Paint(RED_LIGHT, red));
    wall.lamp(chamfered([44, 91, 84, 101], 3), 4.0, Paint(OOZE, green));
    wall.tube(stroke([54, 64], [54, grip], 2.5).mirrored(64.0), 2.5, 6.0, Paint(STEEL, 0.66));
    wall.tube(stroke([49, grip], [79, grip], 4.5), 4.5, 8.0, Paint(GORE, 0.6));
    wall.weathered(0.03)
}

/// A switch to be shot: a bull's eye that glows red, or green with its middle knocked in.
pub fn target(on: bool) -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.2));
    wall.sheet([1, 1, 127, 127], Paint(STEEL, 0.46));
    let mount = polygon(64, 64, 57.0, 8);
    wall.plate(mount, 2.5, Paint(ALLOY, 0.5));
    wall.hazard_stripes(mount.inset(2.0).outline(6.0));
    let face = disc(64, 64, 42.0);
    wall.plate(face, -1.5, Paint(IVORY, if on { 0.4 } else { 0.82 }));
    wall.tube(face.inset(-5.0).outline(6.0), 3.0, 3.0, Paint(BRONZE, 0.55));
    let light = if on { Paint(OOZE, 0.78) } else { Paint(RED_LIGHT, 0.76) };
    wall.lamp(disc(64, 64, 33.0).outline(8.0), 3.0, light);
    let ticks = spokes(64, 64, 4, 0.0, 4.0).within(disc(64, 64, 51.0).outline(29.0));
    wall.bar(ticks, 5.0, Paint(STEEL, 0.3));
    if on {
        wall.plate(disc(64, 64, 15.0), -4.0, Paint(STEEL, 0.16));
        wall.lamp(disc(64, 64, 8.0), 6.0, Paint(OOZE, 0.98));
    } else {
        wall.lamp(disc(64, 64, 13.0), 12.0, Paint(RED_LIGHT, 0.95));
    }
    // Others have missed.
    for (x, y) in [(80, 51), (40, 92), (104, 17), (15, 108), (91, 88)] {
        wall.plate(disc(x, y, 3.6).ragged(1.0), -0.6, Paint(STEEL, 0.62));
        wall.plate(disc(x, y, 2.0), -2.0, Paint(STEEL, 0.1));
    }
    wall.weathered(0.02)
}

pub fn lift_floor() -> Relief {
    let mut floor = blank(Paint(ALLOY, 0.2));
    let edge = chamfered([1, 1, 127, 127], 2);
    floor.plate(edge, 2.5, Paint(ALLOY, 0.48));
    floor.hazard_stripes(edge.inset(2.0).outline(9.0));
    floor.emboss(edge.inset(12.0), -1.5, 1.0);
    floor.tread(rectangle([16, 16, 112, 112]).without(disc(64, 64, 27.0)));
    floor.plate(disc(64, 64, 24.0), 1.5, Paint(STEEL, 0.3));
    let arrows = |at: Point2| {
        let (across, down) = at.offset(64.0, 64.0);
        (down.abs() - 3.0).min((18.0 - down.abs() - across.abs()) * 0.7)
    };
    floor.lamp(arrows, 2.5, Paint(SCREEN, 0.7));
    floor.trodden(0.14)
}

pub fn lift_side() -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.26));
    let scissors =
        stroke([36, 14], [64, 39], 4.0).with(stroke([36, 63], [64, 39], 4.0)).mirrored(64.0);
    wall.plate(scissors.repeated(128.0, 64.0), 2.5, Paint(ALLOY, 0.48));
    wall.tube(columns(16, 26).mirrored(64.0), 5.0, 1.0, Paint(ALLOY, 0.7));
    let sleeves = rectangle([12, 26, 30, 60]).mirrored(64.0).repeated(128.0, 64.0);
    wall.tube(sleeves, 6.0, 2.0, Paint(BRONZE, 0.46));
    wall.uprights(Paint(ALLOY, 0.44));
    wall.fill(rows(0, 14).repeated(128.0, 64.0), |_, depth, texel| {
        texel.coat(Paint(ALLOY, 0.5));
        (texel.height, texel.gloss) = (6.0 + 2.0 * saturate(depth / 1.5), 0.0);
    });
    wall.hazard_stripes(rows(2, 12).repeated(128.0, 64.0));
    wall.lamp(polygon(64, 40, 4.0, 3).repeated(128.0, 64.0), 2.0, Paint(SCREEN, 0.8));
    wall.weathered(0.08)
}

/// Four risers, each a quarter of a cell high like the highest step that can be climbed.
pub fn step() -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.38));
    wall.plate(rows(0, 7).repeated(128.0, 32.0), 3.0, Paint(ALLOY, 0.6));
    wall.plate(rows(27, 31).repeated(128.0, 32.0), 1.5, Paint(ALLOY, 0.42));
    wall.louvres(chamfered([8, 12, 40, 24], 2).repeated(64.0, 32.0), 4.0);
    wall.lamp(rectangle([48, 16, 58, 19]).repeated(64.0, 32.0), 1.0, Paint(SCREEN, 0.72));
    wall.rivets(&[16, 48, 80, 112], &[4, 36, 68, 100]);
    wall.weathered(0.06)
}
