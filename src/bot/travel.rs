//! Following a path: cutting corners over open floor, opening doors and working switches.

use super::outlook::Outlook;
use super::shortest_paths::Path;
use super::{acting_zone, body, is_moving, place, space};
use crate::level::shape::{Opening, Space, SpaceId};
use crate::level::{CeilingMotion, CellKind, Motion, Move, Zone, bull_of};
use crate::math::{CellPosition, Fixed, Point, Side, Vector, ratio};
use crate::sim::{Gait, Usable};

/// It cuts across open floor to a cell that is up to this many cells away, along each axis.
const MAX_CUT: i32 = 4;
/// It looks at the cell this far along its path, so that it turns before the corner.
const GAZE: usize = 1;

#[derive(Default)]
pub struct Course {
    pub path: Path,
    /// What to do at the path's end.
    pub errand: Option<Move>,
}

/// One tick of travel.
pub struct Steering {
    /// Where to move; at full speed if its length is 1 or more.
    pub way: Vector,
    pub look_at: Vector,
    pub operates: bool,
    /// The point of a wall to fire at.
    pub shoots: Option<Point>,
    /// It must face a door or a switch, so it cannot aim.
    pub needs_hands: bool,
}

/// Drops the part of the path that is behind or can be cut. Tells whether the rest still holds.
pub fn keep_to(world: Outlook, path: &mut Path, goal: SpaceId) -> bool {
    let (terrain, here) = (world.terrain(), space(world));
    if path.front() == Some(&here.id) {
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
            // A moving floor may yet make the step possible; a fall from the path never will.
            let waits = || is_moving(world, here.id) || is_moving(world, next);
            let opening = terrain.space(next).and_then(|next| terrain.opening(here, next));
            opening.is_some_and(|opening| {
                terrain.can_step_but_for_doors(&opening, Gait::Climbing) || waits()
            }) || is_open_floor(world, here, next)
        }
        None => here.id == goal,
    }
}

pub fn stride(world: Outlook, course: &Course) -> Steering {
    let (terrain, position) = (world.terrain(), place(world));
    // Use counts once for each press.
    let presses = world.state().tick.is_multiple_of(2);
    let Some(&next) = course.path.front() else {
        let ahead = position + body(world).facing.direction();
        let (switch, shoots) = match course.errand {
            Some(Move::UseSwitch(wall)) => (Some(wall), None),
            Some(Move::Shoot(wall)) => (None, Some(bull(world, wall))),
            _ => (None, None),
        };
        let works = matches!(world.usable(), Some(Usable::Switch(wall, _)) if Some(wall) == switch);
        return Steering {
            way: terrain.centre(space(world).id.part) - position,
            look_at: shoots.map_or(switch.map_or(ahead, CellPosition::centre), |bull| bull.ground),
            operates: works && presses,
            shoots,
            needs_hands: switch.is_some(),
        };
    };

    // From a lift that is not yet level with a deck, the same step leads under it.
    let here = space(world);
    let is_early = terrain.steps_into(here, next.part, Gait::Player).any(|to| to.id != next)
        || must_wait_for_crusher(world, next);
    let way = if is_early {
        terrain.centre(here.id.part) - position
    } else {
        (aiming_point(world, next) - position).with_length(Fixed::ONE)
    };
    if let Some((door, openness)) = terrain.door(next.cell()).filter(|(_, openness)| *openness < 1)
    {
        let shut = matches!(world.usable(), Some(Usable::Door(_)));
        let shoots = door.breaks.map(|_| bull(world, next.cell()));
        let needs_hands = openness == 0 && shoots.is_none();
        return Steering {
            way,
            look_at: shoots.map_or(next.cell().centre(), |bull| bull.ground),
            operates: shut && presses,
            shoots,
            needs_hands,
        };
    }
    let is_teleporter = matches!(terrain.acting_kind(next), CellKind::Teleporter(_));
    let gaze = course.path.get(GAZE).filter(|_| !is_teleporter).unwrap_or(&next);
    Steering {
        way,
        look_at: terrain.centre(gaze.part),
        operates: false,
        shoots: None,
        needs_hands: false,
    }
}

/// Where to hit the face of `wall` that looks this way.
fn bull(world: Outlook, wall: CellPosition) -> Point {
    let offset = place(world) - wall.centre();
    let side =
        Side::ALL.into_iter().max_by_key(|side| offset.dot(side.normal())).unwrap_or(Side::East);
    let bull = bull_of(world.level(), wall, side);
    if world.terrain().door(wall).is_some() {
        bull.ground.at_height(body(world).eye().height)
    } else {
        bull
    }
}

/// It goes under a crusher only as that rises, which gives it the most time.
fn must_wait_for_crusher(world: Outlook, next: SpaceId) -> bool {
    let (state, terrain) = (world.state(), world.terrain());
    let Some(CeilingMotion::Crusher(crusher)) =
        acting_zone(world, next).map(|zone| zone.ceiling_motion)
    else {
        return false;
    };
    let is_running = crusher.on.is_none_or(|signal| state.has_fired(signal))
        && !crusher.until.is_some_and(|signal| state.has_fired(signal));
    let ceiling = terrain.space(next).map(|space| state.ceilings[space.zone as usize]);
    is_running
        && !acting_zone(world, space(world).id).is_some_and(Zone::is_crusher)
        && ceiling.is_some_and(|ceiling| ceiling.offset <= ceiling.previous)
}

/// The middle of `next`; but a triangle's may lie behind another space, so then first the middle
/// of the edge that leads there.
fn aiming_point(world: Outlook, next: SpaceId) -> Vector {
    let (terrain, here) = (world.terrain(), space(world));
    let centre = terrain.centre(next.part);
    let is_split = [here.id, next].iter().any(|id| terrain.apex(id.part).is_some());
    match terrain.space(next).and_then(|next| terrain.opening(here, next)).filter(|_| is_split) {
        Some(Opening { ends: [start, end], .. }) => {
            let middle = (start + end) * ratio(1, 2);
            middle + (centre - middle).with_length(ratio(1, 8))
        }
        None => centre,
    }
}

/// Whether the whole rectangle between two near spaces is plain, square floor at one height.
fn is_open_floor(world: Outlook, from: Space, to: SpaceId) -> bool {
    let (terrain, barrels) = (world.terrain(), &world.state().barrels);
    let (first, last) = (from.id.cell(), to.cell());
    let (columns, rows) =
        (first.x.min(last.x)..=first.x.max(last.x), first.y.min(last.y)..=first.y.max(last.y));
    let is_level = |cell: CellPosition| {
        let mut spaces =
            terrain.spaces(cell).filter(|space| space.floor == from.floor && space.is_flat());
        terrain.is_square(cell)
            && spaces.any(|space| {
                let touching = Opening { from, to: space, side: None, ends: [cell.centre(); 2] };
                (cell != last || space.id == to)
                    && is_plain(world, space.id)
                    && terrain.can_step(&touching, Gait::Player)
            })
    };
    (first.x - last.x).abs().max((first.y - last.y).abs()) <= MAX_CUT
        && rows.clone().all(|y| columns.clone().all(|x| is_level(CellPosition::new(x, y))))
        && !barrels.iter().any(|barrel| {
            !barrel.gone
                && columns.contains(&barrel.body.cell().x)
                && rows.contains(&barrel.body.cell().y)
        })
}

/// Floor that neither moves nor harms.
pub fn is_plain(world: Outlook, id: SpaceId) -> bool {
    let is_calm = |zone: &Zone| {
        zone.damage_per_second == 0
            && !matches!(zone.motion, Motion::Lift { .. })
            && !zone.collapses
            && !zone.is_crusher()
    };
    is_bare(world, id) && acting_zone(world, id).is_none_or(is_calm)
}

/// No door, exit or teleporter.
pub fn is_bare(world: Outlook, id: SpaceId) -> bool {
    !matches!(
        world.terrain().acting_kind(id),
        CellKind::Door(_) | CellKind::Exit | CellKind::Teleporter(_)
    )
}
