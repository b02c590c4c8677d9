//! Lights that move or last a moment: muzzle flashes, missiles, explosions.
//!
//! They have no time for shadow rays. Instead their light spreads outwards over the corners of the
//! cells, and each corner takes it through the one cell that lies towards the light.

use crate::render::geometry::{Geometry, Sector};
use crate::render::space::{Rgb, Spot, mix};
use crate::rules::Light;

/// A light for one frame, before it is known whether it is in view.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub at: Spot,
    /// Linear light.
    pub colour: Rgb,
    pub radius: f32,
}

impl Glow {
    pub fn new(at: Spot, light: &Light) -> Self {
        let radius = light.radius.clamp(0.1, RINGS as f32 - 1.0);
        Self { at, colour: Rgb::linear(light.colour) * light.strength, radius }
    }
}

/// A light with its shadows.
pub struct Flare {
    pub at: Spot,
    pub colour: Rgb,
    pub radius: f32,
    pub reach: Reach,
}

/// Rings of corners round the light's own cell.
const RINGS: usize = 8;

/// How much of a flare reaches the cells around it.
pub struct Reach {
    /// The index that the first of `cells` would have, if they began at the corner of the map.
    pub first: i32,
    /// Row by row, a byte for each corner: north-west, north-east, south-west, south-east.
    pub cells: [u32; Reach::SIDE * Reach::SIDE],
}

impl Reach {
    pub const SIDE: usize = 2 * RINGS - 1;
}

impl Flare {
    /// In one frame; the nearest win.
    pub const MOST: usize = 32;

    /// `eye` decides which side of a shut door is the one that shows.
    pub fn new(glow: Glow, geometry: &Geometry, eye: Spot) -> Self {
        let Glow { at, colour, radius } = glow;
        let (west, north) = (at.x as i32 + 1 - RINGS as i32, at.y as i32 + 1 - RINGS as i32);
        let origin = Spot::new(west as f32, north as f32, 0.0);
        let spread = Spread { geometry, west, north, light: at - origin };
        let rings = (radius as usize + 2).min(RINGS);
        let corners = spread.corners(rings);

        let mut cells = [0; Reach::SIDE * Reach::SIDE];
        let range = RINGS - rings..RINGS + rings - 1;
        for (x, y) in range.clone().flat_map(|y| range.clone().map(move |x| (x, y))) {
            let shown = 255.0 * spread.past_leaf(x, y, eye - origin);
            let four = [corners[y][x], corners[y][x + 1], corners[y + 1][x], corners[y + 1][x + 1]];
            cells[y * Reach::SIDE + x] =
                u32::from_le_bytes(four.map(|corner| (corner * shown) as u8));
        }
        Self {
            at,
            colour,
            radius,
            reach: Reach { first: north * Reach::SIDE as i32 + west, cells },
        }
    }
}

/// Coordinates count from the north-west corner of the reach.
struct Spread<'a> {
    geometry: &'a Geometry,
    west: i32,
    north: i32,
    light: Spot,
}

impl Spread<'_> {
    fn corners(&self, rings: usize) -> [[f32; 2 * RINGS]; 2 * RINGS] {
        let mut corners = [[0.0; 2 * RINGS]; 2 * RINGS];
        // A corner, the next one inwards, and the cell between them.
        let outwards = |ring: usize| {
            let (low, high) = (RINGS - 1 - ring, RINGS + ring);
            [(low, low + 1, low), (high, high - 1, high - 1)]
        };
        for (x_ring, y_ring) in (0..rings).flat_map(|x| (0..rings).map(move |y| (x, y))) {
            for (x, inner_x, cell_x) in outwards(x_ring) {
                for (y, inner_y, cell_y) in outwards(y_ring) {
                    let corner = Spot::new(x as f32, y as f32, 0.0);
                    let (across, down) =
                        ((corner.x - self.light.x).abs(), (corner.y - self.light.y).abs());
                    let diagonal = corners[inner_y][inner_x];
                    let arriving = if x_ring + y_ring == 0 {
                        self.past_leaf(cell_x, cell_y, corner)
                    } else if y_ring == 0 || (x_ring > 0 && across > down) {
                        mix(corners[y][inner_x], diagonal, down / across.max(1.0))
                    } else {
                        mix(corners[inner_y][x], diagonal, across / down.max(1.0))
                    };
                    let passing = if x_ring + y_ring == 0 {
                        1.0
                    } else {
                        self.passing(self.sector(cell_x, cell_y))
                    };
                    // Two walls that touch at the corner let nothing through between them.
                    let is_pinched =
                        self.sector((cell_x + x).wrapping_sub(inner_x), cell_y).is_solid()
                            && self.sector(cell_x, (cell_y + y).wrapping_sub(inner_y)).is_solid()
                            && !self
                                .sector(
                                    (cell_x + x).wrapping_sub(inner_x),
                                    (cell_y + y).wrapping_sub(inner_y),
                                )
                                .is_solid();
                    corners[y][x] = if is_pinched { 0.0 } else { arriving.min(passing) };
                }
            }
        }
        corners
    }

    fn sector(&self, x: usize, y: usize) -> &Sector {
        self.geometry.sector_at(self.west + x as i32, self.north + y as i32)
    }

    /// How much light at the flare's height gets through a cell.
    fn passing(&self, sector: &Sector) -> f32 {
        let above = if sector.open_to_sky { f32::MIN } else { self.light.z - sector.shape.ceiling };
        let outside = (sector.shape.floor - self.light.z).max(above);
        (1.0 - outside).clamp(0.0, 1.0).min(sector.shape.openness)
    }

    /// How much light gets to `place` past the sliding door in a cell, if it has one.
    fn past_leaf(&self, x: usize, y: usize, place: Spot) -> f32 {
        let door = self.sector(x, y);
        let Some(along) = door.leaf() else { return 1.0 };
        let middle = Spot::new(x as f32 + 0.5, y as f32 + 0.5, 0.0);
        let side = |place: Spot| (place - middle).dot(Spot::new(along.y, along.x, 0.0)) > 0.0;
        if side(place) == side(self.light) { 1.0 } else { door.shape.openness }
    }
}
