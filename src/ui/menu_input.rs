//! What works a menu, or a screen with a choice.

use super::rect::Point;

/// Keyboard, gamepad and mouse all come down to these. Points are in window pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Accept,
    Back,
    Erase,
    Type(char),
    Point(Point),
    Press(Point),
    Release,
    /// Notches of the wheel; upwards is positive.
    Scroll(i32),
}
