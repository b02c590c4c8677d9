//! The walls of the base: steel, enamel and concrete.

use super::super::ramp::{FIRE, STEEL};
use super::super::relief::math::{gaussian, random, saturate, wave};
use super::super::relief::shape::{
    Shape, chamfered, columns, disc, rectangle, rows, spokes, stroke,
};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::*;
use super::{Tile, blank};

const GAP: Paint = Paint(ALLOY, 0.2);

pub fn panel(tile: Tile) -> Relief {
    let mut wall = tile.filled(GAP);
    wall.sheet([1, 1, 127, 15], Paint(ALLOY, 0.46));
    for (left, tone) in [(1, 0.6), (65, 0.56)] {
        wall.sheet([left, 17, left + 62, 101], Paint(ALLOY, tone));
        wall.plate(chamfered([left + 10, 27, left + 52, 70], 7), -1.5, Paint(ALLOY, tone - 0.04));
        wall.sheet([left, 103, left + 62, 127], Paint(ALLOY, 0.42));
        wall.louvres(rectangle([left + 12, 108, left + 50, 123]), 4.0);
    }
    wall.fill(rows(77, 86).with(rows(88, 90)), |at, _, texel| {
        if texel.height > 1.0 && at.fractal(12.0, 1) < 0.75 {
            texel.coat(Paint(ENAMEL, 0.55));
        }
    });
    wall.emboss(
        rectangle([4, 6, 12, 10]).repeated(16.0, 128.0).within(columns(16, 112)),
        -1.5,
        1.0,
    );
    wall.weathered(0.02)
}

pub fn console(phase: f32) -> Relief {
    let mut wall = blank(GAP);
    wall.sheet([1, 1, 127, 15], Paint(ALLOY, 0.46));
    wall.sheet([1, 17, 87, 101], Paint(ALLOY, 0.54));
    wall.sheet([89, 17, 127, 101], Paint(ENAMEL, 0.48));
    wall.sheet([1, 103, 127, 127], Paint(ALLOY, 0.42));
    wall.louvres(rectangle([13, 108, 115, 123]), 4.0);
    wall.lamp(
        rectangle([2, 6, 22, 10]).repeated(24.0, 128.0).within(columns(24, 96)),
        2.0,
        Paint(DAYLIGHT, 0.9),
    );

    let screen = chamfered([13, 29, 75, 68], 3);
    wall.plate(screen.inset(-4.0), 1.5, Paint(STEEL, 0.32));
    wall.emboss(screen.inset(-1.0), -3.0, 1.0);
    wall.fill(screen, |at, depth, texel| {
        texel.light(SCREEN, oscilloscope(at, phase) * (0.6 + 0.4 * saturate(depth / 4.0)));
    });
    let beat = (phase * 4.0) as u32;
    for (ramp, slot) in [OOZE, OOZE, YELLOW_LIGHT, FIRE, OOZE, SCREEN].into_iter().zip(0..) {
        let lit = random(slot as u32, beat) > -0.3;
        let left = 14 + slot * 11;
        wall.lamp(
            rectangle([left, 77, left + 6, 81]),
            1.5,
            Paint(ramp, if lit { 0.8 } else { 0.25 }),
        );
    }
    let keys = rectangle([1, 1, 6, 5]).repeated(6.0, 5.0).within(rectangle([12, 85, 78, 95]));
    wall.plate(rectangle([11, 85, 79, 97]), -1.5, GAP);
    wall.plate(keys, 1.8, Paint(CEMENT, 0.6));

    let radar = disc(108, 42, 13.0);
    wall.plate(radar.inset(-3.0), 1.5, Paint(STEEL, 0.36));
    wall.fill(radar, |at, depth, texel| {
        let sweep = (at.bearing(108.0, 42.0) - phase).rem_euclid(1.0).powi(4);
        let blip = gaussian(at.distance(113.0, 37.0).min(at.distance(102.0, 47.0)), 1.4);
        texel.light(OOZE, 0.14 + 0.45 * sweep + 0.6 * blip + 0.12 * gaussian(depth - 6.0, 0.7));
    });
    for meter in 0..3 {
        let left = 97 + meter * 8;
        let level = 76.0 + 8.0 * wave(phase + meter as f32 * 0.37);
        wall.lamp(rectangle([left, 64, left + 5, 91]), 1.0, Paint(FIRE, 0.08));
        wall.fill(rectangle([left, 64, left + 5, 91]), |at, _, texel| {
            if at.y > level && at.y % 3.0 > 1.0 {
                texel.light(FIRE, 0.68);
            }
        });
    }
    wall.weathered(0.0)
}

/// The brightness of a screen with a travelling trace above rows of text.
fn oscilloscope(at: Point2, phase: f32) -> f32 {
    let trace = 42.0 + 9.0 * wave(at.x / 14.0 - phase) * gaussian(at.x - 44.0, 19.0);
    let grid = if at.x % 8.0 < 1.0 || at.y % 8.0 < 1.0 { 0.08 } else { 0.0 };
    let line = (at.y / 3.0) as u32;
    let letter = random((at.x / 2.0) as u32, line + (phase * 4.0) as u32) > -0.4;
    let text = (56.0..66.0).contains(&at.y) && (17.0..70.0).contains(&at.x) && at.y % 3.0 < 1.0;
    let ink = if text && letter { 0.5 } else { 0.7 * gaussian(at.y - trace, 1.5) };
    0.17 + 0.05 * (at.y % 2.0) + grid + ink
}

pub fn pipes() -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.3));
    wall.emboss(columns(2, 14).repeated(16.0, 128.0), 1.5, 1.5);
    wall.plate(columns(24, 40).repeated(64.0, 128.0), 1.5, Paint(ALLOY, 0.42));
    let runs = [
        (30, 11, Paint(STEEL, 0.58), 70),
        (52, 5, Paint(GRIME, 0.5), 10),
        (66, 5, Paint(ALLOY, 0.44), 50),
        (92, 14, Paint(ALLOY, 0.52), 8),
        (116, 4, Paint(ENAMEL, 0.36), 80),
    ];
    for (y, radius, paint, joint) in runs {
        let pipe = rows(y - radius, y + radius);
        wall.tube(pipe, radius as f32, 3.0, paint);
        let flange = columns(joint - 5, joint - 1).with(columns(joint, joint + 4));
        wall.emboss(pipe.within(flange), 2.0, 1.0);
        wall.fill(pipe.within(columns(joint - 1, joint)), |_, _, texel| texel.seep = 0.9);
        wall.plate(pipe.within(columns(29, 35).repeated(64.0, 128.0)), 1.5, Paint(STEEL, 0.4));
    }
    wall.fill(rows(61, 71), |at, _, texel| texel.height += 0.6 * wave(at.x / 4.0));
    wall.sheet([1, 1, 127, 15], Paint(ALLOY, 0.46));
    wall.weathered(0.08)
}

pub fn vent(phase: f32) -> Relief {
    const BLADES: f32 = 6.0;
    let mut wall = blank(GAP);
    wall.sheet([1, 1, 127, 15], Paint(ALLOY, 0.46));
    wall.sheet([1, 17, 127, 127], Paint(ALLOY, 0.52));
    wall.plate(chamfered([12, 21, 116, 123], 20), 1.5, Paint(ENAMEL, 0.46));
    let shaft = disc(64, 72, 42.0);
    wall.tube(shaft.inset(-5.0).outline(6.0), 3.0, 4.0, Paint(ALLOY, 0.55));
    wall.fill(shaft.inset(1.0), |at, depth, texel| {
        let across_blade =
            ((at.bearing(64.0, 72.0) + depth * 0.002) * BLADES - phase).rem_euclid(1.0);
        let on_blade = across_blade < 0.6 && depth > 2.0;
        texel.coat(if on_blade {
            Paint(ALLOY, 0.3 + 0.35 * across_blade)
        } else {
            Paint(ALLOY, 0.07)
        });
        texel.height = if on_blade { -1.0 } else { -4.0 };
    });
    let guard = spokes(64, 72, 4, 0.125, 3.0).with(disc(64, 72, 27.0).outline(2.5));
    wall.tube(guard.within(shaft), 1.5, 3.0, Paint(STEEL, 0.5));
    wall.tube(disc(64, 72, 9.0), 6.0, 2.0, Paint(ALLOY, 0.52));
    wall.fill(shaft.inset(-5.0).outline(1.0).within(rows(100, 128)), |_, _, texel| {
        texel.seep = 0.7
    });
    wall.weathered(0.06)
}

pub fn lights() -> Relief {
    let mut wall = blank(GAP);
    wall.sheet([1, 1, 127, 15], Paint(ALLOY, 0.46));
    wall.sheet([45, 17, 83, 127], Paint(ALLOY, 0.56));
    wall.coat(rectangle([46, 77, 82, 86]).with(rectangle([46, 88, 82, 90])), Paint(ENAMEL, 0.55));
    wall.louvres(chamfered([53, 28, 75, 68], 3), 4.0);
    wall.emboss(stroke([55, 103], [64, 111], 1.6).mirrored(64.0), -1.5, 1.0);
    for left in [1, 85] {
        wall.sheet([left, 17, left + 42, 127], Paint(ALLOY, 0.46));
        let tube = chamfered([left + 14, 29, left + 28, 115], 3);
        wall.plate(tube.inset(-5.0), 1.5, Paint(STEEL, 0.34));
        wall.lamp(tube, 5.0, Paint(DAYLIGHT, 1.0));
        for y in [49, 71, 93] {
            wall.plate(rectangle([left + 11, y, left + 31, y + 2]), 2.0, Paint(STEEL, 0.3));
        }
    }
    wall.weathered(0.0)
}

/// Poured slabs, still showing the boards and ties of their mould.
fn slabs(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(CEMENT, 0.57));
    wall.each(|at, texel| {
        let slab = at.bricks(128.0, 64.0, 0.0);
        let depth = slab.depth - 0.4 - 3.0 * saturate(at.fractal(16.0, 2) - 0.4);
        let pit = saturate((at.noise(2.5, 3) + 0.5 * at.noise(24.0, 4) - 0.95) * 5.0);
        let board = random((at.y / 16.0) as u32, 5);
        texel.height = 2.5 * saturate(depth / 2.0) + 0.25 * (at.fractal(10.0, 6) + board) - pit;
        texel.tone *= 1.0 + 0.03 * board + 0.04 * at.streaks(40.0, 3.0, 7) + 0.03 * at.grain(8);
        texel.seep = if depth < 1.0 { saturate(at.noise(14.0, 9) + 0.35) } else { 0.0 };
    });
    wall.fill(disc(32, 16, 3.0).repeated(64.0, 32.0), |_, depth, texel| {
        texel.height -= depth;
        texel.tone *= 0.7;
        texel.seep = 0.6;
    });

    wall
}

pub fn concrete(tile: Tile) -> Relief {
    let mut wall = slabs(tile);
    wall.mottle(0.9);
    wall.tarnish(GRIME, 0.1, 11);
    wall.drip(GRIME, 20.0);
    wall
}

pub fn hazard() -> Relief {
    let mut wall = slabs(Tile::PLAIN);
    wall.fill(rows(60, 128), |_, _, texel| texel.height = 1.0);
    wall.coat(rows(60, 128), GAP);
    wall.plate(rows(60, 92), 4.0, Paint(ALLOY, 0.48));
    wall.hazard_stripes(rows(65, 87));
    for left in [1, 65] {
        wall.sheet([left, 93, left + 62, 127], Paint(ALLOY, 0.44));
        wall.emboss(chamfered([left + 12, 102, left + 50, 118], 4), -1.5, 1.5);
    }
    wall.weathered(0.1)
}
