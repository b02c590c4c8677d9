//! The sky, which has no place in the level and takes no light.

use fearless_simd::prelude::*;

use super::job::Job;
use super::sky_columns::{MAX_SLICES, SkyColumns};
use super::strip::Strip;
use super::sweep::Sweep;
use super::texels::runs;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Floats, Lanes, kernel};
use crate::render::patch::PACKET;

const QUARTERS: usize = 4 * MAX_SLICES;

/// The present rows of each slice, and of each quarter of the way to the next. It is kept from patch
/// to patch, since clearing it would cost too much.
#[repr(align(64))]
pub struct SkyColours([[u32; 2 * BLOCK]; QUARTERS]);

impl Default for SkyColours {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

/// The panorama is a cylinder round the eye, whose first and last rows go on for ever. It is
/// magnified more than anything else, so it alone is filtered: first down each of the few columns
/// of it that a patch shows, and then across, in eighths of a texel.
pub fn paint<L: Lanes>(lanes: L, job: &Job, colours: &mut SkyColours, strip: &mut Strip) {
    let (camera, Some(sky)) = (job.scene.camera, job.scene.details.sky()) else { return };
    kernel!(lanes, {
        let mut slices = SkyColumns::new(lanes, sky, camera);
        // The indices of the colours that each column of the screen is mixed from.
        let mut mixes = [[0; 2]; PACKET];
        let slants = &job.packet.slants;
        let mut bearing = camera.angle + slants[job.patch.columns.first].atan();
        // The tangent of the angle from each ray to the next, which is as good as the angle.
        let (slant, mut turns) = (Floats::load(lanes, slants), [0.0; PACKET]);
        (slant * (slant * camera.focal + 1.0) + camera.focal).recip().store(&mut turns);
        for column in job.patch.columns.each() {
            let (left, weight) = slices.add_pair(lanes, bearing, slants[column]);
            let eighths = 8 * left + (weight as usize + 16) / 32;
            mixes[column] = [eighths / 2, eighths.div_ceil(2)]
                .map(|quarter| (quarter.min(QUARTERS - 1) * 2 * BLOCK) as u32);
            bearing += turns[column];
        }

        for row in runs(job.rows, 2 * L::COUNT, 2 * L::COUNT) {
            let mut next = [lanes.splat(0); 2];
            slices.read_from_right(
                lanes,
                row,
                #[inline(always)]
                |slice, [red, green, blue]| {
                    let (upper, lower) =
                        (red >> 6 | green << 2 & 0xff00).interleave(blue >> 6 | 0xff00);
                    let quarters = &mut colours.0.as_chunks_mut::<4>().0[slice % MAX_SLICES];
                    for (half, left) in [upper, lower].into_iter().enumerate() {
                        let (left, right) = (left.bitcast(), next[half]);
                        let middle = lanes.average(left, right);
                        let mixed = [
                            left,
                            lanes.average(left, middle),
                            middle,
                            lanes.average(middle, right),
                        ];
                        for (quarter, colour) in quarters.iter_mut().zip(mixed) {
                            lanes.store(colour, quarter, half * L::COUNT);
                        }
                        next[half] = left;
                    }
                },
            );
            if row <= job.rows.top as usize {
                slices.prefetch_next_strip(strip.goes_left());
            }
            let all = colours.0.as_flattened();
            let mut sweep = Sweep::new(lanes, job, strip, row);
            #[rustfmt::skip]
            match sweep.is_ragged {
                false => sweep.go_on::<false>(PACKET, #[inline(always)] |column| mixed(lanes, all, mixes[column])),
                true => sweep.go_on::<true>(PACKET, #[inline(always)] |column| mixed(lanes, all, mixes[column])),
            };
        }
    });
}

/// Two vectors of rows of the mean of two colours, which begin at these indices.
#[inline(always)]
fn mixed<L: Lanes>(lanes: L, colours: &[u32], starts: [u32; 2]) -> [L::u32s; 2] {
    let mut pixels = [lanes.splat(0); 2];
    for (half, pixels) in pixels.iter_mut().enumerate() {
        let at = |start: u32| start as usize + half * L::COUNT;
        // SAFETY: each is the index of one of the colours.
        *pixels = unsafe {
            lanes.average(
                lanes.load_unchecked(colours, at(starts[0])),
                lanes.load_unchecked(colours, at(starts[1])),
            )
        };
    }
    pixels
}
