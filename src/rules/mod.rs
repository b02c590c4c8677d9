//! The tables of weapons, monsters, items, skills and themes, read from `rules.toml` and
//! `themes.toml`.

mod combat;
mod references;
mod skill;
mod supplies;
mod theme;
mod values;

use std::ops::Index;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use crate::content::Content;
pub use combat::{Attack, Blast, Missile, Monster, Strike, Weapon};
pub use skill::{MachineRules, PlayerRules, Skill, SkillRules};
pub use supplies::{Ammo, Item, Key, Keys, Kit, Power, Prop};
pub use theme::Theme;
pub use values::{Colour, Damage, Light, Name};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Which edition of the simulation's logic these rules are for; see `docs/formats.md`. There
    /// is only one so far, and `check_logic` has read it.
    #[serde(rename = "logic")]
    _logic: u32,
    pub player: PlayerRules,
    pub machines: MachineRules,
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
    /// Never empty; the first is the default.
    #[serde(skip)]
    pub themes: Vec<Theme>,
    #[serde(skip)]
    pub source: RulesSource,
}

/// The text that the rules were read from, which saves and replays carry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RulesSource {
    pub tables: String,
    pub themes: String,
}

impl Rules {
    /// A mod's tables where they are good, else the built-in ones.
    pub fn load(content: &Content) -> Self {
        let tables = content.load(&["rules.toml"], |file| Self::parse_tables(&file.text()));
        let themes = content.load(&["themes.toml"], |file| {
            parse_themes(&file.text()).map(|themes| (themes, file.text().into_owned()))
        });
        let (mut rules, themes) = tables.zip(themes).expect("the built-in tables are valid");
        (rules.themes, rules.source.themes) = themes;
        rules
    }

    pub fn parse(source: &RulesSource) -> anyhow::Result<Self> {
        let mut rules = Self::parse_tables(&source.tables).context("in the rules")?;
        rules.themes = parse_themes(&source.themes).context("in the themes")?;
        rules.source.themes.clone_from(&source.themes);
        Ok(rules)
    }

    fn parse_tables(text: &str) -> anyhow::Result<Self> {
        references::check_logic(text)?;
        let mut rules: Self = toml::from_str(text)?;
        references::check(&rules)?;
        rules.source.tables = text.to_owned();
        Ok(rules)
    }

    /// The built-in rules, shared by all tests.
    #[cfg(test)]
    pub fn built_in() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};
        static RULES: LazyLock<Arc<Rules>> =
            LazyLock::new(|| Rules::load(&Content::built_in()).into());
        Arc::clone(&RULES)
    }
}

fn parse_themes(text: &str) -> anyhow::Result<Vec<Theme>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        theme: Vec<Theme>,
    }
    let themes = toml::from_str::<File>(text)?.theme;
    anyhow::ensure!(!themes.is_empty(), "there must be at least one theme");
    Ok(themes)
}

impl Index<Skill> for Rules {
    type Output = SkillRules;

    fn index(&self, skill: Skill) -> &SkillRules {
        match skill {
            Skill::Easy => &self.skills.easy,
            Skill::Normal => &self.skills.normal,
            Skill::Hard => &self.skills.hard,
        }
    }
}

/// Gives a table its id type: `rules[id]` is the row, and `rules.$find(name)` the id.
macro_rules! table {
    ($table:ident: $row:ty, $id:ident, $find:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u8);

        impl Index<$id> for Rules {
            type Output = $row;

            fn index(&self, id: $id) -> &$row {
                &self.$table[usize::from(id.0)]
            }
        }

        impl Rules {
            pub fn $find(&self, name: &str) -> Option<$id> {
                self.$table.iter().position(|row| &*row.name == name).map(|row| $id(row as u8))
            }
        }
    };
}

table!(ammo: Ammo, AmmoId, find_ammo);
table!(weapons: Weapon, WeaponId, find_weapon);
table!(missiles: Missile, MissileId, find_missile);
table!(monsters: Monster, MonsterId, find_monster);
table!(items: Item, ItemId, find_item);
table!(props: Prop, PropId, find_prop);
