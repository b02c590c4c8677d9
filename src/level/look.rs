//! How a zone looks. Nothing here decides play.

use super::finish::Finish;
use super::wiring::Signal;
use crate::rules::{Colour, Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub floor: Name,
    /// `None` is the sky. Walls still end at the ceiling's height.
    pub ceiling: Option<Name>,
    /// Plain walls, as seen from this zone.
    pub wall: Name,
    /// The risers where this floor stands above a neighbour's.
    pub side: Name,
    /// The faces where this ceiling hangs below a neighbour's. `None` takes that one's `wall`.
    pub upper: Option<Name>,
    /// The strength and colour of the ambient light; 1 shows textures as painted.
    pub light: f32,
    pub colour: Colour,
    pub fog: Colour,
    /// From 0, clear, to 1, a few cells of sight.
    pub fog_density: f32,
    /// Each cell of the floor gives off this light.
    pub glow: Option<Colour>,
    pub finish: Finish,
    pub change: Option<LightChange>,
}

/// The ambient light while a signal is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightChange {
    pub on: Signal,
    pub light: f32,
    pub colour: Colour,
}
