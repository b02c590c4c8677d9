//! Small things that themes strew over floors. The frames of each are alternatives.

use super::super::model::material::{BLACK, BONE, RUBBER, STEEL};
use super::super::model::{Camera, Material, Model, Transform, random, vec3};
use super::super::skull::skull;
use super::super::{Picture, ramp};

const ALTERNATIVES: usize = 4;
const RUST: Material = Material::new(ramp::RUST, 0.6).rough(0.4, 0.8);

pub fn pictures() -> Vec<Picture> {
    let mut camera = Camera::fine(0.0, 16.0);
    camera.outline = 0.03;
    let alternatives = |name, sculpt: fn(&mut Model, i32)| {
        camera.looping(name, ALTERNATIVES, |model, phase| {
            sculpt(model, (phase * ALTERNATIVES as f32) as i32)
        })
    };
    [
        alternatives("grass_tuft", grass_tuft),
        alternatives("rubble", rubble),
        alternatives("bone_bits", bone_bits),
        alternatives("scrap", scrap),
    ]
    .concat()
}

/// Somewhere within `spread` of the middle, turned any way, lying at `height`.
fn dropped(seed: i32, spread: f32, height: f32) -> Transform {
    let chance = random(seed);
    Transform::at((spread * chance.x, height, 0.6 * spread * chance.z)).turned(
        0,
        90.0 * chance.y,
        0,
    )
}

fn grass_tuft(model: &mut Model, seed: i32) {
    for blade in 0..12 + 4 * seed {
        let chance = random(50 * seed + blade);
        let root = vec3(5.0 * chance.x, 0, 3.0 * chance.z);
        let height = 10.0 + 2.0 * seed as f32 + 5.0 * chance.y;
        let tip = vec3(13.0 * chance.x + 3.0 * chance.z, height, 6.0 * chance.z);
        let green = Material::new(ramp::OLIVE, 0.95 + 0.25 * chance.z);
        model.curve(root, root + vec3(0, 0.7 * height, 0), tip, 0.8, 0.3, green);
    }
}

fn rubble(model: &mut Model, seed: i32) {
    for (piece, size) in (0..).zip([4.5 + 0.5 * seed as f32, 3.6, 2.6, 2.0, 1.5, 1.3]) {
        let turn = random(20 * seed + piece + 7) * 35.0;
        let stone = Material::new(ramp::STONE, 0.9 + turn.y / 250.0).rough(0.35, 0.5);
        model.within(dropped(20 * seed + piece, 19.0 - 2.2 * size, 0.5 * size), |model| {
            model
                .block((0, 0, 0), vec3(1.2, 0.75, 0.9) * size, stone)
                .round(0.6)
                .turned(turn.x, 0, turn.z);
        });
    }
}

fn bone_bits(model: &mut Model, seed: i32) {
    let bone = BONE.toned(0.75);
    for piece in 0..2 + seed % 3 {
        model.within(dropped(30 * seed + piece, 9.0, 1.5 + 0.8 * piece as f32), |model| {
            model.rod((-7, 0, 0), (7, 0, 0), 1.1, bone);
            model.mirrored(|model| _ = model.egg((7.5, 0, 0), (1.6, 1.7, 2.5), bone).blend(1));
        });
    }
    if seed % 2 == 1 {
        let lying = Transform::at((3 - 2 * seed, 4.5, 2)).turned(-20, 25 * seed - 50, 20);
        model.within(lying, |model| skull(model, bone, BLACK, 0.0));
    }
}

fn scrap(model: &mut Model, seed: i32) {
    let steel = STEEL.patched(&RUST, 0.35, 0.3);
    model.within(dropped(40 * seed + 1, 5.0, 2.0), |model| {
        model.block((0, 0, 0), (7, 0.5, 5), steel).turned(14, 0, 12);
    });
    model.within(dropped(40 * seed + 2, 10.0, 2.4), |model| match seed {
        0 => _ = model.ring((0, -1, 0), 3.5, 1.3, steel),
        1 => _ = model.rod((0, -2.4, 0), (0, 5, 0), 3, steel).round(0.6),
        2 => model.curve((-10, -1, 0), (0, 9, 4), (9, -1, 2), 1.1, 1.1, RUBBER),
        _ => _ = model.rod((-9, 0, 0), (9, 0, 0), 2.2, steel),
    });
    for nut in 3..6 {
        model.within(dropped(40 * seed + nut, 15.0, 0.0), |model| {
            model.rod((0, 0, 0), (0, 1.6, 0), 1.5, steel).facets(6);
        });
    }
}
