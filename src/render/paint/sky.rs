//! The sky, which has no place in the level and takes no light.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::job::Job;
use super::sky_columns::{Channels, MAX_SLICES, SkyColumns};
use super::strip::Strip;
use super::sweep::Sweep;
use super::texels::runs;
use crate::render::lanes::{Lanes, kernel};
use crate::render::patch::PACKET;

/// The panorama is a cylinder round the eye, whose first and last rows go on for ever. It is
/// magnified more than anything else, so it alone is filtered: first down each of the few columns
/// of it that a patch shows, and then across.
pub fn paint<L: Lanes>(lanes: L, job: &Job, strip: &mut Strip) {
    let (camera, Some(sky)) = (job.scene.camera, job.scene.details.sky()) else { return };
    kernel!(lanes, {
        let mut slices = SkyColumns::new(lanes, sky, camera);
        // Each slice's colour in the present rows, in 8.8 fixed point, and what the next one gains.
        let none = [lanes.halves(lanes.splat(0)); 3];
        let mut colours = [[none; 2]; MAX_SLICES];
        let colours = Cell::from_mut(&mut colours[..]).as_slice_of_cells();
        // For each column of the screen: the slice on its left, and the next one's weight twice.
        let (mut lefts, mut weights) = ([&colours[0]; PACKET], [0; PACKET]);
        let slants = &job.packet.slants;
        let mut bearing = camera.angle + slants[job.patch.columns.first].atan();
        for column in job.patch.columns.each() {
            let (left, weight) = slices.add_pair(lanes, bearing);
            (lefts[column], weights[column]) = (&colours[left], weight * 0x0001_0001);
            // The tangent of the angle to the next ray, which is as good as the angle.
            bearing +=
                1.0 / (camera.focal + slants[column] * (camera.focal * slants[column] + 1.0));
        }

        for row in runs(job.rows, 2 * L::COUNT, 2 * L::COUNT) {
            let mut next = none;
            slices.read_from_right(
                lanes,
                row,
                #[inline(always)]
                |slice, [red, green, blue]| {
                    let own = [red >> 6, green >> 6, blue >> 6];
                    let gains = [next[0] - own[0], next[1] - own[1], next[2] - own[2]];
                    colours[slice].set([[red << 2, green << 2, blue << 2], gains]);
                    next = own;
                },
            );
            Sweep::new(lanes, job, strip, row).finish(
                #[inline(always)]
                |column| {
                    between::<L>(lefts[column].get(), lanes.halves(lanes.splat(weights[column])))
                },
            );
        }
    });
}

/// The pixels that lie `weight` 256ths of the way from one slice to the next.
#[inline(always)]
fn between<L: Lanes>([colour, gain]: [Channels<L>; 2], weight: L::u16s) -> [L::u32s; 2] {
    let red_green = (colour[0] + gain[0] * weight) >> 8 | (colour[1] + gain[1] * weight) & 0xff00;
    let (upper, lower) = red_green.interleave((colour[2] + gain[2] * weight) >> 8 | 0xff00);
    [upper.bitcast(), lower.bitcast()]
}
