//! Colours and amounts of light, in floats.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::vector::arithmetic;
use crate::rules::Colour;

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

    /// Each channel times that of `filter`.
    pub fn filtered(self, filter: Self) -> Self {
        Self::new(self.red * filter.red, self.green * filter.green, self.blue * filter.blue)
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

arithmetic!(Rgb: red, green, blue);
