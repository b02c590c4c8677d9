//! The base's equipment: computers, tanks, containers and the drill.

use crate::bake::ramp::{FIRE, STEEL};
use crate::bake::relief::math::{gaussian, length, random, saturate, wave};
use crate::bake::relief::shape::{Shape, chamfered, columns, rectangle, rows};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::variants::Mark;
use crate::bake::textures::{Tile, blank};

/// Two racks of computers whose lights blink.
pub fn servers(phase: f32) -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.2));
    wall.plate(chamfered([1, 1, 63, 127], 2).repeated(64.0, 128.0), 3.0, Paint(ALLOY, 0.52));
    let bay = rectangle([6, 8, 58, 120]).repeated(64.0, 128.0);
    wall.plate(bay, -3.0, Paint(STEEL, 0.08));
    wall.fill(bay, |at, _, texel| {
        let unit = at.shifted(0.0, -8.0).bricks(64.0, 14.0, 0.0);
        let (slot, kind) = (unit.across + 24.0, unit.random(1));
        if unit.depth < 1.0 {
            return;
        }
        texel.coat(if kind > 0.5 { Paint(CEMENT, 0.56) } else { Paint(ALLOY, 0.36 + 0.1 * kind) });
        texel.height = saturate(unit.depth / 2.0) * 1.6;
        if (0.0..24.0).contains(&slot) && unit.down.abs() < 3.5 {
            let grille = if kind > 0.0 { unit.down + 4.0 } else { slot };
            texel.tone *= if grille % 3.0 < 1.0 { 0.4 } else { 1.0 };
        } else if (28.0..48.0).contains(&slot) && slot % 4.0 < 2.0 && unit.down.abs() < 1.5 {
            let lamp = (at.x / 4.0) as u32 + 32 * (100.0 * kind.abs()) as u32;
            let lit = random(lamp, 2) + random(lamp, 3 + (phase * 4.0) as u32) > -0.3;
            let colour = [OOZE, SCREEN, SCREEN, FIRE][(random(lamp, 1).abs() * 3.99) as usize];
            texel.light(colour, if lit { 0.8 } else { 0.2 });
        }
    });
    wall.mottle(0.8);
    wall
}

/// A steel vat, with a window on the green liquid that bubbles inside.
pub fn tank(phase: f32) -> Relief {
    const RISE: f32 = 32.0;
    let mut wall = blank(Paint(ALLOY, 0.2));
    wall.sheet([1, 1, 127, 127], Paint(ALLOY, 0.52));
    wall.tube(columns(-6, 6), 6.0, 1.0, Paint(STEEL, 0.5));
    wall.plate(rectangle([7, 109, 121, 123]), 1.5, Paint(ENAMEL, 0.5));
    let window = chamfered([30, 18, 98, 98], 14);
    wall.plate(window.inset(-9.0), 3.0, Paint(STEEL, 0.42));
    wall.rivets(&[25, 103], &[36, 58, 80]);
    wall.rivets(&[48, 64, 80], &[13, 103]);
    wall.emboss(window.inset(-1.5), -4.0, 1.5);
    wall.fill(window, |at, depth, texel| {
        let below_surface = at.y - 34.0 - wave(at.x / 30.0 + phase);
        let lane = (at.x / 11.0).floor();
        let rising = at.y + RISE * (phase + random(lane as u32, 1)) + RISE;
        let aside = at.x - 11.0 * lane - 5.5 + wave(at.y / 23.0 + lane / 3.0);
        let from_bubble = length(aside, rising % RISE - RISE / 2.0);
        let bubble = gaussian(from_bubble - 1.6 - random(lane as u32, 2), 0.9);
        let liquid = 0.26 + 0.18 * gaussian(at.x - 60.0, 26.0) + 0.05 * at.noise(18.0, 3);
        let glow = if below_surface > 0.0 { liquid + 0.25 * bubble } else { 0.1 };
        let glint = 0.12 * gaussian(at.x - 42.0, 2.5) + 0.3 * gaussian(below_surface, 1.2);
        texel.light(OOZE, (glow + glint) * (0.55 + 0.45 * saturate(depth / 7.0)));
    });
    let scale = rectangle([88, 0, 96, 1]).repeated(128.0, 8.0).within(rows(34, 86));
    wall.coat(scale, Paint(STEEL, 0.1));
    wall.weathered(0.08)
}

/// The ribbed side of a shipping container.
pub fn cargo(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(CORROSION, 0.6));
    wall.each(|at, texel| texel.height = 1.3 * (1.8 * wave(at.x / 16.0)).clamp(-1.0, 1.0));
    wall.fill(rows(22, 34).with(rows(37, 40)), |at, _, texel| {
        if at.fractal(12.0, 1) < 0.5 {
            texel.coat(Paint(CEMENT, 0.7));
        }
    });
    wall.bar(rows(0, 8).with(rows(117, 127)), 3.0, Paint(CORROSION, 0.48));
    wall.plate(chamfered([52, 119, 76, 125], 1), -2.0, Paint(STEEL, 0.1));
    wall.weathered(0.08)
}

pub const CARGO_MARKS: &[Mark] = &[
    |wall| {
        wall.bar(chamfered([46, 56, 82, 92], 18), 1.5, Paint(WARNING, 0.7));
        wall.coat(chamfered([49, 59, 79, 89], 15).outline(2.0), Paint(STEEL, 0.12));
        wall.coat(rectangle([62, 66, 66, 82]).without(rows(76, 78)), Paint(STEEL, 0.12));
    },
    |wall| wall.tarnish(STEEL, 0.25, 1),
];

/// The spiral blades of the drill, bright at the edge and set with teeth.
pub fn drill() -> Relief {
    const PITCH: f32 = 64.0;
    let mut column = blank(Paint(ALLOY, 0.4));
    let along = |at: Point2| (at.y + at.x / 2.0) % PITCH;
    column.each(|at, texel| {
        let flute = saturate((along(at) - 14.0) / (PITCH - 14.0));
        texel.height = 7.0 - 9.0 * wave(flute / 2.0);
        texel.tone = 0.2 + 0.34 * flute + 0.03 * wave(along(at) / 3.0);
        texel.stain(CLAY, wave(flute / 2.0) * saturate(0.4 + 1.4 * at.fractal(24.0, 1)) * 0.8);
    });
    column.bar(move |at| 7.0 - (along(at) - 7.0).abs(), 7.0, Paint(ALLOY, 0.68));
    let teeth =
        move |at: Point2| (along(at) - 5.0).min(9.0 - 0.4 * along(at) - (at.x % 16.0 - 8.0).abs());
    column.bar(teeth, 9.0, Paint(BRONZE, 0.62));
    column.mottle(1.1);
    column.scratch(80);
    column
}
