//! A picture that always faces the viewer.

use std::sync::Arc;

use crate::art::Sprite;
use crate::render::colour::Rgb;
use crate::render::vector::Vec3;

#[derive(Clone)]
pub struct Billboard {
    pub sprite: Arc<Sprite>,
    pub at: Vec3,
    pub anchor: Anchor,
    /// 1 is the scale of the world.
    pub scale: f32,
    pub opacity: f32,
    /// How much it hides of what is behind it. Below 1 it adds its light to that, as fire does.
    pub solidity: f32,
    /// Nearer than this many cells it fades, since it would fill the view with huge texels.
    pub fades_within: f32,
    pub mirrored: bool,
    /// False puts out the parts that shine by themselves.
    pub glows: bool,
    /// A colour to show it in, instead of the light where it is.
    pub shine: Option<Rgb>,
    /// Multiplies its colours, where it takes the light.
    pub tint: Rgb,
}

/// How a picture lies at its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Standing,
    Hanging,
    Centred,
    /// Centred, and over whatever else is there.
    Halo,
    /// Centred, and behind whatever else is there.
    Backdrop,
    /// Centred and foreshortened on the floor, under whatever else is there.
    Lying,
}

impl Billboard {
    pub fn new(sprite: &Arc<Sprite>, at: Vec3, anchor: Anchor) -> Self {
        Self {
            sprite: Arc::clone(sprite),
            at,
            anchor,
            scale: 1.0,
            opacity: 1.0,
            solidity: 1.0,
            fades_within: 0.0,
            mirrored: false,
            glows: true,
            shine: None,
            tint: Rgb::WHITE,
        }
    }

    /// A burning thing, which is not bleached by the light that it gives.
    pub fn on_fire(self) -> Self {
        Self { shine: Some(Rgb::WHITE * 0.9), solidity: 0.6, fades_within: 1.2, ..self }
    }
}
