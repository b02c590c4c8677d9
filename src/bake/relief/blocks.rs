//! Ways to divide a canvas into blocks: courses of brick, and irregular stones.

use super::math::{length, random, varied};
use super::point::Point2;
use std::f32::consts::FRAC_1_SQRT_2;

/// The block in which a point lies.
#[derive(Clone, Copy)]
pub struct Block {
    /// Pixels to the nearest joint.
    pub depth: f32,
    /// The way from the block's centre to the point.
    pub across: f32,
    pub down: f32,
    id: u32,
    variant: u32,
}

impl Block {
    /// A value from -1 to 1 that is the same all over this block.
    pub fn random(self, seed: u32) -> f32 {
        random(self.id, varied(seed, self.variant))
    }

    /// The height of a plane through the block's centre that leans its own way.
    pub fn tilt(self, steepest: f32) -> f32 {
        steepest * (self.across * self.random(91) + self.down * self.random(92))
    }
}

impl Point2 {
    /// Blocks of equal size, each course shifted by `stagger` of a block against the one above.
    pub fn bricks(self, width: f32, height: f32, stagger: f32) -> Block {
        const CLIPPED_CORNER: f32 = 2.0;
        let y = self.y.rem_euclid(self.span[1]);
        let course = (y / height) as u32;
        let shift = stagger * width * ((course % 2) as f32 + 0.3 * random(course, 3));
        let x = (self.x + shift).rem_euclid(self.span[0]);
        let (across, down) = (x % width - width / 2.0, y % height - height / 2.0);
        let (from_side, from_end) = (width / 2.0 - across.abs(), height / 2.0 - down.abs());
        let from_corner = (from_side + from_end - CLIPPED_CORNER) * FRAC_1_SQRT_2;
        let depth = from_side.min(from_end).min(from_corner);
        Block { depth, across, down, id: course * 256 + (x / width) as u32, variant: self.variant }
    }

    /// Voronoi cells, so many across and down (an even number). With no `disorder` they are
    /// hexagons; with 1 they are rubble.
    pub fn stones(self, columns: i32, rows: i32, disorder: f32, seed: u32) -> Block {
        let size = [self.span[0] / columns as f32, self.span[1] / rows as f32];
        let (home_column, home_row) = ((self.x / size[0]).floor(), (self.y / size[1]).floor());
        // Offsets are in cells, so that flat cells give flat stones.
        let centres: [(f32, f32, u32); 12] = std::array::from_fn(|index| {
            let row = home_row as i32 + index as i32 / 4 - 1;
            let column = home_column as i32 + index as i32 % 4 - 1 - (row & 1);
            let id =
                (row.rem_euclid(rows) * 256 + column.rem_euclid(columns)) as u32 + (seed << 16);
            let x = column as f32 + 0.25 + 0.5 * (row & 1) as f32 + 0.42 * disorder * random(id, 1);
            let y = row as f32 + 0.5 + 0.36 * disorder * random(id, 2);
            (self.x / size[0] - x, self.y / size[1] - y, id)
        });
        let squared = |centre: &(f32, f32, u32)| centre.0 * centre.0 + centre.1 * centre.1;
        let nearest = centres.iter().fold(&centres[0], |best, centre| {
            if squared(centre) < squared(best) { centre } else { best }
        });
        let to_joint = |other: &(f32, f32, u32)| {
            let apart = length((other.0 - nearest.0) / size[0], (other.1 - nearest.1) / size[1]);
            (squared(other) - squared(nearest)) / (2.0 * apart)
        };
        let others = centres.iter().filter(|&other| !std::ptr::eq(other, nearest));
        Block {
            depth: others.map(to_joint).fold(f32::MAX, f32::min),
            across: nearest.0 * size[0],
            down: nearest.1 * size[1],
            id: nearest.2,
            variant: self.variant,
        }
    }
}
