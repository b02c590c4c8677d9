//! What harm does to the level itself: it breaks walls, and works the switches that are shot.

use super::{Actor, Source, Step};
use crate::level::CellKind;
use crate::level::shape::Probe;
use crate::math::{CellPosition, Fixed, Line, Point, ratio};
use crate::rules::{Blast, Damage};

/// How far past a face the cell behind it is looked for.
const PROBE_DEPTH: Fixed = ratio(1, 100);

impl Step<'_> {
    /// `line` has met something upright after `distance`. Monsters' stray shots solve no puzzles.
    pub(super) fn hit_wall(
        &mut self,
        attacker: Actor,
        line: Line,
        distance: Fixed,
        damage: Damage,
    ) {
        let cell = line.at(distance + PROBE_DEPTH).ground.cell();
        match self.level.cell(cell).kind {
            _ if !matches!(attacker, Actor::Player(_)) => {}
            CellKind::Wall(wall) => {
                let wall = &self.level.walls[wall as usize];
                if let Some(signal) = wall.sends.filter(|_| wall.is_target) {
                    self.work_switch(signal, Source::Place(line.origin.ground));
                }
            }
            CellKind::Door(door) if self.is_unbroken(door) => {
                let amount = damage.roll(&mut self.state.random);
                self.damage_wall(door, amount);
            }
            _ => {}
        }
    }

    pub(super) fn blast_walls(&mut self, blast: &Blast, at: Point) {
        let reach = blast.radius.ceil().to_num::<i32>();
        let CellPosition { x, y } = at.ground.cell();
        let rows = (y - reach..=y + reach)
            .map(|y| (x - reach..=x + reach).map(move |x| CellPosition::new(x, y)));
        for cell in rows.flatten() {
            let CellKind::Door(door) = self.level.cell(cell).kind else { continue };
            let (line, length) = Line::between(at, cell.centre().at_height(at.height));
            if self.is_unbroken(door)
                && let Some(hit) = self.terrain().cast(line, length, Probe::Shot)
                && hit.distance < blast.radius
                && line.at(hit.distance + PROBE_DEPTH).ground.cell() == cell
            {
                self.damage_wall(
                    door,
                    ((Fixed::ONE - hit.distance / blast.radius) * blast.damage).to_num(),
                );
            }
        }
    }

    fn is_unbroken(&self, door: u32) -> bool {
        self.level.doors[door as usize].breaks.is_some()
            && self.state.doors[door as usize].hold == 0
    }

    fn damage_wall(&mut self, door: u32, amount: i32) {
        let Some(wall) = self.level.doors[door as usize].breaks else { return };
        let state = &mut self.state.doors[door as usize];
        state.damage = (state.damage + amount).min(wall.health);
        if state.damage == wall.health {
            self.open_door(door);
            self.send(wall.sends);
        }
    }
}
