//! Surfaces that break, fall or crush. Their stone and iron are at home in every theme, and their
//! shapes give warning from across a room.

use super::super::ramp::STEEL;
use super::super::relief::math::{saturate, smoothstep};
use super::super::relief::shape::{Shape, chamfered, disc, polygon, polyline, rows};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::{ALLOY, BASALT, CEMENT, CLAY, GORE, GRIME, SANDSTONE};
use super::parts::Masonry;
use super::{Tile, blank};

/// Faced blocks, split from a crater in the middle out to every edge.
pub fn cracked() -> Relief {
    const FISSURES: [&[[i32; 2]]; 8] = [
        &[[62, 62], [54, 44], [59, 30], [47, 16], [50, 0]],
        &[[62, 62], [80, 50], [88, 33], [104, 26], [113, 8]],
        &[[62, 62], [84, 70], [98, 63], [112, 73], [128, 70]],
        &[[62, 62], [73, 84], [90, 95], [93, 110], [106, 121]],
        &[[62, 62], [55, 85], [60, 99], [48, 113], [50, 128]],
        &[[62, 62], [41, 76], [31, 94], [12, 104]],
        &[[62, 62], [40, 57], [27, 66], [13, 61], [0, 70]],
        &[[54, 44], [36, 38], [28, 23], [11, 17]],
    ];
    let masonry = Masonry {
        block: Paint(CEMENT, 0.52),
        odd_block: Paint(SANDSTONE, 0.9),
        mortar: Paint(GRIME, 0.42),
        joint: 0.6,
        rounding: 1.5,
        roughness: 0.45,
    };
    let mut wall = masonry.lay(Tile::PLAIN, |at| at.bricks(64.0, 32.0, 0.5));
    wall.each(|at, texel| {
        let crooked = at.warped(1.6, 11.0, 3);
        let from_crater = crooked.distance(62.0, 62.0);
        let central = saturate(1.0 - from_crater / 76.0);
        let shard = crooked.stones(7, 8, 1.0, 4);
        let loose = smoothstep(2.6 * central - 0.6);
        texel.height += loose * (shard.tilt(0.2) + 1.2 * shard.random(1));
        texel.tone *= 1.0 + 0.16 * loose * shard.random(2);
        let fissure = FISSURES.map(|points| polyline(points, 0.0)(crooked));
        let inside = fissure.into_iter().fold(f32::MIN, f32::max) + 0.8 + 2.0 * central;
        let crater = (7.0 - from_crater + 7.0 * shard.random(3)).min(3.0);
        let inside = inside.max(2.0 * loose - 0.5 - shard.depth).max(crater);
        // The face has flaked off beside each crack, and shows the brick within.
        if inside + 5.0 * central + 3.5 * at.fractal(13.0, 5) > 0.8 {
            texel.coat(Paint(CLAY, 0.6 + 0.1 * at.fractal(6.0, 6)));
            texel.height -= 1.2 + 0.5 * at.noise(3.0, 7);
        }
        if inside > 0.0 {
            texel.height -= 2.5 * saturate(inside / 1.5);
            texel.tone *= 1.0 - 0.88 * saturate(inside / 1.2);
        }
    });
    wall.crack(0.3, 8);
    wall.drip(GRIME, 14.0);
    wall
}

/// Loose shards that tilt every way over darkness, some already gone.
pub fn crumbling() -> Relief {
    let mut floor = blank(Paint(BASALT, 0.03));
    floor.each(|at, texel| {
        let crooked = at.warped(2.2, 14.0, 9);
        let (slab, shard) = (crooked.stones(3, 4, 1.0, 10), crooked.stones(9, 10, 1.0, 11));
        let gap = 1.7 + 1.3 * at.noise(24.0, 12);
        // Along the gaps the slabs have broken up further.
        let frayed = slab.depth < 6.0 + 7.0 * at.noise(30.0, 13);
        let depth = (slab.depth - gap).min(shard.depth - if frayed { 0.8 } else { -9.0 });
        if depth <= 0.0 || (frayed && shard.random(1) > 0.5) {
            texel.height = -2.0;
            return;
        }
        let sunk = if frayed { 1.0 + shard.random(2) - shard.tilt(0.2) } else { 0.0 };
        let face = 4.5 + slab.random(3) + slab.tilt(0.13) + 0.6 * at.fractal(12.0, 14) - sunk;
        texel.height = saturate(depth / 2.0).sqrt() * face;
        texel.coat(Paint(CEMENT, 0.54 + 0.07 * slab.random(4) - 0.05 * sunk));
        texel.stain(SANDSTONE, 0.55 + 0.35 * slab.random(5));
        if !frayed && shard.depth < 0.55 && at.noise(20.0, 15) > -0.1 {
            texel.height -= 0.9;
            texel.tone *= 0.66;
        }
    });
    floor.mottle(1.2);
    floor
}

/// Bloodied spikes between warning stripes. It repeats every half cell, so a side may be any height.
pub fn crusher() -> Relief {
    let mut iron = blank(Paint(ALLOY, 0.16));
    iron.plate(chamfered([1, 15, 63, 63], 3).repeated(64.0, 64.0), 2.5, Paint(STEEL, 0.38));
    iron.bar(rows(0, 14).repeated(128.0, 64.0), 3.0, Paint(ALLOY, 0.48));
    iron.hazard_stripes(rows(2, 12).repeated(128.0, 64.0));
    iron.plate(polygon(16, 39, 14.0, 8).repeated(32.0, 64.0), 1.5, Paint(STEEL, 0.24));
    let diamond = |at: Point2| {
        let (across, down) = at.offset(16.0, 39.0);
        14.0 - across.abs() - 0.8 * down.abs()
    };
    iron.fill(diamond.repeated(32.0, 64.0), |_, depth, texel| {
        texel.coat(Paint(ALLOY, 0.6));
        (texel.height, texel.gloss) = (texel.height + 0.75 * depth, 0.4);
    });
    iron.rivets(&[6, 32, 58, 70, 96, 122], &[20, 58, 84, 122]);
    iron.fill(disc(16, 39, 22.0).repeated(32.0, 64.0), |at, depth, texel| {
        let gore = depth / 22.0 + 0.7 * at.noise(40.0, 16) + 0.45 * at.fractal(10.0, 17);
        let amount = saturate(5.0 * (gore - 0.72));
        texel.stain(GORE, 0.85 * amount);
        texel.tone *= 1.0 - 0.35 * amount;
    });
    iron.weathered(0.07)
}
