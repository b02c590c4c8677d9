//! The weapon in a player's hand: changing, firing and aiming up or down.

use super::{Actor, Command, Event, Source, Step, Timer, WeaponAction};
use crate::math::{Fixed, Line, Ticks, ratio};

/// Shots tilt to a target that is this near to the line of fire, in cells.
const AIM_TOLERANCE: Fixed = ratio(1, 5);
/// The pause after the click of an empty weapon, when there is no other to take up.
const DRY_CLICK: Ticks = 30;

impl Step<'_> {
    pub(super) fn work_hand(&mut self, index: usize, command: Command) {
        let player = &mut self.state.players[index];
        let (hand, inventory) = (&mut player.hand, &mut player.inventory);
        let change = Timer::of(self.rules.player.weapon_change);
        if let Some(weapon) = command.weapon.filter(|&weapon| inventory.has(weapon)) {
            hand.next = Some(weapon);
        }
        if !hand.timer.advance() {
            let reloads = hand.action == WeaponAction::Firing
                && hand.timer.elapsed == hand.timer.length * 2 / 5;
            if let Some(sound) =
                self.rules[inventory.weapon].reload_sound.as_ref().filter(|_| reloads)
            {
                self.sound(sound.clone(), Source::Player(index));
            }
            return;
        }
        if hand.action == WeaponAction::Lowering {
            inventory.weapon = hand.next.take().unwrap_or(inventory.weapon);
            (hand.action, hand.timer) = (WeaponAction::Raising, change);
            self.sound("weapon_switch", Source::Player(index));
            return;
        }
        hand.action = WeaponAction::Ready;
        hand.next = hand.next.filter(|&weapon| weapon != inventory.weapon);
        if hand.next.is_some() {
            (hand.action, hand.timer) = (WeaponAction::Lowering, change);
        } else if command.fire && inventory.can_fire(inventory.weapon, self.rules) {
            self.fire(index);
        } else if command.fire {
            hand.next =
                Some(inventory.best_weapon(self.rules)).filter(|&best| best != inventory.weapon);
            if hand.next.is_none() {
                hand.timer = Timer::of(DRY_CLICK);
            }
            self.sound("empty", Source::Player(index));
        }
    }

    fn fire(&mut self, index: usize) {
        let player = &mut self.state.players[index];
        let weapon = player.inventory.weapon;
        let row = &self.rules[weapon];
        player.inventory.spend_ammo(self.rules);
        (player.hand.action, player.hand.timer) = (WeaponAction::Firing, Timer::of(row.cycle));
        self.events.push(Event::Fired { player: index, weapon });
        self.sound(row.sound.clone(), Source::Player(index));
        self.strike(Actor::Player(index), &row.strike, self.line_of_fire(index));
        if row.ammo.is_some() {
            self.make_noise(index);
        }
    }

    /// Straight ahead, tilted to the nearest monster in line, else to a barrel, else as the
    /// player looks.
    fn line_of_fire(&self, index: usize) -> Line {
        let player = &self.state.players[index];
        let ahead = Line {
            origin: player.body.eye(),
            direction: player.body.facing.direction(),
            slope: player.slope,
        };
        let in_line = self.state.solid_actors().filter_map(|actor| {
            let body = self.state.body(actor);
            let (along, aside) = ahead.locate(body.position.ground);
            if along <= 0 || along > Line::MAX_LENGTH || aside > body.radius + AIM_TOLERANCE {
                return None;
            }
            let part = self.terrain().exposed_part(ahead.origin, body)?;
            Some(((aside > body.radius, matches!(actor, Actor::Barrel(_)), along), part))
        });
        match in_line.min_by_key(|&(rank, _)| rank) {
            Some((_, part)) => Line { slope: Line::between(ahead.origin, part).0.slope, ..ahead },
            None => ahead,
        }
    }
}
