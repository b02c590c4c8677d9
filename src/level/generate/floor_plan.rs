//! The architecture of a room, as a function from a cell in it to what is built there.
//!
//! The two rings of cells nearest the walls are always plain floor at the room's own height, so
//! passages may come in anywhere. From there inwards, no floor is more than a step below the last.

use super::choice::RandomChoice;
use super::draft::{CELL, STEP};
use super::layout::{Role, Room};
use crate::math::{CellPosition, Random, Side};

const LOW: i32 = CELL * 3 / 2;
const MIDDLING: i32 = CELL * 2;
const TALL: i32 = CELL * 3;
const ALTAR_STEPS: i32 = 3;
/// The depth of the first ring that may differ from the room's floor.
const INNER: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Design {
    /// Small, with a lit middle.
    Chamber,
    /// A vaulted aisle between two rows of columns.
    Nave,
    /// Causeways through something harmful.
    Pool,
    /// Steps up to a lit top.
    Dais,
    /// A high platform with ramps at both ends.
    Altar,
    /// Steps down to an open floor.
    Bowl,
    /// Open sky, with an arcade round it if there is room.
    Court,
    Cave,
    /// Beams overhead and stacks below.
    Store,
    /// A great column in a moat.
    Core,
    /// A high hall, or a yard, for a bridge to cross.
    Crossing,
}

#[derive(Clone, Copy, PartialEq)]
enum Outline {
    /// With only the very corners cut.
    Box,
    Octagon,
    Cross,
    Round,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ZoneKind {
    Plain,
    Trim,
    /// Trim on top, and the accent on its sides.
    Plinth,
    /// Trim under a skylight.
    Lit,
    /// Under the sky.
    Open,
    OpenTrim,
    OpenPuddle,
    Puddle,
    Hazard,
}

/// Built once the passages are there, and only where it blocks no way.
#[derive(Clone, Copy, PartialEq)]
pub enum Fixture {
    Column,
    Stack,
    Growth,
    Lamp,
    Core,
    /// Half a cell of the core, which makes it eight-sided.
    CoreCorner,
}

/// Heights count from the room's floor.
#[derive(Clone, Copy, PartialEq)]
pub struct CellPlan {
    pub rise: i32,
    pub ceiling: i32,
    pub kind: ZoneKind,
    /// Which way floor and ceiling climb over its patch, and by how much each.
    pub slope: Option<(Side, i32, i32)>,
}

/// Rooms are the same in all four quarters, so the distances have no sign.
#[derive(Clone, Copy)]
pub struct RoomCell {
    pub cell: CellPosition,
    pub along: i32,
    pub across: i32,
    /// 1 beside a wall, 2 in the next ring, and so on.
    pub depth: i32,
    /// The ways to the middle of the room: along it, and across it.
    pub inwards: [Side; 2],
}

#[derive(Clone, Copy)]
pub struct FloorPlan {
    pub design: Design,
    outline: Outline,
    room: Room,
}

impl FloorPlan {
    /// Of the designs that suit the room, one that `used` has least of.
    pub fn choose(random: &mut Random, room: Room, used: &[Design]) -> Self {
        use Design::*;
        let suitable: &[Design] = match room.role {
            _ if room.has_bridge => &[Crossing],
            Role::Start => &[Chamber, Court],
            Role::Exit => &[Chamber],
            Role::Wing if room.half.1 < 4 => &[Nave, Store, Cave, Court],
            Role::Wing => &[Nave, Store, Cave, Pool, Core],
            Role::Prize => &[Dais, Altar, Pool, Bowl],
            Role::Hub => &[Nave, Court, Core, Pool, Altar, Cave],
            Role::Arena => &[Bowl, Court],
        };
        let uses = |design: &Design| used.iter().filter(|other| *other == design).count();
        let design = random
            .shuffled(suitable.iter().copied())
            .into_iter()
            .min_by_key(uses)
            .unwrap_or(Chamber);
        let outline = match design {
            Cave => Outline::Round,
            Store | Altar => Outline::Box,
            Crossing | Chamber => Outline::Octagon,
            _ if room.half.1 < 5 || design == Nave => {
                random.pick(&[Outline::Box, Outline::Octagon, Outline::Octagon, Outline::Cross])
            }
            _ => random.pick(&[Outline::Octagon, Outline::Octagon, Outline::Cross]),
        };
        Self { design, outline, room }
    }

    fn contains(&self, along: i32, across: i32) -> bool {
        let (long, narrow) = self.room.half;
        let (to_end, to_side) = (long - along, narrow - across);
        let in_outline = match self.outline {
            Outline::Box => to_end + to_side >= 1,
            Outline::Octagon => to_end + to_side >= (2 * narrow + 1) / 3,
            Outline::Cross => to_end.max(to_side) >= (narrow + 1) / 3,
            Outline::Round => {
                // In half cells, so that the ellipse touches the outer edges of the last cells.
                let (length, width) = (2 * long + 1, 2 * narrow + 1);
                (2 * along * width).pow(2) + (2 * across * length).pow(2) <= (length * width).pow(2)
            }
        };
        to_end >= 0 && to_side >= 0 && in_outline
    }

    pub fn cells(&self) -> impl Iterator<Item = RoomCell> {
        self.room.bounds().cells().filter_map(|cell| self.locate(cell))
    }

    /// `None` outside the room.
    pub fn locate(&self, cell: CellPosition) -> Option<RoomCell> {
        let axis = self.room.axis;
        let (ahead, right) = axis.locate(cell);
        let (along, across) = (ahead.abs(), right.abs());
        let depth = (0..).take_while(|out| self.contains(along + out, across + out)).count() as i32;
        let turns = [if ahead > 0 { 2 } else { 0 }, if right > 0 { 3 } else { 1 }];
        let inwards = turns.map(|quarters| axis.turned(quarters).side);
        (depth > 0).then_some(RoomCell { cell, along, across, depth, inwards })
    }

    pub fn cell_plan(&self, place: RoomCell) -> CellPlan {
        use ZoneKind::*;
        let RoomCell { along, across, depth, inwards, .. } = place;
        let (long, narrow) = self.room.half;
        let is_inner = depth >= INNER;
        let steps = (depth + 1 - INNER).clamp(0, 3) * STEP;
        let is_middle = along <= 1 && across <= 1;
        let (rise, ceiling, kind) = match self.design {
            Design::Chamber if is_middle => (1, MIDDLING, Lit),
            Design::Chamber => (0, LOW, Plain),
            Design::Nave if across >= self.column_row() || depth == 1 => (0, LOW + STEP, Plain),
            Design::Nave if across == 0 && is_inner => (1, self.vault(across), Lit),
            Design::Nave => (0, self.vault(across), Plain),
            Design::Pool if is_middle => (STEP, TALL, Lit),
            Design::Pool if is_inner && along.min(across) == 0 => (0, TALL - STEP, Trim),
            Design::Pool if is_inner => (-STEP, TALL - STEP, Hazard),
            Design::Dais if is_middle => (steps, TALL + STEP, Lit),
            Design::Dais if is_inner => (steps, TALL, Trim),
            Design::Altar if is_middle => (self.altar(along), TALL + STEP, Lit),
            Design::Altar if is_inner && across <= 1 => (self.altar(along + 1), TALL, Trim),
            Design::Altar if is_inner && along < long - INNER => (self.altar(0), TALL, Plinth),
            Design::Altar => (0, if depth == 1 { MIDDLING } else { TALL }, Plain),
            Design::Bowl if steps == 3 * STEP => (-steps, MIDDLING + STEP, Open),
            Design::Bowl if is_inner => (-steps, MIDDLING + STEP, Trim),
            Design::Bowl => (0, MIDDLING, Plain),
            Design::Court if self.has_arcade() && !is_inner => (0, LOW, Plain),
            Design::Court if narrow >= 5 && along + across <= 2 => (-STEP, MIDDLING, OpenPuddle),
            Design::Court if is_inner && along.min(across) > 0 => (-1, MIDDLING, OpenTrim),
            Design::Court => (0, MIDDLING, Open),
            Design::Cave if along * 2 + across * 3 <= long + 1 && is_inner => (-STEP, TALL, Puddle),
            Design::Cave if is_inner && narrow > 3 => {
                (-1, (CELL + 3 * depth).min(TALL - STEP), Trim)
            }
            Design::Cave => (0, (CELL + 3 * depth).min(TALL - STEP), Plain),
            Design::Store if along % 4 == 2 => (0, LOW + STEP, Plain),
            Design::Store if along % 4 == 0 && across <= 1 => (0, MIDDLING + STEP, Lit),
            Design::Store => (0, MIDDLING + STEP, Plain),
            Design::Core if is_inner && along.max(across) <= 3 && along + across <= 4 => {
                (-STEP, TALL + CELL, Hazard)
            }
            Design::Crossing if depth > 1 && long % 2 == 0 => (0, TALL + STEP, Open),
            Design::Crossing if depth > 3 => (0, TALL + CELL, Lit),
            Design::Crossing if is_inner => (0, TALL + 2 * STEP, Trim),
            Design::Crossing => (0, TALL, Plain),
            Design::Core if is_inner => (0, TALL, Trim),
            Design::Pool | Design::Dais | Design::Core => {
                (0, if depth == 1 { LOW + STEP } else { MIDDLING + STEP }, Plain)
            }
        };
        let slope = match self.design {
            Design::Nave if depth > 1 && (1..self.column_row()).contains(&across) => {
                Some((inwards[1], 0, self.vault(across - 1) - ceiling))
            }
            Design::Altar if kind == Trim && self.altar(along) > rise => {
                Some((inwards[0], STEP, 0))
            }
            _ => None,
        };
        CellPlan { rise, ceiling, kind, slope }
    }

    pub fn fixture(&self, RoomCell { along, across, depth, .. }: RoomCell) -> Option<Fixture> {
        let (long, narrow) = self.room.half;
        let in_rhythm = |distance: i32| distance % 2 == 1;
        let (is_there, fixture) = match self.design {
            Design::Nave => {
                (across == self.column_row() && in_rhythm(along) && depth > 1, Fixture::Column)
            }
            Design::Court if self.has_arcade() && depth == 2 => {
                (in_rhythm(along + across), Fixture::Column)
            }
            Design::Court => {
                (narrow > 3 && (along, across) == (long - 3, narrow - 3), Fixture::Growth)
            }
            Design::Bowl if narrow > 5 => ((along, across) == (3, 3), Fixture::Column),
            Design::Store => (along % 4 >= 2 && across == narrow - 1 && depth > 1, Fixture::Stack),
            Design::Altar => ((along, across) == (long - INNER - 1, narrow - 2), Fixture::Lamp),
            Design::Core if (along, across) == (1, 1) => (true, Fixture::CoreCorner),
            Design::Core => (along + across <= 1, Fixture::Core),
            Design::Cave if (along, across) == (1, 0) => (true, Fixture::Lamp),
            Design::Cave => (narrow > 3 && (along, across) == (long / 2, 2), Fixture::Column),
            _ => return None,
        };
        is_there.then_some(fixture)
    }

    fn column_row(&self) -> i32 {
        (self.room.half.1 - 2).max(2)
    }

    /// The height of the nave's ceiling at the outer edge of a row of cells. Each row is steeper
    /// than the one inside it, so that together they pass for an arch.
    fn vault(&self, across: i32) -> i32 {
        MIDDLING - STEP + (across + 1..self.column_row()).map(|row| 2 * row + 1).sum::<i32>()
    }

    /// An arena has none: its monsters are too tall.
    fn has_arcade(&self) -> bool {
        self.room.role == Role::Hub
    }

    /// The rise of the altar at the inner edge of a row of cells.
    fn altar(&self, along: i32) -> i32 {
        (self.room.half.0 + 2 - INNER - along.max(1)).min(ALTAR_STEPS) * STEP
    }
}
