//! The view of somebody else's game, smooth at any frame rate and speed.

use crate::app::PLAYER;
use crate::app::clock::TickClock;
use crate::app::input::{Gaze, radians_between};
use crate::app::viewport::Shot;
use crate::math::Angle;
use crate::sim::{Event, World};

pub struct Spectator {
    pub clock: TickClock,
    /// The player's facing and pitch a tick ago.
    before: (Angle, f32),
}

impl Spectator {
    pub fn new(world: &World) -> Spectator {
        Spectator { clock: TickClock::default(), before: aim(world) }
    }

    /// Call it before every tick.
    pub fn remember(&mut self, world: &World) {
        self.before = aim(world);
    }

    pub fn shot<'a>(&self, world: &'a World, is_running: bool) -> Shot<'a> {
        let has_teleported = world.events().contains(&Event::Teleported { player: PLAYER });
        let between_ticks = if is_running && !has_teleported { self.clock.fraction() } else { 1.0 };
        let ((facing, pitch), to_come) = (aim(world), 1.0 - between_ticks);
        let gaze = Gaze {
            turn: radians_between(facing, self.before.0) * to_come,
            pitch: pitch + (self.before.1 - pitch) * to_come,
        };
        Shot { world, between_ticks, gaze }
    }
}

fn aim(world: &World) -> (Angle, f32) {
    let player = &world.state().players[PLAYER];
    (player.body.facing, player.slope.to_num())
}
