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
    /// Marks the place under the crosshair for the others.
    pub ping: bool,
    /// Goes at once to a friend who is far away.
    pub regroup: bool,
    /// Nobody plays this player now. Joining and leaving are commands, so a replay has them.
    pub is_absent: bool,
}

impl Command {
    pub const FULL: i8 = 127;
    pub const BYTES: usize = 8;
    pub const ABSENT: Self = Self::from_bytes([0, 0, 0, 0, 0, 0, 1 << 7, 0]);
    /// It makes a unit of pitch finer than one of `turn`.
    pub const PITCH_RUN: i32 = 1 << 14;

    /// The nearest that a command can hold.
    pub fn pitch_of(slope: Fixed) -> i16 {
        (slope.clamp(-Fixed::ONE, Fixed::ONE) * Self::PITCH_RUN).round().to_num()
    }

    pub fn slope(self) -> Fixed {
        ratio(self.pitch.into(), Self::PITCH_RUN).clamp(-Fixed::ONE, Fixed::ONE)
    }

    /// The best guess at the command that follows: all that is held stays held. A turn is not
    /// repeated, since a wrong one swings aim and path about.
    pub fn continued(self) -> Self {
        Self { turn: 0, weapon: None, ping: false, regroup: false, ..self }
    }

    /// One command that does what this one and then `next` would.
    pub fn then(self, next: Self) -> Self {
        Self {
            turn: self.turn.wrapping_add(next.turn),
            fire: self.fire || next.fire,
            operate: self.operate || next.operate,
            weapon: next.weapon.or(self.weapon),
            ping: self.ping || next.ping,
            regroup: self.regroup || next.regroup,
            ..next
        }
    }

    /// As replays store it, and as it crosses the network.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let Self { run, fire, operate, maker, auto_aim, ping, regroup, is_absent, .. } = self;
        let buttons = [run, fire, operate, maker, auto_aim, ping, regroup, is_absent];
        let buttons = buttons.into_iter().rfold(0, |bits, held| bits << 1 | u8::from(held));
        let [forward, strafe] = [self.forward, self.strafe].map(i8::cast_unsigned);
        let [turn, pitch] = [self.turn, self.pitch].map(i16::to_le_bytes);
        let weapon = self.weapon.map_or(0, |weapon| weapon.0.saturating_add(1));
        [forward, strafe, turn[0], turn[1], pitch[0], pitch[1], buttons, weapon]
    }

    pub const fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        let [forward, strafe, turn_low, turn_high, pitch_low, pitch_high, buttons, weapon] = bytes;
        Self {
            forward: forward.cast_signed(),
            strafe: strafe.cast_signed(),
            turn: i16::from_le_bytes([turn_low, turn_high]),
            pitch: i16::from_le_bytes([pitch_low, pitch_high]),
            run: buttons & 1 != 0,
            fire: buttons & 1 << 1 != 0,
            operate: buttons & 1 << 2 != 0,
            maker: buttons & 1 << 3 != 0,
            auto_aim: buttons & 1 << 4 != 0,
            ping: buttons & 1 << 5 != 0,
            regroup: buttons & 1 << 6 != 0,
            is_absent: buttons & 1 << 7 != 0,
            weapon: if weapon == 0 { None } else { Some(WeaponId(weapon - 1)) },
        }
    }
}
