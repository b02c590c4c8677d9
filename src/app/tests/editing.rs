//! The editor, worked with mouse and keys alone.

use super::*;
use crate::editor::Trial;
use crate::ui::Workbench;

const SIZE: [u32; 2] = [1280, 720];

impl Tester {
    fn editing() -> Self {
        let mut game = Self::at_the_title();
        game.choose(Choice::Edit);
        game.settle();
        game
    }

    fn bench(&self) -> &Workbench {
        let Screen::Edit(edit) = &self.app.screen else { panic!("the editor is not open") };
        &edit.workbench
    }

    fn level_text(&self) -> String {
        self.bench().editor.document().text()
    }

    /// Enough frames for all input to be taken.
    fn settle(&mut self) {
        for _ in 0..5 {
            self.app.draw(SIZE);
            self.app.advance(FRAME);
        }
    }

    fn find(&self, label: &str) -> Option<[f32; 2]> {
        self.bench().labels().iter().rev().find(|(text, _)| text == label).map(|(_, at)| *at)
    }

    fn drag_between(&mut self, [from, to]: [[f32; 2]; 2]) {
        self.app.handle(Input::MouseMoved { by: [0.0; 2], to: from });
        self.hold("Mouse Left");
        self.app.handle(Input::MouseMoved { by: [0.0; 2], to });
        self.release("Mouse Left");
        self.settle();
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.drag_between([self.find(label).unwrap_or_else(|| panic!("there is no {label}")); 2]);
    }

    /// In the plan, between the middles of two cells.
    fn drag(&mut self, [x, y, to_x, to_y]: [i32; 4]) {
        let (origin, corner) = (self.find("origin").unwrap(), self.find("corner").unwrap());
        let at = |cell: [i32; 2]| {
            [0, 1].map(|it| origin[it] + (cell[it] as f32 + 0.5) * (corner[it] - origin[it]))
        };
        self.drag_between([at([x, y]), at([to_x, to_y])]);
    }

    fn type_in(&mut self, text: &str) {
        text.chars().for_each(|letter| self.app.handle(Input::Typed(letter)));
        self.tap("Return");
        self.settle();
    }

    fn put(&mut self, label: &str, [x, y]: [i32; 2]) {
        self.click("search");
        self.type_in(label);
        self.click(label);
        self.drag([x, y, x, y]);
    }

    fn shortcut(&mut self, letter: char) {
        self.app.handle(Input::Shortcut(letter));
        self.settle();
    }

    fn build_something(&mut self) {
        self.click("Room");
        self.drag([8, 2, 10, 4]);
    }
}

#[test]
fn the_tutorials_level_is_made_with_the_mouse_and_the_bot_wins_it() {
    let mut game = Tester::editing();
    game.click("Hall");
    game.drag([11, 1, 19, 9]);
    game.click("Corridor");
    game.drag([8, 3, 11, 3]);
    game.click("Select");
    game.drag([7, 3, 18, 5]);
    game.click("Ramp");
    game.drag([3, 1, 4, 1]);
    game.click("Bridge");
    game.drag([5, 1, 7, 1]);
    game.put("Red key ▲", [7, 1]);
    game.put("Red door", [8, 3]);
    game.put("Imp", [2, 5]);
    game.click("Wire");
    game.drag([7, 1, 2, 5]);
    game.click("Room");
    game.drag([3, 7, 5, 8]);
    game.click("property.zone.secret");
    game.put("Secret door", [4, 6]);
    game.put("Armour", [4, 8]);
    game.shortcut('s');

    let rules = Rules::built_in();
    let level = crate::session::read_level(&game.path("levels/my-level.lvl"), &rules).unwrap();
    let has = |is_so: fn(&crate::level::Zone) -> bool| level.zones.iter().any(is_so);
    assert!(
        has(|it| it.slope.is_some()) && has(|it| it.deck.is_some()) && has(|it| it.secret),
        "{}",
        level.source
    );
    assert!(
        level.doors.iter().any(|it| it.key.is_some())
            && level.things.iter().any(|it| it.appears_on.is_some())
    );
    let report = crate::level::check(&level, &rules);
    assert!(
        report.problems.is_empty() && report.steps() > Some(20),
        "{:?}\n{}",
        report.problems,
        level.source
    );
    assert_eq!(Trial::play(&level, &rules, 0).defeat, None);
}

#[test]
fn one_key_plays_from_the_camera_and_comes_back_with_nothing_lost_or_saved() {
    let mut game = Tester::editing();
    game.build_something();
    game.hold("W");
    (0..3).for_each(|_| game.settle());
    let (text, camera) = (game.level_text(), game.bench().flyer);
    game.tap("F4");
    game.wait(0.5);
    assert!(
        game.is_playing()
            && camera.position[0] > 2.0
            && (game.x() - camera.position[0]).abs() < 0.01
    );
    game.tap("F4");
    game.settle();
    assert_eq!((game.level_text(), game.bench().flyer), (text.clone(), camera));
    game.shortcut('z');
    assert_ne!(game.level_text(), text);

    game.tap("F4");
    game.wait(0.1);
    game.hold_for("W", 4.0);
    game.finish_writing();
    assert!(game.bench().editor.can_go()[1], "winning leads back too");
    assert!(!game.path("saves").exists() && !game.path("replays").exists());
}

#[test]
fn from_a_game_it_opens_that_level_where_the_player_stands() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 1.0);
    let x = game.x();
    game.tap("F4");
    assert_eq!((game.level_text(), game.bench().flyer.position[0]), (HALL.into(), x));
    assert_eq!(game.bench().path().file_name().unwrap(), "my.lvl");
}

#[test]
fn closing_with_unsaved_work_asks_even_from_a_game() {
    let mut game = Tester::editing();
    game.build_something();
    game.tap("F4");
    game.wait(0.1);
    game.app.handle(Input::Closed);
    game.settle();
    game.click("Cancel");
    game.app.handle(Input::Closed);
    game.settle();
    let text = game.level_text();
    game.click("Save");
    assert!(
        game.app.has_quit()
            && fs::read_to_string(game.path("levels/my-level.lvl")).unwrap() == text
    );
}

#[test]
fn work_that_was_cut_off_is_offered_at_the_next_start() {
    let mut game = Tester::editing();
    game.build_something();
    let text = game.level_text();
    game.app.stop();
    game.app = App::new(launch(game.home.path()), Transition::Title).0;
    assert!(game.says("my-level.lvl"));
    game.choose(Choice::Edit);
    game.settle();
    game.click("Recover");
    assert_eq!(game.level_text(), text);
}

#[test]
fn a_text_editors_change_is_taken_up_or_asked_about() {
    let mut game = Tester::editing();
    game.shortcut('s');
    let path = game.path("levels/my-level.lvl");
    fs::write(&path, HALL).unwrap();
    game.wait(0.5);
    assert_eq!(game.level_text(), HALL);

    game.settle();
    game.build_something();
    let (mine, theirs) = (game.level_text(), format!("# theirs\n{HALL}"));
    fs::write(&path, &theirs).unwrap();
    game.shortcut('s');
    game.click("Take the file's");
    assert_eq!([game.level_text(), fs::read_to_string(&path).unwrap()], [theirs.clone(), theirs]);
    game.shortcut('z');
    assert_eq!(game.level_text(), mine);
}

#[test]
fn a_region_goes_to_another_level_and_a_typed_name_stays_in_its_folder() {
    let mut game = Tester::editing();
    game.put("Column", [4, 2]);
    game.shortcut('c');
    game.shortcut('k');
    game.type_in("../pillar");
    game.shortcut('s');
    game.shortcut('o');
    game.type_in("/../second");
    game.shortcut('v');
    game.drag([2, 2, 2, 2]);
    game.shortcut('s');
    assert!(fs::read_to_string(game.path("levels/second.lvl")).unwrap().contains("column"));
    assert!(game.path("prefabs/pillar.prefab").exists());
}

#[test]
fn no_sequence_of_input_brings_the_editor_down_in_a_window_of_any_size() {
    let (mut game, mut random) = (Tester::editing(), crate::math::Random::new(3));
    let keys = "1|2|3|4|5|6|7|8|9|0|R|M|Tab|Delete|Home|Left|Up|W|E|Wheel Up|Wheel Down|Left Shift|Return|F1|\
                Mouse Left|Mouse Left|Mouse Left|Mouse Left|Mouse Left|Mouse Left|Mouse Right|Mouse Middle";
    let (keys, first) = (Vec::from_iter(keys.split('|')), game.level_text());
    for step in 0..3000 {
        let size = [[320, 200], [640, 400], [900, 500]][step / 1000];
        let to = size.map(|side| random.below(side) as f32);
        game.app.handle(Input::MouseMoved { by: [0.0; 2], to });
        let key = keys[random.below(keys.len() as u32) as usize];
        match random.below(20) {
            0 => game
                .app
                .handle(Input::Shortcut(['z', 'y', 'c', 'v', 'x'][random.below(5) as usize])),
            1 => game.app.handle(Input::Typed(['é', '1', '#', ' '][random.below(4) as usize])),
            2..12 => game.hold(key),
            _ => game.release(key),
        }
        game.app.draw(size);
    }
    assert!(game.level_text() != first && game.bench().editor.level().is_some());
}
