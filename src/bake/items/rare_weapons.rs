//! The later guns lying about, seen from the side with their muzzles to the right.

use super::super::model::material::{BLACK, BRASS, GUNMETAL, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::ramp::Ramp;
use super::super::{Picture, ramp};

const BRIGHT: Material = STEEL.toned(0.9);
const GILT: Material = BRASS.toned(0.92);

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(10.0, 16.0);
    [
        Camera::fine(10.0, 34.0).still("double_shotgun", double_shotgun),
        camera.still("ion_rifle", ion_rifle),
        camera.still("lance", lance),
        camera.looping("nova", 6, nova),
    ]
    .concat()
}

fn pistol_grip(model: &mut Model, across: f32) {
    model.block((across, 5, 0), (2.2, 5.4, 1.8), RUBBER).round(1).turned(0, 0, -14);
    model.ring((across + 4.5, 8, 0), 2.8, 0.7, STEEL).turned(90, 0, 0);
}

/// Broken open and seen from above, so that both barrels and both shells show.
fn double_shotgun(model: &mut Model) {
    let walnut = WOOD.toned(0.9).grained(0.25, [0.1, 0.9, 0.9]);
    let hull = Material::new(ramp::RED, 0.7).shiny(0.3, 12);
    let hinge = Transform::at((-2, 13, 0));
    model.within(hinge.turned(0, 0, 8), |model| {
        model.block((-26, -2.5, 0), (8, 4.8, 2), walnut).round(1.8).turned(0, 0, 12);
        model.limb((-10, 1, 0), (-21, -2, 0), 2.7, 2.6, walnut).blend(2);
        model.block((-34, -4.2, 0), (1, 5.2, 2.2), GILT).round(0.6).turned(0, 0, 12);
        model.block((-6, 1.5, 0), (5, 3.8, 4), BRIGHT).round(1.4);
        model.block((-10.5, 1.5, 0), (0.8, 4, 4.2), GILT).round(0.6);
        model.ring((-9, -4, 1), 2.8, 0.7, STEEL).turned(90, 0, 0);
        for ahead in [-3, 3] {
            model.limb((-7, 4, ahead), (-10, 8.5, ahead), 1.1, 0.8, STEEL);
        }
    });
    model.within(hinge.turned(0, 0, -17), |model| {
        model.block((13, 0, 0), (11, 2.4, 4.8), walnut).round(2);
        for ahead in [-2.7, 2.7] {
            model.rod((3, 4.4, ahead), (36, 4.4, ahead), 2.4, STEEL.toned(0.7));
            model.rod((33, 4.4, ahead), (37, 4.4, ahead), 2.7, BRIGHT).round(0.4);
            model.rod((22, 4.4, ahead), (24, 4.4, ahead), 2.7, GILT);
            model.rod((-1, 5, ahead), (3, 4.6, ahead), 2, hull);
            model.rod((-3, 5.2, ahead), (-1, 5, ahead), 2.2, GILT);
        }
    });
}

fn ion_rifle(model: &mut Model) {
    const WHITE: Ramp = Ramp([0x0c0e18, 0x3c4454, 0x828c98, 0xc4ccd0, 0xfffff8]);
    let ceramic = Material::new(WHITE, 1.05).shiny(0.3, 16).rough(0.06, 0.5);
    let charge = Material::new(ramp::CYAN, 0.85).glowing();
    pistol_grip(model, -17.0);
    model.block((0, 10.5, 0), (22, 2, 3), GUNMETAL).round(0.8);
    model.block((-14, 16, 0), (11, 5.5, 4.4), ceramic).round(2.6);
    model.block((-29, 15.5, 0), (6, 2.2, 2), GUNMETAL).round(0.8);
    model.block((-34, 13.5, 0), (2, 6, 2.6), ceramic).round(1.4);
    model.block((-9, 23, 0), (3.4, 2, 2), GUNMETAL).round(0.6);
    model.block((-9, 23.2, 2), (2, 0.8, 0.3), charge);
    for across in [-21, -18, -15] {
        model.limb((across, 14, 4.6), (across + 1, 18, 4.6), 0.8, 0.8, BLACK).carve();
    }
    model.rod((-4, 16.5, 0), (16, 16.5, 0), 3.8, charge);
    for across in [2, 8] {
        model.rod((across, 16.5, 0), (across + 1, 16.5, 0), 4.5, GUNMETAL);
    }
    model.cone((14, 16, 0), (25, 16, 0), 5.4, 4, ceramic).round(1);
    for across in [-6, 17] {
        model.block((across, 16, 0), (1, 7, 7), Material::new(ramp::FIRE, 0.6)).stain();
    }
    for side in [-1, 1] {
        model.curve(
            (23, 16 + 3 * side, 0),
            (31, 16 + 8 * side, 0),
            (38, 16 + 3 * side, 0),
            1.7,
            0.7,
            BRIGHT,
        );
    }
    model.limb((25, 16, 0), (33, 16, 0), 1.8, 1.1, charge);
    model.rod((-2, 2, 0), (-1, 9, 0), 2.4, charge.toned(0.7));
    model.rod((-2.2, 0, 0), (-2, 2.4, 0), 3, STEEL).round(0.5);
    model.lamp((6, 17, 10), 10, 0.4, ramp::CYAN);
}

fn lance(model: &mut Model) {
    const VIOLET: Ramp = Ramp([0x14063c, 0x4c1cb0, 0x8c48f8, 0xd0a8ff, 0xffffff]);
    const PLUM: Ramp = Ramp([0x07050e, 0x201a34, 0x463c64, 0x847ca4, 0xe8e4f8]);
    let casing = Material::new(PLUM, 0.68).shiny(0.4, 14).rough(0.1, 0.5);
    let copper = Material::new(ramp::RUST, 1.1).shiny(0.5, 12);
    let charge = Material::new(VIOLET, 0.8).glowing();
    pistol_grip(model, -27.0);
    model.block((-23, 15, 0), (12, 5.2, 4), casing).round(1.5);
    model.block((-41, 13.5, 0), (7, 3.4, 2.2), casing).round(1).turned(0, 0, 10);
    model.block((-47.5, 12, 0), (1.2, 5, 2.6), RUBBER).round(0.6);
    for stage in 0..5 {
        model.block((4 * stage - 31, 21, 0), (0.7, 2.6, 3), BRIGHT).round(0.3).turned(0, 0, 18);
        model.block((4 * stage - 31, 16.5, 4), (1.2, 1.2, 0.3), charge);
        let across = 9 * stage - 7;
        model.rod((across, 15, 0), (across + 3, 15, 0), 5.2, copper).round(0.9);
        model.rod((across + 3, 15, 0), (across + 5, 15, 0), 4.4, charge).round(0.5);
    }
    model.rod((-31, 12, 4), (-15, 12, 4), 1.5, GILT).round(0.4);
    model.rod((-11, 15, 0), (44, 15, 0), 1.2, charge.toned(1.0));
    for height in [12.4, 17.6] {
        model.block((14, height, 0), (26, 0.9, 1.4), STEEL);
        model.limb((37, height, 0), (50, height, 0), 1.7, 0.5, BRIGHT);
    }
    model.limb((3, 11, 1), (8, 0.5, 4), 0.9, 0.9, STEEL);
    model.limb((3, 11, -1), (0, 0.5, -4), 0.9, 0.9, STEEL);
}

fn nova(model: &mut Model, phase: f32) {
    const STARLIGHT: Ramp = Ramp([0x04240c, 0x14801c, 0x68d420, 0xf0e850, 0xffffec]);
    const JADE: Ramp = Ramp([0x030a0a, 0x0e2a26, 0x24524a, 0x5c9480, 0xd8f4dc]);
    let lacquer = Material::new(JADE, 0.95).shiny(0.45, 18).rough(0.1, 0.5);
    let light = Material::new(STARLIGHT, 0.7).glowing();
    pistol_grip(model, -26.0);
    model.egg((0, 10, 0), (17, 9, 8), lacquer);
    model.ball((0, 20, 2), 11.5, GUNMETAL).carve();
    model.cone((-35, 17, 0), (-13, 17, 0), 6, 8, lacquer).round(1.2);
    model.cone((13, 17, 0), (23, 17, 0), 8, 6, lacquer).round(1);
    for (across, radius) in [(-34, 6.9), (-15, 8.6), (13, 8.6)] {
        model.rod((across, 17, 0), (across + 2, 17, 0), radius, GILT).round(0.5);
    }
    for across in [-28, -24, -20] {
        model.block((across, 19, 6.4), (1, 2.4, 1), light);
    }
    model.rod((23, 17, 0), (25, 17, 0), 4.8, light);
    for (up, ahead) in [(7, 0), (-7, 0), (0, 7)] {
        let at = |across: i32, out: f32| (across, 17.0 + up as f32 * out, ahead as f32 * out);
        model.curve(at(17, 1.0), at(30, 2.0), at(41, 0.5), 2.3, 0.6, GILT);
    }
    model.within(Transform::at((0, 20, 0)), |model| {
        model.ball((0, 0, 0), 6.6, light.toned(0.92).rough(0.3, 0.4)).turned(0, 360.0 * phase, 0);
        model.ring((0, 0, 0), 12, 1.1, GILT).turned(90, 0, 0);
        model.ring((0, 0, 0), 9.6, 0.9, BRIGHT).turned(90, 40.0 + 180.0 * phase, 0);
        model.lamp((0, 2, 9), 12, 0.6, STARLIGHT);
    });
}
