//! Directions as 1/65536 of a turn, so that they wrap by themselves.

use std::f64::consts::TAU;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::{Fixed, Vector};

const UNITS_PER_TURN: f64 = 65536.0;

/// 0 is east, a quarter turn is south. Trigonometry goes through `libm`, because the standard
/// library's results differ between systems.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Angle(pub u16);

impl Angle {
    pub const QUARTER: Self = Self(0x4000);
    pub const HALF: Self = Self(0x8000);

    pub fn from_degrees(degrees: f64) -> Self {
        Self::from_turns(degrees / 360.0)
    }

    pub fn from_radians(radians: f64) -> Self {
        Self::from_turns(radians / TAU)
    }

    fn from_turns(turns: f64) -> Self {
        Self(libm::round(turns * UNITS_PER_TURN) as i64 as u16)
    }

    /// The direction in which `vector` points.
    pub fn of(vector: Vector) -> Self {
        Self::from_radians(libm::atan2(vector.y.to_num(), vector.x.to_num()))
    }

    /// From 0 up to a whole turn.
    pub fn radians(self) -> f64 {
        f64::from(self.0) * (TAU / UNITS_PER_TURN)
    }

    /// A vector of length 1.
    pub fn direction(self) -> Vector {
        let (sine, cosine) = libm::sincos(self.radians());
        Vector::new(Fixed::from_num(cosine), Fixed::from_num(sine))
    }

    /// Positive amounts turn right.
    pub fn turned(self, amount: i16) -> Self {
        Self(self.0.wrapping_add_signed(amount))
    }

    /// The shorter turn that leads to `goal`.
    pub fn turn_to(self, goal: Self) -> i16 {
        (goal - self).0.cast_signed()
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ninety_degrees_looks_south() {
        let south = Vector::new(Fixed::ZERO, Fixed::ONE);
        assert_eq!(Angle::from_degrees(90.0).direction(), south);
        assert_eq!(Angle::from_degrees(-270.0), Angle::QUARTER);
    }

    #[test]
    fn every_angle_survives_a_trip_through_its_direction() {
        for angle in (0..=u16::MAX).map(Angle) {
            assert_eq!(Angle::of(angle.direction()), angle);
        }
    }

    #[test]
    fn turns_take_the_short_way_across_zero() {
        assert_eq!(Angle(65_530).turn_to(Angle(4)), 10);
        assert_eq!(Angle(4).turned(-10), Angle(65_530));
    }
}
