//! Regions: copying, pasting, moving, turning and erasing them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::area::Area;
use super::document::{Document, Grid, Meaning};
use super::history::Edit;
use super::placing::{snapped, wall_up};
use super::subject::Subject;
use super::words::{Properties, word};
use crate::level::Role;
use crate::math::{CellPosition, Corner, Side};

/// A region in the form of a level's text, which is also how a prefab is kept.
#[derive(Clone)]
pub struct Clip(pub Document);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Clockwise,
    /// East for west.
    Mirror,
}

impl Clip {
    pub fn of(document: &Document, area: Area) -> Self {
        let mut whole = document.clone();
        for cell in area.cells().filter(|&it| document.cell(it).kind == "diagonal") {
            let character = whole.character_for(&document.cell_spelt_out(cell));
            whole.put(Grid::Map, cell, character);
        }
        let definitions = ["signal", "zone", "cell"].into_iter().flat_map(|it| whole.header(it));
        let lines = definitions.chain(whole.objects_in(area));
        let header: String = lines.map(|line| format!("{}\n", line.text)).collect();
        let mut clip = Self::with_grids(&header, area.size(), |grid, cell| {
            whole.character(grid, cell.offset(area.first.x, area.first.y))
        });
        clip.0.move_objects(|[x, y]| [x - area.first.x as f32, y - area.first.y as f32]);
        clip.0.lines.iter_mut().for_each(|line| Arc::make_mut(line).is_made = true);
        clip.0.tidy();
        clip
    }

    fn with_grids(
        header: &str,
        size: [i32; 2],
        character: impl Fn(Grid, CellPosition) -> char,
    ) -> Self {
        let mut document = Document::read(header.as_bytes());
        for grid in Grid::BOTH {
            document.add_rows(grid, [0, size[1]], size[0]);
            Self::area_at(size, CellPosition::default())
                .cells()
                .for_each(|it| document.put(grid, it, character(grid, it)));
        }
        Self(document)
    }

    fn area_at([width, height]: [i32; 2], first: CellPosition) -> Area {
        Area { first, last: first.offset(width - 1, height - 1) }
    }

    /// Where it would lie, with its middle there.
    pub fn area_around(&self, middle: CellPosition) -> Area {
        let size = self.0.size();
        Self::area_at(size, middle.offset(-(size[0] / 2), -(size[1] / 2)))
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let (mut old, [width, height]) = (self.0.clone(), self.0.size());
        let lines = old.lines.iter().filter(|line| line.role == Role::Header && !line.is("signal"));
        for id in Vec::from_iter(lines.map(|line| line.id)) {
            old.change_line(id, |properties| turn.apply_to(properties));
        }
        old.move_objects(|[x, y]| match turn {
            Turn::Clockwise => [height as f32 - y, x],
            Turn::Mirror => [width as f32 - x, y],
        });
        let lines = old.lines.iter().filter(|line| line.role == Role::Header);
        let header: String = lines.map(|line| format!("{}\n", line.text)).collect();
        let size = if turn == Turn::Mirror { [width, height] } else { [height, width] };
        Self::with_grids(&header, size, |grid, CellPosition { x, y }| match turn {
            Turn::Clockwise => old.character(grid, CellPosition::new(y, height - 1 - x)),
            Turn::Mirror => old.character(grid, CellPosition::new(width - 1 - x, y)),
        })
    }

    /// Over all that is there.
    pub fn paste(&self, document: &mut Document, first: CellPosition) -> Edit {
        let (clip, area) = (&self.0, Self::area_at(self.0.size(), first));
        let area = Area::between(document.make_room([area.first, area.last])?);
        let source = |cell: CellPosition| cell.offset(-area.first.x, -area.first.y);
        wall_up(document, &Vec::from_iter(area.cells()));
        let mut zones = BTreeMap::new();
        let mut zone_for = |document: &mut Document, name: char| {
            *zones.entry(name).or_insert_with(|| {
                document.zone_for(&clip.zones.get(&name).cloned().unwrap_or_default())
            })
        };
        let mut open: Vec<_> =
            area.cells().filter(|&it| clip.character(Grid::Map, source(it)) != '1').collect();
        // A teleporter needs the new character of its arrival.
        open.sort_by_key(|&cell| clip.cell(source(cell)).kind == "teleporter");
        let mut characters = BTreeMap::new();
        for cell in open {
            let old = clip.character(Grid::Map, source(cell));
            if !characters.contains_key(&old) {
                let mut meaning = clip.cell(source(cell)).clone();
                if let Some(zone) = meaning.properties.character("zone") {
                    meaning.properties.set("zone", zone_for(document, zone));
                }
                characters.insert(old, self.character_in(document, old, meaning, &characters));
            }
            document.set_character(cell, characters[&old]);
            if !document.cell(cell).is_solid() {
                let zone = zone_for(document, clip.character(Grid::Zones, source(cell)));
                document.put(Grid::Zones, cell, zone);
            }
        }
        for line in clip.objects_in(Self::area_at(area.size(), CellPosition::default())) {
            let [x, y] = line.point().unwrap_or_default();
            let text = line.at([x + area.first.x as f32, y + area.first.y as f32]);
            document.add_line(super::words::with_word(&text, 0, &word(&text, 0).to_lowercase()));
        }
        let used = document.signals();
        for line in clip.header("signal") {
            let name = word(&line.text, 1).to_lowercase();
            if used.contains(&name) && document.signal_line(&name).is_none() {
                document.add_line(line.properties().written_into(&format!("signal {name}"), 2));
            }
        }
        Ok(Subject::Area(area))
    }

    /// What stands in `document` for the clip's character `old`. A level has one start, and each
    /// arrival once.
    fn character_in(
        &self,
        document: &mut Document,
        old: char,
        mut meaning: Meaning,
        known: &BTreeMap<char, char>,
    ) -> char {
        let is_on_map = |document: &Document, it: char| {
            document.cells_with(Grid::Map, move |other| other == it).next().is_some()
        };
        let is_own = document.legend.get(&old) == Some(&meaning);
        let arrival = meaning.properties.character("to");
        if let Some(new) = arrival.and_then(|to| known.get(&to)) {
            meaning.properties.set("to", new);
        } else if (arrival.is_some() && !is_own)
            || (meaning.kind == "start"
                && document
                    .legend
                    .iter()
                    .any(|(name, it)| it.kind == "start" && is_on_map(document, *name)))
        {
            meaning = Meaning::of("floor");
        }
        let is_free = document.legend.get(&old) == Some(&meaning)
            && !(document.is_arrival(old) && is_on_map(document, old));
        match () {
            _ if is_free => old,
            _ if self.0.is_arrival(old) => document.define_cell(&meaning),
            _ => document.character_for(&meaning),
        }
    }
}

impl Turn {
    fn of_side(self, side: Side) -> Side {
        match (self, side) {
            (Self::Clockwise, _) => Side::ALL[(side as usize + 1) % Side::ALL.len()],
            (Self::Mirror, Side::East | Side::West) => side.opposite(),
            (Self::Mirror, _) => side,
        }
    }

    fn apply_to(self, properties: &mut Properties) {
        let side = |word: &str| {
            let side = Side::ALL.into_iter().find(|side| word.eq_ignore_ascii_case(side.name()));
            side.map_or(word, |side| self.of_side(side).name()).to_owned()
        };
        for (name, value) in &mut properties.0 {
            let corner = Corner::ALL.into_iter().find(|it| value.eq_ignore_ascii_case(it.name()));
            match (&**name, corner, value.parse::<f32>()) {
                ("side" | "towards" | "from", ..) => {
                    *value = Vec::from_iter(value.split(',').map(side)).join(",")
                }
                ("corner", Some(corner), _) => {
                    let sides = corner.sides().map(|side| self.of_side(side));
                    let new = Corner::ALL
                        .into_iter()
                        .find(|it| it.sides().iter().all(|it| sides.contains(it)));
                    *value = new.unwrap_or(corner).name().into();
                }
                ("facing", _, Ok(degrees)) => {
                    let new = if self == Self::Mirror { 180.0 - degrees } else { degrees + 90.0 };
                    *value = super::words::spelt(new.rem_euclid(360.0));
                }
                _ => {}
            }
        }
    }
}

/// An area becomes like most of what is round it, and a room becomes wall.
pub fn erase(document: &mut Document, subject: &Subject) -> Edit {
    match subject {
        Subject::Object(id) => document.remove_lines(|line| line.id == *id),
        Subject::Cell(cell) => {
            match (&*document.cell(*cell).kind, document.cell(*cell).is_wall()) {
                (_, true) if !document.is_on_the_map(*cell) => {}
                (_, true) => _ = wall_up(document, &[*cell]),
                _ => document.set_cells([*cell], &Meaning::of("floor")),
            }
        }
        Subject::Parts(parts) => {
            _ = wall_up(document, &Vec::from_iter(parts.iter().map(|part| part.cell)))
        }
        Subject::Area(area) => {
            let mut around = BTreeMap::<Option<char>, usize>::new();
            for cell in area.ring() {
                let zone = (!document.cell(cell).is_solid())
                    .then(|| document.character(Grid::Zones, cell));
                *around.entry(zone).or_default() += 1;
            }
            let [width, height] = document.size();
            let inside = Area {
                first: CellPosition::new(1, 1),
                last: CellPosition::new(width - 2, height - 2),
            };
            let cells = Vec::from_iter(area.cells().filter(|&cell| inside.contains(cell)));
            wall_up(document, &cells);
            if let Some((Some(zone), _)) = around.into_iter().max_by_key(|(_, count)| *count) {
                cells.iter().for_each(|&cell| document.put(Grid::Zones, cell, zone));
                document.set_cells(cells, &Meaning::of("floor"));
            }
        }
        Subject::Level | Subject::Signal(_) => {}
    }
    Ok(Subject::Level)
}

/// By so many cells. A thing or a decal goes to the nearest quarter of a cell.
pub fn shift(document: &mut Document, subject: &Subject, by: [f32; 2]) -> Edit {
    let [x, y] = by.map(|it| it.round() as i32);
    match subject {
        Subject::Object(id) => document.rewrite(*id, |line| {
            let [x, y] = line.point().unwrap_or_default();
            line.at(snapped([x + by[0], y + by[1]]))
        }),
        _ if (x, y) == (0, 0) => {}
        Subject::Cell(cell) if document.is_on_the_map(*cell) => {
            let [from, to] = document.make_room([*cell, cell.offset(x, y)])?;
            let meaning = document.cell_spelt_out(from);
            let character = if meaning.kind == "diagonal" {
                document.character_for(&meaning)
            } else {
                document.character(Grid::Map, from)
            };
            erase(document, &Subject::Cell(from))?;
            if !meaning.is_solid() {
                super::building::carve(document, &[to], 1.0);
            }
            document.set_character(to, character);
            return Ok(Subject::Cell(to));
        }
        Subject::Area(area) => {
            let clip = Clip::of(document, *area);
            erase(document, subject)?;
            return clip.paste(document, area.first.offset(x, y));
        }
        _ => {}
    }
    Ok(subject.clone())
}

/// About its middle.
pub fn turn(document: &mut Document, subject: &Subject, turn: Turn) -> Edit {
    match (subject, subject.area(document)) {
        (Subject::Object(id), _) => document.change_line(*id, |it| {
            it.0.entry("facing".into()).or_insert("0".into());
            turn.apply_to(it)
        }),
        (Subject::Cell(cell), _) => document.change_cells(&[*cell], |it| turn.apply_to(it)),
        (_, Some(area)) => {
            let clip = Clip::of(document, area).turned(turn);
            let middle = area.first.offset(area.size()[0] / 2, area.size()[1] / 2);
            erase(document, &Subject::Area(area))?;
            return clip.paste(document, clip.area_around(middle).first);
        }
        _ => {}
    }
    Ok(subject.clone())
}
