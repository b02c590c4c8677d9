//! The colossus: a walking furnace in hazard yellow, with a rotary cannon, a hammer and mortars.

use super::super::model::material::{BLACK, BRASS, FIRE, GUNMETAL, RUBBER, STEEL};
use super::super::model::{Camera, Material, Model, Transform, Vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::{LEFT, Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, boss_death, boss_portrait, trails};

const YELLOW: Ramp = Ramp([0x100806, 0x583008, 0xac700c, 0xecb420, 0xfff4b0]);
const RUST: Material = Material::new(ramp::RUST, 0.6).rough(0.4, 0.8);
const PLATE: Material = Material::new(YELLOW, 0.68)
    .shiny(0.22, 16)
    .grained(0.3, [0.6, 0.14, 0.6])
    .patched(&RUST, 0.22, 0.22);
const STRIPE: Material = Material::new(ramp::STEEL, 0.2).shiny(0.2, 16);
const IRON: Material = STEEL.toned(0.5).shiny(0.35, 14).rough(0.3, 0.5);
const PISTON: Material = STEEL.toned(0.85);
const SLAM: &str = "slam";
const MORTAR: &str = "mortar";

pub struct Colossus;

impl Creature for Colossus {
    const NAME: &str = "colossus";
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(13.0, -2.0, 0.0),
        shoulder: Vec3::new(31.0, 38.0, 0.0),
        neck: Vec3::new(0.0, 51.0, 9.0),
        chest: Vec3::new(0.0, 24.0, 18.0),
        thigh: 25.0,
        shin: 25.0,
        upper_arm: 22.0,
        forearm: 22.0,
        stride: 10.0,
        arm_swing: 5.0,
        twist: 6.0,
    };
    const BLOOD: Material = FIRE.toned(0.45).rough(0.5, 0.3).patched(&STRIPE, 0.35, 0.25);
    const IS_BOSS: bool = true;

    fn camera(turn: f32, elevation: f32) -> Camera {
        boss_portrait(turn, elevation).zoomed(1.83)
    }

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 56, -3)).torso(7, 0, 0).head(2, 0, 0);
        body.wrists((41, 62, 20), (47, 52, 6)).ankles((18, 9, -2), (18, 9, -2))
    }

    /// The barrels come level, spin up and glow.
    fn windup() -> Vec<Pose> {
        let hoist = aiming().torso(0, -6, -4).wrists((46, 96, 26), (46, 56, 4));
        vec![hoist.charge(0.5), aiming().charge(1.0)]
    }

    fn attack() -> Vec<Pose> {
        let kick = aiming().torso(3, 15, -1).wrists((25, 75, 34), (46, 57, -2));
        vec![aiming().blast(1.0), kick.blast(0.65)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let lift = braced().torso(0, 10, 6).wrists((44, 60, 14), (56, 104, 14));
        let poise = braced().torso(-8, 14, 12).head(-8, 0, 0).wrists((48, 56, 14), (24, 136, -4));
        let strike = braced().pelvis((0, 42, -4)).torso(42, -20, -10).head(10, 0, 0);
        let strike = strike.wrists((50, 70, -4), (16, 24, 42));
        let squat = braced().pelvis((0, 48, -6)).torso(14, 0, 0).wrists((52, 54, 8), (52, 54, 8));
        let set = squat.pelvis((0, 42, -8)).torso(22, 0, 0).wrists((54, 44, 10), (52, 40, 12));
        vec![
            ExtraAttack {
                name: SLAM,
                windup: vec![lift.charge(0.5), poise.charge(1.0)],
                attack: vec![strike.blast(0.75)],
            },
            ExtraAttack {
                name: MORTAR,
                windup: vec![squat.charge(0.5), set.charge(1.0)],
                attack: vec![set.pelvis((0, 38, -10)).blast(1.0)],
            },
        ]
    }

    fn pain() -> Pose {
        let rocked = Self::stance().pelvis((0, 54, -7)).torso(-6, 10, 6).head(-14, -18, -8);
        rocked.wrists((50, 72, 16), (52, 64, 4))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        // Only the weapon in use heats up.
        let idle = Pose { dying: pose.dying, ..Pose::default() };
        let during = |attack: &str| if pose.extra_attack == attack { pose } else { &idle };
        model.within(skeleton.torso, |model| {
            furnace(model, pose);
            model.mirrored(|model| {
                pauldron(model);
                mortar(model, during(MORTAR), pose.phase);
            });
        });
        model.within(skeleton.head, |model| head(model, pose));
        model.within(skeleton.pelvis, hips);
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, foot]);
        }
        for arm in skeleton.arms {
            model.within(arm.upper, upper_arm);
        }
        model.within(skeleton.arms[RIGHT].lower, |model| cannon(model, during("")));
        model.within(skeleton.arms[LEFT].lower, |model| hammer(model, during(SLAM)));
        if during(SLAM).blast > 0.0 {
            trails::impact(
                model,
                skeleton.arms[LEFT].end.point((0, -14, 0)),
                pose.blast,
                ramp::FIRE,
            );
        }
    }

    /// The furnace melts its way out.
    fn death(time: f32) -> Model {
        boss_death::staged::<Self>(&boss_death::kneel_and_fall::<Self>(), time, &FIRE)
    }
}

fn braced() -> Pose {
    Colossus::stance().pelvis((0, 53, -3)).ankles((23, 9, 3), (23, 9, -9))
}

fn aiming() -> Pose {
    braced().torso(6, 18, 0).wrists((25, 73, 38), (46, 56, -2))
}

/// Molten metal that brightens with `heat` from 0 to 1, and is cold in a wreck.
fn melt(pose: &Pose, heat: f32) -> Material {
    if pose.dying < 0.9 { FIRE.toned(0.62 + 0.18 * heat).rough(0.35, 0.3) } else { RUST }
}

/// Slanting black bands across the parts within `half_size` of `centre`.
fn hazard_stripes(model: &mut Model, centre: Vec3, half_size: Vec3) {
    const SPACING: f32 = 6.5;
    let count = (half_size.x / SPACING) as i32;
    for stripe in -count..=count {
        let place = centre + Vec3::X * (SPACING * stripe as f32);
        model.block(place, (1.3, 1.25 * half_size.y, half_size.z), STRIPE).turned(0, 0, 35).stain();
    }
}

fn furnace(model: &mut Model, pose: &Pose) {
    let melt = melt(pose, pose.charge.max(pose.blast));
    model.rod((0, 2, 0), (0, 12, 0), 10, RUBBER);
    model.cone((0, 9, 0), (0, 34, 0), 15, 22, IRON).round(2);
    model.block((0, 40, 0), (23, 7, 18), PLATE).round(3.5);
    model.block((0, 34, 16), (17, 3, 5), PLATE).round(1);
    hazard_stripes(model, Vec3::new(0.0, 34.0, 20.0), Vec3::new(15.0, 3.0, 2.0));
    // The fire door, and its grate.
    model.block((0, 21, 14), (12.5, 10, 5.5), IRON).round(2);
    model.block((0, 21.5, 20), (10, 7.5, 3), melt).round(2).carve();
    for bar in [-6.3, -2.1, 2.1, 6.3] {
        model.block((bar, 21.5, 19), (0.8, 8, 1), STRIPE);
    }
    model.block((0, 26, -19), (11, 12, 5), PLATE).round(2);
    for height in [20, 25, 30] {
        model.block((0, height, -24), (8, 1.2, 1), melt);
    }
    model.mirrored(|model| {
        model.curve((11, 6, 6), (23, 10, 12), (19, 30, 10), 1.8, 1.8, BRASS);
        for across in [10, 15, 20] {
            model.ball((across, 41.5, 17.6), 1.1, STEEL);
        }
    });
    if pose.dying < 0.9 {
        model.lamp((0, 14, 30), 16, 0.5, ramp::FIRE);
    }
}

fn pauldron(model: &mut Model) {
    model.within(Transform::at((33, 44, 0)).turned(0, 0, -18), |model| {
        model.block((0, 0, 0), (12, 7, 13), PLATE).round(3);
        hazard_stripes(model, Vec3::new(0.0, -2.5, 0.0), Vec3::new(10.0, 3.2, 14.0));
        model.block((0, 7, 0), (8, 1.4, 9), IRON).round(0.8);
        for across in [-6, 0, 6] {
            model.cone((across, 8, 3), (across + 1, 15, 3), 2.6, 0.3, STEEL);
            model.ball((1.3 * across as f32, 3.4, 12.8), 1, STEEL);
        }
    });
}

/// It passes for a chimney, until it rises and the shell inside lights up.
fn mortar(model: &mut Model, pose: &Pose, flicker: f32) {
    let power = pose.charge.max(pose.blast);
    model.within(Transform::at((15, 40, -13)).turned(-8, 0, -7), |model| {
        let top = 25.0 + 13.0 * pose.charge + 6.0 * pose.blast;
        model.rod((0, -12, 0), (0, 17, 0), 7, IRON).round(1.5);
        model.rod((0, 17, 0), (0, top, 0), 5.4, if power > 0.0 { melt(pose, power) } else { RUST });
        model.rod((0, 12, 0), (0, 15, 0), 7.7, PLATE).round(0.6);
        model.cone((0, top - 4.0, 0), (0, top + 1.0, 0), 6, 7.4, IRON).round(0.6);
        if pose.dying < 0.9 {
            model.fire((0, top + 2.0, 0), 3.2 + 4.0 * power, ramp::FIRE, flicker);
        }
        if pose.blast > 0.0 {
            model.flash((0, top + 12.0, 0), 17.0 * pose.blast, ramp::FIRE, pose.blast);
        }
        if power > 0.0 {
            model.lamp((0, top, 14), 20, 0.5 * power, ramp::FIRE);
        }
    });
}

fn head(model: &mut Model, pose: &Pose) {
    let glare = Material::new(ramp::CYAN, 0.9).glowing();
    let eye = if pose.dying < 0.8 { glare } else { BLACK };
    model.block((0, 0, 0), (9, 7, 8.5), IRON).round(3);
    model.block((0, 1, 9), (7, 2, 2), BLACK).carve();
    model.mirrored(|model| {
        model.block((3.6, 0.9, 7.4), (2.6, 0.9, 0.8), eye).turned(0, 0, 14);
        model.block((4.8, 4.8, 4), (5.6, 1.9, 6.4), PLATE).round(1).turned(0, 0, 14);
    });
    for tooth in [-5.1, -1.7, 1.7, 5.1] {
        model.block((tooth, -4.2, 8.6), (1.1, 2.6, 1.4), PISTON).round(0.5);
    }
}

fn hips(model: &mut Model) {
    model.rod((-16, -2, 0), (16, -2, 0), 7, IRON).round(1.5);
    model.block((0, -2, 0), (7, 8, 10), PLATE).round(2.5);
    model.rod((0, -2, 9), (0, -2, 11.5), 4.5, IRON).facets(6);
}

fn thigh(model: &mut Model) {
    model.block((0, -12, 0), (5, 13, 5.5), IRON).round(1.5);
    model.block((1.5, -9, 3), (7.5, 9, 6), PLATE).round(2);
    model.block((1.5, -9, 9), (3.6, 5.5, 0.8), IRON).round(0.6);
    model.rod((0, -4, -8), (0, -24, -7), 1.8, PISTON);
    model.rod((-8, -25, 0), (8, -25, 0), 6, IRON).round(1);
}

fn shin(model: &mut Model) {
    model.block((0, -14, 0), (8.5, 10, 8), PLATE).round(2.4);
    hazard_stripes(model, Vec3::new(0.0, -18.0, 0.0), Vec3::new(8.0, 3.2, 9.0));
    model.block((0, -1, 7), (5.5, 6, 2.6), STEEL).round(1.8).turned(-12, 0, 0);
    model.mirrored(|model| _ = model.rod((9.5, -3, -2), (9.5, -26, -2), 1.5, PISTON));
}

fn foot(model: &mut Model) {
    model.block((0, -4.5, 1), (10, 4.5, 12), IRON).round(2);
    for toe in [-7, 0, 7] {
        model.block((toe, -5.5, 13), (2.8, 3, 5), STEEL).round(1.2).turned(14, 0, 0);
    }
}

fn upper_arm(model: &mut Model) {
    model.ball((0, 0, 0), 8.5, GUNMETAL);
    model.block((0, -12, 0), (4.5, 10, 4.5), IRON).round(1.2);
    model.rod((0, -4, 6.5), (0, -20, 6), 1.7, PISTON);
    model.rod((-7, -22, 0), (7, -22, 0), 6, IRON).round(1);
}

/// Fires along -y.
fn cannon(model: &mut Model, pose: &Pose) {
    let heat = pose.charge.max(pose.blast);
    let muzzle = if heat > 0.0 { melt(pose, heat) } else { GUNMETAL };
    model.rod((0, -3, 0), (0, -18, 0), 10, PLATE).round(2);
    model.rod((0, -9, 0), (0, -12, 0), 10.5, STRIPE);
    model.rod((8, -10, 0), (15, -10, 0), 7.5, IRON).round(1.2);
    model.rod((14, -10, 0), (16, -10, 0), 4, BRASS);
    model.within(Transform::default().turned(0, 170.0 * pose.phase, 0), |model| {
        model.around(6, |model| {
            model.rod((0, -18, 5.8), (0, -38, 5.8), 2.2, PISTON);
            model.rod((0, -38, 5.8), (0, -45, 5.8), 2.5, muzzle);
        });
    });
    model.rod((0, -25, 0), (0, -27.5, 0), 8.8, IRON).round(0.6);
    model.rod((0, -36, 0), (0, -39, 0), 9, IRON).round(0.6);
    if heat > 0.0 {
        model.flash((0, -50, 0), 8.0 * pose.charge + 19.0 * pose.blast, ramp::FIRE, 5.0 * heat);
        model.lamp((0, -54, 4), 28, 0.4 * pose.charge + 0.9 * pose.blast, ramp::FIRE);
    }
}

/// Strikes along -y.
fn hammer(model: &mut Model, pose: &Pose) {
    let heat = pose.charge.max(pose.blast);
    model.block((0, -10, 0), (8, 8, 8), PLATE).round(2);
    model.block((0, -10, 0), (8.6, 1.8, 8.6), IRON).round(0.6);
    model.rod((0, -17, 0), (0, -26, 0), 4.5, PISTON);
    model.block((0, -31, 0), (11.5, 7.5, 12.5), IRON).round(1.8);
    model.block((0, -29, 0), (12, 3, 13), PLATE).round(0.8);
    hazard_stripes(model, Vec3::new(0.0, -29.0, 0.0), Vec3::new(11.0, 2.6, 14.0));
    let face = if heat > 0.0 { melt(pose, heat) } else { STEEL };
    model.block((0, -38, 0), (12.5, 3, 13.5), face).round(1);
    for ridge in [-9, -3, 3, 9] {
        model.block((ridge, -41, 0), (2, 2, 12.5), face).turned(0, 0, 45);
    }
    if pose.charge > 0.0 {
        model.fire((0, -38, 0), 5.0 + 6.0 * pose.charge, ramp::FIRE, pose.phase);
        model.lamp((0, -30, 20), 24, 0.6 * heat, ramp::FIRE);
    }
}
