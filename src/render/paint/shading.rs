//! Spreads the light of a patch's knots over its rows and columns, and applies it to texels.
//!
//! A pixel is worked on as two pairs of 16-bit channels, red with blue and green with alpha.

use fearless_simd::prelude::*;

use super::knots::Knots;
use super::sweep::Sweep;
use super::texels::OPAQUE;
use crate::render::frame::Aligned;
use crate::render::lanes::Lanes;
use crate::render::patch::Patch;
use crate::render::space::Rgb;

/// The light of one patch.
pub struct Shading<'a, L: Lanes> {
    knots: &'a Knots,
    /// For each row, its place among the knots in 16.16 fixed point.
    places: &'a [u32],
    fog: Fog<L>,
    /// From one column to the next, in 256ths of the patch's width.
    weight_step: u16,
    glows: bool,
}

impl<'a, L: Lanes> Shading<'a, L> {
    /// `glows` tells whether any of the texels do.
    #[inline(always)]
    pub fn new(lanes: L, knots: &'a mut Knots, patch: &Patch, glows: bool) -> Self {
        Self::place_rows(lanes, &knots.rows, &mut knots.places);
        Self {
            knots,
            places: knots.places.get(),
            fog: Fog::new(lanes, patch.haze.colour()),
            weight_step: 256 / (patch.columns.count() as u16 - 1).max(1),
            glows,
        }
    }

    /// Stores overhang, and the next ones cover them.
    #[inline(always)]
    fn place_rows(lanes: L, knot_rows: &[i32], places: &mut Aligned) {
        let places = places.get_mut();
        lanes.store(lanes.splat(0), places, knot_rows[0] as usize / L::COUNT * L::COUNT);
        for (knot, &row) in knot_rows.iter().enumerate() {
            let end = knot_rows.get(knot + 1).map_or(row + 1, |&next| next);
            let step = 0x10000 / (end - row) as u32;
            let mut place = lanes.lane_numbers() * step + ((knot as u32) << 16);
            let mut row = row as u32 as usize;
            while row < end as usize {
                lanes.store(place, places, row);
                place += step * L::COUNT as u32;
                row += L::COUNT;
            }
        }
    }

    /// The light in the first column, for the aligned vector that starts at `row`.
    #[inline(always)]
    pub fn rows(&self, lanes: L, row: usize) -> Lighting<L> {
        let (first, places) = (self.places[row] >> 16, lanes.load(self.places, row));
        let weight = places >> 8 & 0xff;
        let between =
            Between { knots: (places >> 16) - first, weight: lanes.halves(weight | weight << 16) };
        let (left, right) = (first as usize, (first + self.knots.right as u32) as usize);
        let (red_blue, green) = (self.knots.red_blue.get(), self.knots.green_clearness.get());
        let lefts = [between.read(lanes, red_blue, left), between.read(lanes, green, left)];
        let rights = [between.read(lanes, red_blue, right), between.read(lanes, green, right)];
        let clearness = (lefts[1] + rights[1]).bitcast::<L::u32s>() >> 17;
        Lighting {
            row,
            factors: [lefts[0] << 8 | 0x80, lefts[1] << 8 | 0x80],
            steps: [
                (rights[0] - lefts[0]) * self.weight_step,
                (rights[1] - lefts[1]) * self.weight_step,
            ],
            fog: self.fog.added(lanes, clearness ^ 0xff) | OPAQUE,
            glow_limit: (clearness + 1) >> 1 << 24,
            glows: self.glows,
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
    #[inline(always)]
    fn read(&self, lanes: L, list: &[u32], first: usize) -> L::u16s {
        let list = &list[first..first + L::COUNT + 1];
        let above = lanes.halves(lanes.permute(lanes.load(list, 0), self.knots));
        let below = lanes.halves(lanes.permute(lanes.load(list, 1), self.knots));
        mix_halves::<L>(above, below, self.weight) >> 8
    }
}

/// The light on one vector of rows, as it moves from column to column.
pub struct Lighting<L: Lanes> {
    row: usize,
    /// Of both pairs of channels, in 8.8 fixed point, and what they gain with each column.
    factors: [L::u16s; 2],
    steps: [L::u16s; 2],
    fog: L::u32s,
    /// In the top byte, the most that a glowing texel gets through the fog.
    glow_limit: L::u32s,
    glows: bool,
}

impl<L: Lanes> Lighting<L> {
    /// Paints the rows with each column's texels, lit and fogged.
    #[inline(always)]
    pub fn across(
        mut self,
        lanes: L,
        sweep: &mut Sweep,
        mut texels_of: impl FnMut(usize) -> L::u32s,
    ) {
        // Most textures have no glow, and get a loop without it.
        if self.glows {
            sweep.across(
                lanes,
                self.row,
                #[inline(always)]
                |column| self.next::<true>(lanes, texels_of(column)),
            );
        } else {
            sweep.across(
                lanes,
                self.row,
                #[inline(always)]
                |column| self.next::<false>(lanes, texels_of(column)),
            );
        }
    }

    #[inline(always)]
    fn next<const GLOWS: bool>(&mut self, lanes: L, texels: L::u32s) -> L::u32s {
        let [mut red_blue, mut green] = self.factors;
        self.factors = [red_blue + self.steps[0], green + self.steps[1]];
        if GLOWS {
            let glow = texels.to_bytes().min(self.glow_limit.to_bytes());
            let glow = lanes.halves(lanes.spread_top_byte(glow.bitcast()));
            (red_blue, green) = (red_blue.max(glow), green.max(glow));
        }
        let lit = doubled::<L>(half_lit(lanes, texels, [red_blue, green]));
        lit.to_bytes().saturating_add(self.fog.to_bytes()).bitcast()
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

/// From bytes to 8.8 fixed point, with weights out of 256.
#[inline(always)]
fn mix_halves<L: Lanes>(from: L::u16s, to: L::u16s, weight: L::u16s) -> L::u16s {
    // A negative difference wraps round, and so does its product, to the right sum.
    (from << 8 | 0x80) + (to - from) * weight
}

/// Mixes all four bytes of each lane, with weights out of 256, into pairs for [`join`].
#[inline(always)]
pub fn mix<L: Lanes>(lanes: L, from: L::u32s, to: L::u32s, weight: L::u32s) -> [L::u16s; 2] {
    let (from, to, weight) =
        (lanes.halves(from), lanes.halves(to), lanes.halves(weight | weight << 16));
    [mix_halves::<L>(from & 0xff, to & 0xff, weight), mix_halves::<L>(from >> 8, to >> 8, weight)]
}

#[inline(always)]
pub fn blend<L: Lanes>(lanes: L, from: L::u32s, to: L::u32s, weight: L::u32s) -> L::u32s {
    join::<L>(mix(lanes, from, to, weight))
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
