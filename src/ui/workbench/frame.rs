//! One frame of the workbench: where its panels lie, and in what order they get the input.

use std::time::Duration;

use super::hands::Hands;
use super::state::{Layout, Workbench};
use super::view::Lens;
use super::widgets::{ROW, Widgets};
use crate::ui::canvas::Canvas;
use crate::ui::colour::SOOT;

/// The layout units that it is made for. A larger window gets more of them, until they can double.
const USUAL_SIZE: [f32; 2] = [1100.0, 680.0];

impl Workbench {
    /// `focal` gives the raycaster's focal length for a picture of that size, both in pixels.
    pub fn work(&mut self, canvas: &mut Canvas, hands: &Hands, focal: impl Fn([usize; 2]) -> f32) {
        self.prover.follow(&self.editor, &self.content);
        let drafted =
            self.file.keep_draft(self.editor.document(), Duration::from_secs_f32(hands.seconds));
        self.report(drafted);
        let fitting = [0, 1].map(|axis| canvas.list.size[axis] as f32 / USUAL_SIZE[axis]);
        // Whole numbers keep the letters sharp.
        let unit = (fitting[0].min(fitting[1]) * canvas.options().text_size).floor().max(1.0);
        canvas.with_unit(unit, |canvas| {
            let [pointer, motion] =
                [hands.pointer, hands.motion].map(|it| it.map(|length| length / unit));
            let (hands, mut memory) =
                (Hands { pointer, motion, ..hands.clone() }, std::mem::take(&mut self.memory));
            memory.typing.take_if(|typing| !std::mem::take(&mut typing.was_drawn));
            #[cfg(test)]
            memory.labels.clear();
            let has_dialog = self.dialog.is_some();
            let own = if has_dialog {
                Hands { seconds: hands.seconds, ..Hands::idle() }
            } else {
                hands.clone()
            };
            let mut widgets = Widgets { canvas, hands: own, memory, tip: String::new() };
            self.panels(&mut widgets, focal);
            if has_dialog {
                (widgets.hands, self.drag) = (hands, None);
                self.dialog(&mut widgets);
            }
            widgets.draw_tip();
            self.memory = widgets.memory;
        });
    }

    /// A field that is left by a click has its say before the click selects something else.
    fn panels(&mut self, widgets: &mut Widgets, focal: impl Fn([usize; 2]) -> f32) {
        let (mut rest, was_typing) = (widgets.canvas.screen(), widgets.memory.typing.is_some());
        let (top, status) = (rest.cut_top(2.0 * ROW + 12.0), rest.cut_bottom(ROW));
        let mut side = rest.cut_right((rest.width * 0.23).clamp(200.0, 340.0).floor());
        let problems = side.cut_bottom((side.height * 0.32).floor());
        let palette = rest.cut_bottom((rest.height * 0.24).clamp(100.0, 206.0).floor());
        self.inspector(widgets, side);
        self.problems(widgets, problems);
        self.palette(widgets, palette);
        self.top_bar(widgets, top);
        if !was_typing || widgets.hands.shortcut == Some('s') {
            self.follow_keys(&widgets.hands);
            self.fly(&widgets.hands);
        }

        let (plan, view) = match self.layout {
            Layout::Plan => (Some(rest), None),
            Layout::View => (None, Some(rest)),
            Layout::Both => (Some(rest.cut_left((rest.width / 2.0).floor())), Some(rest)),
        };
        let (unit, view) =
            (widgets.canvas.unit(), view.filter(|it| it.width.min(it.height) >= 2.0));
        self.view_area = view.map(|pane| pane.scaled(unit));
        let focal =
            self.view_area.map_or(1.0, |it| focal([it.width as usize, it.height as usize])) / unit;
        let lens = |flyer| view.map(|pane| Lens { pane, flyer, focal });
        let chart = plan.map(|pane| self.chart(pane));
        let is_in_plan = self.follow_mouse(&widgets.hands, chart, lens(self.flyer));
        let strokes = self.strokes();
        if let Some(chart) = plan.map(|pane| self.chart(pane)) {
            self.draw_plan(widgets, chart, &strokes);
            #[cfg(test)]
            widgets.memory.labels.extend(
                [("origin", [0.0; 2]), ("corner", [1.0; 2])]
                    .map(|(name, it)| (name.into(), chart.on_screen(it))),
            );
        }
        lens(self.flyer).inspect(|lens| self.draw_over_view(widgets, *lens, &strokes));
        [plan, view, Some(problems)]
            .into_iter()
            .flatten()
            .for_each(|it| widgets.canvas.border(it, [SOOT; 2]));
        self.status_line(widgets, status, is_in_plan || view.is_none());
    }

    /// Each label of the last frame, with its middle.
    #[cfg(test)]
    pub fn labels(&self) -> &[(String, [f32; 2])] {
        &self.memory.labels
    }
}
