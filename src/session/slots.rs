//! The files in the folder of saves. They are named by kind and number, never by the player's words.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::{SaveLabel, container};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    Quick,
    Auto,
    Named,
}

impl SlotKind {
    fn prefix(self) -> &'static str {
        match self {
            Self::Quick => "quick-",
            Self::Auto => "auto-",
            Self::Named => "slot-",
        }
    }

    /// How many are kept before the oldest is replaced.
    fn kept(self) -> usize {
        match self {
            Self::Quick => 1,
            Self::Auto => 3,
            Self::Named => usize::MAX,
        }
    }
}

#[derive(Clone, Debug)]
pub struct SlotEntry {
    pub path: PathBuf,
    pub kind: SlotKind,
    /// Or why the file cannot be opened.
    pub label: Result<SaveLabel, String>,
}

/// The newest comes first, and those that cannot be opened last.
pub fn list(folder: &Path) -> Vec<SlotEntry> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|end| end == "save"))
        .map(describe)
        .collect();
    entries.sort_by_key(|entry| {
        Reverse((entry.label.as_ref().map(|label| label.saved_at).ok(), entry.path.clone()))
    });
    entries
}

fn describe(path: PathBuf) -> SlotEntry {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let kind =
        [SlotKind::Quick, SlotKind::Auto].into_iter().find(|kind| name.starts_with(kind.prefix()));
    let label =
        container::read(&path, SaveLabel::decode).map_err(|error| error.root_cause().to_string());
    SlotEntry { kind: kind.unwrap_or(SlotKind::Named), label, path }
}

/// Where the next save of `kind` goes. A file that cannot be opened is never chosen: it may come
/// from a newer release, or be worth mending.
pub fn next_path(folder: &Path, kind: SlotKind) -> PathBuf {
    let mut good =
        list(folder).into_iter().filter(|entry| entry.kind == kind && entry.label.is_ok());
    good.nth(kind.kept() - 1).map(|oldest| oldest.path).unwrap_or_else(|| {
        let numbered = (1..).map(|number| folder.join(format!("{}{number}.save", kind.prefix())));
        numbered.into_iter().find(|path| !path.exists()).unwrap_or_default()
    })
}
