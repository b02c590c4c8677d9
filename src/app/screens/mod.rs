//! The screens, of which one is shown at a time. The matches here say what each is lent.

mod demo;
mod edit;
mod interludes;
mod live_edit;
mod online;
mod play;
mod press;
mod replay;
mod title;
mod transition;
mod upgrade;

use std::sync::Arc;
use std::time::Duration;

pub use demo::DemoScreen;
pub use edit::EditScreen;
pub use interludes::{CreditsScreen, ScoresScreen, StoryScreen, SummaryScreen};
pub use online::{Link, OnlineScreen};
pub use play::PlayScreen;
pub use press::Press;
pub use replay::ReplayScreen;
pub use title::TitleScreen;
pub use transition::{Request, Transition};
pub use upgrade::UpgradeScreen;

use super::input::Bindings;
use super::menus::Page;
use super::seat::{LocalPlayers, Seat, WorldView};
use super::settings::Configs;
use crate::level::Level;
use crate::session::Session;
use crate::ui::Canvas;

/// `menu` is the page that lies over the screen, if any.
pub enum Screen {
    Title(Box<TitleScreen>),
    Demo(Box<DemoScreen>),
    Story(Box<StoryScreen>),
    Play(Box<PlayScreen>),
    Summary(Box<SummaryScreen>),
    Upgrade(Box<UpgradeScreen>),
    Credits(CreditsScreen),
    Replay(Box<ReplayScreen>),
    Scores(Box<ScoresScreen>),
    Online(Box<OnlineScreen>),
    Edit(Box<EditScreen>),
    /// The game has ended.
    Closed,
}

impl Screen {
    /// Not called while a menu is open.
    pub fn press(&mut self, press: Press, locals: &mut LocalPlayers) -> Option<Request> {
        let transition = match self {
            Self::Title(title) => title.press(press),
            Self::Demo(_) => Some(Transition::Title),
            Self::Story(story) => story.press(press),
            Self::Play(play) => return play.press(press, locals),
            Self::Summary(summary) => summary.press(press, &mut locals.audio),
            Self::Upgrade(choice) => choice.handle(press.menu?, &mut locals.audio),
            Self::Credits(credits) => credits.press(press),
            Self::Replay(watch) => watch.press(press, locals),
            Self::Scores(scores) => scores.press(press),
            Self::Online(online) => return online.press(press, locals),
            Self::Edit(_) | Self::Closed => None,
        };
        transition.map(Request::Go)
    }

    pub fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        locals: &mut LocalPlayers,
        configs: &Configs,
    ) -> Option<Request> {
        match self {
            Self::Title(title) => return title.advance(elapsed, menu).map(Request::Go),
            Self::Play(play) => return play.advance(elapsed, menu.is_some(), locals, configs),
            Self::Online(online) => {
                return online.advance(elapsed, menu.is_some(), locals, configs);
            }
            _ if menu.is_some() => {}
            Self::Demo(demo) => return demo.advance(elapsed, locals).map(Request::Go),
            Self::Credits(credits) => return credits.advance(elapsed).map(Request::Go),
            Self::Story(story) => story.advance(elapsed),
            Self::Summary(summary) => summary.advance(elapsed, &mut locals.audio),
            Self::Scores(scores) => scores.advance(elapsed),
            Self::Upgrade(choice) => choice.advance(elapsed),
            Self::Replay(watch) => watch.advance(elapsed, locals),
            Self::Edit(edit) => edit.advance(elapsed),
            Self::Closed => {}
        }
        None
    }

    /// The world to show, with its HUD, under whatever [`Screen::draw`] adds.
    pub fn world_view(&self) -> Option<WorldView<'_>> {
        match self {
            Self::Demo(demo) => Some(demo.world_view()),
            Self::Play(play) => Some(play.world_view()),
            Self::Replay(watch) => Some(watch.world_view()),
            Self::Online(online) => online.world_view(),
            _ => None,
        }
    }

    /// The game that is being played.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Play(play) => Some(play.session()),
            Self::Online(online) => online.session(),
            _ => None,
        }
    }

    /// The one that is shown, or about to be.
    pub fn level(&self) -> Option<&Arc<Level>> {
        match self {
            Self::Story(story) => story.session().map(|session| session.world().level()),
            _ => self.world_view().map(|view| view.world().level()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, seat: &Seat, bindings: &Bindings) {
        match self {
            Self::Title(title) => title.draw(canvas, menu),
            Self::Online(online) => online.draw(canvas, menu.is_some()),
            _ if menu.is_some() => {}
            Self::Demo(demo) => demo.draw(canvas),
            Self::Story(story) => story.draw(canvas),
            Self::Play(play) => play.draw(canvas, seat, bindings),
            Self::Summary(summary) => summary.draw(canvas),
            Self::Scores(scores) => scores.draw(canvas),
            Self::Upgrade(choice) => choice.draw(canvas),
            Self::Credits(credits) => credits.draw(canvas),
            Self::Replay(watch) => watch.draw(canvas),
            Self::Edit(_) | Self::Closed => {}
        }
    }

    /// Whether nothing on it moves.
    pub fn is_still(&self, menu: Option<&Page>) -> bool {
        match self {
            Self::Title(_) | Self::Online(_) => false,
            Self::Play(play) => menu.is_some() || play.is_paused(),
            Self::Replay(watch) => menu.is_some() || !watch.is_running(),
            Self::Edit(edit) => edit.is_still(),
            _ => menu.is_some(),
        }
    }

    /// What the menu button opens. Where it opens nothing, it comes to [`Screen::press`].
    pub fn pause_menu(&self) -> Option<Page> {
        match self {
            Self::Play(play) => Some(Page::Pause { playing: true, alive: play.is_alive() }),
            Self::Story(_)
            | Self::Summary(_)
            | Self::Upgrade(_)
            | Self::Scores(_)
            | Self::Replay(_) => Some(Page::Pause { playing: false, alive: false }),
            Self::Online(_) => Some(Page::Lobby),
            Self::Title(_) | Self::Demo(_) | Self::Credits(_) | Self::Edit(_) | Self::Closed => {
                None
            }
        }
    }
}
