//! A player made of code: a `World` goes in, a `Command` comes out.
//!
//! It knows the level's plan, as one does who has played it before, but of monsters and items
//! only what it can see, and those that hold a gate shut or guard a boss. It turns at a
//! limited speed and is slow to notice things.

mod company;
mod crew;
mod defeat;
mod dodging;
mod hunting;
mod outlook;
mod planner;
mod prowess;
mod shortest_paths;
mod targeting;
#[cfg(test)]
mod tests;
mod travel;
mod watchdog;
mod weapons;

use crate::level::Zone;
use crate::level::shape::{Space, SpaceId};
use crate::math::{Angle, Fixed, Line, Point, Random, Vector};
use crate::sim::{Body, Command, Mode, Player, World};
use company::Duty;
pub use crew::Crew;
pub use defeat::Defeat;
use dodging::Dodging;
use outlook::Outlook;
use planner::Planner;
pub use prowess::Prowess;
use targeting::Targeting;
use watchdog::Watchdog;

/// Each tick it turns by one part in so many of what is left, as a hand on a mouse slows down.
const TURN_EASING: i32 = 3;
/// In cells.
const BULL_RADIUS: Fixed = crate::math::ratio(1, 5);

/// The lesser ones show whether a level or a boss asks for more than that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Whole,
    /// It never shoots.
    Runner,
    /// In a fight it only circles its target and fires.
    Circler,
}

pub struct Bot {
    player: usize,
    prowess: Prowess,
    random: Random,
    style: Style,
    planner: Planner,
    targeting: Targeting,
    dodging: Dodging,
    watchdog: Watchdog,
}

impl Bot {
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            player: 0,
            prowess: Prowess::Veteran,
            random: Random::new(!seed),
            style: Style::Whole,
            planner: Planner::new(world.level(), world.rules(), world.state().skill),
            targeting: Targeting::default(),
            dodging: Dodging::default(),
            watchdog: Watchdog::default(),
        }
    }

    pub fn with_style(mut self, style: Style) -> Self {
        self.planner.hunts_guards = style != Style::Circler;
        Self { style, ..self }
    }

    pub fn playing(self, player: usize) -> Self {
        Self { player, ..self }
    }

    pub fn with_prowess(self, prowess: Prowess) -> Self {
        Self { prowess, ..self }
    }

    /// In a game for several. One that has lost its way begins anew, from where the others are.
    pub fn persevere(&mut self, world: &World) -> Command {
        self.command(world).unwrap_or_else(|_| {
            self.take_heart();
            Command { regroup: true, ..Command::default() }
        })
    }

    /// After it has given up: it forgets its failures, and its plan.
    fn take_heart(&mut self) {
        self.watchdog = Watchdog::default();
        self.planner.forget_plan();
    }

    /// What to do in the next tick, or why it is no use going on.
    pub fn command(&mut self, world: &World) -> Result<Command, Defeat> {
        let world = Outlook { world, player: self.player };
        match world.state().players.get(self.player) {
            Some(player) if player.is_alive() => {}
            _ if world.state().mode == Mode::Solo && self.player == 0 => {
                return Err(Defeat::Killed);
            }
            fallen => {
                self.take_heart();
                let is_helped = fallen.is_some_and(|player| player.helped_for > 0);
                return Ok(Command { fire: !is_helped, ..Command::default() });
            }
        }
        // A rollback or a rewind may have taken back what was dropped or summoned.
        self.planner.forget_what_is_gone(world.state());
        self.targeting.forget_what_is_gone(world.state());
        let duty = company::duty(world);
        self.planner.update(world, duty)?;
        if duty == Duty::Lead {
            self.watchdog.check(world, &self.planner)?;
        }

        let stride = travel::stride(world, self.planner.path());
        let obstacle = self.planner.obstacle(world);
        let target =
            self.targeting.target(world, obstacle, (self.style, self.prowess), &mut self.random);
        let fight = target.filter(|_| !stride.needs_hands && self.style != Style::Runner);

        let (operate, regroup) = (stride.operates, self.planner.is_left_behind(world, duty));
        let mut command =
            Command { run: true, auto_aim: true, operate, regroup, ..Command::default() };
        let (mut way, mut look_at) = (stride.way, stride.look_at);
        if let Some(target) = fight {
            let choice = weapons::choose(world, target.actor);
            let is_obstacle = Some(target.actor) == obstacle;
            if self.style == Style::Circler {
                way = dodging::circle(world, target.actor);
            } else if !self.planner.is_urgent(world, is_obstacle)
                && (choice.is_worth_a_stand || is_obstacle)
            {
                way = self.dodging.way(world, target.actor, choice.best_distance, &mut self.random);
            }
            look_at = target.aim;
            command.weapon =
                Some(choice.weapon).filter(|&weapon| weapon != player(world).inventory.weapon);
            command.fire =
                command.weapon.is_none() && weapons::should_fire(world, target, self.style);
        } else if let Some(bull) = stride.shoots {
            command = shoot_at(world, bull, command);
        }
        if let Some(shuffle) = self.watchdog.shuffle(world, way, &mut self.random) {
            way = shuffle;
        }
        Ok(steer(body(world), way, look_at, self.prowess.max_turn(), command))
    }
}

/// At a switch that is shot, or a wall that breaks.
fn shoot_at(world: Outlook, bull: Point, command: Command) -> Command {
    let (line, distance) = Line::between(body(world).eye(), bull);
    let weapon = Some(weapons::for_wall(world, distance))
        .filter(|&weapon| weapon != player(world).inventory.weapon);
    let aimed = Line { direction: body(world).facing.direction(), ..line };
    let is_on_the_mark = aimed.at(distance).ground.is_within(BULL_RADIUS, bull.ground);
    Command {
        weapon,
        auto_aim: false,
        pitch: Command::pitch_of(line.slope),
        fire: weapon.is_none() && is_on_the_mark,
        ..command
    }
}

/// Fills in the turn towards `look_at`, and the axes that move along `way` whatever it faces.
fn steer(body: &Body, way: Vector, look_at: Vector, max_turn: i32, command: Command) -> Command {
    let wanted = i32::from(body.facing.turn_to(Angle::of(look_at - body.position.ground)));
    let turn = (wanted / TURN_EASING).clamp(-max_turn, max_turn) as i16;
    let ahead = body.facing.turned(turn).direction();
    let axis = |along: Vector| {
        (way.limited(Fixed::ONE).dot(along) * i32::from(Command::FULL)).round().saturating_to_num()
    };
    Command { turn, forward: axis(ahead), strafe: axis(ahead.right()), ..command }
}

fn player(world: Outlook<'_>) -> &Player {
    &world.state().players[world.player]
}

fn body(world: Outlook<'_>) -> &Body {
    &player(world).body
}

fn place(world: Outlook) -> Vector {
    body(world).position.ground
}

fn space(world: Outlook) -> Space {
    world.terrain().space_around(body(world))
}

fn acting_zone(world: Outlook<'_>, id: SpaceId) -> Option<&Zone> {
    world.terrain().acting_zone(&world.terrain().space(id)?)
}

fn is_harmful(world: Outlook, id: SpaceId) -> bool {
    acting_zone(world, id).is_some_and(|zone| zone.damage_per_second > 0)
}

/// Its floor or its ceiling.
fn is_moving(world: Outlook, id: SpaceId) -> bool {
    acting_zone(world, id).is_some_and(|zone| !zone.is_still())
}
