//! The use key: doors and switches.

use super::{Event, Pickup, Player, Source, Step, Terrain, World};
use crate::level::shape::{Part, Space, SpaceId};
use crate::level::{CellKind, Lifetime, Signal, Storey};
use crate::math::{CellPosition, Fixed, Line};
use crate::rules::Key;

/// What pressing use would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    /// The number indexes the level's doors.
    Door(u32),
    /// A door that wants this key; or, without one, that opens from elsewhere.
    Locked(Option<Key>),
    Switch(CellPosition, Signal),
}

impl World {
    pub fn usable(&self, player: usize) -> Option<Usable> {
        self.terrain().usable(&self.state.players[player], self.rules.player.use_reach)
    }
}

impl Terrain<'_> {
    fn usable(self, player: &Player, reach: Fixed) -> Option<Usable> {
        let (body, state) = (&player.body, self.machines);
        let line =
            Line { origin: body.eye(), direction: body.facing.direction(), slope: Fixed::ZERO };
        let home = self.space_around(body);
        // The checker works a switch from the floor beside it. Reaching further is the same thing
        // only over plain floor that the player could as well have walked.
        let mut beside = Some(home).filter(|home| home.id.storey == Storey::Floor);
        for leg in self.legs(line.origin.ground, line.direction, reach) {
            let cell = leg.part.cell;
            match self.level.cell(cell).kind {
                _ if leg.part == home.id.part => {}
                CellKind::Wall(wall) => {
                    let wall = &self.level.walls[wall as usize];
                    let signal = wall.sends.filter(|&signal| {
                        !state.has_fired(signal)
                            || self.level.wiring.lifetime(signal) == Lifetime::Toggled
                    })?;
                    if wall.is_target {
                        return None;
                    }
                    let is_unfenced = self.fence_on(beside?.id, leg.entry?.opposite()).is_none();
                    return is_unfenced.then_some(Usable::Switch(cell, signal));
                }
                CellKind::Door(index) if state.doors[index as usize].hold == 0 => {
                    let door = &self.level.doors[index as usize];
                    return match (door.opens_on, door.key) {
                        _ if door.breaks.is_some() => None,
                        _ if !self.is_right_way(body.cell(), cell) => Some(Usable::Locked(None)),
                        (Some(_), _) => (!door.secret).then_some(Usable::Locked(None)),
                        (_, Some(key)) if !player.keys.has(key) => Some(Usable::Locked(Some(key))),
                        _ => Some(Usable::Door(index)),
                    };
                }
                _ if self.is_walled(leg, line) => return None,
                _ => beside = beside.and_then(|from| self.plain_step(from, leg.part)),
            }
        }
        None
    }

    /// The floor of `part`, if stepping there from `from` and back would change nothing.
    fn plain_step(self, from: Space, part: Part) -> Option<Space> {
        let opening = self.opening(from, self.space(part.on(Storey::Floor))?)?;
        let to = opening.to;
        let is_machine = matches!(
            self.level.cell(part.cell).kind,
            CellKind::Door(_) | CellKind::Exit | CellKind::Teleporter(_)
        );
        let is_level = (from.is_flat() && to.is_flat())
            || (opening.allows_step() && opening.reversed().allows_step());
        let is_plain = to.zone == from.zone && !is_machine && !to.is_blocked && is_level;
        (is_plain && self.fences_in(&opening).next().is_none() && !self.holds_item(to.id))
            .then_some(to)
    }

    /// Whether one of the level's items lies there, or will. The checker takes it in passing.
    fn holds_item(self, space: SpaceId) -> bool {
        let is_here = |pickup: &&Pickup| self.part_at(pickup.position).on(pickup.storey) == space;
        self.machines.pickups.iter().filter(is_here).any(|pickup| {
            pickup.thing.is_some_and(|thing| {
                (pickup.present && pickup.taken_by == 0)
                    || self.level.things[thing as usize].appears_on.is_some()
            })
        })
    }
}

impl Step<'_> {
    pub(super) fn operate(&mut self, index: usize, held: bool) {
        let pressed =
            !std::mem::replace(&mut self.state.players[index].was_operating, held) && held;
        if !pressed {
            return;
        }
        match self.terrain().usable(&self.state.players[index], self.rules.player.use_reach) {
            Some(Usable::Door(door)) => self.open_door(door),
            Some(Usable::Locked(key)) => {
                self.events.push(Event::Locked { player: index, key });
                self.sound("locked", Source::Player(index));
            }
            Some(Usable::Switch(_, signal)) => self.work_switch(signal, Source::Player(index)),
            None => {}
        }
    }
}
