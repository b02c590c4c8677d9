//! Saves, replays, screenshots and edited levels, as the player meets them.

use super::*;
use crate::session::{Replay, SlotKind};
use crate::system::Output;

#[test]
fn quick_load_returns_to_the_quick_save_although_the_level_is_gone() {
    let mut game = Tester::playing(HALL);
    game.tap("F9");
    assert!(game.says("no saved game"));
    game.hold_for("W", 1.0);
    game.tap("F5");
    let saved = game.world().digest();
    game.hold_for("W", 1.0);
    fs::remove_file(game.path("my.lvl")).unwrap();
    game.tap("F9");
    assert_eq!(game.world().digest(), saved);
    assert!(game.says("no other will follow"));
}

#[test]
fn the_start_a_key_and_leaving_are_saved_and_continue_takes_the_last() {
    let mut game = Tester::playing(&HALL.replace("P..", "P.r"));
    game.hold_for("W", 2.0);
    assert!(game.app.saves.storage.slots().remove(0).label.unwrap().ticks > 0, "the key is saved");
    let left = game.world().digest();
    game.tap("Escape");
    game.choose(Choice::Title);
    let kinds: Vec<_> = game.app.saves.storage.slots().iter().map(|slot| slot.kind).collect();
    assert_eq!(kinds, [SlotKind::Auto; 2]);
    game.choose(Choice::Continue);
    assert_eq!(game.world().digest(), left);
}

#[test]
fn a_save_that_cannot_be_written_or_read_gives_a_message_and_play_goes_on() {
    let mut game = Tester::playing(HALL);
    game.finish_writing();
    fs::write(game.path("saves/quick-1.save"), "rubbish").unwrap();
    game.tap("F9");
    assert!(game.says("Not loaded"));

    fs::remove_dir_all(game.path("saves")).unwrap();
    fs::write(game.path("saves"), "a file in the folder's place").unwrap();
    game.tap("F5");
    game.finish_writing();
    assert!(game.says("Not saved") && game.is_playing());
}

#[test]
fn a_recording_can_be_watched_paused_sought_and_taken_over() {
    let mut game = Tester::playing(HALL);
    game.app.saves.record = Output::new(&game.path("run.replay"), Replay::FILE_KIND, false).ok();
    game.wait(8.0);
    game.hold_for("W", 1.0);
    game.hold_for("R", 0.2);
    game.hold_for("W", 6.0);
    let replay = Replay::read(&game.path("run.replay")).unwrap();
    let verification = replay.verify();
    assert!(verification.diverged_at.is_none() && verification.world.state().finished);

    game.app.go(Transition::Watch(replay));
    game.tap("Up");
    game.wait(1.0);
    game.tap("Space");
    game.wait(1.0);
    assert_eq!(game.tick(), 120);
    ["Right", "Right", "Left"].into_iter().for_each(|key| game.tap(key));
    assert_eq!(game.tick(), 420);
    game.tap("Return");
    game.wait(3.0);
    assert!(game.is_playing() && game.tick() == 600 && game.x() == 1.5);
}

#[test]
fn a_crash_leaves_the_replay_that_led_there_and_says_where() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 1.0);
    let error = game.app.guarded(|_| panic!("a bug")).unwrap_err().to_string();
    let path = game.home.path().join("replays").join("crash.replay");
    assert!(error.ends_with(path.to_str().unwrap()), "{error}");
    assert_eq!(Replay::read(&path).unwrap().verify().world.digest(), game.world().digest());
}

#[test]
fn an_edited_level_is_reloaded_around_the_player_unless_it_has_a_mistake() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 1.0);
    game.app.handle(Input::FocusLost);
    let place = game.x();
    fs::write(game.path("my.lvl"), HALL.replace("HALL", "SECOND")).unwrap();
    game.wait(0.5);
    assert_eq!((game.world().level().name.as_str(), game.x()), ("SECOND", place));

    let quiet = game.app.draw(WINDOW).list.blended.len();
    fs::write(game.path("my.lvl"), HALL.replace('X', "?")).unwrap();
    game.wait(0.5);
    assert_eq!(game.world().level().name, "SECOND");
    assert!(game.app.draw(WINDOW).list.blended.len() > quiet, "the mistake is shown");
}

#[test]
fn a_dropped_level_starts_and_another_file_is_named() {
    let mut game = Tester::at_the_title();
    game.app.handle(Input::Dropped(game.path("config.toml")));
    assert!(game.says("cannot play") && !game.is_playing());
    fs::write(game.path("dropped.lvl"), HALL).unwrap();
    game.app.handle(Input::Dropped(game.path("dropped.lvl")));
    assert!(game.is_playing());
}

#[test]
fn each_screenshot_gets_a_file_of_its_own() {
    let mut game = Tester::at_the_title();
    for width in [3, 4] {
        game.tap("F12");
        game.app.frame_painted(|| image::RgbImage::new(width, 2));
        game.app.screenshots.finish(&mut game.app.interface);
    }
    let size = |name| image::image_dimensions(game.path("screenshots").join(name)).unwrap();
    assert_eq!(["minidoom-0001.png", "minidoom-0002.png"].map(size), [(3, 2), (4, 2)]);
}

#[test]
fn a_drop_in_mid_level_autosaves_and_a_dropped_save_is_played() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 1.0);
    let left = game.world().digest();
    fs::write(game.path("other.lvl"), HALL).unwrap();
    game.app.handle(Input::Dropped(game.path("other.lvl")));
    assert_eq!(game.tick(), 0);
    let autosave = game.app.saves.storage.slots().remove(1).path;
    game.app.handle(Input::Dropped(autosave));
    assert_eq!(game.world().digest(), left);
}

#[test]
fn a_quick_save_just_before_death_can_be_rewound_out_of() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 2.0);
    game.tap("F5");
    game.tap("F9");
    game.hold_for("R", 1.5);
    assert_eq!((game.tick(), game.x()), (0, 1.5));
}
