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
use super::scratch::AlignedBuffer;
use super::sprite;
use super::strip::Strip;
use super::strip_sprites::StripSprites;
use crate::render::bits::ones;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Floats, Integers, Lanes, Mask, kernel};
use crate::render::patch::{Columns, PACKET, PerColumn, RowRanges, Rows};
use crate::render::slots::Slots;
use crate::render::surface::Surface;
use crate::render::things::Anchor;

/// More make a frame allocate.
const USUAL_MAX_LAYERS: usize = 128;
/// Rows are kept within this, where every processor turns a float into the same integer.
const MAX_ROW: f32 = 1e6;

pub struct Mirror {
    pixels: AlignedBuffer,
    pub stride: usize,
    /// A row of the screen shows the row of the mirror that makes up this sum with it.
    pub flip: i32,
    /// The rows that are filled.
    pub rows: Rows,
    /// For each column, the first row that is known.
    pub known_from: PerColumn<i32>,
    layers: Slots<Layer>,
}

/// A surface that shows in the mirror. Row `r` of the mirror shows row `r * scale + shift` of the screen.
#[derive(Default)]
#[repr(C, align(64))]
struct Layer {
    /// Its first row on the screen. In the columns where it does not show, that is above all rows.
    screen_tops: PerColumn<i32>,
    /// In the mirror: its first row, and the end of what the surfaces below it leave.
    rows: RowRanges,
    scales: PerColumn<f32>,
    shifts: PerColumn<f32>,
    depths: PerColumn<f32>,
    /// The greatest of its depth and theirs.
    deepest: PerColumn<f32>,
    /// A bit for each in which it shows.
    columns: u64,
}

impl Default for Mirror {
    fn default() -> Self {
        Self {
            pixels: AlignedBuffer::default(),
            stride: 0,
            flip: 0,
            rows: Rows::default(),
            known_from: [0; _],
            layers: Slots::with_capacity(USUAL_MAX_LAYERS),
        }
    }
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
        kernel!(lanes, {
            let made = job.patch.columns.bits() & 0x5555_5555 << job.patch.columns.first;
            self.find_layers(lanes, job, below_eye, made);
            self.stack_layers(lanes);
            let (pixels, top) = (self.pixels.get_mut(), self.rows.top);
            let unknown =
                Integers::splat(lanes, top).simd_lt(Integers::load(lanes, &self.known_from));
            for column in ones(made & unknown.to_bitmask()) {
                let rows = top as usize..self.known_from[column] as usize;
                pixels[column * self.stride..][rows].fill(strip.column(column)[0]);
            }
            for layer in self.layers.iter() {
                for column in ones(layer.columns) {
                    let Rows { top: first, bottom } = layer.rows.rows(column);
                    if first.max(top) < bottom {
                        let mirror = &mut pixels[column * self.stride..][..bottom as usize];
                        layer.copy(column, &strip.column(column)[..height], mirror, first.max(top));
                    }
                }
            }
            self.add_sprites(lanes, job, sprites, (below_eye, made), strip);
        });
    }

    #[inline(always)]
    fn find_layers<L: Lanes>(&mut self, lanes: L, job: &Job, below_eye: f32, made: u64) {
        let (camera, own) = (job.scene.camera, job.patch);
        // Something infinitely far away is flipped about the horizon.
        let far_shift = 2.0 * camera.horizon - 1.0 - self.flip as f32;
        let parallax = 2.0 * below_eye * camera.focal;
        let (floats, far_edge) =
            (|value| Floats::splat(lanes, value), Integers::load(lanes, &own.spans.rows.tops));
        self.layers.clear();
        // In each column: the first known row, and the screen's row above which the mirror is full.
        let (mut known_from, mut full_above) =
            (Integers::splat(lanes, self.rows.bottom), Integers::splat(lanes, -1));
        for patch in job.packet.patches.iter() {
            if matches!(patch.surface, Surface::Floor { .. }) {
                continue;
            }
            let RowRanges { tops, bottoms } = &patch.spans.rows;
            let (top, bottom) = (Integers::load(lanes, tops), Integers::load(lanes, bottoms));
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
            let columns = columns & shows.to_bitmask();
            if columns != 0 {
                let layer = self.layers.add();
                (is_own & shows)
                    .select(top, Integers::splat(lanes, -1))
                    .store(&mut layer.screen_tops);
                mirror_top.store(&mut layer.rows.tops);
                scale.store(&mut layer.scales);
                shift.store(&mut layer.shifts);
                depth.store(&mut layer.depths);
                layer.columns = columns;
            }
        }
        known_from.store(&mut self.known_from);
    }

    /// Finds for each layer what those below it on the screen amount to.
    #[inline(always)]
    fn stack_layers<L: Lanes>(&mut self, lanes: L) {
        for index in 0..self.layers.len() {
            let own_top = Integers::load(lanes, &self.layers[index].screen_tops);
            let mut bottom = Integers::splat(lanes, self.rows.bottom);
            let mut deepest = Floats::load(lanes, &self.layers[index].depths);
            for other in self.layers.iter() {
                let is_below = own_top.simd_lt(Integers::load(lanes, &other.screen_tops));
                bottom =
                    is_below.select(bottom.min(Integers::load(lanes, &other.rows.tops)), bottom);
                deepest = is_below.select(deepest.max(Floats::load(lanes, &other.depths)), deepest);
            }
            bottom.store(&mut self.layers[index].rows.bottoms);
            deepest.store(&mut self.layers[index].deepest);
        }
    }

    #[inline(always)]
    fn add_sprites<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        sprites: &StripSprites,
        (below_eye, made): (f32, u64),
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
                || bottom.min((top + sprite.bottom - sprite.top) as i32 + 2) <= self.rows.top
            {
                continue;
            }
            let mut bottoms = Mask::from_bitmask(lanes, made)
                .select(Integers::splat(lanes, bottom), Integers::splat(lanes, 0));
            for layer in self.layers.iter() {
                let hides = Floats::load(lanes, &layer.deepest).simd_lt(sprite.clip_depth)
                    & Mask::from_bitmask(lanes, layer.columns);
                bottoms =
                    hides.select(bottoms.min(Integers::load(lanes, &layer.rows.tops)), bottoms);
            }
            let rows = [Integers::splat(lanes, self.rows.top), bottoms];
            let [first, end] = [sprite.columns.start.max(left), sprite.columns.end.min(right)]
                .map(|column| column as usize - packet.first_column);
            let (pixels, ahead) = (self.pixels.get_mut(), strip.ahead.clone());
            let mut mirror = Strip { stride: self.stride, pixels, ahead, ..*strip };
            sprite::paint_clipped(
                lanes,
                job.scene,
                packet,
                sprite,
                top,
                (Columns { first, end }, rows),
                &mut mirror,
            );
        }
    }
}

impl Layer {
    /// Fills one column of the mirror from row `top` on.
    #[inline(always)]
    fn copy(&self, column: usize, screen: &[u32], mirror: &mut [u32], top: i32) {
        let (scale, mirror) = (self.scales[column], &mut mirror[top as usize..]);
        let first = top as f32 * scale + self.shifts[column];
        let whole = screen.get(first as u32 as usize..).and_then(|rest| rest.get(..mirror.len()));
        if let Some(whole) = whole.filter(|_| scale == 1.0) {
            return mirror.copy_from_slice(whole);
        }
        let (mut position, step) = ((first * 65536.0) as u32 as u64, (scale * 65536.0) as u64);
        for pixel in mirror {
            *pixel = screen[((position >> 16) as usize).min(screen.len() - 1)];
            position += step;
        }
    }
}
