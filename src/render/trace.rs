//! The raycaster proper: one ray over the map for each column, front to back.
//!
//! The column starts wholly open. Each sector that the ray crosses takes rows from the bottom for
//! its floor and from the top for its ceiling, and each change of height takes more, until a wall
//! takes what is left. So no pixel of the level is drawn twice.

use super::camera::{Camera, SIGHT};
use super::geometry::{Form, Geometry, LEAF_DEPTH, Sector};
use super::patch::{Bundle, Haze, Rows, Span, Window};
use super::space::{Spot, Walk};
use super::surface::{Face, Part, Surface};
use crate::level::DoorShape;
use crate::math::Side;

/// Keeps a surface that touches the eye from being infinitely large.
const NEAREST: f32 = 1.0 / 256.0;

/// Adds what the next column sees to `bundle`.
pub fn trace(bundle: &mut Bundle, camera: &Camera, geometry: &Geometry) {
    let ray = camera.ray(bundle.first_column + bundle.rays.len());
    bundle.begin_column(ray);
    let open = Rows { top: 0, bottom: camera.height as i32 };
    let (depth, scale, haze) = (NEAREST, camera.focal / NEAREST, Haze::default());
    Column { bundle, camera, geometry, ray, open, depth, scale, haze }.cast();
}

struct Column<'a> {
    bundle: &'a mut Bundle,
    camera: &'a Camera,
    geometry: &'a Geometry,
    ray: Spot,
    /// The rows that nothing has taken yet.
    open: Rows,
    /// How far the ray has come, and the pixels that one cell covers there.
    depth: f32,
    scale: f32,
    haze: Haze,
}

impl Column<'_> {
    #[inline(always)]
    fn cast(mut self) {
        let geometry = self.geometry;
        let mut walk = Walk::new(self.camera.eye, self.ray, geometry.width);
        // In maker's mode the eye can be inside a wall.
        while geometry.sector(walk.cell).is_solid() {
            if geometry.is_border(walk.cell) {
                self.fill(Surface::Fog);
                break;
            }
            self.depth = walk.advance().0.max(NEAREST);
        }
        loop {
            let index = geometry.sector_index(walk.cell);
            let Self { depth, open: rows, haze, .. } = self;
            self.bundle.add_window(Window { depth, rows, haze, sector: index });
            if self.open.is_empty() {
                return;
            }
            let sector = &geometry.sectors[index as usize];
            let (cell, (depth, side)) = loop {
                let crossing = (walk.cell, walk.advance());
                if geometry.sector_index(walk.cell) != index || crossing.1.0 > SIGHT {
                    break crossing;
                }
            };
            if let Some(along) = sector.leaf()
                && let Some((depth, face)) = self.meet_leaf(sector, along, cell, depth)
            {
                self.cross(index, sector, depth);
                self.close_sky(sector, sector.shape.ceiling);
                self.fill(Surface::Upright(face));
            } else if depth > SIGHT {
                self.cross(index, sector, SIGHT);
                self.fill(if sector.open_to_sky { Surface::Sky } else { Surface::Fog });
            } else {
                self.cross(index, sector, depth);
                let face = |part| Surface::Upright(Face { cell: cell as u32, side, part });
                self.enter(sector, geometry.sector(walk.cell), face);
            }
        }
    }

    /// Moves on to `depth`, drawing the floor and the ceiling on the way.
    #[inline(always)]
    fn cross(&mut self, index: u32, sector: &Sector, depth: f32) {
        let near = self.depth;
        self.depth = depth.max(near);
        self.scale = self.camera.focal / self.depth;
        self.haze = self.haze.after(self.geometry.style(sector), self.depth - near);
        if sector.shape.floor < self.camera.eye.z {
            let rows = self.open.take_below(self.row(sector.shape.floor));
            self.draw(Surface::Floor { sector: index }, rows, near);
        }
        if sector.shape.ceiling > self.camera.eye.z && !sector.open_to_sky {
            let rows = self.open.take_above(self.row(sector.shape.ceiling));
            self.draw(Surface::Ceiling { sector: index }, rows, near);
        }
    }

    /// Draws what stands on the line between two sectors.
    #[inline(always)]
    fn enter(&mut self, from: &Sector, to: &Sector, face: impl Fn(Part) -> Surface) {
        if to.is_solid() {
            self.close_sky(from, from.shape.ceiling);
            if to.form != Form::Wall {
                self.draw_from(face(Part::Switch), from.shape.floor + 1.0);
            }
            return self.fill(face(Part::Wall));
        }
        if to.shape.floor > from.shape.floor {
            self.draw_from(face(Part::Riser), to.shape.floor);
        }
        if to.open_to_sky {
            return;
        }
        self.close_sky(from, from.shape.ceiling.max(to.shape.ceiling));
        if to.form == Form::Door(DoorShape::Block) {
            self.draw_down_to(face(Part::Lintel), self.geometry.style(to).heights.1);
            self.draw_down_to(face(Part::Block), to.shape.ceiling);
        } else if to.shape.ceiling < from.shape.ceiling {
            self.draw_down_to(face(Part::Lintel), to.shape.ceiling);
        }
    }

    /// Where the ray meets the sliding door in `cell`, if it does so before it leaves at `exit`.
    fn meet_leaf(&self, door: &Sector, along: Spot, cell: usize, exit: f32) -> Option<(f32, Face)> {
        let across = Spot::new(along.y, along.x, 0.0);
        let eye = self.camera.eye - self.geometry.corner(cell);
        let (start, speed) = (eye.dot(across) - 0.5, self.ray.dot(across));
        let [first, second] = [-LEAF_DEPTH, LEAF_DEPTH].map(|plane| (plane - start) / speed);
        let (front, back) = (first.min(second).max(self.depth), first.max(second).min(exit));
        if door.shape.openness >= 1.0 || front >= back {
            return None;
        }
        let face = |part, direction: Spot| {
            let side =
                Side::ALL.into_iter().find(|&side| Spot::towards(side).dot(direction) > 0.0)?;
            Some(Face { cell: cell as u32, side, part })
        };
        let edge = 1.0 - door.shape.openness;
        if door.shape.openness <= 0.0 || (eye + self.ray * front).dot(along) < edge {
            return Some((front, face(Part::Leaf, across * speed)?));
        }
        let depth = (edge - eye.dot(along)) / self.ray.dot(along);
        (front..back).contains(&depth).then_some((depth, face(Part::LeafEdge, along * -1.0)?))
    }

    /// Under the sky nothing is drawn overhead until something rises to the height `z`.
    #[inline(always)]
    fn close_sky(&mut self, sector: &Sector, z: f32) {
        if sector.open_to_sky {
            self.draw_down_to(Surface::Sky, z);
        }
    }

    #[inline(always)]
    fn draw_down_to(&mut self, surface: Surface, z: f32) {
        let rows = self.open.take_above(self.row(z));
        self.draw(surface, rows, self.depth);
    }

    #[inline(always)]
    fn draw_from(&mut self, surface: Surface, z: f32) {
        let rows = self.open.take_below(self.row(z));
        self.draw(surface, rows, self.depth);
    }

    #[inline(always)]
    fn fill(&mut self, surface: Surface) {
        let rows = self.open.take_above(self.open.bottom);
        self.draw(surface, rows, self.depth);
    }

    #[inline(always)]
    fn row(&self, z: f32) -> i32 {
        self.camera.row(z, self.scale)
    }

    #[inline(always)]
    fn draw(&mut self, surface: Surface, rows: Rows, near: f32) {
        if !rows.is_empty() {
            let span = Span { rows, near, far: self.depth, fog: self.haze.optical_depth };
            self.bundle.add_span(surface, span, self.haze);
        }
    }
}
