//! Where players and monsters send their strikes.

use super::strikes::{Aim, MUZZLE_DROP};
use super::{Actor, Step};
use crate::level::shape::Probe;
use crate::math::{Angle, Fixed, Line, Point, ratio};
use crate::rules::{Attack, MissileId, Power, Strike};

/// Shots tilt to a target that is this near to the line of fire, in cells.
const AIM_TOLERANCE: Fixed = ratio(1, 5);
/// No monster leads its target by more, in radians.
const MAX_LEAD: f64 = 1.0;

impl Step<'_> {
    /// At what is under the crosshair; or, with `auto_aim`, tilted to whoever is in line.
    pub(super) fn player_aim(&self, index: usize, strike: &Strike, auto_aim: bool) -> Aim {
        let player = &self.state.players[index];
        let mut line = Line {
            origin: player.body.eye(),
            direction: player.body.facing.direction(),
            slope: player.slope,
        };
        let in_line = self.first_in_line(Actor::Player(index), line);
        if let Some((_, part)) = in_line.filter(|_| auto_aim) {
            line.slope = Line::between(line.origin, part).0.slope;
        } else if !auto_aim && matches!(strike, Strike::Missiles { .. }) {
            // It starts below the eye, and must climb that much on its way.
            let wall = self.terrain().cast(line, Line::MAX_LENGTH, Probe::Shot);
            let range = wall.map_or(Line::MAX_LENGTH, |wall| wall.distance);
            let others = self.state.solid_actors().filter(|&actor| {
                actor != Actor::Player(index) && !self.state.spares(Actor::Player(index), actor)
            });
            let body = self.state.first_hit(line, others, Fixed::ZERO, range);
            line.slope +=
                MUZZLE_DROP / body.map_or(range, |(_, distance)| distance).max(Fixed::ONE);
        }
        Aim { line, bloom: player.hand.bloom, target: in_line.map(|(actor, _)| actor) }
    }

    /// The nearest monster above or below `ahead`, else a barrel, and the part that shows of it.
    fn first_in_line(&self, shooter: Actor, ahead: Line) -> Option<(Actor, Point)> {
        let others = self.state.solid_actors().filter(|&it| !self.state.are_friends(shooter, it));
        let in_line = others.filter_map(|actor| {
            let body = self.state.body(actor);
            let (along, aside) = ahead.locate(body.position.ground);
            if along <= 0 || along > Line::MAX_LENGTH || aside > body.radius + AIM_TOLERANCE {
                return None;
            }
            let part = self.terrain().exposed_part(ahead.origin, body)?;
            Some(((aside > body.radius, matches!(actor, Actor::Barrel(_)), along), (actor, part)))
        });
        in_line.min_by_key(|&(rank, _)| rank).map(|(_, found)| found)
    }

    pub(super) fn monster_aim(&mut self, index: usize, attack: &Attack) -> Aim {
        let monster = &self.state.monsters[index];
        let (body, target) = (monster.body, monster.target);
        let eye = self.terrain().eye(&body);
        let blind = match attack.blind {
            true => Line::between(eye, self.state.body(target).middle()).0,
            false => Line { origin: eye, direction: body.facing.direction(), slope: Fixed::ZERO },
        };
        let mut line = self.line_to_target(index).unwrap_or(blind);
        if self.rules[monster.kind].turn_speed > 0 {
            line.direction = body.facing.direction();
        }
        if let Strike::Missiles { missile, .. } = &attack.strike
            && let Some(kind) = self.rules.find_missile(missile)
        {
            line = self.intercept(index, kind, line, attack.leads);
        }
        let is_shrouded = self.is_shrouded(target);
        if is_shrouded {
            let spread = i32::from(self.rules.player.shroud_spread);
            line = turned(line, Angle(self.state.random.between(-spread, spread) as u16));
        }
        Aim { line, bloom: 0, target: Some(target).filter(|_| !is_shrouded) }
    }

    pub(super) fn is_shrouded(&self, actor: Actor) -> bool {
        matches!(actor, Actor::Player(index) if self.state.players[index].power_left(Power::Shroud) > 0)
    }

    /// Allows for the missile's fall, and for `leads` percent of the target's sideways speed. That
    /// speed over the missile's is the angle to lead by: exactly so for a target that circles.
    fn intercept(&self, index: usize, kind: MissileId, mut line: Line, leads: i32) -> Line {
        let target = self.state.body(self.state.monsters[index].target);
        let speed = self.missile_speed(kind, Actor::Monster(index)).max(ratio(1, 600));
        let flight = line.origin.ground.distance(target.position.ground).saturating_div(speed);
        let rise = (self.rules[kind].gravity / speed).saturating_mul(flight) / 2;
        line.slope = line.slope.saturating_add(rise).min(Line::MAX_SLOPE);
        let sideways =
            (target.position.ground - target.previous.ground).dot(line.direction.right());
        let lead = (sideways * leads / 100 / speed).to_num::<f64>().clamp(-MAX_LEAD, MAX_LEAD);
        if leads == 0 { line } else { turned(line, Angle::from_radians(lead)) }
    }
}

fn turned(line: Line, by: Angle) -> Line {
    Line { direction: (Angle::of(line.direction) + by).direction(), ..line }
}
