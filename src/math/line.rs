//! Straight lines through space.

use super::{Fixed, Point, Vector, ratio};

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub origin: Point,
    /// Of length 1. Distances along a line are measured on the ground plan.
    pub direction: Vector,
    /// The rise over one cell.
    pub slope: Fixed,
}

impl Line {
    /// Steeper lines are flattened to this, which keeps heights along them in range.
    pub const MAX_SLOPE: Fixed = ratio(8, 1);
    /// No line is followed further, in cells.
    pub const MAX_LENGTH: Fixed = ratio(64, 1);

    /// The line from one point to another, and the distance between them.
    pub fn between(origin: Point, goal: Point) -> (Self, Fixed) {
        let offset = goal.ground - origin.ground;
        let distance = offset.length().max(Fixed::DELTA);
        let slope = (goal.height - origin.height)
            .saturating_div(distance)
            .clamp(-Self::MAX_SLOPE, Self::MAX_SLOPE);
        (Self { origin, direction: offset.with_length(Fixed::ONE), slope }, distance)
    }

    pub fn at(self, distance: Fixed) -> Point {
        (self.origin.ground + self.direction * distance).at_height(self.height_at(distance))
    }

    pub fn height_at(self, distance: Fixed) -> Fixed {
        self.origin.height + self.slope * distance
    }

    /// How far along the line `point` lies, and how far to its side.
    pub fn locate(self, point: Vector) -> (Fixed, Fixed) {
        let offset = point - self.origin.ground;
        (offset.dot(self.direction), offset.dot(self.direction.right()).abs())
    }
}
