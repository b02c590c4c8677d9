//! The shadows of a dynamic light, which has no time for shadow rays. Its light spreads outwards over
//! the corners of the cells, and each corner takes it through the one cell that lies towards the light.
//!
//! ```text
//!   +---+---s---c      c mixes the light at s (straight back) and d (diagonally back) by
//!   |   |   | / |      the slope of the way to the light, and keeps as much of it as the
//!   +---+---d---+      cell between them lets through.
//!   | * |   |   |
//!   +---+---+---+
//! ```

use std::ops::Range;

use super::occluders::Occluders;
use crate::math::Side;
use crate::render::geometry::Geometry;
use crate::render::sector::{Cut, Shape};
use crate::render::vector::{Vec3, mix, step, turned};

/// Rings of corners round the light's own cell, and the corners along one side of them all.
pub const RINGS: usize = 8;
pub const CORNERS: usize = 2 * RINGS;

/// Among the bits of a corner's walls: one of them is the sharp end of a diagonal.
const TIP: u8 = 16;

/// Coordinates count from the north-west corner of the outermost ring.
pub struct Spread<'a> {
    geometry: &'a Geometry,
    west: i32,
    north: i32,
    light: Vec3,
    /// For each ring of rows, the rings of corners across it that the light can reach.
    rings: [usize; RINGS],
    /// For each cell within them, how much light gets through it, out of 255.
    passing: [[u8; CORNERS]; CORNERS],
    /// For each corner, a bit for each of its cells that is a wall, from the north-west in rows.
    walls: [[u8; CORNERS]; CORNERS],
    /// For each cell, a bit for each of its corners, in the same order, that a diagonal wall hides.
    hidden: [[u8; CORNERS]; CORNERS],
    /// Whether any of them has a sliding door.
    pub has_leaves: bool,
    pub occluders: Occluders,
}

/// A line of corners on one side of the light, along either axis.
#[derive(Clone, Copy)]
struct Line {
    ring: usize,
    at: usize,
    /// The next line inwards, and the cells between the two.
    inner: usize,
    cells: usize,
    is_after_light: bool,
    distance: f32,
}

impl Line {
    fn both_of(ring: usize, light: f32) -> [Self; 2] {
        let (low, high) = (RINGS - 1 - ring, RINGS + ring);
        [(low, low + 1, low), (high, high - 1, high - 1)].map(|(at, inner, cells)| {
            let distance = (at as i32 as f32 - light).abs();
            Self { ring, at, inner, cells, is_after_light: at == high, distance }
        })
    }
}

impl<'a> Spread<'a> {
    pub fn new(geometry: &'a Geometry, [west, north]: [i32; 2], light: Vec3, radius: f32) -> Self {
        let none = [[0; CORNERS]; CORNERS];
        // A ring's cells are at least one less than its number away.
        let rings = std::array::from_fn(|ring| {
            let squared = radius * radius - (ring.saturating_sub(1).pow(2)) as f32;
            if squared > 0.0 { ((squared.sqrt() + 1.999) as usize).min(RINGS) } else { 0 }
        });
        let mut spread = Self {
            geometry,
            west,
            north,
            light,
            rings,
            passing: none,
            walls: none,
            hidden: none,
            has_leaves: false,
            occluders: Occluders::default(),
        };
        for y in spread.rows() {
            let mut last_plain = None;
            for x in spread.cells_in(y) {
                let lowest =
                    geometry.sector_index(geometry.cell_at(west + x as i32, north + y as i32));
                // Most cells are of the same plain room as the last.
                if last_plain == Some(lowest) {
                    spread.passing[y][x] = spread.passing[y][x - 1];
                    continue;
                }
                spread.survey(x, y, lowest, radius);
                let sector = &geometry[lowest];
                let is_plain =
                    sector.slot_count == 1 && sector.cut == Cut::Whole && sector.is_level();
                last_plain = (is_plain && !sector.is_solid()).then_some(lowest);
            }
        }
        spread
    }

    #[inline(always)]
    fn survey(&mut self, x: usize, y: usize, lowest: u32, radius: f32) {
        let geometry = self.geometry;
        let sector = &geometry[lowest];
        if sector.is_solid() {
            return self.add_wall(x, y, 0b1111);
        }
        let (origin, middle) = (
            Vec3::new(self.west as f32, self.north as f32, 0.0),
            Vec3::new(x as f32, y as f32, 0.0) + Vec3::MIDDLE,
        );
        self.passing[y][x] = self.passing(lowest, origin + middle);
        self.has_leaves |= sector.leaf().is_some();
        if let Some(slab) = geometry.slab(lowest) {
            self.occluders.add_deck([x, y], slab, self.light, radius);
        }
        match sector.cut {
            Cut::Whole => {}
            Cut::Column { radius: width } => {
                self.occluders.add_column((middle - self.light).flattened(), width, radius);
            }
            Cut::Half { side, other } if geometry[other].is_solid() => {
                let open = Vec3::towards_corner(side);
                let open_corner = corner_number(open.x > 0.0, open.y > 0.0);
                self.add_wall(x, y, 0b1111 ^ 1 << open_corner);
                self.find_tips(x, y, side);
                let is_in_front = (self.light - middle).dot(open) > 0.0;
                self.hidden[y][x] = if is_in_front { 1 << (3 - open_corner) } else { 0b1111 };
            }
            Cut::Half { other, .. } => {
                self.passing[y][x] = self.passing[y][x].max(self.passing(other, origin + middle));
            }
        }
    }

    /// Marks each end of a diagonal at which the wall is sharp, with a room on both sides.
    fn find_tips(&mut self, x: usize, y: usize, open_side: Side) {
        for (back, tip) in [(2, 1), (3, 3)] {
            let (back, tip) =
                (turned(open_side, back), Vec3::towards_corner(turned(open_side, tip)));
            let (east, south) = step(back);
            let behind =
                self.geometry.cell_at(self.west + x as i32 + east, self.north + y as i32 + south);
            if !self.geometry[self.geometry.entered(behind, back)].is_solid() {
                self.walls[y + usize::from(tip.y > 0.0)][x + usize::from(tip.x > 0.0)] |= TIP;
            }
        }
    }

    /// `corners` has a bit for each corner of the cell that the wall touches.
    #[inline(always)]
    fn add_wall(&mut self, x: usize, y: usize, corners: u8) {
        for corner in 0..4 {
            self.walls[y + corner / 2][x + corner % 2] |= (corners >> corner & 1) << (3 - corner);
        }
    }

    /// Whether any cell of a row is half wall.
    pub fn has_diagonals(&self, y: usize) -> bool {
        self.hidden[y] != [0; CORNERS]
    }

    /// Mends the light at the corners of a cell that is half wall. What the wall's own corner has
    /// belongs to the room behind it.
    #[inline(always)]
    pub fn beside_diagonal(&self, x: usize, y: usize, mut four: [u8; 4]) -> [u8; 4] {
        match self.hidden[y][x] {
            0 => {}
            0b1111 => four = [four.into_iter().fold(u8::MAX, u8::min); 4],
            bit => {
                let corner = bit.ilog2() as usize;
                four[corner] = four[corner ^ 1].midpoint(four[corner ^ 2]);
            }
        }
        four
    }

    /// Those of cells that the light can reach.
    pub fn rows(&self) -> Range<usize> {
        self.cells_in(RINGS - 1)
    }

    #[inline(always)]
    pub fn cells_in(&self, row: usize) -> Range<usize> {
        let rings = self.rings[row.abs_diff(RINGS - 1) % RINGS].min(RINGS);
        RINGS - rings..(RINGS + rings - 1).min(CORNERS - 1)
    }

    /// The light at each corner, out of 255.
    pub fn corners(&self) -> [[u8; CORNERS]; CORNERS] {
        let mut corners = [[0; CORNERS]; CORNERS];
        for (y_ring, rings) in self.rings.into_iter().enumerate() {
            let rows = Line::both_of(y_ring, self.light.y);
            for x_ring in 0..rings.min(RINGS) {
                let columns = Line::both_of(x_ring, self.light.x);
                self.light_corner(&mut corners, columns[0], rows[0]);
                self.light_corner(&mut corners, columns[1], rows[0]);
                self.light_corner(&mut corners, columns[0], rows[1]);
                self.light_corner(&mut corners, columns[1], rows[1]);
            }
        }
        corners
    }

    #[inline(always)]
    fn light_corner(&self, corners: &mut [[u8; CORNERS]; CORNERS], x: Line, y: Line) {
        // Two walls that touch at the corner let nothing through between them.
        let pinching = if x.is_after_light == y.is_after_light { 0b0110 } else { 0b1001 };
        let corner = corner_number(x.is_after_light, y.is_after_light);
        let walls = self.walls[y.at][x.at];
        let is_pinched = walls == pinching || (walls >= TIP && walls.count_ones() > 2);
        if is_pinched || self.hidden[y.cells][x.cells] >> corner & 1 != 0 {
            return;
        }
        if x.ring + y.ring == 0 {
            let corner = Vec3::new(x.at as f32, y.at as f32, 0.0);
            corners[y.at][x.at] = (255.0 * self.past_leaf(x.cells, y.cells, corner)) as u8;
            return;
        }
        let (straight, aside, ahead) = if y.ring == 0 || (x.ring > 0 && x.distance > y.distance) {
            (corners[y.at][x.inner], y.distance, x.distance)
        } else {
            (corners[y.inner][x.at], x.distance, y.distance)
        };
        let diagonal = corners[y.inner][x.inner];
        let arriving = if straight == diagonal {
            straight
        } else {
            (mix(f32::from(straight), f32::from(diagonal), aside / ahead.max(1.0)) + 0.5) as u8
        };
        corners[y.at][x.at] = arriving.min(self.passing[y.cells][x.cells]);
    }

    /// How much light at the dynamic light's height gets through a cell.
    fn passing(&self, lowest: u32, middle: Vec3) -> u8 {
        let (Shape { floor, openness, .. }, z) =
            (self.geometry[lowest].shape_at(middle), self.light.z);
        let sector = &self.geometry[self.geometry.highest(lowest)];
        let ceiling = sector.ceiling().at(middle);
        let outside = if z < floor {
            floor - z
        } else if z > ceiling && !sector.open_to_sky {
            z - ceiling
        } else {
            0.0
        };
        (255.0 * (1.0 - outside).min(openness)) as u8
    }

    /// How much light gets to `place` past the sliding door in a cell, if it has one.
    pub fn past_leaf(&self, x: usize, y: usize, place: Vec3) -> f32 {
        let door = self.geometry.sector_at(self.west + x as i32, self.north + y as i32);
        let Some(along) = door.leaf() else { return 1.0 };
        let middle = Vec3::new(x as f32 + 0.5, y as f32 + 0.5, 0.0);
        let side = |place: Vec3| (place - middle).dot(Vec3::new(along.y, along.x, 0.0)) > 0.0;
        if side(place) == side(self.light) { 1.0 } else { door.shape.openness }
    }
}

/// From the north-west, in rows.
fn corner_number(is_east: bool, is_south: bool) -> usize {
    usize::from(is_east) + 2 * usize::from(is_south)
}
