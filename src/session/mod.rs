//! A run through an episode, and all that is kept of it: saves, replays, best times and the
//! history that rewinding uses.

mod attempt;
mod container;
mod episode;
mod history;
mod home;
mod migrate;
mod mod_rules;
mod playback;
mod recording;
mod records;
mod replay;
mod save;
mod scenario;
mod slots;
mod snapshot;
mod storage;
#[cfg(test)]
mod tests;

pub use attempt::Session;
pub use episode::{Episode, Stage, is_level, level_files, parse_level, read_level};
pub use home::Home;
pub use mod_rules::load_rules;
pub use playback::Playback;
pub use records::BestTime;
pub use replay::{Replay, Verification};
pub use save::{Save, SaveLabel, Thumbnail};
pub use slots::{SlotEntry, SlotKind};
pub use snapshot::Snapshot;
pub use storage::{SaveTarget, Storage, Stored};
