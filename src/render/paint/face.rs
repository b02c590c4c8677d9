//! Where the rays of a packet meet a face, be it straight, diagonal or round.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;

use super::job::Job;
use crate::render::lanes::Lanes;
use crate::render::sector::Cut;
use crate::render::surface::{Face, Profile};
use crate::render::vector::Vec3;

/// A vector of columns on a face.
pub struct FaceHits<L: Lanes> {
    /// From 0 at the left of one repeat of its texture to just under 1 at the right.
    pub across: L::f32s,
    /// Of the face's cells, counted from the left.
    pub cells: L::u32s,
    /// 1 where a straight face is seen head on, and less where the texture is squeezed.
    pub facing: L::f32s,
}

impl<L: Lanes> FaceHits<L> {
    /// For the columns from `at` on. The texture has slid west or north by `slide`.
    #[inline(always)]
    pub fn new(lanes: L, job: &Job, face: Face, slide: f32, at: usize) -> Self {
        let geometry = job.scene.geometry;
        let eye = job.scene.camera.eye - geometry.corner(face.cell as usize)
            + Vec3::new(slide - 0.5, slide - 0.5, 0.0);
        let (x, y) =
            (lanes.load_floats(&job.packet.rays_x, at), lanes.load_floats(&job.packet.rays_y, at));
        let depth = lanes.load_floats(&job.patch.spans.fars, at);
        if let (Profile::Round, Cut::Column { radius }) = (face.profile, geometry[face.front].cut) {
            let (east, south) = (x * depth + eye.x, y * depth + eye.y);
            // A whole number of repeats leaves no seam.
            let repeats = (TAU * radius).round().max(1.0);
            let round = (lanes.floats(1.0) - turns(lanes, east, south)) * repeats;
            let facing = ((x * east + y * south).abs() * (TAU / repeats)).max(0.05);
            let across = (round - round.floor()).clamp(0.0, 0.999);
            return Self { across, cells: lanes.splat(0), facing };
        }
        // A diagonal shows one stretched repeat, so that panels stay whole.
        let (inwards, along) = match face.profile {
            Profile::Diagonal => {
                (Vec3::towards_corner(face.side), Vec3::towards_corner(face.side).right() * 0.5)
            }
            _ => (Vec3::towards(face.side), Vec3::towards(face.side).right()),
        };
        let from_left = ((x * along.x + y * along.y) * depth + (eye.dot(along) + 0.5))
            .clamp(0.0, f32::from(face.length) - 0.001);
        let cells = lanes.whole(from_left);
        Self {
            across: (from_left - lanes.float(cells)).min(0.999),
            cells,
            facing: (x * inwards.x + y * inwards.y).abs(),
        }
    }
}

/// The angle of each vector clockwise from the east, from 0 to 1. It is right to a thousandth of a
/// radian and, unlike the library's, the same for every instruction set.
#[inline(always)]
pub fn turns<L: Lanes>(lanes: L, x: L::f32s, y: L::f32s) -> L::f32s {
    let (wide, tall) = (x.abs(), y.abs());
    let tangent = wide.min(tall) / wide.max(tall).max(1e-9);
    let squared = tangent * tangent;
    let octant = tangent * ((squared * 0.079_33 - 0.288_68) * squared + 0.995_35) * (1.0 / TAU);
    let quadrant = tall.simd_gt(wide).select(lanes.floats(0.25) - octant, octant);
    let half = x.simd_lt(0.0).select(lanes.floats(0.5) - quadrant, quadrant);
    y.simd_lt(0.0).select(lanes.floats(1.0) - half, half)
}
