//! Reads baked light between its luxels, for the first `count` lanes of a vector of places.

use std::ptr;

use fearless_simd::prelude::*;

use super::face::turns;
use super::scene::Scene;
use crate::math::{CellPosition, Side};
use crate::render::framebuffer::BLOCK;
use crate::render::lanes::{Lanes, prefetch};
use crate::render::light::{GRID, INNER_FACE, Plane, ROW, STEPS, SpaceLight, WallLuxels};
use crate::render::surface::{Face, Profile};

#[inline(always)]
pub fn on_plane<L: Lanes>(
    lanes: L,
    scene: &Scene,
    (plane, slot_in): (Plane, impl Fn(CellPosition) -> u8),
    (x, y): (L::f32s, L::f32s),
    count: usize,
) -> L::u32s {
    const CELL: u32 = 256 * STEPS as u32;
    let geometry = scene.geometry;
    let (x, y) =
        (fixed(lanes, x, geometry.width * STEPS), fixed(lanes, y, geometry.height * STEPS));
    let cells = (y >> CELL.ilog2()) << 16 | x >> CELL.ilog2();
    // Places mostly share a few cells, and finding a cell's light takes several steps.
    let (mut grids, mut numbers) = ([&[0; GRID]; BLOCK], lanes.splat(0));
    let (mut left, mut number) = ((1_u64 << count) - 1, 0);
    while left != 0 {
        let cell = cells[left.trailing_zeros() as usize % L::COUNT];
        let position = CellPosition::new(cell as i32 & 0xffff, cell as i32 >> 16);
        grids[number % BLOCK] =
            scene.lightmap.space(geometry, position, slot_in(position)).grid(plane);
        let is_here = cells.simd_eq(cell);
        numbers = is_here.select(lanes.splat(number as u32), numbers);
        (left, number) = (left & !is_here.to_bitmask(), number + 1);
    }
    let numbers = numbers.as_slice();
    // SAFETY: every grid has this length.
    unsafe {
        between(
            lanes,
            (lanes.splat(0), GRID),
            [x & (CELL - 1), y & (CELL - 1)],
            count,
            #[inline(always)]
            |lane| grids[ptr::read_volatile(&numbers[lane]) as usize % BLOCK],
        )
    }
}

/// The light of the space from which a face is seen.
#[inline(always)]
pub fn before_face<'a>(scene: &Scene<'a>, face: Face) -> &'a SpaceLight {
    let (geometry, cell) = (scene.geometry, scene.geometry.position(face.cell as usize));
    scene.lightmap.space(geometry, cell, geometry[face.front].slot)
}

#[inline(always)]
pub fn prefetch_face(scene: &Scene, face: Face) {
    let light = before_face(scene, face);
    let WallLuxels { start, rows, .. } = luxels_of(light, face);
    for at in (0..rows as usize * ROW + BLOCK).step_by(BLOCK) {
        prefetch(light.luxels.as_ptr().wrapping_add(start as usize + at));
    }
}

#[inline(always)]
fn luxels_of(light: &SpaceLight, face: Face) -> WallLuxels {
    light.faces[if face.profile == Profile::Straight { face.side as usize } else { INNER_FACE }]
}

/// `x` and `y` are from the cell's corner.
#[inline(always)]
pub fn on_face<L: Lanes>(
    lanes: L,
    light: &SpaceLight,
    face: Face,
    [x, y, z]: [L::f32s; 3],
) -> L::u32s {
    let (WallLuxels { start, rows, bottom, rows_per_cell }, luxels) =
        (luxels_of(light, face), &light.luxels[..]);
    let mut start = lanes.splat(start);
    let along = match (face.profile, face.side) {
        (Profile::Straight, Side::East | Side::West) => fixed(lanes, y, STEPS),
        (Profile::Straight | Profile::Diagonal, _) => fixed(lanes, x, STEPS),
        (Profile::Round, _) => {
            const HALF: u32 = 256 * STEPS as u32;
            let round = fixed(lanes, turns(lanes, x - 0.5, y - 0.5) * 2.0, 2 * STEPS);
            start += (round >> HALF.ilog2()) * (rows * ROW as u32);
            round & (HALF - 1)
        }
    };
    let up = fixed(lanes, (z - bottom) * (rows_per_cell / STEPS as f32), rows as usize - 1);
    // SAFETY: that is their length.
    unsafe {
        between(
            lanes,
            (start, luxels.len()),
            [along, up],
            L::COUNT,
            #[inline(always)]
            |_| luxels,
        )
    }
}

/// Lengths in 256ths of a luxel, kept short of the last of `gaps` + 1 luxels.
#[inline(always)]
fn fixed<L: Lanes>(lanes: L, cells: L::f32s, gaps: usize) -> L::u32s {
    lanes.whole((cells * (256 * STEPS) as f32).clamp(0.0, (256 * gaps as i32 - 1) as f32))
}

/// Bilinear. The grid begins at `start` among the luxels that `cell` gives for each lane.
///
/// # Safety
///
/// `cell` must give at least `length` of them.
#[inline(always)]
unsafe fn between<'a, L: Lanes>(
    lanes: L,
    (start, length): (L::u32s, usize),
    [across, up]: [L::u32s; 2],
    count: usize,
    mut cell: impl FnMut(usize) -> &'a [u32],
) -> L::u32s {
    let firsts = (up >> 8) * ROW as u32 + (across >> 8) + start;
    let firsts = firsts.min(length.checked_sub(ROW + 2).expect("a grid has two rows") as u32);
    // Two neighbours in a row come with one load.
    let (mut lower, mut upper) = ([[0; 2]; BLOCK], [[0; 2]; BLOCK]);
    for lane in 0..count {
        // SAFETY: `firsts` leaves room for the four. It is read as in `Lanes::gather_unchecked`.
        let four = unsafe {
            let first = ptr::read_volatile(&firsts.as_slice()[lane]) as usize;
            cell(lane).get_unchecked(first..first + ROW + 2)
        };
        lower[lane].copy_from_slice(&four[..2]);
        upper[lane].copy_from_slice(&four[ROW..]);
    }
    blend(lanes, along_row(lanes, &lower, across), along_row(lanes, &upper, across), up & 0xff)
}

#[inline(always)]
fn along_row<L: Lanes>(lanes: L, pairs: &[[u32; 2]; BLOCK], across: L::u32s) -> L::u32s {
    let luxels = pairs.as_flattened();
    let (left, right) = lanes.load(luxels, 0).deinterleave(lanes.load(luxels, L::COUNT));
    blend(lanes, left, right, across & 0xff)
}

/// Mixes all four bytes of each lane, with weights out of 256.
#[inline(always)]
fn blend<L: Lanes>(lanes: L, from: L::u32s, to: L::u32s, weight: L::u32s) -> L::u32s {
    let (from, to, weight) =
        (lanes.halves(from), lanes.halves(to), lanes.halves(weight | weight << 16));
    let rest = L::u16s::splat(lanes, 256) - weight;
    let low = (from & 0xff) * rest + (to & 0xff) * weight + 0x80;
    let high = (from >> 8) * rest + (to >> 8) * weight + 0x80;
    (low >> 8 | high & 0xff00).bitcast()
}
