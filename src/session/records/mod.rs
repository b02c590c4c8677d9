//! What is kept unasked: medals and best times, the scores of endless runs, and replays.
//!
//! A record is a small file in the wrapping of a save. Its name holds a hash of the level's text and
//! of the rules, so only like is compared with like, and no other record is ever touched.

mod levels;
mod names;
mod replays;
mod runs;

pub use levels::{LevelRecord, Progress};
pub use replays::{ReplayEntry, ReplayKind, best_replay, list_replays};
pub use runs::{RunRecord, scores};

use anyhow::Result;

use super::{Episode, Home, Medals, Replay, Session};

/// All that is to be kept of an attempt that has ended.
pub struct Keepsake {
    replay: Replay,
    /// `None` unless it was won by the rules.
    medals: Option<Medals>,
    run: Option<RunRecord>,
}

impl Keepsake {
    pub fn of(session: &Session) -> Self {
        let run = match session.stage().episode {
            Episode::Endless { seed, skill } if session.earns() => {
                let run = session.run_so_far();
                let (levels, score) = (run.levels, run.score);
                (!run.used_maker_mode).then_some(RunRecord { seed, skill, levels, score })
            }
            _ => None,
        };
        Self { replay: session.replay(), medals: session.medals(), run }
    }

    /// A write that fails does not stop the others.
    pub fn keep(&self, home: &Home) -> Result<()> {
        let Self { replay, medals, run } = self;
        let results = [
            medals.map(|medals| LevelRecord::improve(home, replay, medals)),
            run.map(|run| runs::improve(home, &replay.rules, run)),
            Some(replays::keep(home, replay, medals.is_some())),
        ];
        results.into_iter().flatten().collect()
    }
}
