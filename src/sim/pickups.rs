//! Taking items.

use super::{Event, Pickup, Player, Source, Step};
use crate::level::STEP_HEIGHT;
use crate::math::{Fixed, Ticks, ratio};

const REACH: Fixed = ratio(6, 10);
/// From one corner of a cell to the other.
const MAX_DISTANCE: Fixed = ratio(3, 2);

impl Step<'_> {
    pub(super) fn take_pickups(&mut self, player: usize) {
        let place = self.state.players[player].body.position.ground;
        for index in 0..self.state.pickups.len() {
            let pickup = &self.state.pickups[index];
            if pickup.is_there_for(player)
                && place.is_within(MAX_DISTANCE, pickup.position)
                && self.would_take(&self.state.players[player], pickup)
            {
                self.take(player, index);
            }
        }
    }

    fn would_take(&self, player: &Player, pickup: &Pickup) -> bool {
        let item = &self.rules[pickup.kind];
        let (terrain, feet) = (self.terrain(), player.body.position);
        let space = terrain.space_at(pickup.position, pickup.storey);
        let is_in_its_space = space.id == terrain.space_around(&player.body).id;
        // What opens a way is taken exactly where the level checker takes it.
        if item.key.is_some() || self.sent_by(pickup.thing).is_some() {
            return is_in_its_space;
        }
        // In its own space, a ramp does not put it out of reach.
        let floor =
            space.span_at(if is_in_its_space { feet.ground } else { pickup.position }).floor;
        let is_at_hand = || {
            feet.ground.is_within(REACH, pickup.position)
                && !terrain.is_fenced_off(feet, pickup.position)
        };
        (item.power.is_some() || player.inventory.has_room_for(item, self.rules))
            && (floor - feet.height).abs() <= STEP_HEIGHT
            && (is_in_its_space || is_at_hand())
    }

    fn take(&mut self, player_index: usize, index: usize) {
        let pickup = &mut self.state.pickups[index];
        let (kind, thing, is_first) = (pickup.kind, pickup.thing, pickup.taken_by == 0);
        let item = &self.rules[kind];
        let arms = item.weapon.is_some() || !item.ammo.is_empty();
        if self.state.mode.is_coop() && arms && item.key.is_none() {
            pickup.taken_by |= 1 << player_index;
        } else {
            pickup.present = false;
        }
        if self.state.mode.deathmatch().is_some() {
            let is_rare = item.power.is_some() || item.health >= self.rules.player.most_health;
            let party = &self.rules.party;
            let wait = if is_rare { party.powers_return } else { party.items_return };
            pickup.returns_at = Some(self.state.tick + wait);
        }
        if let Some(key) = item.key {
            self.state.players.iter_mut().for_each(|player| player.keys = player.keys.with(key));
        }
        let player = &mut self.state.players[player_index];
        if let Some(weapon) = player.inventory.add(item, self.rules, self.state.skill) {
            player.hand.next = Some(weapon);
        }
        if let Some(power) = item.power {
            player.powers[power as usize] =
                item.lasts + item.lasts * Ticks::from(player.inventory.perks.power_time) / 100;
        }
        let counts = thing.is_some() && is_first && self.state.mode.deathmatch().is_none();
        self.state.items.count += u32::from(counts);
        self.events.push(Event::PickedUp { player: player_index, item: kind });
        self.sound(item.sound.clone(), Source::Player(player_index));
        self.send(self.sent_by(thing));
    }
}
