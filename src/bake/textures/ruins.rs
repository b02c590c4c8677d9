//! The walls and the ceiling of the ruins: warm stone, moss and old timber.

use super::super::relief::math::{gaussian, saturate};
use super::super::relief::shape::{
    Shape, chamfered, columns, disc, polygon, rectangle, rows, spokes,
};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::*;
use super::parts::Masonry;
use super::{Tile, blank};

pub const DRESSED_STONE: Masonry = Masonry {
    block: Paint(SANDSTONE, 0.56),
    odd_block: Paint(GRANITE, 0.8),
    mortar: Paint(GRIME, 0.34),
    joint: 0.7,
    rounding: 3.0,
    roughness: 0.55,
};

impl Relief {
    /// Cracked, damp and with moss over about this share.
    pub(super) fn overgrown(mut self, moss: f32) -> Self {
        self.crack(0.25, 12);
        self.drip(GRIME, 14.0);
        self.tarnish(MOSS, moss, 13);
        self
    }
}

pub fn brick(tile: Tile) -> Relief {
    let bricks = Masonry {
        block: Paint(CLAY, 0.56),
        odd_block: Paint(SANDSTONE, 0.8),
        mortar: Paint(GRANITE, 0.52),
        joint: 0.8,
        rounding: 1.6,
        roughness: 0.35,
    };
    bricks.lay(tile, |at| at.bricks(32.0, 128.0 / 10.0, 0.5)).overgrown(0.02)
}

pub fn ashlar(tile: Tile) -> Relief {
    // Tall courses of long blocks take turns with low courses of short ones.
    let layout = |at: Point2| {
        let (pair, down) = ((at.y / 64.0).floor(), at.y % 64.0);
        if down < 38.0 {
            Point2 { y: pair * 38.0 + down, ..at }.bricks(64.0, 38.0, 0.4)
        } else {
            Point2 { y: (pair + 2.0) * 26.0 + down - 38.0, ..at.shifted(13.0, 0.0) }.bricks(
                128.0 / 3.0,
                26.0,
                0.6,
            )
        }
    };
    DRESSED_STONE.lay(tile, layout).overgrown(0.04)
}

pub fn mossy_stone(tile: Tile) -> Relief {
    let rubble = Masonry {
        block: Paint(GRANITE, 0.58),
        odd_block: Paint(SANDSTONE, 0.9),
        rounding: 4.5,
        roughness: 0.8,
        ..DRESSED_STONE
    };
    let mut wall = rubble.lay(tile, |at| at.warped(1.5, 24.0, 1).stones(4, 6, 0.9, 2));
    wall.drip(MOSS, 12.0);
    wall.overgrown(0.4)
}

/// A sun in a frame, between two friezes.
pub fn carved_stone() -> Relief {
    const MEANDER: [&[u8; 8]; 7] =
        [b"#######.", b"#.....#.", b"#.###.#.", b"#.#...#.", b"#.#####.", b"#.......", b"########"];
    let mut wall = blank(Paint(SANDSTONE, 0.46));
    for top in [0, 106] {
        wall.plate(rows(top, top + 22).ragged(0.8), 3.5, Paint(SANDSTONE, 0.58));
        wall.fill(rows(top + 3, top + 19), |at, _, texel| {
            let row = ((at.y - top as f32 - 4.0) / 2.0).floor() as i32;
            let line = usize::try_from(row).ok().and_then(|row| MEANDER.get(row));
            if line.is_none_or(|line| line[at.x as usize / 2 % 8] == b'.') {
                texel.height -= 1.2;
                texel.tone *= 0.7;
            }
        });
    }
    let pilaster = rectangle([-12, 23, 12, 105]);
    wall.plate(pilaster.ragged(0.8), 3.5, Paint(SANDSTONE, 0.56));
    wall.emboss(columns(2, 6).repeated(8.0, 128.0).within(pilaster.inset(3.0)), -1.8, 2.0);
    wall.emboss(chamfered([16, 26, 112, 102], 8).outline(3.5).ragged(0.6), 2.0, 1.5);
    let rays =
        |at: Point2| spokes(64, 64, 12, 0.0, 0.0)(at) + (35.0 - at.distance(64.0, 64.0)) * 0.36;
    wall.fill(rays.without(disc(64, 64, 19.0)), |_, depth, texel| {
        texel.height += depth * 0.9 + 0.6;
        texel.tone = 0.58;
    });
    wall.tube(disc(64, 64, 20.0).outline(5.0), 2.5, 2.0, Paint(BRONZE, 0.52));
    wall.plate(disc(64, 64, 15.0), 1.0, Paint(JADE, 0.42));
    let eye = disc(64, 73, 16.0).within(disc(64, 55, 16.0));
    wall.plate(eye, 2.5, Paint(SANDSTONE, 0.66));
    wall.plate(disc(64, 64, 4.5), -2.0, Paint(JADE, 0.2));
    wall.each(|at, texel| {
        texel.height += 0.35 * at.fractal(10.0, 3);
        texel.seep =
            if (21.0..23.0).contains(&at.y) { saturate(at.noise(9.0, 4) + 0.4) } else { 0.0 };
    });
    wall.mottle(1.2);
    wall.overgrown(0.08)
}

/// Pale slabs round a green lozenge. It serves as a wall and as a floor.
pub fn marble(tile: Tile) -> Relief {
    let lozenge = chamfered([12, 12, 116, 116], 52);
    let inlay = lozenge.with(disc(0, 0, 15.0)).without(lozenge.inset(22.0));
    let mut wall = tile.filled(Paint(GRIME, 0.36));
    let slabs = rectangle([0, 0, 64, 64]).repeated(64.0, 64.0).with(inlay.inset(-3.0));
    wall.plate(slabs.inset(0.6).ragged(0.4), 1.6, Paint(ALABASTER, 0.58));
    wall.plate(inlay, -0.8, Paint(JADE, 0.46));
    wall.each(|at, texel| {
        let green = inlay(at) > 0.0;
        // Each slab is cut from a different part of the quarry.
        let cut = if green { 0.0 } else { 64.0 * at.bricks(64.0, 64.0, 0.0).random(1) };
        let slanted = at.shifted(at.y + cut, cut).warped(7.0, 40.0, 5);
        let veins = gaussian(slanted.streaks(32.0, 128.0, 6), 0.06)
            + 0.5 * gaussian(slanted.noise(22.0, 7), 0.07);
        let veins = veins * saturate(0.75 + at.noise(30.0, 8));
        texel.tone += veins * if green { 0.24 } else { -0.15 } + 0.07 * slanted.fractal(24.0, 9);
    });
    wall.tube(inlay.inset(-1.5).outline(2.5), 1.25, 1.2, Paint(BRONZE, 0.55));
    wall.mottle(0.6);
    wall.tarnish(GRIME, 0.05, 10);
    wall
}

pub fn wood() -> Relief {
    let mut wall = blank(Paint(TIMBER, 0.2));
    wall.planks(|_| 1.0, 128.0 / 6.0, Paint(TIMBER, 0.54));
    for (x, y) in [(31, 60), (97, 78), (74, 6)] {
        wall.fill(disc(x, y, 7.0), |at, depth, texel| {
            let (across, down) = at.offset(x as f32, y as f32);
            let ring = (across * 1.6).hypot(down);
            texel.tone *= 1.0
                - saturate(depth / 4.0) * (0.14 * (ring * 2.0).sin() + 0.5 * gaussian(ring, 3.0));
        });
    }
    wall.strap(20, 31);
    wall.strap(97, 108);
    wall.mottle(1.0);
    wall.drip(GRIME, 16.0);
    wall.tarnish(MOSS, 0.0, 10);
    wall
}

/// Stone coffers between timber beams.
pub fn ceiling() -> Relief {
    let mut ceiling = blank(Paint(SANDSTONE, 0.5));
    let coffer = rectangle([12, 5, 64, 59]);
    ceiling.emboss(coffer.inset(3.0).ragged(0.8).repeated(64.0, 64.0), -2.5, 2.0);
    ceiling.emboss(coffer.inset(10.0).ragged(0.8).repeated(64.0, 64.0), -2.0, 2.0);
    let rosette =
        polygon(38, 32, 4.0, 8).with(spokes(38, 32, 8, 0.0, 4.0).within(disc(38, 32, 10.0)));
    ceiling.emboss(rosette.repeated(64.0, 64.0), 2.0, 2.0);
    ceiling.emboss(rows(0, 1).repeated(64.0, 64.0), -1.5, 0.5);
    ceiling.each(|at, texel| texel.height += 0.4 * at.fractal(12.0, 11) - 2.0);
    ceiling.crack(0.35, 12);
    ceiling.planks(columns(0, 13).repeated(64.0, 128.0), 12.8, Paint(TIMBER, 0.46));
    ceiling.mottle(1.3);
    ceiling.tarnish(GRIME, 0.25, 13);
    ceiling
}
