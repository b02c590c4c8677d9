//! Signals, which switches, triggers, deaths and items send to doors, floors and hidden things.

use super::{Activity, Actor, Event, Pickup, Source, Step};
use crate::level::{Condition, CueKind, Lifetime, Signal, Thing};
use crate::math::{Point, TICKS_PER_SECOND, Ticks};

/// A switch does nothing for this long after a change, so that one shot is one hit.
const SWITCH_REST: Ticks = TICKS_PER_SECOND / 2;

impl<'a> Step<'a> {
    pub(super) fn thing(&self, index: Option<u32>) -> Option<&'a Thing> {
        index.map(|index| &self.level.things[index as usize])
    }

    pub(super) fn sent_by(&self, thing: Option<u32>) -> Option<Signal> {
        self.thing(thing)?.sends
    }

    /// The signals' own tick: timers run out, and relays pass signals on.
    pub(super) fn run_signals(&mut self) {
        let wiring = &self.level.wiring;
        for (signal, length) in wiring.timed() {
            match self.state.time_on(signal) {
                Some(ticks) if ticks >= length => self.withdraw(signal),
                Some(ticks) if (length - ticks).is_multiple_of(TICKS_PER_SECOND) => {
                    self.announce("timer_tick")
                }
                _ => {}
            }
        }
        // A chain of any length takes no time, as the checker has it.
        while let Some(relay) = wiring
            .relays
            .iter()
            .find(|relay| !self.state.has_fired(relay.sends) && self.holds(&relay.when))
        {
            self.send(Some(relay.sends));
        }
    }

    fn holds(&self, condition: &Condition) -> bool {
        match *condition {
            Condition::All(ref signals) => {
                signals.iter().all(|&signal| self.state.has_fired(signal))
            }
            Condition::After(signal, delay) => {
                self.state.time_on(signal).is_some_and(|ticks| ticks >= delay)
            }
            // A group with nobody in it is cleared from the first, and any other only by a death.
            Condition::Cleared(signal) if self.state.tick > 1 && !self.state.has_fired(signal) => {
                false
            }
            Condition::Cleared(signal) => self.state.monsters.iter().all(|monster| {
                matches!(monster.activity, Activity::Dying | Activity::Dead)
                    || self.sent_by(monster.thing) != Some(signal)
            }),
        }
    }

    pub(super) fn work_switch(&mut self, signal: Signal, source: Source) {
        let changed = self.state.signal_ticks.get(&signal.0);
        let is_toggled = self.level.wiring.lifetime(signal) == Lifetime::Toggled;
        let is_resting = changed.is_some_and(|tick| self.state.tick < tick + SWITCH_REST);
        match (self.state.has_fired(signal), is_toggled) {
            (_, true) if is_resting => return,
            (true, false) => return,
            _ => self.sound("switch", source),
        }
        if self.state.has_fired(signal) { self.withdraw(signal) } else { self.send(Some(signal)) }
    }

    pub(super) fn send(&mut self, signal: Option<Signal>) {
        let Some(signal) = signal.filter(|signal| self.state.signals.insert(signal.0 as usize))
        else {
            return;
        };
        let is_first_time = !self.level.is_timed(signal)
            || self.state.signal_ticks.insert(signal.0, self.state.tick).is_none();
        for (index, door) in (0..).zip(&self.level.doors) {
            if door.opens_on == Some(signal) {
                self.open_door(index);
            }
        }
        self.start_floors_on(signal);
        if is_first_time {
            self.bring_things(signal);
        }
        for (index, cue) in
            self.level.wiring.cues.iter().enumerate().filter(|(_, cue)| cue.on == signal)
        {
            self.events.push(Event::Cue(index));
            match cue.kind {
                CueKind::Message(_) => self.announce("message"),
                CueKind::Quake(_) => self.announce("quake"),
                CueKind::Music(_) => {}
            }
        }
    }

    fn withdraw(&mut self, signal: Signal) {
        self.state.signals.remove(signal.0 as usize);
        self.state.signal_ticks.insert(signal.0, self.state.tick);
        for (index, door) in (0..).zip(&self.level.doors) {
            if door.opens_on == Some(signal) {
                self.close_door(index);
            }
        }
        self.start_floors_on(signal);
    }

    /// A sound that is heard alike everywhere.
    fn announce(&mut self, name: &str) {
        self.sound(name, Source::Everywhere);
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

impl super::World {
    /// The tune of the latest cue whose signal is on, or else the level's own.
    pub fn music(&self) -> &str {
        let tunes = self.level.wiring.cues.iter().filter_map(|cue| match &cue.kind {
            CueKind::Music(tune) => Some((self.state.time_on(cue.on)?, tune)),
            _ => None,
        });
        tunes
            .min()
            .filter(|_| self.state.mode.deathmatch().is_none())
            .map_or(&self.level.music, |(_, tune)| tune)
    }

    pub fn is_quaking(&self) -> bool {
        self.level.wiring.cues.iter().any(|cue| match cue.kind {
            CueKind::Quake(length) if self.state.mode.deathmatch().is_none() => {
                self.state.time_on(cue.on).is_some_and(|ticks| ticks < length)
            }
            _ => false,
        })
    }

    /// Of the timed signal that goes off first: the ticks that it has left, and its whole length.
    pub fn countdown(&self) -> Option<(Ticks, Ticks)> {
        let left = |(signal, length): (Signal, Ticks)| {
            Some((length.saturating_sub(self.state.time_on(signal)?), length))
        };
        self.level.wiring.timed().filter_map(left).min()
    }
}
