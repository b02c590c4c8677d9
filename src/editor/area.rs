//! A rectangle of cells.

use crate::math::{CellPosition, Side};

/// Both corners belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: CellPosition,
    pub last: CellPosition,
}

impl Area {
    pub fn between([one, other]: [CellPosition; 2]) -> Self {
        Self {
            first: CellPosition::new(one.x.min(other.x), one.y.min(other.y)),
            last: CellPosition::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    pub fn size(self) -> [i32; 2] {
        [self.last.x - self.first.x + 1, self.last.y - self.first.y + 1]
    }

    pub fn contains(self, cell: CellPosition) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x)
            && (self.first.y..=self.last.y).contains(&cell.y)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { first: self.first.offset(-by, -by), last: self.last.offset(by, by) }
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = CellPosition> + Clone {
        let Self { first, last } = self;
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| CellPosition::new(x, y)))
    }

    /// The cells just outside it.
    pub fn ring(self) -> impl Iterator<Item = CellPosition> {
        self.grown(1).cells().filter(move |&cell| !self.contains(cell))
    }
}

/// Where a drag has mostly gone.
pub fn direction([from, to]: [CellPosition; 2]) -> Side {
    match (to.x - from.x, to.y - from.y) {
        (x, y) if x >= y.abs() => Side::East,
        (x, y) if -x >= y.abs() => Side::West,
        (_, y) if y > 0 => Side::South,
        _ => Side::North,
    }
}

pub fn cell_of([x, y]: [f32; 2]) -> CellPosition {
    CellPosition::new(x.floor() as i32, y.floor() as i32)
}
