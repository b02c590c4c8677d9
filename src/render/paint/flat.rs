//! Floors and ceilings. Each row of the screen lies at one depth, so depth and mipmap levels are
//! worked out once for a patch and shared by its columns.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, kernel};
use super::shading::Shading;
use super::texels::{MIPMAP_BIAS, store_within, vectors};
use super::{Job, Scene, Strip};
use crate::art::{Ripmap, TEXELS_PER_CELL};
use crate::render::frame::Aligned;
use crate::render::light;
use crate::render::patch::Patch;
use crate::render::space::Spot;
use crate::render::surface::Surface;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// Whole repeats added to texture coordinates, in texels, to keep them above zero within sight.
const SHIFT: f32 = 512.0 * SIDE;
/// Filtering all of the foreshortening would blur a floor seen diagonally; this share of it is
/// enough to stop the shimmer.
const FORESHORTENING: f32 = 0.55;

/// A floor or a ceiling.
pub struct Flat<'a> {
    pub above_eye: f32,
    pub normal: Spot,
    pub plane: light::Plane,
    pub fog_density: f32,
    ripmap: &'a Ripmap,
}

impl<'a> Flat<'a> {
    pub fn new(scene: &Scene<'a>, surface: Surface, sector: u32) -> Self {
        let sector = &scene.geometry.sectors[sector as usize];
        let style = scene.geometry.style(sector);
        let (z, up, plane, texture) = match surface {
            Surface::Floor { .. } => {
                (sector.shape.floor, 1.0, light::Plane::Floor, sector.pad().unwrap_or(&style.floor))
            }
            _ => (
                sector.shape.ceiling,
                -1.0,
                light::Plane::Ceiling,
                &**style.ceiling.as_ref().unwrap_or(&style.wall),
            ),
        };
        Self {
            above_eye: z - scene.camera.eye.z,
            normal: Spot::UP * up,
            plane,
            fog_density: style.fog_density,
            ripmap: texture.frame_at(scene.seconds),
        }
    }
}

/// What the rows of one vector need: depth in texels, both mipmap levels, and where those begin.
const TERMS: usize = 4;

#[derive(Default)]
pub struct Plane {
    terms: Aligned,
}

impl Plane {
    pub fn resize(&mut self, rows: usize) {
        self.terms.resize(rows * TERMS);
    }

    pub fn paint<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        flat: &Flat,
        shading: &Shading,
        strip: &mut Strip,
    ) {
        let &Job { scene, patch, first_column, rays } = job;
        kernel!(lanes, {
            self.measure_rows(lanes, scene, patch, rays[rays.len() / 2], flat);
            let eye = scene.camera.eye;
            let (eye_u, eye_v) = (eye.x.fract() * SIDE + SHIFT, eye.y.fract() * SIDE + SHIFT);
            let (table, all_terms) = (flat.ripmap.texels(), self.terms.get());
            for (index, (span, ray)) in patch.spans().iter().zip(rays).enumerate() {
                let shading = shading.column(lanes, index);
                let pixels = strip.column(first_column + index);
                for row in vectors::<L>(span.rows) {
                    let terms = &all_terms[row * TERMS..][..TERMS * L::COUNT];
                    let depth: L::f32s = lanes.load(terms, 0).bitcast();
                    let u = lanes.whole(depth * ray.x + eye_u) & (TEXELS_PER_CELL as u32 - 1);
                    let v = lanes.whole(depth * ray.y + eye_v) & (TEXELS_PER_CELL as u32 - 1);
                    let (u, v) =
                        (u >> lanes.load(terms, L::COUNT), v >> lanes.load(terms, 2 * L::COUNT));
                    let texels = lanes
                        .gather(table, u * Ripmap::STRIDE + v + lanes.load(terms, 3 * L::COUNT));
                    store_within(lanes, shading.apply(lanes, texels, row), pixels, row, span.rows);
                }
            }
        });
    }

    #[inline(always)]
    fn measure_rows<L: Lanes>(
        &mut self,
        lanes: L,
        scene: &Scene,
        patch: &Patch,
        ray: Spot,
        flat: &Flat,
    ) {
        let camera = scene.camera;
        let (right, reach) = (camera.forward.right(), flat.above_eye * camera.focal * SIDE);
        for row in vectors::<L>(patch.rows) {
            let rise = lanes.floats(camera.rise(row as i32)) - lanes.float(lanes.lane_numbers());
            let depth = lanes.floats(reach) / rise;
            // The texels from one row to the next, and from one column to the next.
            let along = depth * depth * (MIPMAP_BIAS * FORESHORTENING / reach.abs());
            let across = depth * (MIPMAP_BIAS / camera.focal);
            let u_level = levels::<L>((along * ray.x.abs()).max(across * right.x.abs()));
            let v_level = levels::<L>((along * ray.y.abs()).max(across * right.y.abs()));
            let start = first_texels(lanes, u_level) * Ripmap::STRIDE
                + first_texels(lanes, v_level)
                + v_level * Ripmap::PADDING;
            let terms = &mut self.terms.get_mut()[row * TERMS..][..TERMS * L::COUNT];
            for (index, term) in [depth.bitcast(), u_level, v_level, start].into_iter().enumerate()
            {
                lanes.store(term, terms, index * L::COUNT);
            }
        }
    }
}

/// The whole part of each logarithm, which is the float's exponent.
#[inline(always)]
fn levels<L: Lanes>(texels: L::f32s) -> L::u32s {
    (texels.to_bits() >> 23).clamp(127, 127 + Ripmap::LAST_LEVEL) - 127
}

/// How many texels the levels before each take along one axis.
#[inline(always)]
fn first_texels<L: Lanes>(lanes: L, levels: L::u32s) -> L::u32s {
    let all = lanes.splat(2 * TEXELS_PER_CELL as u32);
    all - (all >> levels)
}
