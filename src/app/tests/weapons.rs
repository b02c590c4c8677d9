//! Choosing a weapon, and help with aiming it.

use super::*;
use crate::app::input::{Axis, PadButton, Side};

fn armed() -> Tester {
    Tester::playing(&format!("kit pistol shotgun lance bullets=9 shells=9 cells=20\n{HALL}"))
}

fn weapon_after(game: &mut Tester, button: &str) -> String {
    game.tap(button);
    game.wait(0.5);
    game.world().rules()[game.player().inventory.weapon].name.to_string()
}

#[test]
fn a_key_goes_back_to_the_weapon_held_before() {
    let mut game = armed();
    game.wait(0.1);
    assert_eq!(
        ["8", "Q", "Q", "1", "Q"].map(|key| weapon_after(&mut game, key)),
        ["lance", "shotgun", "lance", "fist", "lance"]
    );
}

#[test]
fn the_wheel_takes_the_stick_or_the_mouse_and_chooses_on_letting_go() {
    let mut game = armed();
    game.plug_in(1, PadFamily::Xbox);
    let press = |game: &mut Tester, input| game.app.handle(Input::Pad(PadId(1), input));
    press(&mut game, PadInput::Pressed(PadButton::B));
    press(&mut game, PadInput::Tilted(Axis::StickX(Side::Right), -1.0));
    game.wait(0.3);
    press(&mut game, PadInput::Tilted(Axis::StickX(Side::Right), 0.0));
    game.wait(0.3);
    press(&mut game, PadInput::Released(PadButton::B));
    assert_eq!(weapon_after(&mut game, "F3"), "lance");

    game.hold("Mouse Middle");
    game.wait(0.1);
    game.move_mouse([200.0, 0.0]);
    game.wait(0.1);
    game.release("Mouse Middle");
    assert_eq!(weapon_after(&mut game, "F3"), "pistol");
    assert_eq!(game.player().body.facing.0, 0);
}

#[test]
fn with_mouse_look_a_level_shot_passes_under_a_monster_on_a_ledge() {
    let mut game = Tester::playing(
        "facing 0\nzone . ceiling=4\nzone h floor=1 ceiling=4\n1111111\n1P..z.1\n1X11111\n1111111\nzones\n.......\n....h..\n.......\n.......",
    );
    game.hold_for("Mouse Left", 0.2);
    assert_eq!(game.world().state().kills.count, 0);
    game.app.config.change(0, |settings| settings.mouse.look = false);
    game.hold_for("Mouse Left", 1.0);
    assert_eq!(game.world().state().kills.count, 1);
}
