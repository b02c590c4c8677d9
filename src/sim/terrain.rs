//! The level's shapes at this moment, and who gets through their openings.

use super::{Body, State};
use crate::level::shape::{Machines, Opening, Part, Shapes, Space};
use crate::level::{CeilingMotion, Motion, PLAYER_HEIGHT, STEP_HEIGHT, Signal};
use crate::math::{Fixed, Vector};

/// Whose way of moving decides what can be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Player,
    /// A player who pulls up onto ledges, as high as the level allows.
    Climbing,
    /// A monster on foot. It takes no drop that it could not climb back, so it keeps to its ledge.
    Walking,
    Flying,
}

pub type Terrain<'a> = Shapes<'a, &'a State>;

impl Machines for &State {
    fn floor_height(self, zone: u32) -> Option<Fixed> {
        Some(self.floors[zone as usize].height)
    }

    fn ceiling_offset(self, zone: u32) -> Fixed {
        self.ceilings[zone as usize].offset
    }

    fn door_openness(self, door: u32) -> Fixed {
        self.doors[door as usize].openness
    }

    fn has_fired(self, signal: Signal) -> bool {
        State::has_fired(self, signal)
    }
}

impl Terrain<'_> {
    pub fn space_around(self, body: &Body) -> Space {
        self.space_at(body.position.ground, body.storey)
    }

    pub fn floor_under(self, body: &Body) -> Fixed {
        self.floor_at(body.position.ground, body.storey)
    }

    /// The most that a ramp can have changed the floor under `body` in this tick, in which it came
    /// from `before`. No ramp is steeper than 45 degrees.
    pub(super) fn ramp_descent(self, body: &Body, before: &Space) -> Fixed {
        let is_on_ramp = !before.floor.is_flat() || !self.space_around(body).floor.is_flat();
        if is_on_ramp { body.position.ground.distance(body.previous.ground) } else { Fixed::ZERO }
    }

    /// Whether a body can go through right now.
    pub fn can_step(self, opening: &Opening, gait: Gait) -> bool {
        self.is_doorway_clear(opening.to.id.cell()) && self.can_step_but_for_doors(opening, gait)
    }

    pub fn can_step_but_for_doors(self, opening: &Opening, gait: Gait) -> bool {
        self.has_room(opening, gait) && self.fences_in(opening).next().is_none()
    }

    /// As [`Terrain::can_step`], if there were no doors and no fences.
    pub(super) fn has_room(self, opening: &Opening, gait: Gait) -> bool {
        !opening.to.is_blocked
            && self.is_right_way(opening.from.id.cell(), opening.to.id.cell())
            && match gait {
                Gait::Flying => opening.gaps()[0].min(opening.to.headroom()) >= PLAYER_HEIGHT,
                Gait::Walking => opening.allows_step() && -opening.rises()[0] <= STEP_HEIGHT,
                Gait::Player => self.is_allowed(opening, STEP_HEIGHT),
                Gait::Climbing => self.is_allowed(opening, self.level.climb),
            }
    }

    /// The storeys of `part` that a body in `from` can step to right now. On foot there is at most
    /// one: a deck low enough to step onto leaves no room to pass under it.
    pub fn steps_into(self, from: Space, part: Part, gait: Gait) -> impl Iterator<Item = Space> {
        let openings = self.storeys(part).filter_map(move |to| self.opening(from, to));
        openings.filter(move |opening| self.can_step(opening, gait)).map(|opening| opening.to)
    }

    /// Whether a body could go straight from `place` in `from` for `distance`, through spaces that
    /// all pass `accepts`. Returns the last.
    pub fn walk_line(
        self,
        from: Space,
        (place, direction, distance): (Vector, Vector, Fixed),
        gait: Gait,
        accepts: impl Fn(&Space) -> bool,
    ) -> Option<Space> {
        self.legs(place, direction, distance).try_fold(from, |here, leg| {
            if leg.part == here.id.part {
                return Some(here);
            }
            let choices = self.steps_into(here, leg.part, gait).filter(&accepts);
            choices.min_by_key(|next| next.id.storey != here.id.storey)
        })
    }

    /// The checker knows floors and ceilings only where they come to rest. A step that only a
    /// passing height allows could lead to a place with no way out, so it is refused.
    fn is_allowed(self, opening: &Opening, climb: Fixed) -> bool {
        let at_rest = |(from, to)| Opening { from, to, ..*opening }.allows_climb(self.level.climb);
        opening.allows_climb(climb) && {
            let (departures, arrivals) =
                (self.rests(opening.from, true), self.rests(opening.to, false));
            departures.into_iter().flat_map(|from| arrivals.map(|to| (from, to))).any(at_rest)
        }
    }

    /// Where a space is bound for: both ends of a lift, and else the same one twice.
    fn rests(self, space: Space, holds_body: bool) -> [Space; 2] {
        let Some(zone) = self.acting_zone(&space).filter(|zone| !zone.is_still()) else {
            return [space; 2];
        };
        let index = space.zone as usize;
        let (floor, ceiling) = (&self.machines.floors[index], &self.machines.ceilings[index]);
        let has_stopped = floor.previous == floor.height && ceiling.previous == ceiling.offset;
        // What has yielded to a body rests where it is, so that the body can leave.
        let has_yielded = holds_body && has_stopped && space.headroom() == PLAYER_HEIGHT;
        match (zone.motion, zone.ceiling_motion) {
            (Motion::Lift { to }, _) => {
                [zone.span.floor, to].map(|height| space.with_floor(height))
            }
            _ if has_yielded || zone.is_crusher() => [space; 2],
            (_, CeilingMotion::Once { on, to }) => {
                let goal = if self.machines.has_fired(on) { to } else { zone.span.ceiling };
                [space.with_floor(floor.goal).with_ceiling(goal); 2]
            }
            _ => [space.with_floor(floor.goal); 2],
        }
    }
}
