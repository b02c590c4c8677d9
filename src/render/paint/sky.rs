//! The sky, which has no place in the level and takes no light.

use fearless_simd::prelude::*;

use super::job::Job;
use super::sky_columns::{MAX_SLICES, SkyColumns};
use super::strip::Strip;
use super::sweep::Sweep;
use super::texels::runs;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::PACKET;

const HALVES: usize = 2 * MAX_SLICES;
/// For each quarter of the way between two colours: which of them to take, three times, so that
/// the mean of the last with the mean of the first two lies there.
const MIXES: [[usize; 3]; 4] = [[0, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]];

/// The present rows of each slice, and of half the way to the next. It is kept from patch
/// to patch, since clearing it would cost too much.
#[repr(align(64))]
pub struct SkyColours([[u32; 2 * BLOCK]; HALVES]);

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
        let mut mixes = [[0; 3]; PACKET];
        let slants = &job.packet.slants;
        let mut bearing = camera.angle + slants[job.patch.columns.first].atan();
        for column in job.patch.columns.each() {
            let (left, weight) = slices.add_pair(lanes, bearing, slants[column]);
            let eighths = 8 * left + (weight as usize + 16) / 32;
            mixes[column] = MIXES[eighths % 4]
                .map(|next| ((eighths / 4 + next).min(HALVES - 1) * 2 * BLOCK) as u32);
            // The tangent of the angle to the next ray, which is as good as the angle.
            bearing +=
                1.0 / (camera.focal + slants[column] * (camera.focal * slants[column] + 1.0));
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
                    let halves = &mut colours.0.as_chunks_mut::<2>().0[slice % MAX_SLICES];
                    for (half, left) in [upper, lower].into_iter().enumerate() {
                        let left = left.bitcast();
                        lanes.store(left, &mut halves[0], half * L::COUNT);
                        lanes.store(
                            lanes.average(left, next[half]),
                            &mut halves[1],
                            half * L::COUNT,
                        );
                        next[half] = left;
                    }
                },
            );
            if row <= job.rows.top as usize {
                slices.prefetch_next_strip();
            }
            let all = colours.0.as_flattened();
            Sweep::new(lanes, job, strip, row).finish(
                #[inline(always)]
                |column| {
                    let [first, second, last] = mixes[column];
                    let mut pixels = [lanes.splat(0); 2];
                    for (half, pixels) in pixels.iter_mut().enumerate() {
                        let at = |colour: u32| colour as usize + half * L::COUNT;
                        // SAFETY: each is the index of one of the colours.
                        *pixels = unsafe {
                            let early = lanes.average(
                                lanes.load_unchecked(all, at(first)),
                                lanes.load_unchecked(all, at(second)),
                            );
                            lanes.average(early, lanes.load_unchecked(all, at(last)))
                        };
                    }
                    pixels
                },
            );
        }
    });
}
