//! The two rows of buttons at the top, and the line at the bottom that says what the mouse does.

use super::commands::Order;
use super::state::{Layout, Note, Tool, Workbench, key_of};
use super::widgets::{PANEL, Widgets};
use crate::session::file_name;
use crate::system::printable;
use crate::ui::colour::{ASH, BONE, GOLD};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

impl Workbench {
    pub(super) fn top_bar(&mut self, widgets: &mut Widgets, mut place: Rect) {
        use Order::*;
        widgets.canvas.fill(place, PANEL);
        let mut row = place.cut_top(place.height / 2.0).inset(2.0, 1.0);
        self.orders(widgets, &mut row, &[Leave, Keys, Play, Bot], true);
        self.orders(widgets, &mut row, &[Levels, Save, Undo, Redo], false);
        for layout in [Layout::Plan, Layout::Both, Layout::View] {
            let label = widgets.text(&key_of("layout", layout));
            let button = row.cut_left(widgets.button_width(&label).min(row.width));
            widgets.explain(button, &Views.keys());
            if widgets.button(&label, button, self.layout == layout) {
                self.layout = layout;
            }
        }
        let mark = if self.file.lacks(self.editor.document()) { " *" } else { "" };
        let name = printable(&file_name(self.path())) + mark;
        widgets.canvas.text(&name, row.inset(6.0, 0.0), Style::BODY.centred().shaded(GOLD));
        widgets.explain(row, &printable(&self.path().display().to_string()));

        let mut row = place.inset(2.0, 1.0);
        let labels = Tool::ALL.map(|tool| widgets.text(&key_of("tool", tool)));
        let wanted: f32 = labels.iter().map(|label| widgets.button_width(label)).sum();
        let share = (row.width / wanted).min(1.0);
        for (digit, (tool, label)) in (1..).zip(Tool::ALL.into_iter().zip(labels)) {
            let button = row.cut_left((widgets.button_width(&label) * share).floor());
            widgets.explain(
                button,
                &format!("{} ({})", widgets.text(&key_of("tool_hint", tool)), digit % 10),
            );
            if widgets.button(&label, button, self.tool == tool) {
                self.take_tool(tool);
            }
        }
        self.orders(widgets, &mut row, &[Prefab, Mirror, Turn, Erase, Paste, Copy], true);
    }

    /// Those that there is no room for are left to their keys.
    fn orders(
        &mut self,
        widgets: &mut Widgets,
        row: &mut Rect,
        orders: &[Order],
        from_the_right: bool,
    ) {
        let cut = if from_the_right { Rect::cut_right } else { Rect::cut_left };
        for &order in orders {
            let label = widgets.text(&key_of("order", order));
            if widgets.button_width(&label) > row.width {
                return;
            }
            let button = cut(row, widgets.button_width(&label));
            widgets.explain(
                button,
                &format!("{} ({})", widgets.text(&key_of("order_hint", order)), order.keys()),
            );
            if !self.can(order) {
                widgets.disabled_button(&label, button);
            } else if widgets.button(&label, button, false) {
                self.obey(order);
            }
        }
        cut(row, 12.0);
    }

    pub(super) fn status_line(&mut self, widgets: &mut Widgets, mut place: Rect, is_in_plan: bool) {
        widgets.canvas.fill(place, PANEL);
        self.note.take_if(|(_, seconds)| {
            *seconds -= widgets.hands.seconds;
            *seconds < 0.0
        });
        if let Some((note, _)) = &self.note {
            let text = match note {
                Note::Key(key) => widgets.text(key),
                Note::Text(text) => text.clone(),
            };
            return widgets.label(&text, place, GOLD);
        }
        if let Some(pick) = &self.hover {
            let [x, y, height] = pick.at;
            let at = format!("{}, {}   ↑ {height:.2}", x.floor(), y.floor());
            widgets.canvas.text(
                &at,
                place.cut_right(130.0).inset(4.0, 0.0),
                Style::BODY.right().shaded(ASH),
            );
        }
        let left = if self.pasting.is_some() {
            "tool_hint.paste".into()
        } else {
            key_of("tool_hint", self.tool)
        };
        let others = if is_in_plan { "editor.plan_hint" } else { "editor.view_hint" };
        widgets.label(
            &format!("{}     {}", widgets.text(&left), widgets.text(others)),
            place,
            BONE,
        );
    }
}
