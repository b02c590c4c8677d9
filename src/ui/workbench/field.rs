//! A line of text that is typed into.

use super::hands::Hands;
use super::widgets::{HOLLOW, Typing, Widgets};
use crate::system::{cut, is_unsafe_to_show};
use crate::ui::colour::{BONE, Colour, GOLD, SLATE};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

/// In characters; as much as a story may have.
const MAX_LENGTH: usize = 4000;
const SELECTED: Colour = Colour::hex(0x3a4c78);

impl Typing {
    fn follow(&mut self, hands: &Hands) {
        let (text, end) = (&mut self.text, self.caret.unwrap_or(usize::MAX));
        let end = end.min(text.len());
        let before = text[..end].char_indices().next_back().map_or(0, |(at, _)| at);
        let after = text[end..].chars().next().map_or(end, |letter| end + letter.len_utf8());
        let typed: String = hands.typed.chars().filter(|it| !is_unsafe_to_show(*it)).collect();
        let typed = cut(&typed, MAX_LENGTH.saturating_sub(text.chars().count()));
        let replaced = match (&*hands.key, self.caret) {
            ("Left", _) => return self.caret = Some(before),
            ("Right", _) => return self.caret = Some(after),
            ("Home", _) => return self.caret = Some(0),
            ("End", _) => return self.caret = Some(text.len()),
            _ if hands.shortcut == Some('a') => return self.caret = None,
            ("Backspace" | "Delete", None) => 0..end,
            ("Backspace", _) => before..end,
            ("Delete", _) => end..after,
            _ if typed.is_empty() => return,
            (_, caret) => caret.unwrap_or(0)..end,
        };
        self.caret = Some(replaced.start + typed.len());
        text.replace_range(replaced, typed);
    }
}

impl Widgets<'_, '_> {
    pub fn focus(&mut self, id: &str, text: &str) {
        let (id, text) = (id.to_owned(), text.to_owned());
        self.memory.typing =
            Some(Typing { id, text, caret: None, place: Rect::default(), was_drawn: true });
    }

    pub fn typed_so_far(&self, id: &str) -> Option<&str> {
        self.memory.typing.as_ref().filter(|it| it.id == id).map(|it| &*it.text)
    }

    /// Returns what has been typed, on Enter or on a click elsewhere. `hint` shows while it is empty.
    pub fn field(&mut self, id: &str, place: Rect, value: &str, hint: &str) -> Option<String> {
        let (inside, is_clicked) = (place.inset(1.0, 1.0), self.is_clicked(place));
        self.canvas.fill(inside, HOLLOW);
        self.note_label(id, place);
        let Some(mut typing) = self.memory.typing.take_if(|it| it.id == id) else {
            self.label(
                if value.is_empty() { hint } else { value },
                inside,
                if value.is_empty() { SLATE } else { GOLD },
            );
            // Another field that is still to be drawn must first have its say.
            if is_clicked && self.memory.typing.is_none() {
                self.focus(id, value);
            }
            return None;
        };
        typing.follow(&self.hands);
        (typing.place, typing.was_drawn) = (place.scaled(self.canvas.unit()), true);
        self.draw_typing(&typing, inside);
        let key = std::mem::take(&mut self.hands.key);
        if ["Return", "Keypad Enter", "Tab"].contains(&&*key)
            || (self.hands.pressed.is_some() && !is_clicked)
        {
            return Some(typing.text).filter(|text| text != value);
        }
        typing.caret = typing.caret.or(is_clicked.then_some(typing.text.len()));
        self.memory.typing = (key != "Escape").then_some(typing);
        None
    }

    fn draw_typing(&mut self, typing: &Typing, place: Rect) {
        let (room, caret) = (place.inset(4.0, 0.0), typing.caret.unwrap_or(typing.text.len()));
        let width = |text: &str| self.canvas.text_width(text, Style::BODY);
        let starts = typing.text[..caret].char_indices().rev().map(|(at, _)| at);
        let start = starts
            .take_while(|&at| width(&typing.text[at..caret]) < room.width)
            .last()
            .unwrap_or(caret);
        let ends = typing.text[caret..].char_indices().map(|(at, it)| caret + at + it.len_utf8());
        let end = ends
            .take_while(|&at| width(&typing.text[start..at]) < room.width)
            .last()
            .unwrap_or(caret);
        let before = Rect { width: width(&typing.text[start..caret]), ..room.inset(0.0, 2.0) };
        self.canvas.fill(before, SELECTED.faded(f32::from(typing.caret.is_none())));
        self.canvas.fill(Rect { x: before.right() - 1.0, width: 1.0, ..before }, GOLD[0]);
        self.canvas.text(&typing.text[start..end], room, Style::BODY.shaded(BONE));
        self.canvas.border(place, [GOLD[1]; 2]);
    }
}
