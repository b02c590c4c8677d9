//! Finds the files that nothing uses, by their names alone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::names::{FileName, extensions_in, is_document, nearest};
use super::needs::{Need, needs, played_levels};
use crate::content::{Content, EMBEDDED, File, layout};
use crate::level::Level;
use crate::rules::Rules;

/// More would bury the first, and each costs a search for its nearest name.
const MAX_STRAYS: usize = 100;

/// The names that the game asks for, by folder.
pub struct Vocabulary(BTreeMap<String, BTreeSet<String>>);

impl Vocabulary {
    pub fn new(content: &Content, rules: &Rules, needs: &[Need]) -> Self {
        let mut words = Self(BTreeMap::new());
        let plain = |file| FileName::of(file, |_, _| false);
        let built_in =
            EMBEDDED.iter().map(|(file, _)| plain(file)).filter(|file| file.folder != "levels");
        built_in.for_each(|file| words.add(file.folder, file.name));
        for need in needs {
            need.names.iter().for_each(|name| words.add(need.folder, name));
        }
        for folder in ["textures", "decals"] {
            for name in words.0.get(folder).cloned().unwrap_or_default() {
                let themes = rules.themes.iter().filter(|_| !name.contains('/'));
                themes.for_each(|theme| words.add(folder, &format!("{}/{name}", theme.name)));
            }
        }
        let files: Vec<String> =
            played_levels(content).into_iter().chain(content.list("texts")).collect();
        files.iter().map(|file| plain(file)).for_each(|file| words.add(file.folder, file.name));
        // A tune names its instruments, and the sounds that are its drums.
        for tune in content.list("music").iter().filter(|name| name.ends_with(".tune")) {
            let read =
                |file: &File| anyhow::Ok(file.is_from_mod().then(|| file.text().to_lowercase()));
            let text = content.load(&[tune], read).flatten().unwrap_or_default();
            for word in text.split(|letter: char| letter.is_whitespace() || letter == '=') {
                for folder in ["music", "sounds"] {
                    let has =
                        |end: &&str| content.layer_of(&format!("{folder}/{word}.{end}")).is_some();
                    if word.len() > 2 && extensions_in(folder).iter().any(has) {
                        words.add(folder, word);
                    }
                }
            }
        }
        words
    }

    fn add(&mut self, folder: &str, name: &str) {
        self.0.entry(folder.to_owned()).or_default().insert(name.to_owned());
    }

    fn has(&self, folder: &str, name: &str) -> bool {
        self.0.get(folder).is_some_and(|names| names.contains(name))
    }

    pub fn split<'a>(&self, file: &'a str) -> FileName<'a> {
        FileName::of(file, |folder, name| self.has(folder, name))
    }

    pub fn uses(&self, file: &str) -> bool {
        let FileName { folder, name, extension, .. } = self.split(file);
        self.has(folder, name) && extensions_in(folder).contains(&extension)
    }

    /// The name that was most likely meant.
    fn correct(&self, file: &str) -> Option<String> {
        let FileName { folder, extension, .. } = self.split(file);
        let own = file.rsplit('/').next()?;
        if extension == "lvl" {
            return Some(joined("levels", own));
        }
        let is_read_in = |folder: &&str| extensions_in(folder).contains(&extension);
        let moved = layout::FOLDERS
            .into_iter()
            .chain([""])
            .filter(is_read_in)
            .map(|folder| joined(folder, own));
        if let Some(moved) = moved
            .filter(|moved| self.uses(moved))
            .min_by_key(|moved| strsim::levenshtein(moved, file))
        {
            return Some(moved);
        }
        let folder = match folder {
            "" => [""].into_iter().chain(layout::FOLDERS).find(is_read_in).unwrap_or_default(),
            _ => nearest(folder, layout::FOLDERS)?,
        };
        let file = joined(folder, own);
        let FileName { name, suffix, .. } = self.split(&file);
        let name = nearest(name, self.0.get(folder)?.iter().map(String::as_str))?;
        let extension = if is_read_in(&folder) { extension } else { extensions_in(folder)[0] };
        Some(joined(folder, &format!("{name}{suffix}.{extension}")))
    }

    /// A warning for each file of the mods that it has no use for.
    pub fn strays(&self, content: &Content) -> Vec<String> {
        let files = content.mods().iter().enumerate();
        let files =
            files.flat_map(|(index, package)| package.file_names().map(move |file| (index, file)));
        let is_stray = |&(index, file): &(usize, &str)| {
            !self.uses(file) && !is_document(file) && !content.is_left_over(index, file)
        };
        let warning = |(index, file): (usize, &str)| {
            let label = content.label(index + 1, file);
            match self.correct(file) {
                _ if file.starts_with("levels/") && file.ends_with(".lvl") => {
                    format!("{label} is in no episode")
                }
                Some(name) => format!("nothing uses {label}; the nearest right name is {name}"),
                None => format!("nothing uses {label}"),
            }
        };
        files.filter(is_stray).take(MAX_STRAYS).map(warning).collect()
    }
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// Warnings of the mods' files that neither the game nor `levels` use.
pub fn strays(content: &Content, rules: &Rules, levels: &[Arc<Level>]) -> Vec<String> {
    if content.mods().is_empty() {
        return Vec::new();
    }
    Vocabulary::new(content, rules, &needs(content, rules, levels)).strays(content)
}
