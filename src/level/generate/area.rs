//! Rectangles of cells, and moving about by "ahead" and "to the right".

use crate::math::{CellPosition, Side};

/// The cells from `least` to `most`, both included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub least: CellPosition,
    pub most: CellPosition,
}

impl Area {
    pub fn between(a: CellPosition, b: CellPosition) -> Self {
        Self { least: a, most: a }.including(b)
    }

    pub fn grown(self, margin: i32) -> Self {
        Self { least: self.least.offset(-margin, -margin), most: self.most.offset(margin, margin) }
    }

    pub fn including(self, cell: CellPosition) -> Self {
        Self {
            least: CellPosition::new(self.least.x.min(cell.x), self.least.y.min(cell.y)),
            most: CellPosition::new(self.most.x.max(cell.x), self.most.y.max(cell.y)),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.least.x <= other.most.x
            && other.least.x <= self.most.x
            && self.least.y <= other.most.y
            && other.least.y <= self.most.y
    }

    /// Row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = CellPosition> {
        let row = move |y| (self.least.x..=self.most.x).map(move |x| CellPosition::new(x, y));
        (self.least.y..=self.most.y).flat_map(row)
    }
}

/// A cell, and a way to look from it.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    pub cell: CellPosition,
    pub side: Side,
}

impl Bearing {
    pub fn at(self, ahead: i32, right: i32) -> CellPosition {
        let CellPosition { x, y } = CellPosition::default().beside(self.side);
        self.cell.offset(x * ahead - y * right, y * ahead + x * right)
    }

    /// How far ahead and to the right `cell` lies.
    pub fn locate(self, cell: CellPosition) -> (i32, i32) {
        let CellPosition { x, y } = CellPosition::default().beside(self.side);
        let (east, south) = (cell.x - self.cell.x, cell.y - self.cell.y);
        (east * x + south * y, south * x - east * y)
    }

    pub fn moved(self, ahead: i32, right: i32) -> Self {
        Self { cell: self.at(ahead, right), ..self }
    }

    pub fn reversed(self) -> Self {
        Self { side: Side::ALL[(self.side as usize + 2) % Side::ALL.len()], ..self }
    }

    /// `length` cells ahead from here, with `lanes` more on either side.
    pub fn strip(self, length: i32, lanes: i32) -> Area {
        Area::between(self.at(0, -lanes), self.at(length - 1, lanes))
    }
}

/// The number of steps between two cells of an open floor.
pub fn distance(a: CellPosition, b: CellPosition) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}
