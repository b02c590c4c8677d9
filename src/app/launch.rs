//! What the game is started with, and starting a new game from that.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::content::Content;
use crate::rules::{Rules, Skill};
use crate::session::{Episode, Home, Session, Stage, day_of, load_rules};
use crate::sim::Start;
use crate::system::Output;

/// What the command line decides.
pub struct Launch {
    pub content: Content,
    pub rules: Arc<Rules>,
    pub home: Home,
    pub config: PathBuf,
    /// The system's, such as `ru-RU`.
    pub locale: String,
    /// Overrides the config for this run.
    pub fullscreen: Option<bool>,
    pub record: Option<Output>,
    /// The one that the menu offers first.
    pub skill: Skill,
    /// Of new games, but for endless ones.
    pub is_pistol_start: bool,
    /// How many play at this machine, at first.
    pub seats: usize,
    /// Overrides the config for this run.
    pub name: Option<String>,
    /// Of new games; without it each is different.
    pub seed: Option<u64>,
}

impl Launch {
    /// As with no option given, in English.
    pub fn new(content: &Content, home: Home) -> Self {
        Self {
            content: content.clone(),
            rules: load_rules(content),
            config: home.config_file(),
            home,
            locale: "en".into(),
            fullscreen: None,
            record: None,
            skill: Skill::default(),
            is_pistol_start: false,
            seats: 1,
            name: None,
            seed: None,
        }
    }

    /// `index` counts the episode's levels from 0. An endless episode gets this game's skill, and its
    /// seed too unless it is a day's.
    pub fn new_game(&self, episode: Episode, index: usize, skill: Skill) -> Result<Session> {
        let is_pistol_start = self.is_pistol_start && !matches!(episode, Episode::Endless { .. });
        let seed = match episode {
            Episode::Endless { seed, .. } if day_of(seed).is_some() => seed,
            _ => self.next_seed(),
        };
        let start = Start { skill, seed, is_pistol_start, ..Start::default() };
        let episode = match episode {
            Episode::Endless { .. } => Episode::Endless { seed, skill },
            other => other,
        };
        let stage = Stage::nth(episode, index, &self.content)?;
        let stage = stage.with_context(|| format!("there is no level {}", index + 1))?;
        Session::begin(stage, &self.content, Arc::clone(&self.rules), start)
    }

    pub fn next_seed(&self) -> u64 {
        let from_the_clock =
            || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        self.seed.unwrap_or_else(from_the_clock)
    }
}
