//! What one player has seen and heard of a world. It decides nothing in play: it follows the
//! world tick by tick, and is saved beside it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::math::{BitSet, CellPosition, Fixed, Ticks, Vector, ratio};
use crate::sim::{Event, Source, World};

/// Sight has rays of its own, so that it does not depend on the window's shape.
const RAYS: i32 = 96;
/// The rays are shared out over this many ticks.
const SWEEP: Ticks = 8;
/// Between neighbouring rays, in the units of `Angle`: together they span 105 degrees.
const RAY_SPACING: i32 = 200;
const VIEW_RANGE: Fixed = ratio(28, 1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Perception {
    /// By the index of the cell.
    seen: BitSet,
    /// Where the floor of a zone was last heard to set off.
    heard_at: BTreeMap<usize, Vector>,
}

impl Perception {
    pub fn new(level: &Level) -> Self {
        Self { seen: BitSet::new(level.cells.len()), heard_at: BTreeMap::new() }
    }

    #[cfg(test)]
    pub fn of_all(level: &Level) -> Self {
        let mut all = Self::new(level);
        (0..level.cells.len()).for_each(|index| _ = all.seen.insert(index));
        all
    }

    /// Whether it could have come from play in `level`.
    pub fn fits(&self, level: &Level) -> bool {
        self.seen.has_bound(level.cells.len())
            && self.heard_at.values().all(|place| level.index(place.cell()).is_some())
    }

    /// Call it after every tick.
    pub fn observe(&mut self, world: &World, player: usize) {
        for event in world.events() {
            if let Event::FloorStarted { zone, at } = *event {
                self.heard_at.insert(zone, at);
            }
        }
        let (level, body) = (world.level(), &world.state().players[player].body);
        let mut see = |cell| level.index(cell).map(|index| self.seen.insert(index));
        see(body.cell());
        let first_ray = (world.state().tick % SWEEP) as i32;
        for ray in (first_ray..RAYS).step_by(SWEEP as usize) {
            let direction = body.facing.turned(((ray - RAYS / 2) * RAY_SPACING) as i16).direction();
            for leg in world.terrain().legs(body.position.ground, direction, VIEW_RANGE).skip(1) {
                see(leg.part.cell);
                if !world.terrain().is_part_open(leg.part) {
                    break;
                }
            }
        }
    }

    pub fn has_seen(&self, level: &Level, cell: CellPosition) -> bool {
        level.index(cell).is_some_and(|index| self.seen.get(index))
    }

    /// `source`, with a floor replaced by the place that it is heard from.
    pub fn locate(&self, source: Source) -> Source {
        match source {
            Source::Floor(zone) => self.heard_at.get(&zone).copied().map_or(source, Source::Place),
            _ => source,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::scene;

    #[test]
    fn only_what_is_in_sight_is_seen() {
        let mut world = scene("1111111111\n1P...D..X1\n1111111111");
        let mut perception = Perception::new(world.level());
        for _ in 0..SWEEP {
            world.step(&[]);
            perception.observe(&world, 0);
        }
        let seen = |x| perception.has_seen(world.level(), CellPosition::new(x, 1));
        assert!(seen(4) && seen(5) && !seen(6));
    }

    #[test]
    fn a_floor_is_heard_from_where_it_set_off() {
        let mut world =
            scene("zone l lift=1 ceiling=2\n11111\n1PX.1\n11111\nzones\n.....\n.l.l.\n.....");
        let mut perception = Perception::new(world.level());
        world.step(&[]);
        perception.observe(&world, 0);
        let beneath = Source::Place(CellPosition::new(1, 1).centre());
        assert_eq!(perception.locate(Source::Floor(1)), beneath);
    }
}
