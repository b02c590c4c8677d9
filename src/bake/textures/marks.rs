//! Decals that the game lays by itself: what a fight leaves, and what lies about on floors.

use super::super::ramp::STEEL;
use super::super::relief::math::{length, saturate, smoothstep};
use super::super::relief::{Paint, Point2, Relief};
use super::SIZE;
use super::palette::*;

fn square(side: usize, paint: Paint, variant: u32) -> Relief {
    Relief::transparent(side, side, paint).variant(variant)
}

/// The way out from the middle: 0 there, 1 at the nearest edge.
fn outwards(at: Point2) -> f32 {
    let middle = at.span[0] / 2.0;
    at.distance(middle, middle) / middle
}

/// Noise that changes round the middle but not along a ray from it.
fn radial_noise(at: Point2, lobes: f32) -> f32 {
    let middle = at.span[0] / 2.0;
    Point2 { x: at.bearing(middle, middle) * at.span[0], y: 0.3, ..at }.noise(at.span[0] / lobes, 1)
}

pub fn bullet_hole(variant: u32) -> Relief {
    let mut hole = square(16, Paint(STEEL, 0.1), variant);
    hole.each(|at, texel| {
        let (out, chipped) = (outwards(at), 0.58 + 0.26 * radial_noise(at, 7.0));
        // The upper left of the crater is in shadow.
        let lit = 0.55 + 0.05 * (at.x + at.y - 16.0);
        texel.wash(Paint(STEEL, 0.05), 0.5 * saturate(1.6 * (0.95 - out)));
        texel.wash(Paint(CEMENT, lit), 0.7 * saturate(8.0 * (chipped - out)));
        texel.wash(Paint(STEEL, 0.02), saturate(9.0 * (0.38 - out)));
    });
    hole
}

pub fn scorch(variant: u32) -> Relief {
    let soot = Paint(BASALT, 0.03);
    let mut scorch = square(SIZE, soot, variant);
    scorch.each(|at, texel| {
        let reach = 0.74 + 0.14 * radial_noise(at, 9.0) + 0.11 * radial_noise(at, 37.0);
        let burnt = (1.0 - outwards(at) / reach.min(0.98)) * (1.7 + 0.5 * at.fractal(14.0, 2));
        texel.wash(soot, 0.85 * smoothstep(burnt));
    });
    scorch
}

/// A blot that covers about `body` of the width, with drops flung round it.
pub fn splat(side: usize, body: f32, paint: Paint, variant: u32) -> Relief {
    let mut splat = square(side, paint, variant);
    splat.each(|at, texel| {
        let (out, radius) = (outwards(at), side as f32 / 2.0);
        let spurts = (0.75 - body) * radial_noise(at, 23.0).max(0.0).powi(2);
        let blot = radius * (body * (1.0 + 0.3 * at.fractal(radius / 2.0, 2)) + spurts - out);
        let drop = at.stones(10, 10, 1.0, variant);
        let drops = 5.0 * (1.0 - out).min(0.5) * drop.random(1) - length(drop.across, drop.down);
        let depth = blot.max(drops).min(radius * (0.97 - out));
        texel.wash(paint, 0.88 * saturate(depth + 0.3));
        texel.height = 0.5 * smoothstep(depth / 3.0);
        texel.tone *= 1.0 - 0.25 * saturate(depth / 8.0) + 0.12 * at.fractal(9.0, 3);
    });
    splat
}

/// Damp ground with water, or oil, standing in it.
pub fn pool(side: usize, paint: Paint, opacity: f32, variant: u32) -> Relief {
    let mut pool = square(side, paint, variant);
    pool.each(|at, texel| {
        let shore = 0.66 + 0.26 * at.noise(side as f32 / 3.0, 1) + 0.07 * at.fractal(14.0, 2);
        texel.wash(paint, opacity * smoothstep((shore.min(0.98) - outwards(at)) / 0.16));
    });
    pool
}

pub fn pebbles(variant: u32) -> Relief {
    let mut ground = square(96, Paint(GRANITE, 0.1), variant);
    ground.each(|at, texel| {
        for (count, largest) in [(16, 2.8), (6, 6.5)] {
            let place = at.warped(1.4, 8.0, variant).stones(count, count, 1.0, variant);
            let near = saturate(2.2 - 2.6 * outwards(at.shifted(-place.across, -place.down)));
            let inside = largest * near * place.random(1) - length(place.across, place.down);
            if inside > 0.0 {
                texel.coat(Paint(GRANITE, 0.52 + 0.12 * place.random(2)));
                texel.height = inside.min(2.0) + place.tilt(0.3);
            }
        }
    });
    ground.mottle(1.0);
    ground.with_drop_shadow()
}
