//! Visits every state that play can lead to, and finds those from which an exit can be reached.

use super::effects::Move;
use super::moves::Moves;
use super::progress::{Layers, Progress, State, TooIntricate};
use super::regions::Regions;

/// The most transitions that a survey tries. Three keys on the roughest map of the largest size
/// stay below it, so only signals can make a level too intricate.
const MAX_WORK: usize = 40_000_000;
/// Each state of progress costs about as much as this many transitions.
const WORK_OF_A_CHANGE: usize = 16;
const END_OF_LIST: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub enum Cause {
    Step {
        from: usize,
        to: usize,
    },
    Choice(Move),
    /// One of `Moves::accidents`.
    Accident(Move),
}

/// Something that happens, and how the player stands after it.
#[derive(Clone, Copy)]
pub struct Transition {
    pub cause: Cause,
    pub space: usize,
    pub progress: Progress,
}

struct Node {
    state: State,
    /// The head of a list in `Survey::ways_in`.
    first_way_in: u32,
    can_finish: bool,
}

struct WayIn {
    from: u32,
    next: u32,
}

pub struct Survey<'a> {
    moves: &'a Moves,
    regions: &'a Regions,
    /// Each state's index in `nodes`, plus one.
    layers: Layers<u32>,
    nodes: Vec<Node>,
    ways_in: Vec<WayIn>,
    /// So many of the first nodes can be reached at will. The others need an accident.
    certain: usize,
    work: usize,
}

impl<'a> Survey<'a> {
    pub fn new(
        moves: &'a Moves,
        regions: &'a Regions,
        space: usize,
        progress: Progress,
    ) -> Result<Self, TooIntricate> {
        let layers = Layers::new(regions.count());
        let mut survey = Self {
            moves,
            regions,
            layers,
            nodes: Vec::new(),
            ways_in: Vec::new(),
            certain: 0,
            work: 0,
        };
        survey.node(None, space, moves.arrive(space, progress))?;
        let mut done = survey.explore(0)?;
        survey.certain = done;
        let mut next = 0;
        while let Some(&Node { state, .. }) = survey.nodes.get(next) {
            // Nobody can count on an accident, so it is no way in.
            survey.work += moves.accidents.len();
            for accident in accidents(moves, regions, state, survey.layers.progress(state)) {
                survey.node(None, accident.space, accident.progress)?;
            }
            done = survey.explore(done)?;
            next += 1;
        }
        survey.work_back_from_exits();
        Ok(survey)
    }

    /// The node of a state, new or not. `near` saves looking for the layer if it is the same.
    fn node(
        &mut self,
        near: Option<State>,
        space: usize,
        progress: Progress,
    ) -> Result<usize, TooIntricate> {
        let layer = match near.filter(|&near| self.layers.progress(near) == progress) {
            Some(near) => near.layer,
            None => {
                self.work += WORK_OF_A_CHANGE;
                self.layers.find_or_add(progress)?
            }
        };
        if self.work > MAX_WORK {
            return Err(TooIntricate);
        }
        let state = State { layer, place: self.regions.of(space) };
        let mark = self.layers.mark_mut(state);
        if *mark == 0 {
            self.nodes.push(Node {
                state,
                first_way_in: END_OF_LIST,
                can_finish: self.moves.is_exit(space),
            });
            *mark = self.nodes.len() as u32;
        }
        Ok(*mark as usize - 1)
    }

    /// Follows the player's choices from the node `next` and all later ones. Returns their count.
    fn explore(&mut self, mut next: usize) -> Result<usize, TooIntricate> {
        while let Some(&Node { state, .. }) = self.nodes.get(next) {
            let (space, progress) =
                (self.regions.first_space(state.place), self.layers.progress(state));
            self.work += self.regions.links(state.place).len();
            self.work += self.regions.cost_of_choices(self.moves, space, progress);
            for choice in choices(self.moves, self.regions, state, progress) {
                let to = self.node(Some(state), choice.space, choice.progress)?;
                let rest =
                    std::mem::replace(&mut self.nodes[to].first_way_in, self.ways_in.len() as u32);
                self.ways_in.push(WayIn { from: next as u32, next: rest });
            }
            next += 1;
        }
        Ok(next)
    }

    fn work_back_from_exits(&mut self) {
        let mut pending: Vec<usize> =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].can_finish).collect();
        while let Some(node) = pending.pop() {
            let mut way = self.nodes[node].first_way_in;
            while let Some(&WayIn { from, next }) = self.ways_in.get(way as usize) {
                if !std::mem::replace(&mut self.nodes[from as usize].can_finish, true) {
                    pending.push(from as usize);
                }
                way = next;
            }
        }
    }

    /// From where the survey began.
    pub fn can_finish(&self) -> bool {
        self.nodes[0].can_finish
    }

    /// Region, progress and whether an exit can be reached, for each state reached at will.
    pub fn certain_states(&self) -> impl Iterator<Item = (u32, Progress, bool)> {
        let nodes = self.nodes[..self.certain].iter();
        nodes.map(|node| (node.state.place, self.layers.progress(node.state), node.can_finish))
    }

    /// The transitions that lose a game which could be won until then, nearest first.
    pub fn fatal_transitions(&self) -> impl Iterator<Item = (Progress, Transition)> {
        let any_lost = self.nodes.iter().any(|node| !node.can_finish);
        let hopeful =
            self.nodes.iter().take_while(move |_| any_lost).filter(|node| node.can_finish);
        hopeful
            .flat_map(|&Node { state, .. }| {
                let (moves, regions, before) =
                    (self.moves, self.regions, self.layers.progress(state));
                let all = choices(moves, regions, state, before)
                    .chain(accidents(moves, regions, state, before));
                all.map(move |transition| (before, transition))
            })
            .filter(|(_, transition)| {
                self.layers.find(transition.progress).is_some_and(|layer| {
                    let mark =
                        self.layers.mark(State { layer, place: self.regions.of(transition.space) });
                    !self.nodes[*mark as usize - 1].can_finish
                })
            })
    }
}

/// What the player can do in a state.
fn choices<'a>(
    moves: &'a Moves,
    regions: &'a Regions,
    state: State,
    progress: Progress,
) -> impl Iterator<Item = Transition> + 'a {
    let steps = regions.links(state.place).iter().filter_map(move |link| {
        let (from, to) = (link.from as usize, link.edge.to as usize);
        let (space, progress) = Regions::follow(moves, link, progress)?;
        Some(Transition { cause: Cause::Step { from, to }, space, progress })
    });
    let space = regions.first_space(state.place);
    steps.chain(regions.choices(moves, space, progress).map(move |(action, progress)| Transition {
        cause: Cause::Choice(action),
        space,
        progress,
    }))
}

/// What can befall the player in a state.
fn accidents<'a>(
    moves: &'a Moves,
    regions: &Regions,
    state: State,
    progress: Progress,
) -> impl Iterator<Item = Transition> + 'a {
    let space = regions.first_space(state.place);
    moves.accidents.iter().filter_map(move |&(action, change)| {
        Some(Transition {
            cause: Cause::Accident(action),
            space,
            progress: moves.arrive(space, change.after(progress)?),
        })
    })
}
