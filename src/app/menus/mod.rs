//! The stack of open menus. `pages` names them, and `rows` fills them.

mod campaign;
mod mods;
mod navigation;
mod options;
mod pages;
mod records;
mod rows;
mod slots;
mod together;

use std::time::Duration;

pub use navigation::{menu_input, repeats};
pub use options::change as change_option;
pub use pages::{Choice, Page};
pub use rows::MenuSources;
pub use together::{Lobby, Together};

use super::input::Action;
use crate::ui::{Canvas, Menu, MenuEvent, MenuInput, Rect};

/// Only the last is shown.
#[derive(Default)]
pub struct Menus(Vec<(Page, Menu<Choice>)>);

impl Menus {
    pub fn page(&self) -> Option<&Page> {
        self.0.last().map(|(page, _)| page)
    }

    pub fn open(&mut self, page: Page, sources: &mut MenuSources) {
        let menu = page.build(sources);
        self.0.push((page, menu));
    }

    pub fn go_back(&mut self) {
        self.0.pop();
    }

    pub fn close(&mut self) {
        self.0.clear();
    }

    /// Shows the settings as they are now, in the language as it is now.
    pub fn refresh(&mut self, sources: &mut MenuSources) {
        for (page, menu) in &mut self.0 {
            page.refresh(menu, sources);
        }
    }

    pub fn handle(&mut self, input: MenuInput) -> Option<MenuEvent<Choice>> {
        self.top()?.handle(input)
    }

    pub fn select(&mut self, choice: &Choice) {
        if let Some(menu) = self.top() {
            menu.select(choice);
        }
    }

    pub fn selected(&self) -> Option<&Choice> {
        self.0.last()?.1.selected()
    }

    pub fn is_typing(&self) -> bool {
        self.0.last().is_some_and(|(_, menu)| menu.is_typing())
    }

    pub fn typing_place(&self) -> Option<Rect> {
        self.0.last()?.1.typing_place()
    }

    pub fn compose(&mut self, text: &str) {
        if let Some(menu) = self.top() {
            menu.compose(text);
        }
    }

    pub fn is_capturing(&self) -> bool {
        self.0.last().is_some_and(|(_, menu)| menu.is_capturing())
    }

    /// If the menu was waiting for a button to bind, it stops, and tells for which action.
    pub fn end_capture(&mut self) -> Option<Action> {
        self.top().filter(|menu| menu.is_capturing())?.end_capture();
        match self.selected() {
            Some(Choice::Bind(action)) => Some(*action),
            _ => None,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(menu) = self.top() {
            menu.advance(elapsed.as_secs_f32());
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(menu) = self.top() {
            menu.draw(canvas);
        }
    }

    fn top(&mut self) -> Option<&mut Menu<Choice>> {
        self.0.last_mut().map(|(_, menu)| menu)
    }
}
