//! What is left behind if the game ever crashes: the replay that led there.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, bail};

use super::App;
use crate::system::write_with_folders;

impl App {
    /// Calls `run`. If that panics, the error says where the replay of the attempt now is.
    pub fn guarded(&mut self, run: impl FnOnce(&mut App) -> Result<()>) -> Result<()> {
        // After a panic only the recording is read, and a tick extends that before anything else.
        if let Ok(outcome) = catch_unwind(AssertUnwindSafe(|| run(self))) {
            return outcome;
        }
        self.keep_draft();
        let path = self.launch.home.replays().join("crash.replay");
        let Some(session) = self.screen.session().filter(|it| it.has_replay()) else {
            bail!("the game has crashed")
        };
        let written = session.replay().encode().and_then(|bytes| write_with_folders(&path, &bytes));
        written.context("the game has crashed, and left no replay")?;
        bail!("the game has crashed; the replay that led there is {}", path.display())
    }
}
