//! Into the editor, out of it to play the level, and back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::App;
use super::input::{Action, Button, Input};
use super::launch::Launch;
use super::screens::{EditScreen, Screen, Transition};
use crate::editor::{Flyer, newest_draft};
use crate::session::{Session, Stage, file_name, is_level};
use crate::sim::Start;
use crate::ui::{Leaving, Workbench};

impl Launch {
    /// Without a path: the level whose work was left unsaved, or else the maker's first.
    pub fn workbench(&self, path: Option<&Path>) -> Result<Workbench> {
        let usual =
            || newest_draft(&self.home).unwrap_or_else(|| self.home.levels().join("my-level.lvl"));
        self.workbench_with(&path.map_or_else(usual, PathBuf::from), None)
    }

    fn workbench_with(&self, path: &Path, text: Option<&str>) -> Result<Workbench> {
        Workbench::open(path, text, &self.home, &self.content, &self.rules)
    }

    /// A level that is no file of the player's is edited as a copy in their folder.
    fn workbench_for(&self, session: &Session) -> Result<Workbench> {
        let (world, stage) = (session.world(), session.stage());
        let mut workbench = match stage.path().ok().flatten().filter(|path| is_level(path)) {
            Some(path) => self.workbench_with(&path, None)?,
            None => {
                let stem = stage.file.as_deref().and_then(|file| Path::new(file).file_stem());
                let stem = stem.map_or("level".into(), |stem| stem.to_string_lossy());
                let mut paths = (1..)
                    .map(|number| self.home.levels().join(format!("{stem}-copy-{number}.lvl")));
                self.workbench_with(
                    &paths.find(|it| !it.exists()).unwrap_or_default(),
                    Some(&world.level().source),
                )?
            }
        };
        workbench.flyer = Flyer::in_place_of(&world.state().players[0].body);
        Ok(workbench)
    }
}

impl App {
    pub(super) fn open_editor(&mut self, workbench: Result<Workbench>) {
        match workbench {
            Ok(workbench) => {
                self.autosave_progress();
                self.go(Transition::Edit(workbench.into()));
            }
            Err(cause) => self.interface.warn(format!("{cause:#}")),
        }
    }

    pub(super) fn edit_what_is_played(&mut self) {
        match self.screen.session() {
            _ if self.parked.is_some() => self.go(Transition::Title),
            Some(session) => self.open_editor(self.launch.workbench_for(session)),
            None => {}
        }
    }

    /// Whether the game that is played is only a try of the editor's level, of which nothing is kept.
    pub(super) fn is_trying_out(&self) -> bool {
        self.parked.is_some()
            && self.screen.session().is_some_and(|it| it.stage().episode == Stage::SINGLE.episode)
    }

    /// While the editor waits, every way out of the game leads back to it.
    pub(super) fn return_to_editor(&mut self, transition: &Transition) -> bool {
        let has_won = matches!(transition, Transition::Summary) && self.is_trying_out();
        let is_a_way_out = has_won || matches!(transition, Transition::Title | Transition::Quit);
        let Some(mut edit) = self.parked.take_if(|_| is_a_way_out) else { return false };
        if self.screen.session().is_some_and(|it| it.stage().episode != Stage::SINGLE.episode) {
            self.autosave_progress();
        }
        if has_won {
            self.interface.tell("summary.finished", &[]);
        }
        if matches!(transition, Transition::Quit) {
            edit.workbench.leave(Leaving::Quit);
        }
        self.menus.close();
        self.screen = Screen::Edit(edit);
        self.hush();
        true
    }

    pub(super) fn enter_editor(&mut self, workbench: Workbench) -> Screen {
        self.hush();
        Screen::Edit(EditScreen::new(workbench, self.interface.art()).into())
    }

    fn hush(&mut self) {
        self.locals.silence();
        self.locals.audio.stop_music();
        self.locals.seats.iter_mut().for_each(|seat| seat.devices.release_all());
    }

    /// Returns what is not the editor's to take.
    pub(super) fn hand_to_editor(&mut self, input: Input) -> Option<Input> {
        let Screen::Edit(edit) = &mut self.screen else { return Some(input) };
        let is_typing = edit.workbench.typing_place().is_some();
        let action = match input {
            Input::Pressed(key @ Button::Key(_)) if !is_typing => {
                self.config.settings().bindings.action(key)
            }
            _ => None,
        };
        match (input, action) {
            (input @ Input::Pad(..), _) => return Some(input),
            (Input::Pressed(Button::Key(_)), _) if self.composition.has_the_keys() => {}
            (Input::Composing(text), _) => self.composition.set(is_typing && !text.is_empty()),
            (Input::Closed, _) => edit.workbench.leave(Leaving::Quit),
            (Input::Dropped(path), _) => edit.workbench.leave(Leaving::Open(path)),
            (_, Some(Action::MakersMode)) => edit.workbench.leave(Leaving::Play),
            (_, Some(action @ (Action::Fullscreen | Action::Screenshot | Action::Timings))) => {
                _ = self.do_anywhere(action)
            }
            (input, _) => {
                if matches!(input, Input::Typed(_)) {
                    self.composition.set(false);
                }
                edit.handle(input)
            }
        }
        self.since_input = Default::default();
        None
    }

    pub(super) fn follow_editor(&mut self) {
        let Screen::Edit(edit) = &mut self.screen else { return };
        let Workbench { editor, flyer, leaving, .. } = &mut edit.workbench;
        match (leaving.take(), editor.level()) {
            (Some(Leaving::Play), Some(level)) => {
                let start = Start {
                    skill: self.launch.skill,
                    seed: self.launch.next_seed(),
                    ..flyer.start(level)
                };
                let session = Session::new(
                    Stage::SINGLE,
                    Arc::clone(level),
                    Arc::clone(editor.rules()),
                    start,
                );
                edit.let_go();
                if let Screen::Edit(edit) = std::mem::replace(&mut self.screen, Screen::Closed) {
                    self.parked = Some(edit);
                }
                self.go(Transition::Play(session));
                self.melt = None;
            }
            (Some(Leaving::Title), _) => self.go(Transition::Title),
            (Some(Leaving::Quit), _) => self.go(Transition::Quit),
            _ => {}
        }
    }

    /// The program is told to end, and cannot ask. Unsaved work is offered at the next start.
    pub fn stop(&mut self) {
        self.keep_draft();
        self.parked = None;
        self.go(Transition::Quit);
    }

    pub(super) fn keep_draft(&mut self) {
        if let Some(edit) = self.editor_mut() {
            edit.workbench.keep_draft();
        }
    }

    pub(super) fn editor_mut(&mut self) -> Option<&mut EditScreen> {
        match &mut self.screen {
            Screen::Edit(edit) => Some(edit),
            _ => self.parked.as_deref_mut(),
        }
    }

    pub(super) fn tell_of_draft(&mut self) {
        if let Some(path) = newest_draft(&self.launch.home).filter(|_| self.editor_mut().is_none())
        {
            self.interface.tell("notice.draft", &[("file", &file_name(&path))]);
        }
    }
}
