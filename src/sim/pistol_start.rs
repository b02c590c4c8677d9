//! Starting with a sidearm alone, in a level that was made for more.

use super::{Inventory, Pickup, State};
use crate::level::Level;
use crate::rules::{Item, ItemId, Kit, Name, Rules};

impl State {
    /// The players keep the first weapon that uses ammunition, and no armour. Each other weapon of
    /// the kit takes the place of the ammunition for it that lies nearest to the start, or else of any.
    pub(super) fn leave_kit_lying(&mut self, level: &Level, rules: &Rules) {
        let kit = level.kit.as_ref().unwrap_or(&rules.player.kit);
        let Some(sidearm) = rules.weapons.iter().find(|row| row.ammo.is_some()) else { return };
        let ammo = kit.ammo.iter().filter(|(name, _)| Some(*name) == sidearm.ammo.as_ref());
        let bare = Kit {
            health: kit.health,
            armour: 0,
            weapons: vec![sidearm.name.clone()],
            ammo: ammo.map(|(name, &amount)| (name.clone(), amount)).collect(),
        };
        for player in &mut self.players {
            player.inventory = Inventory::from_kit(&bare, rules);
        }
        for weapon in kit.weapons.iter().filter(|&name| *name != sidearm.name) {
            self.lay_down(weapon, level, rules);
        }
    }

    fn lay_down(&mut self, weapon: &Name, level: &Level, rules: &Rules) -> Option<()> {
        let item = rules.items.iter().position(|item| item.weapon.as_ref() == Some(weapon))?;
        let ammo = rules[rules.find_weapon(weapon)?].ammo.as_ref()?;
        let is_only_ammo = |item: &Item| {
            !item.ammo.is_empty() && item.weapon.is_none() && item.key.is_none() && !item.backpack
        };
        let is_fit = |pickup: &&mut Pickup| {
            pickup.present
                && is_only_ammo(&rules[pickup.kind])
                && !level.zone(pickup.position.cell()).secret
        };
        let fit = self.pickups.iter_mut().filter(is_fit);
        let nearest = fit.min_by_key(|pickup| {
            (
                !rules[pickup.kind].ammo.contains_key(ammo),
                pickup.position.distance(level.start.centre()),
            )
        })?;
        nearest.kind = ItemId(item as u8);
        Some(())
    }
}
