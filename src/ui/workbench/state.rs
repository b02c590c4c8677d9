//! All that the editor's window remembers, and how an edit passes through it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::hands::Mouse;
use super::widgets::Memory;
use crate::content::Content;
use crate::editor::{
    Category, Clip, Document, Edit, Editor, Entry, Flyer, LevelFile, Marker, Pick, Piece, Prover,
    Refusal, Subject, palette,
};
use crate::level::Property;
use crate::rules::Rules;
use crate::session::Home;
use crate::ui::rect::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    Room,
    Corridor,
    Hall,
    Ramp,
    Stairs,
    Bridge,
    Paint,
    Place,
    Wire,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Plan,
    Both,
    View,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Leaving {
    Play,
    Title,
    Quit,
    /// For another level.
    Open(PathBuf),
}

pub enum Dialog {
    Keys,
    Levels(Vec<PathBuf>),
    PrefabName(Clip),
    Unsaved(Leaving),
    /// With what another program has written.
    Conflict(Document),
    Recover(Document),
    Choose {
        subject: Subject,
        property: &'static Property,
        choices: Vec<String>,
    },
}

pub struct Drag {
    pub button: Mouse,
    pub is_in_plan: bool,
    pub from: Option<Pick>,
    /// What is being moved or wired.
    pub held: Option<Subject>,
    /// Of the pointer, in layout units.
    pub way: f32,
    /// Where it is on the map now.
    pub to: Point,
}

pub enum Note {
    Key(&'static str),
    Text(String),
}

pub struct Workbench {
    pub editor: Editor,
    pub flyer: Flyer,
    /// Where the raycaster's picture goes, in window pixels.
    pub view_area: Option<Rect>,
    pub leaving: Option<Leaving>,

    pub(super) file: LevelFile,
    pub(super) prover: Prover,
    pub(super) home: Home,
    pub(super) content: Content,
    pub(super) entries: Vec<Entry>,

    pub(super) selection: Subject,
    /// The line of a problem that has been clicked.
    pub(super) faulty_line: Option<usize>,
    pub(super) tool: Tool,
    pub(super) piece: Piece,
    pub(super) texture: String,
    pub(super) clip: Option<Clip>,
    /// It follows the pointer until a click puts it down.
    pub(super) pasting: Option<Clip>,
    pub(super) drag: Option<Drag>,
    pub(super) hover: Option<Pick>,

    pub(super) layout: Layout,
    /// The point of the map in the plan's middle, and the layout units to a cell; 0 until it is fitted.
    pub(super) centre: Point,
    pub(super) zoom: f32,
    pub(super) category: Category,
    pub(super) search: String,
    pub(super) dialog: Option<Dialog>,
    /// With the seconds that it has left.
    pub(super) note: Option<(Note, f32)>,
    pub(super) memory: Memory,

    /// These are worked out from the document, at that revision and growth.
    pub(super) markers: Vec<Marker>,
    seen: (u64, [i32; 2]),
    pub(super) outline: Option<(Subject, Vec<[[f32; 3]; 2]>)>,
}

impl Tool {
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Self::Select, Self::Room, Self::Corridor, Self::Hall, Self::Ramp,
        Self::Stairs, Self::Bridge, Self::Paint, Self::Place, Self::Wire,
    ];
}

/// The key of the text for one of an enum's values.
pub fn key_of(table: &str, value: impl std::fmt::Debug) -> String {
    format!("{table}.{value:?}").to_lowercase()
}

impl Workbench {
    /// `text` is what a file that is not there begins as.
    pub fn open(
        path: &Path,
        text: Option<&str>,
        home: &Home,
        content: &Content,
        rules: &std::sync::Arc<Rules>,
    ) -> Result<Self> {
        let (mut file, document) = LevelFile::open(path, text, home)?;
        let editor = Editor::new(document, rules.clone());
        let mut workbench = Self {
            flyer: editor.sketch().map(|level| Flyer::at_the_start(level)).unwrap_or_default(),
            editor,
            view_area: None,
            leaving: None,
            dialog: file.left_over().map(Dialog::Recover),
            file,
            prover: Prover::default(),
            home: home.clone(),
            content: content.clone(),
            entries: palette(content, rules, &home.prefabs()),
            selection: Subject::Level,
            faulty_line: None,
            tool: Tool::Select,
            piece: Piece::Cell("door"),
            texture: "brick".into(),
            clip: None,
            pasting: None,
            drag: None,
            hover: None,
            layout: Layout::Both,
            centre: [0.0; 2],
            zoom: 0.0,
            category: Category::Pieces,
            search: String::new(),
            note: None,
            memory: Memory::default(),
            markers: Vec::new(),
            seen: Default::default(),
            outline: None,
        };
        workbench.catch_up();
        Ok(workbench)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// When a mod has changed.
    pub fn replace_content(&mut self, content: &Content, rules: &std::sync::Arc<Rules>) {
        self.content = content.clone();
        self.editor.set_rules(rules.clone());
        self.entries = palette(content, rules, &self.home.prefabs());
        self.catch_up();
    }

    /// Where text is being typed, in window pixels.
    pub fn typing_place(&self) -> Option<Rect> {
        self.memory.typing.as_ref().map(|typing| typing.place)
    }

    pub(super) fn tell(&mut self, note: Note) {
        const SECONDS: f32 = 6.0;
        self.note = Some((note, SECONDS));
    }

    pub(super) fn report(&mut self, outcome: Result<()>) -> bool {
        outcome
            .map_err(|cause| self.tell(Note::Text(crate::system::printable(&format!("{cause:#}")))))
            .is_ok()
    }

    /// Selects what it has made.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Document) -> Edit) {
        let outcome = self.editor.edit(edit);
        if let Some(made) = self.take_outcome(outcome) {
            self.selection = made;
        }
    }

    pub(super) fn take_outcome(&mut self, outcome: Edit) -> Option<Subject> {
        self.catch_up();
        self.note = None;
        let note = |refusal| match refusal {
            Refusal::Because(key) => Note::Key(key),
            Refusal::Mistake(it) => Note::Text(format!("{}: {}", it.message, it.hint)),
        };
        outcome.map_err(|refusal| self.tell(note(refusal))).ok()
    }

    /// Call it when the document has changed. Where the map has grown, both cameras stay on their place.
    pub(super) fn catch_up(&mut self) {
        let now = (self.editor.revision(), self.editor.document().growth);
        let (revision, growth) = std::mem::replace(&mut self.seen, now);
        if revision == now.0 {
            return;
        }
        for (axis, by) in
            [0, 1].map(|axis| (now.1[axis] - growth[axis]) as f32).into_iter().enumerate()
        {
            self.centre[axis] += by;
            self.flyer.position[axis] += by;
        }
        if growth != now.1 || self.selection.area(self.editor.document()).is_none() {
            self.selection = Subject::Level;
        }
        (self.markers, self.outline) = (self.editor.markers(), None);
    }
}
