//! The foundry's see-through walls. A low one shows only the top of its picture.

use super::ironwork::*;
use super::palette::*;
use crate::bake::relief::shape::{Shape, columns, disc, rectangle, rows, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::transparent;

/// Woven wire between posts, white with frost.
pub fn chain_link() -> Relief {
    const MESH: f32 = 128.0 / 10.0;
    let mut fence = transparent(Paint(CAST_IRON, 0.4));
    let wire = |at: Point2| {
        let sagging = at.shifted(0.0, 1.2 * at.noise(60.0, 1));
        let from = |slant: f32| (slant.rem_euclid(MESH) - MESH / 2.0).abs();
        1.05 - from(sagging.x + sagging.y).min(from(sagging.x - sagging.y))
    };
    fence.tube(wire, 1.0, 0.0, Paint(CAST_IRON, 0.6));
    fence.tube(rows(0, 5).with(columns(-3, 3)), 3.0, 1.0, IRON);
    fence.tube(rectangle([-5, 0, 5, 6]).repeated(128.0, 64.0), 3.0, 2.0, DARK_IRON);
    let mut fence = fence.wintered(0.1, 0.35);
    fence.icicles([0, 128], 5, 18.0, 3.0);
    fence
}

/// Icicles that have reached the floor, and shorter ones between them.
pub fn icicles() -> Relief {
    let mut fence = transparent(Paint(ICE, 0.5));
    fence.each(|at, texel| {
        const PITCH: f32 = 128.0 / 5.0;
        let middle = Point2 { x: ((at.x / PITCH).floor() + 0.5) * PITCH, ..at };
        let radius = 3.6 + 2.6 * middle.streaks(9.0, 70.0, 1) + 0.6 * middle.streaks(9.0, 7.0, 2);
        let aside = (at.x - middle.x - 4.0 * middle.streaks(9.0, 999.0, 3)) / radius.max(1.2);
        if aside.abs() < 1.0 {
            texel.coat(Paint(ICE, 0.66 + 0.06 * at.streaks(3.0, 20.0, 4)));
            (texel.height, texel.gloss) = (0.7 * radius * (1.0 - aside * aside).sqrt(), 0.6);
        }
    });
    fence.icicles([0, 128], 2, 96.0, 2.0);
    fence.tube(rows(0, 6).ragged(1.5), 3.0, 3.0, Paint(SNOW, 0.7));
    fence
}

/// One bay of a lattice girder.
pub fn truss() -> Relief {
    let mut fence = transparent(Paint(RED_LEAD, 0.25));
    fence.cross_bracing(1.0);
    let mut fence = fence.wintered(0.1, 0.14);
    fence.icicles([12, 116], 11, 20.0, 3.0);
    fence
}

/// Square bars, with icicles on the rails that hold them.
pub fn bars() -> Relief {
    let mut fence = transparent(Paint(CAST_IRON, 0.25));
    fence.bar(columns(5, 11).repeated(16.0, 128.0), 1.0, Paint(CAST_IRON, 0.54));
    let rails = rows(0, 8).with(rows(88, 96));
    fence.bar(rails, 4.0, GIRDER);
    fence.rivet_seam(rails);
    let mut fence = fence.wintered(0.12, 0.22);
    fence.icicles([0, 128], 8, 24.0, 3.0);
    fence.icicles([0, 128], 96, 14.0, 3.0);
    fence
}

/// A red handrail over a zigzag of iron, with snow along its top.
pub fn railing() -> Relief {
    let mut fence = transparent(Paint(CAST_IRON, 0.25));
    fence.bar(stroke([0, 7], [16, 42], 1.6).mirrored(16.0).repeated(32.0, 128.0), 0.0, IRON);
    fence.bar(rows(41, 46).with(columns(-3, 3).repeated(64.0, 128.0)), 1.5, IRON);
    fence.tube(rows(1, 9), 4.0, 2.0, GIRDER);
    fence.tube(disc(0, 43, 4.5).repeated(64.0, 128.0), 4.0, 1.5, GIRDER);
    let mut fence = fence.wintered(0.1, 0.2);
    fence.fill(rows(0, 6), |at, _, texel| {
        if at.y < 3.0 + 2.5 * at.noise(14.0, 1) {
            texel.coat(Paint(SNOW, 0.72));
        }
    });
    fence.icicles([0, 128], 9, 15.0, 3.0);
    fence
}
