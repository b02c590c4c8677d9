//! Two hashes of the world: the checksum that files store, and the digest that they never do.

use super::{Body, Mode, World};
use crate::math::Point;
use crate::rules::{Key, Power};

impl World {
    /// Differs wherever two states do, since it is derived from all that a save holds. It is
    /// the same on every system, but may change with any release.
    pub fn digest(&self) -> u32 {
        let mut bytes = Vec::new();
        ciborium::into_writer(&self.state, &mut bytes).expect("memory takes any write");
        crc32fast::hash(&bytes)
    }

    /// Frozen: stored replays depend on exactly these numbers in this order. It leaves some of
    /// the state out, so two worlds that differ can agree on it.
    pub fn checksum(&self) -> u32 {
        let state = &self.state;
        let mut hasher = crc32fast::Hasher::new();
        let mut add = |numbers: &[i32]| {
            numbers.iter().for_each(|number| hasher.update(&number.to_le_bytes()))
        };
        let point = |at: Point| [at.ground.x, at.ground.y, at.height].map(|value| value.to_bits());
        let pose = |body: &Body| {
            let [x, y, height] = point(body.position);
            [x, y, height, body.facing.0.into()]
        };

        let next_random = state.random.clone().below(u32::MAX);
        let counts =
            [state.tick, next_random, state.kills.count, state.items.count, state.secrets.count];
        add(&counts.map(u32::cast_signed));
        for player in &state.players {
            let inventory = &player.inventory;
            add(&pose(&player.body));
            add(&[
                inventory.health,
                inventory.armour,
                inventory.weapon.0.into(),
                inventory.weapons.cast_signed(),
            ]);
            add(&inventory.ammo);
            add(&[player.velocity.x, player.velocity.y].map(|speed| speed.to_bits()));
            add(&Key::ALL.map(|key| player.keys.has(key).into()));
            add(&[Power::Fury, Power::Aegis].map(|power| player.power_left(power).cast_signed()));
            add(&[player.hand.timer.elapsed.cast_signed()]);
            if state.mode != Mode::Solo {
                add(&[player.is_absent.into(), player.frags.into(), player.deaths.into()]);
            }
        }
        for monster in &state.monsters {
            add(&pose(&monster.body));
            add(&[monster.health, monster.is_awake().into(), monster.heading.0.into()]);
            add(&[monster.timer.elapsed, monster.timer.length, monster.rest].map(u32::cast_signed));
        }
        add(&[state.finished.into()]);
        (0..self.level.signals.len()).for_each(|signal| add(&[state.signals.get(signal).into()]));
        state.pickups.iter().for_each(|pickup| add(&[pickup.present.into()]));
        state.missiles.iter().for_each(|missile| add(&point(missile.position)));
        state.barrels.iter().for_each(|barrel| add(&[barrel.health]));
        state.doors.iter().for_each(|door| add(&[door.openness.to_bits()]));
        state.floors.iter().for_each(|floor| add(&[floor.height.to_bits()]));
        hasher.finalize()
    }
}
