//! What the buttons of the top bar and the keys do.

use std::time::Duration;

use super::hands::Hands;
use super::state::{Dialog, Layout, Leaving, Note, Tool, Workbench};
use crate::editor::{self, Clip, Subject, Turn};
use crate::session::level_files;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Levels,
    Save,
    Undo,
    Redo,
    Copy,
    Cut,
    Paste,
    Erase,
    Turn,
    Mirror,
    Prefab,
    Fit,
    Views,
    Bot,
    Play,
    Keys,
    Leave,
}

impl Order {
    /// Each with its keys. Playing has the binding `makers_mode`, which the app answers.
    #[rustfmt::skip]
    pub const ALL: [(Self, &str); 17] = [
        (Self::Levels, "Ctrl+O"), (Self::Save, "Ctrl+S"), (Self::Undo, "Ctrl+Z"), (Self::Redo, "Ctrl+Y"),
        (Self::Copy, "Ctrl+C"), (Self::Cut, "Ctrl+X"), (Self::Paste, "Ctrl+V"), (Self::Erase, "Delete"),
        (Self::Turn, "R"), (Self::Mirror, "M"), (Self::Prefab, "Ctrl+K"), (Self::Fit, "Home"),
        (Self::Views, "Tab"), (Self::Bot, "B"), (Self::Play, "F4"), (Self::Keys, "F1"), (Self::Leave, "Escape"),
    ];

    pub fn keys(self) -> String {
        let keys = Self::ALL[self as usize].1;
        if cfg!(target_os = "macos") { keys.replace("Ctrl", "Cmd") } else { keys.into() }
    }

    fn of(hands: &Hands) -> Option<Self> {
        let keys = match (hands.shortcut, &*hands.key) {
            (Some('z'), _) if hands.shift => return Some(Self::Redo),
            (Some(letter), _) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
            (_, "Backspace") => return Some(Self::Erase),
            (_, key) if hands.command || key == "F4" => return None,
            (_, key) => key.into(),
        };
        Self::ALL.into_iter().find(|(_, own)| *own == keys).map(|(order, _)| order)
    }
}

impl Workbench {
    pub(super) fn follow_keys(&mut self, hands: &Hands) {
        let digit = hands.key.parse::<usize>().ok().filter(|_| !hands.command);
        if let Some(digit) = digit {
            self.take_tool(Tool::ALL[(digit + 9) % 10]);
        }
        let arrows = [
            ("Left", [-1.0, 0.0]),
            ("Right", [1.0, 0.0]),
            ("Up", [0.0, -1.0]),
            ("Down", [0.0, 1.0]),
        ];
        if let Some((_, way)) = arrows.into_iter().find(|(key, _)| *key == hands.key) {
            let selection = self.selection.clone();
            let step = if matches!(selection, Subject::Object(_)) { 0.25 } else { 1.0 };
            self.edit(|document| editor::shift(document, &selection, way.map(|it| it * step)));
        }
        match Order::of(hands) {
            Some(Order::Leave) if self.drag.take().is_some() || self.pasting.take().is_some() => {}
            Some(Order::Leave) if self.selection != Subject::Level => {
                self.selection = Subject::Level
            }
            Some(Order::Leave) if self.tool != Tool::Select => self.tool = Tool::Select,
            Some(order) => self.obey(order),
            None => {}
        }
    }

    pub(super) fn take_tool(&mut self, tool: Tool) {
        (self.tool, self.drag, self.pasting) = (tool, None, None);
        let is_for_textures = self.category == editor::Category::Textures;
        match tool {
            Tool::Paint => self.category = editor::Category::Textures,
            Tool::Place if is_for_textures => self.category = editor::Category::Pieces,
            _ => {}
        }
    }

    pub(super) fn can(&self, order: Order) -> bool {
        match order {
            Order::Undo => self.editor.can_go()[0],
            Order::Redo => self.editor.can_go()[1],
            Order::Paste => self.clip.is_some(),
            Order::Turn | Order::Mirror if self.pasting.is_some() => true,
            Order::Copy
            | Order::Cut
            | Order::Erase
            | Order::Turn
            | Order::Mirror
            | Order::Prefab => self.selection != Subject::Level,
            Order::Bot | Order::Play => self.editor.level().is_some(),
            _ => true,
        }
    }

    pub(super) fn obey(&mut self, order: Order) {
        let (selection, document) = (self.selection.clone(), self.editor.document());
        let copy = || selection.area(document).map(|area| Clip::of(document, area));
        match order {
            _ if !self.can(order) => {}
            Order::Levels => {
                let folders = [self.path().parent().map(Into::into), Some(self.home.levels())];
                let files = folders.into_iter().flatten().flat_map(|it| level_files(&it)).flatten();
                self.dialog = Some(Dialog::Levels(
                    std::collections::BTreeSet::from_iter(files).into_iter().collect(),
                ));
            }
            Order::Save => _ = self.save(),
            Order::Undo | Order::Redo => {
                if order == Order::Undo {
                    self.editor.undo()
                } else {
                    self.editor.redo()
                }
                self.drag = None;
                self.catch_up();
            }
            Order::Copy | Order::Cut => {
                self.clip = copy();
                self.tell(Note::Key("editor.copied"));
                if order == Order::Cut {
                    self.obey(Order::Erase);
                }
            }
            Order::Paste => self.pasting = self.clip.clone(),
            Order::Erase => self.edit(|document| editor::erase(document, &selection)),
            Order::Turn | Order::Mirror => {
                let turn = if order == Order::Turn { Turn::Clockwise } else { Turn::Mirror };
                match &mut self.pasting {
                    Some(clip) => *clip = clip.turned(turn),
                    None => self.edit(|document| editor::turn(document, &selection, turn)),
                }
            }
            Order::Prefab => self.dialog = copy().map(Dialog::PrefabName),
            Order::Fit => self.zoom = 0.0,
            Order::Views => {
                self.layout = [Layout::Both, Layout::View, Layout::Plan][self.layout as usize]
            }
            Order::Bot => self.prover.let_the_bot_play(&self.editor),
            Order::Play => self.leave(Leaving::Play),
            Order::Keys => self.dialog = Some(Dialog::Keys),
            Order::Leave => self.leave(Leaving::Title),
        }
    }

    pub(super) fn save(&mut self) -> bool {
        self.look_at_the_file();
        if matches!(self.dialog, Some(Dialog::Conflict(_))) {
            return false;
        }
        self.tell(Note::Key("editor.saved"));
        let outcome = self.file.save(self.editor.document());
        self.report(outcome)
    }

    /// Takes up what another program has written; or asks, if that would replace unsaved work.
    pub fn look_at_the_file(&mut self) {
        let has_unsaved = self.file.lacks(self.editor.document());
        match self.file.take_change() {
            Ok(Some(theirs)) if has_unsaved => self.dialog = Some(Dialog::Conflict(theirs)),
            Ok(Some(theirs)) => self.take_up(theirs),
            outcome => _ = self.report(outcome.map(drop)),
        }
    }

    pub(super) fn take_up(&mut self, document: editor::Document) {
        self.editor.replace(document);
        (self.selection, self.drag) = (Subject::Level, None);
        self.catch_up();
        self.tell(Note::Key("editor.taken_up"));
    }

    /// It asks first, if there is unsaved work.
    pub fn leave(&mut self, how: Leaving) {
        match how {
            _ if matches!(self.dialog, Some(Dialog::Conflict(_))) => {}
            Leaving::Play if self.editor.level().is_none() => {
                self.tell(Note::Key("editor.mend_first"))
            }
            Leaving::Play => {
                self.keep_draft();
                (self.leaving, self.drag) = (Some(how), None);
            }
            _ if self.file.lacks(self.editor.document()) => {
                self.dialog = Some(Dialog::Unsaved(how))
            }
            _ => self.leave_now(how),
        }
    }

    pub(super) fn leave_now(&mut self, how: Leaving) {
        if !matches!(self.dialog, Some(Dialog::Recover(_))) {
            self.file.drop_draft();
        }
        let Leaving::Open(path) = how else { return self.leaving = Some(how) };
        let opened = Self::open(&path, None, &self.home, &self.content, self.editor.rules());
        let outcome = opened.map(|mut other| {
            (other.clip, other.layout) = (self.clip.take(), self.layout);
            *self = other;
        });
        self.report(outcome);
    }

    /// At once, for when the program may end unasked.
    pub fn keep_draft(&mut self) {
        let outcome = self
            .file
            .keep_draft(self.editor.document(), Duration::MAX)
            .and(self.file.finish_draft());
        self.report(outcome);
    }
}
