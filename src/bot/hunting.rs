//! Whom the bot must seek out and kill before it can go on.

use super::outlook::Outlook;
use super::place;
use crate::level::Move;
use crate::sim::Actor;

/// The nearest of the barrels that guard a monster which is awake.
pub fn guard(world: Outlook) -> Option<Actor> {
    let (state, rules) = (world.state(), world.rules());
    let guarded = (0..state.monsters.len()).filter(|&index| state.monsters[index].is_awake());
    let guards = guarded.flat_map(|index| state.guards_of(index, rules)).map(Actor::Barrel);
    guards.min_by_key(|&guard| place(world).distance(state.body(guard).position.ground))
}

/// The monsters, living or dead, that a move of the route is about, in the level's order.
pub fn quarries(world: Outlook, action: Option<Move>) -> impl Iterator<Item = usize> {
    let monsters = &world.state().monsters;
    let count =
        if matches!(action, Some(Move::Kill(_) | Move::Clear(_))) { monsters.len() } else { 0 };
    (0..count).filter(move |&index| {
        monsters[index].thing.is_some_and(|thing| match action {
            Some(Move::Clear(group)) => world.level().things[thing as usize].sends == Some(group),
            _ => action == Some(Move::Kill(thing as usize)),
        })
    })
}

/// The one that it is after already, while that lives; and else the nearest.
pub fn next_quarry(world: Outlook, action: Option<Move>, current: Option<usize>) -> Option<usize> {
    let monsters = &world.state().monsters;
    let living = quarries(world, action).filter(|&index| monsters[index].is_alive());
    living.min_by_key(|&index| {
        (Some(index) != current, place(world).distance(monsters[index].body.position.ground))
    })
}
