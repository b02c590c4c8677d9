//! Text: typefaces, line layout, and the translated words.

mod fallback;
mod fonts;
pub mod layout;
mod style;
#[cfg(test)]
mod tests;
mod texts;
mod typeface;

pub use fallback::Fallback;
pub use fonts::{FontKind, Fonts};
pub use style::{Edge, Style};
pub use texts::{ENGLISH, Language, Texts, clock};
pub use typeface::{Glyph, GlyphKey};
