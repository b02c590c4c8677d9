//! A level from above, with rulers, a legend and its problems.

use std::collections::BTreeMap;

use image::RgbImage;

use super::Judgement;
use super::pen::{Ink, Pen, Shape, mix};
use super::symbols::{ERROR, LEDGE, ROUTE, START, Symbol, WARNING};
use crate::level::{CellKind, Level, Move, Problem, Report, Severity};
use crate::math::{CellPosition, Fixed, Side};
use crate::rules::Rules;
use crate::ui::Fonts;

// All in pixels.
const PREFERRED_MAP_SIZE: i32 = 1400;
const CELL_SIZES: (i32, i32) = (2, 40);
/// A thing is drawn at least as large as on cells of this size.
const SMALLEST_SYMBOL: i32 = 8;
const MAP_CORNER: [i32; 2] = [48, 72];
const LINE: i32 = 20;
const LEGEND_WIDTH: i32 = 260;
const MIN_WIDTH: i32 = 1000;
const RULER_SPACING: i32 = 36;

const MAX_HEIGHTS_LISTED: usize = 10;
const MAX_PROBLEMS_LISTED: usize = 20;
const WALL: Ink = 0x242833;
const LOWEST: Ink = 0x3c5478;
const HIGHEST: Ink = 0xb4a888;
const TEXT: Ink = 0xe0e4ec;
const FAINT_TEXT: Ink = 0x8890a0;

pub fn draw(judgement: &Judgement, rules: &Rules, fonts: &Fonts) -> RgbImage {
    let report = &judgement.report;
    let map = judgement.level.as_ref().map(|level| Map::new(level, report, rules));
    let [map_width, map_height] = map.as_ref().map_or([0; 2], Map::size);
    let legend_height =
        map.as_ref().map_or(0, |map| map.legend.len() + map.listed_floors().len() + 1) as i32
            * LINE;
    let list_top = MAP_CORNER[1] + map_height.max(legend_height) + LINE;
    let listed = &report.problems[..report.problems.len().min(MAX_PROBLEMS_LISTED)];
    let width = MIN_WIDTH.max(MAP_CORNER[0] + map_width + LEGEND_WIDTH);
    let mut pen = Pen::new(width, list_top + LINE * listed.len() as i32, fonts);

    let name = if judgement.name().is_empty() { &judgement.path } else { judgement.name() };
    pen.text(&format!("{name}: {}", judgement.summary()), [MAP_CORNER[0], LINE + 4], 2, TEXT);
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

struct Map<'a> {
    level: &'a Level,
    report: &'a Report,
    cell_size: i32,
    /// Every height of floor, from the lowest.
    floors: Vec<Fixed>,
    /// What lies flat, and what stands on it.
    symbols: [Vec<(CellPosition, Symbol)>; 2],
    legend: BTreeMap<&'static str, Symbol>,
}

impl<'a> Map<'a> {
    fn new(level: &'a Level, report: &'a Report, rules: &Rules) -> Self {
        let (mut floors, mut flat, mut standing) = (Vec::new(), Vec::new(), Vec::new());
        for (index, cell) in level.cells.iter().enumerate() {
            let (position, zone) = (level.position(index), &level.zones[cell.zone as usize]);
            if !matches!(cell.kind, CellKind::Wall(_)) && !cell.blocked[0] {
                floors.push(zone.span.floor);
                let reach = report.reach.get(index).and_then(|&reach| Symbol::of_reach(reach));
                flat.extend(
                    reach.into_iter().chain(Symbol::of_zone(zone)).map(|symbol| (position, symbol)),
                );
            }
            standing.extend(Symbol::of_cell(cell.kind, level).map(|symbol| (position, symbol)));
        }
        floors.sort();
        floors.dedup();
        standing.extend(
            level
                .things
                .iter()
                .filter_map(|thing| Some((thing.position.cell(), Symbol::of_thing(thing, rules)?))),
        );
        standing.extend((level.start != CellPosition::default()).then_some((level.start, START)));
        let used = flat
            .iter()
            .chain(&standing)
            .map(|(_, symbol)| *symbol)
            .chain(report.problems.iter().map(symbol));
        let legend = used
            .chain([LEDGE])
            .chain(report.route.as_ref().map(|_| ROUTE))
            .map(|symbol| (symbol.label, symbol))
            .collect();
        let cell_size = (PREFERRED_MAP_SIZE / level.width.max(level.height).max(1) as i32)
            .clamp(CELL_SIZES.0, CELL_SIZES.1);
        Self { level, report, cell_size, floors, symbols: [flat, standing], legend }
    }

    fn size(&self) -> [i32; 2] {
        [self.level.width, self.level.height].map(|cells| cells as i32 * self.cell_size)
    }

    fn corner(&self, position: CellPosition) -> [i32; 2] {
        [MAP_CORNER[0] + position.x * self.cell_size, MAP_CORNER[1] + position.y * self.cell_size]
    }

    fn centre(&self, position: CellPosition) -> [i32; 2] {
        self.corner(position).map(|edge| edge + self.cell_size / 2)
    }

    /// By rank rather than by height, so that one deep pit does not make all else look level.
    fn shade(&self, floor: Fixed) -> Ink {
        let rank = self.floors.partition_point(|&other| other < floor);
        mix(
            LOWEST,
            HIGHEST,
            (rank as f32 + 0.5) / (self.floors.len() as f32).max(rank as f32 + 1.0),
        )
    }

    /// From the highest.
    fn listed_floors(&self) -> Vec<Fixed> {
        let count = self.floors.len().min(MAX_HEIGHTS_LISTED);
        (0..count)
            .rev()
            .map(|row| self.floors[row * (self.floors.len() - 1) / (count - 1).max(1)])
            .collect()
    }

    fn draw(&self, pen: &mut Pen) {
        pen.fill(MAP_CORNER, self.size(), WALL);
        let is_open =
            |position: &CellPosition| !matches!(self.level.cell(*position).kind, CellKind::Wall(_));
        let open_cells =
            || (0..self.level.cells.len()).map(|index| self.level.position(index)).filter(is_open);
        for position in open_cells() {
            pen.fill(
                self.corner(position),
                [self.cell_size; 2],
                self.shade(self.level.zone(position).span.floor),
            );
        }
        let [flat, standing] = &self.symbols;
        flat.iter().for_each(|(position, symbol)| {
            symbol.draw(pen, self.centre(*position), self.cell_size)
        });
        for position in open_cells() {
            for other in [Side::West, Side::North]
                .map(|side| position.beside(side))
                .into_iter()
                .filter(is_open)
            {
                self.draw_edge(pen, position, other);
            }
        }
        self.draw_route(pen);
        for (position, symbol) in standing {
            symbol.draw(pen, self.centre(*position), self.cell_size.max(SMALLEST_SYMBOL));
        }
        self.draw_rulers(pen);
        self.draw_legend(pen);
    }

    /// Between a cell and the one to its west or north.
    fn draw_edge(&self, pen: &mut Pen, position: CellPosition, other: CellPosition) {
        let [here, there] = [position, other].map(|position| self.level.zone(position).span);
        let (thickness, ink) =
            if !(here.allows_step_to(there) && there.allows_step_to(here)) && here != there {
                ((self.cell_size / 7).max(1), LEDGE.ink)
            } else if self.cell_size >= SMALLEST_SYMBOL {
                (
                    1,
                    mix(
                        self.shade(here.floor),
                        WALL,
                        if here.floor == there.floor { 0.12 } else { 0.7 },
                    ),
                )
            } else {
                return;
            };
        let size = if position.y == other.y {
            [thickness, self.cell_size]
        } else {
            [self.cell_size, thickness]
        };
        pen.fill(self.corner(position), size, ink);
    }

    fn draw_route(&self, pen: &mut Pen) {
        let mut from = self.level.start;
        for step in self.report.route.iter().flatten() {
            let to = match *step {
                Move::Walk(space) => Some(space.cell()),
                Move::Teleport(cell) => Some(cell),
                _ => None,
            };
            if let Some(to) = to {
                let width = (self.cell_size / 7).max(2);
                pen.line(
                    self.centre(from),
                    self.centre(to),
                    width,
                    matches!(step, Move::Teleport(_)),
                    ROUTE.ink,
                );
                from = to;
            }
        }
    }

    /// They give lines and columns of the file, as problems do.
    fn draw_rulers(&self, pen: &mut Pen) {
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|cells| cells * self.cell_size >= RULER_SPACING)
            .unwrap_or(50) as usize;
        let top_row = (0..self.level.width as i32).map(|x| (CellPosition::new(x, 0), true));
        let left_column = (0..self.level.height as i32).map(|y| (CellPosition::new(0, y), false));
        for (position, is_column) in top_row.chain(left_column) {
            let Some((line, column)) = self.level.place_in_file(position) else { continue };
            let [x, y] = self.centre(position);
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
        let x = MAP_CORNER[0] + self.size()[0] + 3 * LINE / 2;
        let mut rows = (0..).map(|row| MAP_CORNER[1] + LINE / 2 + row * LINE);
        for (symbol, y) in self.legend.values().zip(&mut rows) {
            pen.shape(Shape::Square, [x, y], LINE - 2, mix(LOWEST, HIGHEST, 0.3));
            symbol.draw(pen, [x, y], LINE - 4);
            pen.text(symbol.label, [x + LINE, y], 1, TEXT);
        }
        for (floor, y) in self.listed_floors().into_iter().zip(rows.skip(1)) {
            pen.shape(Shape::Square, [x, y], LINE - 2, self.shade(floor));
            pen.text(&format!("floor {}", floor.to_num::<f64>()), [x + LINE, y], 1, TEXT);
        }
    }

    /// Rings the problem's cell, if it is on the map.
    fn mark(&self, pen: &mut Pen, problem: &Problem, number: &str) {
        let Some(y) = self.level.row_places.iter().position(|&(line, _)| line == problem.line)
        else {
            return;
        };
        let x = problem.column.saturating_sub(self.level.row_places[y].1);
        let [x, y] = self.centre(CellPosition::new(x as i32, y as i32));
        let size = LINE.max(self.cell_size * 3 / 2);
        symbol(problem).draw(pen, [x, y], size);
        let badge = [x + size / 2, y - size / 2];
        pen.shape(Shape::Disc, badge, LINE, symbol(problem).ink);
        pen.centred_text(number, badge, 0);
    }
}
