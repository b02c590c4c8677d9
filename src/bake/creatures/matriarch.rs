//! The matriarch: a scythe-armed queen who grows out of a vast, pale sac of glowing eggs.

use super::super::model::material::{BLACK, BONE};
use super::super::model::{Camera, Material, Model, Transform, Vec3, random, vec3};
use super::super::ramp::{self, Ramp};
use super::insect::Legs;
use super::pose::Pose;
use super::proportions::{Proportions, RIGHT};
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring, boss_death, boss_portrait, trails};

const GRUB: Ramp = Ramp([0x140812, 0x58303c, 0xa47470, 0xdcb8a0, 0xfff4dc]);
const WINE: Ramp = Ramp([0x08030a, 0x2c0c24, 0x5c1c40, 0xa04868, 0xf8d0d0]);
const VEIN: Material = Material::new(WINE, 0.85);
const FLESH: Material =
    Material::new(GRUB, 0.86).shiny(0.3, 22).rough(0.16, 0.3).cracked(&VEIN, 0.6, 0.09);
const GUM: Material = Material::new(WINE, 0.95).shiny(0.4, 20).rough(0.3, 0.6);
const SHELL: Material = Material::new(WINE, 0.66).shiny(0.45, 18).rough(0.18, 0.5);
const ACID: Material = Material::new(ramp::SLIME, 0.85).glowing();
const LEGS: Legs = Legs {
    joints: &[
        [Vec3::new(22.0, 0.0, 16.0), Vec3::new(46.0, 0.0, 36.0)],
        [Vec3::new(30.0, 0.0, -2.0), Vec3::new(60.0, 0.0, 0.0)],
        [Vec3::new(26.0, 0.0, -20.0), Vec3::new(50.0, 0.0, -38.0)],
    ],
    arch: 22.0,
    radius: 4.0,
    shell: SHELL,
    bands: BONE.toned(0.8),
};
const SPAWN: &str = "spawn";
const SWIPE: &str = "swipe";

pub struct Matriarch;

impl Creature for Matriarch {
    const NAME: &str = "matriarch";
    const PROPORTIONS: Proportions = Proportions {
        shoulder: Vec3::new(14.0, 23.0, 0.0),
        neck: Vec3::new(0.0, 34.0, 7.0),
        chest: Vec3::new(0.0, 4.0, 12.0),
        upper_arm: 20.0,
        forearm: 21.0,
        ..Proportions::LIMBLESS
    };
    const BLOOD: Material = Material::new(ramp::SLIME, 0.6).shiny(0.5, 30).rough(0.35, 0.4);
    const MIRRORING: Mirroring = Mirroring::Always;
    const IS_BOSS: bool = true;

    fn camera(turn: f32, elevation: f32) -> Camera {
        boss_portrait(turn, elevation)
    }

    /// The pelvis is where her body leaves the sac. The first ankle spreads the feet.
    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 55, 14)).torso(10, 0, 0).head(4, 0, 0).jaw(0.3);
        body.wrists((31, 80, 34), (31, 80, 34))
    }

    fn walk(phase: f32) -> Pose {
        let pose = Self::stance().phase(phase);
        let (sway, lead) = (pose.wave(0.0), pose.wave(0.25));
        pose.pelvis((2.0 * sway, 54.0 + 2.0 * lead * lead, 14))
            .torso(10, 6.0 * lead, 4.0 * sway)
            .wrists((31, 80.0 + 4.0 * lead, 34), (31, 80.0 - 4.0 * lead, 34))
    }

    /// She rears, and her throat swells with acid.
    fn windup() -> Vec<Pose> {
        let rear = Self::stance().torso(-4, 0, 0).head(-12, 0, 0).jaw(0.7);
        let full = rear.pelvis((0, 59, 12)).torso(-16, 0, 0).head(-26, 0, 0).jaw(1);
        vec![
            rear.wrists((42, 84, 22), (42, 84, 22)).charge(0.55),
            full.wrists((48, 94, 6), (48, 94, 6)).charge(1.0),
        ]
    }

    fn attack() -> Vec<Pose> {
        let spit = Self::stance().pelvis((0, 53, 17)).torso(36, 0, 0).head(0, 0, 0).jaw(1.2);
        let spit = spit.wrists((44, 76, 20), (44, 76, 20));
        vec![spit.blast(1.0), spit.lerp(Self::stance(), 0.5).blast(0.35)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let strain = Self::stance().pelvis((0, 58, 12)).topple(6).head(18, 0, 0);
        let strain = strain.wrists((26, 70, 34), (26, 70, 34));
        let heave = strain.pelvis((0, 63, 10)).topple(12).torso(-4, 0, 0).head(-22, 0, 0).jaw(1);
        let heave = heave.wrists((38, 110, 6), (38, 110, 6));
        let bear = Self::stance().pelvis((0, 52, 14)).torso(-8, 0, 0).head(-24, 0, 0).jaw(1.2);
        let bear = bear.wrists((50, 88, 12), (50, 88, 12));
        let draw = Self::stance().torso(4, -22, -8).jaw(0.8).wrists((48, 92, 12), (22, 74, 38));
        let rear = draw.torso(-6, -34, -16).jaw(1).wrists((32, 116, 0), (14, 76, 40));
        let cut = Self::stance().torso(34, 30, 12).jaw(1).wrists((-6, 62, 58), (42, 82, 10));
        let follow = cut.torso(36, 48, 16).wrists((-24, 62, 46), (36, 88, 0));
        vec![
            ExtraAttack {
                name: SPAWN,
                windup: vec![strain.charge(0.5), heave.charge(1.0)],
                attack: vec![bear.blast(1.0), bear.lerp(Self::stance(), 0.5).blast(0.4)],
            },
            ExtraAttack {
                name: SWIPE,
                windup: vec![draw.charge(0.5), rear.charge(1.0)],
                attack: vec![cut.blast(1.0), follow.blast(0.1)],
            },
        ]
    }

    fn pain() -> Pose {
        let struck = Self::stance().pelvis((2, 56, 10)).torso(-14, 16, 10).head(-26, -20, -14);
        struck.jaw(1).wrists((40, 96, 18), (42, 72, 14))
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        // Only the part of her that is about to strike lights up.
        let idle = Pose { charge: 0.0, blast: 0.0, ..*pose };
        let during = |attack: &str| if pose.extra_attack == attack { pose } else { &idle };
        let belly = skeleton.pelvis.moved((0, -23.0 + 7.0 * pose.dying, -20));
        model.within(belly, |model| sac(model, during(SPAWN)));
        LEGS.sculpt(model, belly, pose, |_, rest| rest + pose.ankles[0]);
        model.within(skeleton.torso, |model| thorax(model, during("")));
        model.within(skeleton.head.scaled(1.35), |model| head(model, during("")));
        for (side, arm) in skeleton.arms.into_iter().enumerate() {
            let heat = if side == RIGHT { during(SWIPE).charge } else { 0.0 };
            model.within(arm.upper, upper_arm);
            model.within(arm.lower, forearm);
            // A scythe hangs from its wrist at rest, and opens out to strike.
            let opened = if pose.extra_attack == SWIPE && side == RIGHT { 1.0 } else { pose.dying };
            model.within(arm.end.turned(115.0 - 85.0 * opened, 0, 0), |model| scythe(model, heat));
        }
        if during(SWIPE).blast > 0.5 {
            trails::slash(model, [(-56, 100, 24), (-44, 48, 84), (32, 40, 70)], 1.2, ramp::SLIME);
        }
    }

    /// Her legs give way, the sac bursts, and she sinks over what is left of it.
    fn death(time: f32) -> Model {
        let spread = |pose: Pose, far: f32| pose.ankles((far, 0, 0), Vec3::ZERO);
        let staggering = Self::stance().pelvis((-6, 50, 12)).torso(28, -20, 18).head(20, 10, 14);
        let transfixed = Self::stance().pelvis((0, 64, 10)).topple(12).torso(-10, 0, 0).jaw(1.3);
        let transfixed = transfixed.head(-30, 0, 0).wrists((46, 108, 4), (46, 108, 4));
        let sunk = transfixed.pelvis((0, 46, 14)).topple(0).wrists((52, 76, 14), (52, 80, 14));
        let slumped = sunk.pelvis((0, 40, 14)).torso(30, 0, 8).head(30, 0, 12).jaw(0.8);
        let fallen = slumped.pelvis((0, 24, 16)).torso(80, 0, 0).head(20, 20, 20);
        let still = fallen.pelvis((0, 20, 16)).torso(98, 0, 0).head(10, 40, 50);
        let stages = [
            Self::pain(),
            staggering.wrists((40, 60, 34), (16, 66, 38)),
            transfixed,
            spread(sunk, 6.0),
            spread(slumped.wrists((36, 40, 42), (36, 40, 42)), 9.0),
            spread(fallen.wrists((38, 8, 54), (38, 8, 46)), 11.0),
            spread(still.wrists((38, 5, 56), (40, 5, 40)), 12.0),
        ];
        boss_death::staged::<Self>(&stages, time, &ACID)
    }
}

/// It swells and brightens before she gives birth, and lies flat and dark when she is dead.
fn sac(model: &mut Model, pose: &Pose) {
    const EGGS: i32 = 30;
    let labour = pose.charge.max(pose.blast);
    let swell = 1.0 + 0.02 * pose.wave(0.1) + 0.1 * pose.charge;
    let radii = vec3(36, 29.0 - 11.0 * pose.dying, 37) * swell;
    let egg = if pose.dying < 0.9 { ACID.toned(0.68 + 0.3 * labour) } else { Matriarch::BLOOD };
    model.egg(Vec3::ZERO, radii, FLESH);
    for (height, width) in [(-0.45, 0.97), (0.0, 1.05), (0.42, 0.95)] {
        let fold = radii.stretched(vec3(width, 0.3, width));
        model.egg((0, height * radii.y, 0), fold, FLESH).blend(1);
    }
    for index in 0..EGGS {
        let (chance, angle) = (random(index + 11), 0.75 + 4.8 * index as f32 / (EGGS - 1) as f32);
        let height = [-0.25, 0.75, 0.25][index as usize % 3] + 0.2 * chance.y;
        let place = vec3(angle.sin(), height, angle.cos()).normalized().stretched(radii);
        let radius = 4.8 + 1.5 * chance.x + labour;
        model.ball(place * 0.96, radius + 1.6, GUM);
        model.ball(place * 1.035, radius, egg.rough(0.3, 0.4));
    }
    for (behind, height) in [(-4.0, 1.0), (8.0, 0.97), (19.0, 0.84), (28.0, 0.62)] {
        let top = vec3(0, height * radii.y, -behind);
        model.egg(top, (12, 4, 8), SHELL).turned(-1.5 * behind, 0, 0);
        model.spike(top, top + vec3(0, 15, -4.0 - 0.3 * behind), 3.2, BONE);
    }
    model.within(Transform::at((0, -5, radii.z)).turned(84, 0, 0), |model| {
        birth_maw(model, pose, egg)
    });
}

/// Opens along y.
fn birth_maw(model: &mut Model, pose: &Pose, inside: Material) {
    let radius = 7.5 + 4.0 * pose.charge + 7.0 * pose.blast;
    model.ring((0, 1, 0), radius + 2.0, 3.6, GUM);
    model.egg((0, 1, 0), (radius, 2.6, radius), inside.toned(0.8 * inside.tone));
    model.around(9, |model| {
        _ = model.spike((0, 4, radius + 1.5), (0, 6.5, radius - 5.5), 1.7, BONE)
    });
    if pose.charge + pose.blast > 0.0 {
        model.lamp((0, 16, 0), 26, 0.7 * pose.charge.max(pose.blast), ramp::SLIME);
    }
    if pose.blast > 0.0 {
        model.flash((0, 9, 0), 15.0 * pose.blast, ramp::SLIME, 2.0);
        splash(model, Transform::default().turned(-90, 0, 0), 1.5 - 0.4 * pose.blast);
    }
}

/// Drops of acid thrown along the z axis of `source`.
fn splash(model: &mut Model, source: Transform, reach: f32) {
    for drop in 0..12 {
        let along = (random(drop + 60).stretched(vec3(18, 14, 6)) + Vec3::Z * 16.0) * reach;
        model.limb(source.point(along * 0.75), source.point(along), 0.4, 1.2, ACID);
    }
}

fn thorax(model: &mut Model, pose: &Pose) {
    model.limb((0, -6, -2), (0, 10, 0), 14, 8, FLESH).blend(3);
    model.egg((0, 19, -1), (13, 10, 9), SHELL);
    model.limb((0, 25, 0), (0, 32, 4), 5, 4, GUM);
    for (height, width, ahead) in [(0.0, 9.5, 9.0), (5.0, 8.0, 7.0), (10.0, 7.0, 5.6)] {
        model.egg((0, height, ahead), (width, 3.2, 4.5), SHELL);
    }
    let crop = if pose.dying < 0.9 { ACID.toned(0.55 + 0.45 * pose.charge) } else { GUM };
    model.ball((0, 20, 6), 4.5 + 5.5 * pose.charge, crop.rough(0.3, 0.4));
    if pose.charge > 0.0 {
        model.lamp((0, 22, 26), 22, 0.7 * pose.charge, ramp::SLIME);
    }
    model.mirrored(|model| {
        model.egg((14, 24, 0), (7, 5, 7), SHELL).turned(0, 0, -20);
        model.curve((15, 27, -2), (23, 31, -4), (25, 41, -6), 2.4, 0.3, BONE);
        // A second, withered pair of arms.
        model.limb((8, 11, 3), (16, 6, 10), 2.2, 1.6, SHELL);
        model.spike((16, 6, 10), (9, 9, 19), 1.7, BONE);
    });
}

fn head(model: &mut Model, pose: &Pose) {
    let eye = if pose.dying < 0.8 { ACID.toned(1.0) } else { BLACK };
    let gape = 1.0 + 2.6 * pose.jaw;
    // The crest: a fan of ribs with skin between them.
    model.mirrored(|model| {
        let tips = [vec3(0, 17, -7), vec3(8, 15, -7), vec3(14, 9.5, -6), vec3(15, 1.5, -5)];
        for pair in tips.windows(2) {
            model.sheet((0, 0, -2), pair[0] * 0.85, pair[1] * 0.85, 1, GUM);
            model.spike((0, 1, -1.5), pair[1] * 1.08, 1.6, SHELL.toned(0.45));
        }
    });
    model.spike((0, 3, 0), (0, 18.5, -7), 2, SHELL.toned(0.45));
    model.egg((0, 1.5, 1), (6, 5.2, 6), BONE);
    model.limb((0, -1, 3), (0, -4.5 - gape, 4), 4.2, 2.2, BONE.toned(0.8)).blend(1.2);
    let throat = if pose.charge + pose.blast > 0.0 { ACID } else { BLACK };
    model.egg((0, -3.0 - gape / 2.0, 6.6), (2.6, 0.6 + gape / 2.0, 3), throat).carve();
    model.mirrored(|model| {
        model.egg((2.9, 1.2, 6), (2.6, 1.6, 1.8), BLACK).turned(0, 0, 28).carve();
        model.egg((2.9, 1.1, 4.9), (1.7, 0.85, 1), eye).turned(0, 0, 28);
        for (place, radius) in [((1.4, 4.3, 5.6), 0.7), ((3.8, 4.6, 4.0), 0.6)] {
            model.ball(place, radius + 0.6, BLACK).stain();
            model.ball(place, radius, eye);
        }
        model.spike((1.3, -2.4, 6.8), (1.2, -5.2, 7.2), 0.65, BONE);
        let spread = 4.0 * pose.jaw;
        model.curve((4.5, -2, 3), (8.0 + spread, -6, 7), (2.0 + spread, -11, 9), 1.9, 0.3, SHELL);
    });
    if pose.blast > 0.0 {
        model.flash((0, -5, 12), 11.0 * pose.blast, ramp::SLIME, 1.0);
        model.lamp((0, -5, 18), 20, 0.7 * pose.blast, ramp::SLIME);
        splash(model, Transform::at((0, -5, 6)), 1.3 - 0.4 * pose.blast);
    }
}

fn upper_arm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -20, 0), 4, 2.8, SHELL);
    model.spike((0, -20, 0), (0, -27, -4), 2.6, BONE);
}

fn forearm(model: &mut Model) {
    model.limb((0, 0, 0), (0, -21, 0), 3, 3.4, SHELL);
    model.egg((0, -12, 0), (4.2, 8, 4.6), SHELL).blend(1);
}

/// Its edge drips with acid as `heat` runs from 0 to 1.
fn scythe(model: &mut Model, heat: f32) {
    let blade = if heat > 0.0 { ACID.toned(0.65 + 0.35 * heat) } else { BONE };
    model.ball(Vec3::ZERO, 4.2, SHELL);
    model.curve((0, -2, 0), (5, -20, 7), (-4, -37, -3), 3.8, 0.3, blade);
    for drop in [9.0, 15.0, 21.0] {
        model.spike((1.5, -drop, 2), (-4, -drop - 3.0, -3), 1.5, blade);
    }
    if heat > 0.0 {
        model.lamp((0, -14, 8), 22, 0.6 * heat, ramp::SLIME);
    }
}
