//! Where a chasing monster goes, and how high it stands or flies.

use super::{Activity, Actor, Gait, Step};
use crate::level::CellKind;
use crate::level::shape::{Opening, Space};
use crate::math::{Angle, Fixed, Side, Vector, approach, ratio};

/// In the open a monster comes in on a curve, 35 degrees off, so that a pack fans out.
const FLANKING_TURN: i16 = 6400;
/// Nearer than this it comes straight.
const FLANKING_RANGE: Fixed = ratio(5, 2);
const SIDEWAYS: i16 = Angle::QUARTER.0 as i16;
/// The chance in percent, at each decision, that a circling monster turns about.
const FICKLENESS: u32 = 6;
/// How fast its body turns to its heading, each tick.
const TURN_RATE: i16 = 1500;
/// One cycle of a walk covers this many times the monster's height.
const STRIDE_PER_HEIGHT: Fixed = ratio(3, 2);
/// In cells a tick.
const CLIMB_RATE: Fixed = ratio(1, 16);
const FLIGHT_RATE: Fixed = ratio(1, 30);
/// How far a flyer keeps above the floor and its target's feet.
const HOVER: Fixed = ratio(1, 4);
/// How far beyond its edge it notices a door, or a change of height.
const FEELERS: Fixed = ratio(2, 5);

impl Step<'_> {
    pub(super) fn choose_heading(&mut self, index: usize, sees_target: bool) {
        let monster = &self.state.monsters[index];
        let place = monster.body.position.ground;
        let to_target = self.state.body(monster.target).position.ground - place;
        let (straight, distance) = (Angle::of(to_target), to_target.length());
        let circles = sees_target && distance < self.rules[monster.kind].keeps_away;
        let (heading, turn) = if circles {
            (straight, SIDEWAYS)
        } else if sees_target && self.has_straight_way(index) {
            (straight, if distance > FLANKING_RANGE { FLANKING_TURN } else { 0 })
        } else {
            (self.waypoint(index).map_or(straight, |point| Angle::of(point - place)), 0)
        };

        let monster = &mut self.state.monsters[index];
        let was_blocked = std::mem::take(&mut monster.was_blocked);
        if self.state.random.chance(if was_blocked {
            50
        } else if circles {
            FICKLENESS
        } else {
            0
        }) {
            monster.veers_right = !monster.veers_right;
        }
        // Stopped on its way, it sidesteps instead of queueing.
        let turn = if was_blocked && distance > Fixed::ONE { SIDEWAYS } else { turn };
        monster.heading = heading.turned(if monster.veers_right { turn } else { -turn });
    }

    /// Whether the monster could go to its target in a straight line.
    pub(super) fn has_straight_way(&self, index: usize) -> bool {
        let monster = &self.state.monsters[index];
        let place = monster.body.position.ground;
        let (terrain, target) = (self.terrain(), self.state.body(monster.target));
        let offset = target.position.ground - place;
        let way = (place, offset.with_length(Fixed::ONE), offset.length());
        let end = terrain.walk_line(
            terrain.space_around(&monster.body),
            way,
            self.gait(monster.kind),
            |_| true,
        );
        end.is_some_and(|end| end.id.storey == target.storey)
    }

    /// The middle of the neighbouring space, those at the corners included, that is furthest along
    /// the way to the target.
    fn waypoint(&self, index: usize) -> Option<Vector> {
        let (monster, terrain) = (&self.state.monsters[index], self.terrain());
        let Actor::Player(player) = monster.target else { return None };
        let (paths, gait) = (&self.state.players[player].paths, self.gait(monster.kind));
        let field = if gait == Gait::Flying { &paths.flying } else { &paths.walking };
        let home = terrain.space_around(&monster.body);
        let steps = field.steps_from(home.id)?;
        let ways = |from: Space| {
            terrain.openings(from).filter(move |opening| terrain.monster_can_pass(opening, gait))
        };
        let nearer = |side: Option<Side>| {
            let is_nearer = |opening: &Opening| {
                field.steps_from(opening.to.id).is_some_and(|left| left < steps)
            };
            ways(home).find(|opening| opening.side == side && is_nearer(opening))
        };
        let along_x = nearer(Some(Side::East)).or_else(|| nearer(Some(Side::West)));
        let along_y = nearer(Some(Side::South)).or_else(|| nearer(Some(Side::North)));
        let corner = along_x.zip(along_y).and_then(|(beside, below)| {
            let onwards = |from: Opening, like: Opening| {
                ways(from.to).find(|next| next.side == like.side).map(|next| next.to)
            };
            onwards(beside, below).filter(|&corner| Some(corner) == onwards(below, beside))
        });
        let side = if monster.veers_right { along_x.or(along_y) } else { along_y.or(along_x) };
        let next = corner.or(side.or_else(|| nearer(None)).map(|opening| opening.to))?;
        Some(terrain.centre(next.id.part))
    }

    /// A tick of walking or flying.
    pub(super) fn advance(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        let speed = self.rules[monster.kind].speed_in(monster.phase);
        let facing = &mut monster.body.facing;
        *facing = facing.turned(facing.turn_to(monster.heading).clamp(-TURN_RATE, TURN_RATE));
        if self.take_step(index, speed) >= speed / 3 {
            return;
        }
        let ahead = self.point_ahead(index).cell();
        match self.level.cell(ahead).kind {
            CellKind::Door(door)
                if self.terrain().admits_monsters(ahead)
                    && self.state.doors[door as usize].openness < 1 =>
            {
                self.open_door(door);
            }
            _ => self.state.monsters[index].was_blocked = true,
        }
    }

    /// Moves along the heading, and returns the distance gained that way.
    pub(super) fn take_step(&mut self, index: usize, speed: Fixed) -> Fixed {
        let monster = &self.state.monsters[index];
        let direction = monster.heading.direction();
        let (start, gait) = (monster.body.position.ground, self.gait(monster.kind));
        self.move_body(Actor::Monster(index), direction * speed, gait);
        let monster = &mut self.state.monsters[index];
        let moved = monster.body.position.ground - start;
        let cycles =
            moved.length().checked_div(monster.body.height * STRIDE_PER_HEIGHT).unwrap_or_default();
        monster.stride = monster.stride + Angle(cycles.to_bits() as u16);
        moved.dot(direction)
    }

    fn point_ahead(&self, index: usize) -> Vector {
        let monster = &self.state.monsters[index];
        let reach = monster.body.radius.min(ratio(1, 2)) + FEELERS;
        monster.body.position.ground + monster.heading.direction() * reach
    }

    /// Brings the monster to its floor, or a living flyer to its target's height.
    pub(super) fn settle(&mut self, index: usize) {
        let (monster, terrain) = (&self.state.monsters[index], self.terrain());
        let body = monster.body;
        let mut room = terrain.space_around(&body).span_at(body.position.ground);
        let height = if self.rules[monster.kind].flies && monster.is_alive() {
            let (floor, mut wish) = (room.floor, room.floor);
            if monster.activity != Activity::Idle {
                wish = self.state.body(monster.target).position.height;
                let point = self.point_ahead(index);
                let space = terrain.part_at(point).on(terrain.storey_at(point, wish));
                if let Some(ahead) = terrain.clear_space(space).map(|space| space.span_at(point)) {
                    room.floor = room.floor.max(ahead.floor);
                    room.ceiling = room.ceiling.min(ahead.ceiling);
                }
            }
            let goal = (wish.max(room.floor) + HOVER).min(room.ceiling - body.height);
            let rate = if body.position.height < room.floor { 2 * CLIMB_RATE } else { FLIGHT_RATE };
            approach(body.position.height, goal.max(floor), rate)
        } else {
            let before = terrain.space_at(body.previous.ground, body.storey);
            approach(
                body.position.height,
                room.floor,
                CLIMB_RATE + terrain.ramp_descent(&body, &before),
            )
        };
        self.state.monsters[index].body.position.height = height;
    }
}
