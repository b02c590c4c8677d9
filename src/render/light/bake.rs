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
/// In nanoseconds: following a shadow ray, and lighting a luxel from one source.
const RAY_COST: usize = 200;
const LUXEL_COST: usize = 25;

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
        let cost = 4 * receivers.len() * LUXEL_COST;
        let mut baker = Baker { geometry, props, corner, cut: own.cut, shape, receivers, cost };
        if !own.is_solid() {
            lamps.take(MAX_LAMPS).for_each(|lamp| baker.add_lamp(lamp));
            sun.inspect(|sun| baker.add_sun(sun));
        }
        let cost = (baker.cost / 1000) as u32;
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
        SpaceLight { luxels: memory, faces, cost }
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
    /// So far, in nanoseconds.
    cost: usize,
}

/// What the points of one light reach of a space.
#[derive(Default)]
struct Shadows {
    /// How many reach all of it.
    whole: f32,
    /// For each that reaches a part: what it does over each point of the grid.
    parts: [Option<[LitRange; GRID]>; LAMP_POINTS.len()],
}

impl Shadows {
    fn are_total(&self) -> bool {
        self.whole == 0.0 && self.parts[0].is_none()
    }

    /// How many of the points a receiver sees.
    fn seen_by(&self, receiver: &Receiver) -> f32 {
        let parts = self.parts.iter().map_while(Option::as_ref);
        parts.fold(self.whole, |sum, lit| sum + lit[receiver.ground].at(receiver.place.z))
    }
}

impl Baker<'_> {
    /// Adds one point of a light, as `trace` finds it from each point of the grid. Most cells are
    /// wholly lit or wholly dark, and nine rays tell.
    fn trace(&mut self, shadows: &mut Shadows, mut trace: impl FnMut(Vec3) -> LitRange) {
        let Shape { floor, ceiling, .. } = self.shape;
        let mut at = |ground: usize| trace(self.corner + grid_point(self.cut, ground));
        let few: [LitRange; 9] =
            std::array::from_fn(|index| at((index / 3 * ROW + index % 3) * STEPS / 2));
        self.cost += few.len() * RAY_COST;
        if few.iter().all(|lit| lit.misses(floor, ceiling)) {
            return;
        }
        if few.iter().all(|lit| lit.covers(floor, ceiling)) {
            shadows.whole += 1.0;
        } else if let Some(part) = shadows.parts.iter_mut().find(|part| part.is_none()) {
            *part = Some(std::array::from_fn(at));
            self.cost += GRID * RAY_COST;
        }
    }

    fn add_lamp(&mut self, lamp: &Lamp) {
        let centre = lamp.place(self.geometry);
        let points = if lamp.is_wide { &[(0.013, 0.007)][..] } else { &LAMP_POINTS };
        let (geometry, mut shadows) = (self.geometry, Shadows::default());
        for &(x, y) in points {
            let point = Some(centre + Vec3::new(x, y, 0.0));
            // A lamp may stand nearer to a wall than its points reach.
            let point = point
                .filter(|&point| !self.geometry.sector_under(point).is_solid())
                .unwrap_or(centre);
            self.trace(&mut shadows, |ground| shadow::from_lamp(geometry, point, ground));
        }
        if shadows.are_total() {
            return;
        }
        self.cost += self.receivers.len() * LUXEL_COST;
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
            let seen = if squared * per_radius < 1.0 { shadows.seen_by(receiver) } else { 0.0 };
            if seen > 0.0 {
                let (above, below) = falloff(squared * per_radius);
                let towards = towards * squared.sqrt().recip();
                let beam = lamp.spill - lamp.beam.dot(towards).min(0.0);
                let strength = above / below
                    * beam
                    * receiver.facing(towards)
                    * seen
                    * posts.let_through(receiver.place, centre);
                receiver.direct += colour * strength;
                receiver.flickering += flickering * strength;
            }
        }
    }

    fn add_sun(&mut self, sun: &Sun) {
        let (geometry, mut shadows, mut brightness) = (self.geometry, Shadows::default(), 0.0_f32);
        for turn in SUN_POINTS {
            self.trace(&mut shadows, |ground| {
                let (lit, zone) =
                    shadow::from_sun(geometry, sun.bearing + sun.bearing.right() * turn, ground);
                brightness = brightness.max(zone);
                lit
            });
        }
        if shadows.are_total() {
            return;
        }
        self.cost += self.receivers.len() * LUXEL_COST;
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
            let seen = shadows.seen_by(receiver)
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
}
