//! Sorts the spaces of a level into sectors. What shape a cell has is asked of `level::shape`.

use std::collections::HashMap;

use rayon::prelude::*;

use super::chunks::Bounds;
use super::colour::Rgb;
use super::sector::{Cut, Driver, Fence, HeightPlane, Sector, SectorKind, Shape, Storey};
use super::shared_planes::share_planes;
use super::vector::{Vec3, turned};
use crate::art::Art;
use crate::level::shape::{Half, Part, Plane, Space};
use crate::level::{self, CellKind, Level};
use crate::math::{CellPosition, Side};

/// The pieces of a ramp differ by rounding. Those this near to a plane, in cells, are part of it.
const SAME_PLANE: f32 = 0.0005;
/// How many of the latest ramps of a zone are tried for a piece.
const MAX_RAMPS_TRIED: usize = 32;

pub struct Layout {
    /// For each cell, the index of its first sector.
    pub cells: Vec<u32>,
    pub sectors: Vec<Sector>,
}

/// Cells with equal keys share their sectors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    kind: CellKind,
    /// For each half that is open: its zone, and which of that zone's ramps it lies on.
    halves: [Option<(u32, usize)>; 2],
}

/// For each zone, the floor and the ceiling of each of its ramps.
struct Ramps(Vec<Vec<[HeightPlane; 2]>>);

impl Layout {
    /// Outside `area` all is like the first cell, which is a wall.
    pub fn new(level: &Level, art: &Art, area: Bounds) -> Self {
        let mut ramps = Ramps(vec![Vec::new(); level.zones.len()]);
        let (mut known, mut examples, mut count) = (HashMap::new(), Vec::new(), 0);
        let mut last = None;
        let mut first_sector = |index: usize| {
            let cell = level.position(index);
            let key = Key::new(level, cell, &mut ramps);
            // Most cells are like the one before, and need no search.
            last.take_if(|(last, _)| *last != key);
            last.get_or_insert_with(|| {
                let first = *known.entry(key).or_insert_with(|| {
                    examples.push((cell, key, count));
                    let first = count;
                    count += level.shapes().parts(cell).map(|part| slots(level, part)).sum::<u32>();
                    first
                });
                (key, first)
            })
            .1
        };
        let mut cells = vec![first_sector(0); level.cells.len()];
        area.indices([level.width, level.height]).for_each(|it| cells[it] = first_sector(it));
        let maker = Maker { level, art, ramps };
        let mut sectors: Vec<_> = examples
            .par_iter()
            .flat_map_iter(|&(cell, key, first)| maker.sectors(cell, key, first))
            .collect();
        share_planes(&mut sectors, &level.zones);
        Self { cells, sectors }
    }
}

/// A wall takes a sector too.
fn slots(level: &Level, part: Part) -> u32 {
    level.shapes().storeys(part).count().max(1) as u32
}

/// Whether a fence stands between two of its cells that are neighbours towards `side`.
fn is_fenced(sector: &Sector, side: Side) -> bool {
    [side, turned(side, 2)].iter().any(|&side| sector.fences[side as usize].is_some())
}

/// Whether nothing changes from one of its cells to the next, along `side`.
fn is_uniform(sector: &Sector, side: Side) -> bool {
    let right = turned(side, 1);
    let slopes = [sector.floor_slope, sector.ceiling_slope];
    sector.cut == Cut::Whole
        && sector.leaf().is_none()
        && !is_fenced(sector, right)
        && slopes.iter().all(|slope| slope.dot(Vec3::towards(right)) == 0.0)
}

impl Key {
    fn new(level: &Level, cell: CellPosition, ramps: &mut Ramps) -> Self {
        let kind = match level.cell(cell).kind {
            CellKind::Teleporter(_) => CellKind::Teleporter(0),
            kind => kind,
        };
        let halves = [Half::Main, Half::Corner].map(|half| {
            let part = Part { cell, half };
            let lowest = level.shapes().space(part.on(level::Storey::Floor))?;
            let is_sloped = level.zones[lowest.zone as usize].slope.is_some();
            Some((lowest.zone, if is_sloped { ramps.find(level, part, lowest) } else { 0 }))
        });
        Self { kind, halves }
    }
}

impl Ramps {
    fn find(&mut self, level: &Level, part: Part, lowest: Space) -> usize {
        let highest = level.shapes().storeys(part).last().unwrap_or(lowest);
        let own = [lowest.floor, highest.ceiling].map(|plane| on_map(plane, part.cell));
        let corner = Vec3::new(part.cell.x as f32, part.cell.y as f32, 0.0);
        let is_same = |planes: &[HeightPlane; 2]| {
            let ends = [corner, corner + Vec3::MIDDLE * 2.0];
            (0..2).all(|at| {
                ends.iter().all(|&end| (planes[at].at(end) - own[at].at(end)).abs() < SAME_PLANE)
            })
        };
        let known = &mut self.0[lowest.zone as usize];
        let found = known
            .iter()
            .enumerate()
            .rev()
            .take(MAX_RAMPS_TRIED)
            .find(|(_, planes)| is_same(planes));
        found.map(|(index, _)| index).unwrap_or_else(|| {
            known.push(own);
            known.len() - 1
        })
    }
}

fn on_map(plane: Plane, cell: CellPosition) -> HeightPlane {
    let [x, y] = plane.slope.to_floats();
    let before = f64::from(x) * f64::from(cell.x) + f64::from(y) * f64::from(cell.y);
    HeightPlane {
        height: (plane.height.to_num::<f64>() - before) as f32,
        slope: Vec3::new(x, y, 0.0),
    }
}

struct Maker<'a> {
    level: &'a Level,
    art: &'a Art,
    ramps: Ramps,
}

impl Maker<'_> {
    /// Those of one cell, whose indices begin at `first`.
    fn sectors(&self, cell: CellPosition, key: Key, first: u32) -> Vec<Sector> {
        let (shapes, mut sectors) = (self.level.shapes(), Vec::new());
        for (part, ramp) in shapes.parts(cell).zip(key.halves) {
            let other = first + if part.half == Half::Main { slots(self.level, part) } else { 0 };
            let cut = match (shapes.apex(part), shapes.column(cell)) {
                (Some(apex), _) => Cut::Half { side: turned(Side::ALL[apex as usize], 3), other },
                (_, Some(column)) => Cut::Column { radius: column.radius.to_num() },
                _ => Cut::Whole,
            };
            let ramp = ramp.and_then(|(zone, ramp)| self.ramps.0[zone as usize].get(ramp));
            let own = sectors.len();
            sectors.extend(shapes.wall(part).map(|wall| self.wall(wall)));
            sectors.extend(shapes.storeys(part).map(|space| self.room(space, ramp)));
            sectors[own..].iter_mut().for_each(|sector| sector.cut = cut);
        }
        let count = sectors.len() as u8;
        let is_uniform =
            Side::ALL.map(|side| sectors.iter().all(|sector| is_uniform(sector, side)));
        for (slot, sector) in (0..).zip(&mut sectors) {
            (sector.slot, sector.slot_count, sector.is_uniform) = (slot, count, is_uniform);
            sector.has_fences = sector.fences.iter().any(Option::is_some);
            // Inside a wall every cell counts, since the next may be the last of the level.
            sector.stops = Side::ALL.map(|side| sector.is_solid() || is_fenced(sector, side));
        }
        sectors
    }

    fn wall(&self, wall: u32) -> Sector {
        let (wall, span) = (&self.level.walls[wall as usize], self.level.zones[0].span);
        let shape =
            Shape { floor: span.floor.to_num(), ceiling: span.ceiling.to_num(), openness: 0.0 };
        let form = wall.sends.map_or(SectorKind::Wall, |_| SectorKind::Switch {
            on: false,
            is_target: wall.is_target,
        });
        Sector {
            texture: wall.texture.as_deref().map(|name| self.art.texture(name)),
            driver: wall.sends.map_or(Driver::None, Driver::Switch),
            ..Sector::new(form, shape)
        }
    }

    fn room(&self, space: Space, ramp: Option<&[HeightPlane; 2]>) -> Sector {
        let (shapes, cell) = (self.level.shapes(), space.id.cell());
        let zone = &self.level.zones[space.zone as usize];
        let storey = match (&zone.deck, space.id.storey) {
            (None, _) => Storey::Only,
            (_, level::Storey::Floor) => Storey::UnderDeck,
            (_, level::Storey::Deck) => Storey::OnDeck,
        };
        let plane = |own: Plane, at: usize| {
            ramp.filter(|_| !own.is_flat()).map_or(on_map(own, cell), |ramp| ramp[at])
        };
        let (floor, ceiling) = (plane(space.floor, 0), plane(space.ceiling, 1));
        let (form, driver, texture) = match shapes.acting_kind(space.id) {
            CellKind::Exit => (SectorKind::Room, Driver::None, Some("exit_pad")),
            CellKind::Teleporter(_) => (SectorKind::Room, Driver::None, Some("teleport_pad")),
            CellKind::Door(index) => {
                let door = &self.level.doors[index as usize];
                (SectorKind::Door(door.shape), Driver::Door(index), door.texture.as_deref())
            }
            _ => (
                SectorKind::Room,
                Driver::None,
                shapes.column(cell).and_then(|it| it.texture.as_deref()),
            ),
        };
        let openness = if form == SectorKind::Room { 1.0 } else { 0.0 };
        let deck = zone.deck.as_ref().map(|deck| deck.texture.as_ref().unwrap_or(&zone.look.floor));
        Sector {
            floor_slope: floor.slope,
            ceiling_slope: ceiling.slope,
            storey,
            fences: Side::ALL
                .map(|side| shapes.fence_on(space.id, side).map(|fence| self.fence(fence))),
            open_to_sky: shapes.is_under_sky(&space),
            moves: form != SectorKind::Room
                || shapes.acting_zone(&space).is_some_and(|zone| !zone.is_still()),
            is_secret: shapes
                .door(cell)
                .is_some_and(|(door, _)| door.breaks.is_some() || door.texture.is_none()),
            texture: texture.map(|name| self.art.texture(name)),
            deck: deck.map(|name| self.art.texture(name)),
            driver,
            zone: space.zone,
            ..Sector::new(form, Shape { floor: floor.height, ceiling: ceiling.height, openness })
        }
    }

    fn fence(&self, fence: &level::Fence) -> Fence {
        Fence {
            texture: self.art.masked_texture(&fence.texture),
            height: fence.height.map(|height| height.to_num()),
            filter: fence.glass.map_or(Rgb::WHITE, Rgb::shown),
            removed_by: fence.gone_on,
            stands: true,
        }
    }
}
