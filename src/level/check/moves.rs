//! What a player can do, in one level on one skill. Spaces go by their nodes in the graph here.

use super::graph::{Edge, Graph, Rests, is_sure_shot};
use super::progress::{Progress, Signals, TooIntricate};
use crate::level::shape::{Opening, SpaceId};
use crate::level::{CellKind, Level, Motion, Storey, ThingKind, Zone};
use crate::math::{CellPosition, Fixed, Side};
use crate::rules::{Rules, Skill};

/// In `Moves::effects_of`: a wall, a column or a solid prop.
const SOLID: u32 = u32::MAX;

/// One thing that a player does on the way to the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Into a neighbouring space, once its door has opened or its floor has come.
    Walk(SpaceId),
    /// Stay on the lift until its floor is at this height.
    RideLift(Fixed),
    /// The walk before ended on a teleporter, which leads here.
    Teleport(CellPosition),
    /// The wall beside the player.
    UseSwitch(CellPosition),
    /// The monster that sends a signal, by its index in `Level::things`.
    Kill(usize),
}

/// Progress that can be had once other progress has been made.
#[derive(Clone, Copy)]
pub struct Gain {
    needs: Progress,
    gives: Progress,
}

impl Gain {
    pub fn after(self, progress: Progress) -> Option<Progress> {
        (progress.includes(self.needs) && !progress.includes(self.gives))
            .then_some(progress | self.gives)
    }
}

/// What a player may choose to do in a space, beside leaving it.
#[derive(Clone, Copy)]
struct Choice {
    action: Move,
    gain: Gain,
    /// The node of a monster, and the rests at which it is in the line of fire. A switch has none.
    target: Option<(usize, Rests)>,
}

#[derive(Clone, Copy, Default)]
enum Floor {
    #[default]
    Still,
    Lift([Fixed; 2]),
    Once {
        on: Progress,
    },
}

/// All that a space does to a player.
#[derive(Clone, Default)]
struct Effects {
    /// Of a floor; a deck has none.
    zone: Option<u32>,
    floor: Floor,
    lock: Progress,
    /// Made on entering, whether the player likes it or not.
    triggers: Vec<Gain>,
    choices: Vec<Choice>,
    teleports_to: Option<usize>,
    is_exit: bool,
}

impl Effects {
    /// Those that its floor can be at: both for a lift, else one.
    fn rests(&self, progress: Progress) -> std::ops::Range<usize> {
        match self.floor {
            Floor::Lift(_) => 0..2,
            Floor::Once { on } if progress.includes(on) => 1..2,
            _ => 0..1,
        }
    }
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
    /// A monster may be killed from afar, or by another: its signal can come at any time.
    pub deaths: Vec<(usize, Gain)>,
}

impl Moves {
    pub fn new(level: &Level, rules: &Rules, skill: Skill) -> Result<Self, TooIntricate> {
        let signals = Signals::new(level, rules)?;
        let graph = Graph::new(level, &signals);
        let floors =
            level.zones.iter().zip(0..).map(|(zone, index)| zone_effects(zone, index, &signals));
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
            deaths: Vec::new(),
        };
        moves.add_machines(level);
        moves.add_things(level, rules, skill);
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

    fn add_machines(&mut self, level: &Level) {
        for (index, cell) in level.cells.iter().enumerate() {
            match cell.kind {
                CellKind::Exit => self.change(index, |effects| effects.is_exit = true),
                CellKind::Door(door) => {
                    let door = &level.doors[door as usize];
                    let lock = door.key.map_or(self.signals.of(door.opens_on), Progress::key);
                    if lock != Progress::NONE {
                        self.change(index, |effects| effects.lock = lock);
                    }
                }
                CellKind::Teleporter(teleporter) => {
                    let destination =
                        level.index(level.teleporters[teleporter as usize].destination);
                    self.change(index, |effects| effects.teleports_to = destination);
                }
                CellKind::Wall(wall) => {
                    let gives = self.signals.of(level.walls[wall as usize].sends);
                    if gives != Progress::NONE {
                        self.add_switch(level, level.position(index), gives);
                    }
                }
                _ => {}
            }
        }
    }

    /// It is worked from the floor beside it, unless a fence stands between.
    fn add_switch(&mut self, level: &Level, wall: CellPosition, gives: Progress) {
        let shapes = level.shapes();
        for side in Side::ALL {
            let beside = shapes.part_on_side(wall.beside(side), side.opposite()).on(Storey::Floor);
            if shapes.space(beside).is_some()
                && let Some(needs) =
                    self.signals.clearing(shapes.fence_on(beside, side.opposite()).into_iter())
            {
                let choice = Choice {
                    action: Move::UseSwitch(wall),
                    gain: Gain { needs, gives },
                    target: None,
                };
                self.change(self.graph.node(beside), |effects| effects.choices.push(choice));
            }
        }
    }

    fn add_things(&mut self, level: &Level, rules: &Rules, skill: Skill) {
        let shapes = level.shapes();
        for (index, thing) in
            level.things.iter().enumerate().filter(|(_, thing)| thing.is_on(skill))
        {
            let gain = Gain {
                needs: self.signals.of(thing.appears_on),
                gives: self.signals.given_by(thing, rules),
            };
            if gain.gives == Progress::NONE {
                continue;
            }
            let space = shapes.space_of(thing);
            let node = self.graph.node(space.id);
            if !matches!(thing.kind, ThingKind::Monster(_)) {
                self.change(node, |effects| effects.triggers.push(gain));
                continue;
            }
            self.deaths.push((index, gain));
            let within = Opening { from: space, to: space, side: None, ends: [thing.position; 2] };
            for shot in shapes.openings(space).map(|opening| opening.reversed()).chain([within]) {
                let panes = shapes.fences_in(&shot).filter(|fence| fence.glass.is_some());
                let Some(unglazed) = self.signals.clearing(panes) else { continue };
                let choice = Choice {
                    action: Move::Kill(index),
                    gain: Gain { needs: gain.needs | unglazed, ..gain },
                    target: Some((node, Rests::when(level, &shot, is_sure_shot))),
                };
                self.change(self.graph.node(shot.from.id), |effects| effects.choices.push(choice));
            }
        }
    }

    /// Changes one space, which gets effects of its own for that. Solid ones stay as they are.
    fn change(&mut self, node: usize, change: impl FnOnce(&mut Effects)) {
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
        while let Some(more) =
            self.effects(node).triggers.iter().find_map(|gain| gain.after(progress))
        {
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
        let choices = if self.is_plain[node] || self.is_exit(node) {
            &[][..]
        } else {
            &self.effects(node).choices
        };
        let can_shoot = move |(target, sure): (usize, Rests)| {
            self.effects(node)
                .rests(progress)
                .any(|own| self.effects(target).rests(progress).any(|other| sure.has(own, other)))
        };
        let possible = choices.iter().filter(move |choice| choice.target.is_none_or(can_shoot));
        possible.filter_map(move |choice| {
            Some((choice.action, self.arrive(node, choice.gain.after(progress)?)))
        })
    }
}

fn zone_effects(zone: &Zone, index: u32, signals: &Signals) -> Effects {
    let floor = match zone.motion {
        Motion::Still => Floor::Still,
        Motion::Lift { to } => Floor::Lift([zone.span.floor, to]),
        Motion::Once { on, .. } => Floor::Once { on: signals.of(Some(on)) },
    };
    let trigger = Gain { needs: Progress::NONE, gives: signals.of(zone.sends) };
    let triggers = Vec::from_iter(Some(trigger).filter(|gain| gain.gives != Progress::NONE));
    Effects { zone: Some(index), floor, triggers, ..Effects::default() }
}
