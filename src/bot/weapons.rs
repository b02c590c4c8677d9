//! Choosing a weapon from the rule tables, and when to pull the trigger.

use super::outlook::Outlook;
use super::targeting::{Target, health, lead};
use super::{Style, body, place, player};
use crate::level::shape::Probe;
use crate::math::{Angle, Fixed, Line, TICKS_PER_SECOND, Ticks, ratio};
use crate::rules::{Damage, Missile, Strike, WeaponId};
use crate::sim::Actor;

/// Changing weapons takes time, so another must be this many percent as good as the one in hand.
const WORTH_CHANGING: i32 = 140;
/// It keeps this far outside the splash of its own shots, in cells.
const SPLASH_MARGIN: Fixed = ratio(1, 1);
/// A missile is wasted on what it takes longer than this many ticks to reach.
const MAX_FLIGHT: i32 = 75;
const FIGHTING_DISTANCE: Fixed = ratio(9, 2);
/// A shield is got round at this distance, where the bot circles faster than a monster turns.
const FLANKING_DISTANCE: Fixed = ratio(11, 5);
/// It would wait a second for each so many percent of a full load that a strike saves.
const THRIFT: i32 = 10;
/// A barrel that blocks the way is shot from too near, if it has found no room in this time.
const BARREL_PATIENCE: Ticks = 3 * TICKS_PER_SECOND;

pub struct Choice {
    pub weapon: WeaponId,
    pub best_distance: Fixed,
    /// False when all that it has is a fist and the target is not upon it.
    pub is_worth_a_stand: bool,
}

pub fn choose(world: Outlook, target: Actor) -> Choice {
    let (inventory, rules) = (&player(world).inventory, world.rules());
    let merit = |weapon: WeaponId| {
        let loyalty = if weapon == inventory.weapon { WORTH_CHANGING } else { 100 };
        (
            i64::from(damage_rate(world, weapon, target)) * i64::from(loyalty),
            weapon == inventory.weapon,
        )
    };
    let loaded = inventory.weapons().filter(|&weapon| inventory.can_fire(weapon, rules));
    let weapon = loaded.max_by_key(|&weapon| merit(weapon)).unwrap_or(inventory.weapon);
    match rules[weapon].strike {
        Strike::Blow { reach, .. } => Choice {
            weapon,
            best_distance: reach,
            is_worth_a_stand: distance(world, target) < 2 * reach,
        },
        ref strike => {
            let has_shield = matches!(target, Actor::Monster(index) if rules[world.state().monsters[index].kind].shield > 0);
            let best_distance = match *strike {
                Strike::Bullets { pierces: 0, .. } if has_shield => FLANKING_DISTANCE,
                // Where most of the spread still hits.
                Strike::Bullets { spread, .. } => {
                    let reach = world.state().body(target).radius.checked_div(width_of(spread));
                    reach.unwrap_or(Fixed::MAX).clamp(FLANKING_DISTANCE, FIGHTING_DISTANCE)
                }
                _ => FIGHTING_DISTANCE,
            };
            Choice { weapon, best_distance, is_worth_a_stand: true }
        }
    }
}

/// The cheapest that is sure to hit something `distance` away, and does the bot no harm.
pub fn for_wall(world: Outlook, distance: Fixed) -> WeaponId {
    let (inventory, rules) = (&player(world).inventory, world.rules());
    let cost = |weapon: WeaponId| match rules[weapon].strike {
        Strike::Blow { reach, .. } => {
            if distance < reach {
                (0, 0)
            } else {
                (3, 0)
            }
        }
        Strike::Bullets { spread, .. } => (1, rules[weapon].ammo_used * 1000 + i32::from(spread)),
        _ => (2, rules[weapon].ammo_used),
    };
    let loaded = inventory.weapons().filter(|&weapon| inventory.can_fire(weapon, rules));
    loaded.min_by_key(|&weapon| cost(weapon)).unwrap_or(inventory.weapon)
}

/// How far to the side a spread reaches at a distance of one cell.
fn width_of(spread: i16) -> Fixed {
    Angle::default().turned(spread).direction().y
}

/// The damage that `weapon` can be expected to do in a second, to `target` and those about it.
/// What is scarce counts as slower.
fn damage_rate(world: Outlook, weapon: WeaponId, target: Actor) -> i32 {
    let (state, rules, distance) = (world.state(), world.rules(), distance(world, target));
    let (row, victim) = (&rules[weapon], state.body(target));
    let mean = |Damage(least, most)| (least + most) / 2;
    // Damage beyond a monster's health is wasted.
    let useful = |actor: Actor, damage: i32| damage.min(health(world, actor).max(1) * 3 / 2);
    let others = || {
        let awake = (0..state.monsters.len()).filter(|&index| state.monsters[index].is_awake());
        awake.map(Actor::Monster).filter(move |&actor| actor != target)
    };
    let strike = match &row.strike {
        &Strike::Bullets { count, spread, damage, pierces, .. } => {
            let scatter =
                width_of(spread.saturating_add(row.bloom.map_or(0, |bloom| bloom.limit / 3)))
                    * distance;
            let share = victim
                .radius
                .checked_div(scatter)
                .map_or(Fixed::ONE, |share| share.min(Fixed::ONE));
            let direct =
                useful(target, (count * mean(damage) * (share * 100).to_num::<i32>() / 100).max(1));
            let (line, _) = Line::between(body(world).eye(), victim.middle());
            let behind = others().take_while(|_| pierces > 0).filter(|&actor| {
                let (along, aside) = line.locate(state.body(actor).position.ground);
                along > distance
                    && along < 2 * FIGHTING_DISTANCE + distance
                    && aside < state.body(actor).radius
            });
            let behind: i32 =
                behind.take(pierces as usize).map(|actor| useful(actor, mean(damage))).sum();
            if pierces == 0 && is_shielded(world, target) {
                direct / 3 + 2
            } else {
                direct + behind
            }
        }
        // A fist is the last resort, however hard it hits.
        Strike::Blow { .. } => return 1,
        Strike::Missiles { missile, count, .. } => {
            let missile = rules.find_missile(missile).map(|kind| &rules[kind]);
            let usable = missile.filter(|missile| {
                (danger_of(missile)..missile.speed * MAX_FLIGHT).contains(&distance)
            });
            usable.map_or(0, |Missile { damage, blast, .. }| {
                let splash = others().map(|actor| {
                    let apart = victim.position.ground.distance(state.body(actor).position.ground);
                    let share = (blast.radius - apart)
                        .max(Fixed::ZERO)
                        .checked_div(blast.radius)
                        .unwrap_or_default();
                    useful(actor, (share * blast.damage).to_num()) / 2
                });
                let direct = useful(target, count * (mean(*damage) + blast.damage));
                splash.take(64).sum::<i32>()
                    + if is_shielded(world, target) { direct / 3 + 2 } else { direct }
            })
        }
        _ => 0,
    };
    let load = row
        .ammo
        .as_ref()
        .and_then(|name| rules.find_ammo(name))
        .map_or(i32::MAX, |ammo| rules[ammo].most.max(1));
    let scarcity = row.ammo_used * 100 * TICKS_PER_SECOND as i32 / load / THRIFT;
    (i64::from(strike) * i64::from(TICKS_PER_SECOND)
        / i64::from(row.cycle.max(1) as i32 + scarcity))
    .min(1 << 24) as i32
}

/// Within this distance its blast hurts the bot.
fn danger_of(missile: &Missile) -> Fixed {
    let is_harmless = missile.blast.spares_owner || missile.blast.radius == 0;
    if is_harmless { Fixed::ZERO } else { missile.blast.radius + SPLASH_MARGIN }
}

fn is_shielded(world: Outlook, target: Actor) -> bool {
    matches!(target, Actor::Monster(index) if world.state().monsters[index].is_shielded_from(place(world), world.rules()))
}

pub fn should_fire(world: Outlook, target: Target, style: Style) -> bool {
    let (me, rules, victim) = (body(world), world.rules(), world.state().body(target.actor));
    let Some(part) = world.terrain().exposed_part(me.eye(), victim) else { return false };
    let line = Line { direction: me.facing.direction(), ..Line::between(me.eye(), part).0 };
    let (along, aside) = line.locate(lead(world, target.actor));
    let in_line = |actor: Actor, within: Fixed| {
        let other = world.state().body(actor);
        let (along, aside) = line.locate(other.position.ground);
        along > 0 && along < within && aside < other.radius + ratio(1, 3)
    };
    let is_near_barrel = |actor: Actor| match actor {
        Actor::Barrel(index) => rules[world.state().barrels[index].kind]
            .blast
            .as_ref()
            .is_some_and(|blast| in_line(actor, blast.radius)),
        _ => false,
    };
    let must_risk_it = target.waited > BARREL_PATIENCE;
    if along <= 0
        || aside > victim.radius
        || (!must_risk_it && world.state().solid_actors().any(is_near_barrel))
    {
        return false;
    }
    let strike = &rules[player(world).inventory.weapon].strike;
    if is_shielded(world, target.actor)
        && style == Style::Whole
        && !matches!(strike, Strike::Bullets { pierces: 1.., .. })
    {
        return false;
    }
    match strike {
        // It lets the barrels cool once most would miss.
        Strike::Bullets { .. } => {
            width_of(player(world).hand.bloom) * along < 2 * victim.radius + ratio(1, 10)
        }
        Strike::Blow { reach, .. } => along < *reach + victim.radius,
        Strike::Missiles { missile, .. } => rules.find_missile(missile).is_some_and(|kind| {
            let danger = (danger_of(&rules[kind]) - SPLASH_MARGIN / 2).max(Fixed::ZERO);
            // A missile flies lower and wider than the line of sight.
            let low = Line { origin: line.origin.raised(-ratio(1, 8)), ..line };
            danger == 0
                || (world.terrain().cast(low, danger, Probe::Shot).is_none()
                    && !world.others().any(|actor| in_line(actor, danger)))
        }),
        _ => true,
    }
}

fn distance(world: Outlook, target: Actor) -> Fixed {
    place(world).distance(world.state().body(target).position.ground)
}
