//! The ground of a plan: floors shaded by height, decks, and the edges between them.

use super::pen::{Ink, Marker, PAPER, Pen, mix};
use super::symbols::{COLUMN, DECK, FENCE, GLASS, LEDGE, RAMP, Symbol};
use crate::level::shape::{Opening, Space};
use crate::level::{Level, Storey};
use crate::math::{CellPosition, Fixed, Side, Vector, ratio};

pub const WALL: Ink = 0x242833;
pub const LOW_FLOOR: Ink = 0x3c5478;
pub const HIGH_FLOOR: Ink = 0xb4a888;
/// In pixels. Smaller cells get no grid, and their things are drawn at this size.
pub const MIN_SYMBOL_SIZE: i32 = 8;

pub struct Ground<'a> {
    level: &'a Level,
    /// In pixels.
    corner: [i32; 2],
    pub cell_size: i32,
    /// Of every floor and deck, and of each ramp's ends; from the lowest.
    pub heights: Vec<Fixed>,
}

impl<'a> Ground<'a> {
    pub fn new(level: &'a Level, corner: [i32; 2], cell_size: i32) -> Self {
        let mut ground = Self { level, corner, cell_size, heights: Vec::new() };
        let heights = ground.spaces().flat_map(|space| {
            let zone = &level.zones[space.zone as usize];
            match zone.slope.filter(|_| !space.floor.is_flat()) {
                Some(slope) => [zone.span.floor, zone.span.floor + slope.floor_rise],
                None => [space.floor.height; 2],
            }
        });
        ground.heights = heights.collect();
        ground.heights.sort();
        ground.heights.dedup();
        ground
    }

    pub fn size(&self) -> [i32; 2] {
        [self.level.width, self.level.height].map(|cells| cells as i32 * self.cell_size)
    }

    pub fn pixel(&self, place: Vector) -> [i32; 2] {
        let place = place.to_floats();
        [0, 1].map(|axis| self.corner[axis] + (place[axis] * self.cell_size as f32) as i32)
    }

    /// By rank rather than by height, so that one deep pit does not make all else look level.
    pub fn shade(&self, height: Fixed) -> Ink {
        let below = self.heights.partition_point(|&other| other <= height).saturating_sub(1);
        let between = match self.heights.get(below..below + 2) {
            Some(&[low, high]) => ((height - low) / (high - low)).to_num::<f32>().max(0.0),
            _ => 0.0,
        };
        mix(
            LOW_FLOOR,
            HIGH_FLOOR,
            (below as f32 + between + 0.5) / self.heights.len().max(1) as f32,
        )
    }

    /// What the legend has to explain.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        let shapes = self.level.shapes();
        let of_space = move |space: Space| {
            [
                shapes.column(space.id.cell()).map(|_| COLUMN),
                shapes.fence(space.id).map(|fence| fence.glass.map_or(FENCE, |_| GLASS)),
                (!space.floor.is_flat()).then_some(RAMP),
                (space.id.storey == Storey::Deck).then_some(DECK),
            ]
        };
        self.spaces().flat_map(of_space).flatten().chain([LEDGE])
    }

    pub fn draw_floors(&self, pen: &mut Pen) {
        pen.fill(self.corner, self.size(), WALL);
        let (shapes, size) = (self.level.shapes(), self.cell_size);
        for space in self.spaces() {
            let (part, corner) = (space.id.part, space.id.cell().corner());
            let [left, top] = self.pixel(corner);
            for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
                let place =
                    corner + Vector::new(ratio(2 * x + 1, 2 * size), ratio(2 * y + 1, 2 * size));
                // A deck is hatched, so that the floor under it shows.
                let is_gap = space.id.storey == Storey::Deck && (left + x + top + y) % 8 >= 5;
                if !is_gap && shapes.part_at(place) == part {
                    pen.dot(left + x, top + y, self.shade(space.span_at(place).floor));
                }
            }
        }
    }

    /// Each kind of line lies over the last.
    pub fn draw_lines(&self, pen: &mut Pen) {
        let (shapes, bold) = (self.level.shapes(), (self.cell_size / 7).max(1));
        self.spaces().for_each(|space| self.draw_edges(pen, space, bold));
        for space in self.spaces() {
            let centre = shapes.centre(space.id.part);
            if !space.floor.is_flat() {
                let uphill =
                    Vector::new(space.floor.slope.x.signum(), space.floor.slope.y.signum());
                let [x, y] = uphill.to_floats();
                pen.turned_marker(
                    RAMP.marker,
                    self.pixel(centre),
                    self.cell_size / 2,
                    [x, y],
                    RAMP.ink,
                );
            }
            if let Some(column) = shapes.column(space.id.cell()) {
                let width = (column.radius * 2 * self.cell_size).to_num::<i32>().max(2);
                pen.marker(Marker::Disc, self.pixel(centre), width, COLUMN.ink);
            }
            for ends in shapes.fence_lines(space.id) {
                let [from, to] = ends.map(|end| self.pixel(end));
                let is_glass = shapes.fence(space.id).is_some_and(|fence| fence.glass.is_some());
                pen.line(from, to, bold, false, if is_glass { GLASS.ink } else { PAPER });
                if !is_glass {
                    pen.line(from, to, (bold - 2).max(1), true, FENCE.ink);
                }
            }
        }
    }

    fn draw_edges(&self, pen: &mut Pen, from: Space, bold: i32) {
        let shapes = self.level.shapes();
        for (side, part) in shapes.adjoining(from.id.part) {
            let ends = shapes.edge(from.id.part, side);
            let openings = || shapes.storeys(part).map(|to| Opening { from, to, side, ends });
            // Of the floors beyond, the one nearest in height.
            let nearest =
                openings().min_by_key(|opening| opening.rises().map(Fixed::abs).into_iter().max());
            let Some(opening) = nearest else { continue };
            let is_even = opening.spans().iter().all(|(here, there)| here == there);
            let is_passable =
                is_even || (opening.allows_step() && opening.reversed().allows_step());
            let is_level = opening.rises() == [Fixed::ZERO; 2];
            let (width, ink) = if from.id.storey == Storey::Deck && !is_passable {
                ((bold / 2).max(1), DECK.ink)
            } else if opening.to.id.storey == Storey::Deck && !is_passable {
                continue;
            } else if !is_passable {
                (bold, LEDGE.ink)
            } else if self.cell_size >= MIN_SYMBOL_SIZE
                && !matches!(side, Some(Side::East | Side::South))
            {
                let floor = self.shade(from.span_at(ends[0]).floor);
                (1, mix(floor, WALL, if is_level { 0.12 } else { 0.7 }))
            } else {
                continue;
            };
            pen.line(self.pixel(ends[0]), self.pixel(ends[1]), width, false, ink);
        }
    }

    /// Cell by cell, each from the bottom up.
    fn spaces(&self) -> impl Iterator<Item = Space> + use<'a> {
        let level = self.level;
        let cells = (0..level.cells.len()).map(move |index| level.position(index));
        cells.flat_map(move |cell: CellPosition| level.shapes().spaces(cell))
    }
}
