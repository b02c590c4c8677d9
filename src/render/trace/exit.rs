//! Where one ray leaves a sector.

use super::entrance::Entrance;
use crate::math::Side;
use crate::render::camera::MAX_DEPTH;
use crate::render::geometry::{Geometry, LEAF_DEPTH};
use crate::render::grid_walk::GridWalk;
use crate::render::sector::{Cut, Sector};
use crate::render::surface::{Face, Part};
use crate::render::vector::{Vec3, turned};

/// The most cells of one straight edge that a beam leaves by.
const MAX_LENGTH: u8 = 8;

/// Rays with equal exits leave by one straight edge, or end on one column. It fits in a register.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(8))]
pub struct Exit {
    pub kind: ExitKind,
    /// The last cell of the sector, and the way out of it.
    pub cell: u32,
    pub side: Side,
    /// The rays of a beam may leave by so many cells, from that one to the right.
    pub length: u8,
    /// Rays that pass a column on different sides must differ, or a beam would miss the column
    /// between them.
    is_left_of_column: bool,
}

impl Exit {
    const SIGHT: Self = Self::new(ExitKind::Sight, 0, Side::East);

    const fn new(kind: ExitKind, cell: usize, side: Side) -> Self {
        Self { kind, cell: cell as u32, side, length: 1, is_left_of_column: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ExitKind {
    /// Into the next cell.
    Edge,
    /// Into the other half of the cell.
    Diagonal,
    /// It meets the cell's column.
    Column,
    /// It ends on a sliding door, or on its narrow edge.
    Leaf,
    LeafEdge,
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
        Self::past_middle(geometry.corner(cell as usize) - eye, side, 0.5)
    }

    /// Of a sliding door, or of its narrow edge.
    pub fn of_leaf(geometry: &Geometry, eye: Vec3, face: Face) -> Self {
        let before_middle = match face.part {
            Part::LeafEdge => 0.5 - geometry[face.front].shape.openness,
            _ => LEAF_DEPTH,
        };
        Self::past_middle(geometry.corner(face.cell as usize) - eye, face.side, -before_middle)
    }

    /// The line so far towards `side` from the middle of a cell, whose corner is given from the eye.
    #[inline(always)]
    fn past_middle(corner: Vec3, side: Side, distance: f32) -> Self {
        let runs_east = matches!(side, Side::North | Side::South);
        let middle = [corner.x, corner.y][usize::from(runs_east)] + 0.5;
        let sign = if matches!(side, Side::East | Side::South) { 1.0 } else { -1.0 };
        Self { runs_east, ahead: middle * sign + distance }
    }
}

/// Follows rays from where they entered a sector.
pub struct ExitFinder<'a> {
    geometry: &'a Geometry,
    eye: Vec3,
    entrance: &'a Entrance,
    /// The first sector of its cells, which is what the grid holds.
    first: u32,
    sector: &'a Sector,
}

impl<'a> ExitFinder<'a> {
    #[inline(always)]
    pub fn new(geometry: &'a Geometry, eye: Vec3, entrance: &'a Entrance, index: u32) -> Self {
        let first = geometry.sector_index(entrance.first_cell());
        Self { geometry, eye, entrance, first, sector: &geometry[index] }
    }

    /// The exit of a ray that entered at the depth `entry`, and how far the ray was followed.
    #[inline(always)]
    pub fn follow(&self, ray: Vec3, entry: f32) -> (Exit, f32) {
        let geometry = self.geometry;
        let mut walk = self.entrance.walk(geometry, ray);
        if self.sector.cut != Cut::Whole {
            return self.leave_cut_cell(ray, walk);
        }
        if self.sector.is_solid() && geometry.is_border(walk.cell) {
            return (Exit::SIGHT, 0.0);
        }
        let (cell, (depth, side)) = loop {
            let crossing @ (_, (depth, side)) = (walk.cell, walk.advance());
            if geometry.sector_index(walk.cell) != self.first
                || depth > MAX_DEPTH
                || self.sector.stops[side as usize]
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
            return (Exit::SIGHT, MAX_DEPTH);
        }
        (Exit::new(ExitKind::Edge, cell, side), depth)
    }

    /// One exit for two rays, if they leave by one edge that is alike all the way between them.
    #[inline(always)]
    pub fn joined(&self, left: Exit, right: Exit) -> Option<Exit> {
        if left == right {
            return Some(left);
        }
        let (geometry, side, mut cell) = (self.geometry, left.side, left.cell as usize);
        let is_uniform = |sector: &Sector| sector.is_uniform[side as usize];
        let is_edge = left.kind == ExitKind::Edge && Exit { cell: left.cell, ..right } == left;
        if !is_edge || self.sector.is_solid() || !is_uniform(self.sector) {
            return None;
        }
        let beyond = |cell| geometry.sector_index(geometry.neighbour(cell, side));
        let back = Some(beyond(cell)).filter(|&back| is_uniform(&geometry[back]))?;
        for length in 2..=MAX_LENGTH {
            cell = geometry.neighbour(cell, turned(side, 1));
            if geometry.sector_index(cell) != self.first || beyond(cell) != back {
                break;
            }
            if cell == right.cell as usize {
                return Some(Exit { length, ..left });
            }
        }
        None
    }

    #[inline(always)]
    fn leave_cut_cell(&self, ray: Vec3, mut walk: GridWalk) -> (Exit, f32) {
        let (cell, (depth, side)) = (walk.cell, walk.advance());
        if depth > MAX_DEPTH {
            return (Exit::SIGHT, MAX_DEPTH);
        }
        if !self.sector.cut.touches(side) {
            return (Exit::new(ExitKind::Diagonal, cell, Side::East), depth);
        }
        let mut is_left_of_column = false;
        if let Cut::Column { radius } = self.sector.cut
            && !self.entrance.is_past_column
        {
            let middle = self.entrance.first_middle();
            let aside = middle.dot(ray.right());
            let is_ahead = middle.dot(ray) > 0.0 && middle.dot(middle) > radius * radius;
            if is_ahead && aside * aside < radius * radius * ray.dot(ray) {
                return (Exit::new(ExitKind::Column, cell, Side::East), depth);
            }
            is_left_of_column = aside > 0.0;
        }
        (Exit { is_left_of_column, ..Exit::new(ExitKind::Edge, cell, side) }, depth)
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
        let exit = |kind, direction: Vec3| {
            let side =
                Side::ALL.into_iter().find(|&side| Vec3::towards(side).dot(direction) > 0.0)?;
            Some(Exit::new(kind, cell, side))
        };
        let edge = 1.0 - openness;
        if openness <= 0.0 || (eye + ray * front).dot(along) < edge {
            return exit(ExitKind::Leaf, across * speed);
        }
        let depth = (edge - eye.dot(along)) / ray.dot(along);
        exit(ExitKind::LeafEdge, along * -1.0).filter(|_| (front..back).contains(&depth))
    }
}
