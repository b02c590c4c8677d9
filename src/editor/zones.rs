//! The zones grid by what its zones are like. They are split, shared and defined as needed.

use std::collections::{BTreeMap, BTreeSet};

use super::area::Area;
use super::document::{Document, Grid};
use super::header::{free_character, look_of};
use super::words::Properties;
use crate::level::shape::{Half, Part};
use crate::math::{CellPosition, Side};

/// All cells of a zone with one of these act as one, so it is neither shared nor split by chance.
const INDIVISIBLE: [&str; 7] =
    ["rise", "ceiling-rise", "lift", "on", "crusher", "collapse", "secret"];

impl Properties {
    pub fn floor(&self) -> f32 {
        self.number("floor").unwrap_or(0.0)
    }

    pub fn ceiling(&self) -> f32 {
        self.number("ceiling").unwrap_or(1.0)
    }

    /// Of one who leaves by that side, on the deck if there is one.
    pub fn height_towards(&self, side: Side) -> f32 {
        let share = match self.get("towards").map(str::to_lowercase) {
            Some(towards) if towards == side.name() => 1.0,
            Some(towards) if towards == side.opposite().name() => 0.0,
            _ => 0.5,
        };
        self.number("deck").unwrap_or(self.floor() + share * self.number("rise").unwrap_or(0.0))
    }

    pub fn lift_ceiling_to(&mut self, height: f32) {
        if self.ceiling() < height {
            self.set_number("ceiling", height);
        }
    }
}

impl Document {
    /// `None` for a wall.
    fn zone_name(&self, part: Part) -> Option<char> {
        let cell = self.cell(part.cell);
        match part.half {
            Half::Main => (!cell.is_solid()).then(|| self.character(Grid::Zones, part.cell)),
            Half::Corner => cell.properties.character("zone"),
        }
    }

    pub(super) fn zone_of(&self, part: Part) -> &Properties {
        let own = self.zone_name(part).and_then(|name| self.zones.get(&name));
        own.unwrap_or(&self.zones[&Grid::Zones.blank()])
    }

    pub(super) fn zone(&self, cell: CellPosition) -> &Properties {
        self.zone_of(Part::main(cell))
    }

    pub(super) fn parts_in(&self, area: Area) -> Vec<Part> {
        area.cells().flat_map(halves).filter(|&part| self.zone_name(part).is_some()).collect()
    }

    /// The parts of its zone that can be reached from it without a door: a room, as a maker sees it.
    pub fn patch(&self, first: Part) -> Vec<Part> {
        let Some(name) = self.zone_name(first) else { return Vec::new() };
        let (mut found, mut known, mut next) = (vec![first], BTreeSet::from([first]), 0);
        while let Some(part) = found.get(next).filter(|it| self.cell(it.cell).is_open()) {
            let beside = part.cell.neighbours().into_iter().filter(|&it| self.cell(it).is_open());
            let alike = beside.flat_map(halves).filter(|&it| self.zone_name(it) == Some(name));
            found.extend(alike.filter(|&it| known.insert(it)));
            next += 1;
        }
        found
    }

    fn users(&self, name: char) -> impl Iterator<Item = Part> {
        let mains = self.cells_with(Grid::Zones, move |it| it == name).map(Part::main);
        let has_halves =
            self.legend.values().any(|it| it.properties.character("zone") == Some(name));
        let corners = has_halves.then(|| self.cells_with(Grid::Map, |it| it != Grid::Map.blank()));
        let corners = corners.into_iter().flatten().map(|cell| Part { cell, half: Half::Corner });
        mains.chain(corners).filter(move |&part| self.zone_name(part) == Some(name))
    }

    fn zone_to_share(&self, wanted: &Properties) -> Option<char> {
        let mut alike =
            self.zones.iter().filter(|(_, zone)| *zone == wanted).map(|(name, _)| *name);
        alike.find(|&name| !wanted.has_any(&INDIVISIBLE) || self.users(name).next().is_none())
    }

    /// Use it before asking for another, or two that act by themselves could get the same.
    pub(super) fn zone_for(&mut self, wanted: &Properties) -> char {
        self.zone_to_share(wanted).unwrap_or_else(|| self.define_zone(&self.spelt_out(wanted)))
    }

    /// Without what every zone inherits anyway.
    fn spelt_out(&self, wanted: &Properties) -> Properties {
        let (mut own, usual) = (wanted.clone(), look_of(&self.zones[&Grid::Zones.blank()]));
        own.0.retain(|name, value| usual.get(name) != Some(value));
        own
    }

    fn define_zone(&mut self, own: &Properties) -> char {
        let name = free_character(|name| self.zones.contains_key(name));
        self.add_line(own.written_into(&format!("zone {name}"), 2));
        name
    }

    pub(super) fn set_zones(
        &mut self,
        cells: impl IntoIterator<Item = CellPosition>,
        to: &Properties,
    ) {
        let name = self.zone_for(to);
        cells.into_iter().for_each(|cell| self.put(Grid::Zones, cell, name));
    }

    /// Changes the `zone` line where these are all its cells. Else they get a zone of their own.
    pub(super) fn change_zones(&mut self, parts: &[Part], change: impl Fn(&mut Properties)) {
        let mut groups = BTreeMap::<char, BTreeSet<Part>>::new();
        for (name, &part) in parts.iter().filter_map(|part| Some((self.zone_name(*part)?, part))) {
            let group = groups.entry(name).or_default();
            if group.insert(part) && self.zone_of(part).has_any(&INDIVISIBLE) {
                group.extend(self.patch(part));
            }
        }
        for (name, group) in groups {
            let before = self.zones.get(&name).cloned().unwrap_or_default();
            let mut wanted = before.clone();
            change(&mut wanted);
            if wanted != before {
                self.change_zone(name, &group, [&before, &wanted]);
            }
        }
    }

    fn change_zone(
        &mut self,
        name: char,
        parts: &BTreeSet<Part>,
        [before, wanted]: [&Properties; 2],
    ) {
        let is_default = name == Grid::Zones.blank();
        let line = self.header("zone").find(|line| line.character() == Some(name) && !is_default);
        let mut own = line.map_or_else(|| Properties::of("like=.", 0), |line| line.properties());
        let loses_an_inherited = before.0.keys().any(|it| !wanted.has(it) && !own.has(it));
        own.0.retain(|property, _| property == "like" || wanted.has(property));
        own.0.extend(
            wanted.0.clone().into_iter().filter(|(it, value)| before.get(it) != Some(value)),
        );
        if loses_an_inherited && Self::inherit(&self.zones, &own) != *wanted {
            own = self.spelt_out(wanted);
        }
        let is_a_model =
            self.header("zone").any(|it| it.properties().character("like") == Some(name));
        if let Some(line) =
            line.filter(|_| !is_a_model && self.users(name).nth(parts.len()).is_none())
        {
            return self.change_line(line.id, |all| *all = own);
        }
        let new = self.zone_to_share(wanted).unwrap_or_else(|| self.define_zone(&own));
        for part in parts {
            match part.half {
                Half::Main => self.put(Grid::Zones, part.cell, new),
                Half::Corner => self.change_cells(&[part.cell], |it| it.set("zone", new)),
            }
        }
    }
}

fn halves(cell: CellPosition) -> [Part; 2] {
    [Half::Main, Half::Corner].map(|half| Part { cell, half })
}
