//! Works out the luxels of one cell.

use std::cell::RefCell;

use super::ambient::Surroundings;
use super::falloff::{SPRITE_FACING, WRAP, falloff};
use super::lamps::{Lamp, Sun};
use super::luxels::{CellLight, GRID, ROW, STEPS, WallLuxels, encode};
use super::shadow::{self, LitRange, PropShadows};
use crate::math::{CellPosition, Side};
use crate::render::colour::Rgb;
use crate::render::geometry::{Geometry, LEAF_DEPTH, Shape};
use crate::render::props::Props;
use crate::render::vector::Vec3;

/// Bounds the time that a cell can take, however many lamps a level heaps up.
const MAX_LAMPS: usize = 40;
/// Likewise its memory: a wall of more than this many cells gets its luxels farther apart.
const MAX_FINE_HEIGHT: f32 = 6.0;
/// A lamp's shadows are the mean of those from these points, which softens their edges.
const LAMP_POINTS: [(f32, f32); 4] = [(0.17, 0.06), (-0.06, 0.17), (-0.17, -0.06), (0.06, -0.17)];
/// Likewise for the sun: turns to the side, as slopes.
const SUN_POINTS: [f32; 3] = [-0.06, 0.0, 0.06];
/// Of [`Plane::Air`](super::Plane::Air) above the floor.
const CHEST_HEIGHT: f32 = 0.45;
/// The ambient light on floor, ceiling and air, and on the walls to the east, south, west and north.
/// Unequal shares show the shape of a room that has no lamp.
const AMBIENT_SHARES: ([f32; 3], [f32; 4]) = ([0.9, 0.6, 1.4], [1.0, 0.7, 1.0, 0.7]);

/// A luxel in the making.
#[derive(Clone, Copy)]
struct Receiver {
    place: Vec3,
    /// Zero for the air, which faces every light.
    normal: Vec3,
    /// The point of the cell's grid that it stands over.
    ground: usize,
    ambient: Rgb,
    /// How much of the surroundings is in the way, from 0 to 1.
    cover: f32,
    direct: Rgb,
    flickering: f32,
}

thread_local! {
    static RECEIVERS: RefCell<Vec<Receiver>> = RefCell::new(Vec::with_capacity(32 * GRID));
}

/// The result reuses `memory`.
pub fn bake<'a>(
    geometry: &Geometry,
    cell: CellPosition,
    lamps: impl Iterator<Item = &'a Lamp>,
    sun: Option<&Sun>,
    props: &Props,
    mut memory: Vec<u32>,
) -> CellLight {
    RECEIVERS.with_borrow_mut(|receivers| {
        let surroundings = Surroundings::new(geometry, cell);
        let corner = Vec3::new(cell.x as f32, cell.y as f32, 0.0);
        let mut baker = Baker { geometry, props, corner, shape: surroundings.own().lit, receivers };
        let sides = baker.lay_out(&surroundings);
        if !surroundings.own().is_solid() {
            lamps.take(MAX_LAMPS).for_each(|lamp| baker.add_lamp(lamp));
            sun.inspect(|sun| baker.add_sun(sun));
        }
        let ambient_share = if surroundings.own().open_to_sky { 1.0 } else { props.ambient_share };
        let stains = geometry.style(surroundings.own()).stains;
        memory.clear();
        memory.extend(receivers.iter().map(|receiver| {
            let open = 1.0 - receiver.cover;
            let direct = 0.25 + 0.75 * open;
            let light =
                receiver.ambient * (ambient_share * open * open.sqrt()) + receiver.direct * direct;
            let is_air = receiver.normal == Vec3::default();
            let shown = if is_air { light } else { stains.dim(light, receiver.place) };
            encode(
                shown,
                receiver.flickering * direct * shown.brightest() / (light.brightest() + 1e-4),
            )
        }));
        CellLight { luxels: memory, sides }
    })
}

struct Baker<'a> {
    geometry: &'a Geometry,
    props: &'a Props,
    corner: Vec3,
    shape: Shape,
    receivers: &'a mut Vec<Receiver>,
}

/// A point of the grid, from the cell's corner. Those on the edges are drawn just inside.
fn grid_point(index: usize) -> Vec3 {
    let along = |at: usize| (at as f32 / STEPS as f32).clamp(0.004, 0.996);
    Vec3::new(along(index % ROW), along(index / ROW), 0.0)
}

impl Baker<'_> {
    /// Lists the receivers in the order of the luxels, with their ambient light.
    fn lay_out(&mut self, surroundings: &Surroundings) -> [WallLuxels; 4] {
        let Shape { floor, ceiling, .. } = self.shape;
        let ambient = surroundings.ambient(self.geometry);
        let corner = self.corner;
        let receiver = |ground: usize, z: f32, normal: Vec3, share: f32, cover: f32| Receiver {
            place: corner + grid_point(ground).raised(z),
            normal,
            ground,
            ambient: ambient.as_flattened()[ground] * share,
            cover,
            direct: Rgb::default(),
            flickering: 0.0,
        };
        self.receivers.clear();
        let planes = [
            (floor, 1.0, surroundings.over_floor()),
            (ceiling, -1.0, surroundings.under_ceiling()),
            ((floor + CHEST_HEIGHT).min(ceiling), 0.0, [[0.0; ROW]; ROW]),
        ];
        for ((z, up, covers), share) in planes.iter().zip(AMBIENT_SHARES.0) {
            let covers = covers.as_flattened().iter().enumerate();
            self.receivers.extend(
                covers.map(|(ground, &cover)| receiver(ground, *z, Vec3::UP * *up, share, cover)),
            );
        }
        Side::ALL.map(|side| {
            let start = self.receivers.len() as u32;
            let Some((bottom, top, inset)) = extent(surroundings, side) else {
                return WallLuxels::NONE;
            };
            let rows_per_cell = STEPS as f32 / ((top - bottom) / MAX_FINE_HEIGHT).ceil().max(1.0);
            let (first, last) = ((bottom * rows_per_cell).floor(), (top * rows_per_cell).ceil());
            let rows = ((last - first) as u32 + 1).max(2);
            for (row, along) in (0..rows).flat_map(|row| (0..ROW).map(move |along| (row, along))) {
                let ground = match side {
                    Side::East => along * ROW + STEPS - inset,
                    Side::South => (STEPS - inset) * ROW + along,
                    Side::West => along * ROW + inset,
                    Side::North => inset * ROW + along,
                };
                let z = (first + row as f32) / rows_per_cell;
                let cover = surroundings.before_wall(side, grid_point(ground).raised(z));
                self.receivers.push(receiver(
                    ground,
                    z,
                    Vec3::towards(side) * -1.0,
                    AMBIENT_SHARES.1[side as usize],
                    cover,
                ));
            }
            WallLuxels { start, rows, bottom: first / rows_per_cell, rows_per_cell }
        })
    }

    /// What `trace` finds for each point of the grid, or `None` if all are in shadow. Most cells are
    /// wholly lit or wholly dark, and nine rays tell.
    fn shadows(&self, mut trace: impl FnMut(Vec3) -> LitRange) -> Option<[LitRange; GRID]> {
        let Shape { floor, ceiling, .. } = self.shape;
        let mut at = |ground: usize| trace(self.corner + grid_point(ground));
        let few: [LitRange; 9] =
            std::array::from_fn(|index| at((index / 3 * ROW + index % 3) * STEPS / 2));
        if few.iter().all(|lit| lit.misses(floor, ceiling)) {
            None
        } else if few.iter().all(|lit| lit.covers(floor, ceiling)) {
            Some([LitRange::ALL; GRID])
        } else {
            Some(std::array::from_fn(at))
        }
    }

    fn add_lamp(&mut self, lamp: &Lamp) {
        let centre = lamp.place(self.geometry);
        let points = if lamp.is_wide { &[(0.013, 0.007)][..] } else { &LAMP_POINTS };
        let mut shadows = [None; LAMP_POINTS.len()];
        for (shadows, &(x, y)) in shadows.iter_mut().zip(points) {
            *shadows = self.shadows(|ground| {
                shadow::from_lamp(self.geometry, centre + Vec3::new(x, y, 0.0), ground)
            });
        }
        if shadows.iter().all(Option::is_none) {
            return;
        }
        let (colour, per_radius) =
            (lamp.colour * (1.0 / points.len() as f32), lamp.radius.powi(-2));
        let posts = if lamp.is_wide {
            PropShadows::default()
        } else {
            PropShadows::between(self.geometry, self.props, self.corner, centre)
        };
        let flickering = if lamp.flickers { colour.brightest() } else { 0.0 };
        for receiver in self.receivers.iter_mut() {
            let towards = centre - receiver.place;
            let squared = towards.dot(towards) + 0.01;
            if squared * per_radius < 1.0 {
                let (above, below) = falloff(squared * per_radius);
                let towards = towards * squared.sqrt().recip();
                let beam = lamp.spill - lamp.beam.dot(towards).min(0.0);
                let strength = above / below
                    * beam
                    * receiver.facing(towards)
                    * receiver.sees(&shadows)
                    * posts.let_through(receiver.place, centre);
                receiver.direct += colour * strength;
                receiver.flickering += flickering * strength;
            }
        }
    }

    fn add_sun(&mut self, sun: &Sun) {
        let mut brightness = 0.0_f32;
        let shadows = SUN_POINTS.map(|turn| {
            self.shadows(|ground| {
                let (lit, zone) = shadow::from_sun(
                    self.geometry,
                    sun.bearing + sun.bearing.right() * turn,
                    ground,
                );
                brightness = brightness.max(zone);
                lit
            })
        });
        if shadows.iter().all(Option::is_none) {
            return;
        }
        let towards = sun.bearing.raised(Sun::SLOPE);
        let far_off = towards * Sun::MAX_SHADOW;
        let posts =
            PropShadows::between(self.geometry, self.props, self.corner, self.corner + far_off);
        let (towards, colour) = (
            towards * towards.length().recip(),
            sun.colour * (brightness / SUN_POINTS.len() as f32),
        );
        for receiver in self.receivers.iter_mut() {
            let seen = receiver.sees(&shadows)
                * posts.let_through(receiver.place, receiver.place + far_off);
            receiver.direct += colour * (receiver.facing(towards) * seen);
        }
    }
}

impl Receiver {
    fn facing(&self, towards: Vec3) -> f32 {
        if self.normal == Vec3::default() {
            SPRITE_FACING
        } else {
            (self.normal.dot(towards) * (1.0 - WRAP) + WRAP).max(0.0)
        }
    }

    /// How many of the points of a light it sees.
    fn sees(&self, shadows: &[Option<[LitRange; GRID]>]) -> f32 {
        shadows.iter().flatten().map(|lit| lit[self.ground].at(self.place.z)).sum()
    }
}

/// The heights between which something may stand on `side`, and how many luxels inside the cell.
fn extent(surroundings: &Surroundings, side: Side) -> Option<(f32, f32, usize)> {
    let (own, next) = (surroundings.own(), surroundings.beside(side));
    let Shape { floor, ceiling, .. } = own.lit;
    if own.leaf().is_some_and(|along| along.dot(Vec3::towards(side)) == 0.0) {
        return Some((floor, ceiling, ((0.5 + LEAF_DEPTH) * STEPS as f32) as usize));
    }
    let is_whole = next.is_solid() || own.moves || next.moves;
    let has_riser = is_whole || next.lit.floor > floor;
    let has_lintel = is_whole || (next.lit.ceiling < ceiling && !next.open_to_sky);
    let bottom = if has_riser { floor } else { next.lit.ceiling.max(floor) };
    let top = if has_lintel { ceiling } else { next.lit.floor };
    (has_riser || has_lintel).then_some((bottom, top, 0))
}
