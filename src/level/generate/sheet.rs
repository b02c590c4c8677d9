//! The level while it is being drawn, and its text.

use std::collections::BTreeMap;

use super::area::Area;
use crate::level::parse::BUILT_IN_THINGS;
use crate::math::CellPosition;

/// The generator counts heights in eighths of a cell.
pub const STOREY: i32 = 8;
/// The most that the player can climb.
pub const STEP: i32 = 2;

const ROCK: char = '1';
const FLOOR: char = '.';
const BUILT_IN_STRUCTURES: [(char, &str); 6] = [
    ('P', "start"),
    ('X', "exit"),
    ('D', "door"),
    ('R', "door key=red"),
    ('B', "door key=blue"),
    ('Y', "door key=yellow"),
];
/// Letters for `cell` lines: none has a meaning already.
const SPARE_LETTERS: &str = "AEFGHIJKMNQUZdejmnpqx%&@$!?^~";

/// A zone's place in the sheet's list.
#[derive(Clone, Copy, PartialEq)]
pub struct ZoneId(usize);

#[derive(PartialEq)]
struct Zone {
    like: Option<ZoneId>,
    floor: i32,
    ceiling: i32,
    properties: String,
}

#[derive(Clone, Copy)]
struct Square {
    character: char,
    /// Walls have none.
    zone: Option<ZoneId>,
    /// The player can stand here.
    walkable: bool,
    /// Nothing may be put here.
    reserved: bool,
}

/// Endless rock, out of which rooms are dug.
#[derive(Default)]
pub struct Sheet {
    squares: BTreeMap<CellPosition, Square>,
    zones: Vec<Zone>,
    /// Comments to write above some of the zones.
    headings: BTreeMap<usize, String>,
    /// What follows the letter in each `cell` line.
    definitions: Vec<String>,
}

impl Sheet {
    /// A zone that starts a group of its own, under a comment.
    pub fn main_zone(
        &mut self,
        heading: String,
        floor: i32,
        ceiling: i32,
        properties: String,
    ) -> ZoneId {
        self.headings.insert(self.zones.len(), heading);
        self.zones.push(Zone { like: None, floor, ceiling, properties });
        ZoneId(self.zones.len() - 1)
    }

    /// A zone like another, but for its heights and `properties`.
    pub fn variant(&mut self, like: ZoneId, floor: i32, ceiling: i32, properties: &str) -> ZoneId {
        let model = &self.zones[like.0];
        if (model.floor, model.ceiling, "") == (floor, ceiling, properties) {
            return like;
        }
        let zone = Zone { like: Some(like), floor, ceiling, properties: properties.to_owned() };
        ZoneId(intern(&mut self.zones, zone))
    }

    /// The map character for the rest of a `cell` line, such as `imp ambush`.
    fn character(&mut self, definition: &str) -> char {
        let mut built_in = BUILT_IN_THINGS.into_iter().chain(BUILT_IN_STRUCTURES);
        match built_in.find(|(_, meaning)| *meaning == definition) {
            Some((character, _)) => character,
            None => cell_letter(intern(&mut self.definitions, definition.to_owned())),
        }
    }

    /// A character that stands nowhere else, for a teleporter to lead to.
    pub fn put_unique(&mut self, cell: CellPosition, definition: &str) -> char {
        self.definitions.push(definition.to_owned());
        let character = cell_letter(self.definitions.len() - 1);
        self.change(cell, |square| (square.character, square.reserved) = (character, true));
        character
    }

    pub fn dig(&mut self, cell: CellPosition, zone: ZoneId) {
        let square = Square { character: FLOOR, zone: Some(zone), walkable: true, reserved: false };
        self.squares.insert(cell, square);
    }

    pub fn build_wall(&mut self, cell: CellPosition, definition: &str) {
        let character = self.character(definition);
        self.squares
            .insert(cell, Square { character, zone: None, walkable: false, reserved: true });
    }

    /// Puts a door or a thing on a cell that has been dug.
    pub fn put(&mut self, cell: CellPosition, definition: &str) {
        let character = self.character(definition);
        self.change(cell, |square| (square.character, square.reserved) = (character, true));
    }

    /// Puts a solid prop, if that blocks no way.
    pub fn put_solid(&mut self, cell: CellPosition, definition: &str) -> bool {
        let fits = self.can_block(cell);
        if fits {
            self.put(cell, definition);
            self.block(cell);
        }
        fits
    }

    pub fn fill(&mut self, cell: CellPosition) {
        self.squares.remove(&cell);
    }

    pub fn reserve(&mut self, cell: CellPosition) {
        self.change(cell, |square| square.reserved = true);
    }

    /// Notes that the player cannot pass here.
    pub fn block(&mut self, cell: CellPosition) {
        self.change(cell, |square| (square.walkable, square.reserved) = (false, true));
    }

    fn change(&mut self, cell: CellPosition, change: impl FnOnce(&mut Square)) {
        self.squares.entry(cell).and_modify(change);
    }

    fn square(&self, cell: CellPosition) -> Option<&Square> {
        self.squares.get(&cell)
    }

    pub fn is_rock(&self, cell: CellPosition) -> bool {
        self.square(cell).is_none()
    }

    pub fn is_free(&self, cell: CellPosition) -> bool {
        self.square(cell).is_some_and(|square| !square.reserved)
    }

    /// The floor and ceiling, where the player can stand.
    pub fn heights(&self, cell: CellPosition) -> Option<(i32, i32)> {
        let zone = &self.zones[self.square(cell).filter(|square| square.walkable)?.zone?.0];
        Some((zone.floor, zone.ceiling))
    }

    /// Whether something solid on this free cell would leave a way round it.
    pub fn can_block(&self, cell: CellPosition) -> bool {
        const RING: [(i32, i32); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let floors = RING.map(|(x, y)| self.heights(cell.offset(x, y)).map(|(floor, _)| floor));
        let joined = |i: usize| matches!((floors[i], floors[(i + 1) % 8]), (Some(a), Some(b)) if (a - b).abs() <= STEP);
        // Going round, each group of connected sides has one last side.
        let groups = (0..8)
            .step_by(2)
            .filter(|&side| floors[side].is_some() && !(joined(side) && joined(side + 1)));
        self.is_free(cell) && groups.count() <= 1
    }

    /// The `cell` and `zone` lines, the map and the zones grid.
    pub fn lines(&self) -> Vec<String> {
        let definitions = self.definitions.iter().enumerate();
        let mut lines: Vec<_> = definitions
            .map(|(index, text)| format!("cell {} {text}", cell_letter(index)))
            .collect();
        for (index, zone) in self.zones.iter().enumerate() {
            if let Some(heading) = self.headings.get(&index) {
                lines.push(format!("\n# {heading}"));
            }
            lines.push(self.zone_line(index, zone));
        }
        lines.push(String::new());
        lines.extend(self.rows(|square| square.map_or(ROCK, |square| square.character)));
        lines.push("zones".to_owned());
        lines.extend(self.rows(|square| {
            square.and_then(|square| square.zone).map_or('.', |zone| zone_letter(zone.0))
        }));
        lines
    }

    fn zone_line(&self, index: usize, zone: &Zone) -> String {
        let mut words = vec![format!("zone {}", zone_letter(index))];
        words.extend(zone.like.map(|like| format!("like={}", zone_letter(like.0))));
        let model = zone.like.map(|like| &self.zones[like.0]);
        if model.is_none_or(|model| model.floor != zone.floor) {
            words.push(format!("floor={}", in_cells(zone.floor)));
        }
        if model.is_none_or(|model| model.ceiling != zone.ceiling) {
            words.push(format!("ceiling={}", in_cells(zone.ceiling)));
        }
        words.extend(zone.properties.split_whitespace().map(str::to_owned));
        words.join(" ")
    }

    fn rows(&self, character: impl Fn(Option<&Square>) -> char) -> Vec<String> {
        let dug = self.squares.iter().filter(|(_, square)| square.zone.is_some());
        let Area { least, most } =
            dug.fold(Area::default(), |area, (&cell, _)| area.including(cell)).grown(1);
        let row = |y| {
            (least.x..=most.x).map(|x| character(self.square(CellPosition::new(x, y)))).collect()
        };
        (least.y..=most.y).map(row).collect()
    }
}

/// A height as the level format writes it. Eighths are exact in floating point.
pub fn in_cells(height: i32) -> f64 {
    f64::from(height) / f64::from(STOREY)
}

fn intern<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// Letters beyond ASCII that are one column wide and found in any editor's font.
fn accented_letters() -> impl Iterator<Item = char> {
    ('à'..='ö').chain('À'..='Ö').chain('ø'..=char::MAX).filter(|letter| letter.is_alphabetic())
}

fn cell_letter(index: usize) -> char {
    SPARE_LETTERS.chars().chain(accented_letters()).nth(index).unwrap_or(ROCK)
}

fn zone_letter(index: usize) -> char {
    ('a'..='z').chain('A'..='Z').chain(accented_letters()).nth(index).unwrap_or('.')
}
