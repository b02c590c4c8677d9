//! Hell's locked doors, gates, jambs and fences.

use super::stone::{GLASS, HORN, horn, slab};
use super::walls::{BRASS, flame, lancet};
use crate::bake::ramp::{FIRE, Ramp};
use crate::bake::relief::math::{gaussian, saturate, wave};
use crate::bake::relief::shape::{Shape, chamfered, columns, disc, oval, polygon, rectangle, rows};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::{Tile, blank, transparent};

const IRON: Paint = Paint(BASALT, 0.5);

/// A door of horn, on which its key's symbol stands before a flame of its key's colour.
fn locked(colour: Ramp, symbol: impl Shape) -> Relief {
    let mut door = horn(Tile::PLAIN);
    door.bar(columns(-7, 7).with(rows(-5, 5)), 5.0, Paint(BRONZE, 0.4));
    door.rivets(&[3, 125], &[14, 48, 80, 114]);
    let shrine = lancet([28, 9, 100, 118]);
    door.bar(shrine, 0.0, Paint(GLASS, 0.14));
    door.tube(shrine.inset(-4.0).outline(5.0), 2.5, 5.0, BRASS);
    door.mottle(0.9);
    for (x, radius, height) in [(46.0, 13.0, 74.0), (82.0, 13.0, 70.0), (64.0, 19.0, 98.0)] {
        flame(&mut door, [x, 112.0], radius, height, colour);
    }
    door.tube(oval(64, 105, 27.0, 12.0).within(rows(105, 118)), 5.0, 4.0, BRASS);
    door.bar(symbol.inset(-4.5), 5.0, Paint(GLASS, 0.06));
    door.fill(symbol.outline(6.0), |_, depth, texel| texel.light(colour, 0.72 + 0.08 * depth));
    for foot in [[15.0, 50.0], [113.0, 50.0], [15.0, 104.0], [113.0, 104.0]] {
        flame(&mut door, foot, 6.5, 30.0, colour);
    }
    let cups = rectangle([8, 48, 22, 54]).with(rectangle([8, 102, 22, 108]));
    door.tube(cups.mirrored(64.0), 3.0, 6.0, BRASS);
    door
}

pub fn red() -> Relief {
    locked(RED_LIGHT, polygon(64, 80, 12.5, 3))
}

pub fn blue() -> Relief {
    locked(BLUE_LIGHT, disc(64, 75, 18.0))
}

pub fn yellow() -> Relief {
    locked(YELLOW_LIGHT, polygon(64, 76, 16.0, 4))
}

/// A studded portcullis before a fire, with no handle: something else must open it.
pub fn gate() -> Relief {
    let mut door = blank(Paint(GLASS, 0.1));
    door.each(|at, texel| {
        let heat = at.y / 128.0 + 0.25 * at.streaks(9.0, 40.0, 1) - 0.3;
        if heat > 0.0 {
            texel.light(FIRE, 0.6 * heat);
        }
    });
    let lattice = columns(-5, 5).with(rows(11, 21)).repeated(128.0 / 5.0, 32.0);
    door.bar(lattice.ragged(0.4), 3.0, Paint(BASALT, 0.56));
    door.bar(columns(-9, 9), 5.0, Paint(BRONZE, 0.38));
    for stud in 0..20 {
        door.spike((stud % 5 * 128 + 2) / 5, 16 + stud / 5 * 32, 3.5);
    }
    door.drip(GORE, 10.0);
    door.mottle(1.4);
    door
}

/// The side of a doorway: a spine for the leaf to run on, between slits of fire.
pub fn jamb() -> Relief {
    let mut wall = slab();
    wall.bar(columns(50, 78), -3.0, Paint(GORE, 0.24));
    let vertebra = chamfered([58, 1, 70, 15], 3).with(oval(64, 8, 13.0, 3.0));
    wall.tube(vertebra.repeated(128.0, 16.0), 4.0, 0.0, Paint(IVORY, 0.52));
    wall.tube(columns(45, 50).with(columns(0, 4)).mirrored(64.0), 2.5, 1.0, BRASS);
    let slits = lancet([18, 10, 30, 54]).mirrored(64.0).repeated(128.0, 64.0);
    wall.plate(slits.inset(-5.0), 2.0, IRON);
    wall.lamp(slits, 5.0, Paint(FIRE, 0.66));
    wall.mottle(1.3);
    wall
}

/// Twisted iron bars with thorns.
pub fn bars() -> Relief {
    let mut fence = transparent(Paint(BASALT, 0.2));
    let thorns = |at: Point2| {
        let (across, down) = at.offset(32.0 / 3.0, 16.0);
        0.4 * (9.0 - across.abs()) - (down + 0.7 * across.abs()).abs()
    };
    fence.plate(thorns.repeated(64.0 / 3.0, 128.0 / 3.0), 1.5, Paint(BASALT, 0.62));
    fence.tube(columns(8, 14).repeated(64.0 / 3.0, 128.0), 3.0, 1.0, IRON);
    fence.each(|at, texel| texel.height += 0.6 * wave((at.x * 0.75 + at.y) / 8.0));
    fence.bar(rows(-4, 4).with(rows(88, 94)), 5.0, Paint(BRONZE, 0.42));
    for bar in 0..6 {
        fence.spike(11 + bar * 64 / 3, 0, 2.5);
    }
    fence.drip(GORE, 16.0);
    fence.mottle(1.4);
    fence
}

/// A rail of horn on pointed arches, with a skull on each post.
pub fn railing() -> Relief {
    let mut fence = transparent(Paint(BASALT, 0.2));
    let arches = lancet([1, 9, 31, 140]).inset(-1.5).outline(4.0).repeated(32.0, 128.0);
    fence.tube(arches, 2.0, 1.0, IRON);
    fence.bar(rows(44, 48), 2.0, IRON);
    fence.fill(rows(0, 8), |at, depth, texel| {
        texel.coat(Paint(HORN, 0.66));
        texel.height = 2.0 + 3.0 * saturate(depth / 4.0).sqrt();
        texel.height += gaussian(at.x % 8.0 - 4.0, 1.5);
    });
    for x in [32, 96] {
        fence.skull([x, 11], 0.7, 6.0, false);
    }
    fence.mottle(1.3);
    fence
}
