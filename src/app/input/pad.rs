//! Gamepads, and what passes between them and the game.

use super::button::{PadButton, PadFamily, Side};

/// A stick or trigger counts as pressed beyond the first tilt and as let go below the second.
/// The gap keeps a trembling finger from pressing it again and again.
pub const PRESS_TILT: f32 = 0.55;
pub const RELEASE_TILT: f32 = 0.35;

/// Stays the same while the pad is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    pub id: PadId,
    pub family: PadFamily,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadInput {
    Connected {
        name: String,
        family: PadFamily,
    },
    Disconnected,
    Pressed(PadButton),
    Released(PadButton),
    /// A stick from -1 to 1 (rightwards, downwards), or a trigger from 0 to 1.
    Tilted(Axis, f32),
}

impl PadInput {
    /// Whether a hand did it. The sticks of a pad that lies on the table jitter by themselves.
    pub fn is_deliberate(&self) -> bool {
        match self {
            Self::Pressed(_) => true,
            Self::Tilted(_, value) => value.abs() > PRESS_TILT,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    StickX(Side),
    StickY(Side),
    Trigger(Side),
}

/// The speeds of a pad's two motors, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub heavy: f32,
    pub light: f32,
    pub milliseconds: u32,
}
