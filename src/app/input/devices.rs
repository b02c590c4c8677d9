//! What is held down right now on one seat's keyboard, mouse and pad.

use std::time::Duration;

use super::pad::{PRESS_TILT, Pad, PadId, RELEASE_TILT};
use super::stick::{Response, Tilt};
use super::{Action, Axis, Bindings, Button, Direction, Key, PadButton, Side};
use crate::ui::Texts;

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(80);

#[derive(Debug, Default)]
pub struct Devices {
    held: Vec<Button>,
    /// Pressed since the last tick. Without these, a tap between two ticks would be lost.
    tapped: Vec<Button>,
    /// Held buttons whose press has had its effect, such as the click that closed a menu.
    spent: Vec<Button>,
    sticks: [Tilt; 2],
    /// The button pressed last, and the time until it repeats.
    repeating: Option<(Button, Duration)>,
    pad: Option<Pad>,
    /// Whether the last press was on the pad, so that hints name the pad's buttons.
    prefers_pad: bool,
}

impl Devices {
    pub fn pad(&self) -> Option<Pad> {
        self.pad
    }

    pub fn has_pad(&self, id: PadId) -> bool {
        self.pad.is_some_and(|pad| pad.id == id)
    }

    /// The pad, unless keyboard or mouse have been used since.
    pub fn pad_in_use(&self) -> Option<Pad> {
        self.pad.filter(|_| self.prefers_pad)
    }

    pub fn put_pad_aside(&mut self) {
        self.prefers_pad = false;
    }

    /// Lets go of all that was held on the earlier pad.
    pub fn take_up(&mut self, pad: Option<Pad>) {
        let on_pad: Vec<_> = self.held.iter().copied().filter(|held| held.is_on_pad()).collect();
        on_pad.into_iter().for_each(|button| self.release(button));
        (self.pad, self.sticks, self.prefers_pad) = (pad, Default::default(), false);
    }

    /// The name of an action's button, on the device that is in use.
    pub fn button_name(&self, action: Action, bindings: &Bindings, texts: &Texts) -> String {
        let family = self.pad.map(|pad| pad.family).unwrap_or_default();
        let buttons = bindings.buttons(action).iter();
        let nearest = buttons.min_by_key(|button| button.is_on_pad() != self.prefers_pad);
        nearest.map_or_else(|| "?".into(), |button| button.label(texts, family))
    }

    /// Returns false where the button was down already.
    pub fn press(&mut self, button: Button) -> bool {
        if self.held.contains(&button) {
            return false;
        }
        self.held.push(button);
        if !self.tapped.contains(&button) {
            self.tapped.push(button);
        }
        self.repeating = Some((button, REPEAT_DELAY));
        self.prefers_pad = button.is_on_pad();
        true
    }

    pub fn release(&mut self, button: Button) {
        self.held.retain(|held| *held != button);
        self.spent.retain(|spent| *spent != button);
        self.repeating.take_if(|(repeating, _)| *repeating == button);
    }

    /// Moves a stick or a trigger, and returns the button that this presses, if any.
    pub fn tilt(&mut self, axis: Axis, value: f32) -> Option<Button> {
        let side = match axis {
            Axis::Trigger(side) => return self.lean(Button::Pad(PadButton::Trigger(side)), value),
            Axis::StickX(side) => {
                self.sticks[side as usize].x = value;
                side
            }
            Axis::StickY(side) => {
                self.sticks[side as usize].y = value;
                side
            }
        };
        let tilt = self.sticks[side as usize];
        let presses = Direction::ALL.map(|to| self.lean(Button::Stick(side, to), tilt.towards(to)));
        presses.into_iter().flatten().next()
    }

    fn lean(&mut self, button: Button, amount: f32) -> Option<Button> {
        if amount < RELEASE_TILT {
            self.release(button);
        }
        (amount > PRESS_TILT && self.press(button)).then_some(button)
    }

    /// For when the releases may never arrive: the window lost the focus, or a pad was pulled out.
    pub fn release_all(&mut self) {
        *self = Devices { pad: self.pad, prefers_pad: self.prefers_pad, ..Devices::default() };
    }

    /// Makes a held button do nothing more until it is pressed again.
    pub fn spend(&mut self, button: Button) {
        self.tapped.retain(|tapped| *tapped != button);
        self.repeating.take_if(|(repeating, _)| *repeating == button);
        if self.held.contains(&button) && !self.spent.contains(&button) {
            self.spent.push(button);
        }
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// The held button that is due to act again, as a typewriter's key does.
    pub fn repeat(&mut self, elapsed: Duration) -> Option<Button> {
        let (button, wait) = self.repeating.as_mut()?;
        *wait = wait.saturating_sub(elapsed);
        wait.is_zero().then(|| {
            *wait = REPEAT_INTERVAL;
            *button
        })
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button) && !self.spent.contains(&button)
    }

    pub fn is_alt_held(&self) -> bool {
        [Key::LEFT_ALT, Key::RIGHT_ALT].iter().any(|key| self.held.contains(&Button::Key(*key)))
    }

    /// Whether one of the action's buttons is down, or has been since the last tick.
    pub fn is_on(&self, action: Action, bindings: &Bindings) -> bool {
        bindings.buttons(action).iter().any(|button| self.is_down(*button))
    }

    /// How hard an action is asked for: 0 or 1 by a key, anything between by a stick.
    pub fn strength(&self, action: Action, bindings: &Bindings, response: Response) -> f32 {
        let strength = |button: &Button| match *button {
            Button::Stick(side, direction) => self.stick(side, response).towards(direction),
            _ => f32::from(self.is_down(*button)),
        };
        bindings.buttons(action).iter().map(strength).fold(0.0, f32::max)
    }

    fn stick(&self, side: Side, response: Response) -> Tilt {
        self.sticks[side as usize].shaped(response)
    }

    fn is_down(&self, button: Button) -> bool {
        self.is_held(button) || self.tapped.contains(&button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPACE: Button = Button::Key(Key::SPACE);

    #[test]
    fn a_tap_between_two_ticks_counts_for_one() {
        let (mut devices, bindings) = (Devices::default(), Bindings::default());
        devices.press(SPACE);
        devices.release(SPACE);
        assert!(devices.is_on(Action::Use, &bindings));
        devices.forget_taps();
        assert!(!devices.is_on(Action::Use, &bindings));
    }

    #[test]
    fn a_spent_button_does_nothing_until_it_is_pressed_again() {
        let (mut devices, bindings) = (Devices::default(), Bindings::default());
        devices.press(SPACE);
        devices.spend(SPACE);
        assert!(!devices.is_on(Action::Use, &bindings));
        devices.release(SPACE);
        devices.press(SPACE);
        assert!(devices.is_on(Action::Use, &bindings));
    }

    #[test]
    fn a_trembling_stick_presses_once() {
        let mut devices = Devices::default();
        let tilts = [0.2, 0.6, 0.5, 0.6, 0.5, 0.7];
        let presses = tilts.map(|tilt| devices.tilt(Axis::StickY(Side::Left), tilt));
        let presses: Vec<_> = presses.into_iter().flatten().collect();
        assert_eq!(presses, [Button::Stick(Side::Left, Direction::Down)]);
    }

    #[test]
    fn a_held_button_repeats_after_a_delay_until_it_is_released() {
        let mut devices = Devices::default();
        devices.press(SPACE);
        assert_eq!(devices.repeat(REPEAT_INTERVAL), None);
        assert_eq!(devices.repeat(REPEAT_DELAY), Some(SPACE));
        assert_eq!(devices.repeat(REPEAT_INTERVAL), Some(SPACE));
        devices.release(SPACE);
        assert_eq!(devices.repeat(REPEAT_DELAY), None);
    }
}
