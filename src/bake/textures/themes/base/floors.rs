//! The base's yard and the floor of its laboratories.

use crate::bake::relief::math::{gaussian, saturate};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::{ALLOY, DECK, ENAMEL};

/// Gritty asphalt, its cracks sealed with tar.
pub fn asphalt(tile: Tile) -> Relief {
    let mut ground = tile.filled(Paint(DECK, 0.4));
    ground.each(|at, texel| {
        let crack = at.warped(5.0, 30.0, 1).stones(tile.cells + 1, 2 * tile.cells, 1.0, 2).depth;
        let tar = gaussian(crack, 1.5) * saturate(0.3 + 2.5 * at.noise(70.0, 3));
        let chip = saturate(6.0 * (at.grain(4) - 0.85));
        texel.height = 0.3 * at.noise(2.5, 5) - 0.6 * tar;
        texel.tone *=
            1.0 + 0.07 * at.fractal(60.0, 6) + 0.09 * at.grain(7) + 0.25 * chip - 0.4 * tar;
        texel.stain(ALLOY, 0.4 + 0.5 * at.noise(50.0, 8));
    });
    ground
}

/// Mats of blue rubber with round studs.
pub fn rubber(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(ALLOY, 0.42));
    floor.each(|at, texel| {
        let mat = at.bricks(64.0, 64.0, 0.0);
        let stud = saturate(3.6 - at.tiled(64.0 / 6.0, 64.0 / 6.0).distance(5.3, 5.3));
        texel.height = saturate(mat.depth / 1.5) + 0.7 * stud;
        texel.tone *=
            (0.6 + 0.4 * saturate(mat.depth - 0.3)) * (1.0 + 0.06 * (mat.random(1) + stud));
        texel.stain(ENAMEL, 0.42 + 0.12 * mat.random(2));
        texel.tone *= 1.0 - 0.2 * (1.0 - stud) * saturate(at.noise(50.0, 1));
    });
    floor.mottle(0.9);
    floor
}
