//! The settings of each seat of a split screen. The first's also hold for window, sound and language.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::{Config, Settings};

pub struct Configs {
    first_path: PathBuf,
    /// Never empty. A seat's file is made when it is first taken.
    all: Vec<Config>,
}

impl Configs {
    /// As [`Config::open`].
    pub fn open(path: &Path, fullscreen: Option<bool>) -> (Self, Vec<String>) {
        let (first, complaints) = Config::open(path.to_owned(), fullscreen);
        (Self { first_path: path.to_owned(), all: vec![first] }, complaints)
    }

    /// `config-2.toml` and so on lie beside the first. Returns what is wrong with them.
    pub fn open_for(&mut self, seats: usize) -> Vec<String> {
        let stem = self.first_path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let path =
            |seat: usize| self.first_path.with_file_name(format!("{stem}-{}.toml", seat + 1));
        let opened = (self.all.len()..seats).map(|seat| Config::open(path(seat), None));
        let (configs, complaints): (Vec<_>, Vec<_>) = opened.unzip();
        self.all.extend(configs);
        complaints.concat()
    }

    /// The first seat's.
    pub fn settings(&self) -> &Settings {
        self.of(0)
    }

    pub fn of(&self, seat: usize) -> &Settings {
        self.all[seat].settings()
    }

    pub fn change(&mut self, seat: usize, change: impl FnOnce(&mut Settings)) {
        self.all[seat].change(change);
    }

    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.all.iter_mut().try_for_each(|config| config.advance(elapsed))
    }

    pub fn write(&mut self) -> Result<()> {
        self.all.iter_mut().try_for_each(Config::write)
    }
}
