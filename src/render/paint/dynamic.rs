//! What the moving lights add to a vector of places.

use fearless_simd::prelude::*;

use super::depth_ranges::DepthRanges;
use super::light_circles::LightCircles;
use super::scene::Scene;
use crate::render::bits::ones;
use crate::render::lanes::{Floats, Lanes, kernel};
use crate::render::light::{DynamicLight, SPRITE_FACING, ShadowGrid, WRAP, falloff};
use crate::render::patch::RayPacket;

/// The x, y and z of a vector of places or directions, or their red, green and blue light.
pub type Triple<L> = [<L as Simd>::f32s; 3];

/// Adds the dynamic lights that have a bit in `chosen`. Without a `normal` the places are sprites, which
/// face every light.
#[inline(always)]
pub fn add<L: Lanes>(
    lanes: L,
    scene: &Scene,
    chosen: u32,
    places: Triple<L>,
    normal: Option<Triple<L>>,
    light: &mut Triple<L>,
) {
    const { assert!(DynamicLight::MAX_COUNT <= u32::BITS as usize) };
    if chosen == 0 {
        return;
    }
    let in_cell = InCell::new(lanes, places[0], places[1]);
    for source in ones(chosen).map(|index| &scene.queue.lights[index]) {
        let Some(strength) = strength(lanes, source, places, normal) else { continue };
        let mut strength = strength * in_cell.reached(lanes, &source.shadows);
        if !source.occluders.columns().is_empty() {
            strength *= past_columns(lanes, source, places);
        }
        if source.occluders.deck.is_some() {
            strength *= past_deck(lanes, source, places);
        }
        for (light, colour) in light.iter_mut().zip(source.colour.channels()) {
            *light += strength * colour;
        }
    }
}

/// Without shadows. `None` if it reaches none of the places.
#[inline(always)]
fn strength<L: Lanes>(
    lanes: L,
    source: &DynamicLight,
    places: Triple<L>,
    normal: Option<Triple<L>>,
) -> Option<L::f32s> {
    let (x, y, z) = (places[0] - source.at.x, places[1] - source.at.y, places[2] - source.at.z);
    let squared = x * x + y * y + z * z + 0.01;
    let share = squared * source.per_squared_radius;
    if share.simd_lt(1.0).all_false() {
        return None;
    }
    let (above, below) = falloff(share.min(1.0));
    let Some(normal) = normal else { return Some(above / below * lanes.floats(SPRITE_FACING)) };
    // Both sides of the fraction are taken times the distance, which saves a division.
    let distance = squared.sqrt();
    let facing = distance * WRAP - (x * normal[0] + y * normal[1] + z * normal[2]) * (1.0 - WRAP);
    Some(above * facing.max(0.0) / (below * distance))
}

/// The share of a light that passes its columns.
#[inline(always)]
fn past_columns<L: Lanes>(lanes: L, source: &DynamicLight, places: Triple<L>) -> L::f32s {
    /// The edge of a shadow fades over one cell divided by this.
    const SHARPNESS: f32 = 5.0;
    let (x, y) = (places[0] - source.at.x, places[1] - source.at.y);
    let length = (x * x + y * y + 1e-6).sqrt();
    let (per_length, mut share) = (lanes.floats(SHARPNESS) / length, lanes.floats(1.0));
    for column in source.occluders.columns() {
        let ahead = (x * column.middle.x + y * column.middle.y) * per_length;
        let aside = (x * column.middle.y - y * column.middle.x).abs() * per_length;
        let between = ahead.min(length * SHARPNESS - ahead);
        share =
            share.min((aside + (0.5 - column.radius * SHARPNESS)).max(lanes.floats(1.0) - between));
    }
    share.max(0.0)
}

/// 0 where the way to a light leads through its deck, and otherwise 1.
#[inline(always)]
fn past_deck<L: Lanes>(lanes: L, source: &DynamicLight, places: Triple<L>) -> L::f32s {
    let Some(deck) = &source.occluders.deck else { return lanes.floats(1.0) };
    let rise = (places[2] - source.at.z) * deck.above.signum();
    let is_beyond = rise.simd_gt(deck.above.abs());
    if is_beyond.all_false() {
        return lanes.floats(1.0);
    }
    let share = lanes.floats(deck.above.abs()) / rise.max(deck.above.abs() + 1e-6);
    let x = lanes.whole(((places[0] - source.at.x) * share + deck.light.x).clamp(0.0, 15.0));
    let y = lanes.whole(((places[1] - source.at.y) * share + deck.light.y).clamp(0.0, 15.0));
    let is_open = !(lanes.look_up(&deck.rows, y) >> x) & 1;
    is_beyond.select(lanes.float(is_open), lanes.floats(1.0))
}

/// Where each place lies in its cell, which is the same for every dynamic light.
struct InCell<L: Lanes> {
    /// Of the cell, in a [`ShadowGrid`] that began at the corner of the map.
    index: L::u32s,
    /// As on a wall or a sprite, where no gather is needed.
    is_one_cell: bool,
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
        let index = lanes.whole(row * ShadowGrid::SIDE as f32 + column);
        Self {
            index,
            is_one_cell: index.simd_eq(index[0]).all_true(),
            weights: [(both - east).bitcast(), east.bitcast()],
        }
    }

    /// How much of a dynamic light the walls let through, between the corners of the cell. Outside the
    /// dynamic light's radius it means nothing.
    #[inline(always)]
    fn reached(&self, lanes: L, shadows: &ShadowGrid) -> L::f32s {
        let index = self.index - shadows.first as u32;
        let corners = lanes.halves(match self.is_one_cell {
            true => lanes.splat(shadows.cells[(index[0] as usize).min(shadows.cells.len() - 1)]),
            false => lanes.gather(&shadows.cells, index),
        });
        let west = (corners & 0xff).bitcast::<L::i16s>().pairwise_dot_product(self.weights[0]);
        let east = (corners >> 8).bitcast::<L::i16s>().pairwise_dot_product(self.weights[1]);
        lanes.float((west + east).bitcast()) * (1.0 / (255.0 * Self::WHOLE_WEIGHT))
    }
}

/// The depths between which each dynamic light's light meets the rays of a packet.
pub struct LightDepths {
    count: usize,
    depths: DepthRanges<{ DynamicLight::MAX_COUNT }>,
}

impl LightDepths {
    pub fn new<L: Lanes>(lanes: L, scene: &Scene, packet: &RayPacket) -> Self {
        kernel!(lanes, {
            let (left, right) = (packet.slants[0], packet.slants[packet.count - 1]);
            let (slant, spread) = (left.midpoint(right), (right - left) / 2.0);
            let per_length = 1.0 / (1.0 + slant * slant).sqrt();
            let LightCircles { depths, offsets, radii } = &scene.light_circles;
            let (depth, offset, radius) = (
                Floats::load(lanes, depths),
                Floats::load(lanes, offsets),
                Floats::load(lanes, radii),
            );
            // The middle ray stands for all, and the light grows by the most that they stray.
            let radius = radius + (depth + radius) * spread;
            let aside = (offset - depth * slant) * per_length;
            let middle = (depth + offset * slant) * (per_length * per_length);
            let half = (radius * radius - aside * aside).max(0.0).sqrt() * per_length;
            let half =
                aside.abs().simd_lt(radius).select(half, Floats::splat(lanes, f32::NEG_INFINITY));
            let mut depths = DepthRanges::default();
            (middle - half).store(&mut depths.nears);
            (middle + half).store(&mut depths.fars);
            Self { count: scene.queue.lights.len(), depths }
        })
    }

    /// A bit for each dynamic light that may reach something between two depths.
    #[inline(always)]
    pub fn between<L: Lanes>(&self, lanes: L, near: f32, far: f32) -> u32 {
        self.depths.meeting(lanes, self.count, [near, far]) as u32
    }
}
