//! Which levels follow one another, and reading them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize, Serializer};

use crate::content::{Content, EpisodePlan, File, MAX_MODS, ModId};
use crate::level::{self, GeneratorOptions, Level};
use crate::rules::{MAX_NAME_LENGTH, Rules, Skill};
use crate::system::{cut, decode_text, natural_order, printable, read_limited};

/// The folder, beside a level, where the level that its secret exits lead to has the same name.
const SECRET_FOLDER: &str = "secret";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Episode {
    /// The episodes of `Content`.
    Campaign,
    /// The levels in `levels/deathmatch/`.
    Arenas,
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

    /// Levels go by their names within `levels/`, or within the folder.
    pub fn plans(&self, content: &Content) -> Result<Vec<EpisodePlan>> {
        Ok(match self {
            Self::Campaign if !content.manifest().episodes.is_empty() => {
                content.manifest().episodes.clone()
            }
            Self::Campaign => {
                let mut plans = Content::built_in().own_manifest().episodes;
                let names = content
                    .list("levels")
                    .into_iter()
                    .map(|name| name["levels/".len()..].to_owned());
                let names: Vec<String> = names.filter(|name| is_level(Path::new(name))).collect();
                let is_from_mod = |name: &String| {
                    let name = format!("levels/{name}");
                    (0..content.mods().len()).any(|index| content.changed(index, &name).is_some())
                };
                // A mod's loose levels join the first episode, and make it the only one.
                if names.iter().any(|name| !plans[0].levels.contains(name)) {
                    plans = vec![EpisodePlan { levels: names, ..EpisodePlan::default() }];
                } else if names.iter().any(is_from_mod) {
                    plans.truncate(1);
                }
                add_secret_exits(&mut plans[0], |name| {
                    content.layer_of(&format!("levels/{name}")).is_some()
                });
                plans
            }
            Self::Arenas => {
                let files = content.list("levels/deathmatch").into_iter();
                let files = files.filter(|file| is_level(Path::new(file)));
                let levels = files.map(|file| file["levels/".len()..].to_owned()).collect();
                vec![EpisodePlan { levels, ..EpisodePlan::default() }]
            }
            Self::Files(path) => {
                let levels = level_files(path)?.iter().map(|path| file_name(path)).collect();
                let mut plan = EpisodePlan { levels, ..EpisodePlan::default() };
                add_secret_exits(&mut plan, |name| folder_of(path).join(name).is_file());
                vec![plan]
            }
            Self::Endless { .. } | Self::Single => Vec::new(),
        })
    }

    /// In the order of play, and then the secret ones.
    pub fn file_names(&self, content: &Content) -> Result<Vec<String>> {
        let plans = self.plans(content)?;
        let mut names: Vec<String> = plans.iter().flat_map(|plan| plan.levels.clone()).collect();
        for secret in plans.iter().flat_map(|plan| plan.secret_exits.values()) {
            if !names.contains(secret) {
                names.push(secret.clone());
            }
        }
        Ok(names)
    }
}

fn add_secret_exits(plan: &mut EpisodePlan, exists: impl Fn(&str) -> bool) {
    let twins = plan.levels.iter().map(|name| (name.clone(), format!("{SECRET_FOLDER}/{name}")));
    plan.secret_exits.extend(twins.filter(|(_, twin)| exists(twin)));
}

/// Of an episode of files.
fn folder_of(path: &Path) -> &Path {
    if path.is_dir() { path } else { path.parent().unwrap_or(path) }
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
    /// The mods that the level began with.
    pub made_with: Vec<ModId>,
}

impl Stage {
    pub const SINGLE: Self =
        Self { episode: Episode::Single, index: 0, file: None, made_with: Vec::new() };

    /// `index` counts from 0; `None` past the episode's end.
    pub fn nth(episode: Episode, index: usize, content: &Content) -> Result<Option<Self>> {
        let file = match episode {
            Episode::Endless { .. } => None,
            _ => match episode.file_names(content)?.into_iter().nth(index) {
                None => return Ok(None),
                name => name,
            },
        };
        Ok(Some(Self { episode, index, file, made_with: content.mod_ids() }))
    }

    /// In the order of [`Episode::file_names`].
    pub fn all(episode: &Episode, content: &Content) -> Vec<Self> {
        let stage = |(index, file)| Self {
            episode: episode.clone(),
            index,
            file: Some(file),
            made_with: content.mod_ids(),
        };
        episode.file_names(content).unwrap_or_default().into_iter().enumerate().map(stage).collect()
    }

    /// Of a level that is not in a folder of the player's; or else its file's.
    pub fn title(&self, content: &Content) -> String {
        let file = self.file.clone().unwrap_or_default();
        let read = |file: &File| anyhow::Ok(level::name_in(&file.text()));
        content.load(&[&format!("levels/{file}")], read).filter(|it| !it.is_empty()).unwrap_or(file)
    }

    fn named(&self, name: Option<&String>, content: &Content) -> Result<Option<Self>> {
        let index = self.episode.file_names(content)?.iter().position(|other| Some(other) == name);
        index.map_or(Ok(None), |index| Self::nth(self.episode.clone(), index, content))
    }

    /// Its episode among `plans`, and its place there. A secret level has that of the one before it.
    fn place_in(&self, plans: &[EpisodePlan]) -> Option<(usize, usize)> {
        let own = self.file.as_ref()?;
        plans.iter().enumerate().find_map(|(number, plan)| {
            let source = plan.secret_exits.iter().find(|(_, secret)| *secret == own);
            let name = source.map_or(own, |(from, _)| from);
            Some((number, plan.levels.iter().position(|other| other == name)?))
        })
    }

    /// `None` at the end of an episode. If this one's file is gone, it is the level whose name follows.
    pub fn next(&self, content: &Content) -> Result<Option<Self>> {
        let Some(own) = &self.file else {
            return Self::nth(self.episode.clone(), self.index.saturating_add(1), content);
        };
        let plans = self.episode.plans(content)?;
        let own =
            own.strip_prefix(SECRET_FOLDER).and_then(|rest| rest.strip_prefix('/')).unwrap_or(own);
        let name = match self.place_in(&plans) {
            Some((number, place)) => plans[number].levels.get(place + 1),
            // Names tell nothing of the order in an episode that lists its levels.
            None if self.episode == Episode::Campaign
                && !content.manifest().episodes.is_empty() =>
            {
                None
            }
            None => plans
                .first()
                .and_then(|plan| plan.levels.iter().find(|name| natural_order(name, own).is_gt())),
        };
        self.named(name, content)
    }

    /// Where this level's secret exits lead, if anywhere.
    pub fn secret(&self, content: &Content) -> Result<Option<Self>> {
        let plans = self.episode.plans(content)?;
        self.named(
            plans.iter().find_map(|plan| plan.secret_exits.get(self.file.as_ref()?)),
            content,
        )
    }

    /// The episode that this level is in, and the first level of the one after it.
    pub fn episode_end(&self, content: &Content) -> Result<(EpisodePlan, Option<Self>)> {
        let plans = self.episode.plans(content)?;
        let Some((number, _)) = self.place_in(&plans) else { return Ok(Default::default()) };
        let next =
            self.named(plans.get(number + 1).and_then(|plan| plan.levels.first()), content)?;
        Ok((plans[number].clone(), next))
    }

    /// The names of the mods that the level began with, and that are not running.
    pub fn mods_missing_from(&self, content: &Content) -> Vec<String> {
        let is_running = |name: &str| content.mods().iter().any(|package| package.id.name == name);
        let names = self.made_with.iter().map(|id| &id.name).filter(|name| !is_running(name));
        names.take(MAX_MODS).map(|name| printable(cut(name, MAX_NAME_LENGTH))).collect()
    }

    pub fn level(&self, content: &Content, rules: &Rules) -> Result<Arc<Level>> {
        let name = self.file.as_deref().unwrap_or_default();
        match self.episode {
            Episode::Endless { seed, skill } => {
                let options =
                    GeneratorOptions::endless(seed, u16::try_from(self.index)?.into(), skill);
                parse_level(&level::generate(&options, rules), rules)
            }
            Episode::Campaign | Episode::Arenas => content
                .load(&[&format!("levels/{name}")], |file| parse_level(&file.text(), rules))
                .with_context(|| format!("cannot play levels/{name}")),
            Episode::Files(_) | Episode::Single => {
                read_level(&self.path()?.with_context(|| format!("{name} is gone"))?, rules)
            }
        }
    }

    /// Of the level's file, if it comes from one that is still there. An episode that is gone is
    /// an error.
    pub fn path(&self) -> Result<Option<PathBuf>> {
        let Episode::Files(path) = &self.episode else { return Ok(None) };
        let with_twin = |own: PathBuf| {
            let twin =
                folder_of(path).join(SECRET_FOLDER).join(own.file_name().unwrap_or_default());
            [(format!("{SECRET_FOLDER}/{}", file_name(&own)), twin), (file_name(&own), own)]
        };
        let mut files = level_files(path)?.into_iter().flat_map(with_twin);
        Ok(files
            .find(|(name, path)| Some(name) == self.file.as_ref() && path.exists())
            .map(|(_, path)| path))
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
