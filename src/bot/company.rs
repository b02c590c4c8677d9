//! Where a bot belongs when others play too: with the leader, by a fallen friend, or after a rival.

use super::outlook::Outlook;
use super::place;
use crate::math::{Fixed, ratio};
use crate::sim::{Actor, Mode};

/// It keeps within so many cells of the leader, and a little more for each bot before it.
const AT_HEEL: Fixed = ratio(5, 2);
const SPACING: Fixed = ratio(1, 3);
/// It goes to help one who has fallen within this distance.
const HELPING_RANGE: Fixed = ratio(10, 1);
const BESIDE: Fixed = ratio(3, 4);

#[derive(Clone, Copy, PartialEq)]
pub enum Duty {
    /// It takes the route to the exit.
    Lead,
    /// It goes to within that distance of a friend, and never takes the exit.
    Join(Actor, Fixed),
    /// There is nobody to go after, if it is `None`.
    Hunt(Option<Actor>),
}

/// The first player leads. People have the first places, so bots follow them.
pub fn duty(world: Outlook) -> Duty {
    let state = world.state();
    let distance = |&actor: &Actor| place(world).distance(state.body(actor).position.ground);
    match state.mode {
        Mode::Solo => Duty::Lead,
        Mode::Deathmatch(_) => Duty::Hunt(world.rivals().min_by_key(distance)),
        Mode::Coop { .. } => {
            let leader = state.present_players().next().unwrap_or(world.player);
            let fallen = state.present_players().filter(|&it| !state.players[it].is_alive());
            let nearest = fallen.map(Actor::Player).min_by_key(distance);
            let rank = state.present_players().position(|it| it == world.player).unwrap_or(0);
            match nearest.filter(|fallen| distance(fallen) < HELPING_RANGE) {
                _ if leader == world.player => Duty::Lead,
                Some(fallen) => Duty::Join(fallen, BESIDE),
                None => Duty::Join(Actor::Player(leader), AT_HEEL + SPACING * rank as i32),
            }
        }
    }
}
