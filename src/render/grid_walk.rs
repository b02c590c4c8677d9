//! The cells that a ray passes, one after another (DDA).

use super::vector::Vec3;
use crate::math::Side;

/// Cells are known by their index. Distances are multiples of the ray's direction.
pub struct GridWalk {
    pub cell: usize,
    x: Axis,
    y: Axis,
}

struct Axis {
    next_line: f32,
    between_lines: f32,
    index_step: isize,
    side: Side,
}

impl Axis {
    /// The cell begins `behind` cells before the origin.
    #[inline(always)]
    fn new(behind: f32, direction: f32, index_step: isize, sides: [Side; 2]) -> Self {
        let between_lines = 1.0 / direction.abs().max(GridWalk::MIN_SPEED);
        let (gap, index_step, side) = if direction < 0.0 {
            (behind, -index_step, sides[1])
        } else {
            (1.0 - behind, index_step, sides[0])
        };
        Self { next_line: gap * between_lines, between_lines, index_step, side }
    }

    #[inline(always)]
    fn cross(&mut self, cell: &mut usize) -> (f32, Side) {
        let distance = self.next_line;
        self.next_line += self.between_lines;
        *cell = cell.wrapping_add_signed(self.index_step);
        (distance, self.side)
    }
}

impl GridWalk {
    /// Along an axis. It keeps infinity, and with it 0 * infinity, out of the sums.
    pub const MIN_SPEED: f32 = 1e-9;

    /// `origin` lies on a map that is `width` cells wide.
    #[inline(always)]
    pub fn new(origin: Vec3, direction: Vec3, width: usize) -> Self {
        let (x, y) = (origin.x as i32, origin.y as i32);
        let behind = origin - Vec3::new(x as f32, y as f32, 0.0);
        Self::from_cell(y as usize * width + x as usize, behind, direction, width)
    }

    /// Takes up the walk in a cell that the ray passes, whose corner is `behind` the origin.
    #[inline(always)]
    pub fn from_cell(cell: usize, behind: Vec3, direction: Vec3, width: usize) -> Self {
        Self {
            cell,
            x: Axis::new(behind.x, direction.x, 1, [Side::East, Side::West]),
            y: Axis::new(behind.y, direction.y, width as isize, [Side::South, Side::North]),
        }
    }

    /// Enters the next cell. Tells how far away that is, and by which side the last was left.
    #[inline(always)]
    pub fn advance(&mut self) -> (f32, Side) {
        if self.x.next_line < self.y.next_line {
            self.x.cross(&mut self.cell)
        } else {
            self.y.cross(&mut self.cell)
        }
    }
}
