//! Applies the light of a patch to its texels, a vector of rows at a time.

use super::job::Job;
use super::lattice::{Lattice, Panel};
use super::lighting::Lighting;
use super::picks::Picks;
use super::samples::LightSamples;
use super::strip::Strip;
use super::sweep::Sweep;
use super::texel_block::TexelBlock;
use super::texels::first_vector;
use crate::render::colour::Rgb;
use crate::render::lanes::{Lanes, kernel};

/// The light of one patch.
pub struct Shading<'a, L: Lanes> {
    pub job: &'a Job<'a>,
    panels: &'a [Panel],
    /// For each panel of each vector of rows, from row `top` on.
    lighting: &'a [Lighting<L>],
    top: usize,
    pub glows: bool,
}

impl<'a, L: Lanes> Shading<'a, L> {
    /// `glows` tells whether any of the texels do.
    #[inline(always)]
    pub fn new(
        lanes: L,
        lattice: &'a Lattice,
        samples: &'a mut LightSamples,
        job: &'a Job,
        glows: bool,
    ) -> Self {
        let (panels, lighting) = (lattice.panels(), samples.down_rows(lanes, job, lattice));
        Self { job, panels, lighting, top: first_vector::<L>(job.rows), glows }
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
            false => self.paint::<false, false>(lanes, sweep, texels_of),
            true => self.paint::<false, true>(lanes, sweep, texels_of),
        }
    }

    /// As [`Self::across`], for any texels.
    #[inline(never)]
    pub fn across_block(&self, lanes: L, strip: &mut Strip, row: usize, texels: &TexelBlock<L>) {
        kernel!(lanes, {
            #[rustfmt::skip]
            match self.glows {
                false => self.across(lanes, strip, row, #[inline(always)] |column| texels[column]),
                true => self.paint::<true, true>(lanes, Sweep::new(lanes, self.job, strip, row), #[inline(always)] |column| texels[column]),
            };
        });
    }

    /// As [`Self::across`], given each column's texels from the first on.
    #[inline(never)]
    pub fn across_picks(&self, lanes: L, strip: &mut Strip, row: usize, picks: Picks<L>) {
        kernel!(lanes, {
            let (picks, first) = (picks, self.job.patch.columns.first);
            self.across(
                lanes,
                strip,
                row,
                #[inline(always)]
                |column| picks.texels(lanes, column - first),
            );
        });
    }

    #[inline(always)]
    fn paint<const GLOWS: bool, const IS_RAGGED: bool>(
        &self,
        lanes: L,
        mut sweep: Sweep<L>,
        mut texels_of: impl FnMut(usize) -> L::u32s,
    ) {
        for (end, &(mut lighting)) in self.panels(sweep.row) {
            sweep.go_on::<IS_RAGGED>(
                end,
                #[inline(always)]
                |column| [lighting.next::<GLOWS>(lanes, texels_of(column))],
            );
        }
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
        for (end, &(mut lighting)) in self.panels(sweep.row) {
            sweep.blend_on::<true>(
                end,
                #[inline(always)]
                |column, behind| [lighting.next_over(lanes, texels[column], behind, filter)],
            );
        }
    }

    /// The column after each panel, and the light on a vector of rows as it begins.
    #[inline(always)]
    pub fn panels(&self, row: usize) -> impl Iterator<Item = (usize, &'a Lighting<L>)> {
        let first = (row - self.top) / L::COUNT * self.panels.len();
        let lighting = &self.lighting[first..first + self.panels.len()];
        self.panels.iter().map(|panel| panel.end as usize).zip(lighting)
    }
}
