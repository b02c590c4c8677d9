//! A monster's attacks: choosing one, winding it up and carrying it out.

use super::damage::Harm;
use super::movement::level_with;
use super::{Activity, Actor, Event, Source, Step, Timer};
use crate::math::{Angle, Fixed, Ticks, ratio};
use crate::rules::{Attack, Damage, Strike};

/// After a charge has ended in a wall.
const REELING: Ticks = 70;
/// A charge hits a body whose edge is this near.
const RAM_REACH: Fixed = ratio(1, 10);
/// A monster that turns slowly attacks only what is within 30 degrees of straight ahead.
const FIRING_ARC: u16 = 5500;

impl<'a> Step<'a> {
    pub(super) fn start_attack(&mut self, index: usize, sees: bool) -> bool {
        let monster = &self.state.monsters[index];
        let attacks = &self.rules[monster.kind].attacks;
        let can_aim =
            |attack: &Attack| sees || (attack.blind && self.state.is_solid(monster.target));
        if monster.rest > 0 || !(sees || attacks.iter().any(can_aim)) {
            return false;
        }
        let suitable: Vec<_> = (0..=u8::MAX)
            .zip(attacks)
            .filter(|(_, attack)| can_aim(attack) && self.suits(index, attack))
            .collect();
        let choice = self.state.random.below(suitable.len() as u32) as usize;
        let Some(&(number, attack)) = suitable.get(choice) else { return false };
        let pace = self.rules[self.state.skill].monster_speed as Ticks;
        self.begin(index, Activity::WindUp(number), attack.wind_up * 100 / pace);
        self.cry(index, "windup");
        true
    }

    fn suits(&self, index: usize, attack: &Attack) -> bool {
        let monster = &self.state.monsters[index];
        let target = self.state.body(monster.target);
        let distance = monster.body.position.ground.distance(target.position.ground);
        let is_long_shot =
            || self.rules.tactics.long_shots && attack.strike.is_ranged() && self.is_cut_off(index);
        let bearing = || Angle::of(target.position.ground - monster.body.position.ground);
        distance >= attack.nearest
            && (distance < attack.range || is_long_shot())
            && (self.rules[monster.kind].turn_speed == 0
                || monster.body.facing.turn_to(bearing()).unsigned_abs() < FIRING_ARC)
            && (attack.phases.is_empty() || attack.phases.contains(&monster.phase))
            && match &attack.strike {
                Strike::Blow { .. } => level_with(&monster.body, target),
                Strike::Charge { .. } => self.has_straight_way(index),
                Strike::Summon { monster, count } => self
                    .rules
                    .find_monster(monster)
                    .is_some_and(|kind| self.company(index, kind) < *count as usize),
                Strike::Raise { reach } => self.corpse_for(index, *reach).is_some(),
                Strike::Bullets { .. } | Strike::Missiles { .. } | Strike::Shockwave { .. } => true,
            }
    }

    pub(super) fn attack_row(&self, index: usize, number: u8) -> &'a Attack {
        &self.rules[self.state.monsters[index].kind].attacks[usize::from(number)]
    }

    fn face_target(&mut self, index: usize) {
        let target = self.state.body(self.state.monsters[index].target).position.ground;
        let monster = &mut self.state.monsters[index];
        monster.heading = Angle::of(target - monster.body.position.ground);
        monster.body.facing = match self.rules[monster.kind].turn_speed {
            0 => monster.heading,
            most => monster
                .body
                .facing
                .turned(monster.body.facing.turn_to(monster.heading).clamp(-most, most)),
        };
    }

    pub(super) fn wind_up(&mut self, index: usize, number: u8, time_is_up: bool) {
        self.face_target(index);
        if time_is_up {
            let attack = self.attack_row(index, number);
            self.begin(index, Activity::Attack(number), attack.lasts.max(1));
            if matches!(attack.strike, Strike::Charge { .. }) {
                self.cry(index, "attack");
            }
            self.attack(index, number, false);
        }
    }

    pub(super) fn attack(&mut self, index: usize, number: u8, time_is_up: bool) {
        let attack = self.attack_row(index, number);
        let Timer { elapsed, length } = self.state.monsters[index].timer;
        // Set throughout, so that it also rests after an attack that was cut short.
        let rest = attack.rest * self.rules[self.state.skill].monster_rest as u32 / 100;
        self.state.monsters[index].rest = rest * 3 / 4 + self.state.random.below(rest / 2);
        if time_is_up {
            self.state.monsters[index].activity = Activity::Chase;
        } else if let Strike::Charge { speed, damage, .. } = attack.strike {
            self.charge(index, speed, damage);
        } else if elapsed.is_multiple_of(length.div_ceil(attack.strikes.max(1) as u32).max(1)) {
            self.face_target(index);
            let aim = self.monster_aim(index, attack);
            self.cry(index, "attack");
            match attack.strike {
                Strike::Bullets { .. } => {
                    let at = aim.line.at(self.state.monsters[index].body.radius);
                    self.events.push(Event::MuzzleFlash { at });
                }
                Strike::Missiles { .. } => self.sound("fireball", Source::Monster(index)),
                Strike::Summon { ref monster, count } => {
                    if let Some(kind) = self.rules.find_monster(monster) {
                        self.summon(index, kind, count);
                    }
                }
                Strike::Raise { reach } => self.raise(index, reach),
                _ => {}
            }
            self.strike(Actor::Monster(index), &attack.strike, aim);
        }
    }

    fn charge(&mut self, index: usize, speed: Fixed, damage: Damage) {
        let charger = Actor::Monster(index);
        let covered = self.take_step(index, speed);
        let body = self.state.monsters[index].body;
        let (place, ahead) = (body.position.ground, body.facing.direction());
        let rammed = self.bodies.near(place, body.radius + RAM_REACH).find(|&actor| {
            let other = self.state.body(actor);
            self.state.is_solid(actor)
                && (other.position.ground - place).dot(ahead) > 0
                && place.is_within(body.radius + other.radius + RAM_REACH, other.position.ground)
                && level_with(&body, other)
        });
        if let Some(victim) = rammed {
            self.state.monsters[index].activity = Activity::Chase;
            self.sound("fist_hit", Source::Monster(index));
            if !self.are_kin(charger, victim) {
                let amount = damage.roll(&mut self.state.random);
                self.hurt(victim, Harm::new(amount, charger, place));
            }
        } else if covered < speed / 2 {
            self.sound("land", Source::Monster(index));
            self.begin(index, Activity::Pain, REELING);
        }
    }
}
