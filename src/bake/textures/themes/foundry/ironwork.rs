//! The parts that the foundry's machines and buildings are made of.

use std::f32::consts::TAU;

use super::palette::*;
use crate::bake::ramp::{FIRE, STEEL};
use crate::bake::relief::math::{saturate, wave};
use crate::bake::relief::shape::{Shape, disc, spokes, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{ALABASTER, BRONZE, CORROSION, RED_LIGHT};

pub const GAP: Paint = Paint(CAST_IRON, 0.16);
pub const IRON: Paint = Paint(CAST_IRON, 0.5);
pub const DARK_IRON: Paint = Paint(CAST_IRON, 0.34);
pub const GIRDER: Paint = Paint(RED_LEAD, 0.54);
pub const BRASS: Paint = Paint(BRONZE, 0.6);

/// A toothed wheel; `turn` is how far it has moved on, in teeth.
pub fn cog(x: i32, y: i32, radius: f32, teeth: f32, turn: f32) -> impl Shape {
    move |at: Point2| {
        let tooth = (2.0 * wave(teeth * at.bearing(x as f32, y as f32) - turn)).clamp(-1.0, 1.0);
        radius * (1.0 + 1.3 * tooth / teeth) - at.distance(x as f32, y as f32)
    }
}

impl Relief {
    /// A rivet every 8 pixels, on a grid through (4, 4), wherever `seam` covers one.
    pub(super) fn rivet_seam(&mut self, seam: impl Shape) {
        self.fill(seam, |at, _, texel| {
            let dome = 4.8 - at.tiled(8.0, 8.0).distance(4.0, 4.0).powi(2);
            if dome > 0.0 {
                texel.height += 0.8 * dome.sqrt();
                texel.tone *= 1.12;
                texel.seep = saturate(at.noise(12.0, 80));
            }
        });
    }

    /// An I-beam seen from the side: a sunken web between flanges.
    pub(super) fn girder(&mut self, shape: impl Shape, level: f32, paint: Paint) {
        self.fill(shape, |_, depth, texel| {
            let web = saturate(depth - 2.5);
            texel.coat(Paint(paint.0, paint.1 * (1.06 - 0.14 * web)));
            (texel.height, texel.gloss) = (level + 1.5 * saturate(depth / 1.5) - 1.8 * web, 0.0);
        });
    }

    /// A pressure gauge in a brass rim, its needle at `reading` from 0 to 1.
    pub(super) fn pressure_gauge(&mut self, [x, y]: [i32; 2], radius: f32, reading: f32) {
        const SWEEP: f32 = 0.75;
        const ZERO: f32 = 0.375;
        let face = disc(x, y, radius);
        self.bar(face, 5.0, Paint(ALABASTER, 0.84));
        self.fill(face.inset(1.5).outline(0.22 * radius), |at, _, texel| {
            let along = (at.bearing(x as f32, y as f32) - ZERO).rem_euclid(1.0) / SWEEP;
            if (0.78..1.0).contains(&along) {
                texel.coat(Paint(RED_LIGHT, 0.55));
            } else if along < 1.0 && (along * 9.0).fract() < 0.35 {
                texel.coat(Paint(STEEL, 0.2));
            }
        });
        let (sin, cos) = ((ZERO + SWEEP * reading) * TAU).sin_cos();
        let tip = [x + (0.75 * radius * cos) as i32, y + (0.75 * radius * sin) as i32];
        self.coat(stroke([x, y], tip, 0.9).with(disc(x, y, 2.0)), Paint(STEEL, 0.1));
        self.tube(face.inset(-3.0).outline(3.6), 1.8, 6.5, BRASS);
    }

    /// The wheel of a valve, with its first spoke at `turn`.
    pub(super) fn handwheel(&mut self, [x, y]: [i32; 2], radius: f32, turn: f32, paint: Paint) {
        let (wheel, thickness) = (disc(x, y, radius), 1.2 + 0.09 * radius);
        let arms = spokes(x, y, 5, turn, 1.5 * thickness).within(wheel.inset(2.0));
        self.tube(arms.with(wheel.outline(2.0 * thickness)), thickness, 9.0, paint);
        self.tube(disc(x, y, 1.6 * thickness), 1.6 * thickness, 9.5, BRASS);
    }

    /// A hole with flames in it, which are hottest at row `grate`.
    pub(super) fn firebox(&mut self, hole: impl Shape, grate: f32, phase: f32) {
        self.fill(hole, |at, depth, texel| {
            let licked =
                at.shifted(1.5 * wave(phase + at.y / 24.0), 2.0 * wave(phase + at.x / 19.0));
            let heat = 0.85 - (grate - at.y) / 70.0 + 0.22 * licked.streaks(7.0, 18.0, 81);
            texel.light(FIRE, heat * (0.55 + 0.45 * saturate(depth / 4.0)));
            texel.height = 0.0;
        });
    }

    /// Slanting red and white stripes, partly worn away.
    pub(super) fn barrier_stripes(&mut self, shape: impl Shape) {
        self.fill(shape, |at, _, texel| {
            if at.noise(7.0, 83) + 0.25 * at.grain(84) < 0.7 {
                let red = (at.x + at.y) % 32.0 < 16.0;
                texel.coat(if red { Paint(RED_LIGHT, 0.48) } else { Paint(ALABASTER, 0.76) });
            }
        });
    }

    /// Iron left out in the cold: rust and rime, each over about its share.
    pub(super) fn wintered(mut self, rust: f32, rime: f32) -> Self {
        self.mottle(1.1);
        self.scratch(30);
        self.tarnish(CORROSION, rust, 82);
        self.drip(CORROSION, 10.0);
        self.rime(rime);
        self
    }
}
