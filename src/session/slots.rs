//! The files in the folder of saves: `SERIES-NUMBER.save`, never named by the player's words.
//!
//! Each save gets a number above all that are there. So the names alone give the order, whatever
//! the clock says, and saving opens no file but the few of its own series.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::episode::file_name;
use super::{Episode, Save, SaveLabel};
use crate::system::write_with_folders;

/// A name with fewer, such as one that the player has chosen, has no place in the order.
const NUMBER_DIGITS: usize = 6;
const KEPT_QUICK_SAVES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    Quick,
    Auto,
    Named,
}

#[derive(Clone, Debug)]
pub struct SlotEntry {
    pub path: PathBuf,
    pub kind: SlotKind,
    /// Or why the file cannot be opened.
    pub label: Result<SaveLabel, String>,
}

/// What a file's name tells.
struct SlotFile {
    path: PathBuf,
    series: String,
    number: Option<u64>,
}

impl SlotFile {
    fn at(path: PathBuf) -> Option<Self> {
        let name = file_name(&path);
        let stem = name.strip_suffix(".save").filter(|stem| !stem.starts_with('.'))?;
        let (series, digits) = stem.rsplit_once('-').unwrap_or((stem, ""));
        let is_ours = series == "slot" || kind_of(series) != SlotKind::Named;
        let number = digits.parse().ok().filter(|_| is_ours && digits.len() >= NUMBER_DIGITS);
        // `quick-before-the-boss.save` is in a series of its own, and so is never replaced.
        let is_numeral = digits.bytes().all(|digit| digit.is_ascii_digit());
        Some(Self { series: if is_numeral { series } else { stem }.to_owned(), number, path })
    }

    fn opens(&self) -> bool {
        SaveLabel::read(&self.path).is_ok()
    }
}

fn kind_of(series: &str) -> SlotKind {
    match series {
        "quick" => SlotKind::Quick,
        _ if series.starts_with("auto-") => SlotKind::Auto,
        _ => SlotKind::Named,
    }
}

/// The highest number first.
fn slots(folder: &Path) -> Vec<SlotFile> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut slots: Vec<_> = entries.filter_map(|entry| SlotFile::at(entry.path())).collect();
    slots.sort_by(|one, other| (other.number, &other.path).cmp(&(one.number, &one.path)));
    slots
}

/// The newest comes first, and those that cannot be opened last.
pub fn list(folder: &Path) -> Vec<SlotEntry> {
    describe(slots(folder))
}

fn describe(slots: Vec<SlotFile>) -> Vec<SlotEntry> {
    let read = |SlotFile { path, series, number }| {
        let label = SaveLabel::read(&path).map_err(|error| error.root_cause().to_string());
        (number, SlotEntry { kind: kind_of(&series), label, path })
    };
    let mut entries: Vec<_> = slots.into_par_iter().map(read).collect();
    entries.sort_by_key(|(number, entry)| {
        Reverse(entry.label.as_ref().ok().map(|label| (*number, label.saved_at)))
    });
    entries.into_iter().map(|(_, entry)| entry).collect()
}

/// The newest save that can be opened.
pub fn newest(folder: &Path) -> Option<PathBuf> {
    let (numbered, others): (Vec<_>, _) =
        slots(folder).into_iter().partition(|slot| slot.number.is_some());
    let by_date = || describe(others).into_iter().find(|entry| entry.label.is_ok());
    numbered
        .into_iter()
        .find(SlotFile::opens)
        .map(|slot| slot.path)
        .or_else(|| Some(by_date()?.path))
}

/// Even one that cannot be opened: loading an older one in silence would mislead.
pub fn newest_quick(folder: &Path) -> Option<PathBuf> {
    slots(folder).into_iter().find(|slot| slot.series == "quick").map(|slot| slot.path)
}

/// Writes `save`, and only then removes those that it outdates. A file that cannot be opened is
/// never removed: it may come from a newer release, or be worth mending.
pub fn add(folder: &Path, save: &Save, kind: SlotKind) -> Result<()> {
    let (series, kept) = match kind {
        SlotKind::Quick => ("quick".into(), KEPT_QUICK_SAVES),
        SlotKind::Auto => (autosave_series(save), 1),
        SlotKind::Named => ("slot".into(), usize::MAX),
    };
    let older = slots(folder);
    let highest = older.first().and_then(|slot| slot.number).unwrap_or(0);
    let name = format!("{series}-{:0NUMBER_DIGITS$}.save", u128::from(highest) + 1);
    write_with_folders(&folder.join(name), &save.encode()?)?;

    let alike = older.iter().filter(|slot| kind != SlotKind::Named && slot.series == series);
    for outdated in alike.filter(|slot| slot.opens()).skip(kept - 1) {
        // One too many is no harm, and the next save tries again.
        _ = std::fs::remove_file(&outdated.path);
    }
    Ok(())
}

/// One for each mod, episode and level. A level's start has its own, so that beginning it again
/// does not cost the place reached in it.
fn autosave_series(save: &Save) -> String {
    let (stage, label) = (&save.stage, &save.label);
    let (kind, episode) = match &stage.episode {
        Episode::Campaign => ("campaign", String::new()),
        Episode::Arenas => ("other", String::new()),
        Episode::Endless { seed, skill } => ("endless", format!("{seed} {}", skill.name())),
        Episode::Files(path) => ("other", path.to_string_lossy().into_owned()),
        Episode::Single => ("other", label.level_name.clone()),
    };
    let level = stage.file.clone().unwrap_or_else(|| stage.index.to_string());
    let mods = stage.made_with.iter().map(|id| format!("{} {}", id.hash, id.name));
    let identity = [mods.collect::<Vec<_>>().join("\n"), episode, level].join("\n");
    let moment = if label.ticks == 0 { "start" } else { "later" };
    format!("auto-{kind}-{:08x}-{moment}", crc32fast::hash(identity.as_bytes()))
}
