//! Finds a data file by name: a mod's, else the one embedded in the program.

mod mod_folder;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use mod_folder::ModFolder;
pub use text::{ReadError, decode_text, printable, read_limited};

/// Name and bytes of every built-in file, sorted by name. `build.rs` writes the list.
pub static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// A file on its way to the parser that asked for it.
pub struct File<'a> {
    /// Such as `textures/brick.png`.
    pub name: &'a str,
    pub bytes: &'a [u8],
    pub from_mod: bool,
}

impl File<'_> {
    pub fn text(&self) -> Cow<'_, str> {
        decode_text(self.bytes)
    }
}

/// All the game's data. Clones share the mod and the notes.
#[derive(Clone, Default)]
pub struct Content {
    mod_folder: Option<Arc<ModFolder>>,
    notes: Arc<Mutex<Notes>>,
}

#[derive(Default)]
struct Notes {
    all: Vec<String>,
    taken: usize,
}

impl Content {
    pub fn built_in() -> Self {
        Self::default()
    }

    /// The built-in data with the files in `folder` laid over it.
    pub fn with_mod(folder: &Path) -> anyhow::Result<Self> {
        let mut content = Self::built_in();
        let folder = ModFolder::open(folder, |message| content.note(message))?;
        content.mod_folder = Some(Arc::new(folder));
        Ok(content)
    }

    /// The name of the mod's folder.
    pub fn mod_name(&self) -> Option<&str> {
        self.mod_folder.as_deref().map(ModFolder::name)
    }

    /// Parses the first good file of `names`, trying all of the mod's before the built-in ones.
    /// Each bad file leaves a note. A mod's file that equals the built-in one counts as absent,
    /// so in an exported folder only the changed files matter.
    pub fn load<T, E: Display>(
        &self,
        names: &[&str],
        mut parse: impl FnMut(&File) -> Result<T, E>,
    ) -> Option<T> {
        let mut attempt = |name: &str, bytes: &[u8], from_mod| {
            let parsed = parse(&File { name, bytes, from_mod });
            parsed.map_err(|cause| self.note(format!("{name} is not used: {cause:#}"))).ok()
        };
        let from_mod = names.iter().find_map(|name| attempt(name, &self.changed(name)?, true));
        from_mod.or_else(|| names.iter().find_map(|name| attempt(name, embedded(name)?, false)))
    }

    /// The full names of the files in `folder`, the mod's and the built-in, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let built_in = EMBEDDED.iter().map(|(name, _)| *name);
        let from_mod = self.mod_folder.iter().flat_map(|folder| folder.file_names());
        let inside = |name: &&str| name.strip_prefix(folder).is_some_and(|at| at.starts_with('/'));
        let names: BTreeSet<&str> = built_in.chain(from_mod).filter(inside).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    /// Keeps a message about bad data for the user, and prints it. A repeat is dropped.
    pub fn note(&self, message: String) {
        let message = printable(&message);
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        if !notes.all.contains(&message) {
            eprintln!("warning: {message}");
            notes.all.push(message);
        }
    }

    /// The notes that have come since the last call.
    pub fn take_notes(&self) -> Vec<String> {
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = notes.all[notes.taken..].to_vec();
        notes.taken = notes.all.len();
        fresh
    }

    fn changed(&self, name: &str) -> Option<Vec<u8>> {
        let read = self.mod_folder.as_ref()?.read(name)?;
        let bytes = read.map_err(|cause| self.note(format!("{name} is not used: {cause}"))).ok()?;
        (embedded(name) != Some(&bytes)).then_some(bytes)
    }
}

fn embedded(name: &str) -> Option<&'static [u8]> {
    let index = EMBEDDED.binary_search_by_key(&name, |(name, _)| name).ok()?;
    Some(EMBEDDED[index].1)
}
