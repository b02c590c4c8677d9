//! The cavern's bare stone: walls, floors and ceilings.

use super::growth::{bead, bulb, druse, stamp, strewn};
use super::palette::*;
use crate::bake::relief::math::{length, random, saturate, smoothstep, wave};
use crate::bake::relief::shape::{Shape, columns, rows, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::{CLAY, CORROSION, GRIME, IVORY, TIMBER};

/// Stone that has split into slanting faces; `ruggedness` 1 suits a wall.
pub fn fractured(tile: Tile, paint: Paint, ruggedness: f32) -> Relief {
    let mut rock = tile.filled(paint);
    rock.each(|at, texel| {
        let crooked = at.shifted(7.0 * at.noise(50.0, 1), 5.0 * at.fractal(40.0, 2));
        let crag = crooked.stones(2 * tile.cells, 4 * tile.cells, 1.0, 3);
        let face = crooked.stones(7 * tile.cells, 8 * tile.cells, 1.0, 4);
        let cleft = saturate(1.0 - crag.depth / 3.0) * saturate(0.5 + at.noise(40.0, 5));
        let mass = 2.0 * crag.random(1) + crag.tilt(0.1) + 3.0 * saturate(crag.depth / 11.0);
        texel.height = ruggedness * (mass + face.tilt(0.24) - 2.5 * cleft);
        texel.height += 0.45 * at.fractal(10.0, 6);
        texel.tone *= 1.0 + ruggedness * (0.07 * crag.random(2) - 0.4 * cleft);
        texel.stain(LIMESTONE, 0.2 + 0.25 * crag.random(3) + 0.35 * crooked.noise(60.0, 7));
        texel.seep = if cleft > 0.7 { 0.6 } else { 0.0 };
    });
    rock.mottle(1.0);
    rock
}

/// Damp, grey-green crags.
pub fn crags(tile: Tile) -> Relief {
    let mut wall = fractured(tile, Paint(SLATE, 0.56), 1.0);
    wall.drip(LIVERWORT, 14.0);
    wall
}

/// Beds of stone of many colours, the harder ones standing out as ledges.
pub fn strata(tile: Tile) -> Relief {
    const BED: f32 = 16.0;
    let mut wall = tile.filled(Paint(LIMESTONE, 0.52));
    wall.each(|at, texel| {
        let shard = at.stones(4 * tile.cells, 12 * tile.cells, 1.0, 7);
        let folded = at.y + 8.0 * at.streaks(110.0, 60.0, 8) + 2.2 * at.fractal(26.0, 9);
        let uneven = folded + 7.0 * Point2 { x: 0.0, y: folded, ..at }.noise(32.0, 10);
        let beds = uneven.rem_euclid(at.span[1]) / BED;
        let (bed, down) = (beds as u32, beds.fract());
        let along = Point2 { y: BED * bed as f32, ..at };
        let ledge = (1.6 + 1.2 * random(bed, 2) + 3.0 * along.streaks(60.0, 8.0, 12)).max(0.0);
        let laminae = Point2 { y: folded, ..at }.streaks(50.0, 2.5, 13);
        texel.height = ledge * saturate(4.0 * down) + 0.9 * shard.random(1) + shard.tilt(0.14);
        texel.height += 0.25 * laminae + 0.4 * at.noise(5.0, 14);
        texel.tone *= 1.0 + 0.12 * random(bed, 3) + 0.06 * laminae;
        texel.stain([SLATE, CLAY, SLATE, SLATE][bed as usize % 4], 0.55 + 0.35 * random(bed, 4));
    });
    wall.mottle(1.0);
    wall
}

/// Wet curtains of calcite, which hang in tiers.
pub fn flowstone(tile: Tile) -> Relief {
    const TIER: f32 = 64.0;
    let mut wall = tile.filled(Paint(LIMESTONE, 0.46));
    wall.each(|at, texel| {
        let at = at.shifted(1.5 * at.streaks(20.0, 30.0, 15), 0.0);
        let fold = at.streaks(13.0, 128.0, 16).abs().min(0.7);
        let hem = at.y - 26.0 * fold + 26.0 * at.streaks(50.0, 128.0, 17);
        let down = hem.rem_euclid(TIER) / TIER;
        let folds = 6.0 * fold.sqrt() * smoothstep(1.5 * down);
        texel.height = 4.0 * down.sqrt() + folds + 0.3 * at.streaks(3.0, 24.0, 18);
        texel.tone *= 0.62 + 0.42 * smoothstep(4.0 * down) + 0.08 * down;
        texel.gloss = 0.45;
        texel.stain(SLATE, 0.9 - 0.8 * down);
        texel.stain(RUSSET, 0.45 * at.streaks(16.0, 128.0, 19));
    });
    wall.mottle(0.5);
    wall
}

/// The lining of a geode: dull quartz, from which shining points grow.
pub fn crystals(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(QUARTZ, 0.42));
    wall.each(|at, texel| {
        let point = at.stones(7 * tile.cells, 6 * tile.cells, 1.0, 20);
        texel.height = 0.6 * point.depth + point.tilt(0.15);
        texel.tone *= 1.0 + 0.2 * point.random(1);
        texel.gloss = 0.4;
        texel.stain(SLATE, 0.35 + 0.8 * at.noise(60.0, 21));
    });
    for cluster in 0..4 * tile.cells.pow(2) as u32 {
        let (turn, size) = (0.4 * random(cluster, 22), 50.0 + 20.0 * random(cluster, 23));
        let paint = Paint(AMETHYST, 0.56 + 0.12 * random(cluster, 24));
        druse(&mut wall, strewn(cluster, tile.size(), 25), turn, size, paint);
    }
    wall
}

/// Limestone full of ammonites and the bones of fish.
pub fn fossils(tile: Tile) -> Relief {
    let mut wall = fractured(tile, Paint(LIMESTONE, 0.47), 0.55);
    for fossil in 0..4 * tile.cells.pow(2) as u32 {
        let place = strewn(fossil, tile.size(), 26);
        if fossil % 3 == 1 {
            fish(&mut wall, place, 0.5 * random(fossil, 27));
        } else {
            ammonite(&mut wall, place, 17.0 + 8.0 * random(fossil, 28));
        }
    }
    wall.mottle(0.9);
    wall
}

/// A ribbed shell, coiled in a logarithmic spiral.
fn ammonite(wall: &mut Relief, place: [f32; 2], radius: f32) {
    stamp(wall, place, radius, &mut |across, down, texel| {
        let bearing = (Point2::free(across, down).bearing(0.0, 0.0) + radius).fract();
        let out = length(across, down).max(0.5);
        let whorls = (out / radius).log2() - bearing;
        if whorls < -1.0 {
            let swell = (1.0 - (2.0 * whorls.rem_euclid(1.0) - 1.0).powi(2)).sqrt();
            let ribs = wave(22.0 * bearing) * out / radius;
            texel.coat(Paint(IVORY, 0.3 + 0.36 * swell + 0.05 * ribs));
            texel.height = 2.5 + swell * (0.25 * out + 0.7 * ribs);
        }
    });
}

/// A dark print of a skull, a spine, ribs and a tail.
fn fish(wall: &mut Relief, place: [f32; 2], slope: f32) {
    stamp(wall, place, 28.0, &mut |along, down, texel| {
        let aside = (down - slope * along - 2.0 * wave(along / 60.0)).abs();
        let body = 9.0 * (1.0 - ((along + 4.0) / 22.0).powi(2));
        let outline = body.max(0.9 * (along - 17.0)).max(1.0);
        let rib = wave((along - 0.5 * aside) / 4.0) > 0.0;
        let skull = along < -14.0 && length(along + 19.0, aside) > 2.0;
        if along.abs() < 26.0 && aside < outline && (rib || skull || aside < 1.0) {
            texel.coat(Paint(LOAM, 0.26));
        }
    });
}

/// A mine's timbers: posts, a beam and braces before the rock.
pub fn pit_props() -> Relief {
    let mut wall = fractured(Tile::PLAIN, Paint(SLATE, 0.46), 0.8);
    let timber = Paint(TIMBER, 0.5);
    wall.bar(stroke([6, 50], [42, 10], 5.0).mirrored(64.0).ragged(0.5), 7.0, timber);
    wall.tube(columns(-12, 12).ragged(0.7), 12.0, 2.0, timber);
    wall.bar(rows(0, 18).ragged(0.7), 14.0, timber);
    wall.each(|at, texel| {
        if texel.ramp == TIMBER {
            let (width, height) = if at.y < 18.0 { (40.0, 2.0) } else { (2.0, 40.0) };
            let fibres = at.streaks(width, height, 29);
            texel.tone *= 1.0 + 0.16 * fibres;
            (texel.height, texel.gloss) = (texel.height + 0.4 * fibres, 0.0);
        }
    });
    wall.plate(columns(-7, 7).within(rows(3, 32)), 2.0, Paint(CORROSION, 0.36));
    wall.rivets(&[0], &[9, 26]);
    wall.drip(GRIME, 12.0);
    wall.tarnish(LIVERWORT, 0.14, 30);
    wall
}

/// Strews rounded stones of about this radius, so many to a cell.
fn pebbles(floor: &mut Relief, tile: Tile, count: u32, radius: f32) {
    for pebble in 0..count * tile.cells.pow(2) as u32 {
        let chance = |seed| random(pebble + count, seed);
        let [x, y] = strewn(pebble, tile.size(), count);
        let radius = radius * (1.0 + 0.45 * chance(1));
        let level = floor.texel(x as i32, y as i32).height.min(1.5);
        let paint = Paint([SLATE, LIMESTONE, SLATE][pebble as usize % 3], 0.52 + 0.06 * chance(2));
        for step in [0.0, 0.3 * radius, 0.6 * radius] {
            bead(floor, [x + step * chance(3), y + step * chance(4)], radius, level, paint);
        }
    }
}

/// Rock that water has worn into low terraces, with silt between them.
pub fn floor(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(SLATE, 0.55));
    floor.each(|at, texel| {
        let rise = 2.4 * at.fractal(64.0, 31);
        let terraces = rise.floor() + smoothstep(4.0 * (rise - rise.floor()));
        texel.height = 1.3 * terraces + 0.35 * at.fractal(9.0, 32);
        texel.tone *= 1.0 + 0.03 * terraces;
        texel.stain(LOAM, 0.25 - 0.4 * terraces);
    });
    floor.crack(0.35, 33);
    pebbles(&mut floor, tile, 14, 1.8);
    floor.mottle(1.2);
    floor
}

/// The bed of a dry stream.
pub fn gravel(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(LOAM, 0.5));
    for (count, radius) in [(500, 1.8), (110, 3.2), (10, 5.5)] {
        pebbles(&mut floor, tile, count, radius);
    }
    floor.mottle(0.9);
    floor
}

/// Polished agate, banded round hearts of quartz.
pub fn agate(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(QUARTZ, 0.46));
    floor.each(|at, texel| {
        let nodule = at.warped(5.0, 48.0, 34).stones(2 * tile.cells, 2 * tile.cells, 1.0, 35);
        let depth = nodule.depth - 0.12 * length(nodule.across, nodule.down) + 4.0;
        let bands = Point2::free(depth, 50.0 * nodule.random(1)).noise(3.0, 36);
        texel.tone += 0.15 * bands - 0.2 * saturate(1.0 - nodule.depth / 2.0);
        texel.stain(SLATE, 0.9 - depth / 36.0 + 0.3 * bands);
        if depth > 19.0 {
            let grain = at.stones(20 * tile.cells, 20 * tile.cells, 1.0, 37);
            texel.tone = 0.58 + 0.12 * grain.random(2);
        }
    });
    floor
}

/// Dark rock with stalactites, seen from below.
pub fn ceiling(tile: Tile) -> Relief {
    let mut roof = fractured(tile, Paint(SLATE, 0.5), 0.7);
    for stalactite in 0..16 * tile.cells.pow(2) as u32 {
        let radius = 4.0 + 9.0 * random(stalactite, 38).powi(2);
        stamp(&mut roof, strewn(stalactite, tile.size(), 39), radius, &mut |x, y, texel| {
            let rise = saturate(1.0 - length(x, y) / radius);
            texel.height += radius * rise * rise;
            texel.tone *= 1.0 + 0.25 * rise;
            texel.stain(LIMESTONE, 0.9 * rise);
        });
    }
    roof
}

/// A ceiling starred with drifts of glow-worms.
pub fn glowworms(tile: Tile) -> Relief {
    let mut roof = fractured(tile, Paint(SLATE, 0.33), 0.7);
    for worm in 0..150 * tile.cells.pow(2) as u32 {
        let [x, y] = strewn(worm, tile.size(), 40);
        let drift = Point2 { x, y, ..Point2::of_pixel(0, tile.size(), tile.size()) };
        if drift.noise(56.0, 41) > 0.6 * random(worm, 42) {
            let radius = 1.0 + 1.4 * random(worm, 43).powi(4);
            bulb(&mut roof, [x, y], radius, Paint(FOXFIRE, 0.65 + 0.15 * radius));
        }
    }
    roof
}
