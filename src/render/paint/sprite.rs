//! Sprites, blended over the level from the farthest to the nearest. Each column is clipped to the
//! window that its ray had left at the sprite's depth, so walls, steps and doors hide it.

use fearless_simd::prelude::*;

use super::exposure::{FULL_LIGHT, Places};
use super::lanes::{Lanes, kernel};
use super::shading::{Fog, multiply};
use super::texels::{OPAQUE, TEXEL, Texels, lanes_within, mipmap_level};
use super::{Scene, Strip};
use crate::render::patch::{Bundle, Rows, Window};
use crate::render::things::Placed;

pub fn paint_all<L: Lanes>(lanes: L, scene: &Scene, bundle: &Bundle, strip: &mut Strip) {
    let count = bundle.rays.len();
    let ends = bundle.windows[..count].iter().filter_map(|windows| windows.last());
    let farthest = ends.map(|window| window.depth).fold(0.0, f32::max);
    let first = bundle.first_column as i32;
    for sprite in scene.sprites {
        let columns =
            (sprite.columns.start - first).max(0)..(sprite.columns.end - first).min(count as i32);
        if !columns.is_empty() && sprite.clip_depth < farthest {
            paint(lanes, scene, bundle, sprite, columns, strip);
        }
    }
}

fn paint<L: Lanes>(
    lanes: L,
    scene: &Scene,
    bundle: &Bundle,
    sprite: &Placed,
    columns: std::ops::Range<i32>,
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let level = mipmap_level(sprite.texels_per_column.max(sprite.texels_per_row * 0.5));
        let picture = sprite.billboard.sprite.level(level);
        let shrink = 1.0 / (1 << level) as f32;
        let (u_step, v_step) = (sprite.texels_per_column * shrink, sprite.texels_per_row * shrink);
        let (rows_per_texel, width) = (1.0 / v_step, sprite.billboard.sprite.width as f32 * shrink);
        let mut tint = None;
        for index in columns.start as usize..columns.end as usize {
            let u = ((bundle.first_column + index) as i32 as f32 + 0.5 - sprite.left) * u_step;
            let u = if sprite.billboard.mirrored { width - u } else { u };
            let Some((filled, column)) = picture.column(u as i32 as usize) else { continue };
            let windows = &bundle.windows[index];
            let window = windows
                .iter()
                .rfind(|window| window.depth <= sprite.clip_depth)
                .unwrap_or(&windows[0]);
            let top = sprite.top + f32::from(filled.start) * rows_per_texel;
            let bottom = sprite.top + f32::from(filled.end) * rows_per_texel;
            let rows =
                Rows { top: (top + 0.5) as i32, bottom: (bottom + 0.5) as i32 }.within(window.rows);
            if rows.is_empty() {
                continue;
            }
            if tint.is_none() {
                tint = Some(Tint::new(lanes, scene, sprite, window));
            }
            let Some(tint) = &tint else { continue };

            let texels = Texels::new(lanes, column, Texels::<L>::NO_WRAP, (v_step * TEXEL) as u32);
            let mut position = ((rows.top as f32 + 0.5 - top) * v_step * TEXEL) as u32;
            let pixels = strip.column(bundle.first_column + index);
            for row in (rows.top as usize..rows.bottom as usize).step_by(L::COUNT) {
                let inside = lanes_within(lanes, row, rows)
                    & (texels.positions(position) >> 16).simd_lt(filled.len() as u32);
                let read = inside.select(texels.read(lanes, position), lanes.splat(0));
                position = texels.after(position);
                lanes.store(tint.blend(lanes, read, lanes.load(pixels, row)), pixels, row);
            }
        }
    });
}

/// The light and fog on one sprite, with its opacity folded in.
struct Tint<L: Lanes> {
    red_blue: L::u16s,
    green: L::u16s,
    /// The light and the cover that one step of a texel's four bits is worth, in 8.8 fixed point.
    glow_step: u16,
    cover_step: u16,
    fog: L::u32s,
}

impl<L: Lanes> Tint<L> {
    #[inline(always)]
    fn new(lanes: L, scene: &Scene, sprite: &Placed, window: &Window) -> Self {
        let billboard = &sprite.billboard;
        let style = scene.geometry.style(&scene.geometry.sectors[window.sector as usize]);
        let haze = window.haze.after(style, sprite.depth - window.depth);
        let places = Places::in_air(lanes, scene, sprite.middle, sprite.depth, haze.optical_depth);
        let exposure = places.expose(lanes, scene, None);
        let clearness = exposure.green_clearness >> 16;
        let shine = clearness[0] as f32 / 255.0 * FULL_LIGHT;
        let (red_blue, green) = match billboard.shine {
            Some(colour) => {
                let [red, green, blue] =
                    colour.channels().map(|channel| u32::from((channel * shine) as u8));
                (lanes.splat(red | blue << 16), lanes.splat(green))
            }
            None => (exposure.red_blue, exposure.green_clearness),
        };
        let opacity = billboard.opacity.clamp(0.0, 1.0) * 256.0;
        Self {
            red_blue: (lanes.halves(red_blue) * opacity as u16) >> 8,
            green: (lanes.halves(green) * opacity as u16) >> 8,
            glow_step: (shine * opacity / 15.0).ceil() as u16,
            cover_step: (FULL_LIGHT * opacity * billboard.solidity / 15.0).ceil() as u16,
            fog: Fog::new(lanes, haze.colour()).added(lanes, clearness ^ 0xff),
        }
    }

    #[inline(always)]
    fn blend(&self, lanes: L, texels: L::u32s, behind: L::u32s) -> L::u32s {
        // Halos are the largest sprites, and they only add.
        if self.cover_step == 0 {
            let lit = multiply(lanes, texels, self.red_blue, self.green).to_bytes();
            return lit.saturating_add(behind.to_bytes()).bitcast();
        }
        let top_byte = lanes.halves(lanes.spread_top_byte(texels));
        let glow = ((top_byte & 15) * self.glow_step) >> 8;
        let cover = ((top_byte >> 12) * self.cover_step) >> 8;
        let uncovered = L::u16s::splat(lanes, FULL_LIGHT as u16) - cover;
        let lit = multiply(lanes, texels, self.red_blue.max(glow), self.green.max(glow)).to_bytes();
        let fog = multiply(lanes, self.fog, cover, cover).to_bytes();
        let behind = multiply(lanes, behind, uncovered, uncovered).to_bytes();
        lit.saturating_add(fog).saturating_add(behind).bitcast::<L::u32s>() | OPAQUE
    }
}
