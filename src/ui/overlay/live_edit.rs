//! What a level's maker sees while editing it.

use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, GOLD, SOOT};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const MAX_ERRORS: usize = 3;
const MAX_LINES_EACH: usize = 3;
const WIDTH: f32 = 600.0;
const PADDING: f32 = 8.0;
/// The offending row is set on a grid, as in an editor.
const CELL_WIDTH: f32 = 9.0;
const LINE: f32 = Style::BODY.line_height();

/// Lines and columns count from 1.
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub message: String,
    /// The text of that line; may be empty.
    pub row: String,
}

pub fn level_errors(canvas: &mut Canvas, file: &str, errors: &[LevelError]) {
    if errors.is_empty() {
        return;
    }
    let (texts, screen) = (canvas.texts(), canvas.screen());
    let shown = errors.iter().take(MAX_ERRORS).map(|error| {
        let mut lines = canvas.wrap(&error.message, WIDTH - 2.0 * PADDING, Style::BODY);
        lines.truncate(MAX_LINES_EACH);
        (error, lines)
    });
    let shown: Vec<_> = shown.collect();
    let height_of = |(error, lines): &(&LevelError, Vec<&str>)| {
        (1 + lines.len() + usize::from(!error.row.is_empty())) as f32 * LINE + PADDING
    };
    let height = shown.iter().map(height_of).sum::<f32>() + 2.0 * (LINE + PADDING) + PADDING;
    let card = Rect::new((screen.width - WIDTH) / 2.0, PADDING, WIDTH, height);
    canvas.fill(card, SOOT.faded(0.9));
    canvas.border(card, [BLOOD[0]; 2]);

    let mut rows = card.inset(PADDING, PADDING);
    let mut top = rows.cut_top(LINE);
    let (title, style) = (texts.get("overlay.level_error"), Style::LABEL.shaded(BLOOD));
    canvas.text(title, top.cut_left(canvas.text_width(title, style) + PADDING), style);
    canvas.text(file, top, Style::BODY.right());
    let mut footer = rows.cut_bottom(LINE);
    if errors.len() > MAX_ERRORS {
        let more = texts.format("overlay.more_errors", &[("count", &(errors.len() - MAX_ERRORS))]);
        canvas.text(&more, footer.cut_right(120.0), Style::BODY.shaded(GOLD).right());
    }
    canvas.text(texts.get("overlay.last_good"), footer, Style::BODY.shaded(ASH));
    for (error, lines) in shown {
        rows.cut_top(PADDING);
        let place = position(canvas, error.line, error.column);
        canvas.text(&place, rows.cut_top(LINE), Style::BODY.shaded(GOLD));
        canvas.lines(&lines, &mut rows, Style::BODY);
        if !error.row.is_empty() {
            draw_row(canvas, error, rows.cut_top(LINE));
        }
    }
}

/// Shows the part of the row around the column, and boxes the character there.
fn draw_row(canvas: &mut Canvas, error: &LevelError, mut place: Rect) {
    let room = (place.width / CELL_WIDTH) as usize;
    let skipped = error.column.saturating_sub(room * 3 / 4);
    for (column, character) in (1..).zip(error.row.chars().chain([' '])).skip(skipped).take(room) {
        let cell = place.cut_left(CELL_WIDTH);
        let is_wrong = column == error.column;
        if is_wrong {
            canvas.fill(cell, BLOOD[1]);
            canvas.border(cell.inset(-1.0, -1.0), GOLD);
        }
        let style = Style::BODY.centred().shaded(if is_wrong { GOLD } else { ASH });
        canvas.text(character.encode_utf8(&mut [0; 4]), cell.inset(-CELL_WIDTH, 0.0), style);
    }
}

fn position(canvas: &Canvas, line: usize, column: usize) -> String {
    canvas.texts().format("overlay.position", &[("line", &line), ("column", &column)])
}
