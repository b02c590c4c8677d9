//! Points and directions in floats. Drawing need not agree between systems,
//! so it leaves the simulation's fixed point behind.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::math::{Point, Side};

/// In cells: x east, y south, z up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    pub const UP: Self = Self::new(0.0, 0.0, 1.0);

    /// Of a cell, from its north-west corner.
    pub const MIDDLE: Self = Self::new(0.5, 0.5, 0.0);

    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The level direction at `angle` radians from east.
    pub fn heading(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin(), 0.0)
    }

    pub fn towards(side: Side) -> Self {
        let (x, y) = step(side);
        Self::new(x as f32, y as f32, 0.0)
    }

    /// One cell each way, towards the corner at the clockwise end of `side`.
    pub fn towards_corner(side: Side) -> Self {
        Self::towards(side) + Self::towards(side).right()
    }

    /// The place that is `share` of the way from a tick ago to now.
    pub fn between(previous: Point, now: Point, share: f32) -> Self {
        mix(previous.into(), now.into(), share)
    }

    pub fn raised(self, by: f32) -> Self {
        Self { z: self.z + by, ..self }
    }

    pub fn flattened(self) -> Self {
        Self { z: 0.0, ..self }
    }

    /// A quarter turn to the right.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x, self.z)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl From<Point> for Vec3 {
    fn from(point: Point) -> Self {
        let [x, y] = point.ground.to_floats();
        Self::new(x, y, point.height.to_num())
    }
}

macro_rules! arithmetic {
    ($name:ident: $($field:ident),*) => {
        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field),* }
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self { $($field: self.$field - other.$field),* }
            }
        }

        impl Mul<f32> for $name {
            type Output = Self;

            fn mul(self, factor: f32) -> Self {
                Self { $($field: self.$field * factor),* }
            }
        }
    };
}

pub(super) use arithmetic;

arithmetic!(Vec3: x, y, z);

pub fn mix<T>(from: T, to: T, share: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    from + (to - from) * share
}

/// The change of cell coordinates that leads to the neighbour on `side`.
pub fn step(side: Side) -> (i32, i32) {
    static STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    STEPS[side as usize]
}

/// The side that lies some quarter turns clockwise.
pub fn turned(side: Side, quarters: usize) -> Side {
    Side::ALL[(side as usize + quarters) % 4]
}
