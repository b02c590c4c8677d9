//! What breaks, falls or crushes in the ruins.

use super::stonework::*;
use crate::bake::relief::math::saturate;
use crate::bake::relief::shape::{Shape, chamfered, disc, rows};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::{blank, hazards};

/// A doorway that was walled up, split from its middle.
pub fn cracked() -> Relief {
    let mut wall = hazards::cracked();
    wall.each(|_, texel| {
        if texel.ramp == CEMENT {
            texel.coat(Paint(SANDSTONE, 1.15 * texel.tone));
        }
    });
    let arch = round_arch(1.0, 63.0, 200.0).outline(11.0);
    wall.voussoirs(arch.ragged(1.0), 64.0);
    wall.tarnish(MOSS, 0.06, 1);
    wall
}

/// Broken paving over darkness, with moss along its edges.
pub fn crumbling() -> Relief {
    let mut floor = hazards::crumbling();
    floor.each(|at, texel| {
        if texel.height > 0.0 {
            texel.coat(Paint(SANDSTONE, 1.08 * texel.tone));
            texel.stain(CLAY, 0.4 + at.noise(30.0, 1));
            texel.stain(MOSS, (4.0 - texel.height) / 2.0 + at.noise(20.0, 2));
        }
    });
    floor
}

/// Bronze spikes in stone, between bands of red teeth. It repeats every half cell.
pub fn crusher() -> Relief {
    let mut stone = blank(RECESS);
    stone.plate(
        chamfered([1, 15, 63, 63], 3).repeated(64.0, 64.0).ragged(0.8),
        2.5,
        Paint(GRANITE, 0.46),
    );
    stone.bar(rows(0, 14).repeated(128.0, 64.0), 3.0, PALE_STONE);
    let teeth = |at: Point2| (at.y - 2.0).min(0.8 * (13.0 - at.y) - (at.x - 8.0).abs());
    stone.coat(teeth.repeated(16.0, 64.0), Paint(GORE, 0.58));
    stone.plate(disc(16, 39, 15.0).repeated(32.0, 64.0), -1.0, RECESS);
    let spike = |at: Point2| (0.3 * (61.0 - at.y) - (at.x - 16.0).abs()).min(at.y - 20.0);
    stone.fill(spike.repeated(32.0, 64.0), |at, depth, texel| {
        texel.coat(BRIGHT_BRONZE);
        (texel.height, texel.gloss) = (3.0 + 0.7 * depth, 0.4);
        texel.stain(GORE, saturate((at.y % 64.0 - 44.0) / 8.0 + at.streaks(14.0, 30.0, 1)));
    });
    stone.antique(MOSS)
}
