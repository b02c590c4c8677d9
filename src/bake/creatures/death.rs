//! The shared death: thrown backwards in a spray of blood, to lie in a spreading pool.

use super::super::Picture;
use super::super::model::{GBuffer, Material, Model, Transform, Vec3, material, random, vec3};
use super::pose::Pose;
use super::proportions::Proportions;
use super::{Creature, ELEVATION};

const FRAMES: usize = 8;
const BOSS_FRAMES: usize = 12;
/// Degrees by which the body turns as it falls, to lie across the screen.
const FINAL_TURN: f32 = 72.0;
/// A corpse is seen from higher up, or it would be a thin line.
const FINAL_ELEVATION: f32 = 20.0;
/// The dead are duller than the living, so that they do not draw the eye in a fight.
const FINAL_DIMMING: f32 = 0.2;
/// Wounds and pools are drawn for shoulders this far from the spine, and grow with wider ones.
const HUMAN_SHOULDER: f32 = 14.0;

pub fn pictures<C: Creature + ?Sized>() -> Vec<Picture> {
    let frames = if C::IS_BOSS { BOSS_FRAMES } else { FRAMES };
    let picture = |frame: usize| {
        let time = frame as f32 / frames as f32;
        // A boss faces its killer until it collapses.
        let fallen = if C::IS_BOSS { time.powi(3) * 1.3 } else { time * 1.4 }.min(1.0);
        let buffer = photograph::<C>(&C::death(time), FINAL_TURN * fallen, fallen);
        if frame == frames {
            buffer.into_picture(format!("sprites/{}_corpse", C::NAME))
        } else {
            buffer.into_picture(format!("sprites/{}_death_{frame}", C::NAME))
        }
    };
    (0..=frames).map(picture).collect()
}

/// The view rises and dims as `fallen` runs from 0 to 1.
pub fn photograph<C: Creature + ?Sized>(model: &Model, turn: f32, fallen: f32) -> GBuffer {
    let elevation = ELEVATION + (FINAL_ELEVATION - ELEVATION) * fallen * fallen;
    let mut buffer = C::camera(turn, elevation).standing(model);
    for fragment in buffer.fragments.iter_mut().flatten().filter(|fragment| !fragment.glows) {
        fragment.brightness *= 1.0 - FINAL_DIMMING * fallen;
    }
    buffer
}

pub fn fall_backwards<C: Creature + ?Sized>(time: f32) -> Model {
    let pose = Pose::along(&key_poses(C::stance(), &C::PROPORTIONS), time);
    // Even the first frame counts as dying, so that held things are let go.
    let pose = Pose { dying: time.max(0.01), phase: time, ..pose };

    let mut model = C::posed(&pose);
    let size = C::PROPORTIONS.shoulder.x / HUMAN_SHOULDER;
    let chest = pose.torso_transform().moved(C::PROPORTIONS.chest).scaled(size);
    model.within(chest, |model| wound(model, time, C::BLOOD));
    let height = C::stance().torso_transform().point(C::PROPORTIONS.chest).y;
    spray(&mut model, vec3(0, height, C::PROPORTIONS.chest.z), time, C::BLOOD);
    model.within(Transform::default().scaled(size.sqrt()), |model| {
        pool(model, 2.0 * time - 1.0, C::BLOOD)
    });
    model
}

/// Evenly spaced in time: struck, reeling, falling, landing, bouncing, still.
fn key_poses(stance: Pose, proportions: &Proportions) -> [Pose; 6] {
    let (leg, floor) = (proportions.leg(), proportions.chest.z * 0.9);
    let (hips, foot) = (stance.pelvis.y, stance.ankles[0]);
    let ankle = |height: f32, ahead: f32| vec3(foot.x, height * leg + 4.0, ahead * leg);
    let (arm, shoulder) = (proportions.arm(), proportions.shoulder);
    // On the floor, measured from the shoulder in arm's lengths.
    let sprawled = |out: f32, up: f32| vec3(shoulder.x, 0, -shoulder.y) + vec3(out, 0.1, -up) * arm;
    let struck = stance.pelvis((0, hips, -0.1 * leg)).torso(-10, -12, -6).head(-24, 10, 10).jaw(1);
    let reeling = struck
        .pelvis((0, hips * 0.94, -0.2 * leg))
        .topple(14)
        .torso(-16, 14, 8)
        .head(-44, -14, -10);
    let falling =
        reeling.pelvis((0, hips * 0.66, -0.15 * leg)).topple(50).torso(-2, 8, 4).head(6, 0, 0);
    let landing = falling.pelvis((0, floor, 0)).topple(82).torso(4, 0, 0).head(22, 10, 0);
    let bouncing = landing.topple(90).torso(2, 8, 0).head(-8, 24, 0);
    let still = bouncing.torso(0, 12, 0).head(6, 48, 8).jaw(0.8);
    [
        struck.reaching(proportions, (0.4, 0.15, 0.55), (0.45, -0.55, 0.45)),
        reeling
            .reaching(proportions, (0.6, 0.55, 0.35), (0.8, 0.25, 0.3))
            .ankles(foot + vec3(0, 0.2, 0.35) * leg, foot),
        falling
            .reaching(proportions, (0.45, 0.3, 0.75), (0.5, 0.5, 0.6))
            .ankles(ankle(0.55, 0.7), ankle(0.2, 0.45)),
        landing
            .reaching(proportions, (0.6, 0.1, 0.6), (0.4, 0.4, 0.7))
            .ankles(ankle(0.45, 0.8), ankle(0.65, 0.6)),
        bouncing
            .reaching(proportions, (0.5, 0.6, 0.2), (0.7, -0.3, 0.2))
            .ankles(ankle(0.15, 0.7), ankle(0.1, 0.95)),
        still
            .wrists(sprawled(0.35, 0.7), sprawled(0.08, -0.9))
            .ankles(ankle(0.0, 0.62), ankle(0.0, 1.0)),
    ]
}

/// A hole in the chest that tears open to the ribs.
fn wound(model: &mut Model, time: f32, blood: Material) {
    let open = (0.55 + time * 1.2).min(1.0);
    model.egg((0.5, -2, 0), vec3(7.5, 10, 6) * open, blood).stain();
    let inside = blood.toned(blood.tone * 0.7);
    model.egg((0.5, -1, 1), vec3(4.5, 6, 4.5) * open, inside).blend(1).carve();
    if time > 0.2 {
        model.mirrored(|model| {
            for height in [-4.5, -1.0, 2.5] {
                model.curve(
                    (5, height, -3),
                    (5.5, height, 2),
                    (2.5, height, 3.5),
                    0.9,
                    0.5,
                    material::BONE,
                );
            }
        });
    }
}

/// Drops that burst from `source` at `time` 0 and have all landed well before 1.
pub fn spray(model: &mut Model, source: Vec3, time: f32, blood: Material) {
    const DROPS: i32 = 44;
    let gravity = vec3(0, -2.0 * source.y - 210.0, 0);
    for drop in 0..DROPS {
        let (chance, size) = (random(drop), 1.15 + 0.6 * random(drop + DROPS).x);
        let velocity = vec3(90.0 * chance.x, 85.0 + 75.0 * chance.y, 28.0 + 40.0 * chance.z);
        let at = |time: f32| source + velocity * time + gravity * (time * time);
        let (tail, head) = (at(time + 0.11), at(time + 0.13));
        if head.y > 0.0 {
            model.limb(tail, head, 0.4, size, blood.toned(blood.tone * 1.35));
        }
    }
}

/// A puddle on the floor that spreads as `growth` runs from 0 to 1.
pub fn pool(model: &mut Model, growth: f32, blood: Material) {
    if growth <= 0.0 {
        return;
    }
    let still = blood.toned(0.9 * blood.tone).rough(0.35, 0.2);
    for (x, z, width, length) in [(1, -12, 19, 27), (8, 8, 12, 17), (9, -32, 9, 12), (13, 31, 3, 4)]
    {
        let radii = vec3(width, 0, length) * growth.sqrt() + Vec3::Y;
        model.egg((x, 0, z), radii, still).blend(0.8);
    }
}
