//! A saved game: a session frozen whole, with its level, its rules and its recording.

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::container::{self, Kind};
use super::recording::Recording;
use super::setting::Setting;
use super::{Session, Stage};
use crate::content::printable;
use crate::math::Ticks;
use crate::rules::Skill;
use crate::sim::{State, World};

/// In pixels, each way.
const LARGEST_THUMBNAIL: usize = 512;
/// In characters.
const LONGEST_NAME: usize = 200;

/// What the list of saves shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveLabel {
    /// The player's own words; empty for quick saves and autosaves.
    pub name: String,
    pub level_name: String,
    /// The level's place in its episode, from 0.
    pub level_index: usize,
    pub mod_name: Option<String>,
    pub skill: Skill,
    /// The time into the level.
    pub ticks: Ticks,
    /// In milliseconds since 1970 began.
    pub saved_at: u64,
    pub thumbnail: Thumbnail,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and alpha, row by row from the top.
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub label: SaveLabel,
    pub(super) stage: Stage,
    setting: Setting,
    recording: Recording,
    state: State,
}

impl Save {
    /// Only copies; packing and writing are left to another thread.
    pub fn of(session: &Session, name: &str, mod_name: Option<&str>, thumbnail: Thumbnail) -> Self {
        let world = session.world();
        let label = SaveLabel {
            name: name.to_owned(),
            level_name: world.level().name.clone(),
            level_index: session.stage().index,
            mod_name: mod_name.map(str::to_owned),
            skill: world.state().skill,
            ticks: world.state().tick,
            saved_at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            thumbnail,
        };
        Self {
            label,
            stage: session.stage().clone(),
            setting: Setting::of(world.level(), world.rules()),
            recording: session.recording().clone(),
            state: world.state().clone(),
        }
    }

    pub fn load(path: &Path) -> Result<(SaveLabel, Session)> {
        container::read(path, Self::decode)
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>> {
        container::pack(Kind::Save, self)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<(SaveLabel, Session)> {
        let Self { label, stage, setting, recording, state } =
            container::unpack(Kind::Save, bytes)?;
        let (level, rules) = setting.parse()?;
        let restore = || {
            ensure!(
                recording.ticks() == state.tick && recording.is_whole(),
                "the recording does not fit the time"
            );
            recording.start.validate(&rules)?;
            Ok(World::restore(level, rules, state)?)
        };
        let world = restore().context("its contents are impossible")?;
        Ok((label.checked()?, Session::resume(stage, world, recording)))
    }
}

impl SaveLabel {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct LabelOnly {
            label: SaveLabel,
        }
        container::unpack::<LabelOnly>(Kind::Save, bytes)?.label.checked()
    }

    fn checked(mut self) -> Result<Self> {
        let Thumbnail { width, height, pixels } = &self.thumbnail;
        let fits = *width.max(height) <= LARGEST_THUMBNAIL && pixels.len() == width * height * 4;
        ensure!(fits, "its contents are impossible: the thumbnail does not fit its size");
        for text in [&mut self.name, &mut self.level_name].into_iter().chain(&mut self.mod_name) {
            *text = printable(text).chars().take(LONGEST_NAME).collect();
        }
        Ok(self)
    }
}
