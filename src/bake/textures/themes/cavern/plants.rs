//! Surfaces that fungus, roots and moss have taken over.

use super::growth::{Root, bead, bracket, bulb, stamp, strewn, threads};
use super::palette::*;
use super::rock::fractured;
use crate::bake::relief::math::{gaussian, length, random, saturate, smoothstep, wave};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::{SIZE, Tile, blank};

/// Rock with pale threads and stacks of bracket fungi.
pub fn fungus(tile: Tile) -> Relief {
    let mut wall = fractured(tile, Paint(SLATE, 0.46), 0.8);
    wall.each(|at, texel| {
        let mould = saturate(0.4 + at.noise(50.0, 1));
        texel.stain(FUNGUS, mould);
        texel.tone += 0.15 * mould * threads(at, 18.0, 0.9, 2);
    });
    for stack in 0..3 * tile.cells.pow(2) as u32 {
        let [x, y] = strewn(stack, tile.size(), 3);
        for shelf in 0..2 + stack % 3 {
            let chance = |seed| random(4 * stack + shelf, seed);
            let place = [x + 22.0 * chance(4), y - 16.0 * shelf as f32];
            bracket(&mut wall, place, 17.0 + 2.0 * shelf as f32 + 7.0 * chance(5), FOXFIRE);
        }
    }
    wall
}

/// Lumpy, dark earth.
pub fn earth(tile: Tile) -> Relief {
    let mut ground = tile.filled(Paint(LOAM, 0.48));
    ground.each(|at, texel| {
        texel.height = 1.2 * at.fractal(14.0, 6);
        texel.tone *= 1.0 + 0.08 * at.grain(7);
    });
    ground
}

/// Earth behind a tangle of roots, the thickest in front.
pub fn roots(tile: Tile) -> Relief {
    let mut wall = earth(tile);
    for (count, radius, level) in [(9, 1.2, 1.5), (5, 3.4, 2.5), (3, 7.0, 3.5)] {
        for index in 0..count * tile.cells as u32 {
            let seed = 32 * count + index;
            let x = (index as f32 + 0.3 * random(seed, 9)) * SIZE as f32 / count as f32;
            let (radius, sway) = (radius * (1.0 + 0.3 * random(seed, 10)), 9.0 * tile.cells as f32);
            Root { x, radius, sway, level, tip: None, seed }.grow(&mut wall, tile.size());
        }
    }
    wall.mottle(1.1);
    wall.tarnish(LIVERWORT, 0.14, 11);
    wall
}

/// Covers about this share of a surface with cushions of moss.
fn overgrow(surface: &mut Relief, tile: Tile, share: f32) {
    surface.each(|at, texel| {
        let thickness = at.fractal(52.0, 12) + 2.0 * share - 1.0 + 0.1 * at.grain(13);
        if thickness > 0.0 {
            let cushion = at.stones(9 * tile.cells, 10 * tile.cells, 1.0, 14);
            let swell = saturate(1.0 - (length(cushion.across, cushion.down) / 11.0).powi(2));
            let tufts = at.noise(2.5, 15);
            texel.coat(Paint(LIVERWORT, 0.42 + 0.12 * swell + 0.06 * (tufts + thickness.min(1.0))));
            texel.stain(WAX, 0.5 * at.noise(36.0, 16));
            texel.stain(LOAM, 0.8 - thickness);
            texel.height = 0.5 * texel.height + 2.0 * swell + 0.35 * tufts + 1.5;
        }
    });
}

/// Rock under moss whose tips shine.
pub fn glow_moss(tile: Tile) -> Relief {
    let mut wall = fractured(tile, Paint(SLATE, 0.5), 1.0);
    overgrow(&mut wall, tile, 0.5);
    wall.each(|at, texel| {
        if texel.ramp == LIVERWORT && texel.tone + 0.06 * at.grain(17) > 0.55 {
            let sparkle = saturate(at.noise(2.5, 15) + 0.5 * at.grain(18)).powi(2);
            texel.light(FOXFIRE, 0.24 + 1.2 * (texel.tone - 0.5) + 0.3 * sparkle);
        }
    });
    wall
}

/// A carpet of moss, worn thin in places.
pub fn moss_floor(tile: Tile) -> Relief {
    let mut floor = earth(tile);
    overgrow(&mut floor, tile, 1.0);
    for spore in 0..9 * tile.cells.pow(2) as u32 {
        bulb(&mut floor, strewn(spore, tile.size(), 19), 1.1, Paint(FOXFIRE, 0.75));
    }
    floor
}

/// Earth laced with white threads, from which small caps push up.
pub fn mycelium(tile: Tile) -> Relief {
    let mut floor = earth(tile);
    floor.each(|at, texel| {
        let felt = saturate(0.5 + at.noise(48.0, 20));
        let cords = at.warped(5.0, 24.0, 21).stones(3 * tile.cells, 4 * tile.cells, 1.0, 22).depth;
        let fine = threads(at, 12.0, 0.7, 23) * saturate(felt + 0.5 - cords / 12.0);
        let white = gaussian(cords, 0.7 + felt).max(0.7 * fine);
        texel.height += 0.7 * white;
        texel.tone += 0.12 * white;
        texel.stain(FUNGUS, white + 0.55 * felt);
    });
    for cap in 0..7 * tile.cells.pow(2) as u32 {
        let place = strewn(cap, tile.size(), 24);
        bead(&mut floor, place, 2.8 + random(cap, 25), 2.0, Paint(FUNGUS, 0.66));
        bulb(&mut floor, place, 1.3, Paint(FOXFIRE, 0.75));
    }
    floor
}

/// The underside of a giant mushroom: pale blades with light between them.
pub fn gills() -> Relief {
    const PITCH: f32 = 128.0 / 6.0;
    let mut roof = blank(Paint(FUNGUS, 0.32));
    roof.each(|at, texel| {
        let blades = (at.x + 3.5 * at.streaks(32.0, 64.0, 26) + 0.7 * at.noise(12.0, 27)) / PITCH;
        let from_blade = |shift: f32| ((blades + shift).rem_euclid(1.0) - 0.5).abs() * PITCH;
        // A short blade comes and goes between each two long ones.
        let short = from_blade(0.5) + 1.2 + 2.0 * at.streaks(PITCH, 64.0, 28);
        let gap = from_blade(0.0).min(short) - 3.0;
        if gap > 0.0 {
            texel.light(AMBER, 0.2 + 0.4 * smoothstep(gap / 4.0) + 0.1 * at.noise(48.0, 29));
        } else {
            texel.height = 1.5 * (-gap).sqrt();
            texel.stain(RUSSET, 0.25);
        }
    });
    roof
}

/// The russet skin of a giant mushroom, with pale warts.
pub fn cap(tile: Tile) -> Relief {
    let mut skin = tile.filled(Paint(RUSSET, 0.5));
    skin.each(|at, texel| {
        texel.height = 2.5 * at.noise(48.0, 30) + 0.25 * at.noise(5.0, 31);
        texel.gloss = 0.2;
        texel.stain(TISSUE, 0.35 + 0.6 * at.fractal(56.0, 32));
    });
    for wart in 0..15 * tile.cells.pow(2) as u32 {
        let radius = 3.0 + 8.0 * random(wart, 33).powi(2);
        stamp(&mut skin, strewn(wart, tile.size(), 34), 1.3 * radius, &mut |x, y, texel| {
            let lumps = 0.13 * (wave(x / radius / 1.3 + radius) + wave(y / radius / 1.6 - radius));
            let inside = radius * (1.0 + lumps) - length(x, y);
            if inside > 0.0 {
                texel.coat(Paint(LIMESTONE, 0.7));
                texel.height += 1.8 * saturate(inside / 3.0).sqrt();
            }
        });
    }
    skin.mottle(0.9);
    skin
}

/// A mushroom's fibrous stalk, with a torn skirt.
pub fn stalk() -> Relief {
    let mut column = blank(Paint(FUNGUS, 0.54));
    column.each(|at, texel| {
        let fibres = at.streaks(12.0, 128.0, 35) + 0.4 * at.streaks(3.0, 50.0, 36);
        let hem = 16.0 + 12.0 * at.streaks(14.0, 128.0, 37).abs();
        let down = (at.y + 8.0 * at.streaks(64.0, 128.0, 38) - 30.0) / hem;
        texel.height = 1.6 * fibres;
        texel.stain(LIMESTONE, 0.5 + 0.5 * fibres);
        if (0.0..1.0).contains(&down) {
            texel.height += 4.0 * down * down;
            texel.tone *= 1.0 + 0.12 * down;
        } else if (1.0..1.5).contains(&down) && fibres < 0.5 - 2.0 * (down - 1.0) {
            texel.light(FOXFIRE, 0.95 - 0.42 * down);
        }
    });
    column.mottle(0.8);
    column
}
