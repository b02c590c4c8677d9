//! What sounds for as long as its cause lasts: props, zones, a spinning weapon, and the fight.

use super::listener::{EARSHOT, Listener};
use super::mixer::Spatial;
use crate::level::ThingKind;
use crate::math::Fixed;
use crate::sim::WeaponAction;

/// Props and zones are heard from fewer cells away than events are.
const LOOP_REACH: u8 = 8;
/// What the open sky sounds like, unless its zone says otherwise.
const SKY_SOUND: &str = "wind";
/// So many monsters on the player's trail make the fiercest music.
const FULL_FIGHT: usize = 2;

/// Every source of a loop that can be heard, with its sound's name.
pub fn loop_sources<'a>(listener: &Listener<'a>) -> Vec<(&'a str, Spatial)> {
    let mut sources = zone_sources(listener);
    sources.extend(prop_sources(listener));
    let (state, rules) = (listener.world.state(), listener.world.rules());
    for player in state
        .players
        .iter()
        .filter(|player| player.is_alive() && player.hand.action == WeaponAction::Firing)
    {
        if let Some(sound) = &rules[player.inventory.weapon].loop_sound {
            sources.push((sound, listener.spatial(player.body.position.ground, EARSHOT as f32)));
        }
    }
    sources
}

/// From 0 to 1. Monsters behind shut doors do not count.
pub fn fight_intensity(listener: &Listener) -> f32 {
    if listener.world.state().mode.deathmatch().is_some() {
        return 1.0;
    }
    let awake = listener.world.state().monsters.iter().filter(|monster| monster.is_awake());
    let near = awake.filter(|monster| listener.is_connected(monster.body.position.ground));
    (near.take(FULL_FIGHT).count() as f32 / FULL_FIGHT as f32).sqrt()
}

fn prop_sources<'a>(listener: &Listener<'a>) -> impl Iterator<Item = (&'a str, Spatial)> {
    let (world, rules) = (listener.world, listener.world.rules());
    // A prop that can blow up is a barrel, which the state keeps track of.
    let standing = world.level().things.iter().filter_map(|thing| match thing.kind {
        ThingKind::Prop(kind) if rules[kind].blast.is_none() => Some((kind, thing.position)),
        _ => None,
    });
    let barrels = world.state().barrels.iter().filter(|barrel| !barrel.gone);
    let props = standing.chain(barrels.map(|barrel| (barrel.kind, barrel.body.position.ground)));
    let ears = listener.reached[0].0.id.cell().centre();
    props.filter_map(move |(kind, position)| {
        let sound = rules[kind].loop_sound.as_deref()?;
        let is_near = ears.is_within(Fixed::from_num(LOOP_REACH + 1), position);
        is_near.then(|| (sound, listener.spatial(position, LOOP_REACH.into())))
    })
}

/// A zone's sound comes from all around, as loud as its nearest cell.
fn zone_sources<'a>(listener: &Listener<'a>) -> Vec<(&'a str, Spatial)> {
    let mut sources: Vec<(&str, Spatial)> = Vec::new();
    let terrain = listener.world.terrain();
    for (space, _) in listener.reached.iter().take_while(|(_, steps)| *steps <= LOOP_REACH) {
        let zone = &listener.world.level().zones[space.zone as usize];
        let from_sky = terrain.is_under_sky(space).then_some(SKY_SOUND);
        let Some(sound) = zone.loop_sound.as_deref().or(from_sky) else { continue };
        // Within a cell of a centre counts as there, so that it does not waver inside the zone.
        let remoteness = (listener.distance(terrain.centre(space.id.part)) - 1.0).max(0.0)
            / f32::from(LOOP_REACH - 2);
        let spatial = Spatial { loudness: 1.0 - remoteness, pan: 0.0, muffle: remoteness.min(1.0) };
        match sources.iter_mut().find(|(other, _)| *other == sound) {
            Some((_, nearest)) if nearest.loudness < spatial.loudness => *nearest = spatial,
            Some(_) => {}
            None => sources.push((sound, spatial)),
        }
    }
    sources
}
