//! Textures: their frames, their tiles and the light that they give.

use super::{Picture, Ripmap, TEXELS_PER_CELL, Tiles, sprite};

const SIDE: usize = TEXELS_PER_CELL;

/// A seamless square for walls, floors and ceilings.
pub struct Texture {
    frames: Vec<Ripmap>,
    /// What may be shown in its place, so that it does not repeat from cell to cell.
    pub(super) tiles: Option<Tiles>,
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
        let texels = (0..SIDE).flat_map(|u| frames[0].column(u, 0, 0)).copied();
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

    /// Its tiles, unless they would vary a surface that is to look the same from cell to cell.
    #[inline(always)]
    pub fn tiles(&self, may_vary: bool) -> Option<&Tiles> {
        self.tiles.as_ref().filter(|tiles| may_vary || tiles.is_plain)
    }

    pub fn frame_at(&self, seconds: f32) -> &Ripmap {
        &self.frames
            [((seconds * Self::FRAMES_PER_SECOND) as u32 % self.frames.len() as u32) as usize]
    }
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
