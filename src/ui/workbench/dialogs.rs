//! What lies over the workbench until it is answered.

use std::path::PathBuf;

use super::commands::Order;
use super::inspector::colour_of;
use super::state::{Dialog, Leaving, Note, Tool, Workbench, key_of};
use super::widgets::{PANEL, ROW, Tile, Widgets};
use crate::editor::{self, Category, Clip, Icon, Subject};
use crate::level::{Property, Values};
use crate::session::file_name;
use crate::system::{cut, printable, write_with_folders};
use crate::ui::colour::{BLACK, BONE, GOLD};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const MAX_FILE_NAME: usize = 60;

/// What is typed stays a name, and never becomes a path.
fn as_file_name(typed: &str, extension: &str) -> Option<String> {
    let typed = cut(typed.trim().trim_end_matches(&format!(".{extension}")), MAX_FILE_NAME);
    let stem = typed.replace(|it: char| !it.is_alphanumeric() && it != '_', "-");
    (!stem.trim_matches('-').is_empty()).then(|| format!("{}.{extension}", stem.trim_matches('-')))
}

impl Widgets<'_, '_> {
    /// Returns the room under its title.
    fn card(&mut self, title: &str, [width, height]: [f32; 2]) -> Rect {
        let screen = self.canvas.screen();
        let card =
            Rect::around(screen.centre(), width.min(screen.width), height.min(screen.height));
        self.canvas.fill(screen, BLACK.faded(0.55));
        self.canvas.fill(card, PANEL);
        self.canvas.raise(card);
        let mut inside = card.inset(12.0, 10.0);
        self.label(title, inside.cut_top(ROW + 4.0), GOLD);
        inside
    }

    /// Returns the key of the one that is pressed.
    fn answers(&mut self, card: &mut Rect, keys: &[&'static str]) -> Option<&'static str> {
        let (mut row, mut pressed) = (card.cut_bottom(ROW + 6.0), None);
        card.cut_bottom(6.0);
        for &key in keys.iter().rev() {
            let label = self.text(key);
            let is_clicked =
                self.button(&label, row.cut_right(self.button_width(&label) + 12.0), false);
            if is_clicked
                || (["editor.cancel", "editor.close"].contains(&key) && self.hands.key == "Escape")
            {
                pressed = Some(key);
            }
        }
        pressed
    }

    fn ask(&mut self, question: &str, file: &str, keys: &[&'static str]) -> Option<&'static str> {
        let mut card = self.card(file, [520.0, 140.0]);
        let (answer, question) = (self.answers(&mut card, keys), self.text(question));
        let lines = self.canvas.wrap(&question, card.width - 8.0, Style::BODY);
        self.canvas.lines(&lines, &mut card.inset(4.0, 2.0), Style::BODY);
        answer
    }

    /// A field that has the keyboard from the start, and that only Enter ends.
    fn prompt_for(&mut self, place: Rect) -> (String, bool) {
        if self.typed_so_far("dialog").is_none() {
            self.focus("dialog", "");
        }
        let (key, pressed) = (self.hands.key.clone(), self.hands.pressed.take());
        let entered = self.field("dialog", place, "", "");
        (self.hands.key, self.hands.pressed) = (key, pressed);
        let is_entered = entered.is_some();
        (
            entered.unwrap_or_else(|| self.typed_so_far("dialog").unwrap_or_default().into()),
            is_entered,
        )
    }
}

impl Workbench {
    pub(super) fn dialog(&mut self, widgets: &mut Widgets) {
        let (Some(dialog), file) = (self.dialog.take(), printable(&file_name(self.path()))) else {
            return;
        };
        let is_answered = match &dialog {
            Dialog::Keys => list_keys(widgets),
            Dialog::Levels(files) => self.choose_level(widgets, files),
            Dialog::PrefabName(clip) => self.name_prefab(widgets, clip),
            Dialog::Choose { subject, property, choices } => {
                self.choose(widgets, subject, property, choices)
            }
            Dialog::Unsaved(how) => {
                let answer = widgets.ask(
                    "editor.unsaved",
                    &file,
                    &["order.save", "editor.discard", "editor.cancel"],
                );
                if answer == Some("editor.discard") || (answer == Some("order.save") && self.save())
                {
                    self.leave_now(how.clone());
                }
                answer.is_some()
            }
            Dialog::Conflict(theirs) => {
                let answer = widgets.ask(
                    "editor.conflict",
                    &file,
                    &["editor.take_theirs", "editor.keep_mine"],
                );
                if answer == Some("editor.take_theirs") {
                    self.take_up(theirs.clone());
                }
                answer.is_some()
            }
            Dialog::Recover(draft) => {
                let answer =
                    widgets.ask("editor.left_over", &file, &["editor.recover", "editor.discard"]);
                match answer {
                    Some("editor.recover") => {
                        self.take_up(draft.clone());
                        (self.note, self.zoom) = (None, 0.0);
                    }
                    Some(_) => self.file.drop_draft(),
                    None => {}
                }
                answer.is_some()
            }
        };
        if is_answered {
            widgets.memory.typing = None;
        } else {
            self.dialog = Some(dialog);
        }
    }

    fn choose_level(&mut self, widgets: &mut Widgets, files: &[PathBuf]) -> bool {
        let mut card = widgets.card(&widgets.text("editor.open"), [560.0, 380.0]);
        let is_cancelled = widgets.answers(&mut card, &["editor.cancel"]).is_some();
        let (typed, is_entered) = widgets.prompt_for(card.cut_top(ROW + 4.0));
        let tile = |index: usize| {
            let (label, tip) = (
                printable(&file_name(&files[index])),
                printable(&files[index].display().to_string()),
            );
            Tile {
                icon: Icon::None,
                colour: None,
                label,
                tip,
                is_chosen: files[index] == self.path(),
            }
        };
        let clicked = widgets
            .tiles("levels", card, [250.0, ROW], files.len(), tile)
            .map(|it| files[it].clone());
        let named = as_file_name(&typed, "lvl")
            .filter(|_| is_entered)
            .map(|it| self.path().with_file_name(it));
        clicked.or(named).map(|path| self.leave(Leaving::Open(path))).is_some() || is_cancelled
    }

    fn name_prefab(&mut self, widgets: &mut Widgets, clip: &Clip) -> bool {
        let mut card = widgets.card(&widgets.text("editor.name_prefab"), [420.0, 112.0]);
        let answer = widgets.answers(&mut card, &["order.save", "editor.cancel"]);
        let (typed, is_entered) = widgets.prompt_for(card.cut_top(ROW + 4.0));
        let name =
            as_file_name(&typed, "prefab").filter(|_| is_entered || answer == Some("order.save"));
        let Some(path) = name.map(|name| self.home.prefabs().join(name)) else {
            return answer == Some("editor.cancel");
        };
        if path.exists() {
            self.tell(Note::Key("editor.name_taken"));
            return false;
        }
        self.report(write_with_folders(&path, &clip.0.bytes()));
        self.entries = editor::palette(&self.content, self.editor.rules(), &self.home.prefabs());
        (self.category, self.search) = (Category::Prefabs, String::new());
        true
    }

    fn choose(
        &mut self,
        widgets: &mut Widgets,
        subject: &Subject,
        property: &Property,
        choices: &[String],
    ) -> bool {
        let has_pictures =
            Icon::of_value(&property.values, "") != Icon::None || property.values == Values::Colour;
        let size = if choices.len() > 12 { [720.0, 480.0] } else { [480.0, 220.0] };
        let mut card = widgets.card(&widgets.text(&property.meaning_key()), size);
        let is_closed = widgets.answers(&mut card, &["editor.close"]).is_some();
        let (typed, is_entered) = widgets.prompt_for(card.cut_top(ROW + 4.0));
        let shown: Vec<_> =
            choices.iter().filter(|it| it.contains(typed.trim().to_lowercase().as_str())).collect();
        let given = subject.properties(self.editor.document());
        let mut chosen: Vec<&str> =
            given.get(property.name).into_iter().flat_map(|it| it.split(',')).collect();
        let tile = |index: usize| Tile {
            icon: Icon::of_value(&property.values, shown[index]),
            colour: colour_of(shown[index]).filter(|_| property.values == Values::Colour),
            label: printable(shown[index]),
            tip: String::new(),
            is_chosen: chosen.contains(&&**shown[index]),
        };
        let size = if has_pictures { [112.0, 76.0] } else { [140.0, ROW] };
        let clicked =
            widgets.tiles("choices", card, size, shown.len(), tile).map(|index| &**shown[index]);
        let entered =
            shown.iter().find(|it| ***it == typed).or(shown.first()).map_or(&*typed, |it| it);
        let Some(word) = clicked.or(is_entered.then_some(entered)) else { return is_closed };
        let is_a_list = matches!(property.values, Values::SomeOf(_) | Values::Scatter);
        match chosen.iter().position(|it| *it == word) {
            _ if !is_a_list => chosen = vec![word],
            Some(index) => _ = chosen.remove(index),
            None => chosen.push(word),
        }
        self.set_property(
            subject,
            property.name,
            Some(&*chosen.join(",")).filter(|it| !it.is_empty()),
        );
        !is_a_list
    }
}

fn list_keys(widgets: &mut Widgets) -> bool {
    let mut card = widgets.card(&widgets.text("order.keys"), [1100.0, 470.0]);
    let is_closed =
        widgets.answers(&mut card, &["editor.close"]).is_some() || widgets.hands.key == "F1";
    let orders = Order::ALL.map(|(order, _)| (order.keys(), key_of("order_hint", order)));
    let tools = (1..)
        .zip(Tool::ALL)
        .map(|(digit, tool)| ((digit % 10).to_string(), key_of("tool_hint", tool)));
    let others = [
        ("W A S D", "editor.fly"),
        ("Q E", "editor.rise"),
        ("Shift", "editor.hurry"),
        ("← → ↑ ↓", "editor.nudge"),
    ];
    let others = others.map(|(keys, text)| (keys.to_owned(), text.to_owned()));
    for key in ["editor.view_hint", "editor.plan_hint"] {
        widgets.label(&widgets.text(key), card.cut_bottom(ROW), BONE);
    }
    for (rows, share) in [(orders.to_vec(), 0.4), (tools.chain(others).collect(), 1.0)] {
        let mut column = card.cut_left((card.width * share).floor());
        let height = (column.height / rows.len() as f32).floor().min(ROW);
        for (keys, text) in rows {
            let mut row = column.cut_top(height);
            widgets.label(&keys, row.cut_left(76.0), GOLD);
            widgets.label(&widgets.text(&text), row, BONE);
        }
    }
    is_closed
}
