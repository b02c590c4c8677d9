//! The cheapest paths from where the bot stands, with harm and waiting counted as distance.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use super::outlook::Outlook;
use crate::level::shape::SpaceId;
use crate::level::{Motion, Navigator, Progress, Zone};

/// Costs are in steps over plain floor.
const LIFT_COST: u32 = 4;
const CRUSHER_COST: u32 = 8;
const SECRET_DOOR_COST: u32 = 60;
const BARREL_COST: u32 = 40;
/// Where a step would spring a trigger or take a key, the plan made before it may no longer hold.
const SURPRISE_COST: u32 = 10;

/// The spaces to step into, in order. After a teleporter it goes on from the destination.
pub type Path = VecDeque<SpaceId>;

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    /// Indexes `ShortestPaths::reached`.
    from: usize,
    /// The space stepped into: the teleporter, if that is how one arrives.
    by: SpaceId,
}

pub struct ShortestPaths {
    /// The first is where the bot stands.
    reached: Vec<Arrival>,
    /// For each space that is reached, its cheapest in `reached`.
    best: BTreeMap<SpaceId, usize>,
}

impl ShortestPaths {
    /// Searches outwards until `is_enough(space, cost)`.
    pub fn search(
        world: Outlook,
        navigator: &Navigator,
        progress: Progress,
        is_enough: impl Fn(SpaceId, u32) -> bool,
    ) -> Self {
        let (terrain, start) = (world.terrain(), super::space(world).id);
        let standing = world.state().barrels.iter().filter(|barrel| !barrel.gone);
        let barrels: BTreeSet<_> =
            standing.map(|barrel| terrain.space_around(&barrel.body).id).collect();
        let mut paths = Self {
            reached: vec![Arrival { cost: 0, from: 0, by: start }],
            best: [(start, 0)].into(),
        };
        let mut frontier = BinaryHeap::from([Reverse((0, start, 0))]);
        while let Some(Reverse((cost, space, from))) = frontier.pop() {
            if paths.best[&space] != from {
                continue;
            }
            if is_enough(space, cost) {
                break;
            }
            for (by, end, after) in navigator.steps(space, progress) {
                let cost = cost
                    + step_cost(world, by)
                    + BARREL_COST * u32::from(barrels.contains(&by))
                    + SURPRISE_COST * u32::from(after != progress);
                if paths.cost(end).is_none_or(|known| cost < known) {
                    frontier.push(Reverse((cost, end, paths.reached.len())));
                    paths.best.insert(end, paths.reached.len());
                    paths.reached.push(Arrival { cost, from, by });
                }
            }
        }
        paths
    }

    pub fn cost(&self, space: SpaceId) -> Option<u32> {
        Some(self.reached[*self.best.get(&space)?].cost)
    }

    pub fn path_to(&self, space: SpaceId) -> Option<Path> {
        let (mut path, mut index) = (Path::new(), *self.best.get(&space)?);
        while index > 0 {
            path.push_front(self.reached[index].by);
            index = self.reached[index].from;
        }
        Some(path)
    }
}

fn step_cost(world: Outlook, id: SpaceId) -> u32 {
    let is_secret = world
        .terrain()
        .door(id.cell())
        .is_some_and(|(door, openness)| door.secret && openness == 0);
    let of_zone = |zone: &Zone| {
        zone.damage_per_second.unsigned_abs().div_ceil(2)
            + CRUSHER_COST * u32::from(zone.is_crusher())
            + LIFT_COST * u32::from(matches!(zone.motion, Motion::Lift { .. }))
    };
    1 + super::acting_zone(world, id).map_or(0, of_zone) + SECRET_DOOR_COST * u32::from(is_secret)
}
