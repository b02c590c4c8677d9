//! Lights that move or last a moment: muzzle flashes, missiles, explosions.

use super::occluders::Occluders;
use super::spread::{CORNERS, RINGS, Spread};
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::vector::Vec3;
use crate::rules::Light;

/// A light for one frame, before it is known whether it is in view.
#[derive(Clone, Copy, Debug)]
pub struct PointLight {
    pub at: Vec3,
    /// Linear light.
    pub colour: Rgb,
    pub radius: f32,
}

impl PointLight {
    pub fn new(at: Vec3, light: &Light) -> Self {
        let radius = light.radius.clamp(0.1, RINGS as f32 - 1.0);
        Self { at, colour: Rgb::linear(light.colour) * light.strength, radius }
    }
}

/// A light with its shadows.
pub struct DynamicLight {
    pub at: Vec3,
    pub colour: Rgb,
    pub radius: f32,
    pub per_squared_radius: f32,
    pub shadows: ShadowGrid,
    pub occluders: Occluders,
}

/// How much of a dynamic light reaches the cells around it.
pub struct ShadowGrid {
    /// The index that the first of `cells` would have, if they began at the corner of the map.
    pub first: i32,
    /// Row by row, a byte for each corner: north-west, north-east, south-west, south-east.
    pub cells: [u32; ShadowGrid::SIDE * ShadowGrid::SIDE],
}

impl ShadowGrid {
    /// One more than there are cells, so that a row is packed as a whole.
    pub const SIDE: usize = CORNERS;
}

impl DynamicLight {
    /// In one frame; the nearest win.
    pub const MAX_COUNT: usize = 32;

    /// `eye` decides which side of a shut door is the one that shows.
    pub fn new(glow: PointLight, geometry: &Geometry, eye: Vec3) -> Self {
        let PointLight { at, colour, radius } = glow;
        let (west, north) = (at.x as i32 + 1 - RINGS as i32, at.y as i32 + 1 - RINGS as i32);
        let origin = Vec3::new(west as f32, north as f32, 0.0);
        let spread = Spread::new(geometry, [west, north], at - origin, radius);
        let corners = spread.corners();

        let mut cells = [0; ShadowGrid::SIDE * ShadowGrid::SIDE];
        for y in spread.rows() {
            let row = &mut cells.as_chunks_mut::<{ ShadowGrid::SIDE }>().0[y];
            let [north, south] = [corners[y], corners[y + 1]];
            let [north_east, south_east] =
                [north, south].map(|west| (u128::from_le_bytes(west) >> 8).to_le_bytes());
            *row = std::array::from_fn(|x| {
                u32::from_le_bytes([north[x], north_east[x], south[x], south_east[x]])
            });
            if spread.has_diagonals(y) || spread.has_leaves {
                for x in spread.cells_in(y) {
                    let mut four = spread.beside_diagonal(x, y, row[x].to_le_bytes());
                    if spread.has_leaves {
                        let shown = spread.past_leaf(x, y, eye - origin);
                        four = four.map(|corner| (f32::from(corner) * shown) as u8);
                    }
                    row[x] = u32::from_le_bytes(four);
                }
            }
        }
        Self {
            at,
            colour,
            radius,
            per_squared_radius: 1.0 / (radius * radius),
            occluders: spread.occluders,
            shadows: ShadowGrid { first: north * ShadowGrid::SIDE as i32 + west, cells },
        }
    }
}
