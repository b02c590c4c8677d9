//! The panel with every property of what is selected.

use super::state::{Dialog, Workbench};
use super::widgets::{PANEL, ROW, Widgets};
use crate::editor::{self, Heading, Icon, Subject, spelt};
use crate::level::{Owner, Property, Values};
use crate::rules;
use crate::system::printable;
use crate::ui::colour::{ASH, BLOOD, BONE, Colour, WHITE};
use crate::ui::rect::Rect;

pub fn colour_of(text: &str) -> Option<Colour> {
    text.parse().ok().map(|rules::Colour([red, green, blue])| Colour([red, green, blue, u8::MAX]))
}

impl Workbench {
    pub(super) fn inspector(&mut self, widgets: &mut Widgets, mut place: Rect) {
        widgets.canvas.fill(place, PANEL);
        place = place.inset(2.0, 2.0);
        let headings = Heading::all(&self.selection, self.editor.document(), self.editor.rules());
        // What a zone inherits is shown in place of its `like`.
        let properties = |owner: Owner| owner.properties().filter(|it| it.name != "like").map(Some);
        let rows = headings.iter().flat_map(|it| {
            [None].into_iter().chain(properties(it.owner)).map(move |row| (it, row))
        });
        let rows: Vec<_> = rows.collect();
        for &(heading, property) in &rows[widgets.scroll("inspector", &mut place, rows.len(), ROW)]
        {
            let row = place.cut_top(ROW);
            match property {
                Some(property) => self.property_row(widgets, row, heading, property),
                None => {
                    let (kind, owner) =
                        (heading.subject.kind(self.editor.document()), heading.owner.name());
                    let kind = if kind == owner { String::new() } else { printable(&kind) };
                    widgets.label(
                        &format!("{}  {kind}", widgets.text(&format!("owner.{owner}"))),
                        row,
                        BLOOD,
                    );
                }
            }
        }
    }

    fn property_row(
        &mut self,
        widgets: &mut Widgets,
        mut row: Rect,
        heading: &Heading,
        property: &'static Property,
    ) {
        let Property { name, values, usual, .. } = property;
        let (given, id) = (heading.properties.get(name).map(printable), property.meaning_key());
        let range = values.spelt().unwrap_or_else(|key| widgets.text(key));
        widgets.explain(row, &format!("{}\n{name}: {range}", widgets.text(&id)));
        widgets.label(
            name,
            row.cut_left((row.width * 0.44).floor()),
            if given.is_some() { BONE } else { ASH },
        );
        let (value, clear) = (given.as_deref().unwrap_or_default(), row.cut_right(ROW - 2.0));
        let mut new =
            (given.is_some() && *values != Values::Flag && widgets.button("×", clear, false))
                .then_some(None);
        let mut chooses = false;
        match values {
            Values::Flag => {
                let label = widgets.text(if given.is_some() { "widget.on" } else { "widget.off" });
                widgets.note_label(&id, row);
                if widgets.button(&label, row, given.is_some()) {
                    new = Some(given.is_none().then(String::new));
                }
            }
            Values::Number(range, step) => {
                for (sign, way, button) in
                    [("-", -1.0, row.cut_left(ROW - 2.0)), ("+", 1.0, row.cut_right(ROW - 2.0))]
                {
                    if widgets.button(sign, button, false) {
                        let number = value.parse().unwrap_or(*usual) + way * step;
                        new = Some(Some(spelt(number.clamp(*range.start(), *range.end()) as f32)));
                    }
                }
            }
            Values::Colour => {
                let swatch = row.cut_left(ROW + 8.0);
                chooses = widgets.button("…", swatch, false);
                colour_of(value)
                    .inspect(|colour| widgets.canvas.fill(swatch.inset(2.0, 2.0), *colour));
            }
            Values::Character | Values::Text => {}
            _ => {
                let icon = given.as_ref().map_or(Icon::None, |name| Icon::of_value(values, name));
                if icon != Icon::None {
                    widgets.icon(&icon, row.cut_left(ROW).inset(1.0, 1.0), WHITE);
                }
                widgets.note_label(&id, row);
                chooses = widgets.button(given.as_deref().unwrap_or("…"), row, false);
            }
        }
        if matches!(values, Values::Number(..) | Values::Colour | Values::Character | Values::Text)
        {
            let typed = widgets.field(&id, row, value, "—");
            // Half the world writes a comma there.
            let typed = typed.map(|it| {
                if matches!(values, Values::Number(..)) { it.replace(',', ".") } else { it }
            });
            new = new.or(typed.map(|text| Some(text).filter(|text| !text.trim().is_empty())));
        }
        if chooses {
            let choices = editor::choices(
                property,
                self.editor.document(),
                self.editor.rules(),
                &self.content,
            );
            self.dialog =
                Some(Dialog::Choose { subject: heading.subject.clone(), property, choices });
            widgets.scroll_to_the_top("choices");
        }
        if let Some(new) = new {
            self.set_property(&heading.subject, name, new.as_deref());
        }
    }

    /// The selection stays.
    pub(super) fn set_property(&mut self, subject: &Subject, name: &str, value: Option<&str>) {
        let outcome =
            self.editor.edit(|document| editor::set_property(document, subject, name, value));
        self.take_outcome(outcome);
    }
}
