//! How an attempt ended, as `bot` and `replay --verify` report it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Context, print_line};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::{AmmoId, Name};
use crate::sim::World;
use crate::system::print_error;

#[derive(Serialize)]
pub struct Outcome {
    ok: bool,
    name: String,
    finished: bool,
    ticks: Ticks,
    kills: u32,
    monsters: u32,
    secrets: u32,
    damage: u32,
    health: i32,
    armour: i32,
    ammo: BTreeMap<Name, i32>,
    /// In cells, as `shot --at` takes it.
    at: [f32; 2],
    checksum: String,
    /// The figures above are the first one's.
    players: Vec<Score>,
    /// Why the command failed, if it did.
    reason: Option<String>,
}

#[derive(Serialize)]
struct Score {
    frags: i16,
    deaths: u16,
    damage: u32,
}

impl Outcome {
    pub fn of(world: &World, reason: Option<String>) -> Self {
        let (state, player) = (world.state(), &world.state().players[0]);
        let ammo = (0..=u8::MAX).map(AmmoId).zip(&world.rules().ammo);
        Self {
            ok: reason.is_none(),
            name: world.level().name.clone(),
            finished: state.finished,
            ticks: state.tick,
            kills: state.kills.count,
            monsters: state.kills.total,
            secrets: state.secrets.count,
            damage: player.damage_taken,
            health: player.inventory.health,
            armour: player.inventory.armour,
            ammo: ammo.map(|(id, row)| (row.name.clone(), player.inventory.ammo(id))).collect(),
            at: player.body.position.ground.to_floats(),
            checksum: format!("{:08x}", world.checksum()),
            players: Vec::from_iter(state.players.iter().map(|player| Score {
                frags: player.frags,
                deaths: player.deaths,
                damage: player.damage_taken,
            })),
            reason,
        }
    }

    pub fn print(&self, context: &Context) -> anyhow::Result<()> {
        let Self { ticks, kills, monsters, damage, health, armour, checksum, .. } = self;
        if let Some(reason) = &self.reason {
            print_error(reason);
        }
        if context.json {
            return Ok(print_line(serde_json::to_string(self)?)?);
        }
        let seconds = ticks / TICKS_PER_SECOND;
        let ammo: String = self
            .ammo
            .iter()
            .map(|(name, left)| format!(", {left} {}", name.escape_debug()))
            .collect();
        let scores = (1..).zip(&self.players).filter(|_| self.players.len() > 1);
        let scores: String = scores
            .map(|(number, it)| {
                format!("player {number}: {} frags, {} deaths\n", it.frags, it.deaths)
            })
            .collect();
        Ok(print_line(format_args!(
            "{}: {} after {}:{:02} ({ticks} ticks)\n\
             killed {kills} of {monsters}, took {damage} damage\n\
             left with {health} health, {armour} armour{ammo}\n\
             {scores}checksum {checksum}",
            if self.name.is_empty() { "the level" } else { &self.name },
            if self.finished { "finished" } else { "did not finish" },
            seconds / 60,
            seconds % 60,
        ))?)
    }
}
