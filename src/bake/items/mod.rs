//! Things to pick up. They are larger and brighter than life, to be spotted across a room.

mod ammunition;
mod keys;
mod powers;
mod rare_weapons;
mod supplies;
mod weapons;

use super::Job;

pub fn jobs() -> Vec<Job> {
    vec![
        Job::new("items/ammunition.rs", ammunition::pictures),
        Job::new("items/keys.rs", keys::pictures),
        Job::new("items/powers.rs", powers::pictures),
        Job::new("items/rare_weapons.rs", rare_weapons::pictures),
        Job::new("items/supplies.rs", supplies::pictures),
        Job::new("items/weapons.rs", weapons::pictures),
    ]
}
