//! Decals that time and violence leave: cracks, stains and growth.

use super::super::ramp::FIRE;
use super::super::relief::math::{random, saturate, smoothstep};
use super::super::relief::shape::{Shape, rows};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::*;
use super::transparent;

/// From 1 in the middle to 0 at `radius`, with an uneven edge.
fn blot(at: Point2, radius: f32, seed: u32) -> f32 {
    1.0 - at.distance(64.0, 64.0) / radius + 0.25 * at.fractal(36.0, seed)
}

/// Pixels inside a net of cracks that is widest in the middle, and how near the middle they are.
fn cracks(at: Point2, seed: u32) -> (f32, f32) {
    let central = blot(at, 52.0, seed);
    let main = at.warped(4.0, 20.0, seed).stones(3, 2, 1.0, seed).depth;
    let fine = at.warped(2.0, 12.0, seed).stones(7, 8, 1.0, seed).depth;
    ((3.0 * central + 0.3 - main).max(2.2 * central - 0.6 - fine), central)
}

pub fn crack() -> Relief {
    let mut wall = transparent(Paint(GRIME, 0.1));
    wall.each(|at, texel| {
        let (inside, central) = cracks(at, 5);
        // The lower right lip catches the light.
        let lip = cracks(at.shifted(-1.0, -1.0), 5).0;
        texel.wash(Paint(GRIME, 0.1), 0.25 * saturate(central));
        texel.wash(Paint(CEMENT, 0.8), 0.4 * saturate(lip) * saturate(8.0 * central));
        texel.wash(Paint(GRIME, 0.05), 0.92 * saturate(1.5 * inside) * saturate(8.0 * central));
    });
    wall
}

pub fn burning_crack() -> Relief {
    let mut wall = transparent(Paint(BASALT, 0.05));
    wall.each(|at, texel| {
        let (inside, central) = cracks(at, 9);
        texel.wash(
            Paint(BASALT, 0.05),
            0.8 * smoothstep(1.0 + inside / 6.0) * saturate(3.0 * central),
        );
        if inside > 0.0 && central > 0.08 {
            texel.light(FIRE, 0.22 + 0.2 * inside + 0.2 * central);
        }
    });
    wall
}

/// What has run down from a leak at the top.
pub fn leak(paint: Paint) -> Relief {
    let mut wall = transparent(paint);
    wall.each(|at, texel| {
        let spread = saturate(1.0 - ((at.x - 64.0) / 54.0).powi(2));
        let reach =
            spread * (72.0 + 34.0 * at.streaks(7.0, 999.0, 1) + 14.0 * at.streaks(2.5, 999.0, 2));
        let left = saturate(1.0 - at.y / reach.max(0.1)).sqrt() * saturate(at.y / 5.0);
        texel.wash(paint, left * spread * (0.8 + 0.2 * at.fractal(14.0, 3)));
    });
    wall.mottle(1.5);
    wall
}

pub fn moss() -> Relief {
    let mut wall = transparent(Paint(MOSS, 0.3));
    wall.each(|at, texel| {
        let thickness = blot(at, 50.0, 4).min(0.5) + 0.3 * at.fractal(12.0, 5) + 0.12 * at.grain(6);
        let edge = saturate((62.0 - at.distance(64.0, 64.0)) / 6.0);
        texel.wash(Paint(MOSS, 0.32 + 0.25 * thickness), edge * saturate(4.0 * thickness - 0.4));
        texel.height = 2.0 * saturate(thickness);
    });
    wall
}

pub fn ivy() -> Relief {
    let mut wall = transparent(Paint(MOSS, 0.1));
    for (stem, reach) in [45, 85, 115, 70, 100, 40].into_iter().enumerate() {
        wall.creeper(24 + 16 * stem as i32, reach, stem as u32 + 11);
    }
    wall.mottle(1.0);
    let mut wall = wall.with_drop_shadow();
    // The topmost leaves came round the edge.
    wall.fill(rows(123, 128), |_, _, texel| texel.opacity = 0.0);
    wall
}

pub fn claw_marks() -> Relief {
    let mut wall = transparent(Paint(GORE, 0.2));
    for claw in 0..4 {
        let gouge = move |at: Point2| {
            let along = (at.y - 62.0 - 4.0 * claw as f32) / (42.0 + 6.0 * random(claw, 1));
            let middle = 42.0 + 14.0 * claw as f32 - 20.0 * along + 7.0 * along * along;
            3.4 * (1.0 - along * along) - (at.x - middle).abs()
        };
        wall.fill(gouge.inset(-2.0).ragged(1.0), |_, depth, texel| {
            texel.wash(Paint(GORE, 0.4 - 0.07 * depth), 0.45 * depth);
            texel.height = -0.5 * saturate(depth - 2.0);
        });
    }
    wall
}
