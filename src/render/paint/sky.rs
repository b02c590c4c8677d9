//! What has no place in the level: the sky, and the fog beyond sight.

use std::f32::consts::TAU;

use super::lanes::{Lanes, kernel, prefetch};
use super::shading::{blend, bytes};
use super::texels::{OPAQUE, TEXEL, Texels, store_within, vectors};
use super::{Job, Strip};
use crate::art::Sky;
use crate::render::frame::BLOCK;
use crate::render::patch::Rows;

const TEXELS_PER_RADIAN: f32 = Sky::WIDTH as f32 / TAU;

/// The panorama is a cylinder round the eye, whose first and last rows go on for ever. It is
/// magnified more than anything else, so it alone is filtered.
pub fn paint<L: Lanes>(lanes: L, job: &Job, strip: &mut Strip) {
    let (camera, Some(sky)) = (job.scene.camera, &job.scene.geometry.sky) else { return };
    let mut bearing = camera.angle + camera.slant(job.first_column).atan() + TAU;
    let mut column = [0; Sky::HEIGHT + 2 * BLOCK];
    kernel!(lanes, {
        for (x, span) in (job.first_column..).zip(job.patch.spans()) {
            let stretch = 1.0 + camera.slant(x) * camera.slant(x);
            let u = (bearing * TEXELS_PER_RADIAN * 256.0) as u32;
            bearing += 1.0 / (camera.focal * stretch);
            let step = TEXELS_PER_RADIAN / (camera.focal * stretch.sqrt());
            let v_of = |row: i32| {
                (Sky::HORIZON as f32 - camera.rise(row) * step).clamp(0.0, Sky::HEIGHT as f32 - 1.0)
            };
            let row_of =
                |v: usize| (camera.horizon + (v as f32 - Sky::HORIZON as f32) / step) as i32;

            let (first, last) = (v_of(span.rows.top) as usize, v_of(span.rows.bottom) as usize);
            prefetch(&sky.column(u as usize / 256 + 2)[first..last]);
            let (left, right) = (sky.column(u as usize / 256), sky.column(u as usize / 256 + 1));
            for v in vectors::<L>(Rows { top: first as i32, bottom: last as i32 + 2 }) {
                let mixed =
                    blend(lanes, lanes.load(left, v), lanes.load(right, v), lanes.splat(u & 0xff));
                lanes.store(mixed | OPAQUE, &mut column, v);
            }

            let (pixels, mut rows) = (strip.column(x), span.rows);
            for end in [rows.take_above(row_of(1)), rows.take_below(row_of(Sky::HEIGHT - 2))] {
                pixels[end.top as usize..end.bottom as usize].fill(column[v_of(end.top) as usize]);
            }
            let texels = Texels::new(lanes, &column, Texels::<L>::NO_WRAP, (step * TEXEL) as u32);
            let mut position = (v_of(rows.top) * TEXEL) as u32;
            for row in (rows.top as usize..rows.bottom as usize).step_by(L::COUNT) {
                let (above, below) =
                    (texels.read(lanes, position), texels.read(lanes, position + TEXEL as u32));
                store_within(
                    lanes,
                    blend(lanes, above, below, texels.positions(position) >> 8 & 0xff),
                    pixels,
                    row,
                    rows,
                );
                position = texels.after(position);
            }
        }
    });
}

pub fn paint_fog(job: &Job, strip: &mut Strip) {
    let [red, green, blue] = bytes(job.patch.haze.colour());
    for (x, span) in (job.first_column..).zip(job.patch.spans()) {
        strip.column(x)[span.rows.top as usize..span.rows.bottom as usize]
            .fill(red | green << 8 | blue << 16 | OPAQUE);
    }
}
