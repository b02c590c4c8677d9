//! How far any point is from the surface of one part. Most of a bake is spent here, so whatever
//! does not depend on the point is worked out beforehand.

use std::f32::consts::TAU;

use super::part::{Part, Primitive};
use super::space::{Transform, Vec3, greater, lesser};

/// A radius that changes evenly along the y axis.
#[derive(Clone, Copy)]
struct Taper {
    half_length: f32,
    middle: f32,
    per_unit: f32,
}

impl Taper {
    fn new(half_length: f32, [bottom, top]: [f32; 2], scale: f32) -> Taper {
        let per_unit = (top - bottom) / (2.0 * half_length).max(1e-6);
        Taper { half_length: half_length * scale, middle: 0.5 * (bottom + top) * scale, per_unit }
    }

    /// The nearest height that lies between the ends.
    fn within(&self, y: f32) -> f32 {
        lesser(greater(y, -self.half_length), self.half_length)
    }

    fn radius(&self, y: f32) -> f32 {
        self.middle + self.per_unit * self.within(y)
    }
}

/// A [`Primitive`] in model units.
#[derive(Clone, Copy)]
enum Shape {
    Capsule(Taper),
    Cone {
        taper: Taper,
        per_slant: f32,
    },
    Ellipsoid {
        per_radius: Vec3,
    },
    Block {
        half_size: Vec3,
    },
    Ring {
        radius: f32,
        tube: f32,
    },
    /// Each edge is a line: its outward normal in `x` and `y`, and its distance from the origin in `z`.
    Triangle {
        edges: [Vec3; 3],
        half_thickness: f32,
    },
}

pub(super) struct DistanceField {
    transform: Transform,
    shape: Shape,
    rounding: f32,
    facets: Option<f32>,
}

impl DistanceField {
    pub fn of(part: &Part) -> DistanceField {
        let scale = part.transform.scale;
        let shape = match part.shape {
            Primitive::Capsule { half_length, radii } => {
                Shape::Capsule(Taper::new(half_length, radii, scale))
            }
            Primitive::Cone { half_length, radii } => {
                let taper = Taper::new(half_length, radii, scale);
                Shape::Cone { taper, per_slant: taper.per_unit.hypot(1.0).recip() }
            }
            Primitive::Ellipsoid { radii } => {
                Shape::Ellipsoid { per_radius: (radii * scale).map(f32::recip) }
            }
            Primitive::Block { half_size } => Shape::Block { half_size: half_size * scale },
            Primitive::Ring { radius, tube } => {
                Shape::Ring { radius: radius * scale, tube: tube * scale }
            }
            Primitive::Triangle { corners: [a, b, c], half_thickness } => {
                let edge = |(from, to): (Vec3, Vec3)| {
                    let normal = (to - from).normalized().cross(Vec3::Z);
                    Vec3 { z: normal.dot(from) * scale, ..normal }
                };
                let edges = [(a, b), (b, c), (c, a)].map(edge);
                Shape::Triangle { edges, half_thickness: half_thickness * scale }
            }
        };
        let (rounding, facets) = (part.rounding * scale, part.facets);
        DistanceField { transform: part.transform, shape, rounding, facets }
    }

    /// The distance to the surface in model units, negative inside.
    pub fn distance(&self, point: Vec3) -> f32 {
        self.distances([point])[0]
    }

    /// Several points cost little more than one: the shape is chosen once, and they share vectors.
    #[inline(always)]
    pub fn distances<const N: usize>(&self, mut points: [Vec3; N]) -> [f32; N] {
        for point in &mut points {
            *point = self.transform.measure(*point - self.transform.origin);
        }
        let rounding = self.rounding;
        match self.shape {
            Shape::Capsule(taper) => at_each(points, |point| {
                Vec3 { y: point.y - taper.within(point.y), ..point }.length()
                    - taper.radius(point.y)
            }),
            Shape::Cone { taper, per_slant } => at_each(points, |point| {
                let side = (self.off_axis(point) - taper.radius(point.y)) * per_slant;
                let end = point.y.abs() - taper.half_length;
                past_faces(Vec3::new(side + rounding, end + rounding, f32::MIN)) - rounding
            }),
            Shape::Ellipsoid { per_radius } => at_each(points, |point| {
                let on_sphere = point.stretched(per_radius) + Vec3::splat(1e-6);
                let length = on_sphere.length();
                length * (length - 1.0) / on_sphere.stretched(per_radius).length()
            }),
            Shape::Block { half_size } => at_each(points, |point| {
                past_faces(point.map(f32::abs) - half_size + Vec3::splat(rounding)) - rounding
            }),
            Shape::Ring { radius, tube } => at_each(points, |point| {
                Vec3::new(self.off_axis(point) - radius, point.y, 0.0).length() - tube
            }),
            Shape::Triangle { edges: [a, b, c], half_thickness } => at_each(points, |point| {
                let past = |edge: Vec3| edge.dot(Vec3 { z: -1.0, ..point });
                greater(greater(past(a), past(b)), greater(past(c), point.z.abs() - half_thickness))
            }),
        }
    }

    /// The distance from the y axis; with facets, measured square to the nearest one.
    #[inline(always)]
    fn off_axis(&self, point: Vec3) -> f32 {
        let round = Vec3 { y: 0.0, ..point }.length();
        self.facets.map_or(round, |count| {
            let turn = point.x.atan2(point.z) / TAU * count;
            round * ((turn - turn.round()) * TAU / count).cos()
        })
    }
}

/// As `array::map`, which the compiler does not always inline.
#[inline(always)]
fn at_each<const N: usize>(points: [Vec3; N], distance: impl Fn(Vec3) -> f32) -> [f32; N] {
    let mut distances = [0.0; N];
    for index in 0..N {
        distances[index] = distance(points[index]);
    }
    distances
}

/// The distance to a box, given how far a point is past its faces on each axis.
#[inline(always)]
fn past_faces(past: Vec3) -> f32 {
    let inside = lesser(greater(greater(past.x, past.y), past.z), 0.0);
    past.map(|value| greater(value, 0.0)).length() + inside
}
