//! Floors that move: lifts, and those that a signal sets going.

use super::{Event, Floor, Source, Step};
use crate::level::{Motion, PLAYER_HEIGHT, Signal, Span, Zone};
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
        let next = approach(height, goal, self.rules.machines.floor_speed);
        let headroom_limit = zone.span.ceiling - PLAYER_HEIGHT;
        let crushes = next > height.max(headroom_limit) && self.is_ridden(index);
        let floor = &mut self.state.floors[index];
        if crushes && self.rules.physics.floors_yield {
            floor.height = height.max(headroom_limit);
            if let Motion::Lift { to } = zone.motion {
                floor.goal = zone.span.floor.min(to);
            }
            return;
        }
        floor.height = next;
        if next == goal {
            floor.wait = self.rules.machines.lift_wait + self.state.random.below(WAIT_SCATTER);
            self.sound("lift_stop", Source::Floor(index));
        }
    }

    fn is_ridden(&self, zone: usize) -> bool {
        let mut cells = self.state.solid_actors().map(|actor| self.state.body(actor).cell());
        cells.any(|cell| self.level.cell(cell).zone as usize == zone)
    }

    fn start_floor(&mut self, zone: usize, goal: Fixed, at: Vector) {
        let floor = &mut self.state.floors[zone];
        floor.goal = goal;
        if floor.height != goal {
            self.events.push(Event::FloorStarted { zone, at });
            self.sound("lift_start", Source::Floor(zone));
        }
    }

    /// Starts the floors that wait for `signal`. Each is heard from its cell nearest to a player.
    pub(super) fn start_floors_on(&mut self, signal: Signal) {
        let goal = |zone: &Zone| match zone.motion {
            Motion::Once { on, to } if on == signal => Some(to),
            _ => None,
        };
        let goals: Vec<_> = self.level.zones.iter().map(goal).collect();
        let mut nearest = vec![(Fixed::MAX, Vector::ZERO); goals.len()];
        for (index, cell) in self.level.cells.iter().enumerate() {
            if goals[cell.zone as usize].is_some() {
                let (place, best) =
                    (self.level.position(index).centre(), &mut nearest[cell.zone as usize]);
                let distance = place
                    .distance(self.state.players[self.nearest_player(place)].body.position.ground);
                if distance < best.0 {
                    *best = (distance, place);
                }
            }
        }
        for (zone, (goal, (_, heard_at))) in goals.into_iter().zip(nearest).enumerate() {
            if let Some(goal) = goal {
                self.start_floor(zone, goal, heard_at);
            }
        }
    }

    /// A resting lift leaves with whoever has been aboard long enough, or empty for somebody
    /// beside it whom its other end suits better. Returns the cell of the lift in question.
    fn lift_is_wanted(&mut self, zone: usize, other_end: Fixed) -> Option<CellPosition> {
        let is_lift = |cell: &CellPosition| self.level.cell(*cell).zone as usize == zone;
        let mut standing = self
            .state
            .players
            .iter()
            .filter(|player| player.is_alive())
            .map(|player| player.body.cell());
        if let Some(cell) = standing.clone().find(is_lift) {
            let wait = &mut self.state.floors[zone].wait;
            *wait = wait.saturating_sub(1);
            return (*wait == 0).then_some(cell);
        }
        let (terrain, this_end) = (self.terrain(), self.state.floors[zone].height);
        let call = standing.find_map(|cell| {
            let here = terrain.room(self.level.cell(cell));
            let awkwardness = |floor: Fixed| {
                let deck = Span { floor, ..self.level.zones[zone].span };
                (!here.allows_step_to(deck), (floor - here.floor).abs())
            };
            cell.neighbours()
                .into_iter()
                .find(is_lift)
                .filter(|_| awkwardness(other_end) < awkwardness(this_end))
        });
        self.state.floors[zone].wait = BOARDING;
        call
    }
}
