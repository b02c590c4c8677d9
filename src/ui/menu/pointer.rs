//! The mouse: what lies under it, and what pressing and dragging there does.

use super::item::Control;
use super::{Menu, MenuEvent, Mode};
use crate::ui::rect::{Point, Rect};

/// Where things were last drawn, in window pixels.
#[derive(Default)]
pub struct HitAreas {
    pub rows: Vec<RowArea>,
    pub back_button: Rect,
    pub scroll_bar: Rect,
}

pub struct RowArea {
    pub row: usize,
    pub whole: Rect,
    /// A slider's track, or the part of a choice that steps backwards.
    pub control: Rect,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    /// Along its track as it was when pressed: the slider for text size moves its own track.
    Slider(Rect),
    ScrollBar,
}

impl<Id: Clone + PartialEq> Menu<Id> {
    pub(super) fn row_at(&self, point: Point) -> Option<usize> {
        let row = self.places.rows.iter().find(|place| place.whole.contains(point))?.row;
        self.items.get(row)?.is_selectable().then_some(row)
    }

    pub(super) fn point_at(&mut self, point @ [x, y]: Point) -> Option<MenuEvent<Id>> {
        match self.mode {
            Mode::Dragging(Drag::Slider(track)) => {
                self.current()?.dragged((x - track.x) / track.width)
            }
            Mode::Dragging(Drag::ScrollBar) => {
                let bar = self.places.scroll_bar;
                let middle_row = (y - bar.y) / bar.height * self.items.len() as f32;
                self.scroll_to((middle_row as usize).saturating_sub(self.places.rows.len() / 2));
                None
            }
            _ => {
                let moved = self.move_to(self.row_at(point)?);
                self.follows_cursor = false;
                moved
            }
        }
    }

    pub(super) fn press_at(&mut self, point: Point) -> Option<MenuEvent<Id>> {
        if self.places.back_button.contains(point) {
            return Some(MenuEvent::Back);
        }
        if self.places.scroll_bar.contains(point) {
            self.mode = Mode::Dragging(Drag::ScrollBar);
            return self.point_at(point);
        }
        self.cursor = self.row_at(point)?;
        let control = self.places.rows.iter().find(|place| place.row == self.cursor)?.control;
        // The knob at either end of a track sticks out past it.
        let is_on_control = control.inset(-control.height / 2.0, -1.0).contains(point);
        match self.current()?.control {
            Control::Slider(_) if is_on_control => {
                self.mode = Mode::Dragging(Drag::Slider(control));
                self.point_at(point)
            }
            Control::Choice { .. } if is_on_control => self.current()?.stepped(-1),
            _ => {
                let event = self.accept();
                self.follows_cursor = false;
                event
            }
        }
    }
}
