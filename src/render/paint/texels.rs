//! What all kernels share about texels and rows.

use super::lanes::Lanes;
use crate::art::Ripmap;
use crate::render::patch::Rows;

/// One texel, in the 16.16 fixed point of positions along a column.
pub const TEXEL: f32 = 65536.0;
/// The alpha of every finished pixel.
pub const OPAQUE: u32 = 0xff00_0000;
/// A mipmap level is used until one pixel spans 2 / this many of its texels.
pub const MIPMAP_BIAS: f32 = 1.5;

/// The mipmap level at which one pixel spans about one texel, where it spans `texels` unhalved.
#[inline(always)]
pub fn mipmap_level(texels: f32) -> u32 {
    // A float's exponent is the whole part of its logarithm.
    ((texels * MIPMAP_BIAS).to_bits() >> 23).saturating_sub(127).min(Ripmap::LAST_LEVEL)
}

/// The first row of each aligned vector that holds some of `rows`.
#[inline(always)]
pub fn vectors<L: Lanes>(rows: Rows) -> impl Iterator<Item = usize> {
    let (top, bottom) = (rows.top as usize, rows.bottom as usize);
    (top / L::COUNT..bottom.div_ceil(L::COUNT)).map(|vector| vector * L::COUNT)
}
