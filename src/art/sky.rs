//! Skies, laid out in columns for the raycaster.

use std::sync::Arc;

use super::Picture;
use super::texture::mean_light;
use crate::system::Pages;

/// A panorama that wraps once round the viewer. Each column is a plane of red, one of green and one
/// of blue, so that the raycaster can filter each with a single shuffle.
#[derive(Clone)]
pub struct Sky {
    planes: Pages<u8>,
    pub clouds: Option<Arc<Clouds>>,
}

/// What drifts over a sky.
pub struct Clouds(Pages<u8>);

impl Clouds {
    /// Planes of premultiplied red, green and blue, and of alpha.
    #[inline(always)]
    pub fn columns(&self) -> &[[[u8; Sky::STRIDE]; 4]] {
        self.0.as_chunks().0.as_chunks().0
    }
}

impl Sky {
    pub const WIDTH: usize = 1536;
    pub const HEIGHT: usize = 512;
    pub const HORIZON: usize = 384;
    /// A plane repeats its first and its last row this often.
    pub const PADDING: usize = 16;
    pub const STRIDE: usize = Self::HEIGHT + 2 * Self::PADDING;

    pub(super) fn new(picture: &Picture, clouds: Option<&Picture>) -> Self {
        Self {
            planes: Self::in_planes::<3>(picture),
            clouds: clouds.map(|it| Clouds(Self::in_planes::<4>(it)).into()),
        }
    }

    fn in_planes<const CHANNELS: usize>(picture: &Picture) -> Pages<u8> {
        let mut bytes = Pages::zeroed(Self::WIDTH * CHANNELS * Self::STRIDE);
        let columns = bytes.as_chunks_mut::<{ Self::STRIDE }>().0.as_chunks_mut::<CHANNELS>().0;
        for (x, planes) in columns.iter_mut().enumerate() {
            for at in 0..Self::STRIDE {
                let y = at.saturating_sub(Self::PADDING).min(picture.height - 1);
                for (plane, channel) in
                    planes.iter_mut().zip(picture.sample(x % picture.width, y).0)
                {
                    plane[at] = channel;
                }
            }
        }
        bytes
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
        &self.planes.as_chunks().0.as_chunks().0[u % Self::WIDTH]
    }

    pub fn planes_mut(&mut self, u: usize) -> &mut [[u8; Self::STRIDE]; 3] {
        &mut self.planes.as_chunks_mut().0.as_chunks_mut().0[u % Self::WIDTH]
    }

    /// As an opaque pixel.
    pub fn texel(&self, u: usize, v: usize) -> u32 {
        let [red, green, blue] = self.planes(u).each_ref().map(|plane| plane[Self::PADDING + v]);
        u32::from_le_bytes([red, green, blue, 0xff])
    }
}
