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
            let own = patch.columns.mask(lanes);
            let filled = own & tops.simd_lt(bottoms);
            let (least, most) = (Integers::splat(lanes, 0), Integers::splat(lanes, i32::MAX));
            let rows = Rows {
                top: filled.select(tops, most).reduce_min(),
                bottom: filled.select(bottoms, least).reduce_max(),
            };
            let shared_rows = Rows {
                top: own.select(tops, least).reduce_max(),
                bottom: own.select(bottoms, most).reduce_min(),
            };
            Self { scene, packet, patch, rows, shared_rows, lights, decals }
        })
    }
}
