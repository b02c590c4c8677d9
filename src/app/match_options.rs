//! What kind of game for several is to be played.

use anyhow::{Context, Result};

use super::launch::Launch;
use crate::bot::Prowess;
use crate::content::Content;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::session::{Episode, Session, Stage};
use crate::sim::{Deathmatch, MAX_PLAYERS, Mode, Start};

pub const MODES: [&str; 3] = ["coop", "deathmatch", "teams"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchOption {
    Seats,
    Mode,
    Level,
    Bots,
    Prowess,
    Frags,
    Minutes,
    FriendlyFire,
    OnlyWatch,
}

#[derive(Clone, Copy)]
pub struct MatchOptions {
    /// Indexes [`MODES`].
    pub mode: usize,
    /// Indexes [`MatchOptions::levels`].
    pub level: usize,
    pub bots: usize,
    pub prowess: Prowess,
    pub frags: u16,
    pub minutes: u16,
    pub friendly_fire: bool,
    pub only_watch: bool,
}

impl Default for MatchOptions {
    fn default() -> Self {
        let (mode, level, bots, prowess, friendly_fire, only_watch) = Default::default();
        Self { mode, level, bots, prowess, frags: 20, minutes: 10, friendly_fire, only_watch }
    }
}

impl MatchOptions {
    pub fn is_coop(&self) -> bool {
        self.mode == 0
    }

    pub fn set(&mut self, option: MatchOption, value: usize) {
        match option {
            MatchOption::Mode => {
                let was_coop = self.is_coop();
                self.mode = value;
                self.level = if was_coop == self.is_coop() { self.level } else { 0 };
            }
            MatchOption::Level => self.level = value,
            MatchOption::Bots => self.bots = value,
            MatchOption::Prowess => self.prowess = Prowess::ALL[value],
            MatchOption::Frags => self.frags = value as u16,
            MatchOption::Minutes => self.minutes = value as u16,
            MatchOption::FriendlyFire => self.friendly_fire = value > 0,
            MatchOption::OnlyWatch => self.only_watch = value > 0,
            MatchOption::Seats => {}
        }
    }

    /// A deathmatch has the arenas before the campaign's.
    pub fn levels(&self, content: &Content) -> Vec<Stage> {
        let episodes = &[Episode::Arenas, Episode::Campaign][usize::from(self.is_coop())..];
        episodes.iter().flat_map(|episode| Stage::all(episode, content)).collect()
    }

    /// For so many players from the start, bots included.
    pub fn begin(&self, launch: &Launch, players: usize) -> Result<Session> {
        let mode = match MODES[self.mode] {
            "coop" => Mode::Coop { friendly_fire: self.friendly_fire },
            name => Mode::Deathmatch(Deathmatch {
                has_teams: name == "teams",
                frag_limit: self.frags,
                time_limit: Ticks::from(self.minutes) * 60 * TICKS_PER_SECOND,
                spawns: Vec::new(),
            }),
        };
        let (skill, seed) =
            (if self.is_coop() { launch.skill } else { Default::default() }, launch.next_seed());
        let companions = players.clamp(1, MAX_PLAYERS) as u8 - 1;
        let start = Start { skill, seed, mode, companions, ..Start::default() };
        let stage = self.levels(&launch.content).into_iter().nth(self.level);
        Session::begin(
            stage.context("there is no such level")?,
            &launch.content,
            launch.rules.clone(),
            start,
        )
    }
}
