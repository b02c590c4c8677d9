//! One solid of a model, and how far any point is from its surface.

use std::f32::consts::TAU;

use super::material::Material;
use super::space::{Number, Transform, Vec3};

/// A solid centred on its own origin. Long shapes run along y.
#[derive(Clone, Copy, Debug)]
pub(super) enum Primitive {
    /// Round-ended, with a radius for the bottom and one for the top.
    Capsule {
        half_length: f32,
        radii: [f32; 2],
    },
    /// Flat-ended, with a radius for the bottom and one for the top.
    Cone {
        half_length: f32,
        radii: [f32; 2],
    },
    Ellipsoid {
        radii: Vec3,
    },
    Block {
        half_size: Vec3,
    },
    /// Lies in the xz plane.
    Ring {
        radius: f32,
        tube: f32,
    },
    /// Lies in the xy plane, its corners anticlockwise.
    Triangle {
        corners: [Vec3; 3],
        half_thickness: f32,
    },
}

/// What a part does to the parts made before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    Add,
    Carve,
    Stain,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub(super) transform: Transform,
    pub(super) shape: Primitive,
    pub(super) material: Material,
    pub(super) operation: Operation,
    /// The width of the fillet where it meets earlier parts, in model units.
    pub(super) blend: f32,
    rounding: f32,
    facets: Option<f32>,
}

impl Part {
    pub(super) fn new(transform: Transform, shape: Primitive, material: Material) -> Part {
        Part {
            transform,
            shape,
            material,
            operation: Operation::Add,
            blend: 0.0,
            rounding: 0.0,
            facets: None,
        }
    }

    /// Melts into earlier parts over this distance.
    pub fn blend(&mut self, distance: impl Number) -> &mut Part {
        self.blend = distance.float() * self.transform.scale;
        self
    }

    /// Turns about its own centre, as [`Transform::turned`] does.
    pub fn turned(&mut self, pitch: impl Number, yaw: impl Number, roll: impl Number) -> &mut Part {
        self.transform = self.transform.turned(pitch, yaw, roll);
        self
    }

    /// Rounds the edges of a block, rod or cone.
    pub fn round(&mut self, radius: impl Number) -> &mut Part {
        self.rounding = radius.float();
        self
    }

    /// Gives a rod or cone flat sides.
    pub fn facets(&mut self, count: i32) -> &mut Part {
        self.facets = Some(count as f32);
        self
    }

    /// Cuts a hollow out of earlier parts and lines it with this part's material.
    pub fn carve(&mut self) -> &mut Part {
        self.operation = Operation::Carve;
        self
    }

    /// Only recolours whatever of the earlier parts lies inside this one.
    pub fn stain(&mut self) -> &mut Part {
        self.operation = Operation::Stain;
        self
    }

    /// Half the size of the box round the part, along its own axes, in model units.
    pub(super) fn extent(&self) -> Vec3 {
        let local = match self.shape {
            Primitive::Capsule { half_length, radii } => {
                Vec3::splat(radii[0].max(radii[1])) + Vec3::Y * half_length
            }
            Primitive::Cone { half_length, radii } => {
                let to_corner = self.facets.map_or(1.0, |count| (TAU / count / 2.0).cos().recip());
                let radius = radii[0].max(radii[1]) * to_corner;
                Vec3::new(radius, half_length, radius)
            }
            Primitive::Ellipsoid { radii: half_size } | Primitive::Block { half_size } => half_size,
            Primitive::Ring { radius, tube } => Vec3::new(radius + tube, tube, radius + tube),
            Primitive::Triangle { corners, half_thickness } => {
                let widen = |size: Vec3, corner: Vec3| {
                    Vec3::new(size.x.max(corner.x.abs()), size.y.max(corner.y.abs()), size.z)
                };
                corners.into_iter().fold(Vec3::Z * half_thickness, widen)
            }
        };
        local * self.transform.scale
    }

    /// A point of the model in the part's own space.
    pub(super) fn local(&self, point: Vec3) -> Vec3 {
        self.transform.measure(point - self.transform.origin) / self.transform.scale
    }

    /// The distance to the surface in model units, negative inside.
    pub(super) fn distance(&self, point: Vec3) -> f32 {
        let point = self.local(point);
        let rounding = self.rounding;
        let radius_at = |half_length: f32, [bottom, top]: [f32; 2]| {
            bottom + (top - bottom) * (0.5 + 0.5 * point.y / half_length).clamp(0.0, 1.0)
        };
        let distance = match self.shape {
            Primitive::Capsule { half_length, radii } => {
                let beyond = (point.y.abs() - half_length).max(0.0);
                Vec3 { y: beyond, ..point }.length() - radius_at(half_length, radii)
            }
            Primitive::Cone { half_length, radii } => {
                let slant =
                    Vec3::new((radii[0] - radii[1]) / (2.0 * half_length), 1.0, 0.0).length();
                let side = (self.off_axis(point) - radius_at(half_length, radii)) / slant;
                let end = point.y.abs() - half_length;
                past_faces(Vec3::new(side + rounding, end + rounding, f32::MIN)) - rounding
            }
            Primitive::Ellipsoid { radii } => {
                let inverse = radii.map(f32::recip);
                let on_sphere = point.stretched(inverse) + Vec3::splat(1e-6);
                let length = on_sphere.length();
                length * (length - 1.0) / on_sphere.stretched(inverse).length()
            }
            Primitive::Block { half_size } => {
                past_faces(point.map(f32::abs) - half_size + Vec3::splat(rounding)) - rounding
            }
            Primitive::Ring { radius, tube } => {
                Vec3::new(self.off_axis(point) - radius, point.y, 0.0).length() - tube
            }
            Primitive::Triangle { corners: [a, b, c], half_thickness } => {
                let past = |from: Vec3, to: Vec3| (point - from).cross((to - from).normalized()).z;
                past(a, b).max(past(b, c)).max(past(c, a)).max(point.z.abs() - half_thickness)
            }
        };
        distance * self.transform.scale
    }

    /// The distance from the y axis; with facets, measured square to the nearest one.
    fn off_axis(&self, point: Vec3) -> f32 {
        let round = Vec3 { y: 0.0, ..point }.length();
        self.facets.map_or(round, |count| {
            let turn = point.x.atan2(point.z) / TAU * count;
            round * ((turn - turn.round()) * TAU / count).cos()
        })
    }
}

/// The distance to a box, given how far a point is past its faces on each axis.
fn past_faces(past: Vec3) -> f32 {
    past.map(|value| value.max(0.0)).length() + past.x.max(past.y).max(past.z).min(0.0)
}
