//! From what the player's hands do to named actions and the simulation's commands.

mod aim_help;
mod bindings;
mod button;
mod devices;
mod rumble;
mod steering;
mod stick;

use std::path::PathBuf;

pub use bindings::{Action, Bindings};
pub use button::{Button, Direction, Key, MouseButton, PadButton, Side};
pub use devices::Devices;
pub use rumble::Rumble;
pub use steering::{Gaze, Steering, radians_between};

/// The one door through which the outside world reaches the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A notch of the wheel is a press and a release.
    Pressed(Button),
    Released(Button),
    /// A stick from -1 to 1 (rightwards, downwards), or a trigger from 0 to 1.
    Tilted(Axis, f32),
    /// `by` is in the mouse's own counts, `to` in the pixels that are drawn.
    MouseMoved {
        by: [f32; 2],
        to: [f32; 2],
    },
    /// A character, as the keyboard's layout gives it.
    Typed(char),
    /// A file was dropped on the window.
    Dropped(PathBuf),
    PadConnected(String),
    PadDisconnected,
    FocusLost,
    /// The window is being closed.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    StickX(Side),
    StickY(Side),
    Trigger(Side),
}
