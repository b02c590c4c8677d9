//! Floors that move: lifts, and those that a signal sets going.

use super::{Event, Floor, Source, Step};
use crate::level::shape::{Opening, Space};
use crate::level::{Motion, PLAYER_HEIGHT, Signal, Storey, Zone};
use crate::math::{CellPosition, Fixed, Ticks, Vector, approach};

/// From stepping aboard a lift until it leaves.
const BOARDING: Ticks = 24;
/// Waits differ by up to this, so that two lifts side by side do not stay out of step for good.
const WAIT_SCATTER: Ticks = 20;

impl Step<'_> {
    pub(super) fn move_floors(&mut self) {
        for (index, zone) in self.level.zones.iter().enumerate() {
            if zone.motion == Motion::Still {
                continue;
            }
            let floor = &mut self.state.floors[index];
            floor.previous = floor.height;
            if floor.height != floor.goal {
                self.move_floor(index, zone);
            } else if let Motion::Lift { to } = zone.motion {
                let other_end = if floor.height == to { zone.span.floor } else { to };
                if let Some(cell) = self.lift_is_wanted(index, other_end) {
                    self.start_floor(index, other_end, cell.centre());
                }
            }
        }
    }

    fn move_floor(&mut self, index: usize, zone: &Zone) {
        let Floor { height, goal, .. } = self.state.floors[index];
        let next = approach(height, goal, zone.speed.unwrap_or(self.rules.machines.floor_speed));
        let may_crush = next > height && self.rules.physics.floors_yield;
        let room = may_crush.then(|| self.spare_headroom(index)).flatten();
        let floor = &mut self.state.floors[index];
        if let Some(room) = room.filter(|&room| height + room < next) {
            floor.height = height + room.max(Fixed::ZERO);
            if let Motion::Lift { to } = zone.motion {
                floor.goal = zone.span.floor.min(to);
            }
            return;
        }
        floor.height = next;
        if next == goal {
            floor.wait = self.rules.machines.lift_wait + self.state.random.below(WAIT_SCATTER);
            self.sound(
                if zone.collapses { "wall_break" } else { "lift_stop" },
                Source::Floor(index),
            );
        }
    }

    /// How far floor and ceiling can close in before they press on a body; `None` if there is none.
    pub(super) fn spare_headroom(&self, zone: usize) -> Option<Fixed> {
        let spaces = self
            .state
            .solid_actors()
            .map(|actor| self.terrain().space_around(self.state.body(actor)));
        spaces
            .filter(|space| is_floor_of(zone, space))
            .map(|space| space.headroom() - PLAYER_HEIGHT)
            .min()
    }

    fn start_floor(&mut self, zone: usize, goal: Fixed, at: Vector) {
        let floor = &mut self.state.floors[zone];
        floor.goal = goal;
        if floor.height != goal {
            self.events.push(Event::FloorStarted { zone, at });
            self.sound("lift_start", Source::Floor(zone));
        }
    }

    /// Starts the floors that follow `signal`, there or back. Each is heard from its cell nearest to a player.
    pub(super) fn start_floors_on(&mut self, signal: Signal) {
        let is_on = self.state.has_fired(signal);
        let goal = |zone: &Zone| match zone.motion {
            Motion::Once { on, to } if on == signal => {
                Some(if is_on { to } else { zone.span.floor })
            }
            _ => None,
        };
        let goals: Vec<_> = self.level.zones.iter().map(goal).collect();
        if goals.iter().all(Option::is_none) {
            return;
        }
        let mut nearest = vec![(Fixed::MAX, Vector::ZERO); goals.len()];
        let terrain = self.terrain();
        for part in
            (0..self.level.cells.len()).flat_map(|index| terrain.parts(self.level.position(index)))
        {
            let place = terrain.centre(part);
            let zone = terrain.space_at(place, Storey::Floor).zone as usize;
            if goals[zone].is_some() {
                let player = &self.state.players[self.nearest_player(place)];
                let distance = place.distance(player.body.position.ground);
                if distance < nearest[zone].0 {
                    nearest[zone] = (distance, place);
                }
            }
        }
        for (zone, (goal, (_, heard_at))) in goals.into_iter().zip(nearest).enumerate() {
            if let Some(goal) = goal {
                self.start_floor(zone, goal, heard_at);
            }
        }
    }

    /// A monster's call. Players come first, so it goes unheard while one is on the lift or by it.
    pub(super) fn call_lift(&mut self, zone: usize, height: Fixed, at: Vector) {
        let (terrain, floor) = (self.terrain(), self.state.floors[zone]);
        let is_taken = self.state.players.iter().filter(|player| player.is_alive()).any(|player| {
            let space = terrain.space_around(&player.body);
            is_floor_of(zone, &space) || terrain.openings(space).any(|it| is_floor_of(zone, &it.to))
        });
        if floor.height == floor.goal && !is_taken {
            self.start_floor(zone, height, at);
        }
    }

    /// A resting lift leaves with whoever has been aboard long enough, or empty for somebody
    /// beside it whom its other end suits better. Returns the cell of the lift in question.
    fn lift_is_wanted(&mut self, zone: usize, other_end: Fixed) -> Option<CellPosition> {
        let terrain = self.terrain();
        let living = self.state.players.iter().filter(|player| player.is_alive());
        let mut standing = living.map(|player| terrain.space_around(&player.body));
        let aboard = standing.clone().find(|space| is_floor_of(zone, space));
        let call = standing.find_map(|from| {
            terrain.adjoining(from.id.part).find_map(|(side, part)| {
                let to = terrain.space_at(terrain.centre(part), Storey::Floor);
                let awkwardness = |to: Space| {
                    let opening =
                        Opening { from, to, side, ends: terrain.edge(from.id.part, side) };
                    (
                        !opening.allows_climb(self.level.climb),
                        opening.rises().map(Fixed::abs).into_iter().max(),
                    )
                };
                (is_floor_of(zone, &to) && awkwardness(to.with_floor(other_end)) < awkwardness(to))
                    .then_some(part.cell)
            })
        });
        let wait = &mut self.state.floors[zone].wait;
        let Some(aboard) = aboard else {
            *wait = BOARDING;
            return call;
        };
        *wait = wait.saturating_sub(1);
        (*wait == 0).then_some(aboard.id.cell())
    }
}

pub(super) fn is_floor_of(zone: usize, space: &Space) -> bool {
    space.zone as usize == zone && space.id.storey == Storey::Floor
}
