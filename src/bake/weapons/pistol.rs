//! A heavy automatic pistol, held in both hands.

use super::super::model::material::WOOD;
use super::super::model::{Model, Transform};
use super::hand::Hand;
use super::{BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, SIGHT_DOT, aimed_from};

/// For each frame: the kick, and how far the slide is back, both from 0 to 1.
const POSES: [(f32, f32); 7] =
    [(0.0, 0.0), (0.25, 0.5), (1.0, 1.0), (0.8, 0.35), (0.45, 0.0), (0.18, 0.0), (0.04, 0.0)];

pub fn frames() -> Vec<Frame> {
    POSES.into_iter().enumerate().map(|(index, pose)| frame(pose, index == 1)).collect()
}

fn frame((kick, slide_back): (f32, f32), flash: bool) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from((9, -10.6, -43)).moved((0.6 * kick, -0.2 * kick, 3.5 * kick));
    let gun = gun.turned(11.0 * kick + 0.5, 8, -4.0 - 4.0 * kick);
    let grip = Transform::at((0, -8.2, 4.6)).turned(-8, 0, 0);
    model.within(gun, |model| {
        model.within(Transform::at((0, 0, 3.6 * slide_back)), slide);
        model.rod((0, 0.1, 0), (0, 0.1, -14.5), 0.95, GUNMETAL);
        model.block((0, -2.2, -2), (1.55, 0.9, 10.5), GUNMETAL).round(0.4);
        model.egg((0, -2.4, 8.6), (1.4, 0.6, 2), GUNMETAL);
        model.block((0, -0.9, 8.8), (0.4, 1.1, 0.45), GUNMETAL).round(0.2).turned(
            35.0 + 40.0 * slide_back,
            0,
            0,
        );
        model.block((-1.7, -1.9, 2), (0.3, 0.3, 1.4), BRIGHT_STEEL).round(0.2);
        model.ring((0, -4, -0.8), 2, 0.35, GUNMETAL).turned(0, 0, 90);
        model.within(grip, |model| {
            model.block((0, 0, 0), (1.5, 5.5, 2.3), POLYMER).round(1);
            model.block((0, -0.5, 0), (1.75, 4.2, 1.6), WOOD).round(0.6);
        });
    });
    Hand::on_trigger(gun.nest(grip), (22, -33, -16)).sculpt(&mut model);
    // The other hand cups the grip from below, and its fingers climb the side that is in view.
    let cupped = gun.nest(grip).moved((0.2, -1.4, -1)).turned(0, 0, 14).turned(-12, -14, 0);
    Hand::supporting(cupped, 3.2, (-14, -30, -24)).sculpt(&mut model);
    Frame::from(model).with_gunfire(gun.point((0, 0, -16)), if flash { 44.0 } else { 0.0 }, 1)
}

fn slide(model: &mut Model) {
    model.block((0, 0, -2.5), (1.7, 1.55, 10.5), BRIGHT_STEEL).round(0.6);
    model.block((0, 1.5, -2.5), (0.6, 0.25, 9.8), GUNMETAL).round(0.1);
    model.block((0, -0.1, 7.95), (0.9, 0.9, 0.15), GUNMETAL).round(0.1);
    model.mirrored(|model| {
        for groove in 0..5 {
            model.block((1.8, -0.1, 3.0 + groove as f32), (0.3, 1.1, 0.22), POLYMER).carve();
        }
        for port in 0..3 {
            model
                .block((1.4, 1.2, -6.0 - 2.2 * port as f32), (0.5, 0.5, 0.6), HOLE)
                .round(0.3)
                .carve();
        }
        model.block((0.8, 2, 6.8), (0.45, 0.55, 0.6), POLYMER).round(0.15);
        model.ball((0.8, 2.1, 7.3), 0.24, SIGHT_DOT);
    });
    model.block((0.9, 1.3, -0.5), (1, 0.5, 1.9), GUNMETAL).round(0.2).carve();
    model.block((0, 2.1, -11.8), (0.3, 0.6, 0.7), POLYMER).round(0.15);
    model.ball((0, 2.3, -11.2), 0.28, SIGHT_DOT);
}
