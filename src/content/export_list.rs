//! Which files `minidoom export` wrote, and what was in them.
//!
//! An exported file that nobody has touched counts as absent. Otherwise the export of one release
//! would lay its rules, pictures and levels over those of every later one.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::LazyLock;

use crate::system::decode_text;

/// The first release wrote no list, so the game carries it.
static FIRST_RELEASE: LazyLock<ExportList> =
    LazyLock::new(|| ExportList::parse(include_str!("first-export.txt")));

/// Names and fingerprints. A name has several where releases were exported over one another.
#[derive(Default)]
pub struct ExportList(BTreeSet<(String, u32)>);

impl ExportList {
    pub const FILE_NAME: &str = "exported.txt";
    pub const HEADING: &str = "# What `minidoom export` wrote.";

    /// A line that is no entry vouches for nothing, and is passed over.
    pub fn parse(text: &str) -> Self {
        let entry = |line: &str| {
            let (fingerprint, name) = line.trim().split_once(' ')?;
            Some((name.to_owned(), u32::from_str_radix(fingerprint, 16).ok()?))
        };
        Self(text.lines().filter_map(entry).collect())
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.0.insert((name.to_owned(), fingerprint(name, bytes)));
    }

    /// Whether a file of this name has ever been exported.
    pub fn names(&self, name: &str) -> bool {
        let versions = (name.to_owned(), 0)..=(name.to_owned(), u32::MAX);
        [self, &FIRST_RELEASE].iter().any(|list| list.0.range(versions.clone()).next().is_some())
    }

    pub fn is_untouched(&self, name: &str, bytes: &[u8]) -> bool {
        self.names(name) && {
            let entry = (name.to_owned(), fingerprint(name, bytes));
            self.0.contains(&entry) || FIRST_RELEASE.0.contains(&entry)
        }
    }
}

impl fmt::Display for ExportList {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} Keep this file with the mod: a file that still", Self::HEADING)?;
        writeln!(out, "# matches its line gives way to the game's own, in later releases too.")?;
        self.0.iter().try_for_each(|(name, fingerprint)| writeln!(out, "{fingerprint:08x} {name}"))
    }
}

pub fn is_text(name: &str) -> bool {
    [".toml", ".lvl", ".tune", ".txt"].iter().any(|extension| name.ends_with(extension))
}

/// A CRC-32. An editor or Git that only changes a text's line endings has not touched it.
fn fingerprint(name: &str, bytes: &[u8]) -> u32 {
    if is_text(name) {
        crc32fast::hash(decode_text(bytes).replace("\r\n", "\n").trim_end().as_bytes())
    } else {
        crc32fast::hash(bytes)
    }
}
