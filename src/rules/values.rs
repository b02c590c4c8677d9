//! The kinds of value in the rule tables. Each is read in the unit that people think in, checked
//! against limits that keep the simulation's arithmetic in range, and kept in the simulation's unit.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::math::{Angle, Fixed, Random, TICKS_PER_SECOND, Ticks};

/// The name of a row, picture, sound or tune. Cloning does not allocate.
pub type Name = Arc<str>;

fn bounded<'de, D: Deserializer<'de>>(from: D, most: f64, unit: &str) -> Result<f64, D::Error> {
    let value = f64::deserialize(from)?;
    if (0.0..=most).contains(&value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("{value} is not between 0 and {most}{unit}")))
    }
}

pub fn cells<'de, D: Deserializer<'de>>(from: D) -> Result<Fixed, D::Error> {
    bounded(from, 100.0, " cells").map(Fixed::from_num)
}

/// A body's radius or height.
pub fn size<'de, D: Deserializer<'de>>(from: D) -> Result<Fixed, D::Error> {
    bounded(from, 4.0, " cells").map(Fixed::from_num)
}

/// How far a blast or a shockwave spreads.
pub fn extent<'de, D: Deserializer<'de>>(from: D) -> Result<Fixed, D::Error> {
    bounded(from, 16.0, " cells").map(Fixed::from_num)
}

/// Cells a second each second, kept as cells a tick each tick.
pub fn acceleration<'de, D: Deserializer<'de>>(from: D) -> Result<Fixed, D::Error> {
    let per_second = bounded(from, 60.0, " cells a second each second")?;
    Ok(Fixed::from_num(per_second / f64::from(TICKS_PER_SECOND.pow(2))))
}

/// Radians a second, kept as the turn of one tick.
pub fn turn_speed<'de, D: Deserializer<'de>>(from: D) -> Result<i16, D::Error> {
    let per_second = bounded(from, 60.0, " radians a second")?;
    Ok(Angle::from_radians(per_second / f64::from(TICKS_PER_SECOND)).0.cast_signed())
}

/// A percentage by which something is made faster or slower.
pub fn pace<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    Ok(bounded(from, 400.0, " percent")?.max(10.0) as i32)
}

pub fn percent<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    Ok(bounded(from, 100.0, " percent")? as i32)
}

/// Cells a second, kept as cells a tick.
pub fn speed<'de, D: Deserializer<'de>>(from: D) -> Result<Fixed, D::Error> {
    let per_second = bounded(from, 60.0, " cells a second")?;
    Ok(Fixed::from_num(per_second / f64::from(TICKS_PER_SECOND)))
}

pub fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<Ticks, D::Error> {
    Ok(libm::round(bounded(from, 600.0, " seconds")? * f64::from(TICKS_PER_SECOND)) as Ticks)
}

/// Kept as a turn, in the units of [`Angle`].
pub fn radians<'de, D: Deserializer<'de>>(from: D) -> Result<i16, D::Error> {
    Ok(Angle::from_radians(bounded(from, 3.0, " radians")?).0.cast_signed())
}

/// Health, ammunition, a percentage or any other whole amount.
pub fn amount<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    Ok(bounded(from, 30_000.0, "")? as i32)
}

/// How many things one action makes.
pub fn count<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    Ok(bounded(from, 64.0, "")? as i32)
}

/// Least and most, written `[10, 15]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Damage(
    #[serde(deserialize_with = "amount")] pub i32,
    #[serde(deserialize_with = "amount")] pub i32,
);

impl Damage {
    pub fn roll(self, random: &mut Random) -> i32 {
        random.between(self.0.min(self.1), self.0.max(self.1))
    }
}

/// Red, green and blue, written `ff8040`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([255; 3]);
}

impl std::str::FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if digits.len() == 6 && !digits.starts_with('+') => {
                Ok(Self([red, green, blue]))
            }
            _ => Err(format!("{text:?} is not a colour: write six hexadecimal digits, as ff8040")),
        }
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// A source of light. The simulation never reads one, so floats are safe here.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub colour: Colour,
    /// How far it reaches, in cells, up to [`Light::MAX_RADIUS`].
    #[serde(deserialize_with = "light_radius")]
    pub radius: f32,
    /// 1 lights what is next to it fully; up to [`Light::MAX_STRENGTH`].
    #[serde(deserialize_with = "light_strength")]
    pub strength: f32,
    #[serde(default)]
    pub flicker: bool,
}

impl Light {
    pub const MAX_RADIUS: f32 = 12.0;
    pub const MAX_STRENGTH: f32 = 4.0;
}

fn light_radius<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    Ok(bounded(from, Light::MAX_RADIUS.into(), " cells")? as f32)
}

pub fn light_strength<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    Ok(bounded(from, Light::MAX_STRENGTH.into(), "")? as f32)
}

pub fn fraction<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    Ok(bounded(from, 1.0, "")? as f32)
}
