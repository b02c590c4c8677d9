//! A document's header lines: finding, adding and changing them, and what they define.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::document::{Document, Grid, Line, LineId, Meaning};
use super::words::{Properties, word};
use crate::level::{BUILT_IN_THINGS, Owner, Role};

/// A new line goes after the last one of its kind, or of a kind before it here.
const ORDER: [&str; 14] = [
    "name", "story", "par", "theme", "sky", "music", "facing", "kit", "climb", "signal", "zone",
    "cell", "thing", "decal",
];

impl Meaning {
    /// From what follows the character in a `cell` line.
    pub fn of(words: &str) -> Self {
        Self {
            kind: word(words, 0).to_lowercase(),
            properties: Properties::of(words, 1),
            built_in: None,
        }
    }
}

impl Line {
    pub fn is(&self, keyword: &str) -> bool {
        self.role == Role::Header && word(&self.text, 0).eq_ignore_ascii_case(keyword)
    }

    /// That which a `zone` or `cell` line defines.
    pub fn character(&self) -> Option<char> {
        word(&self.text, 1).parse().ok()
    }

    /// How many words come before its properties.
    fn head(&self) -> usize {
        if self.is("zone") || self.is("signal") { 2 } else { 3 }
    }

    pub fn properties(&self) -> Properties {
        Properties::of(&self.text, self.head())
    }
}

impl Document {
    pub(super) fn header(&self, keyword: &str) -> impl Iterator<Item = &Line> {
        self.lines.iter().map(|line| &**line).filter(move |line| line.is(keyword))
    }

    pub(super) fn find(&self, id: LineId) -> Option<&Line> {
        self.lines.iter().map(|line| &**line).find(|line| line.id == id)
    }

    pub(super) fn add_line(&mut self, text: String) -> LineId {
        let rank = ORDER.iter().position(|keyword| word(&text, 0) == *keyword).unwrap_or(0);
        let map =
            self.lines.iter().position(|line| !matches!(line.role, Role::None | Role::Header));
        let above = &self.lines[..map.unwrap_or(self.lines.len())];
        let is_earlier = |line: &Arc<Line>| ORDER[..=rank].iter().any(|keyword| line.is(keyword));
        let alike = self.lines.iter().rposition(|line| line.is(ORDER[rank]));
        let index = match alike.or_else(|| above.iter().rposition(is_earlier)) {
            Some(last) => last + 1,
            None => above.iter().position(|line| line.role == Role::Header).unwrap_or(above.len()),
        };
        let id = self.insert(index, Role::Header, text);
        if ["zone", "cell"].contains(&ORDER[rank]) {
            self.read_header();
        }
        id
    }

    pub(super) fn rewrite(&mut self, id: LineId, change: impl FnOnce(&Line) -> String) {
        let Some(line) = self.lines.iter_mut().find(|line| line.id == id) else { return };
        let text = change(line);
        if text != line.text {
            Arc::make_mut(line).text = text;
            if line.is("zone") || line.is("cell") {
                self.read_header();
            }
        }
    }

    pub(super) fn change_line(&mut self, id: LineId, change: impl FnOnce(&mut Properties)) {
        self.rewrite(id, |line| {
            let mut properties = line.properties();
            change(&mut properties);
            properties.written_into(&line.text, line.head())
        });
    }

    pub(super) fn remove_lines(&mut self, is_unwanted: impl Fn(&Line) -> bool) {
        let count = self.lines.len();
        self.lines.retain(|line| !is_unwanted(line));
        if self.lines.len() < count {
            self.read_header();
        }
    }

    /// What a zone has, if its line says `own`.
    pub(super) fn inherit(zones: &BTreeMap<char, Properties>, own: &Properties) -> Properties {
        let mut all = match own.character("like").and_then(|model| zones.get(&model)) {
            Some(model) => model.clone(),
            None => look_of(&zones[&Grid::Zones.blank()]),
        };
        if own.has("ceiling-texture") {
            all.remove(&["sky"]);
        }
        all.0.extend(own.0.clone());
        all.remove(&["like"]);
        all
    }

    pub(super) fn read_header(&mut self) {
        let mut zones = BTreeMap::from([(Grid::Zones.blank(), Properties::default())]);
        for line in self.header("zone") {
            let all = Self::inherit(&zones, &line.properties());
            zones.extend(line.character().map(|name| (name, all)));
        }
        let plain = [('.', "floor"), ('P', "start"), ('X', "exit"), ('1', "wall"), ('D', "door")];
        let locked = [('R', "door key=red"), ('B', "door key=blue"), ('Y', "door key=yellow")];
        let known = plain.into_iter().chain(locked).chain(BUILT_IN_THINGS);
        let mut legend: BTreeMap<_, _> = known.map(|(name, it)| (name, Meaning::of(it))).collect();
        for (names, kind) in [("23456789", "wall"), ("/\\", "diagonal")] {
            legend.extend(
                names.chars().map(|it| (it, Meaning { built_in: Some(it), ..Meaning::of(kind) })),
            );
        }
        for line in self.header("cell") {
            let meaning =
                Meaning { properties: line.properties(), ..Meaning::of(word(&line.text, 2)) };
            legend.extend(line.character().map(|name| (name, meaning)));
        }
        (self.zones, self.legend) = (Arc::new(zones), Arc::new(legend));
    }

    /// Removes the definitions that the editor has made, and that nothing uses any more.
    pub(super) fn tidy(&mut self) {
        for (grid, keyword, references) in
            [(Grid::Map, "cell", &["to"][..]), (Grid::Zones, "zone", &["like", "zone"])]
        {
            if !self.header(keyword).any(|line| line.is_made) {
                continue;
            }
            let runs = self.grids[grid as usize].iter().flat_map(|row| row.chunk_by(char::eq));
            let mut used = BTreeSet::from([grid.blank()]);
            used.extend(runs.map(|run| run[0]));
            let definitions: Vec<_> = self.header(keyword).chain(self.header("cell")).collect();
            // A line refers only to those above it, but for a teleporter, whose arrival is on the map.
            for line in definitions.into_iter().rev() {
                let stays = !line.is(keyword)
                    || !line.is_made
                    || line.character().is_some_and(|it| used.contains(&it));
                let properties = line.properties();
                used.extend(
                    references.iter().filter(|_| stays).flat_map(|it| properties.character(it)),
                );
            }
            self.remove_lines(|line| {
                line.is_made
                    && line.is(keyword)
                    && line.character().is_some_and(|it| !used.contains(&it))
            });
        }
    }

    /// In the order in which they are first written.
    pub fn signals(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for line in self.lines.iter().filter(|line| line.role == Role::Header) {
            let properties = Properties::of(&line.text, 1);
            let own = line.is("signal").then(|| word(&line.text, 1));
            for name in ["sends", "on", "until"].iter().flat_map(|it| properties.get(it)).chain(own)
            {
                if !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                    names.push(name.to_lowercase());
                }
            }
        }
        names
    }

    pub fn new_signal(&self, stem: &str) -> String {
        let taken = self.signals();
        (1..)
            .map(|number| format!("{stem}{number}"))
            .find(|it| !taken.contains(it))
            .unwrap_or_default()
    }
}

/// Only those properties that say how a zone looks.
pub fn look_of(zone: &Properties) -> Properties {
    let names = Owner::Zone.properties().filter(|property| property.is_look).map(|it| it.name);
    Properties(names.filter_map(|name| Some((name.into(), zone.get(name)?.into()))).collect())
}

/// One that is easy to read and to type, while there are any.
pub fn free_character(is_taken: impl Fn(&char) -> bool) -> char {
    let signs = "!$%&()+-;<>?@[]^_{|}~".chars();
    let plain = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain(signs);
    let others = ('à'..='ž').chain('α'..='ω').chain('一'..='龥').filter(|it| it.is_alphabetic());
    plain.chain(others).find(|it| !is_taken(it)).unwrap_or('?')
}
