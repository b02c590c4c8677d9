//! Floors that move: lifts, and those that a signal sets going.

use super::{Source, Step};
use crate::level::{Motion, Signal, Span, Zone};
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
                floor.height = approach(floor.height, floor.goal, self.rules.machines.floor_speed);
                if floor.height == floor.goal {
                    floor.wait =
                        self.rules.machines.lift_wait + self.state.random.below(WAIT_SCATTER);
                    let source = Source::Place(floor.heard_at);
                    self.sound("lift_stop", source);
                }
            } else if let Motion::Lift { to } = zone.motion {
                let other_end = if floor.height == to { zone.span.floor } else { to };
                if let Some(cell) = self.lift_is_wanted(index, other_end) {
                    self.start_floor(index, other_end, cell.centre());
                }
            }
        }
    }

    fn start_floor(&mut self, zone: usize, goal: Fixed, heard_at: Vector) {
        let floor = &mut self.state.floors[zone];
        (floor.goal, floor.heard_at) = (goal, heard_at);
        if floor.height != goal {
            self.sound("lift_start", Source::Place(heard_at));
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
