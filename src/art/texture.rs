//! Textures, laid out in columns for the raycaster.
//!
//! A texel is red, green and blue from the low byte up, and then its glow: the least light that it
//! is shown in, where 128 shows it as painted.

use super::{COLUMN_PADDING, Picture, TEXELS_PER_CELL, Tiles, sprite};

const SIDE: usize = TEXELS_PER_CELL;

/// A seamless square for walls, floors and ceilings.
pub struct Texture {
    frames: Vec<Ripmap>,
    /// What may be shown in its place, so that it does not repeat from cell to cell.
    pub tiles: Option<Tiles>,
    /// The mean linear light that its glowing parts give off.
    pub emission: [f32; 3],
    /// Whether any texel of any frame does.
    pub glows: bool,
}

impl Texture {
    const FRAMES_PER_SECOND: f32 = 8.0;

    pub(super) fn opaque(pictures: impl Iterator<Item = Picture>, tiles: Option<Tiles>) -> Self {
        let frames: Vec<Ripmap> =
            pictures.map(|picture| Ripmap::opaque(&picture, [0, 0])).collect();
        let texels = (0..SIDE).flat_map(|u| &frames[0].column(u, 0, 0)[..SIDE]).copied();
        let emission = mean_light(texels, |glow| f32::from(glow) / 128.0);
        let glows = (frames.iter().flat_map(Ripmap::texels))
            .chain(tiles.iter().flat_map(Tiles::texels))
            .any(|texel| texel >> 24 != 0);
        Self { frames, tiles, emission, glows }
    }

    /// Its texels are premultiplied, with alpha in the top byte, and it does not glow.
    pub(super) fn masked(pictures: impl Iterator<Item = Picture>) -> Self {
        let ripmap = |picture: Picture| {
            let channels = |u, v| sprite::channels(picture.sample(u, v));
            Ripmap::new(channels, sprite::average, |[texel @ .., _]| u32::from_le_bytes(texel))
        };
        Self {
            frames: pictures.map(ripmap).collect(),
            tiles: None,
            emission: [0.0; 3],
            glows: false,
        }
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

    /// Of the square of `picture` whose top left pixel is `corner`.
    pub(super) fn opaque(picture: &Picture, corner: [usize; 2]) -> Self {
        Self::new(|u, v| texel(picture, corner[0] + u, corner[1] + v), average, |texel| texel)
    }

    fn new<T: Copy>(
        sample: impl Fn(usize, usize) -> T,
        average: impl Fn(T, T) -> T,
        pack: impl Fn(T) -> u32,
    ) -> Self {
        let mut ripmap = Self(vec![0; Self::LENGTH].try_into().expect("the lengths are equal"));
        let mut columns: Vec<[T; SIDE]> =
            (0..SIDE).map(|u| std::array::from_fn(|v| sample(u, v))).collect();
        for u_level in 0..=Self::LAST_LEVEL {
            for (u, mut column) in columns.iter().copied().enumerate() {
                for v_level in 0..=Self::LAST_LEVEL {
                    let height = SIDE >> v_level;
                    let padded = &mut ripmap.0[Self::start(u, u_level, v_level)..];
                    for (v, texel) in padded[..height + COLUMN_PADDING].iter_mut().enumerate() {
                        *texel = pack(column[v & (height - 1)]);
                    }
                    for v in 0..height / 2 {
                        column[v] = average(column[2 * v], column[2 * v + 1]);
                    }
                }
            }
            let merged =
                |pair: &[[T; SIDE]]| std::array::from_fn(|v| average(pair[0][v], pair[1][v]));
            columns = columns.chunks_exact(2).map(merged).collect();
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
pub(super) fn mean_light(
    texels: impl Iterator<Item = u32>,
    weight: impl Fn(u8) -> f32,
) -> [f32; 3] {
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
