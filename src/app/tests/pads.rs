//! Several gamepads, of several makes.

use super::*;
use crate::app::input::{Action, PadButton};

fn with_two_pads() -> Tester {
    let mut game = Tester::playing(HALL);
    game.plug_in(1, PadFamily::Xbox);
    game.plug_in(2, PadFamily::PlayStation);
    game
}

#[test]
fn an_idle_pad_neither_cancels_the_stick_in_use_nor_pauses_by_leaving() {
    let mut game = with_two_pads();
    game.push_stick(2, 1.0);
    game.push_stick(1, 0.02);
    game.wait(1.0);
    game.app.handle(Input::Pad(PadId(1), PadInput::Disconnected));
    game.wait(1.0);
    assert!(game.x() > 7.0);

    game.app.handle(Input::Pad(PadId(2), PadInput::Disconnected));
    game.wait(1.0);
    assert_eq!(game.tick(), 120);
}

#[test]
fn a_keyboard_player_is_not_paused_by_any_pad() {
    let mut game = with_two_pads();
    game.hold("W");
    [1, 2]
        .into_iter()
        .for_each(|id| game.app.handle(Input::Pad(PadId(id), PadInput::Disconnected)));
    game.wait(1.0);
    assert!(game.x() > 4.0);
}

#[test]
fn taking_up_another_pad_lets_go_of_the_first_and_renames_the_buttons() {
    let mut game = with_two_pads();
    let names = |game: &Tester| {
        let (devices, bindings) =
            (&game.app.locals.first().devices, &game.app.config.settings().bindings);
        [Action::Use, Action::Fire]
            .map(|action| devices.button_name(action, bindings, game.app.interface.texts()))
    };
    game.push_stick(1, 1.0);
    assert_eq!(names(&game), ["Pad A", "RT"]);
    game.app.handle(Input::Pad(PadId(2), PadInput::Pressed(PadButton::B)));
    game.wait(1.0);
    assert_eq!((names(&game), game.x()), (["Cross", "R2"].map(String::from), 1.5));
}
