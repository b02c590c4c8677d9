//! The sectors that a shadow ray passes over, one cell or half a cell at a time.

use crate::math::Side;
use crate::render::geometry::Geometry;
use crate::render::grid_walk::GridWalk;
use crate::render::sector::{Cut, Sector};
use crate::render::vector::Vec3;

/// Distances are multiples of the ray's direction.
pub struct SectorWalk<'a> {
    geometry: &'a Geometry,
    origin: Vec3,
    direction: Vec3,
    grid: GridWalk,
    /// How the cell will be left, once its diagonal has been crossed.
    exit: Option<(f32, Side)>,
    pub cell: usize,
    /// The lowest sector there.
    pub index: u32,
}

impl<'a> SectorWalk<'a> {
    #[inline(always)]
    pub fn new(geometry: &'a Geometry, origin: Vec3, direction: Vec3) -> Self {
        let grid = GridWalk::new(origin, direction, geometry.width);
        let (cell, index) = (grid.cell, geometry.lowest_at(origin));
        Self { geometry, origin, direction, grid, exit: None, cell, index }
    }

    #[inline(always)]
    pub fn lowest(&self) -> &'a Sector {
        &self.geometry[self.index]
    }

    #[inline(always)]
    pub fn highest(&self) -> &'a Sector {
        &self.geometry[self.geometry.highest(self.index)]
    }

    /// Enters the next sector or cell, and tells how far away that is.
    #[inline(always)]
    pub fn advance(&mut self) -> f32 {
        let (distance, side) = self.exit.take().unwrap_or_else(|| self.grid.advance());
        if let cut @ Cut::Half { side: own, other } = self.lowest().cut
            && !cut.touches(side)
        {
            (self.exit, self.index) = (Some((distance, side)), other);
            let middle = self.geometry.corner(self.cell) + Vec3::MIDDLE - self.origin;
            let normal = Vec3::towards_corner(own);
            return (middle.dot(normal) / self.direction.dot(normal)).min(distance).max(0.0);
        }
        (self.cell, self.index) = (self.grid.cell, self.geometry.entered(self.grid.cell, side));
        distance
    }
}
