//! The walls that hell's masons and smiths have built, and the shapes that they favour.

use super::stone::{GLASS, slab};
use crate::bake::ramp::{FIRE, Ramp};
use crate::bake::relief::math::{gaussian, random, saturate, wave};
use crate::bake::relief::shape::{Shape, chamfered, columns, disc, rectangle, rows};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::Tile;
use crate::bake::textures::palette::*;
use crate::bake::textures::parts::Masonry;

pub const BRASS: Paint = Paint(BRONZE, 0.52);

/// A pointed arch that fills a rectangle given as left, top, right and bottom.
pub fn lancet([left, top, right, bottom]: [i32; 4]) -> impl Shape {
    let (middle, half) = ((left + right) as f32 / 2.0, (right - left) as f32 / 2.0);
    let spring = top as f32 + half * 2.0_f32.sqrt();
    move |at: Point2| {
        let (across, up) = ((at.x - middle).abs() + 0.5 * half, (spring - at.y).max(0.0));
        (1.5 * half - (across * across + up * up).sqrt()).min(bottom as f32 - at.y)
    }
}

/// A tongue of fire that stands on `foot`.
pub fn flame(wall: &mut Relief, foot: [f32; 2], radius: f32, height: f32, ramp: Ramp) {
    wall.each(|at, texel| {
        let (across, down) = at.offset(foot[0], foot[1] - height / 2.0);
        let rise = 0.5 - down / height;
        if (0.0..1.0).contains(&rise) && across.abs() < 2.0 * radius {
            let lick = 0.3 * wave(1.4 * rise) + 0.5 * at.streaks(0.5 * radius, 2.0 * radius, 1);
            let outline = 2.6 * rise.sqrt() * (1.0 - rise);
            let inside = outline - (across / radius + rise * lick).abs();
            if inside > 0.0 {
                texel.light(ramp, 0.45 + 0.5 * inside);
            }
        }
    });
}

/// Niches in dark masonry, with a skull in each.
pub fn skulls(tile: Tile) -> Relief {
    let masonry = Masonry {
        block: Paint(CINDER, 0.6),
        odd_block: Paint(BASALT, 0.9),
        mortar: Paint(BRIMSTONE, 0.24),
        joint: 0.6,
        rounding: 2.0,
        roughness: 0.6,
    };
    let mut wall = masonry.lay(tile, |at| at.bricks(32.0, 16.0, 0.5));
    let niches = lancet([12, 5, 52, 56]).repeated(64.0, 64.0);
    wall.bar(niches.inset(-5.0), 4.0, Paint(BASALT, 0.56));
    wall.bar(niches, -2.0, Paint(GORE, 0.3));
    wall.bar(rectangle([5, 55, 59, 61]).repeated(64.0, 64.0), 6.0, Paint(BASALT, 0.58));
    for niche in 0..4 {
        let chance = |seed| random(niche as u32 + 4 * tile.variant, seed);
        let place = [32 + niche % 2 * 64 + (2.9 * chance(2)) as i32, 35 + niche / 2 * 64];
        wall.skull(place, 1.25 + 0.1 * chance(3), 1.0, tile.variant > 0 && chance(4) > 0.2);
    }
    wall.mottle(1.3);
    wall
}

/// Riveted brass, with flames beaten into tall panels.
pub fn brass(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(BRONZE, 0.15));
    wall.plate(chamfered([1, 1, 63, 127], 2).repeated(64.0, 128.0), 2.5, Paint(BRONZE, 0.48));
    let panels = lancet([11, 10, 53, 104]).repeated(64.0, 128.0);
    wall.plate(panels, -2.0, Paint(BRONZE, 0.36));
    wall.fill(panels.inset(2.0), |at, depth, texel| {
        let across = (at.x % 64.0 - 32.0).abs() + 2.2 * wave(at.y / 22.0);
        let tongue = ((at.y - 2.6 * across) / 30.0).rem_euclid(1.0);
        texel.height += 2.2 * (1.0 - tongue) * saturate(8.0 * tongue) * saturate(depth / 2.0);
        texel.tone += 0.16 * (1.0 - tongue) - 0.03;
    });
    wall.tube(panels.inset(-3.0).outline(4.0), 2.0, 2.5, BRASS);
    for x in [12, 32, 52, 76, 96, 116] {
        wall.spike(x, 116, 4.0);
    }
    wall.rivets(&[7, 57, 71, 121], &[7]);
    wall.each(|at, texel| {
        texel.height += 0.2 * at.noise(6.0, 5);
        texel.gloss = 0.35;
    });
    wall.mottle(1.2);
    wall.tarnish(BASALT, 0.2, 6);
    wall.drip(JADE, 10.0);
    wall
}

/// The black sun, inlaid in glass, with a corona that burns.
pub fn sun() -> Relief {
    let mut wall = slab();
    wall.plate(columns(-5, 5).with(rows(-5, 5)), 3.0, Paint(BRONZE, 0.38));
    wall.spike(0, 0, 7.0);
    let field = disc(64, 64, 54.0);
    wall.bar(field, -2.0, Paint(GORE, 0.22));
    wall.tube(field.inset(-4.0).outline(5.0), 2.5, 1.0, BRASS);
    wall.crack(0.3, 7);
    wall.mottle(1.2);
    wall.fill(field, |at, _, texel| {
        let out = at.distance(64.0, 64.0) - 22.0;
        let ray = 16.0 * at.bearing(64.0, 64.0) + 0.5;
        let (reach, sway) = if (ray as u32).is_multiple_of(2) { (31.0, 0.0) } else { (25.0, 0.13) };
        let aside = (ray.fract() - 0.5 + sway * wave(out / 14.0)).abs();
        if out < 0.0 {
            texel.coat(Paint(GLASS, 0.07));
        } else if aside < 0.5 * (1.0 - out / reach) || out < 3.0 {
            texel.light(FIRE, 0.62 - 0.011 * out - 0.4 * aside + 0.45 * gaussian(out, 3.0));
        }
    });
    wall
}
