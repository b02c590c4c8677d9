//! One row for each setting. The config file's reader, its writer and the options menu all work
//! from these rows, so a new setting needs a field, a row and a label in the texts.

use std::ops::RangeInclusive;

use super::Settings;

/// The value of a [`Number`] that the game is to choose itself.
pub const AUTOMATIC: u32 = 0;
/// The resolution that is the window's, up to 1080 lines, however slow that is.
pub const NATIVE: u32 = 1;

pub struct Setting {
    /// `table.key` in the file, and the label's name in the texts.
    pub name: &'static str,
    pub kind: SettingKind,
    /// The comment in a new config file.
    pub help: &'static str,
}

pub enum SettingKind {
    Switch(Field<bool>),
    Number(Field<u32>, Number),
    /// One of these words.
    Word(Field<String>, &'static [&'static str]),
    Text(Field<String>),
}

/// Reaches one field of [`Settings`].
pub struct Field<T> {
    pub get: fn(&Settings) -> &T,
    pub get_mut: fn(&mut Settings) -> &mut T,
}

pub struct Number {
    pub range: RangeInclusive<u32>,
    /// Words that stand for the values from 0 up, which lie below the range.
    pub words: &'static [&'static str],
    /// What the menu offers; without any it shows a slider.
    pub presets: &'static [u32],
    /// Follows the number on a slider.
    pub unit: &'static str,
}

const fn within(range: RangeInclusive<u32>, unit: &'static str) -> Number {
    Number { range, words: &[], presets: &[], unit }
}

const fn percent(range: RangeInclusive<u32>) -> Number {
    within(range, "%")
}

const FRAME_CAP: Number = Number {
    words: &["display"],
    presets: &[30, 60, 75, 120, 144, 165, 240, 360, 1000],
    ..within(10..=1000, "")
};

const RESOLUTION: Number = Number {
    words: &["auto", "native"],
    presets: &[200, 300, 400, 540, 720, 1080, 1440, 2160],
    ..within(100..=4320, "")
};

/// A row whose name in the file is the path of its field.
macro_rules! setting {
    ($first:ident $(.$second:ident)?, $kind:ident $(($limits:expr))?, $help:literal) => {
        Setting {
            name: concat!(stringify!($first) $(, ".", stringify!($second))?),
            kind: SettingKind::$kind(
                Field {
                    get: |settings| &settings.$first$(.$second)?,
                    get_mut: |settings| &mut settings.$first$(.$second)?,
                }
                $(, $limits)?
            ),
            help: $help,
        }
    };
}

#[rustfmt::skip]
pub static SETTINGS: &[Setting] = &[
    setting!(language, Text, "\"auto\" follows the system; or \"en\", \"ru\", \"zh\""),
    setting!(font, Text, "a font's family or file, for letters that the game's own lacks"),
    setting!(name, Text, "what other players call you"),

    setting!(video.fullscreen, Switch, "F11 or Alt+Enter switches while playing"),
    setting!(video.vsync, Switch, "wait for the display, so that the picture does not tear"),
    setting!(video.width, Number(within(320..=16384, "")), "of the window"),
    setting!(video.height, Number(within(200..=16384, "")), "of the window"),
    setting!(video.frame_cap, Number(FRAME_CAP), "frames a second"),
    setting!(video.resolution, Number(RESOLUTION), "lines of the 3D picture; \"auto\" has the window's while the frame rate holds"),
    setting!(video.field_of_view, Number(within(60..=120, "°")), "degrees"),
    setting!(video.brightness, Number(percent(50..=200)), "percent"),

    setting!(audio.master, Number(percent(0..=100)), "percent"),
    setting!(audio.effects, Number(percent(0..=100)), "percent"),
    setting!(audio.music, Number(percent(0..=100)), "percent"),
    setting!(audio.captions, Switch, "show important sounds as text, with their direction"),

    setting!(game.always_run, Switch, "the run key then walks"),
    setting!(game.ghost, Switch, "your best run of a level runs beside you"),
    setting!(game.auto_aim, Word(&["auto", "on", "off"]), "shots tilt up or down to a monster; \"auto\" unless mouse or stick can look"),
    setting!(game.speed, Number(percent(30..=150)), "percent"),

    setting!(mouse.speed, Number(percent(5..=500)), "percent"),
    setting!(mouse.look, Switch, "look up and down with the mouse"),
    setting!(mouse.invert, Switch, "pushing forward looks down"),

    setting!(gamepad.speed, Number(percent(25..=300)), "of turning, in percent"),
    setting!(gamepad.invert, Switch, "pushing forward looks down"),
    setting!(gamepad.dead_zone, Number(percent(0..=50)), "percent of a stick's travel to ignore"),
    setting!(gamepad.curve, Number(percent(0..=100)), "more gives finer aim near the centre"),
    setting!(gamepad.aim_help, Number(percent(0..=100)), "percent"),
    setting!(gamepad.rumble, Number(percent(0..=100)), "percent"),

    setting!(access.flashes, Number(percent(0..=100)), "percent"),
    setting!(access.shake, Number(percent(0..=100)), "percent"),
    setting!(access.bob, Number(percent(0..=100)), "percent"),
    setting!(access.hud_size, Number(percent(50..=150)), "percent"),
    setting!(access.text_size, Number(percent(75..=150)), "percent"),
    setting!(access.crosshair, Word(&["off", "dot", "cross", "circle"]), "in the middle of the view"),
    setting!(access.gore, Switch, "blood, and bodies that are torn apart"),

    setting!(network.bind, Text, "where a game that you host listens; 127.0.0.1 keeps it to this machine"),
    setting!(network.address, Text, "ADDRESS:PORT for your join codes, if others reach you through a router"),
];

impl Setting {
    /// The table that holds it (none at the top of the file), and its key there.
    pub fn place(&self) -> (Option<&'static str>, &'static str) {
        match self.name.split_once('.') {
            Some((table, key)) => (Some(table), key),
            None => (None, self.name),
        }
    }

    /// What it may be, in words that follow "must be".
    pub fn allowed(&self) -> String {
        match &self.kind {
            SettingKind::Switch(_) => "true or false".into(),
            SettingKind::Number(_, Number { range, words, .. }) => {
                let words: String = words.iter().map(|word| format!("\"{word}\" or ")).collect();
                format!("{words}{} to {}", range.start(), range.end())
            }
            SettingKind::Word(_, words) => format!("one of \"{}\"", words.join("\", \"")),
            SettingKind::Text(_) => "text in quotes".into(),
        }
    }
}
