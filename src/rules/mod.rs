//! The tables of weapons, monsters, items, skills and themes, read from `rules.toml` and
//! `themes.toml`.

mod combat;
mod lints;
mod overlay;
mod references;
mod skill;
mod source;
mod supplies;
mod theme;
mod upgrade;
mod values;

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::{Arc, LazyLock};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::math::Fixed;
pub use combat::{Attack, Blast, Missile, Monster, Strike, Weapon};
pub use lints::{MAX_NAME_LENGTH, lint};
pub use overlay::{ORDERS, Overlaid, lay_over};
pub use references::{DIGITS, LOGIC, MAX_ROWS, MAX_WEAPONS, read_logic};
pub use skill::{
    MachineRules, PartyRules, PhysicsRules, PlayerRules, Skill, SkillRules, TacticsRules,
};
pub use source::{RulesSource, joined};
pub use supplies::{Ammo, Item, Key, Keys, Kit, Power, Prop};
pub use theme::{Material, Scatter, Theme, ThemeFile};
pub use upgrade::{Perks, Upgrade};
pub use values::{Colour, Damage, Light, Name};

/// The words that always mean a kind of cell in a level, whatever rows there are.
pub const CELL_KINDS: [&str; 7] =
    ["wall", "floor", "start", "exit", "door", "switch", "teleporter"];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The edition of this format. Only the migrations ask, through [`read_logic`].
    #[serde(rename = "logic")]
    _logic: u32,
    pub player: PlayerRules,
    pub machines: MachineRules,
    pub physics: PhysicsRules,
    pub tactics: TacticsRules,
    pub party: PartyRules,
    #[serde(rename = "skill")]
    skills: skill::SkillTable,
    pub ammo: Vec<Ammo>,
    #[serde(rename = "weapon")]
    pub weapons: Vec<Weapon>,
    #[serde(rename = "missile")]
    pub missiles: Vec<Missile>,
    #[serde(rename = "monster")]
    pub monsters: Vec<Monster>,
    #[serde(rename = "item")]
    pub items: Vec<Item>,
    #[serde(rename = "prop")]
    pub props: Vec<Prop>,
    #[serde(default, rename = "upgrade")]
    pub upgrades: Vec<Upgrade>,
    /// Never empty; the first is the default.
    #[serde(skip)]
    pub themes: Vec<Theme>,
    /// By the name of their texture.
    #[serde(skip)]
    pub materials: BTreeMap<Name, Material>,
    #[serde(skip)]
    pub scatter: BTreeMap<Name, Scatter>,
    #[serde(skip)]
    pub source: RulesSource,
}

impl Rules {
    /// Takes only today's format; `session` brings older text to it.
    pub fn parse(source: &RulesSource) -> anyhow::Result<Self> {
        let tables = Self::parse_tables(&source.tables, &source.added_tables);
        let themes = ThemeFile::parse(&source.themes, &source.added_themes);
        let (tables, themes) = (tables.context("in the rules")?, themes.context("in the themes")?);
        let ThemeFile { themes, materials, scatter } = themes;
        Ok(Self { themes, materials, scatter, source: source.clone(), ..tables })
    }

    /// Leaves `source` and all that comes from `themes.toml` empty.
    pub fn parse_tables(written: &str, added: &str) -> anyhow::Result<Self> {
        read_logic(written)?;
        let rules = source::deserialize(written, added)?;
        references::check(&rules)?;
        Ok(rules)
    }

    /// The furthest that a body goes in a tick by its own power.
    pub fn fastest_body(&self, skill: Skill) -> Fixed {
        let of_monster = |monster: &'_ Monster| {
            let speeds = monster.attacks.iter().map(|attack| match attack.strike {
                Strike::Charge { speed, .. } => speed,
                _ => Fixed::ZERO,
            });
            let walk = monster.speed_in(monster.phases.len() as u8);
            speeds.fold(walk * self[skill].monster_speed / 100, Fixed::max)
        };
        let has_haste = self.items.iter().any(|item| item.power == Some(Power::Haste));
        let pace = if has_haste { self.player.haste_speed.max(100) } else { 100 };
        let player = self.player.walk_speed.max(self.player.run_speed) * pace / 100;
        self.monsters.iter().map(of_monster).fold(player, Fixed::max).min(self.physics.top_speed)
    }

    /// The most that any item can heal to.
    pub fn top_health(&self) -> i32 {
        self.items
            .iter()
            .map(|item| item.most_health)
            .fold(self.player.most_health.max(1), i32::max)
    }

    /// The key that takes a weapon up: its own, or else the digits in turn. Several may share one.
    pub fn digit_of(&self, weapon: WeaponId) -> u8 {
        self[weapon].key.unwrap_or(weapon.0 % DIGITS + 1)
    }

    pub fn built_in() -> Arc<Self> {
        static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            let text =
                |name| Content::built_in().load(&[name], |file| anyhow::Ok(file.text().into()));
            let [tables, themes] =
                ["rules.toml", "themes.toml"].map(|name| text(name).unwrap_or_default());
            let source = RulesSource { tables, themes, ..RulesSource::default() };
            Rules::parse(&source).expect("the built-in tables are valid").into()
        });
        Arc::clone(&RULES)
    }
}

impl Index<Skill> for Rules {
    type Output = SkillRules;

    fn index(&self, skill: Skill) -> &SkillRules {
        match skill {
            Skill::Easy => &self.skills.easy,
            Skill::Normal => &self.skills.normal,
            Skill::Hard => &self.skills.hard,
            Skill::Brutal => &self.skills.brutal,
        }
    }
}

/// The names that a row's pictures and sounds are looked for under: its own, and then those of the
/// rows that it was started from.
fn looks<'a>(own: &'a Name, others: &'a [Name]) -> impl Iterator<Item = &'a Name> + Clone {
    std::iter::once(own).chain(others)
}

macro_rules! looks {
    ($($row:ty),*) => {$(
        impl $row {
            pub fn looks(&self) -> impl Iterator<Item = &Name> + Clone {
                looks(&self.name, &self.looks_like)
            }
        }
    )*};
}

looks!(Weapon, Monster, Prop, Theme);

impl Item {
    pub fn looks(&self) -> impl Iterator<Item = &Name> + Clone {
        looks(self.picture.as_ref().unwrap_or(&self.name), &self.looks_like)
    }
}

impl Missile {
    pub fn looks(&self) -> impl Iterator<Item = &Name> + Clone {
        looks(self.picture.as_ref().unwrap_or(&self.name), &self.looks_like)
    }
}

/// Gives a table its id type: `rules[id]` is the row, and `rules.$find(name)` the id.
macro_rules! table {
    ($table:ident: $row:ty, $id:ident $(, $find:ident)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u8);

        impl Index<$id> for Rules {
            type Output = $row;

            fn index(&self, id: $id) -> &$row {
                &self.$table[usize::from(id.0)]
            }
        }

        $(impl Rules {
            pub fn $find(&self, name: &str) -> Option<$id> {
                self.$table.iter().position(|row| &*row.name == name).map(|row| $id(row as u8))
            }
        })?
    };
}

table!(ammo: Ammo, AmmoId, find_ammo);
table!(weapons: Weapon, WeaponId, find_weapon);
table!(missiles: Missile, MissileId, find_missile);
table!(monsters: Monster, MonsterId, find_monster);
table!(items: Item, ItemId, find_item);
table!(props: Prop, PropId, find_prop);
table!(upgrades: Upgrade, UpgradeId);
