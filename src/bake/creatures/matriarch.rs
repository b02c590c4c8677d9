//! The matriarch: a scythe-armed queen who grows out of a vast, pale sac of glowing eggs.

use super::super::model::material::{BLACK, BONE};
use super::super::model::{Camera, Material, Model, Transform, Vec3, random, vec3};
use super::super::ramp::{self, Ramp};
use super::insect::{ICHOR, Legs, WINE};
use super::pose::Pose;
use super::proportions::{Proportions, RIGHT, side_transforms};
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring, boss_death, boss_portrait, trails};

const GRUB: Ramp = Ramp([0x140812, 0x58303c, 0xa47470, 0xdcb8a0, 0xfff4dc]);
const VEIN: Material = Material::new(WINE, 0.7);
const FLESH: Material =
    Material::new(GRUB, 0.76).shiny(0.3, 22).rough(0.3, 0.28).cracked(&VEIN, 0.8, 0.12);
const GUM: Material = Material::new(WINE, 0.78).shiny(0.3, 20).rough(0.4, 0.6);
const SHELL: Material = Material::new(WINE, 0.56).shiny(0.4, 18).rough(0.4, 0.55);
const ACID: Material = Material::new(ramp::SLIME, 0.85).glowing();
const LEGS: Legs = Legs {
    joints: &[
        [Vec3::new(22.0, 0.0, 16.0), Vec3::new(44.0, 0.0, 40.0)],
        [Vec3::new(30.0, 0.0, -2.0), Vec3::new(60.0, 0.0, 0.0)],
        [Vec3::new(26.0, 0.0, -20.0), Vec3::new(50.0, 0.0, -38.0)],
    ],
    arch: 26.0,
    radius: 3.8,
    shell: SHELL,
    bands: BONE.toned(0.66).rough(0.3, 0.6),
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
    const BLOOD: Material = ICHOR;
    const MIRRORING: Mirroring = Mirroring::Always;
    const IS_BOSS: bool = true;

    fn camera(turn: f32, elevation: f32) -> Camera {
        boss_portrait(turn, elevation).zoomed(1.8)
    }

    /// The pelvis is where her body leaves the sac. The first ankle spreads the feet.
    fn stance() -> Pose {
        let body = Pose::default().pelvis((0, 55, 14)).torso(10, 0, 0).head(4, 0, 0).jaw(0.3);
        body.wrists((29, 88, 32), (29, 88, 32))
    }

    fn walk(phase: f32) -> Pose {
        let pose = Self::stance().phase(phase);
        let (sway, lead) = (pose.wave(0.0), pose.wave(0.25));
        pose.pelvis((2.0 * sway, 54.0 + 2.0 * lead * lead, 14))
            .torso(10, 6.0 * lead, 4.0 * sway)
            .wrists((29, 88.0 + 4.0 * lead, 32), (29, 88.0 - 4.0 * lead, 32))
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
        vec![spit.blast(1.0)]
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
        vec![
            ExtraAttack {
                name: SPAWN,
                windup: vec![strain.charge(0.5), heave.charge(1.0)],
                attack: vec![bear.blast(1.0)],
            },
            ExtraAttack {
                name: SWIPE,
                windup: vec![draw.charge(0.5), rear.charge(1.0)],
                attack: vec![cut.blast(1.0)],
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
        model.within(skeleton.head.scaled(1.5), |model| head(model, during("")));
        for (side, arm) in skeleton.arms.into_iter().enumerate() {
            let heat = if side == RIGHT { during(SWIPE).charge } else { 0.0 };
            model.within(arm.upper, upper_arm);
            model.within(arm.lower, forearm);
            // A scythe hangs from its wrist at rest, and opens out to strike.
            let opened = if pose.extra_attack == SWIPE && side == RIGHT { 0.9 } else { pose.dying };
            let mirror = side_transforms()[side];
            let up = mirror.direction(vec3(-0.35, 1, -0.45)).lerp(arm.end.axes[1], opened);
            let aimed = Transform::aimed(arm.end.origin, up, Vec3::Z + Vec3::Y);
            model.within(aimed.nest(mirror), |model| scythe(model, heat));
        }
        if during(SWIPE).blast > 0.0 {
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
    const LOBES: i32 = 9;
    let labour = pose.charge.max(pose.blast);
    let swell = 1.0 + 0.02 * pose.wave(0.1) + 0.1 * pose.charge;
    let radii = vec3(31, 28.0 - 11.0 * pose.dying, 35) * swell;
    let egg = if pose.dying < 0.9 { ACID.toned(0.74 + 0.36 * labour) } else { ICHOR };
    model.egg(Vec3::ZERO, radii, FLESH);
    for lobe in 0..LOBES {
        // Lobes alternate high and low, and leave the front free for the maw.
        let (chance, share) = (random(lobe + 11), lobe as f32 / (LOBES - 1) as f32);
        let (angle, height) = (0.72 + 4.84 * share, if lobe % 2 == 0 { -0.4 } else { 0.45 });
        let outwards = vec3(angle.sin(), height, angle.cos()).normalized();
        let (centre, size) = (outwards.stretched(radii) * 0.74, (0.56 + 0.06 * chance.x) * radii.y);
        model.ball(centre, size, FLESH);
        model.ball(centre + outwards * size, 0.6 * size, GUM).stain();
        for index in 0..4 {
            let scatter = random(4 * lobe + index + 30);
            let along = (outwards
                + scatter.across(outwards).normalized() * (0.15 + 0.28 * index as f32))
                .normalized();
            let radius = 5.2 - 0.8 * index as f32 + labour;
            let place = centre + along * (size - 0.3 * radius);
            model.ball(place, radius, egg.rough(0.3, 0.5));
        }
    }
    for (behind, height) in [(-4.0, 1.0), (8.0, 0.97), (19.0, 0.84), (28.0, 0.62)] {
        let top = vec3(0, height * radii.y, -behind);
        model.egg(top, (12, 4, 8), SHELL).turned(-1.5 * behind, 0, 0);
        model.spike(top, top + vec3(0, 15, -4.0 - 0.3 * behind), 3.2, BONE);
    }
    model.within(Transform::at((0, -2, radii.z)).turned(84, 0, 0), |model| {
        birth_maw(model, pose, egg)
    });
}

/// Opens along y.
fn birth_maw(model: &mut Model, pose: &Pose, inside: Material) {
    let gape = 3.0 + 5.5 * pose.charge + 8.0 * pose.blast;
    model.egg((0, -1, 0), (15, 3, gape + 1.0), inside.toned(0.85 * inside.tone));
    for lip in [-1.0, 1.0] {
        model.curve((-17, -4, 0), (0, 5, lip * (2.0 * gape + 4.0)), (17, -4, 0), 2.6, 2.6, GUM);
        for tooth in -2..=2 {
            // The upper teeth close between the lower ones.
            let across = 5.0 * tooth as f32 + 1.2 * lip;
            let bulge = 1.0 - (across / 17.0).powi(2);
            let root = vec3(across, 5.0 * bulge - 2.5, lip * (gape + 2.0) * bulge);
            model.spike(root, root + vec3(0, 3, -6.5 * lip), 1.6, BONE);
        }
    }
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
    model.egg((0, 1.5, 1), (5.6, 5.2, 6), BONE.rough(0.25, 0.9));
    model.cone((0, 7, 2.5), (0, 0.4, 7.2), 3.2, 0.3, SHELL);
    model.limb((0, -1, 3), (0, -4.5 - gape, 4), 4.2, 2.2, BONE.toned(0.8)).blend(1.2);
    let throat = if pose.charge + pose.blast > 0.0 { ACID } else { BLACK };
    model.egg((0, -3.0 - gape / 2.0, 6.6), (2.6, 0.6 + gape / 2.0, 3), throat).carve();
    model.mirrored(|model| {
        model.egg((2.9, 1.2, 6), (2.6, 1.6, 1.8), BLACK).turned(0, 0, 28).carve();
        model.egg((2.9, 1.1, 4.9), (1.5, 0.65, 1), eye).turned(0, 0, 28);
        model.limb((0.8, 1.6, 6.8), (6.4, 5, 3), 0.7, 1.1, SHELL);
        model.ball((2.6, 5, 4.9), 0.65, eye);
        model.ball((4.9, -0.8, 4.2), 0.65, eye);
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
    model.curve((0, -2, 0), (11, -18, 7), (-6, -38, 2), 3.8, 0.3, blade);
    for drop in [9.0, 15.0, 21.0] {
        model.spike((4, -drop, 3), (-4, -drop - 2.0, 2), 1.5, blade);
    }
    if heat > 0.0 {
        model.lamp((0, -14, 8), 22, 0.6 * heat, ramp::SLIME);
    }
}
