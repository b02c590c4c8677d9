//! The crawler: a knee-high, wasp-striped hatchling of the matriarch that leaps at the face.

use super::super::model::material::{BLACK, BONE};
use super::super::model::{Camera, Material, Model, Transform, Vec3, vec3};
use super::super::ramp::{self, Ramp};
use super::insect::{ICHOR, Legs, WINE};
use super::pose::Pose;
use super::proportions::Proportions;
use super::skeleton::Skeleton;
use super::{Creature, ExtraAttack, Mirroring, death, portrait};

/// So small a creature must be brighter than any floor.
const LIME: Ramp = Ramp([0x0c1004, 0x44500c, 0x94a414, 0xd8e038, 0xffffc0]);
const HIDE: Material = Material::new(LIME, 0.92).shiny(0.35, 18).rough(0.14, 0.6);
const SHELL: Material = Material::new(WINE, 0.66).shiny(0.5, 18).rough(0.14, 0.6);
const LEGS: Legs = Legs {
    joints: &[
        [Vec3::new(4.0, 0.0, 5.0), Vec3::new(17.0, 0.0, 21.0)],
        [Vec3::new(5.0, 0.0, 2.0), Vec3::new(27.0, 0.0, 9.0)],
        [Vec3::new(5.0, 0.0, -1.0), Vec3::new(28.0, 0.0, -6.0)],
        [Vec3::new(4.0, 0.0, -4.0), Vec3::new(20.0, 0.0, -21.0)],
    ],
    arch: 11.0,
    radius: 2.1,
    shell: SHELL.toned(0.7).shiny(0.2, 18),
    bands: HIDE,
};
const BITE: &str = "bite";

pub struct Crawler;

impl Creature for Crawler {
    const NAME: &str = "crawler";
    const PROPORTIONS: Proportions =
        Proportions { neck: Vec3::new(0.0, 0.0, 10.0), ..Proportions::LIMBLESS };
    const BLOOD: Material = ICHOR;
    const MIRRORING: Mirroring = Mirroring::Always;

    /// The player looks down on it.
    fn camera(turn: f32, elevation: f32) -> Camera {
        portrait(turn, elevation.max(14.0))
    }

    /// The first wrist moves the front pair of feet, and the first ankle all the others.
    fn stance() -> Pose {
        Pose::default().pelvis((0, 14, 1)).head(-10, 0, 0).jaw(0.3)
    }

    fn walk(phase: f32) -> Pose {
        let pose = Self::stance().phase(phase);
        let sway = pose.wave(0.0);
        pose.pelvis((0, 13.0 + 2.0 * sway * sway, 1))
            .torso(0, 6.0 * sway, 4.0 * sway)
            .jaw(0.3 + 0.3 * sway)
    }

    /// It flattens itself, and lifts its glowing tail.
    fn windup() -> Vec<Pose> {
        let crouch = Self::stance().ankles((3, 0, 0), Vec3::ZERO).wrists((4, 0, 0), Vec3::ZERO);
        vec![
            crouch.pelvis((0, 10, -2)).torso(10, 0, 0).jaw(0.7).charge(0.55),
            crouch.pelvis((0, 7, -5)).torso(20, 0, 0).jaw(1).charge(1.0),
        ]
    }

    fn attack() -> Vec<Pose> {
        let leap = |height: f32, pitch: f32| {
            let body = Self::stance().pelvis((0, height, 4)).torso(pitch, 0, 0).jaw(1.2).blast(1.0);
            body.wrists((8, height + 20.0, 8), Vec3::ZERO)
                .ankles((2, height - 18.0, -12), Vec3::ZERO)
        };
        vec![leap(24.0, -44.0), leap(34.0, -34.0), leap(26.0, -6.0)]
    }

    fn extra_attacks() -> Vec<ExtraAttack> {
        let rear = |share: f32| {
            let body =
                Self::stance().pelvis((0, 15.0 + 7.0 * share, -2)).torso(-42.0 * share, 0, 0);
            body.wrists((2, 42.0 * share, -6), Vec3::ZERO).jaw(1.4 * share).charge(share)
        };
        let snap = Self::stance().pelvis((0, 11, 9)).torso(12, 0, 0).head(6, 0, 0).jaw(0);
        let snap = snap.wrists((-8, 0, 8), Vec3::ZERO).blast(1.0);
        let attack = vec![snap, snap.lerp(Self::stance(), 0.5).head(0, 14, 16)];
        vec![ExtraAttack { name: BITE, windup: vec![rear(0.55), rear(1.0)], attack }]
    }

    fn pain() -> Pose {
        let struck = Self::stance().pelvis((2, 18, -3)).torso(-22, 14, 18).head(-26, 0, 18);
        struck.wrists((0, 18, -4), Vec3::ZERO).jaw(1)
    }

    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose) {
        model.within(skeleton.torso, |model| body(model, pose));
        model.within(skeleton.head.scaled(1.25), |model| head(model, pose));
        LEGS.sculpt(model, skeleton.torso, pose, |index, rest| {
            let moved = rest + if index == 0 { pose.wrists[0] } else { pose.ankles[0] };
            moved.lerp(rest.stretched(vec3(0.35, 0, 0.6)) - Vec3::Y * 4.0, pose.dying)
        });
    }

    /// It flips onto its back, and its legs curl up.
    fn death(time: f32) -> Model {
        let flip = (1.6 * time).min(1.0);
        let limp = Self::stance().torso(-22, 0, 0).jaw(1);
        let pose = Pose { dying: time.max(0.01), ..Self::pain().lerp(limp, flip) };
        let height = 14.0 - 5.0 * flip + 64.0 * flip * (1.0 - flip);
        let mut model = Model::default();
        let flipped = Transform::at((0, height, 0)).turned(0, 0, 165.0 * flip).moved((0, -14, 0));
        model.within(flipped, |model| {
            Self::sculpt(model, &Skeleton::new(&Self::PROPORTIONS, &pose), &pose);
        });
        model.within(Transform::at((0, 0, 4)).scaled(0.6), |model| {
            death::spray(model, vec3(0, 26, 0), time, Self::BLOOD);
            death::pool(model, 2.0 * time - 1.0, Self::BLOOD);
        });
        model
    }
}

fn body(model: &mut Model, pose: &Pose) {
    let is_hot = pose.charge > 0.0 && pose.extra_attack != BITE;
    let hide = if is_hot { Material::new(LIME, 0.7 + 0.3 * pose.charge).glowing() } else { HIDE };
    model.egg((0, 0, 1), (7, 5, 8.5), SHELL);
    model.egg((0, -2, 1), (5.5, 4.4, 7.5), HIDE.toned(1.3));
    // The tail stands up behind the head, and streams out in a leap.
    let lift = 38.0 + 4.0 * pose.wave(0.2) - 26.0 * pose.blast.max(pose.dying);
    model.within(Transform::at((0, 1, -5)).turned(lift, 0, 0), |model| {
        model.egg((0, 0, -11), (9.5, 8.5, 12.5), hide);
        for behind in [6.0, 11.5, 17.0] {
            model
                .block((0, 0, -behind), (11, 11, 1.1), SHELL.toned(0.35))
                .turned(-18, 0, 0)
                .stain();
            model.spike((0, 7, -behind), (0, 12.5, -behind - 3.0), 1.5, SHELL);
        }
        model.curve((0, 0, -22), (0, 1, -29), (0, 7, -30), 2.2, 0.3, BONE);
        if is_hot {
            model.flash((0, 4, -28), 4.0 + 8.0 * pose.charge, LIME, pose.charge);
            model.lamp((0, 14, 0), 16, 0.6 * pose.charge, LIME);
        }
    });
}

fn head(model: &mut Model, pose: &Pose) {
    let glare = Material::new(ramp::RED, 0.85 + 0.2 * pose.charge).glowing();
    let eye = if pose.dying < 0.6 { glare } else { BLACK };
    model.egg((0, 0.5, 1), (6.4, 5, 5.5), SHELL);
    model.egg((0, 4.2, -0.5), (4, 1.6, 5), HIDE);
    model.egg((0, -2.2, 6), (2.6, 1.0 + 1.6 * pose.jaw, 2.5), BLACK).carve();
    model.mirrored(|model| {
        model.ball((2.4, 1.5, 5.4), 1.35, eye);
        model.ball((4.9, 2.8, 3.2), 0.9, eye);
        let spread = 6.0 * pose.jaw;
        model.curve((4, -2, 4), (7.0 + spread, -3, 9), (1.0 + spread, -7, 12), 1.9, 0.4, BONE);
    });
}
