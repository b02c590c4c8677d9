//! One mod's files, from a folder or a zip. Names are looked up in its index and never joined to a
//! path, so none can reach outside.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::export_list::{ExportList, is_text};
use super::{folder, layout};
use crate::system::{ReadError, decode_text, printable, read_limited};

/// Room for five minutes of CD-quality music.
const MAX_FILE_BYTES: u64 = 64 << 20;
/// Parsing takes many times a text's size. It is the same as a level's limit.
pub const MAX_TEXT_BYTES: u64 = 8 << 20;

/// What a save remembers of a mod.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModId {
    /// Of its folder, or of its file without `.zip`.
    pub name: String,
    /// Of its whole path, which tells two mods of one name apart.
    pub hash: u32,
}

pub struct Package {
    pub id: ModId,
    pub path: PathBuf,
    pub(super) exported: ExportList,
    archive: Option<Archive>,
    /// By lower-case name, so that a mod works alike on systems that mind case and that don't.
    /// Each has whether it has been read.
    files: BTreeMap<String, (Location, AtomicBool)>,
}

enum Location {
    File(PathBuf),
    Entry(usize),
}

impl Package {
    /// Whether the path is meant as a mod, and not as a level or a folder of them.
    pub fn is_at(path: &Path) -> bool {
        let is_level = |name: &str| !name.contains('/') && name.ends_with(".lvl");
        Archive::is_at(path)
            || folder::index(path, &mut |_, _| {}).is_ok_and(|files| {
                let names = || files.iter().map(|(name, _)| name.as_str());
                names().any(|name| name == layout::MANIFEST)
                    || (names().any(is_in_place) && !names().any(is_level))
            })
    }

    /// `reject` is told of each file that cannot be used.
    pub fn open(path: &Path, reject: impl Fn(String)) -> Result<Self> {
        Self::index(path, &reject)
            .with_context(|| format!("cannot open the mod {}", path.display()))
    }

    fn index(path: &Path, reject: &dyn Fn(String)) -> Result<Self> {
        let root = path.canonicalize()?;
        let (mut archive, mut found) = (None, Vec::new());
        if root.is_dir() {
            let files = folder::index(&root, &mut |name, cause| {
                reject(format!("{name} is not used: {cause}"))
            })?;
            for (name, path) in files {
                match path.canonicalize() {
                    Ok(target) if !target.starts_with(&root) => {
                        reject(format!(
                            "{name} is not used: it is a link that leads out of the mod"
                        ));
                    }
                    Ok(target) if target.is_file() => found.push((name, Location::File(target))),
                    Ok(_) => {}
                    Err(cause) => reject(format!("{name} is not used: {cause}")),
                }
            }
        } else {
            ensure!(Archive::is_at(&root), "it is neither a folder nor a zip file");
            let (opened, entries) = Archive::open(&root)?;
            found.extend(entries.into_iter().map(|(name, index)| (name, Location::Entry(index))));
            archive = Some(opened);
        }
        if !found.is_empty() && !found.iter().any(|(name, _)| is_in_place(name)) {
            let name = Self::name_at(&root);
            reject(format!(
                "the mod {name} changes nothing: it has no mod.toml, and no folder such as levels or textures"
            ));
        }
        let mut files = BTreeMap::new();
        for (name, location) in found {
            if files.insert(name.clone(), (location, AtomicBool::new(false))).is_some() {
                reject(format!("{name} is there twice, in different letter case; one is not used"));
            }
        }
        let id = ModId {
            name: Self::name_at(&root),
            hash: crc32fast::hash(root.as_os_str().as_encoded_bytes()),
        };
        let mut package = Self { id, path: root, exported: ExportList::default(), archive, files };
        match package.read(ExportList::FILE_NAME) {
            Some(Ok(bytes)) => package.exported = ExportList::parse(&decode_text(&bytes)),
            Some(Err(cause)) => reject(format!("{} is not used: {cause}", ExportList::FILE_NAME)),
            None => {}
        }
        Ok(package)
    }

    /// That of [`ModId`].
    pub fn name_at(path: &Path) -> String {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        printable(&name.unwrap_or_default().to_string_lossy())
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    pub fn has_name_starting(&self, start: &str) -> bool {
        let mut from_there = self.files.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        from_there.next().is_some_and(|(name, _)| name.starts_with(start))
    }

    pub fn was_read(&self, name: &str) -> bool {
        self.files.get(name).is_some_and(|(_, was_read)| was_read.load(Ordering::Relaxed))
    }

    pub fn read(&self, name: &str) -> Option<Result<Vec<u8>, ReadError>> {
        let (location, was_read) = self.files.get(name)?;
        was_read.store(true, Ordering::Relaxed);
        match location {
            Location::File(path) => Some(read_mod_file(name, path)),
            Location::Entry(index) => Some(self.archive.as_ref()?.read(*index, limit_of(name))),
        }
    }
}

/// Reads what a mod has under `name`, within the limit for its kind.
pub fn read_mod_file(name: &str, path: &Path) -> Result<Vec<u8>, ReadError> {
    read_limited(path, limit_of(name))
}

fn is_in_place(name: &str) -> bool {
    name.split('/').next().is_some_and(layout::is_part_of_a_mod)
}

fn limit_of(name: &str) -> u64 {
    if is_text(name) { MAX_TEXT_BYTES } else { MAX_FILE_BYTES }
}
