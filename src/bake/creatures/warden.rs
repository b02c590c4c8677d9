//! The warden: a tall knight of iron and bone, whose right arm is a cannon.

use super::super::model::material::{BLACK, BONE, BRASS, HORN};
use super::super::model::{Material, Model, Transform, Vec3, random};
use super::super::ramp::{self, Ramp};
use super::super::skull::skull;
use super::Creature;
use super::pose::Pose;
use super::proportions::{LEFT, Proportions, RIGHT};
use super::skeleton::Skeleton;

const COLD_IRON: Ramp = Ramp([0x040509, 0x1a2630, 0x405c68, 0x84acb0, 0xe8fcf4]);
const IRON: Material = Material::new(COLD_IRON, 0.62).shiny(0.55, 18).rough(0.14, 0.5).metallic();
const MAIL: Material = Material::new(COLD_IRON, 0.36).shiny(0.2, 8).rough(0.6, 1.1);
const TRIM: Material = BRASS.toned(0.78).shiny(0.3, 12);
const CLOTH: Material = Material::new(ramp::BLOOD, 0.66).grained(0.4, [0.4, 0.06, 0.4]);
const PLASMA: Material = Material::new(ramp::SLIME, 0.8).rough(0.25, 0.5).glowing();

pub struct Warden;

impl Creature for Warden {
    const NAME: &str = "warden";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(7.0, -3.0, 0.0),
        shoulder: Vec3::new(19.0, 32.0, 0.0),
        neck: Vec3::new(0.0, 46.0, 3.0),
        chest: Vec3::new(0.0, 25.0, 10.0),
        thigh: 30.0,
        shin: 29.0,
        upper_arm: 20.0,
        forearm: 20.0,
        stride: 14.0,
        arm_swing: 7.0,
        twist: 10.0,
    };
    const BLOOD: Material = Material::new(ramp::SLIME, 0.55).shiny(0.5, 30).rough(0.35, 0.4);

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 67, -1)).torso(8, 0, 0).head(5, 0, 0).jaw(0.1);
        body.wrists((28, 72, 21), (28, 65, 11)).ankles((11, 7, 0), (11, 7, 0))
    }

    fn windup() -> Vec<Pose> {
        let hoist = aiming().torso(-4, -10, -4).wrists((36, 116, 10), (32, 70, 8));
        vec![hoist.charge(0.6), aiming().charge(1.0)]
    }

    /// Fire and recoil.
    fn attack() -> Vec<Pose> {
        let recoil = aiming().torso(-5, 6, -3).wrists((17, 97, 27), (32, 72, -4));
        vec![aiming().blast(1.0), recoil.charge(0.5)]
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        let plasma = if pose.dying < 0.7 { PLASMA.toned(0.75 + 0.25 * pose.charge) } else { MAIL };
        model.within(skeleton.torso, |model| torso(model, plasma));
        model.within(skeleton.head.scaled(1.45), |model| head(model, pose, plasma));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, greave, sabaton]);
        }
        skeleton.arms[LEFT].dress(model, [upper_arm, vambrace, gauntlet]);
        model.within(skeleton.arms[RIGHT].upper, upper_arm);
        model.within(skeleton.pelvis, |model| tabard(model, pose));
        model.within(skeleton.torso, |model| cape(model, pose));
        model.within(skeleton.arms[RIGHT].lower, |model| cannon(model, pose, plasma));
    }
}

fn aiming() -> Pose {
    let braced = Warden::stance().pelvis((0, 63, -1)).ankles((15, 7, 11), (15, 7, -13)).jaw(1);
    braced.torso(6, 20, 0).wrists((19, 88, 45), (33, 68, -2))
}

fn torso(model: &mut Model, plasma: Material) {
    model.limb((0, -1, 0), (0, 16, 0), 9, 8.5, MAIL);
    model.rod((0, 0, 0), (0, 4, 0), 10.8, IRON).round(1);
    model.within(Transform::at((0, 2, 9.8)).scaled(0.8), |model| skull(model, BONE, BLACK, 0.0));
    model.egg((0, 27, -3), (15.5, 14, 13), IRON).blend(2);
    model.within(Transform::at((0, 30, -18)), |model| boiler(model, plasma));
    // A cage of ribs holds the fire in.
    model.egg((0, 24, 5), (10, 11, 6.2), plasma.toned(0.9 * plasma.tone));
    model.limb((0, 34, 9), (0, 20, 12), 2.2, 1.2, BONE);
    model.mirrored(|model| {
        for (height, width) in [(31.0, 14.0), (26.5, 13.5), (22.0, 12.0), (17.5, 9.5)] {
            let (side, front) = ((width, height + 1.0, 3), (1.5, height, 11.5));
            model.curve(side, (width - 2.0, height - 2.5, 11.5), front, 1.4, 0.9, BONE.toned(0.8));
        }
        model.egg((20, 31, 0), (9, 4.5, 11.5), IRON).turned(0, 0, -42);
        model.egg((18, 36, 0), (11.5, 7, 12.5), IRON).turned(0, 0, -20);
        model.ring((18.5, 35, 0), 11.8, 1.2, TRIM).turned(0, 0, -20);
        model.curve((19, 40, 0), (25, 44, 0), (25, 54, -1), 3, 0.3, BONE);
        for depth in [-6, 6] {
            model.spike((24, 37, depth), (33, 43, 2 * depth), 2.4, BONE);
        }
    });
    model.cone((0, 35, -1), (0, 42, -2), 7, 9, IRON).round(1);
}

/// Feeds the cannon, and gives him depth and a glow from the side and from behind.
fn boiler(model: &mut Model, plasma: Material) {
    model.rod((0, -11, 0), (0, 11, 0), 7.5, plasma);
    for height in [-12, -4, 4, 12] {
        model.rod((0, height - 1, 0), (0, height + 2, 0), 9, IRON).round(0.8);
    }
    model.mirrored(|model| model.curve((4, 13, -2), (6, 18, -9), (7, 25, -8), 2.8, 0.3, BONE));
}

fn head(model: &mut Model, pose: &Pose, plasma: Material) {
    skull(model, BONE, BLACK, 1.6 * pose.jaw);
    model.egg((0, 3.8, -1.2), (5.6, 4.4, 6), IRON);
    model.egg((0, 6.5, -1.5), (0.8, 4.5, 6), TRIM);
    model.mirrored(|model| {
        model.egg((2, 0.3, 3.2), (0.9, 0.55, 0.8), plasma.toned(1.1 * plasma.tone));
        model.limb((0, 2, 5), (4.8, 3.8, 2.6), 0.8, 0.9, IRON);
        model.egg((4.8, -0.8, -0.6), (1.2, 5.2, 4), IRON).turned(-10, 0, -6);
        model.curve((4.6, 5, -1), (9, 6.5, -1), (7, 14, -2), 1.7, 0.2, HORN.toned(0.85));
    });
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -30, 0), 6.6, 5, MAIL);
    model.egg((0, -17, 1.2), (7.6, 12.5, 9.2), IRON);
    for (drop, radius) in [(9, 9.0), (4, 9.2)] {
        model.cone((1.5, -drop, 0), (1, 6 - drop, 0), radius + 0.8, radius - 1.0, IRON).round(0.6);
    }
    model.ring((1.5, -9, 0), 9.4, 0.9, TRIM);
}

fn greave(model: &mut Model) {
    model.cone((0, -29, 0), (0, -3, 0), 5.4, 6.8, IRON).round(0.8);
    model.egg((0, -11, -2), (7, 10, 8.4), IRON).blend(1);
    model.egg((0, -1, 4.8), (5, 5.5, 4.2), BONE);
    model.spike((0, 1, 7), (0, 7, 12), 2, BONE).blend(1);
    model.ring((0, -26, 0), 5.9, 1, TRIM);
}

fn sabaton(model: &mut Model) {
    model.egg((0, -4, 1), (6.6, 5, 9), IRON);
    model.limb((0, -4.5, 5), (0, -6, 14), 4, 1, IRON);
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -20, 0), 4.8, 3.8, MAIL);
    model.rod((0, -8, 0), (0, -16, 0), 6, IRON).round(1);
}

fn vambrace(model: &mut Model) {
    model.ball((0, 0, -1), 4.8, IRON);
    model.cone((0, -19, 0), (0, -5, 0), 3.6, 5.8, IRON).round(0.8);
    model.ring((0, -5, 0), 5.4, 0.8, TRIM);
    model.curve((3, -15, -2), (10, -8, -5), (9, 8, -8), 2.4, 0.3, BONE);
}

fn gauntlet(model: &mut Model) {
    model.block((0, -3, 0), (3, 4, 4), IRON).round(2);
    for finger in [-1.0, 0.0, 1.0] {
        let knuckle = (1.5, -10, 4.2 * finger);
        model.limb((0.5, -5, 2.6 * finger), knuckle, 1.5, 1.3, BONE);
        model.spike(knuckle, (-2.5, -15, 4.5 * finger), 1.3, BONE);
    }
    model.spike((-2, -3, 3), (-5, -9, 5), 1.5, BONE);
}

/// Fires along -y.
fn cannon(model: &mut Model, pose: &Pose, plasma: Material) {
    model.limb((0, 0, 0), (0, -7, 0), 6, 8, IRON);
    model.rod((0, -8, 0), (0, -27, 0), 6, plasma);
    for drop in [10.0, 15.5, 21.0] {
        model.rod((0, -drop, 0), (0, -drop - 2.4, 0), 7.6, IRON).round(0.6);
    }
    model.cone((0, -26, 0), (0, -34, 0), 7, 8.4, IRON).round(0.8);
    model.ring((0, -33, 0), 7.6, 1, TRIM);
    model.egg((0, -35, 0), (5.4, 5, 5.4), plasma).carve();
    model.around(3, |model| model.curve((0, -22, 7), (0, -32, 13), (0, -42, 7), 2.2, 0.3, BONE));
    let power = pose.charge + 1.7 * pose.blast;
    if power > 0.0 {
        model.flash((0, -41, 0), 13.0 * power, ramp::SLIME, 3.0 * power);
        model.lamp((0, -44, 4), 34, 0.5 * power, ramp::SLIME);
    }
}

fn tabard(model: &mut Model, pose: &Pose) {
    let hem = Vec3::new(2.0 * pose.wave(0.1), -40.0, 17.0 - 15.0 * pose.dying);
    model.sheet((-6, 0, 10), (6, 0, 10), hem + Vec3::X * 4.0, 1.2, CLOTH);
    model.sheet((-6, 0, 10), (4, 0, 10), hem + Vec3::new(-4.5, 5.0, 0.0), 1.2, CLOTH);
}

/// Torn strips that wrap round his back, so that they are never all seen edge on.
fn cape(model: &mut Model, pose: &Pose) {
    let slack = 1.0 - pose.dying;
    for strip in -2..=2 {
        let across = strip as f32;
        let billow = (17.0 - 3.0 * across * across + 3.0 * pose.wave(0.17 * across)) * slack;
        let top = Vec3::new(6.5 * across, 33.0, -15.0 + 1.5 * across * across);
        let hem = Vec3::new(10.5 * across, -38.0 + 9.0 * random(strip).x, -12.0 - billow);
        let waist = top.lerp(hem, 0.72);
        let width = Vec3::new(1.0, 0.0, 0.7 * across * slack);
        let (left, right) = (waist - width * 6.5, waist + width * 6.5);
        model.sheet(top - width * 4.0, top + width * 4.0, left, 1.2, CLOTH);
        model.sheet(top + width * 4.0, right, left, 1.2, CLOTH);
        model.sheet(left, right, hem, 1.2, CLOTH);
    }
}
