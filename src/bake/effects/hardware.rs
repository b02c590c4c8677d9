//! The solid things that fly: the rocket and spent cases.

use super::super::model::material::{BRASS, GUNMETAL, STEEL};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::picture::Picture;
use super::super::ramp;

const ANGLES: i32 = 8;
const TUMBLES: i32 = 6;

pub fn pictures() -> Vec<Picture> {
    let rockets = (0..ANGLES).map(|angle| {
        let buffer =
            Camera::orthographic(45.0 * angle as f32, 4.0).shoot(&rocket(), 72, 32, (36.0, 16.0));
        buffer.into_picture(format!("sprites/rocket_a{angle}"))
    });
    let casings = (0..TUMBLES).map(|frame| {
        let mut model = Model::default();
        model.within(Transform::default().turned(20, 0, 10 + 360 * frame / TUMBLES), |model| {
            model.rod((0, -2.6, 0), (0, 2.6, 0), 1.15, BRASS.toned(1.0));
            model.rod((0, -2.8, 0), (0, -2, 0), 1.45, BRASS);
        });
        let buffer = Camera::orthographic(0.0, 0.0).shoot(&model, 10, 10, (5.0, 5.0));
        buffer.into_picture(format!("sprites/casing_{frame}"))
    });
    rockets.chain(casings).collect()
}

/// Flies towards +z.
fn rocket() -> Model {
    let warhead = Material::new(ramp::BLOOD, 0.9).shiny(0.5, 14);
    let mut model = Model::default();
    model.within(Transform::default().turned(90, 0, 0).turned(0, 45, 0), |model| {
        model.rod((0, -10, 0), (0, 9, 0), 3.6, STEEL.toned(0.8));
        model.egg((0, 10, 0), (4.3, 10, 4.3), warhead);
        model.rod((0, 3, 0), (0, 5.5, 0), 4.3, BRASS);
        model.cone((0, -10, 0), (0, -13, 0), 2.8, 3.8, GUNMETAL);
        model.around(4, |model| {
            model.sheet((3, -1, 0), (3, -10, 0), (9.5, -13, 0), 1.3, GUNMETAL.toned(0.6));
        });
        for (distance, radius) in [(15.0, 8.0), (20.0, 6.5), (25.0, 4.5), (29.0, 3.0)] {
            model.flash((0, -distance, 0), radius, ramp::FIRE, distance);
        }
        model.lamp((0, -18, 0), 12, 1, ramp::FIRE);
    });
    model
}
