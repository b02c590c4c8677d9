//! Notices that a file has been saved. It asks by path, so editors that save by renaming a new
//! file over the old one are noticed too.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(100);

/// A file's time and length; `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

pub struct FileWatch {
    path: PathBuf,
    reported: Stamp,
    last_seen: Stamp,
    waited: Duration,
}

impl FileWatch {
    pub fn new(path: PathBuf) -> FileWatch {
        let stamp = stamp_of(&path);
        FileWatch { path, reported: stamp, last_seen: stamp, waited: Duration::ZERO }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// True once for each change, after the file has kept still from one look to the next: an
    /// editor may empty it or take it away before writing it.
    pub fn has_changed(&mut self, elapsed: Duration) -> bool {
        self.waited += elapsed;
        if self.waited < INTERVAL {
            return false;
        }
        self.waited = Duration::ZERO;
        let stamp = stamp_of(&self.path);
        let is_still = std::mem::replace(&mut self.last_seen, stamp) == stamp && stamp.is_some();
        is_still && std::mem::replace(&mut self.reported, stamp) != stamp
    }
}

fn stamp_of(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saving_by_renaming_is_noticed_once_and_the_gap_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let (path, draft) = (folder.path().join("my.lvl"), folder.path().join("draft"));
        fs::write(&path, "old").unwrap();
        let mut watch = FileWatch::new(path.clone());
        let mut changes = || (0..5).filter(|_| watch.has_changed(INTERVAL)).count();
        assert_eq!(changes(), 0);
        fs::remove_file(&path).unwrap();
        assert_eq!(changes(), 0);
        fs::write(&draft, "newer").unwrap();
        fs::rename(&draft, &path).unwrap();
        assert_eq!(changes(), 1);
    }
}
