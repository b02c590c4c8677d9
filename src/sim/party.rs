//! Several players: coming and going, falling and coming back, and keeping together.
//!
//! The checker's proof is for one player, so a second can be left where no way leads on. Two things
//! mend that. Anybody can regroup with the guide, who is the last to have brought the level on. And
//! the fallen come back at the rally point, which is the first calm floor that the guide stood on
//! after that.

use super::{Actor, Command, Event, Inventory, MAX_PLAYERS, Mode, Player, Source, Step, Terrain};
use crate::level::shape::{Probe, Space};
use crate::level::{Spot, Storey};
use crate::math::{Angle, Fixed, Line, TICKS_PER_SECOND, Ticks, Vector, ratio};
use crate::rules::Power;

const HELPING_REACH: Fixed = ratio(5, 4);
/// Nobody regroups with a friend who is nearer than this and in sight, or more often than this.
const NEAR: Fixed = ratio(5, 1);
const REGROUP_INTERVAL: Ticks = 5 * TICKS_PER_SECOND;
const PING_INTERVAL: Ticks = TICKS_PER_SECOND / 2;

impl Step<'_> {
    /// Follows the commands' word on who is there.
    pub(super) fn admit_players(&mut self, commands: &[Command]) {
        let wanted = commands.iter().take(MAX_PLAYERS).rposition(|command| !command.is_absent);
        while self.state.players.len() <= wanted.unwrap_or(0) {
            if self.state.mode == Mode::Solo {
                self.state.mode = Mode::Coop { friendly_fire: false };
                self.follow_guide(0, true);
            }
            let at = self.terrain().feet_at(self.rally());
            let kit = Inventory::of_level(self.level, self.rules);
            let player = Player::new(at, self.level.facing, kit, self.state.players[0].keys);
            self.state.players.push(Player { is_absent: true, ..player });
        }
        if self.state.mode == Mode::Solo {
            return;
        }
        for index in 0..self.state.players.len() {
            let is_absent = commands.get(index).is_some_and(|command| command.is_absent);
            let player = &mut self.state.players[index];
            if std::mem::replace(&mut player.is_absent, is_absent) == is_absent {
                continue;
            }
            let body = player.body;
            if is_absent {
                player.paths = Default::default();
                // A place that was never taken goes unnoticed.
                self.events.extend(
                    (self.state.tick > 1).then_some(Event::TeleportFlash { at: body.position }),
                );
            } else if self.state.mode.is_coop() && player.died.is_none() {
                let is_calm = self.terrain().is_calm(&self.terrain().space_around(&body));
                self.appear(index, if is_calm { body.spot() } else { self.rally() }, body.facing);
            } else {
                self.bring_back(index);
            }
        }
    }

    /// The tick of a player who is dead.
    pub(super) fn lie_fallen(&mut self, index: usize, command: Command) {
        let Some(died) = self.state.players[index].died else { return };
        if self.state.mode == Mode::Solo {
            return;
        }
        let (rules, body) = (&self.rules.party, self.state.players[index].body);
        let is_helping = |other: &Player| {
            other.is_alive()
                && body.position.ground.is_within(HELPING_REACH, other.body.position.ground)
                && self.terrain().can_see(other.body.eye(), &body)
        };
        let is_helped = self.state.mode.is_coop() && self.state.players.iter().any(is_helping);
        let is_due = self.state.tick >= died + self.state.mode.wait_of_the_fallen(self.rules);
        let player = &mut self.state.players[index];
        player.helped_for = if is_helped { player.helped_for + 1 } else { 0 };
        if is_helped && player.helped_for >= rules.helping_up {
            self.revive(index, rules.helped_health);
            self.sound("pickup_power", Source::Player(index));
        } else if is_due && (command.fire || command.operate) {
            self.bring_back(index);
        }
    }

    fn bring_back(&mut self, index: usize) {
        let kit = Inventory::of_level(self.level, self.rules);
        let health = kit.health;
        let (spot, facing) = if self.state.mode.is_coop() {
            self.state.players[index].inventory.top_up(&kit, self.rules);
            (self.rally(), self.state.players[index].body.facing)
        } else {
            let (spot, facing) = self.spawn_for(index);
            let old = &self.state.players[index];
            let fresh = Player::new(self.terrain().feet_at(spot), facing, kit, old.keys);
            self.state.players[index] = Player { frags: old.frags, deaths: old.deaths, ..fresh };
            (spot, facing)
        };
        self.revive(index, health);
        self.appear(index, spot, facing);
    }

    fn revive(&mut self, index: usize, health: i32) {
        let player = &mut self.state.players[index];
        (player.died, player.helped_for) = (None, 0);
        player.inventory.health = health.clamp(1, self.rules.top_health());
        player.powers = Default::default();
        player.powers[Power::Aegis as usize] = self.rules.party.protection;
    }

    fn appear(&mut self, index: usize, spot: Spot, facing: Angle) {
        let (at, storey) = self.terrain().feet_at(spot);
        let player = &mut self.state.players[index];
        let body = &mut player.body;
        (body.position, body.previous, body.storey, body.facing) = (at, at, storey, facing);
        (player.velocity, player.fall_speed) = (Vector::ZERO, Fixed::ZERO);
        self.events.push(Event::Teleported { player: index });
        self.flash_in(at);
    }

    /// Before a living player's tick.
    pub(super) fn keep_together(&mut self, index: usize, command: Command) {
        let (tick, player) = (self.state.tick, &self.state.players[index]);
        let is_due =
            |last: Option<Ticks>, interval| last.is_none_or(|last| tick >= last + interval);
        let (pings, regroups) = (
            command.ping && is_due(player.last_ping, PING_INTERVAL),
            command.regroup && is_due(player.last_regroup, REGROUP_INTERVAL),
        );
        let body = player.body;
        if pings && self.state.mode != Mode::Solo {
            let direction = body.facing.direction();
            let line = Line { origin: body.eye(), direction, slope: player.slope };
            let hit = self.terrain().cast(line, Line::MAX_LENGTH, Probe::Sight);
            let at = line.at(hit.map_or(Line::MAX_LENGTH, |hit| hit.distance));
            self.events.push(Event::Pinged { player: index, at });
            self.state.players[index].last_ping = Some(tick);
        }
        if regroups && let Some((spot, facing)) = self.meeting_place(index) {
            self.events.push(Event::TeleportFlash { at: body.position });
            self.appear(index, spot, facing);
            self.state.players[index].last_regroup = Some(tick);
        }
    }

    /// With the guide; or else with the furthest friend; or else at the rally point.
    fn meeting_place(&self, index: usize) -> Option<(Spot, Angle)> {
        let (terrain, own) = (self.terrain(), &self.state.players[index].body);
        let distance = |at: Vector| own.position.ground.distance(at);
        let is_worth_it = |(_, friend): &(usize, &Player)| {
            let body = &friend.body;
            let is_at_hand = distance(body.position.ground) < NEAR
                && (body.position.height - own.position.height).abs() < ratio(1, 4)
                && terrain.can_see(own.eye(), body)
                && !terrain.is_fenced_off(own.position, body.position.ground);
            friend.is_alive() && !is_at_hand
        };
        let friends = self.state.players.iter().enumerate().filter(is_worth_it);
        let chosen = friends.max_by_key(|&(number, friend)| {
            (number == self.state.guide, distance(friend.body.position.ground))
        });
        let rally = (distance(self.rally().ground) >= NEAR).then_some((self.rally(), own.facing));
        let place = chosen.map(|(_, friend)| (friend.body.spot(), friend.body.facing)).or(rally);
        place.filter(|_| self.state.mode.is_coop())
    }

    /// After a living player's tick. `has_led` tells that it has sent a signal or taken a key.
    pub(super) fn follow_guide(&mut self, index: usize, has_led: bool) {
        if has_led && self.state.mode.is_coop() {
            (self.state.guide, self.state.is_rally_due) = (index, true);
        }
        let player = &self.state.players[index];
        if self.state.is_rally_due
            && self.state.guide == index
            && player.fall_speed == 0
            && self.terrain().is_calm(&self.terrain().space_around(&player.body))
        {
            let ground = self.terrain().centre(self.terrain().space_around(&player.body).id.part);
            self.state.rally = Some(Spot { ground, storey: player.body.storey });
            self.state.is_rally_due = false;
        }
    }

    pub(super) fn rally(&self) -> Spot {
        self.state
            .rally
            .unwrap_or(Spot { ground: self.level.start.centre(), storey: Storey::Floor })
    }

    /// Of what would be done to a monster by one player alone.
    pub(super) fn share_of_harm(&self, amount: i32) -> i32 {
        let others = self.state.present_players().count().saturating_sub(1) as i32;
        let toughness = 100 + others * self.rules.party.toughness;
        ((i64::from(amount) * 100 / i64::from(toughness)) as i32).max(amount.min(1))
    }

    pub(super) fn is_foe(&self, one: usize, other: usize) -> bool {
        one != other && !self.state.are_friends(Actor::Player(one), Actor::Player(other))
    }
}

impl Terrain<'_> {
    /// So many places at and round `first`, between which one can walk both ways.
    pub(super) fn places_round(self, first: Space, count: usize) -> Vec<Spot> {
        let (mut found, mut next) = (vec![first], 0);
        while let Some(&from) = found.get(next).filter(|_| found.len() < count) {
            for opening in self.openings(from) {
                let is_inert = |space: &Space| {
                    self.acting_zone(space).is_none_or(|zone| zone.sends.is_none() && !zone.secret)
                };
                if [opening, opening.reversed()]
                    .iter()
                    .all(|it| self.can_step(it, super::Gait::Player))
                    && self.is_calm(&opening.to)
                    && is_inert(&opening.to)
                    && found.iter().all(|known| known.id != opening.to.id)
                {
                    found.push(opening.to);
                }
            }
            next += 1;
        }
        let spot =
            |space: &Space| Spot { ground: self.centre(space.id.part), storey: space.id.storey };
        found.iter().map(spot).cycle().take(count).collect()
    }
}
