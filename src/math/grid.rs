//! Cells of the grid, their sides, and the walk of a ray from cell to cell.

use serde::{Deserialize, Serialize};

use super::{Angle, Fixed, Vector, ratio};

/// Column and row of a cell, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CellPosition {
    pub x: i32,
    pub y: i32,
}

impl CellPosition {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The north-west corner.
    pub fn corner(self) -> Vector {
        Vector::new(Fixed::from_num(self.x), Fixed::from_num(self.y))
    }

    pub fn centre(self) -> Vector {
        self.corner() + Vector::new(ratio(1, 2), ratio(1, 2))
    }

    pub fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn beside(self, side: Side) -> Self {
        match side {
            Side::East => self.offset(1, 0),
            Side::South => self.offset(0, 1),
            Side::West => self.offset(-1, 0),
            Side::North => self.offset(0, -1),
        }
    }

    /// The side that it shares with `other`, if they are neighbours.
    pub fn side_towards(self, other: Self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.beside(side) == other)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Side::ALL.map(|side| self.beside(side))
    }
}

impl Vector {
    pub fn cell(self) -> CellPosition {
        CellPosition::new(self.x.to_num(), self.y.to_num())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    East,
    South,
    West,
    North,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub fn name(self) -> &'static str {
        ["east", "south", "west", "north"][self as usize]
    }

    pub fn angle(self) -> Angle {
        Angle(Angle::QUARTER.0 * self as u16)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Of length 1, out of the cell.
    pub fn normal(self) -> Vector {
        CellPosition::default().beside(self).corner()
    }

    /// Its two ends, clockwise round the cell.
    pub fn corners(self) -> [Corner; 2] {
        [Corner::ALL[self as usize], Corner::ALL[(self as usize + 1) % 4]]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Corner {
    /// Clockwise, each before the side of the same number.
    pub const ALL: [Self; 4] = [Self::NorthEast, Self::SouthEast, Self::SouthWest, Self::NorthWest];

    pub fn name(self) -> &'static str {
        ["ne", "se", "sw", "nw"][self as usize]
    }

    /// So many corners on, clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The two that meet here.
    pub fn sides(self) -> [Side; 2] {
        [Side::ALL[(self as usize + 3) % 4], Side::ALL[self as usize]]
    }

    /// From the cell's north-west corner.
    pub fn offset(self) -> Vector {
        let (x, y) = [(1, 0), (1, 1), (0, 1), (0, 0)][self as usize];
        CellPosition::new(x, y).corner()
    }
}

/// A ray's entry into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub cell: CellPosition,
    /// From the ray's origin.
    pub distance: Fixed,
}

/// The cells that a ray enters, in order and without end. Each shares a side with the one before.
pub struct GridRay {
    cell: CellPosition,
    x: AxisWalk,
    y: AxisWalk,
}

/// Distances along the ray are in `Fixed` bits, but wider: a ray nearly parallel to the grid
/// lines meets the next one very far away.
struct AxisWalk {
    step: i32,
    next_line: i64,
    between_lines: i64,
}

impl AxisWalk {
    fn new(origin: Fixed, direction: Fixed) -> Self {
        if direction == 0 {
            return Self { step: 0, next_line: i64::MAX, between_lines: 0 };
        }
        let speed = i64::from(direction.to_bits()).abs();
        let time_for = |gap: Fixed| (i64::from(gap.to_bits()) << Fixed::FRAC_NBITS) / speed;
        let gap = if direction > 0 { Fixed::ONE - origin.frac() } else { origin.frac() };
        Self {
            step: direction.to_bits().signum(),
            next_line: time_for(gap),
            between_lines: time_for(Fixed::ONE),
        }
    }
}

impl GridRay {
    /// `direction` has length 1.
    pub fn new(origin: Vector, direction: Vector) -> Self {
        Self {
            cell: origin.cell(),
            x: AxisWalk::new(origin.x, direction.x),
            y: AxisWalk::new(origin.y, direction.y),
        }
    }

    pub fn advance(&mut self) -> Crossing {
        let (walk, coordinate) = if self.x.next_line <= self.y.next_line {
            (&mut self.x, &mut self.cell.x)
        } else {
            (&mut self.y, &mut self.cell.y)
        };
        let distance = Fixed::from_bits(walk.next_line.try_into().unwrap_or(i32::MAX));
        *coordinate += walk.step;
        walk.next_line += walk.between_lines;
        Crossing { cell: self.cell, distance }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn a_ray_passes_through_neighbouring_cells_at_the_distances_it_reports() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let mut coordinate = || ratio(random.between(0, 6400), 64);
            let origin = Vector::new(coordinate(), coordinate());
            let direction = Angle(random.below(256) as u16 * 256).direction();
            let mut previous = origin.cell();
            let mut ray = GridRay::new(origin, direction);
            let crossings = std::iter::repeat_with(|| ray.advance());
            for crossing in crossings.take_while(|crossing| crossing.distance < 40) {
                assert!(previous.neighbours().contains(&crossing.cell));
                let offset = origin + direction * crossing.distance - crossing.cell.centre();
                let from_centre = offset.x.abs().max(offset.y.abs());
                assert!((from_centre - ratio(1, 2)).abs() < ratio(1, 100));
                previous = crossing.cell;
            }
            assert!(previous.centre().distance(origin) > 39);
        }
    }
}
