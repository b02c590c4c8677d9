//! Spreads the light of a patch's knots over its rows and columns, and applies it to texels.
//!
//! A pixel is worked on as two pairs of 16-bit channels, red with blue and green with alpha.

use fearless_simd::prelude::*;

use super::knots::Knots;
use super::lattice::Lattice;
use super::sweep::Sweep;
use super::texels::OPAQUE;
use crate::render::lanes::Lanes;
use crate::render::patch::Patch;
use crate::render::space::Rgb;

/// The light of one patch.
pub struct Shading<'a, L: Lanes> {
    lattice: &'a Lattice,
    /// Both pairs of channels of every knot.
    pairs: [&'a [u32]; 2],
    fog: Fog<L>,
    glows: bool,
}

impl<'a, L: Lanes> Shading<'a, L> {
    /// `glows` tells whether any of the texels do.
    #[inline(always)]
    pub fn new(
        lanes: L,
        lattice: &'a Lattice,
        knots: &'a Knots,
        patch: &Patch,
        glows: bool,
    ) -> Self {
        let length = lattice.count() + L::COUNT;
        Self {
            lattice,
            pairs: [&knots.red_blue.get()[..length], &knots.green_clearness.get()[..length]],
            fog: Fog::new(lanes, patch.haze.colour()),
            glows,
        }
    }

    /// Paints the aligned vector that starts at `row` with each column's texels, lit and fogged.
    #[inline(always)]
    pub fn across(
        &self,
        lanes: L,
        row: usize,
        sweep: Sweep<L>,
        texels_of: impl FnMut(usize) -> L::u32s,
    ) {
        // Most textures have no glow and most rows no edge, and they get loops without.
        match (self.glows, sweep.is_ragged) {
            (false, false) => self.panels::<false, false>(lanes, row, sweep, texels_of),
            (false, true) => self.panels::<false, true>(lanes, row, sweep, texels_of),
            (true, _) => self.panels::<true, true>(lanes, row, sweep, texels_of),
        }
    }

    #[inline(always)]
    fn panels<const GLOWS: bool, const IS_RAGGED: bool>(
        &self,
        lanes: L,
        row: usize,
        mut sweep: Sweep<L>,
        mut texels_of: impl FnMut(usize) -> L::u32s,
    ) {
        let places = self.lattice.places_from(lanes, row);
        let mut first = places[0] >> 8;
        let between = Between {
            knots: (places >> 8) - first,
            weight: lanes.halves(places & 0xff | (places & 0xff) << 16),
        };
        let mut lefts = between.read(lanes, self.pairs, first);
        for panel in self.lattice.panels() {
            first += self.lattice.height;
            let rights = between.read(lanes, self.pairs, first);
            let share = lanes.halves(lanes.splat(panel.share));
            let clearness = lanes.spread_top_byte(((lefts[1] >> 1) + (rights[1] >> 1)).bitcast());
            let mut lighting = Lighting::<L> {
                factors: lefts,
                steps: [
                    lanes.multiply_high(rights[0], share) - lanes.multiply_high(lefts[0], share),
                    lanes.multiply_high(rights[1], share) - lanes.multiply_high(lefts[1], share),
                ],
                fog: self.fog.added(lanes, lanes.halves(!clearness)),
                glow_limit: ((clearness >> 24) + 1) >> 1 << 24,
            };
            sweep.go_on::<IS_RAGGED>(
                panel.end as usize,
                #[inline(always)]
                |column| [lighting.next::<GLOWS>(lanes, texels_of(column))],
            );
            lefts = rights;
        }
    }
}

/// For each row of a vector: the knot above it, counted from that of the first row, and how far
/// it is towards the next, out of 256.
struct Between<L: Lanes> {
    knots: L::u32s,
    weight: L::u16s,
}

impl<L: Lanes> Between<L> {
    /// Both pairs of channels in 8.8 fixed point, from knot `first` down.
    #[inline(always)]
    fn read(&self, lanes: L, pairs: [&[u32]; 2], first: u32) -> [L::u16s; 2] {
        let first = first as usize;
        [self.read_pair(lanes, pairs[0], first), self.read_pair(lanes, pairs[1], first)]
    }

    #[inline(always)]
    fn read_pair(&self, lanes: L, list: &[u32], first: usize) -> L::u16s {
        let list = &list[first..first + L::COUNT + 1];
        let above = lanes.halves(lanes.permute(lanes.load(list, 0), self.knots));
        let below = lanes.halves(lanes.permute(lanes.load(list, 1), self.knots));
        // A negative difference wraps round, and so does its product, to the right sum. The half
        // keeps the steps across, which are rounded, from wrapping too.
        (above << 8 | 0x80) + (below - above) * self.weight
    }
}

/// The light on one vector of rows, as it moves from column to column.
struct Lighting<L: Lanes> {
    /// Of both pairs of channels, in 8.8 fixed point, and what they gain with each column.
    factors: [L::u16s; 2],
    steps: [L::u16s; 2],
    fog: L::u32s,
    /// In the top byte, the most that a glowing texel gets through the fog.
    glow_limit: L::u32s,
}

impl<L: Lanes> Lighting<L> {
    #[inline(always)]
    fn next<const GLOWS: bool>(&mut self, lanes: L, texels: L::u32s) -> L::u32s {
        let [mut red_blue, mut green] = self.factors;
        self.factors = [red_blue + self.steps[0], green + self.steps[1]];
        if GLOWS {
            let glow = texels.to_bytes().min(self.glow_limit.to_bytes());
            let glow = lanes.halves(lanes.spread_top_byte(glow.bitcast()));
            (red_blue, green) = (red_blue.max(glow), green.max(glow));
        }
        lanes
            .lit(texels, [red_blue, green])
            .to_bytes()
            .saturating_add(self.fog.to_bytes())
            .bitcast()
    }
}

/// Multiplies both pairs of channels by factors below 2, where 0x8000 changes nothing. The results
/// are in 8.8 fixed point and halved, so that they cannot overflow.
#[inline(always)]
pub fn half_lit<L: Lanes>(lanes: L, pixels: L::u32s, factors: [L::u16s; 2]) -> [L::u16s; 2] {
    let pixels = lanes.halves(pixels);
    // Red is left under green, where it adds less than one step.
    [lanes.multiply_high(pixels << 8, factors[0]), lanes.multiply_high(pixels, factors[1])]
}

/// The pixels for what [`half_lit`] gives.
#[inline(always)]
pub fn doubled<L: Lanes>(pairs: [L::u16s; 2]) -> L::u32s {
    join::<L>(sum::<L>(pairs, pairs))
}

#[inline(always)]
pub fn sum<L: Lanes>(first: [L::u16s; 2], second: [L::u16s; 2]) -> [L::u16s; 2] {
    [first[0].saturating_add(second[0]), first[1].saturating_add(second[1])]
}

/// Both pairs of channels from 8.8 fixed point to pixels.
#[inline(always)]
pub fn join<L: Lanes>([red_blue, green_alpha]: [L::u16s; 2]) -> L::u32s {
    (red_blue >> 8 | green_alpha & 0xff00).bitcast()
}

/// Mixes all four bytes of each lane, with weights out of 256, into pairs for [`join`].
#[inline(always)]
pub fn mix<L: Lanes>(lanes: L, from: L::u32s, to: L::u32s, weight: L::u32s) -> [L::u16s; 2] {
    let (from, to) = (lanes.halves(from), lanes.halves(to));
    let weight = lanes.halves(weight | weight << 16);
    let rest = L::u16s::splat(lanes, 256) - weight;
    [(from & 0xff) * rest + (to & 0xff) * weight, (from >> 8) * rest + (to >> 8) * weight]
}

#[inline(always)]
pub fn blend<L: Lanes>(lanes: L, from: L::u32s, to: L::u32s, weight: L::u32s) -> L::u32s {
    join::<L>(mix(lanes, from, to, weight))
}

#[inline(always)]
pub fn bytes(colour: Rgb) -> [u32; 3] {
    colour.channels().map(|channel| u32::from((channel * 255.0 + 0.5) as u8))
}

/// A colour of fog, in halves that a product leaves in the bytes of a pixel.
pub struct Fog<L: Lanes> {
    red_blue: L::u16s,
    green: L::u16s,
}

impl<L: Lanes> Fog<L> {
    #[inline(always)]
    pub fn new(lanes: L, colour: Rgb) -> Self {
        let [red, green, blue] = bytes(colour);
        // One more makes up for the share, which is never whole.
        Self {
            red_blue: lanes.halves(lanes.splat((red + 1) | (blue + 1) << 16)),
            green: lanes.halves(lanes.splat(green << 8 | 0xff)),
        }
    }

    /// The opaque pixels that fog adds, at a share out of 65536 in both halves.
    #[inline(always)]
    pub fn added(&self, lanes: L, share: L::u16s) -> L::u32s {
        let green = lanes.multiply_high(self.green, share) & 0xff00;
        (lanes.multiply_high(self.red_blue, share) | green).bitcast::<L::u32s>() | OPAQUE
    }
}
