//! Signals, which switches, triggers, deaths and items send to doors, floors and hidden things.

use super::{Activity, Actor, Event, Pickup, Source, Step};
use crate::level::{Signal, Thing};
use crate::math::Point;

impl<'a> Step<'a> {
    pub(super) fn thing(&self, index: Option<u32>) -> Option<&'a Thing> {
        index.map(|index| &self.level.things[index as usize])
    }

    pub(super) fn sent_by(&self, thing: Option<u32>) -> Option<Signal> {
        self.thing(thing)?.sends
    }

    pub(super) fn send(&mut self, signal: Option<Signal>) {
        let Some(signal) = signal.filter(|signal| self.state.signals.insert(signal.0 as usize))
        else {
            return;
        };
        for (index, door) in (0..).zip(&self.level.doors) {
            if door.opens_on == Some(signal) {
                self.open_door(index);
            }
        }
        self.start_floors_on(signal);
        self.bring_things(signal);
    }

    fn bring_things(&mut self, signal: Signal) {
        let awaits =
            |thing: Option<&Thing>| thing.is_some_and(|thing| thing.appears_on == Some(signal));
        for index in 0..self.state.monsters.len() {
            let monster = &self.state.monsters[index];
            if monster.activity == Activity::Absent && awaits(self.thing(monster.thing)) {
                let (at, target) =
                    (monster.body.position, self.nearest_player(monster.body.position.ground));
                self.flash_in(at);
                self.wake(index, Actor::Player(target));
            }
        }
        for index in 0..self.state.pickups.len() {
            if awaits(self.thing(self.state.pickups[index].thing)) {
                self.state.pickups[index].present = true;
                let Pickup { position, storey, .. } = self.state.pickups[index];
                self.flash_in(position.at_height(self.terrain().floor_at(position, storey)));
            }
        }
    }

    pub(super) fn flash_in(&mut self, at: Point) {
        self.events.push(Event::TeleportFlash { at });
        self.sound("teleport", Source::Place(at.ground));
    }
}
