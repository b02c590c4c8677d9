//! The level from above, with the proof and the bot's path on it.

use std::collections::HashMap;

use super::sketching::{Stroke, colour_of_key};
use super::state::Workbench;
use super::widgets::Widgets;
use crate::editor::{Area, Icon, cell_of};
use crate::level::shape::{Half, Part, Space};
use crate::level::{CellKind, Level, Reach, Storey};
use crate::math::{CellPosition, Side};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLACK, BLOOD, BONE, Colour, GOLD, SOOT, VENOM, WHITE};
use crate::ui::picture::Picture;
use crate::ui::rect::{Point, Rect};
use crate::ui::text::Style;

/// Layout units to a cell.
pub const ZOOMS: [f32; 2] = [0.25, 96.0];
/// From this zoom on a cell shows its texture and its shape; below it, only a colour.
const DETAIL_ZOOM: f32 = 7.0;
/// In layout units. Cells smaller than this are drawn several as one.
const MIN_BLOCK: f32 = 3.0;
/// A small level is shown with room to build on.
const MIN_CELLS_ACROSS: f32 = 32.0;
const VOID: Colour = Colour::hex(0x0e0c10);
const WALL: Colour = Colour::hex(0x8a8078);
const DOOR: Colour = Colour::hex(0xd89850);
const FENCE: Colour = Colour::hex(0xa0e0f0);
const SECRET: Colour = Colour::hex(0xb050ff);
const UNREACHED: Colour = Colour::hex(0x101848);
const ROUTE: Colour = Colour::hex(0x70e0ff);

/// Between the map and the pane.
#[derive(Clone, Copy)]
pub struct Chart {
    pub pane: Rect,
    pub centre: Point,
    pub zoom: f32,
}

impl Chart {
    pub fn on_screen(self, point: Point) -> Point {
        [0, 1].map(|axis| self.pane.centre()[axis] + (point[axis] - self.centre[axis]) * self.zoom)
    }

    pub fn on_map(self, point: Point) -> Point {
        [0, 1].map(|axis| self.centre[axis] + (point[axis] - self.pane.centre()[axis]) / self.zoom)
    }

    fn square(self, cell: CellPosition, cells: f32) -> Rect {
        let [x, y] = self.on_screen([cell.x as f32, cell.y as f32]);
        Rect::new(x, y, cells * self.zoom, cells * self.zoom)
    }

    fn in_sight(self, level: &Level) -> Area {
        let [first, .., last] = self.pane.corners().map(|corner| cell_of(self.on_map(corner)));
        let last = CellPosition::new(
            last.x.min(level.width as i32 - 1),
            last.y.min(level.height as i32 - 1),
        );
        Area { first: CellPosition::new(first.x.max(0), first.y.max(0)), last }
    }
}

/// What the cells are drawn with in one frame.
struct Brush<'l> {
    level: &'l Level,
    chart: Chart,
    reach: &'l [Reach],
    floors: HashMap<(u32, bool), (Option<Picture>, Colour)>,
}

impl Brush<'_> {
    /// The higher, the lighter.
    fn floor(&mut self, canvas: &Canvas, space: &Space) -> (Option<Picture>, Colour, Colour) {
        let (zone, is_deck) =
            (&self.level.zones[space.zone as usize], space.id.storey == Storey::Deck);
        let (picture, mean) = self.floors.entry((space.zone, is_deck)).or_insert_with(|| {
            let deck =
                zone.deck.as_ref().and_then(|deck| deck.texture.as_ref()).filter(|_| is_deck);
            let picture = canvas.icon(&Icon::Texture(deck.unwrap_or(&zone.look.floor).to_string()));
            (picture.clone(), picture.map_or(WALL, |picture| picture.mean_colour()))
        });
        let height: f32 = space.span_at(space.id.cell().centre()).floor.to_num();
        let veil =
            if height < 0.0 { BLACK } else { WHITE }.faded(0.45 * (height.abs() / 4.0).tanh());
        (picture.clone(), *mean, veil)
    }

    fn verdict(&self, cell: CellPosition) -> Colour {
        match self.level.index(cell).and_then(|index| self.reach.get(index)) {
            Some(Reach::Unreached) => UNREACHED.faded(0.65),
            Some(Reach::Stuck) => BLOOD[0].faded(0.55),
            _ => SECRET.faded(if self.level.zone(cell).secret { 0.35 } else { 0.0 }),
        }
    }

    fn roughly(&mut self, canvas: &mut Canvas) {
        let (Area { first, last }, step) =
            (self.chart.in_sight(self.level), (MIN_BLOCK / self.chart.zoom).ceil() as i32);
        let along = |from: i32, to| (from - from % step..=to).step_by(step as usize);
        for y in along(first.y, last.y) {
            let colour = |x| {
                let cell = CellPosition::new(x, y);
                let space = self.level.shapes().storeys(Part::main(cell)).last()?;
                let (_, mean, veil) = self.floor(canvas, &space);
                let over = |under: Colour, it: Colour| {
                    under
                        .mixed(Colour([it.0[0], it.0[1], it.0[2], 255]), f32::from(it.0[3]) / 255.0)
                };
                Some((x, [veil, self.verdict(cell)].into_iter().fold(mean, over)))
            };
            let row: Vec<_> = along(first.x, last.x).filter_map(colour).collect();
            for run in row.chunk_by(|one, next| (one.0 + step, one.1) == *next) {
                let block = self.chart.square(CellPosition::new(run[0].0, y), step as f32);
                canvas.fill(Rect { width: block.width * run.len() as f32, ..block }, run[0].1);
            }
        }
    }

    fn cell(&mut self, canvas: &mut Canvas, cell: CellPosition) {
        let (level, chart) = (self.level, self.chart);
        let (shapes, square) = (level.shapes(), chart.square(cell, 1.0));
        let Some(space) = shapes.storeys(Part::main(cell)).next() else {
            let mut around = Area::between([cell; 2]).ring();
            if around.any(|it| !matches!(level.cell(it).kind, CellKind::Wall(_))) {
                canvas.fill(square, WALL);
            }
            if shapes
                .wall(Part::main(cell))
                .is_some_and(|wall| level.walls[wall as usize].sends.is_some())
            {
                canvas.fill(square.inset(square.width / 5.0, square.width / 5.0), VENOM[1]);
            }
            return;
        };
        for (inset, space) in
            [0.0, 0.14 * square.width].into_iter().zip(shapes.storeys(Part::main(cell)))
        {
            let ((picture, _, veil), place) =
                (self.floor(canvas, &space), square.inset(inset, inset));
            if inset > 0.0 {
                canvas.fill(place.inset(-1.0, -1.0), SOOT);
            }
            picture.inspect(|picture| canvas.picture(picture, place, WHITE));
            canvas.fill(place, veil);
        }
        canvas.fill(square, self.verdict(cell));
        let corner = Part { cell, half: Half::Corner };
        if shapes.diagonal(cell).is_some() {
            let colour =
                shapes.storeys(corner).last().map_or(WALL, |space| self.floor(canvas, &space).1);
            let points =
                Vec::from_iter(shapes.outline(corner).map(|it| chart.on_screen(it.to_floats())));
            points.first_chunk().inspect(|points| canvas.triangle(**points, colour));
        }
        for side in Side::ALL {
            let ends =
                side.corners().map(|it| chart.on_screen((cell.corner() + it.offset()).to_floats()));
            let middle = cell.centre() + side.normal() * crate::math::ratio(1, 2);
            let beyond =
                shapes.storeys(shapes.part_on_side(cell.beside(side), side.opposite())).next();
            let drop = beyond.map_or(0.0, |it| {
                (space.span_at(middle).floor - it.span_at(middle).floor).to_num()
            });
            if shapes.spaces(cell).any(|space| shapes.fence_on(space.id, side).is_some()) {
                canvas.line(ends, [-1.25, 1.25], FENCE);
            } else if drop > 0.02 {
                canvas.line(
                    ends,
                    [-0.75, 0.75],
                    if drop > level.climb.to_num::<f32>() { BONE[0] } else { SOOT },
                );
            }
        }
        self.fitting(canvas, cell, square);
    }

    fn fitting(&self, canvas: &mut Canvas, cell: CellPosition, square: Rect) {
        let (level, middle) = (self.level, square.centre());
        let round = |radius: f32| {
            Rect::around(middle, 2.0 * radius * square.width, 2.0 * radius * square.width)
        };
        let mut show = |name: &str| {
            canvas.icon(&Icon::Texture(name.into())).map(|it| canvas.picture(&it, square, WHITE))
        };
        match level.cell(cell).kind {
            CellKind::Exit => {
                _ = show("exit_pad");
                canvas.border(square, [VENOM[0]; 2]);
            }
            CellKind::Teleporter(_) => _ = show("teleport_pad"),
            CellKind::Column(column) => {
                canvas.disc(round(level.columns[column as usize].radius.to_num()), [BONE[1], WALL])
            }
            CellKind::Door(door) => {
                let door = &level.doors[door as usize];
                canvas.fill(
                    round(0.42),
                    door.key.map_or(if door.secret { SECRET } else { DOOR }, colour_of_key),
                );
                canvas.raise(round(0.42));
            }
            _ if cell == level.start => {
                canvas.arrow(middle, level.facing.radians() as f32, 0.8 * square.width, VENOM[1])
            }
            _ => {
                if let Some(slope) = level.zone(cell).slope.filter(|it| it.floor_rise != 0) {
                    let up =
                        if slope.floor_rise > 0 { slope.towards } else { slope.towards.opposite() };
                    canvas.arrow(
                        middle,
                        up.angle().radians() as f32,
                        0.35 * square.width,
                        WHITE.faded(0.6),
                    );
                }
            }
        }
    }
}

impl Workbench {
    pub(super) fn chart(&mut self, pane: Rect) -> Chart {
        if self.zoom == 0.0 {
            let size = self.editor.document().size().map(|side| side as f32);
            self.centre = size.map(|side| side / 2.0);
            let across = (size[0] + 4.0).max(MIN_CELLS_ACROSS);
            self.zoom = (pane.width / across).min(pane.height / (size[1] + 4.0)).max(ZOOMS[0]);
        }
        Chart { pane, centre: self.centre, zoom: self.zoom }
    }

    pub(super) fn draw_plan(&self, widgets: &mut Widgets, chart: Chart, strokes: &[Stroke]) {
        widgets.canvas.fill(chart.pane, VOID);
        let Some(level) = self.editor.sketch() else { return };
        let proof = self
            .prover
            .proof
            .as_ref()
            .filter(|it| (it.level.width, it.level.height) == (level.width, level.height));
        widgets.canvas.clipped(chart.pane, |canvas| {
            let reach = proof.map_or(&[][..], |proof| &proof.report.reach);
            let mut brush = Brush { level, chart, reach, floors: HashMap::new() };
            if chart.zoom < DETAIL_ZOOM {
                return brush.roughly(canvas);
            }
            chart.in_sight(level).cells().for_each(|cell| brush.cell(canvas, cell));
            draw_grid(canvas, chart);
            for marker in &self.markers {
                let middle = chart.on_screen([marker.at[0], marker.at[1]]);
                let place = Rect::around(middle, 0.9 * chart.zoom, 0.9 * chart.zoom);
                if let Some(picture) =
                    chart.pane.contains(middle).then(|| canvas.icon(&marker.icon)).flatten()
                {
                    canvas.picture(
                        &picture,
                        place.fit(picture.size()),
                        WHITE.faded(if marker.waits { 0.6 } else { 1.0 }),
                    );
                }
            }
        });
        let mut stroke = |ends: [Point; 2], colour, has_arrow| {
            widgets.canvas.stroke(chart.pane, ends.map(|it| chart.on_screen(it)), colour, has_arrow)
        };
        for step in
            proof.iter().flat_map(|proof| &proof.route).flat_map(|stretch| stretch.windows(2))
        {
            stroke(
                [step[0], step[1]],
                ROUTE.faded(if self.prover.trials.is_empty() { 0.7 } else { 0.25 }),
                false,
            );
        }
        for step in self.prover.trials.iter().flat_map(|trial| trial.path.windows(2)) {
            let is_a_teleport =
                (step[0].at[0] - step[1].at[0]).hypot(step[0].at[1] - step[1].at[1]) > 3.0;
            let colour = BLOOD[0].mixed(VENOM[0], step[1].health as f32 / 100.0);
            stroke([step[0].at, step[1].at], colour.faded(f32::from(!is_a_teleport)), false);
        }
        strokes
            .iter()
            .for_each(|it| stroke(it.ends.map(|[x, y, _]| [x, y]), it.colour, it.has_arrow));
        self.draw_eyes(widgets, chart);
    }

    /// The camera, and the places where the bot has lost. Its path tells its story under the pointer.
    fn draw_eyes(&self, widgets: &mut Widgets, chart: Chart) {
        let (inside, eye) = (
            chart.pane.inset(8.0, 8.0),
            chart.on_screen([self.flyer.position[0], self.flyer.position[1]]),
        );
        if inside.contains(eye) {
            widgets.canvas.arrow(eye, self.flyer.angle, 14.0, GOLD[0]);
        }
        let lost = self.prover.trials.iter().filter(|trial| trial.defeat.is_some());
        for end in lost
            .flat_map(|trial| trial.path.last())
            .map(|it| chart.on_screen(it.at))
            .filter(|it| inside.contains(*it))
        {
            widgets.canvas.text(
                "×",
                Rect::around(end, 40.0, 40.0),
                Style::FLOATING.sized(2.0).centred().shaded(BLOOD),
            );
        }
        let mut path = self.prover.trials.iter().flat_map(|trial| &trial.path);
        if let Some(near) =
            path.find(|it| widgets.is_over(Rect::around(chart.on_screen(it.at), 12.0, 12.0)))
        {
            widgets.explain(chart.pane, &self.describe(near, widgets.canvas.texts()));
        }
    }
}

fn draw_grid(canvas: &mut Canvas, chart: Chart) {
    let (pane, colour) = (chart.pane, WHITE.faded(0.06));
    let [first, .., last] = pane.corners().map(|corner| cell_of(chart.on_map(corner)));
    for x in first.x..=last.x {
        canvas.fill(Rect { x: chart.on_screen([x as f32, 0.0])[0], width: 1.0, ..pane }, colour);
    }
    for y in first.y..=last.y {
        canvas.fill(Rect { y: chart.on_screen([0.0, y as f32])[1], height: 1.0, ..pane }, colour);
    }
}
