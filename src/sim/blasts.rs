//! Blasts, shockwaves, and the barrels' fuses.

use super::damage::Harm;
use super::{Actor, Event, Source, Step};
use crate::math::{Fixed, Point, ratio};
use crate::rules::{Blast, Damage, WeaponId};

/// A shockwave misses feet that are further than this above or below it.
const SHOCKWAVE_DEPTH: Fixed = ratio(3, 10);

impl Step<'_> {
    pub(super) fn shockwave(&mut self, cause: Actor, radius: Fixed, damage: Damage) {
        let source = *self.state.body(cause);
        let at = source.position;
        self.events.push(Event::Shockwave { at, radius: radius.to_num() });
        self.sound("shockwave", Source::Place(at.ground));
        let bodies = self.bodies;
        for victim in bodies.near(at.ground, radius) {
            let body = self.state.body(victim);
            if self.state.is_solid(victim)
                && !self.are_kin(cause, victim)
                && at.ground.is_within(radius, body.position.ground)
                && (body.position.height - at.height).abs() <= SHOCKWAVE_DEPTH
                && self.terrain().can_see(source.middle(), body)
            {
                let amount = damage.roll(&mut self.state.random);
                self.hurt(victim, Harm::new(amount, cause, at.ground));
            }
        }
    }

    /// Its sight and sound, without its harm.
    pub(super) fn show_blast(&mut self, blast: &Blast, at: Point) {
        let (picture, light, radius) = (blast.picture.clone(), blast.light, blast.radius.to_num());
        self.events.push(Event::Blast { at, picture, light, radius });
        self.sound(blast.sound.clone(), Source::Place(at.ground));
    }

    pub(super) fn explode(
        &mut self,
        blast: &Blast,
        at: Point,
        cause: Actor,
        weapon: Option<WeaponId>,
    ) {
        self.show_blast(blast, at);
        if blast.radius == 0 {
            return;
        }
        self.blast_walls(blast, at);
        let bodies = self.bodies;
        for victim in bodies.near(at.ground, blast.radius) {
            let body = self.state.body(victim);
            let aside = at.ground.distance(body.position.ground) - body.radius;
            let above = (at.height - body.middle().height).abs() - body.height / 2;
            let distance = aside.max(above).max(Fixed::ZERO);
            let reached =
                distance < blast.radius && self.terrain().exposed_part(at, body).is_some();
            let is_spared = self.are_kin(cause, victim) || (blast.spares_owner && cause == victim);
            let middle = body.middle();
            if reached
                && self.state.is_solid(victim)
                && !is_spared
                && !self.deflect(victim, at.ground, middle)
            {
                let amount = (Fixed::ONE - distance / blast.radius) * blast.damage;
                self.hurt(
                    victim,
                    Harm {
                        tears: blast.tears,
                        weapon,
                        ..Harm::new(amount.to_num(), cause, at.ground)
                    },
                );
            }
        }
    }

    /// The barrels' tick: they ride their floors, and go off when their fuses end.
    pub(super) fn burn_fuses(&mut self) {
        for index in 0..self.state.barrels.len() {
            let floor = self.terrain().floor_under(&self.state.barrels[index].body);
            let barrel = &mut self.state.barrels[index];
            barrel.body.previous = barrel.body.position;
            barrel.body.position.height = floor;
            let Some((cause, _)) = barrel.fuse.take_if(|(_, timer)| timer.advance()) else {
                continue;
            };
            barrel.gone = true;
            let at = barrel.body.middle();
            // A monster's stray shot sets it off, but the blast is nobody's kin.
            let cause =
                if matches!(cause, Actor::Player(_)) { cause } else { Actor::Barrel(index) };
            if let Some(blast) = &self.rules[barrel.kind].blast {
                self.explode(blast, at, cause, None);
            }
        }
    }
}
