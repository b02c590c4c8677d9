//! Everybody at this machine, and the loudspeakers that they share.

use std::time::Duration;

use super::Seat;
use crate::app::settings::Configs;
use crate::art::Art;
use crate::audio::{Audio, Hearing, Listener};
use crate::session::Snapshot;
use crate::sim::{Command, Event, World};

pub struct LocalPlayers {
    /// Never empty.
    pub seats: Vec<Seat>,
    pub audio: Audio,
}

impl LocalPlayers {
    pub fn new(audio: Audio, art: &Art) -> Self {
        Self { seats: vec![Seat::new(0, art)], audio }
    }

    /// Seats are added and taken away at the end.
    pub fn set_count(&mut self, count: usize, art: &Art) {
        self.seats.truncate(count);
        self.seats.extend((self.seats.len()..count).map(|seat| Seat::new(seat, art)));
    }

    /// Gives the seats these players, or else the first ones.
    pub fn assign(&mut self, players: &[usize]) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.player = players.get(index).copied().unwrap_or(index);
        }
    }

    pub fn players(&self) -> Vec<usize> {
        self.seats.iter().map(|seat| seat.player).collect()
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
        self.audio.finish_loading();
        self.audio.play_music(world.music());
        self.silence();
        self.seats.iter_mut().filter(|seat| seat.is_in(world)).for_each(|seat| seat.jump(world));
    }

    /// Stops the sounds of the world, but not the music.
    pub fn silence(&mut self) {
        self.audio.silence_world();
        self.seats.iter_mut().for_each(|seat| seat.hearing = Hearing::default());
    }

    pub fn forget_taps(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.devices.forget_taps());
    }

    /// For the next tick, one for each seat.
    pub fn commands(&mut self, world: &World, configs: &Configs) -> Vec<Command> {
        let command = |(index, seat): (usize, &mut Seat)| match seat.is_in(world) {
            true => seat.command(world, configs.of(index)),
            false => Command::default(),
        };
        self.seats.iter_mut().enumerate().map(command).collect()
    }

    /// Shows and sounds the tick that the world has just made.
    pub fn observe(&mut self, present: &Snapshot) {
        self.observe_events(present, present.world.events());
    }

    /// The same for a predicted world, some of whose events have been shown before.
    pub fn observe_events(&mut self, present: &Snapshot, events: &[Event]) {
        let (world, mut ears) = (&present.world, Vec::new());
        if !world.level().wiring.cues.is_empty() {
            self.audio.play_music(world.music());
        }
        for seat in self.seats.iter_mut().filter(|seat| seat.is_in(world)) {
            seat.observe(world, events);
            let perception = &present.perceptions[seat.player];
            ears.push((&mut seat.hearing, Listener::new(world, seat.player, perception)));
        }
        self.audio.hear(&mut ears, events);
        let is_ours = |event: &Event| matches!(*event, Event::Pinged { player, .. } if self.seats.iter().any(|seat| seat.hears_pings_of(player, world)));
        if events.iter().any(is_ours) {
            self.audio.play_interface("message");
        }
    }

    /// Lets those who play that tick, and do not only watch it, feel it too.
    pub fn feel(&mut self, world: &World, events: &[Event], configs: &Configs) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.feel(world, events, configs.of(index));
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.audio.follow_loading();
        self.seats.iter_mut().for_each(|seat| seat.viewport.advance(elapsed));
    }
}
