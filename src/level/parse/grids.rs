//! The map and the zones grid.

use std::collections::BTreeMap;

use super::legend::{Legend, Meaning};
use super::lines::Token;
use super::shapes::{CornerFill, turn_slashes};
use super::things::{add_thing, is_solid};
use crate::level::problem::{Code, Place, Problems, quoted};
use crate::level::{
    Cell, CellKind, Diagonal, Door, Fill, Level, MAX_CELLS_ACROSS, Run, Teleporter, Thing, hints,
};
use crate::math::{CellPosition, Corner};
use crate::rules::Rules;

/// The width that most rows have, so that the odd row gets the blame; `None` if it is too large.
pub fn measure(rows: &[Token], problems: &mut Problems) -> Option<usize> {
    let hint = format!("a level has at most {MAX_CELLS_ACROSS} by {MAX_CELLS_ACROSS} cells");
    if let Some(row) = rows.get(MAX_CELLS_ACROSS) {
        problems.add(
            Code::TooLarge,
            row.place_of(0),
            format!("the map has {} rows", rows.len()),
            hint,
        );
        return None;
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.place().length).collect();
    if let Some((row, width)) =
        rows.iter().zip(&widths).find(|(_, width)| **width > MAX_CELLS_ACROSS)
    {
        problems.add(
            Code::TooLarge,
            row.place_of(MAX_CELLS_ACROSS),
            format!("this row has {width} cells"),
            hint,
        );
        return None;
    }
    let mut counts = [0; MAX_CELLS_ACROSS + 1];
    widths.iter().for_each(|&width| counts[width] += 1);
    Some(widths.into_iter().rev().max_by_key(|&width| counts[width]).unwrap_or(0))
}

fn check_width(row: Token, width: usize, problems: &mut Problems) {
    let length = row.place().length;
    if length != width {
        let message = format!("this row has {length} cells, but the map is {width} wide");
        problems.add(
            Code::Syntax,
            row.place_of(length.min(width)),
            message,
            "make all rows equally long",
        );
    }
}

fn report_unknown(
    what: &str,
    character: char,
    place: Place,
    known: impl Iterator<Item = char>,
    problems: &mut Problems,
) {
    if !problems.is_full(Code::Syntax) {
        let known: Vec<char> = known.collect();
        let help = hints::for_character(character, &format!("known {what}s"), &known);
        let message = format!("unknown {what} {}", quoted(&character.to_string()));
        problems.add(
            Code::Syntax,
            place,
            message,
            format!("{help} (a `{what}` line defines another)"),
        );
    }
}

/// Fills the level's cells, doors, teleporters and things. Returns the start's character.
pub fn read_map(
    level: &mut Level,
    rows: &[Token],
    legend: &Legend,
    zones: &BTreeMap<char, u32>,
    rules: &Rules,
    problems: &mut Problems,
) -> Option<char> {
    for entry in legend.entries.values() {
        if let Meaning::Diagonal { cut: CornerFill::Zone(name, place), .. } = entry.meaning
            && !zones.contains_key(&name)
        {
            report_unknown("zone", name, place, zones.keys().copied(), problems);
        }
    }
    let mut map = MapReader {
        arrivals: find_arrivals(rows, legend, rules, problems),
        level,
        legend,
        zones,
        problems,
        slashes: Vec::new(),
        start: None,
    };
    for (y, row) in rows.iter().enumerate() {
        let (width, last) = (map.level.width, row.place().length - 1);
        check_width(*row, width, map.problems);
        // Most cells are plain, and like the one before.
        let mut plain = None;
        for (x, character) in row.text.chars().enumerate() {
            let place = row.place_of(x);
            let kind = match plain {
                Some((before, kind)) if before == character => kind,
                _ => map.read_cell(character, CellPosition::new(x as i32, y as i32), place),
            };
            if plain.is_none_or(|(before, _)| before != character) {
                let meaning = legend.entries.get(&character).map(|entry| &entry.meaning);
                plain = matches!(meaning, Some(Meaning::Floor | Meaning::Wall(_)))
                    .then_some((character, kind));
            }
            let on_border = x == 0 || x == last || y == 0 || y == rows.len() - 1;
            if on_border && !matches!(kind, CellKind::Wall(_)) {
                let hint = "the map needs walls all around: write `1` here";
                map.problems.add(Code::OpenBorder, place, "the border of the map is open", hint);
            }
            if x < width {
                map.level.cells[y * width + x].kind = kind;
            }
        }
    }
    turn_slashes(map.level, &map.slashes, map.problems);
    map.start
}

struct MapReader<'a> {
    level: &'a mut Level,
    legend: &'a Legend,
    zones: &'a BTreeMap<char, u32>,
    slashes: Vec<CellPosition>,
    problems: &'a mut Problems,
    arrivals: BTreeMap<char, Teleporter>,
    start: Option<char>,
}

impl MapReader<'_> {
    fn read_cell(&mut self, character: char, position: CellPosition, place: Place) -> CellKind {
        let Some(entry) = self.legend.entries.get(&character) else {
            report_unknown(
                "cell",
                character,
                place,
                self.legend.entries.keys().copied(),
                self.problems,
            );
            return CellKind::Wall(0);
        };
        match &entry.meaning {
            Meaning::Floor => CellKind::Floor,
            Meaning::Exit { is_secret } => {
                self.level.secret_exits.extend(is_secret.then_some(position));
                CellKind::Exit
            }
            Meaning::Wall(wall) => CellKind::Wall(*wall),
            Meaning::Start => {
                if self.start.replace(character).is_some() {
                    self.problems.add(
                        Code::Syntax,
                        place,
                        "the level has a second start",
                        "keep one `P`",
                    );
                }
                self.level.start = position;
                CellKind::Floor
            }
            Meaning::Door(door) => {
                self.level.doors.push(Door { position, ..door.clone() });
                CellKind::Door(self.level.doors.len() as u32 - 1)
            }
            Meaning::Teleporter { .. } => {
                let Some(arrival) = self.arrivals.get(&character) else { return CellKind::Floor };
                self.level.teleporters.push(*arrival);
                CellKind::Teleporter(self.level.teleporters.len() as u32 - 1)
            }
            &Meaning::Diagonal { corner, cut } => self.add_diagonal(corner, cut),
            &Meaning::Slash(corner) => {
                self.slashes.push(position);
                self.add_diagonal(corner, CornerFill::Wall(0))
            }
            Meaning::Column(column) => CellKind::Column(*column),
            Meaning::Fence(fence) => CellKind::Fence(*fence),
            Meaning::Thing(thing) => {
                add_thing(
                    self.level,
                    Thing { position: position.centre(), place, ..thing.clone() },
                    self.problems,
                );
                CellKind::Floor
            }
        }
    }

    fn add_diagonal(&mut self, corner: Corner, cut: CornerFill) -> CellKind {
        let fill = match cut {
            CornerFill::Wall(wall) => Fill::Wall(wall),
            CornerFill::Zone(name, _) => {
                Fill::Zone { zone: self.zones.get(&name).copied().unwrap_or(0), run: Run::ALONE }
            }
        };
        self.level.diagonals.push(Diagonal { corner, fill });
        CellKind::Diagonal(self.level.diagonals.len() as u32 - 1)
    }
}

/// Where each kind of teleporter on the map leads.
fn find_arrivals(
    rows: &[Token],
    legend: &Legend,
    rules: &Rules,
    problems: &mut Problems,
) -> BTreeMap<char, Teleporter> {
    let mut arrivals = BTreeMap::new();
    let mut census = None;
    for (character, entry) in &legend.entries {
        let Meaning::Teleporter { to, written_at } = entry.meaning else { continue };
        let census = census.get_or_insert_with(|| take_census(rows));
        if !census.contains_key(character) {
            continue;
        }
        let (count, destination) = census.get(&to).copied().unwrap_or_default();
        let target = legend.entries.get(&to);
        let is_open = target.is_none_or(|target| match &target.meaning {
            Meaning::Wall(_) | Meaning::Door(_) | Meaning::Column(_) => false,
            Meaning::Diagonal { .. } | Meaning::Slash(_) => false,
            Meaning::Thing(thing) => !is_solid(thing, rules),
            _ => true,
        });
        if count == 1 && is_open {
            arrivals.insert(
                *character,
                Teleporter { destination, facing: target.and_then(|target| target.facing) },
            );
        } else {
            let fault = if is_open {
                format!("stands on the map {count} times")
            } else {
                "is a wall, a door, a column, a diagonal or a solid prop".to_owned()
            };
            let hint = "lead it to plain floor whose character stands exactly once, such as one defined by `cell U floor`";
            problems.add(
                Code::Syntax,
                written_at,
                format!("a teleporter leads to `{to}`, which {fault}"),
                hint,
            );
        }
    }
    arrivals
}

/// How often each character stands on the map, and where first.
fn take_census(rows: &[Token]) -> BTreeMap<char, (usize, CellPosition)> {
    let mut census = BTreeMap::new();
    for (row, y) in rows.iter().zip(0..) {
        for (character, x) in row.text.chars().zip(0..) {
            census.entry(character).or_insert((0, CellPosition::new(x, y))).0 += 1;
        }
    }
    census
}

/// Gives each cell its zone. `heading` is the line `zones`.
pub fn read_zones(
    level: &mut Level,
    heading: Token,
    rows: &[Token],
    names: &BTreeMap<char, u32>,
    problems: &mut Problems,
) {
    if rows.len() != level.height {
        let message =
            format!("the zones grid has {} rows, but the map has {}", rows.len(), level.height);
        let place = rows.get(level.height).unwrap_or(&heading).place();
        problems.add(
            Code::Syntax,
            place,
            message,
            "give it a row for each row of the map, walls included",
        );
    }
    for (row, cells) in rows.iter().zip(level.cells.chunks_mut(level.width.max(1))) {
        check_width(*row, level.width, problems);
        let named = row.text.chars().enumerate().zip(cells);
        // Each cell begins in the default zone.
        for ((x, character), Cell { zone, .. }) in named.filter(|((_, it), _)| *it != '.') {
            match names.get(&character) {
                Some(index) => *zone = *index,
                None => report_unknown(
                    "zone",
                    character,
                    row.place_of(x),
                    names.keys().copied(),
                    problems,
                ),
            }
        }
    }
}
