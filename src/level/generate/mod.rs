//! Makes new levels, as ordinary text that people can read and edit.
//!
//! `layout` places rooms and passages. `builder` has them dug out of the rock of a `draft`, each to
//! a `floor_plan` and in a `style`, and then filled. All arithmetic is on whole numbers, so the same
//! options give the same level on every system.

mod annexes;
mod bridge;
mod builder;
mod cast;
mod choice;
mod corners;
mod decals;
mod draft;
mod fights;
mod floor_plan;
mod geometry;
mod goals;
mod layout;
mod passages;
mod reskin;
mod rooms;
mod style;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use super::parse;
use crate::math::Random;
use crate::rules::{Rules, Skill};
use builder::Builder;
use choice::RandomChoice;
use reskin::Reskin;
use style::Style;

const STYLES: [&Style; 5] =
    [&style::BASE, &style::RUINS, &style::HELL, &style::FOUNDRY, &style::CAVERN];
const PAR_SECONDS_FOR_EACH_ROOM: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeneratorOptions {
    pub seed: u64,
    pub size: Size,
    /// Counts round the themes of the rules. `None` leaves it to the seed.
    pub theme: Option<usize>,
    /// Changes how many monsters there are.
    pub skill: Skill,
    /// From 0. Deeper levels have more and worse monsters, and better weapons.
    pub depth: u32,
}

impl GeneratorOptions {
    /// One level of an endless run, which grows in size and goes round the themes.
    pub fn endless(run_seed: u64, depth: u32, skill: Skill) -> Self {
        // Odd and far from any round number, so that runs with neighbouring seeds share no level.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        let size = match depth {
            0..=1 => Size::Small,
            2..=6 => Size::Medium,
            _ => Size::Large,
        };
        let theme = Some(depth as usize / 2);
        Self {
            seed: run_seed.wrapping_add(STRIDE.wrapping_mul(depth.into())),
            size,
            theme,
            skill,
            depth,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
}

impl Size {
    const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }

    /// How many locks there are, and the most rooms between a hub and its prize.
    fn sections_and_wing_rooms(self) -> (usize, i32) {
        [(1, 2), (2, 2), (3, 3)][self as usize]
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self::ALL[parse::choice(text, "sizes", &Self::ALL.map(Self::name))?])
    }
}

/// For [`GeneratorOptions::theme`]; or else a hint.
pub fn find_theme(name: &str, rules: &Rules) -> Result<usize, String> {
    parse::choice(name, "themes", &Vec::from_iter(rules.themes.iter().map(|theme| &*theme.name)))
}

/// The text of a level that passes the checker.
pub fn generate(options: &GeneratorOptions, rules: &Rules) -> String {
    let GeneratorOptions { seed, size, theme, skill, depth } = *options;
    let mut random = Random::new(seed);
    let by_seed = random.below(rules.themes.len() as u32) as usize;
    let theme = &rules.themes[theme.unwrap_or(by_seed) % rules.themes.len()];
    let style =
        theme.looks().find_map(|name| STYLES.into_iter().find(|style| *style.theme == **name));
    let style = style.unwrap_or(STYLES[0]);
    let reskin = Reskin::new(style, theme);
    let [first, second] = style.names.map(|words| random.pick(&words));
    let mut builder = Builder::new(*options, style, rules, random);
    builder.build();
    let (size, theme, skill) = (size.name(), &theme.name, skill.name());
    let header = [
        format!(
            "# minidoom generate --seed {seed} --size {size} --theme {theme} --skill {skill} --depth {depth}"
        ),
        format!("name THE {first} {second}"),
        format!("theme {theme}"),
        format!("par {}\n", builder.layout.rooms.len() * PAR_SECONDS_FOR_EACH_ROOM),
    ];
    header.into_iter().chain(builder.draft.lines()).map(|line| reskin.line(&line) + "\n").collect()
}
