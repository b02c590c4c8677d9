//! The automap's floors, and the walls, ledges and steps between them.

use std::collections::HashMap;

use super::Sheet;
use crate::level::{STEP_HEIGHT, Storey};
use crate::math::{CellPosition, Side};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, Gradient};
use crate::ui::rect::Rect;

/// From low to high.
const FLOOR: Gradient = [Colour::hex(0x08080e), Colour::hex(0x4c4644)];
/// The heights, in cells either side of 0, over which floors go from dark to light.
const SHADED_HEIGHT: f32 = 2.0;
const WALL: Colour = Colour::hex(0xe8482c);
const LEDGE: Colour = Colour::hex(0xb08c60);
const STEP: Colour = Colour::hex(0x80766c);

impl Sheet<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        let open: Vec<_> = self.shown_cells().filter(|&cell| !self.looks_solid(cell)).collect();
        let zone = |cell| self.world.level().cell(cell).zone;
        let mut colours = HashMap::new();
        for run in
            open.chunk_by(|&left, &right| right == left.offset(1, 0) && zone(left) == zone(right))
        {
            let colour =
                *colours.entry(zone(run[0])).or_insert_with(|| self.floor_colour(canvas, run[0]));
            canvas.fill(
                Rect { width: run.len() as f32 * self.cell_size, ..self.place(run[0]) },
                colour,
            );
        }
        for &cell in &open {
            for side in Side::ALL {
                self.draw_edge(canvas, cell, side);
            }
        }
    }

    /// Lighter for being higher, and tinged with its texture, so that rooms can be recognised.
    fn floor_colour(&self, canvas: &Canvas, cell: CellPosition) -> Colour {
        let height: f32 = self.world.terrain().floor_at(cell.centre(), Storey::Floor).to_num();
        let plain = FLOOR[0].mixed(FLOOR[1], 0.4 + height / SHADED_HEIGHT / 2.0);
        plain.mixed(canvas.texture_colour(&self.world.level().zone(cell).look.floor), 0.35)
    }

    /// A wall's line is thick, and lies in the wall. A drop's is thin, and lies on its high side.
    fn draw_edge(&self, canvas: &mut Canvas, cell: CellPosition, side: Side) {
        let (beyond, terrain, line) = (cell.beside(side), self.world.terrain(), canvas.hairline());
        let floor = |cell: CellPosition| terrain.floor_at(cell.centre(), Storey::Floor);
        let drop = floor(cell) - floor(beyond);
        let (mut place, thickness, colour) = if self.looks_solid(beyond) {
            let thickness = if self.cell_size < 9.0 { line } else { 2.0 * line };
            (self.place(cell).inset(-thickness, -thickness), thickness, WALL)
        } else if drop > 0 {
            (self.place(cell), line, if drop > STEP_HEIGHT { LEDGE } else { STEP })
        } else {
            return;
        };
        let mut strip = cut(&mut place, side, thickness);
        // A wall's line reaches round a corner of the room, but not out past a corner of the wall.
        if colour == WALL {
            let is_upright = matches!(side, Side::East | Side::West);
            let along =
                if is_upright { [Side::North, Side::South] } else { [Side::West, Side::East] };
            for end in along.into_iter().filter(|&end| !self.looks_solid(beyond.beside(end))) {
                cut(&mut strip, end, thickness);
            }
        }
        canvas.fill(strip, colour);
    }
}

fn cut(place: &mut Rect, side: Side, thickness: f32) -> Rect {
    match side {
        Side::East => place.cut_right(thickness),
        Side::South => place.cut_bottom(thickness),
        Side::West => place.cut_left(thickness),
        Side::North => place.cut_top(thickness),
    }
}
