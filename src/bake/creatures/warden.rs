//! The warden: a tall knight of black iron and bone, whose right arm is a cannon.

use super::super::model::material::{BLACK, BONE, BRASS, HORN};
use super::super::model::{Frame, Material, Model, Vec3, random};
use super::super::ramp::{self, Ramp};
use super::super::skull::skull;
use super::Creature;
use super::pose::Pose;
use super::skeleton::{Build, LEFT, RIGHT, Skeleton};

const BLACK_IRON: Ramp = Ramp([0x040509, 0x161c26, 0x344250, 0x708890, 0xe0f4ec]);
const IRON: Material = Material::new(BLACK_IRON, 0.44).shiny(0.55, 18).rough(0.14, 0.5).metallic();
const MAIL: Material = Material::new(BLACK_IRON, 0.36).shiny(0.2, 8).rough(0.6, 1.1);
const TRIM: Material = BRASS.toned(0.6).shiny(0.3, 12);
const CLOTH: Material = Material::new(ramp::BLOOD, 0.46).grained(0.4, [0.4, 0.06, 0.4]);
const PLASMA: Material = Material::new(ramp::SLIME, 0.8).rough(0.25, 0.5).glowing();

pub struct Warden;

impl Creature for Warden {
    const NAME: &str = "warden";
    const BUILD: Build = Build {
        hip: Vec3::new(7.0, -3.0, 0.0),
        shoulder: Vec3::new(19.0, 32.0, 0.0),
        neck: Vec3::new(0.0, 46.0, 3.0),
        chest: Vec3::new(0.0, 25.0, 10.0),
        thigh: 30.0,
        shin: 29.0,
        upper_arm: 20.0,
        forearm: 20.0,
        stride: 14.0,
        arm_swing: 5.0,
        twist: 7.0,
    };
    const BLOOD: Material = Material::new(ramp::SLIME, 0.55).shiny(0.5, 30).rough(0.35, 0.4);

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 67, -1)).torso(4, 0, 0).head(5, 0, 0).jaw(0.1);
        body.wrists((28, 69, 15), (27, 64, 7)).ankles((11, 7, 0), (11, 7, 0))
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
    model.limb((0, -1, 0), (0, 16, 0), 8, 6, MAIL);
    model.rod((0, 0, 0), (0, 4, 0), 9.6, IRON).round(1);
    model.within(Frame::at((0, 2, 8.5)).scaled(0.8), |model| skull(model, BONE, BLACK, 0.0));
    model.egg((0, 27, -1), (15.5, 13, 11), IRON).blend(2);
    // A cage of ribs holds the fire in.
    model.egg((0, 24, 5), (10, 11, 6.2), plasma.toned(0.9 * plasma.tone));
    model.limb((0, 34, 9), (0, 20, 12), 2.2, 1.2, BONE);
    model.mirrored(|model| {
        for (height, width) in [(31.0, 14.0), (26.5, 13.5), (22.0, 12.0), (17.5, 9.5)] {
            let (side, front) = ((width, height + 1.0, 3), (1.5, height, 11.5));
            model.curve(side, (width - 2.0, height - 2.5, 11.5), front, 1.4, 0.9, BONE.toned(0.8));
        }
        model.egg((20, 31, 0), (9, 4.5, 9), IRON).turned(0, 0, -42);
        model.egg((18, 36, 0), (10.5, 6.5, 10), IRON).turned(0, 0, -20);
        model.ring((18.5, 35, 0), 9.8, 1, TRIM).turned(0, 0, -20);
        model.curve((19, 40, 0), (25, 44, 0), (25, 54, -1), 3, 0.3, BONE);
        model.spike((25, 37, 0), (34, 42, 0), 2.2, BONE);
    });
    model.cone((0, 35, -1), (0, 42, -2), 7, 9, IRON).round(1);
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
    model.limb((0, 0, 0), (0, -30, 0), 5.6, 4, MAIL);
    model.egg((0, -17, 1.2), (6.8, 11.5, 6.8), IRON);
    for (drop, radius) in [(9, 7.2), (4, 7.4)] {
        model.cone((1.5, -drop, 0), (1, 6 - drop, 0), radius + 0.8, radius - 1.0, IRON).round(0.6);
    }
    model.ring((1.5, -9, 0), 7.6, 0.8, TRIM);
}

fn greave(model: &mut Model) {
    model.cone((0, -29, 0), (0, -3, 0), 4.4, 5.8, IRON).round(0.8);
    model.egg((0, -11, -1.5), (6.2, 9, 6.2), IRON).blend(1);
    model.egg((0, -1, 3.4), (4.4, 5, 3.6), BONE);
    model.spike((0, 1, 5), (0, 7, 9), 2, BONE).blend(1);
    model.ring((0, -26, 0), 4.9, 0.9, TRIM);
}

fn sabaton(model: &mut Model) {
    model.egg((0, -4, 1), (5.8, 5, 7.5), IRON);
    model.limb((0, -4.5, 5), (0, -6, 14), 4, 1, IRON);
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -20, 0), 4.8, 3.8, MAIL);
    model.rod((0, -8, 0), (0, -16, 0), 5, IRON).round(1);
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
    let hem = Vec3::new(2.0 * pose.wave(0.1), -40.0, 12.0 - 10.0 * pose.dying);
    model.sheet((-6, 0, 9), (6, 0, 9), hem + Vec3::X * 4.0, 1.2, CLOTH);
    model.sheet((-6, 0, 9), (4, 0, 9), hem + Vec3::new(-4.5, 5.0, 0.0), 1.2, CLOTH);
}

/// Torn strips that trail behind him.
fn cape(model: &mut Model, pose: &Pose) {
    for strip in -2..=2 {
        let across = strip as f32;
        let billow = (9.0 + 3.0 * pose.wave(0.17 * across)) * (1.0 - pose.dying);
        let top = Vec3::new(5.0 * across, 37.0, -11.5 + 0.5 * across * across);
        let hem = Vec3::new(9.5 * across, -38.0 + 9.0 * random(strip).x, -12.0 - billow);
        let waist = top.towards(hem, 0.72);
        let [left, right] = [-6.5, 6.5].map(|side| waist + Vec3::new(side, 0.0, 0.2 * side));
        model.sheet(top - Vec3::X * 4.0, top + Vec3::X * 4.0, left, 1.2, CLOTH);
        model.sheet(top + Vec3::X * 4.0, right, left, 1.2, CLOTH);
        model.sheet(left, right, hem, 1.2, CLOTH);
    }
}
