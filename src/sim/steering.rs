//! Where a chasing monster goes, and how high it stands or flies.

use super::paths::DistanceField;
use super::{Activity, Actor, Gait, Step};
use crate::level::CellKind;
use crate::level::shape::{Opening, Space};
use crate::math::{Angle, Fixed, Side, Vector, approach, ratio};
use crate::rules::Strike;

/// In the open a monster comes in on a curve, 35 degrees off, so that a pack fans out.
const FLANKING_TURN: i16 = 6400;
/// Nearer than this it comes straight.
const FLANKING_RANGE: Fixed = ratio(5, 2);
/// A flanker goes up to this many steps out of its way.
const MAX_DETOUR: u8 = 24;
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
        let is_flanking = distance > FLANKING_RANGE && self.flanking_field(index).is_some();
        let mut lift = None;
        let (heading, turn) = if circles {
            (straight, SIDEWAYS)
        } else if sees_target && !is_flanking && self.has_straight_way(index) {
            (straight, if distance > FLANKING_RANGE { FLANKING_TURN } else { 0 })
        } else {
            let field = self.flanking_field(index).filter(|_| is_flanking).or(self.field(index));
            let waypoint = field.and_then(|field| self.waypoint(index, field));
            lift = waypoint.and_then(|(_, lift)| lift);
            (waypoint.map_or(straight, |(point, _)| Angle::of(point - place)), 0)
        };
        if let Some((zone, height)) = lift {
            self.call_lift(zone, height, place);
        }

        let monster = &mut self.state.monsters[index];
        monster.waits = lift.is_some();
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

    /// The way to the monster's target, if that is a player.
    fn field(&self, index: usize) -> Option<&DistanceField> {
        let monster = &self.state.monsters[index];
        let Actor::Player(player) = monster.target else { return None };
        let paths = &self.state.players[player].paths;
        Some(if self.gait(monster.kind) == Gait::Flying { &paths.flying } else { &paths.walking })
    }

    /// The way round, if this monster is one that takes it and it is not too long.
    fn flanking_field(&self, index: usize) -> Option<&DistanceField> {
        let monster = &self.state.monsters[index];
        let Actor::Player(player) = monster.target else { return None };
        // The factor shares no divisor with 100, so neighbours in the list take turns.
        if (index * 61 % 100) as i32 >= self.rules[monster.kind].flanks
            || self.rules[monster.kind].flies
        {
            return None;
        }
        let (paths, home) =
            (&self.state.players[player].paths, self.terrain().space_around(&monster.body).id);
        let detour =
            paths.flanking.steps_from(home)?.saturating_sub(paths.walking.steps_from(home)?);
        (detour <= MAX_DETOUR).then_some(&paths.flanking)
    }

    /// Whether no way leads the monster to its target.
    pub(super) fn is_cut_off(&self, index: usize) -> bool {
        let home = self.terrain().space_around(&self.state.monsters[index].body).id;
        self.field(index).is_some_and(|field| !field.is_empty() && field.steps_from(home).is_none())
            && !self.has_straight_way(index)
    }

    /// The middle of the neighbouring space, those at the corners included, that is furthest along
    /// `field`; and the lift that must come first, with its height.
    fn waypoint(
        &self,
        index: usize,
        field: &DistanceField,
    ) -> Option<(Vector, Option<(usize, Fixed)>)> {
        let (monster, terrain) = (&self.state.monsters[index], self.terrain());
        let gait = self.gait(monster.kind);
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
        if let Some(next) = corner.or(side.or_else(|| nearer(None)).map(|opening| opening.to)) {
            return Some((terrain.centre(next.id.part), None));
        }
        let is_nearer =
            |opening: &Opening| field.steps_from(opening.to.id).is_some_and(|other| other < steps);
        let mut onwards =
            terrain.openings(home).filter(is_nearer).filter(|it| self.is_monsters_way(it, gait));
        onwards.find_map(|opening| {
            Some((terrain.centre(opening.to.id.part), Some(terrain.lift_for(&opening)?)))
        })
    }

    /// A tick of walking or flying.
    pub(super) fn advance(&mut self, index: usize) {
        let monster = &self.state.monsters[index];
        let row = &self.rules[monster.kind];
        let speed = self.quickened(row.speed_in(monster.phase));
        // A shield is kept towards the target, whichever way the feet go.
        let to_target =
            self.state.body(monster.target).position.ground - monster.body.position.ground;
        let goal = if row.shield > 0 { Angle::of(to_target) } else { monster.heading };
        let rate = if row.turn_speed > 0 { row.turn_speed } else { TURN_RATE };
        let waits = monster.waits;
        let facing = &mut self.state.monsters[index].body.facing;
        *facing = facing.turned(facing.turn_to(goal).clamp(-rate, rate));
        if waits || self.take_step(index, speed) >= speed / 3 {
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
        } else if let Activity::Attack(number) = monster.activity
            && let Strike::Charge { leap, .. } = self.attack_row(index, number).strike
            && leap > 0
        {
            let share = ratio(monster.timer.elapsed as i32, monster.timer.length.max(1) as i32);
            let room_to_leap = (room.ceiling - room.floor - body.height).max(Fixed::ZERO);
            room.floor + 4 * leap.min(room_to_leap) * share * (Fixed::ONE - share)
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
