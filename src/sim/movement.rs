//! Moves a body over the ground, sliding along walls and round other bodies.
//!
//! A body's centre passes only from a cell to one of its four neighbours, and only where
//! `Terrain::can_step` allows. The level checker searches those same moves, so no run-up and no
//! blast takes a player anywhere that it has not looked.

use super::{Actor, Body, Gait, Step};
use crate::level::{CellKind, DoorShape, PLAYER_HEIGHT};
use crate::math::{CellPosition, Fixed, Vector, ratio};

/// In cells. It is less than a player's radius, so no step ends inside a wall. A faster body
/// takes several in a tick.
pub const MAX_STEP: Fixed = ratio(22, 100);
/// Larger bodies keep only this far from walls, so that they fit through one cell.
const WIDEST_CLEARANCE: Fixed = ratio(45, 100);
const TALLEST_DUCKER: Fixed = ratio(1, 1);
/// How fast, in cells a tick, a body at rest is eased out of what it overlaps.
const EASING: Fixed = ratio(2, 100);
/// Props and sliding doors are thinner than their cells by this much on each side.
const INSET: Fixed = ratio(1, 5);
/// The sides come first: along a flat wall they leave nothing for the corners to catch on.
const SURROUNDINGS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

impl Step<'_> {
    /// Moves `actor` by as much of `velocity` as it can, in steps. The move ends before a step,
    /// from one place to another, that `allows` refuses.
    pub(super) fn move_body(
        &mut self,
        actor: Actor,
        velocity: Vector,
        gait: Gait,
        allows: impl Fn(Vector, Vector) -> bool,
    ) {
        let top_speed = self.rules.physics.top_speed;
        let speed = velocity.length().min(top_speed);
        let steps = ((speed - Fixed::DELTA) / MAX_STEP).to_num::<i32>() + 1;
        let step = if steps > 1 {
            velocity.with_length(speed / steps)
        } else {
            velocity.limited(top_speed)
        };
        for _ in 0..steps.max(1) {
            let (start, end) =
                (self.state.body(actor).position.ground, self.slide(actor, step, gait));
            if !allows(start, end) {
                break;
            }
            self.state.body_mut(actor).position.ground = end;
        }
    }

    /// Where `actor` ends up when it tries to take the step `wish`.
    fn slide(&self, actor: Actor, wish: Vector, gait: Gait) -> Vector {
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
            {
                goal = pushed_from(centre, goal, apart, wish.length() + EASING);
                pressed_on = Some((centre, apart));
            }
        }
        goal = start + (goal - start).limited(MAX_STEP);
        goal = self.clear_of_terrain(body, goal, gait);

        // A wall may have pushed it back into the other body: then the gap is too narrow.
        let squeezed = pressed_on.is_some_and(|(centre, apart)| {
            goal.distance(centre) < start.distance(centre).min(apart - EASING)
        });
        if squeezed { start } else { self.legal_part(start, goal, gait) }
    }

    fn clear_of_terrain(&self, body: &Body, mut goal: Vector, gait: Gait) -> Vector {
        let (home, clearance) = (body.cell(), body.radius.min(WIDEST_CLEARANCE));
        let strongest_push = body.position.ground.distance(goal) + EASING;
        for cell in SURROUNDINGS.map(|(x, y)| home.offset(x, y)) {
            if goal.is_within(clearance, nearest_in(cell, Fixed::ZERO, goal))
                && self.blocks(body, cell, gait)
            {
                let nearest = nearest_in(cell, self.inset(cell), goal);
                goal = pushed_from(nearest, goal, clearance, strongest_push);
            }
        }
        goal
    }

    fn blocks(&self, body: &Body, cell: CellPosition, gait: Gait) -> bool {
        let terrain = self.terrain();
        let room = terrain.room(self.level.cell(cell));
        // The monsters' paths are made for a player's height, so all but giants duck to it. A giant
        // needs the height that it has, or as much as the room that it was put in.
        let home = terrain.room(self.level.cell(body.cell()));
        let tallest =
            if body.height > TALLEST_DUCKER { home.ceiling - home.floor } else { PLAYER_HEIGHT };
        // One who is falling waits until there is room for the head.
        let feet =
            if gait == Gait::Flying { room.floor } else { body.position.height.max(room.floor) };
        !terrain.can_step(body.cell(), cell, gait) || feet + body.height.min(tallest) > room.ceiling
    }

    fn inset(&self, cell: CellPosition) -> Fixed {
        match self.level.cell(cell).kind {
            _ if self.level.cell(cell).blocked[0] => INSET,
            CellKind::Door(door) if self.level.doors[door as usize].shape != DoorShape::Block => {
                INSET
            }
            _ => Fixed::ZERO,
        }
    }

    /// The move, or the part of it along one axis, that keeps to the rule of this module.
    fn legal_part(&self, start: Vector, goal: Vector, gait: Gait) -> Vector {
        let home = start.cell();
        let legal = |place: &Vector| {
            let cell = place.cell();
            cell == home
                || (home.neighbours().contains(&cell) && self.terrain().can_step(home, cell, gait))
        };
        [goal, Vector::new(goal.x, start.y), Vector::new(start.x, goal.y)]
            .into_iter()
            .find(legal)
            .unwrap_or(start)
    }
}

pub(super) fn level_with(one: &Body, other: &Body) -> bool {
    let (low, other_low) = (one.position.height, other.position.height);
    low < other_low + other.height && other_low < low + one.height
}

/// The point nearest to `place` of the square that is `inset` inside `cell`.
pub(super) fn nearest_in(cell: CellPosition, inset: Fixed, place: Vector) -> Vector {
    let clamp = |value: Fixed, edge: Fixed| value.clamp(edge + inset, edge + Fixed::ONE - inset);
    Vector::new(clamp(place.x, cell.corner().x), clamp(place.y, cell.corner().y))
}

/// `place`, moved away from `obstacle` until they are `apart`, but by no more than `most`.
fn pushed_from(obstacle: Vector, place: Vector, apart: Fixed, most: Fixed) -> Vector {
    let away = place - obstacle;
    place + away.with_length((apart - away.length()).clamp(Fixed::ZERO, most))
}
