//! Hangs signs and ornaments on walls, and stains walls and floors.

use super::builder::{Builder, BuiltRoom};
use super::choice::RandomChoice;
use super::draft::{CELL, in_cells};
use super::floor_plan::{Design, ZoneKind};
use super::geometry::Cursor;
use super::layout::Role;
use crate::math::Side;

/// Of the middle of an ornament, which is up to a cell tall.
const ORNAMENT_HEIGHT: i32 = 6;
/// In percent, for each cell of bare wall.
const STAIN_CHANCE: u32 = 14;

impl Builder {
    pub fn add_decals(&mut self, built: &BuiltRoom) {
        let ornaments =
            [self.random.pick(self.style.ornaments), self.random.pick(self.style.ornaments)];
        for side in Side::ALL {
            let (wall, half) = (built.room.wall(side), built.room.half_towards(side).1);
            for right in -half..=half {
                let front = wall.moved(-1, right);
                let Some(place) = built.plan.locate(front.cell) else { continue };
                let Some((floor, ceiling)) = self.draft.heights(front.cell) else { continue };
                if !self.draft.is_rock(front.at(1, 0))
                    || built.plan.cell_plan(place).slope.is_some()
                {
                    continue;
                }
                if right % 3 == 0 && built.plan.design != Design::Cave {
                    self.hang(front, ornaments[side as usize % 2], ORNAMENT_HEIGHT);
                } else if self.random.chance(STAIN_CHANCE) {
                    // Leaks and ivy come down from the top.
                    let stain = self.random.pick(self.style.stains);
                    self.hang(front, stain, ceiling - floor - CELL / 2);
                }
            }
        }
        let is_plain = |place: &_| {
            matches!(built.plan.cell_plan(*place).kind, ZoneKind::Plain | ZoneKind::Open)
        };
        let count = built.room.half.1 as usize - 1;
        for cell in self.free_cells(built, is_plain).into_iter().take(count) {
            let mark = self.random.pick(self.style.floor_marks);
            let facing = 90 * self.random.below(4);
            self.draft.add_decal(cell, format!("{mark} floor facing={facing}"));
        }
        if matches!(built.room.role, Role::Start | Role::Prize) {
            let emblem = format!("{} floor scale=2", self.style.emblem);
            self.draft.add_decal(built.room.axis.cell, emblem);
        }
    }

    /// On both side walls of the porch of a locked door.
    pub fn add_door_signs(&mut self, porch: Cursor, to: &BuiltRoom) {
        let sign =
            self.style.door_signs[if to.room.role == Role::Exit { 0 } else { to.room.section }];
        for quarters in [1, 3] {
            self.hang(porch.turned(quarters).moved(1, 0), sign, CELL / 2);
        }
    }

    /// On the wall that `front` looks at.
    fn hang(&mut self, front: Cursor, decal: &str, height: i32) {
        let (side, height) = (front.side.name(), in_cells(height));
        self.draft.add_decal(front.cell, format!("{decal} side={side} height={height}"));
    }
}
