//! Light with no source: it blends from zone to zone through open cells, and fails in corners.

use std::f32::consts::FRAC_1_SQRT_2;

use super::luxels::{ROW, STEPS};
use crate::math::{CellPosition, Side};
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::sector::{Cut, Sector, SectorKind, Shape, Storey};
use crate::render::vector::{Vec3, step, turned};

/// A corner darkens what is within this many cells of it.
const CORNER_REACH: f32 = 0.6;
/// A step this high darkens the floor as much as a wall does.
const FULL_RISE: f32 = 0.6;
/// Under the sky, the sun gives the rest.
const SHARE_UNDER_SKY: f32 = 0.5;
/// A deck keeps the rest from what is under it.
const SHARE_UNDER_DECK: f32 = 0.6;

/// One space of a cell, and what lies in the cell and its eight neighbours.
pub struct Surroundings<'a> {
    geometry: &'a Geometry,
    /// In rows from the north-west.
    cells: [[usize; 3]; 3],
    /// Of the middle cell.
    corner: Vec3,
    pub own: &'a Sector,
}

pub type Grid<T> = [[T; ROW]; ROW];

impl<'a> Surroundings<'a> {
    pub fn new(geometry: &'a Geometry, cell: CellPosition, own: u32) -> Self {
        let cells =
            [-1, 0, 1].map(|y| [-1, 0, 1].map(|x| geometry.cell_at(cell.x + x, cell.y + y)));
        let corner = Vec3::new(cell.x as f32, cell.y as f32, 0.0);
        Self { geometry, cells, corner, own: &geometry[own] }
    }

    /// The lowest sector across a side.
    pub fn beside(&self, side: Side) -> u32 {
        let (x, y) = step(side);
        self.geometry.entered(self.cells[(y + 1) as usize][(x + 1) as usize], side)
    }

    /// The middle height of a deck in any of the nine cells.
    pub fn deck_height(&self) -> Option<f32> {
        let mut sectors =
            self.cells.as_flattened().iter().flat_map(|&cell| self.geometry.sectors_in(cell));
        sectors.find_map(|index| self.geometry.slab(index)).map(|(under, top)| under.midpoint(top))
    }

    /// The spaces of one of the nine cells at height `z`: one for each half, or the same one twice.
    fn halves(&self, x: usize, y: usize, z: f32) -> [&'a Sector; 2] {
        let (geometry, first) = (self.geometry, self.geometry.sector_index(self.cells[y][x]));
        let second = if let Cut::Half { other, .. } = geometry[first].cut { other } else { first };
        [first, second].map(|lowest| &geometry[geometry.storey_at(lowest, z)])
    }

    /// A weighted mean over the rooms around, at height `z`. Doors and walls add nothing, so no
    /// light leaks.
    pub fn ambient(&self, z: f32) -> Grid<Rgb> {
        let space = |x, y| match self.halves(x, y, z) {
            _ if (x, y) == (1, 1) && self.own.storey == Storey::Only => self.own,
            [first, _] => first,
        };
        let is_room = |x: usize, y: usize| {
            let side =
                Side::ALL.into_iter().find(|&side| step(side) == (x as i32 - 1, y as i32 - 1));
            let is_walled = side.is_some_and(|side| self.geometry[self.beside(side)].is_solid());
            space(x, y).form == SectorKind::Room && !is_walled
        };
        let weights = [0, 1, 2].map(|y| {
            [0, 1, 2].map(|x| match is_room(x, y) && (is_room(x, 1) || is_room(1, y)) {
                true => 1.0,
                // A door among doors has only its own light.
                false if (x, y) == (1, 1) => 0.001,
                false => 0.0,
            })
        });
        let light = |x: usize, y: usize| {
            let style = self.geometry.style(space(x, y));
            let share = match space(x, y) {
                Sector { open_to_sky: true, .. } => SHARE_UNDER_SKY,
                Sector { storey: Storey::UnderDeck, .. } if style.ceiling.is_none() => {
                    SHARE_UNDER_SKY * SHARE_UNDER_DECK
                }
                Sector { storey: Storey::UnderDeck, .. } => SHARE_UNDER_DECK,
                _ => 1.0,
            };
            style.ambient * (share * weights[y][x])
        };
        let (sums, weights) = (blur(1.0, light), blur(1.0, |x, y| weights[y][x]));
        std::array::from_fn(|y| std::array::from_fn(|x| sums[y][x] * (1.0 / weights[y][x])))
    }

    /// How much of the surroundings stands above the floor, from 0 to 1.
    pub fn over_floor(&self) -> Grid<f32> {
        let z = self.own.lit_at(self.corner + Vec3::MIDDLE).floor + 0.3;
        self.occlusion(z, |sector, place| sector.lit_at(place).floor - self.own.lit_at(place).floor)
    }

    pub fn under_ceiling(&self) -> Grid<f32> {
        let z = self.own.lit_at(self.corner + Vec3::MIDDLE).ceiling;
        self.occlusion(z, |sector, place| match sector.open_to_sky {
            true => 0.0,
            false => self.own.lit_at(place).ceiling - sector.lit_at(place).ceiling,
        })
    }

    /// Whole cells are blurred; halves and columns count by their distance. `height` tells how far
    /// a sector stands out at a place.
    fn occlusion(&self, z: f32, height: impl Fn(&Sector, Vec3) -> f32) -> Grid<f32> {
        let cover = |sector: &Sector, x: usize, y: usize| {
            let nearest = self.corner + Vec3::new(x as f32, y as f32, 0.0) * 0.5;
            let height = if sector.is_filled() { FULL_RISE } else { height(sector, nearest) };
            (height / FULL_RISE).clamp(0.0, 1.0).sqrt()
        };
        let mut grid = blur(CORNER_REACH, |x, y| {
            let [first, second] = self.halves(x, y, z).map(|half| cover(half, x, y));
            first.min(second)
        });
        for (x, y) in (0..9).map(|at| (at % 3, at / 3)) {
            for sector in self.halves(x, y, z).into_iter().filter(|half| half.cut != Cut::Whole) {
                let cover = match sector.cut {
                    Cut::Column { radius } => (0.4 + 1.5 * radius).min(1.0),
                    _ => cover(sector, x, y),
                };
                let middle = Vec3::new(x as f32 - 0.5, y as f32 - 0.5, 0.0);
                for (at, value) in grid.as_flattened_mut().iter_mut().enumerate() {
                    let point =
                        Vec3::new((at % ROW) as f32, (at / ROW) as f32, 0.0) * (1.0 / STEPS as f32);
                    *value = value.max(
                        cover * nearness(distance_to(sector.cut, point - middle), CORNER_REACH),
                    );
                }
            }
        }
        grid
    }

    /// The same for a point of a face, which is on `side` unless it is inside the cell. Its `x`
    /// and `y` are from the cell's corner.
    pub fn before_face(&self, side: Option<Side>, point: Vec3) -> f32 {
        let Shape { floor, ceiling, .. } = self.own.lit_at(self.corner + point);
        let mut open = 1.0 - nearness(point.z - floor, CORNER_REACH);
        if !self.own.open_to_sky {
            open *= 1.0 - nearness(ceiling - point.z, CORNER_REACH);
        }
        for flank in side.into_iter().flat_map(|side| [turned(side, 1), turned(side, 3)]) {
            let distance = 0.5 - (point - Vec3::MIDDLE).dot(Vec3::towards(flank));
            let edge = self.corner + point + Vec3::towards(flank) * distance;
            let sector = &self.geometry[self.geometry.storey_at(self.beside(flank), point.z)];
            let (own, next) = (self.own.lit_at(edge), sector.lit_at(edge));
            let above = if sector.open_to_sky { f32::MIN } else { point.z - next.ceiling };
            let inside = (next.floor - point.z).max(above) / FULL_RISE + 0.5;
            let is_level = next.floor <= own.floor + 0.002
                && (sector.open_to_sky || next.ceiling >= own.ceiling - 0.002);
            let cover = match (sector.is_filled(), is_level) {
                (true, _) => 1.0,
                (false, true) => 0.0,
                (false, false) => inside.clamp(0.0, 1.0),
            };
            open *= 1.0 - cover * nearness(distance, CORNER_REACH);
        }
        1.0 - open
    }
}

/// From a point, given from the middle of a cell, to the half or the column in that cell.
fn distance_to(cut: Cut, point: Vec3) -> f32 {
    match cut {
        Cut::Whole => 0.0,
        Cut::Column { radius } => point.length() - radius,
        Cut::Half { side, .. } => {
            let corner = Vec3::towards_corner(side);
            let outside = Vec3::new(point.x.abs() - 0.5, point.y.abs() - 0.5, 0.0);
            let to_square = outside.x.max(0.0).hypot(outside.y.max(0.0));
            to_square.max(-point.dot(corner) * FRAC_1_SQRT_2)
        }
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
