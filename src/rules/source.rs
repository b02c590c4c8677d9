//! The text that rules are read from, which saves and replays carry.

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RulesSource {
    /// `rules.toml` and `themes.toml`, as their authors wrote them.
    pub tables: String,
    pub themes: String,
    /// The keys and rows that each lacks, as TOML. They are kept apart so that messages name the
    /// author's own lines.
    pub added_tables: String,
    pub added_themes: String,
}

/// Reads `written`, with the keys of `added` that it lacks and with the rows of `added` after its
/// own.
pub fn deserialize<T: DeserializeOwned>(written: &str, added: &str) -> Result<T> {
    let mut document = DeTable::parse(written)?;
    fill_in(document.get_mut(), DeTable::parse(added)?.into_inner());
    T::deserialize(Deserializer::from(document)).map_err(|mut error| {
        error.set_input(Some(written));
        error.into()
    })
}

/// The two as one text.
pub fn joined(written: &str, added: &str) -> Result<String> {
    Ok(deserialize::<toml::Table>(written, added)?.to_string())
}

fn fill_in<'a>(table: &mut DeTable<'a>, added: DeTable<'a>) {
    for (key, value) in added {
        let Some(own) = table.get_mut(&key).map(Spanned::get_mut) else {
            table.insert(key, value);
            continue;
        };
        match (own, value.into_inner()) {
            (DeValue::Table(own), DeValue::Table(added)) => fill_in(own, added),
            (DeValue::Array(own), DeValue::Array(rows)) => {
                rows.into_iter().for_each(|row| own.push(row));
            }
            _ => {}
        }
    }
}
