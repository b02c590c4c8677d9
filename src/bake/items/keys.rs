//! Keys, told apart by shape as well as colour: red triangle, blue circle, yellow square.

use super::super::Picture;
use super::super::model::{Camera, Material, Model, Transform, vec3};
use super::super::ramp::{self, Ramp};

const FRAMES: usize = 8;
const YELLOW: Ramp = Ramp([0x241404, 0x84540c, 0xe0a810, 0xffe040, 0xffffe0]);

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(0.0, 4.0);
    [
        camera.looping("key_red", FRAMES, |model, phase| key(model, phase, ramp::RED, 3)),
        camera.looping("key_blue", FRAMES, |model, phase| key(model, phase, ramp::BLUE, 24)),
        camera.looping("key_yellow", FRAMES, |model, phase| key(model, phase, YELLOW, 4)),
    ]
    .concat()
}

/// A hovering key whose bow has `sides` sides. It sways, but never so far as to hide the shape.
fn key(model: &mut Model, phase: f32, ramp: Ramp, sides: i32) {
    let metal = Material::new(ramp, 0.76).shiny(0.3, 12).metallic();
    let light = Material::new(ramp, 0.62).glowing();
    let (sway, bob) = (phase * std::f32::consts::TAU).sin_cos();
    // From the centre to the middle of a side; chosen so that all bows look equally large.
    let size = 10.5 - 12.0 / sides as f32;
    model.within(Transform::at((0, 31.0 + 1.5 * bob, 0)).turned(0, 32.0 * sway, 0), |model| {
        model.rod((0, -size, 0), (0, -24, 0), 1.8, metal).round(0.6);
        model.ring((0, -size - 2.0, 0), 2, 1.1, metal);
        model.block((3.5, -22.5, 0), (3.4, 1.3, 1.2), metal);
        model.block((3, -18, 0), (2.6, 1.2, 1.2), metal);
        // Laid on its back, a faceted rod has a flat side at the bottom.
        model.within(Transform::default().turned(90, 0, 0), |model| {
            let depth = vec3(0, 2, 0);
            model.rod(-depth, depth, size, metal).facets(sides).round(0.7);
            model.rod(depth * 0.4, depth * 2.0, size - 2.4, metal.toned(0.2)).facets(sides).carve();
            model.rod(-depth, depth * 0.8, size - 3.8, light).facets(sides);
        });
        model.flash((0, 0, 4), 3.5 + sway, ramp, 0.0);
        model.lamp((0, -6, 24), 30, 0.5, ramp);
    });
}
