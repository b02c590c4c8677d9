//! The walls of hell: burnt rock, iron, flesh and bone.

use super::super::ramp::FIRE;
use super::super::relief::math::{gaussian, random, saturate, wave};
use super::super::relief::shape::{Shape, chamfered, columns, disc, oval, polyline, rows, stroke};
use super::super::relief::{Paint, Relief};
use super::palette::*;
use super::parts::Masonry;
use super::{Tile, blank};

const BLACK_STONE: Masonry = Masonry {
    block: Paint(BASALT, 0.54),
    odd_block: Paint(BRIMSTONE, 0.7),
    mortar: Paint(BRIMSTONE, 0.24),
    joint: 0.9,
    rounding: 3.0,
    roughness: 0.9,
};

impl Relief {
    /// Fire in the joints of masonry: in patches at `heat` 0, everywhere at 1.
    pub(super) fn embers(&mut self, heat: f32) {
        self.each(|at, texel| {
            let warmth = heat + at.noise(40.0, 30) - 0.15;
            if texel.height == 0.0 && warmth > 0.0 {
                texel.light(FIRE, 0.1 + 0.4 * warmth.min(1.3) + 0.08 * at.noise(4.0, 31));
            }
        });
    }
}

pub fn rock(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(BRIMSTONE, 0.55));
    wall.each(|at, texel| {
        let crooked = at.warped(3.0, 24.0, 1);
        let (crag, chip) = (
            crooked.stones(5 * tile.cells, 2 * tile.cells, 1.0, 2),
            crooked.stones(11 * tile.cells, 6 * tile.cells, 1.0, 3),
        );
        let crags =
            4.0 * saturate(crag.depth / 7.0).sqrt() + crag.tilt(0.12) * saturate(crag.depth / 3.0);
        let chips = 0.7 * saturate(chip.depth / 2.0) + chip.tilt(0.2);
        texel.height = crags + chips + 0.7 * at.fractal(10.0, 4);
        texel.tone *= (1.0 + 0.1 * crag.random(1)) * (0.6 + 0.4 * saturate(crag.depth / 2.5));
        texel.stain(BASALT, 0.25 + 0.5 * crag.random(2) + 0.4 * crooked.streaks(64.0, 9.0, 5));
    });
    wall.mottle(1.2);
    wall
}

pub fn brick(tile: Tile) -> Relief {
    let bricks =
        Masonry { block: Paint(CINDER, 0.54), odd_block: Paint(BRIMSTONE, 0.8), ..BLACK_STONE };
    let mut wall =
        bricks.lay(tile, |at| at.warped(1.0, 32.0, 6).bricks(128.0 / 3.0, 128.0 / 6.0, 0.5));
    wall.crack(0.4, 7);
    wall.drip(GORE, 18.0);
    wall.embers(-0.1);
    wall
}

pub fn lava_rock(tile: Tile) -> Relief {
    let crust = Masonry {
        block: Paint(BASALT, 0.44),
        joint: 0.8,
        rounding: 6.0,
        roughness: 1.1,
        ..BLACK_STONE
    };
    let mut wall = crust
        .lay(tile, |at| at.warped(4.0, 32.0, 8).stones(4 * tile.cells, 4 * tile.cells, 1.0, 9));
    wall.each(|_, texel| texel.stain(GORE, 1.0 - texel.height / 3.0));
    wall.crack(0.5, 10);
    wall.embers(1.1);
    wall
}

pub fn flesh(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(MEAT, 0.5));
    wall.each(|at, texel| {
        let twisted = at.warped(9.0, 64.0, 11);
        let lobe = twisted.stones(5 * tile.cells, 4 * tile.cells, 1.0, 12);
        let swell = 1.0 - (1.0 - saturate(lobe.depth / 10.0)).powi(2);
        let fibres =
            wave((lobe.down + lobe.across * lobe.random(1)) / 5.0 + 0.4 * at.noise(12.0, 13));
        let vein = gaussian(at.warped(3.0, 16.0, 14).noise(36.0, 15), 0.06);
        texel.height = 6.5 * swell + 0.22 * fibres * swell + 0.9 * vein + 0.3 * at.noise(5.0, 16);
        texel.tone *= 0.62 + 0.44 * swell + 0.08 * lobe.random(2);
        texel.gloss = 0.55;
        texel.stain(GORE, 1.0 - swell * 1.2);
        texel.stain(BRUISE, 0.85 * vein);
    });
    let eyes = [(34, 40, 1.0), (98, 96, 0.7), (190, 150, 1.2), (70, 215, 0.8)];
    for (x, y, size) in eyes.into_iter().take(2 * tile.cells as usize) {
        let eye = oval(x, y, 10.0 * size, 6.5 * size);
        wall.tube(eye.inset(-4.0).outline(5.0), 2.5, 7.0, Paint(MEAT, 0.5));
        wall.fill(eye, |_, _, texel| texel.height = 0.0);
        wall.tube(eye, 6.0 * size, 4.0, Paint(IVORY, 0.62));
        wall.coat(disc(x, y, 5.0 * size), Paint(BRONZE, 0.6));
        wall.coat(oval(x, y, 1.6, 5.0 * size), Paint(BASALT, 0.05));
    }
    wall.mottle(0.8);
    wall
}

/// An ossuary: rows of skulls between stacks of long bones.
pub fn bones() -> Relief {
    let mut wall = blank(Paint(BRIMSTONE, 0.24));
    for bone in 0..56 {
        let jitter = |seed, reach: f32| (random(bone, seed) * reach) as i32;
        let (x, y) = (jitter(17, 64.0), 37 + (bone % 2 * 64 + bone / 2 % 4 * 7) as i32);
        let ends = [[x, y + jitter(18, 4.0)], [x + 30, y + jitter(19, 4.0)]];
        let paint = Paint(IVORY, 0.46 + 0.08 * random(bone, 20));
        let level = bone as f32 * 0.06;
        wall.tube(stroke(ends[0], ends[1], 2.4), 2.4, level, paint);
        for [x, y] in ends {
            wall.tube(disc(x, y - 2, 2.9).with(disc(x, y + 2, 2.9)), 2.9, level, paint);
        }
    }
    for skull in 0..10 {
        let row = skull as i32 / 5;
        let x = skull as i32 * 128 / 5 + row * 13;
        let y = 16 + row * 64 + (random(skull, 21) * 2.9) as i32;
        wall.skull([x, y], 1.0 + 0.07 * random(skull, 22), 2.0, skull == 7);
    }
    wall.each(|_, texel| texel.gloss *= 0.3);
    wall.mottle(1.6);
    wall.tarnish(BRIMSTONE, 0.25, 23);
    wall
}

pub fn runes() -> Relief {
    /// Each rune is one line through points of a grid three wide and five high.
    const RUNES: [&[[i32; 2]]; 3] = [
        &[[0, 0], [1, 1], [2, 0], [1, 1], [1, 4], [0, 3], [2, 2]],
        &[[0, 4], [0, 1], [1, 0], [2, 1], [1, 2], [2, 4]],
        &[[0, 0], [0, 2], [2, 2], [2, 0], [2, 2], [1, 4], [1, 1]],
    ];
    let mut wall = BLACK_STONE.lay(Tile::PLAIN, |at| at.bricks(64.0, 32.0, 0.5));
    wall.fill(columns(36, 92), |at, depth, texel| {
        texel.coat(Paint(BASALT, 0.46 + 0.05 * at.fractal(20.0, 24)));
        texel.height = 3.0 + 3.5 * saturate(depth / 2.0) + 0.4 * at.fractal(12.0, 25);
    });
    wall.tube(columns(38, 43).mirrored(64.0), 2.5, 6.0, Paint(BRONZE, 0.36));
    for (rune, slot) in RUNES.into_iter().zip(0..) {
        let top = slot * 128 / 3;
        wall.plate(chamfered([47, top + 2, 81, top + 41], 5), -2.0, Paint(BASALT, 0.3));
        let place = |&[column, row]: &[i32; 2]| [56 + column * 8, top + 8 + row * 7];
        let points: Vec<_> = rune.iter().map(place).collect();
        let line = polyline(&points, 1.9);
        wall.fill(line.ragged(0.4), |_, depth, texel| texel.light(FIRE, 0.25 + 0.26 * depth));
    }
    wall.crack(0.35, 26);
    wall
}

pub fn iron(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(BASALT, 0.15));
    let plates = chamfered([1, 1, 63, 63], 2).repeated(64.0, 64.0);
    wall.plate(plates, 2.5, Paint(BASALT, 0.5));
    wall.plate(plates.inset(11.0), -2.0, Paint(BASALT, 0.4));
    let braces = stroke([12, 12], [52, 52], 3.5).with(stroke([12, 52], [52, 12], 3.5));
    wall.plate(braces.repeated(64.0, 64.0).within(plates.inset(11.0)), 2.0, Paint(BASALT, 0.5));
    wall.each(|at, texel| texel.height += 0.3 * at.noise(6.0, 27));
    for (x, y) in [(32, 32), (96, 32), (32, 96), (96, 96)] {
        wall.spike(x, y, 6.0);
        wall.rivets(&[x - 26, x, x + 26], &[y - 26, y + 26]);
    }
    wall.fill(rows(0, 1).repeated(64.0, 64.0), |at, _, texel| {
        texel.seep = saturate(at.noise(12.0, 28))
    });
    wall.drip(GORE, 16.0);
    wall.weathered(0.2)
}
