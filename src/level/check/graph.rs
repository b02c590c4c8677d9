//! The level's spaces as the nodes of a graph, and their openings as its edges.
//!
//! A cell's first space has the cell's own index, so a map of boxes is its own graph. The other
//! spaces of diagonals and decks are numbered on from the last cell.

use std::collections::HashMap;

use super::progress::{Progress, Signals};
use crate::level::shape::{Opening, Space, SpaceId};
use crate::level::{CeilingMotion, Fence, Level, Motion};
use crate::math::{CellPosition, Fixed, ratio};

/// A set of pairs: at which rest one space is, and at which the other. Rest 0 is where a floor or
/// a ceiling begins and 1 where it goes. A crusher counts as always up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rests(u8);

impl Rests {
    pub const ALL: Self = Self(0b1111);
    pub const NONE: Self = Self(0);

    pub fn has(self, from: usize, to: usize) -> bool {
        self.0 >> (2 * from + to) & 1 == 1
    }

    /// Those at which `holds` is true of `opening`.
    pub fn when(level: &Level, opening: &Opening, holds: impl Fn(&Opening) -> bool) -> Self {
        let moved = |mut space: Space| {
            let zone = level.shapes().acting_zone(&space).filter(|zone| !zone.is_still())?;
            if let Motion::Lift { to } | Motion::Once { to, .. } = zone.motion {
                space = space.with_floor(to);
            }
            if let CeilingMotion::Once { to, .. } = zone.ceiling_motion {
                space = space.with_ceiling(to);
            }
            Some(space)
        };
        let (from, to) = (moved(opening.from), moved(opening.to));
        if from.is_none() && to.is_none() {
            return if holds(opening) { Self::ALL } else { Self::NONE };
        }
        let (from, to) =
            ([opening.from, from.unwrap_or(opening.from)], [opening.to, to.unwrap_or(opening.to)]);
        let bits = (0..4).map(|pair| {
            u8::from(holds(&Opening { from: from[pair / 2], to: to[pair % 2], ..*opening })) << pair
        });
        Self(bits.sum())
    }
}

/// Every edge has its reverse, even where nobody gets through either way.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    /// At which a player can step through.
    pub rests: Rests,
    /// Two level pieces of one zone, with nothing between them.
    pub is_seamless: bool,
    /// Indexes `Graph::fences`.
    fences: u16,
}

pub struct Graph {
    width: usize,
    cell_count: usize,
    /// Those after the cells' first ones, sorted.
    other_spaces: Vec<SpaceId>,
    /// Where each node's edges begin, and then where the last end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    /// Each combination of signals that clears an edge of its fences. The first is none.
    fences: Vec<Progress>,
}

impl Graph {
    pub fn new(level: &Level, signals: &Signals) -> Self {
        let shapes = level.shapes();
        let spaces = (0..level.cells.len()).flat_map(|index| shapes.spaces(level.position(index)));
        let mut other_spaces: Vec<_> =
            spaces.map(|space| space.id).filter(|id| id.layer() > 0).collect();
        other_spaces.sort();
        let mut graph = Self {
            width: level.width,
            cell_count: level.cells.len(),
            other_spaces,
            starts: vec![0],
            edges: Vec::new(),
            fences: vec![Progress::NONE],
        };
        let mut fence_indices = HashMap::new();
        for node in 0..graph.node_count() {
            for opening in
                shapes.space(graph.space(node)).into_iter().flat_map(|from| shapes.openings(from))
            {
                let (from, to) = (opening.from, opening.to);
                let is_right_way = shapes.is_right_way(from.id.cell(), to.id.cell());
                let cleared_by =
                    signals.clearing(shapes.fences_in(&opening)).filter(|_| is_right_way);
                let fences =
                    cleared_by.filter(|&needed| needed != Progress::NONE).map_or(0, |needed| {
                        *fence_indices.entry(needed).or_insert_with(|| {
                            graph.fences.push(needed);
                            graph.fences.len() as u16 - 1
                        })
                    });
                graph.edges.push(Edge {
                    to: graph.node(to.id) as u32,
                    rests: cleared_by.map_or(Rests::NONE, |_| {
                        Rests::when(level, &opening, |opening| opening.allows_climb(level.climb))
                    }),
                    is_seamless: cleared_by == Some(Progress::NONE)
                        && (from.zone, from.id.storey) == (to.zone, to.id.storey)
                        && from.is_flat()
                        && to.is_flat(),
                    fences,
                });
            }
            graph.starts.push(graph.edges.len() as u32);
        }
        graph
    }

    pub fn node_count(&self) -> usize {
        self.cell_count + self.other_spaces.len()
    }

    /// Of a space of the level, or of a wall.
    pub fn node(&self, space: SpaceId) -> usize {
        let CellPosition { x, y } = space.cell();
        let other =
            (space.layer() > 0).then(|| self.other_spaces.binary_search(&space).ok()).flatten();
        other.map_or(y as usize * self.width + x as usize, |index| self.cell_count + index)
    }

    pub fn space(&self, node: usize) -> SpaceId {
        match node.checked_sub(self.cell_count) {
            Some(index) => self.other_spaces[index],
            None => SpaceId::floor_of(CellPosition::new(
                (node % self.width) as i32,
                (node / self.width) as i32,
            )),
        }
    }

    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    /// The signals that must have fired for `edge` to be free of fences.
    pub fn fences(&self, edge: Edge) -> Progress {
        self.fences[usize::from(edge.fences)]
    }
}

impl Signals {
    /// What takes all these fences away; `None` if one of them stays for good.
    pub fn clearing<'a>(&self, mut fences: impl Iterator<Item = &'a Fence>) -> Option<Progress> {
        fences.try_fold(Progress::NONE, |all, fence| Some(all | self.of(Some(fence.gone_on?))))
    }
}

/// Whether a monster beyond `opening` can surely be hit: not through a slit, nor straight up or
/// down.
pub fn is_sure_shot(opening: &Opening) -> bool {
    const MIN_GAP: Fixed = ratio(1, 2);
    const MAX_RISE: Fixed = Fixed::ONE;
    opening.gaps()[0] >= MIN_GAP && opening.rises().iter().all(|rise| rise.abs() <= MAX_RISE)
}
