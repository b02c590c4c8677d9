//! The screens, of which one is shown at a time. The matches here say what each is lent.

mod demo;
mod interludes;
mod live_edit;
mod play;
mod press;
mod title;
mod transition;
mod watch;

use std::time::Duration;

pub use demo::Demo;
pub use interludes::{CreditsScreen, StoryScreen, SummaryScreen};
pub use play::Play;
pub use press::Press;
pub use title::TitleScreen;
pub use transition::{Request, Transition};
pub use watch::Watch;

use super::input::Bindings;
use super::menus::Page;
use super::seat::{Audience, Moment, Seat};
use super::settings::Settings;
use crate::ui::Canvas;

/// `menu` is the page that lies over the screen, if any.
pub enum Screen {
    Title(Box<TitleScreen>),
    Demo(Box<Demo>),
    Story(Box<StoryScreen>),
    Play(Box<Play>),
    Summary(Box<SummaryScreen>),
    Credits(CreditsScreen),
    Watch(Box<Watch>),
    /// The game has ended.
    Closed,
}

impl Screen {
    /// Not called while a menu is open.
    pub fn press(&mut self, press: Press, audience: &mut Audience) -> Option<Request> {
        let transition = match self {
            Self::Title(title) => title.press(press),
            Self::Demo(_) => Some(Transition::Title),
            Self::Story(story) => story.press(press),
            Self::Play(play) => return play.press(press, audience),
            Self::Summary(summary) => summary.press(press, &mut audience.audio),
            Self::Credits(credits) => credits.press(press),
            Self::Watch(watch) => watch.press(press, audience),
            Self::Closed => None,
        };
        transition.map(Request::Go)
    }

    pub fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        audience: &mut Audience,
        settings: &Settings,
    ) -> Option<Request> {
        match self {
            Self::Title(title) => return title.advance(elapsed, menu).map(Request::Go),
            Self::Play(play) => return play.advance(elapsed, menu.is_some(), audience, settings),
            _ if menu.is_some() => {}
            Self::Demo(demo) => return demo.advance(elapsed, audience).map(Request::Go),
            Self::Credits(credits) => return credits.advance(elapsed).map(Request::Go),
            Self::Story(story) => story.advance(elapsed),
            Self::Summary(summary) => summary.advance(elapsed, &mut audience.audio),
            Self::Watch(watch) => watch.advance(elapsed, audience),
            Self::Closed => {}
        }
        None
    }

    /// The world to show, with its HUD, under whatever [`Screen::draw`] adds.
    pub fn moment(&self) -> Option<Moment<'_>> {
        match self {
            Self::Demo(demo) => Some(demo.moment()),
            Self::Play(play) => Some(play.moment()),
            Self::Watch(watch) => Some(watch.moment()),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, seat: &Seat, bindings: &Bindings) {
        match self {
            Self::Title(title) => title.draw(canvas, menu),
            _ if menu.is_some() => {}
            Self::Demo(demo) => demo.draw(canvas),
            Self::Story(story) => story.draw(canvas),
            Self::Play(play) => play.draw(canvas, seat, bindings),
            Self::Summary(summary) => summary.draw(canvas),
            Self::Credits(credits) => credits.draw(canvas),
            Self::Watch(watch) => watch.draw(canvas),
            Self::Closed => {}
        }
    }

    /// Whether nothing on it moves.
    pub fn is_still(&self, menu: Option<&Page>) -> bool {
        match self {
            Self::Title(_) => false,
            Self::Play(play) => menu.is_some() || play.is_paused(),
            Self::Watch(watch) => menu.is_some() || !watch.is_running(),
            _ => menu.is_some(),
        }
    }

    /// What the menu button opens. Where it opens nothing, it comes to [`Screen::press`].
    pub fn pause_menu(&self) -> Option<Page> {
        match self {
            Self::Play(play) => Some(Page::Pause { playing: true, alive: play.is_alive() }),
            Self::Story(_) | Self::Summary(_) | Self::Watch(_) => {
                Some(Page::Pause { playing: false, alive: false })
            }
            Self::Title(_) | Self::Demo(_) | Self::Credits(_) | Self::Closed => None,
        }
    }
}
