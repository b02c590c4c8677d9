//! The props that only the base has: a pump, a locker and a beacon.

use super::super::model::material::{BLACK, BRASS, GUNMETAL, RUBBER, STEEL};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::ramp::ENAMEL;
use super::super::{Picture, ramp};

pub(super) const RUST: Material = Material::new(ramp::RUST, 0.66).rough(0.4, 0.7);
const PAINTED: Material = Material::new(ENAMEL, 0.8).shiny(0.25, 12).patched(&RUST, 0.12, 0.16);

pub fn pictures() -> Vec<Picture> {
    [
        Camera::fine(18.0, 10.0).still("pump", pump),
        Camera::fine(20.0, 6.0).still("locker", locker),
        Camera::fine(0.0, 10.0).looping("beacon", 4, beacon),
    ]
    .concat()
}

/// A finned motor drives a round casing, from which a pipe rises to a valve.
fn pump(model: &mut Model) {
    model.block((0, 3, 0), (29, 3, 15), GUNMETAL).round(1);
    model.block((14, 8, 0), (10, 4, 9), GUNMETAL);
    model.rod((0, 22, 0), (28, 22, 0), 11, PAINTED).round(3);
    for fin in 0..5 {
        model.rod((7 + 4 * fin, 22, 0), (8.5 + 4.0 * fin as f32, 22, 0), 13, PAINTED);
    }
    model.rod((-13, 24, -9), (-13, 24, 10), 18, PAINTED).round(5);
    model.within(Transform::at((-13, 24, 10)).turned(90, 0, 0), |model| {
        model.rod((0, -2, 0), (0, 2, 0), 11, STEEL).round(0.8);
        model.ball((0, 1, 0), 4.5, BRASS);
        model.around(8, |model| _ = model.ball((0, 2, 8.4), 1.3, GUNMETAL));
    });
    model.rod((-17, 36, 0), (-17, 62, 0), 6, STEEL);
    model.curve((-17, 60, 0), (-17, 72, 0), (-17, 70, -14), 6, 6, STEEL);
    model.rod((-17, 44, 0), (-17, 48, 0), 9, GUNMETAL).round(0.8);
    model.within(Transform::at((-17, 60, 10)).turned(90, 0, 0), |model| {
        let red = Material::new(ramp::RED, 0.62).shiny(0.3, 12);
        model.ring((0, 0, 0), 8.5, 1.5, red);
        model.around(3, |model| _ = model.rod((0, -2, 0), (0, 0, 8), 1.1, red));
    });
    model.block((15, 37, 2), (7, 4, 6), STEEL).round(1);
    model.ball((15, 37, 8), 1.8, Material::new(ramp::SLIME, 0.9).glowing());
    model.curve((22, 37, 2), (36, 32, 6), (29, 3, 12), 1.3, 1.3, RUBBER);
}

/// Two steel cupboards, one open, with a helmet left on top.
fn locker(model: &mut Model) {
    model.block((0, 42, 0), (22, 42, 11), PAINTED.toned(0.62)).round(1);
    model.block((10.5, 44, 8), (9, 37, 8), PAINTED.toned(0.35)).carve();
    for (shelf, ramp) in [(8, ramp::TAN), (34, ramp::OLIVE), (60, ramp::RUST)] {
        model.block((10.5, shelf, 5), (9, 0.8, 5.5), STEEL);
        model.block((9, shelf + 6, 6), (5, 5, 3.5), Material::new(ramp, 1.0)).round(0.6);
    }
    for (hinge, swing) in [(-1, 0), (20, 105)] {
        model.within(Transform::at((hinge, 44, 11.5)).turned(0, swing, 0), |model| {
            model.block((-9.6, 0, 0), (9.4, 37, 0.9), PAINTED).round(0.5);
            for height in [30, 26, 22, -26, -30] {
                model.block((-9.6, height, 1), (5.5, 0.9, 0.8), BLACK).carve();
            }
            model.block((-16, -2, 1.5), (0.9, 4, 1), STEEL.toned(0.9));
            model.block((-9, 13, 1), (4, 2.2, 1), Material::new(ramp::BONE, 1.0)).stain();
        });
    }
    let helmet = Material::new(ramp::GOLD, 0.95).shiny(0.4, 14);
    model.egg((-8, 85, 2), (7.5, 7, 8), helmet);
    model.egg((-8, 85, 4), (9, 1.2, 11), helmet);
}

/// An amber warning light on a striped foot; its bright side goes round.
fn beacon(model: &mut Model, phase: f32) {
    let amber = Material::new(ramp::FIRE, 0.5).glowing();
    model.cone((0, 0, 0), (0, 4, 0), 12, 11, GUNMETAL).round(0.8);
    model.cone((0, 4, 0), (0, 22, 0), 9, 6, Material::new(ramp::GOLD, 0.95));
    for height in [7, 13, 19] {
        model.block((0, height, 0), (12, 1.4, 12), BLACK).turned(0, 0, 24).stain();
    }
    model.rod((0, 22, 0), (0, 26, 0), 8.5, STEEL).round(0.8);
    model.limb((0, 29, 0), (0, 36, 0), 6.8, 6.2, amber);
    model.within(Transform::default().turned(0, 180.0 * phase, 0), |model| {
        model.around(2, |model| _ = model.egg((0, 33, 6), (4, 6.5, 4), amber.toned(0.95)).stain());
    });
    model
        .around(4, |model| model.curve((5.6, 26, 5.6), (7, 44, 7), (0, 44, 0), 0.6, 0.6, GUNMETAL));
    model.lamp((0, 28, 14), 12, 0.4, ramp::FIRE);
}
