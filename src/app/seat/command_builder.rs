//! Makes the player's command for each tick, and turns the view between ticks.

use std::f32::consts::TAU;

use super::aim_assist;
use super::view_angles::{RADIANS_PER_UNIT, ViewAngles};
use super::weapon_choice::WeaponChoice;
use crate::app::input::{Action, Devices, Response};
use crate::app::settings::{Settings, factor};
use crate::math::{Fixed, TICKS_PER_SECOND};
use crate::render::View;
use crate::sim::{Command, Player, World};

const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// At a mouse speed of 100%.
const RADIANS_PER_COUNT: f32 = TAU / 3000.0;
/// In radians a second. A stick is quicker, since it can also turn slowly.
const KEY_TURN_SPEED: f32 = 2.5;
const STICK_TURN_SPEED: f32 = 3.6;
/// The turn of the mouse, in radians, that pushes the weapon wheel's pointer all the way.
const WHEEL_TRAVEL: f32 = 0.15;
/// Looking up and down, as a share of the speed of turning.
const LOOK_SHARE: f32 = 0.45;

#[derive(Debug, Default)]
pub struct CommandBuilder {
    /// Its turn is what the mouse has asked for and no tick has carried out yet.
    view_angles: ViewAngles,
    /// What keys and sticks added in the last tick. Unlike the mouse's part, it is eased in.
    last_step: ViewAngles,
    pub weapons: WeaponChoice,
}

impl CommandBuilder {
    /// Takes over from wherever the player looks.
    pub fn new(player: &Player) -> CommandBuilder {
        let pitch = player.slope.to_num();
        CommandBuilder { view_angles: ViewAngles { turn: 0.0, pitch }, ..CommandBuilder::default() }
    }

    pub fn move_mouse(&mut self, [right, down]: [f32; 2], settings: &Settings) {
        let scale = RADIANS_PER_COUNT * factor(settings.mouse.speed);
        if self.weapons.point([right, down].map(|counts| counts * scale / WHEEL_TRAVEL)) {
            return;
        }
        self.view_angles.turn += right * scale;
        if settings.mouse.look {
            self.look(if settings.mouse.invert { down } else { -down } * scale);
        }
    }

    /// Returns how much of `rise` there was room for.
    fn look(&mut self, rise: f32) -> f32 {
        let before = self.view_angles.pitch;
        self.view_angles.pitch = (before + rise).clamp(-View::MAX_PITCH, View::MAX_PITCH);
        self.view_angles.pitch - before
    }

    pub fn command(
        &mut self,
        devices: &mut Devices,
        settings: &Settings,
        player: &Player,
        world: &World,
    ) -> Command {
        let (bindings, pad) = (&settings.bindings, &settings.gamepad);
        let straight = Response { dead_zone: factor(pad.dead_zone), exponent: 1.0 };
        let curved = Response { exponent: 1.0 + 2.0 * factor(pad.curve), ..straight };
        let axis = |plus, minus, response| {
            devices.strength(plus, bindings, response) - devices.strength(minus, bindings, response)
        };
        let forward = axis(Action::Forward, Action::Backward, straight);
        let strafe = axis(Action::StepRight, Action::StepLeft, straight);
        let mut turn = axis(Action::TurnRight, Action::TurnLeft, curved) * TICK_SECONDS;
        let mut rise = axis(Action::LookUp, Action::LookDown, curved) * TICK_SECONDS;
        let lean = [
            axis(Action::TurnRight, Action::TurnLeft, straight),
            axis(Action::LookDown, Action::LookUp, straight),
        ];
        let is_on_wheel = devices.is_on(Action::WeaponWheel, bindings);
        let uses_pad = devices.pad_in_use().is_some();
        if is_on_wheel {
            (turn, rise) = (0.0, 0.0);
        } else if uses_pad {
            let speed = STICK_TURN_SPEED * factor(pad.speed);
            let is_moving = forward != 0.0 || strafe != 0.0;
            rise *= LOOK_SHARE * if pad.invert { -speed } else { speed };
            let step = ViewAngles { turn: turn * speed, pitch: rise };
            ViewAngles { turn, pitch: rise } =
                aim_assist::adjust(step, is_moving, factor(pad.aim_help), player, world);
        } else {
            turn *= KEY_TURN_SPEED;
            rise *= KEY_TURN_SPEED * LOOK_SHARE;
        }
        self.last_step = ViewAngles { turn, pitch: self.look(rise) };

        // What rounding leaves over stays for later, so that the slowest mouse still turns.
        let units = ((self.view_angles.turn + turn) / RADIANS_PER_UNIT).round() as i16;
        self.view_angles.turn += turn - f32::from(units) * RADIANS_PER_UNIT;
        let share = |axis: f32| (axis * f32::from(Command::FULL)).round() as i8;
        let command = Command {
            forward: share(forward),
            strafe: share(strafe),
            turn: units,
            pitch: Command::pitch_of(Fixed::from_num(self.view_angles.pitch)),
            auto_aim: match &*settings.game.auto_aim {
                "auto" => !uses_pad && !settings.mouse.look,
                choice => choice == "on",
            },
            run: devices.is_on(Action::Run, bindings) != settings.game.always_run,
            fire: devices.is_on(Action::Fire, bindings),
            operate: devices.is_on(Action::Use, bindings),
            ping: devices.is_on(Action::Ping, bindings),
            regroup: devices.is_on(Action::Regroup, bindings),
            maker: false,
            is_absent: false,
            weapon: self.weapons.take(player, is_on_wheel.then_some(lean)),
        };
        devices.forget_taps();
        command
    }

    /// The view, `between_ticks` (0 to 1) of the way from the last tick to the next.
    pub fn view_angles(&self, between_ticks: f32) -> ViewAngles {
        let to_come = 1.0 - between_ticks;
        ViewAngles {
            turn: self.view_angles.turn - self.last_step.turn * to_come,
            pitch: self.view_angles.pitch - self.last_step.pitch * to_come,
        }
    }
}
