//! Ceilings that move: those that follow a signal, and crushers.

use super::damage::Harm;
use super::floors::is_floor_of;
use super::{Actor, Ceiling, Source, Step};
use crate::level::{CeilingMotion, Crusher, PLAYER_HEIGHT, Zone};
use crate::math::{Fixed, TICKS_PER_SECOND, Ticks, approach, ratio};

/// At the top, and at the bottom.
const PAUSES: [Ticks; 2] = [50, 20];
/// It stops this far above the floor, so that what lies beyond still shows.
const CRUSHER_GAP: Fixed = ratio(1, 8);
const BITES_PER_SECOND: Ticks = 4;

impl Step<'_> {
    pub(super) fn move_ceilings(&mut self) {
        for (index, zone) in self.level.zones.iter().enumerate() {
            let machines = &self.rules.machines;
            let (goal, speed) = match zone.ceiling_motion {
                CeilingMotion::Still => continue,
                CeilingMotion::Once { on, to } => {
                    let goal =
                        if self.state.has_fired(on) { to - zone.span.ceiling } else { Fixed::ZERO };
                    (goal, zone.speed.unwrap_or(machines.floor_speed))
                }
                CeilingMotion::Crusher(crusher) => {
                    let speed = zone.speed.unwrap_or(machines.crusher_speed);
                    (self.crusher_goal(zone, crusher, speed), speed)
                }
            };
            let Ceiling { offset, previous } = self.state.ceilings[index];
            let mut next = approach(offset, goal, speed);
            if next < offset
                && let Some(room) = self.spare_headroom(index)
            {
                next = next.max(offset - room.max(Fixed::ZERO));
            }
            self.state.ceilings[index] = Ceiling { offset: next, previous: offset };
            if zone.is_crusher() && goal < offset {
                self.crush(index, zone);
            }
            let sound = match (zone.is_crusher(), offset == previous, next == goal) {
                _ if next == offset => continue,
                (true, _, true) if goal < 0 => "crusher",
                (false, true, _) => "lift_start",
                (false, _, true) => "lift_stop",
                _ => continue,
            };
            self.sound(sound, Source::Zone(index));
        }
    }

    fn crusher_goal(&self, zone: &Zone, crusher: Crusher, speed: Fixed) -> Fixed {
        let stroke = (zone.span.ceiling - zone.span.floor - CRUSHER_GAP).max(Fixed::ZERO);
        let travel = (stroke.to_bits() / speed.to_bits()) as Ticks + 1;
        let running = crusher.on.map_or(Some(self.state.tick), |signal| self.state.time_on(signal));
        let is_stopped = crusher.until.is_some_and(|signal| self.state.has_fired(signal));
        let [top, bottom] = PAUSES;
        let is_down = running
            .and_then(|ticks| ticks.checked_sub(crusher.delay))
            .is_some_and(|ticks| ticks % (2 * travel + top + bottom) < travel + bottom);
        if is_down && !is_stopped { -stroke } else { Fixed::ZERO }
    }

    /// It rests on whoever is under it, and grinds.
    fn crush(&mut self, index: usize, zone: &Zone) {
        let height = zone.span.ceiling + self.state.ceilings[index].offset - zone.span.floor;
        if height > PLAYER_HEIGHT
            || !self.state.tick.is_multiple_of(TICKS_PER_SECOND / BITES_PER_SECOND)
        {
            return;
        }
        let is_under = |actor: &Actor| {
            is_floor_of(index, &self.terrain().space_around(self.state.body(*actor)))
        };
        let amount = self.rules.machines.crusher_damage / BITES_PER_SECOND as i32;
        for victim in self.state.solid_actors().filter(is_under).collect::<Vec<_>>() {
            let from = self.state.body(victim).position.ground;
            self.hurt(victim, Harm { tears: true, ..Harm::new(amount, victim, from) });
        }
    }
}
