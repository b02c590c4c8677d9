//! Sprites, blended over the level from the farthest to the nearest. Each column is clipped to the
//! window that its ray had left at the sprite's depth, so walls, steps and doors hide it.

use fearless_simd::prelude::*;

use super::fence::Fences;
use super::scene::Scene;
use super::sprite_shading::SpriteShading;
use super::strip::Strip;
use super::texels::{TEXEL, mipmap_level, two_windows};
use crate::art::SpriteLevel;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Floats, Integers, Lanes, Mask, kernel, prefetch};
use crate::render::patch::{ClipWindow, Columns, PACKET, RayPacket, RowRanges, Rows};
use crate::render::sector::Storey;
use crate::render::things::{Anchor, ScreenSprite};
use crate::render::trace::MIN_DEPTH;

/// A halo is so smooth that two columns can look alike, once it is this many wide.
const PAIRED_HALO: f32 = 96.0;
const TEXELS_AHEAD: isize = 20 * BLOCK as isize;

pub fn paint_all<'a, L: Lanes>(
    lanes: L,
    scene: &Scene,
    packet: &RayPacket,
    sprites: impl Iterator<Item = &'a ScreenSprite>,
    mut fences: Fences<L>,
    strip: &mut Strip,
) {
    let (left, right) = (packet.first_column as i32, (packet.first_column + packet.count) as i32);
    for sprite in sprites {
        let (first, end) = (sprite.columns.start, sprite.columns.end);
        let [first, end] = [first.max(left), end.min(right)].map(|at| (at - left) as usize);
        fences.paint_behind(lanes, sprite.depth, strip);
        for layer in 0..packet.layer_count {
            paint(lanes, scene, packet, sprite, (Columns { first, end }, layer), strip);
        }
    }
    fences.paint_behind(lanes, 0.0, strip);
}

#[inline(never)]
fn paint<L: Lanes>(
    lanes: L,
    scene: &Scene,
    packet: &RayPacket,
    sprite: &ScreenSprite,
    (columns, layer): (Columns, u32),
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let rows = open_rows(lanes, scene, packet, sprite, (columns, layer));
        paint_clipped(lanes, scene, packet, sprite, sprite.top, (columns, rows), strip);
    });
}

/// Paints a sprite with its top edge at row `top`, within some columns and between two rows.
#[inline(always)]
pub fn paint_clipped<L: Lanes>(
    lanes: L,
    scene: &Scene,
    packet: &RayPacket,
    sprite: &ScreenSprite,
    top: f32,
    (columns, [tops, bottoms]): (Columns, [Integers<L>; 2]),
    strip: &mut Strip,
) {
    let own = (top.max(0.0) as i32 - 1, (top + sprite.bottom - sprite.top + 2.0) as i32);
    let showing = tops.max(own.0).simd_lt(bottoms.min(own.1)).to_bitmask() & columns.bits();
    if let Some(columns) = Columns::around(showing) {
        let mut rows = RowRanges::default();
        tops.store(&mut rows.tops);
        bottoms.store(&mut rows.bottoms);
        paint_showing(lanes, scene, packet, sprite, top, (columns, &rows), strip);
    }
}

#[inline(always)]
fn paint_showing<L: Lanes>(
    lanes: L,
    scene: &Scene,
    packet: &RayPacket,
    sprite: &ScreenSprite,
    top: f32,
    (columns, rows): (Columns, &RowRanges),
    strip: &mut Strip,
) {
    kernel!(lanes, {
        let picture = SpriteColumns::new(packet, sprite);
        let mut runs = Runs::new(&picture);
        runs.find(lanes, &picture, sprite, top, columns, rows);
        let Some(Columns { first, .. }) = Columns::around(runs.showing) else { return };
        let window = window_at(packet, first, sprite.clip_depth);
        let shading = SpriteShading::new(lanes, scene, sprite, window);
        if shading.only_adds() {
            runs.paint::<L, false>(lanes, &shading, strip);
        } else {
            runs.paint::<L, true>(lanes, &shading, strip);
        }
    });
}

/// What each of `columns` has left open in one layer, at a sprite's depth.
#[inline(always)]
fn open_rows<L: Lanes>(
    lanes: L,
    scene: &Scene,
    packet: &RayPacket,
    sprite: &ScreenSprite,
    (columns, layer): (Columns, u32),
) -> [Integers<L>; 2] {
    let (mut tops, mut bottoms) = (Integers::splat(lanes, 0), Integers::splat(lanes, 0));
    // Each column takes the last window that its ray has passed.
    let (depth, mut left) = (sprite.clip_depth.max(MIN_DEPTH), columns.bits());
    for window in packet.windows.iter().rev() {
        if window.nearest > depth || window.layer != layer {
            continue;
        }
        let passed = Floats::load(lanes, &window.depths).simd_le(depth).to_bitmask() & left;
        if passed == 0 {
            continue;
        }
        let mut top = Integers::load(lanes, &window.rows.tops);
        let mut bottom = Integers::load(lanes, &window.rows.bottoms);
        if window.storey != Storey::Only {
            let limits = beside_deck(scene, window, sprite);
            (top, bottom) = (top.max(limits.top), bottom.min(limits.bottom));
        }
        let is_passed = Mask::from_bitmask(lanes, passed);
        (tops, bottoms, left) =
            (is_passed.select(top, tops), is_passed.select(bottom, bottoms), left & !passed);
        if left == 0 {
            break;
        }
    }
    [tops, bottoms]
}

/// The rows in which a window over or under a deck may show a sprite. The slab hides one that is
/// on its other side.
fn beside_deck(scene: &Scene, window: &ClipWindow, sprite: &ScreenSprite) -> Rows {
    let (camera, all) = (scene.camera, Rows { top: 0, bottom: i32::MAX });
    let Some((under, top)) = scene.geometry.slab(window.sector) else { return all };
    let row = |z: f32| {
        (camera.horizon
            + 0.5
            + (camera.eye.z - z) * camera.focal / sprite.clip_depth.max(MIN_DEPTH))
        .clamp(0.0, camera.height) as i32
    };
    match (window.storey, sprite.middle.z > under.midpoint(top)) {
        (Storey::UnderDeck, true) => Rows { top: row(under), ..all },
        (Storey::OnDeck, false) => Rows { bottom: row(top), ..all },
        _ => all,
    }
}

fn window_at(packet: &RayPacket, column: usize, depth: f32) -> &ClipWindow {
    let is_passed = |window: &&ClipWindow| window.depths[column] <= depth;
    packet.windows.iter().rfind(is_passed).unwrap_or(&packet.windows[0])
}

/// How the columns of a strip lie on a sprite's picture, in texels of one mipmap level.
struct SpriteColumns<'a> {
    picture: &'a SpriteLevel,
    first_u: f32,
    /// From one column to the next, and from one row to the next.
    u_step: f32,
    v_step: f32,
}

impl<'a> SpriteColumns<'a> {
    #[inline(always)]
    fn new(packet: &RayPacket, sprite: &'a ScreenSprite) -> Self {
        let level = mipmap_level(sprite.texels_per_column.max(sprite.texels_per_row * 0.5));
        let (picture, shrink) = (sprite.billboard.sprite.level(level), 1.0 / (1 << level) as f32);
        let (u_step, v_step) = (sprite.texels_per_column * shrink, sprite.texels_per_row * shrink);
        let first_u = (packet.first_column as i32 as f32 + 0.5 - sprite.left) * u_step;
        let (first_u, u_step) = match sprite.billboard.mirrored {
            true => (sprite.billboard.sprite.width as i32 as f32 * shrink - first_u, -u_step),
            false => (first_u, u_step),
        };
        Self { picture, first_u, u_step, v_step }
    }
}

/// A value for each column, and one more so that each has a next.
type Padded = [u32; PACKET + 1];

/// What each column of a strip shows of a sprite. Positions are in 16.16 fixed point.
struct Runs<'a> {
    picture: &'a SpriteLevel,
    /// A bit for each column that shows any of it.
    showing: u64,
    /// A bit for each that shows just what the one before it does.
    repeating: u64,
    /// The first row, and how many there are.
    tops: Padded,
    lengths: Padded,
    /// The index of the picture's column, and the first row's position in that.
    starts: Padded,
    positions: Padded,
    /// From one row to the next.
    step: u32,
    /// From the texels that are read to those that are asked for, a few columns on.
    ahead: isize,
}

impl<'a> Runs<'a> {
    #[inline(always)]
    fn new(&SpriteColumns { picture, u_step, v_step, .. }: &SpriteColumns<'a>) -> Self {
        Self {
            picture,
            showing: 0,
            repeating: 0,
            tops: [0; _],
            lengths: [0; _],
            starts: [0; _],
            positions: [0; _],
            step: (v_step * TEXEL) as u32,
            ahead: if u_step < 0.0 { -TEXELS_AHEAD } else { TEXELS_AHEAD },
        }
    }

    /// `edge` is the row of the picture's top. Returned from `new`, all this would be copied.
    #[inline(always)]
    fn find<L: Lanes>(
        &mut self,
        lanes: L,
        &SpriteColumns { picture, first_u, u_step, v_step }: &SpriteColumns,
        sprite: &ScreenSprite,
        edge: f32,
        columns: Columns,
        rows: &RowRanges,
    ) {
        let is_paired = sprite.billboard.anchor == Anchor::Halo
            && sprite.billboard.sprite.width as f32 >= PAIRED_HALO * sprite.texels_per_column;
        let (kept_bits, first_u) =
            if is_paired { (!1, first_u + u_step / 2.0) } else { (!0, first_u) };
        for at in columns.vectors(L::COUNT) {
            // Whatever lies outside the picture reads the empty column at its end.
            let u = lanes.float((lanes.lane_numbers() + at as u32) & kept_bits) * u_step + first_u;
            let u = lanes.whole(u.floor());
            let filled = lanes.gather(&picture.rows, u);
            // The rows whose centres lie between these two.
            let above = lanes.float(filled & 0xffff) * (1.0 / v_step) + (edge - 0.5);
            let below = lanes.float(filled >> 16) * (1.0 / v_step) + (edge - 0.5);
            let top =
                above.ceil().max(lanes.float(lanes.load(bytemuck::cast_slice(&rows.tops), at)));
            let bottom =
                below.ceil().min(lanes.float(lanes.load(bytemuck::cast_slice(&rows.bottoms), at)));
            self.showing |= top.simd_lt(bottom).to_bitmask() << at;
            lanes.store(lanes.whole(top), &mut self.tops, at);
            lanes.store(lanes.whole(bottom - top), &mut self.lengths, at);
            lanes.store(lanes.gather(&picture.starts, u), &mut self.starts, at);
            lanes.store(lanes.whole((top - above) * self.step as f32), &mut self.positions, at);
        }
        self.showing &= columns.bits();
        for at in (0..PACKET).step_by(L::COUNT) {
            let mut differences = lanes.splat(0);
            for values in [&self.tops, &self.lengths, &self.starts] {
                differences |= lanes.load(values, at) ^ lanes.load(values, at + 1);
            }
            self.repeating |= differences.simd_eq(0).to_bitmask() << (at + 1);
        }
        self.repeating &= self.showing;
    }

    /// Lays the picture over what is behind it.
    #[inline(always)]
    fn paint<L: Lanes, const COVERS: bool>(
        &self,
        lanes: L,
        shading: &SpriteShading<L>,
        strip: &mut Strip,
    ) {
        let texels = &self.picture.texels[..];
        // At the usual paces a vector of rows spans one or two vectors of texels.
        if self.step <= TEXEL as u32 {
            self.paint_with::<L, COVERS>(
                lanes,
                shading,
                strip,
                #[inline(always)]
                |first, offsets| lanes.permute(lanes.load(texels, first), offsets),
            );
        } else if self.step <= 2 * TEXEL as u32 {
            self.paint_with::<L, COVERS>(
                lanes,
                shading,
                strip,
                #[inline(always)]
                |first, offsets| two_windows(lanes, texels, [first, first + L::COUNT], offsets),
            );
        } else {
            self.paint_with::<L, COVERS>(
                lanes,
                shading,
                strip,
                #[inline(always)]
                |first, offsets| lanes.gather(texels, offsets + first as u32),
            );
        }
    }

    /// `read` takes the index of the first lane's texel, and how far past it each lane's is.
    #[inline(always)]
    fn paint_with<L: Lanes, const COVERS: bool>(
        &self,
        lanes: L,
        shading: &SpriteShading<L>,
        strip: &mut Strip,
        read: impl Fn(usize, L::u32s) -> L::u32s,
    ) {
        let (lane_steps, advance) =
            (lanes.lane_numbers() * self.step, u64::from(self.step) * L::COUNT as u64);
        let (stride, ahead) =
            (strip.stride, self.picture.texels.as_ptr().wrapping_offset(self.ahead));
        let mut showing = self.showing;
        while showing != 0 {
            let column = showing.trailing_zeros() as usize % PACKET;
            let copies = (self.repeating >> column >> 1).trailing_ones() as usize + 1;
            showing &= u64::MAX << (column + copies);
            let (top, length) = (self.tops[column] as usize, self.lengths[column]);
            let mut position =
                (u64::from(self.starts[column]) << 16) + u64::from(self.positions[column]);
            let mut fraction = lanes.splat(self.positions[column]) & 0xffff;
            let mut left: L::i32s = (lanes.splat(length) - lanes.lane_numbers()).bitcast();
            let pixels = &mut strip.pixels[column * stride..][..copies * stride];
            let bottom = top + length as usize;
            assert!(bottom + L::COUNT <= stride);
            for row in (top..bottom).step_by(L::COUNT) {
                prefetch(ahead.wrapping_add((position >> 16) as usize));
                let texels = read((position >> 16) as usize, (lane_steps + fraction) >> 16);
                let layer =
                    shading.layer::<COVERS>(lanes, left.simd_gt(0).select(texels, lanes.splat(0)));
                let mut at = row;
                loop {
                    // SAFETY: a vector from this row on lies within each of the whole columns.
                    let behind = unsafe { pixels.get_unchecked_mut(at..at + L::COUNT) };
                    layer.over(lanes, lanes.load(behind, 0)).store_slice(behind);
                    at += stride;
                    if at >= pixels.len() {
                        break;
                    }
                }
                position += advance;
                // Its low half wraps round by itself.
                fraction = (lanes.halves(fraction)
                    + lanes.halves(lanes.splat(advance as u32 & 0xffff)))
                .bitcast();
                left -= L::COUNT as i32;
            }
        }
    }
}
