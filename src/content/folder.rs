//! Finds the files of a mod that is a folder.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::layout::{self, FOLDERS, MAX_DEPTH, MAX_FILES};

/// Each file's name within the mod, in lower case, and its path. `reject` is told of the folders
/// that cannot be read.
pub fn index(
    root: &Path,
    reject: &mut impl FnMut(&str, io::Error),
) -> Result<Vec<(String, PathBuf)>> {
    let mut pending = entries(root)?;
    let tops: Vec<_> = pending.iter().map(|(name, path)| (name.as_str(), path.is_dir())).collect();
    if let Some(wrapper) = layout::wrapper(tops.iter().copied())
        && let Some((_, inner)) = pending.iter().find(|(name, _)| name == wrapper)
        && let inner = entries(inner)?
        && inner.iter().any(|(name, _)| layout::is_part_of_a_mod(name))
    {
        pending = inner;
    }
    let mut files = Vec::new();
    while let Some((name, path)) = pending.pop() {
        ensure!(
            files.len() + pending.len() < MAX_FILES,
            "it has more than the limit of {MAX_FILES} files"
        );
        // A folder that is not ours may be a whole project's worth of sources.
        let (top, depth) =
            (name.split('/').next().unwrap_or_default(), name.matches('/').count() + 1);
        if !path.is_dir() {
            files.push((name, path));
        } else if depth == 1 || (depth < MAX_DEPTH && FOLDERS.contains(&top)) {
            match entries(&path) {
                Ok(inner) => pending
                    .extend(inner.into_iter().map(|(file, path)| (format!("{name}/{file}"), path))),
                Err(cause) => reject(&name, cause),
            }
        }
    }
    files.sort();
    Ok(files)
}

fn entries(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !layout::is_litter(&name) {
            entries.push((name, entry.path()));
        }
    }
    Ok(entries)
}
