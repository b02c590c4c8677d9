//! A rocket launcher: a fat tube with a flared muzzle and a lit sight.

use super::super::model::material::BRASS;
use super::super::model::{Material, Model, Transform};
use super::super::ramp;
use super::hand::Hand;
use super::{ARMY_PAINT, BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, aimed_from};

const STRIPE: Material =
    Material::new(ramp::GOLD, 0.78).shiny(0.2, 10).patched(&GUNMETAL, 0.12, 1.1);
const DISPLAY: Material = Material::new(ramp::CYAN, 0.3).glowing();

/// For each frame, from 0 to 1: the kick, the size of the blast, and how far the breech is open.
const POSES: [[f32; 3]; 9] = [
    [0.0, 0.0, 0.0],
    [0.35, 1.0, 0.0],
    [1.0, 0.55, 0.0],
    [0.85, 0.0, 0.4],
    [0.55, 0.0, 1.0],
    [0.3, 0.0, 1.0],
    [0.12, 0.0, 0.45],
    [-0.06, 0.0, 0.0],
    [-0.02, 0.0, 0.0],
];

pub fn frames() -> Vec<Frame> {
    POSES.map(frame).into()
}

fn frame([kick, blast, open]: [f32; 3]) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from((14, -22, -43)).moved((0, -1.5 * kick, 7.0 * kick)).turned(
        4.5 * kick - 2.0,
        4,
        -5,
    );
    let grip = Transform::at((-4.6, -3, -25));
    model.within(gun, |model| {
        tube(model, open);
        model.within(Transform::at((-7.6, 5.2, -4)), |model| sight(model, kick < 0.1));
        model.within(grip, |model| {
            model.rod((0, 0, 7), (0, 0, -7), 2.8, POLYMER).round(1);
        });
    });
    Hand::supporting(gun.nest(grip).turned(-14, 0, 0).scaled(1.1), 3.0, (-15, -38, -36))
        .sculpt(&mut model);
    Frame::from(model).with_gunfire(gun.point((0, 1, -54)), 88.0 * blast, 5)
}

fn tube(model: &mut Model, open: f32) {
    model.rod((0, 0, 14), (0, 0, -42), 5.2, ARMY_PAINT);
    model.rod((0, 0, -33), (0, 0, -36), 5.5, STRIPE).stain();
    model.cone((0, 0, -40), (0, 0, -50), 5.6, 7.2, GUNMETAL).round(0.5);
    model.rod((0, 0, -48.5), (0, 0, -50.5), 7.5, BRIGHT_STEEL).round(0.5);
    for slot in -2..=3 {
        model.within(Transform::default().turned(0, 0, 30 * slot), |model| {
            model.limb((0, 6.1, -42.5), (0, 6.8, -46.5), 0.7, 0.8, HOLE).carve();
        });
    }
    for z in [-29, -15] {
        model.rod((0, 0, z), (0, 0, z - 2), 5.7, GUNMETAL).round(0.4);
    }
    model.block((0, 5.6, -25), (0.9, 0.6, 13), GUNMETAL).round(0.2);
    for notch in 0..8 {
        model.block((0, 6.3, -15 - 3 * notch), (1.1, 0.4, 0.55), HOLE).carve();
    }
    model.block((0, 8, -47), (0.35, 1.6, 0.9), BRIGHT_STEEL).round(0.2);
    // Under the sliding breech cover the next rocket waits.
    model.rod((0, 0, -3), (0, 0, -12), 5.5, Material::new(ramp::BLOOD, 0.8).shiny(0.4, 12)).stain();
    model.within(Transform::at((0, 0, 7.0 * open)), |model| {
        model.rod((0, 0, 10), (0, 0, -12.5), 6.1, ARMY_PAINT).facets(8).round(0.4);
        model.rod((0, 0, -9), (0, 0, -11), 7, STRIPE).stain();
        model.rod((0, 0, 3), (0, 0, 5), 6.4, GUNMETAL).facets(8).round(0.3);
        model.within(Transform::default().turned(0, 0, 45), |model| {
            model.rod((0, 6.9, -2), (0, 6.9, 8), 1.2, BRIGHT_STEEL).round(0.4);
            for z in [0.0, 1.2, 6.5] {
                model.rod((0, 6.9, z), (0, 6.9, z + 0.6), 1.5, BRASS).round(0.15);
            }
        });
        for rib in 0..4 {
            model.block((0, 6.2, 3 * rib - 6), (2, 0.4, 0.7), POLYMER).round(0.3);
        }
    });
}

fn sight(model: &mut Model, ready: bool) {
    model.limb((0, -1, -2), (4, -3, -2), 1.1, 1.1, GUNMETAL);
    model.block((0, 0, -2), (3, 2.4, 3), GUNMETAL).round(0.7);
    model.block((0, 0, 1.2), (2.3, 1.7, 0.6), DISPLAY).round(0.3).carve();
    let mark = Material::new(if ready { ramp::CYAN } else { ramp::FIRE }, 0.8).glowing();
    model.ring((0, 0, 0.65), 1.1, 0.12, mark).turned(90, 0, 0);
    model.block((0, 0, 0.65), (2, 0.09, 0.1), mark);
    model.block((0, 0, 0.65), (0.09, 1.5, 0.1), mark);
    model.rod((0, 2.2, -2), (0, 3, -2), 1.1, BRIGHT_STEEL).round(0.2);
}
