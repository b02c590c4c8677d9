//! A document's file, and the draft of unsaved work that outlives a kill.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::document::Document;
use crate::level::MAX_BYTES;
use crate::session::{Home, is_level};
use crate::system::{ReadError, read_limited, write_with_folders};

const NEW_LEVEL: &str = "name NEW LEVEL\nzone . ceiling=2\n\
    111111111\n1.......1\n1.......1\n1P.....X1\n1.......1\n1.......1\n111111111\n";
const DRAFT_INTERVAL: Duration = Duration::from_secs(4);

pub struct LevelFile {
    path: PathBuf,
    /// What the file held when the maker last had the say; `None` if there was none.
    known_bytes: Option<Vec<u8>>,
    /// That which need not be saved.
    saved: Document,
    /// The level's path, a zero, and its bytes.
    draft: PathBuf,
    drafted: Option<Document>,
    since_draft: Duration,
    drafting: Option<JoinHandle<Result<()>>>,
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match read_limited(path, MAX_BYTES) {
        Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

fn read_draft(draft: &Path) -> Option<(PathBuf, Vec<u8>)> {
    let mut bytes = read_limited(draft, 2 * MAX_BYTES).ok()?;
    let level = bytes.split_off(bytes.iter().position(|&byte| byte == 0)? + 1);
    Some((String::from_utf8_lossy(&bytes[..bytes.len() - 1]).into_owned().into(), level))
}

/// The level whose unsaved work was left last.
pub fn newest_draft(home: &Home) -> Option<PathBuf> {
    let drafts = home.drafts().read_dir().ok()?.flatten();
    let drafts = drafts.filter(|it| it.path().extension().is_some_and(|end| end == "draft"));
    let newest = drafts.max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok())?;
    read_draft(&newest.path()).map(|(path, _)| path)
}

impl LevelFile {
    /// One that is not there begins as `text`, or else as a small room. It is made by the first save.
    pub fn open(path: &Path, text: Option<&str>, home: &Home) -> Result<(Self, Document)> {
        ensure!(is_level(path), "cannot edit {}: a level's name ends in .lvl", path.display());
        let (path, known_bytes) = (std::path::absolute(path)?, read(path)?);
        let saved =
            Document::read(known_bytes.as_deref().unwrap_or(text.unwrap_or(NEW_LEVEL).as_bytes()));
        let name = crc32fast::hash(path.as_os_str().as_encoded_bytes());
        let draft = home.drafts().join(format!("{name:08x}.draft"));
        let (drafted, since_draft, drafting) = Default::default();
        Ok((
            Self { path, known_bytes, saved: saved.clone(), draft, drafted, since_draft, drafting },
            saved,
        ))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn lacks(&self, document: &Document) -> bool {
        *document != self.saved
    }

    /// The work that was not saved when the editor last ended.
    pub fn left_over(&mut self) -> Option<Document> {
        let (_, bytes) = read_draft(&self.draft)?;
        if Some(&bytes) == self.known_bytes.as_ref() {
            self.drop_draft();
            return None;
        }
        Some(Document::read(&bytes))
    }

    /// What another program has written there. After this call a save may replace it.
    pub fn take_change(&mut self) -> Result<Option<Document>> {
        let Some(bytes) = read(&self.path)?.filter(|it| Some(it) != self.known_bytes.as_ref())
        else {
            return Ok(None);
        };
        (self.saved, self.known_bytes) = (Document::read(&bytes), Some(bytes));
        Ok(Some(self.saved.clone()))
    }

    pub fn save(&mut self, document: &Document) -> Result<()> {
        match read(&self.path)? {
            Some(bytes) if Some(&bytes) != self.known_bytes.as_ref() => {
                bail!("{} has just been changed by another program", self.path.display())
            }
            Some(_) if !self.lacks(document) => {}
            _ => {
                let bytes = document.bytes();
                write_with_folders(&self.path, &bytes)?;
                (self.saved, self.known_bytes) = (document.clone(), Some(bytes));
            }
        }
        self.drop_draft();
        Ok(())
    }

    /// Call it each frame. It writes on another thread, and tells of a failure later.
    pub fn keep_draft(&mut self, document: &Document, elapsed: Duration) -> Result<()> {
        self.since_draft = self.since_draft.saturating_add(elapsed);
        if self.since_draft < DRAFT_INTERVAL || self.drafted.as_ref() == Some(document) {
            return Ok(());
        }
        let earlier = self.finish_draft();
        if self.lacks(document) {
            let (path, draft, copy) = (self.path.clone(), self.draft.clone(), document.clone());
            self.drafting = Some(std::thread::spawn(move || {
                write_with_folders(
                    &draft,
                    &[path.to_string_lossy().as_bytes(), &[0], &copy.bytes()].concat(),
                )
            }));
        } else if self.drafted.is_some() {
            self.drop_draft();
        }
        (self.drafted, self.since_draft) = (Some(document.clone()), Duration::ZERO);
        earlier
    }

    pub fn finish_draft(&mut self) -> Result<()> {
        self.drafting.take().and_then(|work| work.join().ok()).unwrap_or(Ok(()))
    }

    pub fn drop_draft(&mut self) {
        _ = self.finish_draft();
        _ = std::fs::remove_file(&self.draft);
        self.drafted = None;
    }
}
