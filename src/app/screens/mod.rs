//! The screens, of which one is shown at a time.

mod demo;
mod interludes;
mod making;
mod play;
mod spectator;
mod title;
mod watch;

use std::any::Any;
use std::time::Duration;

pub use demo::Demo;
pub use interludes::{CreditsScreen, StoryScreen, SummaryScreen};
pub use play::Play;
pub use title::TitleScreen;
pub use watch::Watch;

use super::Change;
use super::input::{Action, Button};
use super::menus::Page;
use super::services::Services;
use super::viewport::Shot;
use crate::ui::{Canvas, MenuInput};

/// A button going down, with what it means in the game and what it would mean in a menu.
#[derive(Clone, Copy)]
pub struct Press {
    pub button: Button,
    pub action: Option<Action>,
    pub menu: Option<MenuInput>,
}

impl Press {
    /// Whether the player means "go on".
    fn is_confirmation(self) -> bool {
        matches!(self.menu, Some(MenuInput::Accept | MenuInput::Press(_)))
            || matches!(self.action, Some(Action::Use | Action::Fire))
    }
}

/// `menu` is the page that lies over the screen, if any.
pub trait Screen: Any {
    /// Not called while a menu is open.
    fn press(&mut self, press: Press, services: &mut Services) -> Option<Change>;

    fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        services: &mut Services,
    ) -> Option<Change>;

    /// The world to show, with its HUD, under whatever [`Screen::draw`] adds.
    fn shot(&self) -> Option<Shot<'_>> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, services: &Services);

    /// Whether nothing on it moves.
    fn is_still(&self, menu: Option<&Page>) -> bool {
        menu.is_some()
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    /// Where it has none, the menu button comes to [`Screen::press`].
    fn has_pause_menu(&self) -> bool {
        true
    }
}

impl dyn Screen {
    pub fn as_a<S: Screen>(&mut self) -> Option<&mut S> {
        (self as &mut dyn Any).downcast_mut()
    }
}
