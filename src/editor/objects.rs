//! Things and decals that have lines of their own, and the growth of the map, which moves them.

use std::sync::Arc;

use super::area::{Area, cell_of};
use super::document::{Document, Grid, Line, LineId};
use super::words::{spelt, with_word, word};
use crate::level::MAX_CELLS_ACROSS;
use crate::math::CellPosition;

pub struct TooLarge;

impl Line {
    /// Of a `thing` or `decal` line.
    pub fn point(&self) -> Option<[f32; 2]> {
        let is_object = self.is("thing") || self.is("decal");
        let (x, y) = is_object.then(|| word(&self.text, 1).split_once(','))??;
        Some([x.parse().ok()?, y.parse().ok()?])
    }

    pub fn at(&self, point: [f32; 2]) -> String {
        with_word(&self.text, 1, &point.map(spelt).join(","))
    }
}

impl Document {
    pub(super) fn objects_in(&self, area: Area) -> impl Iterator<Item = &Line> {
        let lines = self.lines.iter().map(|line| &**line);
        lines.filter(move |line| line.point().is_some_and(|at| area.contains(cell_of(at))))
    }

    pub(super) fn add_object(&mut self, keyword: &str, at: [f32; 2], words: &str) -> LineId {
        self.add_line(format!("{keyword} {} {words}", at.map(spelt).join(",")))
    }

    pub(super) fn remove_objects(&mut self, is_unwanted: impl Fn(CellPosition) -> bool) {
        self.remove_lines(|line| line.point().is_some_and(|at| is_unwanted(cell_of(at))));
    }

    pub(super) fn move_objects(&mut self, to: impl Fn([f32; 2]) -> [f32; 2]) {
        for line in &mut self.lines {
            if let Some(new) = line.point().map(&to).filter(|new| Some(*new) != line.point()) {
                Arc::make_mut(line).text = line.at(new);
            }
        }
    }

    /// Grows the map until these two have a wall beyond them, and tells where they then are.
    pub(super) fn make_room(
        &mut self,
        ends: [CellPosition; 2],
    ) -> Result<[CellPosition; 2], TooLarge> {
        let (Area { first, last }, [width, height]) = (Area::between(ends).grown(1), self.size());
        let [west, north, east, south] =
            [-first.x, -first.y, last.x + 1 - width, last.y + 1 - height].map(|it| it.max(0));
        let new_width = west + width + east;
        if new_width.max(north + height + south) > MAX_CELLS_ACROSS as i32 {
            return Err(TooLarge);
        }
        for grid in Grid::BOTH {
            let rows = &mut self.grids[grid as usize];
            for row in rows.iter_mut().filter(|_| new_width > width).map(Arc::make_mut) {
                row.splice(..0, std::iter::repeat_n(grid.blank(), west as usize));
                row.resize(new_width as usize, grid.blank());
            }
            if grid == Grid::Map || !rows.is_empty() {
                self.add_rows(grid, [north, south], new_width);
            }
        }
        if west + north > 0 {
            self.move_objects(|[x, y]| [x + west as f32, y + north as f32]);
            self.growth = [self.growth[0] + west, self.growth[1] + north];
        }
        Ok(ends.map(|cell| cell.offset(west, north)))
    }
}
