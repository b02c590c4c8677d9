//! Saving and loading, keeping replays, and telling the player how that went.

use std::path::Path;

use super::services::Services;
use crate::level::{self, Code, Problem};
use crate::session::{Save, SaveTarget, Session, SlotKind, Stored};
use crate::sim::World;

impl Services {
    /// The viewport must be following the session's world, for the thumbnail.
    pub fn save(&mut self, session: &Session, name: &str, target: SaveTarget) {
        let thumbnail = self.viewport.thumbnail(session.world());
        let save = Save::of(session, name, self.launch.content.mod_name(), thumbnail);
        self.storage.save(save, target);
    }

    pub fn autosave(&mut self, session: &Session) {
        self.save(session, "", SaveTarget::Next(SlotKind::Auto));
    }

    /// Saves a level that is about to be played, and warns if it cannot be won.
    pub fn prepare(&mut self, session: &Session) {
        self.viewport.start(session.world());
        self.autosave(session);
        self.warn_of_flaws(session.world());
    }

    /// Such a level is played all the same: its maker may be half way through.
    pub fn warn_of_flaws(&mut self, world: &World) {
        let problems = level::check(world.level(), world.rules()).problems;
        let flaw = problems.iter().find_map(|problem| match problem.code {
            Code::UnreachableExit => Some(("notice.no_route", problem)),
            Code::Trap => Some(("notice.trap", problem)),
            _ => None,
        });
        if let Some((key, Problem { line, column, .. })) = flaw {
            self.warn(self.ui.texts.format(key, &[("line", line), ("column", column)]));
        }
    }

    pub fn load(&mut self, path: &Path) -> Option<Session> {
        let loaded = Save::load(path).inspect_err(|cause| self.fail("notice.not_loaded", cause));
        let (label, session) = loaded.ok()?;
        let content = &self.launch.content;
        let lacks_mod = label.mod_name.filter(|name| Some(name.as_str()) != content.mod_name());
        if let Some(name) = lacks_mod {
            self.tell("notice.mod_missing", &[("name", &name)]);
        }
        if let Err(cause) = session.stage().file() {
            self.fail("notice.episode_missing", &cause);
        }
        Some(session)
    }

    /// Loads the newest save, of one `kind` or of any.
    pub fn load_newest(&mut self, kind: Option<SlotKind>) -> Option<Session> {
        let slots = self.storage.slots();
        let newest = slots.into_iter().find(|slot| kind.is_none_or(|kind| kind == slot.kind));
        if newest.is_none() {
            self.tell("notice.no_save", &[]);
        }
        self.load(&newest?.path)
    }

    /// Call it when an attempt at a level ends, however it ends.
    pub fn keep_replay(&mut self, session: &Session) {
        self.storage.keep_attempt(session);
        let state = session.world().state();
        let Some(path) = self.launch.record.clone().filter(|_| state.tick > 0) else { return };
        if let Err(cause) = session.replay().write(&path) {
            self.fail("notice.not_saved", &cause);
        } else if state.finished {
            // A won level is what was wanted; the next one must not take its place.
            self.launch.record = None;
            self.tell("notice.recorded", &[("file", &path.display())]);
        }
    }

    pub(super) fn report_storage(&mut self) {
        for outcome in self.storage.poll() {
            match outcome {
                Ok(Stored::Save(SlotKind::Quick | SlotKind::Named)) => {
                    self.tell("notice.saved", &[])
                }
                Ok(Stored::Save(SlotKind::Auto) | Stored::Replay) => {}
                Err(cause) => self.fail("notice.not_saved", &cause),
            }
        }
    }
}
