//! The columns of the sky's panorama that a patch shows, filtered from top to bottom.
//!
//! One shuffle of bytes gives eight rows the texels above and below them, in one channel. In a large
//! frame the sky is magnified so much that one window of texels serves all the rows of a vector.

use std::f32::consts::TAU;

use fearless_simd::{prelude::*, u8x16};

use super::texels::TEXEL;
use crate::art::Sky;
use crate::render::camera::Camera;
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, prefetch, prefetch_far};
use crate::render::patch::PACKET;

/// Each column of the screen lies between two.
pub const MAX_SLICES: usize = 2 * PACKET;
const TEXELS_PER_RADIAN: f32 = Sky::WIDTH as f32 / TAU;
/// A shuffle works within blocks of this many bytes, and so on a run of half as many rows.
const WINDOW: usize = 16;
const RUN: usize = WINDOW / 2;
/// In the widest vector.
const MAX_RUNS: usize = 4;
const LONG_RUN: usize = MAX_RUNS * RUN;
/// Positions along a plane are in 16.16 fixed point. These are the horizon and the last window.
const HORIZON: i32 = ((Sky::PADDING + Sky::HORIZON) as i32) << 16;
const LAST: i32 = ((Sky::STRIDE - WINDOW) as i32) << 16;

/// Red, green and blue of two vectors of rows, with 16 bits for each.
type Channels<L> = [<L as Simd>::u16s; 3];

pub struct SkyColumns<'a, L: Lanes> {
    sky: &'a Sky,
    camera: &'a Camera,
    /// Whether a window serves all the runs of a vector.
    is_magnified: bool,
    horizon: i32,
    count: usize,
    /// The column of the panorama after the last slice.
    next_u: u32,
    planes: [&'a [[u8; Sky::STRIDE]; 3]; MAX_SLICES],
    /// From one row to the next. And from the first row of a run to each, in 4.12 fixed point.
    steps: [u32; MAX_SLICES],
    run_steps: [L::u16s; MAX_SLICES],
    /// For each run of the present rows: its first position; how far into its texel that is, in both
    /// halves; and the texel that a window begins at.
    positions: [[u32; MAX_SLICES]; MAX_RUNS],
    fractions: [[u32; MAX_SLICES]; MAX_RUNS],
    firsts: [[u32; MAX_SLICES]; MAX_RUNS],
}

impl<'a, L: Lanes> SkyColumns<'a, L> {
    const RUNS: usize = 2 * L::COUNT / RUN;

    #[inline(always)]
    pub fn new(lanes: L, sky: &'a Sky, camera: &'a Camera) -> Self {
        Self {
            sky,
            camera,
            is_magnified: TEXELS_PER_RADIAN * (Self::RUNS * RUN) as f32
                <= (WINDOW - 2) as f32 * camera.focal,
            horizon: camera.horizon as i32,
            count: 0,
            next_u: 0,
            planes: [sky.planes(0); MAX_SLICES],
            steps: [0; MAX_SLICES],
            run_steps: [L::u16s::splat(lanes, 0); MAX_SLICES],
            positions: [[0; MAX_SLICES]; MAX_RUNS],
            fractions: [[0; MAX_SLICES]; MAX_RUNS],
            firsts: [[0; MAX_SLICES]; MAX_RUNS],
        }
    }

    /// Adds the slices on both sides of a bearing, which is to the right of the last one. Tells
    /// which is the left of them, and how far past that the bearing is, out of 256. `slant` is the
    /// tangent of its angle from straight ahead.
    #[inline(always)]
    pub fn add_pair(&mut self, lanes: L, bearing: f32, slant: f32) -> (usize, u32) {
        let place = ((bearing + TAU) * TEXELS_PER_RADIAN * 256.0) as u32;
        for u in (place / 256).max(self.next_u)..place / 256 + 2 {
            // Of the slice's angle from straight ahead, which is within a texel of the bearing's.
            let turn = (u as i32 * 256 - place as i32) as f32 * (1.0 / 256.0 / TEXELS_PER_RADIAN);
            let cosine = (1.0 - slant * turn).abs() / (1.0 + slant * slant).sqrt();
            let step = (TEXEL * TEXELS_PER_RADIAN / self.camera.focal * cosine) as u32;
            let slice = self.count;
            (self.planes[slice], self.steps[slice]) = (self.sky.planes(u as usize), step);
            let rows = if self.is_magnified { in_vector(lanes) } else { in_run(lanes) };
            self.run_steps[slice] = rows * (step >> 4) as u16;
            (self.count, self.next_u) = (self.count + 1, u + 1);
        }
        (self.count - 2, place % 256)
    }

    /// Hands over each slice's colours from `row` on, in 8.6 fixed point.
    #[inline(always)]
    pub fn read_from_right(
        &mut self,
        lanes: L,
        row: usize,
        mut take: impl FnMut(usize, Channels<L>),
    ) {
        let count = self.count.min(MAX_SLICES);
        // Narrow vectors count from the start of the long run too, so that they round alike.
        let within = row % LONG_RUN;
        for at in (0..count).step_by(L::COUNT) {
            let step = lanes.load(&self.steps, at).bitcast::<L::i32s>();
            let first = step * ((row - within) as i32 - self.horizon) + (step >> 1) + HORIZON;
            for run in 0..if self.is_magnified { 1 } else { Self::RUNS } {
                let position = first + (step & !15) * (within + run * RUN) as i32;
                let fraction = (position & 0xffff) >> 4;
                lanes.store(position.bitcast(), &mut self.positions[run], at);
                lanes.store((fraction << 16 | fraction).bitcast(), &mut self.fractions[run], at);
                lanes.store((position.clamp(0, LAST) >> 16).bitcast(), &mut self.firsts[run], at);
            }
        }
        if self.is_magnified {
            for slice in (0..count).rev() {
                take(slice, self.read_magnified(lanes, slice, row / (2 * L::COUNT)));
            }
            return;
        }
        // In a very small frame a run spans more than a window.
        if TEXELS_PER_RADIAN <= 2.0 * self.camera.focal {
            (0..count).rev().for_each(
                #[inline(always)]
                |slice| take(slice, self.read::<true>(lanes, slice)),
            );
        } else {
            (0..count).rev().for_each(
                #[inline(always)]
                |slice| take(slice, self.read::<false>(lanes, slice)),
            );
        }
    }

    /// Asks for the present rows of the slices that the next strip will show.
    #[inline(always)]
    pub fn prefetch_next_strip(&self, goes_left: bool) {
        let beside =
            (self.count * size_of_val(self.planes[0])) as isize * if goes_left { -1 } else { 1 };
        for (planes, &first) in self.planes.iter().zip(&self.firsts[0]).take(self.count) {
            for plane in planes.iter() {
                prefetch_far(plane.as_ptr().wrapping_offset(first as isize + beside).cast());
            }
        }
    }

    #[inline(always)]
    fn read_magnified(&self, lanes: L, slice: usize, turn: usize) -> Channels<L> {
        // It is within this limit already, but the compiler would check each plane.
        let first = (self.firsts[0][slice] as usize).min(Sky::STRIDE - WINDOW);
        let positions = self.run_steps[slice] + lanes.halves(lanes.splat(self.fractions[0][slice]));
        let (pairs, weights) = filter::<L>(positions >> 12, positions);
        let mut channels = [weights; 3];
        for (index, channel) in channels.iter_mut().enumerate() {
            let plane = &self.planes[slice][index];
            let texels =
                L::u8s::block_splat(u8x16::from_slice(lanes, &plane[first..first + WINDOW]));
            *channel =
                lanes.weigh_bytes(texels.swizzle_dyn_within_blocks(pairs).bitcast(), weights);
        }
        // The planes take turns.
        prefetch_below(&self.planes[slice][turn % 3], first);
        channels
    }

    #[inline(always)]
    fn read<const IS_DENSE: bool>(&self, lanes: L, slice: usize) -> Channels<L> {
        let (mut windows, mut fractions) = ([[[0; WINDOW]; MAX_RUNS]; 3], [[0; RUN]; MAX_RUNS]);
        for run in 0..Self::RUNS {
            // It is within this limit already, but the compiler would check each plane.
            let first = (self.firsts[run][slice] as usize).min(Sky::STRIDE - WINDOW);
            fractions[run] = [self.fractions[run][slice] as u16; RUN];
            for (plane, windows) in self.planes[slice].iter().zip(&mut windows) {
                if IS_DENSE {
                    windows[run].copy_from_slice(&plane[first..first + WINDOW]);
                } else {
                    windows[run] = picked(plane, self.positions[run][slice], self.steps[slice]);
                }
                if run == 0 {
                    prefetch_below(plane, first);
                }
            }
        }
        let fractions = L::u16s::from_slice(lanes, &fractions.as_flattened()[..2 * L::COUNT]);
        let positions = fractions + self.run_steps[slice];
        let above = if IS_DENSE { positions >> 12 } else { in_run(lanes) << 1 };
        let (pairs, weights) = filter::<L>(above, positions);
        let mut channels = [weights; 3];
        for (channel, windows) in channels.iter_mut().zip(&windows) {
            let texels = L::u8s::from_slice(lanes, &windows.as_flattened()[..4 * L::COUNT]);
            *channel =
                lanes.weigh_bytes(texels.swizzle_dyn_within_blocks(pairs).bitcast(), weights);
        }
        channels
    }
}

/// Asks for the cache line after the one that holds `first`.
#[inline(always)]
fn prefetch_below(plane: &[u8], first: usize) {
    prefetch(plane.as_ptr().cast::<u32>().wrapping_byte_add(first).wrapping_add(BLOCK));
}

/// The shuffle that gives each row the texels `above` and below it, and their weights: that of the
/// lower one in the high byte, and the rest of 64 in the low.
#[inline(always)]
fn filter<L: Lanes>(above: L::u16s, positions: L::u16s) -> (L::u8s, L::u16s) {
    ((above * 0x0101 + 0x0100).to_bytes(), (positions >> 6 & 63) * 0xff + 64)
}

/// A window made of the two texels for each row of a run.
#[inline(never)]
fn picked(plane: &[u8; Sky::STRIDE], position: u32, step: u32) -> [u8; WINDOW] {
    std::array::from_fn(|at| {
        let position = position.wrapping_add((step & !15).wrapping_mul(at as u32 / 2)) as i32;
        plane[(position.clamp(0, LAST) >> 16) as usize + at % 2]
    })
}

/// Each row's number in its vector.
#[inline(always)]
fn in_vector<L: Lanes>(lanes: L) -> L::u16s {
    lanes.halves(lanes.lane_numbers() * 0x0002_0002 + 0x0001_0000)
}

/// Each row's number in its run.
#[inline(always)]
fn in_run<L: Lanes>(lanes: L) -> L::u16s {
    lanes.halves((lanes.lane_numbers() & 3) * 0x0002_0002 + 0x0001_0000)
}
