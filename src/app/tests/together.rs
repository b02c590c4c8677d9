//! Split screen, and two whole games that meet on the loopback address.

use std::time::Instant;

use super::*;
use crate::app::input::PadButton;
use crate::app::match_options::MatchOption;

fn press_start(game: &mut Tester, pad: u32) {
    for input in [PadInput::Pressed, PadInput::Released] {
        game.app.handle(Input::Pad(PadId(pad), input(PadButton::Start)));
    }
}

fn places(game: &Tester) -> Vec<f32> {
    let players = &game.world().state().players;
    players.iter().map(|player| player.body.position.ground.x.to_num()).collect()
}

#[test]
fn start_on_another_pad_splits_the_screen_and_each_steers_their_own() {
    let mut game = Tester::playing(HALL);
    game.plug_in(1, PadFamily::Xbox);
    game.tap("W");
    press_start(&mut game, 1);
    game.wait(0.5);
    let before = places(&game);
    game.push_stick(1, 1.0);
    game.wait(1.0);
    assert!(places(&game)[0] == before[0] && places(&game)[1] > before[1] + 2.0);
    let areas = Vec::from_iter(game.app.draw([800, 400]).scenes.iter().map(|scene| scene.area));
    assert!(areas.len() == 2 && areas[0].x + areas[0].width <= areas[1].x);

    game.tap("Tab");
    assert_eq!(game.app.draw([800, 400]).scenes[0].area, areas[1], "only the first has the map");

    press_start(&mut game, 1);
    game.choose(Choice::LeaveSeat);
    game.wait(0.1);
    assert_eq!(game.world().state().present_players().count(), 1);
}

#[test]
fn a_deathmatch_against_bots_starts_from_the_menu_and_is_saved_whole() {
    let mut game = Tester::at_the_title();
    game.open(Page::Together);
    game.app.set_match_option(MatchOption::Mode, 1);
    game.app.set_match_option(MatchOption::Bots, 3);
    game.choose(Choice::PlayHere);
    game.wait(20.0);
    let saved = game.world().clone();
    assert!(saved.state().players.iter().filter(|player| player.damage_taken > 0).count() > 1);
    game.tap("F5");
    game.finish_writing();
    game.wait(2.0);
    game.tap("F9");
    assert_eq!(game.world().digest(), saved.digest());
    game.wait(1.0);
    assert_eq!(game.world().state().present_players().count(), 4);
}

/// Both play in real time, since sockets do.
#[track_caller]
fn play_until(games: &mut [Tester], is_so: impl Fn(&[Tester]) -> bool) {
    let (began, mut last) = (Instant::now(), Instant::now());
    while !is_so(games) {
        assert!(began.elapsed().as_secs() < 60, "it never happens");
        std::thread::sleep(FRAME / 2);
        let elapsed = std::mem::replace(&mut last, Instant::now()).elapsed();
        games.iter_mut().for_each(|game| game.app.advance(elapsed));
    }
}

#[test]
fn a_friend_joins_by_code_chats_plays_and_keeps_a_save_when_the_host_goes() {
    let mut games = [(); 2].map(|()| Tester::at_the_title());
    for game in &mut games {
        game.app.change_settings(|settings| settings.network.bind = "127.0.0.1:0".into());
        game.open(Page::Together);
    }
    games[0].choose(Choice::Host);
    games[0].wait(0.0);
    games[0].choose(Choice::CopyCode);
    let code = games[0].app.take_copied_text().unwrap();
    games[1].open(Page::Join);
    games[1].app.choose_together(Choice::JoinByCode, &code);
    let members = |game: &Tester| game.app.together.lobby.as_ref().map(|it| it.members.len());
    play_until(&mut games, |games| members(&games[1]) == Some(2));
    games[1].app.choose_together(Choice::Say, "ready when you are");
    play_until(&mut games, |games| games[0].says("ready when you are"));

    games[0].choose(Choice::StartMatch);
    play_until(&mut games, |games| games[1].app.is_steering());
    let facing = |game: &Tester| game.world().state().players[1].body.facing;
    let before = facing(&games[0]);
    games[1].hold("Right");
    play_until(&mut games, |games| facing(&games[0]) != before);

    games[0].app.go(Transition::Title);
    play_until(&mut games, |games| games[1].says("The host has left"));
    games[1].finish_writing();
    games[1].choose(Choice::Continue);
    assert_eq!(games[1].world().state().players.len(), 2);
}
