//! The baked light of one cell: a grid of luxels on its floor, its ceiling and each of its sides.
//!
//! A luxel is the square roots of red, green and blue light from the low byte up, and then the
//! share of that light which flickers.

use crate::math::Side;
use crate::render::space::{Rgb, Spot};

/// Gaps between luxels along one cell.
pub const STEPS: usize = 8;
/// Luxels along one cell. Those on its edges repeat its neighbours', so no cell needs another's.
pub const ROW: usize = STEPS + 1;
pub const GRID: usize = ROW * ROW;
/// The byte of a light of strength 1.
pub const LUXEL_ONE: f32 = 96.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    Floor,
    Ceiling,
    /// At the height of a creature's chest, for sprites.
    Air,
}

/// The rows of luxels on one side, from the lowest up.
#[derive(Clone, Copy, Default)]
pub struct Upright {
    pub start: u32,
    /// 0 where nothing stands on that side.
    pub rows: u32,
    pub bottom: f32,
}

pub struct CellLight {
    /// A grid for each [`Plane`], then the sides.
    pub luxels: Vec<u32>,
    pub sides: [Upright; 4],
}

impl CellLight {
    /// `x` and `y` are from the cell's corner.
    #[inline(always)]
    pub fn flat(&self, plane: Plane, x: f32, y: f32) -> u32 {
        self.between(plane as usize * GRID, fixed(x, STEPS), fixed(y, STEPS))
    }

    /// The `x` and `y` of `place` are from the cell's corner.
    #[inline(always)]
    pub fn wall(&self, side: Side, place: Spot) -> u32 {
        let Upright { start, rows, bottom } = self.sides[side as usize];
        if rows == 0 {
            return self.flat(Plane::Air, place.x, place.y);
        }
        let along = if matches!(side, Side::East | Side::West) { place.y } else { place.x };
        self.between(
            start as usize,
            fixed(along, STEPS),
            fixed(place.z - bottom, rows as usize - 1),
        )
    }

    /// Bilinear, on all four bytes at once. The coordinates are in 256ths of a luxel.
    #[inline(always)]
    fn between(&self, start: usize, across: u32, up: u32) -> u32 {
        const BYTES: u64 = 0x00ff_00ff_00ff_00ff;
        let spread = |luxel: u32| (u64::from(luxel) | u64::from(luxel) << 24) & BYTES;
        let mix = |first: u64, second: u64, weight: u32| {
            let weight = u64::from(weight & 0xff);
            (first * (256 - weight) + second * weight + 0x0080_0080_0080_0080) >> 8 & BYTES
        };
        let four =
            &self.luxels[start + (up >> 8) as usize * ROW + (across >> 8) as usize..][..ROW + 2];
        let first = mix(spread(four[0]), spread(four[1]), across);
        let second = mix(spread(four[ROW]), spread(four[ROW + 1]), across);
        let mixed = mix(first, second, up);
        (mixed | mixed >> 24) as u32
    }
}

/// A length in 256ths of a luxel, kept short of the last of `gaps` + 1 luxels.
#[inline(always)]
fn fixed(cells: f32, gaps: usize) -> u32 {
    ((cells * (STEPS * 256) as f32) as u32).min(gaps as u32 * 256 - 1)
}

/// `flickering` is the part of the brightest channel of `light` that flickers.
pub fn encode(light: Rgb, flickering: f32) -> u32 {
    let [red, green, blue] =
        light.channels().map(|channel| (channel.sqrt() * LUXEL_ONE + 0.5) as u8);
    u32::from_le_bytes([red, green, blue, (flickering / (light.brightest() + 1e-4) * 255.0) as u8])
}
