//! What the players' hands do, and the named actions that this is bound to.

mod bindings;
mod button;
mod devices;
mod pad;
mod stick;

use std::path::PathBuf;

pub use bindings::{Action, Bindings};
pub use button::{Button, Direction, Key, MouseButton, PadButton, PadFamily, Side};
pub use devices::Devices;
pub use pad::{Axis, Pad, PadId, PadInput, Rumble};
pub use stick::Response;

/// The one door through which the outside world reaches the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A notch of the wheel is a press and a release.
    Pressed(Button),
    Released(Button),
    /// `by` is in the mouse's own counts, `to` in the pixels that are drawn.
    MouseMoved {
        by: [f32; 2],
        to: [f32; 2],
    },
    /// A character, as the keyboard's layout gives it.
    Typed(char),
    /// The letter of a key that is pressed with Ctrl or Cmd. It follows the press.
    Shortcut(char),
    /// What an input method is in the middle of; empty when it has done.
    Composing(String),
    /// A file was dropped on the window.
    Dropped(PathBuf),
    Pad(PadId, PadInput),
    FocusLost,
    /// The window is being closed.
    Closed,
}

/// Whether an input method has the keyboard. Systems differ in whether the key that ends a
/// composition comes before or after that end, so it keeps the keyboard for the rest of the frame.
#[derive(Default)]
pub struct Composition {
    is_open: bool,
    was_open: bool,
}

impl Composition {
    pub fn set(&mut self, is_open: bool) {
        self.was_open |= self.is_open;
        self.is_open = is_open;
    }

    pub fn end_frame(&mut self) {
        self.was_open = false;
    }

    pub fn has_the_keys(&self) -> bool {
        self.is_open || self.was_open
    }
}
