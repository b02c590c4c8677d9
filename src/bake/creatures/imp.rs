//! The imp: a wiry, horned demon on goat's legs that throws fire.

use super::super::model::material::{BLACK, BONE, EMBER, FIRE, HORN};
use super::super::model::{Material, Model, Vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::{Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring, trails};

/// Hotter than the red rock of hell, which it must stand out against.
const EMBER_HIDE: Ramp = Ramp([0x0c0410, 0x44101a, 0x8c2c18, 0xcc6428, 0xf8c070]);
const HIDE: Material = Material::new(EMBER_HIDE, 0.8).shiny(0.17, 13).rough(0.28, 0.6);
const DARK: Material = HIDE.toned(0.44).rough(0.3, 0.6);
const BELLY: Material = Material::new(ramp::RUST, 1.12).shiny(0.2, 10).rough(0.12, 0.6);
const FACE: Material = HIDE.toned(0.68).shiny(0.12, 10).rough(0.06, 0.5);

const CLAW: &str = "claw";

pub struct Imp;

impl Creature for Imp {
    const NAME: &str = "imp";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(5.5, -1.0, 0.0),
        shoulder: Vec3::new(14.5, 25.0, 0.0),
        neck: Vec3::new(0.0, 35.0, 7.5),
        chest: Vec3::new(0.0, 19.0, 7.5),
        thigh: 20.0,
        shin: 18.5,
        upper_arm: 15.5,
        forearm: 15.5,
        stride: 12.0,
        arm_swing: 10.0,
        twist: 12.0,
    };
    const MIRRORING: Mirroring = Mirroring::ExtraAttacks;

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 47, -3)).torso(18, 0, 0).head(-2, 0, 0).jaw(0.2);
        body.wrists((24, 48, 11), (24, 48, 11)).ankles((10.5, 14, -6), (10.5, 14, -6))
    }

    fn windup() -> Vec<Pose> {
        let braced = Self::stance().ankles((12, 14, -14), (11, 14, 3));
        let gather = braced.torso(10, -14, -4).jaw(0.6).wrists((29, 76, 6), (24, 54, 18));
        let raise =
            braced.torso(-2, -28, -10).head(-8, 0, 4).jaw(1).wrists((28, 89, -8), (24, 62, 24));
        vec![gather.charge(0.5), raise.charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let lunge = Self::stance().pelvis((0, 44, 2)).ankles((12, 16, -16), (11, 14, 5)).jaw(1);
        let throw = lunge.torso(28, 24, 6).wrists((9, 66, 46), (28, 52, -6));
        let follow = lunge.torso(36, 34, 8).jaw(0.5).wrists((-8, 42, 34), (26, 60, -12));
        vec![throw.blast(1.0), follow]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let crouch = Self::stance().pelvis((0, 41, -4)).ankles((15, 14, -12), (14, 14, 3)).jaw(1);
        let draw = crouch.torso(16, -20, -8).wrists((42, 68, 0), (16, 50, 22));
        let rear = crouch.torso(6, -30, -16).wrists((33, 92, -6), (8, 56, 24));
        let lunge = crouch.pelvis((0, 41, 4));
        let rake = lunge.torso(30, 26, 10).wrists((-8, 46, 36), (32, 58, -4));
        let follow = lunge.torso(38, 42, 14).jaw(0.5).wrists((-18, 38, 24), (28, 64, -12));
        let windup = vec![draw.charge(0.5), rear.charge(1.0)];
        vec![ExtraAttack { name: CLAW, windup, attack: vec![rake.blast(1.0), follow] }]
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, torso);
        model.within(skeleton.head.scaled(1.32), |model| head(model, pose));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, foot]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, forearm, hand]);
        }
        model.within(skeleton.pelvis, |model| tail(model, pose));

        if pose.extra_attack == CLAW {
            trails::glowing_claws(model, skeleton.arms[RIGHT].end, 12.0, pose.charge, ramp::FIRE);
            if pose.blast > 0.0 {
                trails::slash(model, [(-32, 82, 16), (-24, 52, 52), (14, 38, 44)], 1.0, ramp::FIRE);
            }
            return;
        }
        let palm = skeleton.arms[RIGHT].end.point((0, -9, 0));
        if pose.charge > 0.0 {
            model.fire(palm, 4.0 + 5.5 * pose.charge, ramp::FIRE, pose.phase);
            model.lamp(palm + Vec3::Z * 8.0, 20, 0.75 * pose.charge, ramp::FIRE);
        }
        if pose.blast > 0.0 {
            model.flash(palm + Vec3::Z * 5.0, 11, ramp::FIRE, 1.0);
            model.lamp(palm, 24, 0.8, ramp::FIRE);
        }
    }
}

fn torso(model: &mut Model) {
    model.egg((0, 0, 0), (7.5, 5.5, 5.5), DARK);
    model.limb((0, 2, 0), (0, 14, 0), 6.2, 7.6, HIDE).blend(2);
    model.egg((0, 21, 0), (12, 10, 7.8), HIDE).blend(3);
    model.limb((0, 27, 1), (0, 33, 5), 4.3, 3.6, DARK).blend(1.5);
    model.mirrored(|model| {
        model.limb((2, 31, -2), (12, 27, -1), 4, 3, HIDE).blend(2);
        model.egg((6, 22.5, 5.8), (6, 4.2, 3.3), BELLY).blend(0.7).turned(0, 15, 16);
        model.egg((6, 22, -5), (5, 7, 3.4), HIDE).blend(1).turned(0, 0, -20);
        for row in [0.0, 1.0, 2.0] {
            model.egg((2.3, 15.5 - row * 4.0, 6.2 - row * 0.6), (2.4, 2, 1.8), BELLY).blend(0.4);
            let (side, drop) = (0.8 * row, 3.1 * row);
            let (flank, front) = ((10.8 - side, 18.5 - drop, 2), (6.8 - side, 16.5 - drop, 5));
            model.limb(flank, front, 1.3, 1, HIDE).blend(0.5);
        }
        model.egg((14, 25.5, 0), (6, 5.6, 5.6), HIDE).blend(1);
        model.curve((15, 29, -1), (20, 32, -2), (20, 38, -3), 2.3, 0.3, BONE);
        model.spike((18, 26, -1), (24, 29, -2), 1.7, BONE);
    });
    model.egg((0, 18, -9), (4.5, 17, 5), DARK).stain();
    for (height, depth, length) in [(29, -6, 8), (23, -6, 8), (18, -6, 6), (12, -5, 6), (7, -4, 5)]
    {
        model.spike((0, height, depth), (0, height + 3, depth - length), 2, BONE);
    }
}

fn head(model: &mut Model, pose: &Pose) {
    let gape = 0.8 + 2.2 * pose.jaw;
    let eye = if pose.dying < 0.6 { FIRE.toned(1.05) } else { BLACK };
    model.egg((0, 2, -0.5), (5.1, 4.8, 5.6), FACE).blend(1);
    model.egg((0, -1.4, 3.5), (3.7, 2.1, 3), FACE).blend(1.5);
    model.egg((0, -5.4 - gape, 3), (2.9, 1.5, 3), FACE).blend(0.5);
    model.spike((0, -6.0 - gape, 4), (0, -9.0 - gape, 5), 1.3, DARK).blend(0.5);
    model.mirrored(|model| {
        model.limb((4.2, -1, 0), (2.3, -5.2 - gape, 3.2), 1.6, 1.3, HIDE).blend(1);
        model.limb((5, 0, 1.5), (3, -1, 4.2), 1.3, 1, FACE).blend(0.6);
    });
    model.egg((0, -3.7 - gape / 2.0, 5.5), (3.2, 1.1 + gape / 2.0, 4.2), BLACK).blend(0.3).carve();
    let throat = if pose.charge + pose.blast > 0.0 { EMBER } else { BLACK };
    model.egg((0, -4.2 - gape / 2.0, 2), (1.8, 1.2, 1), throat);
    model.mirrored(|model| {
        model.egg((2.5, 1.1, 5.3), (2.2, 1.45, 1.7), BLACK).blend(0.4).turned(0, 0, 22).carve();
        model.limb((0.6, 2, 5.3), (4.6, 4, 3.4), 1, 1.15, FACE).blend(0.5);
        model.egg((2.4, 1, 4.2), (1.3, 0.55, 0.8), eye).turned(0, 20, 24);
        model.spike((1.9, -2.7, 5.6), (1.7, -5, 6.2), 0.7, BONE);
        model.spike((2.6, -4.9 - gape, 4.6), (3.3, -2.4 - gape, 5.6), 0.55, BONE);
        model.curve((3.5, 4.6, 0), (8, 5.5, -3.5), (10.2, 8.6, -2), 2.4, 1.6, HORN);
        model.curve((10.2, 8.6, -2), (11, 12, 1), (7.8, 14, 5), 1.6, 0.25, BONE);
        model.spike((5, 1, -1), (8.5, 2, -4), 1.5, DARK).blend(0.5);
    });
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -20, 0), 5, 3.4, HIDE).blend(1.5);
    model.egg((0.6, -8.5, 1), (5.9, 10, 6.2), HIDE).blend(0.8);
    model.spike((0, -20, 0), (0.5, -22, 8), 2.2, BONE);
    for stripe in [4, 9, 14] {
        model.egg((6, -stripe, 1), (5.5, 1.1, 7), DARK).turned(0, 0, 20).stain();
    }
}

fn shin(model: &mut Model) {
    model.limb((0, 0, 0), (0, -18.5, 0), 3.8, 2.8, DARK).blend(1);
    model.egg((0.3, -6.5, -1), (4.8, 8, 5), HIDE).blend(0.8);
}

fn foot(model: &mut Model) {
    model.limb((0, 0, 0), (1, -11.3, 6), 3, 3.2, DARK).blend(1);
    model.spike((0, 0, 0), (0, 2, -5), 1.3, BONE);
    for toe in [-1.0, 0.0, 1.0] {
        let knuckle = (1.0 + 3.6 * toe, -11.8, 10.5);
        model.limb((1, -11.3, 6), knuckle, 2.2, 1.7, DARK).blend(0.6);
        model.spike(knuckle, (1.0 + 4.8 * toe, -13.3, 14.5), 1.25, BONE);
    }
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -15.5, 0), 3.2, 2.4, HIDE).blend(1);
    model.egg((0, -9, 0.9), (4.3, 6.5, 4.6), HIDE).blend(0.6);
    for stripe in [7, 11] {
        model.egg((4, -stripe, 0), (4, 1, 5.5), DARK).turned(0, 0, 20).stain();
    }
}

fn forearm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -15.5, 0), 3, 2.4, DARK).blend(1);
    model.egg((0, -5, 0), (4.2, 6.5, 4.2), HIDE).blend(0.7);
    model.spike((0, 0, -1), (0, 6, -4), 1.6, BONE);
}

fn hand(model: &mut Model) {
    model.egg((0, -2.5, 0), (2.2, 3.4, 3.1), DARK).blend(1);
    for finger in [-1.0, 0.0, 1.0] {
        let knuckle = (1, -7.5, 3.6 * finger);
        model.limb((0, -4, 1.8 * finger), knuckle, 1.2, 1.05, HIDE);
        model.spike(knuckle, (-2, -12, 3.9 * finger), 1.05, BONE);
    }
    model.limb((0, -2, 2), (-2, -3.5, 5), 1.2, 1, HIDE);
    model.spike((-2, -3.5, 5), (-4, -7, 5.5), 1, BONE);
}

/// It swings to one side, since a tail between the legs looks wrong from the front.
fn tail(model: &mut Model, pose: &Pose) {
    let slack = 1.0 - pose.dying;
    let (sway, lash) = (14.0 + 7.0 * pose.wave(0.1), 22.0 + 8.0 * pose.wave(0.3));
    let (middle, end) = ((sway, -9, -4.0 - 17.0 * slack), (lash, -10, -4.0 - 25.0 * slack));
    model.curve((0, 0, -4), (2, -2, -4.0 - 10.0 * slack), middle, 3, 1.7, HIDE);
    model.limb(middle, end, 1.7, 1.2, DARK);
    model.spike(end, Vec3::from(end) + Vec3::new(3.0, 7.0, 0.0), 1.7, BONE);
}
