//! Carries out what is chosen in a menu.

use super::menus::{Choice, Page, change_option};
use super::screens::{Play, TitleScreen};
use super::services::Services;
use super::{App, Change};
use crate::rules::Skill;
use crate::session::{Episode, SaveTarget, Session, SlotKind};
use crate::ui::{MenuEvent, MenuInput};

impl App {
    /// Does nothing while no menu is open.
    pub(super) fn work_menu(&mut self, input: MenuInput) {
        if let Some(title) = self.screen.as_a::<TitleScreen>() {
            title.stay_awake();
        }
        let Some(event) = self.menus.handle(input) else { return };
        self.services.audio.play_interface(match event {
            MenuEvent::Moved | MenuEvent::Slid(..) => "menu_move",
            MenuEvent::Back | MenuEvent::Erased(_) => "menu_back",
            _ => "menu_select",
        });
        match event {
            MenuEvent::Moved | MenuEvent::Capture(_) => {}
            MenuEvent::Back => self.go_back(),
            MenuEvent::Pressed(choice) if choice != Choice::ResetBindings => self.choose(choice),
            MenuEvent::Entered(Choice::Save(path), name) => {
                let target = path.map_or(SaveTarget::Next(SlotKind::Named), SaveTarget::Replace);
                if let Some(play) = self.screen.as_a::<Play>() {
                    self.services.save(play.session(), &name, target);
                }
                self.resume();
            }
            _ => {
                self.services.change_settings(|settings, languages| {
                    change_option(settings, &event, languages)
                });
                self.menus.refresh(&mut self.services);
            }
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Open(page) => self.menus.open(page, &mut self.services),
            Choice::Start(episode, skill) => self.start_game(episode, skill),
            Choice::Continue => self.play_loaded(|services| services.load_newest(None)),
            Choice::Load(path) => self.play_loaded(|services| services.load(&path)),
            Choice::Resume => self.resume(),
            Choice::Restart => {
                if let Some(play) = self.screen.as_a::<Play>() {
                    let session = play.session().restarted();
                    self.change(Change::Play(session));
                }
            }
            Choice::Credits => self.change(Change::Credits),
            Choice::Title => self.change(Change::Title),
            Choice::Quit => self.change(Change::Quit),
            Choice::Save(_)
            | Choice::Setting(_)
            | Choice::Language
            | Choice::Bind(_)
            | Choice::ResetBindings => {}
        }
    }

    fn go_back(&mut self) {
        match self.menus.page() {
            Some(Page::Main) => self.menus.select(&Choice::Quit),
            Some(Page::Pause { .. }) => self.resume(),
            _ => self.menus.go_back(),
        }
    }

    fn resume(&mut self) {
        self.menus.close();
        if let Some(play) = self.screen.as_a::<Play>() {
            play.resume(&mut self.services);
        }
    }

    fn start_game(&mut self, episode: Episode, skill: Skill) {
        self.services.launch.skill = skill;
        match (self.services.launch.new_game(episode, 0, skill), self.screen.as_a::<TitleScreen>())
        {
            (Ok(session), Some(title)) => {
                self.menus.close();
                self.services.prepare(&session);
                title.burn_out(session);
            }
            (Ok(session), None) => self.change(Change::Begin(session)),
            (Err(cause), _) => self.services.warn(format!("{cause:#}")),
        }
    }

    /// Where `load` fails, it has said why, and all stays as it is.
    pub(super) fn play_loaded(&mut self, load: impl FnOnce(&mut Services) -> Option<Session>) {
        if let Some(session) = load(&mut self.services) {
            self.change(Change::Play(session));
        }
    }
}
