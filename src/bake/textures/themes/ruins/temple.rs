//! The walls of the temples: plain, painted and carved.

use super::stonework::*;

use crate::bake::relief::math::{gaussian, saturate, wave};
use crate::bake::relief::shape::{Shape, disc, oval, polyline, rectangle, rows, spokes, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::parts::Masonry;
use crate::bake::textures::ruins::{self, DRESSED_STONE};
use crate::bake::textures::variants::Mark;
use crate::bake::textures::{Tile, blank};

/// Great honey-coloured blocks, whose soft layers the wind has worn.
pub fn sandstone(tile: Tile) -> Relief {
    let blocks = Masonry {
        block: Paint(SANDSTONE, 0.62),
        odd_block: Paint(TIMBER, 0.7),
        mortar: Paint(TIMBER, 0.4),
        joint: 0.4,
        roughness: 0.3,
        ..DRESSED_STONE
    };
    let layout = |at: Point2| at.bricks(at.span[0] / (tile.cells + 1) as f32, 128.0 / 3.0, 0.5);
    let mut wall = blocks.lay(tile, layout);
    wall.each(|at, texel| {
        let block = layout(at);
        let layers =
            at.shifted(0.0, 50.0 * block.random(1) + block.tilt(0.12)).streaks(80.0, 5.0, 1);
        texel.height += 0.45 * layers * saturate(block.depth / 4.0);
        texel.stain(TIMBER, 0.35 + 0.35 * layers);
    });
    wall
}

/// Close-set blocks of green-black stone, with a thread of bronze.
pub fn dark_stone(tile: Tile) -> Relief {
    let blocks = Masonry {
        block: Paint(GRANITE, 0.4),
        odd_block: Paint(JADE, 1.0),
        mortar: Paint(JADE, 0.16),
        joint: 0.5,
        rounding: 2.0,
        roughness: 0.3,
    };
    let mut wall = blocks.lay(tile, |at| at.bricks(64.0, 32.0, 0.5));
    wall.each(|at, texel| texel.stain(JADE, 0.45 + 0.3 * at.noise(30.0, 1)));
    wall.bar(rows(90, 102), 2.0, DARK_STONE);
    let zigzag = stroke([0, 93], [8, 99], 1.0).mirrored(8.0).repeated(16.0, 128.0);
    wall.plate(zigzag.with(rows(89, 91)).with(rows(101, 103)), 0.8, OLD_BRONZE);
    wall
}

pub const DARK_STONE_MARKS: &[Mark] = &[
    |wall| wall.crack(0.6, 1),
    |wall| wall.plate(almond(64, 48, 17.0).outline(2.2).with(disc(64, 48, 4.0)), 1.0, OLD_BRONZE),
];

/// The outline of an eye, about twice as wide as it is high.
fn almond(x: i32, y: i32, half_width: f32) -> impl Shape {
    move |at: Point2| {
        let (across, down) = at.offset(x as f32, y as f32);
        1.25 * half_width - across.hypot(down.abs() + 0.75 * half_width)
    }
}

/// Water bearers painted on plaster, which has fallen from the brick in places.
pub fn fresco(tile: Tile) -> Relief {
    let mut wall = ruins::brick(tile);
    wall.each(|at, texel| {
        let plaster = 0.58 - at.fractal(52.0, 2);
        if plaster > 0.0 {
            texel.coat(procession(at.tiled(64.0, 128.0), (at.x / 64.0) as u32 % 2 == 1));
            texel.tone *= 1.0 + 0.07 * at.noise(9.0, 3);
            texel.stain(SANDSTONE, (0.25 + 0.2 * at.noise(20.0, 4)).max(1.0 - 9.0 * plaster));
            texel.height = 3.0 + 1.5 * saturate(12.0 * plaster);
        }
    });
    wall.mottle(0.7);
    wall
}

/// The colour at a point of one bearer's panel, between a border of suns and one of waves.
fn procession(at: Point2, in_white: bool) -> Paint {
    let (ochre, cream) = (Paint(BRONZE, 0.62), Paint(SANDSTONE, 0.76));
    let arms = polyline(&[[39, 33], [44, 44], [32, 55], [21, 62], [23, 71]], 1.9);
    let legs = polyline(&[[19, 102], [24, 101], [30, 84], [37, 101], [43, 102]], 1.9);
    let flare = 3.5 + 0.17 * (at.y - 62.0).abs() - (at.x - 30.0).abs();
    let jar = oval(31, 32, 8.0, 6.0)(at).max(rectangle([27, 23, 35, 28])(at));
    match at.y as i32 {
        ..16 if disc(8, 8, 4.0)(at.tiled(16.0, 16.0)) > 0.0 => ochre,
        ..16 => Paint(POND, 0.42),
        16..19 | 104..107 => cream,
        107.. if wave(at.y / 10.0 + 0.3 * wave(at.x / 16.0)) > 0.3 => cream,
        107.. => Paint(POND, 0.46),
        52..93 if flare > 0.0 && in_white => cream,
        52..93 if flare > 0.0 => Paint(JADE, 0.6),
        _ if jar > 0.0 => ochre,
        _ if arms(at).max(legs(at)).max(oval(31, 45, 4.5, 6.0)(at)) > 0.0 => Paint(CLAY, 0.16),
        _ => Paint(BRIMSTONE, 0.6),
    }
}

/// Carved bands: rosettes between grooved blocks, over a running wave.
pub fn frieze() -> Relief {
    let mut wall = blank(Paint(SANDSTONE, 0.46));
    wall.plate(rows(0, 9).with(rows(73, 80)).with(rows(119, 127)).ragged(0.6), 4.0, PALE_STONE);
    wall.plate(rectangle([2, 9, 7, 17]).repeated(8.0, 128.0), 3.0, PALE_STONE);
    wall.plate(rectangle([13, 21, 51, 69]).repeated(64.0, 128.0), -1.0, Paint(POND, 0.4));
    wall.plate(rectangle([-11, 19, 11, 72]).repeated(64.0, 128.0), 3.0, Paint(SANDSTONE, 0.58));
    wall.emboss(stroke([4, 25], [4, 66], 2.2).mirrored(32.0).repeated(64.0, 128.0), -2.0, 2.0);
    let petals = |at: Point2| {
        let bearing = at.bearing(32.0, 45.0);
        (16.5 - at.distance(32.0, 45.0)).min(6.0 * wave(4.0 * bearing).abs() - 0.8)
    };
    wall.tube(petals.repeated(64.0, 128.0), 3.0, 0.0, PALE_STONE);
    wall.tube(disc(32, 45, 5.0).repeated(64.0, 128.0), 5.0, 1.0, OLD_BRONZE);
    let scroll = |at: Point2| {
        let out = at.distance(16.0, 99.0);
        (2.6 - 9.0 * ((out / 9.0 - at.bearing(16.0, 99.0)).rem_euclid(1.0) - 0.5).abs())
            .min(16.0 - out)
    };
    wall.plate(scroll.repeated(32.0, 128.0), 2.2, PALE_STONE);
    wall.each(|at, texel| {
        texel.gloss = 0.0;
        texel.height += 0.3 * at.noise(6.0, 1);
        texel.stain(SANDSTONE, 0.3 + at.noise(12.0, 2));
    });
    wall.mottle(1.2);
    wall.overgrown(0.04)
}

/// A shining turquoise eye in a bronze sun.
pub fn eye_wall() -> Relief {
    let mut wall = dark_stone(Tile::PLAIN);
    wall.bar(disc(64, 62, 56.0), 3.0, DARK_STONE);
    wall.tube(disc(64, 62, 58.0).outline(4.0), 2.0, 4.5, OLD_BRONZE);
    wall.fill(sunburst(64, 62, 16, 53.0), |_, depth, texel| {
        texel.coat(OLD_BRONZE);
        texel.height = 5.0 + 0.6 * depth.min(4.0);
    });
    let eye = almond(64, 62, 40.0);
    wall.bar(eye.inset(-5.0), 7.0, BRIGHT_BRONZE);
    wall.plate(eye, -2.5, Paint(JADE, 0.16));
    wall.mottle(1.0);
    wall.fill(eye.inset(1.5), |at, _, texel| {
        let out = at.distance(64.0, 62.0);
        let fibres = 0.06 * saturate(spokes(64, 62, 20, 0.0, 2.0)(at));
        if out < 17.0 {
            texel.light(SCREEN, 0.5 + 0.42 * gaussian(out - 6.0, 7.0) - fibres);
        } else {
            texel.light(SCREEN, 0.1 + 0.2 * gaussian(out - 17.0, 10.0));
        }
    });
    wall.coat(disc(64, 62, 6.0), RECESS);
    wall
}
