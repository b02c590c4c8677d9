//! Opens gamepads as they are plugged in, and turns their events into our own.

use std::ffi::c_int;

use sdl2::controller::{Axis as SdlAxis, Button as SdlButton, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::app::input::{
    Axis, Direction, Input, PadButton, PadFamily, PadId, PadInput, Rumble, Side,
};

pub struct Gamepads {
    /// Missing where the system has no support for pads; the game goes on without them.
    subsystem: Option<GameControllerSubsystem>,
    open: Vec<GameController>,
}

impl Gamepads {
    /// SDL announces the pads that are already there as if they had just been plugged in.
    pub fn new(sdl: &Sdl) -> Gamepads {
        Gamepads { subsystem: sdl.game_controller().ok(), open: Vec::new() }
    }

    pub fn translate(&mut self, event: &Event) -> Option<Input> {
        let (id, input) = match *event {
            Event::ControllerDeviceAdded { which: index, .. } => {
                let pad = self.subsystem.as_ref()?.open(index).ok()?;
                let (id, name) = (pad.instance_id(), pad.name());
                // SDL may announce a pad twice.
                self.open
                    .iter()
                    .all(|other| other.instance_id() != id)
                    .then(|| self.open.push(pad))?;
                (id, PadInput::Connected { name, family: family_of(index) })
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(GameController::attached);
                (which, PadInput::Disconnected)
            }
            Event::ControllerButtonDown { which, button, .. } => {
                (which, PadInput::Pressed(button_of(button)?))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                (which, PadInput::Released(button_of(button)?))
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let value = f32::from(value) / f32::from(i16::MAX);
                (which, PadInput::Tilted(axis_of(axis), value.max(-1.0)))
            }
            _ => return None,
        };
        Some(Input::Pad(PadId(id), input))
    }

    pub fn rumble(&mut self, PadId(id): PadId, rumble: Rumble) {
        let speed = |motor: f32| (motor * f32::from(u16::MAX)) as u16;
        if let Some(pad) = self.open.iter_mut().find(|pad| pad.instance_id() == id) {
            // Many pads have no motors, which is no fault.
            let _ = pad.set_rumble(speed(rumble.heavy), speed(rumble.light), rumble.milliseconds);
        }
    }
}

fn family_of(device_index: u32) -> PadFamily {
    // Declared with a plain number: a newer SDL has types that the crate's enum lacks.
    unsafe extern "C" {
        fn SDL_GameControllerTypeForIndex(device_index: c_int) -> c_int;
    }
    // SAFETY: takes no pointer, and SDL checks the index.
    match unsafe { SDL_GameControllerTypeForIndex(device_index as c_int) } {
        // The numbers of `SDL_GameControllerType`: PS3, PS4 and PS5; Switch Pro and the Joy-Cons.
        3 | 4 | 7 => PadFamily::PlayStation,
        5 | 11..=13 => PadFamily::Nintendo,
        _ => PadFamily::Xbox,
    }
}

fn button_of(button: SdlButton) -> Option<PadButton> {
    Some(match button {
        SdlButton::A => PadButton::A,
        SdlButton::B => PadButton::B,
        SdlButton::X => PadButton::X,
        SdlButton::Y => PadButton::Y,
        SdlButton::Back => PadButton::Back,
        SdlButton::Start => PadButton::Start,
        SdlButton::LeftStick => PadButton::StickClick(Side::Left),
        SdlButton::RightStick => PadButton::StickClick(Side::Right),
        SdlButton::LeftShoulder => PadButton::Shoulder(Side::Left),
        SdlButton::RightShoulder => PadButton::Shoulder(Side::Right),
        SdlButton::DPadUp => PadButton::Cross(Direction::Up),
        SdlButton::DPadDown => PadButton::Cross(Direction::Down),
        SdlButton::DPadLeft => PadButton::Cross(Direction::Left),
        SdlButton::DPadRight => PadButton::Cross(Direction::Right),
        _ => return None,
    })
}

fn axis_of(axis: SdlAxis) -> Axis {
    match axis {
        SdlAxis::LeftX => Axis::StickX(Side::Left),
        SdlAxis::LeftY => Axis::StickY(Side::Left),
        SdlAxis::RightX => Axis::StickX(Side::Right),
        SdlAxis::RightY => Axis::StickY(Side::Right),
        SdlAxis::TriggerLeft => Axis::Trigger(Side::Left),
        SdlAxis::TriggerRight => Axis::Trigger(Side::Right),
    }
}

/// The only test that starts SDL, since two cannot at once. It needs no display.
#[cfg(test)]
#[test]
fn a_virtual_pad_is_plugged_in_plays_and_is_pulled_out() {
    use sdl2::sys;

    use crate::app::tests::{HALL, Tester};

    sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    let sdl = sdl2::init().unwrap();
    let (mut gamepads, mut pump) =
        (Gamepads::new(&sdl), super::queue::EventQueue::new(&sdl).unwrap());
    let mut play_a_second = |game: &mut Tester| {
        let inputs = pump.take(0).into_iter().filter_map(|event| gamepads.translate(&event));
        inputs.for_each(|input| game.app.handle(input));
        game.wait(1.0);
        game.app.take_rumbles().pop().inspect(|&(pad, rumble)| gamepads.rumble(pad, rumble))
    };
    let mut game = Tester::playing(HALL);

    let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    // SAFETY: takes no pointer, and SDL's joysticks are started.
    let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0) };
    play_a_second(&mut game);
    assert!(game.says("Gamepad connected"));
    // SAFETY: as above.
    let pad = unsafe { sys::SDL_JoystickOpen(index) };
    // SAFETY: SDL checks the joystick, which stays open to the end of the test.
    let tilt =
        |axis: SdlAxis, value| unsafe { sys::SDL_JoystickSetVirtualAxis(pad, axis as i32, value) };

    tilt(SdlAxis::LeftY, -4000);
    play_a_second(&mut game);
    assert_eq!(game.x(), 1.5, "inside the dead zone");
    tilt(SdlAxis::LeftY, -20_000);
    play_a_second(&mut game);
    assert!((2.5..3.5).contains(&game.x()), "at about half the speed of walking");
    tilt(SdlAxis::TriggerRight, i16::MAX);
    assert!(play_a_second(&mut game).is_some(), "the shot rumbles");

    // SAFETY: takes no pointer.
    unsafe { sys::SDL_JoystickDetachVirtual(index) };
    let place = game.x();
    play_a_second(&mut game);
    assert!(game.says("Gamepad disconnected") && game.x() == place);
}
