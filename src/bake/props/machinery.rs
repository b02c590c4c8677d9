//! What the base's people left behind: barrels, crates, lamps and terminals.

use std::f32::consts::TAU;

use super::super::model::material::{BLACK, GUNMETAL, RUBBER, STEEL};
use super::super::model::{Camera, Material, Model, Transform, random};
use super::super::ramp::Ramp;
use super::super::{Picture, ramp};

const RUST: Material = Material::new(ramp::RUST, 0.7).rough(0.4, 0.7);
const WORN_STEEL: Material = STEEL.toned(0.7).shiny(0.35, 14).patched(&RUST, 0.1, 0.14);
const WARNING: Material = Material::new(ramp::GOLD, 0.98).rough(0.15, 0.6);

pub fn pictures() -> Vec<Picture> {
    [
        Camera::fine(0.0, 13.0).looping("barrel", 4, barrel),
        Camera::fine(24.0, 10.0).still("crate", wooden_crate),
        Camera::fine(0.0, 7.0).still("floor_lamp", floor_lamp),
        Camera::fine(0.0, -10.0).still("ceiling_lamp", ceiling_lamp),
        Camera::fine(16.0, 9.0).looping("terminal", 4, terminal),
    ]
    .concat()
}

/// Red, with a warning sign and something bubbling inside: it begs to be shot.
fn barrel(model: &mut Model, phase: f32) {
    let paint = Material::new(ramp::RED, 0.56).shiny(0.3, 14).grained(0.2, [0.5, 0.12, 0.5]);
    let ooze = Material::new(ramp::SLIME, 0.76).rough(0.3, 0.35).glowing();
    model.rod((0, 0, 0), (0, 52, 0), 18, paint.patched(&RUST, 0.18, 0.16));
    model.rod((0, 49, 0), (0, 56, 0), 16.6, ooze.toned(0.5)).carve();
    model.egg((0, 49.5, 0), (16.5, 2, 16.5), ooze);
    for (height, material) in [(1.4, WORN_STEEL), (13.0, paint), (39.0, paint), (51.5, WORN_STEEL)]
    {
        model.ring((0, height, 0), 17.8, 1.4, material);
    }
    model.sheet((-12, 16.5, 17), (12, 16.5, 17), (0, 37, 17), 12, BLACK).stain();
    model.sheet((-9.5, 18, 17), (9.5, 18, 17), (0, 34, 17), 12, WARNING).stain();
    model.block((0, 26.5, 17), (1, 3, 3), BLACK).stain();
    model.block((0, 21, 17), (1, 1, 3), BLACK).stain();
    model.limb((10, 52, 15), (10.5, 42, 15), 1.9, 0.9, ooze);
    model.limb((-13, 52, 13), (-13, 47, 13), 1.5, 1, ooze);
    for bubble in 0..4 {
        let (place, age) = (random(bubble + 3) * 11.0, (phase + bubble as f32 / 4.0).fract());
        model.ball((place.x, 50.5 + 2.5 * age, place.z), 1.2 + 2.6 * age, ooze.toned(0.95));
    }
}

fn wooden_crate(model: &mut Model) {
    const PINE: Ramp = Ramp([0x0e0808, 0x3c2616, 0x74522c, 0xac844c, 0xe8cc90]);
    let plank = |tone: f32| Material::new(PINE, 0.85 * tone).grained(0.3, [0.07, 0.8, 0.8]);
    model.block((0, 25, 0), (21, 24, 21), BLACK);
    for across in -2..=2 {
        model.block((0, 49, 9 * across), (22, 1, 4.1), plank(1.0));
    }
    model.around(4, |model| {
        for row in 0..5 {
            let tone = 1.0 + 0.14 * random(row).x;
            model.block((0, 7 + 9 * row, 21.5), (22, 4.1, 1), plank(tone)).round(0.4);
        }
        model.block((0, 25, 23), (29, 3, 1), plank(1.25)).round(0.4).turned(0, 0, 45);
        model.block((22, 25, 22), (3, 25, 3), plank(1.2).grained(0.3, [0.8, 0.07, 0.8])).round(0.5);
        for height in [3.0, 47.5] {
            model.block((0, height, 23), (22, 3, 1.8), plank(1.25)).round(0.5);
            model.block((21.5, height, 21.5), (4.2, 3.8, 4.2), WORN_STEEL).round(0.6);
            model.mirrored(|model| _ = model.ball((21.5, height, 25.6), 1, STEEL.toned(1.0)));
        }
    });
}

fn floor_lamp(model: &mut Model) {
    const COOL: Ramp = Ramp([0x101828, 0x385880, 0x80b0e0, 0xd0e8ff, 0xffffff]);
    model.cone((0, 0, 0), (0, 6, 0), 14, 11, WORN_STEEL).facets(8).round(0.7);
    model.cone((0, 6, 0), (0, 20, 0), 7, 4.5, GUNMETAL).round(0.7);
    model.rod((0, 20, 0), (0, 62, 0), 3.2, STEEL);
    model.rod((0, 34, 0), (0, 46, 0), 4.8, WARNING).round(1);
    for height in [35, 40, 45] {
        model.block((0, height, 0), (7, 1.1, 7), BLACK).turned(0, 0, 28).stain();
    }
    model.curve((4, 58, 0), (15, 34, 2), (7, 7, 3), 1, 1, RUBBER);
    model.cone((0, 57, 0), (0, 65, 0), 4, 9.5, WORN_STEEL).round(0.7);
    model.rod((0, 65, 0), (0, 92, 0), 7, Material::new(COOL, 0.92).glowing());
    model.around(4, |model| _ = model.rod((6, 65, 6), (6, 92, 6), 0.9, GUNMETAL));
    model.ring((0, 78.5, 0), 8, 0.8, GUNMETAL);
    model.cone((0, 92, 0), (0, 98, 0), 11, 5, WORN_STEEL).round(0.8);
    model.lamp((0, 74, 16), 18, 0.4, COOL);
}

fn ceiling_lamp(model: &mut Model) {
    let bulb = Material::new(ramp::BONE, 1.1).glowing();
    model.cone((0, 23, 0), (0, 26, 0), 4, 6.5, GUNMETAL);
    model.rod((0, 16, 0), (0, 24, 0), 1.3, STEEL);
    model.rod((0, 13, 0), (0, 18, 0), 4.4, STEEL).round(1.2);
    model.cone((0, 7, 0), (0, 14, 0), 18, 6, Material::new(ramp::OLIVE, 1.0).shiny(0.4, 14));
    model.cone((0, 6, 0), (0, 12, 0), 18, 5, Material::new(ramp::GOLD, 1.05).glowing()).carve();
    model.ring((0, 7, 0), 17.6, 0.9, STEEL);
    model.ball((0, 7, 0), 6, bulb);
    model.around(5, |model| model.curve((0, 7, 11), (0, 0, 9), (0, 0.4, 0), 0.55, 0.55, GUNMETAL));
}

fn terminal(model: &mut Model, phase: f32) {
    let casing = WORN_STEEL.toned(0.85).shiny(0.15, 10);
    model.block((0, 2, 0), (17, 2, 12), GUNMETAL).round(0.8);
    model.block((0, 22, -1), (14, 20, 9), casing).round(1.5);
    for slot in 0..5 {
        model.block((-4, 10 + 4 * slot, 8), (7, 0.9, 1.2), BLACK).carve();
    }
    model.block((9, 18, 8), (2, 9, 1), WARNING).stain();
    model.curve((14, 50, -6), (28, 28, -4), (17, 3, 0), 1.5, 1.5, RUBBER);
    model.within(Transform::at((0, 41, 10)).turned(32, 0, 0), |model| {
        model.block((0, 0, 0), (19, 2, 8.5), casing).round(1);
        for key in 0..21 {
            model.block(
                (4 * (key % 7) - 15, 2, 4 * (key / 7) - 4),
                (1.4, 0.9, 1.4),
                RUBBER.toned(0.4),
            );
        }
        model.ball((15, 2, 2), 2, Material::new(ramp::RED, 0.4 + 0.4 * phase).glowing());
    });
    model.within(Transform::at((0, 61, -1)).turned(-6, 0, 0), |model| {
        model.block((0, 0, 0), (18, 15, 9), casing).round(2.5);
        model.block((0, 1, 9), (14.5, 10.5, 1.6), BLACK).round(1.2).carve();
        model.within(Transform::at((0, 1, 7.6)), |model| screen(model, phase));
        model.ball((13, -12, 9), 1.1, Material::new(ramp::SLIME, 0.9).glowing());
    });
    model.lamp((0, 58, 18), 13, 0.4, ramp::CYAN);
}

/// Lines of text above a moving trace.
fn screen(model: &mut Model, phase: f32) {
    let phosphor = Material::new(ramp::CYAN, 0.8).glowing();
    model.block((0, 0, 0), (13.5, 9.5, 0.3), phosphor.toned(0.24));
    for line in 0..3 {
        let length = 7.0 + 4.0 * random(line + (phase * 4.0) as i32).x;
        model.block(
            (length - 11.5, 7.0 - 2.5 * line as f32, 0.4),
            (length, 0.5, 0.2),
            phosphor.toned(0.6),
        );
    }
    let trace =
        |step: i32| (2 * step - 12, 3.0 * ((step as f32 / 6.0 + phase) * TAU).sin() - 4.5, 0.5);
    for step in 0..12 {
        model.limb(trace(step), trace(step + 1), 0.55, 0.55, phosphor);
    }
}
