//! Harm to players, monsters and barrels.

use super::monsters::FLINCH;
use super::{Activity, Actor, Event, Mode, Source, Step, Timer};
use crate::math::{Angle, Fixed, Point, Ticks, Vector, ratio};
use crate::rules::{Power, Rules, WeaponId};

/// Long enough for a row of barrels to go off one by one.
const FUSE: Ticks = 9;
/// The damage that throws a player back at a cell a tick.
const DAMAGE_PER_SHOVE: i32 = 300;
/// In cells a tick. No hit throws a player faster, unless they ran faster already.
const MAX_SHOVE: Fixed = ratio(22, 100);
/// Likewise for a monster, which also needs this much damage for each unit of its mass.
pub const MAX_THROW: Fixed = ratio(1, 5);
const DAMAGE_PER_THROW: i32 = 6;
/// A guard protects within this many cells.
const GUARD_RANGE: Fixed = ratio(30, 1);

#[derive(Clone, Copy)]
pub struct Harm {
    pub amount: i32,
    pub attacker: Actor,
    /// Where it comes from, which may be far from the attacker.
    pub from: Vector,
    /// If it kills, it leaves no whole corpse.
    pub tears: bool,
    /// If it is a player's shot or blow.
    pub weapon: Option<WeaponId>,
}

impl Harm {
    pub fn new(amount: i32, attacker: Actor, from: Vector) -> Self {
        Self { amount, attacker, from, tears: false, weapon: None }
    }
}

impl Step<'_> {
    /// Whether a shield turns away a hit at `at` that comes from `from`. If so, it rings.
    pub(super) fn deflect(&mut self, victim: Actor, from: Vector, at: Point) -> bool {
        let Actor::Monster(index) = victim else { return false };
        let monster = &self.state.monsters[index];
        let back = from - monster.body.position.ground;
        if !monster.is_shielded_from(from, self.rules) {
            return false;
        }
        self.events.push(Event::Deflected { at, from: back.with_length(Fixed::ONE) });
        self.sound("deflect", Source::Monster(index));
        if self.state.monsters[index].activity == Activity::Idle {
            self.wake(index, Actor::Player(self.nearest_player(from)));
        }
        true
    }

    pub(super) fn hurt(&mut self, victim: Actor, harm: Harm) {
        let Harm { amount, attacker, .. } = harm;
        if self.state.spares(attacker, victim) {
            return;
        }
        let amount = match attacker {
            Actor::Player(index) if attacker != victim => {
                let player = &self.state.players[index];
                let is_furious = player.power_left(Power::Fury) > 0;
                let factor = if is_furious { self.rules.player.fury_factor.into() } else { 1 };
                (amount + amount * i32::from(player.inventory.perks.damage) / 100) * factor
            }
            _ => amount,
        };
        match victim {
            Actor::Player(index) => self.hurt_player(index, amount, Some(harm)),
            Actor::Monster(index) => {
                self.hurt_monster(index, Harm { amount: self.share_of_harm(amount), ..harm })
            }
            Actor::Barrel(index) => {
                let barrel = &mut self.state.barrels[index];
                barrel.health = (barrel.health - amount).max(0);
                if barrel.health == 0 {
                    barrel.fuse.get_or_insert((attacker, Timer::of(FUSE)));
                }
            }
        }
    }

    pub(super) fn hurt_player(&mut self, index: usize, amount: i32, cause: Option<Harm>) {
        let from = cause.map(|harm| harm.from);
        let (player, rules) = (&mut self.state.players[index], self.rules);
        if amount <= 0
            || (!player.is_alive() && self.state.mode != Mode::Solo)
            || player.in_maker_mode
            || player.power_left(Power::Aegis) > 0
            || self.state.finished
        {
            return;
        }
        let inventory = &mut player.inventory;
        let amount = amount - amount * i32::from(inventory.perks.protection) / 100;
        let amount = (amount * rules[self.state.skill].damage_taken / 100).max(1);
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
            player.deaths = player.deaths.saturating_add(1);
            let (killer, weapon) = (cause.map(|it| it.attacker), cause.and_then(|it| it.weapon));
            self.count_frag(index, killer);
            self.events.push(Event::Died { player: index, killer, weapon });
            self.sound("player_death", Source::Player(index));
        }
    }

    fn feed(&mut self, killer: usize) {
        let inventory = &mut self.state.players[killer].inventory;
        if (1..self.rules.player.most_health).contains(&inventory.health) {
            let fed = inventory.health + i32::from(inventory.perks.health_per_kill);
            inventory.health = fed.min(self.rules.player.most_health);
        }
    }

    fn hurt_monster(&mut self, index: usize, harm: Harm) {
        let Harm { mut amount, attacker, from, tears, weapon } = harm;
        let row = &self.rules[self.state.monsters[index].kind];
        if let Some(guard) = &row.guard
            && self.state.guards_of(index, self.rules).next().is_some()
        {
            amount = (amount * (100 - guard.share) / 100).max(amount.min(1));
        }
        let monster = &mut self.state.monsters[index];
        if row.mass > 0 {
            // The rest of a blast of shot flies on through a corpse, but counts.
            let amount =
                if tears && amount >= monster.health { 4 * amount.min(1 << 16) } else { amount };
            let speed = ratio(amount.min(row.mass * DAMAGE_PER_THROW), row.mass * DAMAGE_PER_THROW);
            let away = (monster.body.position.ground - from).with_length(speed);
            monster.thrown = (monster.thrown + away).limited(MAX_THROW);
        }
        monster.health = (monster.health - amount).max(0);
        if monster.health == 0 {
            if let Actor::Player(killer) = attacker {
                self.feed(killer);
            }
            self.events.push(Event::Killed { monster: index, weapon });
            return self.kill(index, tears);
        }
        // It turns on whoever hurt it. A boss has eyes only for players.
        let holds_grudge = match attacker {
            Actor::Player(_) => true,
            Actor::Monster(other) => other != index && !row.is_boss(),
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
            && !matches!(self.state.monsters[index].activity, Activity::Pain | Activity::Rising)
        {
            self.sound("monster_pain", Source::Monster(index));
            self.begin(index, Activity::Pain, FLINCH);
        }
    }
}

impl super::Monster {
    pub fn is_shielded_from(&self, from: Vector, rules: &Rules) -> bool {
        let (row, back) = (&rules[self.kind], from - self.body.position.ground);
        let is_lowered = matches!(self.activity, Activity::Attack(attack) if row.attacks[usize::from(attack)].strike.is_ranged());
        row.shield > 0
            && !is_lowered
            && self.body.facing.turn_to(Angle::of(back)).unsigned_abs() < row.shield.unsigned_abs()
    }
}

impl super::State {
    /// The barrels that protect a monster.
    pub fn guards_of(&self, monster: usize, rules: &Rules) -> impl Iterator<Item = usize> {
        let monster = &self.monsters[monster];
        let kind =
            rules[monster.kind].guard.as_ref().and_then(|guard| rules.find_prop(&guard.prop));
        (0..self.barrels.len()).take_while(move |_| kind.is_some()).filter(move |&index| {
            let barrel = &self.barrels[index];
            Some(barrel.kind) == kind
                && !barrel.gone
                && barrel.body.position.ground.is_within(GUARD_RANGE, monster.body.position.ground)
        })
    }
}
