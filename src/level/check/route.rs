//! The way to an exit in the fewest steps: a breadth-first search over cells and progress.

use std::collections::{HashMap, VecDeque};

use super::progress::{Layers, Progress, State, TooIntricate};
use super::terrain::{Move, Terrain};
use crate::math::Side;

/// The most states that a search visits: enough for three keys and three signals, in any order,
/// on the largest map.
const MAX_WORK: usize = 66 << 20;
/// Noting a leap costs about as much as this many visits.
const WORK_OF_A_LEAP: usize = 16;

/// A state's mark says how it was first reached. 1 to 4 are a step with no side effect, towards
/// that one of [`Side::ALL`].
const UNSEEN: u8 = 0;
const BY_LEAP: u8 = 5;

/// A way into a state that its mark cannot describe.
enum Leap {
    Start,
    Step { from: State, to: usize },
    Deed { from: State, deed: Move },
}

struct Search<'a> {
    terrain: &'a Terrain,
    layers: Layers<u8>,
    leaps: HashMap<State, Leap>,
    queue: VecDeque<State>,
    work: usize,
}

/// `None` if there is no way.
pub fn shortest(
    terrain: &Terrain,
    cell: usize,
    progress: Progress,
) -> Result<Option<Vec<Move>>, TooIntricate> {
    let layers = Layers::new(terrain.cell_count());
    let mut search =
        Search { terrain, layers, leaps: HashMap::new(), queue: VecDeque::new(), work: 0 };
    search.leap(Leap::Start, cell, terrain.arrive(cell, progress))?;
    while let Some(state) = search.queue.pop_front() {
        if terrain.is_exit(state.place as usize) {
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
        for (to, mark) in self.terrain.neighbours(from).into_iter().zip(1..) {
            let next = State { place: to as u32, ..state };
            match self.terrain.plain_step(from, to) {
                Some(possible) => {
                    if possible && self.visit(next, mark) {
                        self.queue.push_back(next);
                    }
                }
                None => match self.terrain.walk(from, to, progress) {
                    Some(end) if end != (to, progress) => {
                        self.leap(Leap::Step { from: state, to }, end.0, end.1)?
                    }
                    Some(_) if self.visit(next, mark) => self.enqueue(next)?,
                    _ => {}
                },
            }
        }
        if self.work > MAX_WORK { Err(TooIntricate) } else { Ok(()) }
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

    fn leap(&mut self, leap: Leap, cell: usize, progress: Progress) -> Result<(), TooIntricate> {
        self.work += WORK_OF_A_LEAP;
        let state = State { layer: self.layers.find_or_add(progress)?, place: cell as u32 };
        if !self.visit(state, BY_LEAP) {
            return Ok(());
        }
        self.leaps.insert(state, leap);
        self.enqueue(state)
    }

    /// Deeds take no step, so what they lead to joins the queue at once.
    fn enqueue(&mut self, state: State) -> Result<(), TooIntricate> {
        self.queue.push_back(state);
        let cell = state.place as usize;
        for (deed, progress) in self.terrain.deeds(cell, self.layers.progress(state)) {
            self.leap(Leap::Deed { from: state, deed }, cell, progress)?;
        }
        Ok(())
    }

    fn moves_to(&self, mut state: State) -> Vec<Move> {
        let mut moves = Vec::new();
        loop {
            let (from, to) = match self.leaps.get(&state) {
                Some(Leap::Start) => break,
                Some(&Leap::Step { from, to }) => (from, to),
                Some(&Leap::Deed { from, deed }) => {
                    moves.push(deed);
                    state = from;
                    continue;
                }
                None => {
                    let side = usize::from(self.layers.mark(state) - 1);
                    let back =
                        self.terrain.neighbours(state.place as usize)[(side + 2) % Side::ALL.len()];
                    (State { place: back as u32, ..state }, state.place as usize)
                }
            };
            moves.extend(
                self.terrain
                    .moves_of_walk(from.place as usize, to, self.layers.progress(from))
                    .rev(),
            );
            state = from;
        }
        moves.reverse();
        moves
    }
}
