//! Monsters that bring others: from nowhere, or back from the dead.

use super::movement::level_with;
use super::{Activity, Actor, Event, Gait, Monster, Source, Step};
use crate::level::PLAYER_HEIGHT;
use crate::math::{Fixed, Ticks, ratio};
use crate::rules::{MonsterId, Strike};

/// A summoner counts those of a kind within this distance as its company.
const COMPANY_RANGE: Fixed = ratio(30, 1);
const RISING: Ticks = 50;

impl Step<'_> {
    pub(super) fn company(&self, summoner: usize, kind: MonsterId) -> usize {
        let place = self.state.monsters[summoner].body.position.ground;
        let near =
            |monster: &&Monster| place.is_within(COMPANY_RANGE, monster.body.position.ground);
        self.state
            .monsters
            .iter()
            .filter(|monster| monster.kind == kind && monster.is_awake())
            .filter(near)
            .count()
    }

    pub(super) fn summon(&mut self, summoner: usize, kind: MonsterId, count: i32) {
        // The summoned call nobody themselves, or a mod's monsters could breed without end.
        let Monster { body, target, thing: Some(_), .. } = self.state.monsters[summoner] else {
            return;
        };
        let missing = (count as usize).saturating_sub(self.company(summoner, kind));
        let terrain = self.terrain();
        let openings = terrain.openings(terrain.space_around(&body));
        let beside = openings
            .filter(|opening| terrain.can_step(opening, Gait::Walking))
            .map(|opening| opening.to.id);
        for space in beside.take(missing).collect::<Vec<_>>() {
            let ground = self.terrain().centre(space.part);
            let at = ground.at_height(self.terrain().floor_at(ground, space.storey));
            let mut monster = Monster::new(kind, (at, space.storey), body.facing, self.rules);
            monster.veers_right = self.state.random.chance(50);
            // The place of a summoned corpse is reused, so a long fight does not grow the list.
            let monsters = &mut self.state.monsters;
            let spare = monsters
                .iter()
                .position(|old| old.thing.is_none() && old.activity == Activity::Dead);
            match spare {
                Some(index) => monsters[index] = monster,
                None => monsters.push(monster),
            }
            let index = spare.unwrap_or(monsters.len() - 1);
            self.flash_in(at);
            self.wake(index, target);
        }
    }

    /// The nearest that `raiser` could bring back.
    pub(super) fn corpse_for(&self, raiser: usize, reach: Fixed) -> Option<usize> {
        let (terrain, own) = (self.terrain(), &self.state.monsters[raiser]);
        let place = own.body.position.ground;
        let can_rise = |corpse: &Monster| {
            let (row, body) = (&self.rules[corpse.kind], &corpse.body);
            let is_in_the_way = |actor: Actor| {
                let other = self.state.body(actor);
                self.state.is_solid(actor)
                    && level_with(body, other)
                    && other
                        .position
                        .ground
                        .is_within(body.radius + other.radius, body.position.ground)
            };
            corpse.activity == Activity::Dead
                && place.is_within(reach, body.position.ground)
                && !corpse.is_torn
                && !row.is_boss()
                && !row.attacks.iter().any(|attack| matches!(attack.strike, Strike::Raise { .. }))
                // Else a raiser out of the player's reach could keep a gate shut for good.
                && self.sent_by(corpse.thing).is_none_or(|signal| Some(signal) == self.sent_by(own.thing))
                && terrain.is_doorway_clear(body.cell())
                && terrain.space_around(body).headroom() >= PLAYER_HEIGHT
                && terrain.can_see(terrain.eye(&own.body), body)
                && !self.bodies.near(body.position.ground, body.radius).any(is_in_the_way)
        };
        let corpses = self.state.monsters.iter().enumerate().filter(|(_, corpse)| can_rise(corpse));
        let nearest = corpses.min_by_key(|(_, corpse)| place.distance(corpse.body.position.ground));
        nearest.map(|(index, _)| index)
    }

    pub(super) fn raise(&mut self, raiser: usize, reach: Fixed) {
        let Some(index) = self.corpse_for(raiser, reach) else { return };
        let target = self.state.monsters[raiser].target;
        let monster = &mut self.state.monsters[index];
        (monster.health, monster.was_raised) = (self.rules[monster.kind].health, true);
        monster.target = target;
        self.state.kills.count =
            self.state.kills.count.saturating_sub(monster.thing.is_some().into());
        self.events.push(Event::Raised { at: monster.body.position });
        self.sound("raise", Source::Monster(index));
        self.begin(index, Activity::Rising, RISING);
    }
}
