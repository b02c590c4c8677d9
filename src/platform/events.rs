//! Turns SDL's keyboard, mouse and window events into our own.

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton as SdlMouseButton;

use crate::app::input::{Button, Input, Key, MouseButton};

/// `density` is how many drawn pixels there are to one unit of the window's coordinates.
/// `is_wheel_turned` takes sideways turns of the wheel for upright ones.
pub fn translate(event: Event, density: f32, is_wheel_turned: bool) -> Vec<Input> {
    let moved = |by: [i32; 2], to: [i32; 2]| Input::MouseMoved {
        by: by.map(|counts| counts as f32),
        to: to.map(|units| units as f32 * density),
    };
    match event {
        Event::KeyDown { scancode: Some(code), keycode, keymod, repeat, .. } => {
            let shortcut = shortcut(code, keycode, keymod).map(Input::Shortcut);
            (!repeat).then(|| Input::Pressed(key(code))).into_iter().chain(shortcut).collect()
        }
        Event::KeyUp { scancode: Some(code), .. } => vec![Input::Released(key(code))],
        Event::TextInput { text, .. } => text.chars().map(Input::Typed).collect(),
        Event::TextEditing { text, .. } => vec![Input::Composing(text)],
        Event::MouseMotion { x, y, xrel, yrel, .. } => vec![moved([xrel, yrel], [x, y])],
        Event::MouseButtonDown { mouse_btn, x, y, .. } => {
            // The pointer may not have moved since it was set free.
            let press = mouse_button(mouse_btn).map(Input::Pressed);
            [moved([0, 0], [x, y])].into_iter().chain(press).collect()
        }
        Event::MouseButtonUp { mouse_btn, .. } => {
            mouse_button(mouse_btn).map(Input::Released).into_iter().collect()
        }
        Event::MouseWheel { x, y, .. } if y != 0 || (is_wheel_turned && x != 0) => {
            // SDL negates macOS's sideways turns, so what was upwards is now negative.
            let notch =
                if y > 0 || (y == 0 && x < 0) { Button::WheelUp } else { Button::WheelDown };
            vec![Input::Pressed(notch), Input::Released(notch)]
        }
        Event::DropFile { filename, .. } => vec![Input::Dropped(filename.into())],
        Event::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => {
            vec![Input::FocusLost]
        }
        Event::Quit { .. } => vec![Input::Closed],
        _ => Vec::new(),
    }
}

/// Shortcuts go by the layout's letters; or by the key's place, where those are not Latin.
fn shortcut(place: Scancode, letter: Option<Keycode>, held: Mod) -> Option<char> {
    // Windows reports AltGr as Ctrl with Alt.
    let is_held = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD)
        && !held.intersects(Mod::RALTMOD);
    let own = letter.and_then(|it| char::from_u32(it.into_i32() as u32)).filter(char::is_ascii);
    let letter = own.or_else(|| key(place).to_string().to_lowercase().parse().ok());
    letter.filter(|it| is_held && it.is_ascii_lowercase())
}

fn key(code: Scancode) -> Button {
    Button::Key(Key(code as u16))
}

fn mouse_button(button: SdlMouseButton) -> Option<Button> {
    Some(Button::Mouse(match button {
        SdlMouseButton::Left => MouseButton::Left,
        SdlMouseButton::Right => MouseButton::Right,
        SdlMouseButton::Middle => MouseButton::Middle,
        SdlMouseButton::X1 => MouseButton::Back,
        SdlMouseButton::X2 => MouseButton::Forward,
        SdlMouseButton::Unknown => return None,
    }))
}

#[cfg(test)]
mod tests {
    use sdl2::mouse::MouseState;

    use super::*;

    #[test]
    fn our_names_for_keys_are_those_of_sdl() {
        for code in (4..=99).chain(224..=231).filter_map(Scancode::from_i32) {
            // SDL calls Alt and GUI by other names on macOS and Windows.
            if !code.name().starts_with("Left ") && !code.name().starts_with("Right ") {
                assert_eq!(key(code).to_string(), code.name());
            }
        }
        assert_eq!(Button::named("Right Shift"), Some(key(Scancode::RShift)));
    }

    #[test]
    fn a_key_counts_by_its_place_and_not_by_its_letter() {
        let on_a_french_keyboard = Event::KeyDown {
            timestamp: 0,
            window_id: 0,
            keycode: Some(Keycode::Z),
            scancode: Some(Scancode::W),
            keymod: Mod::NOMOD,
            repeat: false,
        };
        let w = Button::named("W").unwrap();
        assert_eq!(translate(on_a_french_keyboard, 1.0, false), [Input::Pressed(w)]);
    }

    #[test]
    fn undo_is_where_the_z_is_on_a_german_keyboard_and_at_its_usual_place_on_a_russian_one() {
        assert_eq!(shortcut(Scancode::Y, Some(Keycode::Z), Mod::LCTRLMOD), Some('z'));
        assert_eq!(shortcut(Scancode::Z, Keycode::from_i32('я' as i32), Mod::LGUIMOD), Some('z'));
        assert_eq!(shortcut(Scancode::Z, Some(Keycode::Z), Mod::NOMOD), None);
    }

    #[test]
    fn a_sideways_wheel_counts_only_where_shift_has_turned_it() {
        let leftwards = Event::MouseWheel {
            timestamp: 0,
            window_id: 0,
            which: 0,
            x: -1,
            y: 0,
            direction: sdl2::mouse::MouseWheelDirection::Normal,
            precise_x: -1.0,
            precise_y: 0.0,
            mouse_x: 0,
            mouse_y: 0,
        };
        assert_eq!(translate(leftwards.clone(), 1.0, false), []);
        assert_eq!(translate(leftwards, 1.0, true)[0], Input::Pressed(Button::WheelUp));
    }

    #[test]
    fn on_a_dense_display_the_pointer_is_scaled_and_the_turn_is_not() {
        let motion = Event::MouseMotion {
            timestamp: 0,
            window_id: 0,
            which: 0,
            mousestate: MouseState::from_sdl_state(0),
            x: 100,
            y: 50,
            xrel: 3,
            yrel: -1,
        };
        let expected = Input::MouseMoved { by: [3.0, -1.0], to: [200.0, 100.0] };
        assert_eq!(translate(motion, 2.0, false), [expected]);
    }
}
