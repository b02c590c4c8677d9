//! What breaks, falls or crushes in the foundry.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::FIRE;
use crate::bake::relief::math::saturate;
use crate::bake::relief::shape::{Shape, chamfered, columns, rectangle, rows};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::palette::CLAY;
use crate::bake::textures::{blank, hazards};

/// Blocks of ice that plug an iron frame, split from their middle.
pub fn cracked() -> Relief {
    let mut wall = hazards::cracked();
    wall.each(|_, texel| {
        let flaked = texel.ramp == CLAY;
        texel.coat(Paint(if flaked { SNOW } else { ICE }, 1.3 * texel.tone));
    });
    let frame = rows(-8, 8).with(columns(-8, 8));
    wall.bar(frame, 5.0, DARK_IRON);
    wall.rivet_seam(frame);
    wall.icicles([8, 120], 8, 20.0, 5.0);
    wall
}

/// Thin ice, already broken into loose floes over darkness.
pub fn crumbling() -> Relief {
    let mut floor = hazards::crumbling();
    floor.each(|at, texel| {
        if texel.height > 0.0 {
            texel.coat(Paint(ICE, 1.2 * texel.tone));
            texel.stain(SNOW, (texel.height - 3.5) / 2.0 + at.noise(20.0, 1));
        }
    });
    floor
}

/// The teeth of a stamp, red-hot at their tips. It repeats every half cell.
pub fn crusher() -> Relief {
    let mut iron = blank(GAP);
    iron.bar(rows(0, 24).repeated(128.0, 64.0), 5.0, IRON);
    iron.barrier_stripes(rows(2, 14).repeated(128.0, 64.0));
    iron.rivet_seam(rows(16, 24).repeated(128.0, 64.0));
    let teeth =
        chamfered([2, 6, 30, 62], 10).within(rectangle([0, 24, 32, 64])).repeated(32.0, 64.0);
    iron.fill(teeth, |_, depth, texel| {
        texel.coat(Paint(CAST_IRON, 0.56));
        texel.height = 0.8 * depth.min(6.0);
    });
    let mut iron = iron.wintered(0.1, 0.0);
    iron.fill(teeth, |at, depth, texel| {
        let heat = (at.y % 64.0 - 46.0) / 16.0 + 0.15 * at.noise(8.0, 1);
        texel.stain(RED_LEAD, saturate(1.0 + 2.0 * heat));
        if heat > 0.0 {
            texel.light(FIRE, 0.12 + 0.45 * heat + 0.02 * depth);
        }
    });
    iron
}
