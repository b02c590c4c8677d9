//! The marks of light that make a blow readable: hot claws, slashes and shockwaves.

use std::f32::consts::TAU;

use super::super::model::{Material, Model, Point, Transform, Vec3, random, vec3};
use super::super::ramp::Ramp;
use super::ELEVATION;

/// A glare on claws that end `length` units below `hand`. It grows with `charge`.
pub fn glowing_claws(model: &mut Model, hand: Transform, length: f32, charge: f32, ramp: Ramp) {
    if charge <= 0.0 {
        return;
    }
    let light = Material::new(ramp, 0.7 + 0.3 * charge).glowing();
    model.within(hand, |model| {
        for finger in [-1.0, 0.0, 1.0] {
            let root = vec3(1, -0.55 * length, 0.3 * length * finger);
            let tip =
                vec3(-3.0 + 6.0 * finger, -length * (1.1 + 0.5 * charge), 0.6 * length * finger);
            model.spike(root, tip, 1.6, light);
        }
        model.lamp((0, -length, 0), 18, 0.6 * charge, ramp);
    });
}

/// Three streaks along a curve, given as its start, the point that it bends towards, and its end.
pub fn slash(model: &mut Model, curve: [impl Point; 3], size: f32, ramp: Ramp) {
    const PIECES: i32 = 8;
    let [from, pull, to]: [Vec3; 3] = curve.map(Into::into);
    let apart = (to - from).cross(Vec3::Z).normalized() * (5.0 * size);
    for streak in [-1.0, 0.0, 1.0] {
        // Thickest and hottest just behind the claw.
        let joint = |index: i32| {
            let share = index as f32 / PIECES as f32;
            let point = from.lerp(pull, share).lerp(pull.lerp(to, share), share);
            (point + apart * streak, size * (0.3 + 3.4 * share * (1.0 - share.powi(2))), share)
        };
        for piece in 0..PIECES {
            let ((near, start, share), (far, end, _)) = (joint(piece), joint(piece + 1));
            model.limb(near, far, start, end, Material::new(ramp, 0.6 + 0.55 * share).glowing());
        }
    }
}

/// Flames of the radius `flame` in a circle on the floor.
pub fn ring_of_fire(model: &mut Model, radius: f32, flame: f32, ramp: Ramp) {
    const FLAMES: i32 = 14;
    // A sprite stands on its lowest pixel, so a ring flat on the floor would lift the creature.
    let height = 1.0 + radius * ELEVATION.to_radians().tan();
    model.ring((0, height, 0), radius, 1.2, Material::new(ramp, 0.85).glowing());
    for index in 0..FLAMES {
        let angle = (index as f32 + 0.5) / FLAMES as f32 * TAU;
        let size = flame * (0.85 + 0.25 * random(index).x);
        let place = vec3(radius * angle.sin(), height + 0.8 * size, radius * angle.cos());
        model.fire(place, size, ramp, 0.37 * index as f32);
    }
}

/// Something has struck the floor below `point`. The wave spreads as `force` falls from 1 to 0.
pub fn impact(model: &mut Model, point: Vec3, force: f32, ramp: Ramp) {
    const SPLINTERS: i32 = 14;
    model.within(Transform::at((point.x, 0, point.z)), |model| {
        ring_of_fire(model, 50.0 - 28.0 * force, 2.5 + 3.5 * force, ramp);
        model.flash((0, 13.0 * force, 10), 17.0 * force, ramp, force);
        model.lamp((0, 10, 16), 34, 0.8 * force, ramp);
        for splinter in 0..SPLINTERS {
            let chance = random(splinter + 90);
            let along = vec3(chance.x, 0.7 + 0.3 * chance.y, chance.z) * (58.0 - 26.0 * force);
            model.limb(along * 0.82, along, 0.3, 1.1, Material::new(ramp, 0.9).glowing());
        }
    });
}
