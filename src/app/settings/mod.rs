//! What the player can set, in the options menu or in `config.toml`.

mod config;
mod file;
mod read;
mod seats;
mod table;
mod write;

use config::Config;
pub use seats::Configs;
pub use table::{AUTOMATIC, NATIVE, Number, SETTINGS, Setting, SettingKind};

use super::input::Bindings;

/// The `language` that follows the system's locale.
pub const SYSTEM_LANGUAGE: &str = "auto";

/// Width and height.
pub const DEFAULT_WINDOW: [u32; 2] = [1280, 720];

/// Amounts are in percent unless they say otherwise. [`SETTINGS`] describes each field.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: String,
    pub font: String,
    pub name: String,
    pub video: Video,
    pub audio: AudioSettings,
    pub game: Game,
    pub mouse: Mouse,
    pub gamepad: Gamepad,
    pub access: Access,
    pub network: Network,
    pub bindings: Bindings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Video {
    pub fullscreen: bool,
    pub vsync: bool,
    pub width: u32,
    pub height: u32,
    /// Frames a second, or [`AUTOMATIC`] for the display's rate.
    pub frame_cap: u32,
    /// Lines of the 3D picture, or [`AUTOMATIC`] or [`NATIVE`].
    pub resolution: u32,
    /// In degrees.
    pub field_of_view: u32,
    pub brightness: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AudioSettings {
    pub master: u32,
    pub effects: u32,
    pub music: u32,
    pub captions: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub always_run: bool,
    pub auto_aim: String,
    pub ghost: bool,
    pub speed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mouse {
    pub speed: u32,
    pub look: bool,
    pub invert: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gamepad {
    pub speed: u32,
    pub invert: bool,
    pub dead_zone: u32,
    pub curve: u32,
    pub aim_help: u32,
    pub rumble: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Access {
    pub flashes: u32,
    pub shake: u32,
    pub bob: u32,
    pub hud_size: u32,
    pub text_size: u32,
    pub crosshair: String,
    pub gore: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub bind: String,
    pub address: String,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            language: SYSTEM_LANGUAGE.into(),
            font: String::new(),
            name: String::new(),
            video: Video {
                fullscreen: false,
                vsync: true,
                width: DEFAULT_WINDOW[0],
                height: DEFAULT_WINDOW[1],
                frame_cap: AUTOMATIC,
                resolution: AUTOMATIC,
                field_of_view: 90,
                brightness: 100,
            },
            audio: AudioSettings { master: 80, effects: 100, music: 70, captions: false },
            game: Game { always_run: false, auto_aim: "auto".into(), ghost: false, speed: 100 },
            mouse: Mouse { speed: 100, look: true, invert: false },
            gamepad: Gamepad {
                speed: 100,
                invert: false,
                dead_zone: 20,
                curve: 60,
                aim_help: 50,
                rumble: 100,
            },
            access: Access {
                flashes: 100,
                shake: 100,
                bob: 100,
                hud_size: 100,
                text_size: 100,
                crosshair: "cross".into(),
                gore: true,
            },
            network: Network { bind: crate::net::DEFAULT_BIND.into(), address: String::new() },
            bindings: Bindings::default(),
        }
    }
}

/// A percentage as a factor.
pub fn factor(percent: u32) -> f32 {
    percent as f32 / 100.0
}

#[cfg(test)]
mod tests;
