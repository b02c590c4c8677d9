//! What trims and decals share. Both are overlays: they are blended into a surface's texels before
//! those are lit, so they take the same light and fog.

use fearless_simd::prelude::*;

use super::scene::Scene;
use crate::render::detail::{VisibleDecal, VisibleDecals};
use crate::render::lanes::Lanes;
use crate::render::patch::RayPacket;

/// On one patch. Any more are not drawn.
pub const MAX_OVERLAYS: usize = 64;
/// How far a decal may be from the plane of a surface, in cells. A round column needs this much.
pub const MAX_GAP: f32 = 0.09;

/// The decals that may show in one strip.
pub struct StripDecals {
    crossings: Vec<Crossing>,
    /// Whether any of them reflects.
    pub has_puddles: bool,
}

/// Where the rays of a strip pass over a decal.
struct Crossing {
    /// Among the frame's decals.
    index: usize,
    depths: [f32; 2],
}

impl Default for StripDecals {
    fn default() -> Self {
        Self { crossings: Vec::with_capacity(VisibleDecals::MAX_COUNT), has_puddles: false }
    }
}

impl StripDecals {
    pub fn find(&mut self, scene: &Scene, packet: &RayPacket) {
        let (first, end) =
            (packet.first_column as i32, (packet.first_column + packet.count) as i32);
        let (left, right) = (packet.slants[0], packet.slants[packet.count - 1]);
        let (slant, spread) = (left.midpoint(right), (right - left) / 2.0);
        let per_length = 1.0 / (1.0 + slant * slant).sqrt();
        self.crossings.clear();
        self.has_puddles = false;
        for (index, visible) in scene.details.decals.list.iter().enumerate() {
            let &VisibleDecal { ref columns, depth, offset, radius, .. } = visible;
            if columns.end <= first || end <= columns.start || depth - radius > packet.max_depth {
                continue;
            }
            // The middle ray stands for all, and the circle grows by the most that they stray.
            let radius = radius + 1.5 * spread * (depth + radius) + MAX_GAP;
            let aside = (offset - slant * depth) * per_length;
            if aside.abs() < radius {
                let middle = (depth + slant * offset) * per_length * per_length;
                let half = (radius * radius - aside * aside).sqrt() * per_length;
                self.has_puddles |= visible.decal.reflect > 0.0;
                self.crossings.push(Crossing { index, depths: [middle - half, middle + half] });
            }
        }
    }

    /// Those that may lie between two depths, each with the depths that it spans.
    #[inline(always)]
    pub fn between<'a>(
        &'a self,
        scene: &'a Scene,
        [near, far]: [f32; 2],
    ) -> impl Iterator<Item = (&'a VisibleDecal, [f32; 2])> {
        let crossings =
            self.crossings.iter().filter(move |it| it.depths[0] <= far && near <= it.depths[1]);
        crossings.map(|it| (&scene.details.decals.list[it.index], it.depths))
    }
}

/// Lays a decal's texels over a texture's. A clear texel changes nothing at all.
#[inline(always)]
pub fn blend<L: Lanes>(lanes: L, over: L::u32s, under: L::u32s, glows: bool) -> L::u32s {
    let kept = L::u16s::splat(lanes, 0x8000) - cover(lanes, over);
    let mut added = over & 0x00ff_ffff;
    if glows {
        // Three steps make 129, and 128 shows a texel as it was painted.
        added |= (lanes.halves(over & 0x0300_0000) * 43).bitcast::<L::u32s>();
    }
    lanes.lit(under, [kept; 2]).to_bytes().saturating_add(added.to_bytes()).bitcast()
}

/// How much a decal's texels cover, out of 0x8000, in both halves.
#[inline(always)]
pub fn cover<L: Lanes>(lanes: L, texels: L::u32s) -> L::u16s {
    (lanes.halves(lanes.spread_top_byte(texels)) >> 10) * 520
}
