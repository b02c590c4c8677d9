use std::time::Instant;

use super::*;
use crate::content::pack;
use crate::mods::starter_files;

const MANIFEST: &str = "name = 'Twin'\n[[episode]]\nname = 'ONE'\nlevels = ['b', 'a']\nending = 'Fin.'\n\
                        [[episode]]\nname = 'TWO'\nlevels = ['c']";

/// A zip as an archiver makes it, with a folder round the files.
pub fn write_twin(path: &Path) {
    let level = |name: &str| {
        (
            format!("twin/levels/{name}.lvl"),
            format!("name {name}\nstory Go.\n1111\n1PX1\n1111").into(),
        )
    };
    let files = vec![("twin/mod.toml".into(), MANIFEST.into()), level("a"), level("b"), level("c")];
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, pack(files).unwrap()).unwrap();
}

impl Tester {
    /// Confirms whatever is shown until a level is played, and counts the pages of story on the way.
    pub(super) fn read_on(&mut self) -> usize {
        let mut stories = 0;
        for _ in 0..20 {
            if matches!(self.app.screen, Screen::Play(_) | Screen::Credits(_)) {
                return stories;
            }
            self.wait(5.0);
            stories += usize::from(matches!(self.app.screen, Screen::Story(_)));
            self.tap("Return");
        }
        panic!("no level follows");
    }

    fn wait_for(&mut self, has_happened: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !has_happened(self) {
            assert!(began.elapsed().as_secs() < 60, "it never happened");
            std::thread::sleep(FRAME);
            self.app.advance(Duration::ZERO);
        }
    }
}

#[test]
fn a_dropped_zip_is_played_in_its_own_order_to_its_own_ending() {
    let mut game = Tester::at_the_title();
    write_twin(&game.path("twin.zip"));
    game.app.handle(Input::Dropped(game.path("twin.zip")));
    assert!(game.says("Twin"));
    game.open(Page::NewGame);
    game.tap("Return");
    for (name, stories) in [("b", 1), ("a", 1), ("c", 2)] {
        assert_eq!((game.read_on(), &*game.world().level().name), (stories, name));
        game.hold_for("W", 1.5);
    }
    game.read_on();
    assert!(matches!(game.app.screen, Screen::Credits(_)));
}

#[test]
fn the_menu_turns_a_mod_on_and_off_and_its_save_turns_it_on_again() {
    let mut game = Tester::at_the_title();
    write_twin(&game.path("mods/twin.zip"));
    let toggle = |game: &mut Tester| {
        game.open(Page::Mods);
        game.tap("Return");
        game.tap("Escape");
        game.app.launch.content.mods().len()
    };
    assert_eq!(toggle(&mut game), 1);
    game.open(Page::NewGame);
    game.choose(Choice::Start(Episode::Campaign, 2, Skill::Normal));
    game.read_on();
    game.finish_writing();
    game.app.go(Transition::Title);
    assert_eq!(toggle(&mut game), 0);
    game.choose(Choice::Continue);
    assert_eq!((&*game.world().level().name, game.app.launch.content.mods().len()), ("c", 1));
}

#[test]
fn a_saved_rule_or_picture_shows_in_the_running_game_and_a_mistake_changes_nothing() {
    let mut game = Tester::at_the_title();
    let folder = game.path("mine");
    for (name, bytes) in starter_files("Mine").unwrap() {
        crate::system::write_with_folders(&folder.join(name), &bytes).unwrap();
    }
    game.app.handle(Input::Dropped(folder.clone()));
    game.open(Page::NewGame);
    game.tap("Return");
    game.read_on();
    let health = |game: &Tester| game.world().rules().monsters.last().unwrap().health;
    let rules = fs::read_to_string(folder.join("rules.toml")).unwrap();
    fs::write(folder.join("rules.toml"), rules.replace("health = 90", "health = 123")).unwrap();
    game.wait_for(|game| health(game) == 123);
    fs::write(folder.join("rules.toml"), "[[monster]").unwrap();
    game.wait_for(|game| game.says("rules.toml is not used"));
    assert_eq!(health(&game), 123);

    image::RgbImage::from_pixel(8, 8, image::Rgb([255, 0, 0]))
        .save(folder.join("textures/green_tiles.png"))
        .unwrap();
    let texel = |game: &Tester| {
        game.app.interface.art().texture("green_tiles").frame_at(0.0).column(1, 0, 0)[9]
    };
    let before = texel(&game);
    game.wait_for(|game| texel(game) != before);
}
