//! Fluted columns, whole and broken.

use super::super::model::{Camera, Material, Model, Transform, random};
use super::super::{Picture, ramp};

const MOSS: Material = Material::new(ramp::OLIVE, 0.9).rough(0.5, 0.9);
const CRACK: Material = Material::new(ramp::STONE, 0.35);
const STONE: Material = Material::new(ramp::STONE, 1.1).shiny(0.08, 8).rough(0.2, 0.4);
const SHAFT: Material = STONE.cracked(&CRACK, 0.6, 0.05);
const MOSSY: Material = STONE.patched(&MOSS, 0.33, 0.12);

pub fn pictures() -> Vec<Picture> {
    let broken = Camera::fine(14.0, 10.0).still("broken_pillar", broken_pillar);
    [Camera::fine(14.0, 3.0).still("pillar", pillar), broken].concat()
}

/// A plinth and a shaft of drums up to `height`.
fn column(model: &mut Model, height: i32) {
    model.rod((0, 10, 0), (0, height, 0), 14, SHAFT);
    model.around(14, |model| {
        _ = model.limb((0, 20, 14.8), (0, 106, 14.8), 2.3, 2.3, STONE.toned(0.9)).carve()
    });
    for joint in [46, 80] {
        model.ring((0, joint, 0), 14, 0.9, CRACK).carve();
    }
    model.block((0, 4, 0), (19, 4, 19), MOSSY).round(1);
    model.ring((0, 10, 0), 15, 3, MOSSY);
    model.ring((0, 14.5, 0), 14, 1.6, MOSSY);
    model.block((19, 9, 19), (4, 4, 4), STONE).turned(30, 40, 20).carve();
}

/// As tall as a low room.
fn pillar(model: &mut Model) {
    column(model, 114);
    model.ring((0, 110, 0), 14, 1.6, STONE);
    model.cone((0, 112, 0), (0, 120, 0), 14, 18, STONE).round(1);
    model.around(12, |model| _ = model.egg((0, 116.5, 16), (2.8, 3.6, 2), STONE));
    model.block((0, 123.5, 0), (19, 3.5, 19), SHAFT).round(1);
    model.block((-19, 120, 19), (4, 3, 4), STONE).turned(20, 30, 40).carve();
}

fn broken_pillar(model: &mut Model) {
    let fresh = STONE.toned(1.0).rough(0.5, 0.5);
    column(model, 72);
    model.block((4, 70, 3), (26, 12, 26), fresh).turned(22, 0, -28).carve();
    for chip in 0..7 {
        let chance = random(chip + 11);
        let place = (13.0 * chance.x, 60.0 - 7.0 * chance.x - 5.0 * chance.z, 12.0 * chance.z);
        model.block(place, (4, 4, 4), fresh).turned(50.0 * chance.y, 90.0 * chance.x, 40).carve();
    }
    for (seed, across, ahead, size) in
        [(1, -23, 16, 5.5), (2, 25, 10, 4.0), (3, -11, 25, 2.8), (4, 16, 24, 2.2)]
    {
        let turn = random(seed) * 60.0;
        let transform = Transform::at((across, 0.7 * size, ahead)).turned(turn.x, turn.y, turn.z);
        model.within(transform.scaled(size / 4.0), |model| {
            _ = model.block((0, 0, 0), (4.6, 3.4, 4), MOSSY).round(0.7)
        });
    }
}
