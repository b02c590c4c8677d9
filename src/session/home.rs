//! Where a user's files live.

use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::content::{Archive, Package, layout};
use crate::system::{natural_order, remove_leftovers};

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

    pub fn records(&self) -> PathBuf {
        self.data.join("records")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    /// Clears away what a game that was killed in the middle of a write has left.
    pub fn remove_leftovers(&self) {
        for folder in
            [self.config.clone(), self.saves(), self.replays(), self.records(), self.screenshots()]
        {
            remove_leftovers(&folder);
        }
        // The first release named them as `tempfile` does. These folders hold only our files.
        let folders = [self.saves(), self.replays(), self.screenshots()];
        for entry in folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten() {
            let name = entry.file_name();
            if name.len() == ".tmpXXXXXX".len() && name.as_encoded_bytes().starts_with(b".tmp") {
                _ = std::fs::remove_file(entry.path());
            }
        }
    }

    pub fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }

    /// The folders and zip files in [`Home::mods`], by their whole paths.
    pub fn installed_mods(&self) -> Vec<PathBuf> {
        let entries = self.mods().read_dir().into_iter().flatten().flatten();
        let entries = entries.filter(|entry| {
            !layout::is_litter(&entry.file_name().to_string_lossy().to_lowercase())
        });
        let paths = entries.filter_map(|entry| entry.path().canonicalize().ok());
        let mut paths: Vec<_> =
            paths.filter(|path| path.is_dir() || Archive::is_at(path)).collect();
        paths.sort_by(|one, other| natural_order(&Package::name_at(one), &Package::name_at(other)));
        paths
    }

    /// Of the editor's unsaved work.
    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn prefabs(&self) -> PathBuf {
        self.data.join("prefabs")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}
