//! The replays that are kept unasked: the latest attempt at each level, and the best.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::names;
use crate::level::Level;
use crate::rules::{Rules, Skill};
use crate::session::episode::file_name;
use crate::session::{Home, Replay, ReplayLabel};
use crate::sim::World;
use crate::system::write_with_folders;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReplayKind {
    /// One that the player has put there, or renamed.
    Own,
    Best,
    Latest,
}

pub struct ReplayEntry {
    pub path: PathBuf,
    pub kind: ReplayKind,
    /// Or why the file cannot be opened.
    pub label: Result<ReplayLabel, String>,
}

/// Keeps `replay` as the latest, and as the best if it `counts` and beats that.
pub fn keep(home: &Home, replay: &Replay, counts: bool) -> Result<()> {
    let Replay { level, rules, recording, .. } = replay;
    let (latest, bytes) = (format!("latest-{}.replay", names::of_level(level)), replay.encode()?);
    write_with_folders(&home.replays().join(latest), &bytes)?;
    let best = best_path(home, level, rules, recording.start.skill, recording.rewound);
    let is_beaten = |best: Replay| replay.ticks() < best.ticks();
    if counts && names::read_or_set_aside(&best, Replay::read)?.is_none_or(is_beaten) {
        write_with_folders(&best, &bytes)?;
    }
    Ok(())
}

/// The quickest, rewound or not, for the level, rules and skill of `world`.
pub fn best_replay(home: &Home, world: &World) -> Option<Replay> {
    let path =
        |rewound| best_path(home, world.level(), world.rules(), world.state().skill, rewound);
    let replays = [false, true].into_iter().filter_map(|rewound| Replay::read(&path(rewound)).ok());
    replays.min_by_key(Replay::ticks)
}

fn best_path(home: &Home, level: &Level, rules: &Rules, skill: Skill, rewound: bool) -> PathBuf {
    let (letters, contest) = (names::letters(level), names::of_contest(level, rules, skill));
    let mark = if rewound { "-rewound" } else { "" };
    home.replays().join(format!("best-{letters}-{contest}{mark}.replay"))
}

/// Kind by kind, and the last written first.
pub fn list_replays(home: &Home) -> Vec<ReplayEntry> {
    let files = home.replays().read_dir().into_iter().flatten().flatten().map(|file| file.path());
    let is_replay = |path: &PathBuf| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("replay"))
            && !file_name(path).starts_with('.')
    };
    let describe = |path: PathBuf| {
        let kind = match file_name(&path).split_once('-') {
            Some(("best", _)) => ReplayKind::Best,
            Some(("latest", _)) => ReplayKind::Latest,
            _ => ReplayKind::Own,
        };
        let label = ReplayLabel::read(&path).map_err(|error| error.root_cause().to_string());
        ReplayEntry { path, kind, label }
    };
    let paths: Vec<PathBuf> = files.filter(is_replay).collect();
    let mut entries: Vec<_> = paths.into_par_iter().map(describe).collect();
    entries.sort_by_cached_key(|entry| {
        (entry.kind, Reverse(entry.path.metadata().and_then(|file| file.modified()).ok()))
    });
    entries
}
