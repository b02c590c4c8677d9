//! The menus, worked by keys and pad.

use super::*;
use crate::app::input::Action;
use crate::app::settings::SETTINGS;

impl Tester {
    fn go_to_setting(&mut self, name: &str) {
        self.go_to(|row| matches!(row, Choice::Setting(row) if SETTINGS[*row].name == name));
    }

    fn config(&self) -> String {
        fs::read_to_string(self.path("config.toml")).unwrap()
    }
}

#[test]
fn four_presses_of_enter_start_a_new_game() {
    let mut game = Tester::at_the_title();
    (0..4).for_each(|_| game.tap("Return"));
    assert!(game.is_playing());
    assert_eq!(game.world().state().skill, Skill::Normal);
    assert!(game.says("W A S D"), "the controls are named");
}

#[test]
fn left_alone_the_title_shows_the_bot_and_four_presses_still_start_a_game() {
    let mut game = Tester::at_the_title();
    game.wait(17.0);
    assert!(
        matches!(game.app.screen, Screen::Demo(_))
            && game.player().body.cell() != game.world().level().start
    );
    (0..4).for_each(|_| game.tap("Return"));
    assert!(game.is_playing());
}

#[test]
fn an_endless_run_is_made_for_the_seed_and_the_chosen_skill() {
    let mut game = Tester::at_the_title();
    ["Down", "Return", "Down", "Left", "Up", "Return"].into_iter().for_each(|key| game.tap(key));
    game.wait(10.0);
    (0..2).for_each(|_| game.tap("Return"));
    let Screen::Play(play) = &game.app.screen else { panic!("no level is being played") };
    assert_eq!(play.session().stage().episode, Episode::Endless { seed: 1, skill: Skill::Easy });
}

#[test]
fn alt_and_enter_switch_fullscreen_and_do_nothing_else() {
    let mut game = Tester::at_the_title();
    game.hold("Left Alt");
    for fullscreen in [true, false, true] {
        game.hold_for("Return", 1.0);
        assert_eq!(game.app.window_options().fullscreen, fullscreen);
        assert_eq!(game.app.menus.page(), Some(&Page::Main));
    }
}

#[test]
fn an_option_applies_at_once_and_reaches_the_file_beside_the_users_own_edits() {
    let mut game = Tester::at_the_title();
    fs::write(game.path("config.toml"), "# mine\n[mouse]\nspeed = 70\n").unwrap();
    game.open(Page::Options);
    game.open(Page::Video);
    game.go_to_setting("video.frame_cap");
    game.tap("Pad Right");
    assert_eq!(game.app.window_options().frame_cap, Some(30));
    game.wait(1.0);
    assert_eq!(game.config(), "# mine\n[mouse]\nspeed = 70\n\n[video]\nframe_cap = 30\n");
}

#[test]
fn every_setting_but_the_file_only_ones_has_a_row_that_changes_it() {
    let mut game = Tester::at_the_title();
    game.open(Page::Options);
    let mut changed = Vec::new();
    for page in [Page::Video, Page::Sound, Page::Controls, Page::Access] {
        game.open(page);
        while let Some(&Choice::Setting(row)) =
            game.app.menus.selected().filter(|row| !changed.contains(*row))
        {
            let before = game.app.config.settings().clone();
            game.tap("Left");
            assert_ne!(*game.app.config.settings(), before, "{}", SETTINGS[row].name);
            changed.push(Choice::Setting(row));
            game.tap("Down");
        }
        game.tap("Escape");
    }
    let rest = (0..SETTINGS.len()).filter(|row| !changed.contains(&Choice::Setting(*row)));
    let rest: Vec<_> = rest.map(|row| SETTINGS[row].name).collect();
    // The rows of the name and the ghost are where a game is started.
    let elsewhere =
        "language font name video.width video.height game.ghost network.bind network.address";
    assert_eq!(rest.join(" "), elsewhere);
    for action in Action::all() {
        assert!(game.app.interface.texts().find(&format!("action.{}", action.name())).is_some());
    }
}

#[test]
fn a_rebound_key_works_in_play_and_is_written() {
    let mut game = Tester::playing(HALL);
    game.tap("Pad Start");
    game.open(Page::Options);
    game.open(Page::Bindings);
    game.choose(Choice::Bind(Action::Forward));
    game.tap("F11");
    assert!(!game.app.window_options().fullscreen);
    (0..3).for_each(|_| game.tap("Pad B"));

    game.hold_for("W", 0.5);
    assert_eq!(game.x(), 1.5);
    game.hold_for("F11", 0.5);
    assert!(game.x() > 2.0);
    assert!(game.config().contains("\nforward = [\"F11\", \"Left Stick Up\"]\n"));
    assert!(game.config().contains("\nfullscreen = []\n"));
}

#[test]
fn a_named_slot_is_saved_and_loaded() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 1.0);
    let saved = game.world().digest();
    game.tap("Escape");
    game.open(Page::Save);
    game.tap("Return");
    assert!(game.app.window_options().text_input.is_some());
    game.hold_for("Backspace", 2.0);
    game.tap("Space");
    "../Лава 2".chars().for_each(|letter| game.app.handle(Input::Typed(letter)));
    game.tap("Return");
    game.hold_for("W", 1.0);

    let slot = game.app.saves.storage.slots().remove(0);
    assert_eq!(slot.label.unwrap().name, "../Лава 2");
    game.tap("Escape");
    game.open(Page::Load);
    game.choose(Choice::Load(slot.path));
    assert_eq!(game.world().digest(), saved);
}

#[test]
fn the_users_levels_are_offered() {
    let mut game = Tester::at_the_title();
    fs::create_dir(game.path("levels")).unwrap();
    fs::write(game.path("levels/hall.lvl"), HALL).unwrap();
    game.open(Page::NewGame);
    game.open(Page::Levels);
    ["Return", "Down", "Return"].into_iter().for_each(|key| game.tap(key));
    game.wait(10.0);
    assert_eq!(
        (game.world().level().name.as_str(), game.world().state().skill),
        ("HALL", Skill::Hard)
    );
}

#[test]
fn the_title_starts_on_continue_when_there_is_a_save() {
    let mut game = Tester::playing(HALL);
    game.app.go(Transition::Title);
    assert_eq!(game.app.menus.selected(), Some(&Choice::Continue));
}

#[test]
fn the_enter_that_ends_a_composition_does_not_confirm_the_name() {
    for key_comes_first in [true, false] {
        let mut game = Tester::playing(HALL);
        game.tap("Escape");
        game.open(Page::Save);
        game.tap("Return");
        let plain = game.app.draw(WINDOW).list.blended.len();
        game.app.handle(Input::Composing("men".into()));
        game.wait(0.0);
        assert_ne!(game.app.draw(WINDOW).list.blended.len(), plain, "the composition is shown");
        if key_comes_first {
            game.tap("Return");
        }
        game.app.handle(Input::Typed('门'));
        if !key_comes_first {
            game.tap("Return");
        }
        game.wait(0.0);
        assert!(game.app.menus.is_typing());
        game.tap("Return");
        assert_eq!(game.app.saves.storage.slots().remove(0).label.unwrap().name, "门");
    }
}
