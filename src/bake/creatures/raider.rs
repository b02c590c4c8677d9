//! The raider: a living outlaw in a broad hat, gas mask and ochre coat, with a shotgun.

use super::super::model::material::{BRASS, GUNMETAL, LEATHER, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::Proportions;
use super::skeleton::Skeleton;
use super::skirt::Skirt;
use super::{Creature, portrait};

/// Yellower than sandstone and the imp, and nothing like the zombie's blue and green.
const OCHRE: Ramp = Ramp([0x120806, 0x54300c, 0xa06c14, 0xdcac38, 0xfff0a0]);
const GRIME: Material = Material::new(OCHRE, 0.55).rough(0.3, 0.6);
const COAT: Material =
    Material::new(OCHRE, 0.86).shiny(0.1, 8).rough(0.24, 0.35).patched(&GRIME, 0.22, 0.2);
const TROUSERS: Material = Material::new(ramp::STEEL, 0.42).rough(0.3, 0.4);
const FELT: Material = Material::new(ramp::WOOD, 0.5).shiny(0.1, 6).rough(0.15, 0.6);
const SCARF: Material = Material::new(ramp::RED, 0.66).rough(0.25, 0.5);
const SKIN: Material = Material::new(ramp::SKIN, 0.82).shiny(0.16, 12).rough(0.2, 0.5);
const MASK: Material = Material::new(ramp::BONE, 1.0).shiny(0.3, 14);
const COAT_TAILS: Skirt = Skirt {
    waist: Vec3::new(11.5, 2.0, 8.0),
    hem: Vec3::new(20.5, -31.0, 15.0),
    opening: 50.0,
    fringe_length: 5.0,
    cloth: COAT.toned(0.8),
    fringe: COAT.toned(0.5),
};

pub struct Raider;

impl Creature for Raider {
    const NAME: &str = "raider";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(5.4, -2.0, 0.0),
        shoulder: Vec3::new(13.5, 22.0, 0.0),
        neck: Vec3::new(0.0, 33.0, 2.5),
        chest: Vec3::new(0.0, 17.0, 8.0),
        thigh: 22.0,
        shin: 21.0,
        upper_arm: 15.0,
        forearm: 15.0,
        stride: 11.0,
        arm_swing: 1.5,
        twist: 8.0,
    };

    fn camera(turn: f32, elevation: f32) -> Camera {
        portrait(turn, elevation).zoomed(1.08)
    }

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 48, -1)).torso(7, -6, 0).head(-3, 0, 0);
        body.wrists((9, 52, 13), (8, 59, 18)).ankles((9, 5, 0), (9, 5, 0))
    }

    /// He racks the gun upright beside his head, and levels it.
    fn windup() -> Vec<Pose> {
        let rack = aiming().torso(-2, -24, -4).wrists((17, 62, 10), (-16, 75, 13));
        vec![rack.charge(0.4), aiming().charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let recoil = aiming().pelvis((0, 44, -5)).torso(-10, -30, 0).head(-12, 0, 4);
        vec![aiming().blast(1.0), recoil.wrists((8, 60, 6), (-8, 71, 16))]
    }

    fn pain() -> Pose {
        Self::stance().flinching(&Self::PROPORTIONS).wrists((15, 56, 10), (8, 70, 12))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, |model| torso(model, pose));
        model.within(skeleton.head.scaled(1.4), |model| head(model, pose));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, boot]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, forearm, glove]);
        }
        model.within(skeleton.pelvis, |model| COAT_TAILS.sculpt(model, pose));
        model.within(skeleton.long_gun(pose), |model| shotgun(model, pose));
    }
}

/// From the hip, crouching.
fn aiming() -> Pose {
    let braced = Raider::stance().pelvis((0, 43, -1)).ankles((15, 5, -8), (15, 5, 9));
    braced.torso(10, -26, 0).wrists((7, 52, 11), (-5, 53, 25))
}

fn torso(model: &mut Model, pose: &Pose) {
    model.egg((0, -1, 0), (9, 6, 6.4), TROUSERS);
    model.limb((0, 4, 0), (0, 15, 0), 7.4, 8.4, COAT).blend(2);
    model.egg((0, 19, 0), (12.5, 8, 8), COAT).blend(2);
    model.block((0, 13, 8), (3.4, 11, 3), TROUSERS).stain();
    model.block((0, 2, 0), (8.6, 1.7, 7.4), LEATHER).round(1.6);
    model.block((0, 2, 7.5), (2.2, 1.7, 0.6), STEEL).round(0.3);
    model.mirrored(|model| {
        // A short cape over each shoulder, and the lapel.
        model.egg((11, 23.5, 0), (8.5, 3.8, 8), COAT).turned(0, 0, -22);
        model.sheet((3, 12, 8.8), (9, 24, 7.4), (3.5, 25, 8.5), 1.4, COAT.toned(1.05));
    });
    // The belt of shells crosses both chest and back.
    model.ring((0, 15, 0), 9.2, 1.5, LEATHER).turned(0, 0, 48);
    for shell in -2..=2 {
        let place = Vec3::new(2.6 * shell as f32, 15.0 + 2.9 * shell as f32, 10.0);
        model.rod(place, place + Vec3::new(-1.8, 1.7, 0.0), 1.2, SCARF.toned(0.9));
        model.rod(place, place + Vec3::new(1.2, -1.1, 0.0), 1.25, BRASS);
    }
    model.egg((0, 27, 1.5), (6.6, 3.2, 6.6), SCARF);
    let flutter = 3.0 * pose.wave(0.3);
    model.sheet((-4, 28, -5), (4, 28, -6), (5.0 + flutter, 8, -13), 1.6, SCARF);
}

fn head(model: &mut Model, pose: &Pose) {
    let lens = Material::new(ramp::RED, 0.72 + 0.3 * pose.charge).glowing();
    model.egg((0, 0.2, 0), (4.4, 5.2, 4.9), SKIN);
    model.egg((0, -0.8, 2.2), (4.2, 4.3, 3.4), MASK);
    model.cone((0, -2.4, 4), (0, -3.8, 7.4), 1.9, 1.7, GUNMETAL).round(0.4);
    model.mirrored(|model| {
        model.rod((2, 0.7, 3.5), (2.2, 0.7, 5.3), 1.75, RUBBER);
        model.egg((2.2, 0.7, 5.3), (1.1, 1.1, 0.6), if pose.dying < 0.6 { lens } else { RUBBER });
        model.rod((2.4, -3, 3.4), (4.6, -4, 4.6), 1.4, STEEL).round(0.3);
    });
    // The brim tips up, or its shadow would hide the mask.
    model.egg((0, 3.9, 0), (11, 0.8, 9.5), FELT).turned(-10, 0, 0);
    model.cone((0, 4, -0.2), (0, 9, -1), 4.8, 3.9, FELT).round(1);
    model.rod((0, 4.4, -0.2), (0, 5.9, -0.4), 4.9, SCARF);
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -22, 0), 5.4, 4.5, TROUSERS).blend(1);
}

fn shin(model: &mut Model) {
    model.limb((0, -4, 0), (0, -21, 0), 4.3, 3.3, FELT.toned(0.66));
    model.cone((0, -9, 0), (0, -4, 0), 4.5, 5.4, FELT.toned(0.8)).round(0.5);
    model.egg((0, 0, 3.2), (3.5, 3.8, 2.4), STEEL);
}

fn boot(model: &mut Model) {
    model.block((0, -2.2, 2.4), (3.4, 2.7, 6.2), FELT.toned(0.6)).round(2.2).blend(1);
    model.egg((0, -3, 7), (3.2, 2.1, 2.6), STEEL);
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -15, 0), 3.8, 3, SKIN);
    model.egg((0, -8, 0.6), (4.4, 6, 4.7), SKIN).blend(0.6);
    for drop in [7.0, 10.0] {
        model.egg((3, -drop, 0), (5, 0.9, 6), TROUSERS).turned(0, 0, 18).stain();
    }
}

fn forearm(model: &mut Model) {
    model.limb((0, -2, 0), (0, -14, 0), 3.7, 2.3, SKIN).blend(0.6);
    model.cone((0, -14, 0), (0, -8, 0), 2.8, 3.8, RUBBER).round(0.5);
}

fn glove(model: &mut Model) {
    model.block((-0.3, -1.5, 0), (2.5, 2.8, 2.8), RUBBER).round(1.6);
}

/// Points along z.
fn shotgun(model: &mut Model, pose: &Pose) {
    model.block((0, 0.8, 0), (2.4, 2.4, 5), BRASS).round(0.8);
    model.block((0, -0.8, -10), (1.6, 2.8, 6), WOOD).round(1).turned(-12, 0, 0);
    model.block((0, -0.6, 12), (2.8, 1.8, 5.5), WOOD).round(1.2);
    model.mirrored(|model| {
        model.rod((1.8, 1.8, 4), (1.8, 1.8, 27), 1.9, STEEL);
        model.cone((1.9, 1.8, 23), (2.2, 1.8, 28), 2, 2.6, GUNMETAL);
        if pose.charge > 0.0 {
            // Red, so that the warning is not taken for the shot.
            model.flash((2.6, 1.8, 30), 3.0 + 4.0 * pose.charge, ramp::RED, 2.0);
        }
        if pose.blast > 0.0 {
            model.flash((6, 1.8, 36), 13, ramp::FIRE, 0.0);
        }
    });
    if pose.charge > 0.0 {
        model.lamp((0, 6, 28), 18, 0.6 * pose.charge, ramp::RED);
    }
    if pose.blast > 0.0 {
        model.lamp((0, 5, 32), 24, 0.9, ramp::FIRE);
    }
}
