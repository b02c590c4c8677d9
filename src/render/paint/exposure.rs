//! From baked light, flares and fog to the factor by which a texel is multiplied.

use fearless_simd::{Fallback, prelude::*};

use super::{Scene, baked};
use crate::render::camera::SIGHT;
use crate::render::lanes::Lanes;
use crate::render::light::{Flare, LUXEL_ONE, Plane, Reach, SPRITE_FACING, WRAP, falloff};
use crate::render::patch::Bundle;
use crate::render::space::{Rgb, Spot};

/// The light factor that shows a texel as it was painted. Factors are bytes, so 2 is the most.
pub const FULL_LIGHT: f32 = 128.0;
/// The faint light that the player carries, so that no room is wholly black nearby.
const CARRIED_LIGHT: f32 = 0.05;
/// Sprites must stand out from the walls, so their light is a little whiter and never none.
const SPRITE_WHITENING: f32 = 0.25;
const SPRITE_LIGHT: f32 = 0.1;
/// In linear light. Sprites are painted brighter than textures, and would bleach sooner.
const MOST_LIGHT: f32 = 4.0;
const MOST_SPRITE_LIGHT: f32 = 1.9;
/// Fog closes in over this many cells before the limit of sight.
const FADE: f32 = 20.0;
/// Flames this many cells apart flicker independently.
const FLICKER_SPREAD: f32 = 5.0;

/// A vector of places that are to be lit.
pub struct Places<L: Lanes> {
    pub x: L::f32s,
    pub y: L::f32s,
    pub z: L::f32s,
    pub depth: L::f32s,
    /// The optical depth of the fog in front.
    pub fog: L::f32s,
    /// Baked light.
    pub luxels: L::u32s,
    /// A bit for each of the scene's flares that may reach them.
    pub flares: u32,
}

/// Factors as pairs of bytes in 16-bit halves. Clearness is what the fog lets through, up to 255.
pub struct Exposure<L: Lanes> {
    pub red_blue: L::u32s,
    pub green_clearness: L::u32s,
}

impl<L: Lanes> Places<L> {
    /// The same place in every lane, in the air above the floor.
    #[inline(always)]
    pub fn in_air(lanes: L, scene: &Scene, place: Spot, depth: f32, fog: f32) -> Self {
        let (x, y) = (lanes.floats(place.x), lanes.floats(place.y));
        let luxel = baked::on_plane(lanes, scene, Plane::Air, (x, y), 1)[0];
        Self {
            x,
            y,
            z: lanes.floats(place.z),
            depth: lanes.floats(depth),
            fog: lanes.floats(fog),
            luxels: lanes.splat(luxel),
            flares: flares_where(scene, |flare| {
                (flare.at - place).dot(flare.at - place) < flare.radius * flare.radius
            }),
        }
    }

    /// Without a `normal` the places are sprites, which face every light.
    #[inline(always)]
    pub fn expose(&self, lanes: L, scene: &Scene, normal: Option<Spot>) -> Exposure<L> {
        let steady = lanes.floats(1.0) - byte(lanes, self.luxels, 3) * self.sinking(lanes, scene);
        let steady = steady * (1.0 / (LUXEL_ONE * LUXEL_ONE));
        let carried = lanes.floats(CARRIED_LIGHT) / (self.depth * self.depth * 0.25 + 1.0);
        let mut light = [carried; 3];
        for (channel, light) in (0..).zip(&mut light) {
            let baked = byte(lanes, self.luxels, channel);
            *light += baked * baked * steady;
        }
        let (mut flares, in_cell) = (self.flares, InCell::new(lanes, self.x, self.y));
        while flares != 0 {
            let flare = &scene.flares[flares.trailing_zeros() as usize];
            flares &= flares - 1;
            let Some(strength) = self.strength_of(lanes, flare, normal) else { continue };
            let strength = strength * in_cell.reached(lanes, &flare.reach);
            for (light, colour) in light.iter_mut().zip(flare.colour.channels()) {
                *light += strength * colour;
            }
        }
        if normal.is_none() {
            let brightest = light[0].max(light[1]).max(light[2]);
            for light in &mut light {
                *light += (brightest - *light) * SPRITE_WHITENING + SPRITE_LIGHT;
            }
        }
        // The series of exp(-fog), inverted: smooth, and the same on every processor.
        let fade = ((lanes.floats(SIGHT) - self.depth) * (1.0 / FADE)).clamp(0.0, 1.0);
        let clearness = fade / (self.fog * (self.fog * (self.fog * 0.25 + 0.5) + 1.0) + 1.0);
        let mut factors = [lanes.splat(0); 3];
        // Bright light levels off, and keeps its hue.
        let brightest = light[0].max(light[1]).max(light[2]);
        let most = if normal.is_some() { MOST_LIGHT } else { MOST_SPRITE_LIGHT };
        let levelling = (brightest * brightest * (1.0 / (most * most)) + 1.0).sqrt().recip();
        for (factor, light) in factors.iter_mut().zip(light) {
            let shown = (light * levelling).sqrt();
            *factor = lanes.whole(shown * clearness * FULL_LIGHT + 0.5).min(255);
        }
        Exposure {
            red_blue: factors[0] | factors[2] << 16,
            green_clearness: factors[1] | lanes.whole(clearness * 255.0) << 16,
        }
    }

    /// The share of flickering light that is missing, over 255. It varies slowly over the map.
    #[inline(always)]
    fn sinking(&self, lanes: L, scene: &Scene) -> L::f32s {
        let [first, second, third] = scene.flicker.map(|noise| noise * (1.0 / 255.0));
        let along_x = zigzag::<L>(self.x) * (second - first) + first;
        along_x + (lanes.floats(third) - along_x) * zigzag::<L>(self.y) * 0.7
    }

    #[inline(always)]
    fn strength_of(&self, lanes: L, flare: &Flare, normal: Option<Spot>) -> Option<L::f32s> {
        let (x, y, z) = (self.x - flare.at.x, self.y - flare.at.y, self.z - flare.at.z);
        let squared = x * x + y * y + z * z + 0.01;
        if squared.simd_lt(flare.radius * flare.radius).all_false() {
            return None;
        }
        let (above, below) = falloff((squared * (1.0 / (flare.radius * flare.radius))).min(1.0));
        let facing = match normal {
            Some(normal) => {
                let cosine = (x * -normal.x + y * -normal.y + z * -normal.z) / squared.sqrt();
                (cosine * (1.0 - WRAP) + WRAP).max(0.0)
            }
            None => lanes.floats(SPRITE_FACING),
        };
        Some(above / below * facing)
    }
}

/// Where each place lies in its cell, which is the same for every flare.
struct InCell<L: Lanes> {
    /// Of the cell, in a [`Reach`] that began at the corner of the map.
    index: L::u32s,
    /// The weights of the west and of the east corners, north in the low half.
    weights: [L::i16s; 2],
}

impl<L: Lanes> InCell<L> {
    const WHOLE_WEIGHT: f32 = i16::MAX as f32;

    #[inline(always)]
    fn new(lanes: L, x: L::f32s, y: L::f32s) -> Self {
        let (column, row) = (x.floor(), y.floor());
        let south = lanes.whole((y - row) * Self::WHOLE_WEIGHT);
        let both = lanes.halves(south << 16 | south ^ i16::MAX as u32);
        let east = lanes.whole((x - column) * f32::from(u16::MAX));
        let east = lanes.multiply_high(both, lanes.halves(east << 16 | east));
        Self {
            index: lanes.whole(row * Reach::SIDE as f32 + column),
            weights: [(both - east).bitcast(), east.bitcast()],
        }
    }

    /// How much of a flare the walls let through, between the corners of the cell. Outside the
    /// flare's radius it means nothing.
    #[inline(always)]
    fn reached(&self, lanes: L, reach: &Reach) -> L::f32s {
        let corners = lanes.halves(lanes.gather(&reach.cells, self.index - reach.first as u32));
        let west = (corners & 0xff).bitcast::<L::i16s>().pairwise_dot_product(self.weights[0]);
        let east = (corners >> 8).bitcast::<L::i16s>().pairwise_dot_product(self.weights[1]);
        lanes.float((west + east).bitcast()) * (1.0 / (255.0 * Self::WHOLE_WEIGHT))
    }
}

/// The depths between which each flare's light meets the rays of a bundle.
pub struct FlareDepths {
    /// A bit for each flare whose light meets them at all.
    present: u32,
    depths: [(f32, f32); Flare::MOST],
}

impl FlareDepths {
    #[inline(always)]
    pub fn new(scene: &Scene, bundle: &Bundle) -> Self {
        let (left, right) = (bundle.slants[0], bundle.slants[bundle.count - 1]);
        let (slant, spread) = (left.midpoint(right), (right - left) / 2.0);
        let per_length = 1.0 / (1.0 + slant * slant).sqrt();
        let mut found = Self { present: 0, depths: [(0.0, 0.0); Flare::MOST] };
        for (index, (flare, depths)) in scene.flares.iter().zip(&mut found.depths).enumerate() {
            // The middle ray stands for all, and the light grows by the most that they stray.
            let (depth, offset) = scene.camera.depth_and_offset(flare.at);
            let radius = flare.radius + spread * (depth + flare.radius);
            let aside = (offset - slant * depth) * per_length;
            if aside.abs() < radius {
                let middle = (depth + slant * offset) * per_length * per_length;
                let half = (radius * radius - aside * aside).sqrt() * per_length;
                *depths = (middle - half, middle + half);
                found.present |= 1 << index;
            }
        }
        found
    }

    /// A bit for each flare that may reach something between two depths.
    #[inline(always)]
    pub fn between(&self, near: f32, far: f32) -> u32 {
        let (mut left, mut found) = (self.present, 0);
        while left != 0 {
            let index = left.trailing_zeros();
            let (start, end) = self.depths[index as usize];
            found |= u32::from((start < far) & (near < end)) << index;
            left &= left - 1;
        }
        found
    }
}

#[inline(always)]
fn flares_where(scene: &Scene, is_wanted: impl Fn(&Flare) -> bool) -> u32 {
    const { assert!(Flare::MOST <= u32::BITS as usize) };
    scene.flares.iter().rev().fold(0, |bits, flare| bits << 1 | u32::from(is_wanted(flare)))
}

#[inline(always)]
fn byte<L: Lanes>(lanes: L, packed: L::u32s, index: u32) -> L::f32s {
    lanes.float(packed >> (8 * index) & 0xff)
}

/// Runs from 1 to 0 and back.
#[inline(always)]
fn zigzag<L: Lanes>(along: L::f32s) -> L::f32s {
    let phase = along * (0.5 / FLICKER_SPREAD);
    ((phase - phase.floor()) * 2.0 - 1.0).abs()
}

/// The factor for something held at `place`; 1 shows it as painted.
pub fn light_in_air(scene: &Scene, place: Spot) -> Rgb {
    let lanes = Fallback::new();
    let places = Places::in_air(lanes, scene, place, 0.0, 0.0);
    let exposure = places.expose(lanes, scene, None);
    let (red_blue, green) = (exposure.red_blue[0], exposure.green_clearness[0]);
    [red_blue, green, red_blue >> 16].map(|factor| (factor & 0xff) as f32 / FULL_LIGHT).into()
}
