//! The way to an exit in the fewest steps: a breadth-first search over spaces and progress.

use std::collections::{HashMap, VecDeque};

use super::effects::Move;
use super::graph::Edge;
use super::moves::Moves;
use super::progress::{Layers, Progress, State, TooIntricate};
use super::regions::Regions;

/// The most states that a search visits: enough for three keys and three signals, in any order,
/// on the largest map.
const MAX_WORK: usize = 66 << 20;
/// Noting a jump costs about as much as this many visits.
const WORK_OF_A_LEAP: usize = 16;

/// A state's mark says how it was first reached. The others are a step with no side effect: one
/// more than the index of the edge that leads back.
const UNSEEN: u8 = 0;
const BY_LEAP: u8 = u8::MAX;

/// A way into a state that its mark cannot describe.
enum Jump {
    Start,
    Step { from: State, edge: Edge },
    Choice { from: State, action: Move },
}

struct Search<'a> {
    moves: &'a Moves,
    regions: &'a Regions,
    layers: Layers<u8>,
    jumps: HashMap<State, Jump>,
    queue: VecDeque<State>,
    work: usize,
}

/// `None` if there is no way.
pub fn shortest(
    moves: &Moves,
    regions: &Regions,
    space: usize,
    progress: Progress,
) -> Result<Option<Vec<Move>>, TooIntricate> {
    let layers = Layers::new(moves.graph.node_count());
    let mut search =
        Search { moves, regions, layers, jumps: HashMap::new(), queue: VecDeque::new(), work: 0 };
    search.jump(Jump::Start, space, moves.arrive(space, progress))?;
    while let Some(state) = search.queue.pop_front() {
        if moves.is_exit(state.place as usize) {
            return Ok(Some(search.moves_to(state)));
        }
        search.step_from(state)?;
    }
    Ok(None)
}

impl Search<'_> {
    fn step_from(&mut self, state: State) -> Result<(), TooIntricate> {
        self.work += 1;
        let (from, progress) = (state.place as usize, self.layers.progress(state));
        for &edge in self.moves.graph.edges(from) {
            let (to, next) = (edge.to as usize, State { place: edge.to, ..state });
            match self.moves.plain_step(from, edge) {
                Some(false) => {}
                Some(true) if !self.step_to(next, from) => {}
                // On plain floor, waiting is the only choice.
                Some(true) if self.moves.timers.is_empty() => self.queue.push_back(next),
                Some(true) => self.enqueue(next)?,
                None => match self.moves.walk(from, edge, progress) {
                    Some(end) if end != (to, progress) => {
                        self.jump(Jump::Step { from: state, edge }, end.0, end.1)?
                    }
                    Some(_) if self.step_to(next, from) => self.enqueue(next)?,
                    _ => {}
                },
            }
        }
        if self.work > MAX_WORK { Err(TooIntricate) } else { Ok(()) }
    }

    /// Whether the state is new.
    fn step_to(&mut self, state: State, from: usize) -> bool {
        *self.layers.mark(state) == UNSEEN
            && self.visit(state, 1 + self.edge_between(state.place as usize, from) as u8)
    }

    /// Its index among the edges of `from`.
    fn edge_between(&self, from: usize, to: usize) -> usize {
        let mut edges = self.moves.graph.edges(from).iter();
        edges.position(|edge| edge.to as usize == to).expect("every edge has its reverse")
    }

    /// Whether the state is new.
    fn visit(&mut self, state: State, how: u8) -> bool {
        let mark = self.layers.mark_mut(state);
        let is_new = *mark == UNSEEN;
        if is_new {
            *mark = how;
        }
        is_new
    }

    fn jump(&mut self, jump: Jump, space: usize, progress: Progress) -> Result<(), TooIntricate> {
        self.land(jump, space, progress)?.map_or(Ok(()), |state| self.enqueue(state))
    }

    /// The state, if it is new.
    fn land(
        &mut self,
        jump: Jump,
        space: usize,
        progress: Progress,
    ) -> Result<Option<State>, TooIntricate> {
        self.work += WORK_OF_A_LEAP;
        let state = State { layer: self.layers.find_or_add(progress)?, place: space as u32 };
        if !self.visit(state, BY_LEAP) {
            return Ok(None);
        }
        self.jumps.insert(state, jump);
        Ok(Some(state))
    }

    /// Choices take no step, so what they lead to joins the queue at once. The fewest choices come
    /// first: a route that turned a toggle off and on again would hold the bot there for ever.
    fn enqueue(&mut self, state: State) -> Result<(), TooIntricate> {
        let (space, mut at) = (state.place as usize, self.queue.len());
        self.queue.push_back(state);
        while let Some(&from) = self.queue.get(at) {
            for (action, progress) in
                self.regions.choices(self.moves, space, self.layers.progress(from))
            {
                let next = self.land(Jump::Choice { from, action }, space, progress)?;
                self.queue.extend(next);
            }
            at += 1;
        }
        Ok(())
    }

    fn moves_to(&self, mut state: State) -> Vec<Move> {
        let mut moves = Vec::new();
        loop {
            let (from, edge) = match self.jumps.get(&state) {
                Some(Jump::Start) => break,
                Some(&Jump::Step { from, edge }) => (from, edge),
                Some(&Jump::Choice { from, action }) => {
                    moves.push(action);
                    state = from;
                    continue;
                }
                None => {
                    let (graph, here) = (&self.moves.graph, state.place as usize);
                    let back =
                        graph.edges(here)[usize::from(self.layers.mark(state) - 1)].to as usize;
                    (
                        State { place: back as u32, ..state },
                        graph.edges(back)[self.edge_between(back, here)],
                    )
                }
            };
            moves.extend(
                self.moves
                    .moves_of_walk(from.place as usize, edge, self.layers.progress(from))
                    .rev(),
            );
            state = from;
        }
        moves.reverse();
        moves
    }
}
