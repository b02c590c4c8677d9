//! The light and fog on one sprite, and how it is laid over what is behind it.

use fearless_simd::prelude::*;

use super::exposure::{FULL_LIGHT, clearness, sprite_factors, sprite_light};
use super::fog::Fog;
use super::scene::Scene;
use super::texels::OPAQUE;
use crate::render::colour::Rgb;
use crate::render::lanes::Lanes;
use crate::render::patch::ClipWindow;
use crate::render::things::ScreenSprite;

/// Its opacity is folded into each factor.
pub struct SpriteShading<L: Lanes> {
    red_blue: L::u16s,
    green: L::u16s,
    /// The light and the cover that one step of a texel's four bits is worth, in 8.8 fixed point.
    glow_step: u16,
    cover_step: u16,
    fog: L::u32s,
}

impl<L: Lanes> SpriteShading<L> {
    #[inline(always)]
    pub fn new(lanes: L, scene: &Scene, sprite: &ScreenSprite, window: &ClipWindow) -> Self {
        let billboard = &sprite.billboard;
        let style = scene.geometry.style(&scene.geometry.sectors[window.sector as usize]);
        let ray_fog = window
            .ray_fog
            .after(style, (sprite.depth - window.depths[window.columns.first]).max(0.0));
        let clearness =
            clearness(lanes, lanes.floats(sprite.depth), lanes.floats(ray_fog.optical_depth))[0];
        let shine = clearness * FULL_LIGHT;
        let colour = match billboard.shine {
            Some(colour) => colour,
            None => light_on(lanes, scene, sprite),
        };
        let [red, green, blue] =
            colour.channels().map(|factor| u32::from((factor * shine + 0.5) as u8));
        let (red_blue, green) = (lanes.splat(red | blue << 16), lanes.splat(green));
        let opacity = billboard.opacity.clamp(0.0, 1.0) * 256.0;
        Self {
            red_blue: lanes.halves(red_blue) * opacity as u16,
            green: lanes.halves(green) * opacity as u16,
            glow_step: (shine * opacity / 15.0).ceil() as u16 * u16::from(billboard.glows),
            cover_step: (FULL_LIGHT * opacity * billboard.solidity / 15.0).ceil() as u16,
            fog: Fog::new(lanes, ray_fog.colour())
                .added(lanes, L::u16s::splat(lanes, ((1.0 - clearness) * 65535.0) as u16)),
        }
    }

    /// As halos do, which are the largest sprites.
    #[inline(always)]
    pub fn only_adds(&self) -> bool {
        self.cover_step == 0
    }

    /// What some texels do to the pixels behind them. Unless they cover, they only add.
    #[inline(always)]
    pub fn layer<const COVERS: bool>(&self, lanes: L, texels: L::u32s) -> Layer<L> {
        if !COVERS {
            return Layer { added: lanes.lit(texels, [self.red_blue, self.green]), kept: None };
        }
        let top_byte = lanes.halves(lanes.spread_top_byte(texels));
        let (glow, cover) = ((top_byte & 15) * self.glow_step, (top_byte >> 12) * self.cover_step);
        let lit = lanes.lit(texels, [self.red_blue.max(glow), self.green.max(glow)]);
        let added = lit.to_bytes().saturating_add(lanes.lit(self.fog, [cover; 2]).to_bytes());
        let kept = L::u16s::splat(lanes, 0x8000).saturating_sub(cover);
        Layer { added: added.bitcast::<L::u32s>() | OPAQUE, kept: Some(kept) }
    }
}

pub struct Layer<L: Lanes> {
    added: L::u32s,
    /// Of what is behind, out of 0x8000.
    kept: Option<L::u16s>,
}

impl<L: Lanes> Layer<L> {
    #[inline(always)]
    pub fn over(&self, lanes: L, mut behind: L::u32s) -> L::u32s {
        if let Some(kept) = self.kept {
            behind = lanes.lit(behind, [kept; 2]);
        }
        behind.to_bytes().saturating_add(self.added.to_bytes()).bitcast()
    }
}

/// Its factors in clear air. The first strip that shows a sprite finds them for the others.
#[inline(always)]
fn light_on<L: Lanes>(lanes: L, scene: &Scene, sprite: &ScreenSprite) -> Rgb {
    if let Some(&light) = sprite.light.get() {
        return light;
    }
    let [red, green, blue] = sprite_light(lanes, scene, sprite.middle, sprite.depth);
    let tint = sprite.billboard.tint.map(|channel| channel * channel);
    let light = Rgb::new(red[0], green[0], blue[0]).filtered(tint);
    *sprite.light.get_or_init(|| sprite_factors(light))
}
