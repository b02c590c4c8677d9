//! What the endless run offers between levels.

use serde::{Deserialize, Serialize};

use super::values::Name;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub name: Name,
    #[serde(default, rename = "looks_like")]
    _looks_like: Vec<Name>,
    /// The sprite on its card. Without one it is that of the item.
    pub picture: Option<Name>,
    /// It is given at once.
    pub item: Option<Name>,
    #[serde(default)]
    pub perks: Perks,
}

/// What lasts for the rest of a run. All but `health_per_kill` are percentages that are added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perks {
    pub damage: u8,
    /// The share of all harm that is turned away.
    pub protection: u8,
    pub fire_rate: u8,
    pub ammo_found: u8,
    pub power_time: u8,
    pub health_per_kill: u8,
}

impl Perks {
    /// No sum passes these, so a long run stays a fight.
    pub fn plus(self, other: Self) -> Self {
        Self {
            damage: self.damage.saturating_add(other.damage).min(150),
            protection: self.protection.saturating_add(other.protection).min(60),
            fire_rate: self.fire_rate.saturating_add(other.fire_rate).min(100),
            ammo_found: self.ammo_found.saturating_add(other.ammo_found).min(200),
            power_time: self.power_time.saturating_add(other.power_time).min(200),
            health_per_kill: self.health_per_kill.saturating_add(other.health_per_kill).min(5),
        }
    }
}
