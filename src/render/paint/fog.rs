//! The colour that fog lays over what is behind it, and in which sight ends.

use fearless_simd::prelude::*;

use super::job::Job;
use super::strip::Strip;
use super::texels::OPAQUE;
use crate::render::colour::Rgb;
use crate::render::lanes::Lanes;

/// A colour of fog, in halves that a product leaves in the bytes of a pixel.
pub struct Fog<L: Lanes> {
    red_blue: L::u16s,
    green: L::u16s,
}

impl<L: Lanes> Fog<L> {
    #[inline(always)]
    pub fn new(lanes: L, colour: Rgb) -> Self {
        let [red, green, blue] = bytes(colour);
        Self {
            red_blue: lanes.halves(lanes.splat(red | blue << 16)),
            green: lanes.halves(lanes.splat(green << 8)),
        }
    }

    /// The opaque pixels that fog adds, at a share out of 65536 in both halves.
    #[inline(always)]
    pub fn added(&self, lanes: L, share: L::u16s) -> L::u32s {
        let green = lanes.multiply_high(self.green, share) & 0xff00;
        let colour = (lanes.multiply_high(self.red_blue, share) | green).bitcast::<L::u32s>();
        // One more makes up for rounding down, here and in the lit texel that it is added to.
        colour + (OPAQUE | 0x01_0101)
    }
}

/// Paints what lies beyond sight.
pub fn paint(job: &Job, strip: &mut Strip) {
    let [red, green, blue] = bytes(job.patch.ray_fog.colour());
    for column in job.patch.columns.each() {
        let rows = job.patch.spans.rows.rows(column);
        strip.column(column)[rows.top as usize..rows.bottom as usize]
            .fill(red | green << 8 | blue << 16 | OPAQUE);
    }
}

#[inline(always)]
fn bytes(colour: Rgb) -> [u32; 3] {
    colour.channels().map(|channel| u32::from((channel * 255.0 + 0.5) as u8))
}
