//! Setting one property of what is selected, together with those that it cannot do without.

use super::document::Document;
use super::history::Edit;
use super::subject::Subject;
use super::words::Properties;
use crate::level::Owner;
use crate::rules::Rules;
use crate::system::printable;

const SLOPES: [&str; 2] = ["rise", "ceiling-rise"];
const EFFECTS: [&str; 4] = ["to", "ceiling-to", "light-to", "colour-to"];

/// A part of the inspector.
pub struct Heading {
    pub subject: Subject,
    pub owner: Owner,
    pub properties: Properties,
}

impl Heading {
    /// The selection itself; then the signal of a switch, or the zone that a cell lies in.
    pub fn all(selection: &Subject, document: &Document, rules: &Rules) -> Vec<Self> {
        let of = |subject: Subject| Self {
            owner: subject.owner(document, rules),
            properties: subject.properties(document),
            subject,
        };
        let own = of(selection.clone());
        let more = match (selection, own.properties.get("sends")) {
            (_, Some(signal)) if own.owner == Owner::Switch => Some(Subject::Signal(signal.into())),
            (Subject::Cell(cell), _) if !document.cell(*cell).is_solid() => {
                Some(Subject::Area(super::area::Area::between([*cell; 2])))
            }
            _ => None,
        };
        [Some(own), more.map(of)].into_iter().flatten().collect()
    }
}

/// `None` takes it away. A flag's value is empty.
pub fn set_property(
    document: &mut Document,
    subject: &Subject,
    name: &str,
    value: Option<&str>,
) -> Edit {
    let text = value.map(|value| printable(value.trim()));
    let word = text.as_ref().map(|text| text.replace(char::is_whitespace, "_"));
    let put = |properties: &mut Properties| match &word {
        Some(word) => properties.set(name, word.trim_start_matches('#')),
        None => properties.remove(&[name]),
    };
    match subject {
        Subject::Level => set_line(document, name, text.filter(|text| !text.is_empty())),
        Subject::Cell(cell) if !document.is_on_the_map(*cell) => {}
        Subject::Cell(cell) => {
            let is_wide = ["door", "fence"].contains(&&*document.cell(*cell).kind);
            let cells = if is_wide { document.cells_alike(*cell) } else { vec![*cell] };
            document.change_cells(&cells, |it| {
                put(it);
                give_way(
                    it,
                    name,
                    &[&["key", "on"], &["from", "secret"], &["from", "on"], &["zone", "texture"]],
                );
                if name == "glass" {
                    it.remove(&["colour"]);
                }
            })
        }
        Subject::Object(id) => document.change_line(*id, |it| {
            put(it);
            give_way(it, name, &[&["side", "floor", "ceiling"]]);
        }),
        Subject::Signal(signal) => {
            let line = document.signal_line(signal).map(|line| line.id);
            let id = line.unwrap_or_else(|| document.add_line(format!("signal {signal}")));
            document.change_line(id, |it| {
                put(it);
                give_way(it, name, &[&["for", "toggle"]]);
            });
            document.remove_lines(|line| line.id == id && line.properties().0.is_empty());
        }
        Subject::Parts(_) | Subject::Area(_) => {
            let signal = document.new_signal("signal");
            document.change_zones(&subject.parts(document), |zone| {
                put(zone);
                complete(zone, name, &signal);
            })
        }
    }
    Ok(subject.clone())
}

/// Of each set only one may be given.
fn give_way(properties: &mut Properties, to: &str, sets: &[&[&str]]) {
    let rivals =
        sets.iter().filter(|set| set.contains(&to) && properties.has(to)).flat_map(|set| *set);
    properties.remove(&Vec::from_iter(rivals.copied().filter(|name| *name != to)));
}

fn complete(zone: &mut Properties, changed: &str, new_signal: &str) {
    give_way(zone, changed, &[&["sky", "ceiling-texture"], &["lift", "to", "collapse"]]);
    match (changed, zone.has(changed)) {
        ("towards", false) => zone.remove(&SLOPES),
        ("towards", true) if !zone.has_any(&SLOPES) => zone.set("rise", 0.5),
        ("on", false) => zone.remove(&EFFECTS),
        ("on", true) if !zone.has_any(&EFFECTS) && !zone.has("crusher") => {
            zone.set_number("to", zone.floor())
        }
        ("deck", false) => zone.remove(&["deck-thickness", "deck-texture"]),
        ("crusher" | "collapse", false) => zone.remove(&["until", "delay"]),
        ("floor", true) => zone.lift_ceiling_to(zone.floor()),
        _ => {}
    }
    for (needers, needed, usual) in
        [(&SLOPES[..], "towards", "east"), (&EFFECTS[..], "on", new_signal)]
    {
        match zone.has_any(needers) {
            true if !zone.has(needed) => zone.set(needed, usual),
            false if needed == "towards" || !zone.has("crusher") => zone.remove(&[needed]),
            _ => {}
        }
    }
}

/// A story's lines become one.
fn set_line(document: &mut Document, keyword: &str, value: Option<String>) {
    let mut old: Vec<_> = document.level_lines(keyword).map(|line| line.id).collect();
    match value {
        Some(value) if old.is_empty() => _ = document.add_line(format!("{keyword} {value}")),
        Some(value) => document.rewrite(old.remove(0), |line| {
            let is_prose = ["name", "story"].contains(&keyword);
            let comment =
                line.text.find(" #").filter(|_| !is_prose).map_or("", |at| &line.text[at..]);
            format!("{} {value}{comment}", &line.text[..keyword.len()])
        }),
        None => {}
    }
    document.remove_lines(|line| old.contains(&line.id));
}
