//! What a straight line hits. It is cut into legs, one for each part that it crosses; within a leg
//! it stays in one space, and leaves that only by its floor or its ceiling.

use super::space::{Half, Part, Space, depth_in_corner, towards_corner};
use super::{Machines, Shapes};
use crate::level::{Fence, STEP_HEIGHT, Storey};
use crate::math::{Fixed, GridRay, Line, Point, Side, Vector};

/// What is sent along a line, which decides what stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// Passes every fence.
    Sight,
    /// Stopped by glass.
    Shot,
}

/// The stretch of a line that lies in one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub part: Part,
    pub near: Fixed,
    pub far: Fixed,
    /// The sides of the cell at which it begins and ends, where it does.
    pub entry: Option<Side>,
    pub exit: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub distance: Fixed,
    pub facing: Facing,
}

/// Which way the surface that was hit looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// A floor, or a deck's top.
    Up,
    Down,
    Sky,
    /// Anything upright, with its normal.
    Sideways(Vector),
}

impl<M: Machines> Shapes<'_, M> {
    /// From `origin` to `range`; there is always one. `direction` has length 1.
    pub fn legs(
        self,
        origin: Vector,
        direction: Vector,
        range: Fixed,
    ) -> impl Iterator<Item = Leg> {
        let mut ray = GridRay::new(origin, direction);
        let mut next = Some((origin.cell(), Fixed::ZERO, None));
        let cells = std::iter::from_fn(move || {
            let (cell, near, entry) = next?;
            let crossing = ray.advance();
            let exit = cell.side_towards(crossing.cell).filter(|_| crossing.distance < range);
            next = exit.map(|side| (crossing.cell, crossing.distance, Some(side.opposite())));
            Some(Leg {
                part: Part::main(cell),
                near,
                far: crossing.distance.min(range),
                entry,
                exit,
            })
        });
        cells.flat_map(move |leg| {
            self.split_at_diagonal(leg, origin, direction).into_iter().flatten()
        })
    }

    /// Goes by the sides where it can, so that rounding never puts a leg into a half that does
    /// not touch the one before.
    fn split_at_diagonal(self, leg: Leg, origin: Vector, direction: Vector) -> [Option<Leg>; 2] {
        let cell = leg.part.cell;
        let Some(diagonal) = self.diagonal(cell) else { return [Some(leg), None] };
        let depth =
            |distance| depth_in_corner(diagonal.corner, cell, origin + direction * distance);
        let part = |side: Option<Side>, distance| {
            let half = if depth(distance) > 0 { Half::Corner } else { Half::Main };
            side.map_or(Part { cell, half }, |side| self.part_on_side(cell, side))
        };
        let (first, last) = (part(leg.entry, leg.near), part(leg.exit, leg.far));
        if first == last {
            return [Some(Leg { part: first, ..leg }), None];
        }
        let closing = direction.dot(towards_corner(diagonal.corner));
        let across =
            (leg.near.saturating_sub(depth(leg.near).checked_div(closing).unwrap_or_default()))
                .clamp(leg.near, leg.far);
        [
            Some(Leg { part: first, far: across, exit: None, ..leg }),
            Some(Leg { part: last, near: across, entry: None, ..leg }),
        ]
    }

    /// Where a level line of sight meets something upright within `reach`, and the normal there.
    pub fn wall_ahead(
        self,
        origin: Point,
        direction: Vector,
        reach: Fixed,
    ) -> Option<(Point, Vector)> {
        let line = Line { origin, direction, slope: Fixed::ZERO };
        let hit = self.cast(line, reach, Probe::Sight).filter(|hit| hit.distance > 0)?;
        let Facing::Sideways(normal) = hit.facing else { return None };
        Some((line.at(hit.distance), normal))
    }

    /// The first thing on `line` within `range` that stops `probe`.
    pub fn cast(self, line: Line, range: Fixed, probe: Probe) -> Option<Hit> {
        let mut legs = self.legs(line.origin.ground, line.direction, range.min(Line::MAX_LENGTH));
        legs.find_map(|leg| self.hit_in(leg, line, probe))
    }

    /// Whether a fence, however low, stands on the straight way from the feet at `from` to `to`.
    pub fn is_fenced_off(self, from: Point, to: Vector) -> bool {
        let direction = (to - from.ground).with_length(Fixed::ONE);
        self.legs(from.ground, direction, from.ground.distance(to)).any(|leg| {
            let id = leg.part.on(self.storey_at(self.centre(leg.part), from.height + STEP_HEIGHT));
            [leg.entry, leg.exit]
                .into_iter()
                .flatten()
                .any(|side| self.fence_on(id, side).is_some())
        })
    }

    /// Whether a column or a diagonal wall stands in `leg`, at every height.
    pub fn is_walled(self, leg: Leg, line: Line) -> bool {
        (leg.part.half == Half::Corner && self.wall(leg.part).is_some())
            || self.column_hit(leg, line).is_some()
    }

    fn hit_in(self, leg: Leg, line: Line, probe: Probe) -> Option<Hit> {
        let upright = |(distance, normal)| Hit { distance, facing: Facing::Sideways(normal) };
        let start = line.at(leg.near);
        let holds = |space: &Space| {
            let span = space.span_at(start.ground);
            (span.floor..=span.ceiling).contains(&start.height)
        };
        let storeys = [Storey::Floor, Storey::Deck].into_iter();
        let Some(space) =
            storeys.filter_map(|storey| self.clear_space(leg.part.on(storey))).find(holds)
        else {
            return Some(upright((leg.near, self.entry_normal(leg, line))));
        };
        let fence_at = |side: Option<Side>, distance| {
            let fence = self.fence_on(space.id, side?)?;
            let normal = side?.normal() * -side?.normal().dot(line.direction).signum();
            stops(fence, probe, &space, line, distance).then_some((distance, normal))
        };
        let within = |(distance, _): &(Fixed, Vector)| (leg.near..=leg.far).contains(distance);
        if let Some(hit) =
            fence_at(leg.entry, leg.near).or(self.leaf_hit(leg.part.cell, line).filter(within))
        {
            return Some(upright(hit));
        }
        let inside =
            self.column_hit(leg, line).or_else(|| fence_at(leg.exit, leg.far)).map(upright);
        [self.flat_hit(&space, leg, line), inside]
            .into_iter()
            .flatten()
            .min_by_key(|hit| hit.distance)
    }

    fn entry_normal(self, leg: Leg, line: Line) -> Vector {
        let across =
            self.apex(leg.part).map(|apex| towards_corner(apex.opposite()).with_length(Fixed::ONE));
        leg.entry.map(Side::normal).or(across).unwrap_or(Vector::ZERO - line.direction)
    }

    fn flat_hit(self, space: &Space, leg: Leg, line: Line) -> Option<Hit> {
        let end = line.at(leg.far);
        let span = space.span_at(end.ground);
        let (plane, facing) = if end.height < span.floor {
            (space.floor, Facing::Up)
        } else if end.height > span.ceiling {
            (space.ceiling, if self.is_under_sky(space) { Facing::Sky } else { Facing::Down })
        } else {
            return None;
        };
        let gap = plane.at(line.origin.ground - leg.part.cell.corner()) - line.origin.height;
        let closing = line.slope - plane.slope.dot(line.direction);
        let distance = if closing == 0 { leg.near } else { gap.saturating_div(closing) };
        Some(Hit { distance: distance.clamp(leg.near, leg.far), facing })
    }

    fn column_hit(self, leg: Leg, line: Line) -> Option<(Fixed, Vector)> {
        let (radius, centre) = (self.column(leg.part.cell)?.radius, leg.part.cell.centre());
        let (along, aside) = line.locate(centre);
        let half_chord = (aside < radius).then(|| (radius * radius - aside * aside).sqrt())?;
        let distance = (along - half_chord).max(leg.near);
        let normal = (line.at(distance).ground - centre).with_length(Fixed::ONE);
        (distance <= leg.far && along + half_chord > leg.near).then_some((distance, normal))
    }
}

fn stops(fence: &Fence, probe: Probe, space: &Space, line: Line, distance: Fixed) -> bool {
    let at = line.at(distance);
    let is_below_its_top =
        fence.height.is_none_or(|height| at.height <= space.span_at(at.ground).floor + height);
    probe == Probe::Shot && fence.glass.is_some() && is_below_its_top
}
