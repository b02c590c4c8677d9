//! The bulwark: a tower shield, and bronze armour that cannot close over its soft, glowing back.

use super::super::model::material::{BLACK, BONE, GUNMETAL, LEATHER, RUBBER, STEEL};
use super::super::model::{Material, Model, Transform, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::super::skull::skull;
use super::pose::Pose;
use super::proportions::{LEFT, Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack};

const COPPER: Ramp = Ramp([0x0c0608, 0x40200f, 0x86501e, 0xc89048, 0xfff0c0]);
const ENAMEL: Ramp = Ramp([0x0c0c14, 0x40444e, 0x8c9094, 0xd0d0c8, 0xfffff4]);
const PINK: Ramp = Ramp([0x300418, 0x8c1044, 0xe83878, 0xff98ac, 0xfff0e4]);
const BRONZE: Material = Material::new(COPPER, 0.58).shiny(0.42, 16).rough(0.3, 0.5).metallic();
const RUST: Material = Material::new(ramp::RUST, 0.5).rough(0.4, 0.7);
const FACING: Material = Material::new(ENAMEL, 0.74)
    .shiny(0.16, 12)
    .grained(0.3, [0.45, 0.09, 0.45])
    .patched(&RUST, 0.12, 0.2);
const PAINT: Material = Material::new(ramp::BLOOD, 0.6).grained(0.4, [0.6, 0.15, 0.6]);
const SAC: Material = Material::new(PINK, 0.92).rough(0.2, 0.4).glowing();
const FLESH: Material = Material::new(PINK, 0.42).shiny(0.4, 20).rough(0.3, 0.5);
const BASH: &str = "bash";

pub struct Bulwark;

impl Creature for Bulwark {
    const NAME: &str = "bulwark";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(8.5, -3.0, 0.0),
        shoulder: Vec3::new(21.0, 36.0, 0.0),
        neck: Vec3::new(0.0, 49.0, 5.0),
        chest: Vec3::new(0.0, 26.0, 12.0),
        thigh: 26.0,
        shin: 24.0,
        upper_arm: 19.0,
        forearm: 19.0,
        stride: 10.0,
        arm_swing: 2.5,
        twist: 4.0,
    };
    const BLOOD: Material = FLESH.toned(0.42);

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 57, -6)).torso(10, 0, 0);
        body.wrists((25, 62, -2), (4, 68, 21)).ankles((13, 7, -6), (13, 7, -6))
    }

    fn windup() -> Vec<Pose> {
        let opening = Self::stance().lerp(aiming(), 0.55).wrists((32, 76, 12), (26, 62, 22));
        vec![opening.charge(0.55), aiming().charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let recoil = aiming().torso(-2, 4, -2).wrists((21, 86, 20), (42, 58, 8));
        vec![aiming().blast(1.0), recoil.charge(0.8)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let braced = Self::stance().ankles((16, 7, -18), (15, 7, 4));
        let draw = braced.pelvis((2, 55, -10)).torso(2, 14, -4).wrists((30, 66, 0), (12, 78, 16));
        let heave = draw.torso(-8, 24, -8).wrists((34, 70, 4), (18, 92, 12));
        let ram = braced.pelvis((0, 51, 2)).torso(26, -20, 4).wrists((32, 62, -10), (0, 68, 44));
        let windup = vec![draw.charge(0.5), heave.charge(1.0)];
        let attack = vec![ram.blast(1.0)];
        vec![ExtraAttack { name: BASH, windup, attack }]
    }

    /// Even in pain it keeps its guard up.
    fn pain() -> Pose {
        let rocked = Self::stance().pelvis((0, 55, -9)).torso(-6, 10, 8).head(-24, -16, -12);
        rocked.wrists((42, 84, -4), (8, 72, 16))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, |model| torso(model, pose));
        model.within(skeleton.head, |model| helm(model, pose));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, greave, boot]);
        }
        skeleton.arms[LEFT].dress(model, [upper_arm, vambrace, fist]);
        model.within(skeleton.arms[RIGHT].upper, upper_arm);
        let (fire, heat) = match pose.extra_attack {
            BASH => (Pose::default(), pose.charge.max(pose.blast)),
            _ => (*pose, 0.0),
        };
        model.within(skeleton.arms[RIGHT].lower, |model| gun(model, &fire));
        model.within(shield_transform(skeleton, pose), |model| shield(model, heat));
    }
}

fn aiming() -> Pose {
    let braced = Bulwark::stance().pelvis((0, 54, -4)).ankles((17, 7, 4), (17, 7, -12));
    braced.torso(6, 16, 0).wrists((17, 78, 38), (42, 58, 10))
}

/// The shield hangs from the left fist. It swings open like a door for a shot.
fn shield_transform(skeleton: &Skeleton, pose: &Pose) -> Transform {
    if pose.dying > 0.0 {
        // It is flung to his right, clear of his legs, and lands face up.
        let (flung, fallen) = ((pose.dying * 3.0).min(1.0), (pose.dying * 1.4).min(1.0).powi(2));
        let place = vec3(-4.0 - 38.0 * flung, 56.0 - 45.0 * fallen, 24.0 - 26.0 * fallen);
        return Transform::at(place).turned(-90.0 * fallen, 0, 14.0 * (1.0 - fallen));
    }
    let fist = Transform::at(skeleton.arms[LEFT].end.origin);
    let turned = if pose.extra_attack == BASH {
        // The camera has no perspective, so the shield grows as it comes near.
        let tilted = fist.turned(8.0 * pose.blast - 16.0 * pose.charge, 0, -16.0 * pose.charge);
        tilted.scaled(1.0 + 0.16 * pose.blast)
    } else {
        let open = pose.charge.max(pose.blast);
        fist.turned(0, 62.0 * open, 0.5 * pose.torso.z - 4.0 * open)
    };
    turned.moved((-4, -11, 9))
}

/// Faces +z. `heat` from 0 to 1 lights its rim for a bash.
fn shield(model: &mut Model, heat: f32) {
    let rim =
        if heat > 0.0 { Material::new(ramp::FIRE, 0.5 + 0.4 * heat).glowing() } else { BRONZE };
    model.block((0, -2, 0), (13, 45, 2), FACING).round(0.8);
    model.mirrored(|model| {
        model.within(Transform::at((12.5, 0, 0)).turned(0, 28, 0), |model| {
            model.block((9, 0, 0), (9.5, 47, 2), FACING).round(0.8);
            model.block((18.5, 0, 0), (2, 49, 3), rim).round(1);
            model.spike((18.5, 48, 0), (20, 58, 0), 2.4, BRONZE);
            for end in [-47, 47] {
                model.block((9, end, 0), (10, 2.2, 3), rim).round(1);
            }
            for height in [-36, -18, 0, 18, 36] {
                model.ball((13, height, 2), 1.7, BRONZE);
            }
        });
    });
    model.mirrored(|model| {
        for height in [-12, -27] {
            model.block((12, height, 0), (17, 3.6, 9), PAINT).turned(0, 0, 38).stain();
        }
    });
    for end in [-47, 43] {
        model.block((0, end, 0), (13, 2.2, 3), rim).round(1);
    }
    model.rod((0, 17, 0), (0, 17, 2.8), 15, GUNMETAL);
    model.ring((0, 17, 2.5), 15, 1.5, rim).turned(90, 0, 0);
    model.within(Transform::at((0, 19, 1)).scaled(2.1), |model| {
        skull(model, BONE, if heat > 0.0 { rim } else { BLACK }, 0.8);
    });
    model.mirrored(|model| {
        model.curve((8, 26, 4), (22, 26, 7), (19, 39, 9), 3, 0.4, BONE);
        model.spike((20, -38, -2), (23, -40, 9), 2.6, STEEL);
        // The inside is dark, so that the glowing back stands out against it.
        model.block((19.5, 0, -6.4), (9, 45, 0.6), LEATHER).turned(0, 28, 0);
    });
    model.block((0, -2, -2.2), (13, 44, 0.6), LEATHER);
    if heat > 0.0 {
        model.mirrored(|model| model.flash((4.4, 20, 12), 3.0 + 4.0 * heat, ramp::FIRE, heat));
        model.lamp((0, 14, 22), 26, 0.4 * heat, ramp::FIRE);
    }
}

fn torso(model: &mut Model, pose: &Pose) {
    model.limb((0, 0, 0), (0, 16, 0), 11, 11, RUBBER);
    model.egg((0, 29, 2), (18, 15, 13), BRONZE);
    for (height, radius) in [(11.0, 12.5), (4.5, 13.0), (-2.0, 14.5)] {
        model.cone((0, height - 3.0, 1), (0, height + 3.5, 1), radius + 1.0, radius - 1.0, BRONZE);
    }
    model.block((0, 28, 14), (3.5, 11, 4), PAINT).stain();
    for height in [24, 29, 34] {
        model.block((0, height, 13), (12, 0.7, 5), BLACK).stain();
    }
    model.mirrored(|model| {
        model.egg((21, 39, 0), (10.5, 8.5, 11), FACING).turned(0, 0, -24);
        model.ring((22, 35.5, 0), 10.2, 1.5, BRONZE).turned(0, 0, -24);
    });
    // The weak spot throbs, and bulges far enough to show from the side.
    let (sac, swell) = (if pose.dying < 0.5 { SAC } else { FLESH }, 1.0 + 0.06 * pose.wave(0.0));
    let depth = 1.0 - 0.6 * pose.dying;
    model.egg((0, 26, -12.0 * depth), (17.5, 21, 13.0 * depth), FLESH);
    let blisters =
        [(0, 27, 8.5), (-9, 37, 6.5), (8, 38, 6.0), (-11, 21, 6.0), (11, 23, 6.5), (1, 12, 6.5)];
    for (across, height, radius) in blisters {
        model.ball((across, height, -2.7 * radius * depth - 2.0), radius * swell, sac);
    }
    if pose.dying < 0.5 {
        model.lamp((0, 16, -34), 24, 0.6, PINK);
    }
}

fn helm(model: &mut Model, pose: &Pose) {
    let eye = if pose.dying < 0.6 { Material::new(PINK, 0.85).glowing() } else { BLACK };
    model.cone((0, -7, 0), (0, 8, 0), 9, 7.8, BRONZE).round(2);
    model.egg((0, 7, 0), (7.6, 5, 7.6), BRONZE);
    model.block((0, 3, 8), (7, 2, 3.4), BLACK).carve();
    model.block((0, -2, 8.5), (1.2, 4, 2), BLACK).carve();
    model.mirrored(|model| _ = model.egg((3.2, 3, 5.2), (2.5, 1.2, 1.6), eye));
    for (ahead, height) in [(4, 19), (-1, 20), (-6, 17)] {
        model.spike((0, 9, ahead), (0, height, 1.6 * ahead as f32), 2, STEEL);
    }
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -26, 0), 7.6, 6, RUBBER);
    model.egg((0.5, -13, 2), (8.2, 11, 8), BRONZE);
}

fn greave(model: &mut Model) {
    model.cone((0, -24, 0), (0, -3, 0), 6, 7.6, BRONZE).round(1);
    model.egg((0, 0, 4.5), (5.6, 5.6, 4.4), FACING);
}

fn boot(model: &mut Model) {
    model.block((0, -3.5, 3), (6.5, 3.6, 10), BRONZE).round(2.8);
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -19, 0), 6, 5, RUBBER);
    model.rod((0, -9, 0), (0, -15, 0), 6.5, BRONZE).round(1);
}

fn vambrace(model: &mut Model) {
    model.cone((0, -18, 0), (0, -2, 0), 4.8, 6.6, BRONZE).round(1);
}

fn fist(model: &mut Model) {
    model.ball((0, -1, 0), 4.8, GUNMETAL);
}

/// Fires along -y.
fn gun(model: &mut Model, pose: &Pose) {
    model.limb((0, 0, 0), (0, -14, 0), 6, 7, BRONZE);
    model.rod((0, -14, 0), (0, -28, 0), 4.6, GUNMETAL);
    model.cone((0, -25, 0), (0, -32, 0), 4.8, 7.2, BRONZE).round(0.6);
    model.egg((0, -33, 0), (5, 4, 5), BLACK).carve();
    let power = pose.charge + 2.0 * pose.blast;
    if power > 0.0 {
        let ramp = if pose.blast > 0.0 { ramp::FIRE } else { ramp::RED };
        model.flash((0, -36, 0), 9.0 * power, ramp, 3.0 * power);
        model.lamp((0, -40, 4), 28, 0.45 * power, ramp);
    }
}
