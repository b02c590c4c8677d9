//! Shining water and acid, each moving in a loop.

use super::palette::{BILE, FOXFIRE};
use crate::bake::relief::math::{gaussian, length, saturate, smoothstep, wave};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::{blank, liquids};

/// Water alive with light, in which motes twinkle and drips make rings.
pub fn glow_water(phase: f32) -> Relief {
    let mut pool = liquids::water(phase);
    pool.each(|at, texel| {
        let (drip, mote) = (at.stones(2, 2, 1.0, 1), at.stones(7, 8, 1.0, 2));
        let age = (phase + drip.random(1)).rem_euclid(1.0);
        let ring = gaussian(length(drip.across, drip.down) - 20.0 * age, 1.3) * (1.0 - age);
        let twinkle = saturate(wave(phase + mote.random(1)));
        let spark = gaussian(length(mote.across, mote.down), 1.1) * twinkle;
        texel.light(FOXFIRE, 1.25 * texel.tone - 0.23 + 0.16 * ring + 0.5 * spark);
    });
    pool
}

/// Yellow acid that seethes under rafts of froth.
pub fn acid(phase: f32) -> Relief {
    let mut pool = blank(Paint(BILE, 0.4));
    pool.each(|at, texel| {
        let moved = liquids::heaving(at, phase, 1.6);
        let scum = moved.fractal(22.0, 4);
        let (foam, boil) = (moved.stones(22, 22, 1.0, 5), at.stones(5, 6, 1.0, 6));
        let froth = smoothstep(4.0 * scum - 0.4) * (0.08 + 0.2 * gaussian(foam.depth, 0.9));
        let age = (phase + boil.random(1)).rem_euclid(1.0);
        let rim = length(boil.across, boil.down) - age * (6.0 + 2.5 * boil.random(2));
        let bubble = (gaussian(rim, 0.9) - 0.3 * saturate(-rim)) * saturate(4.0 - 4.0 * age);
        texel.light(BILE, 0.38 + 0.1 * scum + froth + 0.28 * bubble);
    });
    pool
}
