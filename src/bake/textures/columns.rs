//! What round columns wear. Each picture meets itself sideways, and stacks.

use super::super::ramp::STEEL;
use super::super::relief::math::saturate;
use super::super::relief::shape::{Shape, chamfered, columns, rectangle, rows};
use super::super::relief::{Paint, Relief};
use super::blank;
use super::palette::*;

pub fn base() -> Relief {
    let mut column = blank(Paint(ALLOY, 0.2));
    for left in [0, 64] {
        column.sheet([left + 10, 11, left + 54, 117], Paint(ALLOY, 0.56));
        column.plate(chamfered([left + 20, 24, left + 44, 68], 4), -1.5, Paint(ALLOY, 0.5));
        column.coat(rectangle([left + 11, 77, left + 53, 86]), Paint(ENAMEL, 0.55));
        column.louvres(rectangle([left + 21, 93, left + 43, 109]), 4.0);
    }
    column.plate(columns(-9, 9).repeated(64.0, 128.0), 1.0, Paint(STEEL, 0.34));
    column.lamp(chamfered([-3, 24, 3, 104], 2).repeated(128.0, 128.0), 2.5, Paint(SCREEN, 0.85));
    column.tube(columns(59, 69), 5.0, 1.0, Paint(STEEL, 0.52));
    column.bar(rows(-10, 10), 5.0, Paint(ALLOY, 0.42));
    column.emboss(rows(-1, 1), -2.0, 1.0);
    column.rivets(&[8, 24, 40, 56, 72, 88, 104, 120], &[5, 123]);
    column.weathered(0.04)
}

/// Fluted drums.
pub fn ruins() -> Relief {
    const FLUTE: f32 = 16.0;
    let mut column = blank(Paint(SANDSTONE, 0.62));
    column.each(|at, texel| {
        let across = (at.x % FLUTE - FLUTE / 2.0) / (FLUTE / 2.0 - 1.2);
        let hollow = saturate(1.0 - across * across).sqrt();
        let joint = at.offset(0.0, 0.0).1.abs() - 4.0 * saturate(at.fractal(14.0, 1) - 0.1);
        let chip = saturate(3.0 * (at.fractal(20.0, 2) - 0.45));
        texel.height = (3.5 - 2.6 * hollow.max(chip)) * saturate(joint / 1.5);
        texel.height += 0.3 * at.fractal(9.0, 3);
        texel.tone *= 1.0 - 0.1 * hollow + 0.05 * at.streaks(64.0, 12.0, 4);
        texel.seep = if joint < 1.0 { saturate(at.noise(10.0, 5) + 0.3) } else { 0.0 };
    });
    column.mottle(1.1);
    column.overgrown(0.06)
}

/// Ropes of black stone that twist round a seam of fire, with a collar of skulls.
pub fn hell() -> Relief {
    let mut column = blank(Paint(BASALT, 0.48));
    column.each(|at, texel| {
        let crooked = at.warped(1.2, 16.0, 1);
        let across = (crooked.x + crooked.y).rem_euclid(32.0) / 16.0 - 1.0;
        texel.height = 6.0 * saturate(0.86 - across * across).sqrt();
        if texel.height > 0.0 {
            texel.height += 0.6 * (1.0 + at.fractal(9.0, 2)).max(0.0);
            texel.stain(BRIMSTONE, across * across + 0.4 * at.noise(30.0, 3));
        } else {
            texel.coat(Paint(BRIMSTONE, 0.2));
        }
    });
    column.crack(0.4, 4);
    column.embers(0.7);
    column.bar(rows(-17, 17).ragged(0.6), 6.0, Paint(BASALT, 0.3));
    column.tube(rows(-19, -14).with(rows(14, 19)), 2.5, 7.0, Paint(BRONZE, 0.38));
    for skull in 0..4 {
        column.skull([16 + 32 * skull, -2], 0.9, 7.5, skull % 2 == 0);
    }
    column.mottle(1.3);
    column
}
