//! The index of a mod's folder. Names are looked up in it and never joined to a path, so none
//! can reach outside.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::text::{ReadError, printable, read_limited};

/// Room for five minutes of CD-quality music.
const LARGEST_FILE_BYTES: u64 = 64 << 20;

pub struct ModFolder {
    name: String,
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
        Ok(Self { name, files })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn read(&self, name: &str) -> Option<Result<Vec<u8>, ReadError>> {
        Some(read_limited(self.files.get(&name.to_lowercase())?, LARGEST_FILE_BYTES))
    }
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
