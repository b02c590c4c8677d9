//! The checker's searches, for a player in the middle of a game.

use std::collections::HashMap;

use super::effects::Move;
use super::moves::Moves;
use super::progress::{Progress, TooIntricate};
use super::regions::Regions;
use super::route;
use super::survey::Survey;
use crate::level::shape::SpaceId;
use crate::level::{Level, Signal};
use crate::rules::{Key, Keys, Rules, Skill};

/// Knows the ways through one level on one skill.
pub struct Navigator {
    moves: Moves,
    regions: Regions,
    /// Whether an exit can be reached, for each region and progress met so far.
    verdicts: HashMap<(u32, Progress), bool>,
}

impl Navigator {
    /// `None` for a level with more signals than the checker can follow.
    pub fn new(level: &Level, rules: &Rules, skill: Skill) -> Option<Self> {
        let moves = Moves::new(level, rules, skill).ok()?;
        Some(Self { regions: Regions::new(&moves), moves, verdicts: HashMap::new() })
    }

    pub fn progress(&self, keys: Keys, has_fired: impl Fn(Signal) -> bool) -> Progress {
        let keys = Key::ALL.into_iter().filter(|&key| keys.has(key)).map(Progress::key);
        let signals = self.moves.signals.iter().filter(|(signal, _)| has_fired(*signal));
        keys.chain(signals.map(|(_, part)| part)).fold(Progress::NONE, |all, part| all | part)
    }

    fn open_node(&self, space: SpaceId) -> Option<usize> {
        Some(self.moves.graph.node(space)).filter(|&node| !self.moves.is_solid(node))
    }

    /// Each step that can be taken: the space stepped into, where it ends (beyond the teleporter,
    /// if it is onto one), and the progress after it.
    pub fn steps(
        &self,
        from: SpaceId,
        progress: Progress,
    ) -> impl Iterator<Item = (SpaceId, SpaceId, Progress)> {
        let graph = &self.moves.graph;
        self.open_node(from).into_iter().flat_map(move |from| {
            graph.edges(from).iter().filter_map(move |&edge| {
                let (end, progress) = self.moves.walk(from, edge, progress)?;
                Some((graph.space(edge.to as usize), graph.space(end), progress))
            })
        })
    }

    /// The moves to an exit, with the fewest steps. `None` if there is no way.
    pub fn route(
        &self,
        from: SpaceId,
        progress: Progress,
    ) -> Result<Option<Vec<Move>>, TooIntricate> {
        self.open_node(from)
            .map_or(Ok(None), |node| route::shortest(&self.moves, &self.regions, node, progress))
    }

    /// The spaces from which `Move::Clear` counts on killing that member of the group.
    pub fn firing_places(&self, group: Signal, member: usize) -> impl Iterator<Item = SpaceId> {
        let groups = self.moves.groups.iter().filter(move |other| other.signal == group).take(1);
        groups
            .flat_map(move |group| &group.members[member])
            .map(|(node, _)| self.moves.graph.space(*node))
    }

    /// Whether an exit is known to be within reach. After the first call this is mostly a look-up.
    pub fn can_finish(&mut self, from: SpaceId, progress: Progress) -> bool {
        let Some(node) = self.open_node(from) else { return false };
        let state = (self.regions.of(node), self.moves.arrive(node, progress));
        if !self.verdicts.contains_key(&state) {
            match Survey::new(&self.moves, &self.regions, node, progress) {
                Ok(survey) => {
                    let states = survey.certain_states();
                    self.verdicts.extend(
                        states.map(|(region, progress, verdict)| ((region, progress), verdict)),
                    );
                }
                Err(TooIntricate) => return false,
            }
        }
        self.verdicts[&state]
    }
}
