//! What trims and decals share. Both are overlays: they are blended into a surface's texels before
//! those are lit, so they take the same light and fog.

use fearless_simd::prelude::*;

use super::depth_ranges::DepthRanges;
use super::scene::Scene;
use super::texel_block::TexelBlock;
use crate::render::bits::ones;
use crate::render::detail::VisibleDecal;
use crate::render::lanes::Lanes;
use crate::render::patch::{Columns, RayPacket};

/// On one patch. Any more are not drawn.
pub const MAX_OVERLAYS: usize = 64;
/// How far a decal may be from the plane of a surface, in cells. A round column needs this much.
pub const MAX_GAP: f32 = 0.09;

/// The decals that may show in one strip.
#[derive(Default)]
pub struct StripDecals {
    pub on_walls: Crossings,
    pub on_flats: Crossings,
}

/// Where the rays of a strip pass over decals, the lowest layer first.
pub struct Crossings {
    /// Among the frame's decals.
    indices: Vec<usize>,
    depths: DepthRanges<{ Self::MAX_COUNT }>,
}

impl Default for Crossings {
    fn default() -> Self {
        Self { indices: Vec::with_capacity(Self::MAX_COUNT), depths: DepthRanges::default() }
    }
}

impl Crossings {
    /// In one strip. Any more are not drawn.
    const MAX_COUNT: usize = u128::BITS as usize;

    /// The numbers of those that may lie between two depths.
    #[inline(always)]
    pub fn between<L: Lanes>(
        &self,
        lanes: L,
        depths: [f32; 2],
    ) -> impl Iterator<Item = usize> + use<L> {
        ones(self.depths.meeting(lanes, self.indices.len(), depths))
    }

    /// A decal, and the depths that it spans.
    #[inline(always)]
    pub fn get<'a>(&self, scene: &Scene<'a>, number: usize) -> (&'a VisibleDecal, [f32; 2]) {
        (&scene.details.decals.list[self.indices[number]], self.depths.get(number))
    }

    fn add(&mut self, index: usize, depths: [f32; 2]) {
        if self.indices.len() < Self::MAX_COUNT {
            self.depths.set(self.indices.len(), depths);
            self.indices.push(index);
        }
    }
}

impl StripDecals {
    pub fn find(&mut self, scene: &Scene, packet: &RayPacket) {
        let (left, right) = (packet.slants[0], packet.slants[packet.count - 1]);
        let (slant, spread) = (left.midpoint(right), (right - left) / 2.0);
        let per_length = 1.0 / (1.0 + slant * slant).sqrt();
        self.on_walls.indices.clear();
        self.on_flats.indices.clear();
        for index in scene.details.decals.bins.at(packet.first_column) {
            let visible @ &VisibleDecal { depth, offset, radius, .. } =
                &scene.details.decals.list[index];
            if depth - radius > packet.max_depth {
                continue;
            }
            // The middle ray stands for all, and the circle grows by the most that they stray.
            let radius = radius + 1.5 * spread * (depth + radius) + MAX_GAP;
            let aside = (offset - slant * depth) * per_length;
            if aside.abs() < radius {
                let middle = (depth + slant * offset) * per_length * per_length;
                let half = (radius * radius - aside * aside).sqrt() * per_length;
                let is_upright = visible.decal.normal.z == 0.0;
                let crossings = if is_upright { &mut self.on_walls } else { &mut self.on_flats };
                crossings.add(index, [middle - half, middle + half]);
            }
        }
    }
}

/// Lays a decal's texels over those of some columns. A clear texel changes nothing at all.
#[inline(always)]
pub fn blend<L: Lanes>(
    lanes: L,
    columns: Columns,
    glows: bool,
    texels: &mut TexelBlock<L>,
    decal_in: impl Fn(usize) -> L::u32s,
) {
    if glows {
        for column in columns.each() {
            let over = decal_in(column);
            // Three steps make 129, and 128 shows a texel as it was painted.
            let glow: L::u32s = (lanes.halves(over & 0x0300_0000) * 43).bitcast();
            texels[column] = covered(lanes, texels[column], over, over & 0x00ff_ffff | glow);
        }
    } else {
        for column in columns.each() {
            let over = decal_in(column);
            texels[column] = covered(lanes, texels[column], over, over & 0x00ff_ffff);
        }
    }
}

#[inline(always)]
pub fn covered<L: Lanes>(lanes: L, under: L::u32s, over: L::u32s, added: L::u32s) -> L::u32s {
    let kept = L::u16s::splat(lanes, 0x8000) - cover(lanes, over);
    lanes.lit(under, [kept; 2]).to_bytes().saturating_add(added.to_bytes()).bitcast()
}

/// How much a decal's texels cover, out of 0x8000, in both halves.
#[inline(always)]
pub fn cover<L: Lanes>(lanes: L, texels: L::u32s) -> L::u16s {
    (lanes.halves(lanes.spread_top_byte(texels)) >> 10) * 520
}
