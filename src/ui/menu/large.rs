//! Draws a menu as big centred buttons: the title menu, the pause menu, a question.

use std::f32::consts::{FRAC_PI_2, PI};

use super::Menu;
use super::pointer::{HitAreas, RowArea};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLOOD, BONE, Colour, GOLD, SLATE, SOOT};
use crate::ui::rect::Rect;
use crate::ui::screens::split_title_screen;
use crate::ui::text::Style;

const WIDTH: f32 = 560.0;
const ROW_HEIGHT: f32 = 24.0;
/// Rows move this close together before the menu scrolls.
const MIN_ROW_HEIGHT: f32 = 20.0;
const TITLE_HEIGHT: f32 = 50.0;
const HINT_HEIGHT: f32 = 26.0;
const MARGIN: f32 = 8.0;
const BUTTON: Style = Style::HEADING.sized(1.5);
const NOTE: Style = Style::FLOATING.centred();

impl<Id: Clone + PartialEq> Menu<Id> {
    pub(super) fn draw_large(&mut self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let is_under_logo = self.title.is_empty();
        let room = if is_under_logo { split_title_screen(screen).1 } else { screen };
        let room = Rect::around(room.centre(), WIDTH, room.height - 2.0 * MARGIN);

        let note = canvas.wrap(&self.note, WIDTH, NOTE);
        let title_height = if is_under_logo { 0.0 } else { TITLE_HEIGHT };
        let note_height =
            if note.is_empty() { 0.0 } else { (note.len() + 1) as f32 * NOTE.line_height() };
        let has_hints = self.items.iter().any(|item| !item.hint.is_empty());
        let hint_height = if has_hints { HINT_HEIGHT } else { 0.0 };
        let fixed = title_height + note_height + hint_height;
        let count = self.items.len() as f32;
        let row_height = ((room.height - fixed) / count).floor().clamp(MIN_ROW_HEIGHT, ROW_HEIGHT);
        let height = (fixed + count * row_height).min(room.height);
        let mut place = Rect::around(room.centre(), WIDTH, height);

        if is_under_logo {
            place.y = room.y;
            draw_smoke(canvas, place);
        } else {
            canvas.list.scene_greyness = 0.5;
            canvas.fill(screen, SOOT.faded(0.6));
            canvas.heading(&self.title, place.cut_top(title_height));
        }
        canvas.lines(&note, &mut place.cut_top(note_height), NOTE);
        let hint = self.current().map_or("", |item| &item.hint);
        canvas.text(hint, place.cut_bottom(hint_height).moved(0.0, 4.0), NOTE);
        self.draw_buttons(canvas, place, row_height);
    }

    fn draw_buttons(&mut self, canvas: &mut Canvas, mut place: Rect, row_height: f32) {
        let shown = self.rows_within(place.height, |_| row_height);
        let beside = |y| [place.centre()[0] + WIDTH / 3.0, y];
        if shown.start > 0 {
            canvas.arrow(beside(place.y + 8.0), -FRAC_PI_2, 12.0, BONE[0]);
        }
        if shown.end < self.items.len() {
            canvas.arrow(beside(place.bottom() - 8.0), FRAC_PI_2, 12.0, BONE[0]);
        }
        self.places = HitAreas::default();
        for row in shown {
            let (item, whole) = (&self.items[row], place.cut_top(row_height));
            let mut shade = if item.is_selectable() { BONE } else { SLATE };
            if row == self.cursor && item.is_selectable() {
                shade = GOLD;
                self.draw_cursor(canvas, whole, canvas.text_width(&item.label, BUTTON));
            }
            canvas.text(&item.label, whole.inset(24.0, 0.0), BUTTON.shaded(shade));
            let whole = whole.inset(WIDTH / 6.0, 0.0).scaled(canvas.unit());
            self.places.rows.push(RowArea { row, whole, control: Rect::default() });
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas, row: Rect, label_width: f32) {
        const BEATS_PER_SECOND: f32 = 1.4;
        let beat = (self.seconds * BEATS_PER_SECOND * PI).sin().abs();
        let reach = label_width.min(row.width - 48.0) / 2.0 + 13.0;
        let [x, y] = row.centre();
        canvas.band(
            Rect::around([x, y], 2.0 * reach + 160.0, row.height - 1.0),
            BLOOD[1].faded(0.75),
        );
        for (side, angle) in [(-1.0, 0.0), (1.0, PI)] {
            canvas.arrow(
                [x + side * (reach + 3.0 * beat), y],
                angle,
                14.0,
                GOLD[0].mixed(GOLD[1], beat),
            );
        }
    }
}

/// A dark cloud that keeps the buttons legible over the fire. Grey would turn the flames olive.
fn draw_smoke(canvas: &mut Canvas, buttons: Rect) {
    const SMOKE: Colour = Colour::hex(0x240402).faded(0.8);
    let core = Rect::around([buttons.centre()[0], buttons.bottom()], 130.0, 1.5 * buttons.height);
    canvas.disc(core, [SMOKE; 2]);
    canvas.ring(core, core.inset(-170.0, -70.0), |_| [SMOKE, SMOKE.faded(0.0)]);
}
