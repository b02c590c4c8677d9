//! Moving in a fight: out of the way of missiles and charges, and to a good distance.

use super::targeting::REACTION;
use super::travel::{is_bare, is_plain};
use super::{body, is_harmful, place, space};
use crate::level::shape::Space;
use crate::math::{Angle, Fixed, Random, Ticks, Vector, ratio};
use crate::rules::Strike;
use crate::sim::{Activity, Actor, Gait, World};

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

#[derive(Default)]
pub struct Dodging {
    way: Vector,
}

impl Dodging {
    pub fn way(
        &mut self,
        world: &World,
        target: Actor,
        best_distance: Fixed,
        random: &mut Random,
    ) -> Vector {
        if world.state().tick.is_multiple_of(DECISION_INTERVAL) || !is_safe(world, self.way) {
            let bearing = Angle::of(world.state().body(target).position.ground - place(world));
            let ways =
                (0..8).map(|eighth| (bearing + Angle(eighth * (Angle::QUARTER.0 / 2))).direction());
            let choices =
                ways.filter(|&way| is_safe(world, way)).chain([Vector::ZERO]).map(|way| {
                    // Keeping on is smoother than dithering, and whims break stalemates.
                    let whim = ratio(random.between(0, 30), 100) - way.dot(self.way) / 3;
                    (cost(world, place(world) + way * STEP, target, best_distance) + whim, way)
                });
            self.way = choices.min_by_key(|&(cost, _)| cost).map_or(Vector::ZERO, |(_, way)| way);
        }
        self.way
    }
}

/// Whether `way` leads only over harmless ground, from which it can step back.
fn is_safe(world: &World, way: Vector) -> bool {
    let (terrain, from) = (world.terrain(), space(world));
    let accepts = |to: &Space| {
        is_plain(world, to.id)
            || terrain.door(to.id.cell()).is_some()
            || (is_harmful(world, from.id) && is_bare(world, to.id))
    };
    terrain.walk_line(from, (place(world), way, ROOM), Gait::Walking, accepts).is_some()
}

fn cost(world: &World, point: Vector, target: Actor, best_distance: Fixed) -> Fixed {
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
    let wants_contact = best_distance < UNEASE;
    for actor in state
        .solid_actors()
        .filter(|&actor| actor != Actor::Player(0) && !(wants_contact && actor == target))
    {
        let other = state.body(actor).position.ground;
        if point.is_within(UNEASE, other) {
            cost = cost.saturating_add((UNEASE - point.distance(other)) * CROWDED);
        }
    }
    cost
}

/// The origin, velocity and half width of each missile and charge that it has had time to notice.
fn lanes(world: &World) -> impl Iterator<Item = (Vector, Vector, Fixed)> {
    let (state, rules) = (world.state(), world.rules());
    let in_view = |at: Vector| {
        body(world).facing.turn_to(Angle::of(at - place(world))).unsigned_abs() < Angle::QUARTER.0
    };
    let missiles = state.missiles.iter().filter(move |missile| {
        missile.owner != Actor::Player(0)
            && missile.age >= REACTION
            && in_view(missile.position.ground)
    });
    let missiles = missiles.map(|missile| {
        (missile.position.ground, missile.heading.direction() * rules[missile.kind].speed, BERTH)
    });
    let charges = state.monsters.iter().filter_map(|monster| {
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
