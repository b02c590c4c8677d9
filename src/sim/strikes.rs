//! Bullets, blows, missiles and summons: what weapons and monsters do when they strike.

use super::{Activity, Actor, Event, Gait, Missile, Monster, Source, Step};
use crate::level::shape::{Facing, Probe};
use crate::math::{Angle, Fixed, Line, Vector, ratio};
use crate::rules::{Damage, MissileId, MonsterId, Strike};

/// A blow lands on a body that its line misses by this much, in cells.
const SWING_WIDTH: Fixed = ratio(1, 5);
/// Puffs stand this far out from the wall, so that it does not hide them.
pub const STAND_OFF: Fixed = ratio(1, 10);
/// Missiles leave from below the eyes, where a weapon is held.
const MUZZLE_DROP: Fixed = ratio(1, 12);
/// A summoner counts those of a kind within this distance as its company.
const COMPANY_RANGE: Fixed = ratio(30, 1);

impl Step<'_> {
    pub(super) fn strike(&mut self, attacker: Actor, strike: &Strike, line: Line) {
        match strike {
            &Strike::Bullets { count, spread, damage } => {
                for bullet in 0..count {
                    let line = self.scatter(line, spread);
                    if !self.hit_along(attacker, line, Fixed::ZERO, Line::MAX_LENGTH, damage)
                        && bullet == 0
                    {
                        self.ricochet(line);
                    }
                }
            }
            Strike::Blow { reach, damage, sound } => {
                if self.hit_along(attacker, line, SWING_WIDTH, *reach, *damage) {
                    self.sound(sound.clone(), Source::Place(line.origin.ground));
                }
            }
            Strike::Missiles { missile, count, spread } => {
                if let Some(kind) = self.rules.find_missile(missile) {
                    self.launch(attacker, kind, line, *count, *spread);
                }
            }
            Strike::Summon { monster, count } => {
                if let (Some(kind), Actor::Monster(summoner)) =
                    (self.rules.find_monster(monster), attacker)
                {
                    self.summon(summoner, kind, *count);
                }
            }
            // A charge lasts, so it is part of the monster's tick.
            Strike::Charge { .. } => {}
        }
    }

    /// The vertical scatter is a third of the horizontal: shots aim up and down by themselves,
    /// and should not miss by that.
    fn scatter(&mut self, line: Line, spread: i16) -> Line {
        let mut stray = |most: i16| self.state.random.between((-most).into(), most.into()) as i16;
        let direction = Angle::of(line.direction).turned(stray(spread)).direction();
        let rise = Angle::default().turned(stray(spread / 3)).direction().y;
        Line {
            direction,
            slope: (line.slope + rise).clamp(-Line::MAX_SLOPE, Line::MAX_SLOPE),
            ..line
        }
    }

    /// Hurts the first body on the line, and tells whether there was one.
    fn hit_along(
        &mut self,
        attacker: Actor,
        line: Line,
        margin: Fixed,
        range: Fixed,
        damage: Damage,
    ) -> bool {
        let range = range.min(Line::MAX_LENGTH);
        let wall = self.terrain().cast(line, range, Probe::Shot);
        let others = self.state.solid_actors().filter(|&actor| actor != attacker);
        let hit =
            self.state.first_hit(line, others, margin, wall.map_or(range, |wall| wall.distance));
        let from = Vector::ZERO - line.direction;
        if let Some((victim, distance)) = hit {
            let at = line.at(distance);
            match victim {
                Actor::Barrel(_) => self.events.push(Event::Impact { at, from }),
                Actor::Monster(_) => self.events.push(Event::Blood { at, from }),
                Actor::Player(_) => {}
            }
            let amount = damage.roll(&mut self.state.random);
            self.hurt(victim, amount, attacker, line.origin.ground);
        } else if let Some(wall) = wall.filter(|wall| wall.facing != Facing::Sky) {
            self.events.push(Event::Impact { at: line.at(wall.distance - STAND_OFF), from });
        }
        hit.is_some()
    }

    fn ricochet(&mut self, line: Line) {
        if let Some(wall) = self
            .terrain()
            .cast(line, Line::MAX_LENGTH, Probe::Shot)
            .filter(|wall| wall.facing != Facing::Sky)
        {
            self.sound("ricochet", Source::Place(line.at(wall.distance - STAND_OFF).ground));
        }
    }

    fn launch(&mut self, owner: Actor, kind: MissileId, line: Line, count: i32, spread: i16) {
        let position = line.origin.raised(-MUZZLE_DROP);
        for place in 0..count {
            let offset = (2 * place + 1 - count) * i32::from(spread) / 2;
            let heading = Angle::of(line.direction).turned(offset as i16);
            self.state.missiles.push(Missile {
                kind,
                owner,
                position,
                previous: position,
                heading,
                slope: line.slope,
                age: 0,
            });
        }
    }

    pub(super) fn company(&self, summoner: usize, kind: MonsterId) -> usize {
        let place = self.state.monsters[summoner].body.position.ground;
        let near =
            |monster: &&Monster| place.is_within(COMPANY_RANGE, monster.body.position.ground);
        self.state
            .monsters
            .iter()
            .filter(|monster| monster.kind == kind && monster.is_awake())
            .filter(near)
            .count()
    }

    fn summon(&mut self, summoner: usize, kind: MonsterId, count: i32) {
        // The summoned call nobody themselves, or a mod's monsters could breed without end.
        let Monster { body, target, thing: Some(_), .. } = self.state.monsters[summoner] else {
            return;
        };
        let missing = (count as usize).saturating_sub(self.company(summoner, kind));
        let terrain = self.terrain();
        let openings = terrain.openings(terrain.space_around(&body));
        let beside = openings
            .filter(|opening| terrain.can_step(opening, Gait::Walking))
            .map(|opening| opening.to.id);
        for space in beside.take(missing).collect::<Vec<_>>() {
            let ground = self.terrain().centre(space.part);
            let at = ground.at_height(self.terrain().floor_at(ground, space.storey));
            let mut monster = Monster::new(kind, (at, space.storey), body.facing, self.rules);
            monster.veers_right = self.state.random.chance(50);
            // The place of a summoned corpse is reused, so a long fight does not grow the list.
            let monsters = &mut self.state.monsters;
            let spare = monsters
                .iter()
                .position(|old| old.thing.is_none() && old.activity == Activity::Dead);
            match spare {
                Some(index) => monsters[index] = monster,
                None => monsters.push(monster),
            }
            let index = spare.unwrap_or(monsters.len() - 1);
            self.flash_in(at);
            self.wake(index, target);
        }
    }
}
