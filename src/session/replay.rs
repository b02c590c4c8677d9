//! A replay: all that is needed to play an attempt again, and to prove that it went the same way.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::container::{self, ContainerKind};
use super::recording::{CHECKPOINT_INTERVAL, Recording};
use super::scenario::Scenario;
use crate::content::Content;
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::{Rules, Skill};
use crate::sim::World;
use crate::system::FileKind;

#[derive(Clone)]
pub struct Replay {
    pub(super) level: Arc<Level>,
    pub(super) rules: Arc<Rules>,
    pub(super) recording: Recording,
    /// Of the world after the last command.
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct ReplayFile {
    #[serde(rename = "setting")]
    scenario: Scenario,
    recording: Recording,
    checksum: u32,
}

/// What the list of replays shows.
pub struct ReplayLabel {
    pub level_name: String,
    pub skill: Skill,
    pub ticks: Ticks,
    pub rewound: bool,
}

impl ReplayLabel {
    /// Neither the level nor the rules are parsed.
    pub(super) fn read(path: &Path) -> Result<Self> {
        let ReplayFile { scenario, recording, .. } = container::read(path, |bytes| {
            container::unpack(ContainerKind::Replay, bytes, &Content::built_in())
        })?;
        Ok(Self {
            level_name: scenario.level_name(),
            skill: recording.start.skill,
            ticks: recording.ticks(),
            rewound: recording.rewound,
        })
    }
}

/// The world in which a replay ends when it is played again.
pub struct Verification {
    pub world: World,
    /// The tick of the first checksum that differs from the recorded one. Play stops there.
    pub diverged_at: Option<Ticks>,
}

impl Replay {
    pub const FILE_KIND: FileKind =
        FileKind { description: "a replay", recognises: |path| ContainerKind::Replay.is_at(path) };

    pub(super) fn of(world: &World, recording: Recording) -> Self {
        Self {
            level: Arc::clone(world.level()),
            rules: Arc::clone(world.rules()),
            recording,
            checksum: world.checksum(),
        }
    }

    pub fn ticks(&self) -> Ticks {
        self.recording.ticks()
    }

    pub fn names(&self) -> &[String] {
        &self.recording.names
    }

    pub fn read(path: &Path) -> Result<Self> {
        container::read(path, Self::decode)
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        let (scenario, recording) =
            (Scenario::of(&self.level, &self.rules), self.recording.clone());
        container::pack(
            ContainerKind::Replay,
            &ReplayFile { scenario, recording, checksum: self.checksum },
        )
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self> {
        let ReplayFile { scenario, recording, checksum } =
            container::unpack(ContainerKind::Replay, bytes, &Content::built_in())?;
        let (level, rules) = scenario.parse()?;
        recording.start.validate(&level, &rules).context("its contents are impossible")?;
        ensure!(
            recording.is_whole() && recording.first_tick == 0,
            "its contents are impossible: the checkpoints do not fit the commands"
        );
        Ok(Self { level, rules, recording, checksum })
    }

    pub(super) fn first_world(&self) -> World {
        World::new(Arc::clone(&self.level), Arc::clone(&self.rules), &self.recording.start)
    }

    pub fn verify(&self) -> Verification {
        let mut world = self.first_world();
        let checkpoints = (1..)
            .map(|count| count * CHECKPOINT_INTERVAL)
            .zip(self.recording.checkpoints.iter().copied());
        let diverged =
            checkpoints.chain([(self.ticks(), self.checksum)]).find(|&(tick, checksum)| {
                let commands = self.recording.commands(world.state().tick..tick);
                commands.for_each(|commands| _ = world.step(&commands));
                world.checksum() != checksum
            });
        Verification { world, diverged_at: diverged.map(|(tick, _)| tick) }
    }
}
