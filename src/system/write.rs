//! The one way in which files are written: under a temporary name, flushed, then renamed. A crash
//! or a full disk leaves the earlier file whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::read::starts_with;

const TEMPORARY_PREFIX: &str = ".minidoom-";
const TEMPORARY_SUFFIX: &str = ".part";
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// What a command writes, and so what it may replace unasked.
#[derive(Clone, Copy)]
pub struct FileKind {
    /// Follows "it is not".
    pub description: &'static str,
    pub recognises: fn(&Path) -> bool,
}

impl FileKind {
    pub const PICTURE: Self = Self {
        description: "a PNG picture",
        recognises: |path| starts_with(path, b"\x89PNG\r\n\x1a\n"),
    };
}

/// A path that the user has named for a result.
#[derive(Clone)]
pub struct Output {
    path: PathBuf,
    /// `None` replaces anything.
    kind: Option<FileKind>,
}

impl Output {
    /// Refuses before any work is done for it. `force` is the user's `--force`.
    pub fn new(path: &Path, kind: FileKind, force: bool) -> Result<Self> {
        let output = Self { path: path.into(), kind: (!force).then_some(kind) };
        output.check()?;
        Ok(output)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Looks again, since a game may have been played in the meantime.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.check()?;
        remove_leftovers(folder_of(&self.path));
        write_atomically(&self.path, bytes)
    }

    pub fn write_with_folders(&self, bytes: &[u8]) -> Result<()> {
        create_folders(&self.path)?;
        self.write(bytes)
    }

    fn check(&self) -> Result<()> {
        // A pipe, a device and the empty file of `mktemp` hold nothing to lose.
        let holds_data = self.path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        if let Some(FileKind { description, recognises }) = self.kind.filter(|_| holds_data) {
            ensure!(
                recognises(&self.path),
                "will not replace {}: it is not {description}. Choose another name, or add --force",
                self.path.display()
            );
        }
        Ok(())
    }
}

fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| cannot_write(path))
}

/// For the game's own files; a path that the user names goes through [`Output`]. Makes the folders
/// that lead to `path`.
pub fn write_with_folders(path: &Path, bytes: &[u8]) -> Result<()> {
    create_folders(path)?;
    write_atomically(path, bytes)
}

fn create_folders(path: &Path) -> Result<()> {
    fs::create_dir_all(folder_of(&follow_links(path))).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match path.metadata() {
        // A pipe or a device is written to, not replaced.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        // Renaming takes no heed of a file's own permissions, only of its folder's.
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        old => old.ok(),
    };
    let target = follow_links(path);
    // Made as any other file is: a plain temporary file is private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    // Some file systems keep neither locks nor permissions.
    _ = file.as_file().lock();
    if let Some(old) = old {
        _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}

/// A link, such as a config kept with one's dotfiles, stays: its target is written, even if that
/// is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Removes the temporary files of writers that were killed. A living writer holds a lock on its.
pub fn remove_leftovers(folder: &Path) {
    let is_temporary =
        |name: &str| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
    let is_abandoned = |path: &Path| -> io::Result<bool> {
        let about = path.symlink_metadata()?;
        // One that is empty and new may be about to get its lock.
        let is_starting = about.len() == 0
            && about.modified()?.elapsed().is_ok_and(|age| age < Duration::from_secs(10));
        Ok(about.is_file() && !is_starting && File::open(path)?.try_lock().is_ok())
    };
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary)
            && is_abandoned(&entry.path()).unwrap_or(false)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
