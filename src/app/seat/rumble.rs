//! How the pad shakes for what happens to the player.

use crate::app::input::Rumble;
use crate::math::TICKS_PER_SECOND;
use crate::sim::{Event, World};

/// A hit of this much damage shakes the pad as hard as it goes.
const MAX_HIT: f32 = 40.0;
/// A blast is felt up to this many times the radius of its splash away.
const BLAST_REACH: f32 = 3.0;

/// The hardest shake that the world's latest tick calls for, scaled by `strength`.
pub fn of_tick(world: &World, events: &[Event], player: usize, strength: f32) -> Option<Rumble> {
    let shakes = events.iter().filter_map(|event| of_event(event, world, player));
    let hardest = shakes.max_by(|a, b| a.heavy.total_cmp(&b.heavy))?;
    let (heavy, light) = (hardest.heavy * strength, hardest.light * strength);
    (strength > 0.0).then_some(Rumble { heavy, light, ..hardest })
}

fn of_event(event: &Event, world: &World, own: usize) -> Option<Rumble> {
    let (heavy, light, milliseconds) = match *event {
        Event::Fired { player, weapon } if player == own => {
            // The slower a weapon is, the harder it kicks.
            let seconds = world.rules()[weapon].cycle as f32 / TICKS_PER_SECOND as f32;
            (seconds * 0.7, 0.5, 90)
        }
        Event::Hurt { player, amount, .. } if player == own => {
            (0.3 + amount as f32 / MAX_HIT, 0.4, 180)
        }
        Event::Died { player, .. } if player == own => (1.0, 1.0, 600),
        Event::Blast { at, radius, .. } if radius > 0.0 => {
            let player = world.state().players[own].body.position.ground;
            let distance: f32 = player.distance(at.ground).to_num();
            let nearness = 1.0 - distance / (radius * BLAST_REACH);
            (nearness, nearness / 2.0, 300)
        }
        _ => return None,
    };
    (heavy > 0.0).then_some(Rumble { heavy: heavy.min(1.0), light, milliseconds })
}
