//! The settings in force, and when they are written.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::Settings;
use super::file::ConfigFile;

/// The file is written once the settings have kept still for this long, and not at every step
/// of a slider.
const WRITING_DELAY: Duration = Duration::from_millis(300);

pub struct Config {
    settings: Settings,
    file: ConfigFile,
    /// The age of the newest change that is not in the file yet.
    unwritten_for: Option<Duration>,
}

impl Config {
    /// `fullscreen` overrides the file for this run. Also returns what is wrong with the file.
    pub fn open(path: PathBuf, fullscreen: Option<bool>) -> (Config, Vec<String>) {
        let (mut file, complaints) = ConfigFile::open(path);
        if let Some(fullscreen) = fullscreen {
            file.override_fullscreen(fullscreen);
        }
        (Config { settings: file.settings().clone(), file, unwritten_for: None }, complaints)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.unwritten_for = Some(Duration::ZERO);
        }
    }

    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.unwritten_for = self.unwritten_for.map(|age| age + elapsed);
        if self.unwritten_for >= Some(WRITING_DELAY) { self.write() } else { Ok(()) }
    }

    /// Writes any change at once.
    pub fn write(&mut self) -> Result<()> {
        self.unwritten_for.take().map_or(Ok(()), |_| self.file.save(&self.settings))
    }
}
