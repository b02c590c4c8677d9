//! Turns a pose into a transform for every bone.

use super::super::model::{Model, Transform, Vec3, vec3};
use super::pose::Pose;
use super::proportions::{LEFT, Proportions, RIGHT, side_transforms};

/// An arm or leg. Each transform starts at a joint with its bone hanging along -y, as if the
/// creature stood to attention; x points outwards and z forwards.
#[derive(Clone, Copy)]
pub struct Limb {
    pub upper: Transform,
    pub lower: Transform,
    /// The hand or foot.
    pub end: Transform,
}

pub struct Skeleton {
    pub pelvis: Transform,
    pub torso: Transform,
    pub head: Transform,
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
}

impl Skeleton {
    pub fn new(proportions: &Proportions, pose: &Pose) -> Skeleton {
        let (pelvis, torso) = (pose.pelvis_transform(), pose.torso_transform());
        let neck = Transform { origin: torso.point(proportions.neck), ..pelvis };
        // Both sides are solved as left limbs, and the right ones mirrored back afterwards.
        let arm = |side: usize| {
            let mirror = side_transforms()[side];
            let torso = mirror.nest(torso).nest(mirror);
            let elbow = torso.direction(vec3(0.8, -0.45, -0.6));
            let bones = [proportions.upper_arm, proportions.forearm];
            Limb::reaching(torso.point(proportions.shoulder), pose.wrists[side], bones, elbow, -1.0)
                .placed(mirror)
        };
        let leg = |side: usize| {
            let knee = pelvis.direction(vec3(0.4, 0.1, 1));
            let bones = [proportions.thigh, proportions.shin];
            let mut leg =
                Limb::reaching(pelvis.point(proportions.hip), pose.ankles[side], bones, knee, 1.0);
            leg.end = Transform { origin: leg.end.origin, ..pelvis }.turned(pose.toes[side], 14, 0);
            leg.placed(side_transforms()[side])
        };
        let head = neck.turned(pose.head.x, pose.head.y, pose.head.z);
        Skeleton { pelvis, torso, head, arms: [RIGHT, LEFT].map(arm), legs: [RIGHT, LEFT].map(leg) }
    }

    /// Where a man's gun is, pointing along z. It runs from the right hand through the left, until
    /// he dies and it tumbles away.
    pub fn long_gun(&self, pose: &Pose) -> Transform {
        if pose.dying > 0.0 {
            let fallen = (pose.dying * 1.5).min(1.0);
            let place = vec3(-14, 62, 18).lerp(vec3(27, 2, 4), fallen * fallen);
            return Transform::at(place).turned(
                -50.0 * (1.0 - fallen),
                70.0 - 85.0 * fallen,
                80.0 * fallen,
            );
        }
        let [grip, barrel] = [RIGHT, LEFT].map(|side| self.arms[side].end.origin);
        Transform::aimed(grip, barrel - grip, -Vec3::Y).turned(-90, 0, 0).moved((0, 3, 3))
    }
}

impl Limb {
    /// Sculpts each of the three bones in its own transform.
    pub fn dress(&self, model: &mut Model, [upper, lower, end]: [fn(&mut Model); 3]) {
        model.within(self.upper, upper);
        model.within(self.lower, lower);
        model.within(self.end, end);
    }

    /// Two-bone inverse kinematics: the limb from `root` that ends as near to `target` as it can,
    /// its middle joint pushed towards `bend`. `front` is 1 if that joint sticks out in front,
    /// like a knee, and -1 if behind.
    fn reaching(
        root: Vec3,
        target: Vec3,
        [upper, lower]: [f32; 2],
        bend: Vec3,
        front: f32,
    ) -> Limb {
        let direction = (target - root).normalized();
        let span =
            (target - root).length().clamp((upper - lower).abs() + 0.01, upper + lower - 0.01);
        let along = (upper * upper - lower * lower + span * span) / (2.0 * span);
        let outwards = bend.across(direction).normalized();
        let joint =
            root + direction * along + outwards * (upper * upper - along * along).max(0.0).sqrt();
        let end = root + direction * span;
        let hinge = outwards.cross(direction) * front;
        let bone = |from: Vec3, to: Vec3| Transform::aimed(from, from - to, hinge.cross(from - to));
        let lower = bone(joint, end);
        Limb { upper: bone(root, joint), lower, end: Transform { origin: end, ..lower } }
    }

    fn placed(self, transform: Transform) -> Limb {
        Limb {
            upper: transform.nest(self.upper),
            lower: transform.nest(self.lower),
            end: transform.nest(self.end),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::model::random;
    use super::*;

    #[test]
    fn bones_keep_their_length_and_get_as_near_to_the_target_as_they_can() {
        for seed in 0..200 {
            let target = random(seed).normalized() * (4.0 + seed as f32 / 5.0);
            let limb = Limb::reaching(Vec3::ZERO, target, [15.0, 12.0], random(-seed - 9), 1.0);
            assert!((limb.upper.point((0, -15, 0)) - limb.lower.origin).length() < 0.02);
            assert!((limb.lower.point((0, -12, 0)) - limb.end.origin).length() < 0.02);
            let shortfall = (target.length() - 27.0).max(0.0);
            assert!((limb.end.origin - target).length() < shortfall + 0.02, "seed {seed}");
        }
    }

    #[test]
    fn a_knee_bends_forwards_and_the_thigh_faces_the_same_way() {
        let leg = Limb::reaching(Vec3::ZERO, vec3(0, -20, 0), [15.0, 15.0], Vec3::Z, 1.0);
        assert!(leg.lower.origin.z > 5.0);
        assert!(leg.upper.direction(Vec3::Z).z > 0.0);
    }
}
