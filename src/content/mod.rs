//! Finds a data file by name: that of the last mod that has it, else the one embedded in the program.

mod archive;
mod export_list;
mod folder;
pub mod layout;
mod manifest;
mod package;
#[cfg(test)]
mod tests;
mod watch;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use archive::{Archive, pack};
pub use export_list::{ExportList, is_text};
pub use manifest::{EpisodePlan, Manifest, SpritePlacing};
pub use package::{MAX_TEXT_BYTES, ModId, Package, read_mod_file};
pub use watch::ModWatch;

use crate::system::{cut, decode_text, natural_order, print_error, print_warning, printable_lines};

/// The memory that a mod's pictures, sounds and tunes may take together. A copy of the whole game
/// with every file changed, its tunes as recordings, takes less than a third of it.
pub const MAX_UNPACKED_BYTES: u64 = 1 << 30;
/// In characters. A parser's message may quote a line of any length.
const MAX_NOTE_LENGTH: usize = 1000;
/// More than this would bury the first, which matter most.
const MAX_NOTES: usize = 200;
pub const MAX_MODS: usize = 64;

/// Name and bytes of every built-in file, sorted by name. `build.rs` writes the list.
pub static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// A file on its way to the parser that asked for it.
pub struct File<'a> {
    /// Such as `textures/brick.png`.
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// 0 is the game itself, and the mods count from 1.
    pub layer: usize,
}

impl File<'_> {
    pub fn is_from_mod(&self) -> bool {
        self.layer > 0
    }

    pub fn text(&self) -> Cow<'_, str> {
        decode_text(self.bytes)
    }
}

/// All the game's data. Clones share the mods and the notes.
#[derive(Clone, Default)]
pub struct Content {
    /// Later ones win.
    mods: Arc<[Package]>,
    manifest: Arc<OnceLock<Manifest>>,
    notes: Arc<Mutex<Notes>>,
    unpacked_bytes: Arc<AtomicU64>,
}

#[derive(Debug, thiserror::Error)]
#[error("with it the mod would unpack to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20)]
pub struct OverBudget;

/// A message about bad data.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub message: String,
    /// The game does without something, or uses its own in its place.
    pub is_error: bool,
}

#[derive(Default)]
struct Notes {
    all: Vec<Note>,
    taken: usize,
}

impl Content {
    pub fn built_in() -> Self {
        Self::default()
    }

    /// The built-in data with these folders and zip files laid over it, one after another.
    pub fn with_mods(paths: &[impl AsRef<Path>]) -> anyhow::Result<Self> {
        anyhow::ensure!(paths.len() <= MAX_MODS, "at most {MAX_MODS} mods can be played together");
        let content = Self::built_in();
        let mut mods: Vec<Package> = Vec::new();
        for path in paths {
            let package = Package::open(path.as_ref(), |message| content.reject(message))?;
            mods.retain(|earlier| earlier.path != package.path);
            mods.push(package);
        }
        Ok(Self { mods: mods.into(), ..content })
    }

    pub fn mods(&self) -> &[Package] {
        &self.mods
    }

    pub fn mod_ids(&self) -> Vec<ModId> {
        self.mods.iter().map(|package| package.id.clone()).collect()
    }

    pub fn mod_paths(&self) -> Vec<PathBuf> {
        self.mods.iter().map(|package| package.path.clone()).collect()
    }

    /// The title, the credits and the placings of all layers. The episodes are the mods' alone.
    pub fn manifest(&self) -> &Manifest {
        self.manifest.get_or_init(|| {
            let layers = self.load_layers(layout::MANIFEST, |file| Manifest::parse(&file.text()));
            let mut layers = layers.into_iter();
            let own = Manifest { episodes: Vec::new(), ..layers.next().unwrap_or_default() };
            layers.fold(own, Manifest::under)
        })
    }

    /// The `mod.toml` of the last mod alone, or without one the game's own.
    pub fn own_manifest(&self) -> Manifest {
        let is_last = |file: &File| file.layer == self.mods.len();
        let parse = |file: &File| is_last(file).then(|| Manifest::parse(&file.text())).transpose();
        self.load(&[layout::MANIFEST], parse).flatten().unwrap_or_default()
    }

    /// Call it before unpacking a mod's file, with the memory that the result will keep.
    pub fn reserve(&self, bytes: u64) -> Result<(), OverBudget> {
        let add = |used: u64| used.checked_add(bytes).filter(|&sum| sum <= MAX_UNPACKED_BYTES);
        let updated = self.unpacked_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add);
        updated.map(drop).or(Err(OverBudget))
    }

    /// Parses the first good file of `names`, trying all of a later layer's before an earlier one's.
    /// Each bad file leaves a note.
    pub fn load<T, E: Display>(
        &self,
        names: &[&str],
        mut parse: impl FnMut(&File) -> Result<T, E>,
    ) -> Option<T> {
        let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        let mut layers = (0..=self.mods.len()).rev();
        layers
            .find_map(|layer| names.iter().find_map(|name| self.load_from(layer, name, &mut parse)))
    }

    /// Parses the file in every layer that has a good one, from the built-in one up.
    pub fn load_layers<T, E: Display>(
        &self,
        name: &str,
        mut parse: impl FnMut(&File) -> Result<T, E>,
    ) -> Vec<T> {
        (0..=self.mods.len()).filter_map(|layer| self.load_from(layer, name, &mut parse)).collect()
    }

    fn load_from<T, E: Display>(
        &self,
        layer: usize,
        name: &str,
        parse: &mut impl FnMut(&File) -> Result<T, E>,
    ) -> Option<T> {
        let bytes: Cow<[u8]> = match layer.checked_sub(1) {
            None => embedded(name)?.into(),
            Some(index) => self.changed(index, name)?.into(),
        };
        let parsed = parse(&File { name, bytes: &bytes, layer });
        parsed
            .map_err(|cause| {
                self.reject(format!("{} is not used: {cause:#}", self.label(layer, name)))
            })
            .ok()
    }

    /// A file's name for a message: with its mod's, where there are several.
    pub fn label(&self, layer: usize, name: &str) -> String {
        match layer.checked_sub(1).filter(|_| self.mods.len() > 1) {
            Some(index) => format!("{}: {name}", self.mods[index].id.name),
            None => name.to_owned(),
        }
    }

    /// The last layer in which there is such a file, good or bad, without reading it.
    pub fn layer_of(&self, name: &str) -> Option<usize> {
        let of_mod = self.mods.iter().rposition(|package| package.has(name));
        of_mod.map(|index| index + 1).or(embedded(name).map(|_| 0))
    }

    /// The full names of the files directly in `folder`, of all layers, in natural order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let inside = |name: &&str| {
            let rest = name.strip_prefix(folder).and_then(|rest| rest.strip_prefix('/'));
            rest.is_some_and(|rest| !rest.contains('/'))
        };
        let mut names: BTreeSet<&str> =
            EMBEDDED.iter().map(|(name, _)| *name).filter(inside).collect();
        for (index, package) in self.mods.iter().enumerate() {
            names.extend(
                package
                    .file_names()
                    .filter(inside)
                    .filter(|name| embedded(name).is_some() || !self.is_left_over(index, name)),
            );
        }
        let mut names: Vec<String> = names.into_iter().map(str::to_owned).collect();
        names.sort_by(|one, other| natural_order(one, other));
        names
    }

    /// Whether the file is as some release exported it, which today's may have no use for.
    pub fn is_left_over(&self, index: usize, name: &str) -> bool {
        self.mods[index].exported.names(name) && self.changed(index, name).is_none()
    }

    /// How many things the game has had to do without so far.
    pub fn error_count(&self) -> usize {
        self.notes().iter().filter(|note| note.is_error).count()
    }

    /// Keeps a warning about bad data for the user, and prints it. A repeat is dropped.
    pub fn note(&self, message: String) {
        self.keep(&message, false);
    }

    /// The same for what the game has to do without.
    pub fn reject(&self, message: String) {
        self.keep(&message, true);
    }

    fn keep(&self, message: &str, is_error: bool) {
        let note = Note { message: printable_lines(cut(message, MAX_NOTE_LENGTH)), is_error };
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        let alike = notes.all.iter().filter(|other| other.is_error == is_error).count();
        if alike < MAX_NOTES && !notes.all.contains(&note) {
            (if is_error { print_error } else { print_warning })(&note.message);
            notes.all.push(note);
        }
    }

    /// All so far.
    pub fn notes(&self) -> Vec<Note> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).all.clone()
    }

    /// The messages that have come since the last call.
    pub fn take_notes(&self) -> Vec<String> {
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = notes.all[notes.taken..].iter().map(|note| note.message.clone()).collect();
        notes.taken = notes.all.len();
        fresh
    }

    /// The bytes of a file of the mod with that index. It counts as absent while it is as some
    /// release exported it, so in an exported folder only the changed files matter.
    pub fn changed(&self, index: usize, name: &str) -> Option<Vec<u8>> {
        let package = &self.mods[index];
        let refuse =
            |cause| self.reject(format!("{} is not used: {cause}", self.label(index + 1, name)));
        let bytes = package.read(name)?.map_err(refuse).ok()?;
        let is_absent =
            embedded(name) == Some(&bytes) || package.exported.is_untouched(name, &bytes);
        (!is_absent).then_some(bytes)
    }
}

pub fn embedded(name: &str) -> Option<&'static [u8]> {
    let index = EMBEDDED.binary_search_by_key(&name, |(name, _)| name).ok()?;
    Some(EMBEDDED[index].1)
}
