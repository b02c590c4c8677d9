//! Makes the world in which a level begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::*;
use super::{Inventory, Mode, Terrain, World};
use crate::level::{Cell, CellKind, Level, PLAYER_HEIGHT, Spot, Storey, Thing, ThingKind};
use crate::math::{Angle, BitSet, Fixed, Point, Random, Vector, ratio};
use crate::rules::{Keys, MonsterId, Rules, Skill};

const BARREL_RADIUS: Fixed = ratio(22, 100);
const BARREL_HEIGHT: Fixed = ratio(1, 2);

/// With the level, the rules and the commands, this decides all that happens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub skill: Skill,
    pub seed: u64,
    pub mode: Mode,
    /// The players beside the first. More may come later.
    pub companions: u8,
    /// Carried over from the level before. A player who has none takes the level's kit.
    pub inventories: Vec<Inventory>,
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
        1 + usize::from(self.companions)
    }
}

impl World {
    pub fn new(level: Arc<Level>, rules: Arc<Rules>, start: &Start) -> Self {
        let is_in_a_deathmatch = |thing: &Thing| match thing.kind {
            ThingKind::Monster(_) => false,
            ThingKind::Item(kind) => rules[kind].key.is_none(),
            ThingKind::Prop(_) => true,
        };
        let is_wanted = |thing: &Thing| {
            thing.is_on(start.skill)
                && (start.mode.deathmatch().is_none() || is_in_a_deathmatch(thing))
        };
        Self::with_things(level, Arc::clone(&rules), start, is_wanted)
    }

    /// To be looked at: with the things of every skill, and those that wait for a signal.
    pub fn showing_all(level: Arc<Level>, rules: Arc<Rules>) -> Self {
        let mut world = Self::with_things(level, rules, &Start::default(), |_| true);
        world.state.monsters.iter_mut().for_each(|monster| monster.activity = Activity::Idle);
        world.state.pickups.iter_mut().for_each(|pickup| pickup.present = true);
        world
    }

    fn with_things(
        level: Arc<Level>,
        rules: Arc<Rules>,
        start: &Start,
        is_wanted: impl Fn(&Thing) -> bool,
    ) -> Self {
        let mut secret_zones = BitSet::new(level.zones.len());
        let shapes = level.shapes();
        let may_be_secret = |&index: &usize| {
            let Cell { kind, zone, .. } = level.cells[index];
            level.zones[zone as usize].secret || matches!(kind, CellKind::Diagonal(_))
        };
        let cells = (0..level.cells.len()).filter(may_be_secret);
        let spaces = cells.flat_map(|index| shapes.spaces(level.position(index)));
        let secrets = spaces.filter(|space| {
            shapes.acting_zone(space).is_some_and(|zone| zone.secret)
                && !space.is_blocked
                && secret_zones.insert(space.zone as usize)
        });
        let mut state = State {
            tick: 0,
            skill: start.skill,
            mode: match start.mode {
                Mode::Solo if start.companions > 0 => Mode::Coop { friendly_fire: false },
                _ => start.mode.clone(),
            },
            random: Random::new(start.seed),
            finished: false,
            took_secret_exit: false,
            used_maker_mode: false,
            players: Vec::new(),
            guide: 0,
            rally: None,
            is_rally_due: false,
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
        state.players = first_players(&level, &rules, start, &state);
        for (index, thing) in (0..).zip(&level.things).filter(|(_, thing)| is_wanted(thing)) {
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
        let position =
            level.shapes().feet_at(Spot { ground: thing.position, storey: thing.storey });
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
                let spot = Spot { ground: thing.position, storey: thing.storey };
                self.pickups.push(Pickup::new(kind, Some(index), spot, present));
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

/// The others stand round the first. In a deathmatch all come in with the first tick.
fn first_players(level: &Level, rules: &Rules, start: &Start, state: &State) -> Vec<Player> {
    let terrain = Terrain { level, machines: state };
    let space = |at| terrain.space_at(at, start.storey);
    let place = start.place.filter(|(at, _)| !space(*at).is_blocked);
    let storey = place.map_or(Storey::Floor, |(at, _)| space(at).id.storey);
    let (ground, facing) = place.unwrap_or((level.start.centre(), level.facing));
    let mut spots = terrain.places_round(terrain.space_at(ground, storey), start.players());
    spots[0] = Spot { ground, storey };
    let is_deathmatch = start.mode.deathmatch().is_some();
    let player = |(index, spot): (usize, Spot)| {
        let brought = start.inventories.get(index).cloned();
        let inventory = brought.unwrap_or_else(|| Inventory::of_level(level, rules));
        let keys = if is_deathmatch { Keys::ALL } else { start.keys };
        Player {
            is_absent: is_deathmatch,
            ..Player::new(terrain.feet_at(spot), facing, inventory, keys)
        }
    };
    spots.into_iter().enumerate().map(player).collect()
}

impl Player {
    pub(super) fn new(
        feet: (Point, Storey),
        facing: Angle,
        inventory: Inventory,
        keys: Keys,
    ) -> Self {
        Self {
            body: Body::new(feet, facing, Self::RADIUS, PLAYER_HEIGHT),
            velocity: Vector::ZERO,
            fall_speed: Fixed::ZERO,
            pull: 0,
            slope: Fixed::ZERO,
            stride: Angle::default(),
            inventory,
            keys,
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
            is_absent: false,
            helped_for: 0,
            frags: 0,
            deaths: 0,
            last_ping: None,
            last_regroup: None,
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
