//! Guns lying about, seen from the side with their muzzles to the right.

use super::super::model::material::{BLACK, BRASS, GUNMETAL, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::{Picture, ramp};

const BRIGHT: Material = STEEL.toned(0.9);
const RED: Material = Material::new(ramp::RED, 0.7).shiny(0.3, 12);
const PAINT: Material = Material::new(ramp::OLIVE, 1.0).shiny(0.35, 14).rough(0.15, 0.4);
const STOCK: Material = WOOD.toned(1.05).grained(0.25, [0.1, 0.9, 0.9]);

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(10.0, 16.0);
    let propped = Transform::at((0, 12, 0)).turned(0, 0, 5);
    [
        camera.still("shotgun", |model| model.within(propped, shotgun)),
        camera.still("chaingun", chaingun),
        camera.still("launcher", launcher),
    ]
    .concat()
}

fn shotgun(model: &mut Model) {
    model.block((-29, -3.5, 0), (8, 4.2, 1.8), STOCK).round(1.6).turned(0, 0, 12);
    model.limb((-13, 0, 0), (-23, -3, 0), 2.4, 2.4, STOCK).blend(2);
    model.block((-37, -5.2, 0), (1, 4.6, 2), RUBBER).round(0.6).turned(0, 0, 12);
    model.block((-5, 0.5, 0), (9, 3.6, 2.2), STEEL).round(1);
    model.block((-2, 2, 2.2), (4, 1, 1), BLACK).carve();
    model.ring((-10, -4, 0), 2.8, 0.7, STEEL).turned(90, 0, 0);
    model.rod((4, 2.4, 0), (38, 2.4, 0), 1.6, BRIGHT);
    model.rod((4, -1, 0), (32, -1, 0), 1.4, GUNMETAL);
    model.block((30, 0.8, 0), (0.9, 3.4, 1.8), BRIGHT).round(0.5);
    model.ball((36, 4.4, 0), 0.9, BRASS);
    for rib in 0..5 {
        model.rod((9 + 3 * rib, -1.5, 0), (12 + 3 * rib, -1.5, 0), 2.9, STOCK).round(0.9);
    }
    for across in [-11.5, -8.7] {
        model.rod((across, -2, 2.6), (across, 2, 2.6), 1.1, RED);
        model.rod((across, 2, 2.6), (across, 3.6, 2.6), 1.2, BRASS);
    }
}

fn chaingun(model: &mut Model) {
    model.block((-16, 15, 0), (11, 6.5, 5), STEEL).round(2);
    model.block((-17, 17, 5), (6, 1.6, 1), BRASS.toned(1.0)).stain();
    model.curve((-26, 18, 0), (-36, 18, 0), (-32, 6, 0), 2, 2.2, RUBBER);
    model.curve((-23, 21, 0), (-17, 33, 0), (-8, 21, 0), 1.4, 1.4, GUNMETAL);
    model.rod((-13, 7, -5), (-13, 7, 6), 7, PAINT).round(1.2);
    model.rod((-13, 7, 5), (-13, 7, 7), 2.4, BRIGHT).round(0.5);
    model.within(Transform::at((-5, 15, 0)).turned(0, 0, -90), |model| {
        model.rod((0, 0, 0), (0, 37, 0), 2.6, BLACK);
        model.around(6, |model| _ = model.rod((0, 0, 3.9), (0, 41, 3.9), 1.4, BRIGHT));
        for (from, to) in [(0, 7), (21, 24), (35, 38)] {
            model.rod((0, from, 0), (0, to, 0), 6, GUNMETAL.toned(0.5)).round(0.7);
        }
    });
    for link in 0..6 {
        let (across, height) = (-4.0 + 2.9 * link as f32, (8.0 - 2.2 * link as f32).max(0.0));
        model.limb(
            (across, height + 1.0, 7),
            (across, height + 6.0, 6),
            1.3,
            0.9,
            BRASS.toned(1.0),
        );
    }
}

fn launcher(model: &mut Model) {
    model.within(Transform::at((0, 15, 0)).turned(0, 0, -88), |model| {
        model.rod((0, -28, 0), (0, 26, 0), 5.6, PAINT);
        model.cone((0, -37, 0), (0, -27, 0), 7.6, 4.8, STEEL).round(0.6);
        model.rod((0, 20, 0), (0, 30, 0), 7.2, STEEL).round(1);
        model.limb((0, 30, 0), (0, 38, 0), 4.6, 1, RED);
        for along in [-22, -4] {
            model.rod((0, along, 0), (0, along + 3, 0), 6.4, GUNMETAL).round(0.5);
        }
        for along in [10, 15] {
            model.rod((0, along, 0), (0, along + 2, 0), 6, BRASS.toned(1.1)).stain();
        }
    });
    model.block((-8, 5, 0), (2.2, 5.4, 1.8), RUBBER).round(1).turned(0, 0, -14);
    model.block((13, 5.5, 0), (1.9, 5.4, 1.8), RUBBER).round(1);
    model.ring((-3.5, 8, 0), 2.8, 0.7, STEEL).turned(90, 0, 0);
    model.block((2, 23.5, 1), (6, 2.8, 2.4), GUNMETAL).round(0.8);
    model.block((3, 24, 3.2), (2.6, 1, 0.5), RED.glowing());
}
