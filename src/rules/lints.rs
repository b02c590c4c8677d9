//! Finds what a rules file says that the game does not do. Such a file is played all the same,
//! because saves and replays carry it.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{CELL_KINDS, Rules};
use crate::math::{Fixed, TICKS_PER_SECOND};
use crate::system::cut;

/// Their fractions are dropped.
const WHOLE_KEYS: [&str; 23] = [
    "ammo_used",
    "backpack",
    "crusher_damage",
    "flanks",
    "haste_speed",
    "leads",
    "mass",
    "monster_speed",
    "pierces",
    "share",
    "armour",
    "count",
    "damage",
    "damage_taken",
    "ammo_found",
    "monster_rest",
    "flinch",
    "health",
    "kick",
    "most",
    "most_armour",
    "most_health",
    "strikes",
];
/// A level finds all these by one name, in this order.
const PLACEABLE: [&str; 3] = ["monster", "item", "prop"];
/// In characters.
pub const MAX_NAME_LENGTH: usize = 64;
const MAX_LINTS: usize = 20;

struct Linter<'a> {
    text: &'a str,
    top_speed: Fixed,
    /// Each with its offset into the text.
    found: Vec<(usize, String)>,
}

/// Each begins with its line. `text` is `rules.toml` or `themes.toml`, and made part of `rules`.
pub fn lint(text: &str, rules: &Rules) -> Vec<String> {
    let mut linter = Linter { text, top_speed: rules.physics.top_speed, found: Vec::new() };
    let (document, _) = DeTable::parse_recoverable(text);
    let document = document.get_ref();
    for (table, value) in document {
        linter.check_value(table.get_ref(), table.get_ref(), value);
    }
    for tables in [&PLACEABLE[..], &["ammo"], &["weapon"], &["missile"], &["upgrade"], &["theme"]] {
        linter.check_names(document, tables);
    }
    linter.found.sort();
    let describe =
        |(offset, warning): &(usize, String)| format!("line {}: {warning}", linter.line(*offset));
    linter.found.iter().take(MAX_LINTS).map(describe).collect()
}

impl Linter<'_> {
    fn line(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// `table` is the one at the top of the file that holds `key`.
    fn check_value(&mut self, table: &str, key: &str, value: &Spanned<DeValue>) {
        let number: Option<f64> = match value.get_ref() {
            DeValue::Table(inner) => {
                return inner
                    .iter()
                    .for_each(|(key, it)| self.check_value(table, key.get_ref(), it));
            }
            DeValue::Array(items) => {
                return items.iter().for_each(|item| self.check_value(table, key, item));
            }
            DeValue::Float(number) => number.as_str().parse().ok(),
            DeValue::Integer(number) => {
                i32::from_str_radix(number.as_str(), number.radix()).ok().map(f64::from)
            }
            _ => None,
        };
        if let Some(number) = number
            && let Some(warning) = self.warning(table, key, number)
        {
            self.found.push((value.span().start, format!("{key} = {number} {warning}")));
        }
    }

    fn warning(&self, table: &str, key: &str, number: f64) -> Option<String> {
        let per_second = f64::from(TICKS_PER_SECOND);
        let top_speed = (self.top_speed.to_num::<f64>() * per_second * 10.0).round() / 10.0;
        Some(match (table, key) {
            (_, "count") if number < 1.0 => "counts as 0, so this strike does nothing".into(),
            (_, "most_health" | "strikes") | ("monster", "health") if number < 1.0 => {
                "is too little, and counts as 1".into()
            }
            (_, "monster_speed" | "haste_speed") if number < 10.0 => "counts as 10".into(),
            (_, "armour_share" | "flinch") if number > 100.0 => "counts as 100".into(),
            _ if WHOLE_KEYS.contains(&key) && number.fract() != 0.0 => {
                format!("is not a whole number, and counts as {}", number.trunc())
            }
            ("player", "walk_speed" | "run_speed") | ("monster", "speed") if number > top_speed => {
                format!("is held to {top_speed}; to allow it, set top_speed = 60 under [physics]")
            }
            _ => return None,
        })
    }

    /// Of the rows of `tables`, which share their names.
    fn check_names(&mut self, document: &DeTable, tables: &[&str]) {
        let rows = tables.iter().filter_map(|table| document.get(*table)?.get_ref().as_array());
        let names = rows.flatten().filter_map(|row| row.get_ref().as_table()?.get("name"));
        let mut first_offsets = BTreeMap::new();
        for value in names.take(MAX_LINTS * 100) {
            let (name, offset) = (value.get_ref().as_str().unwrap_or_default(), value.span().start);
            let lower = name.to_lowercase();
            let is_unplaceable = CELL_KINDS.contains(&&*lower)
                || name.is_empty()
                || name.contains(char::is_whitespace);
            let warning = match *first_offsets.entry(lower).or_insert(offset) {
                first if first != offset && self.found.len() < MAX_LINTS => format!(
                    "is taken by the row in line {}, so nothing can name this row",
                    self.line(first)
                ),
                _ if is_unplaceable && tables == PLACEABLE => {
                    "cannot be placed in a level; use one word that is no kind of cell".into()
                }
                _ if name.chars().count() > MAX_NAME_LENGTH => {
                    format!("is longer than {MAX_NAME_LENGTH} characters, and is shown cut")
                }
                _ => continue,
            };
            self.found
                .push((offset, format!("the name {:?} {warning}", cut(name, MAX_NAME_LENGTH))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn warnings_after(from: &str, to: &str) -> Vec<String> {
        let mut source = Rules::built_in().source.clone();
        source.tables = source.tables.replacen("top_speed = 60", "top_speed = 13", 1);
        assert!(source.tables.contains(from), "{from}");
        source.tables = source.tables.replacen(from, to, 1);
        lint(&source.tables, &Rules::parse(&source).unwrap())
    }

    #[test]
    fn what_is_not_honoured_is_named_with_its_line() {
        assert_eq!(warnings_after("", ""), [""; 0]);
        for (from, to, cause) in [
            ("count = 1, spread = 0.02", "count = 0.9, spread = 0", "count = 0.9 counts as 0"),
            ("[18, 32]", "[5.5, 32]", "damage = 5.5 is not a whole number, and counts as 5"),
            ("most_health = 100", "most_health = 0", "most_health = 0 is too little"),
            ("armour_share = 50", "armour_share = 150", "armour_share = 150 counts as 100"),
            ("run_speed = 5.5", "run_speed = 30", "run_speed = 30 is held to 13;"),
            ("name = \"brute\"", "name = \"Imp\"", "the name \"Imp\" is taken by the row in line"),
            ("name = \"bones\"", "name = \"medkit\"", "the name \"medkit\" is taken"),
            ("name = \"bones\"", "name = \"old bones\"", "the name \"old bones\" cannot be placed"),
            ("name = \"bones\"", "name = \"door\"", "the name \"door\" cannot be placed"),
        ] {
            let tables = &Rules::built_in().source.tables;
            let line = tables.lines().position(|line| line.contains(from)).unwrap() + 1;
            let found = warnings_after(from, to);
            let is_named = |warning: &String| warning.starts_with(&format!("line {line}: {cause}"));
            assert!(found.len() == 1 && is_named(&found[0]), "{to}: {found:?}");
        }
    }
}
