//! Proves that a level can be won, and that no player can get stuck in it.
//!
//! A player's state is a space and a [`Progress`]: the keys held and the signals that are on. So
//! the states form one copy of the map for each progress, joined by what changes it:
//!
//! ```text
//!   no key     P - a - b - [door]      b holds the key: entering it leads down a layer
//!                      |
//!   red key    P - a - b - [door] - X
//! ```
//!
//! 1. `graph` numbers the spaces and asks `shape` about each opening, as the simulation does.
//! 2. `moves` adds what spaces do, as `machines` finds it: locks, lifts, triggers, switches, timers.
//! 3. `regions` merges spaces between which it never matters where the player stands.
//! 4. `survey` visits every state that play can reach, then works back from the exits. If the
//!    start is not met on the way back, the exit is unreachable. Any other state that is not met
//!    is a trap.
//! 5. `route` finds the shortest way, over spaces and not regions, and `races` times it.
//!
//! `barrier`, `traps` and `warnings` put the outcome into words.

mod analysis;
mod barrier;
#[cfg(test)]
mod brute_force;
mod effects;
mod graph;
#[cfg(test)]
mod machine_tests;
mod machines;
mod moves;
mod navigator;
mod progress;
mod races;
mod regions;
mod route;
mod survey;
#[cfg(test)]
mod tests;
mod traps;
mod warnings;

use super::problem::{self, Code, Problem, Problems, Severity};
use super::shape::SpaceId;
use super::{Level, Thing};
use crate::content::Content;
use crate::rules::{Rules, Skill};
pub use analysis::Reach;
use analysis::{Analysis, on_skills};
pub use effects::Move;
pub use machines::bull_of;
use moves::Moves;
pub use navigator::Navigator;
pub use progress::Progress;
use progress::{TooIntricate, key_of};
use regions::Regions;
use survey::Survey;
pub use warnings::resource_name;

/// The problems are those of all skills; the route and the reach are those of `normal`.
#[derive(Debug, Default)]
pub struct Report {
    /// Errors first, then in the order of the file.
    pub problems: Vec<Problem>,
    pub route: Option<Vec<Move>>,
    /// For each cell, the last in [`Reach`] of its spaces; empty if the level is undecided.
    pub reach: Vec<Reach>,
}

impl Report {
    pub fn is_ok(&self) -> bool {
        self.problems.iter().all(|problem| problem.severity() != Severity::Error)
    }

    /// The fewest steps from the start to an exit.
    pub fn steps(&self) -> Option<usize> {
        Some(self.route.as_ref()?.iter().filter(|step| matches!(step, Move::Walk(_))).count())
    }

    /// Adds warnings of the textures, tunes and sounds that `level` names and `content` lacks.
    pub fn check_names(&mut self, level: &Level, content: &Content) {
        self.problems.extend(warnings::unknown_names(level, content));
        problem::sort(&mut self.problems);
    }
}

pub fn check(level: &Level, rules: &Rules) -> Report {
    let mut report = Report::default();
    let mut problems = Problems::default();
    for skills in skills_that_play_alike(level, rules) {
        if check_skills(level, rules, &skills, &mut report, &mut problems).is_err() {
            let message = format!("the level is too intricate to prove{}", on_skills(&skills));
            let hint = "each signal that can be sent in any order doubles the work: let doors share signals, or put switches behind each other's doors";
            problems.add(Code::Undecided, level.place_of(level.start), message, hint);
            break;
        }
    }
    report.problems = [problems.into_sorted(), level.warnings.clone()].concat();
    problem::sort(&mut report.problems);
    report
}

fn check_skills(
    level: &Level,
    rules: &Rules,
    skills: &[Skill],
    report: &mut Report,
    problems: &mut Problems,
) -> Result<(), TooIntricate> {
    let moves = &Moves::new(level, rules, skills[0])?;
    let regions = &Regions::new(moves);
    let start = moves.graph.node(SpaceId::floor_of(level.start));
    let survey = &Survey::new(moves, regions, start, Progress::NONE)?;
    let analysis = Analysis { level, rules, skills, moves, regions, survey };
    let reach = analysis.reach();
    if survey.can_finish() {
        traps::report(&analysis, problems);
    } else {
        barrier::report(&analysis, &reach, problems);
    }
    warnings::report(&analysis, &reach, problems);
    if skills.contains(&Skill::Normal) {
        report.reach = vec![Reach::Unreached; level.cells.len()];
        for (node, reach) in reach.into_iter().enumerate() {
            if let Some(cell) = level.index(moves.cell(node)) {
                report.reach[cell] = reach.max(report.reach[cell]);
            }
        }
    }
    let (is_reported, has_races) =
        (skills.contains(&Skill::Normal), level.wiring.timed().next().is_some());
    if survey.can_finish() && (is_reported || has_races) {
        let route = route::shortest(moves, regions, start, Progress::NONE)?;
        if has_races {
            races::report(&analysis, start, route.as_deref().unwrap_or_default(), problems);
        }
        report.route = route.filter(|_| is_reported).or(report.route.take());
    }
    Ok(())
}

/// Groups the skills that have the same keys and senders, and so need only one proof.
fn skills_that_play_alike(level: &Level, rules: &Rules) -> Vec<Vec<Skill>> {
    let matters = |thing: &&Thing| thing.sends.is_some() || key_of(thing, rules).is_some();
    let alike =
        |a, b| level.things.iter().filter(matters).all(|thing| thing.is_on(a) == thing.is_on(b));
    Skill::ALL.chunk_by(|&a, &b| alike(a, b)).map(<[Skill]>::to_vec).collect()
}
