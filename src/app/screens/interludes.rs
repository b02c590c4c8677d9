//! The screens between levels: the story before one, its summary, and the credits after the last.

use std::sync::Arc;
use std::time::Duration;

use super::{Press, Screen};
use crate::app::Change;
use crate::app::input::Action;
use crate::app::menus::Page;
use crate::app::services::Services;
use crate::math::TICKS_PER_SECOND;
use crate::session::Session;
use crate::ui::{Canvas, Credits, Story, Summary, Tally};

pub struct StoryScreen {
    story: Story,
    session: Option<Session>,
}

impl StoryScreen {
    pub fn new(session: Session, told: bool, services: &mut Services) -> StoryScreen {
        let (level, texts) = (session.world().level(), &services.ui.texts);
        let mut story = Story::new(
            texts.level_name(&level.name),
            texts.story(&level.name, &level.story),
            level.sky.clone(),
        );
        if told {
            story.skip();
        }
        services.audio.play_music(&level.music);
        StoryScreen { story, session: Some(session) }
    }
}

impl Screen for StoryScreen {
    fn press(&mut self, press: Press, _: &mut Services) -> Option<Change> {
        if !press.is_confirmation() {
            return None;
        }
        let is_read = self.story.is_done();
        self.story.skip();
        self.session.take_if(|_| is_read).map(Change::Play)
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        _: &mut Services,
    ) -> Option<Change> {
        if menu.is_none() {
            self.story.advance(elapsed.as_secs_f32());
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, _: &Services) {
        if menu.is_none() {
            self.story.draw(canvas);
        }
    }
}

pub struct SummaryScreen {
    summary: Summary,
    next: Option<Change>,
}

impl SummaryScreen {
    /// Also saves the next level's start, so that quitting here loses nothing.
    pub fn new(finished: &Session, services: &mut Services) -> SummaryScreen {
        let (level, state) = (finished.world().level(), finished.world().state());
        let best = services.storage.best_time(finished.world());
        let next =
            finished.next_level(&services.launch.content, Arc::clone(&services.launch.rules));
        let next_session = next.as_ref().ok().and_then(Option::as_ref);
        let name = |session: &Session| {
            services.ui.texts.level_name(&session.world().level().name).to_owned()
        };
        let [kills, items, secrets] =
            [state.kills, state.items, state.secrets].map(|tally| [tally.count, tally.total]);
        let summary = Summary::new(Tally {
            level: name(finished),
            sky: level.sky.clone(),
            next: next_session.map(name),
            kills,
            items,
            secrets,
            seconds: state.tick / TICKS_PER_SECOND,
            par: level.par_seconds,
            best: best.map(|best| best.ticks / TICKS_PER_SECOND),
            rewound: best.is_some_and(|best| best.rewound),
        });
        let next = match next {
            Ok(Some(session)) => {
                services.prepare(&session);
                Change::Story { session, told: false }
            }
            Ok(None) => Change::Credits,
            Err(cause) => {
                services.warn(format!("{cause:#}"));
                Change::Title
            }
        };
        SummaryScreen { summary, next: Some(next) }
    }
}

impl Screen for SummaryScreen {
    fn press(&mut self, press: Press, services: &mut Services) -> Option<Change> {
        if !press.is_confirmation() {
            return None;
        }
        services.audio.play_interface("menu_select");
        let is_read = self.summary.is_done();
        self.summary.skip();
        self.next.take_if(|_| is_read)
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        menu: Option<&Page>,
        services: &mut Services,
    ) -> Option<Change> {
        if menu.is_none() && self.summary.advance(elapsed.as_secs_f32()) {
            services.audio.play_interface("tally");
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, menu: Option<&Page>, _: &Services) {
        if menu.is_none() {
            self.summary.draw(canvas);
        }
    }
}

pub struct CreditsScreen(Credits);

impl CreditsScreen {
    pub fn new(services: &mut Services) -> CreditsScreen {
        services.audio.play_music("title");
        CreditsScreen(Credits::new())
    }
}

impl Screen for CreditsScreen {
    fn press(&mut self, press: Press, _: &mut Services) -> Option<Change> {
        (press.is_confirmation() || press.action == Some(Action::Menu)).then_some(Change::Title)
    }

    fn advance(&mut self, elapsed: Duration, _: Option<&Page>, _: &mut Services) -> Option<Change> {
        self.0.advance(elapsed.as_secs_f32());
        self.0.is_done().then_some(Change::Title)
    }

    fn draw(&self, canvas: &mut Canvas, _: Option<&Page>, _: &Services) {
        self.0.draw(canvas);
    }

    fn has_pause_menu(&self) -> bool {
        false
    }
}
