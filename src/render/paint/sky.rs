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

const QUARTERS: usize = 4 * MAX_SLICES;

/// The present rows of each slice, and of the way to the next at each quarter. It is kept from patch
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
        // Each column of the screen is the mean of two of the colours, which may be the same.
        // These are their indices.
        let mut pairs = [[0; 2]; PACKET];
        let slants = &job.packet.slants;
        let mut bearing = camera.angle + slants[job.patch.columns.first].atan();
        for column in job.patch.columns.each() {
            let (left, weight) = slices.add_pair(lanes, bearing);
            let eighths = 8 * left + (weight as usize + 16) / 32;
            pairs[column] = [eighths / 2, eighths.div_ceil(2)]
                .map(|quarters| quarters.min(QUARTERS - 1) * 2 * BLOCK);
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
                    let quarters = &mut colours.0[4 * slice..][..4];
                    for (half, left) in [upper, lower].into_iter().enumerate() {
                        let (left, right) = (left.bitcast(), next[half]);
                        let middle = lanes.average(left, right);
                        let steps = [
                            left,
                            lanes.average(left, middle),
                            middle,
                            lanes.average(middle, right),
                        ];
                        for (quarter, step) in quarters.iter_mut().zip(steps) {
                            lanes.store(step, quarter, half * L::COUNT);
                        }
                        next[half] = left;
                    }
                },
            );
            let all = colours.0.as_flattened();
            Sweep::new(lanes, job, strip, row).finish(
                #[inline(always)]
                |column| {
                    // SAFETY: each is the index of one of the colours.
                    let [left, right] =
                        pairs[column].map(|at| unsafe { all.get_unchecked(at..at + 2 * BLOCK) });
                    [
                        lanes.average(lanes.load(left, 0), lanes.load(right, 0)),
                        lanes.average(lanes.load(left, L::COUNT), lanes.load(right, L::COUNT)),
                    ]
                },
            );
        }
    });
}
