//! Where a view points between two ticks.

use std::f32::consts::TAU;

use crate::math::Angle;
use crate::sim::Player;

/// Of `Angle`, and so of `Command::turn`.
pub const RADIANS_PER_UNIT: f32 = TAU / 65536.0;

/// The shorter turn from one direction to another; positive is to the right.
pub fn radians_between(from: Angle, to: Angle) -> f32 {
    f32::from(from.turn_to(to)) * RADIANS_PER_UNIT
}

/// Where the view points, beyond what the world says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewAngles {
    /// Radians to the right of the player's facing.
    pub turn: f32,
    /// The view's rise over one cell.
    pub pitch: f32,
}

/// Follows somebody else's view, smoothly at any frame rate and speed.
#[derive(Default)]
pub struct Spectator {
    /// The player's facing and pitch, a tick ago and now.
    aims: [(Angle, f32); 2],
}

impl Spectator {
    pub fn new(player: &Player) -> Spectator {
        Spectator { aims: [aim(player); 2] }
    }

    /// Call it after every tick.
    pub fn observe(&mut self, player: &Player) {
        self.aims = [self.aims[1], aim(player)];
    }

    pub fn view_angles(&self, between_ticks: f32) -> ViewAngles {
        let ([before, (facing, pitch)], to_come) = (self.aims, 1.0 - between_ticks);
        ViewAngles {
            turn: radians_between(facing, before.0) * to_come,
            pitch: pitch + (before.1 - pitch) * to_come,
        }
    }
}

fn aim(player: &Player) -> (Angle, f32) {
    (player.body.facing, player.slope.to_num())
}
