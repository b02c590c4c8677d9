//! The shaman: a stag's skull over green robes, whose staff calls the dead back to their feet.

use super::super::model::material::{BLACK, BONE, BRASS, WOOD};
use super::super::model::{Material, Model, Transform, Vec3, random, vec3};
use super::super::ramp::{self, Ramp};
use super::super::skull::skull;
use super::pose::Pose;
use super::proportions::{Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::skirt::Skirt;
use super::{Creature, ExtraAttack, trails};

/// Bluer and richer than moss and grass.
const EMERALD: Ramp = Ramp([0x020a0c, 0x06342c, 0x0e6c48, 0x38ac68, 0xb4f0a8]);
const LIFE: Ramp = Ramp([0x0c2808, 0x3c8410, 0xa4d020, 0xf4ec60, 0xffffe8]);
const ROBE: Material = Material::new(EMERALD, 0.76).rough(0.32, 0.35);
const GILT: Material = Material::new(ramp::GOLD, 0.8).rough(0.35, 0.8);
const FUR: Material = Material::new(ramp::TAN, 0.85).grained(0.6, [1.1, 0.25, 1.1]);
const SKIN: Material = Material::new(ramp::DEAD, 0.85).rough(0.2, 0.6);
const LIGHT: Material = Material::new(LIFE, 0.85).glowing();
const GOWN: Skirt = Skirt {
    waist: Vec3::new(9.0, 4.0, 7.5),
    hem: Vec3::new(20.0, -34.0, 18.0),
    opening: 0.0,
    fringe_length: 6.0,
    cloth: ROBE.toned(0.62),
    fringe: GILT,
};
const RAISE: &str = "raise";

pub struct Shaman;

impl Creature for Shaman {
    const NAME: &str = "shaman";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(5.0, -2.0, 0.0),
        shoulder: Vec3::new(13.5, 26.0, 0.0),
        neck: Vec3::new(0.0, 37.0, 7.0),
        chest: Vec3::new(0.0, 17.0, 8.0),
        thigh: 21.0,
        shin: 20.0,
        upper_arm: 16.0,
        forearm: 16.0,
        stride: 8.0,
        arm_swing: 4.0,
        twist: 7.0,
    };

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 46, -2)).torso(14, 0, 0).head(4, 0, 0).jaw(0.2);
        body.wrists((27, 58, 16), (20, 52, 16)).ankles((7, 4, 2), (7, 4, 2))
    }

    /// He draws the staff back like a spear, and points with his free hand.
    fn windup() -> Vec<Pose> {
        let draw = Self::stance().torso(6, -16, -4).wrists((30, 68, 4), (16, 62, 26));
        let poise = draw.torso(0, -30, -8).jaw(1).wrists((30, 78, -6), (10, 70, 32));
        vec![draw.charge(0.5), poise.charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let lunge = Self::stance().pelvis((0, 44, 2)).torso(26, 22, 4).jaw(1);
        let thrust = lunge.wrists((10, 54, 30), (30, 56, -2));
        vec![thrust.blast(1.0)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let spread = Self::stance().torso(4, 0, 0).jaw(0.6).wrists((40, 72, 10), (40, 72, 10));
        let lift = spread.torso(-6, 0, 0).head(-16, 0, 0).jaw(1).wrists((33, 93, 4), (33, 93, 4));
        let call = lift.pelvis((0, 51, -2)).head(-28, 0, 0).wrists((27, 104, 0), (27, 104, 0));
        let windup = vec![spread.charge(0.5), lift.charge(1.0)];
        vec![ExtraAttack { name: RAISE, windup, attack: vec![call.blast(1.0)] }]
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, torso);
        model.within(skeleton.head.scaled(1.35), |model| head(model, pose));
        model.within(skeleton.pelvis, |model| gown(model, pose));
        for leg in skeleton.legs {
            // The gown hides his knees until he falls.
            if pose.dying > 0.0 {
                model.limb(leg.upper.origin, leg.lower.origin, 7, 5, GOWN.cloth);
                model.limb(leg.lower.origin, leg.lower.point((0, -9, 0)), 5, 4, GOWN.cloth);
            }
            model
                .within(leg.lower, |model| _ = model.limb((0, -9, 0), (0, -20, 0), 2.8, 2.2, SKIN));
            model.within(leg.end, |model| _ = model.egg((0, -1.5, 4), (3.2, 2.6, 7), SKIN));
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, sleeve, hand]);
        }
        model.within(staff_transform(skeleton, pose), |model| staff(model, pose));
        if pose.extra_attack == RAISE {
            rising_light(model, skeleton, pose.charge + 1.4 * pose.blast);
        }
    }
}

/// The staff stands upright in his right fist, dips to shoot, and topples when he dies.
fn staff_transform(skeleton: &Skeleton, pose: &Pose) -> Transform {
    if pose.dying > 0.0 {
        let fallen = (pose.dying * 1.4).min(1.0).powi(2);
        let place = vec3(-28, 58, 14).lerp(vec3(27, 3, -6), fallen);
        return Transform::at(place).turned(-88.0 * fallen, 0, 12.0 * (1.0 - fallen));
    }
    let fist = Transform::at(skeleton.arms[RIGHT].end.point((0, -3, 0)));
    if pose.extra_attack == RAISE {
        return fist.moved((0, -8, 0));
    }
    fist.turned(3.0 - 24.0 * pose.charge + 68.0 * pose.blast, 0, 3.0 - 12.0 * pose.charge)
}

fn rising_light(model: &mut Model, skeleton: &Skeleton, power: f32) {
    const MOTES: i32 = 16;
    trails::ring_of_fire(model, 30.0, 1.5 + 3.2 * power, LIFE);
    model.lamp((0, 20, 34), 40, 0.55 * power, LIFE);
    for arm in skeleton.arms {
        model.fire(arm.end.point((0, -6, 0)), 3.0 + 3.5 * power, LIFE, power);
    }
    for mote in 0..MOTES {
        let (chance, angle) = (random(mote), 2.4 * mote as f32);
        let place = vec3(30.0 * angle.sin(), (40.0 + 26.0 * chance.y) * power, 30.0 * angle.cos());
        model.limb(place - Vec3::Y * 9.0 * power, place, 0.3, 1, LIGHT);
    }
}

fn torso(model: &mut Model) {
    model.limb((0, 3, 0), (0, 18, 0), 8.4, 9.4, ROBE);
    model.egg((0, 26, -3), (15, 8.5, 10.5), FUR);
    model.ring((0, 4, 0), 8.8, 1.5, GILT);
    model.mirrored(|model| {
        model.block((4, 14, 9), (1.5, 10, 3), GILT).turned(0, 0, -8).stain();
        for (across, drop, depth) in [(14, 0, 3), (15, 0, -4), (10, 3, -10), (3, 5, -12), (9, 0, 6)]
        {
            let tip = (1.4 * across as f32, 18 - 2 * drop, 1.15 * depth as f32);
            model.spike((across, 27 - drop, depth), tip, 3.6, FUR);
        }
        model.spike((4.5, 21, 9), (4, 15.5, 10.5), 1.2, BONE);
    });
    model.egg((0, 15, 9.6), (2, 2.6, 1.4), LIGHT.toned(0.7));
}

fn gown(model: &mut Model, pose: &Pose) {
    GOWN.sculpt(model, pose);
    let hem = vec3(2.0 * pose.wave(0.2), -36, 22.0 - 11.0 * pose.dying);
    model.sheet((-4.5, 2, 9.5), (4.5, 2, 9.5), hem, 1.6, GILT);
    model.mirrored(|model| {
        let charm = Transform::at((9.5, -4, 8)).turned(-14, 30, 0).scaled(0.62);
        model.within(charm, |model| {
            model.egg((0, 0, 0), (4.8, 5.6, 4.6), BONE);
            model.mirrored(|model| _ = model.ball((2, 0, 4), 1.8, BLACK).stain());
        });
    });
}

fn head(model: &mut Model, pose: &Pose) {
    let eye = if pose.dying < 0.6 { LIGHT } else { BLACK };
    model.egg((0, 0.5, -2.5), (6.8, 7.4, 6), ROBE.toned(0.55));
    model.egg((0, 2, 1.5), (4.5, 4, 4.4), BONE);
    model.limb((0, 0.5, 4), (0, -5.5, 8), 2.9, 1.7, BONE).blend(1.2);
    model.limb((0, -3, 2), (0, -7.0 - 2.5 * pose.jaw, 5.5), 1.8, 1.1, BONE.toned(0.6));
    model.egg((0, -4.6, 9.2), (0.8, 1.5, 1.2), BLACK).stain();
    model.mirrored(|model| {
        model.egg((2.6, 1.4, 5), (1.8, 1.4, 1.9), BLACK).turned(0, 0, 30).carve();
        model.ball((2.5, 1.3, 4), 0.9, eye);
        model.curve((2.6, 5, 1), (13, 8, -1), (13, 21, 0), 1.4, 0.4, BONE);
        model.spike((5.5, 6.5, 0.5), (4, 13, 4), 1.05, BONE);
        model.spike((9.6, 9.8, 0), (7.5, 18, -3), 1.05, BONE);
        model.spike((10.5, 11, 0), (18, 14.5, 3), 1.05, BONE);
    });
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -16, 0), 4.6, 4.2, ROBE);
}

fn sleeve(model: &mut Model) {
    model.cone((0, -13, -2), (0, 0, 0), 6.6, 4.2, ROBE).round(0.6);
    model.rod((0, -13.5, -2), (0, -11, -2), 7.5, GILT).stain();
    model.egg((0, -14, -2), (4.8, 3, 4.8), BLACK).carve();
    model.limb((0, -9, 0), (0, -16, 0), 2, 1.7, SKIN);
}

fn hand(model: &mut Model) {
    model.egg((0, -2, 0), (2.2, 2.8, 2.6), SKIN);
    for finger in [-1.0, 0.0, 1.0] {
        model.limb((0, -3, 1.4 * finger), (1.5 * finger - 1.0, -8, 3.0 * finger), 1, 0.6, SKIN);
    }
}

/// Runs along y, and is gripped at its origin.
fn staff(model: &mut Model, pose: &Pose) {
    const CROWN: Vec3 = Vec3::new(0.0, 43.0, 0.0);
    model.limb((0, -52, 0), (0, 30, 0), 1.3, 1.8, WOOD);
    model.within(Transform::at((0, 28, 0.5)).scaled(0.8), |model| skull(model, BONE, BLACK, 0.0));
    model.around(3, |model| model.curve((0, 32, 1), (0, 38, 13), (0, 51, 4), 1.5, 0.4, BRASS));
    if pose.dying > 0.5 {
        return;
    }
    model.fire(CROWN - Vec3::Y * 2.0, 4.2 + 4.5 * pose.charge, LIFE, pose.phase);
    model.lamp(CROWN + Vec3::Z * 8.0, 22, 0.25 + 0.5 * pose.charge.max(pose.blast), LIFE);
    if pose.blast > 0.0 {
        model.flash(CROWN + Vec3::Y * 4.0, 16.0 * pose.blast, LIFE, pose.blast);
    }
}
