//! Following a path: cutting corners over open floor, opening doors and working switches.

use super::ways::Path;
use super::{body, place};
use crate::level::{CellKind, Motion};
use crate::math::{CellPosition, Fixed, Vector};
use crate::sim::{Gait, Usable, World};

/// It cuts across open floor to a cell that is up to this many cells away, along each axis.
const MAX_CUT: i32 = 4;
/// It looks at the cell this far along its path, so that it turns before the corner.
const GAZE: usize = 1;

#[derive(Default)]
pub struct Course {
    pub path: Path,
    /// The switch to work at the path's end.
    pub switch: Option<CellPosition>,
}

/// One tick of travel.
pub struct Stride {
    /// Where to move; at full speed if its length is 1 or more.
    pub way: Vector,
    pub look_at: Vector,
    pub operates: bool,
    /// It must face a door or a switch, so it cannot aim.
    pub needs_hands: bool,
}

/// Drops the part of the path that is behind or can be cut. Tells whether the rest still holds.
pub fn keep_to(world: &World, path: &mut Path, goal: CellPosition) -> bool {
    let here = body(world).cell();
    if path.front() == Some(&here) {
        path.pop_front();
    }
    while path
        .get(1)
        .is_some_and(|&after| is_open_floor(world, here, after) && is_plain(world, path[0]))
    {
        path.pop_front();
    }
    match path.front() {
        Some(&next) => {
            let adjoins = here.neighbours().contains(&next);
            // A moving floor may yet make the step possible; a fall from the path never will.
            let waits = || {
                [here, next].iter().any(|&cell| world.level().zone(cell).motion != Motion::Still)
            };
            (adjoins && (world.terrain().heights_allow(here, next, Gait::Player) || waits()))
                || is_open_floor(world, here, next)
        }
        None => here == goal,
    }
}

pub fn stride(world: &World, course: &Course) -> Stride {
    let (here, position) = (body(world).cell(), place(world));
    // Use counts once for each press.
    let presses = world.state().tick.is_multiple_of(2);
    let Some(&next) = course.path.front() else {
        let ahead = position + body(world).facing.direction();
        let works =
            matches!(world.usable(0), Some(Usable::Switch(wall, _)) if Some(wall) == course.switch);
        let look_at = course.switch.map_or(ahead, CellPosition::centre);
        return Stride {
            way: here.centre() - position,
            look_at,
            operates: works && presses,
            needs_hands: course.switch.is_some(),
        };
    };

    let way = (next.centre() - position).with_length(Fixed::ONE);
    if let CellKind::Door(door) = world.level().cell(next).kind
        && world.state().doors[door as usize].openness < 1
    {
        let shut = matches!(world.usable(0), Some(Usable::Door(_)));
        let needs_hands = world.state().doors[door as usize].openness == 0;
        return Stride { way, look_at: next.centre(), operates: shut && presses, needs_hands };
    }
    let is_teleporter = matches!(world.level().cell(next).kind, CellKind::Teleporter(_));
    let gaze = course.path.get(GAZE).filter(|_| !is_teleporter).unwrap_or(&next);
    Stride { way, look_at: gaze.centre(), operates: false, needs_hands: false }
}

/// Whether the whole rectangle between two near cells is plain floor at one height.
fn is_open_floor(world: &World, from: CellPosition, to: CellPosition) -> bool {
    let (terrain, barrels) = (world.terrain(), &world.state().barrels);
    let (columns, rows) =
        (from.x.min(to.x)..=from.x.max(to.x), from.y.min(to.y)..=from.y.max(to.y));
    let is_level = |cell| {
        terrain.floor(cell) == terrain.floor(from) && terrain.can_step(from, cell, Gait::Player)
    };
    (from.x - to.x).abs().max((from.y - to.y).abs()) <= MAX_CUT
        && rows.clone().all(|y| {
            columns
                .clone()
                .map(|x| CellPosition::new(x, y))
                .all(|cell| is_plain(world, cell) && is_level(cell))
        })
        && !barrels.iter().any(|barrel| {
            !barrel.gone
                && columns.contains(&barrel.body.cell().x)
                && rows.contains(&barrel.body.cell().y)
        })
}

/// Floor that neither moves nor harms.
pub fn is_plain(world: &World, cell: CellPosition) -> bool {
    let (level, zone) = (world.level(), world.level().zone(cell));
    level.cell(cell).kind == CellKind::Floor
        && !level.cell(cell).blocked[0]
        && zone.damage_per_second == 0
        && !matches!(zone.motion, Motion::Lift { .. })
}
