//! Arithmetic that gives the same bits on every system: fixed point, angles, the grid and chance.

mod angle;
mod bits;
mod grid;
mod line;
mod random;
mod vector;

pub use angle::Angle;
pub use bits::BitSet;
pub use grid::{CellPosition, Corner, GridRay, Side};
pub use line::Line;
pub use random::Random;
pub use vector::{Point, Vector};

/// A length in cells, or a plain factor, with 16 bits on each side of the point.
pub type Fixed = fixed::types::I16F16;

/// A count of simulation steps.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 60;

/// `numerator / denominator`, for constants.
pub const fn ratio(numerator: i32, denominator: i32) -> Fixed {
    Fixed::from_bits((((numerator as i64) << Fixed::FRAC_NBITS) / denominator as i64) as i32)
}

/// Moves `value` towards `goal` by at most `step`.
pub fn approach(value: Fixed, goal: Fixed, step: Fixed) -> Fixed {
    value + (goal - value).clamp(-step, step)
}
