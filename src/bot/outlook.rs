//! The world as one player has it before them.

use crate::level::Level;
use crate::math::Ticks;
use crate::rules::Rules;
use crate::sim::{Actor, Event, State, Terrain, Usable, World};

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub world: &'a World,
    pub player: usize,
}

impl<'a> Outlook<'a> {
    pub fn actor(self) -> Actor {
        Actor::Player(self.player)
    }

    pub fn state(self) -> &'a State {
        self.world.state()
    }

    pub fn level(self) -> &'a Level {
        self.world.level()
    }

    pub fn rules(self) -> &'a Rules {
        self.world.rules()
    }

    pub fn terrain(self) -> Terrain<'a> {
        self.world.terrain()
    }

    pub fn events(self) -> &'a [Event] {
        self.world.events()
    }

    pub fn usable(self) -> Option<Usable> {
        self.world.usable(self.player)
    }

    pub fn countdown(self) -> Option<(Ticks, Ticks)> {
        self.world.countdown()
    }

    /// All bodies but its own and its friends'.
    pub fn others(self) -> impl Iterator<Item = Actor> {
        let is_other =
            move |&it: &Actor| it != self.actor() && !self.state().are_friends(self.actor(), it);
        self.state().solid_actors().filter(is_other)
    }

    /// The living players that it is to kill.
    pub fn rivals(self) -> impl Iterator<Item = Actor> {
        self.others().take_while(|actor| matches!(actor, Actor::Player(_)))
    }
}
