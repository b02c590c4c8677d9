//! One attempt by the bot, and what is measured of it.

use std::sync::Arc;

use crate::bot::{Bot, Style};
use crate::cli::bot::explain;
use crate::level::Level;
use crate::math::Ticks;
use crate::rules::Rules;
use crate::sim::{Event, Start, World};

pub struct Trial {
    /// Where and why it lost, if it did.
    pub defeat: Option<String>,
    pub ticks: Ticks,
    pub lowest_health: i32,
    /// At the end, of the kind that it has most of: the share of what it can carry.
    pub ammo_left: f64,
    /// For each row of the weapons.
    pub kills: Vec<u32>,
    /// The most monsters that were awake at once.
    pub largest_fight: usize,
}

impl Trial {
    /// From the level's own kit, with one life.
    pub fn play(level: &Arc<Level>, rules: &Arc<Rules>, start: &Start, style: Style) -> Self {
        let mut world = World::new(Arc::clone(level), Arc::clone(rules), start);
        let mut bot = Bot::new(&world, start.seed).with_style(style);
        let mut trial = Self {
            defeat: None,
            ticks: 0,
            lowest_health: i32::MAX,
            ammo_left: 0.0,
            kills: vec![0; rules.weapons.len()],
            largest_fight: 0,
        };
        while !world.state().finished {
            match bot.command(&world) {
                Ok(command) => _ = world.step(&[command]),
                Err(defeat) => {
                    trial.defeat = Some(explain(defeat, &world));
                    break;
                }
            }
            trial.observe(&world);
        }
        Self { ticks: world.state().tick, ammo_left: ammo_left(&world), ..trial }
    }

    fn observe(&mut self, world: &World) {
        let state = world.state();
        self.lowest_health = self.lowest_health.min(state.players[0].inventory.health);
        let awake = state.monsters.iter().filter(|monster| monster.is_awake()).count();
        self.largest_fight = self.largest_fight.max(awake);
        for event in world.events() {
            if let Event::Killed { weapon: Some(weapon), .. } = event {
                self.kills[usize::from(weapon.0)] += 1;
            }
        }
    }
}

fn ammo_left(world: &World) -> f64 {
    let (inventory, rules) = (&world.state().players[0].inventory, world.rules());
    let kinds = rules.ammo.iter().filter_map(|row| Some((rules.find_ammo(&row.name)?, row)));
    kinds
        .map(|(ammo, row)| f64::from(inventory.ammo(ammo)) / f64::from(inventory.room(row).max(1)))
        .fold(0.0, f64::max)
}
