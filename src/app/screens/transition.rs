//! What a screen can ask of the app.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::app::launch::Launch;
use crate::level::Level;
use crate::net::{Farewell, JoinCode};
use crate::rules::Rules;
use crate::session::{Episode, Replay, Save, Session, SlotKind};
use crate::ui::{Story, Workbench};

#[allow(clippy::large_enum_variant, reason = "there is one at a time, and it is never stored")]
pub enum Request {
    Go(Transition),
    Save(SlotKind),
    /// Play on in this edition of the level.
    Reload(Arc<Level>, Arc<Rules>),
    Warn(String),
    Edit,
    /// These four are for a game over the network.
    Chat,
    NextRound,
    EnterRound,
    Disconnect(Farewell),
}

/// Where to go next.
pub enum Transition {
    Title,
    /// The bot plays.
    Demo,
    /// Into a level that has not been played yet, by way of its story.
    Begin(Session),
    /// Into a saved game.
    Load(Session),
    /// The level's story, if it has one, and then the level. `told` shows the whole text at once.
    Story {
        session: Session,
        told: bool,
    },
    Play(Session),
    /// Of the level that has just been finished.
    Summary,
    /// The last words of an episode, and then on.
    Ending(Story, Box<Transition>),
    /// The totals of the episode of that name, which the session has ended; and then on.
    Totals(String, Box<Session>, Box<Transition>),
    Credits,
    Watch(Replay),
    Edit(Box<Workbench>),
    Join {
        code: JoinCode,
        only_watches: bool,
    },
    Quit,
}

impl Transition {
    /// Into a save, a replay, a level, or the level of a folder that has `index` others before it.
    pub fn to_file(path: &Path, index: usize, launch: &Launch) -> Result<Self> {
        Ok(if Save::is_at(path) {
            Self::Load(Save::load(path, &launch.content)?)
        } else if (Replay::FILE_KIND.recognises)(path) {
            Self::Watch(Replay::read(path)?)
        } else {
            Self::Begin(launch.new_game(Episode::files(path)?, index, launch.skill)?)
        })
    }
}
