//! A bridge on which the player crosses a hub before walking its floor.
//!
//! ```text
//!              I   I   I             = the deck: a balcony, the span and a landing
//!        ==              ==
//!   in ->==================          < the ramp, which leads down and back
//!        ==              ==
//!                    <<<<==          I a column
//!                    <<<<==
//! ```
//!
//! All of it but the balcony keeps clear of the two outer rings of cells, where passages come in.

use super::builder::{Builder, BuiltRoom};
use super::choice::RandomChoice;
use super::draft::in_cells;
use super::floor_plan::{CellPlan, ZoneKind};
use super::geometry::Rectangle;
use super::layout::BRIDGE_HEIGHT;
use crate::math::{CellPosition, Side};

const RAMP_LENGTH: i32 = 4;

impl Builder {
    pub fn build_bridge(&mut self, built: &BuiltRoom) {
        let (axis, long) = (built.room.axis, built.room.half.0);
        let ramp_side = self.random.pick(&[-1, 1]);
        let at = |ahead, aside| axis.at(ahead, aside * ramp_side);
        let cells = |from, to| Rectangle::between(from, to).cells().collect::<Vec<_>>();
        let landing = long - 3;
        let foot = landing - RAMP_LENGTH - 1;
        let deck = [
            cells(at(-long, -1), at(1 - long, 1)),
            cells(at(2 - long, 0), at(landing - 1, 0)),
            cells(at(landing, -1), at(landing + 1, 3)),
        ]
        .concat();
        let ramp = cells(at(foot + 1, 2), at(landing - 1, 3));
        let ends =
            [cells(at(foot, 2), at(foot, 3)), cells(at(-long - 1, -1), at(-long - 1, 1))].concat();
        let walkway = [&deck[..], &ramp, &ends].concat();

        let (texture, top) = (self.style.deck, in_cells(built.room.entrance()));
        let slab = format!("deck={top} deck-thickness=0.1875 deck-texture={texture}");
        for place in deck.iter().filter_map(|&cell| built.plan.locate(cell)) {
            let zone = self.zone_for(built, built.plan.cell_plan(place), &slab);
            self.draft.dig(place.cell, zone);
            self.rail(place.cell, &walkway, " deck");
        }
        if let Some(place) = built.plan.locate(at(foot + 1, 3)) {
            // One zone for all of it, so that it is one slope.
            let plan = built.plan.cell_plan(place);
            let kind = if plan.kind == ZoneKind::Open { plan.kind } else { ZoneKind::Trim };
            let slope = Some((axis.side, BRIDGE_HEIGHT, 0));
            let zone = self.zone_for(built, CellPlan { kind, slope, ..plan }, "");
            for &cell in &ramp {
                self.draft.dig(cell, zone);
                self.rail(cell, &walkway, "");
                self.draft.block(cell);
            }
        }
        cells(at(foot - 1, 1), at(foot, 4)).into_iter().for_each(|cell| self.draft.reserve(cell));
        for ahead in (3 - long..landing).step_by(2) {
            self.draft.put_solid(at(ahead, -2), self.style.column);
        }
        self.draft.add_thing(at(landing + 1, -1), "shells deck");
        for cell in [at(1 - long, 0), at(0, 0), at(landing, 1)] {
            self.draft.add_thing(cell, self.style.bridge_light);
        }
    }

    /// Fences off those sides of a cell where the walkway ends.
    fn rail(&mut self, cell: CellPosition, walkway: &[CellPosition], storey: &str) {
        let drops = Side::ALL.into_iter().filter(|&side| !walkway.contains(&cell.beside(side)));
        let sides: Vec<_> = drops.map(Side::name).collect();
        self.draft.reserve(cell);
        if !sides.is_empty() {
            let (sides, railing) = (sides.join(","), self.style.railing);
            self.draft.put(cell, &format!("fence side={sides} {railing}{storey}"));
        }
    }
}
