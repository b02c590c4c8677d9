//! What one point of a light reaches over each point of a cell's grid, from few shadow rays.
//!
//! The shadow of one straight edge is a plane. So a square of the grid whose corners and middle agree on
//! one is filled in, and only other squares are quartered. Most cells are wholly lit or wholly dark,
//! and nine rays tell.

use super::luxels::{GRID, ROW, STEPS};
use super::range::LitRange;

pub enum Reach {
    None,
    Whole,
    /// The grid that was passed has been filled.
    Part,
}

/// `heights` are the lowest and the highest that matter. `trace` takes the index of a point.
pub fn find(
    grid: &mut [LitRange; GRID],
    heights: (f32, f32),
    trace: &mut dyn FnMut(usize) -> LitRange,
) -> Reach {
    const HALF: usize = STEPS / 2;
    let mut finder = Finder { grid, known: 0, heights, trace };
    let few: [_; 9] = std::array::from_fn(|at| finder.at((at / 3 * ROW + at % 3) * HALF));
    if few.iter().all(|lit| lit.misses(heights.0, heights.1)) {
        return Reach::None;
    }
    if few.iter().all(|lit| lit.covers(heights.0, heights.1)) {
        return Reach::Whole;
    }
    finder.quarter(0, STEPS);
    Reach::Part
}

struct Finder<'a> {
    grid: &'a mut [LitRange; GRID],
    /// A bit for each point that has been traced.
    known: u128,
    heights: (f32, f32),
    trace: &'a mut dyn FnMut(usize) -> LitRange,
}

impl Finder<'_> {
    fn at(&mut self, point: usize) -> LitRange {
        if self.known >> point & 1 == 0 {
            self.known |= 1 << point;
            self.grid[point] = (self.trace)(point);
        }
        self.grid[point]
    }

    fn quarter(&mut self, first: usize, side: usize) {
        for corner in [0, 1, ROW, ROW + 1] {
            self.fill(first + corner * side / 2, side / 2);
        }
    }

    /// The square of so many gaps whose north-west corner is `first`.
    fn fill(&mut self, first: usize, side: usize) {
        let corners = [0, 1, ROW, ROW + 1].map(|corner| self.at(first + corner * side));
        if side == 1 {
            return;
        }
        let middle = self.at(first + (ROW + 1) * side / 2);
        if !LitRange::are_planes(&corners, middle, self.heights) {
            return self.quarter(first, side);
        }
        for (y, x) in (0..=side).flat_map(|y| (0..=side).map(move |x| (y, x))) {
            let point = first + y * ROW + x;
            if self.known >> point & 1 == 0 {
                self.grid[point] =
                    LitRange::between(&corners, [x, y].map(|at| at as f32 / side as f32));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    /// Gives how many rays it took, and the most that the light is wrong by at any height.
    fn rays_and_error(exact: impl Fn(f32, f32) -> LitRange) -> (usize, f32) {
        let exact = |point: usize| exact((point % ROW) as f32, (point / ROW) as f32);
        let (mut grid, mut rays) = ([LitRange::NONE; GRID], 0);
        let reach = find(&mut grid, (0.0, 2.0), &mut |point| {
            rays += 1;
            exact(point)
        });
        if let Reach::Whole | Reach::None = reach {
            grid.fill(if matches!(reach, Reach::Whole) { LitRange::ALL } else { LitRange::NONE });
        }
        let error = |at: usize| {
            let (point, z) = (at % GRID, (at / GRID) as f32 / 8.0);
            (grid[point].at(z) - exact(point).at(z)).abs()
        };
        (rays, (0..17 * GRID).map(error).fold(0.0, f32::max))
    }

    #[test]
    fn the_shadow_of_one_edge_takes_few_rays() {
        let (rays, error) =
            rays_and_error(|x, y| LitRange::ALL.with_limits(0.1 * x + 0.05 * y, 9.0));
        assert_eq!(rays, 13);
        assert!(error < 1e-4, "{error}");
    }

    #[test]
    fn shadows_that_cross_or_end_are_as_if_every_point_were_traced() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let [low, lower, high, wall] = [0; 4].map(|_| {
                let [east, south, height] =
                    [0; 3].map(|_| random.between(-100, 100) as f32 / 100.0);
                move |x: f32, y: f32| 0.3 * (east * x + south * y) + height
            });
            let (_, error) = rays_and_error(|x, y| match wall(x, y) > 1.0 {
                true => LitRange::NONE,
                false => LitRange::ALL.with_limits(low(x, y).max(lower(x, y)), 2.0 + high(x, y)),
            });
            assert!(error < 0.1, "{error}");
        }
    }
}
