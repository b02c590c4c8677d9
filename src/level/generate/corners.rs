//! Turns the steps in the outlines of walls and zones into diagonals.
//!
//! ```text
//!   1111111       1111111      Rock that juts into a room loses half a cell, so no way narrows.
//!   111....       11/....
//!   11.....  ->   1/.....
//!   1...aaa       1.../aa      A zone gives its outer corner to the zone round it.
//!   1...aaa       1...aaa
//! ```

use super::builder::{Builder, BuiltRoom};
use super::floor_plan::RoomCell;
use super::geometry::corner_name;
use crate::math::{Corner, Side};

impl Builder {
    pub fn cut_wall_corners(&mut self, built: &BuiltRoom) {
        let mut cuts = Vec::new();
        for cell in built.room.bounds().cells().filter(|&cell| self.draft.is_rock(cell)) {
            for corner in Corner::ALL {
                let zone_at = |side| {
                    built.plan.locate(cell.beside(side))?;
                    self.draft.zone(cell.beside(side))
                };
                // With anything but wall behind it, the diagonal would end in a slit.
                let is_backed = |&side: &Side| self.draft.zone(cell.beside(side)).is_none();
                if let [Some(zone), Some(other)] = corner.opposite().sides().map(zone_at)
                    && corner.sides().iter().all(is_backed)
                {
                    cuts.push((cell, corner, if zone == other { zone } else { built.zone }));
                }
            }
        }
        for (cell, corner, zone) in cuts {
            self.draft.dig(cell, zone);
            // Between two other diagonals, a slash could not tell which half is wall.
            let is_clear = |side| !self.draft.is_split(cell.beside(side));
            if corner.opposite().sides().into_iter().any(is_clear) {
                let is_rising = matches!(corner, Corner::NorthWest | Corner::SouthEast);
                self.draft.put(cell, if is_rising { "/" } else { "\\" });
            } else {
                self.draft.put(cell, &format!("diagonal corner={}", corner.name()));
            }
            self.draft.block(cell);
        }
    }

    pub fn cut_zone_corners(&mut self, built: &BuiltRoom) {
        let plan = &built.plan;
        for place in plan.cells().filter(|place| place.along > 0 && place.across > 0) {
            let RoomCell { cell, inwards, .. } = place;
            let (own, outwards) = (plan.cell_plan(place), inwards.map(Side::opposite));
            let plan_at = |side| Some(plan.cell_plan(plan.locate(cell.beside(side))?));
            if let [Some(outer), Some(other)] = outwards.map(plan_at)
                && outer == other
                && outer != own
                && own.slope.or(outer.slope).is_none()
                && self.draft.is_free(cell)
            {
                let zone = self.zone_for(built, outer, "");
                self.draft.split(cell, corner_name(outwards), zone);
            }
        }
    }
}
