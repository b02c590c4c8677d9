//! Works out the luxels of one space.

use std::cell::RefCell;

use super::ambient::Surroundings;
use super::direct::DirectLight;
use super::lamps::{Lamp, Sun};
use super::luxels::{GRID, Plane, STEPS, SpaceLight, encode};
use super::range::LitRange;
use super::receivers::{Receiver, grid_point, has_ceiling, lay_out, luxel_count, outer_heights};
use super::sampling::{self, Reach};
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
    static MEMORY: RefCell<(Vec<Receiver>, DirectLight)> =
        RefCell::new((Vec::with_capacity(32 * GRID), DirectLight::with_capacity(32 * GRID)));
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
    MEMORY.with_borrow_mut(|(receivers, direct)| {
        let surroundings = Surroundings::new(geometry, cell, sector);
        let corner = Vec3::new(cell.x as f32, cell.y as f32, 0.0);
        let (own, faces) = (surroundings.own, lay_out(geometry, &surroundings, corner, receivers));
        direct.begin(receivers);
        let mut shape = outer_heights(own, corner);
        // Under the sky a riser may be taller. Its last row can lie a step above its top.
        let tops = receivers.iter().map(|receiver| receiver.place.z - 1.0 / STEPS as f32);
        shape.ceiling = tops.fold(shape.ceiling, f32::max);
        let cost = 4 * receivers.len() * LUXEL_COST;
        let shadows = Shadows { whole: 0.0, part_count: 0, parts: [[LitRange::NONE; _]; _] };
        let mut baker = Baker {
            geometry,
            props,
            corner,
            cut: own.cut,
            shape,
            receivers,
            direct,
            shadows,
            cost,
        };
        if !own.is_solid() {
            lamps.take(MAX_LAMPS).for_each(|lamp| baker.add_lamp(lamp));
            sun.inspect(|sun| baker.add_sun(sun));
        }
        let cost = (baker.cost / 1000) as u32;
        let is_outdoors = geometry[geometry.highest(sector)].open_to_sky;
        let ambient_share = if is_outdoors { 1.0 } else { props.ambient_share() };
        let stains = geometry.style(own).stains;
        memory.clear();
        memory.reserve_exact(luxel_count(own, receivers));
        memory.extend(receivers.iter().enumerate().map(|(index, receiver)| {
            let (lit, flickering) = direct.on(index);
            let open = 1.0 - receiver.cover;
            let reaching = 0.25 + 0.75 * open;
            let light = receiver.ambient * (ambient_share * open * open.sqrt()) + lit * reaching;
            let is_air = receiver.normal == Vec3::default();
            let shown = if is_air { light } else { stains.dim(light, receiver.place) };
            encode(shown, flickering * reaching * shown.brightest() / (light.brightest() + 1e-4))
        }));
        if !has_ceiling(own) {
            // A sample at the very edge of the next cell's ceiling may read it, so it is like the floor.
            memory.extend_from_within(..GRID);
            memory[Plane::Ceiling.start()..].rotate_right(GRID);
        }
        SpaceLight { luxels: memory, faces, cost }
    })
}

struct Baker<'a> {
    geometry: &'a Geometry,
    props: &'a Props,
    corner: Vec3,
    cut: Cut,
    /// Its lowest floor, and its highest ceiling or riser.
    shape: Shape,
    receivers: &'a [Receiver],
    direct: &'a mut DirectLight,
    /// Of the light that is being added.
    shadows: Shadows,
    /// So far, in nanoseconds.
    cost: usize,
}

/// What the points of one light reach of a space.
struct Shadows {
    /// How many reach all of it, and how many a part.
    whole: f32,
    part_count: usize,
    /// What each of these does over each point of the grid.
    parts: [[LitRange; GRID]; LAMP_POINTS.len()],
}

impl Shadows {
    fn clear(&mut self) {
        (self.whole, self.part_count) = (0.0, 0);
    }

    fn are_total(&self) -> bool {
        self.whole == 0.0 && self.part_count == 0
    }

    /// The share of a light of so many points that each receiver gets, unless all get all. `source` tells
    /// where the light is, as seen from a place.
    fn shares<'a>(
        &'a self,
        points: usize,
        receivers: &'a [Receiver],
        posts: &'a PropShadows,
        source: impl Fn(Vec3) -> Vec3 + 'a,
    ) -> Option<impl Fn(usize) -> f32 + 'a> {
        (self.whole < points as f32 || !posts.is_empty()).then_some(move |index: usize| {
            let Receiver { place, ground, .. } = receivers[index];
            let parts = self.parts[..self.part_count].iter();
            let seen = parts.fold(self.whole, |sum, lit| sum + lit[ground].at(place.z));
            seen / points as f32 * posts.let_through(place, source(place))
        })
    }
}

impl Baker<'_> {
    /// Adds one point of a light to the shadows, as `trace` finds it from a place on the ground.
    fn trace(&mut self, mut trace: impl FnMut(Vec3) -> LitRange) {
        let (Shape { floor, ceiling, .. }, shadows) = (self.shape, &mut self.shadows);
        let mut at = |ground: usize| {
            self.cost += RAY_COST;
            trace(self.corner + grid_point(self.cut, ground))
        };
        match sampling::find(&mut shadows.parts[shadows.part_count], (floor, ceiling), &mut at) {
            Reach::None => {}
            Reach::Whole => shadows.whole += 1.0,
            Reach::Part => shadows.part_count += 1,
        }
    }

    fn add_lamp(&mut self, lamp: &Lamp) {
        let centre = lamp.place(self.geometry);
        let points = if lamp.is_wide { &[(0.013, 0.007)][..] } else { &LAMP_POINTS };
        let geometry = self.geometry;
        self.shadows.clear();
        for &(x, y) in points {
            let point = Some(centre + Vec3::new(x, y, 0.0));
            // A lamp may stand nearer to a wall than its points reach.
            let point = point
                .filter(|&point| !self.geometry.sector_under(point).is_solid())
                .unwrap_or(centre);
            self.trace(|ground| shadow::from_lamp(geometry, point, ground));
        }
        if self.shadows.are_total() {
            return;
        }
        self.cost += self.receivers.len() * LUXEL_COST;
        let posts = if lamp.is_wide {
            PropShadows::default()
        } else {
            PropShadows::between(self.geometry, self.props, (self.corner, self.shape), centre)
        };
        let seen = self.shadows.shares(points.len(), self.receivers, &posts, |_| centre);
        self.direct.add_lamp(lamp, centre, seen);
    }

    fn add_sun(&mut self, sun: &Sun) {
        let (geometry, mut brightness) = (self.geometry, 0.0_f32);
        self.shadows.clear();
        for turn in SUN_POINTS {
            self.trace(|ground| {
                let (lit, zone) =
                    shadow::from_sun(geometry, sun.bearing + sun.bearing.right() * turn, ground);
                brightness = brightness.max(zone);
                lit
            });
        }
        if self.shadows.are_total() {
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
        let seen =
            self.shadows.shares(SUN_POINTS.len(), self.receivers, &posts, |place| place + far_off);
        self.direct.add_sun(sun.colour * brightness, towards * towards.length().recip(), seen);
    }
}
