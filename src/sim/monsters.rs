//! The monsters' state machine: idle, chase, wind-up, attack, pain, dying, dead, rising.

use super::{Activity, Actor, Event, Gait, Source, Step, Timer};
use crate::math::{Angle, Fixed, Line, Ticks, Vector, ratio};
use crate::rules::MonsterId;

pub const FLINCH: Ticks = 14;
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
/// The share of its speed that a thrown body keeps each tick, and the speed at which it stops.
const SLIDING: (Fixed, Fixed) = (ratio(85, 100), ratio(1, 200));
/// Of the streams from a monster's guards.
const STREAM_INTERVAL: Ticks = 30;

impl Step<'_> {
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
                Activity::Pain | Activity::Rising if time_is_up => {
                    monster.activity = Activity::Chase
                }
                Activity::Dying if time_is_up => monster.activity = Activity::Dead,
                Activity::Dying => self.die(index),
                _ => {}
            }
            self.skid(index);
            self.show_guards(index);
            self.settle(index);
        }
    }

    fn skid(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        let (thrown, kind) = (monster.thrown, monster.kind);
        if thrown != Vector::ZERO {
            monster.thrown =
                if thrown.length() < SLIDING.1 { Vector::ZERO } else { thrown * SLIDING.0 };
            self.move_body(Actor::Monster(index), thrown, self.gait(kind));
        }
    }

    fn show_guards(&mut self, index: usize) {
        let monster = &self.state.monsters[index];
        if let Some(guard) = &self.rules[monster.kind].guard
            && monster.is_awake()
            && self.state.tick.is_multiple_of(STREAM_INTERVAL)
        {
            self.events.extend(self.state.guards_of(index, self.rules).map(|barrel| Event::Beam {
                ends: [self.state.barrels[barrel].body.eye(), monster.body.middle()],
                colour: guard.colour,
            }));
        }
    }

    /// A speed of monsters or their missiles, on this skill.
    pub(super) fn quickened(&self, speed: Fixed) -> Fixed {
        speed * self.rules[self.state.skill].monster_speed / 100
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
            (player.is_absent, !player.is_alive(), place.distance(player.body.position.ground))
        });
        nearest.map_or(0, |(index, _)| index)
    }

    fn watch(&mut self, index: usize) {
        let body = &self.state.monsters[index].body;
        let place = body.position.ground;
        let spotted = self.state.players.iter().enumerate().position(|(number, player)| {
            let other = player.body.position.ground;
            let in_view = || {
                body.facing.turn_to(Angle::of(other - place)).unsigned_abs() < HALF_VIEW
                    && !self.is_shrouded(Actor::Player(number))
            };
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
            } else if !sees && self.state.mode.is_coop() {
                let nearest = self.nearest_player(monster.body.position.ground);
                self.state.monsters[index].target = Actor::Player(nearest);
            }
            if self.start_attack(index, sees) {
                return;
            }
            self.choose_heading(index, sees);
            if self.state.random.below(GROWL_ODDS) == 0 {
                self.cry(index, "growl");
            }
        }
        self.advance(index);
    }

    pub(super) fn line_to_target(&self, index: usize) -> Option<Line> {
        let monster = &self.state.monsters[index];
        let (eye, target) = (self.terrain().eye(&monster.body), self.state.body(monster.target));
        // Twice as far as it notices, so that a boss's long attacks reach.
        let near = eye.ground.is_within(2 * SIGHT_RANGE, target.position.ground);
        let part = near.then(|| self.terrain().exposed_part(eye, target))??;
        Some(Line::between(eye, part).0)
    }
}
