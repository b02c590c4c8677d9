//! The reasons to play again, as a player comes upon them.

use super::mods::write_twin;
use super::*;
use crate::session::day_of;

impl Tester {
    /// With a campaign of tiny levels: `b` and `a` in one episode, and `c` in another.
    fn with_the_twin() -> Tester {
        let mut game = Tester::at_the_title();
        write_twin(&game.path("twin.zip"));
        game.app.handle(Input::Dropped(game.path("twin.zip")));
        game
    }

    fn win(&mut self) {
        self.read_on();
        self.hold_for("W", 1.5);
        assert!(matches!(self.app.screen, Screen::Summary(_)));
    }

    /// The numbers of those that can be chosen.
    fn open_levels(&mut self) -> Vec<usize> {
        self.app.go(Transition::Title);
        self.open(Page::NewGame);
        self.open(Page::LevelSelect);
        let mut levels = Vec::new();
        while let Some(&Choice::Start(_, index, _)) = self.app.menus.selected() {
            levels.push(index);
            self.tap("Down");
        }
        levels
    }

    fn written(&mut self) -> Vec<String> {
        self.wait(6.0);
        let mut canvas = self.app.interface.canvas([640, 360]);
        let (seat, bindings) = (self.app.locals.first(), &self.app.config.settings().bindings);
        self.app.screen.draw(&mut canvas, None, seat, bindings);
        canvas.written.into_iter().map(|(text, _)| text).collect()
    }
}

#[test]
fn winning_a_level_opens_the_next_and_the_episode_ends_with_its_story_and_totals() {
    let mut game = Tester::with_the_twin();
    assert_eq!(game.open_levels(), [0, 2]);
    game.choose(Choice::Start(Episode::Campaign, 0, Skill::Normal));
    game.win();
    game.win();
    for words in ["All kills", "Fin.", "Levels: 2"] {
        assert!(game.written().iter().any(|text| text == words), "{words}");
        game.tap("Return");
    }
    assert_eq!(game.open_levels(), [0, 1, 2]);
}

#[test]
fn a_save_that_has_used_makers_mode_is_told_that_it_earns_nothing() {
    let mut game = Tester::playing(&format!("par 99\n{HALL}"));
    let mut session = game.app.screen.session().unwrap().clone();
    session.step(&[crate::sim::Command { maker: true, ..Default::default() }]);
    game.app.go(Transition::Load(session));
    game.hold_for("W", 6.0);
    let written = game.written().join("\n");
    assert!(written.contains("earns nothing") && !written.contains("beaten"), "{written}");
}

#[test]
fn the_best_run_can_be_watched_and_raced() {
    let mut game = Tester::with_the_twin();
    game.open(Page::NewGame);
    game.tap("Return");
    game.win();
    game.app.go(Transition::Title);
    game.open(Page::Replays);
    game.tap("Return");
    assert!(matches!(game.app.screen, Screen::Replay(_)) && game.world().level().name == "b");

    game.open_levels();
    game.go_to(|row| matches!(row, Choice::Setting(_)));
    game.tap("Return");
    game.choose(Choice::Start(Episode::Campaign, 0, Skill::Normal));
    game.read_on();
    game.wait(0.1);
    let ghost = game.app.screen.world_view().unwrap().ghost.unwrap();
    assert!(ghost.body.position.ground.x > game.player().body.position.ground.x);
}

#[test]
fn the_daily_run_is_on_normal_and_an_upgrade_waits_even_across_a_load() {
    let mut game = Tester::at_the_title();
    game.app.launch.skill = Skill::Easy;
    game.open(Page::Endless);
    ["Down", "Down", "Return"].into_iter().for_each(|key| game.tap(key));
    game.read_on();
    let Screen::Play(play) = &game.app.screen else { panic!("no level is being played") };
    let Episode::Endless { seed, skill } = play.session().stage().episode else { panic!() };
    assert!(day_of(seed).is_some() && skill == Skill::Normal);

    let rules = Rules::built_in();
    game.app.reload(crate::session::parse_level(HALL, &rules).unwrap(), rules);
    game.app.grant(super::super::screens::Request::Go(Transition::Summary));
    game.finish_writing();
    game.app.go(Transition::Title);
    game.choose(Choice::Continue);
    assert!(game.written().iter().any(|text| text == "Choose an upgrade"));
    game.tap("Return");
    assert!(game.is_playing());
}
