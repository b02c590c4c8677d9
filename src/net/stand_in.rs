//! The bot in a client's seats.

use super::Client;
use crate::bot::{Crew, Prowess};
use crate::math::Ticks;
use crate::sim::{Command, MAX_PLAYERS};

/// Like a person, it sees only the predicted world.
#[derive(Default)]
pub struct StandIn {
    crew: Crew,
    level: u32,
}

impl StandIn {
    /// `due` is what [`Client::receive`] has returned.
    pub fn play(&mut self, client: &mut Client, due: Ticks) {
        if self.level != client.levels() {
            *self = Self { crew: Crew::default(), level: client.levels() };
        }
        for _ in 0..due {
            let Some(game) = client.game() else { break };
            let (world, players) = (&game.present().world, game.own_players());
            let mut commands = [Command::default(); MAX_PLAYERS];
            self.crew.command(world, players, Prowess::Veteran, &mut commands);
            let own: Vec<_> = players.iter().map(|&player| commands[player]).collect();
            client.step(&own);
        }
    }
}
