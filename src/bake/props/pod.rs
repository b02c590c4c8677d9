//! The sac that feeds a boss. It glows and throbs, to be known for a target.

use std::f32::consts::TAU;

use super::super::Picture;
use super::super::model::material::HORN;
use super::super::model::{Camera, Material, Model, Transform, random, vec3};
use super::super::ramp::Ramp;

const MEAT: Ramp = Ramp([0x0e030e, 0x3c1028, 0x782c40, 0xb46464, 0xf4c8ac]);
const YOLK: Ramp = Ramp([0x1c1804, 0x58580c, 0xa4b818, 0xe4f050, 0xffffd8]);
const FLESH: Material = Material::new(MEAT, 0.72).shiny(0.5, 24).rough(0.3, 0.3);
const VEIN: Material = Material::new(YOLK, 0.24).glowing();
const RIBS: i32 = 5;

pub fn pictures() -> Vec<Picture> {
    let mut camera = Camera::fine(0.0, 7.0);
    camera.samples = 2;
    camera.looping("pod", 8, pod)
}

fn pod(model: &mut Model, phase: f32) {
    let throb = (phase * TAU).sin();
    let membrane = Material::new(YOLK, 0.78 + 0.09 * throb).rough(0.14, 0.16).glowing();
    roots(model, membrane, phase);
    model.within(Transform::at((0, 59, 0)).scaled(1.0 + 0.03 * throb), |model| {
        model.egg((0, 0, 0), (27, 39, 27), membrane.cracked(&VEIN, 1.3, 0.09));
        embryo(model, membrane.toned(0.3), throb);
        model.around(RIBS, |model| {
            model.curve((0, -40, -12), (0, -30, -33), (2, 0, -27), 6, 3.2, FLESH);
            model.curve((2, 0, -27), (4, 26, -25), (0, 40, -7), 3.2, 3.6, FLESH);
            model.curve((0, 40, -7), (0, 48, -6), (0, 54, -13.0 - 2.0 * throb), 4, 0.5, FLESH);
            model.spike((1, -14, -29), (1, -7, -37), 2.4, HORN);
            model.spike((3, 17, -24), (3, 26, -31), 2, HORN);
        });
        model.ring((0, 37, 0), 9, 4, FLESH).blend(2);
        model.limb((0, 40, 0), (0, 46, 0), 5, 2.5, membrane);
    });
    model.lamp((0, 44, 40), 26, 0.4 + 0.1 * throb, YOLK);
}

/// The shadow of something curled up inside.
fn embryo(model: &mut Model, shadow: Material, throb: f32) {
    model.within(Transform::default().turned(0, 0, 7.0 * throb), |model| {
        model.egg((2, 10, 22), (7.5, 6.5, 14), shadow).stain();
        for joint in 0..9 {
            let (sin, cos) = (2.2 + 0.46 * joint as f32).sin_cos();
            let (size, curl) = (5.4 - 0.45 * joint as f32, 10.0 - 0.3 * joint as f32);
            model
                .egg((curl * cos + 1.0, 1.2 * curl * sin - 4.0, 22), (size, size, 14), shadow)
                .stain();
        }
        model.egg((5, 9, 22), (1.7, 1.4, 14), shadow.toned(1.1)).stain();
    });
}

fn roots(model: &mut Model, membrane: Material, phase: f32) {
    model.egg((0, 3, 0), (24, 11, 22), FLESH);
    model.limb((0, 6, 0), (0, 24, 0), 14, 15, FLESH).blend(5);
    for root in 0..9 {
        let chance = random(root + 7);
        model.within(
            Transform::default().turned(0, 40.0 * root as f32 + 12.0 * chance.x, 0),
            |model| {
                let tip = vec3(9.0 * chance.y, 1, 38.0 + 5.0 * chance.z);
                model.curve((0, 18, 11), (-5.0 * chance.y, 2, 22), tip, 5, 1.4, FLESH);
                let swell = 0.6 * ((phase + chance.z) * TAU).sin();
                model.ball((7, 9.0 + 4.0 * chance.y, 18), 3.4 + chance.x + swell, membrane);
            },
        );
    }
}
