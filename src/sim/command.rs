//! One player's input for one tick.

use crate::math::{Fixed, ratio};
use crate::rules::WeaponId;

/// Keyboard, gamepad, replay and bot all produce this, already rounded to what a replay stores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// From `-FULL` to [`Command::FULL`].
    pub forward: i8,
    /// Positive is to the right.
    pub strafe: i8,
    /// In the units of `Angle`; positive is to the right.
    pub turn: i16,
    /// Where the player looks, not a change: the rise over [`Command::PITCH_RUN`] cells.
    pub pitch: i16,
    /// Shots tilt to a target above or below the line of sight.
    pub auto_aim: bool,
    pub run: bool,
    pub fire: bool,
    /// Opens a door or works a switch.
    pub operate: bool,
    /// Maker's mode: passing through walls, unharmed, with the monsters asleep.
    pub maker: bool,
    /// The weapon to change to, if it is held.
    pub weapon: Option<WeaponId>,
}

impl Command {
    pub const FULL: i8 = 127;
    /// It makes a unit of pitch finer than one of `turn`.
    pub const PITCH_RUN: i32 = 1 << 14;

    /// The nearest that a command can hold.
    pub fn pitch_of(slope: Fixed) -> i16 {
        (slope.clamp(-Fixed::ONE, Fixed::ONE) * Self::PITCH_RUN).round().to_num()
    }

    pub fn slope(self) -> Fixed {
        ratio(self.pitch.into(), Self::PITCH_RUN).clamp(-Fixed::ONE, Fixed::ONE)
    }
}
