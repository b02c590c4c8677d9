//! What has no place in the level: the sky, and the fog beyond sight.

use std::f32::consts::TAU;

use super::lanes::{Lanes, kernel};
use super::texels::{OPAQUE, TEXEL, Texels, store_within};
use super::{Scene, Strip};
use crate::art::Sky;
use crate::render::patch::Patch;

const TEXELS_PER_RADIAN: f32 = Sky::WIDTH as f32 / TAU;

/// The panorama is a cylinder round the eye. Its first and last rows go on for ever.
pub fn paint<L: Lanes>(lanes: L, scene: &Scene, patch: &Patch, strip: &mut Strip) {
    let (camera, Some(sky)) = (scene.camera, &scene.geometry.sky) else { return };
    kernel!(lanes, {
        for (index, span) in (patch.first_column..).zip(patch.spans()) {
            let slant = camera.slant(strip.first_column + index);
            let u = (camera.angle + slant.atan() + TAU) * TEXELS_PER_RADIAN;
            let column = sky.column(u as usize);
            let step = TEXELS_PER_RADIAN / (camera.focal * (1.0 + slant * slant).sqrt());
            let row_of =
                |v: usize| (camera.horizon + (v as f32 - Sky::HORIZON as f32) / step) as i32;

            let pixels = strip.column(index);
            let mut rows = span.rows;
            let ends = [
                (rows.take_above(row_of(1)), 0),
                (rows.take_below(row_of(Sky::HEIGHT - 1)), Sky::HEIGHT - 1),
            ];
            for (rows, v) in ends {
                pixels[rows.top as usize..rows.bottom as usize].fill(column[v] | OPAQUE);
            }
            let texels = Texels::new(lanes, column, Texels::<L>::NO_WRAP, (step * TEXEL) as u32);
            let mut position =
                ((Sky::HORIZON as f32 - camera.rise(rows.top) * step) * TEXEL) as u32;
            for row in (rows.top as usize..rows.bottom as usize).step_by(L::COUNT) {
                store_within(lanes, texels.read(lanes, &mut position) | OPAQUE, pixels, row, rows);
            }
        }
    });
}

pub fn paint_fog(patch: &Patch, strip: &mut Strip) {
    let [red, green, blue] =
        patch.haze.colour().channels().map(|channel| (channel * 255.0 + 0.5) as u8);
    for (index, span) in (patch.first_column..).zip(patch.spans()) {
        let pixels = &mut strip.column(index)[span.rows.top as usize..span.rows.bottom as usize];
        pixels.fill(u32::from_le_bytes([red, green, blue, 255]));
    }
}
