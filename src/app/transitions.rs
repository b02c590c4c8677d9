//! The one place where the screen changes.

use super::App;
use super::menus::Page;
use super::screens::{CreditsScreen, Demo, Play, StoryScreen, SummaryScreen, TitleScreen, Watch};
use crate::session::{Replay, Session};
use crate::ui::Melt;

/// Where to go next. Screens and menus only ever ask, by returning one of these.
pub enum Change {
    Title,
    /// The bot plays.
    Demo,
    /// Straight into a level that has not been played yet.
    Begin(Session),
    /// The level's story, if it has one, and then the level. `told` shows the whole text at once.
    Story {
        session: Session,
        told: bool,
    },
    Play(Session),
    /// Of a finished level.
    Summary(Session),
    Credits,
    Watch(Replay),
    Quit,
}

impl App {
    pub(super) fn change(&mut self, change: Change) {
        let services = &mut self.services;
        let gives_up = matches!(change, Change::Title | Change::Quit);
        let was_in_a_world = self.screen.shot().is_some();
        if let Some(play) = self.screen.as_a::<Play>() {
            play.end(gives_up, services);
        }
        self.menus.close();
        services.audio.silence_world();

        self.screen = match change {
            Change::Title => {
                services.audio.play_music("title");
                self.menus.open(Page::Main, services);
                Box::new(TitleScreen::new())
            }
            Change::Demo => match Demo::new(services) {
                Some(demo) => Box::new(demo),
                None => return self.change(Change::Title),
            },
            Change::Begin(session) => {
                services.prepare(&session);
                Box::new(Play::new(session, services))
            }
            Change::Story { session, told } if !session.world().level().story.is_empty() => {
                Box::new(StoryScreen::new(session, told, services))
            }
            Change::Story { session, .. } | Change::Play(session) => {
                Box::new(Play::new(session, services))
            }
            Change::Summary(session) => Box::new(SummaryScreen::new(&session, services)),
            Change::Credits => Box::new(CreditsScreen::new(services)),
            Change::Watch(replay) => Box::new(Watch::new(replay, services)),
            Change::Quit => {
                services.write_settings();
                self.screenshots.finish(services);
                self.has_quit = true;
                Box::new(TitleScreen::new())
            }
        };
        // A melt would hide the first second of a fight that has just been loaded or restarted.
        let is_a_cut = was_in_a_world && self.screen.shot().is_some();
        self.melt = (!is_a_cut).then(Melt::new);
    }
}
