//! Places and offsets in the world, in cells: x runs east, y south, height up.

use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

use super::Fixed;

/// A place or an offset on the ground plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vector {
    pub x: Fixed,
    pub y: Fixed,
}

impl Vector {
    pub const ZERO: Self = Self::new(Fixed::ZERO, Fixed::ZERO);

    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> Fixed {
        Fixed::from_bits(whole_root(square(self.x) + square(self.y)).try_into().unwrap_or(i32::MAX))
    }

    pub fn distance(self, other: Self) -> Fixed {
        (other - self).length()
    }

    /// Whether `other` is nearer than `reach`. It takes no square root.
    pub fn is_within(self, reach: Fixed, other: Self) -> bool {
        let offset = other - self;
        reach > 0 && square(offset.x) + square(offset.y) < square(reach)
    }

    /// The same direction at another length. The zero vector stays zero.
    pub fn with_length(self, length: Fixed) -> Self {
        let current = u64::from(self.length().to_bits().max(1).unsigned_abs());
        let magnitude = |value: Fixed| u64::from(value.to_bits().unsigned_abs());
        // Without their signs the numbers mostly fit 32 bits, which divide far faster.
        let scale = |value: Fixed| {
            let bits = (magnitude(value) * magnitude(length) / current) as i32;
            Fixed::from_bits(if (value < 0) == (length < 0) { bits } else { bits.wrapping_neg() })
        };
        Self::new(scale(self.x), scale(self.y))
    }

    /// Shortened to `limit` if it is longer.
    pub fn limited(self, limit: Fixed) -> Self {
        if Self::ZERO.is_within(limit + Fixed::DELTA, self) {
            self
        } else {
            self.with_length(limit)
        }
    }

    pub fn dot(self, other: Self) -> Fixed {
        self.x.saturating_mul(other.x).saturating_add(self.y.saturating_mul(other.y))
    }

    /// A quarter turn to the right.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn at_height(self, height: Fixed) -> Point {
        Point { ground: self, height }
    }

    /// For drawing and sound, which need not agree between systems.
    pub fn to_floats(self) -> [f32; 2] {
        [self.x.to_num(), self.y.to_num()]
    }
}

/// With 32 bits after the point: the squares of lengths over 181 cells do not fit a `Fixed`.
fn square(value: Fixed) -> u64 {
    u64::from(value.to_bits().unsigned_abs()).pow(2)
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<Fixed> for Vector {
    type Output = Self;

    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A place in space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub ground: Vector,
    pub height: Fixed,
}

impl Point {
    pub fn raised(self, by: Fixed) -> Self {
        self.ground.at_height(self.height + by)
    }
}

/// Equal to `isqrt`, and faster: every processor rounds a float's root alike, at most one too high.
fn whole_root(value: u64) -> u64 {
    let root = u64::from((value as f64).sqrt() as u32);
    root - u64::from(root * root > value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_are_exact_on_both_sides_of_a_square() {
        for root in (1..3_037_000_499_u64).step_by(30_011).chain(1..1000) {
            let square = root * root;
            assert_eq!(
                [square - 1, square, square + 2 * root].map(whole_root),
                [root - 1, root, root]
            );
        }
    }

    #[test]
    fn lengths_hold_across_the_largest_level() {
        let far = Vector::new(Fixed::from_num(768), Fixed::from_num(-1024));
        assert_eq!(far.length(), 1280);
        assert_eq!(far.with_length(Fixed::from_num(5)).to_floats(), [3.0, -4.0]);
        assert_eq!(Vector::ZERO.with_length(Fixed::ONE), Vector::ZERO);
    }
}
