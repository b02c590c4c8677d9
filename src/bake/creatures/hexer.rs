//! The hexer: a starved, chalk-white giant under a crescent crown, whose curses seek their mark.

use std::f32::consts::TAU;

use super::super::model::material::BLACK;
use super::super::model::{Material, Model, Vec3, vec3};
use super::super::ramp::Ramp;
use super::pose::Pose;
use super::proportions::{Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::skirt::Skirt;
use super::{Creature, ExtraAttack, Mirroring, trails};

const CHALK: Ramp = Ramp([0x0e0818, 0x443858, 0x8c84a0, 0xccc8d4, 0xfffcf4]);
const PURPLE: Ramp = Ramp([0x08030f, 0x280c48, 0x541c88, 0x8c40c0, 0xdca0f0]);
const HEX: Ramp = Ramp([0x1c0438, 0x5c10b0, 0xa838f8, 0xe498ff, 0xffffff]);
const SKIN: Material = Material::new(CHALK, 0.9).shiny(0.1, 12).rough(0.26, 0.5);
const SUNKEN: Material = SKIN.toned(0.42);
const RAGS: Material = Material::new(PURPLE, 0.85).grained(0.3, [0.3, 0.3, 0.3]);
const JET: Material = Material::new(PURPLE, 0.36).shiny(0.5, 16);
const LIGHT: Material = Material::new(HEX, 0.72).glowing();
const SHROUD: Skirt = Skirt {
    waist: Vec3::new(8.0, 2.0, 5.5),
    hem: Vec3::new(19.0, -34.0, 13.0),
    opening: 48.0,
    fringe_length: 17.0,
    cloth: RAGS,
    fringe: RAGS.toned(0.7),
};
const CLAW: &str = "claw";

pub struct Hexer;

impl Creature for Hexer {
    const NAME: &str = "hexer";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(4.5, -2.0, 0.0),
        shoulder: Vec3::new(12.5, 29.0, 0.0),
        neck: Vec3::new(0.0, 41.0, 5.0),
        chest: Vec3::new(0.0, 22.0, 7.0),
        thigh: 32.0,
        shin: 31.0,
        upper_arm: 22.0,
        forearm: 23.0,
        stride: 13.0,
        arm_swing: 8.0,
        twist: 10.0,
    };
    const BLOOD: Material = Material::new(PURPLE, 0.68).shiny(0.5, 30).rough(0.35, 0.4);
    const MIRRORING: Mirroring = Mirroring::Always;

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 68, -3)).torso(14, 0, 0).head(2, 0, 0).jaw(0.3);
        body.wrists((23, 57, 10), (23, 57, 10)).ankles((7.5, 5, -2), (7.5, 5, -2))
    }

    /// The curse swells between its hands, and is lifted overhead.
    fn windup() -> Vec<Pose> {
        let braced = Self::stance().ankles((12, 5, -8), (12, 5, 5));
        let gather = braced.torso(8, 0, 0).jaw(0.6).wrists((22, 84, 24), (22, 84, 24));
        let lift =
            braced.torso(-6, 0, 0).head(-16, 0, 0).jaw(1).wrists((24, 128, 12), (24, 128, 12));
        vec![gather.charge(0.5), lift.charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let lunge = Self::stance().pelvis((0, 62, 0)).ankles((12, 5, -16), (12, 5, 10)).jaw(1);
        let hurl = lunge.torso(26, 0, 0).wrists((12, 78, 50), (12, 78, 50));
        vec![hurl.blast(1.0), lunge.torso(30, 0, 0).wrists((38, 62, 34), (38, 62, 34))]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let crouch = Self::stance().pelvis((0, 60, -4)).ankles((14, 5, -12), (13, 5, 8)).jaw(1);
        let draw = crouch.torso(14, -20, -6).wrists((48, 90, 0), (16, 62, 26));
        let rear = crouch.torso(4, -30, -14).wrists((34, 122, -8), (8, 70, 28));
        let rake = crouch.torso(34, 26, 10).wrists((-10, 56, 44), (36, 70, -6));
        let follow = crouch.torso(40, 42, 14).wrists((-26, 46, 26), (30, 80, -16));
        let windup = vec![draw.charge(0.5), rear.charge(1.0)];
        vec![ExtraAttack { name: CLAW, windup, attack: vec![rake.blast(1.0), follow] }]
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        let light = if pose.dying < 0.6 { LIGHT.toned(0.72 + 0.25 * pose.charge) } else { JET };
        model.within(skeleton.torso, |model| torso(model, light));
        model.within(skeleton.head.scaled(1.42), |model| head(model, pose, light));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, foot]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, forearm, hand]);
        }
        model.within(skeleton.pelvis, |model| {
            SHROUD.sculpt(model, pose);
            let tip = vec3(2.0 * pose.wave(0.2), -42, 15.0 - 12.0 * pose.dying);
            model.sheet((-5.5, 2, 5), (5.5, 2, 5), tip, 1.4, RAGS);
        });
        if pose.extra_attack == CLAW {
            trails::glowing_claws(model, skeleton.arms[RIGHT].end, 16.0, pose.charge, HEX);
            if pose.blast > 0.0 {
                trails::slash(model, [(-40, 110, 16), (-32, 66, 62), (20, 46, 54)], 1.15, HEX);
            }
        } else {
            let [right, left] = skeleton.arms.map(|arm| arm.end.point((0, -9, 0)));
            curse(model, right.lerp(left, 0.5), pose);
        }
    }
}

/// An orb in a ring of sparks.
fn curse(model: &mut Model, centre: Vec3, pose: &Pose) {
    const SPARKS: i32 = 8;
    let power = pose.charge + 1.3 * pose.blast;
    if power <= 0.0 {
        return;
    }
    model.flash(centre, 4.0 + 11.0 * power, HEX, power);
    model.lamp(centre + Vec3::Z * 8.0, 28, 0.6 * power, HEX);
    for spark in 0..SPARKS {
        let angle = (spark as f32 / SPARKS as f32 + 0.2 * power) * TAU;
        let place =
            centre + vec3(angle.cos(), angle.sin(), 0.4 * angle.cos()) * (9.0 + 11.0 * power);
        model.flash(place, 2.8, HEX, angle);
    }
}

fn torso(model: &mut Model, light: Material) {
    model.egg((0, 0, 0), (7, 4.5, 4.8), JET);
    model.limb((0, 2, -1), (0, 16, -1), 3.2, 3.6, SUNKEN).blend(1.5);
    model.egg((0, 23, 0), (8.6, 9.5, 6.2), SUNKEN).blend(2);
    model.limb((0, 30, 0), (0, 39, 3), 2.4, 1.9, SKIN.toned(0.7)).blend(1);
    model.egg((0, 22, 5.4), (1.7, 6.5, 1.8), light);
    model.mirrored(|model| {
        for (height, width) in [(27.0, 8.6), (23.4, 8.8), (19.8, 8.0), (16.2, 6.2)] {
            let side = vec3(width - 1.0, height + 1.0, 2.6);
            model.limb(side, (2.6, height - 1.2, 5.8), 1.25, 1, SKIN);
            model.limb(side, (width - 3.0, height + 2.0, -4.6), 1.25, 1.1, SKIN);
        }
        model.limb((1.5, 30, 4), (12, 30.5, 0), 1.2, 1.6, SKIN);
        model.egg((12, 31, -0.5), (5.5, 2.8, 4.6), RAGS).turned(0, 0, 12);
        model.curve((13, 32, 0), (20, 33, -1), (23, 41, -2), 2.2, 0.3, JET);
        // The collar sets the pale face off from a pale wall.
        model.sheet((0, 28, -6), (10, 31, -3), (11, 47, -6), 1.4, RAGS.toned(0.7));
        model.sheet((0, 28, -6), (11, 47, -6), (0, 42, -8), 1.4, RAGS.toned(0.7));
    });
    for height in [7, 11, 15, 19, 23] {
        model.ball((0, height, -3.0 - 0.15 * height as f32), 1.4, light);
    }
}

fn head(model: &mut Model, pose: &Pose, light: Material) {
    let gape = 1.0 + 3.0 * pose.jaw;
    model.egg((0, 2, 0), (4.2, 5, 4.8), SKIN);
    model.limb((0, -1, 1.6), (0, -5.5 - gape, 3), 3.1, 1.3, SKIN).blend(1.2);
    model.egg((0, -3.2 - gape / 2.0, 4.4), (1.3, 0.5 + gape / 2.0, 2), BLACK).carve();
    model.cone((0, 7, 3), (0, 2.6, 5), 2.6, 0.2, JET);
    model.mirrored(|model| {
        model.egg((2, 0.9, 4), (2, 1.6, 2.4), BLACK).turned(0, 0, 32).stain();
        model.egg((2, 0.8, 3.9), (0.9, 0.55, 0.7), light).turned(0, 0, 32);
        model.egg((3.2, -2.6, 3), (1.1, 2.2, 1.5), SUNKEN).stain();
        model.curve((0, 6.4, -0.5), (13, 5.5, -1), (7.5, 16, 0), 2.5, 0.3, RAGS.shiny(0.5, 14));
    });
    model.egg((0, 12.5, 0), (1.8, 2.6, 1.8), light);
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -32, 0), 4.2, 2.5, SKIN.toned(0.8));
}

fn shin(model: &mut Model) {
    model.egg((0, 0, 0.6), (3, 3.4, 3.2), SKIN).blend(1);
    model.limb((0, -7, -0.6), (0, -31, 0), 3.4, 1.9, SKIN).blend(1.5);
    model.rod((0, -23, 0), (0, -28, 0), 2.5, RAGS).round(0.5);
}

fn foot(model: &mut Model) {
    model.limb((0, -1, -1), (0, -3, 5), 2.2, 2, SKIN);
    model.mirrored(|model| _ = model.spike((1, -3, 5), (2.8, -4.6, 12), 1.4, JET));
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -22, 0), 3.2, 2, SKIN);
    model.ball((0, -22, 0), 2.6, SKIN).blend(1);
}

fn forearm(model: &mut Model) {
    model.limb((0, -3, 0), (0, -23, 0), 3.1, 1.8, SKIN).blend(1);
    model.spike((0, 0, -1), (0, 7, -4), 1.5, JET);
    model.cone((0, -21, 0), (0, -13, 0), 2.2, 3.2, RAGS).round(0.5);
}

fn hand(model: &mut Model) {
    model.egg((0, -2.5, 0), (2, 3.4, 2.6), SKIN);
    for finger in [-1.0, 0.0, 1.0] {
        let knuckle = vec3(1.0 + 2.6 * finger, -9, 3.6 * finger);
        model.limb((0, -4, finger), knuckle, 1.1, 0.95, SKIN);
        model.spike(knuckle, (-2.0 + 4.0 * finger, -17, 4.5 * finger), 1.05, RAGS.toned(1.1));
    }
}
