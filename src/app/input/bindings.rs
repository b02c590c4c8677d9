//! The named actions, and the table of which buttons do them.

use super::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Backward,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Run,
    Fire,
    Use,
    NextWeapon,
    PreviousWeapon,
    /// The one that was held before this one.
    LastWeapon,
    WeaponWheel,
    /// The weapons on that digit, in turn.
    Weapon(u8),
    Map,
    ZoomIn,
    ZoomOut,
    Ping,
    Regroup,
    Chat,
    Rewind,
    QuickSave,
    QuickLoad,
    Menu,
    Pause,
    Timings,
    MakersMode,
    Fullscreen,
    Screenshot,
}

/// Each action, its name in the config file and in the texts, and the buttons that it starts with.
#[rustfmt::skip]
const ACTIONS: [(Action, &str, &[&str]); 39] = [
    (Action::Forward,        "forward",         &["W", "Up", "Left Stick Up"]),
    (Action::Backward,       "backward",        &["S", "Down", "Left Stick Down"]),
    (Action::StepLeft,       "step_left",       &["A", "Left Stick Left"]),
    (Action::StepRight,      "step_right",      &["D", "Left Stick Right"]),
    (Action::TurnLeft,       "turn_left",       &["Left", "Right Stick Left"]),
    (Action::TurnRight,      "turn_right",      &["Right", "Right Stick Right"]),
    (Action::LookUp,         "look_up",         &["PageUp", "Right Stick Up"]),
    (Action::LookDown,       "look_down",       &["PageDown", "Right Stick Down"]),
    (Action::Run,            "run",             &["Left Shift", "Right Shift", "Left Trigger"]),
    (Action::Fire,           "fire",            &["Mouse Left", "Left Ctrl", "Right Ctrl", "Right Trigger"]),
    (Action::Use,            "use",             &["E", "Space", "Pad A"]),
    (Action::NextWeapon,     "next_weapon",     &["Wheel Down", "Right Shoulder"]),
    (Action::PreviousWeapon, "previous_weapon", &["Wheel Up", "Left Shoulder"]),
    (Action::LastWeapon,     "last_weapon",     &["Q", "Pad X"]),
    (Action::WeaponWheel,    "weapon_wheel",    &["Mouse Middle", "Pad B"]),
    (Action::Weapon(1),      "weapon_1",        &["1"]),
    (Action::Weapon(2),      "weapon_2",        &["2"]),
    (Action::Weapon(3),      "weapon_3",        &["3"]),
    (Action::Weapon(4),      "weapon_4",        &["4"]),
    (Action::Weapon(5),      "weapon_5",        &["5"]),
    (Action::Weapon(6),      "weapon_6",        &["6"]),
    (Action::Weapon(7),      "weapon_7",        &["7"]),
    (Action::Weapon(8),      "weapon_8",        &["8"]),
    (Action::Weapon(9),      "weapon_9",        &["9"]),
    (Action::Map,            "map",             &["Tab", "Pad Back"]),
    (Action::ZoomIn,         "zoom_in",         &["=", "Keypad +", "Pad Up"]),
    (Action::ZoomOut,        "zoom_out",        &["-", "Keypad -", "Pad Down"]),
    (Action::Ping,           "ping",            &["F", "Pad Left"]),
    (Action::Regroup,        "regroup",         &["G", "Pad Right"]),
    (Action::Chat,           "chat",            &["T"]),
    (Action::Rewind,         "rewind",          &["R", "Pad Y"]),
    (Action::QuickSave,      "quick_save",      &["F5"]),
    (Action::QuickLoad,      "quick_load",      &["F9"]),
    (Action::Menu,           "menu",            &["Escape", "Pad Start"]),
    (Action::Pause,          "pause",           &["P", "Pause"]),
    (Action::Timings,        "timings",         &["F3"]),
    (Action::MakersMode,     "makers_mode",     &["F4"]),
    (Action::Fullscreen,     "fullscreen",      &["F11"]),
    (Action::Screenshot,     "screenshot",      &["F12"]),
];

/// On macOS, Ctrl with an arrow switches desktops and F11 shows the desktop.
const ON_MACOS: [(&str, &str); 3] =
    [("Left Ctrl", "Left Alt"), ("Right Ctrl", "Right Alt"), ("F11", "F10")];

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        ACTIONS.iter().map(|(action, ..)| *action)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self.row()].1
    }

    pub fn is_walking(self) -> bool {
        matches!(self, Action::Forward | Action::Backward | Action::StepLeft | Action::StepRight)
    }

    fn row(self) -> usize {
        let row = Action::all().position(|action| action == self);
        row.expect("every action has a row")
    }
}

/// The buttons of each action.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings([Vec<Button>; ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self::with_substitutes(if cfg!(target_os = "macos") { &ON_MACOS } else { &[] })
    }
}

impl Bindings {
    fn with_substitutes(substitutes: &[(&str, &str)]) -> Self {
        let button = |name: &&str| {
            let substitute = substitutes.iter().find(|(taken, _)| taken == name);
            let name = substitute.map_or(*name, |(_, free)| free);
            Button::named(name).expect("the table names real buttons")
        };
        Bindings(ACTIONS.map(|(.., names)| names.iter().map(button).collect()))
    }

    pub fn buttons(&self, action: Action) -> &[Button] {
        &self.0[action.row()]
    }

    /// What a button does. No button does two things.
    pub fn action(&self, button: Button) -> Option<Action> {
        Action::all().find(|action| self.buttons(*action).contains(&button))
    }

    /// Gives an action exactly these buttons, taking them from whatever had them.
    pub fn set(&mut self, action: Action, buttons: Vec<Button>) {
        for bound in &mut self.0 {
            bound.retain(|button| !buttons.contains(button));
        }
        self.0[action.row()] = buttons;
    }

    /// Makes `button` the action's only one on its device: a key leaves the pad's buttons alone,
    /// and the other way round.
    pub fn rebind(&mut self, action: Action, button: Button) {
        let device = |button: Button| match button {
            Button::Key(_) => "keyboard",
            Button::Mouse(_) | Button::WheelUp | Button::WheelDown => "mouse",
            Button::Pad(_) | Button::Stick(..) => "pad",
        };
        let others = self.buttons(action).iter().copied();
        let kept = others.filter(|other| device(*other) != device(button));
        self.set(action, std::iter::once(button).chain(kept).collect());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn buttons(names: &[&str]) -> Vec<Button> {
        names.iter().map(|name| Button::named(name).unwrap()).collect()
    }

    #[test]
    fn no_button_starts_with_two_actions() {
        for bindings in [&[][..], &ON_MACOS].map(Bindings::with_substitutes) {
            for action in Action::all() {
                for button in bindings.buttons(action) {
                    assert_eq!(bindings.action(*button), Some(action));
                }
            }
        }
    }

    #[test]
    fn macos_keeps_its_own_keys() {
        let bindings = Bindings::with_substitutes(&ON_MACOS);
        let taken = buttons(&["Left Ctrl", "Right Ctrl", "F11"]);
        assert!(taken.into_iter().all(|button| bindings.action(button).is_none()));
    }

    #[test]
    fn every_digit_that_weapons_may_have_has_its_key() {
        for digit in 1..=crate::rules::DIGITS {
            let key = Button::named(&digit.to_string()).unwrap();
            assert_eq!(Bindings::default().action(key), Some(Action::Weapon(digit)));
        }
    }

    #[test]
    fn rebinding_takes_the_button_over_and_leaves_other_devices_alone() {
        let mut bindings = Bindings::default();
        bindings.rebind(Action::Fire, Button::named("Space").unwrap());
        let fire = buttons(&["Space", "Mouse Left", "Right Trigger"]);
        assert_eq!(bindings.buttons(Action::Fire), fire);
        assert_eq!(bindings.buttons(Action::Use), buttons(&["E", "Pad A"]));
    }
}
