//! The logo and the fire behind the main menu.

use std::time::Duration;

use super::{Press, Transition};
use crate::app::menus::Page;
use crate::session::Session;
use crate::ui::{Canvas, Title};

/// Left alone for this long, the title screen lets the bot play.
const DEMO_DELAY: Duration = Duration::from_secs(15);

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

    /// A player who will not wait for the fire will not wait for the story's typing either.
    pub fn press(&mut self, press: Press) -> Option<Transition> {
        let session = self.starting.take_if(|_| press.is_confirmation())?;
        Some(Transition::Story { session, told: true })
    }

    pub fn advance(&mut self, elapsed: Duration, menu: Option<&Page>) -> Option<Transition> {
        self.title.advance(elapsed.as_secs_f32());
        if let Some(session) = self.starting.take_if(|_| self.title.is_out()) {
            return Some(Transition::Story { session, told: false });
        }
        self.left_alone += elapsed;
        (menu == Some(&Page::Main) && self.left_alone > DEMO_DELAY).then_some(Transition::Demo)
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>) {
        match menu {
            None | Some(Page::Main) => self.title.draw(canvas),
            Some(_) => self.title.draw_fire(canvas),
        }
    }
}
