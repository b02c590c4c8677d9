//! Slime, lava, water and blood, each moving in a loop.

use super::super::ramp::FIRE;
use super::super::relief::math::{gaussian, length, saturate, smoothstep, wave};
use super::super::relief::{Paint, Point2, Relief};
use super::blank;
use super::palette::{BASALT, GORE, OOZE, POND};

/// Every point circles its place, each at its own time, so the surface heaves and the loop closes.
pub fn heaving(at: Point2, phase: f32, reach: f32) -> Point2 {
    let turn = phase + 0.7 * at.noise(64.0, 1);
    at.shifted(reach * wave(turn), reach * wave(turn + 0.25))
}

/// The height of bubbles that swell and burst into a spreading ring.
fn bubbles(at: Point2, phase: f32) -> f32 {
    let place = at.stones(5, 6, 1.0, 2);
    let age = (phase + place.random(1)).rem_euclid(1.0);
    let largest = 3.5 + 2.5 * place.random(2);
    let distance = length(place.across, place.down);
    if place.random(3) < -0.1 {
        0.0
    } else if age < 0.7 {
        ((largest * age / 0.7).powi(2) - distance.powi(2)).max(0.0).sqrt()
    } else {
        gaussian(distance - largest * age / 0.65, 1.0) * (1.0 - age) * 4.0
    }
}

pub fn slime(phase: f32) -> Relief {
    let mut pool = blank(Paint(OOZE, 0.3));
    pool.each(|at, texel| {
        let moved = heaving(at, phase, 2.0);
        let moved = moved.shifted(9.0 * moved.noise(32.0, 3), 9.0 * moved.noise(32.0, 23));
        let thickness = moved.noise(26.0, 4) + 0.12 * moved.noise(9.0, 24);
        let seams = gaussian(thickness, 0.11) * saturate(0.7 + moved.noise(32.0, 5));
        let swirl = 0.04 * (thickness * 11.0).sin() - 0.16 * thickness.abs();
        let bubble = bubbles(at, phase);
        let glint = if bubble > 0.0 { bubbles(at.shifted(1.0, 1.0), phase) - bubble } else { 0.0 };
        texel.light(OOZE, 0.42 + 0.3 * seams + swirl + 0.04 * bubble + 0.13 * glint);
    });
    pool
}

pub fn lava(phase: f32) -> Relief {
    let mut pool = blank(Paint(BASALT, 0.3));
    pool.each(|at, texel| {
        let raft = heaving(at, phase, 0.9).warped(5.0, 32.0, 7).stones(5, 6, 1.0, 8);
        let flow = heaving(at, phase, 2.6).warped(5.0, 20.0, 9).fractal(20.0, 10);
        let crust = raft.depth - 2.6 - 2.2 * at.noise(32.0, 11) + 1.5 * raft.random(1);
        let pulse = 0.05 * wave(phase + at.noise(48.0, 12));
        let molten = 0.42 + 0.3 * smoothstep(-crust / 4.0) + 0.13 * flow + pulse;
        let cooled = 0.04 + 0.1 * at.fractal(8.0, 13);
        texel.light(FIRE, molten + (cooled - molten) * saturate(crust / 4.0).sqrt());
    });
    pool
}

pub fn water(phase: f32) -> Relief {
    let mut pool = blank(Paint(POND, 0.44));
    pool.each(|at, texel| {
        let moved = heaving(at, phase, 2.4);
        let net = |count, seed| {
            (-moved.warped(5.0, 26.0, seed).stones(count, 6, 1.0, seed).depth / 1.5).exp()
        };
        let shimmer = saturate(0.6 + moved.noise(40.0, 14));
        texel.tone += 0.2 * net(5, 15) * shimmer + 0.06 * net(7, 16) + 0.05 * at.noise(64.0, 17);
        texel.height = 1.1 * heaving(at, phase + 0.5, 2.0).streaks(22.0, 12.0, 18);
        texel.gloss = 0.3;
    });
    pool
}

pub fn blood(phase: f32) -> Relief {
    let mut pool = blank(Paint(GORE, 0.42));
    pool.each(|at, texel| {
        let moved = heaving(at, phase, 1.8).warped(9.0, 48.0, 19);
        texel.height =
            2.2 * moved.noise(26.0, 20) + 0.4 * moved.noise(9.0, 21) + 0.7 * bubbles(at, phase);
        texel.tone += 0.07 * moved.fractal(32.0, 22);
        texel.gloss = 0.7;
    });
    pool
}

/// A sheet of falling liquid, which the renderer scrolls. `froth` is the brightness of its streaks.
pub fn fall(paint: Paint, froth: f32, glows: bool) -> Relief {
    let mut fall = blank(paint);
    fall.each(|at, texel| {
        let at = at.shifted(1.5 * at.streaks(16.0, 40.0, 30), 0.0);
        let ropes = at.streaks(14.0, 128.0, 31) + 0.6 * at.streaks(5.0, 64.0, 32);
        let streaks =
            saturate(at.streaks(2.5, 30.0, 33) + 0.5 * ropes + 0.3 * at.streaks(2.0, 8.0, 34));
        texel.tone += 0.09 * ropes + froth * streaks * streaks;
        (texel.height, texel.glows) = (0.3 * ropes, glows);
    });
    fall
}
