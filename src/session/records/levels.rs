//! A level's medals and best times, and which levels have been reached.

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::names;
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::{Rules, Skill};
use crate::session::episode::file_name;
use crate::session::medals::Medals;
use crate::session::{Home, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BestTime {
    pub ticks: Ticks,
    pub rewound: bool,
}

/// For one text of a level, one set of rules and one skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelRecord {
    /// Of all wins together.
    pub medals: Medals,
    best: Option<Ticks>,
    /// Rewound runs have a best of their own, so that one never costs a clean record.
    best_rewound: Option<Ticks>,
}

impl LevelRecord {
    pub fn read(home: &Home, level: &Level, rules: &Rules, skill: Skill) -> Self {
        names::read(&path(home, level, rules, skill)).unwrap_or_default()
    }

    pub fn best_time(&self) -> Option<BestTime> {
        let times = [(self.best, false), (self.best_rewound, true)].into_iter();
        times.filter_map(|(ticks, rewound)| Some(BestTime { ticks: ticks?, rewound })).min()
    }

    pub(super) fn improve(home: &Home, won: &Replay, medals: Medals) -> Result<()> {
        let path = path(home, &won.level, &won.rules, won.recording.start.skill);
        names::update(&path, |record: &mut Self| {
            record.medals = record.medals.with_all(medals);
            let best =
                if won.recording.rewound { &mut record.best_rewound } else { &mut record.best };
            *best = Some(best.unwrap_or(Ticks::MAX).min(won.ticks()));
        })
    }
}

fn path(home: &Home, level: &Level, rules: &Rules, skill: Skill) -> PathBuf {
    let (level, contest) = (names::of_level(level), names::of_contest(level, rules, skill));
    home.records().join(format!("level-{level}-{contest}.record"))
}

/// The names of the records and replays. They tell of every edition of a level, on every skill.
pub struct Progress(Vec<String>);

impl Progress {
    pub fn read(home: &Home) -> Self {
        let folders = [home.records(), home.replays()];
        let entries = folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        Self(entries.map(|entry| file_name(&entry.path())).collect())
    }

    pub fn has_won(&self, level: &Level) -> bool {
        let letters = names::letters(level);
        self.has(&format!("level-{}-", names::of_level(level)))
            || (!letters.is_empty() && self.has(&format!("best-{letters}-")))
    }

    pub fn has_played(&self, level: &Level) -> bool {
        self.has_won(level) || self.has(&format!("latest-{}.", names::of_level(level)))
    }

    fn has(&self, start: &str) -> bool {
        self.0.iter().any(|name| name.starts_with(start))
    }
}
