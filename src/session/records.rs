//! The replays that are kept unasked: the latest attempt at each level, and the best.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Home, Replay};
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::{Rules, Skill};
use crate::sim::World;
use crate::system::write_with_folders;

/// Of a level's name, in a file's name.
const MAX_STEM_LENGTH: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BestTime {
    pub ticks: Ticks,
    pub rewound: bool,
}

/// Keeps `replay` as the latest, and as the best if it `counts` and beats that. Rewound runs
/// have a best of their own, so that one never costs a clean record.
pub fn keep(home: &Home, replay: &Replay, counts: bool) -> Result<()> {
    let level = &replay.level;
    // Edits of a named level share one latest attempt, but each has its own best.
    let identity = if level.name.is_empty() { &*level.source } else { &level.name };
    let latest = home.replays().join(format!("latest-{}.replay", file_stem(level, identity)));
    let bytes = replay.encode()?;
    write_with_folders(&latest, &bytes)?;
    let best = best_path(
        home,
        level,
        &replay.rules,
        replay.recording.start.skill,
        replay.recording.rewound,
    );
    if !counts {
        return Ok(());
    }
    match best.exists().then(|| Replay::read(&best)) {
        Some(Ok(record)) if record.ticks() <= replay.ticks() => return Ok(()),
        Some(Err(_)) => set_aside(&best)?,
        _ => {}
    }
    write_with_folders(&best, &bytes)
}

/// It may come from a newer release, or be worth mending, so it is not replaced.
fn set_aside(unreadable: &Path) -> Result<()> {
    let mut names = (1..).map(|number| unreadable.with_extension(format!("unreadable-{number}")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(unreadable, free)
        .with_context(|| format!("cannot rename {}", unreadable.display()))
}

pub fn best_time(home: &Home, world: &World) -> Option<BestTime> {
    let path =
        |rewound| best_path(home, world.level(), world.rules(), world.state().skill, rewound);
    let read =
        |rewound| Some(BestTime { ticks: Replay::read(&path(rewound)).ok()?.ticks(), rewound });
    [false, true].into_iter().filter_map(read).min()
}

fn best_path(home: &Home, level: &Level, rules: &Rules, skill: Skill, rewound: bool) -> PathBuf {
    // A mod's rules have records of their own.
    let is_built_in = Rules::built_in().source.tables == rules.source.tables;
    let other_rules = if is_built_in { "" } else { &rules.source.tables };
    // Line by line, so that a level keeps its records across line endings.
    let text: Vec<_> = level.source.lines().chain(other_rules.lines()).collect();
    let mark = if rewound { "-rewound" } else { "" };
    home.replays().join(format!(
        "best-{}-{}{mark}.replay",
        file_stem(level, &text.join("\n")),
        skill.name()
    ))
}

/// The name's Latin letters and digits for people, and a hash that tells levels apart.
fn file_stem(level: &Level, identity: &str) -> String {
    let letters: String =
        level.name.chars().filter(char::is_ascii_alphanumeric).take(MAX_STEM_LENGTH).collect();
    format!("{}-{:08x}", letters.to_lowercase(), crc32fast::hash(identity.as_bytes()))
}
