//! What is drawn over the raycaster's picture.

use super::sketching::Stroke;
use super::state::Workbench;
use super::widgets::{HOLLOW, Widgets};
use crate::editor::{Flyer, Icon};
use crate::math::Line;
use crate::ui::colour::{ASH, WHITE};
use crate::ui::rect::{Point, Rect};
use crate::ui::text::Style;

/// Lines are cut off this near to the eye, in cells.
const NEAR: f32 = 0.05;

/// Between the world and the pane.
#[derive(Clone, Copy)]
pub struct Lens {
    pub pane: Rect,
    pub flyer: Flyer,
    /// The layout units that one cell covers at a depth of one cell.
    pub focal: f32,
}

impl Lens {
    fn on_screen(self, [right, up, depth]: [f32; 3]) -> Point {
        let [x, y] = self.pane.centre();
        [x + right * self.focal / depth, y - up * self.focal / depth]
    }

    pub fn line_through(self, [x, y]: Point) -> Line {
        let [middle, level] = self.pane.centre();
        self.flyer.line_through([(x - middle) / self.focal, (level - y) / self.focal])
    }

    /// Where the line through that point comes to that height, or as far as is of use.
    pub fn ground_at(self, point: Point, height: f32) -> Point {
        const FURTHEST: f32 = 40.0;
        let (line, [x, y, z]) = (self.line_through(point), self.flyer.position);
        let distance = Some((height - z) / line.slope.to_num::<f32>())
            .filter(|it| (0.0..FURTHEST).contains(it));
        let [east, south] = line.direction.to_floats().map(|it| it * distance.unwrap_or(FURTHEST));
        [x + east, y + south]
    }
}

impl Workbench {
    pub(super) fn draw_over_view(&self, widgets: &mut Widgets, lens: Lens, strokes: &[Stroke]) {
        if self.editor.level().is_none() {
            widgets.canvas.fill(lens.pane, HOLLOW);
            let why = widgets.text("editor.mend_first");
            return widgets.canvas.text(&why, lens.pane, Style::BODY.centred().shaded(ASH));
        }
        // A light has no picture of its own.
        for marker in self
            .markers
            .iter()
            .filter(|it| it.icon == Icon::Sprite(crate::editor::BARE_LIGHT.into()))
        {
            let seen =
                lens.flyer.sees([marker.at[0], marker.at[1], marker.at[2] + marker.height / 2.0]);
            let place = Rect::around(lens.on_screen(seen), 14.0, 14.0);
            if (NEAR..12.0).contains(&seen[2]) && lens.pane.inset(7.0, 7.0).contains(place.centre())
            {
                widgets.icon(&marker.icon, place, WHITE);
            }
        }
        for Stroke { ends, colour, has_arrow } in strokes {
            let [from, to] = ends.map(|end| lens.flyer.sees(end));
            let cut = |end: [f32; 3], other: [f32; 3]| {
                let share = if end[2] < NEAR { (NEAR - end[2]) / (other[2] - end[2]) } else { 0.0 };
                lens.on_screen(std::array::from_fn(|axis| {
                    end[axis] + (other[axis] - end[axis]) * share
                }))
            };
            if from[2].max(to[2]) > NEAR {
                widgets.canvas.stroke(
                    lens.pane,
                    [cut(from, to), cut(to, from)],
                    *colour,
                    *has_arrow && to[2] > NEAR,
                );
            }
        }
    }
}
