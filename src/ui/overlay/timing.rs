//! The frame rate, and where each frame's time goes.

use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, GOLD, SOOT};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const WIDTH: f32 = 220.0;
const PADDING: f32 = 5.0;
/// Below the messages.
const TOP: f32 = 68.0;

/// `parts` are a label and milliseconds each.
pub fn timing(canvas: &mut Canvas, frames_per_second: f32, parts: &[(String, f32)]) {
    let (texts, line) = (canvas.texts(), Style::BODY.line_height());
    let card = Rect::new(6.0, TOP, WIDTH, (parts.len() + 1) as f32 * line + 2.0 * PADDING + 3.0);
    canvas.fill(card, SOOT.faded(0.75));
    let mut rows = card.inset(PADDING, PADDING);
    let rate = texts.format("overlay.fps", &[("rate", &frames_per_second.round())]);
    canvas.text(&rate, rows.cut_top(line), Style::LABEL.shaded(GOLD));
    rows.cut_top(3.0);
    for (label, milliseconds) in parts {
        let mut row = rows.cut_top(line);
        canvas.text(label, row.cut_left(96.0), Style::BODY.shaded(ASH));
        let time = texts.format("overlay.milliseconds", &[("time", &format!("{milliseconds:.2}"))]);
        canvas.text(&time, row.cut_right(68.0), Style::BODY.right());
        canvas.gauge(row.inset(0.0, 5.0), milliseconds * frames_per_second / 1000.0, GOLD);
    }
}
