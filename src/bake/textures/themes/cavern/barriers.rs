//! The cavern's stone columns and its see-through walls.

use super::growth::{Prong, Root, bead, bulb, strewn};
use super::palette::*;
use crate::bake::relief::math::{gaussian, random, saturate, wave};
use crate::bake::relief::shape::{Shape, rows, spokes};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{IVORY, VIOLET};
use crate::bake::textures::{SIZE, blank, transparent};

/// A pillar of dripstone, fluted and knobbly.
pub fn dripstone_column() -> Relief {
    let mut column = blank(Paint(LIMESTONE, 0.52));
    column.each(|at, texel| {
        let flute = at.shifted(2.0 * at.noise(24.0, 1), 0.0).streaks(16.0, 128.0, 2).abs().sqrt();
        let bulge = at.shifted(0.0, -14.0 * flute).streaks(40.0, 22.0, 3);
        texel.height = 5.0 * flute + 2.5 * bulge + 0.3 * at.streaks(3.0, 16.0, 4);
        texel.tone *= 0.75 + 0.4 * flute;
        texel.gloss = 0.35;
        texel.stain(SLATE, 0.9 - 0.8 * flute + 0.4 * at.streaks(20.0, 128.0, 5));
    });
    column.mottle(0.8);
    column
}

/// One great crystal: long faces, flaws and an inner light.
pub fn crystal_column() -> Relief {
    let mut column = blank(Paint(VIOLET, 0.4));
    column.each(|at, texel| {
        let face = at.bricks(128.0 / 6.0, 128.0, 0.0);
        let slanted = at.shifted(0.0, 1.5 * face.across * face.random(1) + 64.0 * face.random(2));
        let flaw = slanted.stones(6, 2, 1.0, 5);
        let edge = gaussian(64.0 / 6.0 - face.across.abs(), 1.0);
        let clouds = 0.1 * slanted.streaks(30.0, 50.0, 6) + 0.06 * flaw.random(1);
        let faces = 0.08 * face.random(3) - 0.008 * face.across + 0.3 * edge;
        texel.light(VIOLET, 0.46 + faces + clouds + 0.08 * gaussian(flaw.depth, 0.7));
    });
    column
}

/// A curtain of roots.
pub fn roots() -> Relief {
    let mut fence = transparent(Paint(BARK, 0.2));
    for seed in 0..11 {
        let (radius, sway) = if seed % 2 == 0 { (0.6, 11.0) } else { (3.0, 6.0) };
        let x = seed as f32 * 128.0 / 11.0;
        Root { x, radius, sway, level: radius, tip: None, seed }.grow(&mut fence, SIZE);
    }
    fence.mottle(1.1);
    fence.tarnish(LIVERWORT, 0.16, 7);
    fence
}

/// An orb web with shining dew. Its spokes meet those of the next.
pub fn webs() -> Relief {
    const SPOKES: f32 = 12.0;
    let silk = Paint(FUNGUS, 0.86);
    let mut web = transparent(silk);
    web.each(|at, texel| {
        let (out, sector) = (at.distance(64.0, 64.0), at.bearing(64.0, 64.0) * SPOKES);
        let slack = 1.0 + 0.1 * wave(sector.fract() / 2.0) + 0.03 * at.noise(32.0, 8);
        let rings = out * slack / 10.0;
        let torn = random(sector as u32 * 16 + rings as u32, 9) > 0.7;
        let ring = if torn { 0.0 } else { 1.2 - (rings.fract() - 0.5).abs() * 10.0 };
        let spoke = spokes(64, 64, SPOKES as u32, 0.0, 2.6)(at);
        let film = 0.2 * saturate(at.fractal(30.0, 10) + 0.3);
        texel.wash(silk, 0.9 * saturate(ring.max(spoke)).max(film));
    });
    for drop in 0..70 {
        let [x, y] = strewn(drop, SIZE, 11);
        if web.texel(x as i32, y as i32).opacity > 0.6 {
            bulb(&mut web, [x, y], 1.7, Paint(FOXFIRE, 0.9));
        }
    }
    web
}

/// Two jaws of long teeth, almost shut.
pub fn teeth() -> Relief {
    let mut fence = transparent(Paint(TISSUE, 0.2));
    for tooth in 0..8 {
        let (y, turn) = if tooth % 2 == 0 { (4.0, 0.5) } else { (124.0, 0.0) };
        let (foot, length) = ([16.0 * tooth as f32, y], 88.0 + 16.0 * random(tooth, 12));
        Prong { foot, turn, length, radius: 7.5, level: 0.0 }.tooth(&mut fence);
    }
    let gums = |at: Point2| {
        let side = at.offset(0.0, 0.0).1.signum();
        rows(-10, 10)(at) + 3.0 * side * wave(at.x / 32.0 + 0.25)
    };
    fence.tube(gums.ragged(0.6), 7.0, 4.0, Paint(TISSUE, 0.52));
    fence.mottle(1.3);
    fence
}

/// Stalactites and stalagmites that have grown together.
pub fn bars() -> Relief {
    let mut fence = transparent(Paint(LIMESTONE, 0.2));
    fence.each(|at, texel| {
        let bar = at.shifted(1.2 * at.noise(20.0, 13), 0.0).bricks(128.0 / 6.0, 128.0, 0.0);
        let from_waist = wave((at.y - 64.0 + 22.0 * bar.random(1)) / 256.0);
        let radius = 1.7 + 3.6 * from_waist.powi(4) + 0.7 * at.streaks(20.0, 6.0, 14);
        if bar.across.abs() < radius {
            texel.coat(Paint(IVORY, 0.58));
            texel.stain(SLATE, 0.3 + 0.6 * from_waist.abs());
            (texel.height, texel.gloss) = ((radius * radius - bar.across.powi(2)).sqrt(), 0.3);
        }
    });
    fence.mottle(1.1);
    fence
}

/// Two roots twisted into a rail, on posts that bear lights.
pub fn railing() -> Relief {
    let mut fence = transparent(Paint(BARK, 0.2));
    for (seed, x) in (0..).zip([30.0, 34.0, 94.0, 98.0]) {
        Root { x, radius: 2.2, sway: 2.0, level: 0.0, tip: None, seed }.grow(&mut fence, SIZE);
    }
    for step in 0..2 * SIZE {
        let x = step as f32 / 2.0;
        for turn in [x / 32.0, x / 32.0 + 0.5] {
            let level = 4.0 + 1.5 * wave(turn + 0.25);
            bead(&mut fence, [x, 5.2 + 2.2 * wave(turn)], 3.0, level, Paint(BARK, 0.6));
        }
        let sag = 8.0 * wave((x - 32.0) / 128.0).abs();
        bead(&mut fence, [x, 24.0 + sag], 1.7, 1.0, Paint(BARK, 0.52));
    }
    fence.mottle(1.2);
    fence.tarnish(LIVERWORT, 0.2, 15);
    for x in [32.0, 96.0] {
        bulb(&mut fence, [x, 13.0], 3.2, Paint(FOXFIRE, 0.88));
    }
    fence
}
