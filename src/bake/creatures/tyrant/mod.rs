//! The tyrant: a winged giant of cracked obsidian with lava beneath, crowned with horns.

mod attacks;

use super::super::model::material::{BLACK, BONE, EMBER, FIRE, HORN};
use super::super::model::{Camera, Material, Model, Transform, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::Proportions;
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring, boss_death, boss_portrait};

const OBSIDIAN: Ramp = Ramp([0x050307, 0x1a141c, 0x3a3038, 0x74646a, 0xe4d4cc]);
const LAVA: Material = FIRE.toned(0.56).rough(0.55, 0.3);
const GLASS: Material = Material::new(OBSIDIAN, 0.6).shiny(0.42, 22).rough(0.22, 0.7);
const SHARD: Material = GLASS.shiny(0.12, 8);
const CRACKED: Material = GLASS.cracked(&LAVA, 0.85, 0.17);
const MEMBRANE: Material =
    Material::new(ramp::BLOOD, 0.68).shiny(0.1, 6).grained(0.3, [0.6, 0.08, 0.6]);
const CROWN: Material = HORN.toned(0.8).grained(0.3, [0.2, 1.4, 0.2]);

pub struct Tyrant;

impl Creature for Tyrant {
    const NAME: &str = "tyrant";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(7.5, -1.0, 0.0),
        shoulder: Vec3::new(20.0, 30.0, 0.0),
        neck: Vec3::new(0.0, 40.0, 8.0),
        chest: Vec3::new(0.0, 23.0, 11.0),
        thigh: 23.0,
        shin: 20.0,
        upper_arm: 19.0,
        forearm: 19.0,
        stride: 12.0,
        arm_swing: 8.0,
        twist: 8.0,
    };
    const BLOOD: Material = EMBER.toned(0.42).patched(&GLASS, 0.3, 0.3);
    const MIRRORING: Mirroring = Mirroring::ExtraAttacks;
    const IS_BOSS: bool = true;

    fn camera(turn: f32, elevation: f32) -> Camera {
        boss_portrait(turn, elevation)
    }

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 53, -3)).torso(10, 0, 0).head(3, 0, 0).jaw(0.3);
        body.wrists((30, 51, 10), (30, 51, 10)).ankles((13, 14, -6), (13, 14, -6))
    }

    fn windup() -> Vec<Pose> {
        let braced = Self::stance().ankles((16, 14, -10), (16, 14, 0));
        let gather = braced.torso(4, 0, 0).jaw(0.7).wrists((40, 76, 16), (40, 76, 16));
        let roar =
            braced.torso(-6, 0, 0).head(-12, 0, 0).jaw(1).wrists((35, 103, 10), (35, 103, 10));
        vec![gather.charge(0.55), roar.charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let lunge = Self::stance().pelvis((0, 49, 0)).ankles((16, 15, -16), (15, 14, 4)).jaw(1);
        let hurl = lunge.torso(24, 0, 0).wrists((11, 62, 42), (11, 62, 42));
        vec![hurl.blast(1.0), lunge.torso(16, 0, 0).wrists((30, 62, 28), (30, 62, 28)).charge(0.3)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        attacks::extra()
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, |model| torso(model, pose));
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, hoof]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, forearm, claw]);
        }
        model.within(skeleton.head.scaled(1.42), |model| head(model, pose));
        model.within(skeleton.torso, |model| model.mirrored(|model| wing(model, pose)));
        model.within(skeleton.pelvis, |model| tail(model, pose));
        attacks::flames(model, skeleton, pose);
    }

    /// The fire inside bursts out of him.
    fn death(time: f32) -> Model {
        boss_death::staged::<Self>(&boss_death::kneel_and_fall::<Self>(), time, &FIRE)
    }
}

fn torso(model: &mut Model, pose: &Pose) {
    model.egg((0, 0, 0), (10, 7, 7.5), GLASS);
    model.limb((0, 3, 0), (0, 16, 0), 7.5, 9.5, CRACKED).blend(2);
    model.egg((0, 25, -1), (16, 12, 10.5), CRACKED).blend(3);
    model.limb((0, 32, 0), (0, 39, 5), 6.5, 5, GLASS).blend(1.5);
    // Lava shows between the plates of the belly.
    model.egg((0, 15, 9), (6, 13, 4), LAVA).stain();
    model.mirrored(|model| {
        model.limb((3, 38, -3), (17, 33, -1), 5, 4, GLASS).blend(2);
        model.block((8.4, 28, 7.5), (7, 5, 3.6), CRACKED).round(3).turned(-8, 18, 12);
        for (height, width, ahead) in [(17.5, 3.6, 8.2), (12.0, 3.2, 7.6), (6.8, 2.7, 6.6)] {
            let plate = model.block((width + 0.5, height, ahead), (width, 2.2, 2), GLASS);
            plate.round(1.5).turned(0, 18, 10);
        }
        model.egg((20, 31, 0), (7.8, 7.2, 7.4), CRACKED).blend(1);
        for (root, tip) in [((20, 36, 0), (25, 48, -1)), ((24, 33, 1), (34, 40, 2))] {
            model.cone(root, tip, 3, 0.1, SHARD).facets(4);
        }
        model.block((8.5, 0, 3), (4.5, 6, 1.5), GLASS).round(1.2).turned(-14, 55, 0);
    });
    model.cone((0, 3, 7), (0, -13, 8), 5, 0.3, GLASS).facets(4).turned(0, 45, 0);
    model.egg((0, 23, 10), (2.8, 4, 2.6), if pose.dying < 0.8 { FIRE } else { EMBER });
    model.lamp((0, 25, 22), 13, 0.4, ramp::FIRE);
    for height in [8, 15, 22, 29, 35] {
        model.cone((0, height, -7), (0, height + 5, -15 - height / 7), 2.6, 0.1, SHARD).facets(4);
    }
}

fn head(model: &mut Model, pose: &Pose) {
    let gape = 0.8 + 3.0 * pose.jaw;
    let [eye, throat] =
        if pose.dying < 0.8 { [FIRE, FIRE.toned(0.5).rough(0.4, 0.9)] } else { [BLACK; 2] };
    let face = GLASS.toned(0.68).shiny(0.3, 16).rough(0.22, 1.2);
    model.egg((0, 1.8, 0), (5.2, 5, 5.6), face).blend(1);
    model.egg((0, -1.6, 4), (3.4, 2, 3.4), face).blend(1.5);
    model.limb((0, 3, 5), (0, -0.2, 6.6), 0.8, 1, face).blend(0.8);
    model.egg((0, -5.2 - gape, 3.6), (2.8, 1.4, 3.6), face);
    model.mirrored(|model| {
        _ = model.limb((4.4, -1, 0), (2.1, -5.0 - gape, 3), 1.7, 1.1, face).blend(1)
    });
    model.egg((0, -3.6 - gape / 2.0, 2.5), (2.5, 0.8 + gape / 2.0, 2.4), throat);
    model.spike((0, -6.0 - gape, 5), (0, -10.5 - gape, 6.5), 1.4, GLASS);
    model.spike((0, 5.5, 3), (0, 14, 4), 1.5, CROWN);
    model.mirrored(|model| {
        model.egg((2.6, 1.3, 5.2), (2.2, 1.4, 1.7), BLACK).turned(0, 0, 24).carve();
        model.egg((2.6, 1.2, 4.3), (1.5, 0.6, 0.8), eye).turned(0, 22, 26);
        model.limb((0.8, 2, 5.7), (5.6, 4.8, 3), 1, 0.6, face).blend(0.8);
        model.egg((0.9, -0.8, 7), (0.5, 0.4, 0.6), throat).stain();
        model.spike((4.5, -0.5, 2.5), (8.5, -2, 1), 1.3, face).blend(0.6);
        model.spike((2.3, -2.8, 6.2), (1.9, -6, 6.6), 0.75, BONE);
        model.spike((0.7, -2.9, 6.6), (0.7, -3.7, 6.7), 0.45, BONE);
        model.spike((0.9, -4.6 - gape, 6.4), (0.9, -3.7 - gape, 6.6), 0.45, BONE);
        model.curve((2.4, 5.5, 2), (4.6, 8, 2), (4, 12.5, 2.5), 1.4, 0.2, CROWN);
        model.curve((3.8, 5, -0.5), (9, 8, -1), (7.5, 16, 0), 1.9, 0.2, CROWN);
        model.curve((4.5, 3, -1), (17, 2, -2), (14, 13, 4), 2.6, 0.25, CROWN);
    });
}

/// It beats slowly, spreads wide before an attack and lies flat in death.
fn wing(model: &mut Model, pose: &Pose) {
    let spread = pose.charge.max(pose.blast);
    let sweep = (24.0 + 8.0 * pose.wave(0.1) - 16.0 * spread) * (1.0 - pose.dying);
    let lift = 4.0 * pose.wave(0.3) + 12.0 * spread - 35.0 * pose.dying;
    model.within(Transform::at((6, 28, -8)).turned(0, sweep, lift), |model| {
        let (elbow, wrist) = (vec3(18, 10, -2), vec3(32, 31, 0));
        let tips = [vec3(62, 12, 1), vec3(56, -16, 0), vec3(36, -30, -1), vec3(2, -20, 0)];
        model.limb(Vec3::ZERO, elbow, 3.6, 2.4, GLASS);
        model.limb(elbow, wrist, 2.6, 2, CRACKED);
        model.curve(wrist, (32, 37, 1), (26, 40, 2), 2, 0.2, BONE);
        model.sheet(elbow, wrist, tips[3], 0.9, MEMBRANE.toned(0.6));
        model.sheet(Vec3::ZERO, elbow, tips[3], 0.9, MEMBRANE.toned(0.6));
        for pair in tips.windows(2) {
            // The skin between two fingers bellies backwards and is scalloped at its edge.
            let edge = |share: f32| pair[0].lerp(pair[1], share).lerp(wrist, 0.17) - Vec3::Z * 3.0;
            for [from, to] in [[pair[0], edge(0.3)], [edge(0.3), edge(0.7)], [edge(0.7), pair[1]]] {
                model.sheet(wrist, from, to, 0.9, MEMBRANE);
            }
            for vein in [edge(0.3), edge(0.7)] {
                model.limb(wrist, vein, 0.7, 0.5, MEMBRANE.toned(0.5).shiny(0.0, 1));
            }
            model.limb(wrist, wrist.lerp(pair[0], 1.07), 1.6, 0.4, GLASS);
        }
    });
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -23, 0), 6.5, 4.4, GLASS).blend(1.5);
    model.egg((0.8, -10, 1), (7.4, 11.5, 7.6), CRACKED).blend(0.8);
    model.cone((0, -22, 2), (0.5, -23, 11), 3, 0.1, SHARD).facets(4);
}

fn shin(model: &mut Model) {
    model.limb((0, 0, 0), (0, -20, 0), 5.2, 4, GLASS).blend(1);
    model.egg((0.3, -7, -1.2), (6.4, 9.5, 6.8), CRACKED).blend(0.8);
}

fn hoof(model: &mut Model) {
    model.limb((0, 0, 0), (0, -8, 4), 4.2, 5, CRACKED).blend(1);
    model.spike((0, 0, -1), (0, 3, -7), 1.8, CROWN);
    model.mirrored(|model| {
        _ = model.cone((3.2, -14, 6.5), (2.2, -7.5, 5), 4.8, 3.4, CROWN.toned(0.42)).round(0.6)
    });
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -19, 0), 4.8, 3.6, GLASS).blend(1);
    model.egg((0, -11, 1), (6, 8, 6.6), CRACKED).blend(0.6);
}

fn forearm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -19, 0), 4, 3.2, GLASS).blend(1);
    model.egg((0, -7, 0), (6.2, 9, 6.2), GLASS.cracked(&LAVA, 1.1, 0.22)).blend(0.7);
    for drop in [2, 7, 12] {
        model.cone((2, -drop, -2), (9 - drop / 4, 6 - drop, -7), 2.2, 0.1, SHARD).facets(4);
    }
}

fn claw(model: &mut Model) {
    model.egg((0, -3, 0), (3.2, 4.4, 4.4), GLASS).blend(1);
    model.egg((-3, -3.5, 0), (1.6, 2.6, 2.6), LAVA).stain();
    for finger in [-1.5, -0.5, 0.5, 1.5] {
        let knuckle = (1.5, -9.5, 3.2 * finger);
        model.limb((0.5, -5, 2.0 * finger), knuckle, 1.5, 1.3, GLASS);
        model.spike(knuckle, (-3, -14.5, 3.5 * finger), 1.3, BONE);
    }
    model.curve((-1, -2, 3), (-4, -4, 8), (-6, -9, 6), 1.7, 0.3, GLASS);
}

fn tail(model: &mut Model, pose: &Pose) {
    let behind = 1.0 - 0.85 * pose.dying;
    let middle = vec3(-10.0 + 5.0 * pose.wave(0.1), -30, -26.0 * behind);
    let end = vec3(-32.0 + 6.0 * pose.wave(0.3), -30, -32.0 * behind);
    model.curve((0, 0, -5), (0, -8, -22.0 * behind), middle, 4.5, 2.6, CRACKED);
    model.curve(middle, middle.lerp(end, 0.5) - Vec3::Y * 12.0, end, 2.6, 1.2, GLASS);
    model.cone(end, end + vec3(-4, 9, 0), 2.8, 0.1, LAVA).facets(4);
}
