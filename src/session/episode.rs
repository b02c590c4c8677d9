//! Which levels follow one another, and reading them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize, Serializer};

use crate::content::{Content, decode_text, read_limited};
use crate::level::{self, Level, Recipe};
use crate::rules::{Rules, Skill};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Episode {
    /// The levels of `Content`, in name order.
    Campaign,
    /// One level file, or a folder of them in name order.
    Files(#[serde(serialize_with = "as_text")] PathBuf),
    /// Generated levels, each harder than the last.
    Endless { seed: u64, skill: Skill },
    /// A level with nothing after it, such as that of a replay.
    Single,
}

/// A path that is not text still lets the game be saved; only the later levels are then lost.
fn as_text<S: Serializer>(path: &Path, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&path.to_string_lossy())
}

impl Episode {
    /// The path is made absolute, so that a save finds it from any folder.
    pub fn files(path: &Path) -> Result<Self> {
        Ok(Self::Files(std::path::absolute(path)?))
    }
}

/// A place in an episode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub episode: Episode,
    /// From 0.
    pub index: usize,
}

impl Stage {
    pub const SINGLE: Self = Self { episode: Episode::Single, index: 0 };

    pub fn next(&self) -> Self {
        Self { episode: self.episode.clone(), index: self.index.saturating_add(1) }
    }

    /// The level here; `None` past the episode's end.
    pub fn level(&self, content: &Content, rules: &Rules) -> Result<Option<Arc<Level>>> {
        match &self.episode {
            Episode::Campaign => {
                let mut names =
                    content.list("levels").into_iter().filter(|name| is_level(Path::new(name)));
                let load = |name: String| {
                    content
                        .load(&[&name], |file| parse_level(&file.text(), rules))
                        .with_context(|| format!("cannot play {name}"))
                };
                names.nth(self.index).map(load).transpose()
            }
            Episode::Files(_) => self.file()?.map(|path| read_level(&path, rules)).transpose(),
            &Episode::Endless { seed, skill } => {
                let recipe = Recipe::endless(seed, u16::try_from(self.index)?.into(), skill);
                parse_level(&level::generate(&recipe), rules).map(Some)
            }
            Episode::Single => Ok(None),
        }
    }

    /// The file of the level here, if it comes from one.
    pub fn file(&self) -> Result<Option<PathBuf>> {
        let Episode::Files(path) = &self.episode else { return Ok(None) };
        let describe = || format!("cannot open {}", path.display());
        if !path.metadata().with_context(describe)?.is_dir() {
            return Ok((self.index == 0).then(|| path.clone()));
        }
        let entries = path.read_dir().with_context(describe)?;
        let mut files: Vec<_> =
            entries.flatten().map(|entry| entry.path()).filter(|file| is_level(file)).collect();
        ensure!(!files.is_empty(), "there is no .lvl file in {}", path.display());
        files.sort_by_key(|file| file.to_string_lossy().to_lowercase());
        Ok(files.into_iter().nth(self.index))
    }
}

/// Hidden files are left out: macOS puts a `._NAME.lvl` beside each level on some disks.
pub fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lvl"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

pub fn read_level(path: &Path, rules: &Rules) -> Result<Arc<Level>> {
    let read = || parse_level(&decode_text(&read_limited(path, level::MOST_BYTES)?), rules);
    read().with_context(|| format!("cannot play {}", path.display()))
}

/// Only the first problem is told; `minidoom check` lists them all.
pub fn parse_level(text: &str, rules: &Rules) -> Result<Arc<Level>> {
    level::parse(text, rules).map(Arc::new).map_err(|problems| match problems.first() {
        Some(first) => anyhow!("line {}, column {}: {}", first.line, first.column, first.message),
        None => anyhow!("it is not a level"),
    })
}
