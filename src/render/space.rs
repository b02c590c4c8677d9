//! Places, colours and a walk through the grid, in floats. Drawing need not agree between systems,
//! so it leaves the simulation's fixed point behind.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::math::{Point, Side};
use crate::rules::Colour;

/// A place or a direction, in cells: x east, y south, z up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Spot {
    pub const UP: Self = Self::new(0.0, 0.0, 1.0);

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

    /// The place that is `share` of the way from a tick ago to now.
    pub fn between(previous: Point, now: Point, share: f32) -> Self {
        mix(previous.into(), now.into(), share)
    }

    pub fn raised(self, by: f32) -> Self {
        Self { z: self.z + by, ..self }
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

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        let [x, y] = point.ground.to_floats();
        Self::new(x, y, point.height.to_num())
    }
}

/// An amount of red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb {
    pub red: f32,
    pub green: f32,
    pub blue: f32,
}

impl Rgb {
    pub const WHITE: Self = Self::new(1.0, 1.0, 1.0);

    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        Self { red, green, blue }
    }

    /// A colour as it is shown, from 0 to 1.
    pub fn shown(colour: Colour) -> Self {
        colour.0.map(|channel| f32::from(channel) / 255.0).into()
    }

    /// A colour as light, which adds up. Squaring stands in for the screen's gamma throughout.
    pub fn linear(colour: Colour) -> Self {
        Self::shown(colour).map(|channel| channel * channel)
    }

    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.channels().map(change).into()
    }

    pub fn channels(self) -> [f32; 3] {
        [self.red, self.green, self.blue]
    }

    pub fn brightest(self) -> f32 {
        self.red.max(self.green).max(self.blue)
    }

    /// The same hue with its brightest channel at 1.
    pub fn hue(self) -> Self {
        self * self.brightest().max(f32::MIN_POSITIVE).recip()
    }
}

impl From<[f32; 3]> for Rgb {
    fn from([red, green, blue]: [f32; 3]) -> Self {
        Self { red, green, blue }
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

arithmetic!(Spot: x, y, z);
arithmetic!(Rgb: red, green, blue);

pub fn mix<T>(from: T, to: T, share: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    from + (to - from) * share
}

/// The change of cell coordinates that leads to the neighbour on `side`.
pub fn step(side: Side) -> (i32, i32) {
    [(1, 0), (0, 1), (-1, 0), (0, -1)][side as usize]
}

/// A well-mixed number from 0 to 1 that depends only on its arguments.
pub fn hash(first: u32, second: u32) -> f32 {
    let mut bits = first.wrapping_mul(0x9e37_79b9) ^ second.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with one bump for each unit of `time`.
pub fn noise(time: f32, seed: u32) -> f32 {
    let (whole, part) = (time as u32, time.fract());
    mix(hash(whole, seed), hash(whole + 1, seed), part * part * (3.0 - 2.0 * part))
}

/// The cells that a ray passes, by their index. Distances are multiples of the ray's direction.
pub struct Walk {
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
        let between_lines = 1.0 / direction.abs().max(Walk::MIN_SPEED);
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

impl Walk {
    /// Along an axis. It keeps infinity, and with it 0 * infinity, out of the sums.
    pub const MIN_SPEED: f32 = 1e-9;

    /// `origin` lies on a map that is `width` cells wide.
    #[inline(always)]
    pub fn new(origin: Spot, direction: Spot, width: usize) -> Self {
        let (x, y) = (origin.x as i32, origin.y as i32);
        let behind = origin - Spot::new(x as f32, y as f32, 0.0);
        Self::from_cell(y as usize * width + x as usize, behind, direction, width)
    }

    /// Takes up the walk in a cell that the ray passes, whose corner is `behind` the origin.
    #[inline(always)]
    pub fn from_cell(cell: usize, behind: Spot, direction: Spot, width: usize) -> Self {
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
