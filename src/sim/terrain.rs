//! The level's shape at this moment, with doors and floors where they now stand.

use super::State;
use crate::level::{Cell, CellKind, DoorShape, Level, Motion, PLAYER_HEIGHT, STEP_HEIGHT, Span};
use crate::math::{CellPosition, Fixed, ratio};

/// A sliding door lets bodies through once it is this far open.
const PASSABLE_OPENNESS: Fixed = ratio(3, 4);

/// Whose way of moving decides what can be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Player,
    /// A monster on foot. It takes no drop that it could not climb back, so it keeps to its ledge.
    Walking,
    Flying,
}

#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub(super) level: &'a Level,
    pub(super) state: &'a State,
}

pub(super) fn is_walkable(cell: Cell) -> bool {
    !matches!(cell.kind, CellKind::Wall(_)) && !cell.blocked[0]
}

impl<'a> Terrain<'a> {
    pub(super) fn new(level: &'a Level, state: &'a State) -> Self {
        Self { level, state }
    }

    pub fn floor(self, position: CellPosition) -> Fixed {
        self.room(self.level.cell(position)).floor
    }

    /// What is open of a cell: nothing of a wall, and of a rising door what it has cleared.
    pub fn span(self, position: CellPosition) -> Option<Span> {
        let cell = self.level.cell(position);
        let mut span = self.room(cell);
        match cell.kind {
            CellKind::Wall(_) => return None,
            CellKind::Door(door) if self.level.doors[door as usize].shape == DoorShape::Block => {
                let openness = self.state.doors[door as usize].openness;
                span.ceiling = span.floor + (span.ceiling - span.floor) * openness;
            }
            _ => {}
        }
        (span.ceiling > span.floor).then_some(span)
    }

    /// Whether noise and light get through the cell: it is no wall and no shut door.
    pub fn is_open(self, position: CellPosition) -> bool {
        match self.level.cell(position).kind {
            CellKind::Door(door) => self.state.doors[door as usize].openness > 0,
            _ => self.span(position).is_some(),
        }
    }

    /// Whether a body in `from` can move on into the cell `to` beside it, right now.
    pub fn can_step(self, from: CellPosition, to: CellPosition, gait: Gait) -> bool {
        let clear = match self.level.cell(to).kind {
            CellKind::Door(door) => match self.level.doors[door as usize].shape {
                DoorShape::Block => {
                    self.span(to).is_some_and(|span| span.ceiling - span.floor >= PLAYER_HEIGHT)
                }
                _ => self.state.doors[door as usize].openness >= PASSABLE_OPENNESS,
            },
            _ => true,
        };
        clear && self.heights_allow(from, to, gait)
    }

    /// As [`Terrain::can_step`], if all doors were open.
    pub fn heights_allow(self, from: CellPosition, to: CellPosition, gait: Gait) -> bool {
        let (from, to) = (self.level.cell(from), self.level.cell(to));
        if !is_walkable(to) {
            return false;
        }
        let (here, there) = (self.room(from), self.room(to));
        match gait {
            Gait::Flying => here.opening_to(there) >= PLAYER_HEIGHT,
            Gait::Walking => here.allows_step_to(there) && here.floor - there.floor <= STEP_HEIGHT,
            Gait::Player => here.allows_step_to(there) && self.allowed_at_rest(from, to),
        }
    }

    /// The checker knows moving floors only where they come to rest. A step that only a passing
    /// height allows could lead to a place with no way out, so it is refused.
    fn allowed_at_rest(self, from: Cell, to: Cell) -> bool {
        let rests = |cell: Cell| {
            let zone = &self.level.zones[cell.zone as usize];
            let floor = &self.state.floors[cell.zone as usize];
            let has_yielded =
                floor.previous == floor.height && zone.span.ceiling - floor.height == PLAYER_HEIGHT;
            let floors = match zone.motion {
                Motion::Lift { to } => [zone.span.floor, to],
                // One that has yielded to a body rests where it is, so that the body can leave.
                _ if cell == from && has_yielded => [floor.height; 2],
                _ => [floor.goal; 2],
            };
            floors.map(|floor| Span { floor, ..zone.span })
        };
        rests(from).iter().any(|here| rests(to).iter().any(|&there| here.allows_step_to(there)))
    }

    /// The span of a cell's zone, whatever stands in the cell.
    pub(super) fn room(self, cell: Cell) -> Span {
        let zone = cell.zone as usize;
        Span { floor: self.state.floors[zone].height, ceiling: self.level.zones[zone].span.ceiling }
    }
}
