//! What hell has made by itself: glass, basalt, horn and coals.

use crate::bake::ramp::{FIRE, Ramp};
use crate::bake::relief::math::{gaussian, length, random, saturate, smoothstep, wave};
use crate::bake::relief::shape::{Shape, rows};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::{Tile, blank};

pub const GLASS: Ramp = Ramp([0x050408, 0x1e1a28, 0x443c54, 0x887c98, 0xf8e4e0]);
pub const HORN: Ramp = Ramp([0x08060a, 0x282024, 0x62544a, 0xb0a080, 0xf4e8c8]);

/// Black glass, chipped into sharp facets.
pub fn obsidian(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(GLASS, 0.5));
    wall.each(|at, texel| {
        let curved = at.shifted(5.0 * at.noise(60.0, 1), 5.0 * at.noise(60.0, 2));
        let shard = curved.stones(3 * tile.cells, 2 * tile.cells, 1.0, 3);
        let chip = curved.stones(7 * tile.cells, 4 * tile.cells, 1.0, 4);
        let from_blow = length(chip.across + 30.0 * chip.random(1), chip.down + 26.0);
        let ripples = 0.09 * wave(from_blow / 6.0) * saturate(2.0 * chip.random(2));
        texel.height = 0.3 * shard.depth + chip.tilt(0.16) + ripples;
        texel.tone *= 1.0 + 0.12 * chip.random(3) - 0.006 * chip.down;
        texel.gloss = 0.4;
        texel.stain(GORE, 0.7 * gaussian(shard.depth, 5.0) * saturate(0.4 + at.noise(50.0, 5)));
    });
    wall
}

/// Upright prisms, broken off at different heights.
pub fn basalt_columns(tile: Tile) -> Relief {
    const WIDTH: f32 = 128.0 / 5.0;
    let mut wall = tile.filled(Paint(BASALT, 0.5));
    wall.each(|at, texel| {
        let uneven = at.x + 6.0 * Point2 { y: 0.0, ..at }.noise(50.0, 4) + 0.7 * at.noise(20.0, 5);
        let columns = uneven.rem_euclid(at.span[0]) / WIDTH;
        let (column, across) = (columns as u32, WIDTH * (columns.fract() - 0.5));
        let front = (across - 3.0 * random(column, 1)).abs().max(5.0) - 5.0;
        let along = at.y + at.span[1] * random(column, 2) + 0.45 * front + at.noise(9.0, 6);
        let drums = along.rem_euclid(at.span[1]) / 128.0;
        let (drum, down) = (column * 8 + drums as u32, 128.0 * drums.fract());
        let joint = saturate((down - 50.0 - 25.0 * random(drum, 3)).abs() / 1.3);
        let gap = saturate((WIDTH / 2.0 - across.abs()) / 1.5);
        let top = saturate(down / 6.0);
        texel.height = 3.0 * (top + gap) + joint - 0.6 * front + 0.4 * at.fractal(11.0, 7);
        texel.tone *= (1.0 + 0.12 * random(drum, 4)) * (0.4 + 0.6 * gap) * (0.7 + 0.3 * joint);
        texel.tone *= 1.14 - 0.4 * smoothstep(down / 128.0).powi(2);
        texel.stain(BRIMSTONE, 0.25 + 0.4 * random(drum, 5) + 0.3 * at.streaks(8.0, 60.0, 8));
    });
    wall.mottle(1.1);
    wall
}

/// Horn whose growth rings are `pitch` pixels apart and climb by `twist` for each pixel across.
fn ridged(tile: Tile, pitch: f32, twist: f32) -> Relief {
    let mut horn = tile.filled(Paint(HORN, 0.44));
    horn.each(|at, texel| {
        let along = at.y + twist * at.x + 4.0 * at.streaks(50.0, 64.0, 10) + 0.5 * at.noise(7.0, 8);
        let uneven = along + 0.3 * pitch * Point2 { x: 0.0, y: along, ..at }.noise(40.0, 9);
        let ridge = wave((uneven / pitch).rem_euclid(1.0).powi(2) / 2.0);
        let fine = Point2 { y: along, ..at }.streaks(64.0, 3.0, 11);
        let streak = at.streaks(36.0, 256.0, 12) + 0.25 * at.streaks(4.0, 90.0, 13);
        texel.height = 0.13 * pitch * ridge + 0.25 * fine;
        texel.tone += 0.15 * ridge + 0.16 * streak + 0.02 * fine - 0.05;
        texel.gloss = 0.4;
    });
    horn.mottle(0.5);
    horn
}

/// Ridged horn, streaked from ivory to black.
pub fn horn(tile: Tile) -> Relief {
    ridged(tile, 16.0, 0.0)
}

/// A twisted horn, bound with brass.
pub fn horn_column() -> Relief {
    let mut column = ridged(Tile::PLAIN, 32.0, 1.0);
    column.bar(rows(-7, 7), 6.0, Paint(BRONZE, 0.42));
    column.tube(rows(-9, -5).with(rows(5, 9)), 2.0, 7.0, Paint(BRONZE, 0.5));
    for stud in 0..8 {
        column.spike(8 + 16 * stud, 0, 3.5);
    }
    column
}

/// Polished slabs with pale veins, and a red lozenge where four meet.
pub fn black_marble(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(GLASS, 0.38));
    floor.each(|at, texel| {
        let slab = at.bricks(64.0, 64.0, 0.0);
        let own = at.shifted(64.0 * slab.random(1) + at.y, 64.0 * slab.random(2));
        let flow = own.streaks(40.0, 110.0, 13) + 0.2 * own.fractal(18.0, 14);
        let vein = gaussian(flow, 0.035) * saturate(0.6 + own.noise(30.0, 15));
        let lozenge = slab.across.abs() + slab.down.abs() - 53.0;
        texel.tone += 0.03 * slab.random(3) + 0.08 * gaussian(flow, 0.25) + 0.34 * vein;
        texel.stain(BASALT, 0.55 + vein);
        texel.height = 0.7 * saturate(slab.depth);
        if lozenge > 1.8 {
            texel.coat(Paint(GORE, 0.42 + 0.1 * flow));
            texel.height = 0.7;
        } else if lozenge > 0.0 || slab.depth < 0.8 {
            texel.coat(Paint(BRONZE, 0.44));
        }
    });
    floor
}

/// Coals under a skin of ash. They glow only in patches, so that the floor is not taken for lava.
pub fn ember_floor(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(BASALT, 0.46));
    floor.each(|at, texel| {
        let coal = at.warped(2.0, 16.0, 16).stones(9 * tile.cells, 10 * tile.cells, 1.0, 17);
        let heat = saturate(0.22 + 0.8 * at.noise(36.0, 18));
        let swell = saturate(coal.depth / 3.5).sqrt();
        texel.height = swell * (2.4 + coal.random(1) + coal.tilt(0.2)) + 0.3 * at.noise(3.0, 19);
        texel.tone *= 1.1 + 0.1 * coal.random(2) - 0.35 * heat;
        texel.stain(CEMENT, swell * (0.6 - heat));
        texel.stain(BRIMSTONE, 1.4 * heat - 0.7 * swell);
        if coal.depth < 1.5 * heat - 0.4 {
            texel.light(FIRE, 0.06 + 0.36 * heat - 0.15 * coal.depth);
        }
    });
    floor
}

/// Seamless, dark stone for things to be set into.
pub fn slab() -> Relief {
    let mut stone = blank(Paint(BASALT, 0.46));
    stone.each(|at, texel| {
        texel.height = 0.6 * at.fractal(16.0, 20);
        texel.stain(CINDER, 0.4 + 0.7 * at.noise(40.0, 21));
    });
    stone
}
