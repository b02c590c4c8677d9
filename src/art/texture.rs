//! Textures and skies, laid out in columns for the raycaster.
//!
//! A texel is red, green and blue from the low byte up, and then its glow: the least light that it
//! is shown in, where 128 shows it as painted.

use super::{COLUMN_PADDING, Picture, TEXELS_PER_CELL};

const SIDE: usize = TEXELS_PER_CELL;

/// A seamless square for walls, floors and ceilings.
pub struct Texture {
    frames: Vec<Ripmap>,
    /// The mean linear light that its glowing parts give off.
    pub emission: [f32; 3],
    /// Whether any texel of any frame does.
    pub glows: bool,
}

impl Texture {
    const FRAMES_PER_SECOND: f32 = 8.0;

    pub(super) fn new(pictures: impl Iterator<Item = Picture>) -> Self {
        let frames: Vec<Ripmap> = pictures.map(|picture| Ripmap::new(&picture)).collect();
        let texels = (0..SIDE).flat_map(|u| &frames[0].column(u, 0, 0)[..SIDE]).copied();
        let emission = mean_light(texels, |glow| f32::from(glow) / 128.0);
        let glows = frames.iter().flat_map(Ripmap::texels).any(|texel| texel >> 24 != 0);
        Self { frames, emission, glows }
    }

    pub fn frame_at(&self, seconds: f32) -> &Ripmap {
        &self.frames[(seconds * Self::FRAMES_PER_SECOND) as usize % self.frames.len()]
    }
}

/// A mipmap that halves width and height separately, so that a surface seen at a slant is filtered
/// only in the direction in which it is foreshortened.
pub struct Ripmap(Box<[u32; Self::LENGTH]>);

impl Ripmap {
    /// The most halvings, which leave 4 texels.
    pub const LAST_LEVEL: u32 = 5;
    /// Each level of a column is followed by its own beginning, so a vector can read past the seam.
    pub const PADDING: u32 = COLUMN_PADDING as u32;
    /// The texels of one column at all the levels of its height, with their padding.
    pub const ALL_HEIGHTS: u32 =
        Self::first_texel(Self::LAST_LEVEL + 1) as u32 + (Self::LAST_LEVEL + 1) * Self::PADDING;
    pub const LENGTH: usize = Self::first_texel(Self::LAST_LEVEL + 1) * Self::ALL_HEIGHTS as usize;

    fn new(picture: &Picture) -> Self {
        let mut ripmap = Self(vec![0; Self::LENGTH].try_into().expect("the lengths are equal"));
        for u_level in 0..=Self::LAST_LEVEL {
            for u in 0..SIDE >> u_level {
                let mut column: [u32; SIDE] = std::array::from_fn(|v| match u_level {
                    0 => texel(picture, u, v),
                    _ => {
                        let half = |side: usize| ripmap.column(2 * u + side, u_level - 1, 0)[v];
                        average(half(0), half(1))
                    }
                });
                for v_level in 0..=Self::LAST_LEVEL {
                    let height = SIDE >> v_level;
                    let padded = &mut ripmap.0[Self::start(u, u_level, v_level)..];
                    for (v, texel) in padded[..height + COLUMN_PADDING].iter_mut().enumerate() {
                        *texel = column[v & (height - 1)];
                    }
                    for v in 0..height / 2 {
                        column[v] = average(column[2 * v], column[2 * v + 1]);
                    }
                }
            }
        }
        ripmap
    }

    /// How many texels the levels before `level` take along one axis.
    const fn first_texel(level: u32) -> usize {
        2 * SIDE - ((2 * SIDE) >> level)
    }

    /// The columns of one pair of levels lie together, so that a surface touches little memory.
    fn start(u: usize, u_level: u32, v_level: u32) -> usize {
        let taller = Self::first_texel(v_level) + (v_level * Self::PADDING) as usize;
        Self::first_texel(u_level) * Self::ALL_HEIGHTS as usize
            + (SIDE >> u_level) * taller
            + u * ((SIDE >> v_level) + COLUMN_PADDING)
    }

    /// Column `u` of the given levels, with its padding.
    #[inline(always)]
    pub fn column(&self, u: usize, u_level: u32, v_level: u32) -> &[u32] {
        &self.0[Self::start(u, u_level, v_level)..][..(SIDE >> v_level) + COLUMN_PADDING]
    }

    #[inline(always)]
    pub fn texels(&self) -> &[u32; Self::LENGTH] {
        &self.0
    }
}

/// A panorama that wraps once round the viewer. Each column is a plane of red, one of green and one
/// of blue, so that the raycaster can filter each with a single shuffle.
pub struct Sky {
    columns: Vec<[[u8; Self::STRIDE]; 3]>,
}

impl Sky {
    pub const WIDTH: usize = 1536;
    pub const HEIGHT: usize = 512;
    pub const HORIZON: usize = 384;
    /// A plane repeats its first and its last row this often.
    pub const PADDING: usize = 16;
    pub const STRIDE: usize = Self::HEIGHT + 2 * Self::PADDING;

    pub(super) fn new(picture: &Picture) -> Self {
        let mut columns = vec![[[0; Self::STRIDE]; 3]; Self::WIDTH];
        for (x, [reds, greens, blues]) in columns.iter_mut().enumerate() {
            for at in 0..Self::STRIDE {
                let y = at.saturating_sub(Self::PADDING).min(picture.height - 1);
                [reds[at], greens[at], blues[at], _] = picture.sample(x % picture.width, y).0;
            }
        }
        Self { columns }
    }

    /// Which way the sky is brightest above the horizon, in radians, and its linear colour there.
    pub fn brightest(&self) -> (f32, [f32; 3]) {
        const SLICE: usize = 24;
        let slice = |first: usize| {
            let texels = (first..first + SLICE)
                .step_by(4)
                .flat_map(|u| (0..Self::HORIZON).map(move |v| self.texel(u, v)));
            let turns = (first + SLICE / 2) as f32 / Self::WIDTH as f32;
            (turns * std::f32::consts::TAU, mean_light(texels, |_| 1.0))
        };
        let brightness = |(_, colour): &(f32, [f32; 3])| colour.iter().sum::<f32>();
        let slices = (0..Self::WIDTH).step_by(SLICE).map(slice);
        slices.max_by(|a, b| brightness(a).total_cmp(&brightness(b))).unwrap_or_default()
    }

    /// Column `u`, with its padding.
    #[inline(always)]
    pub fn planes(&self, u: usize) -> &[[u8; Self::STRIDE]; 3] {
        &self.columns[u % Self::WIDTH]
    }

    /// As an opaque pixel.
    pub fn texel(&self, u: usize, v: usize) -> u32 {
        let [red, green, blue] = self.planes(u).each_ref().map(|plane| plane[Self::PADDING + v]);
        u32::from_le_bytes([red, green, blue, 0xff])
    }
}

fn texel(picture: &Picture, x: usize, y: usize) -> u32 {
    let ([red, green, blue, _], glow) = picture.sample(x, y);
    u32::from_le_bytes([red, green, blue, glow.div_ceil(2)])
}

/// The mean of each byte. It is taken over squares, which are near to linear light, so that fine
/// bright detail does not darken with distance.
fn average(first: u32, second: u32) -> u32 {
    let (first, second) = (first.to_le_bytes(), second.to_le_bytes());
    u32::from_le_bytes(std::array::from_fn(|channel| {
        let (first, second) = (f32::from(first[channel]), f32::from(second[channel]));
        (((first * first + second * second) * 0.5).sqrt() + 0.5) as u8
    }))
}

/// The mean linear colour of `texels`, each scaled by what `weight` makes of its glow.
fn mean_light(texels: impl Iterator<Item = u32>, weight: impl Fn(u8) -> f32) -> [f32; 3] {
    let (mut sum, mut count) = ([0.0; 3], 0.0);
    for texel in texels {
        let [colour @ .., glow] = texel.to_le_bytes();
        for (sum, channel) in sum.iter_mut().zip(colour) {
            *sum += (f32::from(channel) / 255.0 * weight(glow)).powi(2);
        }
        count += 1.0;
    }
    sum.map(|sum| sum / count)
}
