//! From text to a [`Level`]. `docs/levels.md` describes the format.

mod grids;
mod header;
mod legend;
mod lines;
mod look;
mod motion;
mod properties;
mod reader;
#[cfg(test)]
mod shape_tests;
mod shapes;
#[cfg(test)]
mod tests;
mod things;
mod values;
mod wiring;
mod zones;

use super::problem::{Code, Place, Problem};
use super::shape::{Opening, Space, SpaceId};
use super::{Cell, CellKind, DoorShape, Fill, Level, MAX_BYTES};
use crate::math::{Angle, CellPosition, Side};
use crate::rules::Rules;
use crate::system::{cut, printable};
use header::{Header, MAX_NAME_LENGTH};
pub use legend::BUILT_IN_THINGS;
use lines::Sections;
pub use lines::{Role, roles, split_lines};
use reader::Reader;
pub use things::thing_names;
pub use values::{choice, sides};

/// Reads a level, or finds all that is wrong with its text.
pub fn parse(text: &str, rules: &Rules) -> Result<Level, Vec<Problem>> {
    parse_or_sketch(text, rules).map_err(|rejection| rejection.problems)
}

/// What its `name` line says, if it has one. No more of the text is read.
pub fn name_in(text: &str) -> String {
    let lines = split_lines(text).filter_map(|line| line.trim().split_once(char::is_whitespace));
    let mut names = lines.filter(|(word, _)| word.eq_ignore_ascii_case("name"));
    names.next().map(|(_, name)| printable(cut(name.trim(), MAX_NAME_LENGTH))).unwrap_or_default()
}

/// Why a text is not a level.
pub struct Rejection {
    pub problems: Vec<Problem>,
    /// As much as could be read. It is fit to be drawn, but not to be checked or played.
    pub sketch: Option<Box<Level>>,
}

impl Rejection {
    /// Of a file with more than [`MAX_BYTES`].
    pub fn oversized() -> Self {
        let message = format!("the file is larger than {} MiB", MAX_BYTES >> 20);
        let hint = "even the largest map needs less: is this a level?";
        Self {
            problems: vec![Problem::new(Code::TooLarge, Place::TOP, message, hint)],
            sketch: None,
        }
    }
}

pub fn parse_or_sketch(text: &str, rules: &Rules) -> Result<Level, Rejection> {
    // A character took at least a byte in the file, but may take more here.
    if text.chars().count() as u64 > MAX_BYTES {
        return Err(Rejection::oversized());
    }
    let mut reader = Reader::default();
    let sections = Sections::new(text, &mut reader.problems);
    let mut header = Header::read(&sections.header, rules, &mut reader);
    let problems = &mut reader.problems;
    let Some(width) = grids::measure(&sections.map, problems) else {
        return Err(Rejection { problems: reader.problems.into_sorted(), sketch: None });
    };
    sections.warn_of_dropped_rows(width, problems);
    let first_cells = sections.map.iter().map(|row| row.place_of(0));
    let mut level = Level {
        name: header.name,
        story: header.story,
        par_seconds: header.par_seconds,
        themes: header.themes,
        sky: header.sky,
        music: header.music,
        kit: header.kit,
        start: CellPosition::default(),
        facing: Angle::default(),
        climb: header.climb,
        width,
        height: sections.map.len(),
        cells: vec![Cell::WALL; width * sections.map.len()],
        zones: Vec::new(),
        walls: header.legend.walls.clone(),
        doors: Vec::new(),
        teleporters: Vec::new(),
        diagonals: Vec::new(),
        columns: header.legend.columns.clone(),
        fences: header.legend.fences.clone(),
        things: Vec::new(),
        decals: Vec::new(),
        signals: Vec::new(),
        wiring: Default::default(),
        secret_exits: Vec::new(),
        row_places: first_cells.map(|place| (place.line, place.column)).collect(),
        resource_names: Vec::new(),
        warnings: Vec::new(),
        source: text.into(),
    };
    let start = grids::read_map(
        &mut level,
        &sections.map,
        &header.legend,
        &header.zones.by_name,
        rules,
        problems,
    );
    if let Some((heading, rows)) = &sections.zones {
        grids::read_zones(&mut level, *heading, rows, &header.zones.by_name, problems);
    }
    level.zones = header.zones.into_list(&mut header.wiring.relays, &mut reader);
    level.signals = reader.signal_names();
    let problems = &mut reader.problems;
    shapes::lay_ramps(&mut level, problems);
    shapes::check_fit(&level, problems);
    header.things.into_iter().for_each(|thing| things::add_thing(&mut level, thing, problems));
    things::settle_things(&mut level, rules, problems);
    things::add_decals(&mut level, header.decals, problems);
    header.wiring.finish(&mut level, rules, problems);

    let corner = sections.map.first().map_or(Place::TOP, |row| row.place_of(0));
    if let Some(place) = sections.hash_walls().filter(|_| start.is_none()) {
        let message = "the map has no start: its rows begin with `#`, which makes them comments";
        problems.add(Code::NoStart, place, message, "walls are `1`: write that for each `#`");
    } else if sections.map.is_empty() {
        let hint = "draw one in rows of equal width, such as `1111`, `1PX1` and `1111`";
        problems.add(Code::NoStart, corner, "the file has no map, and so no start", hint);
    } else if start.is_none() {
        problems.add(
            Code::NoStart,
            corner,
            "the map has no start",
            "put one `P` where the player begins",
        );
    }
    let is_all_comments = sections.map.is_empty() && sections.hash_walls().is_some();
    if !is_all_comments && !level.cells.iter().any(|cell| cell.kind == CellKind::Exit) {
        problems.add(
            Code::NoExit,
            corner,
            "the map has no exit",
            "put an `X` where the level ends",
        );
    }
    if problems.has_errors() {
        let sketch = Some(Box::new(level));
        return Err(Rejection { problems: reader.problems.into_sorted(), sketch });
    }

    let facing = header.facing.or(start.and_then(|start| header.legend.entries[&start].facing));
    level.facing = facing.unwrap_or_else(|| longest_open_line(&level).angle());
    shape_doors(&mut level);
    reader.warn_of_loose_signals(&sent_signals(&level));
    (level.resource_names, level.warnings) = (reader.resource_names, reader.problems.into_sorted());
    Ok(level)
}

fn longest_open_line(level: &Level) -> Side {
    let shapes = level.shapes();
    let length = |side: &Side| {
        let step = |from: &Space| {
            let is_open = |opening: &Opening| {
                opening.side == Some(*side)
                    && opening.allows_step()
                    && !opening.to.is_blocked
                    && shapes.door(opening.to.id.cell()).is_none()
                    && shapes.fences_in(opening).next().is_none()
            };
            shapes.openings(*from).find(is_open).map(|opening| opening.to)
        };
        std::iter::successors(shapes.space(SpaceId::floor_of(level.start)), step).count()
    };
    // Of equals the last wins, and east should.
    Side::ALL.into_iter().rev().max_by_key(length).unwrap_or(Side::East)
}

fn shape_doors(level: &mut Level) {
    for index in 0..level.doors.len() {
        let door = &level.doors[index];
        let shapes = level.shapes();
        let is_wall = |side: Side| {
            shapes.wall(shapes.part_on_side(door.position.beside(side), side.opposite())).is_some()
        };
        level.doors[index].shape = match Side::ALL.map(is_wall) {
            _ if door.secret => DoorShape::Block,
            [true, _, true, _] => DoorShape::AlongX,
            [_, true, _, true] => DoorShape::AlongY,
            _ => DoorShape::Block,
        };
    }
}

/// For each signal, whether anything on the map sends it.
fn sent_signals(level: &Level) -> Vec<bool> {
    let mut sent = vec![false; level.signals.len()];
    let by_halves = level.diagonals.iter().filter_map(|diagonal| match diagonal.fill {
        Fill::Zone { zone, .. } => level.zones[zone as usize].sends,
        Fill::Wall(_) => None,
    });
    let by_cells = level.cells.iter().filter_map(|cell| match cell.kind {
        CellKind::Wall(wall) => level.walls[wall as usize].sends,
        _ => level.zones[cell.zone as usize].sends,
    });
    let by_things = level.things.iter().filter_map(|thing| thing.sends);
    let by_walls = level.doors.iter().filter_map(|door| door.breaks?.sends);
    let by_relays = level.wiring.relays.iter().map(|relay| relay.sends);
    for signal in by_cells.chain(by_halves).chain(by_things).chain(by_walls).chain(by_relays) {
        sent[signal.0 as usize] = true;
    }
    sent
}
