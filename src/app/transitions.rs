//! Grants what screens ask for. This is the one place where the screen changes.

use std::sync::Arc;

use super::App;
use super::input::Action;
use super::level_check::LevelCheck;
use super::menus::Page;
use super::saving::warn_of_absences;
use super::screens::{
    CreditsScreen, DemoScreen, Link, OnlineScreen, PlayScreen, ReplayScreen, Request, ScoresScreen,
    Screen, StoryScreen, SummaryScreen, TitleScreen, Transition, UpgradeScreen,
};
use crate::content::EpisodePlan;
use crate::level::Level;
use crate::rules::Rules;
use crate::session::{Episode, Ghost, LevelRecord, SaveTarget, Session, SlotKind, best_replay};
use crate::sim::{Mode, World};
use crate::ui::{Melt, Story};

impl App {
    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Go(transition) => self.go(transition),
            Request::Save(SlotKind::Auto) if self.is_trying_out() => {}
            Request::Save(kind) => self.save_game("", SaveTarget::New(kind)),
            Request::Reload(level, rules) => self.reload(level, rules),
            Request::Warn(message) => self.interface.warn(message),
            Request::Edit => self.edit_what_is_played(),
            Request::Chat => self.open_menu(Page::Chat),
            Request::NextRound => self.next_round(),
            Request::EnterRound => self.enter_round(),
            Request::Disconnect(why) => self.disconnect(why),
        }
    }

    pub(super) fn go(&mut self, transition: Transition) {
        if !matches!(
            transition,
            Transition::Story { .. } | Transition::Ending(..) | Transition::Totals(..)
        ) {
            self.finish_preparing();
        }
        if self.return_to_editor(&transition) {
            return;
        }
        let was_in_a_world = self.screen.world_view().is_some();
        // The summary keeps a won level itself, to see what that has changed.
        if let Some(session) = self.screen.session()
            && !matches!(transition, Transition::Summary)
            && !self.is_trying_out()
        {
            self.saves.keep_replay(session, &mut self.interface);
        }
        // Loading and restarting give the level up on purpose.
        if matches!(transition, Transition::Title | Transition::Quit) {
            self.autosave_progress();
            self.check = None;
        }
        self.menus.close();
        self.locals.silence();
        let left = std::mem::replace(&mut self.screen, Screen::Closed);
        self.locals.assign(&[]);
        (self.menu_seat, self.together.lobby) = Default::default();
        if let Transition::Join { code, only_watches } = transition {
            self.screen = self.enter(Transition::Title, left);
            return self
                .join(code, only_watches)
                .unwrap_or_else(|it| self.interface.warn(format!("{it:#}")));
        }
        self.screen = self.enter(transition, left);
        self.name_players();
        // A melt would hide the first second of a fight that has just been loaded or restarted.
        let is_a_cut = was_in_a_world && self.screen.world_view().is_some();
        self.melt = (!is_a_cut && !matches!(self.screen, Screen::Edit(_))).then(Melt::new);
    }

    pub(super) fn go_online(&mut self, link: Link) {
        self.menus.close();
        self.screen = Screen::Online(OnlineScreen::new(link).into());
        self.follow_network();
        self.open_menu(Page::Lobby);
    }

    fn enter(&mut self, transition: Transition, left: Screen) -> Screen {
        match (transition, left) {
            (Transition::Demo, left) => match DemoScreen::new(&self.launch) {
                Some(demo) => {
                    self.locals.enter(demo.world_view().world());
                    Screen::Demo(demo.into())
                }
                None => self.enter(Transition::Title, left),
            },
            (Transition::Summary, Screen::Play(play)) => self.summarise(play.session()),
            (Transition::Title | Transition::Summary | Transition::Join { .. }, _) => {
                self.play_title_music();
                self.open_menu(Page::Main);
                Screen::Title(TitleScreen::new().into())
            }
            (Transition::Begin(session), left) => {
                self.prepare(&session);
                self.enter(Transition::Story { session, told: false }, left)
            }
            (Transition::Load(session), _) => {
                self.take_up_mods_of(session.stage());
                warn_of_absences(&session, &self.launch.content, &mut self.interface);
                self.play(session)
            }
            (Transition::Story { session, told }, _)
                if !session.world().level().story.is_empty()
                    && session.world().state().mode.deathmatch().is_none() =>
            {
                self.locals.audio.play_music(&session.world().level().music);
                Screen::Story(StoryScreen::new(session, told, self.interface.texts()).into())
            }
            (Transition::Story { session, .. } | Transition::Play(session), _) => {
                self.play(session)
            }
            (Transition::Ending(story, next), _) => {
                self.locals.audio.play_music(&self.launch.content.manifest().ending_music);
                Screen::Story(StoryScreen::before(story, *next).into())
            }
            (Transition::Totals(name, finished, next), _) => {
                Screen::Summary(SummaryScreen::of_episode(&name, &finished, *next).into())
            }
            (Transition::Credits, _) => {
                self.play_title_music();
                Screen::Credits(CreditsScreen::new())
            }
            (Transition::Watch(replay), _) => {
                let watch = ReplayScreen::new(replay);
                self.locals.enter(watch.world_view().world());
                Screen::Replay(watch.into())
            }
            (Transition::Edit(workbench), _) => self.enter_editor(*workbench),
            (Transition::Quit, _) => {
                if let Err(cause) = self.config.write() {
                    self.interface.fail("notice.settings_not_saved", &cause);
                }
                self.screenshots.finish(&mut self.interface);
                Screen::Closed
            }
        }
    }

    fn play(&mut self, session: Session) -> Screen {
        let (stage, offer) = (session.stage(), session.upgrades_on_offer());
        if !offer.is_empty() {
            return Screen::Upgrade(
                UpgradeScreen::new(session, offer, self.interface.texts()).into(),
            );
        }
        self.finish_preparing();
        self.interface.load_ahead(session.world());
        if stage.episode == Episode::Campaign && stage.index == 0 && session.present().tick() == 0 {
            self.tell_controls();
        }
        let races = self.config.settings().game.ghost && session.world().state().mode == Mode::Solo;
        let best = races.then(|| best_replay(self.saves.storage.settled(), session.world()));
        let play =
            PlayScreen::new(session, best.flatten().map(Ghost::new), self.together.options.prowess);
        self.locals.enter(play.session().world());
        Screen::Play(play.into())
    }

    /// Also saves the next level's start, so that quitting on the summary loses nothing.
    fn summarise(&mut self, finished: &Session) -> Screen {
        let before = self.record_of(finished.world());
        self.saves.keep_replay(finished, &mut self.interface);
        if finished.world().state().mode.deathmatch().is_some() {
            let next = finished.next_round(&self.launch.content, Arc::clone(&self.launch.rules));
            let next = next.inspect_err(|cause| self.interface.warn(format!("{cause:#}")));
            let (own, next) =
                (self.locals.players(), next.map_or(Transition::Title, Transition::Play));
            return Screen::Scores(ScoresScreen::new(finished.clone(), own, next).into());
        }
        let records = [before, self.record_of(finished.world())];
        let next = self.what_follows(finished).unwrap_or_else(|cause| {
            self.interface.warn(format!("{cause:#}"));
            Transition::Title
        });
        Screen::Summary(
            SummaryScreen::of_level(finished, records, next, self.interface.texts()).into(),
        )
    }

    fn record_of(&mut self, world: &World) -> LevelRecord {
        let home = self.saves.storage.settled();
        LevelRecord::read(home, world.level(), world.rules(), world.state().skill)
    }

    fn what_follows(&mut self, finished: &Session) -> anyhow::Result<Transition> {
        let (content, rules) = (&self.launch.content.clone(), Arc::clone(&self.launch.rules));
        let mut begin = |session| {
            self.prepare(&session);
            Transition::Story { session, told: false }
        };
        if let Some(session) = finished.next_level(content, Arc::clone(&rules))? {
            return Ok(begin(session));
        }
        let (EpisodePlan { name, ending, .. }, stage) = finished.stage().episode_end(content)?;
        let next = match stage {
            Some(stage) => begin(finished.begin_another(stage, content, rules)?),
            None => Transition::Credits,
        };
        let (texts, sky) = (self.interface.texts(), finished.world().level().sky.clone());
        // The totals of one level are its summary again.
        let next = match finished.run().levels {
            0 => next,
            _ => Transition::Totals(
                texts.level_name(&name).into(),
                finished.clone().into(),
                next.into(),
            ),
        };
        let story = Story::new(texts.level_name(&name), texts.ending(&name, ending.trim()), sky);
        Ok(if ending.is_empty() { next } else { Transition::Ending(story, next.into()) })
    }

    pub(super) fn play_title_music(&mut self) {
        self.locals.audio.play_music(&self.launch.content.manifest().title_music);
    }

    /// So that a player who leaves in the middle of a level can continue from there.
    pub(super) fn autosave_progress(&mut self) {
        let is_worth_it = match &self.screen {
            Screen::Play(play) => play.has_unsaved_progress(),
            Screen::Online(online) => {
                matches!(online.link, Link::Host { .. }) && online.is_steered()
            }
            _ => false,
        };
        if is_worth_it
            && self
                .screen
                .session()
                .is_some_and(|it| it.world().state().mode.deathmatch().is_none())
        {
            self.save_game("", SaveTarget::New(SlotKind::Auto));
        }
    }

    /// Does nothing unless a level is being played.
    pub(super) fn save_game(&mut self, name: &str, target: SaveTarget) {
        if let (Screen::Play(play), SaveTarget::New(SlotKind::Auto)) = (&mut self.screen, &target) {
            play.note_autosave();
        }
        if let Some(session) = self.screen.session() {
            let thumbnail = self.locals.first_mut().thumbnail(session.world());
            self.saves.save(session, name, thumbnail, target);
        }
    }

    pub(super) fn reload(&mut self, level: Arc<Level>, rules: Arc<Rules>) {
        let Screen::Play(play) = &mut self.screen else { return };
        self.saves.keep_replay(play.session(), &mut self.interface);
        play.reload(level, rules);
        let world = play.session().world().clone();
        self.locals.jump(&world);
        self.interface.tell("notice.reloaded", &[]);
        self.check = Some(LevelCheck::begin(&world));
    }

    /// Names the buttons that a new player needs, as they are bound now.
    fn tell_controls(&mut self) {
        use Action::{Backward, Fire, Forward, Map, Rewind, Run, StepLeft, StepRight, Use};
        let (devices, bindings) = (&self.locals.first().devices, &self.config.settings().bindings);
        let name = |action| devices.button_name(action, bindings, self.interface.texts());
        // One direction of a stick is enough to tell which stick it is.
        let ways = if devices.pad_in_use().is_some() { 1 } else { 4 };
        let walk = [Forward, StepLeft, Backward, StepRight].map(name)[..ways].join(" ");
        let [run, fire, operate, map, rewind] = [Run, Fire, Use, Map, Rewind].map(name);
        self.interface.tell(
            "prompt.controls",
            &[
                ("walk", &walk),
                ("run", &run),
                ("fire", &fire),
                ("use", &operate),
                ("map", &map),
                ("rewind", &rewind),
            ],
        );
    }
}
