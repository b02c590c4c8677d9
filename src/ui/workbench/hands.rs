//! What the maker has done since the last frame.

use crate::ui::rect::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    Left,
    Right,
    Middle,
}

/// A frame has one press or release at most, so that no click is lost between two of them.
#[derive(Clone, Default)]
pub struct Hands {
    /// These two are in window pixels.
    pub pointer: Point,
    pub motion: Point,
    pub pressed: Option<Mouse>,
    pub released: Option<Mouse>,
    /// Notches upwards.
    pub wheel: f32,
    /// By its name in `config.toml`; empty if none.
    pub key: String,
    /// The letter that is pressed with Ctrl or Cmd.
    pub shortcut: Option<char>,
    pub typed: String,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub command: bool,
    /// Forward, right and up, each from -1 to 1.
    pub flight: [f32; 3],
    pub seconds: f32,
}

impl Hands {
    /// What lies under a dialog gets these.
    pub(super) fn idle() -> Self {
        Self { pointer: [-1.0; 2], ..Self::default() }
    }
}
