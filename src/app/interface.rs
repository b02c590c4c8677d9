//! What every screen is drawn with, and the notices that the program gives over any of them.

use std::fmt::Display;
use std::time::Duration;

use super::input::{Button, Pad, PadButton};
use super::settings::{Access, SYSTEM_LANGUAGE, Settings, factor};
use crate::art::Art;
use crate::content::Content;
use crate::sim::World;
use crate::system::{print_warning, printable_lines};
use crate::ui::{Canvas, Language, Messages, Rect, Texts, Ui, UiOptions};

pub struct Interface {
    ui: Ui,
    art: Art,
    languages: Vec<Language>,
    notices: Messages,
    /// Its notes on bad files become notices.
    content: Content,
}

impl Interface {
    pub fn new(content: &Content) -> Self {
        let ui = Ui::new(content);
        Self {
            art: Art::new(content.clone()),
            languages: ui.languages(),
            ui,
            notices: Messages::default(),
            content: content.clone(),
        }
    }

    /// The notices stay. The language and the options have to be set again.
    pub fn replace_content(&mut self, content: &Content) {
        *self = Self { notices: std::mem::take(&mut self.notices), ..Self::new(content) };
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn texts(&self) -> &Texts {
        &self.ui.texts
    }

    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    /// `locale` is the system's.
    pub fn set_language(&mut self, settings: &Settings, locale: &str) {
        let Settings { language, font, .. } = settings;
        let locale = if language == SYSTEM_LANGUAGE { locale } else { language };
        let font = Some(font.as_str()).filter(|font| !font.is_empty());
        if let Err(no_font) = self.ui.set_language(locale, font) {
            self.warn(no_font);
        }
    }

    pub fn set_accessibility(&mut self, access: &Access) {
        self.ui.options = UiOptions {
            hud_size: factor(access.hud_size),
            text_size: factor(access.text_size),
            crosshair: toml::Value::from(access.crosshair.as_str()).try_into().unwrap_or_default(),
            flashes: factor(access.flashes),
            bob: factor(access.bob),
        };
    }

    /// Makes hints name the buttons of this pad, or else the keys.
    pub fn name_buttons_of(&mut self, pad: Option<Pad>) {
        let buttons = [PadButton::A, PadButton::B, PadButton::X].map(Button::Pad);
        self.ui.pad_labels =
            pad.map(|pad| buttons.map(|button| button.short_label(self.texts(), pad.family)));
    }

    pub fn view_area(&self, size: [u32; 2]) -> Rect {
        self.ui.view_area(size)
    }

    pub fn canvas(&self, size: [u32; 2]) -> Canvas<'_> {
        self.ui.canvas(&self.art, size)
    }

    /// Those that [`Self::load_ahead`] would have to decode.
    pub fn pictures_lacking(&self, world: &World) -> Vec<String> {
        self.ui.pictures_lacking(&self.art, world)
    }

    /// So that no frame waits for a picture of the HUD.
    pub fn load_ahead(&self, world: &World) {
        self.ui.load_ahead(&self.art, world);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.notices.advance(elapsed.as_secs_f32());
        self.content.take_notes().into_iter().for_each(|note| self.notices.post(note));
    }

    pub fn draw_notices(&self, canvas: &mut Canvas) {
        self.notices.draw(canvas);
    }

    /// Shows a text of the table for a while.
    pub fn tell(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.notices.post(printable_lines(&self.texts().format(key, values)));
    }

    /// Shows a message and prints it too, since it may be worth copying.
    pub fn warn(&mut self, message: impl Display) {
        print_warning(&message);
        self.notices.post(printable_lines(&message.to_string()));
    }

    /// Warns with a text of the table that has a place for the `cause`.
    pub fn fail(&mut self, key: &str, cause: &anyhow::Error) {
        self.warn(self.texts().format(key, &[("cause", &format!("{cause:#}"))]));
    }

    #[cfg(test)]
    pub fn mentions(&self, words: &str) -> bool {
        self.notices.mentions(words)
    }
}
