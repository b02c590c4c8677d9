//! A mod that is a zip file. It is read where it lies, an entry at a time.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::layout::{self, MAX_FILES};
use crate::system::{ReadError, cut, starts_with};

/// The comment of the zip files that we make.
const STAMP: &str = "A Mini Doom mod";
/// Of all its entries together, as they declare it. Each is then held to what it declares.
pub const MAX_ARCHIVE_BYTES: u64 = 1 << 30;
/// Of an entry's name in a message, in characters.
const MAX_QUOTED: usize = 100;

pub struct Archive(Mutex<ZipArchive<BufReader<File>>>);

impl Archive {
    /// Any other zip may be somebody's only copy.
    pub fn is_packed_by_us(path: &Path) -> bool {
        let zip = std::fs::File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
        zip.is_some_and(|zip| zip.comment() == STAMP.as_bytes())
    }

    /// By its name, or by its first bytes.
    pub fn is_at(path: &Path) -> bool {
        let is_named = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        path.is_file() && (is_named || starts_with(path, b"PK\x03\x04"))
    }

    /// With each file's name within the mod, in lower case, and its index. Nothing is unpacked.
    pub fn open(path: &Path) -> Result<(Self, Vec<(String, usize)>)> {
        let zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
        ensure!(zip.len() <= MAX_FILES, "it has more than the limit of {MAX_FILES} files");
        let (mut files, mut total) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            // Some archivers on Windows write its separator.
            let name = entry.name()?.replace('\\', "/").to_lowercase();
            let parts = || name.split('/').filter(|part| !["", "."].contains(part));
            let leaves =
                name.starts_with('/') || parts().any(|part| part == ".." || part.contains(':'));
            ensure!(
                !leaves && !entry.is_symlink(),
                "its entry {:?} leads out of it",
                cut(&name, MAX_QUOTED)
            );
            ensure!(!entry.encrypted(), "it has a password");
            total = total.saturating_add(entry.size());
            ensure!(
                total <= MAX_ARCHIVE_BYTES,
                "it unpacks to more than the limit of {} MiB",
                MAX_ARCHIVE_BYTES >> 20
            );
            if !name.ends_with('/') && !parts().any(layout::is_litter) {
                files.push((parts().collect::<Vec<_>>().join("/"), index));
            }
        }
        Ok((Self(Mutex::new(zip)), unwrapped(files)))
    }

    pub fn read(&self, index: usize, limit: u64) -> Result<Vec<u8>, ReadError> {
        let mut zip = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(index).map_err(io::Error::from)?;
        let (size, mut bytes) = (entry.size(), Vec::new());
        if size > limit {
            return Err(ReadError::TooLarge { limit });
        }
        entry.take(size + 1).read_to_end(&mut bytes)?;
        match bytes.len() as u64 > size {
            true => Err(io::Error::other("it unpacks to more than it declares").into()),
            false => Ok(bytes),
        }
    }
}

fn unwrapped(files: Vec<(String, usize)>) -> Vec<(String, usize)> {
    let tops = files
        .iter()
        .map(|(name, _)| name.split_once('/').map_or((&**name, false), |(top, _)| (top, true)));
    let Some(wrapper) = layout::wrapper(tops).map(|wrapper| format!("{wrapper}/")) else {
        return files;
    };
    let inner = files
        .iter()
        .filter_map(|(name, index)| Some((name.strip_prefix(&wrapper)?.to_owned(), *index)));
    let inner: Vec<_> = inner.collect();
    let is_a_mod =
        inner.iter().any(|(name, _)| name.split('/').next().is_some_and(layout::is_part_of_a_mod));
    if is_a_mod { inner } else { files }
}

/// The same files always give the same bytes.
pub fn pack(files: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(STAMP)?;
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
