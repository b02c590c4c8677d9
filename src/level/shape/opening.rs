//! Where two spaces meet, and the rules of getting through that the checker and the simulation
//! share.
//!
//! An opening is one whole edge: a side of a cell, or its diagonal. A rule holds for all of it or
//! for none, so the checker need not know where along the edge a player crosses. Floors and
//! ceilings are planes, so it is enough to ask at the edge's two ends.

use super::space::{Half, Part, Space, SpaceId};
use super::{Machines, Shapes};
use crate::level::{CellKind, Fence, PLAYER_HEIGHT, STEP_HEIGHT, Span, Storey};
use crate::math::{Fixed, Side, Vector};

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub from: Space,
    pub to: Space,
    /// Of the cell of `from`; `None` across its diagonal.
    pub side: Option<Side>,
    pub ends: [Vector; 2],
}

impl Opening {
    /// Those of `from` and `to`, at each end.
    pub fn spans(&self) -> [(Span, Span); 2] {
        self.ends.map(|end| (self.from.span_at(end), self.to.span_at(end)))
    }

    /// Whether the heights let a player walk through. Doors, fences and props have their own say.
    pub fn allows_step(&self) -> bool {
        self.allows_climb(STEP_HEIGHT)
    }

    /// The same for one who pulls up onto ledges of that height. A deck is climbed only if it is
    /// too low to walk under, so that a step never has two ends.
    pub fn allows_climb(&self, height: Fixed) -> bool {
        let height =
            if self.to.id.storey == Storey::Deck { height.min(PLAYER_HEIGHT) } else { height };
        self.from.headroom().min(self.to.headroom()) >= PLAYER_HEIGHT
            && self.spans().iter().all(|(from, to)| from.allows_step_to(*to, height))
    }

    /// The height of the gap, where it is least and where it is most.
    pub fn gaps(&self) -> [Fixed; 2] {
        let [one, other] = self.spans().map(|(from, to)| from.opening_to(to));
        [one.min(other), one.max(other)]
    }

    /// How far the floor goes up, where that is least and where it is most. A drop is negative.
    pub fn rises(&self) -> [Fixed; 2] {
        let [one, other] = self.spans().map(|(from, to)| to.floor - from.floor);
        [one.min(other), one.max(other)]
    }

    pub fn reversed(&self) -> Self {
        Self { from: self.to, to: self.from, side: self.side.map(Side::opposite), ends: self.ends }
    }
}

impl<'a, M: Machines> Shapes<'a, M> {
    /// The parts that share an edge with `part`, solid ones too, with the side of the cell that
    /// this edge is on. They come in the order of [`Side::ALL`], and then the cell's other half.
    pub fn adjoining(self, part: Part) -> impl Iterator<Item = (Option<Side>, Part)> {
        let [east, south, west, north] = Side::ALL.map(Some);
        let apex = self.apex(part);
        [east, south, west, north, None].into_iter().filter_map(move |edge| match edge {
            Some(side) if apex.is_none_or(|apex| apex.sides().contains(&side)) => {
                Some((edge, self.part_on_side(part.cell.beside(side), side.opposite())))
            }
            Some(_) => None,
            None => {
                let half = if part.half == Half::Main { Half::Corner } else { Half::Main };
                apex.map(|_| (None, Part { half, ..part }))
            }
        })
    }

    /// To every space that shares an edge with `from`, whether anything gets through or not.
    pub fn openings(self, from: Space) -> impl Iterator<Item = Opening> {
        self.adjoining(from.id.part).flat_map(move |(side, part)| {
            self.storeys(part).map(move |to| Opening {
                from,
                to,
                side,
                ends: self.edge(from.id.part, side),
            })
        })
    }

    /// `None` if the two share no edge.
    pub fn opening(self, from: Space, to: Space) -> Option<Opening> {
        let (side, _) = self.adjoining(from.id.part).find(|(_, part)| *part == to.id.part)?;
        Some(Opening { from, to, side, ends: self.edge(from.id.part, side) })
    }

    /// The ends of a part's edge on that side, or of its diagonal; clockwise round the part.
    pub fn edge(self, part: Part, side: Option<Side>) -> [Vector; 2] {
        let across = || self.apex(part).map(|apex| [apex.turned(1), apex.turned(3)]);
        let corners = side.map(Side::corners).or_else(across);
        corners.map_or([part.cell.centre(); 2], |corners| {
            corners.map(|corner| part.cell.corner() + corner.offset())
        })
    }

    /// The fence that stands on the edges of this space, unless a signal has taken it away.
    pub fn fence(self, id: SpaceId) -> Option<&'a Fence> {
        let CellKind::Fence(index) = self.level.cell(id.cell()).kind else { return None };
        let fence = &self.level.fences[index as usize];
        let is_gone = fence.gone_on.is_some_and(|signal| self.machines.has_fired(signal));
        (fence.storey == id.storey && !is_gone).then_some(fence)
    }

    pub fn fence_on(self, id: SpaceId, side: Side) -> Option<&'a Fence> {
        self.fence(id).filter(|fence| fence.sides[side as usize])
    }

    /// Those across an opening: each of its two spaces may have one. However low, it stops everybody.
    pub fn fences_in(self, opening: &Opening) -> impl Iterator<Item = &'a Fence> + use<'a, M> {
        let (from, to) = (opening.from.id, opening.to.id);
        let fences = opening
            .side
            .map(|side| [self.fence_on(from, side), self.fence_on(to, side.opposite())]);
        fences.into_iter().flatten().flatten()
    }
}
