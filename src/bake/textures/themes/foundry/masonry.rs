//! The foundry's walls of brick and concrete.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::STEEL;
use crate::bake::relief::math::{gaussian, random, saturate};
use crate::bake::relief::shape::{Shape, chamfered, columns, disc, rectangle, rows, stroke};
use crate::bake::relief::{Block, Paint, Point2, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::{BASALT, CLAY, GRIME};
use crate::bake::textures::parts::Masonry;
use crate::bake::textures::variants::Mark;

pub const BRICKWORK: Masonry = Masonry {
    block: Paint(FIREBRICK, 0.56),
    odd_block: Paint(SLATE, 0.8),
    mortar: Paint(SLATE, 0.6),
    joint: 0.7,
    rounding: 1.5,
    roughness: 0.3,
};

const SOOTY_BRICKWORK: Masonry = Masonry {
    block: Paint(BASALT, 0.54),
    odd_block: Paint(CLAY, 0.7),
    mortar: Paint(STEEL, 0.3),
    ..BRICKWORK
};

/// Courses of long bricks take turns with courses that show their ends.
pub fn english_bond(at: Point2) -> Block {
    const COURSE: f32 = 128.0 / 12.0;
    let headers = (at.y / COURSE) as u32 % 2 == 1;
    at.bricks(if headers { 16.0 } else { 32.0 }, COURSE, 0.5)
}

/// Plum-coloured brick with frost in its joints.
pub fn brick(tile: Tile) -> Relief {
    let mut wall = BRICKWORK.lay(tile, english_bond);
    wall.drip(GRIME, 12.0);
    wall.rime(0.2);
    wall
}

pub const BRICK_MARKS: &[Mark] = &[
    |wall| wall.crack(0.55, 1),
    |wall| {
        let anchor = stroke([50, 50], [64, 64], 3.0).with(stroke([50, 78], [64, 64], 3.0));
        wall.bar(anchor.mirrored(64.0).with(disc(64, 64, 7.0)), 4.0, DARK_IRON);
        wall.rivets(&[64], &[64]);
    },
    |wall| {
        wall.bar(rectangle([44, 32, 84, 54]), 3.5, IRON);
        wall.louvres(rectangle([48, 36, 80, 50]), 4.0);
        wall.icicles([45, 83], 54, 34.0, 4.0);
    },
];

/// Brick that years of smoke have blackened.
pub fn soot_brick(tile: Tile) -> Relief {
    let mut wall = SOOTY_BRICKWORK.lay(tile, english_bond);
    wall.each(|at, texel| {
        let soot = saturate(0.3 + at.streaks(26.0, 90.0, 1) + 0.4 * at.streaks(6.0, 40.0, 2));
        texel.tone *= 1.08 - 0.3 * soot;
    });
    wall
}

/// Board-marked concrete, with water frozen where it wept from the joints.
pub fn concrete(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(SLATE, 0.6));
    wall.each(|at, texel| {
        let pour = at.bricks(128.0, 64.0, 0.5);
        let joint = pour.depth - 0.3 - 3.0 * saturate(at.fractal(16.0, 1) - 0.35);
        let board = random((at.x / 16.0) as u32, (at.y / 64.0) as u32);
        let pit = saturate((at.noise(2.5, 2) + 0.5 * at.noise(24.0, 3) - 0.95) * 5.0);
        texel.height = 2.5 * saturate(joint / 2.5) + 0.3 * board + 0.2 * at.noise(6.0, 4) - pit;
        texel.tone *= 1.0 + 0.035 * board + 0.05 * pour.random(5) + 0.04 * at.streaks(3.0, 40.0, 6);
        texel.seep = if joint < 1.0 { saturate(1.6 * at.noise(20.0, 7) + 0.3) } else { 0.0 };
    });
    wall.crack(0.2, 8);
    wall.mottle(0.9);
    wall.drip(SNOW, 22.0);
    wall.rime(0.2);
    wall.snow_on_ledges(1.5, 3.5);
    wall
}

/// The barred mouth of a furnace, in brickwork bound with iron.
pub fn furnace(phase: f32) -> Relief {
    let mut wall = SOOTY_BRICKWORK.lay(Tile::PLAIN, english_bond);
    let mouth = disc(64, 66, 30.0).with(rows(66, 98)).within(rectangle([34, 30, 94, 98]));
    wall.each(|at, texel| {
        texel.stain(CLAY, gaussian(at.distance(64.0, 70.0), 52.0));
        texel.tone *= 1.0 - 0.45 * gaussian(at.x - 64.0, 26.0) * gaussian(at.y - 22.0, 16.0);
    });
    wall.bar(mouth.inset(-9.0), 4.0, DARK_IRON);
    wall.emboss(mouth.inset(-4.0), 1.5, 1.5);
    wall.firebox(mouth, 98.0, phase);
    let bars = columns(6, 10).repeated(16.0, 128.0).with(rows(64, 68));
    wall.bar(bars.within(mouth.inset(-1.0)), 3.0, Paint(STEEL, 0.14));
    wall.bar(chamfered([22, 100, 106, 110], 2), 7.0, DARK_IRON);
    wall.bar(rows(-8, 8).with(columns(-8, 8)), 4.5, Paint(CAST_IRON, 0.42));
    wall.rivet_seam(rows(-8, 8).with(columns(-8, 8)));
    wall.mottle(1.0);
    wall
}

/// A factory window with lamplight behind its frosted panes.
pub fn window() -> Relief {
    let mut wall = BRICKWORK.lay(Tile::PLAIN, english_bond);
    wall.rime(0.14);
    let opening = disc(64, 64, 52.0).with(rows(64, 104)).within(rectangle([19, 0, 109, 104]));
    wall.bar(opening.inset(-4.0), 2.5, Paint(STEEL, 0.14));
    wall.fill(opening, |at, depth, texel| {
        let pane = at.shifted(-1.0, -4.0).bricks(18.0, 20.0, 0.0);
        let inside = depth.min(pane.depth - 1.4);
        if inside > 0.0 {
            let frost = gaussian(inside, 3.0) + pane.down / 26.0 + 0.35 * at.fractal(9.0, 1);
            let lamp = 0.44 + 0.12 * pane.random(2) + 0.2 * gaussian(at.distance(64.0, 70.0), 40.0);
            texel.height = 1.5;
            if frost > 0.95 {
                texel.light(SNOW, 0.42 + 0.3 * lamp);
            } else {
                texel.light(LAMPLIGHT, lamp + 0.08 * frost);
            }
        }
    });
    wall.bar(rectangle([12, 106, 116, 113]), 7.0, Paint(SLATE, 0.56));
    wall.snow_on_ledges(3.6, 6.0);
    wall.icicles([14, 114], 113, 15.0, 5.0);
    wall
}
