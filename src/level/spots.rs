//! Places to stand, and those at which the players of a deathmatch appear.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::shape::{Machines, Shapes, Space, SpaceId};
use super::{CellKind, Level, Lifetime, Navigator, PLAYER_HEIGHT, Storey};
use crate::math::{Point, Vector};
use crate::rules::{Keys, Rules, Skill};

pub const MAX_SPAWNS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub ground: Vector,
    pub storey: Storey,
}

impl<M: Machines> Shapes<'_, M> {
    pub fn feet_at(self, spot: Spot) -> (Point, Storey) {
        (spot.ground.at_height(self.floor_at(spot.ground, spot.storey)), spot.storey)
    }

    /// Whether one can stand there for good, and nothing happens.
    pub fn is_calm(self, space: &Space) -> bool {
        let is_machine = matches!(
            self.acting_kind(space.id),
            CellKind::Door(_) | CellKind::Exit | CellKind::Teleporter(_)
        );
        !is_machine
            && !space.is_blocked
            && space.headroom() >= PLAYER_HEIGHT
            && self.acting_zone(space).is_none_or(|it| it.is_still() && it.damage_per_second == 0)
    }
}

/// Calm places, far apart, in the largest part of the level where each can be reached from each.
pub fn deathmatch_spawns(level: &Level, rules: &Rules) -> Vec<Spot> {
    let (shapes, start) = (level.shapes(), SpaceId::floor_of(level.start));
    let ways = Navigator::new(level, rules, Skill::Normal).map(|it| ways_from(start, &it, level));
    let region = largest_circuit(start, &ways.unwrap_or_default());
    let is_fit = |id: &SpaceId| {
        shapes.is_square(id.cell()) && shapes.space(*id).is_some_and(|it| shapes.is_calm(&it))
    };
    let spot = |id: SpaceId| Spot { ground: shapes.centre(id.part), storey: id.storey };
    let mut free: Vec<Spot> = region.into_iter().filter(is_fit).map(spot).collect();
    let mut chosen = vec![free.pop().unwrap_or(spot(start))];
    while chosen.len() < MAX_SPAWNS {
        let gap = |&at: &usize| chosen.iter().map(|it| it.ground.distance(free[at].ground)).min();
        let Some(furthest) = (0..free.len()).max_by_key(gap) else { break };
        chosen.push(free.swap_remove(furthest));
    }
    chosen
}

type Ways = BTreeMap<SpaceId, Vec<SpaceId>>;

/// With every key, and every signal that stays on.
fn ways_from(start: SpaceId, navigator: &Navigator, level: &Level) -> Ways {
    let progress =
        navigator.progress(Keys::ALL, |it| level.wiring.lifetime(it) == Lifetime::ForGood);
    let (mut ways, mut pending) = (Ways::new(), vec![start]);
    while let Some(space) = pending.pop() {
        ways.entry(space).or_insert_with(|| {
            let ends: Vec<_> = navigator.steps(space, progress).map(|(_, end, _)| end).collect();
            pending.extend(&ends);
            ends
        });
    }
    ways
}

/// The largest strongly connected component, by Kosaraju's two searches.
fn largest_circuit(start: SpaceId, ways: &Ways) -> Vec<SpaceId> {
    let (mut finished, mut seen, mut stack) = (Vec::new(), BTreeSet::from([start]), vec![start]);
    while let Some(top) = stack.last() {
        match ways.get(top).into_iter().flatten().find(|&&next| seen.insert(next)) {
            Some(&next) => stack.push(next),
            None => finished.extend(stack.pop()),
        }
    }
    let mut backwards = Ways::new();
    for (&from, ends) in ways {
        ends.iter().for_each(|&end| backwards.entry(end).or_default().push(from));
    }
    let mut circuit_of = |root: SpaceId| {
        let (mut members, mut pending) = (Vec::new(), vec![root]);
        while let Some(space) = pending.pop() {
            if seen.remove(&space) {
                members.push(space);
                pending.extend(backwards.get(&space).into_iter().flatten());
            }
        }
        members
    };
    finished.into_iter().rev().map(&mut circuit_of).max_by_key(Vec::len).unwrap_or_default()
}
