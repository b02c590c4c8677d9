//! All that is seen besides the 3D view, as a list of rectangles, pictures and glyphs.
//! No GL is needed to build or test it.

mod canvas;
mod colour;
mod frame;
mod gpu;
mod hud;
mod medals;
mod menu;
mod menu_input;
mod messages;
pub mod overlay;
mod panes;
mod picture;
mod rect;
mod scores;
mod screens;
mod shapes;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod workbench;
mod writing;

pub use canvas::Canvas;
pub use frame::{Frame, SceneImage};
pub use gpu::{ATLAS_SIDE, Batcher, Instance, Region, Texture};
pub use hud::{Automap, Hud, Viewer, weapon_towards};
pub use menu::{Menu, MenuEvent, MenuItem, SaveSlot};
pub use menu_input::MenuInput;
pub use messages::Messages;
pub use overlay::{CaptionLine, LevelError, ReplayBar};
pub use panes::panes;
pub use picture::Picture;
pub use rect::Rect;
pub use scores::Scores;
pub use screens::{
    Credits, LevelStats, Melt, Remark, Story, Summary, Title, UpgradeCard, Upgrades,
};
use serde::{Deserialize, Serialize};
use sprites::Sprites;
use text::{ENGLISH, Fallback};
pub use text::{FontKind, Fonts, Language, Texts, clock};
pub use workbench::{Hands, Leaving, Mouse, Workbench};

use crate::art::Art;
use crate::content::Content;
use crate::sim::World;

/// In layout units.
const STATUS_BAR_HEIGHT: f32 = 44.0;

/// What every screen draws with.
pub struct Ui {
    pub texts: Texts,
    pub options: UiOptions,
    /// What the gamepad in use calls its buttons A, B and X. Hints then name those, and no keys.
    pub pad_labels: Option<[String; 3]>,
    content: Content,
    fonts: Fonts,
    sprites: Sprites,
}

/// The player's choices. The numbers are shares of the usual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UiOptions {
    pub hud_size: f32,
    pub text_size: f32,
    pub crosshair: Crosshair,
    pub flashes: f32,
    pub bob: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Crosshair {
    Off,
    Dot,
    #[default]
    Cross,
    Circle,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "No font here has the letters of the language \"{0}\", so the game stays in English. \
     Install one, or name one in config.toml."
)]
pub struct NoFont(String);

impl Default for UiOptions {
    fn default() -> Self {
        let crosshair = Crosshair::default();
        Self { hud_size: 1.0, text_size: 1.0, crosshair, flashes: 1.0, bob: 1.0 }
    }
}

impl Ui {
    pub fn new(content: &Content) -> Self {
        Self {
            texts: Texts::load(content, ENGLISH),
            options: UiOptions::default(),
            pad_labels: None,
            content: content.clone(),
            fonts: Fonts::new(content),
            sprites: Sprites::default(),
        }
    }

    /// Of those that the HUD may show in this world, the large ones that it has never shown.
    pub fn pictures_lacking(&self, art: &Art, world: &World) -> Vec<String> {
        hud::weapon_pictures(art, world)
            .into_iter()
            .filter(|name| !self.sprites.has(name))
            .collect()
    }

    pub fn load_ahead(&self, art: &Art, world: &World) {
        self.pictures_lacking(art, world)
            .iter()
            .for_each(|name| drop(self.sprites.frames(art, name)));
    }

    pub fn languages(&self) -> Vec<Language> {
        Texts::languages(&self.content)
    }

    /// Takes a code or a locale, such as `zh-CN`; an unknown one means English. `font` is a
    /// family or a file to try first for letters that our typeface lacks.
    pub fn set_language(&mut self, locale: &str, font: Option<&str>) -> Result<(), NoFont> {
        if self.fonts.fallback.get_mut().named() != font {
            self.fonts.fallback.replace(Fallback::new(font));
        }
        let code = locale.split(['-', '_', '.']).next().unwrap_or(ENGLISH).to_lowercase();
        self.texts = Texts::load(&self.content, &code);
        if self.fonts.can_draw(self.texts.get("language.name")) {
            return Ok(());
        }
        self.texts = Texts::load(&self.content, ENGLISH);
        Err(NoFont(code))
    }

    /// Where the 3D view goes, in window pixels: everything above the status bar.
    pub fn view_area(&self, size: [u32; 2]) -> Rect {
        let bar = (STATUS_BAR_HEIGHT * canvas::unit(size, self.options.hud_size)).round();
        Rect::new(0.0, 0.0, size[0] as f32, (size[1] as f32 - bar).max(1.0))
    }

    /// An empty frame of that size in window pixels.
    pub fn canvas<'a>(&'a self, art: &'a Art, size: [u32; 2]) -> Canvas<'a> {
        Canvas::new(self, art, size)
    }
}
