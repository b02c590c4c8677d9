//! The skills, and the numbers of the player, the machines and all monsters.

use serde::{Deserialize, Serialize};

use super::supplies::Kit;
use super::values::{amount, cells, pace, radians, seconds, speed};
use crate::math::{Fixed, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
    Brutal,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Brutal];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "brutal"][self as usize]
    }
}

impl std::str::FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(text));
        found.ok_or("the skills are easy, normal, hard and brutal")
    }
}

/// What a skill changes, each in percent.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillRules {
    #[serde(deserialize_with = "amount")]
    pub damage_taken: i32,
    #[serde(deserialize_with = "amount")]
    pub ammo_found: i32,
    /// Of the time that monsters rest between attacks.
    #[serde(deserialize_with = "amount")]
    pub monster_rest: i32,
    /// Of their feet, their missiles and their wind-ups.
    #[serde(default = "unchanged", deserialize_with = "pace")]
    pub monster_speed: i32,
    /// How much can be rewound in one level, all told. It is in seconds, and has no limit by default.
    #[serde(default = "unlimited", deserialize_with = "seconds")]
    pub rewind: Ticks,
}

fn unchanged() -> i32 {
    100
}

fn unlimited() -> Ticks {
    Ticks::MAX
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillTable {
    pub easy: SkillRules,
    pub normal: SkillRules,
    pub hard: SkillRules,
    pub brutal: SkillRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRules {
    #[serde(deserialize_with = "speed")]
    pub walk_speed: Fixed,
    #[serde(deserialize_with = "speed")]
    pub run_speed: Fixed,
    #[serde(deserialize_with = "cells")]
    pub use_reach: Fixed,
    #[serde(deserialize_with = "amount")]
    pub most_health: i32,
    #[serde(deserialize_with = "amount")]
    pub most_armour: i32,
    /// The percentage of each hit that armour takes.
    pub armour_share: u8,
    pub fury_factor: u8,
    /// Of feet and weapons, in percent.
    #[serde(deserialize_with = "pace")]
    pub haste_speed: i32,
    /// How far to either side monsters misjudge a shrouded player.
    #[serde(deserialize_with = "radians")]
    pub shroud_spread: i16,
    /// To lower one weapon, and again to raise the next.
    #[serde(deserialize_with = "seconds")]
    pub weapon_change: Ticks,
    /// For levels that name none.
    pub kit: Kit,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhysicsRules {
    /// No body moves faster, whatever its own speed.
    #[serde(deserialize_with = "speed")]
    pub top_speed: Fixed,
    /// A rising floor stops, and a lift turns back, before it presses a body into the ceiling.
    pub floors_yield: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MachineRules {
    #[serde(deserialize_with = "speed")]
    pub door_speed: Fixed,
    #[serde(deserialize_with = "seconds")]
    pub door_wait: Ticks,
    #[serde(deserialize_with = "speed")]
    pub floor_speed: Fixed,
    /// At each end, with somebody aboard.
    #[serde(deserialize_with = "seconds")]
    pub lift_wait: Ticks,
    #[serde(deserialize_with = "speed")]
    pub crusher_speed: Fixed,
    /// Each second.
    #[serde(deserialize_with = "amount")]
    pub crusher_damage: i32,
}

/// What all monsters know to do.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticsRules {
    /// One that sees a player and has no way there shoots from beyond its `range`.
    pub long_shots: bool,
    /// They call lifts, and ride them.
    pub lifts: bool,
}

/// What holds when several play.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartyRules {
    /// The percentage that each player after the first adds to what a monster can take.
    #[serde(deserialize_with = "amount")]
    pub toughness: i32,
    #[serde(deserialize_with = "seconds")]
    pub helping_up: Ticks,
    #[serde(deserialize_with = "amount")]
    pub helped_health: i32,
    /// Until the fallen may come back by themselves, in co-op and in a deathmatch.
    #[serde(deserialize_with = "seconds")]
    pub return_after: Ticks,
    #[serde(deserialize_with = "seconds")]
    pub respawn_after: Ticks,
    /// From all harm, after coming back.
    #[serde(deserialize_with = "seconds")]
    pub protection: Ticks,
    /// In a deathmatch.
    #[serde(deserialize_with = "seconds")]
    pub items_return: Ticks,
    #[serde(deserialize_with = "seconds")]
    pub powers_return: Ticks,
}
