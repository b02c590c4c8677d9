//! Text: typefaces, line layout, and the translated words.

mod fallback;
mod fonts;
mod layout;
mod style;
#[cfg(test)]
mod tests;
mod texts;
mod typeface;
mod writing;

pub use fallback::Fallback;
pub use fonts::{Face, Fonts};
pub use style::Style;
pub use texts::{ENGLISH, Language, Texts, clock};
pub use typeface::{Glyph, GlyphKey};
