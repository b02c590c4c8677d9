//! The arguments that say what kind of game several players have.

use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Deathmatch, Mode};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum ModeName {
    #[default]
    Coop,
    Deathmatch,
    /// A deathmatch of two teams
    Teams,
}

#[derive(clap::Args, Clone, Copy)]
pub struct ModeArguments {
    /// How several players stand to each other [default: coop]
    #[arg(long)]
    pub mode: Option<ModeName>,
    /// The frags that win a deathmatch; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 20)]
    frags: u16,
    /// The length of a deathmatch; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 10)]
    minutes: u16,
    /// In co-op, shots hurt friends
    #[arg(long)]
    friendly_fire: bool,
}

impl ModeArguments {
    pub fn mode(self, players: usize) -> Mode {
        match self.mode {
            None if players == 1 => Mode::Solo,
            None | Some(ModeName::Coop) => Mode::Coop { friendly_fire: self.friendly_fire },
            Some(name) => Mode::Deathmatch(Deathmatch {
                has_teams: name == ModeName::Teams,
                frag_limit: self.frags,
                time_limit: Ticks::from(self.minutes) * 60 * TICKS_PER_SECOND,
                spawns: Vec::new(),
            }),
        }
    }
}
