//! Finds a data file by name: a mod's, else the one embedded in the program.

mod export_list;
mod mod_folder;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

pub use export_list::{ExportList, is_text};
use mod_folder::ModFolder;
pub use mod_folder::{MAX_TEXT_BYTES, ModId, read_mod_file};

use crate::system::{cut, decode_text, natural_order, print_warning, printable_lines};

/// The memory that a mod's pictures, sounds and tunes may take together. A copy of the whole game
/// with every file changed, its tunes as recordings, takes about a third of it.
pub const MAX_UNPACKED_BYTES: u64 = 1 << 30;
/// In characters. A parser's message may quote a line of any length.
const MAX_NOTE_LENGTH: usize = 1000;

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
    unpacked_bytes: Arc<AtomicU64>,
}

#[derive(Debug, thiserror::Error)]
#[error("with it the mod would unpack to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20)]
pub struct OverBudget;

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

    pub fn mod_id(&self) -> Option<&ModId> {
        self.mod_folder.as_deref().map(ModFolder::id)
    }

    /// Call it before unpacking a mod's file, with the memory that the result will keep.
    pub fn reserve(&self, bytes: u64) -> Result<(), OverBudget> {
        let add = |used: u64| used.checked_add(bytes).filter(|&sum| sum <= MAX_UNPACKED_BYTES);
        let updated = self.unpacked_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add);
        updated.map(drop).or(Err(OverBudget))
    }

    /// Parses the first good file of `names`, trying all of the mod's before the built-in ones.
    /// Each bad file leaves a note. A mod's file counts as absent while it is as some release
    /// exported it, so in an exported folder only the changed files matter.
    pub fn load<T, E: Display>(
        &self,
        names: &[&str],
        mut parse: impl FnMut(&File) -> Result<T, E>,
    ) -> Option<T> {
        let mut attempt = |name: &str, bytes: &[u8], from_mod| {
            let parsed = parse(&File { name, bytes, from_mod });
            parsed.map_err(|cause| self.note(format!("{name} is not used: {cause:#}"))).ok()
        };
        let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        let from_mod = names.iter().find_map(|name| attempt(name, &self.changed(name)?, true));
        from_mod.or_else(|| names.iter().find_map(|name| attempt(name, embedded(name)?, false)))
    }

    /// The full names of the files in `folder`, the mod's and the built-in, in natural order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let built_in = EMBEDDED.iter().map(|(name, _)| *name);
        let from_mod = self.mod_folder.iter().flat_map(|folder| folder.file_names());
        let inside = |name: &&str| name.strip_prefix(folder).is_some_and(|at| at.starts_with('/'));
        let from_mod = from_mod.filter(inside).filter(|name| !self.is_left_over(name));
        let names: BTreeSet<&str> = built_in.filter(inside).chain(from_mod).collect();
        let mut names: Vec<String> = names.into_iter().map(str::to_owned).collect();
        names.sort_by(|one, other| natural_order(one, other));
        names
    }

    /// Keeps a message about bad data for the user, and prints it. A repeat is dropped.
    pub fn note(&self, message: String) {
        let message = printable_lines(cut(&message, MAX_NOTE_LENGTH));
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        if !notes.all.contains(&message) {
            print_warning(&message);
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
        let folder = self.mod_folder.as_ref()?;
        let read = folder.read(name)?;
        let bytes = read.map_err(|cause| self.note(format!("{name} is not used: {cause}"))).ok()?;
        let is_absent =
            embedded(name) == Some(&bytes) || folder.exported.is_untouched(name, &bytes);
        (!is_absent).then_some(bytes)
    }

    /// Whether an earlier release exported this file, and today's game no longer has it.
    fn is_left_over(&self, name: &str) -> bool {
        embedded(name).is_none()
            && self.mod_folder.as_ref().is_some_and(|folder| folder.exported.names(name))
            && self.changed(name).is_none()
    }
}

fn embedded(name: &str) -> Option<&'static [u8]> {
    let index = EMBEDDED.binary_search_by_key(&name, |(name, _)| name).ok()?;
    Some(EMBEDDED[index].1)
}
