//! A player's tick: walking, falling, and what entering a cell sets off.

use super::{Actor, Command, Event, Gait, Mode, Source, State, Step};
use crate::level::shape::Space;
use crate::level::{CellKind, STEP_HEIGHT, Storey, Teleporter};
use crate::math::{Angle, Fixed, TICKS_PER_SECOND, Ticks, Vector, ratio};
use crate::rules::Power;

/// The share of the gap to the wished speed that closes each tick.
const GRIP: Fixed = ratio(1, 5);
/// Slower than this, in cells a tick, is standing still.
const STANDSTILL: Fixed = ratio(1, 2000);
/// In cells a tick, each tick.
const GRAVITY: Fixed = ratio(1, 200);
pub const MAX_FALL_SPEED: Fixed = ratio(1, 2);
/// Feet stay on a floor that sinks by less than this in a tick.
const FOOTING: Fixed = ratio(1, 20);
/// A fall that ends faster than this is heard; one step down is not.
const HARD_LANDING: Fixed = ratio(6, 100);
/// Two footsteps, in cells.
const STRIDE_LENGTH: Fixed = ratio(3, 1);
/// How long a player presses against a ledge before pulling up, and how near its edge must be.
const PULL_UP: Ticks = 10;
const LEDGE_REACH: Fixed = ratio(2, 5);

impl Step<'_> {
    pub(super) fn run_player(&mut self, index: usize, command: Command) {
        let player = &self.state.players[index];
        if player.is_absent {
            return;
        }
        let progress = |state: &State| (state.signals.count(), state.players[index].keys);
        let (was_alive, before) = (player.is_alive(), progress(self.state));
        if was_alive {
            self.keep_together(index, command);
        }
        self.obey(
            index,
            Command { maker: command.maker && self.state.mode == Mode::Solo, ..command },
        );
        if was_alive {
            self.follow_guide(index, progress(self.state) != before);
        } else {
            self.lie_fallen(index, command);
        }
    }

    fn obey(&mut self, index: usize, command: Command) {
        let space_before = self.terrain().space_around(&self.state.players[index].body);
        let player = &mut self.state.players[index];
        player.body.previous = player.body.position;
        if !player.is_alive() {
            self.walk(index, Command::default());
            self.fall(index, &space_before);
            return;
        }
        player.body.facing = player.body.facing.turned(command.turn);
        player.slope = command.slope();
        player.powers = player.powers.map(|left| left.saturating_sub(1));
        // Maker's mode lasts until the player is out of the wall.
        player.in_maker_mode =
            command.maker || (space_before.is_blocked && self.state.mode == Mode::Solo);
        self.state.used_maker_mode |= player.in_maker_mode;

        self.walk(index, command);
        self.fall(index, &space_before);
        let player = &self.state.players[index];
        if !player.in_maker_mode {
            let space = self.terrain().space_around(&player.body);
            self.take_pickups(index);
            self.feel_zone(index, &space);
            match self.terrain().acting_kind(space.id) {
                CellKind::Exit => self.leave(index),
                CellKind::Teleporter(pad) if space.id != space_before.id => {
                    self.teleport(index, self.level.teleporters[pad as usize]);
                }
                _ => {}
            }
        }
        self.operate(index, command.operate);
        self.work_hand(index, command);
    }

    fn walk(&mut self, index: usize, command: Command) {
        let rules = &self.rules.player;
        let player = &mut self.state.players[index];
        let ahead = player.body.facing.direction();
        let share = |axis: i8| ratio(axis.into(), Command::FULL.into());
        let way = ahead * share(command.forward) + ahead.right() * share(command.strafe);
        let speed = if command.run { rules.run_speed } else { rules.walk_speed };
        let pace = if player.power_left(Power::Haste) > 0 { rules.haste_speed } else { 100 };
        let wish = way.limited(Fixed::ONE) * (speed * pace / 100);
        player.velocity += (wish - player.velocity) * GRIP;
        if wish == Vector::ZERO && player.velocity.length() < STANDSTILL {
            player.velocity = Vector::ZERO;
        }

        let (start, velocity) = (player.body.position.ground, player.velocity);
        if player.in_maker_mode {
            let end = self.inside_border(start + velocity);
            let storey = self
                .terrain()
                .storey_at(end, self.state.players[index].body.position.height + STEP_HEIGHT);
            let body = &mut self.state.players[index].body;
            (body.position.ground, body.storey) = (end, storey);
        } else {
            let gait = self.pull_up(index, wish);
            self.move_body(Actor::Player(index), velocity, gait);
        }
        let player = &mut self.state.players[index];
        let end = player.body.position.ground;
        if player.fall_speed == 0 && player.is_alive() {
            let before = player.stride;
            // A `Fixed` fraction and an `Angle` both count in 65536ths.
            player.stride = before + Angle((start.distance(end) / STRIDE_LENGTH).to_bits() as u16);
            if (before.0 < Angle::HALF.0) != (player.stride.0 < Angle::HALF.0) {
                self.sound("footstep", Source::Player(index));
            }
        }
    }

    /// The gait of a player who wishes to go that way.
    fn pull_up(&mut self, index: usize, wish: Vector) -> Gait {
        let (terrain, player) = (self.terrain(), &self.state.players[index]);
        let faces_ledge = self.level.climb > STEP_HEIGHT && wish != Vector::ZERO && {
            let here = terrain.space_around(&player.body);
            let mut legs = terrain.legs(
                player.body.position.ground,
                wish.with_length(Fixed::ONE),
                LEDGE_REACH,
            );
            legs.find(|leg| leg.part != here.id.part).is_some_and(|leg| {
                let gets_there = |gait| terrain.steps_into(here, leg.part, gait).next().is_some();
                gets_there(Gait::Climbing) && !gets_there(Gait::Player)
            })
        };
        let pull = if faces_ledge && player.fall_speed == 0 { player.pull + 1 } else { 0 };
        self.state.players[index].pull = pull.min(PULL_UP + 1);
        if pull == PULL_UP {
            self.sound("mantle", Source::Player(index));
        }
        if pull >= PULL_UP { Gait::Climbing } else { Gait::Player }
    }

    fn inside_border(&self, place: Vector) -> Vector {
        let margin = Fixed::ONE + super::Player::RADIUS;
        let clamp =
            |value: Fixed, size: usize| value.min(Fixed::from_num(size) - margin).max(margin);
        Vector::new(clamp(place.x, self.level.width), clamp(place.y, self.level.height))
    }

    /// Steps up are taken at once; the view eases over them when it is drawn.
    fn fall(&mut self, index: usize, space_before: &Space) {
        let (terrain, body) = (self.terrain(), &self.state.players[index].body);
        let floor = terrain.floor_under(body);
        let footing = FOOTING + terrain.ramp_descent(body, space_before);
        let player = &mut self.state.players[index];
        let feet = &mut player.body.position.height;
        if *feet - floor
            > player.fall_speed.max(if player.fall_speed == 0 { footing } else { FOOTING })
        {
            player.fall_speed = (player.fall_speed + GRAVITY).min(MAX_FALL_SPEED);
            *feet = (*feet - player.fall_speed).max(floor);
            return;
        }
        *feet = floor;
        if std::mem::take(&mut player.fall_speed) > HARD_LANDING {
            self.sound("land", Source::Player(index));
        }
    }

    fn feel_zone(&mut self, index: usize, space: &Space) {
        if space.id.storey == Storey::Deck {
            return;
        }
        let player = &self.state.players[index];
        let on_floor = player.fall_speed == 0;
        let zone_index = space.zone as usize;
        let zone = &self.level.zones[zone_index];
        if self.state.visited_zones.insert(zone_index) {
            if zone.secret {
                self.state.secrets.count += 1;
                self.events.push(Event::FoundSecret { player: index });
                self.sound("secret", Source::Player(index));
            }
            if zone.collapses {
                self.sound("collapse", Source::Place(space.id.cell().centre()));
            }
            self.send(zone.sends);
        }
        // In two parts each second, of which the first is the larger.
        let (tick, damage) = (self.state.tick % TICKS_PER_SECOND, zone.damage_per_second);
        if on_floor && tick.is_multiple_of(TICKS_PER_SECOND / 2) {
            self.hurt_player(index, if tick == 0 { damage / 2 } else { damage - damage / 2 }, None);
        }
    }

    fn teleport(&mut self, index: usize, pad: Teleporter) {
        let arrival = pad.destination.centre();
        let arrival = arrival.at_height(self.terrain().floor_at(arrival, Storey::Floor));
        let player = &mut self.state.players[index];
        let departure = std::mem::replace(&mut player.body.position, arrival);
        player.body.previous = arrival;
        player.body.facing = pad.facing.unwrap_or(player.body.facing);
        (player.velocity, player.fall_speed) = (Vector::ZERO, Fixed::ZERO);
        self.events.extend([departure, arrival].map(|at| Event::TeleportFlash { at }));
        self.events.push(Event::Teleported { player: index });
        self.sound("teleport", Source::Player(index));
    }

    fn leave(&mut self, index: usize) {
        let player = &self.state.players[index];
        if player.is_alive() && self.state.mode.deathmatch().is_none() {
            self.state.took_secret_exit = self.level.secret_exits.contains(&player.body.cell());
            self.state.finished = true;
            self.events.push(Event::Exited);
            self.sound("exit", Source::Player(index));
        }
    }
}
