//! The points at which a patch is lit: a few rows down its left edge and the same down its right.

use fearless_simd::{i32x16, prelude::*};

use super::exposure::Places;
use super::flat::Flat;
use super::{Job, baked};
use crate::render::frame::{Aligned, BLOCK};
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::{BUNDLE, Columns};
use crate::render::space::Spot;
use crate::render::surface::Face;

/// Knots are this far apart on the surface, in cells: about as far as baked luxels.
const SPACING: f32 = 1.0 / 7.0;
/// The least and most rows between knots, as shares of the focal length.
const ROWS_APART: (f32, f32) = (1.0 / 300.0, 1.0 / 24.0);
/// Keeps a knot this far inside its cell.
const MARGIN: f32 = 1.0 / 512.0;

/// Each list but `rows` has the left knots and then the right ones.
#[derive(Default)]
pub struct Knots {
    pub rows: Vec<i32>,
    /// Where the right knots begin. A patch of one column has only left ones, and this is 0.
    pub right: usize,
    pub red_blue: Aligned,
    pub green_clearness: Aligned,
    /// Working memory for spreading their light over the rows.
    pub places: Aligned,
    /// The fields of [`Pixels`], for a block of knots at a time.
    pixels: Vec<[[f32; BLOCK]; 5]>,
}

/// A vector of knots on the screen, with the spans that they lie in.
struct Pixels<L: Lanes> {
    rise: L::f32s,
    slant: L::f32s,
    near: L::f32s,
    far: L::f32s,
    fog: L::f32s,
}

impl<L: Lanes> Pixels<L> {
    /// The x and y of what they show at the given depths.
    #[inline(always)]
    fn ground(&self, job: &Job, depth: L::f32s) -> (L::f32s, L::f32s) {
        let (eye, forward) = (job.scene.camera.eye, job.scene.camera.forward);
        let x = (self.slant * -forward.y + forward.x) * depth + eye.x;
        (x, (self.slant * forward.x + forward.y) * depth + eye.y)
    }
}

impl Knots {
    pub fn resize(&mut self, rows: usize) {
        self.rows.clear();
        self.rows.reserve(rows);
        self.places.resize(rows);
        self.red_blue.resize(2 * rows);
        self.green_clearness.resize(2 * rows);
        self.pixels.resize((2 * rows).div_ceil(BLOCK), Default::default());
    }

    pub fn light_flat<L: Lanes>(&mut self, lanes: L, job: &Job, flat: &Flat) {
        let camera = job.scene.camera;
        let reach = flat.above_eye * camera.focal;
        let pace = SPACING / reach.abs();
        self.choose_rows(job, |row| camera.rise(row) * camera.rise(row) * pace);
        kernel!(lanes, {
            let count = self.find_pixels(lanes, job);
            for at in (0..count).step_by(L::COUNT) {
                let pixels = self.pixels(lanes, at);
                let depth = (lanes.floats(reach) / pixels.rise)
                    .min(pixels.far - MARGIN)
                    .max(pixels.near + MARGIN);
                let (x, y) = pixels.ground(job, depth);
                let z = lanes.floats(camera.eye.z + flat.above_eye);
                let fog = (pixels.fog - (pixels.far - depth) * flat.fog_density).max(0.0);
                let luxels = baked::on_plane(lanes, job.scene, flat.plane, (x, y), count - at);
                self.expose(
                    lanes,
                    job,
                    &Places { x, y, z, depth, fog, luxels, flares: job.flares },
                    flat.normal,
                    at,
                );
            }
        });
    }

    pub fn light_face<L: Lanes>(&mut self, lanes: L, job: &Job, face: Face) {
        let (camera, geometry) = (job.scene.camera, job.scene.geometry);
        let cell = geometry.position(face.cell as usize);
        let (light, corner) =
            (job.scene.lightmap.cell(geometry, cell), geometry.corner(face.cell as usize));
        let rows_apart = SPACING * camera.focal / job.patch.spans.fars[job.patch.columns.first];
        self.choose_rows(job, |_| rows_apart);
        kernel!(lanes, {
            let count = self.find_pixels(lanes, job);
            for at in (0..count).step_by(L::COUNT) {
                let pixels = self.pixels(lanes, at);
                let (depth, fog) = (pixels.far, pixels.fog);
                let (x, y) = pixels.ground(job, depth);
                let x = x.clamp(corner.x + MARGIN, corner.x + 1.0 - MARGIN);
                let y = y.clamp(corner.y + MARGIN, corner.y + 1.0 - MARGIN);
                let z = pixels.rise * depth * (1.0 / camera.focal) + camera.eye.z;
                let luxels = baked::on_side(
                    lanes,
                    light,
                    face.side,
                    [x - corner.x, y - corner.y, z],
                    count - at,
                );
                self.expose(
                    lanes,
                    job,
                    &Places { x, y, z, depth, fog, luxels, flares: job.flares },
                    Spot::towards(face.side) * -1.0,
                    at,
                );
            }
        });
    }

    #[inline(always)]
    fn choose_rows(&mut self, job: &Job, rows_apart: impl Fn(i32) -> f32) {
        let least = ((job.scene.camera.focal * ROWS_APART.0 + 0.5) as i32).max(2);
        let most = (job.scene.camera.focal * ROWS_APART.1) as i32;
        let (mut row, last) = (job.rows.top, job.rows.bottom - 1);
        self.rows.clear();
        while row < last {
            self.rows.push(row);
            row += (rows_apart(row) as i32).min(most).max(least);
        }
        self.rows.push(last);
    }

    /// Lists the outermost pixels of the patch in each row, and tells how many there are.
    #[inline(always)]
    fn find_pixels<L: Lanes>(&mut self, lanes: L, job: &Job) -> usize {
        let (columns, spans) = (job.patch.columns, &job.patch.spans);
        let right = if columns.count() > 1 { self.rows.len() } else { 0 };
        let tops = i32x16::load_array(lanes, spans.openings.tops);
        let bottoms = i32x16::load_array(lanes, spans.openings.bottoms);
        for (index, &row) in self.rows.iter().enumerate() {
            let holding = (!tops.simd_gt(row) & bottoms.simd_gt(row)).to_bitmask() & columns.bits();
            let outer = Columns::around(holding).unwrap_or(columns);
            let rise = job.scene.camera.rise(row);
            for (at, column) in [(index, outer.first), (right + index, outer.end - 1)] {
                let [rises, slants, nears, fars, fogs] = &mut self.pixels[at / BLOCK];
                let (at, column) = (at % BLOCK, column % BUNDLE);
                (rises[at], slants[at]) = (rise, job.bundle.slants[column]);
                (nears[at], fars[at], fogs[at]) =
                    (spans.nears[column], spans.fars[column], spans.fogs[column]);
            }
        }
        self.right = right;
        right + self.rows.len()
    }

    #[inline(always)]
    fn pixels<L: Lanes>(&self, lanes: L, at: usize) -> Pixels<L> {
        let ([rise, slant, near, far, fog], at) = (&self.pixels[at / BLOCK], at % BLOCK);
        Pixels {
            rise: lanes.load_floats(rise, at),
            slant: lanes.load_floats(slant, at),
            near: lanes.load_floats(near, at),
            far: lanes.load_floats(far, at),
            fog: lanes.load_floats(fog, at),
        }
    }

    #[inline(always)]
    fn expose<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        places: &Places<L>,
        normal: Spot,
        at: usize,
    ) {
        let exposure = places.expose(lanes, job.scene, Some(normal));
        lanes.store(exposure.red_blue, self.red_blue.get_mut(), at);
        lanes.store(exposure.green_clearness, self.green_clearness.get_mut(), at);
    }
}
