//! The automap's floors and decks, and the walls, ledges and steps between them.

use std::collections::HashMap;

use super::MapView;
use crate::level::shape::{Opening, Part, Space};
use crate::level::{STEP_HEIGHT, Storey};
use crate::math::{Fixed, Side, Vector};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{Colour, Gradient};
use crate::ui::rect::Rect;

/// From low to high.
const FLOOR: Gradient = [Colour::hex(0x08080e), Colour::hex(0x4c4644)];
/// The heights, in cells either side of 0, over which floors go from dark to light.
const SHADED_HEIGHT: f32 = 2.0;
pub const WALL: Colour = Colour::hex(0xe8482c);
const LEDGE: Colour = Colour::hex(0xb08c60);
const STEP: Colour = Colour::hex(0x80766c);
const DECK_EDGE: Colour = Colour::hex(0x88b4e0);
/// What lies under a deck shows through it.
const DECK_OPACITY: f32 = 0.7;

impl MapView<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        let terrain = self.world.terrain();
        let cells = self.shown_cells().filter(|&cell| !self.looks_solid(cell));
        let (floors, decks): (Vec<_>, Vec<_>) = cells
            .flat_map(|cell| terrain.spaces(cell))
            .partition(|space| space.id.storey == Storey::Floor);
        for spaces in [floors, decks] {
            self.draw_floors(canvas, &spaces);
            spaces.iter().for_each(|space| self.draw_edges(canvas, space));
        }
    }

    /// A row of level squares of one zone is one rectangle.
    fn draw_floors(&self, canvas: &mut Canvas, spaces: &[Space]) {
        let (level, terrain) = (self.world.level(), self.world.terrain());
        let is_plain =
            |space: &Space| space.floor.is_flat() && terrain.apex(space.id.part).is_none();
        let joins = |left: &Space, right: &Space| {
            let is_next = right.id.cell() == left.id.cell().offset(1, 0);
            is_next && left.zone == right.zone && is_plain(left) && is_plain(right)
        };
        let mut tinges = HashMap::new();
        for run in spaces.chunk_by(joins) {
            let (space, zone) = (&run[0], &level.zones[run[0].zone as usize]);
            let tinge = *tinges
                .entry(space.zone)
                .or_insert_with(|| canvas.texture_colour(&zone.look.floor));
            let colour = |at| floor_colour(space, at, tinge);
            if is_plain(space) {
                let place = self.place(space.id.cell());
                let row = Rect { width: run.len() as f32 * self.cell_size, ..place };
                canvas.fill(row, colour(Vector::ZERO));
            } else {
                let outline: Vec<_> = terrain.outline(space.id.part).collect();
                let corners = [0, 1, outline.len() - 1, 2].map(|corner| outline[corner]);
                canvas.quad(corners.map(|at| self.point(at.to_floats())), corners.map(colour));
            }
        }
    }

    /// A wall's line is thick, and lies in the wall. A drop's is thin, and lies on its high side.
    fn draw_edges(&self, canvas: &mut Canvas, space: &Space) {
        let (terrain, part) = (self.world.terrain(), space.id.part);
        for (side, beyond) in terrain.adjoining(part) {
            let ends = terrain.edge(part, side);
            if terrain.wall(beyond).is_some() || self.looks_solid(beyond.cell) {
                self.draw_wall(canvas, part, side);
                continue;
            }
            // Of the floors beyond, the highest that is not a climb.
            let rises = terrain.storeys(beyond).map(|to| Opening { from: *space, to, side, ends });
            let rises = rises.map(|opening| opening.rises()[0]).filter(|rise| *rise <= STEP_HEIGHT);
            let colour = match -rises.max().unwrap_or(Fixed::ZERO) {
                drop if drop <= 0 => continue,
                _ if space.id.storey == Storey::Deck => DECK_EDGE,
                drop if drop > STEP_HEIGHT => LEDGE,
                _ => STEP,
            };
            let line = canvas.hairline();
            match side {
                Some(side) => canvas.fill(cut(&mut self.place(part.cell), side, line), colour),
                None => canvas.line(self.points(ends), [0.0, line], colour),
            }
        }
    }

    fn draw_wall(&self, canvas: &mut Canvas, part: Part, side: Option<Side>) {
        let thickness = self.wall_thickness(canvas);
        let Some(side) = side else {
            let ends = self.points(self.world.terrain().edge(part, None));
            return canvas.line(ends, [-thickness, 0.0], WALL);
        };
        let mut strip =
            cut(&mut self.place(part.cell).inset(-thickness, -thickness), side, thickness);
        // It reaches round a corner of the room, but not out past a corner of the wall.
        let is_upright = matches!(side, Side::East | Side::West);
        let along = if is_upright { [Side::North, Side::South] } else { [Side::West, Side::East] };
        let wall = part.cell.beside(side);
        let is_diagonal = |cell| self.world.terrain().diagonal(cell).is_some();
        for end in along {
            let is_chamfered =
                [part.cell, part.cell.beside(end), wall].into_iter().any(is_diagonal);
            if is_chamfered || !self.looks_solid(wall.beside(end)) {
                cut(&mut strip, end, thickness);
            }
        }
        canvas.fill(strip, WALL);
    }

    pub(super) fn wall_thickness(&self, canvas: &Canvas) -> f32 {
        canvas.hairline() * if self.cell_size < 9.0 { 1.0 } else { 2.0 }
    }
}

/// Lighter for being higher, and tinged with its texture, so that rooms can be recognised.
fn floor_colour(space: &Space, at: Vector, tinge: Colour) -> Colour {
    let height: f32 = space.span_at(at).floor.to_num();
    let colour = FLOOR[0].mixed(FLOOR[1], 0.4 + height / SHADED_HEIGHT / 2.0).mixed(tinge, 0.35);
    match space.id.storey {
        Storey::Floor => colour,
        Storey::Deck => colour.mixed(DECK_EDGE, 0.25).faded(DECK_OPACITY),
    }
}

fn cut(place: &mut Rect, side: Side, thickness: f32) -> Rect {
    match side {
        Side::East => place.cut_right(thickness),
        Side::South => place.cut_bottom(thickness),
        Side::West => place.cut_left(thickness),
        Side::North => place.cut_top(thickness),
    }
}
