//! The whole game without a window: input events go in, and the tests look at what follows.

mod editing;
mod files;
mod menus;
mod mods;
mod pads;
mod playing;
mod records;
mod steering;
mod together;
mod weapons;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::input::{Axis, Button, Input, PadFamily, PadId, PadInput, Side};
use super::menus::{Choice, Page};
use super::screens::Screen;
use super::{App, Launch, Transition};
use crate::content::Content;
use crate::rules::{Rules, Skill};
use crate::session::{Episode, Home};
use crate::sim::{Player, World};

/// The player looks east, towards the exit.
pub const HALL: &str = "name HALL\n1111111111111111\n1P............X1\n1111111111111111\n";

/// A little over a tick.
const FRAME: Duration = Duration::from_micros(16_667);
const WINDOW: [u32; 2] = [320, 200];

pub struct Tester {
    pub app: App,
    /// After the app, which finishes its writing when it is dropped.
    home: TempDir,
}

fn launch(home: &Path) -> Launch {
    Launch {
        content: Content::built_in(),
        rules: Rules::built_in(),
        home: Home::at(home),
        config: home.join("config.toml"),
        locale: "en-GB".into(),
        fullscreen: None,
        record: None,
        skill: Skill::Normal,
        is_pistol_start: false,
        seats: 1,
        name: None,
        seed: Some(1),
    }
}

impl Tester {
    fn at_the_title() -> Tester {
        let home = tempfile::tempdir().unwrap();
        Tester { app: App::new(launch(home.path()), Transition::Title).0, home }
    }

    /// As `minidoom my.lvl` starts.
    pub fn playing(level: &str) -> Tester {
        let home = tempfile::tempdir().unwrap();
        let (launch, path) = (launch(home.path()), home.path().join("my.lvl"));
        fs::write(&path, level).unwrap();
        let session = launch.new_game(Episode::Files(path), 0, Skill::Normal).unwrap();
        Tester { app: App::new(launch, Transition::Begin(session)).0, home }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn hold(&mut self, button: &str) {
        self.app.handle(Input::Pressed(Button::named(button).unwrap()));
    }

    fn release(&mut self, button: &str) {
        self.app.handle(Input::Released(Button::named(button).unwrap()));
    }

    fn tap(&mut self, button: &str) {
        self.hold(button);
        self.release(button);
    }

    fn hold_for(&mut self, button: &str, seconds: f32) {
        self.hold(button);
        self.wait(seconds);
        self.release(button);
    }

    fn move_mouse(&mut self, by: [f32; 2]) {
        self.app.handle(Input::MouseMoved { by, to: [0.0; 2] });
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).round().max(1.0) as u32 {
            self.app.advance(FRAME);
        }
    }

    /// Waits for the thread that writes files, and lets the game hear of the outcome.
    fn finish_writing(&mut self) {
        self.app.finish_preparing();
        self.app.saves.storage.slots();
        self.app.advance(Duration::ZERO);
    }

    /// Walks down the open menu to a row.
    fn go_to(&mut self, is_wanted: impl Fn(&Choice) -> bool) {
        for _ in 0..100 {
            if self.app.menus.selected().is_some_and(&is_wanted) {
                return;
            }
            self.tap("Down");
        }
        panic!("{:?} has no such row", self.app.menus.page());
    }

    fn choose(&mut self, choice: Choice) {
        self.go_to(|row| *row == choice);
        self.tap("Return");
    }

    fn open(&mut self, page: Page) {
        self.choose(Choice::Open(page));
    }

    fn plug_in(&mut self, id: u32, family: PadFamily) {
        self.app.handle(Input::Pad(PadId(id), PadInput::Connected { name: "Pad".into(), family }));
    }

    /// Pushes a pad's left stick forward.
    fn push_stick(&mut self, id: u32, amount: f32) {
        self.app.handle(Input::Pad(PadId(id), PadInput::Tilted(Axis::StickY(Side::Left), -amount)));
    }

    fn is_playing(&mut self) -> bool {
        matches!(self.app.screen, Screen::Play(_)) && self.app.menus.page().is_none()
    }

    pub fn says(&self, words: &str) -> bool {
        self.app.interface.mentions(words)
    }

    fn world(&self) -> &World {
        self.app.screen.world_view().expect("a world is shown").world()
    }

    fn tick(&self) -> u32 {
        self.world().state().tick
    }

    fn player(&self) -> &Player {
        &self.world().state().players[0]
    }

    /// How far east the player is, in cells.
    pub fn x(&self) -> f32 {
        self.player().body.position.ground.x.to_num()
    }

    /// Changes whenever the raycaster has worked; `None` where there is no 3D view.
    fn picture_revision(&mut self) -> Option<u64> {
        self.app.draw(WINDOW).scenes.first().map(|scene| scene.revision.1)
    }
}
