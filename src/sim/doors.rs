//! Doors open, wait and close, but never on anyone.

use super::{Event, Source, Step};
use crate::level::shape::Part;
use crate::level::{CellKind, Door};
use crate::math::{CellPosition, Fixed, Ticks, approach};

/// A one-way door waits only this long, so that it is seen to shut behind whoever passes.
const ONE_WAY_WAIT: Ticks = 45;

impl Step<'_> {
    /// Opens a door, with the like doors that touch it: together they are one wide gate.
    pub(super) fn open_door(&mut self, first: u32) {
        let door = &self.level.doors[first as usize];
        if self.state.doors[first as usize].hold == 0 {
            let sound = if door.breaks.is_some() { "wall_break" } else { "door" };
            self.sound(sound, Source::Place(door.position.centre()));
        }
        let is_alike = |other: &Door| {
            let traits =
                |door: &Door| (door.key, door.opens_on, door.secret, door.one_way, door.breaks);
            traits(other) == traits(door)
        };
        let mut pending = vec![first];
        while let Some(index) = pending.pop() {
            let (leaf, state) =
                (&self.level.doors[index as usize], &mut self.state.doors[index as usize]);
            if state.hold > 0 || !is_alike(leaf) {
                continue;
            }
            if state.openness == 0 && state.previous == 0 {
                self.state.busy_doors.push(index);
            }
            state.hold = if leaf.one_way.is_some() {
                ONE_WAY_WAIT
            } else {
                self.rules.machines.door_wait.max(1)
            };
            if leaf.breaks.is_some() {
                (state.openness, state.previous) = (Fixed::ONE, Fixed::ONE);
                self.events.push(Event::WallBroke { cell: leaf.position });
            }
            pending.extend(leaf.position.neighbours().iter().filter_map(|&cell| {
                match self.level.cell(cell).kind {
                    CellKind::Door(neighbour) => Some(neighbour),
                    _ => None,
                }
            }));
        }
    }

    /// For a door whose signal has gone off.
    pub(super) fn close_door(&mut self, index: u32) {
        self.state.doors[index as usize].hold = 0;
        if !self.state.busy_doors.contains(&index) {
            self.state.busy_doors.push(index);
        }
        self.sound("door_close", Source::Place(self.level.doors[index as usize].position.centre()));
    }

    pub(super) fn move_doors(&mut self) {
        let mut busy = std::mem::take(&mut self.state.busy_doors);
        busy.retain(|&index| self.move_door(index as usize));
        self.state.busy_doors = busy;
    }

    /// Tells whether the door is still busy. It stays so for a tick after it stops, to bring
    /// `previous` up to date.
    fn move_door(&mut self, index: usize) -> bool {
        let (door, machines) = (&self.level.doors[index], &self.rules.machines);
        let mut state = self.state.doors[index];
        let source = Source::Place(door.position.centre());
        let stays_open = door.opens_on.map_or(door.secret, |signal| self.state.has_fired(signal));
        state.previous = state.openness;
        // These let nobody more in, so they wait only for those who are.
        let is_hurried = door.one_way.is_some() || door.opens_on.is_some();
        if state.hold <= 1 && state.openness > 0 && self.is_occupied(door.position, is_hurried) {
            if state.hold == 0 {
                self.sound("door", source);
            }
            state.hold = if is_hurried { 2 } else { machines.door_wait.max(2) };
        }
        if state.openness == 1 && state.hold > 0 && !stays_open {
            state.hold -= 1;
            if state.hold == 0 {
                self.sound("door_close", source);
            }
        }
        let goal = if state.hold > 0 { Fixed::ONE } else { Fixed::ZERO };
        state.openness = approach(state.openness, goal, machines.door_speed);
        self.state.doors[index] = state;
        state.openness != state.previous || (state.hold > 0 && !stays_open)
    }

    fn is_occupied(&self, cell: CellPosition, by_centre: bool) -> bool {
        self.bodies.near(cell.centre(), Fixed::ONE).any(|actor| {
            let body = self.state.body(actor);
            let place = body.position.ground;
            // Half a radius, so that one who only leans on a locked door does not hold it open.
            place.is_within(
                if by_centre { Fixed::DELTA } else { body.radius / 2 + Fixed::DELTA },
                self.terrain().nearest_in(Part::main(cell), place),
            )
        })
    }
}
