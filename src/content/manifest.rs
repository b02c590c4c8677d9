//! `mod.toml`: what a mod calls itself, its episodes, and how its pictures and tunes are placed.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer};

use crate::system::{cut, printable, printable_lines};

/// In characters. What is longer is cut.
const MAX_LINE_LENGTH: usize = 100;
const MAX_TEXT_LENGTH: usize = 4000;
const MAX_EPISODES: usize = 32;
const MAX_LEVELS: usize = 1000;
/// In pixels.
const MAX_OFFSET: i32 = 256;

/// A text that is left out is empty.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    #[serde(deserialize_with = "line")]
    pub name: String,
    #[serde(deserialize_with = "line")]
    pub author: String,
    #[serde(deserialize_with = "version")]
    pub version: String,
    #[serde(deserialize_with = "text")]
    pub description: String,
    /// A sprite, and a tune.
    #[serde(deserialize_with = "line")]
    pub title_picture: String,
    #[serde(deserialize_with = "line")]
    pub title_music: String,
    /// Under the last words of an episode.
    #[serde(deserialize_with = "line")]
    pub ending_music: String,
    #[serde(deserialize_with = "text")]
    pub credits: String,
    #[serde(rename = "episode")]
    pub episodes: Vec<EpisodePlan>,
    /// By the name of a sprite, or the start that several share.
    pub sprites: BTreeMap<String, SpritePlacing>,
    /// By the name of a recorded tune: the seconds at which its loop begins and ends.
    pub loops: BTreeMap<String, [f64; 2]>,
}

/// Levels go by their files' names within `levels/`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EpisodePlan {
    #[serde(default, deserialize_with = "line")]
    pub name: String,
    pub levels: Vec<String>,
    /// From a level to the one that its secret exits lead to.
    #[serde(default)]
    pub secret_exits: BTreeMap<String, String>,
    #[serde(default, deserialize_with = "text")]
    pub ending: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpritePlacing {
    /// Times the size of its file.
    pub scale: Option<f64>,
    /// To the right and up, in pixels after scaling.
    #[serde(default)]
    pub offset: [i32; 2],
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let mut manifest: Self = toml::from_str(text)?;
        ensure!(
            manifest.episodes.len() <= MAX_EPISODES,
            "it has more than the limit of {MAX_EPISODES} episodes"
        );
        manifest.episodes.iter_mut().try_for_each(EpisodePlan::tidy)?;
        let mut played: Vec<&String> =
            manifest.episodes.iter().flat_map(|episode| &episode.levels).collect();
        played.sort();
        if let Some(twice) = played.windows(2).find(|pair| pair[0] == pair[1]) {
            anyhow::bail!("{} is played twice; copy it under another name", twice[0]);
        }
        for (name, SpritePlacing { scale, offset }) in &manifest.sprites {
            let is_possible = scale.is_none_or(|scale| (0.01..=16.0).contains(&scale));
            ensure!(is_possible, "the scale of [sprites.{name}] is not between 0.01 and 16");
            let is_near = offset.iter().all(|pixels| (-MAX_OFFSET..=MAX_OFFSET).contains(pixels));
            ensure!(is_near, "the offset of [sprites.{name}] is more than {MAX_OFFSET} pixels");
        }
        for (name, [start, end]) in &manifest.loops {
            ensure!(
                (0.0..*end).contains(start),
                "the loop of {name} must begin at 0 or later, and before its end"
            );
        }
        manifest.sprites = lower_keys(manifest.sprites);
        manifest.loops = lower_keys(manifest.loops);
        Ok(manifest)
    }

    /// With what `later` says in place of its own, and the episodes of both.
    pub(super) fn under(mut self, later: Self) -> Self {
        let has_own_ending = !later.ending_music.is_empty();
        let ending_music = if has_own_ending { &later.ending_music } else { &later.title_music };
        for (own, other) in [
            (&mut self.ending_music, ending_music.clone()),
            (&mut self.title_picture, later.title_picture),
            (&mut self.title_music, later.title_music),
        ] {
            if !other.is_empty() {
                *own = other;
            }
        }
        self.credits = [later.credits.trim(), self.credits.trim()].join("\n\n").trim().to_owned();
        self.episodes.extend(later.episodes);
        self.sprites.extend(later.sprites);
        self.loops.extend(later.loops);
        self
    }

    /// Of the sprite's own name, or else of the longest start of it.
    pub fn placing(&self, sprite: &str) -> Option<SpritePlacing> {
        let mut starts = std::iter::successors(Some(sprite), |name| Some(name.rsplit_once('_')?.0));
        starts.find_map(|start| self.sprites.get(start).copied())
    }
}

impl EpisodePlan {
    /// Whether the level is one of its own, secret or not.
    pub fn has(&self, level: &str) -> bool {
        self.levels.iter().chain(self.secret_exits.values()).any(|own| own == level)
    }

    fn tidy(&mut self) -> Result<()> {
        let name = &self.name;
        ensure!(
            (1..=MAX_LEVELS).contains(&self.levels.len()),
            "the episode {name:?} needs 1 to {MAX_LEVELS} levels"
        );
        self.levels = self.levels.iter().map(|level| file_name(level)).collect();
        self.secret_exits =
            self.secret_exits.iter().map(|(from, to)| (file_name(from), file_name(to))).collect();
        for (from, to) in &self.secret_exits {
            ensure!(
                self.levels.contains(from),
                "{from} has a secret exit, but is no level of the episode {name:?}"
            );
            ensure!(
                !self.levels.contains(to),
                "{to} is a secret level, so leave it out of `levels`"
            );
        }
        Ok(())
    }
}

/// People write `Map1`, `map1.lvl` and `levels/map1.lvl` alike.
fn file_name(written: &str) -> String {
    let name = printable(cut(written, 2 * MAX_LINE_LENGTH)).replace('\\', "/").to_lowercase();
    let name = name.strip_prefix("levels/").unwrap_or(&name);
    format!("{}.lvl", name.strip_suffix(".lvl").unwrap_or(name))
}

fn lower_keys<T>(map: BTreeMap<String, T>) -> BTreeMap<String, T> {
    map.into_iter().map(|(name, value)| (name.to_lowercase(), value)).collect()
}

fn line<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(printable(cut(&String::deserialize(from)?, MAX_LINE_LENGTH)))
}

fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(printable_lines(cut(&String::deserialize(from)?, MAX_TEXT_LENGTH)))
}

/// With or without quotes.
fn version<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let value = toml::Value::deserialize(from)?;
    Ok(printable(cut(
        &value.as_str().map_or_else(|| value.to_string(), str::to_owned),
        MAX_LINE_LENGTH,
    )))
}
