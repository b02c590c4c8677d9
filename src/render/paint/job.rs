//! A patch that is to be painted, with all that its kernel needs.

use super::dynamic::LightDepths;
use super::overlay::StripDecals;
use super::scene::Scene;
use crate::render::lanes::{Integers, Lanes, kernel};
use crate::render::patch::{Patch, RayPacket, Rows};

pub struct Job<'a> {
    pub scene: &'a Scene<'a>,
    pub packet: &'a RayPacket,
    pub patch: &'a Patch,
    /// The rows that any of its spans cover, and those that all do.
    pub rows: Rows,
    pub shared_rows: Rows,
    pub lights: &'a LightDepths,
    pub decals: &'a StripDecals,
}

impl<'a> Job<'a> {
    pub fn new<L: Lanes>(
        lanes: L,
        scene: &'a Scene,
        packet: &'a RayPacket,
        patch: &'a Patch,
        lights: &'a LightDepths,
        decals: &'a StripDecals,
    ) -> Self {
        kernel!(lanes, {
            let tops = Integers::load(lanes, &patch.spans.rows.tops);
            let bottoms = Integers::load(lanes, &patch.spans.rows.bottoms);
            // Pairs of 16-bit halves hold a top and a flipped bottom, so that one minimum finds both.
            let (own, pairs) = (patch.columns.mask(lanes), tops << 16 | bottoms ^ 0xffff);
            let none = Integers::splat(lanes, -1);
            let any = (own & tops.simd_lt(bottoms)).select(pairs, none).least_halves();
            let all = own.select(pairs ^ -1, none).least_halves();
            let unpacked =
                |pair: u32| Rows { top: (pair >> 16) as i32, bottom: (!pair & 0xffff) as i32 };
            let (rows, shared_rows) = (unpacked(any), unpacked(!all));
            Self { scene, packet, patch, rows, shared_rows, lights, decals }
        })
    }
}
