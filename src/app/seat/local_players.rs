//! Everybody at this machine, and the loudspeakers that they share.

use std::time::Duration;

use super::Seat;
use crate::app::settings::Settings;
use crate::art::Art;
use crate::audio::{Audio, Hearing, Listener};
use crate::session::Snapshot;
use crate::sim::{Command, World};

pub struct LocalPlayers {
    /// Never empty.
    pub seats: Vec<Seat>,
    pub audio: Audio,
}

impl LocalPlayers {
    pub fn new(audio: Audio, art: &Art) -> Self {
        Self { seats: vec![Seat::new(0, art)], audio }
    }

    /// The one at the keyboard.
    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn first_mut(&mut self) -> &mut Seat {
        &mut self.seats[0]
    }

    /// Makes views and sound follow another world, from its present tick.
    pub fn enter(&mut self, world: &World) {
        self.seats.iter_mut().for_each(Seat::start_afresh);
        self.jump(world);
    }

    /// As [`LocalPlayers::enter`], for the same game at another time.
    pub fn jump(&mut self, world: &World) {
        self.audio.play_music(world.music());
        self.silence();
        self.seats.iter_mut().for_each(|seat| seat.jump(world));
    }

    /// Stops the sounds of the world, but not the music.
    pub fn silence(&mut self) {
        self.audio.silence_world();
        self.seats.iter_mut().for_each(|seat| seat.hearing = Hearing::default());
    }

    pub fn forget_taps(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.devices.forget_taps());
    }

    /// For the next tick. A player who has no seat here stands still.
    pub fn commands(&mut self, world: &World, settings: &Settings) -> Vec<Command> {
        let mut commands = vec![Command::default(); world.state().players.len()];
        for seat in &mut self.seats {
            commands[seat.player] = seat.command(world, settings);
        }
        commands
    }

    /// Shows and sounds the tick that the world has just made.
    pub fn observe(&mut self, present: &Snapshot) {
        let world = &present.world;
        if !world.level().wiring.cues.is_empty() {
            self.audio.play_music(world.music());
        }
        for seat in &mut self.seats {
            seat.observe(world);
            let listener = Listener::new(world, seat.player, &present.perceptions[seat.player]);
            self.audio.hear(&mut seat.hearing, &listener, world.events());
        }
    }

    /// Lets those who play that tick, and do not only watch it, feel it too.
    pub fn feel(&mut self, world: &World, settings: &Settings) {
        self.seats.iter_mut().for_each(|seat| seat.feel(world, settings));
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.seats.iter_mut().for_each(|seat| seat.viewport.advance(elapsed));
    }
}
