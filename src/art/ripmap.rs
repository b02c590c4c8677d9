//! One square of a texture at every size, laid out in columns for the raycaster.
//!
//! A texel is red, green and blue from the low byte up, and then its glow: the least light that it
//! is shown in, where 128 shows it as painted.

use super::{Picture, TEXELS_PER_CELL, VECTOR_PADDING};

const SIDE: usize = TEXELS_PER_CELL;

/// A mipmap that halves width and height separately, so that a surface seen at a slant is filtered
/// only in the direction in which it is foreshortened.
pub struct Ripmap(Box<[u32; Self::LENGTH]>);

impl Ripmap {
    /// The most halvings, which leave 4 texels.
    pub const LAST_LEVEL: u32 = 5;
    /// Unused texels after each column, which spread the columns over all the cache's sets.
    pub const PADDING: u32 = 2;
    /// The texels of one column at all the levels of its height, with their padding.
    pub const ALL_HEIGHTS: u32 =
        Self::first_texel(Self::LAST_LEVEL + 1) as u32 + (Self::LAST_LEVEL + 1) * Self::PADDING;
    pub const LENGTH: usize =
        Self::first_texel(Self::LAST_LEVEL + 1) * Self::ALL_HEIGHTS as usize + VECTOR_PADDING;

    /// Of the square of `picture` whose top left pixel is `corner`.
    pub(super) fn opaque(picture: &Picture, corner: [usize; 2]) -> Self {
        Self::new(|u, v| texel(picture, corner[0] + u, corner[1] + v), average, |texel| texel)
    }

    pub(super) fn new<T: Copy>(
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
                    let texels = &mut ripmap.0[Self::start(u, u_level, v_level)..][..height];
                    texels.iter_mut().zip(&column).for_each(|(texel, &value)| *texel = pack(value));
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
            + u * ((SIDE >> v_level) + Self::PADDING as usize)
    }

    /// Column `u` of the given levels.
    #[inline(always)]
    pub fn column(&self, u: usize, u_level: u32, v_level: u32) -> &[u32] {
        &self.0[Self::start(u, u_level, v_level)..][..SIDE >> v_level]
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
