//! Spreads the light of a patch's knots over its rows and columns, and applies it to texels.
//!
//! A pixel is worked on as two pairs of 16-bit channels, red with blue and green with alpha.

use fearless_simd::prelude::*;

use super::knots::Knots;
use super::lanes::{Lanes, kernel};
use super::texels::{OPAQUE, vectors};
use crate::render::frame::Aligned;
use crate::render::patch::Patch;
use crate::render::space::Rgb;

/// What the rows of one vector need: both pairs of light at the left edge, how much each gains
/// towards the right, and the fog. They lie together so that one bounds check covers them.
const TERMS: usize = 5;

#[derive(Default)]
pub struct Shading {
    /// For each row, its place among the knots in 16.16 fixed point.
    places: Aligned,
    terms: Aligned,
    /// From one column to the next, in 65536ths of the patch's width.
    weight_step: u32,
}

impl Shading {
    pub fn resize(&mut self, rows: usize) {
        self.places.resize(rows);
        self.terms.resize(rows * TERMS);
    }

    pub fn spread<L: Lanes>(&mut self, lanes: L, knots: &Knots, patch: &Patch) {
        self.weight_step = 0x10000 / (patch.spans().len() as u32 - 1).max(1);
        kernel!(lanes, {
            self.place_rows(lanes, &knots.rows);
            let fog = Fog::new(lanes, patch.haze.colour());
            let (red_blue, green) = (knots.red_blue.get(), knots.green_clearness.get());
            for row in vectors::<L>(patch.rows) {
                let first = self.places.get::<u32>()[row] >> 16;
                let places = lanes.load(self.places.get(), row);
                let weight = places >> 8 & 0xff;
                let between = Between {
                    knots: (places >> 16) - first,
                    weight: lanes.halves(weight | weight << 16),
                };
                let (left, right) = (first as usize, first as usize + knots.right);
                let terms = &mut self.terms.get_mut()[row * TERMS..][..TERMS * L::COUNT];
                let mut clearness = lanes.splat(0);
                for (pair, list) in [red_blue, green].into_iter().enumerate() {
                    let (left, right) =
                        (between.read(lanes, list, left), between.read(lanes, list, right));
                    lanes.store((left << 8 | 0x80).bitcast(), terms, 2 * pair * L::COUNT);
                    lanes.store((right - left).bitcast(), terms, (2 * pair + 1) * L::COUNT);
                    clearness = (left + right).bitcast::<L::u32s>() >> 17;
                }
                // Its top byte is the most that a glowing texel gets through.
                let glow_limit = (clearness + 1) >> 1 << 24;
                lanes.store(fog.added(lanes, clearness ^ 0xff) | glow_limit, terms, 4 * L::COUNT);
            }
        });
    }

    /// Stores overhang, and the next ones cover them.
    #[inline(always)]
    fn place_rows<L: Lanes>(&mut self, lanes: L, knot_rows: &[i32]) {
        let places = self.places.get_mut();
        lanes.store(lanes.splat(0), places, knot_rows[0] as usize / L::COUNT * L::COUNT);
        for (knot, &row) in knot_rows.iter().enumerate() {
            let end = knot_rows.get(knot + 1).map_or(row + 1, |&next| next);
            let step = 0x10000 / (end - row) as u32;
            let mut place = lanes.lane_numbers() * step + ((knot as u32) << 16);
            let mut row = row as usize;
            while row < end as usize {
                lanes.store(place, places, row);
                place += step * L::COUNT as u32;
                row += L::COUNT;
            }
        }
    }

    /// The shading of the patch's column `index`.
    #[inline(always)]
    pub fn column<L: Lanes>(&self, lanes: L, index: usize) -> ColumnShading<'_, L> {
        let weight = (index as u32 * self.weight_step) >> 8;
        ColumnShading { terms: self.terms.get(), weight: L::u16s::splat(lanes, weight as u16) }
    }
}

/// For each row of a vector: the knot above it, counted from that of the first row, and how far
/// it is towards the next, out of 256.
struct Between<L: Lanes> {
    knots: L::u32s,
    weight: L::u16s,
}

impl<L: Lanes> Between<L> {
    #[inline(always)]
    fn read(&self, lanes: L, list: &[u32], first: usize) -> L::u16s {
        let above = lanes.halves(lanes.permute(lanes.load(list, first), self.knots));
        let below = lanes.halves(lanes.permute(lanes.load(list, first + 1), self.knots));

        mix_halves::<L>(above, below, self.weight) >> 8
    }
}

pub struct ColumnShading<'a, L: Lanes> {
    terms: &'a [u32],
    /// How far the column is from the patch's left edge to its right, out of 256.
    weight: L::u16s,
}

impl<L: Lanes> ColumnShading<'_, L> {
    /// Lights and fogs the texels of the aligned vector that starts at `row`.
    #[inline(always)]
    pub fn apply(&self, lanes: L, texels: L::u32s, row: usize) -> L::u32s {
        let terms = &self.terms[row * TERMS..][..TERMS * L::COUNT];
        let fog = lanes.load(terms, 4 * L::COUNT).to_bytes();
        let glow = lanes.halves(lanes.spread_top_byte(texels.to_bytes().min(fog).bitcast()));
        let red_blue = self.light(lanes, terms, 0).max(glow) >> 8;
        let green = self.light(lanes, terms, 1).max(glow) >> 8;
        let lit = multiply(lanes, texels, red_blue, green);
        lit.to_bytes().saturating_add(fog).bitcast::<L::u32s>() | OPAQUE
    }

    #[inline(always)]
    fn light(&self, lanes: L, terms: &[u32], pair: usize) -> L::u16s {
        let left = lanes.halves(lanes.load(terms, 2 * pair * L::COUNT));
        left + lanes.halves(lanes.load(terms, (2 * pair + 1) * L::COUNT)) * self.weight
    }
}

/// Multiplies the channels of `pixels` by factors of up to 255, where 128 changes nothing.
#[inline(always)]
pub fn multiply<L: Lanes>(
    lanes: L,
    pixels: L::u32s,
    red_blue: L::u16s,
    green_alpha: L::u16s,
) -> L::u32s {
    let pixels = lanes.halves(pixels);
    let (low, high) = ((pixels & 0xff) * red_blue, (pixels >> 8) * green_alpha);
    (low.saturating_add(low) >> 8 | high.saturating_add(high) & 0xff00).bitcast()
}

/// From bytes to 8.8 fixed point, with weights out of 256.
#[inline(always)]
fn mix_halves<L: Lanes>(from: L::u16s, to: L::u16s, weight: L::u16s) -> L::u16s {
    // A negative difference wraps round, and so does its product, to the right sum.
    (from << 8 | 0x80) + (to - from) * weight
}

/// Mixes all four bytes of each lane, with weights out of 256.
#[inline(always)]
pub fn blend<L: Lanes>(lanes: L, from: L::u32s, to: L::u32s, weight: L::u32s) -> L::u32s {
    let (from, to, weight) =
        (lanes.halves(from), lanes.halves(to), lanes.halves(weight | weight << 16));
    let (low, high) = (
        mix_halves::<L>(from & 0xff, to & 0xff, weight),
        mix_halves::<L>(from >> 8, to >> 8, weight),
    );
    (low >> 8 | high & 0xff00).bitcast()
}

#[inline(always)]
pub fn bytes(colour: Rgb) -> [u32; 3] {
    colour.channels().map(|channel| u32::from((channel * 255.0 + 0.5) as u8))
}

/// A colour of fog.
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
            green: lanes.halves(lanes.splat(green)),
        }
    }

    /// The pixels that fog adds at an `amount` of up to 255.
    #[inline(always)]
    pub fn added(&self, lanes: L, amount: L::u32s) -> L::u32s {
        let amount = lanes.halves(amount | amount << 16);
        ((self.red_blue * amount + 0xff) >> 8 | (self.green * amount + 0xff) & 0xff00).bitcast()
    }
}
