//! Moves a body over the ground, sliding along walls and round other bodies.
//!
//! A body's centre passes from a space only to one that shares an edge with it, and only where
//! `Terrain::can_step` allows. The level checker searches those same moves, so no run-up and no
//! blast takes a player anywhere that it has not looked.

use super::{Actor, Body, Gait, Step, Terrain};
use crate::level::shape::{Opening, Part, Space, nearest_on};
use crate::level::{PLAYER_HEIGHT, Storey};
use crate::math::{CellPosition, Fixed, Vector, ratio};

/// In cells. It is less than a player's radius, so no step ends inside a wall. A faster body
/// takes several in a tick.
pub const MAX_STEP: Fixed = ratio(22, 100);
/// Larger bodies keep only this far from walls, so that they fit through one cell.
const MAX_CLEARANCE: Fixed = ratio(45, 100);
/// A taller body is a giant, which does not duck.
const MAX_DUCKING_HEIGHT: Fixed = ratio(1, 1);
/// How fast, in cells a tick, a body at rest is eased out of what it overlaps.
const EASING: Fixed = ratio(2, 100);
/// The sides come before the corners: along a flat wall they leave nothing to catch on.
const SURROUNDINGS: [(i32, i32); 9] =
    [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

impl Step<'_> {
    /// Moves `actor` by as much of `velocity` as it can, in steps.
    pub(super) fn move_body(&mut self, actor: Actor, velocity: Vector, gait: Gait) {
        let top_speed = self.rules.physics.top_speed;
        let speed = velocity.length().min(top_speed);
        let steps = ((speed - Fixed::DELTA) / MAX_STEP).to_num::<i32>() + 1;
        let step = if steps > 1 {
            velocity.with_length(speed / steps)
        } else {
            velocity.limited(top_speed)
        };
        let first = self.terrain().part_at(self.state.body(actor).position.ground);
        for _ in 0..steps.max(1) {
            let here = self.terrain().part_at(self.state.body(actor).position.ground);
            let (end, storey) = self.slide(actor, step, gait);
            // Keys, triggers and exits act on where a tick ends, so a player enters one space at most.
            if matches!(actor, Actor::Player(_))
                && here != first
                && self.terrain().part_at(end) != here
            {
                break;
            }
            let body = self.state.body_mut(actor);
            (body.position.ground, body.storey) = (end, storey);
        }
    }

    /// Where `actor` ends up when it tries to take the step `wish`.
    fn slide(&self, actor: Actor, wish: Vector, gait: Gait) -> (Vector, Storey) {
        let body = self.state.body(actor);
        let start = body.position.ground;
        let mut goal = start + wish;
        let mut pressed_on = None;
        for other in self.bodies.near(start, body.radius + MAX_STEP) {
            let other_body = self.state.body(other);
            let (centre, apart) = (other_body.position.ground, body.radius + other_body.radius);
            if other != actor
                && goal.is_within(apart, centre)
                && level_with(body, other_body)
                && self.state.is_solid(other)
                && !self.state.are_friends(actor, other)
            {
                goal = pushed_from(centre, goal, apart, wish.length() + EASING);
                pressed_on = Some((centre, apart));
            }
        }
        let terrain = self.terrain();
        let mover = Mover { terrain, body, home: terrain.space_around(body), gait };
        goal = mover.clear_of_terrain(start + (goal - start).limited(MAX_STEP));

        // A wall may have pushed it back into the other body: then the gap is too narrow.
        let squeezed = pressed_on.is_some_and(|(centre, apart)| {
            goal.distance(centre) < start.distance(centre).min(apart - EASING)
        });
        mover.legal_part(if squeezed { start } else { goal })
    }
}

/// A body in the middle of one step.
#[derive(Clone, Copy)]
struct Mover<'a> {
    terrain: Terrain<'a>,
    body: &'a Body,
    home: Space,
    gait: Gait,
}

impl Mover<'_> {
    fn clear_of_terrain(self, mut goal: Vector) -> Vector {
        let max_push = self.body.position.ground.distance(goal) + EASING;
        let cells = SURROUNDINGS.map(|(x, y)| self.home.id.cell().offset(x, y));
        // No fixed order keeps the joints of a diagonal wall or a fence from catching. Clearing
        // the deepest overlap first does.
        if cells.iter().any(|&cell| !self.terrain.is_square(cell)) {
            let touched = cells.into_iter().filter(|&cell| self.may_touch(cell, goal));
            let parts = touched.flat_map(|cell| self.terrain.parts(cell));
            let obstacles = parts.filter_map(|part| self.obstacle_in(part, goal));
            if let Some((point, apart)) =
                obstacles.min_by_key(|&(point, apart)| point.distance(goal) - apart)
            {
                goal = pushed_from(point, goal, apart, max_push);
            }
        }
        for cell in cells {
            if !self.may_touch(cell, goal) {
                continue;
            }
            for part in self.terrain.parts(cell) {
                // A corner between two fences needs a push from each.
                for _ in 0..if self.terrain.is_square(cell) { 1 } else { 2 } {
                    if let Some((point, apart)) = self.obstacle_in(part, goal) {
                        goal = pushed_from(point, goal, apart, max_push);
                    }
                }
            }
        }
        goal
    }

    fn clearance(self) -> Fixed {
        self.body.radius.min(MAX_CLEARANCE)
    }

    /// A quick test that most of the cells round a body fail.
    fn may_touch(self, cell: CellPosition, place: Vector) -> bool {
        let offset = place - cell.centre();
        offset.x.abs().max(offset.y.abs()) <= self.clearance() + ratio(1, 2)
    }

    /// The nearest point of `part` that the body at `place` must keep away from, and how far.
    fn obstacle_in(self, part: Part, place: Vector) -> Option<(Vector, Fixed)> {
        let clearance = self.clearance();
        let nearest = self.terrain.nearest_in(part, place);
        if !place.is_within(clearance, nearest) {
            return None;
        }
        let Some(space) = self.way_into(part, nearest) else {
            return Some(self.terrain.obstacle(part, self.body.storey, place, clearance));
        };
        let on_fences = self.terrain.fence_lines(space.id).map(|line| nearest_on(line, place));
        on_fences.min_by_key(|point| point.distance(place)).map(|point| (point, clearance))
    }

    /// The space of `part` that the body has room to reach into at `point`, fences apart.
    fn way_into(self, part: Part, point: Vector) -> Option<Space> {
        let Self { terrain, home: from, gait, .. } = self;
        if part == from.id.part {
            return Some(from);
        }
        let has_room = |&to: &Space| {
            // One that only touches at a corner is judged by the heights there.
            let touching = Opening { from, to, side: None, ends: [point; 2] };
            terrain.has_room(&terrain.opening(from, to).unwrap_or(touching), gait)
        };
        let spaces = terrain.storeys(part).filter(|_| terrain.is_doorway_clear(part.cell));
        spaces
            .filter(has_room)
            .filter(|to| self.has_headroom(to, point))
            .min_by_key(|to| self.misfit(to, point))
    }

    fn has_headroom(self, space: &Space, point: Vector) -> bool {
        let Self { body, home, .. } = self;
        // The monsters' paths are made for a player's height, so all but giants duck to it. A giant
        // needs the height that it has, or as much as the room that it was put in.
        let tallest =
            if body.height > MAX_DUCKING_HEIGHT { home.headroom() } else { PLAYER_HEIGHT };
        // One who is falling waits until there is room for the head. One on a ramp follows it.
        let descent = home.span_at(body.position.ground).floor - home.span_at(point).floor;
        let span = space.span_at(point);
        let feet = if self.gait == Gait::Flying {
            span.floor
        } else {
            (body.position.height - descent).max(span.floor)
        };
        feet + body.height.min(tallest) <= span.ceiling
    }

    /// How far a flyer would have to rise or sink into `space`. It takes the nearer storey.
    fn misfit(self, space: &Space, point: Vector) -> Fixed {
        let (span, feet) = (space.span_at(point), self.body.position.height);
        (span.floor - feet).max(feet + self.body.height - span.ceiling)
    }

    /// The move to `goal`, or the part of it along one axis, that keeps to the rule of this module.
    fn legal_part(self, goal: Vector) -> (Vector, Storey) {
        let start = self.body.position.ground;
        let arrive = |place: Vector| {
            let part = self.terrain.part_at(place);
            let steps = || self.terrain.steps_into(self.home, part, self.gait);
            let space = if part == self.home.id.part {
                self.home
            } else {
                steps().min_by_key(|to| self.misfit(to, place))?
            };
            Some((place, space.id.storey))
        };
        let tries = [goal, Vector::new(goal.x, start.y), Vector::new(start.x, goal.y)];
        tries
            .into_iter()
            .find_map(arrive)
            .or_else(|| self.just_over_the_edge(goal).and_then(arrive))
            .unwrap_or((start, self.body.storey))
    }

    /// A step near a corner may cross two edges, and is then cut short between them.
    fn just_over_the_edge(self, goal: Vector) -> Option<Vector> {
        let start = self.body.position.ground;
        let direction = (goal - start).with_length(Fixed::ONE);
        let mut legs = self.terrain.legs(start, direction, start.distance(goal));
        let next = legs.find(|leg| leg.part != self.home.id.part)?;
        let is_split = |part: Part| self.terrain.apex(part).is_some();
        (is_split(self.home.id.part) || is_split(next.part))
            .then(|| start + direction * ((next.near + next.far) / 2))
    }
}

pub(super) fn level_with(one: &Body, other: &Body) -> bool {
    let (low, other_low) = (one.position.height, other.position.height);
    low < other_low + other.height && other_low < low + one.height
}

/// `place`, moved away from `obstacle` until they are `apart`, but by no more than `most`.
fn pushed_from(obstacle: Vector, place: Vector, apart: Fixed, most: Fixed) -> Vector {
    let away = place - obstacle;
    place + away.with_length((apart - away.length()).clamp(Fixed::ZERO, most))
}
