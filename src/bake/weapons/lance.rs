//! A long rail gun. Its coils go dark with the shot, and light again one by one.

use super::super::model::material::BRASS;
use super::super::model::{Material, Model, Transform};
use super::super::ramp::{self, Ramp};
use super::flash::{Flare, Flash};
use super::hand::Hand;
use super::{BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, aimed_from};

const VIOLET: Ramp = Ramp([0x14063c, 0x4c1cb0, 0x8c48f8, 0xd0a8ff, 0xffffff]);
const PLUM: Ramp = Ramp([0x07050e, 0x201a34, 0x463c64, 0x847ca4, 0xe8e4f8]);
const CASING: Material =
    Material::new(PLUM, 0.62).shiny(0.4, 14).rough(0.08, 1.2).patched(&BRIGHT_STEEL, 0.03, 1.0);
const COPPER: Material = Material::new(ramp::RUST, 0.72).shiny(0.5, 12).metallic();
const COILS: i32 = 5;

/// For each frame, from 0 to 1: the kick, how far the cooling fins are out, and the charge, which
/// is above 1 during the shot. Last, the flash's reach in pixels.
const POSES: [[f32; 4]; 17] = [
    [0.0, 0.0, 1.0, 0.0],
    [0.45, 0.0, 1.6, 96.0],
    [1.0, 0.3, 1.3, 70.0],
    [0.9, 0.9, 0.0, 0.0],
    [0.65, 1.0, 0.0, 0.0],
    [0.4, 1.0, 0.0, 0.0],
    [0.2, 1.0, 0.0, 0.0],
    [0.08, 1.0, 0.1, 0.0],
    [0.02, 1.0, 0.2, 0.0],
    [0.0, 1.0, 0.3, 0.0],
    [0.0, 0.95, 0.4, 0.0],
    [0.0, 0.85, 0.52, 0.0],
    [0.0, 0.7, 0.64, 0.0],
    [0.0, 0.5, 0.76, 0.0],
    [0.0, 0.25, 0.88, 0.0],
    [-0.06, 0.0, 1.15, 0.0],
    [-0.02, 0.0, 1.05, 0.0],
];

pub fn frames() -> Vec<Frame> {
    POSES.map(frame).into()
}

fn frame([kick, vented, charge, reach]: [f32; 4]) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from((16, -21, -41)).moved((0, -kick, 8.0 * kick));
    let gun = gun.turned(2.0 * kick - 2.8, 4.5, -7.0 - 5.0 * kick);
    let grip = Transform::at((-2.4, -5.6, -26));
    model.within(gun, |model| {
        breech(model, vented, charge);
        rails(model, charge);
        model.within(grip, |model| _ = model.rod((0, 0, 7), (0, 0, -7), 2.6, POLYMER).round(1));
        model.lamp((-4, 8, -16), 9, 0.4 * charge * charge, VIOLET);
    });
    Hand::supporting(gun.nest(grip).turned(0, 0, 12).turned(-12, -10, 0), 3.2, (-14, -40, -36))
        .sculpt(&mut model);
    let muzzle = gun.point((0, 0, -84));
    let flare = if charge > 1.5 { Flare::Rays } else { Flare::Arcs };
    Frame::from(model).with_flash(Flash { flare, ramp: VIOLET, muzzle, reach, seed: 3 })
}

/// The light of stage number `stage`, which comes on when the charge gets that far.
fn stage_light(stage: i32, charge: f32) -> Material {
    let lit = (charge * COILS as f32 - stage as f32).clamp(0.0, 1.0);
    let tone = 0.12 + 0.8 * lit + 0.7 * (charge - 1.0).max(0.0);
    Material::new(VIOLET, tone).glowing()
}

fn breech(model: &mut Model, vented: f32, charge: f32) {
    model.block((0, -0.8, 4), (3.9, 4.4, 12), CASING).round(1.2);
    model.cone((0, 0, -6), (0, 0, -11), 5.2, 4.2, GUNMETAL).facets(8).round(0.4);
    model.block((0, 3.8, 1), (2, 0.7, 7.4), GUNMETAL).round(0.4);
    for stage in 0..COILS {
        let z = 5.0 - 2.4 * stage as f32;
        model.block((0, 4.5, z), (1.5, 0.3, 1), HOLE).carve();
        model.block((0, 4.3, z), (1.2, 0.2, 0.75), stage_light(stage, charge));
    }
    let hot = Material::new(ramp::FIRE, 0.2 + 0.6 * vented * (1.0 - charge).max(0.0)).glowing();
    model.mirrored(|model| {
        for fin in 0..5 {
            let place = Transform::at((2.6, 2.2, 2.0 * fin as f32 - 4.0)).turned(0, 0, -42);
            model.within(place.moved((0, 2.0 * vented, 0)), |model| {
                model.block((0, 0, 0), (1, 2.1, 0.35), GUNMETAL).round(0.15);
                model.block((0, -0.5, 0.4), (0.5, 1.5, 0.2), hot);
            });
        }
    });
    for height in [-0.6, -3.6] {
        model.rod((-4.9, height, 9), (-4.9, height, -4), 1.4, POLYMER.toned(0.45)).round(0.3);
        for z in [-4.5, 3.0] {
            model.rod((-4.9, height, z), (-4.9, height, z + 1.2), 1.6, BRASS).round(0.2);
        }
        model.curve((-4.9, height, -4), (-6.5, height, -10), (-3.5, -2, -13), 0.5, 0.5, COPPER);
    }
}

fn rails(model: &mut Model, charge: f32) {
    model.block((0, -4.2, -30), (1.8, 1.1, 23), CASING).round(0.6);
    model.mirrored(|model| {
        model.block((2, 0, -44), (0.65, 1.3, 35), BRIGHT_STEEL).round(0.3);
        model.block((2.6, 0, -68), (0.9, 1.9, 7), CASING).round(0.5);
        model.limb((2.4, 0, -76), (1.9, 0, -86), 1.3, 0.4, BRIGHT_STEEL);
    });
    model.rod((0, 0, -9), (0, 0, -78), 1.1, stage_light(COILS - 1, charge));
    for stage in 0..COILS {
        // Further coils lie further apart, or perspective would merge them.
        let z = -15.0 - 7.5 * stage as f32 - 0.9 * (stage * stage) as f32;
        let radius = 3.5 - 0.12 * stage as f32;
        for turn in 0..3 {
            model.ring((0, 0, z - 0.9 * turn as f32), radius, 0.52, COPPER).turned(90, 0, 0);
        }
        model
            .ring((0, 0, z + 1.0), radius - 0.15, 0.55, stage_light(stage, charge))
            .turned(90, 0, 0);
        model.block((0, radius + 0.2, z - 0.6), (0.7, 0.55, 2.1), GUNMETAL).round(0.25);
    }
}
