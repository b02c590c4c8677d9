//! How a key is shown: always by its shape as well as by its colour.

use crate::rules::Key;
use crate::ui::colour::{Colour, Gradient};

pub fn symbol(key: Key) -> &'static str {
    match key {
        Key::Red => "▲",
        Key::Blue => "●",
        Key::Yellow => "■",
    }
}

/// The place for a key that has not been found yet.
pub fn hollow_symbol(key: Key) -> &'static str {
    ["△", "○", "□"][key as usize]
}

pub fn shade(key: Key) -> Gradient {
    match key {
        Key::Red => [0xff7860, 0xe82418],
        Key::Blue => [0x98d0ff, 0x3070f8],
        Key::Yellow => [0xfff890, 0xf0c418],
    }
    .map(Colour::hex)
}
