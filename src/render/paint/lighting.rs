//! Spreads the light of a patch's samples over its rows, and then from column to column.
//!
//! A pixel is worked on as two pairs of 16-bit channels, red with blue and green with alpha.

use fearless_simd::prelude::*;

use super::fog::Fog;
use super::job::Job;
use super::lattice::{Lattice, Panel};
use super::scratch::{AlignedBuffer, Vectors};
use super::texels::{OPAQUE, first_vector};
use crate::render::lanes::{Lanes, kernel};

/// Working memory.
#[derive(Default)]
pub struct RowLights {
    rows: AlignedBuffer,
    lighting: AlignedBuffer,
}

/// For each row of a vector: the sample above it, counted from `first`, and the weights of that and the next.
struct Between<L: Lanes> {
    first: L::u32s,
    samples: L::u32s,
    weights: L::u16s,
}

// SAFETY: it is made of vectors.
unsafe impl<L: Lanes> Vectors<L> for Between<L> {}

impl RowLights {
    /// The light where each panel begins, for one vector of rows after another. `pairs` are both pairs of
    /// channels of every sample, and are used up.
    #[inline(never)]
    pub fn spread<L: Lanes>(
        &mut self,
        lanes: L,
        job: &Job,
        lattice: &Lattice,
        mut pairs: [&mut [u32]; 2],
    ) -> &[Lighting<L>] {
        kernel!(lanes, {
            let (top, panels) = (first_vector::<L>(job.rows), lattice.panels());
            let count = (job.rows.bottom as usize - top).div_ceil(L::COUNT);
            let rows = self.rows.vectors::<L, Between<L>>(lanes, count);
            for (vector, between) in rows.iter_mut().enumerate() {
                let places = lattice.places_from(lanes, top + vector * L::COUNT);
                let (first, weight) = (lanes.splat(places[0]) >> 8, (places & 0xff) * 0x0101_0101);
                *between = Between {
                    first,
                    samples: (places >> 8) - first,
                    weights: lanes.halves(weight ^ 0x00ff_00ff),
                };
            }
            // Each channel gets that of the next sample beside it.
            for list in &mut pairs {
                for at in 0..lattice.count().div_ceil(L::COUNT) {
                    let list = &mut list[at * L::COUNT..][..L::COUNT + 1];
                    let next = lanes.halves(lanes.load(list, 1)) << 8;
                    lanes.store(lanes.load(list, 0) | next.bitcast::<L::u32s>(), list, 0);
                }
            }
            let length = lattice.count() + L::COUNT;
            let (pairs, height) =
                ([&pairs[0][..length], &pairs[1][..length]], lattice.height as usize);
            let all = self.lighting.vectors::<L, Lighting<L>>(lanes, count * panels.len());
            let (fog, mut next) = (Fog::new(lanes, job.patch.ray_fog.colour()), all.iter_mut());
            for between in rows {
                let mut first = between.first.as_slice()[0] as usize;
                let mut lefts = between.read(lanes, pairs, first);
                for (panel, lighting) in panels.iter().zip(&mut next) {
                    first += height;
                    let rights = between.read(lanes, pairs, first);
                    *lighting = Lighting::new(lanes, [lefts, rights], panel, &fog);
                    lefts = rights;
                }
            }
            all
        })
    }
}

impl<L: Lanes> Between<L> {
    /// Both pairs of channels in 8.8 fixed point, from sample `first` down. They are never less than
    /// a half, which keeps the steps across, which are rounded, from wrapping.
    #[inline(always)]
    fn read(&self, lanes: L, pairs: [&[u32]; 2], first: usize) -> [L::u16s; 2] {
        let red_blue = lanes.permute(lanes.load(pairs[0], first), self.samples);
        let green = lanes.permute(lanes.load(pairs[1], first), self.samples);
        [
            lanes.mix_bytes(lanes.halves(red_blue), self.weights),
            lanes.mix_bytes(lanes.halves(green), self.weights),
        ]
    }
}

/// The light on one vector of rows, as it moves from column to column.
#[derive(Clone, Copy)]
pub struct Lighting<L: Lanes> {
    /// Of both pairs of channels, in 8.8 fixed point, and what they gain with each column.
    factors: [L::u16s; 2],
    steps: [L::u16s; 2],
    fog: L::u32s,
}

// SAFETY: it is made of vectors.
unsafe impl<L: Lanes> Vectors<L> for Lighting<L> {}

impl<L: Lanes> Lighting<L> {
    /// Between the factors at both sides of a panel.
    #[inline(always)]
    fn new(lanes: L, [lefts, rights]: [[L::u16s; 2]; 2], panel: &Panel, fog: &Fog<L>) -> Self {
        let share = lanes.halves(lanes.splat(panel.share));
        let clearness =
            lanes.spread_top_byte(lanes.average(lefts[1].bitcast(), rights[1].bitcast()));
        Self {
            factors: lefts,
            steps: [
                lanes.multiply_high(rights[0], share) - lanes.multiply_high(lefts[0], share),
                lanes.multiply_high(rights[1], share) - lanes.multiply_high(lefts[1], share),
            ],
            fog: fog.added(lanes, lanes.halves(!clearness)),
        }
    }

    /// As it is so many columns on, moving by `stride` columns at a time.
    #[inline(always)]
    pub fn in_strides(self, skipped: usize, stride: usize) -> Self {
        let (Self { factors, steps, .. }, [skipped, stride]) =
            (&self, [skipped as u16, stride as u16]);
        Self {
            factors: [factors[0] + steps[0] * skipped, factors[1] + steps[1] * skipped],
            steps: [steps[0] * stride, steps[1] * stride],
            ..self
        }
    }

    #[inline(always)]
    pub fn next_over(
        &mut self,
        lanes: L,
        texels: L::u32s,
        behind: L::u32s,
        filter: [L::u16s; 2],
    ) -> L::u32s {
        let lit = lanes.lit(texels, self.factors).to_bytes();
        self.factors = [self.factors[0] + self.steps[0], self.factors[1] + self.steps[1]];
        let cover = lanes.spread_top_byte(texels);
        let fog = lanes.lit(self.fog, [lanes.halves(cover) >> 1; 2]).to_bytes();
        let clear = lanes.halves(!cover);
        let through =
            [lanes.multiply_high(clear, filter[0]), lanes.multiply_high(clear, filter[1])];
        let sum = lit.saturating_add(fog).saturating_add(lanes.lit(behind, through).to_bytes());
        sum.bitcast::<L::u32s>() | OPAQUE
    }

    #[inline(always)]
    pub fn next<const GLOWS: bool>(&mut self, lanes: L, texels: L::u32s) -> L::u32s {
        let [mut red_blue, mut green] = self.factors;
        self.factors = [red_blue + self.steps[0], green + self.steps[1]];
        if GLOWS {
            // The fog lets no more through than its clearness, of which 128 is all here.
            let limit = lanes.average(green.bitcast(), lanes.splat(0));
            let glow = texels.to_bytes().min(limit.to_bytes());
            let glow = lanes.halves(lanes.spread_top_byte(glow.bitcast()));
            (red_blue, green) = (red_blue.max(glow), green.max(glow));
        }
        let lit = lanes.lit(texels, [red_blue, green]);
        lit.to_bytes().saturating_add(self.fog.to_bytes()).bitcast()
    }
}
