//! What the mouse does in the two views.

use std::sync::Arc;

use super::hands::{Hands, Mouse};
use super::plan::{Chart, ZOOMS};
use super::state::{Drag, Tool, Workbench};
use super::view::Lens;
use crate::editor::{self, Area, Face, Pick, Piece, Subject, cell_of};
use crate::level::{MAX_CELLS_ACROSS, Owner};
use crate::ui::rect::Point;

/// A press that moves less than this is a click, in layout units.
const CLICK_WAY: f32 = 4.0;
/// In cells.
const NOTCH: f32 = 0.125;
const ZOOM_NOTCH: f32 = 1.2;
/// Radians for each layout unit.
const LOOK_SPEED: f32 = 0.005;
/// Cells a second, and with Shift.
const FLIGHT_SPEEDS: [f32; 2] = [4.0, 14.0];

impl Workbench {
    /// Tells whether the pointer is in the plan.
    pub(super) fn follow_mouse(
        &mut self,
        hands: &Hands,
        chart: Option<Chart>,
        lens: Option<Lens>,
    ) -> bool {
        let is_in_plan = match self
            .drag
            .as_ref()
            .filter(|it| it.button != Mouse::Left || self.tool != Tool::Wire)
        {
            Some(drag) => drag.is_in_plan,
            None => chart.is_some_and(|chart| chart.pane.contains(hands.pointer)),
        };
        let chart = chart.filter(|_| is_in_plan);
        let lens = lens
            .filter(|it| !is_in_plan && (self.drag.is_some() || it.pane.contains(hands.pointer)));
        let within_reach = |point: Point| {
            point.map(|it| it.clamp(-(MAX_CELLS_ACROSS as f32), 2.0 * MAX_CELLS_ACROSS as f32))
        };
        let on_plan = chart.map(|chart| within_reach(chart.on_map(hands.pointer)));
        self.hover = match (on_plan, lens, self.editor.sketch(), self.editor.level()) {
            (Some(point), _, Some(level), _) => Some(Pick::from_above(
                level,
                &self.markers,
                point,
                hands.shift && self.tool != Tool::Paint,
            )),
            (_, Some(lens), _, Some(level)) => {
                Pick::along(level, &self.markers, lens.line_through(hands.pointer))
            }
            _ => None,
        };
        if let Some(button) =
            hands.pressed.filter(|_| self.drag.is_none() && (chart.is_some() || lens.is_some()))
        {
            self.begin_drag(button, is_in_plan, hands);
        } else if let Some(drag) = &mut self.drag {
            drag.way += hands.motion[0].hypot(hands.motion[1]);
            let height = drag.from.as_ref().map_or(0.0, |from| from.at[2]);
            let in_view = lens
                .filter(|_| drag.way > CLICK_WAY)
                .map(|it| within_reach(it.ground_at(hands.pointer, height)));
            drag.to = on_plan.or(in_view).unwrap_or(drag.to);
            match (drag.button, chart) {
                (Mouse::Left, _) if self.tool == Tool::Paint && hands.motion != [0.0; 2] => {
                    self.paint(hands)
                }
                (Mouse::Left, _) => {}
                (_, Some(chart)) => {
                    self.centre = within_reach(
                        [0, 1].map(|it| chart.centre[it] - hands.motion[it] / chart.zoom),
                    )
                }
                (_, None) => {
                    self.flyer.look(hands.motion[0] * LOOK_SPEED, -hands.motion[1] * LOOK_SPEED)
                }
            }
        }
        if let Some(drag) = self.drag.take_if(|drag| hands.released == Some(drag.button)) {
            self.end_drag(drag);
        }
        if hands.wheel != 0.0 && self.drag.is_none() {
            self.turn_wheel(hands, chart);
        }
        is_in_plan
    }

    pub(super) fn fly(&mut self, hands: &Hands) {
        let way = FLIGHT_SPEEDS[usize::from(hands.shift)]
            * hands.seconds.min(0.1)
            * f32::from(!hands.command);
        if let Some(level) = self.editor.level() {
            self.flyer.fly(level, hands.flight.map(|it| it * way));
        }
    }

    fn turn_wheel(&mut self, hands: &Hands, chart: Option<Chart>) {
        if let Some(chart) = chart.filter(|_| !hands.shift && !hands.command) {
            self.zoom = (chart.zoom * ZOOM_NOTCH.powf(hands.wheel)).clamp(ZOOMS[0], ZOOMS[1]);
            let (before, after) = (
                chart.on_map(hands.pointer),
                Chart { zoom: self.zoom, ..chart }.on_map(hands.pointer),
            );
            self.centre = [0, 1].map(|axis| chart.centre[axis] + before[axis] - after[axis]);
        } else if let Some(pick) = self.hover.clone() {
            let face = if hands.command { Face::Ceiling } else { pick.face };
            let room = || Subject::Parts(self.editor.document().patch(pick.part).into());
            let subject = self.selection_under(&pick).unwrap_or_else(room);
            self.edit(|document| editor::raise(document, &subject, face, hands.wheel * NOTCH));
        }
    }

    /// The selection, if it is of floors and the pick is among them.
    fn selection_under(&self, pick: &Pick) -> Option<Subject> {
        let is_under = match &self.selection {
            Subject::Area(area) => area.contains(pick.part.cell),
            Subject::Parts(parts) => parts.contains(&pick.part),
            _ => false,
        };
        is_under.then(|| self.selection.clone())
    }

    /// A selected area stands for all that is in it.
    fn subject_at(&self, pick: &Pick) -> Subject {
        let area = self.selection_under(pick).filter(|it| matches!(it, Subject::Area(_)));
        let own = pick.subject(self.editor.document());
        area.filter(|_| {
            self.tool == Tool::Select || !matches!(own, Subject::Cell(_)) || pick.marked.is_some()
        })
        .unwrap_or(own)
    }

    fn begin_drag(&mut self, button: Mouse, is_in_plan: bool, hands: &Hands) {
        let from = self.hover.clone();
        if let (Mouse::Left, Some(pick), Some(clip)) = (button, &from, self.pasting.clone()) {
            self.pasting = None;
            return self
                .edit(|document| clip.paste(document, clip.area_around(pick.front()).first));
        }
        let can_be_moved = |subject: &Subject| match subject {
            Subject::Cell(_) => {
                subject.owner(self.editor.document(), self.editor.rules()) != Owner::Wall
            }
            other => !matches!(other, Subject::Parts(_)),
        };
        let held =
            from.as_ref().filter(|_| button == Mouse::Left).and_then(|pick| match self.tool {
                Tool::Select => Some(self.subject_at(pick)).filter(can_be_moved),
                Tool::Wire => Some(self.subject_at(pick)),
                _ => None,
            });
        let to = from.as_ref().map_or([0.0; 2], |pick| match held {
            Some(_) => [pick.at[0], pick.at[1]],
            None => pick.part.cell.centre().to_floats(),
        });
        self.drag = Some(Drag { button, is_in_plan, from, held, way: 0.0, to });
        if (button, self.tool) == (Mouse::Left, Tool::Paint) {
            self.paint(hands);
        }
    }

    fn paint(&mut self, hands: &Hands) {
        let Some(pick) = self.hover.clone() else { return };
        if hands.command {
            return self.pick_up_texture(&pick);
        }
        let outcome = self
            .editor
            .add_to_stroke(|document| editor::paint(document, &pick, &self.texture, hands.shift));
        self.take_outcome(outcome);
    }

    fn pick_up_texture(&mut self, pick: &Pick) {
        if let Some(name) =
            self.editor.sketch().and_then(|it| editor::texture_at(self.editor.document(), it, pick))
        {
            (self.tool, self.category, self.texture) =
                (Tool::Paint, editor::Category::Textures, name);
        }
    }

    fn end_drag(&mut self, drag: Drag) {
        self.editor.end_stroke();
        let (Some(from), is_click) = (drag.from, drag.way <= CLICK_WAY) else { return };
        let (ends, rules) = ([from.part.cell, cell_of(drag.to)], Arc::clone(self.editor.rules()));
        match (drag.button, self.tool, drag.held) {
            (Mouse::Middle, ..) if is_click => self.pick_up_texture(&from),
            (Mouse::Right, ..) if is_click && drag.is_in_plan => {
                self.editor
                    .level()
                    .inspect(|level| self.flyer.stand_at(level, [from.at[0], from.at[1]]));
            }
            (Mouse::Right | Mouse::Middle, ..) | (_, Tool::Paint, _) => {}
            (_, Tool::Select | Tool::Wire, _) if is_click => {
                self.selection = from.subject(self.editor.document())
            }
            (_, Tool::Select, Some(held)) => self.edit(|document| {
                editor::shift(document, &held, [0, 1].map(|it| drag.to[it] - from.at[it]))
            }),
            (_, Tool::Select, None) => self.selection = Subject::Area(Area::between(ends)),
            (_, Tool::Wire, held) => {
                let (Some(source), Some(pick)) = (held, &self.hover) else { return };
                let target = match source.owner(self.editor.document(), &rules) {
                    Owner::Teleporter => Subject::Cell(pick.front()),
                    _ => self.subject_at(pick),
                };
                self.edit(|document| editor::wire(document, &rules, &source, &target));
            }
            (_, Tool::Room, _) => self.edit(|document| editor::room(document, ends)),
            (_, Tool::Corridor, _) => self.edit(|document| editor::corridor(document, ends)),
            (_, Tool::Hall, _) => self.edit(|document| editor::hall(document, ends)),
            (_, Tool::Ramp, _) => self.edit(|document| editor::ramp(document, ends)),
            (_, Tool::Stairs, _) => self.edit(|document| editor::stairs(document, ends)),
            (_, Tool::Bridge, _) => self.edit(|document| editor::bridge(document, ends)),
            (_, Tool::Place, _) => {
                let piece: Piece = self.piece.clone();
                self.edit(|document| editor::place(document, &piece, &from, ends[1]))
            }
        }
    }
}
