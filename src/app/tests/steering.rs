//! From mouse, keys and sticks to the player's movement.

use std::f32::consts::FRAC_PI_2;

use super::*;
use crate::app::seat::radians_between;
use crate::math::Angle;

impl Tester {
    fn facing(&self) -> f32 {
        radians_between(Angle(0), self.player().body.facing)
    }

    fn facing_as_drawn(&self) -> f32 {
        self.facing()
            + self
                .app
                .locals
                .first()
                .viewpoint(&self.app.screen.world_view().unwrap())
                .view_angles
                .turn
    }
}

#[test]
fn the_mouse_turns_the_view_before_the_next_tick_and_loses_nothing() {
    let mut game = Tester::playing(HALL);
    game.move_mouse([750.0, -100.0]);
    assert!((game.facing_as_drawn() - FRAC_PI_2).abs() < 1e-4 && game.tick() == 0);
    game.wait(0.1);
    assert!((game.facing() - FRAC_PI_2).abs() < 1e-3 && game.player().slope > 0);

    // Each of these is under half the smallest turn that a command can hold.
    for _ in 0..500 {
        game.move_mouse([0.02, 0.0]);
        game.wait(0.0);
    }
    assert!((game.facing() - FRAC_PI_2 * 760.0 / 750.0).abs() < 1e-3);
}

#[test]
fn turning_by_key_is_even_from_frame_to_frame_on_a_fast_display() {
    let mut game = Tester::playing(HALL);
    game.hold("Right");
    game.wait(0.1);
    for _ in 0..30 {
        let before = game.facing_as_drawn();
        game.app.advance(Duration::from_millis(4));
        assert!((game.facing_as_drawn() - before - 0.01).abs() < 1e-3);
    }
}

#[test]
fn the_wheel_goes_round_the_weapons_that_are_held_and_loaded() {
    let mut game =
        Tester::playing(&format!("kit pistol shotgun launcher bullets=9 shells=9\n{HALL}"));
    let mut after = |buttons: &[&str]| {
        buttons.iter().for_each(|button| game.tap(button));
        game.wait(1.0);
        game.world().rules()[game.player().inventory.weapon].name.to_string()
    };
    assert_eq!(after(&["2"]), "pistol");
    assert_eq!(after(&["4"]), "pistol");
    assert_eq!(after(&["Wheel Down", "Wheel Down"]), "fist");
    assert_eq!(after(&["Wheel Up"]), "shotgun");
}

#[test]
fn aim_help_leans_a_moving_stick_towards_a_monster_and_never_the_keys() {
    let range = "cell P start facing=0\ncell z zombie facing=0\n111111111111\n1P.........1\n1........z.1\n1X1111111111\n111111111111";
    let turned_by = |input: Input| {
        let mut game = Tester::playing(range);
        game.plug_in(0, PadFamily::Xbox);
        game.app.handle(input);
        game.wait(0.3);
        game.facing()
    };
    assert!(
        turned_by(Input::Pad(PadId(0), PadInput::Tilted(Axis::StickY(Side::Left), -1.0))) > 0.01
    );
    assert_eq!(turned_by(Input::Pressed(Button::named("W").unwrap())), 0.0);
    assert_eq!(turned_by(Input::Pressed(Button::named("Pad A").unwrap())), 0.0);
}

#[test]
fn only_a_shot_from_the_pad_makes_it_rumble() {
    let mut game = Tester::playing(HALL);
    game.plug_in(7, PadFamily::Xbox);
    game.hold_for("Mouse Left", 1.0);
    assert_eq!(game.app.take_rumbles(), []);
    game.hold_for("Right Trigger", 1.0);
    assert!(matches!(game.app.take_rumbles()[..], [(PadId(7), rumble)] if rumble.heavy > 0.0));
}
