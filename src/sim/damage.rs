//! Harm to players, monsters and barrels, and blasts.

use super::monsters::{DYING, FLINCH};
use super::{Activity, Actor, Event, Pickup, Source, Step, Timer};
use crate::math::{Fixed, Point, Ticks, Vector, ratio};
use crate::rules::{Blast, Power};

/// Long enough for a row of barrels to go off one by one.
const FUSE: Ticks = 9;
/// The damage that throws a player back at a cell a tick.
const DAMAGE_PER_SHOVE: i32 = 300;
/// In cells a tick. No hit throws a player faster, unless they ran faster already.
const MAX_SHOVE: Fixed = ratio(22, 100);

impl Step<'_> {
    /// `from` is where the harm comes from, which may be far from the attacker.
    pub(super) fn hurt(&mut self, victim: Actor, amount: i32, attacker: Actor, from: Vector) {
        let amount = match attacker {
            Actor::Player(index)
                if attacker != victim && self.state.players[index].power_left(Power::Fury) > 0 =>
            {
                amount * i32::from(self.rules.player.fury_factor)
            }
            _ => amount,
        };
        match victim {
            Actor::Player(index) => self.hurt_player(index, amount, Some(from)),
            Actor::Monster(index) => self.hurt_monster(index, amount, attacker),
            Actor::Barrel(index) => {
                let barrel = &mut self.state.barrels[index];
                barrel.health = (barrel.health - amount).max(0);
                if barrel.health == 0 {
                    barrel.fuse.get_or_insert((attacker, Timer::of(FUSE)));
                }
            }
        }
    }

    pub(super) fn hurt_player(&mut self, index: usize, amount: i32, from: Option<Vector>) {
        let (player, rules) = (&mut self.state.players[index], self.rules);
        if amount <= 0
            || player.in_maker_mode
            || player.power_left(Power::Aegis) > 0
            || self.state.finished
        {
            return;
        }
        let amount = (amount * rules[self.state.skill].damage_taken / 100).max(1);
        let inventory = &mut player.inventory;
        let absorbed =
            (amount * i32::from(rules.player.armour_share.min(100)) / 100).min(inventory.armour);
        inventory.armour -= absorbed;
        inventory.health = (inventory.health - (amount - absorbed)).max(0);
        player.damage_taken = player.damage_taken.saturating_add_signed(amount);
        if let Some(from) = from {
            let shove = Fixed::saturating_from_num(amount) / DAMAGE_PER_SHOVE;
            let away = (player.body.position.ground - from).with_length(shove);
            let speed = player.velocity.length().min(rules.physics.top_speed);
            player.velocity = (player.velocity + away).limited(MAX_SHOVE.max(speed));
        }
        self.events.push(Event::Hurt { player: index, amount, from });
        if inventory.health > 0 {
            self.sound("player_hurt", Source::Player(index));
        } else {
            player.died = Some(self.state.tick);
            self.events.push(Event::Died { player: index });
            self.sound("player_death", Source::Player(index));
        }
    }

    fn hurt_monster(&mut self, index: usize, amount: i32, attacker: Actor) {
        let monster = &mut self.state.monsters[index];
        let row = &self.rules[monster.kind];
        monster.health = (monster.health - amount).max(0);
        if monster.health == 0 {
            return self.kill(index);
        }
        // It turns on whoever hurt it. A boss has eyes only for players.
        let holds_grudge = match attacker {
            Actor::Player(_) => true,
            Actor::Monster(other) => other != index && row.phases.is_empty(),
            Actor::Barrel(_) => false,
        };
        let target = if holds_grudge { attacker } else { monster.target };
        monster.target = target;
        let percent_left = monster.health * 100 / row.health.max(1);
        let phase = row.phases.iter().filter(|&&from| percent_left < i32::from(from)).count() as u8;
        let enraged = std::mem::replace(&mut monster.phase, phase) < phase;
        if monster.activity == Activity::Idle {
            self.wake(index, target);
        }
        if enraged {
            self.cry(index, "rage");
            self.begin(index, Activity::Pain, 4 * FLINCH);
        } else if self.state.random.chance(row.flinch as u32)
            && self.state.monsters[index].activity != Activity::Pain
        {
            self.sound("monster_pain", Source::Monster(index));
            self.begin(index, Activity::Pain, FLINCH);
        }
    }

    fn kill(&mut self, index: usize) {
        self.begin(index, Activity::Dying, DYING);
        self.cry(index, "death");
        let monster = &self.state.monsters[index];
        let (thing, position, storey) =
            (monster.thing, monster.body.position.ground, monster.body.storey);
        self.state.kills.count += u32::from(thing.is_some());
        let drop =
            self.rules[monster.kind].drops.as_ref().and_then(|name| self.rules.find_item(name));
        // The checker does not know of dropped keys, so there are none.
        if let Some(kind) = drop.filter(|&kind| self.rules[kind].key.is_none()) {
            self.state.pickups.push(Pickup { kind, thing: None, position, storey, present: true });
        }
        self.send(self.sent_by(thing));
    }

    pub(super) fn explode(&mut self, blast: &Blast, at: Point, cause: Actor) {
        let (picture, light, radius) = (blast.picture.clone(), blast.light, blast.radius.to_num());
        self.events.push(Event::Blast { at, picture, light, radius });
        self.sound(blast.sound.clone(), Source::Place(at.ground));
        if blast.radius == 0 {
            return;
        }
        let bodies = self.bodies;
        for victim in bodies.near(at.ground, blast.radius) {
            let body = self.state.body(victim);
            let aside = at.ground.distance(body.position.ground) - body.radius;
            let above = (at.height - body.middle().height).abs() - body.height / 2;
            let distance = aside.max(above).max(Fixed::ZERO);
            let reached =
                distance < blast.radius && self.terrain().exposed_part(at, body).is_some();
            if reached && self.state.is_solid(victim) && !self.are_kin(cause, victim) {
                let amount = (Fixed::ONE - distance / blast.radius) * blast.damage;
                self.hurt(victim, amount.to_num(), cause, at.ground);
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
                self.explode(blast, at, cause);
            }
        }
    }
}
