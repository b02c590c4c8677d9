//! A level from above, with rulers, a legend and its problems.

use std::collections::BTreeMap;

use image::RgbImage;

use super::CheckedLevel;
use super::ground::{Ground, HIGH_FLOOR, LOW_FLOOR, MIN_SYMBOL_SIZE};
use super::pen::{Ink, Marker, Pen, mix};
use super::symbols::{DECK_ROUTE, ERROR, ON_DECK, ROUTE, START, Symbol, WARNING};
use crate::level::{Level, Move, Problem, Report, Severity, Storey};
use crate::math::{CellPosition, Fixed, Vector};
use crate::rules::Rules;
use crate::ui::Fonts;

// All in pixels.
const PREFERRED_MAP_SIZE: i32 = 1400;
const CELL_SIZES: (i32, i32) = (2, 40);
const MAP_CORNER: [i32; 2] = [48, 72];
const LINE: i32 = 20;
const LEGEND_WIDTH: i32 = 260;
const MIN_WIDTH: i32 = 1000;
const RULER_SPACING: i32 = 36;

const MAX_HEIGHTS_LISTED: usize = 10;
const MAX_PROBLEMS_LISTED: usize = 20;
const TEXT: Ink = 0xe0e4ec;
const FAINT_TEXT: Ink = 0x8890a0;

pub fn draw(checked: &CheckedLevel, rules: &Rules, fonts: &Fonts) -> RgbImage {
    let report = &checked.report;
    let map = checked.level.as_ref().map(|level| Plan::new(level, report, rules));
    let [map_width, map_height] = map.as_ref().map_or([0; 2], |map| map.ground.size());
    let legend_height =
        map.as_ref().map_or(0, |map| map.legend.len() + map.listed_floors().len() + 1) as i32
            * LINE;
    let list_top = MAP_CORNER[1] + map_height.max(legend_height) + LINE;
    let listed = &report.problems[..report.problems.len().min(MAX_PROBLEMS_LISTED)];
    let width = MIN_WIDTH.max(MAP_CORNER[0] + map_width + LEGEND_WIDTH);
    let mut pen = Pen::new(width, list_top + LINE * listed.len() as i32, fonts);

    let name = if checked.name().is_empty() { &checked.path } else { checked.name() };
    pen.text(&format!("{name}: {}", checked.summary()), [MAP_CORNER[0], LINE + 4], 2, TEXT);
    if let Some(map) = &map {
        map.draw(&mut pen);
    }
    for (problem, row) in listed.iter().zip(0..) {
        let (number, ink) = ((row + 1).to_string(), symbol(problem).ink);
        pen.text(&format!("{number}   {problem}"), [MAP_CORNER[0], list_top + row * LINE], 1, ink);
        if let Some(map) = &map {
            map.mark(&mut pen, problem, &number);
        }
    }
    pen.picture
}

fn symbol(problem: &Problem) -> Symbol {
    if problem.severity() == Severity::Error { ERROR } else { WARNING }
}

fn route_symbol(step: &Move) -> Symbol {
    if matches!(step, Move::Walk(space) if space.storey == Storey::Deck) {
        DECK_ROUTE
    } else {
        ROUTE
    }
}

struct Plan<'a> {
    level: &'a Level,
    report: &'a Report,
    ground: Ground<'a>,
    /// What lies flat, and what stands on it.
    symbols: [Vec<(Vector, Symbol)>; 2],
    legend: BTreeMap<&'static str, Symbol>,
}

impl<'a> Plan<'a> {
    fn new(level: &'a Level, report: &'a Report, rules: &Rules) -> Self {
        let (shapes, mut flat, mut standing) = (level.shapes(), Vec::new(), Vec::new());
        for (index, cell) in level.cells.iter().enumerate() {
            let position = level.position(index);
            let mut reach = report.reach.get(index).and_then(|&reach| Symbol::of_reach(reach));
            for space in shapes.spaces(position).filter(|space| !space.is_blocked) {
                let symbols = [reach.take(), shapes.acting_zone(&space).and_then(Symbol::of_zone)];
                let (centre, is_half) =
                    (shapes.centre(space.id.part), shapes.apex(space.id.part).is_some());
                flat.extend(
                    symbols
                        .into_iter()
                        .flatten()
                        .map(|it| (centre, if is_half { it.halved() } else { it })),
                );
            }
            standing.extend(Symbol::of_cell(cell.kind, level).map(|it| (position.centre(), it)));
        }
        for thing in &level.things {
            let Some(symbol) = Symbol::of_thing(thing, rules) else { continue };
            standing.extend((thing.storey == Storey::Deck).then_some((thing.position, ON_DECK)));
            standing.push((thing.position, symbol));
        }
        standing.extend(
            (level.start != CellPosition::default()).then(|| (level.start.centre(), START)),
        );

        let cell_size = (PREFERRED_MAP_SIZE / level.width.max(level.height).max(1) as i32)
            .clamp(CELL_SIZES.0, CELL_SIZES.1);
        let ground = Ground::new(level, MAP_CORNER, cell_size);
        let legend = (flat.iter().chain(&standing).map(|(_, symbol)| *symbol))
            .chain(report.problems.iter().map(symbol))
            .chain(ground.symbols())
            .chain(report.route.iter().flatten().map(route_symbol))
            .map(|symbol| (symbol.label, symbol))
            .collect();
        Self { level, report, ground, symbols: [flat, standing], legend }
    }

    /// From the highest.
    fn listed_floors(&self) -> Vec<Fixed> {
        let heights = &self.ground.heights;
        let count = heights.len().min(MAX_HEIGHTS_LISTED);
        (0..count)
            .rev()
            .map(|row| heights[row * (heights.len() - 1) / (count - 1).max(1)])
            .collect()
    }

    fn draw(&self, pen: &mut Pen) {
        let (ground, [flat, standing]) = (&self.ground, &self.symbols);
        ground.draw_floors(pen);
        for (place, symbol) in flat {
            symbol.draw(pen, ground.pixel(*place), ground.cell_size);
        }
        ground.draw_lines(pen);
        self.draw_route(pen);
        for (place, symbol) in standing {
            symbol.draw(pen, ground.pixel(*place), ground.cell_size.max(MIN_SYMBOL_SIZE));
        }
        self.draw_rulers(pen);
        self.draw_legend(pen);
    }

    fn draw_route(&self, pen: &mut Pen) {
        let width = (self.ground.cell_size / 7).max(2);
        let mut from = self.ground.pixel(self.level.start.centre());
        for step in self.report.route.iter().flatten() {
            let (to, is_a_jump) = match *step {
                Move::Walk(space) => (self.level.shapes().centre(space.part), false),
                Move::Teleport(cell) => (cell.centre(), true),
                _ => continue,
            };
            let to = self.ground.pixel(to);
            pen.line(
                std::mem::replace(&mut from, to),
                to,
                width,
                is_a_jump,
                route_symbol(step).ink,
            );
        }
    }

    /// They give lines and columns of the file, as problems do.
    fn draw_rulers(&self, pen: &mut Pen) {
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|cells| cells * self.ground.cell_size >= RULER_SPACING)
            .unwrap_or(50) as usize;
        let top_row = (0..self.level.width as i32).map(|x| (CellPosition::new(x, 0), true));
        let left_column = (0..self.level.height as i32).map(|y| (CellPosition::new(0, y), false));
        for (position, is_column) in top_row.chain(left_column) {
            let Some((line, column)) = self.level.place_in_file(position) else { continue };
            let [x, y] = self.ground.pixel(position.centre());
            let (number, at) = if is_column {
                (column, [x, MAP_CORNER[1] - LINE / 2])
            } else {
                (line, [MAP_CORNER[0] / 2, y])
            };
            if number % every == 0 {
                pen.centred_text(&number.to_string(), at, FAINT_TEXT);
            }
        }
    }

    fn draw_legend(&self, pen: &mut Pen) {
        let x = MAP_CORNER[0] + self.ground.size()[0] + 3 * LINE / 2;
        let mut rows = (0..).map(|row| MAP_CORNER[1] + LINE / 2 + row * LINE);
        for (symbol, y) in self.legend.values().zip(&mut rows) {
            pen.marker(Marker::Square, [x, y], LINE - 2, mix(LOW_FLOOR, HIGH_FLOOR, 0.3));
            symbol.draw(pen, [x, y], LINE - 4);
            pen.text(symbol.label, [x + LINE, y], 1, TEXT);
        }
        for (floor, y) in self.listed_floors().into_iter().zip(rows.skip(1)) {
            pen.marker(Marker::Square, [x, y], LINE - 2, self.ground.shade(floor));
            pen.text(&format!("floor {}", floor.to_num::<f64>()), [x + LINE, y], 1, TEXT);
        }
    }

    /// Of its cell, or of the thing whose line it is in.
    fn place_of(&self, problem: &Problem) -> Option<Vector> {
        let rows = &self.level.row_places;
        let Some(y) = rows.iter().position(|&(line, _)| line == problem.line) else {
            let thing = self.level.things.iter().find(|thing| thing.place.line == problem.line);
            return thing.map(|thing| thing.position);
        };
        Some(CellPosition::new(problem.column.saturating_sub(rows[y].1) as i32, y as i32).centre())
    }

    /// Rings the problem, if it is on the map.
    fn mark(&self, pen: &mut Pen, problem: &Problem, number: &str) {
        let Some([x, y]) = self.place_of(problem).map(|at| self.ground.pixel(at)) else { return };
        let size = LINE.max(self.ground.cell_size * 3 / 2);
        symbol(problem).draw(pen, [x, y], size);
        let badge = [x + size / 2, y - size / 2];
        pen.marker(Marker::Disc, badge, LINE, symbol(problem).ink);
        pen.centred_text(number, badge, 0);
    }
}
