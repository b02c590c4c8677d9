//! Renders a model: culls its parts tile by tile, marches the rays of each pixel and shades the hits.

use super::camera::{Camera, STAND_OFF};
use super::gbuffer::{GBuffer, grid};
use super::march::{BoundedPart, RayBundle};
use super::sculpt::Model;
use super::shade::{OCCLUSION_REACH, Shader};

/// The side of the squares, in pixels, for which parts are culled together.
const TILE: usize = 6;

impl Camera {
    /// A buffer of the given size, with the camera's axis through the pixel position `centre`.
    pub fn shoot(&self, model: &Model, width: usize, height: usize, centre: (f32, f32)) -> GBuffer {
        self.render(model, GBuffer::new(width, height, centre), f32::MIN)
    }

    /// A sprite just large enough for the model, whose origin is at the bottom centre.
    /// The model is cut off at the floor, y = 0.
    pub fn standing(&self, model: &Model) -> GBuffer {
        const SPARE: f32 = 2.0;
        let solids = BoundedPart::all(&model.parts);
        let boxes = solids.iter().map(|solid| {
            let transform = solid.part.transform;
            let reach = |axis| transform.measure(axis).map(f32::abs).dot(solid.extent);
            (transform.origin, reach(self.transform.axes[0]), reach(self.transform.axes[1]))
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
        let buffer = GBuffer::new(2 * side as usize, (above + below) as usize, (side, above));
        self.render(model, buffer, -0.5).trimmed()
    }

    fn render(&self, model: &Model, mut buffer: GBuffer, floor: f32) -> GBuffer {
        /// From the centre of a square to its corner, in sides.
        const TO_CORNER: f32 = 0.71;
        /// How near to the surface, in pixels, counts as touching it.
        const TOLERANCE: f32 = 0.1;

        let solids = BoundedPart::all(&model.parts);
        let mut shader = Shader::new(self, model, &solids);
        let (mut tile, mut pixel) = (RayBundle::default(), RayBundle::default());
        let (centre_x, centre_y) = buffer.centre;
        let ray_at = |x: usize, y: usize, right: f32, down: f32| {
            self.ray(x as f32 + right - centre_x, y as f32 + down - centre_y)
        };
        let within_pixel = |index: usize| (index as f32 + 0.5) / self.samples as f32;
        // No ray of a pixel touches anything further than this from the pixel's centre.
        let spread = TO_CORNER * (1.0 - 2.0 * within_pixel(0)) + 2.0 * TOLERANCE;
        let half_tile = TILE as f32 / 2.0;
        let tile_margin = TILE as f32 * TO_CORNER + OCCLUSION_REACH;

        for (left, top) in grid(buffer.width.div_ceil(TILE), buffer.height.div_ceil(TILE)) {
            let (left, top) = (left * TILE, top * TILE);
            let ray = ray_at(left, top, half_tile, half_tile);
            tile.gather(solids.iter(), &ray, |depth| tile_margin * self.pixel_size(depth));
            for (x, y) in grid(TILE.min(buffer.width - left), TILE.min(buffer.height - top)) {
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
                buffer.fragments[y * buffer.width + x] = shader.resolve(&tile);
            }
        }
        buffer.ink(self);
        for flame in &model.flames {
            flame.paint(&mut buffer, self);
        }
        buffer
    }
}
