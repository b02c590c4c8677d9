//! Where a door stands in its cell.
//!
//! A sliding leaf has one middle, the plane through the cell's centre, and three thicknesses round
//! it. Stored replays depend on the first two.
//!
//! ```text
//!   0    0.2   0.375  0.5  0.625   0.8    1
//!   |     [      [#####|#####]      ]     |
//!         '--- bodies keep off ---'            so that the view never cuts into the leaf
//!                '-- drawn --'
//!                      '-- stops shots
//! ```

use super::space::{Half, Part, Plane, Space, SpaceId};
use super::{Machines, Shapes};
use crate::level::{CellKind, Door, DoorShape, PLAYER_HEIGHT, Storey};
use crate::math::{CellPosition, Fixed, Line, Vector, ratio};

/// As it is drawn.
pub const LEAF_HALF_THICKNESS: Fixed = ratio(1, 8);
/// To a body, a sliding door or a solid prop is thinner than its cell by this much on each side.
pub const BODY_INSET: Fixed = ratio(1, 5);
/// A sliding door lets bodies through once it is this far open.
const PASSABLE_OPENNESS: Fixed = ratio(3, 4);

impl<'a, M: Machines> Shapes<'a, M> {
    /// With how far it is open, from 0 to 1.
    pub fn door(self, cell: CellPosition) -> Option<(&'a Door, Fixed)> {
        let CellKind::Door(index) = self.level.cell(cell).kind else { return None };
        Some((&self.level.doors[index as usize], self.machines.door_openness(index)))
    }

    /// What a rising door has cleared of a space; `None` if nothing of it is open.
    #[inline]
    pub fn clear_space(self, id: SpaceId) -> Option<Space> {
        let mut space = self.space(id)?;
        if let Some((Door { shape: DoorShape::Block, .. }, openness)) = self.door(id.cell()) {
            space.ceiling = Plane::flat(space.floor.height + space.headroom() * openness);
        }
        (!space.is_flat() || space.headroom() > 0).then_some(space)
    }

    /// Whether sound and light get through a space: it is there, and no door is shut in it.
    pub fn is_open(self, id: SpaceId) -> bool {
        self.door(id.cell())
            .map_or_else(|| self.clear_space(id).is_some(), |(_, openness)| openness > 0)
    }

    /// The same for any storey of a part.
    #[inline]
    pub fn is_part_open(self, part: Part) -> bool {
        // Most cells are plain, and every player's sight asks this hundreds of times a tick.
        let (cell, zone) = (self.level.cell(part.cell), self.level.zone(part.cell));
        let is_plain =
            cell.kind == CellKind::Floor && part.half == Half::Main && zone.deck.is_none();
        (is_plain && zone.is_still() && zone.span.floor < zone.span.ceiling)
            || self.storeys(part).any(|space| self.is_open(space.id))
    }

    /// Whether no door in `cell` keeps bodies out right now.
    pub fn is_doorway_clear(self, cell: CellPosition) -> bool {
        match self.door(cell) {
            // It bars the way as soon as its signal is off, as the checker has it.
            Some((Door { opens_on: Some(signal), .. }, _)) if !self.machines.has_fired(*signal) => {
                false
            }
            Some((Door { shape: DoorShape::Block, .. }, _)) => self
                .clear_space(SpaceId::floor_of(cell))
                .is_some_and(|space| space.headroom() >= PLAYER_HEIGHT),
            Some((_, openness)) => openness >= PASSABLE_OPENNESS,
            None => true,
        }
    }

    /// False where `to` is a one-way door, and `from` is neither before it nor a part of it.
    pub fn is_right_way(self, from: CellPosition, to: CellPosition) -> bool {
        let way = |cell| self.door(cell).and_then(|(door, _)| door.one_way);
        way(to).is_none_or(|side| {
            way(from) == Some(side) || (from.centre() - to.centre()).dot(side.normal()) > 0
        })
    }

    /// The open height at `place`, on the floor where that storey is lacking; 0 where no body can be put.
    pub fn standing_room(self, place: Vector, storey: Storey) -> Fixed {
        let space = self.clear_space(self.space_at(place, storey).id);
        space.filter(|space| !space.is_blocked).map_or(Fixed::ZERO, |space| space.headroom())
    }

    /// The distance at which `line` meets the leaf of a sliding door in `cell`, and its normal.
    pub(super) fn leaf_hit(self, cell: CellPosition, line: Line) -> Option<(Fixed, Vector)> {
        let (door, openness) = self.door(cell)?;
        let turn = |vector: Vector| match door.shape {
            DoorShape::AlongX => Some(vector),
            DoorShape::AlongY => Some(Vector::new(vector.y, vector.x)),
            DoorShape::Block => None,
        };
        // From here on the leaf lies along x.
        let (start, direction) = (turn(line.origin.ground - cell.corner())?, turn(line.direction)?);
        let distance = (ratio(1, 2) - start.y).checked_div(direction.y)?;
        let covered = Fixed::ONE - openness;
        let is_hit =
            covered > 0 && start.x.saturating_add(direction.x.saturating_mul(distance)) <= covered;
        is_hit.then_some(distance).zip(turn(Vector::new(Fixed::ZERO, -direction.y.signum())))
    }
}
