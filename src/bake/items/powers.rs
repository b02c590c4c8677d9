//! The two powers: fury is a burning skull, aegis a winged shield.

use std::f32::consts::TAU;

use super::super::model::material::{BLACK, BONE, BRASS, FIRE, HORN};
use super::super::model::{Camera, Material, Model, Transform, vec3};
use super::super::skull::skull;
use super::super::{Picture, ramp};

const FRAMES: usize = 8;

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(0.0, 4.0);
    [camera.looping("fury", FRAMES, fury), camera.looping("aegis", FRAMES, aegis)].concat()
}

fn hovering(phase: f32) -> Transform {
    let (sway, bob) = (phase * TAU).sin_cos();
    Transform::at((0, 27.0 + 1.5 * bob, 0)).turned(0, 14.0 * sway, 0)
}

/// Sealed in a ring, so that nobody takes it for a monster.
fn fury(model: &mut Model, phase: f32) {
    model.within(hovering(phase), |model| {
        model.within(Transform::default().scaled(1.8), |model| {
            skull(model, BONE, BLACK, 0.8);
            model.mirrored(|model| _ = model.ball((2, 0.3, 3), 0.8, FIRE));
        });
        model.within(Transform::default().turned(90, 0, 0).turned(0, 45.0 * phase, 0), |model| {
            model.ring((0, 0, 0), 16, 1.7, BRASS.toned(0.9));
            model.around(8, |model| _ = model.spike((0, 0, 17), (0, 0, 22), 1.9, HORN.toned(0.9)));
        });
        model.egg((0, 0, -4), (16, 16, 3), Material::new(ramp::RED, 0.45).glowing());
        for (across, up, lag) in [(-11, 9, 0.0), (0, 14, 0.3), (11, 9, 0.6)] {
            model.fire((across, up, -14), 8, ramp::FIRE, phase + lag);
        }
        model.lamp((0, -8, 22), 22, 0.45, ramp::RED);
    });
}

fn aegis(model: &mut Model, phase: f32) {
    let gold = BRASS.toned(1.05);
    let feather = Material::new(ramp::BONE, 1.25).shiny(0.2, 8);
    let light = Material::new(ramp::CYAN, 0.8 + 0.12 * (phase * TAU).sin()).glowing();
    model.within(hovering(phase), |model| {
        model.mirrored(|model| {
            let [crest, corner, waist, foot] =
                [vec3(0, 15, 4), vec3(12, 11, 0), vec3(11, -5, 0), vec3(0, -18, 4)];
            model.sheet(crest, corner, waist, 2, light.toned(0.55));
            model.sheet(crest, waist, foot, 2, light.toned(0.55));
            for (from, to) in [(crest, corner), (corner, waist), (waist, foot)] {
                model.limb(from, to, 1.7, 1.7, gold);
            }
            for (root, reach, tip) in [(7, 27, 21), (4, 27, 13), (1, 24, 5), (-2, 20, -2)] {
                let tip = (reach, tip as f32 + 2.0 * (phase * TAU).sin(), -3);
                model.curve((11, root, -2), (reach - 5, root, -3), tip, 3.4, 1, feather);
            }
        });
        model.flash((0, 1, 8), 9, ramp::CYAN, 0.0);
        model.lamp((0, 2, 18), 22, 0.4, ramp::GOLD);
        for mote in [0.0, 1.0, 2.0] {
            let (across, ahead) = ((phase + mote) / 3.0 * TAU).sin_cos();
            model.flash((22.0 * across, -6.0 - 9.0 * ahead, 14.0 * ahead), 2.6, ramp::CYAN, mote);
        }
    });
}
