//! What a player has achieved since they began an episode or an endless run.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Tally, World};

const POINTS_PER_LEVEL: u64 = 500;
/// The deeper, the more that a level is worth.
const POINTS_PER_DEPTH: u64 = 100;
const POINTS_PER_SECRET: u64 = 250;
const POINTS_PER_SECOND_UNDER_PAR: u64 = 10;
/// A kill is worth a point for so much of the monster's health.
const HEALTH_PER_POINT: u64 = 2;
/// In percent, from easy to brutal.
const SKILL_WORTH: [u64; 4] = [50, 100, 150, 200];

/// The upper half of a daily run's seed. The lower is the day.
const DAILY: u64 = 0xda11 << 32;
/// From 1970 to the last day of 2025.
const DAYS_BEFORE_THE_FIRST: u64 = 20_453;

/// It counts the levels before the present one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub levels: u32,
    pub kills: Tally,
    pub items: Tally,
    pub secrets: Tally,
    pub ticks: Ticks,
    /// In seconds; `None` once a level has had none.
    pub par: Option<u32>,
    pub score: u64,
    /// In any of those levels. The run then sets no record.
    pub used_maker_mode: bool,
    /// The present level has been restarted.
    pub is_retry: bool,
    /// The present level has not begun, and waits for the choice.
    pub is_due_an_upgrade: bool,
}

impl Run {
    /// With the level that has just been finished. A second try is worth half.
    pub fn after(&self, finished: &World, is_second_try: bool) -> Self {
        let state = finished.state();
        let sum = |one: Tally, other: Tally| Tally {
            count: one.count.saturating_add(other.count),
            total: one.total.saturating_add(other.total),
        };
        let par_so_far = if self.levels == 0 { Some(0) } else { self.par };
        let used_maker_mode = self.used_maker_mode || state.used_maker_mode;
        let points = match self.points_for(finished) {
            _ if used_maker_mode => 0,
            points if is_second_try => points / 2,
            points => points,
        };
        Self {
            levels: self.levels.saturating_add(1),
            kills: sum(self.kills, state.kills),
            items: sum(self.items, state.items),
            secrets: sum(self.secrets, state.secrets),
            ticks: self.ticks.saturating_add(state.tick),
            par: par_so_far.zip(finished.level().par_seconds).map(|(a, b)| a.saturating_add(b)),
            score: self.score.saturating_add(points),
            used_maker_mode,
            is_retry: false,
            is_due_an_upgrade: false,
        }
    }

    fn points_for(&self, finished: &World) -> u64 {
        let (state, rules) = (finished.state(), finished.rules());
        // The summoned are worth nothing, or a boss could be milked.
        let slain = state.monsters.iter().filter(|it| it.thing.is_some() && it.health == 0);
        let health: u64 = slain.map(|monster| rules[monster.kind].health as u64).sum();
        let par = finished.level().par_seconds.unwrap_or(0);
        let points = POINTS_PER_LEVEL
            + POINTS_PER_DEPTH * u64::from(self.levels)
            + health / HEALTH_PER_POINT
            + POINTS_PER_SECRET * u64::from(state.secrets.count)
            + POINTS_PER_SECOND_UNDER_PAR
                * u64::from(par.saturating_sub(state.tick / TICKS_PER_SECOND));
        points * SKILL_WORTH[state.skill as usize] / 100
    }
}

/// The same everywhere at one moment: the day changes at midnight UTC.
pub fn daily_seed(now: SystemTime) -> u64 {
    let days = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400;
    DAILY + days.saturating_sub(DAYS_BEFORE_THE_FIRST)
}

/// The number of a daily run. The first day of 2026 has 1.
pub fn day_of(seed: u64) -> Option<u32> {
    seed.checked_sub(DAILY)?.try_into().ok()
}
