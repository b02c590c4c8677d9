//! The map by what its cells mean. Characters are found or defined as they are needed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::document::{Document, Grid, Meaning};
use super::header::free_character;
use super::words::Properties;
use crate::math::{CellPosition, Corner, Side};

static WALL: LazyLock<Meaning> = LazyLock::new(|| Meaning::of("wall"));

impl Meaning {
    pub fn is_wall(&self) -> bool {
        self.kind == "wall" || self.kind == "switch"
    }

    /// A wall that breaks has a floor behind it, as a door does.
    pub fn is_solid(&self) -> bool {
        self.is_wall() && !self.properties.has("health")
    }

    pub fn has_fence(&self, side: Side) -> bool {
        let sides = self.properties.get("side").and_then(|list| crate::level::sides(list).ok());
        self.kind == "fence" && sides.is_some_and(|sides| sides[side as usize])
    }

    pub fn is_open(&self) -> bool {
        !self.is_wall() && self.kind != "door"
    }
}

impl Document {
    /// Off the map all is wall, and so is an unknown character.
    pub(super) fn cell(&self, cell: CellPosition) -> &Meaning {
        self.legend.get(&self.character(Grid::Map, cell)).unwrap_or(&WALL)
    }

    /// The same, with the corner that a slash's neighbours give it.
    pub(super) fn cell_spelt_out(&self, cell: CellPosition) -> Meaning {
        let of_slash = |corner: Corner| Meaning::of(&format!("diagonal corner={}", corner.name()));
        self.corner_of_slash(cell).map_or_else(|| self.cell(cell).clone(), of_slash)
    }

    fn corner_of_slash(&self, cell: CellPosition) -> Option<Corner> {
        let corner = match self.cell(cell).built_in? {
            '/' => Corner::NorthWest,
            '\\' => Corner::NorthEast,
            _ => return None,
        };
        let support = |corner: Corner| {
            let beside = corner.sides().map(|side| self.cell(cell.beside(side)));
            beside.iter().filter(|it| it.is_solid() || it.kind == "diagonal").count()
        };
        let (one, other) = (support(corner), support(corner.opposite()));
        (one != other).then(|| if one > other { corner } else { corner.opposite() })
    }

    /// Whether a teleporter leads to it, so that it must stand on the map just once.
    pub(super) fn is_arrival(&self, character: char) -> bool {
        self.legend.values().any(|it| it.properties.character("to") == Some(character))
    }

    pub(super) fn character_for(&mut self, meaning: &Meaning) -> char {
        let known =
            self.legend.iter().find(|(name, it)| *it == meaning && !self.is_arrival(**name));
        match known {
            Some((name, _)) => *name,
            None => self.define_cell(meaning),
        }
    }

    pub(super) fn define_cell(&mut self, meaning: &Meaning) -> char {
        let name = free_character(|name| self.legend.contains_key(name));
        self.add_line(meaning.properties.written_into(&format!("cell {name} {}", meaning.kind), 3));
        name
    }

    pub(super) fn set_cells(
        &mut self,
        cells: impl IntoIterator<Item = CellPosition>,
        to: &Meaning,
    ) {
        let character = self.character_for(to);
        cells.into_iter().for_each(|cell| self.set_character(cell, character));
    }

    /// A slash beside it keeps its corner.
    pub(super) fn set_character(&mut self, cell: CellPosition, character: char) {
        let slashes = cell.neighbours().map(|it| (it, self.corner_of_slash(it)));
        self.put(Grid::Map, cell, character);
        for (slash, before) in slashes {
            if let Some(corner) = before.filter(|_| self.corner_of_slash(slash) != before) {
                let spelt = Meaning::of(&format!("diagonal corner={}", corner.name()));
                let character = self.character_for(&spelt);
                self.put(Grid::Map, slash, character);
            }
        }
    }

    /// Changes the `cell` line where nothing else has that character, and else takes another.
    pub(super) fn change_cells(
        &mut self,
        cells: &[CellPosition],
        change: impl Fn(&mut Properties),
    ) {
        let characters: BTreeSet<char> =
            cells.iter().map(|&it| self.character(Grid::Map, it)).collect();
        let groups = Vec::from_iter(characters.into_iter().map(|character| {
            let own =
                cells.iter().copied().filter(|&it| self.character(Grid::Map, it) == character);
            (character, Vec::from_iter(own))
        }));
        for (character, own) in groups {
            let mut new = self.cell_spelt_out(own[0]);
            let before = new.properties.clone();
            change(&mut new.properties);
            let line = self.header("cell").find(|line| line.character() == Some(character));
            let is_alone =
                self.cells_with(Grid::Map, |it| it == character).nth(own.len()).is_none();
            match line.filter(|_| is_alone && character != Grid::Map.blank()) {
                _ if new.properties == before => {}
                Some(line) => self.change_line(line.id, |all| *all = new.properties),
                None => self.set_cells(own, &Meaning { built_in: None, ..new }),
            }
        }
    }

    /// The cells of its character that hang together with it, such as the leaves of a wide door.
    pub(super) fn cells_alike(&self, first: CellPosition) -> Vec<CellPosition> {
        let (character, mut found, mut next) = (self.character(Grid::Map, first), vec![first], 0);
        let mut known = BTreeSet::from([first]);
        while let Some(cell) = found.get(next).filter(|_| character != Grid::Map.blank()) {
            let beside = cell.neighbours().into_iter();
            found.extend(
                beside.filter(|&it| self.character(Grid::Map, it) == character && known.insert(it)),
            );
            next += 1;
        }
        found
    }
}
