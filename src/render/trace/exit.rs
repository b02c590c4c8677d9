//! Where one ray leaves a sector.

use crate::math::Side;
use crate::render::camera::MAX_DEPTH;
use crate::render::geometry::{Geometry, LEAF_DEPTH};
use crate::render::grid_walk::GridWalk;
use crate::render::sector::{Cut, Sector};
use crate::render::surface::{Face, Part};
use crate::render::vector::Vec3;

/// Rays with equal exits leave by one straight edge, or end on one column.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    /// From `cell` by its `side` into the `next`. Rays that pass a column on different sides
    /// must differ, or a beam would miss the column between them.
    Edge { cell: u32, side: Side, next: u32, is_left_of_column: bool },
    /// Into the other half of the cell.
    Diagonal,
    /// It meets the cell's column.
    Column,
    /// It ends on a sliding door.
    Leaf { face: Face, line: Line },
    /// It ends at the limit of sight, or outside the level.
    Sight,
}

/// A line on the map, along one of its axes.
#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    pub runs_east: bool,
    /// How many cells from the eye, straight towards it.
    pub ahead: f32,
}

impl Line {
    #[inline(always)]
    pub fn of_edge(geometry: &Geometry, eye: Vec3, cell: u32, side: Side) -> Self {
        let middle = geometry.corner(cell as usize) + Vec3::new(0.5, 0.5, 0.0);
        Self::facing(side, middle + Vec3::towards(side) * 0.5 - eye)
    }

    /// The line through `place`, which is measured from the eye, that faces away from `side`.
    #[inline(always)]
    fn facing(side: Side, place: Vec3) -> Self {
        let runs_east = matches!(side, Side::North | Side::South);
        Self { runs_east, ahead: place.dot(Vec3::towards(side)) }
    }
}

/// Follows rays from the cell in which they entered a sector.
pub struct ExitFinder<'a> {
    geometry: &'a Geometry,
    eye: Vec3,
    cell: usize,
    /// From its north-west corner to the eye.
    behind: Vec3,
    /// The first sector of that cell, which is what the grid holds.
    first: u32,
    index: u32,
    sector: &'a Sector,
    /// The rays have gone over the cell's column already.
    is_past_column: bool,
}

impl<'a> ExitFinder<'a> {
    #[inline(always)]
    pub fn new(
        geometry: &'a Geometry,
        eye: Vec3,
        (cell, index): (usize, u32),
        is_past_column: bool,
    ) -> Self {
        let (behind, first) = (eye - geometry.corner(cell), geometry.sector_index(cell));
        Self { geometry, eye, cell, behind, first, index, sector: &geometry[index], is_past_column }
    }

    /// The exit of a ray that entered at the depth `entry`, and how far the ray was followed.
    #[inline(always)]
    pub fn follow(&self, ray: Vec3, entry: f32) -> (Exit, f32) {
        let geometry = self.geometry;
        let mut walk = GridWalk::from_cell(self.cell, self.behind, ray, geometry.width);
        if self.sector.is_shaped {
            return self.leave_shaped_cell(ray, walk);
        }
        // Inside a wall every cell counts, since the next may be the last of the level.
        let is_buried = self.sector.is_solid();
        if is_buried && geometry.is_border(walk.cell) {
            return (Exit::Sight, 0.0);
        }
        let (cell, (depth, side)) = loop {
            let crossing = (walk.cell, walk.advance());
            if geometry.sector_index(walk.cell) != self.first
                || crossing.1.0 > MAX_DEPTH
                || is_buried
            {
                break crossing;
            }
        };
        if let Some(along) = self.sector.leaf()
            && let Some(exit) = self.meet_leaf(ray, along, cell, entry..depth)
        {
            return (exit, depth);
        }
        if depth > MAX_DEPTH {
            return (Exit::Sight, MAX_DEPTH);
        }
        let (cell, next) = (cell as u32, walk.cell as u32);
        (Exit::Edge { cell, side, next, is_left_of_column: false }, depth)
    }

    #[inline(never)]
    fn leave_shaped_cell(&self, ray: Vec3, mut walk: GridWalk) -> (Exit, f32) {
        let (depth, side) = walk.advance();
        if depth > MAX_DEPTH {
            return (Exit::Sight, MAX_DEPTH);
        }
        if !self.sector.cut.touches(side) {
            return (Exit::Diagonal, depth);
        }
        let mut is_left_of_column = false;
        if let Cut::Column { radius } = self.sector.cut
            && !self.is_past_column
        {
            let middle = (Vec3::MIDDLE - self.behind).flattened();
            let aside = middle.dot(ray.right());
            let is_ahead = middle.dot(ray) > 0.0 && middle.dot(middle) > radius * radius;
            if is_ahead && aside * aside < radius * radius * ray.dot(ray) {
                return (Exit::Column, depth);
            }
            is_left_of_column = aside > 0.0;
        }
        let (cell, next) = (self.cell as u32, walk.cell as u32);
        (Exit::Edge { cell, side, next, is_left_of_column }, depth)
    }

    /// Where the ray meets the sliding door in `cell`, if it does so within `depths`.
    #[inline(never)]
    fn meet_leaf(
        &self,
        ray: Vec3,
        along: Vec3,
        cell: usize,
        depths: std::ops::Range<f32>,
    ) -> Option<Exit> {
        let (across, openness) = (Vec3::new(along.y, along.x, 0.0), self.sector.shape.openness);
        let eye = self.eye - self.geometry.corner(cell);
        let (start, speed) = (eye.dot(across) - 0.5, ray.dot(across));
        let [first, second] = [-LEAF_DEPTH, LEAF_DEPTH].map(|plane| (plane - start) / speed);
        let front = first.min(second).max(depths.start);
        let back = first.max(second).min(depths.end);
        if openness >= 1.0 || front >= back {
            return None;
        }
        let exit = |part, direction: Vec3, place: Vec3| {
            let side =
                Side::ALL.into_iter().find(|&side| Vec3::towards(side).dot(direction) > 0.0)?;
            let face = Face { part, ..Face::new(cell as u32, side, [self.index; 2]) };
            Some(Exit::Leaf { face, line: Line::facing(side, place - eye) })
        };
        let edge = 1.0 - openness;
        if openness <= 0.0 || (eye + ray * front).dot(along) < edge {
            return exit(Part::Leaf, across * speed, across * (0.5 - LEAF_DEPTH.copysign(speed)));
        }
        let depth = (edge - eye.dot(along)) / ray.dot(along);
        exit(Part::LeafEdge, along * -1.0, along * edge).filter(|_| (front..back).contains(&depth))
    }
}
