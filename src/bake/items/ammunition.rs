//! Bullets are brass and olive, shells are red, rockets are steel with red noses, cells glow cyan.

use super::super::model::material::{BLACK, BRASS, GUNMETAL, LEATHER, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::{Picture, ramp};

const CASE: Material = BRASS.toned(0.95);
const COPPER: Material = Material::new(ramp::RUST, 1.15).shiny(0.5, 12);
const RED: Material = Material::new(ramp::RED, 0.72).shiny(0.3, 12).rough(0.08, 0.6);
const TIN: Material = Material::new(ramp::OLIVE, 1.0).shiny(0.3, 12).rough(0.16, 0.4);
const STENCIL: Material = Material::new(ramp::GOLD, 1.3).rough(0.2, 0.8);
const CHARGE: Material = Material::new(ramp::CYAN, 0.8).glowing();

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(20.0, 18.0);
    [
        camera.still("bullets", magazine),
        camera.still("bullet_box", bullet_box),
        camera.still("shells", shells),
        camera.still("shell_box", shell_box),
        camera.still("rockets", rockets),
        camera.still("cells", cells),
        camera.still("cell_pack", cell_pack),
        camera.still("backpack", backpack),
    ]
    .concat()
}

fn bullet(model: &mut Model) {
    model.rod((0, 0, 0), (0, 9, 0), 1.8, CASE);
    model.limb((0, 9, 0), (0, 13, 0), 1.6, 0.5, COPPER);
}

fn magazine(model: &mut Model) {
    model.block((-4, 9, 0), (5, 9, 2.4), STEEL).round(0.8);
    model.block((-4, 1, 0), (5.8, 1.1, 3), GUNMETAL).round(0.4);
    model.block((-4, 9.5, 2.6), (2.6, 5.5, 1), BLACK).carve();
    for height in [5.5, 8.2, 10.9, 13.6] {
        model.rod((-7, height, 1.4), (-1, height, 1.4), 1, CASE);
    }
    model.within(Transform::at((-9, 19, 0)).turned(0, 0, -86).scaled(0.85), bullet);
    model.within(Transform::at((5, 0, 2)), bullet);
    model.within(Transform::at((9.5, 0, 1)), bullet);
}

fn bullet_box(model: &mut Model) {
    model.block((0, 9, 0), (17, 9, 7), TIN).round(1.2);
    model.block((0, 17, 0), (17.8, 1.4, 7.8), TIN).round(0.6);
    model.block((0, 1, 0), (17.6, 1, 7.6), TIN).round(0.5);
    model.block((0, 19, 0), (15.6, 3, 5.6), BLACK).carve();
    model.block((0, 25, -9), (17.6, 7, 0.9), TIN.toned(0.65)).round(0.7).turned(-12, 0, 0);
    model.block((18, 11, 0), (1, 4, 2.5), STEEL).round(0.5);
    for place in -3..=3 {
        model.within(Transform::at((4.3 * place as f32, 14, 2)), bullet);
    }
    for across in [-12, -8, -4] {
        model.limb((across, 6, 7), (across, 12.5, 7), 1.5, 0.8, STENCIL).stain();
    }
    model.block((6.5, 11, 7), (7, 1, 1), STENCIL).stain();
    model.block((4.5, 7, 7), (5, 1, 1), STENCIL).stain();
}

fn shell(model: &mut Model) {
    model.rod((0, 0, 0), (0, 14, 0), 2.5, RED).round(0.7);
    model.rod((0, 0, 0), (0, 4.5, 0), 2.7, CASE);
    model.ball((0, 14.5, 0), 1.5, RED.toned(0.3)).carve();
}

fn shells(model: &mut Model) {
    for (across, ahead) in [(-9.5, 1.0), (-3.5, 0.0), (2.5, -1.0), (8.5, -2.0)] {
        model.within(Transform::at((across, 0, ahead)).scaled(1.1), shell);
    }
}

fn shell_box(model: &mut Model) {
    let card = RED.toned(0.62).rough(0.16, 0.4);
    model.block((0, 7, 0), (18, 7, 8), card).round(0.6);
    model.block((0, 15, 0), (16.8, 3, 6.8), BLACK).carve();
    model.block((0, 7, 0), (19, 3.6, 9), STENCIL).stain();
    model.block((2.5, 7, 8), (6.5, 1.9, 1), RED).stain();
    model.block((-6.5, 7, 8), (2.2, 2.2, 1), BLACK).stain();
    model.block((0, 19, -10), (18, 6, 0.6), card.toned(0.45)).turned(-20, 0, 0);
    for place in 0..12 {
        let (across, ahead) = (5.6 * (place % 6) as f32 - 14.0, 6 * (place / 6) - 3);
        model.within(
            Transform::at((across, 20 - place / 6, ahead)).turned(180, 0, 0).scaled(0.9),
            shell,
        );
    }
}

fn rocket(model: &mut Model) {
    model.rod((0, 3, 0), (0, 24, 0), 3.2, STEEL.toned(0.9));
    model.egg((0, 27, 0), (4.4, 7, 4.4), STEEL.toned(0.9)).blend(1);
    model.limb((0, 29, 0), (0, 37, 0), 4, 0.7, RED);
    model.rod((0, 23, 0), (0, 25.5, 0), 6, STENCIL).stain();
    model.around(4, |model| _ = model.sheet((2, 15, 2), (2, 2, 2), (5.4, 0, 5.4), 1.2, RED));
}

fn rockets(model: &mut Model) {
    model.block((0, 1.2, 0), (15, 1.2, 7), WOOD).round(0.4);
    model.mirrored(|model| model.within(Transform::at((6.8, 2.4, 0)), rocket));
    model.block((0, 20, 0), (10.8, 1.3, 3.8), TIN).round(1);
}

fn cell(model: &mut Model) {
    model.rod((0, 3, 0), (0, 16, 0), 3.6, CHARGE);
    model.rod((0, 0, 0), (0, 4, 0), 4.5, STEEL.toned(0.85)).round(0.8);
    model.rod((0, 14, 0), (0, 18, 0), 4.5, STEEL.toned(0.85)).round(0.8);
    model.rod((0, 18, 0), (0, 20.5, 0), 1.8, COPPER).round(0.4);
    model.around(3, |model| _ = model.rod((0, 3, -3.8), (0, 15, -3.8), 0.7, GUNMETAL));
}

fn cells(model: &mut Model) {
    model.within(Transform::at((-5, 0, 1)), cell);
    model.within(Transform::at((5, 0, -2)), cell);
    model.lamp((0, 9, 8), 8, 0.4, ramp::CYAN);
}

/// Four cells in a carrier with a lightning bolt on it.
fn cell_pack(model: &mut Model) {
    let casing = STEEL.toned(0.8).shiny(0.25, 12);
    model.block((0, 3, 0), (20, 3, 7.5), casing).round(1.2);
    model.block((0, 24, 0), (20, 2, 7), casing).round(1.2);
    model.block((0, 13, -5), (19, 11, 1), GUNMETAL);
    model.block((0, 13.5, 3), (5.6, 10, 4.6), RUBBER).round(0.8);
    model.sheet((2.5, 22, 7.8), (-4, 12.5, 7.8), (1, 12.5, 7.8), 1, STENCIL);
    model.sheet((-2.5, 5.5, 7.8), (4, 15, 7.8), (-1, 15, 7.8), 1, STENCIL);
    model.limb((-7, 31, 0), (7, 31, 0), 1.5, 1.5, RUBBER);
    model.mirrored(|model| {
        for across in [9.2, 15.8] {
            model.within(Transform::at((across, 3.5, 3.4)).scaled(0.8), |model| {
                model.rod((0, 3, 0), (0, 24, 0), 3.5, CHARGE);
                model.ring((0, 12.5, 0), 3.4, 0.7, GUNMETAL);
            });
        }
        model.limb((8, 25, 0), (7, 31, 0), 1, 1, STEEL);
        model.rod((15, 26, 0), (15, 29, 0), 2, COPPER).round(0.5);
        model.block((18.5, 2.6, 0), (2.4, 2.8, 8), STENCIL.toned(1.0)).round(1);
    });
    model.lamp((0, 13, 14), 14, 0.3, ramp::CYAN);
}

/// Stuffed with every kind of ammunition, under a rolled blanket.
fn backpack(model: &mut Model) {
    let canvas = Material::new(ramp::TAN, 1.15).rough(0.2, 0.5);
    let strap = LEATHER.toned(0.4);
    model.block((0, 15, 0), (13, 15, 8), canvas).round(5);
    model.block((0, 25, 1.5), (13.4, 6, 8), canvas.toned(1.3)).round(3.6);
    model.block((0, 8.5, 8), (9, 6, 3), canvas).round(2);
    model.rod((-15, 35, 0), (15, 35, 0), 4.8, TIN.shiny(0.0, 1)).round(1.6);
    model.mirrored(|model| {
        model.block((7, 30, 0), (1.4, 12, 12), strap).stain();
        model.block((7, 17, 9), (1.4, 4, 0.8), strap);
        model.block((7, 20.5, 9.6), (2, 1.7, 0.7), CASE).round(0.4);
        model.block((15.5, 7, 1), (3.6, 6.5, 5), canvas.toned(0.95)).round(2);
    });
    for across in [-3.8, 0.0, 3.8] {
        model.within(Transform::at((across, 15, 11)).turned(180, 0, 0).scaled(0.68), shell);
    }
    model.block((0, 8.5, 11.4), (7, 1.2, 1.8), strap).round(0.5);
    model.within(Transform::at((-16, 9, 3)).turned(0, 0, 6).scaled(0.75), cell);
    model.within(Transform::at((16, 3, 2)).turned(0, 0, -8).scaled(0.72), rocket);
}
