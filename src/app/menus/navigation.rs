//! The buttons that work menus and the screens between levels. They are not rebound, so no
//! mistake in the bindings can lock a player out of the menu that mends it.

use crate::app::input::{Button, Direction, Key, MouseButton, PadButton, Side};
use crate::ui::MenuInput;

/// `pointer` is where the mouse is.
pub fn menu_input(button: Button, pointer: [f32; 2]) -> Option<MenuInput> {
    Some(match button {
        Button::Key(Key::UP) => MenuInput::Up,
        Button::Key(Key::DOWN) => MenuInput::Down,
        Button::Key(Key::LEFT) => MenuInput::Left,
        Button::Key(Key::RIGHT) => MenuInput::Right,
        Button::Pad(PadButton::Cross(direction)) | Button::Stick(Side::Left, direction) => {
            match direction {
                Direction::Up => MenuInput::Up,
                Direction::Down => MenuInput::Down,
                Direction::Left => MenuInput::Left,
                Direction::Right => MenuInput::Right,
            }
        }
        Button::Key(Key::PAGE_UP) | Button::Pad(PadButton::Shoulder(Side::Left)) => {
            MenuInput::PageUp
        }
        Button::Key(Key::PAGE_DOWN) | Button::Pad(PadButton::Shoulder(Side::Right)) => {
            MenuInput::PageDown
        }
        Button::Key(Key::RETURN | Key::KEYPAD_ENTER | Key::SPACE) | Button::Pad(PadButton::A) => {
            MenuInput::Accept
        }
        Button::Key(Key::ESCAPE)
        | Button::Pad(PadButton::B)
        | Button::Mouse(MouseButton::Right) => MenuInput::Back,
        Button::Key(Key::BACKSPACE | Key::DELETE) | Button::Pad(PadButton::X) => MenuInput::Erase,
        Button::Mouse(MouseButton::Left) => MenuInput::Press(pointer),
        Button::WheelUp => MenuInput::Scroll(1),
        Button::WheelDown => MenuInput::Scroll(-1),
        _ => return None,
    })
}

/// Whether holding the button down does it again and again.
pub fn repeats(input: MenuInput) -> bool {
    use MenuInput::{Down, Left, PageDown, PageUp, Right, Up};
    matches!(input, Up | Down | Left | Right | PageUp | PageDown)
}
