//! A carbine in white ceramic: a caged tube of charge, and three prongs that throw it.

use super::super::model::{Material, Model, Transform};
use super::super::ramp::{CYAN, FIRE, Ramp};
use super::flash::{Flare, Flash};
use super::hand::Hand;
use super::{BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, aimed_from};

const WHITE: Ramp = Ramp([0x0c0e18, 0x3c4454, 0x828c98, 0xc4ccd0, 0xfffff8]);
const CERAMIC: Material = Material::new(WHITE, 0.7).shiny(0.3, 16).rough(0.05, 1.0).metallic();
const LIVERY: Material = Material::new(FIRE, 0.48).shiny(0.15, 12);

/// For each frame, from 0 to 1: the kick, and how hot it runs. Last, the flash's reach in pixels.
const POSES: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [0.7, 1.0, 68.0], [1.0, 0.6, 44.0], [0.4, 0.3, 0.0]];

pub fn frames() -> Vec<Frame> {
    POSES.map(frame).into()
}

fn frame([kick, heat, reach]: [f32; 3]) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from((14, -20.5, -44)).moved((0, 0, 1.8 * kick)).turned(0.5 * kick, 5, -6);
    let charge = Material::new(CYAN, 0.98 + 0.28 * heat).rough(0.25, 0.7).glowing();
    let grip = Transform::at((-2.2, -3.6, -26));
    model.within(gun, |model| {
        body(model, charge);
        chamber(model, charge);
        model.within(Transform::at((0, 0, -33)).turned(-90, 0, 0), |model| {
            emitter(model, charge, kick)
        });
        model.within(grip, |model| _ = model.rod((0, 0, 7), (0, 0, -7), 2.8, POLYMER).round(1));
        model.lamp((-4, 7, -13), 6, 0.35 + 0.5 * heat, CYAN);
    });
    Hand::supporting(gun.nest(grip).turned(0, 0, 6).turned(-12, -10, 0), 3.4, (-14, -38, -36))
        .sculpt(&mut model);
    let muzzle = gun.point((0, 0, -52));
    let flash = Flash { flare: Flare::Rays, ramp: CYAN, muzzle, reach, seed: reach as u32 };
    Frame::from(model).with_flash(flash)
}

fn body(model: &mut Model, charge: Material) {
    model.block((0, -1.5, 4), (3.6, 4, 11), POLYMER).round(1);
    model.cone((0, 0.6, 16), (0, 0.6, -6.5), 4.6, 4.1, GUNMETAL).round(0.5);
    for (z, half_length) in [(-2.8, 3.0), (5.0, 4.2), (14.0, 4.2)] {
        model.block((0, 1.8, z), (4.5, 3.5, half_length), CERAMIC).round(2.2);
    }
    model.mirrored(|model| {
        for z in [3.0, 5.0, 7.0] {
            model.limb((3.5, 4.9, z), (4.7, 2.6, z), 0.45, 0.45, HOLE).carve();
        }
        model.ball((3.6, 4.5, -1.6), 0.45, GUNMETAL);
    });
    model.block((0, 0.6, -3.6), (7, 7, 0.8), LIVERY).stain();

    model.block((0, 5.6, 7), (1.5, 0.9, 5.5), HOLE).round(0.3).carve();
    for fin in 0..6 {
        model.block((0, 5, 2.4 + 1.7 * fin as f32), (1.5, 0.7, 0.3), BRIGHT_STEEL).round(0.1);
    }
    model.block((0, 4.6, 7), (1.3, 0.3, 5.2), charge);
    // The gauge leans back towards the eye.
    model.within(Transform::at((0, 6.2, -2)).turned(-28, 0, 0), |model| {
        model.block((0, 0, 0), (2.5, 1.5, 0.8), GUNMETAL).round(0.4);
        model.block((0, 0.1, 0.9), (2, 1, 0.25), HOLE).carve();
        for bar in 0..4 {
            let height = 0.3 + 0.16 * bar as f32;
            model.block((0.95 * bar as f32 - 1.4, height - 0.7, 0.7), (0.3, height, 0.1), charge);
        }
    });
    // The cell, clipped to the left side.
    model.rod((-6, -1.2, 6), (-6, -1.2, -4), 1.7, charge);
    for (from, to) in [(8.0, 5.0), (1.4, 0.6), (-3.0, -5.5)] {
        model.rod((-6, -1.2, from), (-6, -1.2, to), 2.1, GUNMETAL).round(0.35);
    }
    model.curve((-6, -1.2, -5), (-8, -2, -13), (-3, -2.5, -17), 0.7, 0.7, POLYMER);
}

/// The glowing tube, and the hoops and struts that cage it.
fn chamber(model: &mut Model, charge: Material) {
    model.rod((0, 0.6, -5), (0, 0.6, -24), 2.9, charge);
    model.block((0, -3, -17), (2.8, 1.6, 14), GUNMETAL).round(0.7);
    for z in [-11.5, -17.0] {
        model.ring((0, 0.6, z), 3.1, 0.42, GUNMETAL).turned(90, 0, 0);
    }
    model.mirrored(|model| {
        model.block((3.6, -0.6, -15), (0.5, 1, 10), CERAMIC).round(0.4);
        model.limb((1.7, 3.9, -6), (1.7, 3.7, -23), 0.33, 0.33, BRIGHT_STEEL);
    });
    model.cone((0, 0.6, -23), (0, 0.3, -33), 4.4, 3.4, CERAMIC).round(0.9);
    model.block((0, 0.6, -26), (7, 7, 0.8), LIVERY).stain();
}

/// Points along y. The prongs spring apart with the `kick`.
fn emitter(model: &mut Model, charge: Material, kick: f32) {
    model.cone((0, 0, 0), (0, 9, 0), 2.4, 1.5, GUNMETAL);
    model.limb((0, 9, 0), (0, 14, 0), 1.3, 1, charge);
    model.around(3, |model| {
        model.within(Transform::at((0, 0, -3.2)).turned(-13.0 - 5.0 * kick, 0, 0), |model| {
            model.block((0, 5, 0), (1.2, 6, 0.9), GUNMETAL).round(0.4);
            model.limb((0, 10, -0.2), (0, 18, 1.6), 1.3, 0.5, CERAMIC);
            model.ball((0, 18, 1.6), 0.7, charge);
        });
    });
}
