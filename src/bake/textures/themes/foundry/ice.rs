//! Ice, snow and the rock beneath them.

use super::palette::*;
use crate::bake::relief::math::{gaussian, length, saturate, smoothstep};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::Tile;

/// A glacier's face: shell-shaped facets, old layers deep within and white fractures.
pub fn wall(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(ICE, 0.58));
    wall.each(|at, texel| {
        let crooked = at.shifted(3.0 * at.noise(30.0, 1), 5.0 * at.noise(24.0, 2));
        let facet = crooked.stones(3 * tile.cells, 2 * tile.cells, 1.0, 3);
        let chip = crooked.stones(7 * tile.cells, 4 * tile.cells, 1.0, 4);
        let layers = crooked.shifted(0.0, 9.0 * facet.random(1)).streaks(90.0, 12.0, 5);
        let fracture = gaussian(chip.depth, 0.7) * saturate(0.2 + 1.5 * at.noise(40.0, 6));
        texel.height = facet.tilt(0.3) * smoothstep(facet.depth / 2.0) + 0.12 * chip.depth;
        texel.tone += 0.04 * layers + 0.05 * facet.random(2) + 0.16 * fracture;
        texel.tone += 0.15 * gaussian(facet.depth, 2.0) - 0.004 * facet.depth - facet.down / 420.0;
        texel.gloss = 0.3;
    });
    wall.rime(0.12);
    wall
}

/// A waterfall frozen into ropes and tiers of icicles.
pub fn fall(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(ICE, 0.5));
    wall.each(|at, texel| {
        let swayed = at.shifted(2.0 * at.streaks(20.0, 44.0, 1), 0.0);
        let rope = swayed.streaks(26.0, 200.0, 2).abs().sqrt();
        let strand = swayed.streaks(8.0, 70.0, 3).abs();
        // Each tier bulges at the top and thins to points that overhang the next.
        let hem = at.y + 50.0 * at.streaks(50.0, 999.0, 4) + 34.0 * at.streaks(6.0, 999.0, 5).abs();
        let down = (hem / 128.0).rem_euclid(1.0);
        texel.height = 4.0 * rope + 1.8 * strand + 3.0 * down;
        texel.tone = 0.32 + 0.2 * rope + 0.1 * strand + 0.22 * down.sqrt();
        texel.stain(SNOW, 1.4 * down * rope - 0.2);
        texel.gloss = 0.4;
    });
    wall
}

/// Dark crags with snow on every shelf.
pub fn snow_rock(tile: Tile) -> Relief {
    let crag_at = |at: Point2| at.stones(2 * tile.cells, 2 * tile.cells, 1.0, 2);
    let mut wall = tile.filled(Paint(SLATE, 0.5));
    wall.each(|at, texel| {
        let crooked = at.warped(3.0, 26.0, 1);
        let crag = crag_at(crooked);
        let chip = crooked.stones(7 * tile.cells, 4 * tile.cells, 1.0, 3);
        let face = 7.0 + 1.5 * crag.random(1) - 0.14 * crag.down + crag.tilt(0.06);
        texel.height = face * saturate(crag.depth / 3.0).sqrt() + chip.tilt(0.2);
        texel.height += 0.5 * at.noise(5.0, 4);
        texel.tone *= (1.0 + 0.1 * crag.random(2)) * (0.65 + 0.35 * saturate(crag.depth / 2.0));
    });
    wall.mottle(1.2);
    wall.rime(0.14);
    wall.each(|at, texel| {
        let crag = crag_at(at.warped(3.0, 26.0, 1));
        let shelf = saturate(-crag.down / (length(crag.across, crag.down) + 6.0));
        let depth = (15.0 + 9.0 * at.noise(30.0, 5)) * shelf * shelf - 2.0 - crag.depth;
        let depth = depth + 1.5 * at.streaks(5.0, 12.0, 6);
        if depth > 0.0 {
            texel.coat(Paint(SNOW, 0.66));
            texel.height = 9.0 - 0.25 * depth + saturate(depth / 2.0);
        }
    });
    wall
}

/// Snow that the wind has combed into ridges.
pub fn snow(tile: Tile) -> Relief {
    let mut ground = tile.filled(Paint(SNOW, 0.68));
    ground.each(|at, texel| {
        let blown = at.shifted(at.y, 9.0 * at.noise(50.0, 1));
        let ridges = 1.0 - blown.streaks(80.0, 22.0, 2).abs();
        let ripples = blown.streaks(26.0, 6.0, 3) * saturate(0.4 + at.noise(60.0, 4));
        texel.height = 1.5 * ridges + 0.3 * ripples + 0.08 * at.noise(3.0, 5);
        texel.tone += 0.015 * at.grain(6) + if at.grain(7) > 0.988 { 0.16 } else { 0.0 };
    });
    ground
}

/// A frozen lake, with cracks that go down into it and bubbles caught on their way up.
pub fn floor(tile: Tile) -> Relief {
    let mut ice = tile.filled(Paint(ICE, 0.46));
    ice.each(|at, texel| {
        let crooked = at.shifted(2.0 * at.noise(18.0, 1), 2.0 * at.noise(18.0, 2));
        let floe = crooked.stones(3 * tile.cells / 2 + 1, 2 * tile.cells, 1.0, 3);
        let splinter = crooked.stones(5 * tile.cells, 4 * tile.cells, 1.0, 4);
        let sunk = if floe.across + floe.down > 0.0 { gaussian(floe.depth, 6.0) } else { 0.0 };
        let fine = gaussian(splinter.depth, 0.7) * saturate(0.3 + 1.5 * at.noise(50.0, 5));
        let bubble = gaussian(length(splinter.across, splinter.down), 1.2 + splinter.random(1));
        texel.tone += 0.05 * at.fractal(60.0, 6) + 0.03 * floe.random(1) + 0.08 * sunk;
        texel.tone += 0.22 * gaussian(floe.depth, 0.9) + 0.13 * fine + 0.15 * bubble;
    });
    ice.rime(0.14);
    ice
}

/// Icicles seen from below: a crowd of faceted points, white at their tips.
pub fn ceiling(tile: Tile) -> Relief {
    let mut ceiling = tile.filled(Paint(ICE, 0.4));
    ceiling.each(|at, texel| {
        let point = |count: i32, seed| {
            let place = at.stones(count * tile.cells, count * tile.cells, 0.8, seed);
            place.depth * (0.8 + 0.4 * place.random(1))
        };
        let hanging = (point(4, 1) - 2.0).max(point(10, 2));
        texel.height = 0.7 * hanging + 0.2 * at.noise(5.0, 3);
        texel.tone += 0.03 * hanging + 0.05 * at.noise(50.0, 4);
        texel.stain(SNOW, hanging / 14.0);
    });
    ceiling.rime(0.12);
    ceiling
}
