//! Strips along the foot and the top of the cavern's walls, and along the edges of its steps.

use super::growth::{Prong, bead, bulb};
use super::palette::*;
use crate::bake::relief::math::{random, saturate};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::SIZE;

const SHADOW: Paint = Paint(SLATE, 0.0);

/// Fallen stones in a bank of moss.
pub fn skirting() -> Relief {
    let mut trim = Relief::transparent(SIZE, 28, SHADOW);
    trim.each(|at, texel| {
        let inside = at.y - 17.0 + 5.0 * at.fractal(30.0, 1) + at.grain(2);
        texel.wash(SHADOW, 0.5 * saturate(at.y / 18.0).powi(2));
        if inside > 0.0 {
            texel.coat(Paint(LIVERWORT, 0.42 + 0.08 * at.noise(2.5, 3)));
            texel.height = inside.sqrt().min(2.0) + 0.6 * at.noise(6.0, 4);
        }
    });
    for stone in 0..13 {
        let (x, radius) = (128.0 * random(stone, 5), 3.8 + 1.8 * random(stone, 6));
        for step in [0.0, 1.5, 3.0] {
            bead(&mut trim, [x + step, 28.0 - radius], radius, 1.0, Paint(SLATE, 0.52));
        }
    }
    for x in [21.0, 26.0, 87.0] {
        bulb(&mut trim, [x, 17.0 + x % 4.0], 1.2, Paint(FOXFIRE, 0.75));
    }
    trim.mottle(1.3);
    trim
}

/// A fringe of small stalactites.
pub fn cornice() -> Relief {
    let mut trim = Relief::transparent(SIZE, 36, SHADOW);
    trim.each(|at, texel| texel.wash(SHADOW, 0.65 * saturate(1.0 - at.y / 30.0)));
    for drip in 0..22 {
        let length = 9.0 + 24.0 * random(drip, 7).powi(2);
        let foot = [(drip as f32 + 0.4 * random(drip, 8)) * 128.0 / 22.0, 0.0];
        let level = random(drip, 9);
        Prong { foot, turn: 0.5, length, radius: 2.4 + 0.07 * length, level }.tooth(&mut trim);
    }
    trim.each(|at, texel| {
        texel.stain(SLATE, 0.85 - at.y / 45.0);
        texel.tone *= 0.85;
    });
    trim.mottle(1.2);
    trim
}

/// Moss that hangs over the lip.
pub fn edge() -> Relief {
    let mut trim = Relief::transparent(SIZE, 16, SHADOW);
    trim.each(|at, texel| {
        let inside =
            6.5 + 3.0 * at.streaks(20.0, 16.0, 10) + 2.5 * at.streaks(3.0, 16.0, 11) - at.y;
        texel.wash(SHADOW, 0.7 * saturate(1.0 + inside / 5.0));
        if inside > 0.0 {
            texel.coat(Paint(LIVERWORT, 0.66 - 0.025 * at.y + 0.08 * at.noise(2.5, 12)));
        }
    });
    trim
}
