//! The rows of weapons, monsters and missiles.

use serde::Deserialize;

use super::values::{
    Colour, Damage, Light, Name, acceleration, amount, cells, count, extent, percent, radians,
    seconds, size, speed, turn_speed,
};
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
        /// How many bodies each passes through. Such a bullet passes shields too.
        #[serde(default, deserialize_with = "count")]
        pierces: i32,
        /// A kill from nearer than this tears the body apart.
        #[serde(default, deserialize_with = "cells")]
        tears_within: Fixed,
        /// It leaves a streak of this colour in the air.
        trail: Option<Colour>,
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
        /// How high it springs on the way.
        #[serde(default, deserialize_with = "size")]
        leap: Fixed,
    },
    /// Runs through the ground, and hurts all who stand level with it and in sight. Monsters only.
    Shockwave {
        #[serde(deserialize_with = "extent")]
        radius: Fixed,
        damage: Damage,
    },
    /// Brings the nearest whole corpse back to life. Monsters only.
    Raise {
        #[serde(deserialize_with = "cells")]
        reach: Fixed,
    },
    /// Calls others, while fewer than `count` of that kind are near. Monsters only.
    Summon {
        monster: Name,
        #[serde(deserialize_with = "count")]
        count: i32,
    },
}

impl Strike {
    /// Whether it flies as far as it can see.
    pub fn is_ranged(&self) -> bool {
        matches!(self, Self::Bullets { .. } | Self::Missiles { .. })
    }
}

/// A weapon's pictures are `hand_NAME`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Name,
    #[serde(default)]
    pub(super) looks_like: Vec<Name>,
    /// Its digit; see [`Rules::digit_of`](super::Rules::digit_of).
    pub(super) key: Option<u8>,
    /// A weapon that needs none is also silent to monsters.
    pub ammo: Option<Name>,
    /// By each strike.
    #[serde(default = "one", deserialize_with = "amount")]
    pub ammo_used: i32,
    /// The part of the cycle that comes before the strike.
    #[serde(default, deserialize_with = "seconds")]
    pub wind_up: Ticks,
    pub wind_up_sound: Option<Name>,
    pub bloom: Option<Bloom>,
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

/// The spread that bullets gain while the trigger is held.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bloom {
    #[serde(deserialize_with = "radians")]
    pub each: i16,
    #[serde(deserialize_with = "radians")]
    pub limit: i16,
}

/// A monster's pictures are `NAME_walk` and so on, and its sounds `NAME_sight` and so on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: Name,
    #[serde(default)]
    pub(super) looks_like: Vec<Name>,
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
    /// A hit throws it the further, the less this is. With 0 it stands fast.
    #[serde(default, deserialize_with = "amount")]
    pub mass: i32,
    /// With 0 it faces its target at once.
    #[serde(default, deserialize_with = "turn_speed")]
    pub turn_speed: i16,
    /// How far to either side its shield reaches. It is lowered while the monster fires.
    #[serde(default, deserialize_with = "radians")]
    pub shield: i16,
    /// The share of its kind, in percent, that takes a way round where the player is not looking.
    #[serde(default, deserialize_with = "percent")]
    pub flanks: i32,
    pub guard: Option<Guard>,
    pub death: Option<Death>,
    #[serde(rename = "attack")]
    pub attacks: Vec<Attack>,
}

/// Barrels of one kind that take a share of every hit, for as long as one of them is near.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    pub prop: Name,
    #[serde(deserialize_with = "percent")]
    pub share: i32,
    /// Of the streams that run from them.
    pub colour: Colour,
}

/// A long death, with bursts all over the body and a last blast.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Death {
    #[serde(deserialize_with = "seconds")]
    pub lasts: Ticks,
    pub burst: Blast,
    pub blast: Blast,
}

impl Monster {
    pub fn is_boss(&self) -> bool {
        !self.phases.is_empty()
    }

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
    /// How much of its target's movement it allows for, in percent.
    #[serde(default, deserialize_with = "percent")]
    pub leads: i32,
    /// It is used also while the target is out of sight.
    #[serde(default)]
    pub blind: bool,
    /// Names pictures of its own: `MONSTER_PICTURES_windup` and `_attack`.
    pub pictures: Option<Name>,
    pub strike: Strike,
}

fn one() -> i32 {
    1
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub name: Name,
    #[serde(default)]
    pub(super) looks_like: Vec<Name>,
    pub(super) picture: Option<Name>,
    #[serde(deserialize_with = "speed")]
    pub speed: Fixed,
    pub damage: Damage,
    pub light: Option<Light>,
    /// Leaves a trail of smoke.
    #[serde(default)]
    pub smokes: bool,
    /// How fast it turns after its target.
    #[serde(default, deserialize_with = "turn_speed")]
    pub homing: i16,
    #[serde(default, deserialize_with = "acceleration")]
    pub gravity: Fixed,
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
    #[serde(default, deserialize_with = "extent")]
    pub radius: Fixed,
    #[serde(default, deserialize_with = "amount")]
    pub damage: i32,
    /// Those whom it kills are torn apart.
    #[serde(default)]
    pub tears: bool,
    /// It does not hurt whoever caused it.
    #[serde(default)]
    pub spares_owner: bool,
}
