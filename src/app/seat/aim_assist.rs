//! Gentle help with aiming by stick. It only changes the turn that goes into a command, so the
//! simulation and replays know nothing of it.

use super::view_angles::radians_between;
use crate::math::{Angle, Fixed, ratio};
use crate::sim::{Body, World};

/// The help fades to nothing this many radians to either side of a monster.
const CONE: f32 = 0.2;
const RANGE: Fixed = ratio(20, 1);
/// At full strength, the share of the turning speed that is taken away right over a monster.
const DRAG: f32 = 0.7;
/// At full strength, the share of the way to the monster that is added each tick.
const PULL: f32 = 0.12;

/// Changes a tick's `turn`, in radians. It never moves the aim of a player who keeps still.
pub fn adjust(turn: f32, is_moving: bool, strength: f32, player: &Body, world: &World) -> f32 {
    if turn == 0.0 && !is_moving {
        return turn;
    }
    let Some(offset) = nearest_to_the_aim(player, world) else { return turn };
    let help = strength * (1.0 - offset.abs() / CONE);
    let turns_away = turn * offset < 0.0;
    turn * (1.0 - DRAG * help) + if turns_away { 0.0 } else { offset * PULL * help }
}

/// The smallest turn within the cone that would aim at a monster in sight.
fn nearest_to_the_aim(player: &Body, world: &World) -> Option<f32> {
    let place = player.position.ground;
    let monsters = world.state().monsters.iter().filter(|monster| monster.is_alive());
    monsters
        .map(|monster| &monster.body)
        .filter(|body| place.is_within(RANGE, body.position.ground))
        .map(|body| (body, radians_between(player.facing, Angle::of(body.position.ground - place))))
        .filter(|(body, offset)| {
            offset.abs() < CONE && world.terrain().exposed_part(player.eye(), body).is_some()
        })
        .map(|(_, offset)| offset)
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
}
