//! Draws a menu as a metal panel: its title, its scrolling rows and a line of help.

use std::f32::consts::PI;
use std::ops::Range;

use super::item::Control;
use super::pointer::{HitAreas, RowArea};
use super::rows::{self, RowState};
use super::{Menu, Mode};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BONE, GOLD, SOOT};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const WIDTH: f32 = 460.0;
/// Keeps a long menu from stretching over all of a tall window.
const MAX_HEIGHT: f32 = 520.0;
const MARGIN: f32 = 8.0;
const RIM: f32 = 7.0;
const PADDING: f32 = 4.0;
const TITLE_HEIGHT: f32 = 32.0;
const HINT_HEIGHT: f32 = 22.0;
const SCROLL_BAR_WIDTH: f32 = 10.0;

impl<Id: Clone + PartialEq> Menu<Id> {
    pub(super) fn draw_panel(&mut self, canvas: &mut Canvas) {
        let room = canvas.screen().inset(MARGIN, MARGIN);
        let width = WIDTH.min(room.width);
        let note_style = Style::BODY.shaded(ASH).centred();
        let note = canvas.wrap(&self.note, width - 4.0 * RIM, note_style);
        let note_height = note.len() as f32 * note_style.line_height();
        let fixed = TITLE_HEIGHT + note_height + 2.0 * PADDING + HINT_HEIGHT;
        let rows_height: f32 = self.items.iter().map(rows::height).sum();
        let height = (fixed + rows_height).min(room.height).min(MAX_HEIGHT);
        let mut place = Rect::around(room.centre(), width, height);

        // Only lightly, so that a change of brightness can be judged.
        canvas.fill(canvas.screen(), SOOT.faded(0.35));
        canvas.plate(place);
        place = place.inset(RIM, 0.0);
        let back_button = self.draw_title(canvas, place.cut_top(TITLE_HEIGHT));
        let hint_style = Style::FLOATING.centred();
        let mut foot = place.cut_bottom(HINT_HEIGHT);
        canvas.rivet(foot.cut_left(6.0).centre());
        canvas.rivet(foot.cut_right(6.0).centre());
        canvas.text(&self.hint(canvas), foot, hint_style);
        canvas.well(place);
        place = place.inset(PADDING, PADDING);
        canvas.lines(&note, &mut place, note_style);

        self.places =
            HitAreas { back_button: back_button.scaled(canvas.unit()), ..HitAreas::default() };
        let shown = self.rows_within(place.height, rows::height);
        if shown.len() < self.items.len() {
            self.draw_scroll_bar(canvas, place.cut_right(SCROLL_BAR_WIDTH), &shown);
        }
        for row in shown {
            let item = &self.items[row];
            let whole = place.cut_top(rows::height(item));
            let is_selected = row == self.cursor && item.is_selectable();
            let state = RowState { mode: is_selected.then_some(&self.mode), seconds: self.seconds };
            let control = rows::draw(canvas, item, whole, state);
            let [whole, control] = [whole, control].map(|place| place.scaled(canvas.unit()));
            self.places.rows.push(RowArea { row, whole, control });
        }
    }

    /// Returns the place of the button that goes back.
    fn draw_title(&self, canvas: &mut Canvas, mut place: Rect) -> Rect {
        let button = place.cut_left(22.0).inset(0.0, 7.0);
        canvas.well(button);
        canvas.arrow(button.centre(), PI, 11.0, BONE[1]);
        canvas.rivet(place.cut_right(22.0).cut_right(6.0).centre());
        canvas.text(&self.title, place.inset(4.0, 0.0), Style::HEADING.sized(1.5).shaded(GOLD));
        button
    }

    fn draw_scroll_bar(&mut self, canvas: &mut Canvas, place: Rect, shown: &Range<usize>) {
        let track = place.inset(2.0, 0.0).moved(2.0, 0.0);
        let row_height = track.height / self.items.len() as f32;
        let (y, height) =
            (track.y + shown.start as f32 * row_height, shown.len() as f32 * row_height);
        let thumb = Rect { y, height: height.max(4.0), ..track };
        canvas.fill(track, SOOT);
        canvas.shade(thumb, ASH);
        canvas.raise(thumb);
        self.places.scroll_bar = place.scaled(canvas.unit());
    }

    /// The selected row's own hint, or else how to work that kind of row.
    fn hint(&self, canvas: &Canvas) -> String {
        let key = match (&self.mode, self.current()) {
            (Mode::Capturing, _) => "widget.capture_hint",
            (Mode::Typing { .. }, _) => "widget.typing_hint",
            (_, Some(item)) if !item.hint.is_empty() => return item.hint.clone(),
            (_, item) => match item.map(|item| &item.control) {
                Some(Control::Toggle(_) | Control::Choice { .. } | Control::Slider(_)) => {
                    "widget.change_hint"
                }
                Some(Control::Binding) => "widget.binding_hint",
                _ => "widget.choose_hint",
            },
        };
        canvas.button_hint(key)
    }
}
