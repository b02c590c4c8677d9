//! Makes the world in which a level begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::*;
use super::{Inventory, World};
use crate::level::{Level, PLAYER_HEIGHT, Storey, Thing, ThingKind};
use crate::math::{Angle, BitSet, Fixed, Point, Random, Vector, ratio};
use crate::rules::{Keys, MonsterId, Rules, Skill};

const BARREL_RADIUS: Fixed = ratio(22, 100);
const BARREL_HEIGHT: Fixed = ratio(1, 2);

/// With the level, the rules and the commands, this decides all that happens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub skill: Skill,
    pub seed: u64,
    /// Carried over from the level before. `None` takes the level's kit.
    pub inventory: Option<Inventory>,
    /// Where to stand and look instead of the level's start, unless that is now in a wall.
    pub place: Option<(Vector, Angle)>,
    /// Of `place`.
    pub storey: Storey,
    /// Held from the first, so that a level maker who reloads behind a locked door can get out.
    pub keys: Keys,
    /// The kit's weapons, but for a sidearm, must be found in the level.
    pub is_pistol_start: bool,
}

impl Start {
    pub fn players(&self) -> usize {
        1
    }
}

impl World {
    pub fn new(level: Arc<Level>, rules: Arc<Rules>, start: &Start) -> Self {
        let mut secret_zones = BitSet::new(level.zones.len());
        let shapes = level.shapes();
        let spaces = (0..level.cells.len()).flat_map(|index| shapes.spaces(level.position(index)));
        let secrets = spaces.filter(|space| {
            shapes.acting_zone(space).is_some_and(|zone| zone.secret)
                && !space.is_blocked
                && secret_zones.insert(space.zone as usize)
        });
        let mut state = State {
            tick: 0,
            skill: start.skill,
            random: Random::new(start.seed),
            finished: false,
            took_secret_exit: false,
            used_maker_mode: false,
            players: vec![Player::new(&level, &rules, start); start.players()],
            monsters: Vec::new(),
            barrels: Vec::new(),
            pickups: Vec::new(),
            missiles: Vec::new(),
            doors: vec![Door::default(); level.doors.len()],
            busy_doors: Vec::new(),
            floors: level.zones.iter().map(|zone| Floor::resting_at(zone.span.floor)).collect(),
            ceilings: vec![Ceiling::default(); level.zones.len()],
            signals: BitSet::new(level.signals.len()),
            signal_ticks: Default::default(),
            visited_zones: BitSet::new(level.zones.len()),
            kills: Tally::default(),
            items: Tally::default(),
            secrets: Tally { count: 0, total: secrets.count() as u32 },
        };
        for (index, thing) in (0..).zip(&level.things).filter(|(_, thing)| thing.is_on(start.skill))
        {
            state.place(index, thing, &level, &rules);
        }
        if start.is_pistol_start {
            state.leave_kit_lying(&level, &rules);
        }
        Self::assemble(level, rules, state)
    }

    pub(super) fn assemble(level: Arc<Level>, rules: Arc<Rules>, state: State) -> Self {
        Self { level, rules, state, bodies: Default::default(), events: Vec::new() }
    }
}

impl State {
    fn place(&mut self, index: u32, thing: &Thing, level: &Level, rules: &Rules) {
        let position = standing(level, thing.position, thing.storey);
        let present = thing.appears_on.is_none();
        match thing.kind {
            ThingKind::Monster(kind) => {
                let to_start = || Angle::of(level.start.centre() - thing.position);
                let mut monster =
                    Monster::new(kind, position, thing.facing.unwrap_or_else(to_start), rules);
                monster.thing = Some(index);
                monster.veers_right = self.random.chance(50);
                monster.activity = if present { Activity::Idle } else { Activity::Absent };
                self.monsters.push(monster);
                self.kills.total += 1;
            }
            ThingKind::Item(kind) => {
                self.pickups.push(Pickup {
                    kind,
                    thing: Some(index),
                    position: thing.position,
                    storey: thing.storey,
                    present,
                });
                self.items.total += 1;
            }
            ThingKind::Prop(kind) if rules[kind].blast.is_some() => self.barrels.push(Barrel {
                kind,
                body: Body::new(position, Angle::default(), BARREL_RADIUS, BARREL_HEIGHT),
                health: rules[kind].health,
                fuse: None,
                gone: false,
            }),
            ThingKind::Prop(_) => {}
        }
    }
}

impl Player {
    fn new(level: &Level, rules: &Rules, start: &Start) -> Self {
        let space = |at| level.shapes().space_at(at, start.storey);
        let place = start.place.filter(|(at, _)| !space(*at).is_blocked);
        let storey = place.map_or(Storey::Floor, |(at, _)| space(at).id.storey);
        let (ground, facing) = place.unwrap_or((level.start.centre(), level.facing));
        let kit = || Inventory::from_kit(level.kit.as_ref().unwrap_or(&rules.player.kit), rules);
        Self {
            body: Body::new(standing(level, ground, storey), facing, Self::RADIUS, PLAYER_HEIGHT),
            velocity: Vector::ZERO,
            fall_speed: Fixed::ZERO,
            pull: 0,
            slope: Fixed::ZERO,
            stride: Angle::default(),
            inventory: start.inventory.clone().unwrap_or_else(kit),
            keys: start.keys,
            powers: Default::default(),
            hand: WeaponState {
                action: WeaponAction::Ready,
                timer: Timer::default(),
                next: None,
                bloom: 0,
            },
            died: None,
            damage_taken: 0,
            in_maker_mode: false,
            was_operating: false,
            last_noise: None,
            paths: Default::default(),
        }
    }
}

impl Monster {
    pub(super) fn new(
        kind: MonsterId,
        position: (Point, Storey),
        facing: Angle,
        rules: &Rules,
    ) -> Self {
        let row = &rules[kind];
        Self {
            kind,
            thing: None,
            body: Body::new(position, facing, row.radius, row.height),
            health: row.health,
            activity: Activity::Idle,
            timer: Timer::default(),
            phase: 0,
            target: Actor::Player(0),
            stride: Angle::default(),
            rest: 0,
            heading: facing,
            veers_right: false,
            was_blocked: false,
            waits: false,
            thrown: Vector::ZERO,
            is_torn: false,
            was_raised: false,
        }
    }
}

impl Floor {
    fn resting_at(height: Fixed) -> Self {
        Self { height, previous: height, goal: height, wait: 0 }
    }
}

fn standing(level: &Level, ground: Vector, storey: Storey) -> (Point, Storey) {
    (ground.at_height(level.shapes().floor_at(ground, storey)), storey)
}
