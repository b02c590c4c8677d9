//! Saving and loading, keeping replays, and telling the player how that went.

use std::path::Path;

use super::interface::Interface;
use crate::content::Content;
use crate::session::{Home, Save, SaveTarget, Session, SlotKind, Storage, Stored, Thumbnail};
use crate::system::Output;

pub struct Saves {
    pub storage: Storage,
    /// Where `--record` wants a replay, until it has one of a won level.
    pub record: Option<Output>,
}

impl Saves {
    pub fn new(home: Home, record: Option<Output>) -> Self {
        Self { storage: Storage::new(home), record }
    }

    pub fn save(
        &mut self,
        session: &Session,
        name: &str,
        thumbnail: Thumbnail,
        target: SaveTarget,
    ) {
        self.storage.save(Save::of(session, name, thumbnail), target);
    }

    /// Call it when an attempt at a level ends, however it ends.
    pub fn keep_replay(&mut self, session: &Session, interface: &mut Interface) {
        self.storage.keep_attempt(session);
        let state = session.world().state();
        let Some(record) = self.record.as_ref().filter(|_| session.has_replay()) else { return };
        match session.replay().encode().and_then(|bytes| record.write_with_folders(&bytes)) {
            Err(cause) => interface.fail("notice.not_saved", &cause),
            // A won level is what was wanted; the next one must not take its place.
            Ok(()) if state.finished => {
                interface.tell("notice.recorded", &[("file", &record.path().display())]);
                self.record = None;
            }
            Ok(()) => {}
        }
    }

    /// Tells of the writes that have ended.
    pub fn report(&mut self, interface: &mut Interface) {
        for outcome in self.storage.poll() {
            match outcome {
                Ok(Stored::Save(SlotKind::Quick | SlotKind::Named)) => {
                    interface.tell("notice.saved", &[])
                }
                Ok(Stored::Save(SlotKind::Auto) | Stored::Replay) => {}
                Err(cause) => interface.fail("notice.not_saved", &cause),
            }
        }
    }
}

/// Where it fails, or there is no `path`, it says so.
pub fn load(path: Option<&Path>, content: &Content, interface: &mut Interface) -> Option<Session> {
    if path.is_none() {
        interface.tell("notice.no_save", &[]);
    }
    Save::load(path?, content).inspect_err(|cause| interface.fail("notice.not_loaded", cause)).ok()
}

/// Tells what a loaded game will have to do without.
pub fn warn_of_absences(session: &Session, content: &Content, interface: &mut Interface) {
    for name in session.stage().mods_missing_from(content) {
        interface.tell("notice.mod_missing", &[("name", &name)]);
    }
    if let Err(cause) = session.stage().path() {
        interface.fail("notice.episode_missing", &cause);
    }
}
