//! A replay: all that is needed to play an attempt again, and to prove that it went the same way.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::container::{self, Kind};
use super::recording::{CHECKPOINT_INTERVAL, Recording};
use super::setting::Setting;
use super::{is_level, write_atomically};
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::Rules;
use crate::sim::World;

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
    setting: Setting,
    recording: Recording,
    checksum: u32,
}

/// The world in which a replay ends when it is played again.
pub struct Verification {
    pub world: World,
    /// The tick of the first checksum that differs from the recorded one. Play stops there.
    pub diverged_at: Option<Ticks>,
}

impl Replay {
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

    pub fn read(path: &Path) -> Result<Self> {
        container::read(path, Self::decode)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        ensure!(!is_level(path), "will not write a replay over the level {}", path.display());
        write_atomically(path, &self.encode()?)
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>> {
        let setting = Setting::of(&self.level, &self.rules);
        container::pack(
            Kind::Replay,
            &ReplayFile { setting, recording: self.recording.clone(), checksum: self.checksum },
        )
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self> {
        let ReplayFile { setting, recording, checksum } = container::unpack(Kind::Replay, bytes)?;
        let (level, rules) = setting.parse()?;
        recording.start.validate(&rules).context("its contents are impossible")?;
        ensure!(
            recording.is_whole(),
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
                self.recording.play(&mut world, tick);
                world.checksum() != checksum
            });
        Verification { world, diverged_at: diverged.map(|(tick, _)| tick) }
    }
}
