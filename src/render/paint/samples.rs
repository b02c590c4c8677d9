//! The light at the samples of a patch's [`Lattice`], a vector of samples at a time.
//!
//! Each goes the same way, and all take one step before any takes the next, so that the processor can
//! work on several at once:
//!
//! ```text
//!   column, row --> point on the surface --> baked luxels --+
//!                            |                              +--> linear light --> exposure
//!                            +-------------> dynamic lights-+        fog ------------^
//! ```
//!
//! A sample that lies beside its surface is moved onto it first. Otherwise it would take the light
//! of the room behind the wall, and that would bleed into the corner.

use std::f32::consts::FRAC_1_SQRT_2;

use fearless_simd::prelude::*;

use super::baked;
use super::dynamic::{self, Triple};
use super::exposure::{Exposure, MAX_LIGHT, static_light};
use super::job::Job;
use super::lattice::{Lattice, Pitch};
use super::lighting::{Lighting, RowLights};
use super::plane::Flat;
use super::scene::Scene;
use super::scratch::{AlignedBuffer, Vectors};
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::{PACKET, PerColumn};
use crate::render::sector::Cut;
use crate::render::surface::{Face, Profile};
use crate::render::vector::Vec3;

/// Keeps a sample this far inside its cell.
const MARGIN: f32 = 1.0 / 512.0;

/// The edge of a floor or a ceiling is found to within so many columns.
const EDGE_STEP: usize = 3;

#[derive(Default)]
pub struct LightSamples {
    batches: AlignedBuffer,
    /// The fields of each sample's `Exposure`.
    red_blue: AlignedBuffer,
    green_clearness: AlignedBuffer,
    rows: RowLights,
}

/// A vector of samples that are to be lit.
struct SampleBatch<L: Lanes> {
    places: Triple<L>,
    normals: Triple<L>,
    depth: L::f32s,
    /// The optical depth of the fog in front.
    fog: L::f32s,
    /// Baked light, and then all light.
    luxels: L::u32s,
    light: Triple<L>,
}

// SAFETY: it is made of vectors.
unsafe impl<L: Lanes> Vectors<L> for SampleBatch<L> {}

impl LightSamples {
    pub fn resize(&mut self, rows: usize) {
        self.red_blue.resize(Lattice::max_samples(rows));
        self.green_clearness.resize(Lattice::max_samples(rows));
    }

    pub fn light_flat<L: Lanes>(&mut self, lanes: L, job: &Job, flat: &Flat) -> Lattice {
        kernel!(lanes, {
            let (camera, spans) = (job.scene.camera, &job.patch.spans);
            let reach = flat.above_eye * camera.focal;
            let (first, last) = (job.patch.columns.first, job.patch.columns.end - 1);
            // How many rows a slope's horizon is above the level one, in the middle and per slant.
            let tilts = [camera.forward, camera.forward.right()]
                .map(|way| way.dot(flat.slope) * camera.focal);
            let is_level = flat.slope == Vec3::default();
            let mut rises = [camera.rise(job.rows.top), camera.rise(job.rows.bottom - 1)];
            let of_slope = if is_level { None } else { Some(job.patch.depths(lanes)) };
            if let Some([_, max_depth]) = of_slope {
                let tilt = tilts[0] + tilts[1] * job.packet.slants[first.midpoint(last)];
                rises = rises.map(|rise| ((rise - tilt) / reach).max(1.0 / max_depth) * reach);
            }
            let depths = [reach / rises[0], reach / rises[1]];
            let [nearest, max_depth] =
                of_slope.unwrap_or([depths[0].min(depths[1]), depths[0].max(depths[1])]);
            let lattice = Lattice::new(
                lanes,
                camera.focal,
                (job.rows, job.patch.columns),
                max_depth * (job.patch.columns.count() - 1) as f32 / camera.focal,
                [rises[0] / depths[0], rises[1] / depths[1]].map(f32::abs),
                Pitch::FLAT,
            );
            let lights = job.lights.between(lanes, nearest, max_depth);
            let batches = self
                .batches
                .vectors::<L, SampleBatch<L>>(lanes, lattice.count().div_ceil(L::COUNT));
            for (number, batch) in batches.iter_mut().enumerate() {
                let (columns, rows) = lattice.samples_from(lanes, number * L::COUNT);
                let rise = lanes.floats(camera.rise(0)) - rows;
                let depth = if is_level {
                    lanes.floats(reach) / rise
                } else {
                    let tilt = slants(lanes, job, columns) * tilts[1] + tilts[0];
                    ((rise - tilt) * (1.0 / reach)).max(1.0 / max_depth).recip()
                };
                let (columns, [near, far]) = nearest_showing(lanes, job, columns, depth);
                let depth = depth.min(far - MARGIN).max(near + MARGIN);
                let (x, y) = ground(lanes, job, columns, depth);
                let z = (x - camera.eye.x) * flat.slope.x
                    + (y - camera.eye.y) * flat.slope.y
                    + (camera.eye.z + flat.above_eye);
                let fog =
                    of_columns(lanes, &spans.fogs, columns) - (far - depth) * flat.fog_density;
                (batch.places, batch.normals) = ([x, y, z], in_lanes(lanes, flat.normal));
                (batch.depth, batch.fog) = (depth, fog.max(0.0));
            }
            for batch in batches {
                let [x, y, _] = batch.places;
                let space = (flat.plane, |cell| flat.slot_in(job.scene.geometry, cell));
                batch.luxels = baked::on_plane(lanes, job.scene, space, (x, y), L::COUNT);
            }
            self.expose(lanes, job.scene, lattice.count(), lights);
            lattice
        })
    }

    pub fn light_face<L: Lanes>(&mut self, lanes: L, job: &Job, face: Face) -> Lattice {
        kernel!(lanes, {
            let (camera, geometry, spans) =
                (job.scene.camera, job.scene.geometry, &job.patch.spans);
            let (front, corner) = (&geometry[face.front], geometry.corner(face.cell as usize));
            let end = corner + Vec3::towards(face.side).right() * f32::from(face.length - 1);
            let normal = match face.profile {
                Profile::Diagonal => Vec3::towards_corner(face.side) * -FRAC_1_SQRT_2,
                _ => Vec3::towards(face.side) * -1.0,
            };
            let (first, last) = (job.patch.columns.first, job.patch.columns.end - 1);
            let (left, right) = (spans.fars[first], spans.fars[last]);
            let bulge = match (face.profile, front.cut) {
                (Profile::Round, Cut::Column { radius }) => radius,
                _ => 0.0,
            };
            let across = job.packet.ray(last) * right - job.packet.ray(first) * left;
            let lattice = Lattice::new(
                lanes,
                camera.focal,
                (job.rows, job.patch.columns),
                across.length(),
                [camera.focal / left.max(right); 2],
                Pitch::WALL,
            );
            let lights = job.lights.between(lanes, left.min(right) - bulge, left.max(right));
            let batches = self
                .batches
                .vectors::<L, SampleBatch<L>>(lanes, lattice.count().div_ceil(L::COUNT));
            for (number, batch) in batches.iter_mut().enumerate() {
                let (columns, rows) = lattice.samples_from(lanes, number * L::COUNT);
                let depth = of_columns(lanes, &spans.fars, columns);
                let fog = of_columns(lanes, &spans.fogs, columns);
                let (x, y) = ground(lanes, job, columns, depth);
                let x = x.max(corner.x.min(end.x) + MARGIN).min(corner.x.max(end.x) + 1.0 - MARGIN);
                let y = y.max(corner.y.min(end.y) + MARGIN).min(corner.y.max(end.y) + 1.0 - MARGIN);
                let z = (rows - camera.rise(0)) * depth * (-1.0 / camera.focal) + camera.eye.z;
                (batch.places, batch.normals) = ([x, y, z], in_lanes(lanes, normal));
                (batch.depth, batch.fog) = (depth, fog);
                if bulge > 0.0 {
                    batch.normals[0] = (x - (corner.x + 0.5)) * (1.0 / bulge);
                    batch.normals[1] = (y - (corner.y + 0.5)) * (1.0 / bulge);
                }
            }
            for piece in face.pieces(geometry) {
                let (light, corner) =
                    (baked::before_face(job.scene, piece), geometry.corner(piece.cell as usize));
                for batch in batches.iter_mut() {
                    let [x, y, z] = batch.places;
                    let (x, y) = (x - corner.x, y - corner.y);
                    let is_here = (x - 0.5).abs().max((y - 0.5).abs()).simd_le(0.5);
                    if is_here.any_true() {
                        batch.luxels = is_here
                            .select(baked::on_face(lanes, light, piece, [x, y, z]), batch.luxels);
                    }
                }
            }
            self.expose(lanes, job.scene, lattice.count(), lights);
            lattice
        })
    }

    /// Of the samples that were lit last.
    #[inline(always)]
    pub fn down_rows<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        lattice: &Lattice,
    ) -> &[Lighting<L>] {
        self.rows.spread(
            lanes,
            job,
            lattice,
            [self.red_blue.get_mut(), self.green_clearness.get_mut()],
        )
    }

    /// Finishes so many samples. `lights` has a bit for each dynamic light that may reach them.
    #[inline(never)]
    fn expose<L: Lanes>(&mut self, lanes: L, scene: &Scene, count: usize, lights: u32) {
        kernel!(lanes, {
            let batches =
                self.batches.vectors::<L, SampleBatch<L>>(lanes, count.div_ceil(L::COUNT));
            for batch in batches.iter_mut() {
                let [x, y, _] = batch.places;
                let mut light = static_light(lanes, scene, batch.luxels, [x, y, batch.depth]);
                dynamic::add(lanes, scene, lights, batch.places, Some(batch.normals), &mut light);
                batch.light = light;
            }
            let (red_blue, green_clearness) =
                (self.red_blue.get_mut(), self.green_clearness.get_mut());
            for (number, batch) in batches.iter().enumerate() {
                let exposure = Exposure::new(lanes, batch.light, MAX_LIGHT, batch.depth, batch.fog);
                lanes.store(exposure.red_blue, red_blue, number * L::COUNT);
                lanes.store(exposure.green_clearness, green_clearness, number * L::COUNT);
            }
        });
    }
}

#[inline(always)]
fn in_lanes<L: Lanes>(lanes: L, vector: Vec3) -> Triple<L> {
    [lanes.floats(vector.x), lanes.floats(vector.y), lanes.floats(vector.z)]
}

#[inline(always)]
fn of_columns<L: Lanes>(lanes: L, values: &PerColumn<f32>, columns: L::u32s) -> L::f32s {
    lanes.look_up::<PACKET>(bytemuck::cast_ref(values), columns).bitcast()
}

#[inline(always)]
fn slants<L: Lanes>(lanes: L, job: &Job, columns: L::u32s) -> L::f32s {
    lanes.float(columns) * job.scene.camera.focal.recip() + job.packet.slants[0]
}

/// The x and y of what the rays of `columns` meet at the given depths.
#[inline(always)]
fn ground<L: Lanes>(lanes: L, job: &Job, columns: L::u32s, depth: L::f32s) -> (L::f32s, L::f32s) {
    let (eye, forward) = (job.scene.camera.eye, job.scene.camera.forward);
    let slant = slants(lanes, job, columns);
    let x = (slant * -forward.y + forward.x) * depth + eye.x;
    (x, (slant * forward.x + forward.y) * depth + eye.y)
}

/// Moves the samples that lie beside a floor or a ceiling along their rows, to its edge. The light
/// beyond the edge is that of another room, or of none. Also tells the near and far ends of their spans.
#[inline(always)]
fn nearest_showing<L: Lanes>(
    lanes: L,
    job: &Job,
    columns: L::u32s,
    depth: L::f32s,
) -> (L::u32s, [L::f32s; 2]) {
    let (nears, fars) = (&job.patch.spans.nears, &job.patch.spans.fars);
    let [near, far] = [of_columns(lanes, nears, columns), of_columns(lanes, fars, columns)];
    let is_beside = depth.simd_lt(near) | depth.simd_gt(far);
    if is_beside.all_false() {
        return (columns, [near, far]);
    }
    // Where no column shows that depth, these stay out of the way.
    let (mut first, mut last) = (lanes.splat(u32::MAX), lanes.splat(u32::MAX));
    let (own, mut tried) = (job.patch.columns, job.patch.columns.first);
    while tried < own.end - 1 + EDGE_STEP {
        let column = tried.min(own.end - 1) % PACKET;
        let misses = depth.simd_lt(nears[column]) | depth.simd_gt(fars[column]);
        last = misses.select(last, lanes.splat(column as u32));
        (first, tried) = (first.min(last), tried + EDGE_STEP);
    }
    let moved = columns.min(last).bitcast::<L::i32s>().max(first.bitcast::<L::i32s>());
    let columns = is_beside.select(moved.bitcast(), columns);
    (columns, [of_columns(lanes, nears, columns), of_columns(lanes, fars, columns)])
}
