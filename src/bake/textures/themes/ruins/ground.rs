//! What lies round and underfoot in the ruins: rock, leaves, sand, tiles and mosaic.

use super::stonework::sunburst;
use crate::bake::relief::math::{gaussian, length, random, saturate, wave};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::*;

/// Beds of limestone, broken into ledges where moss grows.
pub fn cliff(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(SANDSTONE, 0.52));
    wall.each(|at, texel| {
        let crooked = at.warped(2.5, 30.0, 1);
        let buttress = crooked.stones(3 * tile.cells, 2, 1.0, 2);
        let faulted = crooked.shifted(0.0, 7.0 * buttress.random(1));
        let bed = faulted.streaks(220.0, 26.0, 3);
        let chip = faulted.stones(4 * tile.cells, 10 * tile.cells, 1.0, 4);
        let cleft = gaussian(buttress.depth, 3.0) * saturate(0.5 + 1.5 * at.noise(50.0, 5));
        let ledges = 1.8 * (3.0 * bed).round() + 0.7 * chip.random(1) + chip.tilt(0.12);
        texel.height = ledges + 0.22 * buttress.depth - 3.0 * cleft + 0.5 * at.noise(6.0, 6);
        texel.tone *= 1.0 + 0.1 * bed + 0.05 * chip.random(2) - 0.35 * cleft;
        texel.stain(if bed > 0.0 { CLAY } else { GRANITE }, bed.abs().min(0.55));
    });
    wall.mottle(1.1);
    wall.tarnish(MOSS, 0.08, 7);
    wall
}

/// Clipped box: thousands of small leaves in clumps.
pub fn hedge(tile: Tile) -> Relief {
    const LEAVES_PER_CELL: u32 = 1300;
    let mut hedge = tile.filled(Paint(MOSS, 0.16));
    let size = tile.size();
    for leaf in 0..LEAVES_PER_CELL * tile.cells.pow(2) as u32 {
        let index = (random(leaf, 1).abs() * (size * size - 1) as f32) as usize;
        let centre = Point2::of_pixel(index, size, size);
        let level = 3.0 + 2.5 * centre.noise(24.0, 2) + 1.2 * random(leaf, 3);
        let (sin, cos) = (1.3 * random(leaf, 4)).sin_cos();
        for (across, down) in (0..81).map(|index| (index % 9 - 4, index / 9 - 4)) {
            let aside = across as f32 * cos - down as f32 * sin;
            let along = across as f32 * sin + down as f32 * cos;
            let texel = hedge.texel(centre.x as i32 + across, centre.y as i32 + down);
            if aside.abs() < 2.3 - 0.12 * along * along && level > texel.height {
                texel.coat(Paint(MOSS, 0.4 + 0.045 * level + 0.05 * random(leaf, 5)));
                texel.stain(JADE, 0.3 + 0.4 * random(leaf, 6));
                texel.height = level + 0.12 * along;
            }
        }
    }
    hedge
}

/// Fine sand in ripples.
pub fn sand(tile: Tile) -> Relief {
    let mut ground = tile.filled(Paint(SANDSTONE, 0.62));
    ground.each(|at, texel| {
        let crests = (at.y + at.x / 4.0) * 12.0 / 128.0 + 1.1 * at.noise(44.0, 1);
        let ripples = wave(crests + 0.08 * wave(crests)) * saturate(0.6 + at.noise(50.0, 2));
        texel.height = 0.45 * ripples + 1.5 * at.noise(60.0, 3);
        texel.tone *= 1.0 + 0.05 * at.grain(4) - if at.grain(5) > 0.985 { 0.2 } else { 0.0 };
        texel.stain(TIMBER, 0.3 + 0.2 * at.noise(40.0, 6));
    });
    ground
}

/// Half-round clay tiles, each lapping over the one below.
pub fn roof_tiles(tile: Tile) -> Relief {
    let mut roof = tile.filled(Paint(CLAY, 0.56));
    roof.each(|at, texel| {
        let arc = saturate(1.0 - ((at.x % 16.0 - 8.0) / 7.0).powi(2)).sqrt();
        let own = at.shifted(0.0, -4.0 * arc).bricks(16.0, 32.0, 0.0);
        texel.height = 3.5 * arc + own.down / 11.0 + 0.2 * at.noise(5.0, 1);
        texel.tone *= (0.65 + 0.35 * arc) * (1.04 + 0.14 * own.random(1) + own.down / 160.0);
        texel.stain(if own.random(2) > 0.0 { CORROSION } else { SANDSTONE }, 0.5 * own.random(3));
    });
    roof.mottle(1.2);
    roof.tarnish(MOSS, 0.08, 2);
    roof
}

/// Suns in linked rings, made of small stones of which some are lost.
pub fn mosaic(tile: Tile) -> Relief {
    const TESSERA: f32 = 3.2;
    let mut floor = tile.filled(Paint(GRIME, 0.46));
    floor.each(|at, texel| {
        let stone = at.bricks(TESSERA, TESSERA, 0.0);
        let centre = at.shifted(-stone.across, -stone.down);
        let within = centre.tiled(128.0, 128.0);
        let (out, from_corner) = (within.distance(64.0, 64.0), within.offset(0.0, 0.0));
        let paint = match out as i32 {
            ..9 => Paint(BRIMSTONE, 0.6),
            _ if sunburst(64, 64, 8, 42.0)(within) > 0.0 && !(13.0..17.0).contains(&out) => {
                Paint(BRONZE, 0.66)
            }
            9..45 => Paint(POND, 0.46),
            50..58 => Paint(BRIMSTONE, 0.58),
            _ if length(from_corner.0, from_corner.1) < 6.0 => Paint(BRONZE, 0.66),
            _ if from_corner.0.abs() + from_corner.1.abs() < 26.0 => Paint(JADE, 0.48),
            _ => Paint(ALABASTER, 0.62),
        };
        if centre.fractal(44.0, 1) + 0.2 * stone.random(1) < 0.72 {
            let grout = stone.across > 0.6 || stone.down > 0.6;
            texel.coat(paint);
            texel.tone *= 1.0 + 0.08 * stone.random(2) - if grout { 0.16 } else { 0.0 };
            texel.stain(SANDSTONE, 0.25 + 0.25 * at.noise(40.0, 2));
            texel.height = 1.0;
        }
    });
    floor.mottle(0.7);
    floor
}
