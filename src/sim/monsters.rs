//! The monsters' state machine: idle, chase, wind-up, attack, pain, dying, dead.

use super::movement::level_with;
use super::{Activity, Actor, Event, Gait, Source, Step, Timer};
use crate::math::{Angle, Fixed, Line, Ticks, Vector, ratio};
use crate::rules::{Attack, Damage, MonsterId, Strike};

pub const FLINCH: Ticks = 14;
pub const DYING: Ticks = 40;
/// After a charge has ended in a wall.
const REELING: Ticks = 70;
/// A monster looks and decides on every so many ticks, each on ticks of its own.
const THINK_INTERVAL: Ticks = 10;
/// From waking to the first wind-up, least and most.
const REACTION: (i32, i32) = (15, 50);
const SIGHT_RANGE: Fixed = ratio(20, 1);
/// Nearer than this, it notices a player behind its back too.
const SENSE_RANGE: Fixed = ratio(3, 1);
/// Half its field of view: 110 degrees.
const HALF_VIEW: u16 = 20_000;
/// A chasing monster growls on one decision in so many.
const GROWL_ODDS: u32 = 40;
/// A charge hits a body whose edge is this near.
const RAM_REACH: Fixed = ratio(1, 10);

impl<'a> Step<'a> {
    pub(super) fn run_monsters(&mut self) {
        let asleep = self.state.players.iter().any(|player| player.in_maker_mode);
        for index in 0..self.state.monsters.len() {
            let monster = &mut self.state.monsters[index];
            monster.body.previous = monster.body.position;
            if asleep && monster.is_alive() {
                continue;
            }
            monster.rest = monster.rest.saturating_sub(1);
            let thinks = (self.state.tick + index as u32).is_multiple_of(THINK_INTERVAL);
            let time_is_up = monster.timer.advance();
            match monster.activity {
                Activity::Idle if thinks => self.watch(index),
                Activity::Chase => self.chase(index, thinks),
                Activity::WindUp(attack) => self.wind_up(index, attack, time_is_up),
                Activity::Attack(attack) => self.attack(index, attack, time_is_up),
                Activity::Pain if time_is_up => monster.activity = Activity::Chase,
                Activity::Dying if time_is_up => monster.activity = Activity::Dead,
                _ => {}
            }
            self.settle(index);
        }
    }

    pub(super) fn begin(&mut self, index: usize, activity: Activity, length: Ticks) {
        let monster = &mut self.state.monsters[index];
        (monster.activity, monster.timer) = (activity, Timer::of(length));
    }

    /// Plays the monster's own sound of this kind, such as `imp_sight`.
    pub(super) fn cry(&mut self, index: usize, kind: &str) {
        let name = &self.rules[self.state.monsters[index].kind].name;
        self.sound(format!("{name}_{kind}"), Source::Monster(index));
    }

    pub(super) fn wake(&mut self, index: usize, target: Actor) {
        let monster = &mut self.state.monsters[index];
        monster.activity = Activity::Chase;
        monster.target = target;
        monster.rest = self.state.random.between(REACTION.0, REACTION.1) as Ticks;
        self.cry(index, "sight");
    }

    pub(super) fn gait(&self, kind: MonsterId) -> Gait {
        if self.rules[kind].flies { Gait::Flying } else { Gait::Walking }
    }

    /// The living are preferred to the dead.
    pub(super) fn nearest_player(&self, place: Vector) -> usize {
        let players = self.state.players.iter().enumerate();
        let nearest = players.min_by_key(|(_, player)| {
            (!player.is_alive(), place.distance(player.body.position.ground))
        });
        nearest.map_or(0, |(index, _)| index)
    }

    fn watch(&mut self, index: usize) {
        let body = &self.state.monsters[index].body;
        let place = body.position.ground;
        let spotted = self.state.players.iter().position(|player| {
            let other = player.body.position.ground;
            let in_view =
                || body.facing.turn_to(Angle::of(other - place)).unsigned_abs() < HALF_VIEW;
            player.is_alive()
                && place.is_within(SIGHT_RANGE, other)
                && (place.is_within(SENSE_RANGE, other) || in_view())
                && self.terrain().can_see(self.terrain().eye(body), &player.body)
        });
        if let Some(player) = spotted {
            self.wake(index, Actor::Player(player));
        }
    }

    fn chase(&mut self, index: usize, thinks: bool) {
        if thinks {
            let monster = &self.state.monsters[index];
            let mut sees = self.line_to_target(index).is_some();
            // A quarrel with another monster ends when that is dead or out of sight.
            if !self.state.is_solid(monster.target)
                || (!sees && matches!(monster.target, Actor::Monster(_)))
            {
                let player = self.nearest_player(monster.body.position.ground);
                self.state.monsters[index].target = Actor::Player(player);
                sees = false;
            }
            if sees && self.start_attack(index) {
                return;
            }
            self.choose_heading(index, sees);
            if self.state.random.below(GROWL_ODDS) == 0 {
                self.cry(index, "growl");
            }
        }
        self.advance(index);
    }

    fn line_to_target(&self, index: usize) -> Option<Line> {
        let monster = &self.state.monsters[index];
        let (eye, target) = (self.terrain().eye(&monster.body), self.state.body(monster.target));
        // Twice as far as it notices, so that a boss's long attacks reach.
        let near = eye.ground.is_within(2 * SIGHT_RANGE, target.position.ground);
        let part = near.then(|| self.terrain().exposed_part(eye, target))??;
        Some(Line::between(eye, part).0)
    }

    fn start_attack(&mut self, index: usize) -> bool {
        let monster = &self.state.monsters[index];
        if monster.rest > 0 {
            return false;
        }
        let attacks = &self.rules[monster.kind].attacks;
        let suitable: Vec<_> =
            (0..=u8::MAX).zip(attacks).filter(|(_, attack)| self.suits(index, attack)).collect();
        let choice = self.state.random.below(suitable.len() as u32) as usize;
        let Some(&(number, attack)) = suitable.get(choice) else { return false };
        self.begin(index, Activity::WindUp(number), attack.wind_up);
        self.cry(index, "windup");
        true
    }

    fn suits(&self, index: usize, attack: &Attack) -> bool {
        let monster = &self.state.monsters[index];
        let target = self.state.body(monster.target);
        let distance = monster.body.position.ground.distance(target.position.ground);
        (attack.nearest..attack.range).contains(&distance)
            && (attack.phases.is_empty() || attack.phases.contains(&monster.phase))
            && match &attack.strike {
                Strike::Blow { .. } => level_with(&monster.body, target),
                Strike::Charge { .. } => self.has_straight_way(index),
                Strike::Summon { monster, count } => self
                    .rules
                    .find_monster(monster)
                    .is_some_and(|kind| self.company(index, kind) < *count as usize),
                Strike::Bullets { .. } | Strike::Missiles { .. } => true,
            }
    }

    fn attack_row(&self, index: usize, number: u8) -> &'a Attack {
        &self.rules[self.state.monsters[index].kind].attacks[usize::from(number)]
    }

    fn face_target(&mut self, index: usize) {
        let target = self.state.body(self.state.monsters[index].target).position.ground;
        let monster = &mut self.state.monsters[index];
        monster.heading = Angle::of(target - monster.body.position.ground);
        monster.body.facing = monster.heading;
    }

    fn wind_up(&mut self, index: usize, number: u8, time_is_up: bool) {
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

    fn attack(&mut self, index: usize, number: u8, time_is_up: bool) {
        let attack = self.attack_row(index, number);
        let Timer { elapsed, length } = self.state.monsters[index].timer;
        // Set throughout, so that it also rests after an attack that was cut short.
        let rest = attack.rest * self.rules[self.state.skill].monster_rest as u32 / 100;
        self.state.monsters[index].rest = rest * 3 / 4 + self.state.random.below(rest / 2);
        if time_is_up {
            self.state.monsters[index].activity = Activity::Chase;
        } else if let Strike::Charge { speed, damage } = attack.strike {
            self.charge(index, speed, damage);
        } else if elapsed.is_multiple_of(length.div_ceil(attack.strikes.max(1) as u32).max(1)) {
            self.face_target(index);
            let body = self.state.monsters[index].body;
            let blind = Line {
                origin: self.terrain().eye(&body),
                direction: body.facing.direction(),
                slope: Fixed::ZERO,
            };
            let line = self.line_to_target(index).unwrap_or(blind);
            self.cry(index, "attack");
            match attack.strike {
                Strike::Bullets { .. } => {
                    self.events.push(Event::MuzzleFlash { at: line.at(body.radius) })
                }
                Strike::Missiles { .. } => self.sound("fireball", Source::Monster(index)),
                _ => {}
            }
            self.strike(Actor::Monster(index), &attack.strike, line);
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
                self.hurt(victim, amount, charger, place);
            }
        } else if covered < speed / 2 {
            self.sound("land", Source::Monster(index));
            self.begin(index, Activity::Pain, REELING);
        }
    }
}
