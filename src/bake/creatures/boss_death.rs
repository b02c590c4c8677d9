//! A boss's death, in stages: it staggers, light breaks out of it, it kneels, and it collapses.

use std::f32::consts::{PI, TAU};

use super::super::model::{Material, Model, Transform, Vec3, random, vec3};
use super::pose::Pose;
use super::{Creature, death};

/// Evenly spaced in time: struck, staggering, transfixed, kneeling, slumped, fallen, still.
pub type Stages = [Pose; 7];

/// From the fatal hit at `time` 0 to the corpse at 1. `light` is what breaks out of the body.
pub fn staged<C: Creature>(stages: &Stages, time: f32, light: &'static Material) -> Model {
    // The eyes stay lit, and wings stay up, until the collapse.
    let dying = ((time - 0.5) * 2.6).clamp(0.01, 1.0);
    let pose = Pose { dying, phase: 2.0 * time, ..Pose::along(stages, time) };
    let mut model = C::posed(&pose);
    let heart = pose.torso_transform().point(C::PROPORTIONS.chest);
    // From 0 to 1 and back, over the time that the boss is upright.
    let fury = ((time + 0.04) / 0.8 * PI).sin().max(0.0).powi(2);
    if fury > 0.0 {
        model.crack(heart, 25.0 + 70.0 * fury, 0.8 + 1.8 * fury, light);
        beams(&mut model, heart, fury, light);
        model.flash(heart + Vec3::Z * 8.0, 7.0 + 9.0 * fury, light.ramp, 9.0 * time);
        model.lamp(heart + Vec3::Z * 22.0, 34, 0.7 * fury, light.ramp);
    }
    if time < 0.8 {
        for burst in 0..2 {
            let chance = random((time * 100.0) as i32 + burst);
            let place = heart + chance.stretched(vec3(30, 24, 0)) + Vec3::Z * 14.0;
            model.flash(place, 9.0 + 4.0 * chance.z, light.ramp, 9.0 * chance.x);
        }
    }
    if time > 0.4 {
        death::spray(&mut model, heart, 1.6 * (time - 0.4), C::BLOOD);
    }
    if (0.8..1.0).contains(&time) {
        // The body hits the floor, and what was left inside it gutters out.
        let left = (1.0 - time) * 6.0;
        for ember in 0..7 {
            let place = random(ember + 20).stretched(vec3(26, 0, 44)) + Vec3::Y * 10.0;
            model.fire(place, 3.0 + 6.0 * left, light.ramp, time + 0.3 * ember as f32);
        }
    }
    model.within(Transform::at((0, 0, 16)).scaled(1.5), |model| {
        death::pool(model, 3.0 * time - 2.0, C::BLOOD);
    });
    model
}

/// The stages for a boss on two legs, who ends face down.
pub fn kneel_and_fall<C: Creature>() -> Stages {
    let (stance, proportions) = (C::stance(), &C::PROPORTIONS);
    let (hips, foot, leg) = (stance.pelvis.y, stance.ankles[0], proportions.leg());
    let struck = stance.flinching(proportions);
    let staggering = stance
        .pelvis((-6, 0.9 * hips, -0.2 * leg))
        .torso(26, -18, 14)
        .head(20, 10, 12)
        .jaw(0.8)
        .ankles(foot + vec3(7, 0, -0.3 * leg), foot)
        .reaching(proportions, (0.5, -0.7, 0.2), (-0.35, -0.25, 0.5));
    let transfixed = staggering
        .pelvis((0, 0.97 * hips, -0.1 * leg))
        .torso(-14, 0, 0)
        .head(-34, 0, 0)
        .jaw(1)
        .reaching(proportions, (0.85, 0.45, 0.1), (0.85, 0.45, 0.1));
    let behind = |back: f32| vec3(foot.x - 2.0, 8, -back * leg);
    let kneeling = Pose { toes: [80.0; 2], ..transfixed }
        .pelvis((0, proportions.thigh + 5.0, -0.2 * leg))
        .torso(-8, 0, -4)
        .ankles(behind(0.55), behind(0.55))
        .reaching(proportions, (0.75, -0.55, 0.1), (0.8, -0.3, 0.1));
    let slumped = kneeling.torso(22, 0, 6).head(30, 0, 10).jaw(0.6).reaching(
        proportions,
        (0.3, -0.85, 0.3),
        (0.3, -0.85, 0.3),
    );
    let (floor, out) = (proportions.chest.z, proportions.shoulder.x + 0.4 * proportions.arm());
    let fallen = Pose { toes: [50.0; 2], ..slumped }
        .pelvis((0, floor + 6.0, -0.25 * leg))
        .topple(-74)
        .torso(4, 0, 0)
        .head(-50, 0, 0)
        .ankles(behind(1.05) + Vec3::Y * 12.0, behind(1.1))
        .wrists((out, 7, 0.7 * leg), (out, 7, 0.4 * leg));
    let still = fallen
        .pelvis((0, floor, -0.25 * leg))
        .topple(-86)
        .head(-20, 56, 0)
        .ankles(behind(1.15), behind(1.2))
        .wrists((out, 5, 0.9 * leg), (out, 5, -0.1 * leg));
    [struck, staggering, transfixed, kneeling, slumped, fallen, still]
}

/// Shafts of light from cracks round `heart`. They grow in number and length with `fury`.
fn beams(model: &mut Model, heart: Vec3, fury: f32, light: &Material) {
    const MOST: f32 = 11.0;
    /// The share of a turn between one beam and the next; it never puts two in one place.
    const GOLDEN_TURN: f32 = 0.382;
    for beam in 0..(MOST * fury) as i32 {
        let (chance, angle) = (random(beam + 50), (0.1 + GOLDEN_TURN * beam as f32) * TAU);
        let along = vec3(angle.cos(), angle.sin() + 0.25 * chance.z, 0.3);
        let crack = heart + along * (13.0 + 7.0 * chance.z) + Vec3::Z * 2.0;
        let beam = along * ((16.0 + 32.0 * fury) * (1.0 + 0.45 * chance.x));
        let (width, widest) = (2.8 + chance.y, crack + beam * 0.3);
        // A white core in a sheath of the light's own colour.
        for (share, tone, ahead) in [(1.0, 0.85, Vec3::ZERO), (0.45, 1.4, Vec3::Z * width)] {
            let light = light.toned(tone * light.tone);
            model.cone(crack + ahead, widest + ahead, share, width * share, light);
            model.cone(widest + ahead, crack + beam + ahead, width * share, 0.1, light);
        }
    }
}
