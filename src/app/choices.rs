//! Carries out what is chosen in a menu.

use std::path::PathBuf;

use super::App;
use super::menus::{Choice, Page, change_option};
use super::saving::load;
use super::screens::{Screen, Transition};
use crate::rules::Skill;
use crate::session::{Episode, Replay, SaveTarget, SlotKind};
use crate::ui::{MenuEvent, MenuInput};

impl App {
    /// Does nothing while no menu is open.
    pub(super) fn work_menu(&mut self, input: MenuInput) {
        if let Screen::Title(title) = &mut self.screen {
            title.stay_awake();
        }
        let Some(event) = self.menus.handle(input) else { return };
        let has_said_it = self.menus.page() == Some(&Page::Chat) && !self.menus.is_typing();
        self.locals.audio.play_interface(match event {
            MenuEvent::Moved | MenuEvent::Slid(..) => "menu_move",
            MenuEvent::Back | MenuEvent::Erased(_) => "menu_back",
            _ => "menu_select",
        });
        match event {
            MenuEvent::Moved | MenuEvent::Capture(_) => {}
            MenuEvent::Back => self.go_back(),
            MenuEvent::Pressed(choice) if choice != Choice::ResetBindings => self.choose(choice),
            MenuEvent::Toggled(Choice::Mod(path), is_on) => self.toggle_mod(&path, is_on),
            MenuEvent::Chose(Choice::Match(option), value) => self.set_match_option(option, value),
            MenuEvent::Slid(Choice::Match(option), value) => {
                self.set_match_option(option, value as usize)
            }
            MenuEvent::Toggled(Choice::Match(option), is_on) => {
                self.set_match_option(option, is_on.into())
            }
            MenuEvent::Chose(Choice::Skill, index) => {
                self.launch.skill = Skill::ALL[index];
                self.refresh_menus();
            }
            MenuEvent::Toggled(Choice::PistolStart, is_on) => {
                self.launch.is_pistol_start = is_on;
                self.refresh_menus();
            }
            MenuEvent::Entered(Choice::Save(path), name) => {
                self.save_game(
                    &name,
                    path.map_or(SaveTarget::New(SlotKind::Named), SaveTarget::Replace),
                );
                self.resume();
            }
            MenuEvent::Entered(choice, text) => self.choose_together(choice, &text),
            _ => {
                let languages = self.interface.languages().to_vec();
                self.change_settings(|settings| change_option(settings, &event, &languages));
            }
        }
        if has_said_it {
            self.menus.go_back();
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Open(page) => {
                if page == Page::Join {
                    self.look_for_games();
                }
                self.open_menu(page);
            }
            Choice::Start(episode, index, skill) => self.start_game(episode, index, skill),
            Choice::Continue => {
                let newest = self.saves.storage.newest();
                self.load(newest);
            }
            Choice::Load(path) => self.load(Some(path)),
            Choice::Watch(path) => match Replay::read(&path) {
                Ok(replay) => self.go(Transition::Watch(replay)),
                Err(cause) => self.interface.fail("notice.not_loaded", &cause),
            },
            Choice::Resume => self.resume(),
            Choice::Restart => {
                if let Screen::Play(play) = &self.screen {
                    self.go(Transition::Play(play.session().restarted()));
                }
            }
            Choice::Edit => self.open_editor(self.launch.workbench(None)),
            Choice::Credits => self.go(Transition::Credits),
            Choice::Title => self.go(Transition::Title),
            Choice::Quit => self.go(Transition::Quit),
            other => self.choose_together(other, ""),
        }
    }

    fn go_back(&mut self) {
        match self.menus.page() {
            Some(Page::Main) => self.menus.select(&Choice::Quit),
            Some(Page::Lobby) if self.screen.session().is_none() => {
                self.menus.select(&Choice::Title)
            }
            Some(Page::Pause { .. } | Page::Lobby) => self.resume(),
            _ => self.menus.go_back(),
        }
    }

    pub(super) fn resume(&mut self) {
        self.menus.close();
        self.menu_seat = 0;
        if let Screen::Play(play) = &mut self.screen {
            play.resume(&mut self.locals);
        }
    }

    fn start_game(&mut self, episode: Episode, index: usize, skill: Skill) {
        if !matches!(episode, Episode::Endless { .. }) {
            self.launch.skill = skill;
        }
        let session = match self.launch.new_game(episode, index, skill) {
            Ok(session) => session,
            Err(cause) => return self.interface.warn(format!("{cause:#}")),
        };
        self.menus.close();
        self.prepare(&session);
        match &mut self.screen {
            Screen::Title(title) => title.burn_out(session),
            _ => self.go(Transition::Play(session)),
        }
    }

    /// Where that fails, it says why, and all stays as it is.
    pub(super) fn load(&mut self, path: Option<PathBuf>) {
        if let Some(session) = load(path.as_deref(), &self.launch.content, &mut self.interface) {
            self.go(Transition::Load(session));
        }
    }
}
