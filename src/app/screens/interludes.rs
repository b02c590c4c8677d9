//! The screens between levels: the story before one, its summary, and the credits after the last.

use std::time::Duration;

use super::{Press, Transition};
use crate::app::input::Action;
use crate::audio::Audio;
use crate::math::TICKS_PER_SECOND;
use crate::session::{Episode, LevelRecord, Session};
use crate::sim::Tally;
use crate::ui::{Canvas, Credits, LevelStats, Remark, Scores, Story, Summary, Texts};

pub struct StoryScreen {
    story: Story,
    next: Option<Transition>,
}

impl StoryScreen {
    pub fn new(session: Session, told: bool, texts: &Texts) -> StoryScreen {
        let level = session.world().level();
        let mut story = Story::new(
            texts.level_name(&level.name),
            texts.story(&level.name, &level.story),
            level.sky.clone(),
        );
        if told {
            story.skip();
        }
        StoryScreen::before(story, Transition::Play(session))
    }

    pub fn before(story: Story, next: Transition) -> StoryScreen {
        StoryScreen { story, next: Some(next) }
    }

    /// The game that it leads to.
    pub fn session(&self) -> Option<&Session> {
        match &self.next {
            Some(Transition::Play(session)) => Some(session),
            _ => None,
        }
    }

    pub fn press(&mut self, press: Press) -> Option<Transition> {
        if !press.is_confirmation() {
            return None;
        }
        let is_read = self.story.is_done();
        self.story.skip();
        self.next.take_if(|_| is_read)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.story.advance(elapsed.as_secs_f32());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.story.draw(canvas);
    }
}

pub struct SummaryScreen {
    summary: Summary,
    next: Option<Transition>,
}

impl SummaryScreen {
    /// `before` is the level's record as it was before this run, and `now` as it is.
    pub fn of_level(
        finished: &Session,
        [before, now]: [LevelRecord; 2],
        next: Transition,
        texts: &Texts,
    ) -> SummaryScreen {
        let (level, state) = (finished.world().level(), finished.world().state());
        let name = |session: &Session| texts.level_name(&session.world().level().name).to_owned();
        let (run, best) = (finished.run_so_far(), now.best_time());
        let remark = match finished.stage().episode {
            _ if state.mode.is_coop() => Remark::Together,
            _ if !finished.earns() => Remark::EarnsNothing,
            Episode::Endless { .. } if run.used_maker_mode => Remark::EarnsNothing,
            Episode::Endless { .. } => Remark::Score {
                gained: run.score - finished.run().score,
                total: run.score,
                is_halved: finished.is_second_try(),
            },
            _ => Remark::Medals { held: now.medals, before: before.medals },
        };
        let [kills, items, secrets] = [state.kills, state.items, state.secrets].map(figures);
        let summary = Summary::new(LevelStats {
            level: name(finished),
            sky: level.sky.clone(),
            next: match &next {
                Transition::Story { session, .. } => Some(name(session)),
                _ => None,
            },
            kills,
            items,
            secrets,
            seconds: state.tick / TICKS_PER_SECOND,
            par: level.par_seconds,
            best: best.map(|best| best.ticks / TICKS_PER_SECOND),
            rewound: best.is_some_and(|best| best.rewound),
            remark,
        });
        SummaryScreen { summary, next: Some(next) }
    }

    /// The totals of the episode that `finished` ends.
    pub fn of_episode(name: &str, finished: &Session, next: Transition) -> SummaryScreen {
        let run = finished.run_so_far();
        let [kills, items, secrets] = [run.kills, run.items, run.secrets].map(figures);
        let summary = Summary::new(LevelStats {
            level: name.to_owned(),
            sky: finished.world().level().sky.clone(),
            next: None,
            kills,
            items,
            secrets,
            seconds: run.ticks / TICKS_PER_SECOND,
            par: run.par.filter(|_| !run.used_maker_mode),
            best: None,
            rewound: false,
            remark: Remark::Episode { levels: run.levels },
        });
        SummaryScreen { summary, next: Some(next) }
    }

    pub fn press(&mut self, press: Press, audio: &mut Audio) -> Option<Transition> {
        if !press.is_confirmation() {
            return None;
        }
        audio.play_interface("menu_select");
        let is_read = self.summary.is_done();
        self.summary.skip();
        self.next.take_if(|_| is_read)
    }

    pub fn advance(&mut self, elapsed: Duration, audio: &mut Audio) {
        if self.summary.advance(elapsed.as_secs_f32()) {
            audio.play_interface("tally");
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.summary.draw(canvas);
    }
}

fn figures(tally: Tally) -> [u32; 2] {
    [tally.count, tally.total]
}

/// The end of a deathmatch at one machine.
pub struct ScoresScreen {
    finished: Session,
    own: Vec<usize>,
    seconds: f32,
    next: Option<Transition>,
}

impl ScoresScreen {
    pub fn new(finished: Session, own: Vec<usize>, next: Transition) -> ScoresScreen {
        ScoresScreen { finished, own, seconds: 0.0, next: Some(next) }
    }

    /// The last shots of the match do not count as a press.
    pub fn press(&mut self, press: Press) -> Option<Transition> {
        self.next.take_if(|_| press.is_confirmation() && self.seconds > 2.0)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.seconds += elapsed.as_secs_f32();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (world, names) = (self.finished.world(), self.finished.names());
        let prompt = canvas.button_hint("summary.continue");
        Scores { world, names, own: &self.own }.draw_final(canvas, self.seconds, &prompt);
    }
}

pub struct CreditsScreen(Credits);

impl CreditsScreen {
    pub fn new() -> CreditsScreen {
        CreditsScreen(Credits::new())
    }

    pub fn press(&mut self, press: Press) -> Option<Transition> {
        (press.is_confirmation() || press.action == Some(Action::Menu)).then_some(Transition::Title)
    }

    pub fn advance(&mut self, elapsed: Duration) -> Option<Transition> {
        self.0.advance(elapsed.as_secs_f32());
        self.0.is_done().then_some(Transition::Title)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
