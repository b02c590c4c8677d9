//! Takes in a state from a file, after making sure that stepping and drawing it are safe.

use std::sync::Arc;

use super::damage::MAX_THROW;
use super::movement::MAX_STEP;
use super::state::*;
use super::{Inventory, MAX_PLAYERS, Mode, Start, World, missiles, player};
use crate::level::{CeilingMotion, Level, MAX_SPAWNS, Motion, PLAYER_HEIGHT, Spot};
use crate::math::{Fixed, Line, Point, TICKS_PER_SECOND, Ticks, Vector, ratio};
use crate::rules::Rules;

/// A year of play. Counters that start below it cannot overflow.
const MAX_TICK: Ticks = 365 * 24 * 3600 * TICKS_PER_SECOND;
/// Beyond the highest ceiling and the lowest floor, in cells.
const HEIGHT_LIMIT: Fixed = ratio(32, 1);
const MAX_TIMER: Ticks = 3600 * TICKS_PER_SECOND;

/// Names the part of a stored state that cannot have come from play.
#[derive(Debug, thiserror::Error)]
#[error("{0} cannot be")]
pub struct InvalidState(&'static str);

fn require(part: &'static str, possible: bool) -> Result<(), InvalidState> {
    if possible { Ok(()) } else { Err(InvalidState(part)) }
}

impl Start {
    pub fn validate(&self, level: &Level, rules: &Rules) -> Result<(), InvalidState> {
        let possible = |inventory: &Inventory| inventory.health > 0 && inventory.is_possible(rules);
        require(
            "the number of players",
            self.players().max(self.inventories.len()) <= MAX_PLAYERS,
        )?;
        require("the kind of game", self.mode.is_possible(level))?;
        require("the starting inventory", self.inventories.iter().all(possible))
    }
}

impl Mode {
    fn is_possible(&self, level: &Level) -> bool {
        self.deathmatch().is_none_or(|rules| {
            rules.spawns.len() <= MAX_SPAWNS && rules.spawns.iter().all(|&it| is_open(it, level))
        })
    }
}

fn is_open(spot: Spot, level: &Level) -> bool {
    let shapes = level.shapes();
    level.index(spot.ground.cell()).is_some()
        && shapes.space(shapes.part_at(spot.ground).on(spot.storey)).is_some()
}

impl Inventory {
    fn is_possible(&self, rules: &Rules) -> bool {
        (0..=rules.top_health()).contains(&self.health)
            && (0..=rules.player.most_armour).contains(&self.armour)
            && u64::from(self.weapons) >> rules.weapons.len() == 0
            && self.weapons & 1 == 1
            && self.perks.plus(Default::default()) == self.perks
            && self.has(self.weapon)
            && self.ammo.len() == rules.ammo.len()
            && self
                .ammo
                .iter()
                .zip(&rules.ammo)
                .all(|(held, row)| (0..=self.room(row)).contains(held))
    }
}

impl World {
    pub fn restore(
        level: Arc<Level>,
        rules: Arc<Rules>,
        state: State,
    ) -> Result<Self, InvalidState> {
        let world = Self::assemble(level, rules, state);
        let Self { level, state, .. } = &world;
        let players = state.players.len();
        require("the time", state.tick < MAX_TICK)?;
        require("the number of players", (1..=MAX_PLAYERS).contains(&players))?;
        let is_party = state.mode != Mode::Solo || players == 1;
        require("the kind of game", is_party && state.mode.is_possible(level))?;
        require(
            "the rally point",
            state.guide < players && state.rally.is_none_or(|it| world.is_possible_spot(it)),
        )?;
        require("the map", state.visited_zones.has_bound(level.zones.len()))?;
        require("the signals", state.signals.has_bound(level.signals.len()))?;
        let has_come = |(&signal, &tick): (&u32, &Ticks)| {
            (signal as usize) < level.signals.len() && tick <= state.tick
        };
        require("a signal's time", state.signal_ticks.iter().all(has_come))?;
        let most = level.things.len().max(level.zones.len()) as u32;
        require(
            "the score",
            [state.kills, state.items, state.secrets]
                .iter()
                .all(|tally| tally.count.max(tally.total) <= most),
        )?;
        require("a door", world.doors_are_possible())?;
        require("a floor", world.floors_are_possible())?;
        require("a ceiling", world.ceilings_are_possible())?;
        require("a player", state.players.iter().all(|player| world.is_possible_player(player)))?;
        require(
            "a monster",
            state.monsters.iter().all(|monster| world.is_possible_monster(monster)),
        )?;
        require("a barrel", state.barrels.iter().all(|barrel| world.is_possible_barrel(barrel)))?;
        require("an item", state.pickups.iter().all(|pickup| world.is_possible_pickup(pickup)))?;
        require(
            "a missile",
            state.missiles.iter().all(|missile| world.is_possible_missile(missile)),
        )?;
        Ok(world)
    }

    fn doors_are_possible(&self) -> bool {
        let (doors, share) = (&self.state.doors, Fixed::ZERO..=Fixed::ONE);
        doors.len() == self.level.doors.len()
            && doors
                .iter()
                .all(|door| share.contains(&door.openness) && share.contains(&door.previous))
            && doors.iter().zip(&self.level.doors).all(|(door, plan)| {
                (0..=plan.breaks.map_or(0, |wall| wall.health)).contains(&door.damage)
            })
            && self.state.busy_doors.iter().all(|&index| (index as usize) < doors.len())
    }

    fn floors_are_possible(&self) -> bool {
        self.state.floors.len() == self.level.zones.len()
            && self.state.floors.iter().zip(&self.level.zones).all(|(floor, zone)| {
                let start = zone.span.floor;
                let end = match zone.motion {
                    Motion::Still => start,
                    Motion::Lift { to } | Motion::Once { to, .. } => to,
                };
                let travel = start.min(end)..=start.max(end);
                [floor.height, floor.previous, floor.goal]
                    .iter()
                    .all(|height| travel.contains(height))
            })
    }

    fn ceilings_are_possible(&self) -> bool {
        self.state.ceilings.len() == self.level.zones.len()
            && self.state.ceilings.iter().zip(&self.level.zones).all(|(ceiling, zone)| {
                let end = match zone.ceiling_motion {
                    CeilingMotion::Still => Fixed::ZERO,
                    CeilingMotion::Once { to, .. } => to - zone.span.ceiling,
                    CeilingMotion::Crusher(_) => zone.span.floor - zone.span.ceiling,
                };
                let travel = end.min(Fixed::ZERO)..=end.max(Fixed::ZERO);
                travel.contains(&ceiling.offset) && travel.contains(&ceiling.previous)
            })
    }

    fn is_possible_player(&self, player: &Player) -> bool {
        let rules = &self.rules.player;
        let fastest =
            MAX_STEP.max(rules.run_speed).max(rules.walk_speed) * 2 * rules.haste_speed.max(100)
                / 100;
        let fields = [&player.paths.walking, &player.paths.flying, &player.paths.flanking];
        self.is_possible_body(&player.body)
            && (player.body.radius, player.body.height) == (Player::RADIUS, PLAYER_HEIGHT)
            && player.velocity.length() <= fastest
            && (Fixed::ZERO..=player::MAX_FALL_SPEED).contains(&player.fall_speed)
            && (-Fixed::ONE..=Fixed::ONE).contains(&player.slope)
            && player.inventory.is_possible(&self.rules)
            && player.hand.next.is_none_or(|weapon| player.inventory.has(weapon))
            && is_possible_timer(player.hand.timer)
            && player.hand.bloom >= 0
            && player.pull <= MAX_TIMER
            && player.helped_for <= MAX_TIMER
            && [player.died, player.last_ping, player.last_regroup]
                .into_iter()
                .all(|tick| tick <= Some(self.state.tick))
            && fields.iter().all(|field| self.level.index(field.centre).is_some())
    }

    fn is_possible_monster(&self, monster: &Monster) -> bool {
        self.rules.monsters.get(usize::from(monster.kind.0)).is_some_and(|row| {
            let attack_exists = match monster.activity {
                Activity::WindUp(number) | Activity::Attack(number) => {
                    usize::from(number) < row.attacks.len()
                }
                _ => true,
            };
            attack_exists
                && self.is_possible_body(&monster.body)
                && (monster.body.radius, monster.body.height) == (row.radius, row.height)
                && (0..=row.health).contains(&monster.health)
                && usize::from(monster.phase) <= row.phases.len()
                && is_possible_timer(monster.timer)
                && Vector::ZERO.is_within(2 * MAX_THROW, monster.thrown)
                && self.has_thing(monster.thing)
                && self.has_actor(monster.target)
        })
    }

    fn is_possible_barrel(&self, barrel: &Barrel) -> bool {
        let row = self.rules.props.get(usize::from(barrel.kind.0));
        row.is_some_and(|row| (0..=row.health).contains(&barrel.health))
            && self.is_possible_body(&barrel.body)
            && [barrel.body.radius, barrel.body.height]
                .iter()
                .all(|size| (Fixed::ZERO..=Fixed::ONE).contains(size))
            && barrel.fuse.is_none_or(|(cause, _)| self.has_actor(cause))
    }

    fn is_possible_pickup(&self, pickup: &Pickup) -> bool {
        usize::from(pickup.kind.0) < self.rules.items.len()
            && self.has_thing(pickup.thing)
            && self.is_possible_spot(Spot { ground: pickup.position, storey: pickup.storey })
    }

    fn is_possible_spot(&self, Spot { ground, storey }: Spot) -> bool {
        self.is_on_map(ground) && self.terrain().space_at(ground, storey).id.storey == storey
    }

    fn is_possible_missile(&self, missile: &Missile) -> bool {
        usize::from(missile.kind.0) < self.rules.missiles.len()
            && self.has_actor(missile.owner)
            && missile.target.is_none_or(|target| self.has_actor(target))
            && self.is_in_space(missile.position)
            && self.is_in_space(missile.previous)
            && (-Line::MAX_SLOPE..=Line::MAX_SLOPE).contains(&missile.slope)
            && missile.age < missiles::MAX_FLIGHT
    }

    fn is_possible_body(&self, body: &Body) -> bool {
        self.is_in_space(body.position)
            && self.is_in_space(body.previous)
            && self.terrain().space_around(body).id.storey == body.storey
    }

    fn is_in_space(&self, point: Point) -> bool {
        self.is_on_map(point.ground) && (-HEIGHT_LIMIT..=HEIGHT_LIMIT).contains(&point.height)
    }

    fn is_on_map(&self, place: Vector) -> bool {
        self.level.index(place.cell()).is_some()
    }

    fn has_thing(&self, thing: Option<u32>) -> bool {
        thing.is_none_or(|index| (index as usize) < self.level.things.len())
    }

    fn has_actor(&self, actor: Actor) -> bool {
        match actor {
            Actor::Player(index) => index < self.state.players.len(),
            Actor::Monster(index) => index < self.state.monsters.len(),
            Actor::Barrel(index) => index < self.state.barrels.len(),
        }
    }
}

fn is_possible_timer(timer: Timer) -> bool {
    timer.elapsed <= timer.length && timer.length <= MAX_TIMER
}
