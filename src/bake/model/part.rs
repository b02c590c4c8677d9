//! One solid of a model.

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
    pub(super) rounding: f32,
    pub(super) facets: Option<f32>,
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
    #[inline(never)]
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
}
