//! Where the luxels of one space lie, which way they face, and what ambient light they get.
//!
//! Shadows are traced only for the cell's grid of points on the map. Each luxel, be it on a floor,
//! a ceiling or a face, stands over one of these.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::ambient::{Grid, Surroundings};
use super::luxels::{GRID, INNER_FACE, ROW, STEPS, WallLuxels};
use crate::math::Side;
use crate::render::colour::Rgb;
use crate::render::geometry::{Geometry, LEAF_DEPTH};
use crate::render::sector::{Cut, Sector, Shape, Storey};
use crate::render::vector::{Vec3, turned};

/// Bounds a cell's memory: a wall of more than this many cells gets its luxels farther apart.
const MAX_FINE_HEIGHT: f32 = 6.0;
/// Of [`Plane::Air`](super::Plane::Air) above the floor.
const CHEST_HEIGHT: f32 = 0.45;
/// The ambient light on floor, ceiling and air, and on walls that face along x and along y.
/// Unequal shares show the shape of a room that has no lamp.
const AMBIENT_SHARES: ([f32; 3], [f32; 2]) = ([0.9, 0.6, 1.4], [1.0, 0.7]);
/// Points on the edge of a space are drawn this far inside it.
const INSET: f32 = 0.004;

/// A luxel in the making.
#[derive(Clone, Copy)]
pub struct Receiver {
    pub place: Vec3,
    /// Zero for the air, which faces every light.
    pub normal: Vec3,
    /// The point of the cell's grid that it stands over.
    pub ground: usize,
    pub ambient: Rgb,
    /// How much of the surroundings is in the way, from 0 to 1.
    pub cover: f32,
}

/// A point of the grid, from the cell's corner. Those beyond a diagonal are moved onto it, so that
/// the light of the other half does not bleed in.
pub fn grid_point(cut: Cut, index: usize) -> Vec3 {
    let mut point =
        Vec3::new((index % ROW) as f32, (index / ROW) as f32, 0.0) * (1.0 / STEPS as f32);
    if let Cut::Half { side, .. } = cut {
        let corner = Vec3::towards_corner(side);
        point += corner * (INSET - 0.5 * (point - Vec3::MIDDLE).dot(corner)).max(0.0);
    }
    Vec3::new(point.x.clamp(INSET, 1.0 - INSET), point.y.clamp(INSET, 1.0 - INSET), 0.0)
}

/// The lowest floor and the highest ceiling of a sector in the cell at `corner`.
pub fn outer_heights(sector: &Sector, corner: Vec3) -> Shape {
    let (shape, spread) =
        (sector.lit_at(corner + Vec3::MIDDLE), |slope: Vec3| 0.5 * (slope.x.abs() + slope.y.abs()));
    Shape {
        floor: shape.floor - spread(sector.floor_slope),
        ceiling: shape.ceiling + spread(sector.ceiling_slope),
        ..shape
    }
}

/// The sky takes no light, so its luxels get no receivers.
pub fn has_ceiling(sector: &Sector) -> bool {
    !sector.open_to_sky || sector.moves
}

pub fn luxel_count(sector: &Sector, receivers: &[Receiver]) -> usize {
    receivers.len() + if has_ceiling(sector) { 0 } else { GRID }
}

/// Lists the receivers in the order of the luxels.
pub fn lay_out(
    geometry: &Geometry,
    surroundings: &Surroundings,
    corner: Vec3,
    receivers: &mut Vec<Receiver>,
) -> [WallLuxels; 5] {
    let deck = surroundings.deck_height();
    let mut layout = Layout {
        surroundings,
        corner,
        ambient: surroundings.ambient(f32::MIN),
        above_deck: deck.map(|height| (height, surroundings.ambient(f32::MAX))),
        receivers,
    };
    layout.receivers.clear();
    layout.add_planes();
    let mut faces = [WallLuxels::NONE; 5];
    for side in Side::ALL {
        if let Some((heights, inset)) = extent(geometry, surroundings, corner, side) {
            faces[side as usize] = layout.add_side(side, heights, inset);
        }
    }
    faces[INNER_FACE] = layout.add_inner_face();
    faces
}

struct Layout<'a> {
    surroundings: &'a Surroundings<'a>,
    corner: Vec3,
    ambient: Grid<Rgb>,
    /// The height of a deck nearby, and the ambient light above that.
    above_deck: Option<(f32, Grid<Rgb>)>,
    receivers: &'a mut Vec<Receiver>,
}

impl Layout<'_> {
    /// `point` is from the cell's corner.
    fn add(&mut self, ground: usize, point: Vec3, normal: Vec3, share: f32, cover: f32) {
        let ambient = match &self.above_deck {
            Some((height, above)) if point.z > *height => above,
            _ => &self.ambient,
        };
        self.receivers.push(Receiver {
            place: self.corner + point,
            normal,
            ground,
            ambient: ambient.as_flattened()[ground] * share,
            cover,
        });
    }

    fn add_planes(&mut self) {
        let own = self.surroundings.own;
        let [floor, ceiling, air] = AMBIENT_SHARES.0;
        let over_floor = self.surroundings.over_floor();
        self.add_plane(|shape| shape.floor, own.floor().normal(), &over_floor, floor);
        if has_ceiling(own) {
            let (normal, covers) =
                (own.ceiling().normal() * -1.0, self.surroundings.under_ceiling());
            self.add_plane(|shape| shape.ceiling, normal, &covers, ceiling);
        }
        let chest = |shape: Shape| (shape.floor + CHEST_HEIGHT).min(shape.ceiling);
        self.add_plane(chest, Vec3::default(), &[[0.0; ROW]; ROW], air);
    }

    fn add_plane(
        &mut self,
        height: impl Fn(Shape) -> f32,
        normal: Vec3,
        covers: &Grid<f32>,
        share: f32,
    ) {
        let own = self.surroundings.own;
        // A slope is a little darker than a level plane, so that its edges show.
        let share = if normal.z == 0.0 { share } else { share * normal.z.abs().sqrt() };
        for (ground, &cover) in covers.as_flattened().iter().enumerate() {
            let point = grid_point(own.cut, ground);
            let point = point.raised(height(own.lit_at(self.corner + point)));
            self.add(ground, point, normal, share, cover);
        }
    }

    fn add_side(&mut self, side: Side, heights: (f32, f32), inset: usize) -> WallLuxels {
        let cut = self.surroundings.own.cut;
        self.add_face(Some(side), heights, |along| {
            let ground = match side {
                Side::East => along * ROW + STEPS - inset,
                Side::South => (STEPS - inset) * ROW + along,
                Side::West => along * ROW + inset,
                Side::North => inset * ROW + along,
            };
            (ground, grid_point(cut, ground), Vec3::towards(side) * -1.0)
        })
    }

    fn add_inner_face(&mut self) -> WallLuxels {
        let own = self.surroundings.own;
        let Shape { floor, ceiling, .. } = outer_heights(own, self.corner);
        match own.cut {
            Cut::Whole => WallLuxels::NONE,
            // From west to east.
            Cut::Half { side, .. } => self.add_face(None, (floor, ceiling), |along| {
                let normal = Vec3::towards_corner(side) * FRAC_1_SQRT_2;
                let ground = if normal.x == normal.y { STEPS - along } else { along } * ROW + along;
                (ground, grid_point(own.cut, ground), normal)
            }),
            // Clockwise from the east. It takes the shadows of its middle, and so none of its own.
            Cut::Column { radius } => [0, STEPS].map(|first| {
                self.add_face(None, (floor, ceiling), |along| {
                    let normal = Vec3::heading((first + along) as f32 * (PI / STEPS as f32));
                    (GRID / 2, Vec3::MIDDLE + normal * radius, normal)
                })
            })[0],
        }
    }

    /// `foot` gives the grid point, the place and the normal of each luxel in a row.
    fn add_face(
        &mut self,
        side: Option<Side>,
        (bottom, top): (f32, f32),
        foot: impl Fn(usize) -> (usize, Vec3, Vec3),
    ) -> WallLuxels {
        let start = luxel_count(self.surroundings.own, self.receivers) as u32;
        let rows_per_cell = STEPS as f32 / ((top - bottom) / MAX_FINE_HEIGHT).ceil().max(1.0);
        let (first, last) = ((bottom * rows_per_cell).floor(), (top * rows_per_cell).ceil());
        let rows = ((last - first) as u32 + 1).max(2);
        let feet: [_; ROW] = std::array::from_fn(foot);
        for row in 0..rows {
            for (ground, point, normal) in feet {
                let point = point.raised((first + row as f32) / rows_per_cell);
                let [along_x, along_y] = AMBIENT_SHARES.1;
                let share = along_x * normal.x * normal.x + along_y * normal.y * normal.y;
                self.add(ground, point, normal, share, self.surroundings.before_face(side, point));
            }
        }
        WallLuxels { start, rows, bottom: first / rows_per_cell, rows_per_cell }
    }
}

/// The heights between which something may stand on `side`, and how many luxels inside the cell.
fn extent(
    geometry: &Geometry,
    surroundings: &Surroundings,
    corner: Vec3,
    side: Side,
) -> Option<((f32, f32), usize)> {
    let (own, beside) = (surroundings.own, surroundings.beside(side));
    let (next, Shape { floor, ceiling, .. }) = (&geometry[beside], outer_heights(own, corner));
    if own.leaf().is_some_and(|along| along.dot(Vec3::towards(side)) == 0.0) {
        return Some(((floor, ceiling), ((0.5 + LEAF_DEPTH) * STEPS as f32) as usize));
    }
    let has_fence = |sector: &Sector, side: Side| sector.fences[side as usize].is_some();
    let is_fenced = has_fence(own, side)
        || [next, &geometry[geometry.highest(beside)]]
            .iter()
            .any(|next| has_fence(next, turned(side, 2)));
    let is_alike = own.zone == next.zone && own.storey != Storey::Only;
    let is_alike = is_alike || (own.floor() == next.floor() && own.ceiling() == next.ceiling());
    let is_whole = next.is_solid() || own.moves || next.moves || is_fenced;
    if !own.cut.touches(side) || (is_alike && !is_whole) {
        return None;
    }
    let is_whole = is_whole || !own.is_level() || !next.is_level() || next.storey != Storey::Only;
    let has_riser = is_whole || next.lit.floor > floor;
    let has_lintel = is_whole || (next.lit.ceiling < ceiling && !next.open_to_sky);
    let bottom = if has_riser { floor } else { next.lit.ceiling.max(floor) };
    let top = if has_lintel { ceiling } else { next.lit.floor };
    (has_riser || has_lintel).then_some(((bottom, top), 0))
}
