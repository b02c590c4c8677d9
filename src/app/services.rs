//! What outlives every screen and serves them all: settings, sound, texts, the view and files.

use std::fmt::Display;
use std::time::Duration;

use super::input::{Action, Devices, Rumble};
use super::settings::{ConfigFile, SYSTEM_LANGUAGE, Settings, factor};
use super::viewport::{Shot, Viewport};
use super::{Launch, PLAYER};
use crate::art::Art;
use crate::audio::{Audio, Mixer, Volumes};
use crate::content::printable;
use crate::session::Storage;
use crate::sim::World;
use crate::ui::{Canvas, Caption, Language, Look, Messages, Ui, overlay};

/// The config is written once the settings have kept still for this long, and not at every step
/// of a slider.
const WRITING_DELAY: Duration = Duration::from_millis(300);

pub struct Services {
    pub launch: Launch,
    /// Change them through [`Services::change_settings`].
    pub settings: Settings,
    pub devices: Devices,
    pub art: Art,
    pub ui: Ui,
    pub languages: Vec<Language>,
    pub messages: Messages,
    pub audio: Audio,
    pub viewport: Viewport,
    pub storage: Storage,
    pub rumble: Option<Rumble>,
    config: ConfigFile,
    /// The age of the newest change of settings that is not in the file yet.
    unwritten_for: Option<Duration>,
}

impl Services {
    pub fn new(launch: Launch) -> (Services, Mixer) {
        let (mut config, complaints) = ConfigFile::open(launch.config.clone());
        if let Some(fullscreen) = launch.fullscreen {
            config.override_fullscreen(fullscreen);
        }
        let (audio, mixer) = Audio::new(&launch.content);
        let (art, ui) = (Art::new(launch.content.clone()), Ui::new(&launch.content));
        let mut services = Services {
            settings: config.settings().clone(),
            devices: Devices::default(),
            viewport: Viewport::new(art.clone()),
            art,
            languages: ui.languages(),
            ui,
            messages: Messages::default(),
            audio,
            storage: Storage::new(launch.home.clone()),
            rumble: None,
            config,
            unwritten_for: None,
            launch,
        };
        services.apply_language();
        services.apply_settings();
        complaints.into_iter().for_each(|complaint| services.warn(complaint));
        (services, mixer)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.messages.advance(elapsed.as_secs_f32());
        self.viewport.advance(elapsed);
        self.launch.content.take_notes().into_iter().for_each(|note| self.messages.post(note));
        self.report_storage();
        self.unwritten_for = self.unwritten_for.map(|age| age + elapsed);
        if self.unwritten_for >= Some(WRITING_DELAY) {
            self.write_settings();
        }
    }

    /// The change takes effect at once, and reaches the config file soon after.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings, &[Language])) {
        let before = self.settings.clone();
        change(&mut self.settings, &self.languages);
        if self.settings.language != before.language {
            self.apply_language();
        }
        if self.settings != before {
            self.apply_settings();
            self.unwritten_for = Some(Duration::ZERO);
        }
    }

    pub fn write_settings(&mut self) {
        if self.unwritten_for.take().is_some()
            && let Err(cause) = self.config.save(&self.settings)
        {
            self.fail("notice.settings_not_saved", &cause);
        }
    }

    fn apply_language(&mut self) {
        let Settings { language, font, .. } = &self.settings;
        let locale = if language == SYSTEM_LANGUAGE { &self.launch.locale } else { language };
        let font = Some(font.as_str()).filter(|font| !font.is_empty());
        if let Err(no_font) = self.ui.set_language(locale, font) {
            self.warn(no_font);
        }
    }

    fn apply_settings(&mut self) {
        let Settings { audio, access, .. } = &self.settings;
        self.audio.set_volumes(Volumes {
            master: factor(audio.master),
            effects: factor(audio.effects),
            music: factor(audio.music),
        });
        self.ui.look = Look {
            hud_size: factor(access.hud_size),
            text_size: factor(access.text_size),
            crosshair: toml::Value::from(access.crosshair.as_str()).try_into().unwrap_or_default(),
            flashes: factor(access.flashes),
            bob: factor(access.bob),
        };
    }

    /// Shows a text of the table for a while.
    pub fn tell(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.messages.post(self.ui.texts.format(key, values));
    }

    /// Shows a message and prints it too, since it may be worth copying.
    pub fn warn(&mut self, message: impl Display) {
        let message = printable(&message.to_string());
        eprintln!("warning: {message}");
        self.messages.post(message);
    }

    /// Warns with a text of the table that has a place for the `cause`.
    pub fn fail(&mut self, key: &str, cause: &anyhow::Error) {
        self.warn(self.ui.texts.format(key, &[("cause", &format!("{cause:#}"))]));
    }

    /// The name of an action's button, on the device that the player is using.
    pub fn button_name(&self, action: Action) -> String {
        let buttons = self.settings.bindings.buttons(action).iter();
        let nearest = buttons.min_by_key(|button| button.is_on_pad() != self.devices.pad_in_use);
        nearest.map_or_else(|| "?".into(), |button| button.label(&self.ui.texts))
    }

    /// Names the buttons that a new player needs, as they are bound now.
    pub fn tell_controls(&mut self) {
        use Action::{Backward, Fire, Forward, Map, Rewind, Run, StepLeft, StepRight, Use};
        // One direction of a stick is enough to tell which stick it is.
        let ways = if self.devices.pad_in_use { 1 } else { 4 };
        let walking = [Forward, StepLeft, Backward, StepRight].map(|way| self.button_name(way));
        let walk = walking[..ways].join(" ");
        let [run, fire, operate, map, rewind] =
            [Run, Fire, Use, Map, Rewind].map(|action| self.button_name(action));
        self.tell(
            "prompt.controls",
            &[
                ("walk", &walk),
                ("run", &run),
                ("fire", &fire),
                ("use", &operate),
                ("map", &map),
                ("rewind", &rewind),
            ],
        );
    }

    /// Makes the view and the sound follow another world, from its present tick.
    pub fn enter(&mut self, world: &World) {
        self.audio.silence_world();
        self.audio.play_music(&world.level().music);
        self.viewport.start(world);
    }

    /// As [`Services::enter`], for the same world at another time.
    pub fn jump(&mut self, world: &World) {
        self.audio.silence_world();
        self.viewport.jump(world);
    }

    /// Shows and sounds the tick that the world has just made.
    pub fn present_tick(&mut self, world: &World) {
        self.viewport.observe(world);
        self.audio.hear(world, PLAYER, world.events());
    }

    pub fn draw_hud(&self, canvas: &mut Canvas, shot: &Shot, is_under_menu: bool) {
        let use_key = (!is_under_menu).then(|| self.button_name(Action::Use));
        let brightness = factor(self.settings.video.brightness);
        self.viewport.draw_hud(canvas, shot, use_key.as_deref(), brightness);
        if self.settings.audio.captions {
            let heard = self.audio.captions().iter();
            let captions = heard.map(|heard| Caption {
                key: &heard.key,
                bearing: heard.bearing,
                age: heard.age,
            });
            overlay::captions(canvas, &captions.collect::<Vec<_>>());
        }
    }
}
