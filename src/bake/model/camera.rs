//! Points a camera at a model and exposes a film.

use super::beam::{Beam, Ray, Solid};
use super::film::Film;
use super::sculpt::Model;
use super::shade::{OCCLUSION_REACH, Shader};
use super::space::{Frame, Vec3};

/// How far back the orthographic camera stands; no model is this deep.
const STAND_OFF: f32 = 256.0;
/// The side of the squares, in pixels, for which parts are culled together.
const TILE: usize = 6;

/// A viewpoint with its lights, which are fixed to it, and the look of the result.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Looks along its own -z.
    pub(super) frame: Frame,
    /// In pixels; `None` is orthographic.
    focal_length: Option<f32>,
    /// Pixels per unit, when orthographic.
    pub zoom: f32,
    /// Towards the main light, as the camera sees it.
    pub key: Vec3,
    /// The strength of the light from the camera itself.
    pub fill: f32,
    /// Rays per pixel along each side.
    pub samples: usize,
    /// How much each pixel is pushed away from the brightness of its neighbours.
    pub sharpen: f32,
    /// A jump in depth of this many pixels gets a dark line behind it.
    pub contour: f32,
    /// The brightness taken from the side and bottom edges.
    pub outline: f32,
}

impl Camera {
    /// One unit is one pixel. The model has turned `turn` degrees towards the screen's left
    /// and is seen from `elevation` degrees above.
    pub fn orthographic(turn: f32, elevation: f32) -> Camera {
        Camera {
            frame: Frame::default().turned(-elevation, turn, 0).moved((0, 0, STAND_OFF)),
            focal_length: None,
            zoom: 1.0,
            key: Vec3::new(-0.52, 0.58, 0.63),
            fill: 0.28,
            samples: 2,
            sharpen: 0.5,
            contour: 5.0,
            outline: 0.08,
        }
    }

    /// Stands at the model's origin and looks along -z; `focal_length` is in pixels.
    pub fn perspective(focal_length: f32) -> Camera {
        let (frame, focal_length) = (Frame::default(), Some(focal_length));
        Camera { frame, focal_length, samples: 3, contour: 8.0, ..Camera::orthographic(0.0, 0.0) }
    }

    /// A film of the given size, with the camera's axis through the pixel position `centre`.
    pub fn shoot(&self, model: &Model, width: usize, height: usize, centre: (f32, f32)) -> Film {
        self.expose(model, Film::new(width, height, centre), f32::MIN)
    }

    /// A sprite just large enough for the model, whose origin is at the bottom centre.
    /// The model is cut off at the floor, y = 0.
    pub fn standing(&self, model: &Model) -> Film {
        const SPARE: f32 = 2.0;
        let solids = Solid::all(&model.parts);
        let boxes = solids.iter().map(|solid| {
            let frame = solid.part.frame;
            let reach = |axis| frame.measure(axis).map(f32::abs).dot(solid.extent);
            (frame.origin, reach(self.frame.axes[0]), reach(self.frame.axes[1]))
        });
        let flames = model.flames.iter().map(|flame| (flame.centre, flame.reach(), flame.reach()));
        let (mut side, mut above, mut below) = (0.0f32, 0.0f32, 0.0f32);
        for (centre, across, upright) in boxes.chain(flames) {
            let (seen, across, upright) =
                (self.project(centre), across * self.zoom, upright * self.zoom);
            side = side.max((seen.x.abs() + across + SPARE).ceil());
            above = above.max((upright - seen.y + SPARE).ceil());
            below = below.max((upright + seen.y + SPARE).ceil());
        }
        let film = Film::new(2 * side as usize, (above + below) as usize, (side, above));
        self.expose(model, film, -0.5).trimmed()
    }

    /// Pixels right of and below the camera's axis, and the distance from the camera.
    pub(super) fn project(&self, point: Vec3) -> Vec3 {
        let seen = self.frame.measure(point - self.frame.origin);
        let size = self.pixel_size(-seen.z);
        let depth = if self.focal_length.is_some() { seen.length() } else { -seen.z };
        Vec3::new(seen.x / size, -seen.y / size, depth)
    }

    /// How many units one pixel covers at `depth`.
    pub(super) fn pixel_size(&self, depth: f32) -> f32 {
        self.focal_length.map_or(self.zoom.recip(), |focal_length| depth / focal_length)
    }

    fn ray(&self, right: f32, down: f32) -> Ray {
        let (start, direction) = match self.focal_length {
            Some(focal_length) => (Vec3::ZERO, Vec3::new(right, -down, -focal_length).unit()),
            None => (Vec3::new(right, -down, 0.0) / self.zoom, -Vec3::Z),
        };
        Ray { origin: self.frame.point(start), direction: self.frame.direction(direction) }
    }

    fn expose(&self, model: &Model, mut film: Film, floor: f32) -> Film {
        /// From the centre of a square to its corner, in sides.
        const TO_CORNER: f32 = 0.71;
        /// How near to the surface, in pixels, counts as touching it.
        const TOLERANCE: f32 = 0.1;

        let solids = Solid::all(&model.parts);
        let mut shader = Shader::new(self, model, &solids);
        let (mut tile, mut pixel) = (Beam::default(), Beam::default());
        let (centre_x, centre_y) = film.centre;
        let ray_at = |x: usize, y: usize, right: f32, down: f32| {
            self.ray(x as f32 + right - centre_x, y as f32 + down - centre_y)
        };
        let within_pixel = |index: usize| (index as f32 + 0.5) / self.samples as f32;
        // No ray of a pixel touches anything further than this from the pixel's centre.
        let spread = TO_CORNER * (1.0 - 2.0 * within_pixel(0)) + 2.0 * TOLERANCE;
        let half_tile = TILE as f32 / 2.0;
        let tile_margin = TILE as f32 * TO_CORNER + OCCLUSION_REACH;

        for (left, top) in grid(film.width.div_ceil(TILE), film.height.div_ceil(TILE)) {
            let (left, top) = (left * TILE, top * TILE);
            let ray = ray_at(left, top, half_tile, half_tile);
            tile.gather(solids.iter(), &ray, |depth| tile_margin * self.pixel_size(depth));
            for (x, y) in grid(TILE.min(film.width - left), TILE.min(film.height - top)) {
                let (x, y) = (left + x, top + y);
                let ray = ray_at(x, y, 0.5, 0.5);
                pixel.gather(tile.solids(), &ray, |depth| spread * self.pixel_size(depth));
                let size = self.pixel_size(pixel.next_entry(0.0).min(STAND_OFF));
                let Some(start) = pixel.approach(&ray, spread * size) else { continue };
                for (column, row) in grid(self.samples, self.samples) {
                    let ray = ray_at(x, y, within_pixel(column), within_pixel(row));
                    let hit = pixel.march(&ray, start, TOLERANCE * size);
                    if let Some(hit) = hit.filter(|hit| ray.at(hit.depth).y >= floor) {
                        shader.sample(&pixel, &ray, hit);
                    }
                }
                film.dots[y * film.width + x] = shader.resolve(&tile);
            }
        }
        film.ink(self);
        for flame in &model.flames {
            flame.paint(&mut film, self);
        }
        film
    }
}

/// Every column and row of a grid, row by row.
pub(super) fn grid(columns: usize, rows: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}
