//! Props that burn.

use super::super::model::material::{BLACK, BONE, BRASS, EMBER, GUNMETAL, HORN};
use super::super::model::{Camera, Material, Model, Transform, random, vec3};
use super::super::skull::skull;
use super::super::{Picture, ramp};

const FRAMES: usize = 8;
const IRON: Material = GUNMETAL.toned(0.5).shiny(0.35, 12).rough(0.3, 0.6);
const BRONZE: Material = BRASS.toned(0.58).rough(0.25, 0.5);
const COAL: Material = Material::new(ramp::STEEL, 0.2).cracked(&EMBER, 1.2, 0.35);

pub fn pictures() -> Vec<Picture> {
    [
        Camera::fine(0.0, 7.0).looping("torch", FRAMES, torch),
        Camera::fine(0.0, 11.0).looping("brazier", FRAMES, brazier),
        Camera::fine(0.0, 14.0).looping("candles", FRAMES / 2, candles),
    ]
    .concat()
}

fn torch(model: &mut Model, phase: f32) {
    model.around(3, |model| {
        model.curve((0, 20, 1), (0, 15, 11), (0, 2, 12), 1.8, 1.5, IRON);
        model.egg((0, 1.5, 13), (2.4, 1.8, 3), BRONZE);
    });
    model.rod((0, 12, 0), (0, 66, 0), 2.1, IRON);
    for height in [20, 42, 60] {
        model.egg((0, height, 0), (3.8, 2.4, 3.8), BRONZE);
    }
    model.cone((0, 63, 0), (0, 71, 0), 2.5, 7.5, BRONZE).round(0.5);
    model.egg((0, 73, 0), (6.5, 4, 6.5), COAL);
    model.around(6, |model| model.curve((0, 68, 5), (0, 72, 11), (0, 82, 8.5), 1.2, 0.4, IRON));
    model.fire((0, 81, 2), 10, ramp::FIRE, phase);
    model.lamp((0, 72, 16), 18, 0.5, ramp::FIRE);
}

fn brazier(model: &mut Model, phase: f32) {
    let stone = Material::new(ramp::STONE, 0.7).rough(0.3, 0.4);
    model.cone((0, 0, 0), (0, 6, 0), 19, 17, stone).facets(8).round(0.8);
    model.cone((0, 6, 0), (0, 30, 0), 11, 7.5, stone).facets(8).round(0.8);
    model.within(Transform::at((0, 18, 8)).scaled(1.25), |model| skull(model, BONE, EMBER, 0.6));
    model.egg((0, 43, 0), (22, 14, 22), BRONZE);
    model.block((0, 53, 0), (24, 10, 24), BLACK).carve();
    model.ring((0, 43, 0), 21.6, 1.8, BRONZE.toned(0.8));
    model.around(10, |model| _ = model.ball((0, 38, 20.4), 1.4, IRON));
    model.mirrored(|model| {
        model.curve((17, 35, 5), (31, 38, 8), (27, 57, 7), 3.2, 0.4, HORN);
        model.curve((14, 6, 4), (20, 20, 5), (14, 33, 4), 2, 1.6, IRON);
    });
    model.egg((0, 44, 0), (19, 4.5, 19), COAL);
    for (across, radius, lag) in [(-10, 9, 0.3), (10, 10, 0.65), (0, 15, 0.0)] {
        model.fire((across, 43 + radius * 2 / 3, 4), radius, ramp::FIRE, phase + lag);
    }
    model.lamp((0, 48, 34), 22, 0.45, ramp::FIRE);
}

fn candles(model: &mut Model, phase: f32) {
    let wax = Material::new(ramp::BONE, 1.15).shiny(0.15, 8);
    model.egg((0, 0, 0), (16, 1.8, 10), wax.toned(0.85));
    let candles = [(-2, -4, 22), (6, -1, 15), (-10, 1, 12), (0, 6, 7), (12, 4, 6)];
    for (seed, (across, ahead, height)) in (0..).zip(candles) {
        let top = vec3(across, height, ahead);
        model.rod((across, 0, ahead), top, 2.4, wax).round(0.6).blend(1.5);
        let drip = top + vec3(2.0 * random(seed).x, -1, 2);
        model.limb(drip, drip - vec3(0, height / 3, 0), 0.8, 1, wax);
        model.fire(top + vec3(0, 3, 0), 2.6, ramp::FIRE, phase + 0.37 * seed as f32);
        model.lamp(top + vec3(0, 1, 6), 6, 0.35, ramp::FIRE);
    }
}
