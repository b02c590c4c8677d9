//! Spreads the light of a patch's samples over its rows and columns, and applies it to texels.
//!
//! A pixel is worked on as two pairs of 16-bit channels, red with blue and green with alpha.

use fearless_simd::prelude::*;

use super::fog::Fog;
use super::job::Job;
use super::lattice::Lattice;
use super::samples::LightSamples;
use super::strip::Strip;
use super::sweep::Sweep;
use super::texel_block::TexelBlock;
use super::texels::OPAQUE;
use crate::render::colour::Rgb;
use crate::render::lanes::{Lanes, kernel};

/// Where the end of a gap lies in its patch.
pub enum End {
    First,
    Within,
    Beyond,
}

/// The light of one patch.
pub struct Shading<'a, L: Lanes> {
    pub job: &'a Job<'a>,
    lattice: &'a Lattice,
    /// Both pairs of channels of every sample.
    pairs: [&'a [u32]; 2],
    fog: Fog<L>,
    pub glows: bool,
}

impl<'a, L: Lanes> Shading<'a, L> {
    /// `glows` tells whether any of the texels do.
    #[inline(always)]
    pub fn new(
        lanes: L,
        lattice: &'a Lattice,
        samples: &'a LightSamples,
        job: &'a Job,
        glows: bool,
    ) -> Self {
        let length = lattice.count() + L::COUNT;
        Self {
            job,
            lattice,
            pairs: [&samples.red_blue.get()[..length], &samples.green_clearness.get()[..length]],
            fog: Fog::new(lanes, job.patch.ray_fog.colour()),
            glows,
        }
    }

    /// Paints a vector of rows with each column's texels, lit and fogged. None of them may glow.
    #[inline(always)]
    pub fn across(
        &self,
        lanes: L,
        strip: &mut Strip,
        row: usize,
        texels_of: impl FnMut(usize) -> L::u32s,
    ) {
        let sweep = Sweep::new(lanes, self.job, strip, row);
        // Most rows have no edge, and they get a loop without.
        match sweep.is_ragged {
            false => self.panels::<false, false>(lanes, sweep, texels_of),
            true => self.panels::<false, true>(lanes, sweep, texels_of),
        }
    }

    /// As [`Self::across`], for any texels.
    #[inline(never)]
    pub fn across_block(&self, lanes: L, strip: &mut Strip, row: usize, texels: &TexelBlock<L>) {
        kernel!(lanes, {
            #[rustfmt::skip]
            match self.glows {
                false => self.across(lanes, strip, row, #[inline(always)] |column| texels[column]),
                true => self.panels::<true, true>(lanes, Sweep::new(lanes, self.job, strip, row), #[inline(always)] |column| texels[column]),
            };
        });
    }

    /// As [`Self::across`], given the indices of each column's texels from the first on.
    ///
    /// # Safety
    ///
    /// Every index must lie within `table`.
    #[inline(never)]
    pub unsafe fn across_indices(
        &self,
        lanes: L,
        strip: &mut Strip,
        row: usize,
        table: &[u32],
        indices: &[L::u32s],
    ) {
        kernel!(lanes, {
            let (table, indices, first) = (table, indices, self.job.patch.columns.first);
            self.across(
                lanes,
                strip,
                row,
                #[inline(always)]
                // SAFETY: the caller vouches for the indices.
                |column| unsafe { lanes.gather_unchecked(table, &indices[column - first]) },
            );
        });
    }

    /// Lights and fogs the texels of the first column and of one after each gap.
    #[inline(always)]
    pub fn each_end<const GAP: usize>(
        &self,
        lanes: L,
        row: usize,
        ends: &[L::u32s],
        texels_of: impl Fn(&L::u32s) -> L::u32s,
        mut take: impl FnMut(End, L::u32s),
    ) {
        let first = self.job.patch.columns.first;
        let (mut start, mut done) = (0, 0);
        let mut beyond = self.each_panel(
            lanes,
            row,
            #[inline(always)]
            |end, lighting| {
                let mut lighting = lighting.in_strides(done * GAP - start, GAP);
                if done == 0 {
                    take(End::First, lighting.next::<false>(lanes, texels_of(&ends[0])));
                    done = 1;
                }
                let own = &ends[done..(end - first).div_ceil(GAP)];
                (start, done) = (end - first, done + own.len());
                for indices in own {
                    take(End::Within, lighting.next::<false>(lanes, texels_of(indices)));
                }
            },
        );
        if let Some(indices) = ends.get(done) {
            take(End::Beyond, beyond.next::<false>(lanes, texels_of(indices)));
        }
    }

    #[inline(always)]
    fn panels<const GLOWS: bool, const IS_RAGGED: bool>(
        &self,
        lanes: L,
        mut sweep: Sweep<L>,
        mut texels_of: impl FnMut(usize) -> L::u32s,
    ) {
        self.each_panel(
            lanes,
            sweep.row,
            #[inline(always)]
            |end, mut lighting| {
                sweep.go_on::<IS_RAGGED>(
                    end,
                    #[inline(always)]
                    |column| [lighting.next::<GLOWS>(lanes, texels_of(column))],
                );
            },
        );
    }

    /// Blends masked texels over a vector of rows. What shows through is multiplied by `filter`.
    #[inline(always)]
    pub fn over(
        &self,
        lanes: L,
        strip: &mut Strip,
        row: usize,
        filter: Rgb,
        texels: &TexelBlock<L>,
    ) {
        let mut sweep = Sweep::new(lanes, self.job, strip, row);
        // A little over 0x8000, which changes nothing, since the products round down.
        let [red, green, blue] = filter.channels().map(|share| (share * 32770.0) as u32);
        let filter =
            [lanes.halves(lanes.splat(red | blue << 16)), lanes.halves(lanes.splat(green))];
        self.each_panel(
            lanes,
            sweep.row,
            #[inline(always)]
            |end, mut lighting| {
                sweep.blend_on::<true>(
                    end,
                    #[inline(always)]
                    |column, behind| [lighting.next_over(lanes, texels[column], behind, filter)],
                );
            },
        );
    }

    /// Hands over the column after each panel, and the light on a vector of rows as it begins.
    /// Returns the light in the last column.
    #[inline(always)]
    fn each_panel(
        &self,
        lanes: L,
        row: usize,
        mut paint: impl FnMut(usize, Lighting<L>),
    ) -> Lighting<L> {
        let places = self.lattice.places_from(lanes, row);
        let mut first = places[0] >> 8;
        let between = Between {
            samples: (places >> 8) - first,
            weight: lanes.halves(places & 0xff | (places & 0xff) << 16),
        };
        let mut lefts = between.read(lanes, self.pairs, first);
        let mut fog = lanes.splat(0);
        for panel in self.lattice.panels() {
            first += self.lattice.height;
            let rights = between.read(lanes, self.pairs, first);
            let share = lanes.halves(lanes.splat(panel.share));
            let clearness = lanes.spread_top_byte(((lefts[1] >> 1) + (rights[1] >> 1)).bitcast());
            fog = self.fog.added(lanes, lanes.halves(!clearness));
            let lighting = Lighting::<L> {
                factors: lefts,
                steps: [
                    lanes.multiply_high(rights[0], share) - lanes.multiply_high(lefts[0], share),
                    lanes.multiply_high(rights[1], share) - lanes.multiply_high(lefts[1], share),
                ],
                fog,
                glow_limit: ((clearness >> 24) + 1) >> 1 << 24,
            };
            paint(panel.end as usize, lighting);
            lefts = rights;
        }
        let none = lanes.splat(0);
        Lighting { factors: lefts, steps: [lanes.halves(none); 2], fog, glow_limit: none }
    }
}

/// For each row of a vector: the sample above it, counted from that of the first row, and how far
/// it is towards the next, out of 256.
struct Between<L: Lanes> {
    samples: L::u32s,
    weight: L::u16s,
}

impl<L: Lanes> Between<L> {
    /// Both pairs of channels in 8.8 fixed point, from sample `first` down.
    #[inline(always)]
    fn read(&self, lanes: L, pairs: [&[u32]; 2], first: u32) -> [L::u16s; 2] {
        let first = first as usize;
        [self.read_pair(lanes, pairs[0], first), self.read_pair(lanes, pairs[1], first)]
    }

    #[inline(always)]
    fn read_pair(&self, lanes: L, list: &[u32], first: usize) -> L::u16s {
        let list = &list[first..first + L::COUNT + 1];
        let above = lanes.halves(lanes.permute(lanes.load(list, 0), self.samples));
        let below = lanes.halves(lanes.permute(lanes.load(list, 1), self.samples));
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
    /// As it is so many columns on, moving by `stride` columns at a time.
    #[inline(always)]
    fn in_strides(self, skipped: usize, stride: usize) -> Self {
        let (Self { factors, steps, .. }, [skipped, stride]) =
            (&self, [skipped as u16, stride as u16]);
        Self {
            factors: [factors[0] + steps[0] * skipped, factors[1] + steps[1] * skipped],
            steps: [steps[0] * stride, steps[1] * stride],
            ..self
        }
    }

    #[inline(always)]
    fn next_over(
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
    fn next<const GLOWS: bool>(&mut self, lanes: L, texels: L::u32s) -> L::u32s {
        let [mut red_blue, mut green] = self.factors;
        self.factors = [red_blue + self.steps[0], green + self.steps[1]];
        if GLOWS {
            let glow = texels.to_bytes().min(self.glow_limit.to_bytes());
            let glow = lanes.halves(lanes.spread_top_byte(glow.bitcast()));
            (red_blue, green) = (red_blue.max(glow), green.max(glow));
        }
        let lit = lanes.lit(texels, [red_blue, green]);
        lit.to_bytes().saturating_add(self.fog.to_bytes()).bitcast()
    }
}
