//! Light with no source: it blends from zone to zone through open cells, and fails in corners.

use super::luxels::{ROW, STEPS};
use crate::math::{CellPosition, Side};
use crate::render::colour::Rgb;
use crate::render::geometry::{Geometry, Sector, SectorKind, Shape};
use crate::render::vector::{Vec3, step};

/// A corner darkens what is within this many cells of it.
const CORNER_REACH: f32 = 0.6;
/// A step this high darkens the floor as much as a wall does.
const FULL_RISE: f32 = 0.6;
/// Under the sky, the sun gives the rest.
const SHARE_UNDER_SKY: f32 = 0.5;

/// A cell and its eight neighbours, in rows from the north-west.
pub struct Surroundings<'a>([[&'a Sector; 3]; 3]);

type Grid<T> = [[T; ROW]; ROW];

impl<'a> Surroundings<'a> {
    pub fn new(geometry: &'a Geometry, cell: CellPosition) -> Self {
        Self([-1, 0, 1].map(|y| [-1, 0, 1].map(|x| geometry.sector_at(cell.x + x, cell.y + y))))
    }

    pub fn own(&self) -> &'a Sector {
        self.0[1][1]
    }

    pub fn beside(&self, side: Side) -> &'a Sector {
        let (x, y) = step(side);
        self.0[(y + 1) as usize][(x + 1) as usize]
    }

    /// A weighted mean over the rooms around. Doors and walls add nothing, so no light leaks.
    pub fn ambient(&self, geometry: &Geometry) -> Grid<Rgb> {
        let weight = |x: usize, y: usize| {
            let is_cut_off =
                self.0[1][x].form != SectorKind::Room && self.0[y][1].form != SectorKind::Room;
            match self.0[y][x].form {
                SectorKind::Room if !is_cut_off => 1.0,
                // A door among doors has only its own light.
                _ if (x, y) == (1, 1) => 0.001,
                _ => 0.0,
            }
        };
        let light = |x: usize, y: usize| {
            let share = if self.0[y][x].open_to_sky { SHARE_UNDER_SKY } else { 1.0 };
            geometry.style(self.0[y][x]).ambient * (share * weight(x, y))
        };
        let (sums, weights) = (blur(1.0, light), blur(1.0, weight));
        std::array::from_fn(|y| std::array::from_fn(|x| sums[y][x] * (1.0 / weights[y][x])))
    }

    /// How much of the surroundings stands above the floor, from 0 to 1.
    pub fn over_floor(&self) -> Grid<f32> {
        blur(CORNER_REACH, |x, y| self.cover(x, y, self.0[y][x].lit.floor - self.own().lit.floor))
    }

    pub fn under_ceiling(&self) -> Grid<f32> {
        blur(CORNER_REACH, |x, y| {
            let drop = self.own().lit.ceiling - self.0[y][x].lit.ceiling;
            self.cover(x, y, if self.0[y][x].open_to_sky { 0.0 } else { drop })
        })
    }

    fn cover(&self, x: usize, y: usize, height: f32) -> f32 {
        if self.0[y][x].is_filled() { 1.0 } else { (height / FULL_RISE).clamp(0.0, 1.0).sqrt() }
    }

    /// The same for a point of the wall on `side`; its `x` and `y` are from the cell's corner.
    pub fn before_wall(&self, side: Side, point: Vec3) -> f32 {
        let Shape { floor, ceiling, .. } = self.own().lit;
        let mut open = 1.0 - nearness(point.z - floor, CORNER_REACH);
        if !self.own().open_to_sky {
            open *= 1.0 - nearness(ceiling - point.z, CORNER_REACH);
        }
        for turn in [1, 3] {
            let flank = Side::ALL[(side as usize + turn) % 4];
            let sector = self.beside(flank);
            let above = if sector.open_to_sky { f32::MIN } else { point.z - sector.lit.ceiling };
            let inside = (sector.lit.floor - point.z).max(above) / FULL_RISE + 0.5;
            let is_level =
                sector.lit.floor <= floor && (sector.open_to_sky || sector.lit.ceiling >= ceiling);
            let cover = if sector.is_filled() {
                1.0
            } else if is_level {
                0.0
            } else {
                inside.clamp(0.0, 1.0)
            };
            let distance = 0.5 - (point - Vec3::new(0.5, 0.5, 0.0)).dot(Vec3::towards(flank));
            open *= 1.0 - cover * nearness(distance, CORNER_REACH);
        }
        1.0 - open
    }
}

/// The share of a blur of the given reach that lies beyond a line at `distance`.
fn nearness(distance: f32, reach: f32) -> f32 {
    0.5 * (1.0 - distance.max(0.0) / reach).max(0.0).powi(2)
}

/// Blurs a value for each of the nine cells over the luxels of the middle one. The result is
/// continuous from cell to cell.
fn blur<T>(reach: f32, value: impl Fn(usize, usize) -> T) -> Grid<T>
where
    T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>,
{
    let weights: [[f32; 3]; ROW] = std::array::from_fn(|at| {
        let along = at as f32 / STEPS as f32;
        let (before, after) = (nearness(along, reach), nearness(1.0 - along, reach));
        [before, 1.0 - before - after, after]
    });
    let weigh =
        |[a, b, c]: [T; 3], [first, second, third]: [f32; 3]| a * first + b * second + c * third;
    let rows = [0, 1, 2].map(|y| {
        let values = [0, 1, 2].map(|x| value(x, y));
        weights.map(|weights| weigh(values, weights))
    });
    weights.map(|weights| {
        std::array::from_fn(|x| weigh([rows[0][x], rows[1][x], rows[2][x]], weights))
    })
}
