//! The logo and the fire behind the main menu.

use std::time::Duration;

use super::{Press, Screen};
use crate::app::Change;
use crate::app::menus::Page;
use crate::app::services::Services;
use crate::session::Session;
use crate::ui::{Canvas, Title};

/// Left alone for this long, the title screen lets the bot play.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct TitleScreen {
    title: Title,
    left_alone: Duration,
    /// The game that starts once the fire is out.
    starting: Option<Session>,
}

impl TitleScreen {
    pub fn new() -> TitleScreen {
        TitleScreen { title: Title::new(), left_alone: Duration::ZERO, starting: None }
    }

    pub fn stay_awake(&mut self) {
        self.left_alone = Duration::ZERO;
    }

    /// Lets the fire die down, and then starts the game.
    pub fn burn_out(&mut self, session: Session) {
        self.title.die_down();
        self.starting = Some(session);
    }
}

impl Screen for TitleScreen {
    /// A player who will not wait for the fire will not wait for the story's typing either.
    fn press(&mut self, press: Press, _: &mut Services) -> Option<Change> {
        let session = self.starting.take_if(|_| press.is_confirmation())?;
        Some(Change::Story { session, told: true })
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        _: &mut Services,
    ) -> Option<Change> {
        self.title.advance(elapsed.as_secs_f32());
        if let Some(session) = self.starting.take_if(|_| self.title.is_out()) {
            return Some(Change::Story { session, told: false });
        }
        self.left_alone += elapsed;
        (menu == Some(&Page::Main) && self.left_alone > PATIENCE).then_some(Change::Demo)
    }

    fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, _: &Services) {
        match menu {
            None | Some(Page::Main) => self.title.draw(canvas),
            Some(_) => self.title.draw_fire(canvas),
        }
    }

    fn is_still(&self, _: Option<&Page>) -> bool {
        false
    }

    fn has_pause_menu(&self) -> bool {
        false
    }
}
