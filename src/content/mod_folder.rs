//! The index of a mod's folder. Names are looked up in it and never joined to a path, so none
//! can reach outside.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::export_list::{ExportList, is_text};
use crate::system::{ReadError, decode_text, printable, read_limited};

/// Room for five minutes of CD-quality music.
const MAX_FILE_BYTES: u64 = 64 << 20;
/// Parsing takes many times a text's size. It is the same as a level's limit.
pub const MAX_TEXT_BYTES: u64 = 8 << 20;
/// Some fifty times what the game itself has.
const MAX_FILES: usize = 100_000;

/// What a save remembers of a mod.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModId {
    /// Of its folder.
    pub name: String,
    /// Of the folder's whole path, which tells two mods of one name apart.
    pub hash: u32,
}

pub struct ModFolder {
    id: ModId,
    pub exported: ExportList,
    /// By lower-case name, so that a mod works alike on systems that mind case and that don't.
    files: BTreeMap<String, PathBuf>,
}

impl ModFolder {
    /// Indexes the files in `folder` and in the folders directly inside it.
    pub fn open(folder: &Path, note: impl Fn(String)) -> anyhow::Result<Self> {
        let describe = || format!("cannot open the mod folder {}", folder.display());
        let root = folder.canonicalize().with_context(describe)?;
        let mut found = Vec::new();
        for (name, path) in entries(&root).with_context(describe)? {
            if !path.is_dir() {
                found.push((name, path));
                continue;
            }
            match entries(&path) {
                Ok(inner) => found
                    .extend(inner.into_iter().map(|(file, path)| (format!("{name}/{file}"), path))),
                Err(cause) => note(format!("{name} is not used: {cause}")),
            }
        }
        ensure!(
            found.len() <= MAX_FILES,
            "{}: it has more than the limit of {MAX_FILES} files",
            describe()
        );
        let mut files = BTreeMap::new();
        for (name, path) in found {
            match path.canonicalize() {
                Ok(target) if !target.starts_with(&root) => {
                    note(format!("{name} is not used: it is a link that leads out of the mod"));
                }
                Ok(target) if target.is_file() => drop(files.insert(name, target)),
                Ok(_) => {}
                Err(cause) => note(format!("{name} is not used: {cause}")),
            }
        }
        let name = printable(&root.file_name().unwrap_or_default().to_string_lossy());
        let id = ModId { name, hash: crc32fast::hash(root.as_os_str().as_encoded_bytes()) };
        let mut folder = Self { id, exported: ExportList::default(), files };
        match folder.read(ExportList::FILE_NAME) {
            Some(Ok(bytes)) => folder.exported = ExportList::parse(&decode_text(&bytes)),
            Some(Err(cause)) => note(format!("{} is not used: {cause}", ExportList::FILE_NAME)),
            None => {}
        }
        Ok(folder)
    }

    pub fn id(&self) -> &ModId {
        &self.id
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn read(&self, name: &str) -> Option<Result<Vec<u8>, ReadError>> {
        Some(read_mod_file(name, self.files.get(name)?))
    }
}

/// Reads what a mod has under `name`, within the limit for its kind.
pub fn read_mod_file(name: &str, path: &Path) -> Result<Vec<u8>, ReadError> {
    read_limited(path, if is_text(name) { MAX_TEXT_BYTES } else { MAX_FILE_BYTES })
}

/// Leaves out hidden files, which editors and file managers strew about.
fn entries(folder: &Path) -> std::io::Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !name.starts_with('.') {
            entries.push((name, entry.path()));
        }
    }
    entries.sort();
    Ok(entries)
}
