//! The points that a moving body is pushed away from.

use super::door::BODY_INSET;
use super::space::{Part, SpaceId, depth_in_corner};
use super::{Machines, Shapes};
use crate::level::{DoorShape, Storey};
use crate::math::{CellPosition, Fixed, Side, Vector, ratio};

/// Just over the distance from a cell's middle to its corners.
const CELL_RADIUS: Fixed = ratio(72, 100);

impl<M: Machines> Shapes<'_, M> {
    /// The point of `part` that is nearest to `place`.
    pub fn nearest_in(self, part: Part, place: Vector) -> Vector {
        let in_square = nearest_in_square(part.cell, Fixed::ZERO, place);
        match self.apex(part) {
            Some(apex) if depth_in_corner(apex, part.cell, in_square) < 0 => {
                nearest_on(self.edge(part, None), place)
            }
            _ => in_square,
        }
    }

    /// For a body on `storey` that may not enter `part`: the point to keep away from, and how far.
    /// `clearance` is what it keeps from a wall.
    pub fn obstacle(
        self,
        part: Part,
        storey: Storey,
        place: Vector,
        clearance: Fixed,
    ) -> (Vector, Fixed) {
        // The circle takes in the whole cell, which no body's centre enters, so it slides round
        // without catching on the corners.
        if let Some(column) = self.column(part.cell) {
            return (part.cell.centre(), (column.radius + clearance).max(CELL_RADIUS));
        }
        let is_slim = match self.door(part.cell) {
            Some((door, _)) => door.shape != DoorShape::Block,
            None => {
                self.apex(part).is_none() && self.level.cell(part.cell).blocked[storey as usize]
            }
        };
        let nearest = if is_slim {
            nearest_in_square(part.cell, BODY_INSET, place)
        } else {
            self.nearest_in(part, place)
        };
        (nearest, clearance)
    }

    /// The ends of each fence that stands on an edge of this space.
    pub fn fence_lines(self, id: SpaceId) -> impl Iterator<Item = [Vector; 2]> {
        let sides = self
            .fence(id)
            .into_iter()
            .flat_map(|fence| Side::ALL.into_iter().filter(|&side| fence.sides[side as usize]));
        sides.map(move |side| self.edge(id.part, Some(side)))
    }
}

/// The point nearest to `place` of the square that is `inset` inside `cell`.
fn nearest_in_square(cell: CellPosition, inset: Fixed, place: Vector) -> Vector {
    let clamp = |value: Fixed, edge: Fixed| value.clamp(edge + inset, edge + Fixed::ONE - inset);
    Vector::new(clamp(place.x, cell.corner().x), clamp(place.y, cell.corner().y))
}

/// The point nearest to `place` of an edge.
pub fn nearest_on([start, end]: [Vector; 2], place: Vector) -> Vector {
    let along = end - start;
    let share = (place - start).dot(along).checked_div(along.dot(along)).unwrap_or_default();
    start + along * share.clamp(Fixed::ZERO, Fixed::ONE)
}
