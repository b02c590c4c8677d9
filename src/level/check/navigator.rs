//! The checker's searches, for a player in the middle of a game.

use std::collections::HashMap;

use super::progress::{Progress, TooIntricate};
use super::regions::Regions;
use super::route;
use super::survey::Survey;
use super::terrain::{Move, Terrain};
use crate::level::{Level, Signal};
use crate::math::{CellPosition, Side};
use crate::rules::{Key, Keys, Rules, Skill};

/// Knows the ways through one level on one skill.
pub struct Navigator {
    terrain: Terrain,
    regions: Regions,
    /// Whether an exit can be reached, for each region and progress met so far.
    verdicts: HashMap<(u32, Progress), bool>,
}

impl Navigator {
    /// `None` for a level with more signals than the checker can follow.
    pub fn new(level: &Level, rules: &Rules, skill: Skill) -> Option<Self> {
        let terrain = Terrain::new(level, rules, skill).ok()?;
        Some(Self { regions: Regions::new(&terrain), terrain, verdicts: HashMap::new() })
    }

    pub fn progress(&self, keys: Keys, has_fired: impl Fn(Signal) -> bool) -> Progress {
        let keys = Key::ALL.into_iter().filter(|&key| keys.has(key)).map(Progress::key);
        let signals = self.terrain.signals.iter().filter(|(signal, _)| has_fired(*signal));
        keys.chain(signals.map(|(_, part)| part)).fold(Progress::NONE, |all, part| all | part)
    }

    fn open_cell(&self, position: CellPosition) -> Option<usize> {
        Some(self.terrain.index(position)).filter(|&cell| !self.terrain.is_solid(cell))
    }

    /// Where, and with what progress, one step ends: beyond the teleporter, if it is onto one.
    pub fn step(
        &self,
        from: CellPosition,
        side: Side,
        progress: Progress,
    ) -> Option<(CellPosition, Progress)> {
        let to = self.terrain.index(from.beside(side));
        let (end, progress) = self.terrain.walk(self.open_cell(from)?, to, progress)?;
        Some((self.terrain.position(end), progress))
    }

    /// The moves to an exit, with the fewest steps. `None` if there is no way.
    pub fn route(
        &self,
        from: CellPosition,
        progress: Progress,
    ) -> Result<Option<Vec<Move>>, TooIntricate> {
        self.open_cell(from).map_or(Ok(None), |cell| route::shortest(&self.terrain, cell, progress))
    }

    /// Whether an exit is known to be within reach. After the first call this is mostly a look-up.
    pub fn can_finish(&mut self, from: CellPosition, progress: Progress) -> bool {
        let Some(cell) = self.open_cell(from) else { return false };
        let state = (self.regions.of(cell), self.terrain.arrive(cell, progress));
        if !self.verdicts.contains_key(&state) {
            match Survey::new(&self.terrain, &self.regions, cell, progress) {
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
