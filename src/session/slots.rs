//! The files in the folder of saves. They are named by kind and number, never by the player's words.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::{Episode, SaveLabel, Stage, container};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    Quick,
    Auto,
    Named,
}

impl SlotKind {
    /// Each kind of episode has its own autosaves, so that trying a few levels of one's own does
    /// not push the campaign's out.
    fn prefix(self, episode: &Episode) -> &'static str {
        match (self, episode) {
            (Self::Quick, _) => "quick-",
            (Self::Named, _) => "slot-",
            (Self::Auto, Episode::Campaign) => "auto-campaign-",
            (Self::Auto, Episode::Endless { .. }) => "auto-endless-",
            (Self::Auto, Episode::Files(_) | Episode::Single) => "auto-other-",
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
    let kind = match file_name(&path).split('-').next() {
        Some("quick") => SlotKind::Quick,
        Some("auto") => SlotKind::Auto,
        _ => SlotKind::Named,
    };
    let label =
        container::read(&path, SaveLabel::decode).map_err(|error| error.root_cause().to_string());
    SlotEntry { kind, label, path }
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Where the next save of `kind` goes. A file that cannot be opened is never chosen: it may come
/// from a newer release, or be worth mending.
pub fn next_path(folder: &Path, kind: SlotKind, stage: &Stage) -> PathBuf {
    let prefix = kind.prefix(&stage.episode);
    let alike = list(folder).into_iter().filter(|entry| file_name(&entry.path).starts_with(prefix));
    let good: Vec<_> =
        alike.filter_map(|entry| Some((entry.label.ok()?.level_index, entry.path))).collect();
    // Starting anew must not wipe out how far the player has come: the furthest autosave stays.
    let furthest = good
        .iter()
        .rev()
        .max_by_key(|(index, _)| index)
        .filter(|(index, _)| kind == SlotKind::Auto && *index > stage.index);
    let oldest = good.iter().skip(kind.kept() - 1).rfind(|&entry| Some(entry) != furthest);
    oldest.map(|(_, path)| path.clone()).unwrap_or_else(|| {
        let mut numbered = (1..).map(|number| folder.join(format!("{prefix}{number}.save")));
        numbered.find(|path| !path.exists()).unwrap_or_default()
    })
}
