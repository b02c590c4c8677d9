//! The sculptor's tools: every way to add something to a model. Each has hundreds of callers and runs
//! seldom, so none is inlined, which shortens a clean build.

use super::super::ramp::Ramp;
use super::flame::{Flame, FlameKind};
use super::material::Material;
use super::part::{Part, Primitive};
use super::space::{Number, Point, Transform, Vec3, vec3};

/// A coloured point light that falls on the model itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct PointLight {
    pub position: Vec3,
    /// The distance at which half the strength is left.
    pub reach: f32,
    pub strength: f32,
    pub ramp: Ramp,
}

/// Solids, lights and flames. Order matters: a part blends with, carves or stains earlier ones.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub(super) parts: Vec<Part>,
    pub(super) lamps: Vec<PointLight>,
    pub(super) flames: Vec<Flame>,
    /// The index of the first part of each outermost [`Model::within`].
    pub(super) groups: Vec<usize>,
    /// Where new things are placed.
    pub(super) transform: Transform,
}

impl Model {
    /// Sculpts with coordinates measured in `transform`.
    pub fn within(&mut self, transform: Transform, sculpt: impl FnOnce(&mut Model)) {
        let mut sculpt = Some(sculpt);
        self.nested(&transform, &mut |model| sculpt.take().expect("it is called once")(model));
    }

    #[inline(never)]
    fn nested(&mut self, &transform: &Transform, sculpt: &mut dyn FnMut(&mut Model)) {
        let (outer, first_part, groups) = (self.transform, self.parts.len(), self.groups.len());
        self.transform = outer.nest(transform);
        sculpt(self);
        self.transform = outer;
        self.groups.truncate(groups);
        self.groups.push(first_part);
    }

    /// Sculpts twice: as written, and with left and right swapped.
    pub fn mirrored(&mut self, sculpt: impl Fn(&mut Model)) {
        let mut sculpt: &dyn Fn(&mut Model) = &sculpt;
        sculpt(self);
        self.nested(&Transform::default().mirrored(), &mut sculpt);
    }

    /// Sculpts `count` times, evenly spaced round the y axis.
    pub fn around(&mut self, count: i32, sculpt: impl Fn(&mut Model)) {
        for index in 0..count {
            self.within(
                Transform::default().turned(0, 360.0 * index as f32 / count as f32, 0),
                &sculpt,
            );
        }
    }

    #[inline(never)]
    pub fn ball(
        &mut self,
        centre: impl Point,
        radius: impl Number,
        material: Material,
    ) -> &mut Part {
        self.egg(centre, Vec3::splat(radius.float()), material)
    }

    /// An ellipsoid.
    #[inline(never)]
    pub fn egg(&mut self, centre: impl Point, radii: impl Point, material: Material) -> &mut Part {
        self.add(Transform::at(centre), Primitive::Ellipsoid { radii: radii.into() }, material)
    }

    /// A box that reaches `half_size` from its centre each way.
    #[inline(never)]
    pub fn block(
        &mut self,
        centre: impl Point,
        half_size: impl Point,
        material: Material,
    ) -> &mut Part {
        self.add(Transform::at(centre), Primitive::Block { half_size: half_size.into() }, material)
    }

    /// A ring lying flat, made of a tube with the radius `tube`.
    #[inline(never)]
    pub fn ring(
        &mut self,
        centre: impl Point,
        radius: impl Number,
        tube: impl Number,
        material: Material,
    ) -> &mut Part {
        let shape = Primitive::Ring { radius: radius.float(), tube: tube.float() };
        self.add(Transform::at(centre), shape, material)
    }

    /// A round-ended stick whose radius runs from `start` to `end`.
    #[inline(never)]
    pub fn limb(
        &mut self,
        from: impl Point,
        to: impl Point,
        start: impl Number,
        end: impl Number,
        material: Material,
    ) -> &mut Part {
        let (transform, half_length) = between(from.into(), to.into());
        self.add(
            transform,
            Primitive::Capsule { half_length, radii: [start.float(), end.float()] },
            material,
        )
    }

    /// A flat-ended stick with a radius for each end.
    #[inline(never)]
    pub fn cone(
        &mut self,
        base: impl Point,
        top: impl Point,
        base_radius: impl Number,
        top_radius: impl Number,
        material: Material,
    ) -> &mut Part {
        let radii = [base_radius.float(), top_radius.float()];
        let (transform, half_length) = between(base.into(), top.into());
        self.add(transform, Primitive::Cone { half_length, radii }, material)
    }

    /// A cylinder.
    #[inline(never)]
    pub fn rod(
        &mut self,
        from: impl Point,
        to: impl Point,
        radius: impl Number,
        material: Material,
    ) -> &mut Part {
        self.cone(from, to, radius, radius, material)
    }

    /// A limb that ends in a point.
    #[inline(never)]
    pub fn spike(
        &mut self,
        from: impl Point,
        tip: impl Point,
        radius: impl Number,
        material: Material,
    ) -> &mut Part {
        self.limb(from, tip, radius, 0.25, material)
    }

    /// A horn, tail or hose: a tapering curve that bends towards `pull` on its way.
    #[inline(never)]
    pub fn curve(
        &mut self,
        from: impl Point,
        pull: impl Point,
        to: impl Point,
        start: impl Number,
        end: impl Number,
        material: Material,
    ) {
        const PIECES: usize = 5;
        let (from, pull, to): (Vec3, Vec3, Vec3) = (from.into(), pull.into(), to.into());
        let point = |share| from.lerp(pull, share).lerp(pull.lerp(to, share), share);
        let radius = |share: f32| start.float() + (end.float() - start.float()) * share;
        for piece in 0..PIECES {
            let [near, far] = [piece, piece + 1].map(|joint| joint as f32 / PIECES as f32);
            self.limb(point(near), point(far), radius(near), radius(far), material);
        }
    }

    /// A flat triangular plate.
    #[inline(never)]
    pub fn sheet(
        &mut self,
        a: impl Point,
        b: impl Point,
        c: impl Point,
        thickness: impl Number,
        material: Material,
    ) -> &mut Part {
        let (a, b, c): (Vec3, Vec3, Vec3) = (a.into(), b.into(), c.into());
        let transform = Transform::aimed((a + b + c) / 3.0, b - a, (b - a).cross(c - a));
        let corners = [a, b, c].map(|corner| transform.measure(corner - transform.origin));
        self.add(
            transform,
            Primitive::Triangle { corners, half_thickness: thickness.float() / 2.0 },
            material,
        )
    }

    /// Lights the model in the colour of `ramp`; half of `strength` is left at `reach`.
    #[inline(never)]
    pub fn lamp(
        &mut self,
        position: impl Point,
        reach: impl Number,
        strength: impl Number,
        ramp: Ramp,
    ) {
        let (position, reach) =
            (self.transform.point(position), reach.float() * self.transform.scale);
        self.lamps.push(PointLight { position, reach, strength: strength.float(), ramp });
    }

    /// A ball of fire with tongues that rise. It loops as `phase` runs from 0 to 1.
    #[inline(never)]
    pub fn fire(&mut self, centre: impl Point, radius: impl Number, ramp: Ramp, phase: f32) {
        self.flame(FlameKind::Fire, centre.into(), radius.float(), ramp, phase);
    }

    /// A spiky star with a white core; each `seed` gives another.
    #[inline(never)]
    pub fn flash(&mut self, centre: impl Point, radius: impl Number, ramp: Ramp, seed: f32) {
        self.flame(FlameKind::Flash, centre.into(), radius.float(), ramp, seed);
    }

    /// Exactly one glowing pixel, for eyes and sparks too small to model.
    #[inline(never)]
    pub fn glint(&mut self, position: impl Point, ramp: Ramp) {
        self.flame(FlameKind::Glint, position.into(), 0.0, ramp, 0.0);
    }

    fn flame(&mut self, kind: FlameKind, centre: Vec3, radius: f32, ramp: Ramp, phase: f32) {
        let (centre, radius) = (self.transform.point(centre), radius * self.transform.scale);
        self.flames.push(Flame { kind, centre, radius, ramp, phase });
    }

    #[inline(never)]
    fn add(&mut self, transform: Transform, shape: Primitive, material: Material) -> &mut Part {
        let index = self.parts.len();
        self.parts.push(Part::new(self.transform.nest(transform), shape, material));
        &mut self.parts[index]
    }
}

/// The transform and half length of a stick from one point to another.
#[inline(never)]
fn between(from: Vec3, to: Vec3) -> (Transform, f32) {
    let along = to - from + vec3(0, 1e-4, 0);
    (Transform::aimed(from.lerp(to, 0.5), along, Vec3::Z), along.length() / 2.0)
}
