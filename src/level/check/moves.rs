//! What a player can do, in one level on one skill. Spaces go by their nodes in the graph here.

use super::effects::{Choice, Effects, Floor, Move};
use super::graph::{Edge, Graph, Rests};
use super::progress::{Change, Progress, Signals, TooIntricate};
use crate::level::{Level, Signal, Storey};
use crate::math::CellPosition;
use crate::rules::{Rules, Skill};

/// In `Moves::effects_of`: a wall, a column or a solid prop.
const SOLID: u32 = u32::MAX;

/// The monsters of one `cleared`.
pub struct Group {
    pub signal: Signal,
    /// For each, the nodes from which it can surely be killed, and on what terms.
    pub members: Vec<Vec<(usize, Choice)>>,
}

pub struct Moves {
    pub graph: Graph,
    pub signals: Signals,
    /// For each node, an index into `effects`.
    effects_of: Vec<u32>,
    /// The shared ones: one for each zone's floor, and one for all decks. Then one for each space
    /// that is more than that.
    effects: Vec<Effects>,
    shared_count: usize,
    /// For each node, whether it is floor that never changes and does nothing.
    is_plain: Vec<bool>,
    /// What may come about at any time and from anywhere, though nobody can count on it: a monster
    /// is killed from afar or by another, a stray shot hits a switch.
    pub accidents: Vec<(Move, Change)>,
    /// What follows at once and everywhere.
    pub(super) relays: Vec<Change>,
    /// What follows with time, which a player can wait for anywhere.
    pub timers: Vec<(Signal, Change)>,
    pub groups: Vec<Group>,
}

impl Moves {
    pub fn new(level: &Level, rules: &Rules, skill: Skill) -> Result<Self, TooIntricate> {
        let signals = Signals::new(level, rules)?;
        let graph = Graph::new(level, &signals);
        let floors = level
            .zones
            .iter()
            .zip(0..)
            .map(|(zone, index)| Effects::of_zone(zone, index, &signals));
        let effects: Vec<Effects> = floors.chain([Effects::default()]).collect();
        let shared = |node| match level
            .shapes()
            .space(graph.space(node))
            .filter(|space| !space.is_blocked)
        {
            Some(space) if space.id.storey == Storey::Floor => space.zone,
            Some(_) => level.zones.len() as u32,
            None => SOLID,
        };
        let (effects_of, shared_count) =
            ((0..graph.node_count()).map(shared).collect(), effects.len());
        let mut moves = Self {
            graph,
            signals,
            effects_of,
            effects,
            shared_count,
            is_plain: Vec::new(),
            accidents: Vec::new(),
            relays: Vec::new(),
            timers: Vec::new(),
            groups: Vec::new(),
        };
        moves.add_machines(level);
        moves.add_things(level, rules, skill);
        moves.add_wiring(level, skill);
        let is_plain = |effects: &Effects| {
            matches!(effects.floor, Floor::Still) && effects.triggers.is_empty()
        };
        let shared = &moves.effects[..shared_count];
        moves.is_plain = moves
            .effects_of
            .iter()
            .map(|&index| shared.get(index as usize).is_some_and(is_plain))
            .collect();
        Ok(moves)
    }

    /// Changes one space, which gets effects of its own for that. Solid ones stay as they are.
    pub(super) fn change(&mut self, node: usize, change: impl FnOnce(&mut Effects)) {
        if (self.effects_of[node] as usize) < self.shared_count {
            self.effects.push(self.effects(node).clone());
            self.effects_of[node] = self.effects.len() as u32 - 1;
        }
        if let Some(effects) = self.effects.get_mut(self.effects_of[node] as usize) {
            change(effects);
        }
    }

    fn effects(&self, node: usize) -> &Effects {
        &self.effects[self.effects_of[node] as usize]
    }

    pub fn cell(&self, node: usize) -> CellPosition {
        self.graph.space(node).cell()
    }

    pub fn is_solid(&self, node: usize) -> bool {
        self.effects_of.get(node).is_none_or(|&effects| effects == SOLID)
    }

    pub fn is_exit(&self, node: usize) -> bool {
        self.effects(node).is_exit
    }

    pub fn lock(&self, node: usize) -> Progress {
        self.effects(node).lock
    }

    /// Whether a step can be taken, if that is the same at all times and has no side effect.
    pub fn plain_step(&self, from: usize, edge: Edge) -> Option<bool> {
        let is_plain = self.is_plain[from]
            && self.is_plain[edge.to as usize]
            && self.graph.fences(edge) == Progress::NONE;
        is_plain.then_some(edge.rests == Rests::ALL)
    }

    /// Whether being in the open space `from` is always as good as being beyond `edge`.
    pub fn are_alike(&self, from: usize, edge: Edge) -> bool {
        let to = edge.to as usize;
        let leads_back = |back: &Edge| back.to as usize == from && back.rests == Rests::ALL;
        (edge.is_seamless && self.effects_of[from] == self.effects_of[to])
            || (self.plain_step(from, edge) == Some(true)
                && self.graph.edges(to).iter().any(leads_back))
    }

    /// `progress`, with all that standing in `node` adds to it.
    pub fn arrive(&self, node: usize, mut progress: Progress) -> Progress {
        // One item may be what makes another appear.
        let changes = self.effects(node).triggers.iter().chain(&self.relays);
        while let Some(more) = changes.clone().find_map(|change| change.after(progress)) {
            progress = more;
        }
        progress
    }

    /// The rests of `from` at which a step along `edge` can be taken.
    fn departures(
        &self,
        from: usize,
        edge: Edge,
        progress: Progress,
    ) -> impl Iterator<Item = usize> {
        let (from, to) = (self.effects(from), self.effects(edge.to as usize));
        from.rests(progress).filter(move |&rest| {
            // The cells of one lift are always level with each other.
            if from.zone == to.zone {
                edge.rests.has(rest, rest)
            } else {
                to.rests(progress).any(|other| edge.rests.has(rest, other))
            }
        })
    }

    /// Where and with what progress a step along `edge` ends, if it can be taken.
    pub fn walk(&self, from: usize, edge: Edge, progress: Progress) -> Option<(usize, Progress)> {
        let to = edge.to as usize;
        if self.is_solid(to)
            || self.is_exit(from)
            || !progress.includes(self.lock(to) | self.graph.fences(edge))
        {
            return None;
        }
        self.departures(from, edge, progress).next()?;
        let end = self.effects(to).teleports_to.unwrap_or(to);
        Some((end, self.arrive(end, self.arrive(to, progress))))
    }

    /// The moves that such a step consists of.
    pub fn moves_of_walk(
        &self,
        from: usize,
        edge: Edge,
        progress: Progress,
    ) -> impl DoubleEndedIterator<Item = Move> {
        let mut rests = self.departures(from, edge, progress);
        let ride = match (self.effects(from).floor, rests.next(), rests.next()) {
            (Floor::Lift(heights), Some(only), None) => Some(Move::RideLift(heights[only])),
            _ => None,
        };
        let to = edge.to as usize;
        let teleport = self.effects(to).teleports_to.map(|end| Move::Teleport(self.cell(end)));
        [ride, Some(Move::Walk(self.graph.space(to))), teleport].into_iter().flatten()
    }

    /// What a player in `node` may choose to do there, and the progress after it.
    pub fn choices(
        &self,
        node: usize,
        progress: Progress,
    ) -> impl Iterator<Item = (Move, Progress)> {
        let is_over = self.is_exit(node);
        let own =
            if self.is_plain[node] || is_over { &[][..] } else { &self.effects(node).choices };
        let own = own.iter().filter(move |choice| self.has_line(node, choice, progress));
        let waits = self.timers.iter().filter(move |_| !is_over);
        let all = own.map(|choice| (choice.action, choice.change));
        let all = all.chain(waits.map(|&(signal, change)| (Move::Wait(signal), change)));
        all.filter_map(move |(action, change)| {
            Some((action, self.arrive(node, change.after(progress)?)))
        })
    }

    /// Whether floors and ceilings let a player in `node` get at what `choice` aims at.
    pub fn has_line(&self, node: usize, choice: &Choice, progress: Progress) -> bool {
        choice.target.is_none_or(|(target, sure)| {
            let mut rests = self.effects(node).rests(progress);
            rests.any(|own| self.effects(target).rests(progress).any(|other| sure.has(own, other)))
        })
    }
}
