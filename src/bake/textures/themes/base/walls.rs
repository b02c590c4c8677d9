//! The plainer walls of the base, and the rock that its drill went through.

use crate::bake::ramp::{FIRE, STEEL};
use crate::bake::relief::math::{gaussian, saturate, wave};
use crate::bake::relief::shape::{Shape, chamfered, columns, polyline, rectangle, rows};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::variants::Mark;
use crate::bake::textures::{Tile, base_walls, blank};

/// Dark armour in interlocking plates, with a thin line of light between them.
pub fn dark_panel(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(ALLOY, 0.14));
    let seam = polyline(&[[0, 84], [30, 84], [44, 70], [84, 70], [98, 84], [128, 84]], 2.0);
    let plates = rectangle([1, 1, 127, 127]).without(seam).without(rows(21, 23));
    wall.plate(plates, 2.5, Paint(ALLOY, 0.37));
    wall.fill(plates, |at, _, texel| texel.tone *= 1.08 - 0.16 * at.y / 128.0);
    wall.plate(chamfered([12, 32, 116, 58], 6), -1.5, Paint(ALLOY, 0.31));
    wall.louvres(chamfered([42, 88, 86, 116], 6), 4.0);
    wall.emboss(columns(2, 6).repeated(8.0, 128.0).within(rectangle([16, 6, 112, 16])), -1.5, 1.0);
    wall.rivets(&[7, 121], &[11, 72, 96, 120]);
    wall.fill(seam.inset(1.0).within(columns(34, 94)), |_, _, texel| texel.light(SCREEN, 0.55));
    wall.weathered(0.02)
}

pub const DARK_PANEL_MARKS: &[Mark] = &[
    |wall| wall.louvres(chamfered([16, 35, 112, 55], 4), 5.0),
    |wall| {
        let lamps = rectangle([2, 42, 8, 47]).repeated(12.0, 128.0).within(columns(24, 60));
        wall.lamp(lamps, 2.0, Paint(FIRE, 0.7));
    },
];

/// Concrete painted cream above and green below, and peeling.
pub fn painted_concrete(tile: Tile) -> Relief {
    let mut wall = base_walls::concrete(tile);
    wall.each(|at, texel| {
        let damp = saturate((at.y - 96.0) / 32.0);
        if at.fractal(22.0, 1) + 0.25 * damp < 0.72 {
            let paint = match at.y as i32 {
                ..76 | 79..82 => Paint(ALABASTER, 0.62),
                76..79 => Paint(CORROSION, 0.56),
                _ => Paint(JADE, 0.52),
            };
            texel.coat(Paint(paint.0, 0.6 * paint.1 + 0.4 * paint.1 * texel.tone / 0.57));
            texel.height = 1.8 + 0.4 * texel.height;
        }
    });
    wall.drip(GRIME, 9.0);
    wall
}

/// Glazed tiles with a blue band, as in a washroom or a cistern.
pub fn tiles(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(GRIME, 0.42));
    wall.each(|at, texel| {
        let own = at.bricks(16.0, 16.0, 0.0);
        if own.depth > 0.6 {
            let banded = (64.0..80.0).contains(&at.y);
            texel.coat(if banded { Paint(ENAMEL, 0.5) } else { Paint(ALLOY, 0.66) });
            texel.tone *= 1.0 + 0.05 * own.random(1);
            texel.height = 1.2 * saturate(own.depth / 1.5) + own.tilt(0.03);
            texel.stain(JADE, 0.2 + 0.2 * own.random(2));
        } else {
            texel.seep = 0.6 * saturate(at.noise(24.0, 1) - 0.1);
        }
    });
    wall.mottle(0.6);
    wall.drip(GRIME, 14.0);
    wall
}

pub const TILE_MARKS: &[Mark] = &[
    |wall| wall.crack(0.6, 1),
    |wall| {
        for (x, y) in [(56, 40), (72, 40), (72, 24), (40, 104)] {
            wall.change_block(x, y, |at, texel| {
                texel.coat(Paint(CEMENT, 0.42));
                texel.height = 0.3 * wave(at.y / 4.0) - 0.6;
            });
        }
    },
];

/// A roller shutter between its guides.
pub fn shutters() -> Relief {
    let mut wall = blank(Paint(ALLOY, 0.56));
    wall.each(|at, texel| {
        let down = at.y % 8.0 / 8.0;
        texel.height =
            1.8 * wave(down / 2.0).sqrt() - 3.0 * gaussian(at.distance(86.0, 78.0), 13.0);
        texel.tone *= if down > 0.85 { 0.6 } else { 1.0 };
        if (40.0..64.0).contains(&at.y) && at.fractal(14.0, 1) < 0.5 {
            texel.stain(CORROSION, 0.9);
        }
    });
    wall.bar(rows(114, 128), 2.0, Paint(ALLOY, 0.46));
    wall.hazard_stripes(rows(117, 126));
    wall.tube(chamfered([52, 104, 76, 111], 2).outline(2.5), 1.2, 3.0, Paint(STEEL, 0.5));
    wall.bar(columns(-6, 6), 4.0, Paint(STEEL, 0.4));
    wall.rivets(&[0], &[16, 48, 80, 112]);
    wall.weathered(0.08)
}

/// Layered rock, scored by the teeth of the drill.
pub fn drill_rock(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(GRANITE, 0.5));
    wall.each(|at, texel| {
        let crooked = at.warped(3.0, 30.0, 1);
        let bed = crooked.streaks(300.0, 24.0, 2);
        let slab = crooked.stones(2 * tile.cells, 4 * tile.cells, 1.0, 3);
        let pass =
            wave((at.y + at.x / 8.0) / 8.0) * saturate(0.5 + 1.5 * at.streaks(70.0, 30.0, 4));
        let fissure = gaussian(slab.depth, 1.6) * saturate(0.7 + at.noise(40.0, 5));
        texel.height = 0.7 * pass + slab.tilt(0.08) + 0.8 * at.fractal(14.0, 6) - 2.5 * fissure;
        texel.tone *= 1.0 + 0.12 * bed + 0.06 * slab.random(1) - 0.3 * fissure;
        texel.stain(if bed > 0.0 { CLAY } else { ALLOY }, saturate(1.3 * bed.abs()).min(0.6));
    });
    wall.mottle(1.1);
    wall
}
