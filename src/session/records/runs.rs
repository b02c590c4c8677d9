//! The scores of endless runs.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::names;
use crate::rules::{Rules, Skill};
use crate::session::Home;

/// The best that was reached from one seed on one skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub seed: u64,
    pub skill: Skill,
    pub levels: u32,
    pub score: u64,
}

/// All that were played by these rules, the highest first.
pub fn scores(home: &Home, rules: &Rules) -> Vec<RunRecord> {
    names::read(&path(home, rules)).unwrap_or_default()
}

/// It is called after each level, so a run has its place however it ends.
pub fn improve(home: &Home, rules: &Rules, run: RunRecord) -> Result<()> {
    names::update(&path(home, rules), |runs: &mut Vec<RunRecord>| {
        match runs.iter_mut().find(|other| (other.seed, other.skill) == (run.seed, run.skill)) {
            Some(other) if other.score >= run.score => {}
            Some(other) => *other = run,
            None => runs.push(run),
        }
        runs.sort_by_key(|run| Reverse(run.score));
    })
}

fn path(home: &Home, rules: &Rules) -> PathBuf {
    home.records().join(format!("endless-{}.record", names::of_rules(rules)))
}
