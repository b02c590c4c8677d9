//! Decides whom an input is for: the program as a whole, the open menu, or the screen.
//!
//! The keyboard and the mouse belong to the first seat. So does a pad that no other seat has, from
//! the moment that somebody uses it in earnest.

use std::path::Path;
use std::time::Duration;

use super::App;
use super::input::{Action, Button, Input, Key, MouseButton, Pad, PadButton, PadId, PadInput};
use super::menus::{menu_input, repeats};
use super::screens::{Press, Screen, Transition};
use crate::content::Package;
use crate::ui::MenuInput;

impl App {
    pub fn handle(&mut self, input: Input) {
        let Some(input) = self.hand_to_editor(input) else { return };
        match input {
            // The Enter that ends a composition is the input method's, and so are its other keys.
            Input::Pressed(Button::Key(_)) if self.composition.has_the_keys() => {}
            Input::Pressed(button) => self.hold(0, button),
            Input::Released(button) => self.release(0, button),
            Input::MouseMoved { by, to } => self.move_mouse(by, to),
            Input::Typed(character) => {
                self.compose("");
                self.work_menu(MenuInput::Type(character));
            }
            Input::Composing(text) => self.compose(&text),
            Input::Dropped(path) => self.open_dropped(&path),
            Input::Pad(pad, input) => self.handle_pad(pad, input),
            Input::Shortcut(_) => {}
            Input::FocusLost => self.let_go(),
            Input::Closed => self.go(Transition::Quit),
        }
    }

    fn handle_pad(&mut self, id: PadId, input: PadInput) {
        let seat_of_pad = self.locals.seats.iter().position(|seat| seat.devices.has_pad(id));
        let (seat, pad) =
            (seat_of_pad.unwrap_or(0), self.pads.iter().copied().find(|it| it.id == id));
        let is_unused = seat == 0 && self.locals.first().devices.pad_in_use() != pad;
        if let Some(pad) = pad.filter(|_| is_unused && input == PadInput::Pressed(PadButton::Start))
            && self.seat_newcomer(pad)
        {
            return;
        }
        let devices = &mut self.locals.seats[seat].devices;
        if seat_of_pad.is_none() && input.is_deliberate() {
            devices.take_up(pad);
        }
        match input {
            PadInput::Connected { name, family } => {
                self.pads.push(Pad { id, family });
                if devices.pad().is_none() {
                    devices.take_up(Some(Pad { id, family }));
                }
                self.hand_out_pads();
                self.interface.tell("notice.pad_connected", &[("name", &name)]);
            }
            PadInput::Disconnected => {
                self.pads.retain(|pad| pad.id != id);
                self.interface.tell("notice.pad_disconnected", &[]);
                let was_in_use = devices.pad_in_use().is_some_and(|pad| pad.id == id);
                if devices.has_pad(id) {
                    devices.take_up(None);
                }
                if was_in_use {
                    self.let_go();
                }
            }
            _ if !devices.has_pad(id) => {}
            PadInput::Pressed(button) => self.hold(seat, Button::Pad(button)),
            PadInput::Released(button) => self.release(seat, Button::Pad(button)),
            PadInput::Tilted(axis, value) => {
                if let Some(button) = devices.tilt(axis, value) {
                    self.press(seat, button);
                }
            }
        }
    }

    fn hold(&mut self, seat: usize, button: Button) {
        if self.locals.seats[seat].devices.press(button) {
            self.press(seat, button);
        }
    }

    fn release(&mut self, seat: usize, button: Button) {
        self.locals.seats[seat].devices.release(button);
        if button == Button::Mouse(MouseButton::Left) {
            self.work_menu(MenuInput::Release);
        }
    }

    fn compose(&mut self, text: &str) {
        self.since_input = Duration::ZERO;
        self.composition.set(self.menus.is_typing() && !text.is_empty());
        self.menus.compose(text);
    }

    fn press(&mut self, seat: usize, button: Button) {
        self.since_input = Duration::ZERO;
        let devices = &mut self.locals.seats[seat].devices;
        if matches!(button, Button::Key(Key::RETURN | Key::KEYPAD_ENTER)) && devices.is_alt_held() {
            devices.spend(button);
            return self.toggle_fullscreen();
        }
        let action = match button {
            Button::Key(Key::ESCAPE) => Some(Action::Menu),
            _ => self.config.of(seat).bindings.action(button),
        };
        let press = Press { seat, button, action, menu: menu_input(button, self.pointer) };

        let was_steering = self.is_steering();
        if self.menus.page().is_some() {
            self.press_in_menu(press);
        } else if !action.is_some_and(|action| self.do_anywhere(action)) {
            self.press_on_screen(press);
        }
        // The click that leads back into the game must not fire a shot there.
        if !was_steering
            && self.is_steering()
            && !action.is_some_and(Action::is_walking)
            && let Some(seat) = self.locals.seats.get_mut(seat)
        {
            seat.devices.spend(button);
        }
        if !self.menus.is_typing() {
            self.composition.set(false);
        }
    }

    fn press_in_menu(&mut self, press: Press) {
        if let Some(action) = self.menus.end_capture() {
            self.locals.seats[press.seat].devices.spend(press.button);
            if press.button != Button::Key(Key::ESCAPE) {
                self.change_settings(|settings| settings.bindings.rebind(action, press.button));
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
        if let Some(page) = self.screen.pause_menu().filter(|_| press.action == Some(Action::Menu))
        {
            self.locals.silence();
            self.locals.audio.play_interface("menu_select");
            self.menu_seat = press.seat;
            self.open_menu(page);
        } else if let Some(request) = self.screen.press(press, &mut self.locals) {
            let was_demo = matches!(self.screen, Screen::Demo(_));
            self.grant(request);
            // The demo is part of the title screen, where Enter starts a game.
            if was_demo && press.menu == Some(MenuInput::Accept) {
                self.work_menu(MenuInput::Accept);
            }
        }
    }

    /// Does an action that works on every screen; false for the others.
    pub(super) fn do_anywhere(&mut self, action: Action) -> bool {
        match action {
            Action::Fullscreen => self.toggle_fullscreen(),
            Action::Screenshot => self.screenshots.asked = true,
            Action::Timings => self.timings.shown ^= true,
            Action::QuickLoad if !self.is_online() && !matches!(self.screen, Screen::Edit(_)) => {
                let newest = self.saves.storage.newest_quick();
                self.load(newest);
            }
            _ => return false,
        }
        true
    }

    fn toggle_fullscreen(&mut self) {
        self.config.change(0, |settings| settings.video.fullscreen ^= true);
        self.refresh_menus();
    }

    fn move_mouse(&mut self, by: [f32; 2], to: [f32; 2]) {
        self.since_input = Duration::ZERO;
        if self.is_steering() {
            let seat = self.locals.first_mut();
            seat.devices.put_pad_aside();
            if !matches!(&self.screen, Screen::Play(play) if !play.follows_the_mouse()) {
                seat.command_builder.move_mouse(by, self.config.settings());
            }
        } else {
            self.pointer = to;
            // A window that opens under a resting pointer must not move the menu's cursor.
            if by != [0.0; 2] {
                self.work_menu(MenuInput::Point(to));
                if let (Screen::Upgrade(choice), None) = (&mut self.screen, self.menus.page()) {
                    choice.handle(MenuInput::Point(to), &mut self.locals.audio);
                }
            }
        }
    }

    /// The players' hands have left the game.
    fn let_go(&mut self) {
        self.locals.seats.iter_mut().for_each(|seat| seat.devices.release_all());
        self.compose("");
        self.work_menu(MenuInput::Release);
        if let Screen::Play(play) = &mut self.screen {
            play.pause(&mut self.locals);
        }
    }

    pub(super) fn repeat_held_button(&mut self, elapsed: Duration) {
        let mut seats = self.locals.seats.iter_mut().enumerate();
        let due = seats.find_map(|(index, seat)| Some((index, seat.devices.repeat(elapsed)?)));
        let Some((seat, button)) = due else { return };
        let erases = |input| input == MenuInput::Erase && self.menus.is_typing();
        let moves =
            menu_input(button, self.pointer).is_some_and(|input| repeats(input) || erases(input));
        let action = self.config.of(seat).bindings.action(button);
        let zooms = matches!(action, Some(Action::ZoomIn | Action::ZoomOut));
        let is_wanted = if self.is_steering() { zooms } else { moves };
        if is_wanted && !self.menus.is_capturing() {
            self.press(seat, button);
        }
    }

    fn open_dropped(&mut self, path: &Path) {
        if Package::is_at(path) {
            return self.start_mod(path);
        }
        match Transition::to_file(path, 0, &self.launch) {
            Ok(transition) => {
                self.autosave_progress();
                self.go(transition);
            }
            Err(cause) => self.interface.warn(format!("{cause:#}")),
        }
    }
}
