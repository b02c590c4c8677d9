//! The level while it is being drawn, and its text.

use std::collections::BTreeMap;

use super::geometry::Rectangle;
use crate::level::parse::{BUILT_IN_THINGS, thing_names};
use crate::math::{CellPosition, Side};
use crate::rules::Rules;

/// The generator counts heights in eighths of a cell.
pub const CELL: i32 = 8;
/// The most that the player can climb.
pub const STEP: i32 = 2;

const ROCK: char = '1';
const FLOOR: char = '.';
const BUILT_IN_STRUCTURES: [(char, &str); 8] = [
    ('/', "/"),
    ('\\', "\\"),
    ('P', "start"),
    ('X', "exit"),
    ('D', "door"),
    ('R', "door key=red"),
    ('B', "door key=blue"),
    ('Y', "door key=yellow"),
];
/// Letters for `cell` lines: none has a meaning already.
const SPARE_LETTERS: &str = "AEFGHIJKMNQUZdejmnpqx%&@$!?^~";

/// A zone's place in the draft's list.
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
struct DraftCell {
    character: char,
    /// Walls have none.
    zone: Option<ZoneId>,
    /// The player can stand here.
    walkable: bool,
    /// Nothing may be put here.
    reserved: bool,
    /// Half of it belongs to another zone.
    is_split: bool,
}

/// Endless rock, out of which rooms are dug.
#[derive(Default)]
pub struct Draft {
    cells: BTreeMap<CellPosition, DraftCell>,
    zones: Vec<Zone>,
    /// Comments to write above some of the zones.
    headings: BTreeMap<usize, String>,
    /// What follows the letter in each `cell` line.
    definitions: Vec<String>,
    /// The built-in things that a mod has taken away. They are left out in silence.
    absent: Vec<String>,
    /// Those of signals and cues.
    wiring: Vec<String>,
    /// The `thing` and `decal` lines: the first word, the cell, and what follows its middle.
    placements: Vec<(&'static str, CellPosition, String)>,
}

impl Draft {
    pub fn new(rules: &Rules) -> Self {
        let (built_in, present) = (Rules::built_in(), thing_names(rules));
        let absent = thing_names(&built_in).into_iter().filter(|name| !present.contains(name));
        Self { absent: absent.map(str::to_owned).collect(), ..Self::default() }
    }

    fn is_absent(&self, definition: &str) -> bool {
        self.absent.iter().any(|name| definition.split(' ').next() == Some(name))
    }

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
            _ if self.is_absent(definition) => FLOOR,
            Some((character, _)) => character,
            None => cell_letter(intern(&mut self.definitions, definition.to_owned())),
        }
    }

    /// A character that stands nowhere else, for a teleporter to lead to.
    pub fn put_unique(&mut self, cell: CellPosition, definition: &str) -> char {
        self.definitions.push(definition.to_owned());
        let character = cell_letter(self.definitions.len() - 1);
        self.change(cell, |entry| (entry.character, entry.reserved) = (character, true));
        character
    }

    pub fn dig(&mut self, cell: CellPosition, zone: ZoneId) {
        let entry = DraftCell {
            character: FLOOR,
            zone: Some(zone),
            walkable: true,
            reserved: false,
            is_split: false,
        };
        self.cells.insert(cell, entry);
    }

    pub fn build_wall(&mut self, cell: CellPosition, definition: &str) {
        let character = self.character(definition);
        self.cells.insert(
            cell,
            DraftCell { character, zone: None, walkable: false, reserved: true, is_split: false },
        );
    }

    /// Puts a door or a thing on a cell that has been dug.
    pub fn put(&mut self, cell: CellPosition, definition: &str) {
        let character = self.character(definition);
        self.change(cell, |entry| (entry.character, entry.reserved) = (character, true));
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

    /// Puts a thing on a line of its own, which leaves the cell's character as it is.
    pub fn add_thing(&mut self, cell: CellPosition, definition: &str) {
        if !self.is_absent(definition) {
            self.placements.push(("thing", cell, definition.to_owned()));
        }
    }

    pub fn add_line(&mut self, line: String) {
        self.wiring.push(line);
    }

    pub fn add_decal(&mut self, cell: CellPosition, definition: String) {
        self.placements.push(("decal", cell, definition));
    }

    /// Gives the half of a cell at `corner` to another zone.
    pub fn split(&mut self, cell: CellPosition, corner: &str, zone: ZoneId) {
        self.put(cell, &format!("diagonal corner={corner} zone={}", zone_letter(zone.0)));
        self.change(cell, |entry| entry.is_split = true);
    }

    pub fn fill(&mut self, cell: CellPosition) {
        self.cells.remove(&cell);
    }

    pub fn reserve(&mut self, cell: CellPosition) {
        self.change(cell, |entry| entry.reserved = true);
    }

    /// Notes that the player cannot pass here.
    pub fn block(&mut self, cell: CellPosition) {
        self.change(cell, |entry| (entry.walkable, entry.reserved) = (false, true));
    }

    fn change(&mut self, cell: CellPosition, change: impl FnOnce(&mut DraftCell)) {
        self.cells.entry(cell).and_modify(change);
    }

    fn entry(&self, cell: CellPosition) -> Option<&DraftCell> {
        self.cells.get(&cell)
    }

    pub fn is_rock(&self, cell: CellPosition) -> bool {
        self.entry(cell).is_none()
    }

    pub fn is_free(&self, cell: CellPosition) -> bool {
        self.entry(cell).is_some_and(|entry| !entry.reserved)
    }

    pub fn is_split(&self, cell: CellPosition) -> bool {
        self.entry(cell).is_some_and(|entry| entry.is_split)
    }

    pub fn zone(&self, cell: CellPosition) -> Option<ZoneId> {
        self.entry(cell)?.zone
    }

    /// The floor and ceiling, where the player can stand.
    pub fn heights(&self, cell: CellPosition) -> Option<(i32, i32)> {
        let zone = &self.zones[self.entry(cell).filter(|entry| entry.walkable)?.zone?.0];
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

    /// The lines that define cells and zones and place things, the map and the zones grid.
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
        lines.extend(self.wiring.iter().cloned());
        let origin = self.bounds().min;
        lines.extend(self.placements.iter().map(|(word, cell, definition)| {
            format!("{word} {}.5,{}.5 {definition}", cell.x - origin.x, cell.y - origin.y)
        }));
        lines.push(String::new());
        lines.extend(self.rows(|entry| entry.map_or(ROCK, |entry| entry.character)));
        lines.push("zones".to_owned());
        lines.extend(self.rows(|entry| {
            entry.and_then(|entry| entry.zone).map_or('.', |zone| zone_letter(zone.0))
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

    /// Of the map, with the wall round it.
    fn bounds(&self) -> Rectangle {
        let dug = self.cells.iter().filter(|(_, entry)| entry.zone.is_some());
        dug.fold(Rectangle::default(), |bounds, (&cell, _)| bounds.including(cell)).grown(1)
    }

    fn rows(&self, character: impl Fn(Option<&DraftCell>) -> char) -> Vec<String> {
        let Rectangle { min, max } = self.bounds();
        let row =
            |y| (min.x..=max.x).map(|x| character(self.entry(CellPosition::new(x, y)))).collect();
        (min.y..=max.y).map(row).collect()
    }
}

/// A height as the level format writes it. Eighths are exact in floating point.
pub fn in_cells(height: i32) -> f64 {
    f64::from(height) / f64::from(CELL)
}

/// The zone properties by which floor and ceiling rise over a patch.
pub fn slope(towards: Side, floor_rise: i32, ceiling_rise: i32) -> String {
    let rises = [("rise", floor_rise), ("ceiling-rise", ceiling_rise)];
    let rises = rises.iter().filter(|(_, rise)| *rise != 0);
    let rises: String = rises.map(|(name, rise)| format!("{name}={} ", in_cells(*rise))).collect();
    format!("{rises}towards={}", towards.name())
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
