//! The map of what the player has seen, with north up and the player in the middle.

mod ground;
mod marks;
mod structures;

use std::ops::{Range, RangeInclusive};

use super::Viewer;
use crate::level::CellKind;
use crate::math::{self, CellPosition, Vector};
use crate::perception::Perception;
use crate::sim::{Tally, World};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, GOLD, SOOT, WHITE};
use crate::ui::rect::{Point, Rect};
use crate::ui::text::Style;

/// In layout units.
const CELL_SIZES: RangeInclusive<f32> = 5.0..=40.0;
const PAPER: Colour = Colour::hex(0x0c0b10);
const GRID: Colour = Colour::hex(0x17161e);
/// In cells.
const GRID_SPACING: usize = 4;

pub struct Automap {
    cell_size: f32,
}

/// The part of the level that is on screen in one frame.
struct MapView<'a> {
    world: &'a World,
    perception: &'a Perception,
    player: usize,
    /// Of the level's top left corner.
    origin: Point,
    cell_size: f32,
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Automap {
    pub fn new() -> Self {
        Self { cell_size: 11.0 }
    }

    pub fn zoom(&mut self, factor: f32) {
        self.cell_size = (self.cell_size * factor).clamp(*CELL_SIZES.start(), *CELL_SIZES.end());
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        perception: &Perception,
        viewer: &Viewer,
        pings: &[(usize, math::Point, f32)],
    ) {
        let mut view = canvas.view();
        // Whole pixels keep all the cells the same size as the map slides.
        let whole = |length: f32| (length * canvas.unit()).round() / canvas.unit();
        let cell_size = whole(self.cell_size).max(canvas.hairline());
        let origin =
            [0, 1].map(|axis| whole(view.centre()[axis] - viewer.position[axis] * cell_size));
        let cells = |start: f32, length: f32| {
            (-start / cell_size).floor() as i32..((length - start) / cell_size).ceil() as i32
        };
        let (columns, rows) = (cells(origin[0], view.width), cells(origin[1], view.height));
        let map =
            MapView { world, perception, player: viewer.player, origin, cell_size, columns, rows };

        canvas.fill(view, PAPER);
        map.draw_grid(canvas, view);
        map.draw_ground(canvas);
        map.draw_marks(canvas);
        map.draw_company(canvas, view, pings);
        canvas.disc(
            Rect::around(view.centre(), 44.0, 44.0),
            [GOLD[1].faded(0.3), GOLD[1].faded(0.0)],
        );
        canvas.arrow(view.centre(), viewer.angle, (cell_size * 1.1).clamp(12.0, 22.0), WHITE);
        draw_footer(canvas, world, view.cut_bottom(22.0));
    }
}

fn draw_footer(canvas: &mut Canvas, world: &World, place: Rect) {
    let (texts, state) = (canvas.texts(), world.state());
    canvas.fill(place, SOOT.faded(0.85));
    let [kills, items, secrets] = [state.kills, state.items, state.secrets]
        .map(|Tally { count, total }| format!("{count}/{total}"));
    let counts = texts
        .format("automap.counts", &[("kills", &kills), ("items", &items), ("secrets", &secrets)]);
    let mut place = place.inset(8.0, 0.0);
    canvas.text(&counts, place.cut_right(canvas.text_width(&counts, Style::BODY)), Style::BODY);
    canvas.text(texts.level_name(&world.level().name), place, Style::LABEL.shaded(GOLD));
}

impl MapView<'_> {
    fn point(&self, [x, y]: Point) -> Point {
        [self.origin[0] + x * self.cell_size, self.origin[1] + y * self.cell_size]
    }

    fn points(&self, ends: [Vector; 2]) -> [Point; 2] {
        ends.map(|end| self.point(end.to_floats()))
    }

    fn place(&self, cell: CellPosition) -> Rect {
        let [x, y] = self.point([cell.x as f32, cell.y as f32]);
        Rect::new(x, y, self.cell_size, self.cell_size)
    }

    /// Whether a cell is on screen and known to the player.
    fn shows(&self, cell: CellPosition) -> bool {
        let level = self.world.level();
        self.columns.contains(&cell.x)
            && self.rows.contains(&cell.y)
            && self.perception.has_seen(level, cell)
    }

    fn shown_cells(&self) -> impl Iterator<Item = CellPosition> {
        let row = |y| self.columns.clone().map(move |x| CellPosition::new(x, y));
        self.rows.clone().flat_map(row).filter(|&cell| self.shows(cell))
    }

    /// A secret door passes for a wall until it is opened.
    fn looks_solid(&self, cell: CellPosition) -> bool {
        match self.world.level().cell(cell).kind {
            CellKind::Wall(_) => true,
            CellKind::Door(door) => {
                let is_shut = self.world.state().doors[door as usize].openness == 0;
                self.world.level().doors[door as usize].secret && is_shut
            }
            _ => false,
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas, view: Rect) {
        let (line, is_ruled) = (canvas.hairline(), |at: &i32| at % GRID_SPACING as i32 == 0);
        for x in self.columns.clone().filter(is_ruled) {
            canvas.fill(Rect { x: self.point([x as f32, 0.0])[0], width: line, ..view }, GRID);
        }
        for y in self.rows.clone().filter(is_ruled) {
            canvas.fill(Rect { y: self.point([0.0, y as f32])[1], height: line, ..view }, GRID);
        }
    }
}
