//! The deathmatch: where players appear, what a kill counts, when items return, and the end.

use super::{Actor, Event, Source, Step, TEAMS};
use crate::level::shape::Probe;
use crate::level::{EYE_HEIGHT, Lifetime, Signal, Spot};
use crate::math::{Angle, Fixed, Line, ratio};

/// The spawn is drawn from so many that are furthest from enemies.
const SAFEST: usize = 3;
/// An enemy who can see the place counts as this much nearer, in cells.
const EXPOSURE: Fixed = ratio(8, 1);

impl Step<'_> {
    /// With the way to look: along the longest open line.
    pub(super) fn spawn_for(&mut self, index: usize) -> (Spot, Angle) {
        let (terrain, players) = (self.terrain(), &self.state.players);
        let eye_at = |spot: Spot| terrain.feet_at(spot).0.raised(EYE_HEIGHT);
        let safety = |&spot: &Spot| {
            let foes =
                (0..players.len()).filter(|&it| players[it].is_alive() && self.is_foe(index, it));
            let distances = foes.map(|foe| {
                let body = &players[foe].body;
                let is_seen = terrain.is_clear(body.eye(), eye_at(spot), Probe::Sight);
                body.position.ground.distance(spot.ground) - EXPOSURE * i32::from(is_seen)
            });
            std::cmp::Reverse(distances.min())
        };
        let mut spots =
            self.state.mode.deathmatch().map(|it| it.spawns.clone()).unwrap_or_default();
        spots.sort_by_cached_key(safety);
        let drawn = self.state.random.below(spots.len().min(SAFEST) as u32);
        let spot = spots.get(drawn as usize).copied().unwrap_or(self.rally());

        let terrain = self.terrain();
        let origin = terrain.feet_at(spot).0.raised(EYE_HEIGHT);
        let reach = |facing: &Angle| {
            let line = Line { origin, direction: facing.direction(), slope: Fixed::ZERO };
            terrain.cast(line, Line::MAX_LENGTH, Probe::Shot).map_or(Fixed::MAX, |hit| hit.distance)
        };
        (spot, (0..8).map(|eighth| Angle(eighth << 13)).max_by_key(reach).unwrap_or_default())
    }

    /// A death by one's own hand, or by the level's, costs a frag.
    pub(super) fn count_frag(&mut self, victim: usize, killer: Option<Actor>) {
        let (scorer, frags) = match killer {
            Some(Actor::Player(killer)) if self.is_foe(killer, victim) => (killer, 1),
            _ => (victim, -1),
        };
        if self.state.mode.deathmatch().is_some() {
            let player = &mut self.state.players[scorer];
            player.frags = player.frags.saturating_add(frags);
        }
    }

    pub(super) fn referee(&mut self) {
        let Some(rules) = self.state.mode.deathmatch() else { return };
        let best = match rules.has_teams {
            true => (0..TEAMS).map(|team| self.state.frags_of_team(team)).max(),
            false => self.state.players.iter().map(|player| player.frags.into()).max(),
        };
        let is_won = rules.frag_limit > 0 && best >= Some(rules.frag_limit.into());
        if is_won || (1..=self.state.tick).contains(&rules.time_limit) {
            self.state.finished = true;
            self.events.push(Event::Exited);
            return self.sound("exit", Source::Everywhere);
        }
        if self.state.tick == 1 {
            self.open_the_level();
        }
        for index in 0..self.state.pickups.len() {
            let pickup = &mut self.state.pickups[index];
            if pickup.returns_at.take_if(|tick| *tick <= self.state.tick).is_some() {
                pickup.present = true;
                let spot = Spot { ground: pickup.position, storey: pickup.storey };
                self.events.push(Event::TeleportFlash { at: self.terrain().feet_at(spot).0 });
            }
        }
    }

    /// As it is at its end, so that a level made for one player has no gate that stays shut. Its
    /// messages and quakes are for that player, and are left out.
    fn open_the_level(&mut self) {
        let events = self.events.len();
        for signal in (0..self.level.signals.len() as u32).map(Signal) {
            if self.level.wiring.lifetime(signal) == Lifetime::ForGood {
                self.send(Some(signal));
            }
        }
        self.events.truncate(events);
    }
}
