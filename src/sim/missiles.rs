//! Missiles in flight.

use super::strikes::STAND_OFF;
use super::{Actor, Missile, Step};
use crate::level::shape::{Facing, Probe};
use crate::math::{Fixed, Line, TICKS_PER_SECOND, Ticks, ratio};

const MISSILE_RADIUS: Fixed = ratio(1, 12);
pub const MAX_FLIGHT: Ticks = 20 * TICKS_PER_SECOND;

impl Step<'_> {
    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        self.state.missiles = missiles;
    }

    /// Tells whether the missile flies on.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let row = &self.rules[missile.kind];
        let line = Line {
            origin: missile.position,
            direction: missile.heading.direction(),
            slope: missile.slope,
        };
        let wall = self.terrain().cast(line, row.speed, Probe::Shot);
        let reach = wall.map_or(row.speed, |wall| wall.distance);
        let near = self.bodies.near(line.origin.ground, reach + MISSILE_RADIUS);
        let others = near.filter(|&actor| actor != missile.owner && self.state.is_solid(actor));

        if let Some((victim, distance)) = self.state.first_hit(line, others, MISSILE_RADIUS, reach)
        {
            if !self.are_kin(missile.owner, victim) {
                let amount = row.damage.roll(&mut self.state.random);
                self.hurt(victim, amount, missile.owner, line.at(-Fixed::ONE).ground);
            }
            self.explode(&row.blast, line.at(distance), missile.owner);
            return false;
        }
        if let Some(wall) = wall {
            if wall.facing != Facing::Sky {
                self.explode(&row.blast, line.at(wall.distance - STAND_OFF), missile.owner);
            }
            return false;
        }
        (missile.previous, missile.position) = (missile.position, line.at(row.speed));
        missile.age += 1;
        missile.age < MAX_FLIGHT
    }

    /// Monsters of one kind are proof against their own missiles; else every pack would kill itself.
    pub(super) fn are_kin(&self, one: Actor, other: Actor) -> bool {
        matches!((one, other), (Actor::Monster(one), Actor::Monster(other))
            if self.state.monsters[one].kind == self.state.monsters[other].kind)
    }
}
