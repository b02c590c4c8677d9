//! Our two typefaces, and behind them whatever else can draw a character.

use std::cell::RefCell;

use super::fallback::Fallback;
use super::typeface::{Glyph, Typeface};
use crate::content::Content;

#[derive(Clone, Copy)]
pub enum FontKind {
    Text,
    /// Heavy capitals, for headings and big numbers.
    Display,
}

/// These are the measures of `fonts/*.pixels`, in the typeface's own pixels.
impl FontKind {
    pub const fn em(self) -> f32 {
        [12.0, 13.0][self as usize]
    }

    pub const fn capital_height(self) -> f32 {
        [9.0, 11.0][self as usize]
    }
}

pub struct Fonts {
    own: [Typeface; 2],
    pub fallback: RefCell<Fallback>,
}

impl Fonts {
    pub fn new(content: &Content) -> Self {
        let own = ["fonts/text.ttf", "fonts/display.ttf"].map(|name| {
            let parsed = content.load(&[name], |file| {
                Typeface::parse(file.bytes, 0).ok_or("it is not a whole TrueType font")
            });
            parsed.expect("the built-in typefaces are sound")
        });
        Self { own, fallback: RefCell::default() }
    }

    /// `scale` is window pixels to one pixel of the typeface.
    pub fn glyph(&self, character: char, face: FontKind, scale: f32) -> Glyph {
        let missing = || self.own[face as usize].missing_glyph(face.em() * scale);
        self.find(character, face, scale).unwrap_or_else(missing)
    }

    pub fn advance(&self, character: char, face: FontKind, scale: f32) -> f32 {
        self.glyph(character, face, scale).advance()
    }

    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|character| self.find(character, FontKind::Text, 1.0).is_some())
    }

    fn find(&self, character: char, face: FontKind, scale: f32) -> Option<Glyph> {
        let character =
            if character.is_control() || character.is_whitespace() { ' ' } else { character };
        let own = |face: FontKind| self.own[face as usize].glyph(character, face.em() * scale);
        own(face).or_else(|| own(FontKind::Text)).or_else(|| {
            let borrowed = self.fallback.borrow_mut().glyph(character, face.em() * scale)?;
            Some(if matches!(face, FontKind::Display) { borrowed.bold() } else { borrowed })
        })
    }
}
