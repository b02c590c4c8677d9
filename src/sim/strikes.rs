//! What weapons and monsters do when they strike.

use super::damage::Harm;
use super::{Actor, Event, Missile, Source, Step};
use crate::level::shape::{Facing, Probe};
use crate::math::{Angle, Fixed, Line, Vector, ratio};
use crate::rules::{Colour, Damage, MissileId, Strike};

/// A blow lands on a body that its line misses by this much, in cells.
const SWING_WIDTH: Fixed = ratio(1, 5);
/// Puffs stand this far out from the wall, so that it does not hide them.
pub const STAND_OFF: Fixed = ratio(1, 10);
/// Missiles leave from below the eyes, where a weapon is held.
pub const MUZZLE_DROP: Fixed = ratio(1, 12);

/// Where a strike goes.
#[derive(Clone, Copy)]
pub struct Aim {
    pub line: Line,
    /// Added to the spread of bullets, in the units of `Angle`.
    pub bloom: i16,
    /// Whom a homing missile follows.
    pub target: Option<Actor>,
}

/// A bullet or a blow, which hits at once.
#[derive(Clone, Copy)]
struct Hitscan {
    /// It hits a body that it misses by this much.
    margin: Fixed,
    range: Fixed,
    damage: Damage,
    pierces: i32,
    tears_within: Fixed,
    trail: Option<Colour>,
}

impl Step<'_> {
    pub(super) fn strike(&mut self, attacker: Actor, strike: &Strike, aim: Aim) {
        match *strike {
            Strike::Bullets { count, spread, damage, pierces, tears_within, trail } => {
                let (margin, range) = (Fixed::ZERO, Line::MAX_LENGTH);
                let bullet = Hitscan { margin, range, damage, pierces, tears_within, trail };
                for number in 0..count {
                    let line = self.scatter(aim.line, spread.saturating_add(aim.bloom));
                    if !self.hit_along(attacker, line, bullet) && number == 0 {
                        self.ricochet(line);
                    }
                }
            }
            Strike::Blow { reach, damage, ref sound } => {
                let (margin, range, tears_within) = (SWING_WIDTH, reach, Fixed::ZERO);
                let blow = Hitscan { margin, range, damage, pierces: 0, tears_within, trail: None };
                if self.hit_along(attacker, aim.line, blow) {
                    self.sound(sound.clone(), Source::Place(aim.line.origin.ground));
                }
            }
            Strike::Missiles { ref missile, count, spread } => {
                if let Some(kind) = self.rules.find_missile(missile) {
                    self.launch(attacker, kind, aim, count, spread);
                }
            }
            Strike::Shockwave { radius, damage } => self.shockwave(attacker, radius, damage),
            // These need the monster's own state, so they are part of its tick.
            Strike::Charge { .. } | Strike::Summon { .. } | Strike::Raise { .. } => {}
        }
    }

    /// The vertical scatter is a third of the horizontal, since monsters stand side by side.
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

    /// Hurts the bodies that it gets to, and tells whether there was one.
    fn hit_along(&mut self, attacker: Actor, line: Line, shot: Hitscan) -> bool {
        let range = shot.range.min(Line::MAX_LENGTH);
        let wall = self.terrain().cast(line, range, Probe::Shot);
        let (mut end, mut victims) = (wall.map_or(range, |wall| wall.distance), vec![attacker]);
        let is_spent = |victims: &[Actor]| victims.len() as i32 - 1 > shot.pierces;
        while !is_spent(&victims) {
            let others = self
                .state
                .solid_actors()
                .filter(|&actor| !victims.contains(&actor) && !self.state.spares(attacker, actor));
            let Some((victim, distance)) = self.state.first_hit(line, others, shot.margin, end)
            else {
                break;
            };
            self.hit_body(attacker, victim, line, distance, shot);
            victims.push(victim);
            if is_spent(&victims) {
                end = distance;
            }
        }
        if let Some(colour) = shot.trail {
            let ends = [line.origin.raised(-MUZZLE_DROP), line.at(end)];
            self.events.push(Event::Beam { ends, colour });
        }
        if let Some(wall) = wall.filter(|wall| wall.facing != Facing::Sky && !is_spent(&victims)) {
            let from = Vector::ZERO - line.direction;
            self.events.push(Event::Impact { at: line.at(wall.distance - STAND_OFF), from });
            if matches!(wall.facing, Facing::Sideways(_)) {
                self.hit_wall(attacker, line, wall.distance, shot.damage);
            }
        }
        victims.len() > 1
    }

    fn hit_body(
        &mut self,
        attacker: Actor,
        victim: Actor,
        line: Line,
        distance: Fixed,
        shot: Hitscan,
    ) {
        let (at, from) = (line.at(distance), Vector::ZERO - line.direction);
        if shot.pierces == 0 && self.deflect(victim, line.origin.ground, at) {
            return;
        }
        self.events.extend(match victim {
            Actor::Barrel(_) => Some(Event::Impact { at, from }),
            Actor::Monster(index) if self.state.guards_of(index, self.rules).next().is_some() => {
                Some(Event::Deflected { at, from })
            }
            Actor::Monster(_) => Some(Event::Blood { at, from }),
            Actor::Player(_) => {
                matches!(attacker, Actor::Player(_)).then_some(Event::Blood { at, from })
            }
        });
        let harm =
            Harm::new(shot.damage.roll(&mut self.state.random), attacker, line.origin.ground);
        let weapon = match attacker {
            Actor::Player(index) => Some(self.state.players[index].inventory.weapon),
            _ => None,
        };
        self.hurt(victim, Harm { tears: distance < shot.tears_within, weapon, ..harm });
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

    fn launch(&mut self, owner: Actor, kind: MissileId, aim: Aim, count: i32, spread: i16) {
        let (line, target) = (aim.line, aim.target.filter(|_| self.rules[kind].homing > 0));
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
                target,
            });
        }
    }
}
