//! The bots that fill the free places of a game. They never give up.

use std::collections::BTreeMap;

use super::{Bot, Prowess};
use crate::sim::{Command, MAX_PLAYERS, World};

const NAMES: [&str; MAX_PLAYERS] =
    ["Bot Ash", "Bot Bolt", "Bot Cog", "Bot Dial", "Bot Flux", "Bot Grit", "Bot Husk", "Bot Iron"];

/// It is for one world, and makes each bot when that is first needed.
#[derive(Default)]
pub struct Crew(BTreeMap<usize, Bot>);

impl Crew {
    pub fn name(player: usize) -> &'static str {
        NAMES[player]
    }

    /// Call it when the world has gone back in time.
    pub fn forget_plans(&mut self) {
        self.0.values_mut().for_each(Bot::take_heart);
    }

    /// Fills in the commands of `places`.
    pub fn command(
        &mut self,
        world: &World,
        places: &[usize],
        prowess: Prowess,
        to: &mut [Command],
    ) {
        self.0.retain(|place, _| places.contains(place));
        for &place in places {
            let seed = u64::from(world.state().tick) + place as u64;
            let fresh = || Bot::new(world, seed).with_prowess(prowess).playing(place);
            to[place] = self.0.entry(place).or_insert_with(fresh).persevere(world);
        }
    }
}
