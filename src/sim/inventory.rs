//! What a player carries from level to level.

use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::rules::{Ammo, AmmoId, Item, Kit, Perks, Rules, Skill, Upgrade, WeaponId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub health: i32,
    pub armour: i32,
    /// The weapon in hand.
    pub weapon: WeaponId,
    /// A bit for each row of the weapon table.
    pub(super) weapons: u32,
    /// One for each row of the ammo table.
    pub(super) ammo: Vec<i32>,
    pub has_backpack: bool,
    pub perks: Perks,
}

impl Inventory {
    pub fn from_kit(kit: &Kit, rules: &Rules) -> Self {
        Self::packed(kit, false, rules)
    }

    pub(super) fn of_level(level: &Level, rules: &Rules) -> Self {
        Self::from_kit(level.kit.as_ref().unwrap_or(&rules.player.kit), rules)
    }

    /// To at least the ammunition of `kit`, with its weapons.
    pub(super) fn top_up(&mut self, kit: &Self, rules: &Rules) {
        self.weapons |= kit.weapons;
        self.ammo.iter_mut().zip(&kit.ammo).for_each(|(held, &least)| *held = least.max(*held));
        if !self.can_fire(self.weapon, rules) || rules[self.weapon].ammo.is_none() {
            self.weapon = self.best_weapon(rules);
        }
    }

    fn packed(kit: &Kit, has_backpack: bool, rules: &Rules) -> Self {
        let named = kit.weapons.iter().filter_map(|name| rules.find_weapon(name));
        let ammo = rules.ammo.iter().map(|ammo| {
            kit.ammo
                .get(&ammo.name)
                .map_or(0, |&amount| room(ammo, has_backpack).min(amount.into()))
        });
        let mut inventory = Self {
            health: kit.health.clamp(1, rules.top_health()),
            armour: kit.armour.clamp(0, rules.player.most_armour),
            weapon: WeaponId(0),
            weapons: named.fold(1, |held, weapon| held | 1 << weapon.0),
            ammo: ammo.collect(),
            has_backpack,
            perks: Perks::default(),
        };
        inventory.weapon = inventory.best_weapon(rules);
        inventory
    }

    /// The same things under other rules, matched by name.
    pub fn carried(&self, from: &Rules, to: &Rules) -> Self {
        let ammo =
            from.ammo.iter().zip(&self.ammo).map(|(row, &held)| (row.name.clone(), held as u16));
        let weapons = self.weapons().map(|weapon| from[weapon].name.clone()).collect();
        let kit = Kit { health: self.health, armour: self.armour, weapons, ammo: ammo.collect() };
        let carried = Self::packed(&kit, self.has_backpack, to);
        Self {
            weapon: to.find_weapon(&from[self.weapon].name).unwrap_or(carried.weapon),
            perks: self.perks,
            ..carried
        }
    }

    pub fn has(&self, weapon: WeaponId) -> bool {
        self.weapons.checked_shr(weapon.0.into()).is_some_and(|bits| bits & 1 != 0)
    }

    /// The weapons held, in the order of their keys.
    pub fn weapons(&self) -> impl Iterator<Item = WeaponId> {
        (0..u32::BITS as u8).map(WeaponId).filter(|&weapon| self.has(weapon))
    }

    pub fn ammo(&self, ammo: AmmoId) -> i32 {
        self.ammo[usize::from(ammo.0)]
    }

    /// How much of it can be carried.
    pub fn room(&self, ammo: &Ammo) -> i32 {
        room(ammo, self.has_backpack)
    }

    /// `None` for a weapon that needs no ammunition.
    pub fn ammo_for(&self, weapon: WeaponId, rules: &Rules) -> Option<i32> {
        Some(self.ammo(rules.find_ammo(rules[weapon].ammo.as_ref()?)?))
    }

    pub fn can_fire(&self, weapon: WeaponId, rules: &Rules) -> bool {
        self.has(weapon)
            && self.ammo_for(weapon, rules).is_none_or(|held| held >= rules[weapon].ammo_used)
    }

    /// Whether `item` would add health, armour, ammunition or a weapon.
    pub fn has_room_for(&self, item: &Item, rules: &Rules) -> bool {
        let mut ammo = item.ammo.keys().filter_map(|name| rules.find_ammo(name));
        let weapon = item.weapon.as_ref().and_then(|name| rules.find_weapon(name));
        (item.health > 0 && self.health < item.most_health.max(rules.player.most_health))
            || (item.backpack && !self.has_backpack)
            || (item.armour > 0 && self.armour < rules.player.most_armour)
            || ammo.any(|ammo| self.ammo(ammo) < self.room(&rules[ammo]))
            || weapon.is_some_and(|weapon| !self.has(weapon))
    }

    /// `None` if it would add nothing, or only the ammunition of a weapon that is held.
    pub fn upgraded(&self, upgrade: &Upgrade, rules: &Rules, skill: Skill) -> Option<Self> {
        let mut upgraded = Self { perks: self.perks.plus(upgrade.perks), ..self.clone() };
        if let Some(item) = upgrade.item.as_ref().and_then(|name| rules.find_item(name)) {
            upgraded.weapon = upgraded.add(&rules[item], rules, skill).unwrap_or(self.weapon);
            let is_ammo = rules[item].weapon.is_none() && !rules[item].backpack;
            if !is_ammo && *self == (Self { ammo: self.ammo.clone(), ..upgraded.clone() }) {
                return None;
            }
        }
        (upgraded != *self).then_some(upgraded)
    }

    /// Returns the weapon, if it is a new one.
    pub(super) fn add(&mut self, item: &Item, rules: &Rules, skill: Skill) -> Option<WeaponId> {
        let most_health = item.most_health.max(rules.player.most_health).max(1);
        self.health = (self.health + item.health).min(most_health).max(self.health);
        self.has_backpack |= item.backpack;
        self.armour = (self.armour + item.armour).min(rules.player.most_armour);
        for (row, held) in rules.ammo.iter().zip(&mut self.ammo) {
            let found = item.ammo.get(&row.name).map_or(0, |&amount| i32::from(amount));
            let found = found * rules[skill].ammo_found / 100;
            *held = (*held + found + found * i32::from(self.perks.ammo_found) / 100)
                .min(room(row, self.has_backpack));
        }
        let weapon =
            rules.find_weapon(item.weapon.as_ref()?).filter(|&weapon| !self.has(weapon))?;
        self.weapons |= 1 << weapon.0;
        Some(weapon)
    }

    pub(super) fn spend_ammo(&mut self, rules: &Rules) {
        if let Some(ammo) = rules[self.weapon].ammo.as_ref().and_then(|name| rules.find_ammo(name))
        {
            self.ammo[usize::from(ammo.0)] -= rules[self.weapon].ammo_used;
        }
    }

    pub(super) fn best_weapon(&self, rules: &Rules) -> WeaponId {
        let loaded = self.weapons().filter(|&weapon| self.can_fire(weapon, rules));
        loaded.max_by_key(|&weapon| rules[weapon].preference).unwrap_or(WeaponId(0))
    }
}

fn room(ammo: &Ammo, has_backpack: bool) -> i32 {
    ammo.most + if has_backpack { ammo.backpack } else { 0 }
}
