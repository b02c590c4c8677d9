//! All that belongs to one person at the machine: devices, camera, HUD, automap and ears.

mod aim_assist;
mod command_builder;
mod local_players;
mod rumble;
mod view_angles;
mod viewport;
mod weapon_choice;

use command_builder::CommandBuilder;
pub use local_players::LocalPlayers;
#[cfg(test)]
pub use view_angles::radians_between;
use view_angles::{RADIANS_PER_UNIT, Spectator, ViewAngles};
pub use viewport::thumbnail;
use viewport::{Viewpoint, Viewport};

use super::input::{Action, Devices, PadId, Rumble};
use super::settings::{Settings, factor};
use crate::art::Art;
use crate::audio::Hearing;
use crate::session::{Snapshot, Thumbnail};
use crate::sim::{Actor, Command, Event, Pose, World};
use crate::ui::{Canvas, CaptionLine, overlay};

/// A game as a screen wants it shown.
pub struct WorldView<'a> {
    pub present: &'a Snapshot,
    /// From 0, the tick before, to 1, the newest.
    pub between_ticks: f32,
    /// False where the seats only watch.
    pub is_steered: bool,
    pub ghost: Option<Pose>,
    /// Of the players.
    pub names: &'a [String],
}

impl<'a> WorldView<'a> {
    pub fn world(&self) -> &'a World {
        &self.present.world
    }
}

pub struct Seat {
    /// Indexes the world's players.
    pub player: usize,
    pub devices: Devices,
    pub command_builder: CommandBuilder,
    pub viewport: Viewport,
    /// In the units of `Angle`: what has been commanded, and an input delay still holds back.
    pub turn_to_come: i32,
    spectator: Spectator,
    hearing: Hearing,
    rumble: Option<Rumble>,
}

impl Seat {
    fn new(player: usize, art: &Art) -> Seat {
        Seat {
            player,
            devices: Devices::default(),
            command_builder: CommandBuilder::default(),
            viewport: Viewport::new(art.clone()),
            turn_to_come: 0,
            spectator: Spectator::default(),
            hearing: Hearing::default(),
            rumble: None,
        }
    }

    fn start_afresh(&mut self) {
        self.devices.forget_taps();
        self.viewport.start_afresh();
        self.turn_to_come = 0;
    }

    /// A player who has just joined is there from the next tick.
    pub fn is_in(&self, world: &World) -> bool {
        self.player < world.state().players.len()
    }

    fn hears_pings_of(&self, player: usize, world: &World) -> bool {
        player == self.player
            || world.state().are_friends(Actor::Player(player), Actor::Player(self.player))
    }

    /// For one who only watches: goes on to the next player, or back.
    pub fn watch_another(&mut self, world: &World, backwards: bool) {
        let players: Vec<usize> = world.state().present_players().collect();
        let next = match backwards {
            true => players.iter().rfind(|&&it| it < self.player).or(players.last()),
            false => players.iter().find(|&&it| it > self.player).or(players.first()),
        };
        self.player = next.copied().unwrap_or(0);
        self.spectator = Spectator::new(&world.state().players[self.player]);
        self.viewport.start_afresh();
    }

    /// The world has been replaced by another, or by the same at another time.
    pub fn jump(&mut self, world: &World) {
        let player = &world.state().players[self.player];
        (self.command_builder, self.spectator) =
            (CommandBuilder::new(player), Spectator::new(player));
        self.viewport.jump(world);
    }

    /// Answers the actions that concern this seat alone, and ignores the others.
    pub fn act(&mut self, action: Action, world: &World) {
        match action {
            Action::Weapon(_)
            | Action::NextWeapon
            | Action::PreviousWeapon
            | Action::LastWeapon => {
                self.command_builder.weapons.press(
                    action,
                    &world.state().players[self.player],
                    world.rules(),
                );
            }
            _ => self.viewport.work_map(action),
        }
    }

    fn command(&mut self, world: &World, settings: &Settings) -> Command {
        let player = &world.state().players[self.player];
        let command = self.command_builder.command(&mut self.devices, settings, player, world);
        if !player.is_alive() {
            self.command_builder = CommandBuilder::new(player);
        }
        command
    }

    fn observe(&mut self, world: &World, events: &[Event]) {
        self.spectator.observe(&world.state().players[self.player]);
        self.viewport.observe(world, self.player, events);
    }

    fn feel(&mut self, world: &World, events: &[Event], settings: &Settings) {
        if self.devices.pad_in_use().is_some() {
            let strength = factor(settings.gamepad.rumble);
            self.rumble = rumble::of_tick(world, events, self.player, strength).or(self.rumble);
        }
    }

    pub fn take_rumble(&mut self) -> Option<(PadId, Rumble)> {
        self.devices.pad().map(|pad| pad.id).zip(self.rumble.take())
    }

    pub fn viewpoint<'a>(&self, world_view: &WorldView<'a>) -> Viewpoint<'a> {
        let (player, mut between_ticks) = (self.player, world_view.between_ticks);
        let view_angles = if world_view.is_steered {
            let angles = self.command_builder.view_angles(between_ticks);
            ViewAngles { turn: angles.turn + self.turn_to_come as f32 * RADIANS_PER_UNIT, ..angles }
        } else {
            if world_view.world().events().contains(&Event::Teleported { player }) {
                between_ticks = 1.0;
            }
            self.spectator.view_angles(between_ticks)
        };
        let wheel = self.command_builder.weapons.on_wheel().filter(|_| world_view.is_steered);
        let &WorldView { present, ghost, names, .. } = world_view;
        Viewpoint { present, player, between_ticks, view_angles, wheel, ghost, names }
    }

    pub fn raycast(
        &mut self,
        world_view: &WorldView,
        size: [usize; 2],
        window_shape: f32,
        settings: &Settings,
    ) -> bool {
        self.viewport.raycast(&self.viewpoint(world_view), size, window_shape, settings)
    }

    /// The seat must be following `world`.
    pub fn thumbnail(&mut self, world: &World) -> Thumbnail {
        self.viewport.thumbnail(world, self.player)
    }

    pub fn draw_hud(
        &self,
        canvas: &mut Canvas,
        world_view: &WorldView,
        settings: &Settings,
        brightness: f32,
        is_under_menu: bool,
    ) {
        let name = |action| self.devices.button_name(action, &settings.bindings, canvas.texts());
        let keys = [Action::Use, Action::Regroup].map(name);
        let keys =
            (!is_under_menu && world_view.is_steered).then(|| keys.each_ref().map(|it| &**it));
        self.viewport.draw_hud(canvas, &self.viewpoint(world_view), keys, brightness);
        if settings.audio.captions {
            let heard = self.hearing.captions().iter();
            let captions = heard.map(|heard| CaptionLine {
                key: &heard.key,
                bearing: heard.bearing,
                age: heard.age,
            });
            overlay::captions(canvas, &captions.collect::<Vec<_>>());
        }
    }
}
