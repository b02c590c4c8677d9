//! Gentle help with aiming by stick. It only changes the angles that go into a command, so the
//! simulation and replays know nothing of it.

use super::view_angles::{ViewAngles, radians_between};
use crate::math::{Angle, Fixed, Line, ratio};
use crate::sim::{Player, World};

/// The help fades to nothing this many radians to either side of a monster.
const CONE: f32 = 0.2;
const RANGE: Fixed = ratio(20, 1);
/// At full strength, the share of the turning speed that is taken away right over a monster.
const DRAG: f32 = 0.7;
/// At full strength, the share of the way to the monster that is added each tick.
const PULL: f32 = 0.12;

/// Changes a tick's `step`. It never moves the aim of a player who keeps still.
pub fn adjust(
    step: ViewAngles,
    is_moving: bool,
    strength: f32,
    player: &Player,
    world: &World,
) -> ViewAngles {
    if step == ViewAngles::default() && !is_moving {
        return step;
    }
    let Some(offset) = nearest_to_the_aim(player, world) else { return step };
    let help = strength * (1.0 - offset.turn.abs() / CONE);
    let helped = |step: f32, offset: f32| {
        let pull = if step * offset < 0.0 { 0.0 } else { offset.clamp(-CONE, CONE) * PULL * help };
        step * (1.0 - DRAG * help) + pull
    };
    ViewAngles { turn: helped(step.turn, offset.turn), pitch: helped(step.pitch, offset.pitch) }
}

/// The change of aim to the monster in sight that needs the smallest turn, within the cone.
fn nearest_to_the_aim(player: &Player, world: &World) -> Option<ViewAngles> {
    let (eye, facing) = (player.body.eye(), player.body.facing);
    let monsters = world.state().monsters.iter().filter(|monster| monster.is_alive());
    monsters
        .map(|monster| &monster.body)
        .filter(|body| eye.ground.is_within(RANGE, body.position.ground))
        .map(|body| (body, radians_between(facing, Angle::of(body.position.ground - eye.ground))))
        .filter(|(_, turn)| turn.abs() < CONE)
        .filter_map(|(body, turn)| {
            let (line, _) = Line::between(eye, world.terrain().exposed_part(eye, body)?);
            Some(ViewAngles { turn, pitch: (line.slope - player.slope).to_num() })
        })
        .min_by(|a, b| a.turn.abs().total_cmp(&b.turn.abs()))
}
