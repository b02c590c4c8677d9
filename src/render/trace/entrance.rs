//! Where the rays of a beam entered their sector.

use crate::render::geometry::Geometry;
use crate::render::grid_walk::GridWalk;
use crate::render::surface::Face;
use crate::render::vector::Vec3;

/// One cell, or a straight row of cells.
#[derive(Clone, Copy)]
pub struct Entrance {
    /// Its west or north end, and the other.
    cells: [u32; 2],
    /// From the north-west corner of each to the eye.
    behind: [Vec3; 2],
    /// The rays have gone over the cell's column already, which ends under the sky.
    pub is_past_column: bool,
}

impl Entrance {
    #[inline(always)]
    pub fn at_eye(geometry: &Geometry, eye: Vec3) -> Self {
        let cell = geometry.cell_at(eye.x as i32, eye.y as i32);
        let behind = eye - geometry.corner(cell);
        Self { cells: [cell as u32; 2], behind: [behind; 2], is_past_column: false }
    }

    #[inline(always)]
    pub fn beyond(geometry: &Geometry, eye: Vec3, face: Face) -> Self {
        let [left, right] = [face.cell, face.last_cell(geometry)]
            .map(|cell| geometry.neighbour(cell as usize, face.side) as u32);
        let (first, way) = (geometry.corner(left.min(right) as usize), Vec3::towards(face.side));
        let last = first + Vec3::new(way.y.abs(), way.x.abs(), 0.0) * f32::from(face.length - 1);
        Self {
            cells: [left.min(right), left.max(right)],
            behind: [eye - first, eye - last],
            is_past_column: false,
        }
    }

    #[inline(always)]
    pub fn first_cell(&self) -> usize {
        self.cells[0] as usize
    }

    /// From the eye to the middle of the first cell, over the ground.
    #[inline(always)]
    pub fn first_middle(&self) -> Vec3 {
        (Vec3::MIDDLE - self.behind[0]).flattened()
    }

    /// It begins at the end that the ray moves away from, and so comes to the ray's own cell by itself.
    #[inline(always)]
    pub fn walk(&self, geometry: &Geometry, ray: Vec3) -> GridWalk {
        let along = self.behind[0] - self.behind[1];
        let end = usize::from(ray.x * along.x + ray.y * along.y < 0.0);
        GridWalk::from_cell(self.cells[end] as usize, self.behind[end], ray, geometry.width)
    }
}
