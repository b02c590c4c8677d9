//! What is selected, inspected or wired.

use std::sync::Arc;

use super::area::{Area, cell_of};
use super::document::{Document, Grid, LineId};
use super::words::{Properties, word};
use crate::level::Owner;
use crate::level::shape::Part;
use crate::math::CellPosition;
use crate::rules::Rules;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// Nothing is selected.
    #[default]
    Level,
    /// A wall, a door or a shape; or a thing that is a character of the map.
    Cell(CellPosition),
    /// A `thing` or `decal` line.
    Object(LineId),
    /// Floors and ceilings.
    Parts(Arc<[Part]>),
    /// With all that is in it.
    Area(Area),
    Signal(String),
}

impl Subject {
    /// Those whose zones it stands for.
    pub fn parts(&self, document: &Document) -> Vec<Part> {
        match self {
            Self::Parts(parts) => parts.to_vec(),
            Self::Area(area) => document.parts_in(*area),
            _ => Vec::new(),
        }
    }

    /// The least rectangle round it.
    pub fn area(&self, document: &Document) -> Option<Area> {
        match self {
            Self::Cell(cell) => Some(Area::between([*cell; 2])),
            Self::Object(id) => Some(Area::between([cell_of(document.find(*id)?.point()?); 2])),
            Self::Parts(parts) => {
                parts.iter().map(|part| Area::between([part.cell; 2])).reduce(|all, it| {
                    let [first, last] =
                        [[all.first, it.first], [all.last, it.last]].map(Area::between);
                    Area { first: first.first, last: last.last }
                })
            }
            Self::Area(area) => Some(*area),
            Self::Level | Self::Signal(_) => None,
        }
    }

    /// The kind of a cell, or the name of a thing or decal.
    pub fn kind(&self, document: &Document) -> String {
        match self {
            Self::Cell(cell) => document.cell(*cell).kind.clone(),
            Self::Object(id) => {
                document.find(*id).map_or("", |it| word(&it.text, 2)).to_lowercase()
            }
            _ => String::new(),
        }
    }

    pub fn owner(&self, document: &Document, rules: &Rules) -> Owner {
        use Owner::*;
        let kind = self.kind(document);
        match self {
            Self::Level => Level,
            Self::Signal(_) => Signal,
            Self::Parts(_) | Self::Area(_) => Zone,
            Self::Object(id) if document.find(*id).is_some_and(|line| line.is("decal")) => Decal,
            _ if rules.find_monster(&kind).is_some() => Monster,
            _ if rules.find_item(&kind).is_some() => Item,
            _ if rules.find_prop(&kind).is_some() => Prop,
            _ => {
                let cells = [Wall, Exit, Door, Switch, Teleporter, Diagonal, Column, Fence];
                cells.into_iter().find(|owner| owner.name() == kind).unwrap_or(Floor)
            }
        }
    }

    /// Of several zones, the first one's.
    pub fn properties(&self, document: &Document) -> Properties {
        let of_part = |part: Part| document.zone_of(part).clone();
        let found = match self {
            Self::Level => return document.level_properties(),
            Self::Cell(cell) => Some(document.cell_spelt_out(*cell).properties),
            Self::Object(id) => document.find(*id).map(|line| line.properties()),
            Self::Parts(parts) => parts.first().copied().map(of_part),
            Self::Area(area) => {
                area.cells().find(|&it| !document.cell(it).is_solid()).map(Part::main).map(of_part)
            }
            Self::Signal(name) => document.signal_line(name).map(|line| line.properties()),
        };
        found.unwrap_or_default()
    }

    /// What a problem at that line and column is about.
    pub fn at(document: &Document, line: usize, column: usize) -> Option<Self> {
        let written = document.lines.get(line.checked_sub(1)?)?;
        if let Some((_, y)) = document.row_at(line) {
            let x = column.saturating_sub(1 + written.indent.chars().count());
            return Some(Self::Cell(CellPosition::new(x as i32, y as i32)));
        }
        let first_with = |grid| {
            let character = written.character()?;
            document.cells_with(grid, move |it| it == character).next()
        };
        match () {
            _ if written.point().is_some() => Some(Self::Object(written.id)),
            _ if written.is("cell") => first_with(Grid::Map).map(Self::Cell),
            _ if written.is("zone") => {
                first_with(Grid::Zones).map(|it| Self::Parts(document.patch(Part::main(it)).into()))
            }
            _ => None,
        }
    }
}

impl Document {
    pub(super) fn signal_line(&self, name: &str) -> Option<&super::document::Line> {
        self.header("signal").find(|line| word(&line.text, 1).eq_ignore_ascii_case(name))
    }

    /// Without the `music` lines that wait for a signal.
    pub(super) fn level_lines(
        &self,
        keyword: &str,
    ) -> impl Iterator<Item = &super::document::Line> {
        self.header(keyword).filter(move |line| keyword != "music" || !line.text.contains("on="))
    }

    fn level_properties(&self) -> Properties {
        let given = Owner::Level.properties().filter_map(|property| {
            let lines = self.level_lines(property.name).map(|line| {
                let rest = line.text[property.name.len()..].trim();
                let is_prose = ["name", "story"].contains(&property.name);
                if is_prose { rest } else { rest.split(" #").next().unwrap_or(rest).trim() }
            });
            let lines: Vec<_> = lines.collect();
            (!lines.is_empty()).then(|| (property.name.to_owned(), lines.join(" ")))
        });
        Properties(given.collect())
    }
}
