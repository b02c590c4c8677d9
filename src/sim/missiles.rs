//! Missiles in flight.

use super::damage::Harm;
use super::strikes::STAND_OFF;
use super::{Actor, Missile, Step};
use crate::level::shape::{Facing, Probe};
use crate::math::{Angle, Fixed, Line, TICKS_PER_SECOND, Ticks, approach, ratio};
use crate::rules::{MissileId, Strike, WeaponId};

const MISSILE_RADIUS: Fixed = ratio(1, 12);
pub const MAX_FLIGHT: Ticks = 20 * TICKS_PER_SECOND;
/// A missile gives up the chase after this long, so that it does not circle for ever.
const HOMING_TIME: Ticks = 4 * TICKS_PER_SECOND;
/// How much it changes its slope in a tick.
const HOMING_CLIMB: Fixed = ratio(1, 50);

impl Step<'_> {
    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        self.state.missiles = missiles;
    }

    /// Tells whether the missile flies on.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let row = &self.rules[missile.kind];
        let speed = self.missile_speed(missile.kind, missile.owner);
        self.steer(missile, speed);
        let line = Line {
            origin: missile.position,
            direction: missile.heading.direction(),
            slope: missile.slope,
        };
        let wall = self.terrain().cast(line, speed, Probe::Shot);
        let reach = wall.map_or(speed, |wall| wall.distance);
        let near = self.bodies.near(line.origin.ground, reach + MISSILE_RADIUS);
        let others = near.filter(|&actor| {
            actor != missile.owner
                && self.state.is_solid(actor)
                && !self.state.spares(missile.owner, actor)
        });

        if let Some((victim, distance)) = self.state.first_hit(line, others, MISSILE_RADIUS, reach)
        {
            let (from, weapon) = (line.at(-Fixed::ONE).ground, self.weapon_of(missile));
            if !self.are_kin(missile.owner, victim)
                && !self.deflect(victim, from, line.at(distance))
            {
                let amount = row.damage.roll(&mut self.state.random);
                self.hurt(
                    victim,
                    Harm {
                        tears: row.blast.tears,
                        weapon,
                        ..Harm::new(amount, missile.owner, from)
                    },
                );
            }
            self.explode(&row.blast, line.at(distance), missile.owner, weapon);
            return false;
        }
        if let Some(wall) = wall {
            if matches!(wall.facing, Facing::Sideways(_)) {
                self.hit_wall(missile.owner, line, wall.distance, row.damage);
            }
            if wall.facing != Facing::Sky {
                self.explode(
                    &row.blast,
                    line.at(wall.distance - STAND_OFF),
                    missile.owner,
                    self.weapon_of(missile),
                );
            }
            return false;
        }
        (missile.previous, missile.position) = (missile.position, line.at(speed));
        missile.age += 1;
        missile.age < MAX_FLIGHT
    }

    /// The first that fires its kind, if a player fired it.
    fn weapon_of(&self, missile: &Missile) -> Option<WeaponId> {
        let Actor::Player(_) = missile.owner else { return None };
        let name = &self.rules[missile.kind].name;
        let mut rows = self.rules.weapons.iter();
        let row = rows.find(
            |row| matches!(&row.strike, Strike::Missiles { missile, .. } if missile == name),
        )?;
        self.rules.find_weapon(&row.name)
    }

    pub(super) fn missile_speed(&self, kind: MissileId, owner: Actor) -> Fixed {
        match owner {
            Actor::Monster(_) => self.quickened(self.rules[kind].speed),
            _ => self.rules[kind].speed,
        }
    }

    fn steer(&self, missile: &mut Missile, speed: Fixed) {
        let row = &self.rules[missile.kind];
        let fall = row.gravity.checked_div(speed).unwrap_or_default();
        missile.slope = missile.slope.saturating_sub(fall).max(-Line::MAX_SLOPE);
        let target = missile.target.filter(|&target| self.state.is_solid(target));
        if let Some(target) = target.filter(|_| missile.age < HOMING_TIME) {
            let (line, _) = Line::between(missile.position, self.state.body(target).middle());
            let turn = missile.heading.turn_to(Angle::of(line.direction));
            missile.heading = missile.heading.turned(turn.clamp(-row.homing, row.homing));
            missile.slope = approach(missile.slope, line.slope, HOMING_CLIMB);
        }
    }

    /// Monsters of one kind are proof against their own missiles; else every pack would kill itself.
    pub(super) fn are_kin(&self, one: Actor, other: Actor) -> bool {
        matches!((one, other), (Actor::Monster(one), Actor::Monster(other))
            if self.state.monsters[one].kind == self.state.monsters[other].kind)
    }
}
