//! Moving in a fight: out of the way of missiles, charges, volleys and shockwaves, round shields,
//! and to a good distance.

use super::outlook::Outlook;
use super::targeting::REACTION;
use super::travel::{is_bare, is_plain};
use super::{body, is_harmful, place, space};
use crate::level::shape::Space;
use crate::math::{Angle, Fixed, Random, Ticks, Vector, ratio};
use crate::rules::{Attack, Strike};
use crate::sim::{Activity, Actor, Body, Gait, Monster};

const DECISION_INTERVAL: Ticks = 10;
/// It judges each of eight ways by the place this far along it, and needs a little room beyond.
const STEP: Fixed = ratio(3, 4);
const ROOM: Fixed = ratio(5, 4);
/// It minds what will pass within this distance of it, in the next so many ticks.
const BERTH: Fixed = ratio(4, 5);
const FORESIGHT: i32 = 50;
/// It keeps away from barrels and monsters within this distance.
const UNEASE: Fixed = ratio(5, 2);

/// What each thing costs, against 1 for each cell away from the best distance.
const IN_THE_LANE: i32 = 20;
const CROWDED: i32 = 2;
const OUT_OF_SIGHT: i32 = 3;
const BURNING: i32 = 30;
/// For each cell that a shockwave would reach beyond the bot.
const SHAKEN: i32 = 12;
/// For each cell from the nearest cover, during a long volley of bullets.
const EXPOSED: i32 = 6;
const BEFORE_A_SHIELD: i32 = 6;
/// An attack of this many strikes of bullets is worth hiding from, up to this many cells away.
const LONG_VOLLEY: i32 = 5;
const COVER_RANGE: i32 = 6;
/// The bot that only circles keeps about this far from its target.
const CIRCLE_RADIUS: Fixed = ratio(5, 1);

#[derive(Default)]
pub struct Dodging {
    way: Vector,
}

impl Dodging {
    pub fn way(
        &mut self,
        world: Outlook,
        target: Actor,
        best_distance: Fixed,
        random: &mut Random,
    ) -> Vector {
        if world.state().tick.is_multiple_of(DECISION_INTERVAL) || !is_safe(world, self.way) {
            let bearing = Angle::of(world.state().body(target).position.ground - place(world));
            let cover = cover(world);
            let ways =
                (0..8).map(|eighth| (bearing + Angle(eighth * (Angle::QUARTER.0 / 2))).direction());
            let choices =
                ways.filter(|&way| is_safe(world, way)).chain([Vector::ZERO]).map(|way| {
                    // Keeping on is smoother than dithering, and whims break stalemates.
                    let whim = ratio(random.between(0, 30), 100) - way.dot(self.way) / 3;
                    let point = place(world) + way * STEP;
                    let exposure =
                        cover.map_or(Fixed::ZERO, |cover| point.distance(cover) * EXPOSED);
                    (cost(world, point, target, best_distance).saturating_add(exposure + whim), way)
                });
            self.way = choices.min_by_key(|&(cost, _)| cost).map_or(Vector::ZERO, |(_, way)| way);
        }
        self.way
    }
}

pub fn circle(world: Outlook, target: Actor) -> Vector {
    let offset = world.state().body(target).position.ground - place(world);
    let inwards = offset.with_length(Fixed::ONE);
    inwards.right() + inwards * (offset.length() - CIRCLE_RADIUS).clamp(-Fixed::ONE, Fixed::ONE)
}

/// The attacks that monsters are winding up or making.
fn threats(world: Outlook<'_>) -> impl Iterator<Item = (&Monster, &Attack)> {
    world.state().monsters.iter().filter_map(move |monster| match monster.activity {
        Activity::WindUp(_) if monster.timer.elapsed < REACTION => None,
        Activity::WindUp(number) | Activity::Attack(number) => {
            Some((monster, &world.rules()[monster.kind].attacks[usize::from(number)]))
        }
        _ => None,
    })
}

/// The nearest place that it can run straight to, and that is hidden from a long volley.
fn cover(world: Outlook) -> Option<Vector> {
    let is_volley = |attack: &Attack| {
        matches!(attack.strike, Strike::Bullets { .. }) && attack.strikes >= LONG_VOLLEY
    };
    let (gunner, _) = threats(world).find(|(_, attack)| is_volley(attack))?;
    let (terrain, me, here) = (world.terrain(), body(world), place(world));
    let offsets = || -COVER_RANGE..=COVER_RANGE;
    let cells = offsets().flat_map(|y| offsets().map(move |x| here.cell().offset(x, y).centre()));
    let is_hidden = |point: &Vector| {
        let position = point.at_height(terrain.floor_at(*point, me.storey));
        terrain.exposed_part(gunner.body.eye(), &Body { position, ..*me }).is_none()
    };
    let can_run_to = |point: &Vector| {
        let way = (here, (*point - here).with_length(Fixed::ONE), here.distance(*point));
        terrain.walk_line(space(world), way, Gait::Walking, |to| is_plain(world, to.id)).is_some()
    };
    cells
        .chain([here])
        .filter(can_run_to)
        .filter(is_hidden)
        .min_by_key(|point| here.distance(*point))
}

/// Whether `way` leads only over harmless ground, from which it can step back.
fn is_safe(world: Outlook, way: Vector) -> bool {
    let (terrain, from) = (world.terrain(), space(world));
    let accepts = |to: &Space| {
        is_plain(world, to.id)
            || terrain.door(to.id.cell()).is_some()
            || (is_harmful(world, from.id) && is_bare(world, to.id))
    };
    terrain.walk_line(from, (place(world), way, ROOM), Gait::Walking, accepts).is_some()
}

fn cost(world: Outlook, point: Vector, target: Actor, best_distance: Fixed) -> Fixed {
    let (state, me) = (world.state(), body(world));
    let victim = state.body(target);
    let hidden = world.terrain().exposed_part(point.at_height(me.eye().height), victim).is_none();
    let burning = is_harmful(world, world.terrain().space_at(point, me.storey).id);
    let mut cost = (point.distance(victim.position.ground) - best_distance).abs()
        + Fixed::from_num(OUT_OF_SIGHT * i32::from(hidden) + BURNING * i32::from(burning));

    for (origin, velocity, width) in lanes(world) {
        let (offset, direction) = (point - origin, velocity.with_length(Fixed::ONE));
        if (-width..velocity.length() * FORESIGHT).contains(&offset.dot(direction)) {
            cost = cost.saturating_add(
                (width - offset.dot(direction.right()).abs()).max(Fixed::ZERO) * IN_THE_LANE,
            );
        }
    }
    for (monster, attack) in threats(world) {
        if let Strike::Shockwave { radius, .. } = attack.strike {
            let depth = radius + BERTH - point.distance(monster.body.position.ground);
            cost = cost.saturating_add(depth.max(Fixed::ZERO) * SHAKEN);
        }
    }
    if let Actor::Monster(index) = target
        && world.rules()[state.monsters[index].kind].shield > 0
    {
        let squareness =
            (point - victim.position.ground).with_length(Fixed::ONE).dot(victim.facing.direction());
        cost = cost.saturating_add((squareness + Fixed::ONE) * BEFORE_A_SHIELD);
    }
    let wants_contact = best_distance < UNEASE;
    for actor in world.others().filter(|&actor| !(wants_contact && actor == target)) {
        let other = state.body(actor).position.ground;
        if point.is_within(UNEASE, other) {
            cost = cost.saturating_add((UNEASE - point.distance(other)) * CROWDED);
        }
    }
    cost
}

/// The origin, velocity and half width of each missile and charge that it has had time to notice.
fn lanes(world: Outlook) -> impl Iterator<Item = (Vector, Vector, Fixed)> {
    let (state, rules) = (world.state(), world.rules());
    let in_view = move |at: Vector| {
        body(world).facing.turn_to(Angle::of(at - place(world))).unsigned_abs() < Angle::QUARTER.0
    };
    let missiles = state.missiles.iter().filter(move |missile| {
        missile.owner != world.actor()
            && !state.are_friends(missile.owner, world.actor())
            && missile.age >= REACTION
            && in_view(missile.position.ground)
    });
    let missiles = missiles.map(move |missile| {
        (missile.position.ground, missile.heading.direction() * rules[missile.kind].speed, BERTH)
    });
    let charges = state.monsters.iter().filter_map(move |monster| {
        // The wind-up has warned it, so here it needs no time to react.
        let Activity::Attack(attack) = monster.activity else { return None };
        let Strike::Charge { speed, .. } = rules[monster.kind].attacks[usize::from(attack)].strike
        else {
            return None;
        };
        Some((
            monster.body.position.ground,
            monster.body.facing.direction() * speed,
            BERTH + monster.body.radius,
        ))
    });
    missiles.chain(charges)
}
