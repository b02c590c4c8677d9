//! A level from its start to its end: pausing, dying, rewinding and what follows the exit.

use super::*;

const LAVA: &str = "zone l damage=400\n1111111111\n1P......X1\n1111111111\nzones\n..........\n...lllll..\n..........";

#[test]
fn the_same_input_gives_the_same_state_at_any_frame_rate() {
    let digest_at = |frames_per_second: u32| {
        let mut game = Tester::playing("111111111\n1P....z.1\n1......X1\n111111111");
        let time_of = |frame: u32| Duration::from_secs(frame.into()) / frames_per_second;
        for button in ["Left Ctrl", "Right", "W"] {
            game.hold(button);
            for frame in 0..frames_per_second {
                game.app.advance(time_of(frame + 1) - time_of(frame));
            }
        }
        assert_eq!(game.tick(), 180);
        game.world().digest()
    };
    assert_eq!([23, 500].map(digest_at), [digest_at(60); 2]);
}

#[test]
fn the_exit_leads_by_the_summary_and_the_credits_to_the_title() {
    let mut game = Tester::playing(HALL);
    game.hold_for("W", 6.0);
    assert!(
        matches!(game.app.screen, Screen::Summary(_)) && !game.app.window_options().capture_mouse
    );
    game.wait(10.0);
    game.tap("Return");
    assert!(matches!(game.app.screen, Screen::Credits(_)));
    game.tap("Escape");
    assert!(matches!(game.app.screen, Screen::Title(_)));
}

#[test]
fn losing_the_focus_pauses_frees_the_mouse_and_lets_no_key_stick() {
    let mut game = Tester::playing(HALL);
    game.hold("W");
    game.app.handle(Input::FocusLost);
    game.move_mouse([500.0, 0.0]);
    game.wait(2.0);
    assert_eq!(game.tick(), 0);
    assert!(game.app.is_at_rest() && !game.app.window_options().capture_mouse);

    let before = game.player().clone();
    game.hold_for("Mouse Left", 1.0);
    assert!(game.tick() > 0 && game.app.window_options().capture_mouse);
    assert_eq!((game.player().body, &game.player().inventory), (before.body, &before.inventory));
}

#[test]
fn the_raycaster_rests_under_a_menu_and_under_the_map() {
    let mut game = Tester::playing(HALL);
    let first = game.picture_revision();
    game.wait(0.1);
    game.tap("Escape");
    let paused = game.picture_revision();
    game.wait(1.0);
    assert!(paused > first && game.picture_revision() == paused);
    game.tap("Escape");
    game.tap("Tab");
    assert_eq!(game.picture_revision(), None);
}

#[test]
fn the_resolution_sets_the_lines_of_the_picture_but_not_its_shape() {
    let mut game = Tester::playing(HALL);
    game.app.change_settings(|settings| settings.video.resolution = 200);
    let scene = game.app.draw([2100, 900]).scenes.remove(0);
    assert_eq!(scene.height, 200);
    assert!((scene.width as f32 - 200.0 * scene.area.width / scene.area.height).abs() <= 0.5);
}

#[test]
fn the_dead_can_rewind_however_long_they_wait_or_else_restart() {
    let mut game = Tester::playing(LAVA);
    game.hold_for("W", 1.5);
    game.wait(200.0);
    assert!(!game.player().is_alive());
    game.tap("F5");
    game.finish_writing();
    assert_eq!(game.app.saves.storage.newest_quick(), None);

    game.hold_for("R", 2.5);
    game.wait(0.5);
    assert!(game.player().is_alive() && game.x() < 3.0);

    game.hold_for("W", 3.0);
    assert!(!game.player().is_alive());
    game.tap("E");
    assert!(game.player().is_alive() && game.tick() == 0);
}

#[test]
fn a_level_that_cannot_be_won_is_played_with_a_notice() {
    let mut game = Tester::playing("111111\n1P.RX1\n111111");
    game.app.finish_check();
    assert!(game.is_playing() && game.says("cannot be reached"));
}

#[test]
fn no_sequence_of_input_brings_the_game_down() {
    let mut game = Tester::playing(crate::sim::tests::PLAYGROUND);
    let mut random = crate::math::Random::new(7);
    let names = "W|A|Up|Down|Down|Left|Right|Return|Return|Escape|Tab|R|P|F4|F5|F9|Delete|Space|\
                 Mouse Left|Wheel Up|Pad Start|Pad A|Pad B";
    let names: Vec<_> = names.split('|').collect();
    for step in 0..800 {
        let name = names[random.below(names.len() as u32) as usize];
        match random.below(20) {
            0 => game.app.handle(Input::FocusLost),
            1 => game.move_mouse([random.between(-9000, 9000) as f32, 40.0]),
            2 => game.hold(name),
            _ => game.hold_for(name, 0.03),
        }
        if step % 40 == 0 {
            let size = [random.between(1, 400) as u32, random.between(1, 300) as u32];
            assert_eq!(game.app.draw(size).list.size, size);
        }
        if game.app.has_quit() {
            game.app.handle(Input::Dropped(game.path("my.lvl")));
        }
    }
}
