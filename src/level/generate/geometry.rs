//! Rectangles of cells, and moving about by "ahead" and "to the right".

use crate::math::{CellPosition, Corner, Side};

/// The cells from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rectangle {
    pub min: CellPosition,
    pub max: CellPosition,
}

impl Rectangle {
    pub fn between(a: CellPosition, b: CellPosition) -> Self {
        Self { min: a, max: a }.including(b)
    }

    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min.offset(-margin, -margin), max: self.max.offset(margin, margin) }
    }

    pub fn including(self, cell: CellPosition) -> Self {
        Self {
            min: CellPosition::new(self.min.x.min(cell.x), self.min.y.min(cell.y)),
            max: CellPosition::new(self.max.x.max(cell.x), self.max.y.max(cell.y)),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = CellPosition> {
        let row = move |y| (self.min.x..=self.max.x).map(move |x| CellPosition::new(x, y));
        (self.min.y..=self.max.y).flat_map(row)
    }
}

/// A cell, and a way to look from it.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub cell: CellPosition,
    pub side: Side,
}

impl Cursor {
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
        self.turned(2)
    }

    /// After so many quarter turns to the right.
    pub fn turned(self, quarters: usize) -> Self {
        Self { side: Side::ALL[(self.side as usize + quarters) % Side::ALL.len()], ..self }
    }

    /// `length` cells ahead from here, with `lanes` more on either side.
    pub fn strip(self, length: i32, lanes: i32) -> Rectangle {
        Rectangle::between(self.at(0, -lanes), self.at(length - 1, lanes))
    }
}

/// The number of steps between two cells of an open floor.
pub fn distance(a: CellPosition, b: CellPosition) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

/// The corner between two neighbouring sides, as a `cell` line writes it.
pub fn corner_name([first, second]: [Side; 2]) -> &'static str {
    let lies_between =
        |corner: &Corner| corner.sides().iter().all(|&side| side == first || side == second);
    Corner::ALL.into_iter().find(lies_between).map_or("nw", Corner::name)
}
