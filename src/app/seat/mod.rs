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
use view_angles::Spectator;
#[cfg(test)]
pub use view_angles::radians_between;
use viewport::{Viewpoint, Viewport};

use super::input::{Action, Devices, PadId, Rumble};
use super::settings::{Settings, factor};
use crate::art::Art;
use crate::audio::Hearing;
use crate::session::{Snapshot, Thumbnail};
use crate::sim::{Command, Event, Pose, World};
use crate::ui::{Canvas, CaptionLine, Rect, overlay};

/// A game as a screen wants it shown.
pub struct WorldView<'a> {
    pub present: &'a Snapshot,
    /// From 0, the tick before, to 1, the newest.
    pub between_ticks: f32,
    /// False where the seats only watch.
    pub is_steered: bool,
    pub ghost: Option<Pose>,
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
            spectator: Spectator::default(),
            hearing: Hearing::default(),
            rumble: None,
        }
    }

    fn start_afresh(&mut self) {
        self.devices.forget_taps();
        self.viewport.start_afresh();
    }

    /// The world has been replaced by another, or by the same at another time.
    pub fn jump(&mut self, world: &World) {
        let player = &world.state().players[self.player];
        (self.command_builder, self.spectator) =
            (CommandBuilder::new(player), Spectator::new(player));
        self.viewport.jump(world);
    }

    pub fn is_in_makers_mode(&self) -> bool {
        self.viewport.automap.reveal_all
    }

    /// Answers the actions that concern this seat alone, and ignores the others.
    pub fn act(&mut self, action: Action, world: &World) {
        match action {
            Action::MakersMode => self.viewport.automap.reveal_all ^= true,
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
        Command { maker: self.is_in_makers_mode(), ..command }
    }

    fn observe(&mut self, world: &World) {
        self.spectator.observe(&world.state().players[self.player]);
        self.viewport.observe(world, self.player);
    }

    fn feel(&mut self, world: &World, settings: &Settings) {
        if self.devices.pad_in_use().is_some() {
            let strength = factor(settings.gamepad.rumble);
            self.rumble = rumble::of_tick(world, self.player, strength).or(self.rumble);
        }
    }

    pub fn take_rumble(&mut self) -> Option<(PadId, Rumble)> {
        self.devices.pad().map(|pad| pad.id).zip(self.rumble.take())
    }

    pub fn viewpoint<'a>(&self, world_view: &WorldView<'a>) -> Viewpoint<'a> {
        let (player, mut between_ticks) = (self.player, world_view.between_ticks);
        let view_angles = if world_view.is_steered {
            self.command_builder.view_angles(between_ticks)
        } else {
            if world_view.world().events().contains(&Event::Teleported { player }) {
                between_ticks = 1.0;
            }
            self.spectator.view_angles(between_ticks)
        };
        let wheel = self.command_builder.weapons.on_wheel().filter(|_| world_view.is_steered);
        let &WorldView { present, ghost, .. } = world_view;
        Viewpoint { present, player, between_ticks, view_angles, wheel, ghost }
    }

    pub fn raycast(&mut self, world_view: &WorldView, area: Rect, settings: &Settings) {
        self.viewport.raycast(&self.viewpoint(world_view), area, settings);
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
        is_under_menu: bool,
    ) {
        let use_key = (!is_under_menu)
            .then(|| self.devices.button_name(Action::Use, &settings.bindings, canvas.texts()));
        let brightness = factor(settings.video.brightness);
        self.viewport.draw_hud(canvas, &self.viewpoint(world_view), use_key.as_deref(), brightness);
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
