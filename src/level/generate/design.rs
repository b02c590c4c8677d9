//! The architecture of a room, as a function from a spot in it to what is built there.
//!
//! The two rings of cells nearest the walls are always plain floor at the room's own height, so
//! passages may come in anywhere. From there inwards, no floor is more than a step below the last.

use super::dice::Dice;
use super::layout::{Role, Room};
use super::sheet::{STEP, STOREY};
use crate::math::{CellPosition, Random};

const LOW: i32 = STOREY * 3 / 2;
const MIDDLING: i32 = STOREY * 2;
const TALL: i32 = STOREY * 3;
const ALTAR_STEPS: i32 = 3;
/// The depth of the first ring that may differ from the room's floor.
const INNER: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Design {
    /// Small, with a lit middle.
    Chamber,
    /// A tall aisle between two rows of columns.
    Nave,
    /// Bridges over something harmful.
    Pool,
    /// Steps up to a lit top.
    Dais,
    /// A high platform with stairs at both ends.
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
}

#[derive(Clone, Copy, PartialEq)]
enum Outline {
    Box,
    Octagon,
    Cross,
    Round,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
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
}

/// Heights count from the room's floor.
pub struct Tile {
    pub rise: i32,
    pub ceiling: i32,
    pub surface: Surface,
    pub fixture: Option<Fixture>,
}

/// Rooms are the same in all four quarters, so the distances have no sign.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: CellPosition,
    pub along: i32,
    pub across: i32,
    /// 1 beside a wall, 2 in the next ring, and so on.
    pub depth: i32,
}

#[derive(Clone, Copy)]
pub struct Blueprint {
    pub design: Design,
    outline: Outline,
    room: Room,
}

impl Blueprint {
    /// Of the designs that suit the room, one that `used` has least of.
    pub fn choose(dice: &mut Random, room: Room, used: &[Design]) -> Self {
        use Design::*;
        let suitable: &[Design] = match room.role {
            Role::Start => &[Chamber, Court],
            Role::Exit => &[Chamber],
            Role::Wing if room.half.1 < 4 => &[Nave, Store, Cave, Court],
            Role::Wing => &[Nave, Store, Cave, Pool, Core],
            Role::Prize => &[Dais, Altar, Pool, Bowl],
            Role::Hub => &[Nave, Court, Core, Pool, Altar, Cave],
            Role::Arena => &[Bowl, Court],
        };
        let uses = |design: &Design| used.iter().filter(|other| *other == design).count();
        let design =
            dice.shuffled(suitable.iter().copied()).into_iter().min_by_key(uses).unwrap_or(Chamber);
        let outline = match design {
            Cave => Outline::Round,
            Store | Altar => Outline::Box,
            _ if room.half.1 < 5 || design == Nave => {
                dice.pick(&[Outline::Box, Outline::Octagon, Outline::Cross])
            }
            _ => dice.pick(&[Outline::Box, Outline::Octagon, Outline::Cross, Outline::Round]),
        };
        Self { design, outline, room }
    }

    fn contains(&self, along: i32, across: i32) -> bool {
        let (long, narrow) = self.room.half;
        let (to_end, to_side) = (long - along, narrow - across);
        let in_outline = match self.outline {
            Outline::Box => true,
            Outline::Octagon => to_end + to_side >= narrow / 2,
            Outline::Cross => to_end.max(to_side) >= (narrow + 1) / 3,
            Outline::Round => {
                // In half cells, so that the ellipse touches the outer edges of the last cells.
                let (length, width) = (2 * long + 1, 2 * narrow + 1);
                (2 * along * width).pow(2) + (2 * across * length).pow(2) <= (length * width).pow(2)
            }
        };
        to_end >= 0 && to_side >= 0 && in_outline
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.room.area().cells().filter_map(|cell| {
            let (along, across) = self.room.axis.locate(cell);
            let (along, across) = (along.abs(), across.abs());
            let depth =
                (0..).take_while(|out| self.contains(along + out, across + out)).count() as i32;
            (depth > 0).then_some(Spot { cell, along, across, depth })
        })
    }

    pub fn tile(&self, spot: Spot) -> Tile {
        use Surface::*;
        let Spot { along, across, depth, .. } = spot;
        let (long, narrow) = self.room.half;
        let is_inner = depth >= INNER;
        let steps = (depth + 1 - INNER).clamp(0, 3) * STEP;
        let is_middle = along <= 1 && across <= 1;
        let (rise, ceiling, surface) = match self.design {
            Design::Chamber if is_middle => (1, MIDDLING, Lit),
            Design::Chamber => (0, LOW, Plain),
            Design::Nave if across >= self.column_row() || depth == 1 => (0, LOW + STEP, Plain),
            Design::Nave if across == 0 && is_inner => (1, TALL + STEP, Lit),
            Design::Nave => (0, TALL - STEP, Plain),
            Design::Pool if is_middle => (STEP, TALL, Lit),
            Design::Pool if is_inner && along.min(across) == 0 => (0, TALL - STEP, Trim),
            Design::Pool if is_inner => (-STEP, TALL - STEP, Hazard),
            Design::Dais if is_middle => (steps, TALL + STEP, Lit),
            Design::Dais if is_inner => (steps, TALL, Trim),
            Design::Altar if is_middle => (self.stairs(along), TALL + STEP, Lit),
            Design::Altar if is_inner && across <= 1 => (self.stairs(along), TALL, Trim),
            Design::Altar if is_inner && along < long - INNER => (self.stairs(0), TALL, Plinth),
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
                (-1, (STOREY + 3 * depth).min(TALL - STEP), Trim)
            }
            Design::Cave => (0, (STOREY + 3 * depth).min(TALL - STEP), Plain),
            Design::Store if along % 4 == 2 => (0, LOW + STEP, Plain),
            Design::Store if along % 4 == 0 && across <= 1 => (0, MIDDLING + STEP, Lit),
            Design::Store => (0, MIDDLING + STEP, Plain),
            Design::Core if is_inner && along.max(across) <= 3 && along + across <= 4 => {
                (-STEP, TALL + STOREY, Hazard)
            }
            Design::Core if is_inner => (0, TALL, Trim),
            Design::Pool | Design::Dais | Design::Core => {
                (0, if depth == 1 { LOW + STEP } else { MIDDLING + STEP }, Plain)
            }
        };
        Tile { rise, ceiling, surface, fixture: self.fixture(spot) }
    }

    fn fixture(&self, Spot { along, across, depth, .. }: Spot) -> Option<Fixture> {
        let (long, narrow) = self.room.half;
        let in_rhythm = |distance: i32| distance % 3 == 2;
        let (is_there, fixture) = match self.design {
            Design::Nave => {
                (across == self.column_row() && in_rhythm(along) && depth > 1, Fixture::Column)
            }
            Design::Court if self.has_arcade() && depth == 2 => {
                (in_rhythm(if across == narrow - 1 { along } else { across }), Fixture::Column)
            }
            Design::Court => {
                (narrow > 3 && (along, across) == (long - 3, narrow - 3), Fixture::Growth)
            }
            Design::Bowl if narrow > 5 => ((along, across) == (3, 3), Fixture::Column),
            Design::Store => (along % 4 >= 2 && across == narrow - 1 && depth > 1, Fixture::Stack),
            Design::Altar => ((along, across) == (long - INNER - 1, narrow - 2), Fixture::Lamp),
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

    /// An arena has none: its monsters are too tall.
    fn has_arcade(&self) -> bool {
        self.room.role == Role::Hub && matches!(self.outline, Outline::Box | Outline::Cross)
    }

    /// The rise of the altar's stairs.
    fn stairs(&self, along: i32) -> i32 {
        (self.room.half.0 + 2 - INNER - along.max(1)).min(ALTAR_STEPS) * STEP
    }
}
