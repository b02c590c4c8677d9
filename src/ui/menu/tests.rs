//! Works a menu by keys and by mouse.

use super::MenuEvent::*;
use super::MenuInput::{
    self, Accept, Down, Erase, Left, PageDown, Press, Release, Right, Scroll, Type, Up,
};
use super::{Menu, MenuEvent, MenuItem, SaveSlot};
use crate::ui::rect::{Point, Rect};
use crate::ui::tests::english;

fn drawn<Id: Clone + PartialEq>(mut menu: Menu<Id>) -> Menu<Id> {
    let (ui, art) = english();
    menu.draw(&mut ui.canvas(&art, [1280, 720]));
    menu
}

fn options() -> Menu<&'static str> {
    let slot = SaveSlot { detail: String::new(), thumbnail: None, editable: true };
    let items = vec![
        MenuItem::heading("Video"),
        MenuItem::toggle("vsync", "Vsync", true),
        MenuItem::button("broken", "Broken").enabled(false),
        MenuItem::choice("size", "Size", ["S", "M", "L"].map(String::from).into(), 0),
        MenuItem::slider("volume", "Volume", 0.2, 0.0..=1.0, 0.1, "20%"),
        MenuItem::binding("fire", "Fire", "Ctrl"),
        MenuItem::slot("slot", "Ol", slot),
    ];
    drawn(Menu::new("Options", items))
}

fn last_event(id: &'static str, inputs: &[MenuInput]) -> Option<MenuEvent<&'static str>> {
    let mut menu = options();
    menu.select(&id);
    inputs.iter().fold(None, |_, &input| menu.handle(input))
}

fn along(place: Rect, share: f32) -> Point {
    [place.x + share * place.width, place.centre()[1]]
}

#[test]
fn the_cursor_skips_what_cannot_be_chosen_and_wraps() {
    let mut menu = options();
    let visited = [Down, Up, Up, Down].map(|input| {
        menu.handle(input);
        *menu.selected().unwrap()
    });
    assert_eq!(visited, ["size", "vsync", "slot", "vsync"]);
}

#[test]
fn controls_report_their_new_values() {
    assert_eq!(last_event("vsync", &[Accept]), Some(Toggled("vsync", false)));
    assert_eq!(last_event("size", &[Left]), Some(Chose("size", 2)));
    assert_eq!(last_event("volume", &[Right]), Some(Slid("volume", 0.3)));
    assert_eq!(last_event("fire", &[Erase]), Some(Erased("fire")));
}

#[test]
fn while_it_waits_for_a_key_the_menu_ignores_all_input() {
    let mut menu = options();
    menu.select(&"fire");
    assert_eq!(menu.handle(Accept), Some(Capture("fire")));
    assert_eq!(menu.handle(Down), None);
    menu.end_capture();
    assert_eq!(menu.handle(Down), Some(Moved));
}

#[test]
fn a_name_can_be_typed_or_abandoned() {
    let typed = [Accept, Erase, Type('к'), Type('\u{1b}'), Down, Accept];
    assert_eq!(last_event("slot", &typed), Some(Entered("slot", "Oк".to_owned())));
    let replaced = [Accept, Type('a'), Type('b'), Accept];
    assert_eq!(last_event("slot", &replaced), Some(Entered("slot", "ab".to_owned())));
    let abandoned = [Accept, Type('x'), MenuInput::Back, Accept, Accept];
    assert_eq!(last_event("slot", &abandoned), Some(Entered("slot", "Ol".to_owned())));
}

#[test]
fn the_mouse_presses_rows_and_drags_sliders() {
    let mut menu = options();
    let [toggle, disabled] = [1, 2].map(|row| menu.places.rows[row].whole.centre());
    let (previous, track) = (menu.places.rows[3].control, menu.places.rows[4].control);
    assert_eq!(menu.handle(Press(toggle)), Some(Toggled("vsync", false)));
    assert_eq!(menu.handle(Press(disabled)), None);
    assert_eq!(menu.handle(Press(previous.centre())), Some(Chose("size", 2)));
    assert_eq!(menu.handle(Press(along(track, 0.5))), Some(Slid("volume", 0.5)));
    assert_eq!(menu.handle(MenuInput::Point(along(track, 3.0))), Some(Slid("volume", 1.0)));
    menu.handle(Release);
    assert_eq!(menu.handle(MenuInput::Point(along(track, 0.7))), None);
    assert_eq!(menu.handle(Press(menu.places.back_button.centre())), Some(Back));
}

#[test]
fn a_long_menu_keeps_the_cursor_in_view_until_the_wheel_turns() {
    let buttons = || (0..60).map(|row| MenuItem::button(row, "Level")).collect();
    let shows_cursor =
        |menu: &Menu<i32>| menu.places.rows.iter().any(|place| place.row == menu.cursor);
    for mut menu in [Menu::new("Levels", buttons()), Menu::new("Levels", buttons()).large()] {
        for input in [Up, Down, PageDown, PageDown, Down] {
            menu.handle(input);
            menu = drawn(menu);
            assert!(shows_cursor(&menu));
        }
        menu.handle(Scroll(-100));
        menu = drawn(menu);
        assert!(!shows_cursor(&menu));
        assert_eq!(menu.places.rows.last().unwrap().row, 59);
    }
}

#[test]
fn new_items_keep_the_cursor_on_the_same_thing() {
    let buttons = |ids: &[i32]| ids.iter().map(|&id| MenuItem::button(id, "")).collect();
    let mut menu = Menu::new("", buttons(&[1, 2, 3]));
    menu.select(&3);
    menu.set_items(buttons(&[3, 4, 5]));
    assert_eq!(menu.selected(), Some(&3));
    menu.set_items(Vec::new());
    assert_eq!(drawn(menu).handle(Accept), None);
}
