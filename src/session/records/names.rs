//! The names of the files, and how one is changed without loss.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::content::Content;
use crate::level::Level;
use crate::rules::{Rules, Skill};
use crate::session::container::{self, ContainerKind};
use crate::system::write_with_folders;

/// Of a level's name, in a file's name.
const MAX_LETTERS: usize = 24;

/// The Latin letters and digits of its name, for people.
pub fn letters(level: &Level) -> String {
    let letters = level.name.chars().filter(char::is_ascii_alphanumeric).take(MAX_LETTERS);
    letters.collect::<String>().to_lowercase()
}

/// The same for all editions of a level that has a name.
pub fn of_level(level: &Level) -> String {
    let identity = if level.name.is_empty() { &*level.source } else { &level.name };
    format!("{}-{:08x}", letters(level), crc32fast::hash(identity.as_bytes()))
}

/// The same only where times can be compared.
pub fn of_contest(level: &Level, rules: &Rules, skill: Skill) -> String {
    let texts = [&*level.source, &rules.source.tables, &rules.source.added_tables];
    format!("{:08x}-{}", hash_lines(&texts), skill.name())
}

pub fn of_rules(rules: &Rules) -> String {
    format!("{:08x}", hash_lines(&[&rules.source.tables, &rules.source.added_tables]))
}

/// Line by line, so that records hold across line endings.
fn hash_lines(texts: &[&str]) -> u32 {
    let lines: Vec<_> = texts.iter().flat_map(|text| text.lines().chain([""])).collect();
    crc32fast::hash(lines.join("\n").as_bytes())
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    container::read(path, |bytes| {
        container::unpack(ContainerKind::Record, bytes, &Content::built_in())
    })
}

pub fn update<T: Default + Serialize + DeserializeOwned>(
    path: &Path,
    change: impl FnOnce(&mut T),
) -> Result<()> {
    let mut record = read_or_set_aside(path, read)?.unwrap_or_default();
    change(&mut record);
    write_with_folders(path, &container::pack(ContainerKind::Record, &record)?)
}

/// One that cannot be read may come from a newer release, or be worth mending, so it is renamed.
pub fn read_or_set_aside<T>(path: &Path, read: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    match path.exists().then(|| read(path)) {
        Some(Err(_)) => {
            let mut names = (1..).map(|number| path.with_extension(format!("unreadable-{number}")));
            let free = names.find(|name| !name.exists()).unwrap_or_default();
            let describe = || format!("cannot rename {}", path.display());
            std::fs::rename(path, free).with_context(describe).map(|()| None)
        }
        other => other.transpose(),
    }
}
