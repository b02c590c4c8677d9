//! The weapon in a player's hand: changing and firing.

use super::{Actor, Command, Event, Source, Step, Timer, WeaponAction};
use crate::math::Ticks;
use crate::rules::Power;

/// A weapon that is not fired loses all its bloom in this time.
const COOLING: i16 = 24;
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
        let row = &self.rules[inventory.weapon];
        if hand.action != WeaponAction::Firing {
            hand.bloom =
                (hand.bloom - row.bloom.map_or(i16::MAX, |bloom| bloom.limit / COOLING + 1)).max(0);
        }
        let time_is_up = hand.timer.advance();
        // The timer's length has the haste in it.
        let wound_up = (u64::from(row.wind_up) * u64::from(hand.timer.length))
            .div_ceil(row.cycle.max(1).into());
        if hand.action == WeaponAction::Firing
            && row.wind_up > 0
            && u64::from(hand.timer.elapsed) == wound_up
        {
            self.fire(index, command);
        }
        let player = &mut self.state.players[index];
        let (hand, inventory) = (&mut player.hand, &mut player.inventory);
        if !time_is_up {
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
            self.pull_trigger(index, command);
        } else if command.fire {
            hand.next =
                Some(inventory.best_weapon(self.rules)).filter(|&best| best != inventory.weapon);
            if hand.next.is_none() {
                hand.timer = Timer::of(DRY_CLICK);
            }
            self.sound("empty", Source::Player(index));
        }
    }

    fn pull_trigger(&mut self, index: usize, command: Command) {
        let player = &mut self.state.players[index];
        let row = &self.rules[player.inventory.weapon];
        let pace =
            if player.power_left(Power::Haste) > 0 { self.rules.player.haste_speed } else { 100 };
        let cycle = (row.cycle * 100)
            .div_ceil((pace + i32::from(player.inventory.perks.fire_rate)) as Ticks);
        player.inventory.spend_ammo(self.rules);
        (player.hand.action, player.hand.timer) = (WeaponAction::Firing, Timer::of(cycle));
        if let Some(sound) = &row.wind_up_sound {
            self.sound(sound.clone(), Source::Player(index));
        }
        if row.wind_up == 0 {
            self.fire(index, command);
        }
    }

    fn fire(&mut self, index: usize, command: Command) {
        let weapon = self.state.players[index].inventory.weapon;
        let row = &self.rules[weapon];
        self.events.push(Event::Fired { player: index, weapon });
        self.sound(row.sound.clone(), Source::Player(index));
        let aim = self.player_aim(index, &row.strike, command.auto_aim);
        self.strike(Actor::Player(index), &row.strike, aim);
        if let Some(growth) = row.bloom {
            let bloom = &mut self.state.players[index].hand.bloom;
            *bloom = bloom.saturating_add(growth.each).min(growth.limit);
        }
        if row.ammo.is_some() {
            self.make_noise(index);
        }
    }
}
