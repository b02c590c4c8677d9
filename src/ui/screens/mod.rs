//! The screens around the game. Each moves on with `advance(seconds)` and shows with `draw`.

pub mod backdrop;
mod credits;
mod embers;
mod fire;
mod melt;
mod story;
mod summary;
mod title;
mod upgrades;

pub use credits::Credits;
pub use melt::Melt;
pub use story::Story;
pub use summary::{LevelStats, Remark, Summary};
pub use title::{Title, split_title_screen};
pub use upgrades::{UpgradeCard, Upgrades};
