//! The use key: doors and switches.

use super::{Event, Player, Source, Step, Terrain, World};
use crate::level::{CellKind, Signal};
use crate::math::{CellPosition, Fixed, GridRay};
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
        let (body, home) = (&player.body, self.level.cell(player.body.cell()));
        // The checker works a switch from the cell beside it. Reaching further is the same thing
        // only over plain floor that the player could as well have walked.
        let mut beside = true;
        for crossing in GridRay::new(body.position.ground, body.facing.direction()).within(reach) {
            let cell = self.level.cell(crossing.cell);
            match cell.kind {
                CellKind::Wall(wall) => {
                    let signal = self.level.walls[wall as usize].sends?;
                    let works = beside && !self.state.has_fired(signal);
                    return works.then_some(Usable::Switch(crossing.cell, signal));
                }
                CellKind::Door(index) if self.state.doors[index as usize].hold == 0 => {
                    let door = &self.level.doors[index as usize];
                    return match (door.opens_on, door.key) {
                        (Some(_), _) => (!door.secret).then_some(Usable::Locked(None)),
                        (_, Some(key)) if !player.keys.has(key) => Some(Usable::Locked(Some(key))),
                        _ => Some(Usable::Door(index)),
                    };
                }
                kind => {
                    beside &= kind == CellKind::Floor
                        && !cell.blocked[0]
                        && cell.zone == home.zone
                        && !self.holds_item(crossing.cell)
                }
            }
        }
        None
    }

    /// Whether one of the level's items lies in `cell`, or will. The checker takes it in passing.
    fn holds_item(self, cell: CellPosition) -> bool {
        let mut here = self.state.pickups.iter().filter(|pickup| pickup.position.cell() == cell);
        here.any(|pickup| {
            pickup.thing.is_some_and(|thing| {
                pickup.present || self.level.things[thing as usize].appears_on.is_some()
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
            Some(Usable::Switch(_, signal)) => {
                self.sound("switch", Source::Player(index));
                self.send(Some(signal));
            }
            None => {}
        }
    }
}
