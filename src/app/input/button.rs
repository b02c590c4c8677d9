//! Everything that an action can be bound to, and its name in the config file.

use std::fmt;
use std::sync::LazyLock;

use crate::ui::Texts;

/// A key by its place on the keyboard (its USB usage number, which SDL calls the scancode), so
/// that W, A, S and D lie together whatever letters the layout gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u16);

impl Key {
    pub const RETURN: Key = Key(40);
    pub const ESCAPE: Key = Key(41);
    pub const BACKSPACE: Key = Key(42);
    pub const SPACE: Key = Key(44);
    pub const PAGE_UP: Key = Key(75);
    pub const DELETE: Key = Key(76);
    pub const PAGE_DOWN: Key = Key(78);
    pub const RIGHT: Key = Key(79);
    pub const LEFT: Key = Key(80);
    pub const DOWN: Key = Key(81);
    pub const UP: Key = Key(82);
    pub const KEYPAD_ENTER: Key = Key(88);
    pub const LEFT_ALT: Key = Key(226);
    pub const RIGHT_ALT: Key = Key(230);
    /// One more than the highest scancode.
    const COUNT: u16 = 512;
}

/// Runs of keys with consecutive numbers: the first number, then the names that SDL gives them.
const KEY_NAMES: [(u16, &str); 9] = [
    (4, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z"),
    (30, "1|2|3|4|5|6|7|8|9|0|Return|Escape|Backspace|Tab|Space"),
    (45, "-|=|[|]|\\|#|;|'|`|,|.|/|CapsLock"),
    (58, "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12"),
    (70, "PrintScreen|ScrollLock|Pause|Insert|Home|PageUp"),
    (76, "Delete|End|PageDown|Right|Left|Down|Up|Numlock"),
    (
        84,
        "Keypad /|Keypad *|Keypad -|Keypad +|Keypad Enter|Keypad 1|Keypad 2|Keypad 3|Keypad 4|\
         Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad .",
    ),
    (224, "Left Ctrl|Left Shift|Left Alt|Left GUI"),
    (228, "Right Ctrl|Right Shift|Right Alt|Right GUI"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

/// Named after the places on an Xbox pad, as SDL maps every pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    Cross(Direction),
    Shoulder(Side),
    Trigger(Side),
    StickClick(Side),
}

/// Decides what a pad's buttons are called on screen. SDL reports Nintendo's A, B, X and Y by their
/// letters, and not by their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadFamily {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// A stick counts as four buttons that can be pressed part of the way, so it is bound like a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Mouse(MouseButton),
    WheelUp,
    WheelDown,
    Pad(PadButton),
    Stick(Side, Direction),
}

impl Button {
    /// The button of that name; letter case and spaces make no difference.
    pub fn named(name: &str) -> Option<Button> {
        fn plain(name: &str) -> String {
            name.replace(' ', "").to_ascii_lowercase()
        }
        // Kept, since spelling out every button for each binding would delay the title screen.
        static NAMES: LazyLock<Vec<(String, Button)>> = LazyLock::new(|| {
            Button::all().map(|button| (plain(&button.to_string()), button)).collect()
        });
        let wanted = plain(name);
        NAMES.iter().find(|(name, _)| *name == wanted).map(|(_, button)| *button)
    }

    pub fn all() -> impl Iterator<Item = Button> {
        use {MouseButton as Mouse, PadButton as Pad};
        let mouse = [Mouse::Left, Mouse::Right, Mouse::Middle, Mouse::Back, Mouse::Forward];
        let pad = [Pad::A, Pad::B, Pad::X, Pad::Y, Pad::Back, Pad::Start];
        let sided = [Side::Left, Side::Right].into_iter().flat_map(|side| {
            let buttons = [Pad::Shoulder(side), Pad::Trigger(side), Pad::StickClick(side)];
            let stick = Direction::ALL.map(|direction| Button::Stick(side, direction));
            buttons.map(Button::Pad).into_iter().chain(stick)
        });
        (mouse.map(Button::Mouse).into_iter())
            .chain([Button::WheelUp, Button::WheelDown])
            .chain(pad.map(Button::Pad))
            .chain(Direction::ALL.map(Pad::Cross).map(Button::Pad))
            .chain(sided)
            .chain((1..Key::COUNT).map(Key).map(Button::Key))
    }

    /// The name to show. Most keys have no text of their own, and go by their name in the file.
    pub fn label(self, texts: &Texts, family: PadFamily) -> String {
        let (name, family) = (self.to_string(), format!("{family:?}").to_lowercase());
        let own = texts.find(&format!("button.{family}.{name}"));
        own.or_else(|| texts.find(&format!("button.{name}"))).map_or(name, str::to_owned)
    }

    /// For where it is plain that a pad is meant.
    pub fn short_label(self, texts: &Texts, family: PadFamily) -> String {
        self.label(texts, family).trim_start_matches("Pad ").to_owned()
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Button::Pad(_) | Button::Stick(..))
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Button::Key(Key(number)) => {
                let name = KEY_NAMES.iter().find_map(|(first, names)| {
                    names.split('|').nth(number.checked_sub(*first)?.into())
                });
                match name {
                    Some(name) => f.write_str(name),
                    None => write!(f, "Scancode {number}"),
                }
            }
            Button::Mouse(button) => write!(f, "Mouse {button:?}"),
            Button::WheelUp => f.write_str("Wheel Up"),
            Button::WheelDown => f.write_str("Wheel Down"),
            Button::Pad(PadButton::Cross(direction)) => write!(f, "Pad {direction:?}"),
            Button::Pad(PadButton::Shoulder(side)) => write!(f, "{side:?} Shoulder"),
            Button::Pad(PadButton::Trigger(side)) => write!(f, "{side:?} Trigger"),
            Button::Pad(PadButton::StickClick(side)) => write!(f, "{side:?} Stick Click"),
            Button::Pad(button) => write!(f, "Pad {button:?}"),
            Button::Stick(side, direction) => write!(f, "{side:?} Stick {direction:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_is_found_again_by_its_name() {
        for button in Button::all() {
            assert_eq!(Button::named(&button.to_string()), Some(button));
        }
    }

    #[test]
    fn names_ignore_case_and_spaces() {
        assert_eq!(Button::named("leftalt"), Some(Button::Key(Key::LEFT_ALT)));
        assert_eq!(Button::named("KEYPAD  ENTER"), Some(Button::Key(Key::KEYPAD_ENTER)));
        assert_eq!(Button::named("Any Key"), None);
    }
}
