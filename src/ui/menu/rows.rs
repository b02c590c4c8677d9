//! Draws one row of a panel: its label on the left, its control on the right.

use super::Mode;
use super::item::{Control, MenuItem};
use crate::session::Medal;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, BONE, GOLD, SLATE, SOOT, VENOM, WHITE};
use crate::ui::medals;
use crate::ui::picture::Picture;
use crate::ui::rect::Rect;
use crate::ui::text::Style;

/// The share of a row that its control takes.
const CONTROL_SHARE: f32 = 0.47;
/// A list of keys needs more.
const BINDING_SHARE: f32 = 0.56;
const THUMBNAIL_WIDTH: f32 = 71.0;
const CURSOR_WIDTH: f32 = 14.0;
const BLINKS_PER_SECOND: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct RowState<'a> {
    /// The menu's mode, if this is the selected row.
    pub mode: Option<&'a Mode>,
    pub seconds: f32,
}

pub fn height<Id>(item: &MenuItem<Id>) -> f32 {
    match item.control {
        Control::Heading => 23.0,
        Control::Slot { .. } => 46.0,
        _ => 19.0,
    }
}

/// Returns the place of the part that the mouse treats specially.
pub fn draw<Id>(
    canvas: &mut Canvas,
    item: &MenuItem<Id>,
    mut place: Rect,
    state: RowState,
) -> Rect {
    let mut style = Style::BODY.shaded(if item.enabled { BONE } else { SLATE });
    if state.mode.is_some() {
        style = style.shaded(GOLD);
        canvas.shade_across(place, [BLOOD[1].faded(0.8), BLOOD[1].faded(0.2)]);
        canvas.border(place, [BLOOD[0].faded(0.35); 2]);
        canvas.text("▶", Rect { width: CURSOR_WIDTH, ..place }, style.centred());
    }
    place.cut_left(CURSOR_WIDTH);
    place.cut_right(6.0);
    if let Some(earned) = item.medals {
        medals::draw_row(canvas, earned, place.cut_right(Medal::ALL.len() as f32 * place.height));
        place.cut_right(6.0);
    }
    if matches!((&item.control, state.mode), (Control::Text(_), Some(Mode::Typing { .. }))) {
        draw_entry(canvas, "", place, style, state);
        return Rect::default();
    }
    let value_width = match item.control {
        Control::Heading | Control::Slot { .. } => 0.0,
        Control::Button | Control::Text(_) => {
            canvas.text_width(&item.detail, style).min(place.width / 2.0)
        }
        Control::Binding => (place.width * BINDING_SHARE).round(),
        _ => (place.width * CONTROL_SHARE).round(),
    };
    let mut value = place.cut_right(value_width);
    let mut special = Rect::default();
    match &item.control {
        Control::Heading => draw_heading(canvas, &item.label, place),
        Control::Slot { thumbnail, .. } => {
            draw_thumbnail(
                canvas,
                thumbnail.as_ref(),
                place.cut_left(THUMBNAIL_WIDTH).inset(0.0, 3.0),
            );
            place = place.inset(8.0, 6.0);
            draw_entry(canvas, &item.label, place.cut_top(18.0), style, state);
            canvas.text(&item.detail, place, style.shaded(if item.enabled { ASH } else { SLATE }));
        }
        Control::Button | Control::Text(_) => {
            canvas.text(&item.detail, value, style.shaded(ASH).right())
        }
        &Control::Toggle(on) => draw_switch(canvas, on, value, style),
        Control::Choice { .. } => {
            special = Rect { width: value.width / 4.0, ..value };
            canvas.text("◀", value.cut_left(10.0), style);
            canvas.text("▶", value.cut_right(10.0), style.right());
            canvas.text(&item.detail, value, style.centred());
        }
        Control::Slider(slider) => {
            canvas.text(&item.detail, value.cut_right(44.0), style.right());
            special = value.inset(3.0, 0.0);
            draw_slider(canvas, slider.share(), special, state.mode.is_some());
        }
        Control::Binding if state.mode == Some(&Mode::Capturing) => {
            let style = style.centred().faded(if state.is_blinking() { 1.0 } else { 0.55 });
            canvas.well(value.inset(0.0, 2.0));
            canvas.text(canvas.texts().get("widget.press_key"), value, style);
        }
        Control::Binding if item.detail.is_empty() => canvas.text("—", value, style),
        Control::Binding => draw_key_caps(canvas, &item.detail, value, style),
    }
    if !matches!(item.control, Control::Heading | Control::Slot { .. }) {
        canvas.text(&item.label, Rect { width: place.width - 4.0, ..place }, style);
    }
    special
}

impl RowState<'_> {
    fn is_blinking(self) -> bool {
        (self.seconds * BLINKS_PER_SECOND).fract() < 0.6
    }
}

fn draw_heading(canvas: &mut Canvas, label: &str, place: Rect) {
    let style = Style::LABEL.shaded(BLOOD);
    let mut place = place.moved(6.0 - CURSOR_WIDTH, 2.0);
    let width = canvas.text_width(label, style).min(place.width);
    canvas.text(label, place.cut_left(width), style);
    let rule = Rect::around(place.centre(), place.width, canvas.hairline()).moved(6.0, 0.0);
    canvas.shade_across(rule, [BLOOD[1], BLOOD[1].faded(0.15)]);
}

/// The knob's side, the lamp and the word all tell the state.
fn draw_switch(canvas: &mut Canvas, on: bool, mut place: Rect, style: Style) {
    let word = canvas.texts().get(if on { "widget.on" } else { "widget.off" });
    canvas.text(word, place.cut_right(44.0), style.right());
    let mut track = place.cut_right(30.0).inset(3.0, 5.0);
    canvas.gauge(track, f32::from(u8::from(on)), VENOM);
    let knob = if on { track.cut_right(11.0) } else { track.cut_left(11.0) };
    canvas.shade(knob, if on { BONE } else { SLATE });
    canvas.raise(knob);
}

fn draw_slider(canvas: &mut Canvas, share: f32, track: Rect, is_selected: bool) {
    canvas.gauge(track.inset(0.0, 7.0), share, if is_selected { GOLD } else { BLOOD });
    let knob = Rect::around([track.x + share * track.width, track.centre()[1]], 5.0, 11.0);
    canvas.fill(knob.inset(-canvas.hairline(), -canvas.hairline()), SOOT);
    canvas.shade(knob, BONE);
    canvas.raise(knob);
}

/// Each key of a list such as `E, Space` on a cap of its own, if there is room for that.
fn draw_key_caps(canvas: &mut Canvas, keys: &str, mut place: Rect, style: Style) {
    const PADDING: f32 = 4.0;
    let cap_width = |key| canvas.text_width(key, style) + 2.0 * PADDING;
    let caps: Vec<_> = keys.split(", ").map(|key| (key, cap_width(key))).collect();
    if caps.iter().map(|(_, width)| width).sum::<f32>() > place.width {
        return canvas.text(keys, place, style);
    }
    for (key, width) in caps {
        let cap = place.cut_left(width).inset(1.0, 1.0);
        canvas.shade(cap, SLATE.map(|grey| grey.mixed(SOOT, 0.35)));
        canvas.raise(cap);
        canvas.text(key, cap.moved(0.5, -0.5), style.centred());
    }
}

/// A slot's name, or what is being typed in its place.
fn draw_entry(canvas: &mut Canvas, stored: &str, place: Rect, style: Style, state: RowState) {
    let Some(Mode::Typing { entry, is_untouched, composition }) = state.mode else {
        return canvas.text(stored, place, style);
    };
    canvas.well(place.inset(-3.0, 1.0));
    let is_replaced = *is_untouched && !composition.is_empty();
    let kept = if is_replaced { "" } else { entry };
    // Of a long entry, the end shows.
    let fits = |text: &&str| canvas.text_width(text, style) < place.width - 8.0;
    let kept = kept.char_indices().map(|(at, _)| &kept[at..]).find(fits).unwrap_or_default();
    let shown = format!("{kept}{composition}");
    let [start, width] = [kept, &shown].map(|text| canvas.text_width(text, style).min(place.width));
    if *is_untouched && !is_replaced {
        canvas.fill(Rect { width, ..place }.inset(-1.0, 2.0), SLATE[1]);
    }
    canvas.text(&shown, place, style);
    canvas.shade(Rect::new(place.x + start, place.centre()[1] + 6.0, width - start, 1.0), GOLD);
    if state.is_blinking() {
        canvas.shade(Rect::around([place.x + width, place.centre()[1]], 2.0, 11.0), GOLD);
    }
}

fn draw_thumbnail(canvas: &mut Canvas, thumbnail: Option<&Picture>, place: Rect) {
    canvas.fill(place, SOOT);
    match thumbnail {
        Some(picture) => canvas.picture(picture, place.fit(picture.size()), WHITE),
        None => canvas.text("—", place, Style::LABEL.shaded(SLATE).centred()),
    }
    canvas.border(place, SLATE);
}
