//! Everything that changes during play and decides it. What a player has seen or heard is in
//! `perception`.
//! Players, monsters, barrels and pickups keep their places in their lists, so an index is an id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::paths::Paths;
use super::{Inventory, Mode};
use crate::level::{EYE_HEIGHT, PLAYER_HEIGHT, Signal, Spot, Storey};
use crate::math::{Angle, BitSet, CellPosition, Fixed, Point, Random, Ticks, Vector, ratio};
use crate::rules::{ItemId, Keys, MissileId, MonsterId, Power, PropId, Skill, WeaponId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub tick: Ticks,
    pub skill: Skill,
    pub mode: Mode,
    pub(super) random: Random,
    /// A player has left by an exit; further steps change nothing.
    pub finished: bool,
    pub took_secret_exit: bool,
    /// Maker's mode has been on, so the time is no record.
    pub used_maker_mode: bool,
    pub players: Vec<Player>,
    /// The player who last brought the level on, where the fallen come back if not at the start, and whether that place
    /// is yet to follow the guide. `party.rs` tells why.
    pub guide: usize,
    pub(super) rally: Option<Spot>,
    pub(super) is_rally_due: bool,
    pub monsters: Vec<Monster>,
    pub barrels: Vec<Barrel>,
    pub pickups: Vec<Pickup>,
    pub missiles: Vec<Missile>,
    /// One for each of the level's doors.
    pub doors: Vec<Door>,
    /// The doors that are moving or waiting to close.
    pub busy_doors: Vec<u32>,
    /// One for each of the level's zones.
    pub floors: Vec<Floor>,
    /// Likewise.
    pub ceilings: Vec<Ceiling>,
    /// Those that are on.
    pub(super) signals: BitSet,
    /// The tick at which a signal last came on or went off, for those that the level times.
    pub(super) signal_ticks: BTreeMap<u32, Ticks>,
    /// By the index of the zone.
    pub(super) visited_zones: BitSet,
    pub kills: Tally,
    pub items: Tally,
    pub secrets: Tally,
}

impl State {
    pub fn has_fired(&self, signal: Signal) -> bool {
        self.signals.get(signal.0 as usize)
    }

    /// How long a signal that the level times has been on, if it is.
    pub fn time_on(&self, signal: Signal) -> Option<Ticks> {
        let since = self.signal_ticks.get(&signal.0).filter(|_| self.has_fired(signal))?;
        Some(self.tick - since)
    }

    pub fn body(&self, actor: Actor) -> &Body {
        match actor {
            Actor::Player(index) => &self.players[index].body,
            Actor::Monster(index) => &self.monsters[index].body,
            Actor::Barrel(index) => &self.barrels[index].body,
        }
    }

    pub(super) fn body_mut(&mut self, actor: Actor) -> &mut Body {
        match actor {
            Actor::Player(index) => &mut self.players[index].body,
            Actor::Monster(index) => &mut self.monsters[index].body,
            Actor::Barrel(index) => &mut self.barrels[index].body,
        }
    }

    /// Whether it blocks the way and can be hurt.
    pub fn is_solid(&self, actor: Actor) -> bool {
        match actor {
            Actor::Player(index) => self.players[index].is_alive(),
            Actor::Monster(index) => self.monsters[index].is_alive(),
            Actor::Barrel(index) => !self.barrels[index].gone,
        }
    }

    pub fn solid_actors(&self) -> impl Iterator<Item = Actor> {
        let players = (0..self.players.len()).map(Actor::Player);
        let monsters = (0..self.monsters.len()).map(Actor::Monster);
        let barrels = (0..self.barrels.len()).map(Actor::Barrel);
        players.chain(monsters).chain(barrels).filter(|&actor| self.is_solid(actor))
    }
}

/// Anything with a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Actor {
    Player(usize),
    Monster(usize),
    Barrel(usize),
}

/// An upright cylinder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// Of the feet.
    pub position: Point,
    /// A tick ago, for drawing between ticks. A teleport sets both.
    pub previous: Point,
    pub storey: Storey,
    pub facing: Angle,
    pub radius: Fixed,
    pub height: Fixed,
}

impl Body {
    pub(super) fn new(
        (position, storey): (Point, Storey),
        facing: Angle,
        radius: Fixed,
        height: Fixed,
    ) -> Self {
        Self { position, previous: position, storey, facing, radius, height }
    }

    pub fn cell(&self) -> CellPosition {
        self.position.ground.cell()
    }

    pub fn spot(&self) -> Spot {
        Spot { ground: self.position.ground, storey: self.storey }
    }

    pub fn middle(&self) -> Point {
        self.position.raised(self.height / 2)
    }

    /// Where it looks and shoots from, in a player's proportions.
    pub fn eye(&self) -> Point {
        self.position.raised(self.height * EYE_HEIGHT / PLAYER_HEIGHT)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    /// In cells a tick, as is `fall_speed`.
    pub velocity: Vector,
    pub(super) fall_speed: Fixed,
    /// How long the player has pressed against a ledge that can be climbed.
    pub(super) pull: Ticks,
    /// The rise of the view over one cell.
    pub slope: Fixed,
    /// Goes round once for two footsteps, which land at 0 and at half a turn.
    pub stride: Angle,
    pub inventory: Inventory,
    pub keys: Keys,
    /// The ticks left of each `Power`.
    pub(super) powers: [Ticks; Power::ALL.len()],
    pub hand: WeaponState,
    /// The tick of death.
    pub died: Option<Ticks>,
    pub damage_taken: u32,
    pub in_maker_mode: bool,
    /// Use was held a tick ago: holding it counts once.
    pub(super) was_operating: bool,
    /// Monsters were last alerted by gunfire at this tick.
    pub(super) last_noise: Option<Ticks>,
    pub(super) paths: Paths,
    /// Nobody plays it now, so it is not in the world.
    pub is_absent: bool,
    /// While it is fallen: how long a friend has stood by.
    pub helped_for: Ticks,
    pub frags: i16,
    pub deaths: u16,
    pub(super) last_ping: Option<Ticks>,
    pub(super) last_regroup: Option<Ticks>,
}

impl Player {
    pub const RADIUS: Fixed = ratio(1, 4);

    pub fn is_alive(&self) -> bool {
        self.died.is_none() && !self.is_absent
    }

    pub fn power_left(&self, power: Power) -> Ticks {
        self.powers[power as usize]
    }

    pub fn pose(&self) -> Pose {
        let is_firing = self.hand.action == WeaponAction::Firing;
        let (firing, weapon) = (is_firing.then_some(self.hand.timer), self.inventory.weapon);
        Pose { body: self.body, stride: self.stride, weapon, firing }
    }
}

/// What others see of a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub body: Body,
    pub stride: Angle,
    pub weapon: WeaponId,
    pub firing: Option<Timer>,
}

/// What the player does with `Inventory::weapon`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeaponState {
    pub action: WeaponAction,
    pub timer: Timer,
    /// The weapon to take up as soon as the hand is free.
    pub next: Option<WeaponId>,
    /// The spread that firing has added, in the units of `Angle`.
    pub bloom: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponAction {
    Ready,
    Firing,
    Lowering,
    Raising,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub elapsed: Ticks,
    pub length: Ticks,
}

impl Timer {
    pub(super) fn of(length: Ticks) -> Self {
        Self { elapsed: 0, length }
    }

    /// Counts a tick, and tells whether the time is up.
    pub(super) fn advance(&mut self) -> bool {
        self.elapsed = self.elapsed.saturating_add(1).min(self.length);
        self.elapsed == self.length
    }

    /// From 0 to 1, for animation. `between` is how far drawing is into the next tick.
    pub fn fraction(self, between: f32) -> f32 {
        ((self.elapsed as f32 + between) / self.length.max(1) as f32).min(1.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    pub kind: MonsterId,
    /// Its place in the level's things; a summoned monster has none.
    pub thing: Option<u32>,
    pub body: Body,
    pub health: i32,
    pub activity: Activity,
    /// Of the activity, unless that is `Absent`, `Idle`, `Chase` or `Dead`.
    pub timer: Timer,
    pub phase: u8,
    pub target: Actor,
    /// Goes round once for each cycle of its walk.
    pub stride: Angle,
    /// The ticks until it may attack again.
    pub(super) rest: Ticks,
    /// Where it walks or charges.
    pub(super) heading: Angle,
    /// The side on which it tries to pass others and to circle its target.
    pub(super) veers_right: bool,
    /// Something stopped it since it last chose a heading.
    pub(super) was_blocked: bool,
    /// It stands still for a lift.
    pub(super) waits: bool,
    /// The speed that hits have given it, in cells a tick.
    pub(super) thrown: Vector,
    /// It died in pieces, and cannot be raised.
    pub is_torn: bool,
    /// It drops nothing more.
    pub(super) was_raised: bool,
}

impl Monster {
    pub fn is_alive(&self) -> bool {
        !matches!(self.activity, Activity::Absent | Activity::Dying | Activity::Dead)
    }

    pub fn is_awake(&self) -> bool {
        self.is_alive() && self.activity != Activity::Idle
    }
}

/// The numbers index the monster's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// Waiting for its signal; not in the world yet.
    Absent,
    Idle,
    Chase,
    WindUp(u8),
    Attack(u8),
    Pain,
    Dying,
    Dead,
    /// From the dead.
    Rising,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Barrel {
    pub kind: PropId,
    pub body: Body,
    pub health: i32,
    /// Who set it off, and how long it has left.
    pub(super) fuse: Option<(Actor, Timer)>,
    pub gone: bool,
}

/// An item on the floor, or on a deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub kind: ItemId,
    /// Its place in the level's things; a dropped item has none.
    pub thing: Option<u32>,
    pub position: Vector,
    pub storey: Storey,
    /// False once taken, and before the signal that makes it appear.
    pub present: bool,
    /// In co-op each takes a weapon or ammunition once, and leaves it for the others. A bit for each.
    pub(super) taken_by: u8,
    /// The tick, in a deathmatch.
    pub(super) returns_at: Option<Ticks>,
}

impl Pickup {
    pub(super) fn new(kind: ItemId, thing: Option<u32>, spot: Spot, present: bool) -> Self {
        let Spot { ground: position, storey } = spot;
        Self { kind, thing, position, storey, present, taken_by: 0, returns_at: None }
    }

    pub fn is_there_for(&self, player: usize) -> bool {
        self.present && self.taken_by >> player & 1 == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    pub kind: MissileId,
    pub owner: Actor,
    /// Of its centre, now and a tick ago.
    pub position: Point,
    pub previous: Point,
    pub heading: Angle,
    pub slope: Fixed,
    pub age: Ticks,
    /// Whom it follows, if it is of a kind that does.
    pub target: Option<Actor>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// From 0, shut, to 1; now and a tick ago.
    pub openness: Fixed,
    pub previous: Fixed,
    /// It opens while this is above 0, and counts it down once fully open.
    pub(super) hold: Ticks,
    /// Taken so far, if it is a wall that breaks.
    pub damage: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ceiling {
    /// Above where the level puts it; now and a tick ago.
    pub offset: Fixed,
    pub previous: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    /// Now and a tick ago.
    pub height: Fixed,
    pub previous: Fixed,
    pub goal: Fixed,
    /// The ticks until a lift leaves with whoever is aboard.
    pub(super) wait: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub count: u32,
    pub total: u32,
}
