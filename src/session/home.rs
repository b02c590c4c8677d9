//! Where a user's files live, and the one way in which they are written.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;

#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `MINIDOOM_HOME` where that is set, else the system's usual folders.
    pub fn find() -> anyhow::Result<Self> {
        if let Some(folder) = std::env::var_os("MINIDOOM_HOME").filter(|folder| !folder.is_empty())
        {
            return Ok(Self::at(Path::new(&folder)));
        }
        let folders = directories::ProjectDirs::from("", "", "minidoom").context(
            "cannot find your home folder; set MINIDOOM_HOME to a folder for settings and saves",
        )?;
        Ok(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}

/// Replaces the file whole or not at all: a crash or a full disk leaves the old one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || -> std::io::Result<()> {
        // Through a link, such as a config kept with one's dotfiles, its target is replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A pipe or a device is written to, not replaced.
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().unwrap_or(&path);
        std::fs::create_dir_all(folder)?;
        // Made as any other file is: a plain temporary file is private to its owner.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        if let Some(old) = old {
            // Some file systems keep no permissions.
            _ = file.as_file().set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
