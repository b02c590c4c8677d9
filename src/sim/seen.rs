//! What the players have seen, for the automap. It does not depend on the window's shape.

use super::Step;
use crate::math::{Fixed, GridRay, Ticks, ratio};

const RAYS: i32 = 96;
/// The rays are shared out over this many ticks.
const SWEEP: Ticks = 8;
/// Between neighbouring rays, in the units of `Angle`: together they span 105 degrees.
const RAY_SPACING: i32 = 200;
const VIEW_RANGE: Fixed = ratio(28, 1);

impl Step<'_> {
    pub(super) fn look_around(&mut self) {
        for player in 0..self.state.players.len() {
            let body = self.state.players[player].body;
            let first_ray = (self.state.tick % SWEEP) as i32;
            self.mark_seen(body.cell());
            for ray in (first_ray..RAYS).step_by(SWEEP as usize) {
                let direction =
                    body.facing.turned(((ray - RAYS / 2) * RAY_SPACING) as i16).direction();
                for crossing in GridRay::new(body.position.ground, direction).within(VIEW_RANGE) {
                    self.mark_seen(crossing.cell);
                    if !self.terrain().is_open(crossing.cell) {
                        break;
                    }
                }
            }
        }
    }

    fn mark_seen(&mut self, cell: crate::math::CellPosition) {
        if let Some(index) = self.level.index(cell) {
            self.state.seen.insert(index);
        }
    }
}
