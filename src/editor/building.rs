//! What a drag builds: rooms, corridors, halls, ramps, stairs and bridges. Heights are in cells.

use super::area::{Area, direction};
use super::document::{Document, Meaning};
use super::header::look_of;
use super::history::Edit;
use super::subject::Subject;
use super::words::Properties;
use crate::level::shape::Part;
use crate::math::{CellPosition, Corner, Side};

const CORRIDOR_HEIGHT: f32 = 1.25;
const ROOM_HEIGHT: f32 = 2.0;
const HALL_HEIGHT: f32 = 3.0;
/// Left above a ramp, a stair or a bridge.
pub const HEADROOM: f32 = 1.25;
/// Of a deck's top above the floor, for somebody to walk under it.
const MIN_DECK_HEIGHT: f32 = 0.875;

/// Opens those of the cells that are wall. They go on from the first floor that they touch.
pub fn carve(document: &mut Document, cells: &[CellPosition], height: f32) -> Subject {
    let ways =
        cells.iter().flat_map(|cell| Side::ALL.map(|side| (cell.beside(side), side.opposite())));
    let mut zone = Properties::default();
    match ways.into_iter().find(|(cell, _)| !document.cell(*cell).is_solid()) {
        Some((cell, side)) if !document.zone(cell).has("damage") => {
            let mut beside = document.zone(cell).clone();
            beside.remove(&["deck"]);
            zone = look_of(&beside);
            zone.set_number("floor", beside.height_towards(side));
        }
        _ => zone.0.extend(look_of(&document.zones[&'.']).0),
    }
    zone.set_number("ceiling", zone.floor() + height);
    zone.0.retain(|name, value| (&**name, &**value) != ("floor", "0"));
    let walls: Vec<_> = cells.iter().copied().filter(|&it| document.cell(it).is_solid()).collect();
    document.set_cells(walls.iter().copied(), &Meaning::of("floor"));
    document.set_zones(walls.iter().copied(), &zone);
    Subject::Parts(walls.into_iter().map(Part::main).collect())
}

pub fn room(document: &mut Document, drag: [CellPosition; 2]) -> Edit {
    let area = Area::between(document.make_room(drag)?);
    Ok(carve(document, &Vec::from_iter(area.cells()), ROOM_HEIGHT))
}

/// Along the longer way first, and then round one corner.
pub fn corridor_cells([from, to]: [CellPosition; 2]) -> Vec<CellPosition> {
    let bend = match direction([from, to]) {
        Side::East | Side::West => CellPosition::new(to.x, from.y),
        Side::North | Side::South => CellPosition::new(from.x, to.y),
    };
    let mut cells = vec![from];
    for goal in [bend, to] {
        while let Some(&last) = cells.last().filter(|last| **last != goal) {
            cells.push(last.beside(direction([last, goal])));
        }
    }
    cells
}

pub fn corridor(document: &mut Document, drag: [CellPosition; 2]) -> Edit {
    let cells = corridor_cells(document.make_room(drag)?);
    // A corner that it runs through would shut it.
    let is_corner = |it: &Meaning| it.kind == "diagonal" && !it.properties.has("zone");
    let corners: Vec<_> =
        cells.iter().copied().filter(|&it| is_corner(document.cell(it))).collect();
    document.set_cells(corners, &Meaning::of("floor"));
    Ok(carve(document, &cells, CORRIDOR_HEIGHT))
}

/// A room with its four corners cut off.
pub fn hall(document: &mut Document, drag: [CellPosition; 2]) -> Edit {
    let area = Area::between(document.make_room(drag)?);
    let cut = (area.size()[0].min(area.size()[1]) * 3 + 1) / 10;
    // The nearest corner, and how many steps it is away.
    let corner_of = |cell: CellPosition| {
        let Area { first, last } = area;
        let (north, south, west, east) =
            (cell.y - first.y, last.y - cell.y, cell.x - first.x, last.x - cell.x);
        let steps = [north + east, south + east, south + west, north + west];
        Corner::ALL
            .into_iter()
            .zip(steps)
            .min_by_key(|(_, steps)| *steps)
            .unwrap_or((Corner::NorthEast, 0))
    };
    let cells: Vec<_> = area.cells().filter(|&cell| corner_of(cell).1 >= cut - 1).collect();
    let carved = carve(document, &cells, HALL_HEIGHT);
    for Part { cell, .. } in carved.parts(document) {
        let (corner, steps) = corner_of(cell);
        if steps == cut - 1 {
            document.set_cells([cell], &Meaning::of(&format!("diagonal corner={}", corner.name())));
        }
    }
    Ok(carved)
}

/// The strip that a drag covers, and what lies at its two ends.
struct Flight {
    area: Area,
    towards: Side,
    length: i32,
    /// Of what adjoins it, or else of its own end.
    heights: [f32; 2],
    /// That of its first cell.
    zone: Properties,
}

impl Flight {
    fn new(
        document: &mut Document,
        drag: [CellPosition; 2],
    ) -> Result<Self, super::history::Refusal> {
        let ends = document.make_room(drag)?;
        let (area, towards) = (Area::between(ends), direction(ends));
        carve(document, &Vec::from_iter(area.cells()), ROOM_HEIGHT);
        let heights = [(ends[0], towards.opposite()), (ends[1], towards)].map(|(end, outwards)| {
            let beyond = Some(end.beside(outwards)).filter(|&it| !document.cell(it).is_solid());
            document.zone(beyond.unwrap_or(end)).height_towards(outwards.opposite())
        });
        let length = area.size()[usize::from(matches!(towards, Side::North | Side::South))];
        let mut zone = look_of(document.zone(ends[0]));
        let ceiling = ends.map(|end| document.zone(end).ceiling());
        zone.set_number("ceiling", ceiling[0].max(ceiling[1]));
        Ok(Self { area, towards, length, heights, zone })
    }

    /// Between equal heights it rises all the same, by `usual`.
    fn rise(&mut self, usual: f32) -> f32 {
        let [from, to] = self.heights;
        let rise = if from == to { usual } else { to - from };
        self.zone.lift_ceiling_to(from + rise.max(0.0) + HEADROOM);
        rise
    }

    /// How many steps a cell is from its beginning.
    fn step_of(&self, cell: CellPosition) -> i32 {
        match self.towards {
            Side::East => cell.x - self.area.first.x,
            Side::West => self.area.last.x - cell.x,
            Side::South => cell.y - self.area.first.y,
            Side::North => self.area.last.y - cell.y,
        }
    }
}

pub fn ramp(document: &mut Document, drag: [CellPosition; 2]) -> Edit {
    let mut flight = Flight::new(document, drag)?;
    let rise = flight.rise((flight.length as f32 / 2.0).min(1.0));
    flight.zone.set_number("floor", flight.heights[0]);
    flight.zone.set_number("rise", rise);
    flight.zone.set("towards", flight.towards.name());
    document.set_zones(flight.area.cells(), &flight.zone);
    Ok(Subject::Area(flight.area))
}

pub fn stairs(document: &mut Document, drag: [CellPosition; 2]) -> Edit {
    let mut flight = Flight::new(document, drag)?;
    let risers = (flight.length + 1) as f32;
    let rise = flight.rise(risers / 4.0);
    for step in 0..flight.length {
        let height = flight.heights[0] + rise * (step + 1) as f32 / risers;
        flight.zone.set_number("floor", (height * 64.0).round() / 64.0);
        document
            .set_zones(flight.area.cells().filter(|&it| flight.step_of(it) == step), &flight.zone);
    }
    Ok(Subject::Area(flight.area))
}

/// A deck as high as the higher of what it adjoins, if one can walk under that.
pub fn bridge(document: &mut Document, drag: [CellPosition; 2]) -> Edit {
    let Flight { area, heights, .. } = Flight::new(document, drag)?;
    let parts = document.parts_in(area);
    let floor = parts.iter().map(|&part| document.zone_of(part).floor()).fold(f32::MIN, f32::max);
    let top = Some(heights[0].max(heights[1])).filter(|top| *top >= floor + MIN_DECK_HEIGHT);
    let top = top.unwrap_or(floor + 1.0);
    document.change_zones(&parts, |zone| {
        zone.set_number("deck", top);
        zone.lift_ceiling_to(top + HEADROOM);
    });
    Ok(Subject::Area(area))
}
