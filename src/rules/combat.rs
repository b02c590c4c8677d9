//! The rows of weapons, monsters and missiles.

use serde::Deserialize;

use super::values::{Damage, Light, Name, amount, cells, count, radians, seconds, size, speed};
use crate::math::{Fixed, Ticks};

/// What a weapon or a monster does when it strikes.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Strike {
    /// Hits at once, each bullet off by up to `spread` to either side.
    Bullets {
        #[serde(deserialize_with = "count")]
        count: i32,
        #[serde(deserialize_with = "radians")]
        spread: i16,
        damage: Damage,
    },
    Blow {
        #[serde(deserialize_with = "cells")]
        reach: Fixed,
        damage: Damage,
        /// Heard when it lands.
        sound: Name,
    },
    /// An even fan, with `spread` between neighbours.
    Missiles {
        missile: Name,
        #[serde(deserialize_with = "count")]
        count: i32,
        #[serde(default, deserialize_with = "radians")]
        spread: i16,
    },
    /// A straight run for as long as the attack lasts. Monsters only.
    Charge {
        #[serde(deserialize_with = "speed")]
        speed: Fixed,
        damage: Damage,
    },
    /// Calls others, while fewer than `count` of that kind are near. Monsters only.
    Summon {
        monster: Name,
        #[serde(deserialize_with = "count")]
        count: i32,
    },
}

/// A weapon's key is the digit of its row, from 1. Its pictures are `hand_NAME`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Name,
    /// One unit is spent on each strike. A weapon that needs none is also silent to monsters.
    pub ammo: Option<Name>,
    #[serde(deserialize_with = "seconds")]
    pub cycle: Ticks,
    pub strike: Strike,
    /// Of the weapons that are loaded, the highest is taken when the one in hand runs dry.
    pub preference: u8,
    pub sound: Name,
    /// Heard two fifths of the way through the cycle.
    pub reload_sound: Option<Name>,
    /// Heard for as long as it fires.
    pub loop_sound: Option<Name>,
    pub flash: Option<Light>,
    #[serde(default)]
    pub casings: bool,
    /// How hard it shakes the view and the gamepad, in percent.
    #[serde(deserialize_with = "amount")]
    pub kick: i32,
}

/// A monster's pictures are `NAME_walk` and so on, and its sounds `NAME_sight` and so on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: Name,
    #[serde(deserialize_with = "amount")]
    pub health: i32,
    #[serde(deserialize_with = "speed")]
    pub speed: Fixed,
    #[serde(deserialize_with = "size")]
    pub radius: Fixed,
    #[serde(deserialize_with = "size")]
    pub height: Fixed,
    #[serde(default)]
    pub flies: bool,
    /// It circles its target rather than come nearer than this.
    #[serde(default, deserialize_with = "cells")]
    pub keeps_away: Fixed,
    /// The chance in percent that a hit interrupts it.
    #[serde(deserialize_with = "amount")]
    pub flinch: i32,
    /// The percentages of its health at which each further phase begins.
    #[serde(default)]
    pub phases: Vec<u8>,
    pub drops: Option<Name>,
    pub light: Option<Light>,
    #[serde(rename = "attack")]
    pub attacks: Vec<Attack>,
}

impl Monster {
    /// Each phase is a quarter faster than the first.
    pub fn speed_in(&self, phase: u8) -> Fixed {
        self.speed + self.speed * i32::from(phase) / 4
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    #[serde(default, deserialize_with = "cells")]
    pub nearest: Fixed,
    #[serde(deserialize_with = "cells")]
    pub range: Fixed,
    /// The warning before it hurts.
    #[serde(deserialize_with = "seconds")]
    pub wind_up: Ticks,
    /// The strikes are spread evenly over this time.
    #[serde(deserialize_with = "seconds")]
    pub lasts: Ticks,
    #[serde(default = "one", deserialize_with = "count")]
    pub strikes: i32,
    #[serde(deserialize_with = "seconds")]
    pub rest: Ticks,
    /// The phases that use it, from 0. Empty means all.
    #[serde(default)]
    pub phases: Vec<u8>,
    pub strike: Strike,
}

fn one() -> i32 {
    1
}

/// A missile's picture has its name.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub name: Name,
    #[serde(deserialize_with = "speed")]
    pub speed: Fixed,
    pub damage: Damage,
    pub light: Option<Light>,
    /// Leaves a trail of smoke.
    #[serde(default)]
    pub smokes: bool,
    pub blast: Blast,
}

/// How a missile or a barrel ends.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    pub picture: Name,
    pub sound: Name,
    pub light: Option<Light>,
    /// Splash damage falls in a straight line from `damage` to nothing at `radius`.
    #[serde(default, deserialize_with = "size")]
    pub radius: Fixed,
    #[serde(default, deserialize_with = "amount")]
    pub damage: i32,
}
