//! What grows on the cavern's surfaces: roots, fungi, crystals and teeth.
//!
//! A picture has hundreds of these, so each visits only the texels near it.

use super::palette::*;
use crate::bake::ramp::Ramp;
use crate::bake::relief::math::{gaussian, length, random, saturate, wave};
use crate::bake::relief::{Paint, Point2, Relief, Texel};
use crate::bake::textures::palette::IVORY;

/// Visits the texels within `reach` of a place, and tells how far right of and below it each is.
pub fn stamp(
    relief: &mut Relief,
    [x, y]: [f32; 2],
    reach: f32,
    change: &mut dyn FnMut(f32, f32, &mut Texel),
) {
    let near = |middle: f32| (middle - reach).floor() as i32..=(middle + reach) as i32;
    for row in near(y) {
        for column in near(x) {
            change(column as f32 + 0.5 - x, row as f32 + 0.5 - y, relief.texel(column, row));
        }
    }
}

/// Place number `index` of a sequence that covers a square canvas evenly, but in no rows.
pub fn strewn(index: u32, size: usize, seed: u32) -> [f32; 2] {
    // The R2 sequence, whose steps are powers of the plastic number.
    [(0.754_877_7, 1), (0.569_840_3, 2)].map(|(step, axis)| {
        let share = (step * index as f32 + random(seed, axis)).rem_euclid(1.0);
        share * size as f32 + 5.0 * random(index, seed + axis)
    })
}

/// A ball whose middle is at height `level`. It passes behind whatever is higher.
pub fn bead(relief: &mut Relief, place: [f32; 2], radius: f32, level: f32, paint: Paint) {
    stamp(relief, place, radius, &mut |across, down, texel| {
        let inside = radius * radius - across * across - down * down;
        if inside > 0.0 && level + 0.7 * inside.sqrt() > texel.height {
            texel.coat(paint);
            texel.height = level + 0.7 * inside.sqrt();
        }
    });
}

/// A round light, brightest in its middle.
pub fn bulb(relief: &mut Relief, place: [f32; 2], radius: f32, Paint(ramp, brightness): Paint) {
    stamp(relief, place, radius, &mut |across, down, texel| {
        let out = length(across, down) / radius;
        if out < 1.0 {
            texel.light(ramp, brightness * (1.0 - 0.5 * out * out));
        }
    });
}

/// A root that winds down the canvas.
pub struct Root {
    pub x: f32,
    pub radius: f32,
    /// How far it strays to either side.
    pub sway: f32,
    pub level: f32,
    /// The row at which it ends in a point. With none it runs on into the picture below.
    pub tip: Option<f32>,
    pub seed: u32,
}

impl Root {
    /// The column of its middle in row `y` of a canvas of this size.
    pub fn course(&self, y: f32, size: usize) -> f32 {
        let bend = |times: u32| wave(times as f32 * y / size as f32 + random(self.seed, times));
        self.x + self.sway * (bend(1) + 0.45 * bend(2) + 0.14 * bend(5))
    }

    pub fn grow(&self, relief: &mut Relief, size: usize) {
        for row in 0..self.tip.map_or(size, |tip| tip as usize) {
            let (y, turn) = (row as f32, row as f32 / size as f32);
            let taper = self.tip.map_or(1.0, |tip| (1.0 - y / tip).sqrt());
            let radius = self.radius * taper * (1.0 + 0.18 * wave(3.0 * turn + self.x)) + 0.5;
            let level = self.level + 1.5 * wave(2.0 * turn + random(self.seed, 7));
            let middle = self.course(y, size);
            for column in (middle - radius).floor() as i32..=(middle + radius) as i32 {
                let across = column as f32 + 0.5 - middle;
                let inside = radius * radius - across * across;
                let height = level + 0.75 * inside.max(0.0).sqrt();
                let texel = relief.texel(column, row as i32);
                if inside > 0.0 && (height > texel.height || texel.opacity == 0.0) {
                    let own = Point2 { x: across, y, ..Point2::of_pixel(0, size, size) };
                    let fibres = own.streaks(2.5, 22.0, self.seed);
                    texel.coat(Paint(BARK, 0.52 + 0.07 * (random(self.seed, 8) + fibres)));
                    texel.height = height + 0.5 * fibres;
                }
            }
        }
    }
}

/// A bracket fungus, banded above and with shining gills below. `width` is half of its span.
pub fn bracket(relief: &mut Relief, place: [f32; 2], width: f32, light: Ramp) {
    let level = relief.texel(place[0] as i32, place[1] as i32).height.min(5.0) + 3.0;
    stamp(relief, place, width, &mut |across, down, texel| {
        let side = across / width;
        let down =
            down + 0.16 * width * side * side + 0.05 * width * wave(0.8 * side + place[0] / 7.0);
        let out = length(side, down / (width * if down < 0.0 { 0.5 } else { 0.3 }));
        if out < 1.0 && down < 0.0 {
            let band = wave(3.0 * length(side, 1.0 + down / (0.5 * width)));
            texel.coat(Paint(LIMESTONE, 0.5 + 0.06 * band));
            texel.stain(TISSUE, 0.5 - 0.4 * band);
            texel.height = level + 0.2 * width * (1.0 - out * out).sqrt();
            if down > -1.4 {
                texel.coat(Paint(FUNGUS, 0.8));
            }
        } else if out < 1.0 {
            let gills = wave(3.5 * across / (0.5 * width - down));
            texel.light(light, 0.5 + 0.1 * gills - 1.0 * down / width);
            texel.height = level;
        }
    });
}

/// Something long that starts at `foot` and points `turn` turns clockwise from straight up.
#[derive(Clone, Copy)]
pub struct Prong {
    pub foot: [f32; 2],
    pub turn: f32,
    pub length: f32,
    /// Half of its width.
    pub radius: f32,
    pub level: f32,
}

impl Prong {
    /// Tells `change` how far right of the axis, and how far along it, each texel is.
    fn visit(self, relief: &mut Relief, change: &mut dyn FnMut(f32, f32, &mut Texel)) {
        let (sin, cos, half) = (wave(self.turn), wave(self.turn + 0.25), self.length / 2.0);
        let middle = [self.foot[0] + half * sin, self.foot[1] - half * cos];
        stamp(relief, middle, half + self.radius, &mut |across, down, texel| {
            let along = across * sin - down * cos;
            if along.abs() < half {
                change(across * cos + down * sin, along + half, texel);
            }
        });
    }

    /// A six-sided prism that shines towards its point.
    pub fn crystal(self, relief: &mut Relief, Paint(ramp, brightness): Paint) {
        let towards_light = wave(self.turn + 0.35).signum();
        self.visit(relief, &mut |aside, along, texel| {
            let (side, from_point) = (aside / self.radius, (self.length - along) / self.radius);
            if side.abs() < (0.7 * from_point).min(0.75 + 0.25 * along / self.length) {
                let in_point = from_point < 1.8 - 0.4 * side.abs();
                let ridge = side.abs() - 0.38 * saturate(from_point / 1.6);
                let facet = if ridge > 0.0 { side.signum() * towards_light } else { 0.0 };
                let shine = 0.14 * f32::from(in_point) + 0.16 * gaussian(ridge * self.radius, 0.6);
                let clarity = 0.45 + 0.55 * along / self.length;
                texel.light(ramp, brightness * (clarity - 0.24 * facet) + shine * clarity);
                texel.height = self.level;
            }
        });
    }

    /// A curved fang.
    pub fn tooth(self, relief: &mut Relief) {
        self.visit(relief, &mut |aside, along, texel| {
            let share = along / self.length;
            let radius = self.radius * (1.0 - share * share) + 0.3;
            let inside = radius * radius - (aside - 0.4 * self.radius * share * share).powi(2);
            if inside > 0.0 {
                texel.coat(Paint(IVORY, 0.46 + 0.3 * share));
                (texel.height, texel.gloss) = (self.level + 0.7 * inside.sqrt(), 0.4);
            }
        });
    }
}

/// Crystals that fan out from a place, the longest towards `turn`.
pub fn druse(relief: &mut Relief, foot: [f32; 2], turn: f32, length: f32, paint: Paint) {
    for (index, (spread, size)) in
        (0..).zip([(-0.11, 0.7), (0.0, 1.0), (0.13, 0.55), (-0.05, 0.35)])
    {
        let chance = |seed| random(index + 8 * foot[0].abs() as u32, seed);
        let foot = [foot[0] + 0.14 * length * chance(1), foot[1] + 0.08 * length * chance(2)];
        let (turn, length) = (turn + spread + 0.04 * chance(3), length * size);
        let (radius, level) = (2.5 + 0.12 * length, 8.0);
        Prong { foot, turn, length, radius, level }.crystal(relief, paint);
    }
}

/// From 0 to 1: a net of branching threads, `size` pixels apart and about `width` wide.
pub fn threads(at: Point2, size: f32, width: f32, seed: u32) -> f32 {
    let crooked = at.shifted(2.0 * at.noise(9.0, seed + 1), 2.0 * at.noise(9.0, seed + 2));
    saturate(1.3 - (crooked.noise(size, seed) * size / (1.6 * width)).abs())
}
