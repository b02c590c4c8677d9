//! See-through walls. A low fence shows only the top of its picture, so handrails lie there.

use super::super::ramp::STEEL;
use super::super::relief::math::{gaussian, random};
use super::super::relief::shape::{Shape, chamfered, columns, disc, rectangle, rows, stroke};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::*;
use super::transparent;

pub fn bars() -> Relief {
    let mut fence = transparent(Paint(STEEL, 0.2));
    fence.tube(columns(6, 11).repeated(16.0, 128.0), 2.5, 1.0, Paint(STEEL, 0.56));
    for top in [-4, 92] {
        fence.bar(rows(top, top + 8), 4.0, Paint(STEEL, 0.48));
        fence.rivets(&[8, 24, 40, 56, 72, 88, 104, 120], &[top + 4]);
    }
    fence.weathered(0.2)
}

/// Expanded steel in a frame.
pub fn grate() -> Relief {
    let mut fence = transparent(Paint(ALLOY, 0.25));
    let mesh = stroke([0, 0], [8, 8], 1.1).with(stroke([8, 8], [16, 16], 1.1));
    let mesh = mesh.with(stroke([16, 0], [8, 8], 1.1)).with(stroke([8, 8], [0, 16], 1.1));
    fence.tube(mesh.repeated(16.0, 16.0), 1.1, 1.0, Paint(ALLOY, 0.55));
    fence.bar(|at| -chamfered([5, 5, 123, 123], 9)(at), 2.5, Paint(ALLOY, 0.48));
    fence.rivets(&[4, 124], &[4, 124]);
    fence.weathered(0.14)
}

pub fn glass() -> Relief {
    let mut pane = transparent(Paint(SCREEN, 0.5));
    let opening = chamfered([4, 4, 124, 124], 8);
    pane.fill(opening, |at, depth, texel| {
        let slant = at.x + 0.6 * at.y;
        let glint = gaussian(slant - 62.0, 9.0) + 0.7 * gaussian(slant - 84.0, 2.5);
        let dust = gaussian(depth, 9.0) * (0.6 + 0.4 * at.fractal(14.0, 1));
        texel.wash(Paint(SCREEN, 0.58 + 0.3 * glint), 0.18 + 0.12 * glint + 0.2 * dust);
    });
    pane.bar(move |at| -opening(at), 2.0, Paint(ALLOY, 0.46));
    pane.rivets(&[4, 124], &[4, 124]);
    pane
}

pub fn vines() -> Relief {
    let mut fence = transparent(Paint(MOSS, 0.22));
    for stem in 0..7 {
        fence.creeper(stem * 128 / 7, 128, stem as u32);
    }
    fence.mottle(1.0);
    fence
}

/// Long bones lashed end to end.
pub fn bone_bars() -> Relief {
    let mut fence = transparent(Paint(IVORY, 0.2));
    for bone in 0..12 {
        let x = bone / 2 * 128 / 6 + 10;
        let top = bone % 2 * 64 + (random(bone as u32 / 2, 1) * 9.0) as i32 + 32;
        let lean = (random(bone as u32, 2) * 2.9) as i32;
        let paint = Paint(IVORY, 0.52 + 0.07 * random(bone as u32, 3));
        fence.long_bone([x - lean, top + 4], [x + lean, top + 60], paint);
    }
    fence.bar(rows(-4, 4).ragged(0.6), 5.0, Paint(BASALT, 0.42));
    for x in [10, 31, 52, 74, 95, 116] {
        fence.spike(x, 0, 2.5);
    }
    fence.drip(GORE, 20.0);
    fence.mottle(1.5);
    fence
}

pub fn railing() -> Relief {
    let mut fence = transparent(Paint(ALLOY, 0.25));
    for top in [23, 42] {
        fence.tube(rows(top, top + 3), 1.5, 1.0, Paint(ALLOY, 0.55));
    }
    fence.bar(columns(29, 35).repeated(64.0, 128.0), 2.0, Paint(ALLOY, 0.5));
    fence.rivets(&[32, 96], &[24, 43]);
    fence.tube(rows(0, 7), 3.5, 3.0, Paint(WARNING, 0.58));
    fence.tube(rectangle([27, 0, 37, 9]).repeated(64.0, 128.0), 3.5, 4.0, Paint(STEEL, 0.36));
    fence.weathered(0.08)
}

pub fn balustrade() -> Relief {
    let mut fence = transparent(Paint(SANDSTONE, 0.3));
    fence.fill(rows(8, 52), |at, _, texel| {
        let across = at.x % (128.0 / 6.0) - 64.0 / 6.0;
        let collars = gaussian(at.y - 11.0, 2.5) + gaussian(at.y - 49.0, 2.5);
        let radius = 2.6 + 3.8 * gaussian(at.y - 36.0, 8.0) + 3.0 * collars;
        if across.abs() < radius {
            texel.coat(Paint(SANDSTONE, 0.56));
            texel.height = 0.7 * (radius * radius - across * across).sqrt();
        }
    });
    fence.bar(rows(0, 9).with(rows(51, 128)), 4.0, Paint(SANDSTONE, 0.58));
    fence.emboss(rows(5, 7).with(columns(0, 1).repeated(64.0, 128.0)), -1.0, 0.5);
    fence.mottle(1.4);
    fence.overgrown(0.12)
}

/// Iron spears.
pub fn spikes() -> Relief {
    let mut fence = transparent(Paint(BASALT, 0.2));
    let iron = Paint(BASALT, 0.5);
    fence.tube(rectangle([6, 12, 10, 128]).repeated(16.0, 128.0), 2.0, 1.0, iron);
    let blade = |at: Point2| (at.y * 0.36).min((17.0 - at.y) * 1.1) - (at.x - 8.0).abs();
    fence.fill(blade.repeated(16.0, 128.0), |at, depth, texel| {
        texel.coat(Paint(BASALT, 0.66));
        texel.height = 1.0 + 0.8 * depth;
        texel.stain(GORE, 0.4 + at.noise(16.0, 1));
    });
    fence.tube(disc(0, 35, 6.5).outline(2.5).repeated(16.0, 128.0), 1.25, 1.0, iron);
    fence.bar(rows(24, 29).with(rows(41, 46)), 3.0, iron);
    fence.weathered(0.2)
}
