//! Edits as plain functions on a document.

mod building;
mod files;
mod properties;
mod random_edits;
mod regions;
mod text;

use std::sync::Arc;

use super::*;
use crate::level::{self, Level};
use crate::math::CellPosition;
use crate::rules::Rules;

const ROOM: &str = "zone . ceiling=2\n1111111\n1.....1\n1P...X1\n1.....1\n1111111\n";

fn open(text: &str) -> Editor {
    Editor::new(Document::read(text.as_bytes()), Rules::built_in())
}

fn cell(x: i32, y: i32) -> CellPosition {
    CellPosition::new(x, y)
}

fn drag([x, y, to_x, to_y]: [i32; 4]) -> [CellPosition; 2] {
    [cell(x, y), cell(to_x, to_y)]
}

impl Editor {
    fn text(&self) -> String {
        self.document().text()
    }

    fn good(&self) -> &Arc<Level> {
        self.level().unwrap_or_else(|| panic!("{:?}\n{}", self.mistakes(), self.text()))
    }

    fn pick(&self, x: f32, y: f32) -> Pick {
        Pick::from_above(self.sketch().unwrap(), &self.markers(), [x, y], false)
    }

    fn click(&self, x: f32, y: f32) -> Subject {
        self.pick(x, y).subject(self.document())
    }

    #[track_caller]
    fn build(
        &mut self,
        tool: fn(&mut Document, [CellPosition; 2]) -> Edit,
        ends: [i32; 4],
    ) -> Subject {
        self.edit(|document| tool(document, drag(ends))).unwrap()
    }

    #[track_caller]
    fn put(&mut self, piece: Piece, x: f32, y: f32) -> Subject {
        let pick = self.pick(x, y);
        self.edit(|document| place(document, &piece, &pick, pick.part.cell)).unwrap()
    }

    #[track_caller]
    fn link(&mut self, from: &Subject, to: &Subject) {
        self.edit(|document| wire(document, &Rules::built_in(), from, to)).unwrap();
    }

    #[track_caller]
    fn set(&mut self, subject: &Subject, name: &str, value: Option<&str>) {
        self.edit(|document| set_property(document, subject, name, value)).unwrap();
    }

    fn problems(&self) -> Vec<String> {
        level::check(self.good(), self.rules()).problems.iter().map(ToString::to_string).collect()
    }

    fn floor(&self, x: i32, y: i32) -> f32 {
        self.good().shapes().floor_at(cell(x, y).centre(), Default::default()).to_num()
    }
}

fn thing(name: &str) -> Piece {
    Piece::Thing(name.into())
}
