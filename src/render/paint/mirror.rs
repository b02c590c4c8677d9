//! What a level floor reflects, made from the pixels that its strip already shows.
//!
//! The camera never tilts, so the reflection of a thing lies in the same column as the thing. That
//! of an upright surface is its own pixels, flipped about the row where it would meet the floor:
//!
//! ```text
//!      sky   ~~~~~~  --.        The sky is flipped about the horizon, and a ceiling is also
//!      wall  ######  -. \       stretched. Going up a column from the floor's far edge, each
//!      riser ||||||    | |      surface fills what the ones below it have left of the mirror.
//!      ------------ - -|-|- -
//!      riser ||||||    | |      What is above the top of the screen is unknown, so the reflection
//!      wall  ######  <' /       fades out before it gets there.
//!      sky   ~~~~~~  <-'
//! ```
//!
//! The mirror is kept the right way up, so that filling it is copying, and sprites are painted into
//! it as into a frame. Only every second column is made.

use super::job::Job;
use super::sprite;
use super::strip::Strip;
use super::strip_sprites::StripSprites;
use crate::render::framebuffer::{AlignedBuffer, BLOCK};
use crate::render::lanes::{Floats, Integers, Lanes, Mask, kernel};
use crate::render::patch::{Columns, PACKET, PerColumn, RowRanges, Rows};
use crate::render::surface::Surface;
use crate::render::things::Anchor;

/// In one column. Any more are not reflected.
const MAX_LAYERS: usize = 24;
/// Rows are kept within this, where every processor turns a float into the same integer.
const MAX_ROW: f32 = 1e6;

#[derive(Default)]
pub struct Mirror {
    pixels: AlignedBuffer,
    pub stride: usize,
    /// A row of the screen shows the row of the mirror that makes up this sum with it.
    pub flip: i32,
    /// The rows that are filled.
    pub rows: Rows,
    /// For each column, the first row that is known.
    pub known_from: PerColumn<i32>,
    layers: PerColumn<Layers>,
}

/// The surfaces of one column from the bottom up.
#[derive(Clone, Copy, Default)]
struct Layers {
    list: [Layer; MAX_LAYERS],
    count: usize,
}

/// A surface in one column. Row `r` of the mirror shows row `r * scale + shift` of the screen.
#[derive(Clone, Copy, Default)]
struct Layer {
    /// Its first row on the screen, and in the mirror.
    top: i32,
    mirror_top: i32,
    scale: f32,
    shift: f32,
    depth: f32,
}

impl Mirror {
    pub fn resize(&mut self, frame_stride: usize) {
        self.stride = frame_stride + 2 * BLOCK;
        self.pixels.resize(PACKET * self.stride);
    }

    /// From a column on.
    #[inline(always)]
    pub fn pixels(&self, column: usize) -> &[u32] {
        &self.pixels.get()[column * self.stride..]
    }

    /// Makes what `rows` of the job's patch reflect, where that is `below_eye` cells below the eye.
    pub fn fill<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        sprites: &StripSprites,
        below_eye: f32,
        rows: Rows,
        strip: &mut Strip,
    ) {
        let height = job.scene.camera.height as usize;
        self.flip = height as i32 - 1;
        self.rows = Rows { top: self.flip + 1 - rows.bottom, bottom: self.flip + 1 - rows.top };
        kernel!(lanes, { self.find_layers(lanes, job, below_eye) });
        for column in job.patch.columns.each().step_by(2) {
            let screen = &strip.column(column)[..height];
            let mirror = &mut self.pixels.get_mut()[column * self.stride..][..self.stride];
            let (layers, mut bottom) = (&self.layers[column], self.rows.bottom);
            for layer in &layers.list[..layers.count] {
                let top = layer.mirror_top.max(self.rows.top);
                if top < bottom {
                    layer.copy(screen, &mut mirror[top as usize..bottom as usize], top);
                    bottom = top;
                }
            }
            mirror[self.rows.top as usize..bottom as usize].fill(screen[0]);
        }
        self.add_sprites(lanes, job, sprites, below_eye, strip);
    }

    #[inline(always)]
    fn find_layers<L: Lanes>(&mut self, lanes: L, job: &Job, below_eye: f32) {
        let (camera, own) = (job.scene.camera, job.patch);
        // Something infinitely far away is flipped about the horizon.
        let far_shift = 2.0 * camera.horizon - 1.0 - self.flip as f32;
        let parallax = 2.0 * below_eye * camera.focal;
        let (floats, far_edge) =
            (|value| Floats::splat(lanes, value), Integers::load(lanes, &own.spans.rows.tops));
        let made = own.columns.bits() & 0x5555_5555 << own.columns.first;
        self.layers.iter_mut().for_each(|layers| layers.count = 0);
        // In each column: the first known row, and the screen's row above which the mirror is full.
        let (mut known_from, mut full_above) =
            (Integers::splat(lanes, self.rows.bottom), Integers::splat(lanes, -1));
        for patch in job.packet.patches.iter() {
            if matches!(patch.surface, Surface::Floor { .. }) {
                continue;
            }
            let RowRanges { tops, bottoms } = patch.spans.rows;
            let (top, bottom) = (Integers::load(lanes, &tops), Integers::load(lanes, &bottoms));
            let is_beyond = top.simd_lt(bottom) & bottom.simd_le(far_edge);
            let columns = is_beyond.to_bitmask() & made & patch.columns.bits();
            if columns == 0 {
                continue;
            }
            let depth = Floats::load(lanes, &patch.spans.fars);
            let (scale, shift, depth) = match patch.surface {
                Surface::Sky => (floats(1.0), floats(far_shift), floats(f32::INFINITY)),
                Surface::Ceiling { sector } => {
                    let ceiling = job.scene.geometry[sector].ceiling();
                    let rise = Floats::load(lanes, &job.packet.rays_x) * ceiling.slope.x
                        + Floats::load(lanes, &job.packet.rays_y) * ceiling.slope.y;
                    let above_eye =
                        (rise * depth + (ceiling.at(camera.eye) - camera.eye.z)).max(0.05);
                    let scale = above_eye / (above_eye + 2.0 * below_eye);
                    (scale, scale * (far_shift - camera.horizon) + camera.horizon, depth)
                }
                _ => (floats(1.0), (floats(parallax) / depth + 0.5).floor() + far_shift, depth),
            };
            let mirror_top = (top.to_float() - shift) / scale;
            let mirror_top: Integers<L> = mirror_top.clamp(-MAX_ROW, MAX_ROW).to_int();
            let is_own = Mask::from_bitmask(lanes, columns);
            known_from = is_own.select(known_from.min(mirror_top), known_from);
            let shows = mirror_top.simd_lt(self.rows.bottom) & full_above.simd_lt(top);
            full_above = (is_own & mirror_top.simd_le(self.rows.top))
                .select(full_above.max(top), full_above);
            let mut columns = columns & shows.to_bitmask();
            let (mirror_top, [scale, shift, depth]) =
                (mirror_top.to_array(), [scale.to_array(), shift.to_array(), depth.to_array()]);
            while columns != 0 {
                let column = columns.trailing_zeros() as usize % PACKET;
                columns &= columns - 1;
                self.layers[column].insert(Layer {
                    top: tops[column],
                    mirror_top: mirror_top[column],
                    scale: scale[column],
                    shift: shift[column],
                    depth: depth[column],
                });
            }
        }
        self.known_from = known_from.to_array();
    }

    fn add_sprites<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        sprites: &StripSprites,
        below_eye: f32,
        strip: &Strip,
    ) {
        let (camera, packet, own) = (job.scene.camera, job.packet, job.patch.columns);
        let [left, right] =
            [own.first, own.end].map(|column| (packet.first_column + column) as i32);
        for sprite in sprites.iter(job.scene) {
            if sprite.columns.end <= left || right <= sprite.columns.start {
                continue;
            }
            let axis = camera.horizon + below_eye * camera.focal / sprite.depth;
            let top = sprite.top - (2.0 * axis - 1.0 - self.flip as f32);
            // Its part below the floor is not reflected.
            let bottom = self.rows.bottom.min(self.flip + 1 - axis as i32);
            if sprite.billboard.anchor == Anchor::Lying
                || top >= bottom as f32
                || bottom <= self.rows.top
            {
                continue;
            }
            let mut rows = RowRanges { tops: [self.rows.top; PACKET], bottoms: [0; PACKET] };
            for column in own.each().step_by(2) {
                let layers = &self.layers[column];
                let nearer = layers.list[..layers.count]
                    .iter()
                    .take_while(|it| it.depth < sprite.clip_depth);
                rows.bottoms[column] = nearer.fold(bottom, |bottom, it| bottom.min(it.mirror_top));
            }
            let [first, end] = [sprite.columns.start.max(left), sprite.columns.end.min(right)]
                .map(|column| column as usize - packet.first_column);
            let (pixels, ahead) = (self.pixels.get_mut(), strip.ahead.clone());
            let mut mirror = Strip { stride: self.stride, pixels, ahead, ..*strip };
            sprite::paint_moved(
                lanes,
                job.scene,
                packet,
                sprite,
                top,
                (Columns { first, end }, &rows),
                &mut mirror,
            );
        }
    }
}

impl Layers {
    #[inline(always)]
    fn insert(&mut self, layer: Layer) {
        if self.count == MAX_LAYERS {
            return;
        }
        let mut at = self.count;
        while at > 0 && self.list[at - 1].top < layer.top {
            self.list[at] = self.list[at - 1];
            at -= 1;
        }
        self.list[at] = layer;
        self.count += 1;
    }
}

impl Layer {
    /// Fills some rows of the mirror, of which the first is `top`.
    fn copy(&self, screen: &[u32], mirror: &mut [u32], top: i32) {
        let first = top as f32 * self.scale + self.shift;
        let whole = screen.get(first as usize..).and_then(|rest| rest.get(..mirror.len()));
        if let Some(whole) = whole.filter(|_| self.scale == 1.0) {
            return mirror.copy_from_slice(whole);
        }
        let (mut position, step) = ((first * 65536.0) as u32 as u64, (self.scale * 65536.0) as u64);
        for pixel in mirror {
            *pixel = screen[((position >> 16) as usize).min(screen.len() - 1)];
            position += step;
        }
    }
}
