//! A saved game: a session frozen whole, with its level, its rules and its recording.

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::container::{self, ContainerKind};
use super::recording::Recording;
use super::scenario::Scenario;
use super::{Episode, Run, Session, Snapshot, Stage};
use crate::content::Content;
use crate::math::Ticks;
use crate::perception::Perception;
use crate::rules::Skill;
use crate::sim::{State, World};
use crate::system::{cut, printable};

/// In pixels, each way.
const MAX_THUMBNAIL: usize = 512;
/// In characters.
const MAX_NAME_LENGTH: usize = 200;
/// Room for the largest thumbnail, and for a level's name of any length.
const MAX_LABEL_BYTES: u64 = 32 << 20;
/// Unpacked. It is room for the largest level, with all its monsters.
const MAX_SNAPSHOT_BYTES: usize = 24 << 20;

/// What the list of saves shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveLabel {
    /// The player's own words; empty for quick saves and autosaves.
    pub name: String,
    pub level_name: String,
    /// The level's place in its episode, from 0.
    pub level_index: usize,
    /// Of all its mods.
    pub mod_name: Option<String>,
    pub skill: Skill,
    /// The time into the level.
    pub ticks: Ticks,
    /// In milliseconds since 1970 began. It is only shown: clocks get set back.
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
    /// It comes first, so that listing a save unpacks nothing else.
    pub label: SaveLabel,
    pub(super) stage: Stage,
    run: Run,
    #[serde(rename = "setting")]
    scenario: Scenario,
    recording: Recording,
    state: State,
    perceptions: Vec<Perception>,
}

impl Save {
    /// Only copies; packing and writing are left to another thread.
    pub fn of(session: &Session, name: &str, thumbnail: Thumbnail) -> Self {
        Self::with_recording(session, name, thumbnail, session.recording().clone())
    }

    /// What a host sends to one who joins: a save with no past, and with no path in it.
    pub fn snapshot(session: &Session) -> Result<Vec<u8>> {
        let recording = session.recording().without_past();
        let mut save = Self::with_recording(session, "", Thumbnail::default(), recording);
        if matches!(save.stage.episode, Episode::Files(_)) {
            save.stage = Stage { made_with: save.stage.made_with, ..Stage::SINGLE };
        }
        save.encode()
    }

    pub fn decode_snapshot(bytes: &[u8], content: &Content) -> Result<Session> {
        ensure!(container::plain_size(bytes) <= MAX_SNAPSHOT_BYTES, "it is too large");
        let session = Self::decode(bytes, content)?;
        ensure!(!matches!(session.stage().episode, Episode::Files(_)), "it names a path");
        Ok(session.without_rewinding())
    }

    fn with_recording(
        session: &Session,
        name: &str,
        thumbnail: Thumbnail,
        recording: Recording,
    ) -> Self {
        let world = session.world();
        let label = SaveLabel {
            name: name.to_owned(),
            level_name: world.level().name.clone(),
            level_index: session.stage().index,
            mod_name: session
                .stage()
                .made_with
                .iter()
                .map(|id| id.name.clone())
                .reduce(|all, name| all + ", " + &name),
            skill: world.state().skill,
            ticks: world.state().tick,
            saved_at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            thumbnail,
        };
        Self {
            label,
            stage: session.stage().clone(),
            run: session.run().clone(),
            scenario: Scenario::of(world.level(), world.rules()),
            recording,
            state: world.state().clone(),
            perceptions: session.present().perceptions.clone(),
        }
    }

    /// Whether the file is meant as a save: by its name, or by its first bytes.
    pub fn is_at(path: &Path) -> bool {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("save"))
            || ContainerKind::Save.is_at(path)
    }

    pub fn load(path: &Path, content: &Content) -> Result<Session> {
        container::read(path, |bytes| Self::decode(bytes, content))
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>> {
        container::pack(ContainerKind::Save, self)
    }

    pub(super) fn decode(bytes: &[u8], content: &Content) -> Result<Session> {
        let Self { label, stage, run, scenario, recording, state, perceptions } =
            container::unpack(ContainerKind::Save, bytes, content)?;
        label.checked()?;
        let (level, rules) = scenario.parse()?;
        let restore = || {
            ensure!(
                recording.ticks() == state.tick && recording.is_whole(),
                "the recording does not fit the time"
            );
            ensure!(
                state.players.len() == perceptions.len()
                    && (recording.start.players()..=recording.players())
                        .contains(&state.players.len())
                    && perceptions.iter().all(|perception| perception.fits(&level)),
                "the players do not fit the map"
            );
            recording.start.validate(&level, &rules)?;
            Ok(World::restore(level, rules, state)?)
        };
        let world = restore().context("its contents are impossible")?;
        Ok(Session::resume(stage, Snapshot { world, perceptions }, recording).in_run(run))
    }
}

impl SaveLabel {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let decode = |bytes: &_| {
            container::unpack_first::<Self>(ContainerKind::Save, bytes, MAX_LABEL_BYTES)
        };
        container::read(path, |bytes| decode(bytes)?.checked())
    }

    fn checked(mut self) -> Result<Self> {
        let Thumbnail { width, height, pixels } = &self.thumbnail;
        let fits = *width.max(height) <= MAX_THUMBNAIL && pixels.len() == width * height * 4;
        ensure!(fits, "its contents are impossible: the thumbnail does not fit its size");
        for text in [&mut self.name, &mut self.level_name].into_iter().chain(&mut self.mod_name) {
            *text = printable(cut(text, MAX_NAME_LENGTH));
        }
        Ok(self)
    }
}
