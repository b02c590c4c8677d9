//! Square pieces of the map, by which what is near a place is found without looking at the rest.

use super::vector::Vec3;
use crate::math::CellPosition;

/// Cells along each side of a chunk.
pub const CHUNK: usize = 16;

/// On the map, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    west: f32,
    north: f32,
    east: f32,
    south: f32,
}

impl Bounds {
    pub const ALL: Self = Self { west: 0.0, north: 0.0, east: f32::MAX, south: f32::MAX };

    fn square(x: f32, y: f32, side: f32) -> Self {
        Self { west: x, north: y, east: x + side, south: y + side }
    }

    pub fn of_cell(cell: CellPosition) -> Self {
        Self::square(cell.x as f32, cell.y as f32, 1.0)
    }

    pub fn of_chunk_at(place: Vec3) -> Self {
        area_of(place.x as usize / CHUNK, place.y as usize / CHUNK)
    }

    pub fn around(place: Vec3, radius: f32) -> Self {
        Self::square(place.x, place.y, 0.0).grown(radius)
    }

    pub fn grown(self, by: f32) -> Self {
        Self {
            west: self.west - by,
            north: self.north - by,
            east: self.east + by,
            south: self.south + by,
        }
    }

    /// Moved the least that puts it on a map of that size, or that makes it cover a smaller one.
    pub fn moved_onto(self, [width, height]: [usize; 2]) -> Self {
        let shift = |from: f32, to: f32, side: usize| (side as f32 - to).min(0.0).max(-from);
        let (x, y) = (shift(self.west, self.east, width), shift(self.north, self.south, height));
        Self {
            west: self.west + x,
            north: self.north + y,
            east: self.east + x,
            south: self.south + y,
        }
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            west: self.west.min(other.west),
            north: self.north.min(other.north),
            east: self.east.max(other.east),
            south: self.south.max(other.south),
        }
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            west: self.west.max(other.west),
            north: self.north.max(other.north),
            east: self.east.min(other.east),
            south: self.south.min(other.south),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.west < other.east
            && other.west < self.east
            && self.north < other.south
            && other.north < self.south
    }

    pub fn middle(self) -> Vec3 {
        Vec3::new(self.west + self.east, self.north + self.south, 0.0) * 0.5
    }

    /// From its nearest point, over the ground.
    pub fn distance_squared(self, place: Vec3) -> f32 {
        let x = (self.west - place.x).max(place.x - self.east).max(0.0);
        let y = (self.north - place.y).max(place.y - self.south).max(0.0);
        x * x + y * y
    }

    /// Whether the straight line between two places passes over it.
    pub fn meets_line(self, from: Vec3, to: Vec3) -> bool {
        let bounds = Self::around(from, 0.0).joined(Self::around(to, 0.0));
        let across = (to - from).right();
        let half_width = (across.x * (self.east - self.west)).abs()
            + (across.y * (self.south - self.north)).abs();
        let aside = self.middle() - from;
        self.overlaps(bounds) && (aside.x * across.x + aside.y * across.y).abs() <= half_width / 2.0
    }

    /// The indices of the cells that it covers on a map of that size.
    pub fn indices(self, [width, height]: [usize; 2]) -> impl Iterator<Item = usize> {
        let along = |from: f32, to: f32, side: usize| from as usize..(to.ceil() as usize).min(side);
        let columns = along(self.west, self.east, width);
        along(self.north, self.south, height)
            .flat_map(move |y| columns.clone().map(move |x| y * width + x))
    }

    pub fn first_cell(self) -> CellPosition {
        CellPosition::new(self.west.floor() as i32, self.north.floor() as i32)
    }

    /// The cells that it covers, row by row. Some may be off the map.
    pub fn cells(self) -> impl Iterator<Item = CellPosition> {
        let (first, east, south) =
            (self.first_cell(), self.east.ceil() as i32, self.south.ceil() as i32);
        (first.y..south).flat_map(move |y| (first.x..east).map(move |x| CellPosition { x, y }))
    }
}

/// A value for each chunk of a map.
pub struct Chunks<T> {
    across: usize,
    down: usize,
    values: Vec<T>,
}

impl<T: Default> Chunks<T> {
    pub fn new(width: usize, height: usize) -> Self {
        let (across, down) = (width.div_ceil(CHUNK), height.div_ceil(CHUNK));
        Self { across, down, values: (0..across * down).map(|_| T::default()).collect() }
    }

    #[inline(always)]
    fn index(&self, cell: CellPosition) -> usize {
        cell.y as usize / CHUNK * self.across + cell.x as usize / CHUNK
    }

    /// The value for a cell that is on the map.
    #[inline(always)]
    pub fn at(&self, cell: CellPosition) -> &T {
        &self.values[self.index(cell)]
    }

    pub fn at_mut(&mut self, cell: CellPosition) -> &mut T {
        let index = self.index(cell);
        &mut self.values[index]
    }

    /// The chunks that `area` touches.
    pub fn within(&self, area: Bounds) -> impl Iterator<Item = (Bounds, &T)> {
        let range = |from: f32, to: f32, count: usize| {
            from as usize / CHUNK..(to as usize / CHUNK + 1).min(count)
        };
        let columns = range(area.west, area.east, self.across);
        range(area.north, area.south, self.down).flat_map(move |y| {
            columns.clone().map(move |x| (area_of(x, y), &self.values[y * self.across + x]))
        })
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = (Bounds, &mut T)> {
        let across = self.across;
        self.values
            .iter_mut()
            .enumerate()
            .map(move |(at, value)| (area_of(at % across, at / across), value))
    }
}

fn area_of(column: usize, row: usize) -> Bounds {
    Bounds::square((column * CHUNK) as f32, (row * CHUNK) as f32, CHUNK as f32)
}
