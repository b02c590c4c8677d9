//! The brute: a plated hulk on its knuckles, with a skull made for ramming.

use super::super::model::material::{BLACK, BLOOD, BONE, FIRE, HORN};
use super::super::model::{Material, Model, Transform, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::Proportions;
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring};

const VIOLET: Ramp = Ramp([0x0a0714, 0x2e2640, 0x5e5274, 0x988aa4, 0xe8dcd8]);
const SLATE: Ramp = Ramp([0x06060e, 0x1c1c30, 0x3c3c58, 0x747490, 0xdcdce8]);
const HIDE: Material = Material::new(VIOLET, 0.82).shiny(0.14, 12).rough(0.28, 0.5);
const BELLY: Material = HIDE.toned(1.05).rough(0.14, 0.5);
const PLATE: Material = Material::new(SLATE, 0.6).shiny(0.34, 18).rough(0.36, 0.4);
const RIDGED: Material = HORN.toned(0.5).shiny(0.25, 16).grained(0.5, [0.05, 0.8, 0.05]);
const HEAT: Material = FIRE.toned(0.68);
const SCAR: Material = BONE.toned(0.4);
const RAM: Material = BONE.toned(0.9).rough(0.14, 0.4).cracked(&SCAR, 0.6, 0.08);
const RAGING_RAM: Material =
    Material::new(ramp::BLOOD, 0.7).rough(0.3, 0.4).cracked(&HEAT, 2.0, 0.16);

pub struct Brute;

impl Creature for Brute {
    const NAME: &str = "brute";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(10.0, -2.0, 0.0),
        shoulder: Vec3::new(26.0, 37.0, 1.0),
        neck: Vec3::new(0.0, 47.0, 15.0),
        chest: Vec3::new(0.0, 26.0, 16.0),
        thigh: 21.0,
        shin: 19.0,
        upper_arm: 29.0,
        forearm: 29.0,
        stride: 12.0,
        arm_swing: 14.0,
        twist: 7.0,
    };
    const MIRRORING: Mirroring = Mirroring::ExtraAttacks;

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 42, -22)).torso(42, 0, 0).head(2, 0, 0).jaw(0.3);
        body.wrists((33, 16, 16), (33, 16, 16)).ankles((15, 6, -22), (15, 6, -22))
    }

    fn walk(phase: f32) -> Pose {
        let mut pose = Self::stance().walking(&Self::PROPORTIONS, phase);
        // Each fist lifts as it swings forward, and bears weight on the way back.
        let lifts = [pose.wave(0.0), pose.wave(0.5)].map(|swing| 15.0 + 11.0 * swing.max(0.0));
        (pose.wrists[0].y, pose.wrists[1].y) = (lifts[0], lifts[1]);
        pose
    }

    fn windup() -> Vec<Pose> {
        let rise = Self::stance().pelvis((0, 41, -16)).torso(24, 0, 0).head(-8, 0, 0).jaw(0.7);
        let roar = rise.pelvis((0, 43, -12)).torso(8, 0, 0).head(-14, 0, 0).jaw(1);
        vec![
            rise.wrists((50, 62, 26), (50, 56, 28)).charge(0.6),
            roar.wrists((48, 108, 12), (48, 108, 12)).charge(1.0),
        ]
    }

    /// A gallop with the head down.
    fn attack() -> Vec<Pose> {
        let low = Self::stance().head(20, 0, 0).jaw(0.6).blast(1.0);
        let leap = low.pelvis((0, 45, -20)).torso(52, -6, 3).ankles((15, 16, -46), (15, 8, -40));
        let land = low.pelvis((0, 48, -20)).torso(70, 6, -3).ankles((16, 20, -12), (16, 16, -22));
        let [leap, land] =
            [leap.wrists((30, 38, 54), (34, 28, 48)), land.wrists((33, 15, 6), (31, 15, 20))];
        vec![leap, land, leap.torso(52, 6, -3).wrists((34, 28, 48), (30, 38, 54))]
    }

    /// The ram stays cold, so that a bite is not mistaken for a charge.
    fn extra_attacks() -> Vec<ExtraAttack> {
        let planted = Self::stance().wrists((44, 16, 14), (44, 16, 14));
        let open = planted.pelvis((0, 40, -26)).torso(34, 0, 0).head(-16, 0, 6).jaw(1.4);
        let gape = planted.pelvis((0, 42, -26)).torso(26, 0, 0).head(-26, 0, 10).jaw(2.3);
        let snap = planted.pelvis((0, 39, -8)).torso(62, 0, 0).head(4, 0, -14).jaw(0);
        let tear = planted.pelvis((0, 40, -14)).torso(52, 10, 6).head(6, 24, 22).jaw(0.2);
        vec![ExtraAttack { name: "bite", windup: vec![open, gape], attack: vec![snap, tear] }]
    }

    fn pain() -> Pose {
        Self::stance().flinching(&Self::PROPORTIONS).wrists((40, 52, 28), (38, 20, 8))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, torso);
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, foot]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, forearm, fist]);
        }
        model.within(skeleton.torso, back_plates);
        model.within(skeleton.head.scaled(1.2), |model| head(model, pose));
    }
}

fn torso(model: &mut Model) {
    model.egg((0, 0, 0), (13, 10, 10), HIDE);
    model.egg((0, 13, 2), (14, 14, 12), HIDE).blend(3);
    model.egg((0, 32, -1), (23, 18, 17), HIDE).blend(4);
    model.limb((0, 40, 2), (0, 46, 11), 11, 9, HIDE.toned(0.6)).blend(2);
    model.mirrored(|model| {
        model.egg((10, 29, 12), (10.5, 8, 6), BELLY).turned(0, 18, 12).blend(0.8);
        for (height, ahead) in [(18.5, 12.0), (12.5, 12.0), (6.5, 10.5)] {
            model.egg((4.2, height, ahead), (4.4, 3, 3), BELLY).blend(0.5);
        }
    });
}

/// Overlapping bands, like an armadillo's, with a ridge of spikes.
fn back_plates(model: &mut Model) {
    let bands = [(3, 13, 10.5), (12, 16, 13.5), (22, 20, 18.0), (33, 22, 21.0), (43, 17, 18.0)];
    for (height, width, depth) in bands {
        model.egg((0, height, 7.0 - depth), (width, 8, 11), PLATE).turned(-22, 0, 0);
        model.spike((0, height, -depth), (0, height + 7, -7.0 - 1.25 * depth), 4, HORN);
        model.mirrored(|model| {
            let side = 0.6 * width as f32;
            model.spike(
                (side, height, 1.0 - depth),
                (side + 5.0, height + 4, -8.0 - depth),
                2.6,
                BONE,
            );
        });
    }
}

fn head(model: &mut Model, pose: &Pose) {
    let (gape, rage) = (1.0 + 7.0 * pose.jaw, pose.charge.max(pose.blast));
    let eye = if pose.dying < 0.6 { FIRE } else { BLACK };
    let ram = if rage > 0.0 { RAGING_RAM } else { RAM };
    model.egg((0, -1, 2), (10.5, 9, 10), HIDE);
    model.egg((0, -4.5, 9), (7.5, 3.6, 5), HIDE.toned(0.7)).blend(2);
    model.block((0, -10.0 - gape, 7), (8.5, 3, 7), HIDE).round(2.8).blend(1.5);
    model.mirrored(|model| {
        _ = model.limb((8, -3, 0), (6.5, -9.0 - gape, 3), 3.5, 3, HIDE).blend(1.5)
    });
    model.egg((0, -7.0 - gape / 2.0, 12), (7, 0.8 + gape / 2.0, 7), BLOOD.toned(0.3)).carve();
    model.egg((0, -7.0 - gape / 2.0, 4.5), (4, gape / 2.5, 2), BLACK);
    // The ram: a thick shield of bone that slopes back from the brow.
    model.egg((0, 8, 5), (11, 10, 7), ram).turned(-28, 0, 0);
    model.limb((0, 2.5, 12), (0, 15, 5), 2.6, 3, ram).blend(2);
    model.curve((0, 5, 11), (0, 6, 19), (0, 14, 22), 3.4, 0.4, BONE);
    model.mirrored(|model| {
        model.egg((5, -0.4, 10.6), (3.2, 2, 2.6), BLACK).turned(0, 0, 18).carve();
        model.egg((5, -0.6, 9.6), (2.1, 1.0 + 0.3 * rage, 1.3), eye).turned(0, 22, 20);
        model.limb((1.5, 1.6, 12.4), (10.5, 4.6, 7), 1.8, 2.6, ram).blend(1.2);
        model.egg((1.6, -3, 13.4), (0.7, 1.6, 1.8), BLACK).turned(0, 0, -30).stain();
        model.spike((4.5, 14, 2), (6, 22, -2), 2.8, ram).blend(1);
        model.spike((8.5, 12, 2), (13.5, 19, -1), 2.4, ram).blend(1);

        model.curve((10, 9, 2), (21, 12, -1), (19, 0, 4), 4.6, 3, RIDGED);
        model.curve((19, 0, 4), (18, -6, 9), (17, -1, 17), 3, 0.4, RIDGED.toned(0.8));
        let lip = Transform::at((0, -8.0 - gape, 0));
        model.curve(
            lip.point((6.5, -1, 11.5)),
            lip.point((9, 2, 15)),
            lip.point((9, 8, 14)),
            1.9,
            0.4,
            BONE,
        );
        model.spike(lip.point((2, 0, 12.8)), lip.point((2, 2.6, 13.4)), 1.1, BONE);
        model.spike((3.8, -6.4, 12), (3.8, -9.4, 12.4), 1.1, BONE);
    });
    if rage > 0.0 {
        model.lamp((0, 10, 26), 17, 0.5 * rage, ramp::RED);
    }
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -29, 0), 9, 6, HIDE).blend(2);
    model.egg((0, -16, 2.5), (7.5, 10.5, 8), HIDE).blend(0.8);
    model.egg((1, -15, -3.5), (7, 11, 6.5), HIDE).blend(0.8);
    model.egg((5, -6, 0), (8.5, 7, 11), PLATE).turned(0, 0, -50);
    model.egg((2, 2, 0), (13, 9, 12.5), PLATE).turned(0, 0, -24);
    model.curve((4, 8, 1), (9, 14, 1), (8, 22, 0), 3.6, 0.4, BONE);
    model.spike((11, 2, 3), (20, 7, 4), 2.8, BONE);
}

fn forearm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -29, 0), 6.2, 6.5, HIDE).blend(1.5);
    model.egg((0, -12, 0), (9, 13, 9), HIDE).blend(1);
    for (drop, size) in [(23, 8.4), (17, 9.2), (10, 9.4)] {
        model.egg((2.5, -drop, -0.5), (size, 5, size), PLATE).turned(0, 0, 14);
    }
    model.spike((4, -3, -4), (9, 7, -10), 3, BONE);
}

fn fist(model: &mut Model) {
    model.block((0, -6, 0), (7.5, 6.5, 7), HIDE.toned(0.72)).round(5).blend(1.5);
    for finger in [-5.7, -1.9, 1.9, 5.7] {
        let knuckle = vec3(finger, -8, 6);
        model.limb(knuckle, (finger, -13, 2), 2.5, 2.3, HIDE);
        model.limb(knuckle, knuckle + vec3(0, 0, 3), 2, 0.9, BONE);
    }
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -21, 0), 8.5, 5.8, HIDE).blend(2);
    model.egg((1.5, -9, 1.5), (8, 11, 8.5), HIDE).blend(1);
}

fn shin(model: &mut Model) {
    model.limb((0, 0, 0), (0, -19, 0), 6, 4.8, HIDE.toned(0.7)).blend(1);
    model.egg((0, -2, 3.5), (5.5, 7, 4.5), PLATE);
}

fn foot(model: &mut Model) {
    model.egg((0, -3, 2), (7, 4.5, 8.5), HIDE.toned(0.7)).blend(2);
    for toe in [-4.0, 0.0, 4.0] {
        model.limb((toe, -3.5, 8), (1.2 * toe, -5, 12), 2.3, 0.9, BONE);
    }
}
