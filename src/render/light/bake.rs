//! Works out the luxels of one space.

use std::cell::RefCell;

use super::ambient::Surroundings;
use super::falloff::{SPRITE_FACING, WRAP, falloff};
use super::lamps::{Lamp, Sun};
use super::luxels::{GRID, ROW, STEPS, SpaceLight, encode};
use super::range::LitRange;
use super::receivers::{Receiver, grid_point, lay_out, outer_heights};
use super::shadow::{self, PropShadows};
use crate::math::CellPosition;
use crate::render::geometry::Geometry;
use crate::render::props::Props;
use crate::render::sector::{Cut, Shape};
use crate::render::vector::Vec3;

/// Bounds the time that a cell can take, however many lamps a level heaps up.
const MAX_LAMPS: usize = 40;
/// A lamp's shadows are the mean of those from these points, which softens their edges.
const LAMP_POINTS: [(f32, f32); 4] = [(0.17, 0.06), (-0.06, 0.17), (-0.17, -0.06), (0.06, -0.17)];
/// Likewise for the sun: turns to the side, as slopes.
const SUN_POINTS: [f32; 3] = [-0.06, 0.0, 0.06];
thread_local! {
    static RECEIVERS: RefCell<Vec<Receiver>> = RefCell::new(Vec::with_capacity(32 * GRID));
}

/// The result reuses `memory`.
pub fn bake<'a>(
    geometry: &Geometry,
    (cell, sector): (CellPosition, u32),
    lamps: impl Iterator<Item = &'a Lamp>,
    sun: Option<&Sun>,
    props: &Props,
    mut memory: Vec<u32>,
) -> SpaceLight {
    RECEIVERS.with_borrow_mut(|receivers| {
        let surroundings = Surroundings::new(geometry, cell, sector);
        let corner = Vec3::new(cell.x as f32, cell.y as f32, 0.0);
        let (own, faces) = (surroundings.own, lay_out(geometry, &surroundings, corner, receivers));
        let shape = outer_heights(own, corner);
        let mut baker = Baker { geometry, props, corner, cut: own.cut, shape, receivers };
        if !own.is_solid() {
            lamps.take(MAX_LAMPS).for_each(|lamp| baker.add_lamp(lamp));
            sun.inspect(|sun| baker.add_sun(sun));
        }
        let is_outdoors = geometry[geometry.highest(sector)].open_to_sky;
        let ambient_share = if is_outdoors { 1.0 } else { props.ambient_share };
        let stains = geometry.style(own).stains;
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
        SpaceLight { luxels: memory, faces }
    })
}

struct Baker<'a> {
    geometry: &'a Geometry,
    props: &'a Props,
    corner: Vec3,
    cut: Cut,
    /// Its lowest floor and highest ceiling.
    shape: Shape,
    receivers: &'a mut Vec<Receiver>,
}

impl Baker<'_> {
    /// What `trace` finds for each point of the grid, or `None` if all are in shadow. Most cells are
    /// wholly lit or wholly dark, and nine rays tell.
    fn shadows(&self, mut trace: impl FnMut(Vec3) -> LitRange) -> Option<[LitRange; GRID]> {
        let Shape { floor, ceiling, .. } = self.shape;
        let mut at = |ground: usize| trace(self.corner + grid_point(self.cut, ground));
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
            let point = Some(centre + Vec3::new(x, y, 0.0));
            // A lamp may stand nearer to a wall than its points reach.
            let point = point
                .filter(|&point| !self.geometry.sector_under(point).is_solid())
                .unwrap_or(centre);
            *shadows = self.shadows(|ground| shadow::from_lamp(self.geometry, point, ground));
        }
        if shadows.iter().all(Option::is_none) {
            return;
        }
        let (colour, per_radius) =
            (lamp.colour * (1.0 / points.len() as f32), lamp.radius.powi(-2));
        let posts = if lamp.is_wide {
            PropShadows::default()
        } else {
            PropShadows::between(self.geometry, self.props, (self.corner, self.shape), centre)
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
        let posts = PropShadows::between(
            self.geometry,
            self.props,
            (self.corner, self.shape),
            self.corner + far_off,
        );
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
