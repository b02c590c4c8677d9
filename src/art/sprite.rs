//! Sprites with their mipmaps, laid out in columns for the raycaster.
//!
//! A texel is premultiplied red, green and blue from the low byte up. Its top byte holds how much
//! it covers what is behind it (the high four bits) and how much it glows (the low four).

use std::f32::consts::TAU;
use std::sync::Arc;

use super::{Picture, VECTOR_PADDING};

/// The frames of one action, each from one or more view angles.
pub struct Animation(Vec<Vec<Arc<Sprite>>>);

impl Animation {
    /// A softened one has this many texels along each pixel of its pictures.
    pub const SOFT_ENLARGEMENT: usize = 3;

    pub(super) fn new(frames: Vec<Vec<Arc<Sprite>>>) -> Self {
        Self(frames)
    }

    pub fn still(sprite: Sprite) -> Self {
        Self(vec![vec![Arc::new(sprite)]])
    }

    pub fn frame_count(&self) -> usize {
        self.0.len()
    }

    /// `progress` runs from 0 to 1 over the frames. `turn` is in radians: at 0 the subject faces
    /// the viewer, and at a quarter turn it faces the screen's left.
    pub fn sprite(&self, progress: f32, turn: f32) -> &Arc<Sprite> {
        let views = &self.0[((progress * self.0.len() as f32) as usize).min(self.0.len() - 1)];
        let view = (turn / TAU * views.len() as f32).round() as i32;
        &views[view.rem_euclid(views.len() as i32) as usize]
    }
}

/// One picture at every size from its own down to a few texels.
pub struct Sprite {
    pub width: usize,
    pub height: usize,
    levels: [SpriteLevel; Self::LEVELS],
}

/// Premultiplied colour, alpha, and premultiplied glow.
pub(super) type Channels = [u8; 5];

const CLEAR: Channels = [0; 5];

/// From a premultiplied colour with its alpha, and a glow.
pub(super) fn channels(([red, green, blue, alpha], glow): ([u8; 4], u8)) -> Channels {
    [red, green, blue, alpha, (u32::from(glow) * u32::from(alpha) / 255) as u8]
}

pub(super) fn average(first: Channels, second: Channels) -> Channels {
    std::array::from_fn(|channel| first[channel].midpoint(second[channel]))
}

impl Sprite {
    const LEVELS: usize = 6;

    pub(super) fn of(picture: Picture) -> Arc<Self> {
        // Most pixels are clear.
        let sample = |x: usize, y: usize| match picture.pixels[y * picture.width + x] {
            [.., 0] => ([0; 4], 0),
            _ => picture.sample(x, y),
        };
        Arc::new(Self::from_fn(picture.width, picture.height, sample))
    }

    /// Enlarged through a tent filter, with a margin that the blur spreads into.
    pub(super) fn softened(picture: &Picture, radius: f32) -> Arc<Self> {
        const TIMES: usize = Animation::SOFT_ENLARGEMENT;
        let margin = radius as usize;
        // The pixels along one axis that a texel takes, each with its share.
        let taps = |texel: usize, length: usize| {
            let centre = (texel as f32 + 0.5) / TIMES as f32 - 0.5 - margin as f32;
            let share =
                move |at: usize| (1.0 - (at as f32 - centre).abs() / radius).max(0.0) / radius;
            let near =
                (centre - radius).ceil() as usize..length.min((centre + radius + 1.0) as usize);
            near.map(move |at| (at, share(at)))
        };
        let sample = |x, y| {
            let mut sum = [0.0; 5];
            for (column, across) in taps(x, picture.width) {
                for (row, down) in taps(y, picture.height) {
                    for (sum, channel) in sum.iter_mut().zip(channels(picture.sample(column, row)))
                    {
                        *sum += f32::from(channel) * across * down;
                    }
                }
            }
            let [colour @ .., glow] = sum;
            (colour.map(|channel| channel as u8), (255.0 * glow / colour[3].max(1.0)) as u8)
        };
        let [width, height] =
            [picture.width, picture.height].map(|side| (side + 2 * margin) * TIMES);
        Arc::new(Self::from_fn(width, height, sample))
    }

    /// `sample` gives the premultiplied colour with its alpha, and the glow. Colour with no alpha
    /// adds light to what is behind it.
    pub fn from_fn(
        width: usize,
        height: usize,
        sample: impl Fn(usize, usize) -> ([u8; 4], u8),
    ) -> Self {
        let mut texels = vec![CLEAR; width * height];
        for (x, column) in texels.chunks_mut(height).enumerate() {
            column.iter_mut().enumerate().for_each(|(y, texel)| *texel = channels(sample(x, y)));
        }
        let levels = std::array::from_fn(|level| {
            let rows = height.div_ceil(1 << level);
            let level = SpriteLevel::new(&texels, rows);
            texels = halved(&texels, rows);
            level
        });
        Self { width, height, levels }
    }

    /// The picture halved `level` times, counted from its top left corner.
    #[inline(always)]
    pub fn level(&self, level: u32) -> &SpriteLevel {
        &self.levels[level as usize]
    }
}

/// Only the part of each column between its first and last visible texel is kept.
pub struct SpriteLevel {
    /// With padding at the end.
    pub texels: Vec<u32>,
    /// For each column: the index of its first texel, and the rows that it fills, with the first in
    /// the low half and the end in the high half. An empty column follows the last.
    pub starts: Vec<u32>,
    pub rows: Vec<u32>,
}

impl SpriteLevel {
    fn new(channels: &[Channels], height: usize) -> Self {
        let mut texels = Vec::new();
        let keep_column = |column: &[Channels]| {
            let visible = |texel: &Channels| *texel != CLEAR;
            let top = column.iter().position(visible).unwrap_or(0);
            let bottom = column.iter().rposition(visible).map_or(0, |last| last + 1);
            let start = texels.len() as u32;
            texels.extend(column[top..bottom].iter().map(pack));
            (start, (bottom << 16 | top) as u32)
        };
        let (starts, rows) = channels.chunks(height).chain([&[][..]]).map(keep_column).unzip();
        texels.extend([0; 2 * VECTOR_PADDING]);
        texels.shrink_to_fit();
        Self { texels, starts, rows }
    }
}

fn pack(&[red, green, blue, alpha, glow]: &Channels) -> u32 {
    let four_bits = |value: u32| ((value + 8) / 17).min(15) as u8;
    let glow = if glow == 0 { 0 } else { u32::from(glow) * 255 / u32::from(alpha.max(1)) };
    u32::from_le_bytes([red, green, blue, four_bits(alpha.into()) << 4 | four_bits(glow)])
}

/// Averages each two by two texels of columns that are `height` long. Outside is clear.
fn halved(texels: &[Channels], height: usize) -> Vec<Channels> {
    let rows = height.div_ceil(2);
    let mut halves = vec![CLEAR; (texels.len() / height).div_ceil(2) * rows];
    for (both, column) in texels.chunks(2 * height).zip(halves.chunks_mut(rows)) {
        let (left, right) = both.split_at(height);
        for (y, half) in column.iter_mut().enumerate() {
            // In 12 bits each, the five channels add up as one number.
            let wide = |column: &[Channels], y: usize| match column.get(y) {
                None | Some(&CLEAR) => 0,
                Some(texel) => {
                    texel.iter().rfold(0, |bits, &channel| bits << 12 | u64::from(channel))
                }
            };
            let sum = wide(left, 2 * y)
                + wide(left, 2 * y + 1)
                + wide(right, 2 * y)
                + wide(right, 2 * y + 1);
            if sum != 0 {
                *half = std::array::from_fn(|channel| {
                    (((sum >> (12 * channel) & 0xfff) + 2) / 4) as u8
                });
            }
        }
    }
    halves
}
