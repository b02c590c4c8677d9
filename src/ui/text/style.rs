//! How a piece of text looks.

use super::fonts::FontKind;
use crate::ui::colour::{BLOOD, BONE, Gradient};

#[derive(Clone, Copy)]
pub struct Style {
    pub face: FontKind,
    /// Layout units to one pixel of the typeface.
    pub size: f32,
    pub shade: Gradient,
    pub edge: Edge,
    /// Where the text sits in its place: 0 at the left, 1 at the right.
    pub align: f32,
    pub opacity: f32,
}

/// What sets letters off from their background.
#[derive(Clone, Copy)]
pub enum Edge {
    Shadow,
    /// For text over the game or the fire.
    Outline,
    /// An outline, a shadow and a lit upper rim.
    Embossed,
}

impl Style {
    pub const BODY: Self = Self {
        face: FontKind::Text,
        size: 1.0,
        shade: BONE,
        edge: Edge::Shadow,
        align: 0.0,
        opacity: 1.0,
    };
    pub const FLOATING: Self = Self { edge: Edge::Outline, ..Self::BODY };
    pub const LABEL: Self = Self { face: FontKind::Display, ..Self::BODY };
    pub const HEADING: Self =
        Self { size: 2.0, shade: BLOOD, edge: Edge::Embossed, ..Self::LABEL.centred() };

    pub const fn shaded(self, shade: Gradient) -> Self {
        Self { shade, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// In layout units.
    pub const fn capital_height(self) -> f32 {
        self.face.capital_height() * self.size
    }

    /// From one baseline to the next, in layout units.
    pub const fn line_height(self) -> f32 {
        (self.face.em() + 2.0) * self.size
    }
}
