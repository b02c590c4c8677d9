//! The outcome of a survey, in the terms that a level's author needs.

use super::moves::Moves;
use super::progress::{Progress, key_of};
use super::regions::Regions;
use super::survey::Survey;
use crate::level::problem::Place;
use crate::level::shape::Opening;
use crate::level::{Level, Thing};
use crate::math::CellPosition;
use crate::rules::{Key, Rules, Skill};

/// What becomes of a player in a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Unreached,
    Safe,
    /// The player can get here in a state from which no exit can be reached.
    Stuck,
}

pub struct Analysis<'a> {
    pub level: &'a Level,
    pub rules: &'a Rules,
    /// The skills that share this survey.
    pub skills: &'a [Skill],
    pub moves: &'a Moves,
    pub regions: &'a Regions,
    pub survey: &'a Survey<'a>,
}

impl Analysis<'_> {
    /// For each node of the graph.
    pub fn reach(&self) -> Vec<Reach> {
        let mut by_region = vec![Reach::Unreached; self.regions.count()];
        for (region, _, can_finish) in self.survey.certain_states() {
            // Where there is no route at all, no place is worse than another.
            let reach =
                if can_finish || !self.survey.can_finish() { Reach::Safe } else { Reach::Stuck };
            by_region[region as usize] = reach.max(by_region[region as usize]);
        }
        let of_cell = |cell| by_region.get(self.regions.of(cell) as usize).copied();
        (0..self.moves.graph.node_count())
            .map(|cell| of_cell(cell).unwrap_or(Reach::Unreached))
            .collect()
    }

    /// Such as " on easy and normal"; nothing where all skills are alike.
    pub fn on_skills(&self) -> String {
        on_skills(self.skills)
    }

    /// Such as "the red key" or "the signal `gate`", for each part of `progress`.
    pub fn names(&self, progress: Progress) -> impl Iterator<Item = (Progress, String)> {
        let keys = Key::ALL.map(|key| (Progress::key(key), format!("the {} key", key.name())));
        let signals = self.moves.signals.iter();
        let signals = signals.map(|(signal, part)| {
            (part, format!("the signal `{}`", self.level.signals[signal.0 as usize]))
        });
        keys.into_iter().chain(signals).filter(move |(part, _)| progress.includes(*part))
    }

    pub fn node_of(&self, thing: &Thing) -> usize {
        self.moves.graph.node(self.level.shapes().space_of(thing).id)
    }

    /// Between two nodes, before anything has moved.
    pub fn opening(&self, from: usize, to: usize) -> Option<Opening> {
        let space = |node| self.level.shapes().space(self.moves.graph.space(node));
        self.level.shapes().opening(space(from)?, space(to)?)
    }

    pub fn find_key(&self, key: Key) -> Option<CellPosition> {
        let mut present = self.level.things.iter().filter(|thing| thing.is_on(self.skills[0]));
        present
            .find(|thing| key_of(thing, self.rules) == Some(key))
            .map(|thing| thing.position.cell())
    }
}

pub fn on_skills(skills: &[Skill]) -> String {
    let names: Vec<&str> = skills.iter().map(|skill| skill.name()).collect();
    if skills.len() == Skill::ALL.len() {
        String::new()
    } else {
        let (last, others) = names.split_last().unwrap_or((&"", &[]));
        let others = if others.is_empty() { String::new() } else { others.join(", ") + " and " };
        format!(" on {others}{last}")
    }
}

/// Such as "line 4, column 7".
pub fn spelt(level: &Level, position: CellPosition) -> String {
    let Place { line, column, .. } = level.place_of(position);
    format!("line {line}, column {column}")
}
