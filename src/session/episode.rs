//! Which levels follow one another, and reading them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize, Serializer};

use crate::content::{Content, ModId};
use crate::level::{self, GeneratorOptions, Level};
use crate::rules::{Rules, Skill};
use crate::system::{decode_text, natural_order, read_limited};

/// The folder, beside a level, where the level that its secret exits lead to has the same name.
const SECRET_FOLDER: &str = "secret";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Episode {
    /// The levels of `Content`, in natural order.
    Campaign,
    /// One level file, or a folder of them in natural order.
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

    /// In the order of play.
    fn file_names(&self, content: &Content) -> Result<Vec<String>> {
        Ok(match self {
            Self::Campaign => {
                let paths = content.list("levels");
                let names: Vec<&str> = paths.iter().map(|path| &path["levels/".len()..]).collect();
                let is_secret = |name: &str| {
                    let twin =
                        name.strip_prefix(SECRET_FOLDER).and_then(|rest| rest.strip_prefix('/'));
                    twin.is_some_and(|twin| names.contains(&twin))
                };
                let in_turn =
                    names.iter().filter(|name| is_level(Path::new(name)) && !is_secret(name));
                in_turn.map(|&name| name.to_owned()).collect()
            }
            Self::Files(path) => level_files(path)?.iter().map(|path| file_name(path)).collect(),
            Self::Endless { .. } | Self::Single => Vec::new(),
        })
    }
}

/// A place in an episode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub episode: Episode,
    /// From 0, as it was when the level began.
    pub index: usize,
    /// The name of the level's file, which holds however others come and go. It is only ever
    /// compared with the names that are there, never joined to a path.
    pub file: Option<String>,
    /// It is the secret level that lies beyond the one of that name.
    pub is_secret: bool,
    /// The mod that the level began with.
    pub made_with: Option<ModId>,
}

impl Stage {
    pub const SINGLE: Self =
        Self { episode: Episode::Single, index: 0, file: None, is_secret: false, made_with: None };

    /// `index` counts from 0; `None` past the episode's end.
    pub fn nth(episode: Episode, index: usize, content: &Content) -> Result<Option<Self>> {
        let file = match episode {
            Episode::Endless { .. } => None,
            _ => match episode.file_names(content)?.into_iter().nth(index) {
                None => return Ok(None),
                name => name,
            },
        };
        Ok(Some(Self {
            episode,
            index,
            file,
            is_secret: false,
            made_with: content.mod_id().cloned(),
        }))
    }

    /// The level whose name follows this one's, even if this one's file is gone.
    pub fn next(&self, content: &Content) -> Result<Option<Self>> {
        let index = match &self.file {
            Some(own) => {
                let names = self.episode.file_names(content)?;
                names.partition_point(|name| natural_order(name, own).is_le())
            }
            None => self.index.saturating_add(1),
        };
        Self::nth(self.episode.clone(), index, content)
    }

    /// Where this level's secret exits lead, if that level is there.
    pub fn secret(&self, content: &Content) -> Result<Option<Self>> {
        let secret = Self { is_secret: true, ..self.clone() };
        let exists = match self.episode {
            Episode::Campaign => content.list("levels").contains(&secret.name_in_campaign()),
            _ => secret.path()?.is_some(),
        };
        Ok((exists && !self.is_secret).then_some(secret))
    }

    fn name_in_campaign(&self) -> String {
        let name = self.file.as_deref().unwrap_or_default();
        if self.is_secret {
            format!("levels/{SECRET_FOLDER}/{name}")
        } else {
            format!("levels/{name}")
        }
    }

    pub fn level(&self, content: &Content, rules: &Rules) -> Result<Arc<Level>> {
        let name = self.file.as_deref().unwrap_or_default();
        match self.episode {
            Episode::Endless { seed, skill } => {
                let options =
                    GeneratorOptions::endless(seed, u16::try_from(self.index)?.into(), skill);
                parse_level(&level::generate(&options), rules)
            }
            Episode::Campaign => content
                .load(&[&self.name_in_campaign()], |file| parse_level(&file.text(), rules))
                .with_context(|| format!("cannot play {}", self.name_in_campaign())),
            Episode::Files(_) | Episode::Single => {
                read_level(&self.path()?.with_context(|| format!("{name} is gone"))?, rules)
            }
        }
    }

    /// Of the level's file, if it comes from one that is still there. An episode that is gone is
    /// an error.
    pub fn path(&self) -> Result<Option<PathBuf>> {
        let Episode::Files(path) = &self.episode else { return Ok(None) };
        let own = level_files(path)?.into_iter().find(|path| Some(file_name(path)) == self.file);
        let secret = |own: PathBuf| {
            Some(own.parent()?.join(SECRET_FOLDER).join(own.file_name()?))
                .filter(|path| path.is_file())
        };
        Ok(if self.is_secret { own.and_then(secret) } else { own })
    }
}

/// The levels in a folder, in natural order; or else the file itself.
pub fn level_files(path: &Path) -> Result<Vec<PathBuf>> {
    let describe = || format!("cannot open {}", path.display());
    if !path.metadata().with_context(describe)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = path.read_dir().with_context(describe)?.flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.path()).filter(|file| is_level(file)).collect();
    ensure!(!files.is_empty(), "there is no .lvl file in {}", path.display());
    files.sort_by(|one, other| natural_order(&file_name(one), &file_name(other)));
    Ok(files)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Hidden files are left out: macOS puts a `._NAME.lvl` beside each level on some disks.
pub fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lvl"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

pub fn read_level(path: &Path, rules: &Rules) -> Result<Arc<Level>> {
    let read = || parse_level(&decode_text(&read_limited(path, level::MAX_BYTES)?), rules);
    read().with_context(|| format!("cannot play {}", path.display()))
}

/// Only the first problem is told; `minidoom check` lists them all.
pub fn parse_level(text: &str, rules: &Rules) -> Result<Arc<Level>> {
    level::parse(text, rules).map(Arc::new).map_err(|problems| match problems.first() {
        Some(first) => anyhow!("line {}, column {}: {}", first.line, first.column, first.message),
        None => anyhow!("it is not a level"),
    })
}
