//! The few lines of story before a level, typed out letter by letter.

use super::backdrop;
use crate::rules::Name;
use crate::ui::canvas::Canvas;
use crate::ui::colour::SOOT;
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const LETTERS_PER_SECOND: f32 = 55.0;
const WIDTH: f32 = 440.0;
const TITLE_HEIGHT: f32 = 56.0;
const PROMPT_HEIGHT: f32 = 40.0;
const LINE_HEIGHT: f32 = 17.0;

pub struct Story {
    title: String,
    text: String,
    sky: Name,
    seconds: f32,
    letters_shown: f32,
}

impl Story {
    pub fn new(title: impl Into<String>, text: impl Into<String>, sky: Name) -> Self {
        Self { title: title.into(), text: text.into(), sky, seconds: 0.0, letters_shown: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.letters_shown += seconds * LETTERS_PER_SECOND;
    }

    /// Shows all of it at once.
    pub fn skip(&mut self) {
        self.letters_shown = f32::INFINITY;
    }

    pub fn is_done(&self) -> bool {
        self.letters_shown >= self.text.chars().count() as f32
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        backdrop::draw(canvas, &self.sky, self.seconds, 0.1);
        canvas.for_reading(|canvas| self.draw_page(canvas));
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        let room = canvas.screen().inset(16.0, 4.0);
        let width = WIDTH.min(room.width);
        let lines = canvas.wrap(&self.text, width, Style::BODY);
        let wanted = TITLE_HEIGHT + lines.len() as f32 * LINE_HEIGHT + PROMPT_HEIGHT;
        let mut page = Rect::around(room.centre(), room.width, wanted.min(room.height));
        // In the upper part, clear of the skyline.
        page.y = room.y + (page.y - room.y) * 0.45;
        canvas.disc(
            Rect::around(page.centre(), 1.8 * width, 1.8 * page.height),
            [SOOT.faded(0.6), SOOT.faded(0.0)],
        );
        canvas.heading(&self.title, page.cut_top(TITLE_HEIGHT));
        let prompt = page.cut_bottom(PROMPT_HEIGHT);
        if self.is_done() {
            canvas.prompt(
                &canvas.button_hint("summary.continue"),
                prompt.moved(0.0, 8.0),
                self.seconds,
            );
        }

        let widest =
            lines.iter().map(|line| canvas.text_width(line, Style::BODY)).fold(0.0, f32::max);
        let mut page = Rect::around(page.centre(), widest, page.height);
        let mut letters = self.letters_shown as usize;
        let mut typed = Vec::new();
        for line in lines {
            let Some((end, _)) = line.char_indices().nth(letters) else {
                letters -= line.chars().count();
                typed.push(line);
                continue;
            };
            typed.push(&line[..end]);
            break;
        }
        // A story that is longer than the page scrolls as it is typed.
        let hidden = typed.len().saturating_sub((page.height / LINE_HEIGHT + 0.01) as usize);
        for line in &typed[hidden..] {
            canvas.text(line, page.cut_top(LINE_HEIGHT), Style::FLOATING);
        }
    }
}
