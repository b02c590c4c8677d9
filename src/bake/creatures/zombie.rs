//! The zombie: a dead soldier who still remembers his rifle drill.

use super::super::model::material::{
    BLACK, BLOOD, BONE, BRASS, GUNMETAL, LEATHER, RUBBER, STEEL, WOOD,
};
use super::super::model::{Camera, Material, Model, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::{LEFT, Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::{Creature, portrait};

/// No wall is this blue, whereas khaki or grey would vanish against concrete and stone.
const BLUE: Ramp = Ramp([0x05060f, 0x182448, 0x345484, 0x6890c0, 0xc8e0f0]);
const GREEN: Ramp = Ramp([0x050a0a, 0x1c3018, 0x44602a, 0x829c44, 0xd8e498]);
const CLOTH: Material = Material::new(BLUE, 0.88).rough(0.3, 0.4).patched(&BLOOD, 0.08, 0.16);
const WEBBING: Material = Material::new(GREEN, 0.75).rough(0.3, 0.33);
const ARMOUR: Material = Material::new(GREEN, 0.82).shiny(0.42, 18).rough(0.2, 0.4);
const FLESH: Material = Material::new(ramp::DEAD, 1.12).shiny(0.16, 12).rough(0.16, 0.5);

pub struct Zombie;

impl Creature for Zombie {
    const NAME: &str = "zombie";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(5.4, -2.0, 0.0),
        shoulder: Vec3::new(13.5, 22.0, 0.0),
        neck: Vec3::new(0.0, 33.5, 4.0),
        chest: Vec3::new(0.0, 17.0, 8.0),
        thigh: 22.5,
        shin: 21.5,
        upper_arm: 15.0,
        forearm: 15.0,
        stride: 11.0,
        arm_swing: 1.5,
        twist: 6.0,
    };

    fn camera(turn: f32, elevation: f32) -> Camera {
        portrait(turn, elevation).zoomed(1.08)
    }

    fn stance() -> Pose {
        let slouch = Pose::default().pelvis((0, 49, -1)).torso(12, -8, 5).head(0, 0, -9).jaw(0.4);
        slouch.wrists((9, 51, 15), (6, 56, 22)).ankles((9.5, 5, 0), (9.5, 5, 0))
    }

    fn windup() -> Vec<Pose> {
        vec![Self::stance().lerp(aiming(), 0.6).charge(0.5), aiming().charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let recoil = aiming().torso(-3, -32, 0).head(-6, 0, 4).wrists((7, 65, 9), (-5.5, 68, 23));
        vec![aiming().jaw(1).blast(1.0), recoil]
    }

    /// He limps on his left leg, and the rifle swings from side to side.
    fn walk(phase: f32) -> Pose {
        let mut pose = Self::stance().walking(&Self::PROPORTIONS, phase);
        pose.ankles[LEFT].y -= 0.25 * (pose.ankles[LEFT].y - 5.0);
        let swing = vec3(4.0 * pose.wave(0.25), 0, 0);
        pose.wrists[RIGHT] = pose.wrists[RIGHT] - swing;
        pose.wrists[LEFT] = pose.wrists[LEFT] + swing + Vec3::Y * (4.0 + 5.0 * pose.wave(0.25));
        pose.torso.z += 3.0 * pose.wave(0.0);
        pose.head.z += 7.0 * pose.wave(0.2);
        pose
    }

    fn pain() -> Pose {
        Self::stance().flinching(&Self::PROPORTIONS).wrists((14, 58, 10), (7, 72, 12))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, torso);
        model.within(skeleton.head.scaled(1.42), |model| head(model, pose));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, boot]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [sleeve, forearm, hand]);
        }
        model.within(skeleton.long_gun(pose), |model| rifle(model, pose));
    }
}

fn aiming() -> Pose {
    let braced = Zombie::stance().pelvis((0, 45, -1)).ankles((15, 5, -9), (14, 5, 8));
    braced.torso(8, -28, 0).head(4, 0, 8).wrists((7, 64, 13), (-5.5, 63.5, 27))
}

fn torso(model: &mut Model) {
    model.egg((0, -1, 0), (9.8, 6, 6.6), CLOTH);
    model.limb((0, 3, 0), (0, 16, 0), 6.8, 8.3, CLOTH).blend(2);
    model.limb((-11, 22, -1), (11, 22, -1), 5.2, 5.2, CLOTH).blend(2);
    model.limb((0, 24, 0), (0, 30, 2), 3.2, 2.8, FLESH.toned(0.6));
    // Belt, vest and pack.
    model.block((0, 2, 0), (8, 1.6, 6.8), LEATHER).round(1.6);
    model.block((0, 2, 7), (1.7, 1.4, 0.6), BRASS).round(0.3);
    model.block((0, 17, 0), (10.6, 8, 7.3), ARMOUR).round(4);
    model.block((0, 16, -9), (6.5, 7.5, 3.4), WEBBING).round(1.5);
    model.block((0, 13, -12.5), (4, 3, 1.2), LEATHER).round(0.8);
    model.rod((-7, 25.5, -9), (7, 25.5, -9), 2.8, Material::new(ramp::TAN, 0.9)).round(1);

    model.mirrored(|model| {
        model.block((4.3, 20, 6.6), (3.9, 3.3, 1.6), ARMOUR).round(1).turned(-12, 16, 0);
        model.block((6.5, 0, 6), (2.1, 2.8, 1.6), LEATHER).round(0.7).turned(0, 25, 0);
        model.block((6.3, 24.8, 0), (1.3, 2, 6.5), RUBBER).round(1);
    });
    for across in [-4.5, 0.0, 4.5] {
        model.block((across, 11, 7.2), (1.9, 2.9, 1.4), WEBBING).round(0.6);
        model.block((across, 13, 7.7), (2, 1, 1.4), WEBBING).round(0.4);
    }
    // Only one shoulder pad is left.
    model.block((14, 24.5, 0), (6, 3.4, 6.2), ARMOUR).round(2.2).turned(0, 0, -30);
    model.block((17.2, 20.5, 0), (3.4, 1.8, 5.6), ARMOUR).round(1.4).turned(0, 0, -58);
    model.egg((-3.5, 19.5, 8), (1.8, 2.4, 2), BLOOD).stain();
    model.egg((-3.2, 15, 8), (0.8, 4, 2), BLOOD).stain();
}

fn head(model: &mut Model, pose: &Pose) {
    let gape = 1.2 * pose.jaw;
    model.egg((0, 0.3, 0), (4.5, 5.3, 5.2), FLESH);
    model.block((0, -5.2 - gape, 2.4), (2.5, 1.3, 2.1), FLESH).round(1.1).blend(1.8);
    model.egg((0, -1.4, 5), (0.6, 0.7, 1), BLACK).stain();
    model.mirrored(|model| {
        model.egg((3.7, -3, 4), (1.2, 1.8, 1.6), FLESH.toned(0.5)).blend(0.6).carve();
        model.egg((1.9, 0.5, 4.4), (1.6, 1.05, 2), BLACK).turned(0, 0, 20).stain();
        model.limb((0.5, 1.6, 4.9), (3.3, 2.3, 3.7), 0.6, 0.7, FLESH).blend(0.3);
        if pose.dying < 0.6 {
            model.glint((1.9, 0.4, 4.9), ramp::FIRE);
        }
    });
    model.egg((0.8, -6.0 - gape, 4), (1.1, 1.8, 2), BLOOD).stain();
    model.egg((0, -3.8 - gape / 2.0, 4.4), (1.9, 1.1 + gape / 2.0, 2), BLACK).blend(0.3).carve();
    model.block((0, -3.1, 4.3), (1.5, 0.4, 0.5), BONE).round(0.2);
    model.egg((-3.6, -1.6, 2.4), (0.8, 2.8, 1.2), BLOOD.toned(0.35)).stain();
    // The helmet.
    model.egg((0, 4.7, -0.9), (5.6, 3.4, 5.8), ARMOUR);
    model.block((0, 3.4, 3), (4.3, 0.45, 2), ARMOUR).round(0.4).blend(0.8).turned(-6, 0, 0);
    model.egg((0, 1.4, -2.8), (5.8, 4, 4), ARMOUR).blend(0.6);
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -22.5, 0), 6.6, 5.3, CLOTH).blend(1.5);
    for (drop, radius, slant) in [(8, 6.8, -16), (13, 6.5, 22), (18, 6.1, -16)] {
        model.egg((0, -drop, 0), (radius, 1.1, radius), CLOTH).blend(0.7).turned(-15, 0, slant);
    }
    model.block((5.6, -11, 0), (1.5, 3.6, 2.8), WEBBING).round(0.8);
}

fn shin(model: &mut Model) {
    model.limb((0, 0, 0), (0, -8, 0), 5.1, 5.1, CLOTH).blend(1);
    model.block((0, -0.5, 3.8), (3.6, 4.2, 2), ARMOUR).round(1.5);
    model.limb((0, -12, 0), (0, -21.5, 0), 4.3, 3.7, RUBBER);
    model.rod((0, -10.5, 0), (0, -13.5, 0), 4.8, RUBBER).round(0.6);
}

fn boot(model: &mut Model) {
    model.block((0, -2, 2.4), (3.7, 2.7, 6.4), RUBBER).round(2.3).blend(1.5);
    model.block((0, -4.3, 2.4), (3.9, 0.8, 6.7), LEATHER).round(0.5);
}

fn sleeve(model: &mut Model) {
    model.limb((0, 0, 0), (0, -14, 0), 5.5, 4.2, CLOTH).blend(0.8);
    model.rod((0, -11, 0), (0, -14.5, 0), 4.9, CLOTH).round(1);
    model.egg((0, -6, 0), (5.7, 1.1, 5.7), CLOTH).blend(0.6).turned(14, 0, 20);
}

fn forearm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -14, 0), 2.9, 1.9, FLESH);
    model.egg((0, -5, 0), (3.3, 5.5, 3.3), FLESH.patched(&BLOOD, 0.2, 0.25)).blend(0.6);
}

fn hand(model: &mut Model) {
    model.egg((0, -0.5, 0), (2.4, 3, 2.8), FLESH).blend(0.5);
    for finger in [-1.7, 0.0, 1.7] {
        model.limb((0.5, -2, finger), (-1.8, -4, finger), 0.9, 0.8, FLESH);
    }
}

/// Points along z.
fn rifle(model: &mut Model, pose: &Pose) {
    model.block((0, 1, 1), (1.8, 2.5, 8), GUNMETAL).round(0.5);
    model.block((0, 3, 1), (1.9, 0.6, 8), STEEL).round(0.3);
    model.block((0, 0.3, -11), (1.4, 2.6, 5), WOOD).round(0.8);
    model.rod((0, 1.3, 9), (0, 1.3, 18), 2.1, WOOD).round(0.7);
    model.rod((0, 1.6, 17), (0, 1.6, 27), 1.2, STEEL);
    model.rod((0, 1.6, 25), (0, 1.6, 29), 1.6, GUNMETAL);
    model.block((0, -4.5, 5), (1.1, 4, 1.8), GUNMETAL).round(0.4).turned(-16, 0, 0);
    model.block((0, 4.6, 1), (1, 1, 4), GUNMETAL).round(0.5);
    model.block((0, 3.6, 21), (0.5, 1.8, 0.7), STEEL);
    if pose.charge > 0.0 {
        // The sight's red glare warns of the shot.
        model.flash((0, 2, 30), 2.5 + 4.0 * pose.charge, ramp::RED, 2.0);
        model.lamp((0, 6, 26), 18, 0.6 * pose.charge, ramp::RED);
    }
    if pose.blast > 0.0 {
        model.flash((0, 1.6, 35), 11, ramp::FIRE, 0.0);
        model.lamp((0, 3, 33), 26, 0.9, ramp::FIRE);
    }
}
