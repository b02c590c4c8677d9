//! The points at which a patch is lit: a few rows down its left edge and the same down its right.

use super::Scene;
use super::exposure::{Places, flares_near};
use super::flat::Flat;
use super::lanes::{Lanes, kernel};
use crate::render::frame::Aligned;
use crate::render::patch::{Patch, Span};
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
    /// x, y, z, depth and fog.
    places: [Aligned; 5],
    luxels: Aligned,
}

/// A point of a surface.
struct Knot {
    place: Spot,
    depth: f32,
    fog: f32,
    luxel: u32,
}

impl Knots {
    pub fn resize(&mut self, rows: usize) {
        self.rows.clear();
        self.rows.reserve(rows);
        let lists = [&mut self.red_blue, &mut self.green_clearness, &mut self.luxels];
        lists.into_iter().chain(&mut self.places).for_each(|list| list.resize(2 * rows));
    }

    pub fn light_flat<L: Lanes>(
        &mut self,
        lanes: L,
        scene: &Scene,
        patch: &Patch,
        rays: &[Spot],
        flat: &Flat,
    ) {
        kernel!(lanes, {
            let (camera, geometry) = (scene.camera, scene.geometry);
            let reach = flat.above_eye * camera.focal;
            let pace = SPACING / reach.abs();
            self.choose_rows(
                scene,
                patch,
                #[inline(always)]
                |row| camera.rise(row) * camera.rise(row) * pace,
            );
            self.light(
                lanes,
                scene,
                patch,
                flat.normal,
                #[inline(always)]
                |column, span, row| {
                    let depth =
                        (reach / camera.rise(row)).min(span.far - MARGIN).max(span.near + MARGIN);
                    let place = (camera.eye + rays[column] * depth).raised(flat.above_eye);
                    let fog = (span.fog - flat.fog_density * (span.far - depth)).max(0.0);
                    Knot {
                        place,
                        depth,
                        fog,
                        luxel: scene.lightmap.flat(geometry, flat.plane, place),
                    }
                },
            );
        });
    }

    pub fn light_face<L: Lanes>(
        &mut self,
        lanes: L,
        scene: &Scene,
        patch: &Patch,
        rays: &[Spot],
        face: Face,
    ) {
        kernel!(lanes, {
            let (camera, geometry) = (scene.camera, scene.geometry);
            let cell = geometry.position(face.cell as usize);
            let (baked, corner) =
                (scene.lightmap.cell(geometry, cell), geometry.corner(face.cell as usize));
            let rows_apart = SPACING * camera.focal / patch.spans()[0].far;
            self.choose_rows(
                scene,
                patch,
                #[inline(always)]
                |_| rows_apart,
            );
            let (normal, per_row) = (Spot::towards(face.side) * -1.0, 1.0 / camera.focal);
            self.light(
                lanes,
                scene,
                patch,
                normal,
                #[inline(always)]
                |column, span, row| {
                    let hit = camera.eye - corner + rays[column] * span.far;
                    let inside = Spot::new(
                        hit.x.clamp(MARGIN, 1.0 - MARGIN),
                        hit.y.clamp(MARGIN, 1.0 - MARGIN),
                        hit.z + camera.rise(row) * span.far * per_row,
                    );
                    let luxel = baked.wall(face.side, inside);
                    Knot { place: corner + inside, depth: span.far, fog: span.fog, luxel }
                },
            );
        });
    }

    #[inline(always)]
    fn choose_rows(&mut self, scene: &Scene, patch: &Patch, rows_apart: impl Fn(i32) -> f32) {
        let least = ((scene.camera.focal * ROWS_APART.0) as i32).max(2);
        let most = (scene.camera.focal * ROWS_APART.1) as i32;
        let (mut row, last) = (patch.rows.top, patch.rows.bottom - 1);
        self.rows.clear();
        while row < last {
            self.rows.push(row);
            row += (rows_apart(row) as i32).min(most).max(least);
        }
        self.rows.push(last);
    }

    /// Lights the outermost pixels of each row. `locate` takes a column, its span and a row.
    #[inline(always)]
    fn light<L: Lanes>(
        &mut self,
        lanes: L,
        scene: &Scene,
        patch: &Patch,
        normal: Spot,
        locate: impl Fn(usize, &Span, i32) -> Knot,
    ) {
        let spans = patch.spans();
        self.right = if spans.len() > 1 { self.rows.len() } else { 0 };
        let count = self.right + self.rows.len();
        let [xs, ys, zs, depths, fogs] = self.places.each_mut().map(|list| list.get_mut::<f32>());
        let luxels = self.luxels.get_mut::<u32>();
        let (mut least, mut most) = (Spot::new(f32::MAX, f32::MAX, 0.0), Spot::default());
        for index in 0..count {
            let is_left = index < self.rows.len();
            let row = self.rows[if is_left { index } else { index - self.right }];
            let holds_row = |span: &Span| span.rows.contains(row);
            let column = if is_left {
                spans.iter().position(holds_row)
            } else {
                spans.iter().rposition(holds_row)
            };
            let column = column.unwrap_or(0);
            let Knot { place, depth, fog, luxel } = locate(column, &spans[column], row);
            (xs[index], ys[index], zs[index]) = (place.x, place.y, place.z);
            (depths[index], fogs[index], luxels[index]) = (depth, fog, luxel);
            (least.x, least.y) = (least.x.min(place.x), least.y.min(place.y));
            (most.x, most.y) = (most.x.max(place.x), most.y.max(place.y));
        }
        let flares = flares_near(scene, least, most);
        for at in (0..count).step_by(L::COUNT) {
            let places = Places {
                x: lanes.load_floats(xs, at),
                y: lanes.load_floats(ys, at),
                z: lanes.load_floats(zs, at),
                depth: lanes.load_floats(depths, at),
                fog: lanes.load_floats(fogs, at),
                luxels: lanes.load(luxels, at),
            };
            let exposure = places.expose(lanes, scene, flares, Some(normal));
            lanes.store(exposure.red_blue, self.red_blue.get_mut(), at);
            lanes.store(exposure.green_clearness, self.green_clearness.get_mut(), at);
        }
    }
}
