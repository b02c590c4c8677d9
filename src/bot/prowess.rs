//! How good a bot's eyes and hands are.

use crate::math::{TICKS_PER_SECOND, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Prowess {
    Recruit,
    #[default]
    Regular,
    /// The one that levels are measured by.
    Veteran,
}

impl Prowess {
    pub const ALL: [Self; 3] = [Self::Recruit, Self::Regular, Self::Veteran];

    pub fn name(self) -> &'static str {
        ["recruit", "regular", "veteran"][self as usize]
    }

    /// From a thing coming into view until the bot acts on it.
    pub(super) const fn reaction(self) -> Ticks {
        [70, 40, 25][self as usize] * TICKS_PER_SECOND / 100
    }

    /// How far its aim wanders to either side, in the units of `Angle`: 6, 3 and 1.2 degrees.
    pub(super) fn tremor(self) -> i32 {
        [1100, 550, 220][self as usize]
    }

    /// Each tick, in the units of `Angle`: a half turn takes 1.2, 0.8 and 0.6 seconds.
    pub(super) fn max_turn(self) -> i32 {
        [450, 680, 900][self as usize]
    }
}
