//! From baked light, dynamic lights and fog to the factor by which a texel is multiplied.

use fearless_simd::{Fallback, prelude::*};

use super::baked;
use super::dynamic::{self, Triple};
use super::scene::Scene;
use crate::render::camera::MAX_DEPTH;
use crate::render::colour::Rgb;
use crate::render::lanes::Lanes;
use crate::render::light::{LUXEL_ONE, Plane};
use crate::render::vector::Vec3;

/// The light factor that shows a texel as it was painted. Factors are bytes, so 2 is the most.
pub const FULL_LIGHT: f32 = 128.0;
/// The faint light that the player carries, so that no room is wholly black nearby.
const CARRIED_LIGHT: f32 = 0.05;
/// Sprites must stand out from the walls, so their light is a little whiter and never none.
const SPRITE_WHITENING: f32 = 0.25;
const SPRITE_LIGHT: f32 = 0.1;
/// In linear light. Sprites are painted brighter than textures, and would bleach sooner.
pub const MAX_LIGHT: f32 = 4.0;
const MAX_SPRITE_LIGHT: f32 = 1.9;
/// Fog closes in over this many cells before the limit of sight.
const FADE: f32 = 20.0;
/// Flames this many cells apart flicker independently.
const FLICKER_SPREAD: f32 = 5.0;

/// Factors as pairs of bytes in 16-bit halves. Clearness is what the fog lets through, up to 255.
pub struct Exposure<L: Lanes> {
    pub red_blue: L::u32s,
    pub green_clearness: L::u32s,
}

impl<L: Lanes> Exposure<L> {
    /// For linear `light`, which levels off towards `most`, behind fog of an optical depth.
    #[inline(always)]
    pub fn new(lanes: L, light: Triple<L>, most: f32, depth: L::f32s, fog: L::f32s) -> Self {
        let clearness = clearness(lanes, depth, fog);
        // All channels level off alike, so that bright light keeps its hue.
        let brightest = light[0].max(light[1]).max(light[2]);
        let levelling = (brightest * brightest * (1.0 / (most * most)) + 1.0).sqrt().sqrt();
        let (scale, mut factors) = (clearness * FULL_LIGHT / levelling, [lanes.splat(0); 3]);
        for (factor, light) in factors.iter_mut().zip(light) {
            *factor = lanes.whole(light.sqrt() * scale + 0.5).min(255);
        }
        Self {
            red_blue: factors[0] | factors[2] << 16,
            green_clearness: factors[1] | lanes.whole(clearness * 255.0) << 16,
        }
    }
}

/// The share of a colour that is left at a depth, behind fog of an optical depth.
#[inline(always)]
pub fn clearness<L: Lanes>(lanes: L, depth: L::f32s, fog: L::f32s) -> L::f32s {
    // The series of exp(-fog), inverted: smooth, and the same on every processor.
    let fade = ((lanes.floats(MAX_DEPTH) - depth) * (1.0 / FADE)).clamp(0.0, 1.0);
    fade / (fog * (fog * (fog * 0.25 + 0.5) + 1.0) + 1.0)
}

/// The linear light on places before any dynamic light: their luxels, and what the player carries.
#[inline(always)]
pub fn static_light<L: Lanes>(
    lanes: L,
    scene: &Scene,
    luxels: L::u32s,
    [x, y, depth]: Triple<L>,
) -> Triple<L> {
    // The share of flickering light that is missing, over 255. It varies slowly over the map.
    let [first, second, third] = scene.flicker.map(|noise| noise * (1.0 / 255.0));
    let along_x = zigzag::<L>(x) * (second - first) + first;
    let sinking = along_x + (lanes.floats(third) - along_x) * zigzag::<L>(y) * 0.7;
    let steady =
        (lanes.floats(1.0) - byte(lanes, luxels, 3) * sinking) * (1.0 / (LUXEL_ONE * LUXEL_ONE));
    let mut light = [lanes.floats(4.0 * CARRIED_LIGHT) / (depth * depth + 4.0); 3];
    for (channel, light) in (0..).zip(&mut light) {
        let baked = byte(lanes, luxels, channel);
        *light += baked * baked * steady;
    }
    light
}

/// The linear light on a sprite, in every lane.
#[inline(always)]
pub fn sprite_light<L: Lanes>(lanes: L, scene: &Scene, place: Vec3, depth: f32) -> Triple<L> {
    let [x, y, z] = [lanes.floats(place.x), lanes.floats(place.y), lanes.floats(place.z)];
    let slot = scene.geometry.sector_under(place).slot;
    let luxels = lanes.splat(baked::on_plane(lanes, scene, (Plane::Air, |_| slot), (x, y), 1)[0]);
    let mut light = static_light(lanes, scene, luxels, [x, y, lanes.floats(depth)]);
    let near = scene.light_circles.around(lanes, scene.camera.depth_and_offset(place));
    dynamic::add(lanes, scene, near, [x, y, z], None, &mut light);
    let brightest = light[0].max(light[1]).max(light[2]);
    for light in &mut light {
        *light += (brightest - *light) * SPRITE_WHITENING + SPRITE_LIGHT;
    }
    light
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
pub fn light_in_air(scene: &Scene, place: Vec3) -> Rgb {
    let [red, green, blue] = sprite_light(Fallback::new(), scene, place, 0.0);
    sprite_factors(Rgb::new(red[0], green[0], blue[0]))
}

/// For linear light in clear air.
pub fn sprite_factors(light: Rgb) -> Rgb {
    let lanes = Fallback::new();
    let (light, none) = (light.channels().map(|channel| lanes.floats(channel)), lanes.floats(0.0));
    let exposure = Exposure::new(lanes, light, MAX_SPRITE_LIGHT, none, none);
    let (red_blue, green) = (exposure.red_blue[0], exposure.green_clearness[0]);
    [red_blue, green, red_blue >> 16].map(|factor| (factor & 0xff) as f32 / FULL_LIGHT).into()
}
