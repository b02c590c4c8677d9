//! The lines that both views draw over the level: selection, drag, pointer and links.

use std::collections::BTreeSet;

use super::hands::Mouse;
use super::state::{Tool, Workbench};
use crate::editor::{self, Area, Face, Subject, cell_of};
use crate::level::{Level, Storey};
use crate::math::{CellPosition, Side};
use crate::rules::Key;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, GOLD, SOOT, VENOM, WHITE};
use crate::ui::rect::{Point, Rect};

const MAX_EDGES: usize = 4000;
/// More would hide the level, so then only those of the selection and the pointer show.
const FEW_LINKS: usize = 40;
const LINK: Colour = Colour::hex(0xff70e0);

pub type Edge = [[f32; 3]; 2];

pub struct Stroke {
    pub ends: Edge,
    pub colour: Colour,
    pub has_arrow: bool,
}

pub fn colour_of_key(key: Key) -> Colour {
    Colour::hex(match key {
        Key::Red => 0xff4838,
        Key::Blue => 0x50a0ff,
        Key::Yellow => 0xffe040,
    })
}

impl Canvas<'_> {
    /// The part of it that is inside `pane`, with a dark edge so that it shows on any ground.
    pub(super) fn stroke(
        &mut self,
        pane: Rect,
        [from, to]: [Point; 2],
        colour: Colour,
        has_arrow: bool,
    ) {
        let mut inside = [0.0_f32, 1.0];
        for (axis, [least, most]) in
            [[pane.x, pane.right()], [pane.y, pane.bottom()]].into_iter().enumerate()
        {
            let [one, other] =
                [least, most].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
            inside = [inside[0].max(one.min(other)), inside[1].min(one.max(other))];
        }
        if inside[0] < inside[1] {
            let ends =
                inside.map(|share| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share));
            self.line(ends, [-1.5, 1.5], SOOT.faded(0.5 * f32::from(colour.0[3]) / 255.0));
            self.line(ends, [-0.75, 0.75], colour);
        }
        if has_arrow && pane.inset(6.0, 6.0).contains(to) {
            self.arrow(to, (to[1] - from[1]).atan2(to[0] - from[0]), 10.0, colour);
        }
    }
}

fn edge(level: &Level, cell: CellPosition, side: Side, height: Option<f32>) -> Edge {
    let space = level.shapes().space_at(cell.centre(), Storey::Floor);
    side.corners().map(|corner| {
        let ground = cell.corner() + corner.offset();
        let [x, y] = ground.to_floats();
        [x, y, height.unwrap_or_else(|| space.span_at(ground).floor.to_num())]
    })
}

fn round_cells(level: &Level, cells: &BTreeSet<CellPosition>, height: Option<f32>) -> Vec<Edge> {
    let sides = cells.iter().flat_map(|&cell| Side::ALL.map(|side| (cell, side)));
    let outer = sides.filter(|(cell, side)| !cells.contains(&cell.beside(*side)));
    outer.take(MAX_EDGES).map(|(cell, side)| edge(level, cell, side, height)).collect()
}

fn round_box([left, top]: Point, [right, bottom]: Point, heights: &[f32]) -> Vec<Edge> {
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    let at = |index: usize, height: f32| [corners[index % 4][0], corners[index % 4][1], height];
    let rings = heights
        .iter()
        .flat_map(|&height| (0..4).map(move |it| [at(it, height), at(it + 1, height)]));
    let posts =
        heights.windows(2).flat_map(|two| (0..4).map(|it| [at(it, two[0]), at(it, two[1])]));
    rings.chain(posts).collect()
}

fn round_area(area: Area, heights: &[f32]) -> Vec<Edge> {
    round_box(area.first.corner().to_floats(), area.last.offset(1, 1).corner().to_floats(), heights)
}

impl Workbench {
    fn round(&self, level: &Level, subject: &Subject) -> Vec<Edge> {
        let floor = |cell: CellPosition| level.zone(cell).span.floor.to_num::<f32>();
        match (self.markers.iter().find(|marker| marker.subject == *subject), subject) {
            (Some(it), _) => {
                let [x, y, foot] = it.at;
                round_box([x - 0.35, y - 0.35], [x + 0.35, y + 0.35], &[foot, foot + it.height])
            }
            (_, Subject::Parts(parts)) => {
                round_cells(level, &parts.iter().map(|it| it.cell).collect(), None)
            }
            (_, Subject::Cell(cell)) => {
                round_area(Area::between([*cell; 2]), &[floor(*cell), floor(*cell) + 1.0])
            }
            (_, Subject::Area(area)) => round_area(*area, &[floor(area.first)]),
            _ => Vec::new(),
        }
    }

    pub(super) fn strokes(&mut self) -> Vec<Stroke> {
        let Some(level) = self.editor.sketch() else { return Vec::new() };
        if self.outline.as_ref().is_none_or(|(subject, _)| *subject != self.selection) {
            self.outline = Some((self.selection.clone(), self.round(level, &self.selection)));
        }
        let mut strokes = Vec::new();
        let mut add = |edges: &[Edge], colour, has_arrow| {
            strokes.extend(edges.iter().map(|&ends| Stroke { ends, colour, has_arrow }))
        };
        let proof = self
            .prover
            .proof
            .iter()
            .filter(|it| (it.level.width, it.level.height) == (level.width, level.height));
        let links = proof.map(|proof| &proof.links[..]).next().unwrap_or_default();
        let pointed = self.hover.as_ref().map(|pick| Area::between([pick.part.cell; 2]));
        let areas = [self.selection.area(self.editor.document()), pointed];
        let is_wanted =
            |[x, y, _]: [f32; 3]| areas.iter().flatten().any(|it| it.contains(cell_of([x, y])));
        let shown = links
            .iter()
            .filter(|it| links.len() <= FEW_LINKS || it.ends.into_iter().any(is_wanted));
        for link in shown.take(MAX_EDGES) {
            let strength = if self.tool == Tool::Wire { 1.0 } else { 0.55 };
            add(&[link.ends], link.key.map_or(LINK, colour_of_key).faded(strength), true);
        }
        self.outline.iter().for_each(|(_, edges)| add(edges, GOLD[1], false));
        let drag = self
            .drag
            .as_ref()
            .filter(|drag| drag.button == Mouse::Left && self.tool != Tool::Paint);
        match (drag.and_then(|drag| Some((drag, drag.from.as_ref()?))), &self.hover, &self.pasting)
        {
            (_, Some(pick), Some(clip)) => {
                add(&round_area(clip.area_around(pick.front()), &[pick.at[2]]), VENOM[0], false)
            }
            (Some((drag, from)), hover, _) => {
                let (ends, height) = ([from.part.cell, cell_of(drag.to)], from.at[2]);
                let arrow = [[from.at, [drag.to[0], drag.to[1], height]]];
                match (self.tool, &drag.held) {
                    (Tool::Wire, _) => add(
                        &[[from.at, hover.as_ref().map_or(arrow[0][1], |it| it.at)]],
                        LINK,
                        true,
                    ),
                    (_, Some(held)) => {
                        let by = [0, 1].map(|axis| drag.to[axis] - from.at[axis]);
                        let by = by.map(|it| {
                            if matches!(held, Subject::Object(_)) { it } else { it.round() }
                        });
                        let moved = self
                            .round(level, held)
                            .into_iter()
                            .map(|it| it.map(|[x, y, z]| [x + by[0], y + by[1], z]));
                        add(&Vec::from_iter(moved), VENOM[0], false)
                    }
                    (Tool::Corridor, _) => add(
                        &round_cells(
                            level,
                            &editor::corridor_cells(ends).into_iter().collect(),
                            Some(height),
                        ),
                        VENOM[0],
                        false,
                    ),
                    (tool, _) => {
                        add(&round_area(Area::between(ends), &[height]), VENOM[0], false);
                        add(
                            &arrow[..usize::from([Tool::Ramp, Tool::Stairs].contains(&tool))],
                            VENOM[0],
                            true,
                        );
                    }
                }
            }
            (None, Some(pick), None) => {
                let (cell, colour) = (pick.part.cell, WHITE.faded(0.7));
                match (&pick.marked, pick.face) {
                    (Some(marked), _) if [Tool::Select, Tool::Wire].contains(&self.tool) => {
                        add(&self.round(level, marked), colour, false)
                    }
                    (_, Face::Upright(side)) => {
                        let span = level
                            .shapes()
                            .space_at(pick.front().centre(), pick.storey)
                            .span_at(pick.front().centre());
                        let [low, high] = [span.floor, span.ceiling]
                            .map(|it| edge(level, cell, side.opposite(), Some(it.to_num())));
                        add(&[low, high, [low[0], high[0]], [low[1], high[1]]], colour, false)
                    }
                    (_, face) => add(
                        &round_cells(
                            level,
                            &[cell].into(),
                            (face != Face::Floor).then_some(pick.at[2]),
                        ),
                        colour,
                        false,
                    ),
                }
            }
            (None, None, _) => {}
        }
        strokes
    }
}
