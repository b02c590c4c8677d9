//! The rows of ammunition, items and props, and the kit that a player starts with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::combat::Blast;
use super::values::{Light, Name, amount, seconds, size};
use crate::math::{Fixed, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Red,
    Blue,
    Yellow,
}

impl Key {
    pub const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Yellow];

    pub fn name(self) -> &'static str {
        ["red", "blue", "yellow"][self as usize]
    }
}

/// A set of keys.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Keys(u8);

impl Keys {
    pub const ALL: Self = Self((1 << Key::ALL.len()) - 1);

    pub fn has(self, key: Key) -> bool {
        self.0 & (1 << key as u8) != 0
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | (1 << key as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    /// Multiplies the damage dealt.
    Fury,
    /// Turns all harm away.
    Aegis,
    /// Quickens feet and weapons.
    Haste,
    /// Monsters notice late, and aim badly.
    Shroud,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Fury, Self::Aegis, Self::Haste, Self::Shroud];

    pub fn name(self) -> &'static str {
        ["fury", "aegis", "haste", "shroud"][self as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ammo {
    pub name: Name,
    #[serde(default, rename = "looks_like")]
    _looks_like: Vec<Name>,
    #[serde(deserialize_with = "amount")]
    pub most: i32,
    /// The room that a backpack adds.
    #[serde(default, deserialize_with = "amount")]
    pub backpack: i32,
}

/// Something to pick up. It stays where it lies while it would give nothing.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Name,
    #[serde(default)]
    pub(super) looks_like: Vec<Name>,
    pub picture: Option<Name>,
    pub sound: Name,
    #[serde(default, deserialize_with = "amount")]
    pub health: i32,
    /// How far it heals, if that is beyond the player's own `most_health`.
    #[serde(default, deserialize_with = "amount")]
    pub most_health: i32,
    #[serde(default, deserialize_with = "amount")]
    pub armour: i32,
    #[serde(default)]
    pub backpack: bool,
    #[serde(default)]
    pub ammo: BTreeMap<Name, u16>,
    pub weapon: Option<Name>,
    pub key: Option<Key>,
    pub power: Option<Power>,
    #[serde(default, deserialize_with = "seconds")]
    pub lasts: Ticks,
    pub light: Option<Light>,
}

/// Furniture. Its picture has its name.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub name: Name,
    #[serde(default)]
    pub(super) looks_like: Vec<Name>,
    /// Nobody can enter its cell.
    #[serde(default)]
    pub solid: bool,
    /// Its top is at the ceiling.
    #[serde(default)]
    pub hangs: bool,
    #[serde(default)]
    pub invisible: bool,
    pub light: Option<Light>,
    /// Of its light above the floor, or below the ceiling if it hangs.
    #[serde(default, deserialize_with = "size")]
    pub light_height: Fixed,
    pub loop_sound: Option<Name>,
    /// With a blast it is a barrel: it blocks as a body does, until `health` is shot away.
    pub blast: Option<Blast>,
    #[serde(default, deserialize_with = "amount")]
    pub health: i32,
}

/// What a player has on entering a level afresh. The first weapon of the table is always held.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    #[serde(deserialize_with = "amount")]
    pub health: i32,
    #[serde(deserialize_with = "amount")]
    pub armour: i32,
    pub weapons: Vec<Name>,
    pub ammo: BTreeMap<Name, u16>,
}
