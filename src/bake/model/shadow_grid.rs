//! Finds the few parts that can shade a point. The key light's rays are parallel, so the parts are
//! sorted once into the squares of a grid that faces it.

use super::gbuffer::grid;
use super::march::BoundedPart;
use super::space::{Transform, Vec3};

/// Squares along each side. Those at the edge also hold whatever lies beyond them.
const SIDE: usize = 32;
/// The side of a square, in units.
const SQUARE: f32 = 6.0;
/// How far, in units, a ray may pass from a part and still be told of it.
const MARGIN: f32 = 1.5;

pub struct ShadowGrid<'a> {
    /// Its y axis points at the light.
    facing: Transform,
    /// Each in the model's order.
    squares: Vec<Vec<&'a BoundedPart<'a>>>,
    all: Vec<&'a BoundedPart<'a>>,
}

impl<'a> ShadowGrid<'a> {
    pub fn new(solids: &'a [BoundedPart<'a>], to_light: Vec3) -> ShadowGrid<'a> {
        let sum = solids.iter().fold(Vec3::ZERO, |sum, solid| sum + solid.part.transform.origin);
        let facing = Transform::aimed(sum / solids.len().max(1) as f32, to_light, Vec3::Z);
        let mut squares = vec![Vec::new(); SIDE * SIDE];
        for solid in solids {
            let (transform, extent) = (solid.part.transform, solid.extent + Vec3::splat(MARGIN));
            let reach =
                |axis: usize| transform.measure(facing.axes[axis]).map(f32::abs).dot(extent);
            let (centre, reach) = (
                facing.measure(transform.origin - facing.origin),
                Vec3::new(reach(0), 0.0, reach(2)),
            );
            let [(left, top), (right, bottom)] = [centre - reach, centre + reach].map(square_at);
            for (x, y) in grid(right - left + 1, bottom - top + 1) {
                squares[(top + y) * SIDE + left + x].push(solid);
            }
        }
        ShadowGrid { facing, squares, all: solids.iter().collect() }
    }

    /// At least the parts within `margin` of the line from `point` to the light.
    pub fn near(&self, point: Vec3, margin: f32) -> &[&'a BoundedPart<'a>] {
        let (x, y) = square_at(self.facing.measure(point - self.facing.origin));
        if margin < MARGIN { &self.squares[y * SIDE + x] } else { &self.all }
    }
}

fn square_at(place: Vec3) -> (usize, usize) {
    let index = |units: f32| ((units / SQUARE + SIDE as f32 / 2.0) as usize).min(SIDE - 1);
    (index(place.x), index(place.z))
}
