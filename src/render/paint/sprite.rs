//! Sprites, blended over the level from the farthest to the nearest. Each column is clipped to the
//! window that its ray had left at the sprite's depth, so walls, steps and doors hide it.

use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*};

use super::texels::{TEXEL, mipmap_level};
use super::tint::Tint;
use super::{Scene, Strip};
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::{Bundle, Openings, Rows, Window};
use crate::render::things::Placed;
use crate::render::trace::NEAREST;

pub fn paint_all<L: Lanes>(lanes: L, scene: &Scene, bundle: &Bundle, strip: &mut Strip) {
    let count = bundle.count;
    let ends = |window: &Window| {
        window.depths[window.columns.first].max(window.depths[window.columns.end - 1])
    };
    let farthest = bundle.windows.iter().map(ends).fold(0.0, f32::max);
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
        // Integers, since turning a float into one costs several instructions in every column.
        let fixed = |value: f32| (value * TEXEL) as i64;
        let first =
            ((bundle.first_column as i32 + columns.start) as f32 + 0.5 - sprite.left) * u_step;
        let (first_u, u_step) = match sprite.billboard.mirrored {
            true => (fixed(sprite.billboard.sprite.width as f32 * shrink - first), -fixed(u_step)),
            false => (fixed(first), fixed(u_step)),
        };
        let (first_row, rows_per_texel) = (fixed(sprite.top), fixed(1.0 / v_step));
        let step = (v_step * TEXEL) as u32;
        let lane_steps = lanes.lane_numbers() * step;
        let openings = openings_at(lanes, bundle, sprite.clip_depth);
        let mut tint = None;
        for (passed, index) in (0..).zip(columns.start as usize..columns.end as usize) {
            let u = (first_u + u_step * passed) >> 16;
            let Some((filled, column)) = picture.column(u as usize) else { continue };
            let top = first_row + i64::from(filled.start) * rows_per_texel;
            let bottom = first_row + i64::from(filled.end) * rows_per_texel;
            // The rows whose centres lie between the two.
            let rows = Rows {
                top: ((top + 0x7fff) >> 16) as i32,
                bottom: ((bottom + 0x7fff) >> 16) as i32,
            };
            let rows = rows.within(openings.rows(index));
            if rows.is_empty() {
                continue;
            }
            if tint.is_none() {
                let window = window_at(bundle, index, sprite.clip_depth);
                tint = Some(Tint::new(lanes, scene, sprite, window));
            }
            let Some(tint) = &tint else { continue };

            let to_first_centre = (i64::from(rows.top) << 16) + 0x8000 - top;
            let position = ((to_first_centre * i64::from(step)) >> 16) as u32;
            let run =
                Run { texels: column, position, step, lane_steps, length: rows.bottom - rows.top };
            let pixels = &mut strip.column(index)[rows.top as usize..];
            if tint.only_adds() {
                run.paint(
                    lanes,
                    pixels,
                    #[inline(always)]
                    |texels, behind| tint.add(lanes, texels, behind),
                );
            } else {
                run.paint(
                    lanes,
                    pixels,
                    #[inline(always)]
                    |texels, behind| tint.blend(lanes, texels, behind),
                );
            }
        }
    });
}

/// What each column has left open at a depth.
#[inline(always)]
fn openings_at<L: Lanes>(lanes: L, bundle: &Bundle, depth: f32) -> Openings {
    let (mut tops, mut bottoms) = (i32x16::splat(lanes, 0), i32x16::splat(lanes, 0));
    for window in &bundle.windows {
        let is_passed = f32x16::load_array(lanes, window.depths).simd_le(depth.max(NEAREST))
            & mask32x16::from_bitmask(lanes, window.columns.bits());
        tops = is_passed.select(i32x16::load_array(lanes, window.openings.tops), tops);
        bottoms = is_passed.select(i32x16::load_array(lanes, window.openings.bottoms), bottoms);
    }
    Openings { tops: tops.into(), bottoms: bottoms.into() }
}

fn window_at(bundle: &Bundle, column: usize, depth: f32) -> &Window {
    let is_passed = |window: &&Window| {
        window.columns.each().contains(&column) && window.depths[column] <= depth
    };
    bundle.windows.iter().rfind(is_passed).unwrap_or(&bundle.windows[0])
}

/// What one column of the screen shows of a sprite. Positions are in 16.16 fixed point.
struct Run<'a, L: Lanes> {
    /// With a vector of padding at its end.
    texels: &'a [u32],
    position: u32,
    /// From one row to the next.
    step: u32,
    lane_steps: L::u32s,
    length: i32,
}

impl<L: Lanes> Run<'_, L> {
    #[inline(always)]
    fn paint(mut self, lanes: L, pixels: &mut [u32], over: impl Fn(L::u32s, L::u32s) -> L::u32s) {
        let mut left =
            L::i32s::splat(lanes, self.length) - lanes.lane_numbers().bitcast::<L::i32s>();
        let padded = (self.length as usize).next_multiple_of(L::COUNT);
        for pixels in pixels[..padded].chunks_exact_mut(L::COUNT) {
            let texels = left.simd_gt(0).select(self.read(lanes), lanes.splat(0));
            over(texels, lanes.load(pixels, 0)).store_slice(pixels);
            self.position = self.position.wrapping_add(self.step.wrapping_mul(L::COUNT as u32));
            left -= L::COUNT as i32;
        }
    }

    #[inline(always)]
    fn read(&self, lanes: L) -> L::u32s {
        let (first, offsets) =
            (self.position >> 16, (self.lane_steps + (self.position & 0xffff)) >> 16);
        match self.texels.get(first as usize..first as usize + L::COUNT) {
            Some(window) if self.step <= TEXEL as u32 => {
                lanes.permute(lanes.load(window, 0), offsets)
            }
            _ => lanes.gather(self.texels, offsets + first),
        }
    }
}
