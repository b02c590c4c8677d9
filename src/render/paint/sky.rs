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

/// Each slice's red, green and blue in the present rows, in 8.8 fixed point, and then what the next
/// slice gains. It is kept from patch to patch, since clearing it would cost too much.
#[repr(align(64))]
pub struct SkyColours([[[u16; 2 * BLOCK]; 6]; MAX_SLICES]);

impl Default for SkyColours {
    fn default() -> Self {
        Self([[[0; _]; _]; _])
    }
}

/// The panorama is a cylinder round the eye, whose first and last rows go on for ever. It is
/// magnified more than anything else, so it alone is filtered: first down each of the few columns
/// of it that a patch shows, and then across.
pub fn paint<L: Lanes>(lanes: L, job: &Job, colours: &mut SkyColours, strip: &mut Strip) {
    let (camera, Some(sky)) = (job.scene.camera, job.scene.details.sky()) else { return };
    kernel!(lanes, {
        let mut slices = SkyColumns::new(lanes, sky, camera);
        // For each column of the screen: the slice on its left, and the next one's weight twice.
        let (mut lefts, mut weights) = ([0; PACKET], [0; PACKET]);
        let slants = &job.packet.slants;
        let mut bearing = camera.angle + slants[job.patch.columns.first].atan();
        for column in job.patch.columns.each() {
            let (left, weight) = slices.add_pair(lanes, bearing);
            (lefts[column], weights[column]) = (left, weight * 0x0001_0001);
            // The tangent of the angle to the next ray, which is as good as the angle.
            bearing +=
                1.0 / (camera.focal + slants[column] * (camera.focal * slants[column] + 1.0));
        }

        for row in runs(job.rows, 2 * L::COUNT, 2 * L::COUNT) {
            let mut next = [lanes.halves(lanes.splat(0)); 3];
            slices.read_from_right(
                lanes,
                row,
                #[inline(always)]
                |slice, channels| {
                    let stored = &mut colours.0[slice];
                    for (at, channel) in channels.into_iter().enumerate() {
                        (channel << 2).store_slice(&mut stored[at][..2 * L::COUNT]);
                        (next[at] - (channel >> 6))
                            .store_slice(&mut stored[3 + at][..2 * L::COUNT]);
                        next[at] = channel >> 6;
                    }
                },
            );
            Sweep::new(lanes, job, strip, row).finish(
                #[inline(always)]
                |column| {
                    between(
                        lanes,
                        &colours.0[lefts[column] % MAX_SLICES],
                        lanes.halves(lanes.splat(weights[column])),
                    )
                },
            );
        }
    });
}

/// The pixels that lie `weight` 256ths of the way from one slice to the next.
#[inline(always)]
fn between<L: Lanes>(lanes: L, slice: &[[u16; 2 * BLOCK]; 6], weight: L::u16s) -> [L::u32s; 2] {
    let mut channels = [weight; 3];
    for (at, channel) in channels.iter_mut().enumerate() {
        let gain = L::u16s::from_slice(lanes, &slice[3 + at][..2 * L::COUNT]);
        *channel = L::u16s::from_slice(lanes, &slice[at][..2 * L::COUNT]) + gain * weight;
    }
    let [red, green, blue] = channels;
    let (upper, lower) = (red >> 8 | green & 0xff00).interleave(blue >> 8 | 0xff00);
    [upper.bitcast(), lower.bitcast()]
}
