//! A pump-action shotgun with a vented heat shield and spare shells on its side.

use super::super::model::material::{BRASS, WOOD};
use super::super::model::{Material, Model, Transform, vec3};
use super::super::ramp;
use super::hand::Hand;
use super::{BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, aimed_from};

pub const HULL: Material = Material::new(ramp::BLOOD, 0.85).shiny(0.35, 12);

/// For each frame, from 0 to 1: the kick, how far it is tipped up to pump, and the pump's travel.
const POSES: [[f32; 3]; 12] = [
    [0.0, 0.0, 0.0],
    [0.3, 0.0, 0.0],
    [1.0, 0.0, 0.0],
    [0.6, 0.2, 0.0],
    [0.15, 0.65, 0.0],
    [0.0, 0.95, 0.5],
    [0.15, 1.0, 1.0],
    [0.0, 1.0, 0.55],
    [-0.1, 0.85, 0.0],
    [0.0, 0.5, 0.0],
    [0.0, 0.2, 0.0],
    [0.0, 0.04, 0.0],
];

pub fn frames() -> Vec<Frame> {
    POSES.into_iter().enumerate().map(|(index, pose)| frame(pose, index == 1)).collect()
}

fn frame([kick, tipped, pumped]: [f32; 3], flash: bool) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from(vec3(14, -16, -35).lerp(vec3(14, -20, -44), tipped)).moved((
        0,
        -0.6 * kick,
        6.0 * kick,
    ));
    let gun =
        gun.turned(4.0 * kick - 1.3 + 8.3 * tipped, 5.0 + 22.0 * tipped, -8.0 - 10.0 * tipped);
    let pump = Transform::at((0, -2.8, -28.0 + 8.5 * pumped));
    model.within(gun, |model| {
        receiver(model, pumped);
        barrel(model);
        model.within(pump, |model| {
            model.rod((0, 0, 10), (0, 0, -10), 2.9, WOOD).round(1);
            for rib in -3..=3 {
                let z = 2.6 * rib as f32;
                model.rod((0, 0, z - 0.75), (0, 0, z + 0.75), 3.25, WOOD).round(0.4);
            }
        });
    });
    Hand::supporting(gun.nest(pump).turned(0, 0, 28).turned(-10, -12, 0), 3.4, (-14, -36, -34))
        .sculpt(&mut model);
    Hand::on_trigger(gun.moved((0, -7, 13.5)).turned(-30, 0, 0), (26, -40, 0)).sculpt(&mut model);
    Frame::from(model).with_gunfire(gun.point((0, 0, -56)), if flash { 66.0 } else { 0.0 }, 2)
}

fn receiver(model: &mut Model, pumped: f32) {
    model.block((0, -1.2, 0), (2.1, 3.2, 10), GUNMETAL).round(1.1);
    model.block((0, -2.2, -1), (2.35, 1.5, 8), GUNMETAL).round(0.3);
    model.block((0, 2.1, 0), (0.9, 0.35, 8), GUNMETAL).round(0.1);
    for notch in 0..8 {
        model.block((0, 2.5, 2 * notch - 7), (1.1, 0.3, 0.35), POLYMER).carve();
    }
    model.block((-2.2, 0.3, -4.5), (0.6, 0.7, 3.2), HOLE).round(0.3).carve();
    model.block((-1.5, 0.3, -4.5 + 5.0 * pumped), (0.4, 0.6, 3), BRIGHT_STEEL).round(0.2);
    for z in [-8, 7] {
        model.egg((-2.3, -1.8, z), (0.3, 0.45, 0.45), BRIGHT_STEEL);
    }
    model.block((-2.9, -2.5, -2.2), (1.1, 0.7, 4), POLYMER).round(0.4);
    for spare in 0..4 {
        shell(model, Transform::at((-3.1, -2.2, 1.9 * spare as f32 - 5.0)));
    }
    model.ring((0, -5, 7), 2, 0.35, GUNMETAL).turned(0, 0, 90);
    model.limb((0, -2, 11), (0, -5.5, 18), 2.3, 2.1, WOOD);
    model.limb((0, -5.5, 18), (0, -8, 27), 2.1, 3, WOOD).blend(0.3);
}

fn barrel(model: &mut Model) {
    model.rod((0, 0.6, -9), (0, 0.6, -52), 1.35, GUNMETAL);
    model.rod((0, -2.5, -9), (0, -2.5, -46), 1.3, GUNMETAL);
    model.rod((0, 0.7, -12), (0, 0.7, -39), 1.9, GUNMETAL.toned(0.68)).round(0.3);
    model.mirrored(|model| {
        for vent in 0..7 {
            model.egg((1.15, 2.2, -15.0 - 3.5 * vent as f32), (0.55, 0.7, 1.15), HOLE).carve();
        }
    });
    model.rod((0, 0.6, -9.5), (0, 0.6, -11.5), 2.1, BRIGHT_STEEL).round(0.3);
    model.block((0, -0.8, -43), (1.7, 3.2, 0.9), BRIGHT_STEEL).round(0.85);
    model.rod((0, 0.6, -49), (0, 0.6, -54), 1.75, GUNMETAL).round(0.3);
    model.block((0, 2.8, -51), (0.28, 0.9, 1), BRIGHT_STEEL).round(0.15);
    model.ball((0, 3.7, -50.6), 0.45, BRASS);
}

/// Stands on end, brass uppermost.
fn shell(model: &mut Model, transform: Transform) {
    model.within(transform, |model| {
        model.rod((0, -2.2, 0), (0, 1.4, 0), 0.76, HULL).round(0.15);
        model.rod((0, 1.3, 0), (0, 2.2, 0), 0.84, BRASS).round(0.15);
        model.ball((0, 2.2, 0), 0.3, BRIGHT_STEEL).stain();
    });
}
