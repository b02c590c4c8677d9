//! The one widget behind every menu: its cursor, its scrolling and its answer to input.

mod item;
mod large;
mod panel;
mod pointer;
mod rows;
#[cfg(test)]
mod tests;

use super::menu_input::MenuInput;
use std::ops::Range;

use item::Control;
pub use item::{MenuItem, SaveSlot};
use pointer::{Drag, HitAreas};

use super::canvas::Canvas;
use super::rect::Rect;
use crate::system::{cut, is_unsafe_to_show, printable};

/// In characters.
const MAX_ENTRY_LENGTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum MenuEvent<Id> {
    /// Nothing changed but the cursor or the text being typed.
    Moved,
    Back,
    Pressed(Id),
    Toggled(Id, bool),
    Chose(Id, usize),
    Slid(Id, f32),
    /// The menu now asks for a key, until [`Menu::end_capture`].
    Capture(Id),
    Erased(Id),
    Entered(Id, String),
}

pub struct Menu<Id> {
    title: String,
    note: String,
    is_large: bool,
    items: Vec<MenuItem<Id>>,
    cursor: usize,
    first_shown: usize,
    /// Scrolling follows the cursor after a key, but not after the mouse.
    follows_cursor: bool,
    mode: Mode,
    places: HitAreas,
    seconds: f32,
}

#[derive(PartialEq)]
enum Mode {
    Browsing,
    Capturing,
    /// While the offered name is untouched, typing replaces it.
    Typing {
        entry: String,
        is_untouched: bool,
        /// What an input method is in the middle of, after the entry.
        composition: String,
    },
    Dragging(Drag),
}

impl<Id: Clone + PartialEq> Menu<Id> {
    pub fn new(title: impl Into<String>, items: Vec<MenuItem<Id>>) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            is_large: false,
            cursor: items.iter().position(MenuItem::is_selectable).unwrap_or(0),
            items,
            first_shown: 0,
            follows_cursor: true,
            mode: Mode::Browsing,
            places: HitAreas::default(),
            seconds: 0.0,
        }
    }

    /// Big centred buttons with no panel. Without a title they sit under the logo.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    /// Text under the title.
    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn set_note(&mut self, note: impl Into<String>) {
        self.note = note.into();
    }

    pub fn set_title(&mut self, title: impl Into<String>) {
        self.title = title.into();
    }

    /// The cursor stays with its item if that is still there, or else near its place.
    pub fn set_items(&mut self, items: Vec<MenuItem<Id>>) {
        let selected = self.selected().cloned();
        self.items = items;
        let rows = (0..self.items.len()).filter(|&row| self.items[row].is_selectable());
        let distance = |&row: &usize| (self.items[row].id != selected, row.abs_diff(self.cursor));
        self.cursor = rows.min_by_key(distance).unwrap_or(0);
    }

    pub fn select(&mut self, id: &Id) {
        if let Some(row) = self.items.iter().position(|item| item.id.as_ref() == Some(id)) {
            self.move_to(row);
        }
    }

    pub fn selected(&self) -> Option<&Id> {
        self.current()?.id.as_ref()
    }

    pub fn is_capturing(&self) -> bool {
        self.mode == Mode::Capturing
    }

    pub fn end_capture(&mut self) {
        self.mode = Mode::Browsing;
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing { .. })
    }

    /// Where the row that is being typed in was last drawn, in window pixels.
    pub fn typing_place(&self) -> Option<Rect> {
        let drawn = self.places.rows.iter().find(|place| place.row == self.cursor);
        self.is_typing().then(|| drawn.map(|place| place.whole).unwrap_or_default())
    }

    pub fn compose(&mut self, text: &str) {
        if let Mode::Typing { composition, .. } = &mut self.mode {
            *composition = printable(cut(text, MAX_ENTRY_LENGTH));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// Also notes where the rows are, for the mouse.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if self.is_large {
            self.draw_large(canvas);
        } else {
            canvas.for_reading(|canvas| self.draw_panel(canvas));
        }
    }

    pub fn handle(&mut self, input: MenuInput) -> Option<MenuEvent<Id>> {
        match self.mode {
            Mode::Capturing => return None,
            Mode::Typing { .. } => return self.edit(input),
            Mode::Browsing | Mode::Dragging(_) => {}
        }
        let page = self.places.rows.len().max(1);
        match input {
            MenuInput::Up => self.walk((0..self.cursor).rev().chain((0..self.items.len()).rev())),
            MenuInput::Down => self.walk((self.cursor + 1..self.items.len()).chain(0..self.cursor)),
            MenuInput::PageUp => self.walk(self.cursor.saturating_sub(page)..self.cursor),
            MenuInput::PageDown => self.walk((self.cursor..=self.cursor + page).rev()),
            MenuInput::Left => self.current()?.stepped(-1),
            MenuInput::Right => self.current()?.stepped(1),
            MenuInput::Accept => self.accept(),
            MenuInput::Back => Some(MenuEvent::Back),
            MenuInput::Erase => match self.current()?.control {
                Control::Binding | Control::Slot { .. } => {
                    self.selected().cloned().map(MenuEvent::Erased)
                }
                _ => None,
            },
            MenuInput::Type(_) => None,
            MenuInput::Point(point) => self.point_at(point),
            MenuInput::Press(point) => self.press_at(point),
            MenuInput::Release => {
                self.mode = Mode::Browsing;
                None
            }
            MenuInput::Scroll(notches) => {
                self.scroll_to(self.first_shown.saturating_add_signed(-(notches as isize)));
                None
            }
        }
    }

    fn current(&self) -> Option<&MenuItem<Id>> {
        self.items.get(self.cursor).filter(|item| item.is_selectable())
    }

    /// Moves to the first of these rows that can be selected.
    fn walk(&mut self, mut rows: impl Iterator<Item = usize>) -> Option<MenuEvent<Id>> {
        let row = rows.find(|&row| self.items.get(row).is_some_and(MenuItem::is_selectable))?;
        self.move_to(row)
    }

    fn move_to(&mut self, row: usize) -> Option<MenuEvent<Id>> {
        self.follows_cursor = true;
        (std::mem::replace(&mut self.cursor, row) != row).then_some(MenuEvent::Moved)
    }

    fn scroll_to(&mut self, first_shown: usize) {
        self.first_shown = first_shown;
        self.follows_cursor = false;
    }

    fn accept(&mut self) -> Option<MenuEvent<Id>> {
        let (item, id) = (self.current()?, self.selected()?.clone());
        let (mode, event) = match item.control {
            Control::Heading | Control::Slider(_) => return None,
            Control::Toggle(_) | Control::Choice { .. } => return item.stepped(1),
            Control::Binding => (Mode::Capturing, MenuEvent::Capture(id)),
            Control::Slot { editable: true, .. } => (
                Mode::Typing {
                    entry: item.label.clone(),
                    is_untouched: true,
                    composition: String::new(),
                },
                MenuEvent::Moved,
            ),
            Control::Text(_) => {
                let (entry, composition) = (item.detail.clone(), String::new());
                (Mode::Typing { entry, is_untouched: true, composition }, MenuEvent::Moved)
            }
            Control::Button | Control::Slot { .. } => (Mode::Browsing, MenuEvent::Pressed(id)),
        };
        self.mode = mode;
        self.follows_cursor = true;
        Some(event)
    }

    fn edit(&mut self, input: MenuInput) -> Option<MenuEvent<Id>> {
        let is_accepted = input == MenuInput::Accept
            || matches!(input, MenuInput::Press(point) if self.row_at(point) == Some(self.cursor));
        let limit = match self.current().map(|item| &item.control) {
            Some(&Control::Text(limit)) => limit,
            _ => MAX_ENTRY_LENGTH,
        };
        let Mode::Typing { entry, is_untouched, .. } = &mut self.mode else { return None };
        match input {
            _ if is_accepted => {
                let text = entry.trim().to_owned();
                self.mode = Mode::Browsing;
                return Some(MenuEvent::Entered(self.selected()?.clone(), text));
            }
            MenuInput::Type(character) if !is_unsafe_to_show(character) => {
                if std::mem::take(is_untouched) {
                    entry.clear();
                }
                if entry.chars().count() < limit {
                    entry.push(character);
                }
            }
            MenuInput::Erase => {
                *is_untouched = false;
                entry.pop();
            }
            MenuInput::Right => *is_untouched = false,
            MenuInput::Back | MenuInput::Press(_) => self.mode = Mode::Browsing,
            _ => return None,
        }
        Some(MenuEvent::Moved)
    }

    /// Settles the scrolling, and returns the rows that fit a height.
    fn rows_within(
        &mut self,
        height: f32,
        row_height: impl Fn(&MenuItem<Id>) -> f32,
    ) -> Range<usize> {
        let items = &self.items;
        let fitting = |rows: &mut dyn Iterator<Item = &MenuItem<Id>>| {
            let mut room = height;
            let fits = |item: &&MenuItem<Id>| {
                room -= row_height(item);
                room > -0.5
            };
            rows.take_while(fits).count().max(1)
        };
        let first_if_ending_at =
            |end: usize| end.saturating_sub(fitting(&mut items[..end].iter().rev()));
        if self.follows_cursor {
            // One row more on each side shows what comes next, and a section's heading.
            let lowest = first_if_ending_at((self.cursor + 2).min(items.len()));
            self.first_shown = self.first_shown.max(lowest).min(self.cursor.saturating_sub(1));
        }
        let first = self.first_shown.min(first_if_ending_at(items.len()));
        self.first_shown = first;
        first..(first + fitting(&mut items[first..].iter())).min(items.len())
    }
}
