//! Decides whom an input is for: the program as a whole, the open menu, or the screen.

use std::path::Path;
use std::time::Duration;

use super::input::{Action, Button, Input, Key, MouseButton};
use super::menus::{Page, menu_input, repeats};
use super::screens::{Demo, Play, Press};
use super::{App, Change};
use crate::session::{Episode, SlotKind};
use crate::ui::MenuInput;

impl App {
    pub fn handle(&mut self, input: Input) {
        let devices = &mut self.services.devices;
        match input {
            Input::Pressed(button) => {
                if devices.press(button) {
                    self.press(button);
                }
            }
            Input::Tilted(axis, value) => {
                if let Some(button) = devices.tilt(axis, value) {
                    self.press(button);
                }
            }
            Input::Released(button) => {
                devices.release(button);
                if button == Button::Mouse(MouseButton::Left) {
                    self.work_menu(MenuInput::Release);
                }
            }
            Input::MouseMoved { by, to } => self.move_mouse(by, to),
            Input::Typed(character) => self.work_menu(MenuInput::Type(character)),
            Input::Dropped(path) => self.open_dropped(&path),
            Input::PadConnected(name) => {
                self.services.tell("notice.pad_connected", &[("name", &name)])
            }
            Input::PadDisconnected => {
                self.services.tell("notice.pad_disconnected", &[]);
                self.let_go();
            }
            Input::FocusLost => self.let_go(),
            Input::Closed => self.change(Change::Quit),
        }
    }

    fn press(&mut self, button: Button) {
        self.since_input = Duration::ZERO;
        let is_enter = matches!(button, Button::Key(Key::RETURN | Key::KEYPAD_ENTER));
        if is_enter && self.services.devices.is_alt_held() {
            self.services.devices.spend(button);
            return self.toggle_fullscreen();
        }
        let mut press = Press {
            button,
            action: self.services.settings.bindings.action(button),
            menu: menu_input(button, self.pointer),
        };
        if button == Button::Key(Key::ESCAPE) {
            press.action = Some(Action::Menu);
        }

        let was_steering = self.wishes().capture_mouse;
        if self.menus.page().is_some() {
            self.press_in_menu(press);
        } else if !press.action.is_some_and(|action| self.do_anywhere(action)) {
            self.press_on_screen(press);
        }
        // The click that leads back into the game must not fire a shot there.
        if !was_steering
            && self.wishes().capture_mouse
            && !press.action.is_some_and(Action::is_walking)
        {
            self.services.devices.spend(button);
        }
    }

    fn press_in_menu(&mut self, press: Press) {
        if let Some(action) = self.menus.end_capture() {
            self.services.devices.spend(press.button);
            if press.button != Button::Key(Key::ESCAPE) {
                self.services
                    .change_settings(|settings, _| settings.bindings.rebind(action, press.button));
                self.menus.refresh(&mut self.services);
            }
            return;
        }
        let is_typing = self.menus.is_typing();
        match (press.menu, press.action) {
            _ if is_typing && press.button == Button::Key(Key::SPACE) => {}
            (Some(input), _) => self.work_menu(input),
            (None, Some(Action::Menu)) => self.work_menu(MenuInput::Back),
            (None, Some(action)) if !is_typing => drop(self.do_anywhere(action)),
            _ => {}
        }
    }

    fn press_on_screen(&mut self, press: Press) {
        if press.action == Some(Action::Menu) && self.screen.has_pause_menu() {
            let play = self.screen.as_a::<Play>();
            let page = Page::Pause {
                playing: play.is_some(),
                alive: play.is_some_and(|play| play.is_alive()),
            };
            self.services.audio.silence_world();
            self.services.audio.play_interface("menu_select");
            self.menus.open(page, &mut self.services);
        } else if let Some(change) = self.screen.press(press, &mut self.services) {
            let was_demo = self.screen.as_a::<Demo>().is_some();
            self.change(change);
            // The demo is part of the title screen, where Enter starts a game.
            if was_demo && press.menu == Some(MenuInput::Accept) {
                self.work_menu(MenuInput::Accept);
            }
        }
    }

    /// Does an action that works on every screen; false for the others.
    fn do_anywhere(&mut self, action: Action) -> bool {
        match action {
            Action::Fullscreen => self.toggle_fullscreen(),
            Action::Screenshot => self.screenshots.asked = true,
            Action::Timings => self.timings.shown ^= true,
            Action::QuickLoad => {
                self.play_loaded(|services| services.load_newest(Some(SlotKind::Quick)))
            }
            _ => return false,
        }
        true
    }

    fn toggle_fullscreen(&mut self) {
        self.services.change_settings(|settings, _| settings.video.fullscreen ^= true);
        self.menus.refresh(&mut self.services);
    }

    fn move_mouse(&mut self, by: [f32; 2], to: [f32; 2]) {
        self.since_input = Duration::ZERO;
        if self.wishes().capture_mouse {
            self.services.devices.pad_in_use = false;
            if let Some(play) = self.screen.as_a::<Play>() {
                play.move_mouse(by, &self.services);
            }
        } else {
            self.pointer = to;
            // A window that opens under a resting pointer must not move the menu's cursor.
            if by != [0.0; 2] {
                self.work_menu(MenuInput::Point(to));
            }
        }
    }

    /// The player's hands have left the game.
    fn let_go(&mut self) {
        self.services.devices.release_all();
        self.work_menu(MenuInput::Release);
        if let Some(play) = self.screen.as_a::<Play>() {
            play.pause(&mut self.services);
        }
    }

    pub(super) fn repeat_held_button(&mut self, elapsed: Duration) {
        let Some(button) = self.services.devices.repeat(elapsed) else { return };
        let erases = |input| input == MenuInput::Erase && self.menus.is_typing();
        let moves =
            menu_input(button, self.pointer).is_some_and(|input| repeats(input) || erases(input));
        let zooms = matches!(
            self.services.settings.bindings.action(button),
            Some(Action::ZoomIn | Action::ZoomOut)
        );
        let is_wanted = if self.wishes().capture_mouse { zooms } else { moves };
        if is_wanted && !self.menus.is_capturing() {
            self.press(button);
        }
    }

    fn open_dropped(&mut self, path: &Path) {
        let skill = self.services.launch.skill;
        match Episode::files(path)
            .and_then(|episode| self.services.launch.new_game(episode, 0, skill))
        {
            Ok(session) => self.change(Change::Begin(session)),
            Err(cause) => self.services.warn(format!("{cause:#}")),
        }
    }
}
