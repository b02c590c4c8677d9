//! Straight lines through the world: what they hit, and who can see whom.

use super::{Actor, Body, State, Terrain};
use crate::level::{CellKind, DoorShape};
use crate::math::{CellPosition, Fixed, GridRay, Point, Vector, ratio};

/// Steeper lines are flattened to this, which keeps heights along them in range.
pub(super) const STEEPEST: Fixed = ratio(8, 1);
/// No line is followed further, in cells.
pub const MAX_LINE: Fixed = ratio(64, 1);

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub origin: Point,
    /// Of length 1. Distances along a line are measured on the ground plan.
    pub direction: Vector,
    /// The rise over one cell.
    pub slope: Fixed,
}

/// Where a line meets the level.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub distance: Fixed,
    pub in_sky: bool,
}

impl Line {
    /// The line from one point to another, and the distance between them.
    pub fn between(origin: Point, goal: Point) -> (Self, Fixed) {
        let offset = goal.ground - origin.ground;
        let distance = offset.length().max(Fixed::DELTA);
        let slope =
            (goal.height - origin.height).saturating_div(distance).clamp(-STEEPEST, STEEPEST);
        (Self { origin, direction: offset.with_length(Fixed::ONE), slope }, distance)
    }

    pub fn at(self, distance: Fixed) -> Point {
        (self.origin.ground + self.direction * distance).at_height(self.height_at(distance))
    }

    fn height_at(self, distance: Fixed) -> Fixed {
        self.origin.height + self.slope * distance
    }

    /// How far along the line `point` lies, and how far to its side.
    pub fn locate(self, point: Vector) -> (Fixed, Fixed) {
        let offset = point - self.origin.ground;
        (offset.dot(self.direction), offset.dot(self.direction.right()).abs())
    }

    /// The distance at which the line enters `body`, taken as `margin` larger all round.
    fn enters(self, body: &Body, margin: Fixed, range: Fixed) -> Option<Fixed> {
        let (along, aside) = self.locate(body.position.ground);
        let radius = body.radius + margin;
        if along < 0 || along > range + radius || aside >= radius {
            return None;
        }
        let half_chord = (radius * radius - aside * aside).sqrt();
        let (near, far) = ((along - half_chord).max(Fixed::ZERO), along + half_chord);
        let (first, last) = (self.height_at(near), self.height_at(far));
        let feet = body.position.height;
        let level_with_it =
            first.max(last) >= feet - margin && first.min(last) <= feet + body.height + margin;
        (near <= range && level_with_it).then_some(near)
    }

    /// The nearest of `actors` on the line, and its distance.
    pub(super) fn first_hit(
        self,
        state: &State,
        actors: impl Iterator<Item = Actor>,
        margin: Fixed,
        range: Fixed,
    ) -> Option<(Actor, Fixed)> {
        let hits = actors
            .filter_map(|actor| Some((actor, self.enters(state.body(actor), margin, range)?)));
        hits.min_by_key(|&(_, distance)| distance)
    }
}

impl Terrain<'_> {
    /// The first wall, door, floor or ceiling on `line` within `range`.
    pub fn cast(self, line: Line, range: Fixed) -> Option<Impact> {
        let range = range.min(MAX_LINE);
        let mut ray = GridRay::new(line.origin.ground, line.direction);
        let (mut cell, mut near) = (line.origin.ground.cell(), Fixed::ZERO);
        loop {
            let next = ray.advance();
            let impact = self.impact_in(cell, line, near, next.distance.min(range));
            if impact.is_some() || next.distance >= range {
                return impact;
            }
            (cell, near) = (next.cell, next.distance);
        }
    }

    /// Where `body` looks from: under the ceiling, even if it is too tall for its room.
    pub(super) fn eye(self, body: &Body) -> Point {
        let (eye, room) = (body.eye(), self.room(self.level.cell(body.cell())));
        eye.ground.at_height(eye.height.min(room.ceiling - ratio(1, 8)))
    }

    pub fn is_clear(self, from: Point, to: Point) -> bool {
        let (line, distance) = Line::between(from, to);
        distance <= MAX_LINE && self.cast(line, distance).is_none()
    }

    /// The part of `body` that can be seen from `eye`: its middle, or else its head.
    pub fn visible_part(self, eye: Point, body: &Body) -> Option<Point> {
        let head = body.position.raised(body.height * ratio(7, 8));
        [body.middle(), head].into_iter().find(|&part| self.is_clear(eye, part))
    }

    /// The line crosses `cell` from the distance `near` to `far`.
    fn impact_in(self, cell: CellPosition, line: Line, near: Fixed, far: Fixed) -> Option<Impact> {
        let solid_at = |distance| Some(Impact { distance, in_sky: false });
        let Some(span) = self.span(cell) else { return solid_at(near) };
        let open = span.floor..=span.ceiling;
        if !open.contains(&line.height_at(near)) {
            return solid_at(near);
        }
        if let Some(distance) = self.leaf_hit(cell, line).filter(|hit| (near..=far).contains(hit)) {
            return solid_at(distance);
        }
        if open.contains(&line.height_at(far)) {
            return None;
        }
        let rises = line.slope > 0;
        let surface = if rises { span.ceiling } else { span.floor };
        let distance = (surface - line.origin.height).saturating_div(line.slope).clamp(near, far);
        Some(Impact { distance, in_sky: rises && self.level.zone(cell).look.ceiling.is_none() })
    }

    /// The distance at which the line meets the leaf of a sliding door in `cell`.
    fn leaf_hit(self, cell: CellPosition, line: Line) -> Option<Fixed> {
        let CellKind::Door(door) = self.level.cell(cell).kind else { return None };
        let (start, direction) = (line.origin.ground - cell.corner(), line.direction);
        let ((across, closing), (along, drift)) = match self.level.doors[door as usize].shape {
            DoorShape::AlongX => ((start.y, direction.y), (start.x, direction.x)),
            DoorShape::AlongY => ((start.x, direction.x), (start.y, direction.y)),
            DoorShape::Block => return None,
        };
        let distance = (ratio(1, 2) - across).checked_div(closing)?;
        let covered = Fixed::ONE - self.state.doors[door as usize].openness;
        (covered > 0 && along.saturating_add(drift.saturating_mul(distance)) <= covered)
            .then_some(distance)
    }
}
