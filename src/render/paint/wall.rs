//! Upright surfaces. A column of the screen is a column of the texture, read at an even pace.

use super::lanes::{Lanes, kernel, prefetch};
use super::shading::Shading;
use super::texels::{TEXEL, Texels, mipmap_level, store_within, vectors};
use super::{Job, Strip};
use crate::art::TEXELS_PER_CELL;

use crate::render::patch::BUNDLE;
use crate::render::space::Spot;
use crate::render::surface::Face;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// The texels of a column that are asked for ahead. The processor follows on from there.
const PREFETCHED: usize = 48;

/// How one column of the screen reads the texture: the arguments of [`Texels`], and its start.
#[derive(Clone, Copy, Default)]
struct Reading<'a> {
    column: &'a [u32],
    wrap: u32,
    step: u32,
    position: u32,
}

pub fn paint<L: Lanes>(lanes: L, job: &Job, face: Face, shading: &Shading, strip: &mut Strip) {
    let &Job { scene, patch, first_column, rays } = job;
    kernel!(lanes, {
        let camera = scene.camera;
        let dressing = face.dressing(scene.geometry);
        let ripmap = dressing.texture.frame_at(scene.seconds);
        let (inwards, along) = (Spot::towards(face.side), Spot::towards(face.side).right());
        let slid = Spot::new(dressing.slide - 0.5, dressing.slide - 0.5, 0.0);
        let eye_along =
            (camera.eye - scene.geometry.corner(face.cell as usize) + slid).dot(along) + 0.5;
        let texels_up = SIDE / dressing.height.max(0.25);
        let eye_down = (dressing.top - camera.eye.z) * texels_up;
        let per_row = 1.0 / camera.focal;

        // All the texture's columns are asked for first, so that their cache misses overlap.
        let mut readings = [Reading::default(); BUNDLE];
        for (reading, (span, ray)) in readings.iter_mut().zip(patch.spans().iter().zip(rays)) {
            let cells_per_pixel = span.far * per_row;
            let u_level = mipmap_level(cells_per_pixel * SIDE / ray.dot(inwards).abs());
            let v_level = mipmap_level(cells_per_pixel * texels_up);
            let u =
                (((eye_along + ray.dot(along) * span.far) * SIDE) as i32).clamp(0, SIDE as i32 - 1);
            let column = ripmap.column(u as usize >> u_level, u_level, v_level);
            let step = (cells_per_pixel * texels_up * TEXEL) as i32 as u32 >> v_level;
            let wrap = (TEXELS_PER_CELL as u32 >> v_level) - 1;

            // Counted from the top row, not the aligned one, so that all widths of vector agree.
            let at_top = eye_down - camera.rise(span.rows.top) * cells_per_pixel * texels_up;
            let overhang = span.rows.top as u32 % L::COUNT as u32;
            let position = (((at_top * TEXEL) as i32 >> v_level) as u32)
                .wrapping_sub(step.wrapping_mul(overhang));
            let first = (position >> 16 & wrap) as usize;
            prefetch(&column[first..column.len().min(first + PREFETCHED)]);
            *reading = Reading { column, wrap, step, position };
        }

        for (index, (span, reading)) in patch.spans().iter().zip(&readings).enumerate() {
            let Reading { column, wrap, step, mut position } = *reading;
            let texels = Texels::new(lanes, column, wrap, step);
            let shading = shading.column(lanes, index);
            let pixels = strip.column(first_column + index);
            for row in vectors::<L>(span.rows) {
                let lit = shading.apply(lanes, texels.read(lanes, position), row);
                position = texels.after(position);
                store_within(lanes, lit, pixels, row, span.rows);
            }
        }
    });
}
