//! The legs and colours that the matriarch and her crawlers share.

use super::super::model::{Material, Model, Transform, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::side_transforms;

pub const WINE: Ramp = Ramp([0x08030a, 0x2c0c24, 0x5c1c40, 0xa04868, 0xf8d0d0]);
pub const ICHOR: Material = Material::new(ramp::SLIME, 0.6).shiny(0.5, 30).rough(0.35, 0.4);

pub struct Legs {
    /// Front to back on the left side: the hip, measured on the body, and the foot on the floor.
    pub joints: &'static [[Vec3; 2]],
    /// How far a knee stands above its hip.
    pub arch: f32,
    pub radius: f32,
    pub shell: Material,
    pub bands: Material,
}

impl Legs {
    /// `foot` moves each foot from its place on the floor; it gets the leg's index from the front.
    pub fn sculpt(
        &self,
        model: &mut Model,
        body: Transform,
        pose: &Pose,
        foot: impl Fn(usize, Vec3) -> Vec3,
    ) {
        for (side, mirror) in side_transforms().into_iter().enumerate() {
            for (index, &[hip, rest]) in self.joints.iter().enumerate() {
                // Neighbours step in turn, so that half of the feet are always down.
                let lag = 0.5 * (side + index) as f32;
                let step = vec3(0, pose.wave(lag).max(0.0), pose.wave(lag + 0.25)) * self.arch;
                let is_walking = pose.charge + pose.blast + pose.dying == 0.0;
                let foot =
                    mirror.point(foot(index, rest) + step * if is_walking { 0.5 } else { 0.0 });
                let hip = body.point(mirror.point(hip));
                // Their own transform lets each leg fly by itself from a torn body.
                model
                    .within(Transform::default(), |model| self.leg(model, hip, foot, body.axes[1]));
            }
        }
    }

    fn leg(&self, model: &mut Model, hip: Vec3, foot: Vec3, up: Vec3) {
        let (span, radius) = (foot - hip, self.radius);
        let out = span.across(up);
        let knee = hip + out * 0.55 + up * (self.arch + 0.25 * span.dot(up));
        let ankle = knee.lerp(foot, 0.45) + out * 0.3;
        model.limb(hip, knee, 1.15 * radius, 0.6 * radius, self.shell);
        model.ball(knee, 0.95 * radius, self.bands);
        model.limb(knee, ankle, 0.6 * radius, 1.05 * radius, self.shell);
        model.spike(ankle, foot, 0.85 * radius, self.bands);
        for (root, along) in [(knee, up), (ankle, out.normalized() + up * 0.8)] {
            model.spike(root, root + along * (2.6 * radius), 0.55 * radius, self.shell);
        }
    }
}
