//! A player as others see them: a sealed work suit with a gold visor, and each weapon in hand.
//!
//! The suit's plates are pure green, which the game turns into each player's colour.

use super::super::Job;
use super::super::model::material::{BLACK, BRASS, GUNMETAL, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Vec3};
use super::super::ramp::{self, Ramp};
use super::pose::Pose;
use super::proportions::Proportions;
use super::skeleton::Skeleton;
use super::{Creature, Mirroring, all_round, death, portrait};

const KEY_GREEN: Ramp = Ramp([0x000a00, 0x044004, 0x148814, 0x38c838, 0xa0ffa0]);
const PLATE: Material = Material::new(KEY_GREEN, 0.85).shiny(0.35, 16).rough(0.1, 0.4);
const SUIT: Material = Material::new(ramp::STEEL, 0.55).rough(0.25, 0.5);
const VISOR: Material = Material::new(ramp::GOLD, 0.85).shiny(0.9, 22).metallic();
const WEAPONS: [&str; 9] = [
    "fist",
    "pistol",
    "shotgun",
    "chaingun",
    "launcher",
    "double_shotgun",
    "ion_rifle",
    "lance",
    "nova",
];
const WALK_FRAMES: usize = 4;

/// Pictures such as `marine_lance_walk_0_a3`.
pub fn jobs() -> Vec<Job> {
    const SOURCES: &str = "creatures/marine.rs";
    let with = |weapon: &'static str| {
        Job::new(SOURCES, move || {
            let walk =
                (0..WALK_FRAMES).map(|frame| Marine::walk(frame as f32 / WALK_FRAMES as f32));
            let actions = [("walk", walk.collect()), ("attack", Marine::attack())];
            let pictures = actions.map(|(action, poses): (_, Vec<Pose>)| {
                let armed: Vec<_> = poses.into_iter().map(|pose| Pose { weapon, ..pose }).collect();
                all_round::<Marine>(&format!("{weapon}_{action}"), &armed)
            });
            pictures.concat()
        })
    };
    WEAPONS.map(with).into_iter().chain([Job::new(SOURCES, death::pictures::<Marine>)]).collect()
}

struct Marine;

impl Creature for Marine {
    const NAME: &str = "marine";
    const MIRRORING: Mirroring = Mirroring::Always;
    const PROPORTIONS: Proportions = Proportions {
        hip: Vec3::new(5.6, -2.0, 0.0),
        shoulder: Vec3::new(14.0, 22.0, 0.0),
        neck: Vec3::new(0.0, 33.0, 1.5),
        chest: Vec3::new(0.0, 17.0, 8.0),
        thigh: 22.0,
        shin: 21.0,
        upper_arm: 15.0,
        forearm: 15.0,
        stride: 14.0,
        arm_swing: 1.0,
        twist: 5.0,
    };

    fn camera(turn: f32, elevation: f32) -> Camera {
        portrait(turn, elevation).zoomed(1.05)
    }

    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 47, -1)).torso(7, -20, 0);
        body.wrists((7, 58, 11), (-5, 59, 24)).ankles((8, 5, 0), (8, 5, 0))
    }

    fn windup() -> Vec<Pose> {
        Vec::new()
    }

    fn attack() -> Vec<Pose> {
        let braced = Self::stance().pelvis((0, 45, -2)).ankles((12, 5, -8), (12, 5, 8));
        vec![braced.blast(1.0), braced.torso(1, -24, 0).wrists((7, 59, 8), (-5, 62, 21))]
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, torso);
        model.within(skeleton.head.scaled(1.35), helmet);
        for leg in skeleton.legs {
            leg.dress(model, [thigh, shin, boot]);
        }
        for arm in skeleton.arms {
            arm.dress(model, [upper_arm, forearm, glove]);
        }
        model.within(skeleton.long_gun(pose), |model| {
            let Some((muzzle, flash)) = weapon(model, pose.weapon) else { return };
            if pose.blast > 0.0 {
                model.flash((0.0, 2.0, muzzle + 7.0), 11, flash, 0.0);
                model.lamp((0.0, 5.0, muzzle + 3.0), 22, 0.7, flash);
            }
        });
    }
}

fn torso(model: &mut Model) {
    model.egg((0, -1, 0), (9.5, 6, 6.8), SUIT);
    model.limb((0, 3, 0), (0, 12, 0), 7.4, 8, SUIT).blend(2);
    model.block((0, 19, 0.5), (11, 7.5, 8), PLATE).round(5);
    model.block((0, 8.5, 5), (5.5, 2, 3), PLATE.toned(0.7)).round(1.2);
    model.block((0, 2, 0), (9, 1.8, 7.4), RUBBER).round(1.6);
    model.block((0, 2, 7.5), (2.4, 1.8, 0.6), BRASS).round(0.3);
    model.ball((-5, 21, 8.4), 1.6, Material::new(ramp::CYAN, 0.9).glowing());
    model.ring((0, 27, 1), 6, 1.8, GUNMETAL);
    model.mirrored(|model| {
        model.egg((14, 24, 0), (6.8, 5, 7), PLATE).turned(0, 0, -20);
        // Air bottles, and a pouch on the hip.
        model.limb((4.4, 11, -10.5), (4.4, 24, -10.5), 4, 4, PLATE.toned(0.75));
        model.rod((4.4, 16, -10.5), (4.4, 18, -10.5), 4.4, STEEL);
        model.block((9, -1, 2), (2, 3.4, 3), RUBBER).round(1);
    });
}

fn helmet(model: &mut Model) {
    model.egg((0, 1, 0), (5.6, 5.8, 6), PLATE);
    model.egg((0, 0.8, 2.6), (4.4, 2.8, 4), VISOR);
    model.block((0, -3.2, 3.6), (2.4, 1.4, 2), GUNMETAL).round(0.8);
    model.block((0, 6, 0), (1, 1.2, 5), STEEL).round(0.6);
    model.mirrored(|model| _ = model.rod((4.6, 0, 0), (6.4, 0, 0), 2.2, GUNMETAL).round(0.5));
}

fn thigh(model: &mut Model) {
    model.limb((0, 0, 0), (0, -22, 0), 5.6, 4.4, SUIT).blend(1);
    model.egg((0.6, -10, 2.4), (4.8, 8, 4), PLATE);
}

fn shin(model: &mut Model) {
    model.limb((0, -4, 0), (0, -20, 0), 4.7, 3.6, PLATE.toned(0.8));
    model.egg((0, 0, 3.2), (3.6, 3.8, 2.4), STEEL);
}

fn boot(model: &mut Model) {
    model.block((0, -2.2, 2.4), (3.7, 2.8, 6.4), RUBBER).round(2).blend(1);
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -15, 0), 4.2, 3.4, SUIT);
}

fn forearm(model: &mut Model) {
    model.limb((0, -3, 0), (0, -13, 0), 4, 3, PLATE);
}

fn glove(model: &mut Model) {
    model.block((-0.3, -1.5, 0), (2.6, 2.9, 2.9), RUBBER).round(1.6);
}

/// It points along z. Returns how far its muzzle is, and the colours of its flash.
fn weapon(model: &mut Model, name: &str) -> Option<(f32, Ramp)> {
    const VIOLET: Ramp = Ramp([0x10061c, 0x3c1878, 0x7c44d0, 0xc0a0ff, 0xf8f0ff]);
    let glow = |ramp| Material::new(ramp, 0.85).glowing();
    Some(match name {
        "pistol" => {
            model.block((0, 3, 15), (1.4, 1.8, 7), STEEL).round(0.6);
            model.block((0, -1, 11), (1.3, 3.4, 2), RUBBER).round(0.6);
            (22.0, ramp::FIRE)
        }
        "shotgun" | "double_shotgun" => {
            let apart = if name == "shotgun" { 0.0 } else { 2.0 };
            model.block((0, -0.5, -6), (1.7, 2.8, 9), WOOD).round(1).turned(-8, 0, 0);
            model.block((0, -0.6, 13), (2.2 + apart / 2.0, 1.8, 5.5), WOOD).round(1.2);
            model.mirrored(|model| {
                _ = model.rod((apart, 2.0, 0.0), (apart, 2.0, 30.0 - 2.0 * apart), 1.9, STEEL)
            });
            (30.0 - 2.0 * apart, ramp::FIRE)
        }
        "chaingun" => {
            model.block((0, 1, 2), (4, 4.4, 8), STEEL).round(1.5);
            model.rod((-4, -5, 3), (4, -5, 3), 4.5, BRASS).round(1);
            for (x, y) in [(-2.2, -0.5), (2.2, -0.5), (0.0, 3.3)] {
                model.rod((x, y, 8.0), (x, y, 33.0), 1.4, STEEL);
            }
            model.rod((0, 1, 27), (0, 1, 30), 4.4, GUNMETAL).round(0.5);
            (33.0, ramp::FIRE)
        }
        "launcher" => {
            model.rod((0, 5, -14), (0, 5, 27), 4.8, Material::new(ramp::TAN, 0.9).shiny(0.3, 14));
            model.cone((0, 5, 23), (0, 5, 30), 5, 6.2, Material::new(ramp::RED, 0.7)).round(0.6);
            model.rod((0, 5, 26), (0, 5, 32), 4, BLACK).carve();
            (30.0, ramp::FIRE)
        }
        "ion_rifle" => {
            model.block((0, 1.5, 8), (2.8, 3.6, 17), STEEL.toned(1.1)).round(1.6);
            for along in [10, 15, 20] {
                model.rod((0, 1.5, along), (0, 1.5, along + 2), 4.4, glow(ramp::CYAN));
            }
            (26.0, ramp::CYAN)
        }
        "lance" => {
            model.block((0, 0.5, -1), (2.2, 3, 11), GUNMETAL).round(1);
            model.rod((0, 2, 8), (0, 2, 40), 1.1, glow(VIOLET));
            model.mirrored(|model| _ = model.block((2.4, 2, 25), (0.7, 1.8, 18), STEEL).round(0.4));
            (43.0, VIOLET)
        }
        "nova" => {
            model.block((0, 1, 7), (6, 5.5, 13), STEEL).round(3);
            model.ring((0, 1, 22), 6, 2, BRASS).turned(90, 0, 0);
            model.ball((0, 1, 22), 4.6, glow(ramp::SLIME));
            (26.0, ramp::SLIME)
        }
        _ => return None,
    })
}
