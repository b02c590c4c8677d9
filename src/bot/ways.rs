//! The cheapest ways from where the bot stands, with harm and waiting counted as distance.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use crate::level::{CellKind, Motion, Navigator, Progress};
use crate::math::{CellPosition, Side};
use crate::sim::World;

/// Costs are in steps over plain floor.
const LIFT_COST: u32 = 4;
const SECRET_DOOR_COST: u32 = 60;
const BARREL_COST: u32 = 40;
/// Where a step would spring a trigger or take a key, the plan made before it may no longer hold.
const SURPRISE_COST: u32 = 10;

/// The cells to step into, in order. After a teleporter it goes on from the destination.
pub type Path = VecDeque<CellPosition>;

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    from: CellPosition,
    /// The cell stepped into: the teleporter, if that is how one arrives.
    by: CellPosition,
}

pub struct Ways<'a> {
    world: &'a World,
    start: CellPosition,
    arrivals: Vec<Option<Arrival>>,
}

impl<'a> Ways<'a> {
    /// Searches outwards until `is_enough(cell, cost)`.
    pub fn search(
        world: &'a World,
        navigator: &Navigator,
        progress: Progress,
        is_enough: impl Fn(CellPosition, u32) -> bool,
    ) -> Self {
        let (level, start) = (world.level(), super::body(world).cell());
        let standing = world.state().barrels.iter().filter(|barrel| !barrel.gone);
        let barrels: BTreeSet<_> = standing.map(|barrel| barrel.body.cell()).collect();
        let mut ways = Self { world, start, arrivals: vec![None; level.cells.len()] };
        let mut frontier = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((cost, from))) = frontier.pop() {
            if ways.cost(from) != Some(cost) {
                continue;
            }
            if is_enough(from, cost) {
                break;
            }
            for side in Side::ALL {
                let Some((end, after)) = navigator.step(from, side, progress) else { continue };
                let by = from.beside(side);
                let cost = cost
                    + step_cost(world, by)
                    + BARREL_COST * u32::from(barrels.contains(&by))
                    + SURPRISE_COST * u32::from(after != progress);
                if let Some(index) =
                    level.index(end).filter(|_| ways.cost(end).is_none_or(|known| cost < known))
                {
                    ways.arrivals[index] = Some(Arrival { cost, from, by });
                    frontier.push(Reverse((cost, end)));
                }
            }
        }
        ways
    }

    pub fn cost(&self, cell: CellPosition) -> Option<u32> {
        if cell == self.start { Some(0) } else { Some(self.arrival(cell)?.cost) }
    }

    pub fn path_to(&self, mut cell: CellPosition) -> Option<Path> {
        let mut path = Path::new();
        while cell != self.start {
            let arrival = self.arrival(cell)?;
            path.push_front(arrival.by);
            cell = arrival.from;
        }
        Some(path)
    }

    fn arrival(&self, cell: CellPosition) -> Option<Arrival> {
        self.arrivals[self.world.level().index(cell)?]
    }
}

fn step_cost(world: &World, cell: CellPosition) -> u32 {
    let (level, zone) = (world.level(), world.level().zone(cell));
    let is_secret = |door: u32| {
        level.doors[door as usize].secret && world.state().doors[door as usize].openness == 0
    };
    1 + zone.damage_per_second.unsigned_abs().div_ceil(2)
        + LIFT_COST * u32::from(matches!(zone.motion, Motion::Lift { .. }))
        + SECRET_DOOR_COST
            * u32::from(matches!(level.cell(cell).kind, CellKind::Door(door) if is_secret(door)))
}
