//! Takes events from SDL's queue.
//!
//! The `sdl2` crate panics on values that its own SDL never sends: a pad's button above 20, as
//! sdl2-compat passes on from SDL 3, or text cut in the middle of a character. So each raw event
//! is looked at before the crate gets it.

use anyhow::{Error, Result};
use sdl2::event::Event;
use sdl2::keyboard::Mod;
use sdl2::sys::{self, SDL_Event, SDL_EventType as Type};
use sdl2::{EventPump, Sdl};

pub struct EventQueue {
    sdl: Sdl,
    /// Proves that SDL's events are started, and that this thread alone takes them.
    pump: EventPump,
}

impl EventQueue {
    pub fn new(sdl: &Sdl) -> Result<Self> {
        Ok(Self { sdl: sdl.clone(), pump: sdl.event_pump().map_err(Error::msg)? })
    }

    /// Lets SDL catch up with the system, and leaves the events in the queue.
    pub fn pump(&mut self) {
        self.pump.pump_events();
    }

    /// All that are there, after waiting up to that long for the first.
    pub fn take(&mut self, wait_milliseconds: u32) -> Vec<Event> {
        let (mut raw, mut events) = (SDL_Event { padding: [0; 56] }, Vec::new());
        // SAFETY: events are started; a null pointer leaves the event in the queue, and `raw` has
        // room for any.
        unsafe {
            if wait_milliseconds > 0 {
                sys::SDL_WaitEventTimeout(std::ptr::null_mut(), wait_milliseconds as i32);
            }
            while sys::SDL_PollEvent(&mut raw) == 1 {
                events.extend(decode(raw));
            }
        }
        events
    }

    /// While Shift is held, macOS reports the wheel's turns as sideways ones.
    pub fn is_wheel_turned(&self) -> bool {
        let shift = Mod::LSHIFTMOD | Mod::RSHIFTMOD;
        cfg!(target_os = "macos") && self.sdl.keyboard().mod_state().intersects(shift)
    }
}

/// # Safety
/// `raw` comes from SDL, so that its type tells which part of it is in use.
unsafe fn decode(mut raw: SDL_Event) -> Option<Event> {
    const BUTTONS: u8 = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as u8;
    const AXES: u8 = sys::SDL_GameControllerAxis::SDL_CONTROLLER_AXIS_MAX as u8;
    // SAFETY: only the part that the type names is read.
    let is_sound = unsafe {
        let kind = raw.type_;
        let is = |kinds: &[Type]| kinds.iter().any(|&other| other as u32 == kind);
        if is(&[Type::SDL_CONTROLLERBUTTONDOWN, Type::SDL_CONTROLLERBUTTONUP]) {
            raw.cbutton.button < BUTTONS
        } else if is(&[Type::SDL_CONTROLLERAXISMOTION]) {
            raw.caxis.axis < AXES
        } else if is(&[Type::SDL_TEXTEDITING, Type::SDL_TEXTINPUT]) {
            // Both kinds have their text in the same place.
            let text: &mut [u8] = bytemuck::cast_slice_mut(&mut raw.text.text);
            if let Err(flaw) = str::from_utf8(text) {
                text[flaw.valid_up_to()] = 0;
            }
            true
        } else {
            is(&[
                Type::SDL_QUIT,
                Type::SDL_WINDOWEVENT,
                Type::SDL_KEYDOWN,
                Type::SDL_KEYUP,
                Type::SDL_MOUSEMOTION,
                Type::SDL_MOUSEBUTTONDOWN,
                Type::SDL_MOUSEBUTTONUP,
                Type::SDL_MOUSEWHEEL,
                Type::SDL_DROPFILE,
                Type::SDL_DROPTEXT,
                Type::SDL_CONTROLLERDEVICEADDED,
                Type::SDL_CONTROLLERDEVICEREMOVED,
            ])
        }
    };
    is_sound.then(|| Event::from_ll(raw))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(kind: Type, fill: impl FnOnce(&mut SDL_Event)) -> Option<Event> {
        let mut raw = SDL_Event { padding: [0; 56] };
        raw.type_ = kind as u32;
        fill(&mut raw);
        // SAFETY: it is made as SDL would make it.
        unsafe { decode(raw) }
    }

    #[test]
    fn what_the_crate_would_panic_on_never_reaches_it() {
        let button =
            |number| decoded(Type::SDL_CONTROLLERBUTTONDOWN, |raw| raw.cbutton.button = number);
        assert!(button(20).is_some() && button(21).is_none() && button(255).is_none());
        assert!(decoded(Type::SDL_CONTROLLERAXISMOTION, |raw| raw.caxis.axis = 6).is_none());

        let cut = std::array::from_fn(|at| "门".as_bytes()[at % 3] as _);
        let composition = decoded(Type::SDL_TEXTEDITING, |raw| raw.edit.text = cut);
        assert!(
            matches!(composition, Some(Event::TextEditing { text, .. }) if text == "门".repeat(10))
        );
    }
}
