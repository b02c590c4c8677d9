//! The words on screen, from `assets/texts/LANGUAGE.toml`.

use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::ensure;
use serde::Deserialize;

use crate::content::{Content, File};
use crate::rules::MAX_NAME_LENGTH;
use crate::system::cut;

pub const ENGLISH: &str = "en";
/// In characters. It is as much as a level's story may have.
const MAX_TEXT_LENGTH: usize = 4000;
/// In bytes. Each key repeats the names of its tables, so a long name would multiply.
const MAX_TABLE_NAME_BYTES: usize = 100;

/// By dotted key, such as `hud.health`.
pub type TextTable = BTreeMap<String, String>;

#[derive(Clone)]
pub struct Language {
    /// The name of its file, such as `ru`.
    pub code: String,
    /// In the language itself.
    pub name: String,
}

pub struct Texts {
    table: TextTable,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a text or a table of texts")]
enum Entry {
    Text(String),
    Table(BTreeMap<String, Entry>),
}

impl Texts {
    /// Whatever a language lacks is in English, and whatever a mod lacks is built in.
    pub fn load(content: &Content, code: &str) -> Self {
        Self {
            table: [ENGLISH, code].into_iter().flat_map(|code| read_table(content, code)).collect(),
        }
    }

    pub fn languages(content: &Content) -> Vec<Language> {
        let language = |file: &String| {
            let code = file.strip_prefix("texts/")?.strip_suffix(".toml")?;
            let name = Self::load(content, code).get("language.name").to_owned();
            Some(Language { code: code.to_owned(), name })
        };
        content.list("texts").iter().filter_map(language).collect()
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.table.get(key).map(String::as_str)
    }

    /// A text that is missing shows its key.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// Puts each value in the place of its `{name}`. Braces inside a value mean nothing.
    pub fn format(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                let (_, value) = values.iter().find(|(known, _)| *known == name)?;
                Some(format!("{value}{rest}"))
            });
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }

    /// The text for a row of the rules. A mod's new row needs none: its name stands in.
    pub fn named(&self, key: &str) -> String {
        let name = cut(key.split_once('.').map_or(key, |(_, name)| name), MAX_NAME_LENGTH);
        self.find(key).map_or_else(|| name.replace('_', " "), str::to_owned)
    }

    /// The keys and texts of one table.
    #[cfg(test)]
    pub fn under(&self, table: &str) -> impl Iterator<Item = (&str, &str)> {
        let prefix = format!("{table}.");
        let entries = self.table.iter().map(|(key, text)| (key.as_str(), text.as_str()));
        entries.filter(move |(key, _)| key.starts_with(&prefix))
    }

    pub fn level_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.find(&format!("level.{name}")).unwrap_or(name)
    }

    pub fn ending<'a>(&'a self, episode_name: &str, original: &'a str) -> &'a str {
        self.find(&format!("ending.{episode_name}")).unwrap_or(original)
    }

    pub fn message<'a>(&'a self, original: &'a str) -> &'a str {
        self.find(&format!("message.{original}")).unwrap_or(original)
    }

    pub fn story<'a>(&'a self, level_name: &str, original: &'a str) -> &'a str {
        self.find(&format!("story.{level_name}")).unwrap_or(original)
    }
}

/// Of all layers. Empty if there is no such file.
pub fn read_table(content: &Content, code: &str) -> TextTable {
    let name = format!("texts/{code}.toml");
    let parse = |file: &File| {
        let mut table = TextTable::new();
        flatten("", toml::from_str(&file.text())?, &mut table).map(|()| (table, file.layer))
    };
    let (mut table, mut owners) = (TextTable::new(), BTreeMap::new());
    for (texts, layer) in content.load_layers(&name, parse) {
        for (key, text) in
            texts.into_iter().filter(|(key, text)| table.get(key) != Some(text)).collect::<Vec<_>>()
        {
            if let Some(earlier @ 1..) = owners.insert(key.clone(), layer) {
                let (label, earlier) =
                    (content.label(layer, &name), &content.mods()[earlier - 1].id.name);
                content.note(format!("{label} overrides {key} of the mod {earlier}"));
            }
            table.insert(key, text);
        }
    }
    for (key, text) in &mut table {
        let kept = cut(text, MAX_TEXT_LENGTH).len();
        if kept < text.len() {
            text.truncate(kept);
            content.note(format!("{name}: {key} is cut off after {MAX_TEXT_LENGTH} characters"));
        }
    }
    table
}

fn flatten(
    prefix: &str,
    entries: BTreeMap<String, Entry>,
    table: &mut TextTable,
) -> anyhow::Result<()> {
    ensure!(
        prefix.len() <= MAX_TABLE_NAME_BYTES,
        "a table's name is longer than the limit of {MAX_TABLE_NAME_BYTES} bytes"
    );
    for (name, entry) in entries {
        match entry {
            Entry::Text(text) => drop(table.insert(format!("{prefix}{name}"), text)),
            Entry::Table(inner) => flatten(&format!("{prefix}{name}."), inner, table)?,
        }
    }
    Ok(())
}

/// Such as `1:05`.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
