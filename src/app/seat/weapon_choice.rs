//! Which weapon the player asks for: by its digit, in turn, as the last one held, or on the wheel.

use crate::app::input::Action;
use crate::rules::{Rules, WeaponId};
use crate::sim::Player;
use crate::ui::weapon_towards;

/// A stick or the mouse points at a slice of the wheel from this share of its full travel.
const MIN_LEAN: f32 = 0.5;

#[derive(Debug, Default)]
pub struct WeaponChoice {
    /// For the next tick.
    wanted: Option<WeaponId>,
    /// The weapon in hand, and the one before it.
    held: [Option<WeaponId>; 2],
    wheel: Option<Wheel>,
}

#[derive(Debug)]
struct Wheel {
    chosen: WeaponId,
    /// Where the mouse has been pushed, to the right and down; no longer than 1.
    pointer: [f32; 2],
}

impl WeaponChoice {
    pub fn press(&mut self, action: Action, player: &Player, rules: &Rules) {
        let inventory = &player.inventory;
        let current = self.wanted.or(player.hand.next).unwrap_or(inventory.weapon);
        // From the next one round to the current one.
        let mut ring: Vec<_> = inventory.weapons().collect();
        ring.sort_by_key(|weapon| weapon.0.wrapping_sub(current.0).wrapping_sub(1));
        let mut loaded =
            ring.iter().copied().filter(|&it| it != current && inventory.can_fire(it, rules));
        let choice = match action {
            Action::Weapon(digit) if rules.digit_of(current) == digit => {
                ring.iter().copied().find(|&weapon| rules.digit_of(weapon) == digit)
            }
            Action::Weapon(digit) => {
                inventory.weapons().find(|&weapon| rules.digit_of(weapon) == digit)
            }
            Action::NextWeapon => loaded.next(),
            Action::PreviousWeapon => loaded.next_back(),
            Action::LastWeapon => self.held.into_iter().flatten().find(|&weapon| weapon != current),
            _ => None,
        };
        self.wanted = choice.or(self.wanted);
    }

    /// Tells whether the wheel is open, and so has taken this movement of the mouse.
    pub fn point(&mut self, movement: [f32; 2]) -> bool {
        let Some(Wheel { pointer, .. }) = &mut self.wheel else { return false };
        let [x, y] = [0, 1].map(|axis| pointer[axis] + movement[axis]);
        *pointer = [x, y].map(|length| length / x.hypot(y).max(1.0));
        true
    }

    /// Call it once a tick, with the stick's lean while the wheel's button is down. Letting go
    /// takes the weapon that was pointed at last.
    pub fn take(&mut self, player: &Player, stick: Option<[f32; 2]>) -> Option<WeaponId> {
        let in_hand = player.inventory.weapon;
        if self.held[0] != Some(in_hand) {
            self.held = [Some(in_hand), self.held[0]];
        }
        match stick {
            Some(stick) => {
                let wheel = self.wheel.get_or_insert(Wheel { chosen: in_hand, pointer: [0.0; 2] });
                let lean =
                    [stick, wheel.pointer].into_iter().find(|[x, y]| x.hypot(*y) >= MIN_LEAN);
                wheel.chosen =
                    lean.and_then(|lean| weapon_towards(player, lean)).unwrap_or(wheel.chosen);
            }
            None => self.wanted = self.wheel.take().map(|wheel| wheel.chosen).or(self.wanted),
        }
        self.wanted.take()
    }

    pub fn on_wheel(&self) -> Option<WeaponId> {
        self.wheel.as_ref().map(|wheel| wheel.chosen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Start, World};

    #[test]
    fn weapons_that_share_a_digit_come_in_turn_up_to_thirty_two() {
        let mut source = Rules::built_in().source.clone();
        let row = |number| {
            format!(
                "[[weapon]]\nname = 'w{number}'\ncycle = 1\npreference = 0\nsound = 'a'\nkick = 0\nstrike = {{ kind = 'bullets', count = 1, spread = 0, damage = [1, 1] }}\n"
            )
        };
        source.tables.extend((9..32).map(row));
        let rules = Rules::parse(&source).unwrap();
        let level = crate::level::parse("kit launcher w13 w31\n1111\n1PX1\n1111", &rules).unwrap();
        let world = World::new(level.into(), rules.into(), &Start::default());
        let (player, mut choice) = (&world.state().players[0], WeaponChoice::default());
        let wanted = [5; 4].map(|digit| {
            choice.press(Action::Weapon(digit), player, world.rules());
            choice.wanted.map(|weapon| weapon.0)
        });
        // It starts with the last of its kit in hand.
        assert_eq!(wanted, [4, 13, 31, 4].map(Some));
    }
}
