//! Buttons, lists and tiles that are drawn and worked by one call.

use std::collections::HashMap;
use std::ops::Range;

use super::hands::{Hands, Mouse};
use crate::editor::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BONE, Colour, GOLD, Gradient, SLATE, SOOT, WHITE};
use crate::ui::rect::{Point, Rect};
use crate::ui::text::Style;

/// In layout units.
pub const ROW: f32 = 20.0;
pub const PANEL: Colour = Colour::hex(0x262224);
pub const HOLLOW: Colour = Colour::hex(0x141113);
const BUTTON: Colour = Colour::hex(0x3c3739);
const CHOSEN: Colour = Colour::hex(0x8a2a16);
const TIP_DELAY_SECONDS: f32 = 0.35;
const TIP_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Memory {
    pub typing: Option<Typing>,
    /// The first row that each list shows.
    scrolled: HashMap<&'static str, usize>,
    /// With how long the pointer has been on what it explains.
    tip: (String, f32),
    /// Where each label was drawn, in window pixels.
    #[cfg(test)]
    pub labels: Vec<(String, Point)>,
}

/// The field that has the keyboard.
pub struct Typing {
    pub id: String,
    pub text: String,
    /// A byte of the text. `None` selects it all.
    pub caret: Option<usize>,
    /// In window pixels.
    pub place: Rect,
    pub was_drawn: bool,
}

pub struct Widgets<'c, 'a> {
    pub canvas: &'c mut Canvas<'a>,
    /// With the pointer in layout units.
    pub hands: Hands,
    pub memory: Memory,
    pub tip: String,
}

pub struct Tile {
    pub icon: Icon,
    pub colour: Option<Colour>,
    pub label: String,
    pub tip: String,
    pub is_chosen: bool,
}

impl Widgets<'_, '_> {
    pub fn text(&self, key: &str) -> String {
        self.canvas.texts().get(key).to_owned()
    }

    pub fn is_over(&self, place: Rect) -> bool {
        place.contains(self.hands.pointer)
    }

    pub fn is_clicked(&self, place: Rect) -> bool {
        self.is_over(place) && self.hands.pressed == Some(Mouse::Left)
    }

    pub fn explain(&mut self, place: Rect, tip: &str) {
        if self.is_over(place) && !tip.is_empty() {
            self.tip = tip.to_owned();
        }
    }

    pub fn label(&mut self, text: &str, place: Rect, shade: Gradient) {
        self.canvas.text(text, place.inset(4.0, 0.0), Style::BODY.shaded(shade));
        self.note_label(text, place);
    }

    #[cfg_attr(not(test), expect(unused_variables, reason = "tests find a widget by its label"))]
    pub fn note_label(&mut self, text: &str, place: Rect) {
        #[cfg(test)]
        self.memory.labels.push((text.into(), place.scaled(self.canvas.unit()).centre()));
    }

    fn face(&mut self, place: Rect, usual: Colour, is_chosen: bool) {
        let colour = if is_chosen { CHOSEN } else { usual };
        self.canvas.fill(place, colour.mixed(WHITE, if self.is_over(place) { 0.12 } else { 0.0 }));
    }

    pub fn button(&mut self, text: &str, place: Rect, is_chosen: bool) -> bool {
        self.face(place.inset(1.0, 1.0), BUTTON, is_chosen);
        self.canvas.raise(place.inset(1.0, 1.0));
        let style = Style::BODY.centred().shaded(if is_chosen { GOLD } else { BONE });
        self.canvas.text(text, place.inset(3.0, 0.0), style);
        self.note_label(text, place);
        self.is_clicked(place)
    }

    pub fn disabled_button(&mut self, text: &str, place: Rect) {
        self.canvas.fill(place.inset(1.0, 1.0), BUTTON.mixed(PANEL, 0.6));
        self.canvas.text(text, place.inset(3.0, 0.0), Style::BODY.centred().shaded(SLATE));
    }

    pub fn button_width(&self, text: &str) -> f32 {
        self.canvas.text_width(text, Style::BODY) + 16.0
    }

    /// Cuts a scroll bar off `place`, and returns the rows that it has room for.
    pub fn scroll(
        &mut self,
        id: &'static str,
        place: &mut Rect,
        rows: usize,
        row_height: f32,
    ) -> Range<usize> {
        let fitting = ((place.height / row_height) as usize).max(1);
        let (last, mut first) = (
            rows.saturating_sub(fitting),
            self.memory.scrolled.get(id).map_or(0.0, |it| *it as f32),
        );
        if self.is_over(*place) {
            first -= self.hands.wheel * (3.0 * ROW / row_height).round().max(1.0);
        }
        let bar = place.cut_right(8.0);
        if self.is_clicked(bar) {
            first =
                (self.hands.pointer[1] - bar.y) / bar.height * rows as f32 - fitting as f32 / 2.0;
        }
        let first = (first.round() as usize).min(last);
        if last > 0 {
            let share = bar.height / rows as f32;
            self.canvas.fill(bar, HOLLOW);
            let thumb = Rect {
                y: bar.y + first as f32 * share,
                height: (fitting as f32 * share).max(6.0),
                ..bar
            };
            self.canvas.fill(thumb.inset(1.0, 0.0), SLATE[0]);
        }
        self.memory.scrolled.insert(id, first);
        first..rows.min(first + fitting)
    }

    pub fn scroll_to_the_top(&mut self, id: &'static str) {
        self.memory.scrolled.remove(id);
    }

    /// Returns the one that is clicked. Only those in sight are asked for.
    pub fn tiles(
        &mut self,
        id: &'static str,
        mut place: Rect,
        size: Point,
        count: usize,
        tile: impl Fn(usize) -> Tile,
    ) -> Option<usize> {
        let across = (((place.width - 8.0) / size[0]) as usize).max(1);
        let rows = self.scroll(id, &mut place, count.div_ceil(across), size[1]);
        let (width, mut clicked) = ((place.width / across as f32).floor(), None);
        for (shown, index) in (rows.start * across..count.min(rows.end * across)).enumerate() {
            let [column, row] = [shown % across, shown / across].map(|it| it as f32);
            let whole =
                Rect::new(place.x + column * width, place.y + row * size[1], width, size[1]);
            let (Tile { icon, colour, label, tip, is_chosen }, mut inside) =
                (tile(index), whole.inset(1.0, 1.0));
            self.face(inside, BUTTON.mixed(PANEL, 0.4), is_chosen);
            let caption = inside.cut_bottom(ROW - 2.0).inset(2.0, 0.0);
            self.canvas.text(
                &label,
                caption,
                Style::BODY.centred().shaded(if is_chosen { GOLD } else { BONE }),
            );
            self.icon(&icon, inside.inset(2.0, 1.0).moved(0.0, 1.0), WHITE);
            colour.inspect(|colour| self.canvas.fill(inside.inset(3.0, 3.0), *colour));
            self.note_label(&label, whole);
            self.explain(whole, &tip);
            clicked = clicked.or(self.is_clicked(whole).then_some(index));
        }
        clicked
    }

    pub fn icon(&mut self, icon: &Icon, place: Rect, tint: Colour) {
        if let Some(picture) = self.canvas.icon(icon).filter(|_| place.height > 2.0) {
            self.canvas.picture(&picture, place.fit(picture.size()), tint);
        }
    }

    /// Call it last.
    pub fn draw_tip(&mut self) {
        let (tip, (old, seconds)) = (std::mem::take(&mut self.tip), &self.memory.tip);
        let seconds = if tip == *old { seconds + self.hands.seconds } else { 0.0 };
        if seconds > TIP_DELAY_SECONDS && !tip.is_empty() {
            let (lines, screen) =
                (self.canvas.wrap(&tip, TIP_WIDTH, Style::BODY), self.canvas.screen());
            let width =
                lines.iter().map(|it| self.canvas.text_width(it, Style::BODY)).fold(0.0, f32::max)
                    + 12.0;
            let ([x, y], height) =
                (self.hands.pointer, lines.len() as f32 * Style::BODY.line_height() + 10.0);
            let top = if y + 20.0 + height < screen.height { y + 20.0 } else { y - height - 6.0 };
            let card = Rect::new(x.min(screen.width - width).max(0.0), top, width, height);
            self.canvas.fill(card, SOOT);
            self.canvas.border(card, [ASH[1]; 2]);
            self.canvas.lines(&lines, &mut card.inset(6.0, 5.0), Style::BODY);
        }
        self.memory.tip = (tip, seconds);
    }
}
