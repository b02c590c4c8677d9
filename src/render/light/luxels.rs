//! The baked light of one space in a cell: a grid of luxels on its floor, its ceiling and each face.
//!
//! A luxel is the square roots of red, green and blue light from the low byte up, and then the
//! share of that light which flickers.

use crate::render::colour::Rgb;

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

impl Plane {
    /// Where its grid begins among a cell's luxels.
    pub const fn start(self) -> usize {
        self as usize * GRID
    }
}

/// The rows of luxels on one side, from the lowest up.
#[derive(Clone, Copy)]
pub struct WallLuxels {
    pub start: u32,
    /// At least 2.
    pub rows: u32,
    pub bottom: f32,
    /// [`STEPS`], or fewer on a very tall wall.
    pub rows_per_cell: f32,
}

impl WallLuxels {
    /// For a side on which nothing stands.
    pub const NONE: Self =
        Self { start: Plane::Air.start() as u32, rows: 2, bottom: 0.0, rows_per_cell: 0.0 };
}

/// Among the faces of a space: its diagonal, or the first half of the way round its column. The
/// luxels of the second half follow these.
pub const INNER_FACE: usize = 4;

pub struct SpaceLight {
    /// A grid for each [`Plane`], then the faces.
    pub luxels: Vec<u32>,
    /// One for each side, and the inner one.
    pub faces: [WallLuxels; 5],
    /// What baking it took, in about microseconds. It is counted and not timed, so it is the same everywhere.
    pub cost: u32,
}

impl SpaceLight {
    #[inline(always)]
    pub fn grid(&self, plane: Plane) -> &[u32; GRID] {
        self.luxels[plane.start()..].first_chunk().expect("every space has a grid for each plane")
    }
}

/// `flickering` is the part of the brightest channel of `light` that flickers.
pub fn encode(light: Rgb, flickering: f32) -> u32 {
    let [red, green, blue] =
        light.channels().map(|channel| (channel.sqrt() * LUXEL_ONE + 0.5) as u8);
    u32::from_le_bytes([red, green, blue, (flickering / (light.brightest() + 1e-4) * 255.0) as u8])
}
