//! `config.toml` on disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Settings;
use super::read::read;
use super::write::{commented_defaults, with_changes};
use crate::system::{ReadError, decode_text, read_limited, write_with_folders};

const MAX_BYTES: u64 = 1 << 20;
/// A file that is no config at all would have a mistake in every line.
const MAX_COMPLAINTS: usize = 8;

pub struct ConfigFile {
    path: PathBuf,
    /// As last read or saved. Only what differs from these is ever written.
    settings: Settings,
}

impl ConfigFile {
    /// Reads the file, or creates it. Whatever goes wrong, there are settings to play with, and
    /// a complaint for the user.
    pub fn open(path: PathBuf) -> (ConfigFile, Vec<String>) {
        let name = path.display();
        let (settings, complaints) = match text_of(&path) {
            Ok(Some(text)) => {
                let (settings, mistakes) = read(&text);
                let mistakes = mistakes.iter().take(MAX_COMPLAINTS);
                (settings, mistakes.map(|mistake| format!("{name}, {mistake}")).collect())
            }
            Ok(None) => {
                let error = write_with_folders(&path, commented_defaults().as_bytes()).err();
                let complaint = error.map(|cause| format!("{cause:#}"));
                (Settings::default(), complaint.into_iter().collect())
            }
            Err(cause) => (Settings::default(), vec![format!("cannot read {name}: {cause}")]),
        };
        (ConfigFile { path, settings }, complaints)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Sets fullscreen for this run, without that counting as a change to be written.
    pub fn override_fullscreen(&mut self, fullscreen: bool) {
        self.settings.video.fullscreen = fullscreen;
    }

    /// Writes what has changed into the file as it is now, which the user may have edited since.
    pub fn save(&mut self, settings: &Settings) -> Result<()> {
        if *settings != self.settings {
            self.rewrite(settings).with_context(|| self.path.display().to_string())?;
            self.settings = settings.clone();
        }
        Ok(())
    }

    fn rewrite(&self, settings: &Settings) -> Result<()> {
        let text = text_of(&self.path)?.unwrap_or_else(commented_defaults);
        ensure!(
            !text.contains(char::REPLACEMENT_CHARACTER),
            "it is not UTF-8, and would be garbled"
        );
        let text = with_changes(&text, &self.settings, settings)?;
        ensure!(self.path.is_file() || !self.path.exists(), "it is not a plain file");
        write_with_folders(&self.path, text.as_bytes())
    }
}

/// `None` where there is no such file.
fn text_of(path: &Path) -> Result<Option<String>, ReadError> {
    match read_limited(path, MAX_BYTES) {
        Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(decode_text(&bytes?).into_owned())),
    }
}
