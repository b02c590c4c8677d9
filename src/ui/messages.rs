//! Short-lived lines of text in the corner of the screen.

use std::collections::VecDeque;

use super::canvas::Canvas;
use super::colour::{GOLD, SOOT};
use super::rect::Rect;
use super::text::Style;
use crate::system::cut;

const MAX_MESSAGES: usize = 4;
const MAX_LINES_EACH: usize = 8;
/// In characters.
const MAX_LENGTH: usize = 1000;
const MIN_SECONDS: f32 = 2.5;
const SECONDS_PER_LETTER: f32 = 0.05;
const MAX_SECONDS: f32 = 12.0;
const FADE_SECONDS: f32 = 0.4;
const MARGIN: f32 = 6.0;
const NOTICE_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Messages {
    shown: VecDeque<Message>,
}

struct Message {
    text: String,
    repeats: u32,
    seconds_left: f32,
}

impl Messages {
    /// The same text again counts up in place of taking another line.
    pub fn post(&mut self, text: impl Into<String>) {
        let text = cut(&text.into(), MAX_LENGTH).to_owned();
        let reading = MIN_SECONDS + text.chars().count() as f32 * SECONDS_PER_LETTER;
        let repeats =
            self.shown.pop_back_if(|last| last.text == text).map_or(1, |last| last.repeats + 1);
        self.shown.push_back(Message { text, repeats, seconds_left: reading.min(MAX_SECONDS) });
        if self.shown.len() > MAX_MESSAGES {
            self.shown.pop_front();
        }
    }

    #[cfg(test)]
    pub fn mentions(&self, words: &str) -> bool {
        self.shown.iter().any(|message| message.text.contains(words))
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shown.retain_mut(|message| {
            message.seconds_left -= seconds;
            message.seconds_left > 0.0
        });
    }

    /// As notices from the program: on dark cards at the top right, legible over any screen.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.for_reading(|canvas| {
            let mut column = canvas.screen().inset(MARGIN, MARGIN);
            for message in &self.shown {
                let (text, style) =
                    (message.counted(&message.text), Style::BODY.faded(message.opacity()));
                let mut lines = canvas.wrap(&text, NOTICE_WIDTH, style);
                lines.truncate(MAX_LINES_EACH);
                let width =
                    lines.iter().map(|line| canvas.text_width(line, style)).fold(0.0, f32::max);
                let height = lines.len() as f32 * style.line_height();
                let card = column.cut_top(height + MARGIN).cut_right(width + 2.0 * MARGIN + 2.0);
                canvas.fill(card, SOOT.faded(0.88 * style.opacity));
                canvas
                    .shade(Rect { width: 2.0, ..card }, GOLD.map(|gold| gold.faded(style.opacity)));
                canvas.lines(&lines, &mut card.inset(MARGIN, MARGIN / 2.0).moved(2.0, 0.0), style);
                column.cut_top(2.0);
            }
        });
    }

    /// As a level's own words: the latest one, on a band above the crosshair.
    pub(super) fn draw_as_banner(&self, canvas: &mut Canvas) {
        let Some(message) = self.shown.back() else { return };
        canvas.for_reading(|canvas| {
            let (view, style) =
                (canvas.view(), Style::LABEL.shaded(GOLD).centred().faded(message.opacity()));
            let lines = canvas.wrap(canvas.texts().message(&message.text), 0.6 * view.width, style);
            let height = lines.len() as f32 * style.line_height();
            let mut place =
                Rect::around([view.centre()[0], 0.29 * view.height], 0.8 * view.width, height);
            canvas.band(place.inset(0.0, -MARGIN), SOOT.faded(0.6 * style.opacity));
            canvas.lines(&lines, &mut place, style);
        });
    }

    /// As news from the game: bare lines at the top left. Each message is the key of a text.
    pub(super) fn draw_as_news(&self, canvas: &mut Canvas) {
        canvas.for_reading(|canvas| {
            let mut column = canvas.screen().inset(MARGIN, MARGIN - 2.0);
            for message in &self.shown {
                let text = message.counted(&canvas.texts().named(&message.text));
                canvas.lines(&[&text], &mut column, Style::FLOATING.faded(message.opacity()));
            }
        });
    }
}

impl Message {
    fn counted(&self, words: &str) -> String {
        if self.repeats > 1 { format!("{words} ×{}", self.repeats) } else { words.to_owned() }
    }

    fn opacity(&self) -> f32 {
        (self.seconds_left / FADE_SECONDS).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(messages: &Messages) -> Vec<String> {
        messages.shown.iter().map(|message| message.counted(&message.text)).collect()
    }

    #[test]
    fn repeats_count_up_and_the_oldest_makes_room() {
        let mut messages = Messages::default();
        ["a", "b", "b", "c", "d", "e"].into_iter().for_each(|text| messages.post(text));
        assert_eq!(shown(&messages), ["b ×2", "c", "d", "e"]);
    }

    #[test]
    fn a_long_message_stays_longer() {
        let long = "The disk is full, so the game was not saved. The earlier save is unharmed.";
        let mut messages = Messages::default();
        messages.post(long);
        messages.post("Saved");
        messages.advance(4.0);
        assert_eq!(shown(&messages), [long]);
    }
}
