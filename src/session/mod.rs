//! A run through an episode, and all that is kept of it: saves, replays, records and the
//! history that rewinding uses.

mod attempt;
mod container;
mod episode;
mod ghost;
mod history;
mod home;
mod medals;
mod migrate;
mod mod_rules;
mod playback;
mod recording;
mod records;
mod replay;
mod run;
mod save;
mod scenario;
mod slots;
mod snapshot;
mod storage;
#[cfg(test)]
mod tests;

pub use attempt::Session;
pub use episode::{Episode, Stage, file_name, is_level, level_files, parse_level, read_level};
pub use ghost::Ghost;
pub use home::Home;
pub use medals::{Medal, Medals};
pub use mod_rules::load_rules;
pub use playback::Playback;
pub use recording::{MAX_NAME_LENGTH, tidy_name};
pub use records::{
    LevelRecord, Progress, ReplayEntry, ReplayKind, RunRecord, best_replay, list_replays, scores,
};
pub use replay::{Replay, ReplayLabel, Verification};
pub use run::{Run, daily_seed, day_of};
pub use save::{Save, SaveLabel, Thumbnail};
pub use slots::{SlotEntry, SlotKind};
pub use snapshot::Snapshot;
pub use storage::{SaveTarget, Storage, Stored};
