//! Where the cave is the inside of a creature.

use super::growth::threads;
use super::palette::*;
use crate::bake::relief::math::{gaussian, length, saturate, smoothstep, wave};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::{BRUISE, IVORY};

/// Veined skin stretched between sinews. Light comes through where it is thinnest.
pub fn membrane(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(TISSUE, 0.5));
    wall.each(|at, texel| {
        let pulled = at.shifted(9.0 * at.noise(60.0, 1), 9.0 * at.noise(60.0, 2));
        let pane = pulled.stones(3 * tile.cells, 2 * tile.cells, 1.0, 3);
        // Taking off a little for distance from the middle rounds the pane's corners.
        let depth = (pane.depth - 0.0022 * (pane.across.powi(2) + pane.down.powi(2))).max(0.0);
        let vein = threads(at, 26.0, 1.3, 4).max(0.6 * threads(at, 11.0, 0.6, 7));
        let thin = smoothstep((depth - 3.0) / 14.0);
        let sinew = saturate(1.0 - (depth / 5.0).powi(2)).sqrt();
        texel.height = 3.5 * sinew + 3.0 * thin + 0.5 * vein + 0.2 * wave(pane.depth / 3.0) * sinew;
        texel.tone += 0.07 * sinew + 0.1 * thin - 0.12 * vein * (1.0 - sinew);
        texel.gloss = 0.45;
        texel.stain(BRUISE, vein * (1.0 - sinew));
        texel.stain(RUSSET, 0.45 * thin * (1.0 - vein));
        if pane.random(1) > 0.55 && depth > 5.0 {
            texel.light(AMBER, (0.1 + 0.32 * thin) * (1.0 - 0.5 * vein));
        }
    });
    wall.mottle(0.6);
    wall
}

/// A comb of wax cells: some empty, some capped, and some with a shining grub.
pub fn hive(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(WAX, 0.54));
    wall.each(|at, texel| {
        let sagging = at.shifted(4.0 * at.noise(60.0, 10), 4.0 * at.noise(60.0, 11));
        let cell = sagging.stones(5 * tile.cells, 6 * tile.cells, 0.25, 12);
        let (out, content) = (length(cell.across, cell.down), cell.random(1));
        let inside = (cell.depth - 2.2).min(11.0 - out) + 0.4 * at.noise(5.0, 13);
        texel.height = 4.0 - 0.12 * cell.depth.min(3.0).powi(2);
        texel.gloss = 0.3;
        texel.stain(SLATE, 0.2 + 0.6 * at.noise(70.0, 14));
        if inside <= 0.0 {
            texel.seep = saturate(content - 0.4);
        } else if content < -0.3 {
            texel.height = 1.5 + 1.2 * inside.sqrt();
            texel.stain(FUNGUS, 0.45);
        } else if content < 0.72 {
            texel.height -= 0.7 * inside.min(5.0);
            texel.tone *= 1.0 - 0.42 * saturate(inside / 4.0) + 0.02 * cell.down;
        } else {
            let curl = sagging.bearing(sagging.x - cell.across, sagging.y - cell.down);
            let curl = (curl + cell.random(2)).rem_euclid(1.0);
            let grub = gaussian(out - 4.6, 1.2 + 2.0 * curl) * (0.85 + 0.15 * wave(9.0 * curl));
            texel.light(BILE, 0.2 + 0.45 * grub);
        }
    });
    wall.drip(BILE, 8.0);
    wall.mottle(0.9);
    wall
}

/// Great upright ribs, half sunk in muscle.
pub fn ribs(tile: Tile) -> Relief {
    const PITCH: f32 = 128.0 / 3.0;
    let mut wall = tile.filled(Paint(TISSUE, 0.42));
    wall.each(|at, texel| {
        let bowed = at.x + 4.0 * wave(at.y / at.span[1]) + 2.5 * at.streaks(50.0, 90.0, 15);
        let across = (bowed.rem_euclid(PITCH) - PITCH / 2.0).abs();
        let radius = 9.0 + 2.0 * at.streaks(PITCH, 50.0, 16);
        let fibres = at.shifted(0.0, 0.03 * across * across).streaks(40.0, 4.0, 17);
        let muscle = 3.5 * gaussian(across - PITCH / 2.0, 8.0) + 0.7 * fibres;
        let bone = 2.0 + 0.75 * (radius * radius - across * across).max(0.0).sqrt();
        let sheath = at.streaks(44.0, 22.0, 18) + 0.25 * fibres + 0.5 * (across / radius).powi(2);
        if across < radius && sheath < 0.62 {
            texel.coat(Paint(IVORY, 0.6 + 0.05 * at.streaks(2.5, 30.0, 19)));
            texel.stain(TISSUE, sheath + 0.1);
            texel.height = bone;
        } else {
            texel.height = if across < radius { bone + 0.8 + 0.4 * fibres } else { muscle };
            texel.tone *= 1.0 + 0.05 * texel.height;
            texel.gloss = 0.5;
        }
    });
    wall.mottle(1.0);
    wall
}

/// Wet, winding folds, like the lining of a stomach.
pub fn tissue(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(TISSUE, 0.54));
    floor.each(|at, texel| {
        let winding = at.y / 32.0 + 0.9 * at.noise(60.0, 20) + 0.15 * at.noise(18.0, 21);
        let fold = wave(winding).abs().sqrt();
        let vein = threads(at, 52.0, 1.2, 22);
        texel.height = 3.0 * fold + 0.22 * at.noise(3.5, 25) + 0.3 * vein;
        texel.tone *= 0.74 + 0.3 * fold;
        texel.gloss = 0.35;
        texel.stain(BRUISE, (0.7 - fold).max(0.45 * vein));
        texel.stain(RUSSET, 0.5 * at.noise(64.0, 26));
    });
    floor
}
