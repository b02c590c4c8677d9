//! Choosing a weapon from the rule tables, and when to pull the trigger.

use super::targeting::{Target, health};
use super::{body, place, player};
use crate::level::shape::Probe;
use crate::math::{Angle, Fixed, Line, TICKS_PER_SECOND, Ticks, ratio};
use crate::rules::{Damage, Strike, WeaponId};
use crate::sim::{Actor, World};

/// Changing weapons takes time, so another must be this many percent as good as the one in hand.
const WORTH_CHANGING: i32 = 140;
/// It keeps this far outside the splash of its own shots, in cells.
const SPLASH_MARGIN: Fixed = ratio(1, 1);
/// Missiles are slow, and wasted on what is further than this.
const MISSILE_RANGE: Fixed = ratio(12, 1);
const FIGHTING_DISTANCE: Fixed = ratio(9, 2);
/// A barrel that blocks the way is shot from too near, if it has found no room in this time.
const BARREL_PATIENCE: Ticks = 3 * TICKS_PER_SECOND;

pub struct Choice {
    pub weapon: WeaponId,
    pub best_distance: Fixed,
    /// False when all that it has is a fist and the target is not upon it.
    pub is_worth_a_stand: bool,
}

pub fn choose(world: &World, target: Actor) -> Choice {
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
        _ => Choice { weapon, best_distance: FIGHTING_DISTANCE, is_worth_a_stand: true },
    }
}

/// The damage that `weapon` can be expected to do to `target` in a second.
fn damage_rate(world: &World, weapon: WeaponId, target: Actor) -> i32 {
    let (row, distance) = (&world.rules()[weapon], distance(world, target));
    let mean = |Damage(least, most)| (least + most) / 2;
    let strike = match &row.strike {
        &Strike::Bullets { count, spread, damage } => {
            let scatter = Angle::default().turned(spread).direction().y * distance;
            let share = world
                .state()
                .body(target)
                .radius
                .checked_div(scatter)
                .map_or(Fixed::ONE, |share| share.min(Fixed::ONE));
            (count * mean(damage) * (share * 100).to_num::<i32>() / 100).max(1)
        }
        // A fist is the last resort, however hard it hits.
        Strike::Blow { .. } => return 1,
        Strike::Missiles { missile, count, .. } => {
            let missile = world.rules().find_missile(missile).map(|kind| &world.rules()[kind]);
            let usable = missile.filter(|missile| {
                (missile.blast.radius + SPLASH_MARGIN..MISSILE_RANGE).contains(&distance)
            });
            usable.map_or(0, |missile| count * (mean(missile.damage) + missile.blast.damage))
        }
        Strike::Charge { .. } | Strike::Summon { .. } => 0,
    };
    // Damage beyond the target's health is wasted.
    strike.min(health(world, target).max(1) * 3 / 2) * TICKS_PER_SECOND as i32
        / row.cycle.max(1) as i32
}

pub fn should_fire(world: &World, target: Target) -> bool {
    let (me, rules, victim) = (body(world), world.rules(), world.state().body(target.actor));
    let Some(part) = world.terrain().exposed_part(me.eye(), victim) else { return false };
    let line = Line { direction: me.facing.direction(), ..Line::between(me.eye(), part).0 };
    let (along, aside) = line.locate(victim.position.ground);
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
    match &rules[player(world).inventory.weapon].strike {
        Strike::Blow { reach, .. } => along < *reach + victim.radius,
        Strike::Missiles { missile, .. } => rules.find_missile(missile).is_some_and(|kind| {
            let danger = rules[kind].blast.radius + SPLASH_MARGIN / 2;
            // A missile flies lower and wider than the line of sight.
            let low = Line { origin: line.origin.raised(-ratio(1, 8)), ..line };
            world.terrain().cast(low, danger, Probe::Shot).is_none()
                && !world.state().solid_actors().any(|actor| in_line(actor, danger))
        }),
        _ => true,
    }
}

fn distance(world: &World, target: Actor) -> Fixed {
    place(world).distance(world.state().body(target).position.ground)
}
