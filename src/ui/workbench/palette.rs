//! The panel of pictures to build from.

use super::state::{Tool, Workbench, key_of};
use super::widgets::{PANEL, ROW, Tile, Widgets};
use crate::editor::{Category, Clip, Document, Entry, Piece};
use crate::level::MAX_BYTES;
use crate::system::read_limited;
use crate::ui::rect::Rect;
use crate::ui::text::Texts;

/// In the player's language, where it has a name there.
fn label_of(entry: &Entry, texts: &Texts) -> String {
    let table = match entry.category {
        Category::Pieces => "piece",
        Category::Monsters => "monster",
        Category::Items => "pickup",
        _ => return entry.name.replace('_', " "),
    };
    let text = texts.find(&format!("{table}.{}", entry.name)).unwrap_or(&entry.name);
    text.split([':', '：', '!', '！']).next().unwrap_or(text).to_owned()
}

impl Workbench {
    pub(super) fn palette(&mut self, widgets: &mut Widgets, mut place: Rect) {
        widgets.canvas.fill(place, PANEL);
        place = place.inset(3.0, 3.0);
        let mut side = place.cut_left(184.0).inset(2.0, 0.0);
        let ended = widgets.field(
            "search",
            side.cut_top(ROW + 2.0),
            &self.search,
            &widgets.text("editor.search"),
        );
        if let Some(search) = ended
            .or(widgets.typed_so_far("search").map(str::to_owned))
            .filter(|it| *it != self.search)
        {
            self.search = search;
            widgets.scroll_to_the_top("palette");
        }
        let height = (side.height / 4.0).floor();
        for pair in Category::ALL.chunks(2) {
            let mut row = side.cut_top(height);
            for &category in pair {
                let is_open = self.category == category && self.search.is_empty();
                if widgets.button(
                    &widgets.text(&key_of("category", category)),
                    row.cut_left(90.0),
                    is_open,
                ) {
                    (self.category, self.search) = (category, String::new());
                    widgets.scroll_to_the_top("palette");
                }
            }
        }

        let (texts, sought) = (widgets.canvas.texts(), self.search.trim().to_lowercase());
        let is_shown = |entry: &&Entry| match &*sought {
            "" => entry.category == self.category,
            _ => {
                entry.name.contains(&sought)
                    || label_of(entry, texts).to_lowercase().contains(&sought)
            }
        };
        let shown: Vec<_> = self.entries.iter().filter(is_shown).collect();
        let tile = |index: usize| {
            let entry: &Entry = shown[index];
            let is_chosen = match &entry.piece {
                Piece::Texture(name) => self.tool == Tool::Paint && *name == self.texture,
                piece => self.tool == Tool::Place && *piece == self.piece,
            };
            let label = label_of(entry, texts);
            let tip = texts
                .find(&format!("piece_hint.{}", entry.name))
                .filter(|_| entry.category == Category::Pieces);
            let tip = tip.map_or_else(|| label.clone(), |tip| format!("{label}: {tip}"));
            Tile { icon: entry.icon.clone(), colour: None, label, tip, is_chosen }
        };
        if shown.is_empty() {
            let is_bare = sought.is_empty() && self.category == Category::Prefabs;
            let why = widgets.text(if is_bare { "editor.no_prefabs" } else { "editor.not_found" });
            widgets.label(&why, place, crate::ui::colour::ASH);
        }
        let rows = (place.height / 58.0).floor().max(1.0);
        if let Some(index) = widgets.tiles(
            "palette",
            place,
            [88.0, (place.height / rows).floor()],
            shown.len(),
            tile,
        ) {
            self.take_piece(shown[index].piece.clone());
        }
    }

    fn take_piece(&mut self, piece: Piece) {
        self.pasting = None;
        match piece {
            Piece::Texture(name) => (self.tool, self.texture) = (Tool::Paint, name),
            Piece::Prefab(path) => {
                let clip = read_limited(&path, MAX_BYTES).map(|bytes| Clip(Document::read(&bytes)));
                let outcome = clip.map(|clip| self.pasting = Some(clip));
                self.report(outcome.map_err(Into::into));
            }
            piece => (self.tool, self.piece) = (Tool::Place, piece),
        }
    }
}
