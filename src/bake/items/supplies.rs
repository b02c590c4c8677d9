//! Health and armour.

use std::f32::consts::TAU;

use super::super::model::material::{BLACK, BRASS, GUNMETAL, LEATHER, RUBBER, STEEL};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::ramp::Ramp;
use super::super::{Picture, ramp};

const WHITE: Ramp = Ramp([0x101018, 0x484c58, 0x989ca0, 0xd8d8d0, 0xfffff4]);
const MINT: Ramp = Ramp([0x02140c, 0x08502c, 0x14a048, 0x50e880, 0xe0ffe0]);
const ENAMEL: Material = Material::new(WHITE, 1.12).shiny(0.2, 14).rough(0.08, 0.4);
const HEALING: Material = Material::new(MINT, 0.62).glowing();

pub fn pictures() -> Vec<Picture> {
    let (corner, front) = (Camera::fine(18.0, 18.0), Camera::fine(8.0, 10.0));
    [
        corner.still("medkit", medkit),
        corner.still("stimpack", stimpack),
        front.looping("vial", 4, vial),
        front.looping("heart", 8, heart),
        front.still("armour", armour),
        front.zoomed(1.1).still("heavy_armour", heavy_armour),
    ]
    .concat()
}

fn cross(model: &mut Model) {
    model.block((0, 0, 0), (6, 2, 0.6), HEALING);
    model.block((0, 0, 0), (2, 6, 0.6), HEALING);
}

fn medkit(model: &mut Model) {
    model.block((0, 12, 0), (19, 12, 7), ENAMEL).round(2.5);
    model.block((0, 12, 0), (19.4, 12.4, 0.8), RUBBER).round(0.6);
    model.rod((0, 12, 6), (0, 12, 7.4), 9, Material::new(MINT, 0.3));
    model.within(Transform::at((0, 12, 7.4)).scaled(1.1), cross);
    model.limb((-6, 29, 0), (6, 29, 0), 1.5, 1.5, RUBBER);
    model.mirrored(|model| {
        model.limb((7, 24, 0), (6, 29, 0), 1, 1, STEEL);
        model.block((13, 23.5, 2), (1.8, 1.4, 5.6), STEEL).round(0.5);
        model.block((16.6, 2.6, 0), (3, 2.6, 7.6), GUNMETAL).round(1.2);
        for height in [10, 13, 16] {
            model.block((14, height, 7), (2, 0.5, 0.6), GUNMETAL).carve();
        }
    });
}

/// A pack with two glowing vials.
fn stimpack(model: &mut Model) {
    model.block((0, 7, 0), (10, 7, 5), ENAMEL).round(2);
    model.block((0, 1, 0), (10.4, 1.2, 5.4), GUNMETAL).round(0.8);
    model.within(Transform::at((0, 8, 5)).scaled(0.75), cross);
    model.mirrored(|model| {
        model.limb((4.5, 13, 0), (4.5, 19, 0), 2.6, 2.6, HEALING.toned(0.75));
        model.rod((4.5, 20, 0), (4.5, 22.5, 0), 2.9, STEEL).round(0.5);
    });
}

/// A stoppered tube in a brass foot, with a bubble rising in it.
fn vial(model: &mut Model, phase: f32) {
    let glass = Material::new(WHITE, 0.85).shiny(0.6, 20);
    model.cone((0, 0, 0), (0, 3, 0), 5, 3.4, BRASS.toned(0.95)).round(0.5);
    model.limb((0, 7, 0), (0, 12, 0), 4.4, 4.4, HEALING.toned(0.72 + 0.06 * (phase * TAU).sin()));
    model.block((0, 16, 0), (5, 2, 5), glass).stain();
    model.rod((0, 15, 0), (0, 19, 0), 2, glass);
    model.rod((0, 18.5, 0), (0, 21.5, 0), 2.8, BRASS.toned(0.95)).round(0.7);
    model.limb((-2.2, 7, 3.6), (-2.2, 12, 3.6), 0.6, 0.6, HEALING.toned(1.3));
    model.glint((1.5, 5.0 + 9.0 * phase, 4.6), WHITE);
}

/// A living heart in a golden hoop. It beats twice in each loop.
fn heart(model: &mut Model, phase: f32) {
    const BEATS: [f32; 8] = [1.12, 1.03, 1.09, 1.02, 0.98, 0.96, 0.96, 1.0];
    const VEIN: Material = Material::new(ramp::FIRE, 0.62).glowing();
    let beat = BEATS[(phase * BEATS.len() as f32) as usize];
    let muscle = Material::new(ramp::RED, 0.72).shiny(0.55, 22).rough(0.12, 0.3);
    let gold = BRASS.toned(1.0);
    model.within(Transform::at((0, 24, 0)), |model| {
        model.within(Transform::default().scaled(beat), |model| {
            for side in [-1.0, 1.0] {
                model.limb((6.0 * side, 4, 0), (1, -12, 0), 8, 2, muscle).blend(1.2);
            }
            model.curve((-1, 8, 6), (2, 1, 9), (0, -9, 3.6), 0.8, 0.4, VEIN);
            model.curve((0, 4, 7), (6, 3, 9), (8, -2, 5), 0.6, 0.4, VEIN);
            model.curve((0.5, 0, 7), (-3, -1, 8), (-5, -4, 5), 0.6, 0.4, VEIN);
            model.curve((-1, 6, 1), (-1, 20, 0), (7, 14, -2), 3, 2.3, muscle.toned(0.6));
            model.rod((-6, 9, 0), (-8, 16, 0), 2.2, muscle.toned(0.6)).round(0.6);
        });
        model.within(Transform::at((0, 1, -5)).turned(90, 0, 0), |model| {
            model.ring((0, 0, 0), 19, 1.4, gold);
            model.rod((0, -1, 0), (0, -2, 0), 18, HEALING.toned(0.3 + 2.0 * (beat - 0.96)));
            model.around(4, |model| _ = model.ball((13.4, 0.5, 13.4), 2.3, HEALING.toned(0.85)));
        });
        model.lamp((0, 2, 22), 20, 0.35, ramp::RED);
    });
}

/// An empty breastplate.
fn cuirass(model: &mut Model, plate: Material) {
    model.egg((0, 23, 0), (14, 12, 9), plate.toned(0.6 * plate.tone));
    model.rod((0, 0, 0), (0, 18, 0), 9.5, RUBBER).round(1).blend(3);
    model.rod((0, 1, 0), (0, 4.5, 0), 10.4, LEATHER).round(0.6);
    model.block((0, 2.8, 10.2), (2.6, 2, 0.8), BRASS).round(0.4);
    model.mirrored(|model| {
        model.block((6.4, 23.5, 7), (6, 5.6, 2.6), plate).round(2).turned(-12, 20, 6);
        for (height, width) in [(14.5, 4.8), (9.0, 4.2)] {
            let band = model.block((width, height, 8.4), (width - 0.3, 2.3, 1.8), plate);
            band.round(1.2).turned(4, 22, 8);
        }
        model.block((8, 31, 0), (2, 2.6, 7.6), LEATHER).round(1.6);
        model.egg((15, 28, 0), (6.5, 4.6, 7.4), plate).turned(0, 0, -32);
        model.ball((8, 28.5, 8.4), 1, STEEL.toned(1.0));
    });
    model.egg((0, 35, 2), (5.6, 5, 6), BLACK).carve();
    model.ring((0, 32.5, 1), 6, 1.3, STEEL).turned(20, 0, 0);
}

fn armour(model: &mut Model) {
    const GREEN: Ramp = Ramp([0x040c0a, 0x10381c, 0x2c7830, 0x6cb850, 0xe0f8b0]);
    cuirass(model, Material::new(GREEN, 0.85).shiny(0.4, 16).rough(0.12, 0.4));
}

fn heavy_armour(model: &mut Model) {
    let plate = Material::new(ramp::BLUE, 0.68).shiny(0.45, 16).rough(0.1, 0.4).metallic();
    cuirass(model, plate);
    model.mirrored(|model| {
        model.egg((19, 24, 0), (5.5, 3, 7), plate).turned(0, 0, -55);
        model.egg((15.5, 31, 0), (8.5, 4.6, 8.4), plate).turned(0, 0, -22);
        model.ring((15.5, 30.2, 0), 8, 0.9, BRASS.toned(1.0)).turned(0, 0, -22);
    });
    model.ring((0, 22, 10.6), 3.6, 1, BRASS.toned(1.0)).turned(90, 0, 0);
    model.ball((0, 22, 9.6), 3, Material::new(ramp::CYAN, 0.9).glowing());
}
