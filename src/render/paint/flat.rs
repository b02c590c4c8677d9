//! Floors and ceilings. Each row of the screen lies at one depth, so depth and mipmap levels are
//! shared by the columns of a patch, which step evenly over the texture.

use fearless_simd::prelude::*;

use super::knots::Knots;
use super::lanes::{Lanes, kernel};
use super::shading::Shading;
use super::sweep::Sweep;
use super::texels::{MIPMAP_BIAS, vectors};
use super::{Job, Scene, Strip};
use crate::art::{Ripmap, TEXELS_PER_CELL};
use crate::render::camera::Camera;
use crate::render::light;
use crate::render::space::Spot;
use crate::render::surface::Surface;

const SIDE: f32 = TEXELS_PER_CELL as f32;
/// One repeat of a texture in the units of a coordinate, which has 16 bits and so wraps by itself.
const REPEAT: f32 = 65536.0;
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
    glows: bool,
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
            glows: texture.glows,
        }
    }
}

pub fn paint<L: Lanes>(lanes: L, job: &Job, flat: &Flat, knots: &mut Knots, strip: &mut Strip) {
    kernel!(lanes, {
        let shading = Shading::new(lanes, knots, job.patch, flat.glows);
        let (mut sweep, table) = (Sweep::new(job, strip), flat.ripmap.texels());
        for row in vectors::<L>(job.patch.rows) {
            let mut reading = Reading::new(lanes, job.scene.camera, job.rays, flat, row);
            shading.rows(lanes, row).across(
                lanes,
                &mut sweep,
                #[inline(always)]
                |_| lanes.gather(table, reading.next(lanes)),
            );
        }
    });
}

/// Where one vector of rows lies on the texture. Pairs of 16-bit halves hold v and u.
struct Reading<L: Lanes> {
    place: L::u16s,
    /// From one column to the next.
    step: L::u16s,
    /// The size of each row's mipmap level, and the index of its first texel.
    size: L::u16s,
    start: L::u32s,
}

impl<L: Lanes> Reading<L> {
    #[inline(always)]
    fn new(lanes: L, camera: &Camera, rays: &[Spot], flat: &Flat, row: usize) -> Self {
        let (first, middle, right) = (rays[0], rays[rays.len() / 2], camera.forward.right());
        let reach = flat.above_eye * camera.focal;
        let rise = lanes.floats(camera.rise(row as i32)) - lanes.float(lanes.lane_numbers());
        let depth = lanes.floats(reach) / rise;
        // The texels from one row to the next, and from one column to the next.
        let along = depth * depth * (SIDE * MIPMAP_BIAS * FORESHORTENING / reach.abs());
        let across = depth * (SIDE * MIPMAP_BIAS / camera.focal);
        let u_level = levels::<L>((along * middle.x.abs()).max(across * right.x.abs()));
        let v_level = levels::<L>((along * middle.y.abs()).max(across * right.y.abs()));
        let eye = Spot::new(camera.eye.x.fract(), camera.eye.y.fract(), 0.0) * REPEAT;
        let step = right * (REPEAT / camera.focal);
        // A whole repeat keeps a step above zero, so that it is rounded and not cut.
        let (first, rounding, side) = (first * REPEAT, REPEAT + 0.5, lanes.splat(SIDE as u32));
        Self {
            place: pair(lanes, depth * first.x + eye.x, depth * first.y + eye.y),
            step: pair(lanes, depth * step.x + rounding, depth * step.y + rounding),
            size: lanes.halves(side >> u_level << 16 | side >> v_level),
            start: first_texels(lanes, u_level) * Ripmap::STRIDE
                + first_texels(lanes, v_level)
                + v_level * Ripmap::PADDING,
        }
    }

    /// The indices of one column's texels. Moves on to the next.
    #[inline(always)]
    fn next(&mut self, lanes: L) -> L::u32s {
        let texel: L::i16s = lanes.multiply_high(self.place, self.size).bitcast();
        self.place += self.step;
        let strides: L::i16s = lanes.splat(Ripmap::STRIDE << 16 | 1).bitcast();
        texel.pairwise_dot_product(strides).bitcast::<L::u32s>() + self.start
    }
}

#[inline(always)]
fn pair<L: Lanes>(lanes: L, u: L::f32s, v: L::f32s) -> L::u16s {
    lanes.halves(lanes.whole(u) << 16 | lanes.whole(v) & 0xffff)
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
