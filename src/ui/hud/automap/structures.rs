//! The automap's columns, fences, and the chevrons that point up a ramp.

use super::MapView;
use super::ground::WALL;
use crate::level::shape::Space;
use crate::math::{CellPosition, Fixed, Vector, ratio};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, Colour, SOOT};
use crate::ui::rect::Rect;

const FENCE: Colour = Colour::hex(0xe8dcc0);
const GLASS: Colour = Colour::hex(0x70e0e8);
/// Where each dash of a fence begins and ends, in twelfths of its edge.
const DASHES: [[i32; 2]; 2] = [[1, 5], [7, 11]];
/// In cells, from its middle to each end.
const CHEVRON_SIZE: Fixed = ratio(1, 5);

impl MapView<'_> {
    pub(super) fn draw_structures(&self, canvas: &mut Canvas, cell: CellPosition) {
        let (terrain, thickness) = (self.world.terrain(), self.wall_thickness(canvas));
        for space in terrain.spaces(cell) {
            let is_glass = terrain.fence(space.id).is_some_and(|fence| fence.glass.is_some());
            let (dashes, colour) =
                if is_glass { (&[[0, 12]][..], GLASS) } else { (&DASHES[..], FENCE) };
            for [start, end] in terrain.fence_lines(space.id) {
                for dash in dashes {
                    let ends = dash.map(|twelfths| start + (end - start) * ratio(twelfths, 12));
                    canvas.line(self.points(ends), [0.0, thickness], colour);
                }
            }
            if !space.floor.is_flat() {
                self.draw_chevron(canvas, &space);
            }
        }
        if let Some(column) = terrain.column(cell) {
            let width = 2.0 * column.radius.to_num::<f32>() * self.cell_size + thickness;
            let outer = Rect::around(self.place(cell).centre(), width, width);
            canvas.disc(outer, [WALL; 2]);
            if width > 3.0 * thickness {
                canvas.disc(outer.inset(thickness, thickness), [SOOT; 2]);
            }
        }
    }

    fn draw_chevron(&self, canvas: &mut Canvas, space: &Space) {
        let Vector { x, y } = space.floor.slope;
        let uphill = Vector::new(x.signum(), y.signum()) * CHEVRON_SIZE;
        let tip = self.world.terrain().centre(space.id.part) + uphill * ratio(1, 2);
        let half = canvas.hairline() / 2.0;
        for aside in [Vector::new(uphill.y, -uphill.x), Vector::new(-uphill.y, uphill.x)] {
            canvas.line(self.points([tip - uphill + aside, tip]), [-half, half], ASH[1]);
        }
    }
}
