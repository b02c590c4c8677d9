//! A six-barrelled, belt-fed gun carried at the hip.

use super::super::model::material::BRASS;
use super::super::model::{Material, Model, Transform};
use super::super::ramp;
use super::hand::Hand;
use super::{ARMY_PAINT, BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, SIGHT_DOT, aimed_from};

const BARRELS: i32 = 6;
const COPPER: Material = Material::new(ramp::RUST, 0.9).shiny(0.5, 12);

/// For each frame, from 0 to 1: the kick, and how far the next barrel and round have come.
const POSES: [(f32, f32); 4] = [(0.0, 0.0), (0.7, 0.0), (1.0, 0.33), (0.35, 0.67)];

pub fn frames() -> Vec<Frame> {
    POSES.into_iter().enumerate().map(|(index, pose)| frame(pose, index == 1)).collect()
}

fn frame((kick, fed): (f32, f32), flash: bool) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from((13, -23, -42)).moved((0, 0, 1.8 * kick)).turned(0.6 * kick - 1.5, 2, -4);
    let handle = Transform::at((-10.5, 3.4, -11)).turned(0, -14, 0);
    model.within(gun, |model| {
        housing(model);
        model.within(
            Transform::default()
                .turned(-90, 0, 0)
                .turned(0, 368.0 * fed / BARRELS as f32, 0)
                .scaled(1.12),
            rotor,
        );
        belt(model, fed);
        model.within(handle, |model| {
            model.rod((0, 0, 6), (0, 0, -6), 1.6, POLYMER).round(0.4);
            for z in [-6.2, 6.2] {
                model.limb((0, 0, z), (7, -2, z), 1.1, 1.1, GUNMETAL);
            }
        });
    });
    Hand::supporting(gun.nest(handle).turned(0, 0, -24).turned(-14, 0, 0), 1.7, (-22, -36, -30))
        .sculpt(&mut model);
    Frame::from(model).with_gunfire(gun.point((0, 0, -66)), if flash { 60.0 } else { 0.0 }, 4)
}

/// The barrels and their clamps, pointing along y.
fn rotor(model: &mut Model) {
    model.rod((0, 10, 0), (0, 52, 0), 1.9, POLYMER);
    model.around(BARRELS, |model| {
        model.rod((0, 10, 3.9), (0, 57, 3.9), 1.3, BRIGHT_STEEL).round(0.2);
        model.rod((0, 14, 3.9), (0, 21, 3.9), 1.65, GUNMETAL).round(0.3);
    });
    for (start, length) in [(31.0, 1.8), (48.0, 4.5)] {
        model.rod((0, start, 0), (0, start + length, 0), 5.7, GUNMETAL).round(0.45);
        model.around(BARRELS, |model| {
            model.ball((2.8, start + length / 2.0, 4.8), 0.55, BRASS);
        });
    }
}

fn housing(model: &mut Model) {
    model.rod((0, 0, 12), (0, 0, -13), 6.6, ARMY_PAINT).round(0.8);
    model.rod((0, 0, -12), (0, 0, -15), 7.0, BRIGHT_STEEL).round(0.5);
    model.rod((0, 0, 0), (0, 0, -1.6), 7.0, GUNMETAL).round(0.4);
    for slot in -3..=3 {
        model.within(Transform::default().turned(0, 0, 24 * slot), |model| {
            model.limb((0, 6.7, -4), (0, 6.7, -9.8), 0.7, 0.7, HOLE).carve();
        });
    }
    model.block((0, 6.4, 6.5), (2.8, 1.3, 5), GUNMETAL).round(0.6);
    for lamp in 0..3 {
        model.block((1.5 * lamp as f32 - 1.5, 7.7, 3.6), (0.45, 0.15, 0.7), SIGHT_DOT);
    }
    for fin in 0..4 {
        model.block((0, 7.7, 5.6 + 1.5 * fin as f32), (2, 0.5, 0.35), HOLE).carve();
    }
    model.block((-6, 1.8, 3.5), (1.8, 2, 4.4), GUNMETAL).round(0.6);
}

/// Cartridges that climb into the left side.
fn belt(model: &mut Model, fed: f32) {
    const SAG_RADIUS: f32 = 11.0;
    for round in 0..9 {
        let link = Transform::at((-6.5, 2.6 - SAG_RADIUS, 3)).turned(
            0,
            0,
            9.0 * (round as f32 + 1.0 - fed),
        );
        model.within(link.moved((0, SAG_RADIUS, 0)), |model| {
            model.rod((0, 0, 3.2), (0, 0, -1.4), 0.75, BRASS).round(0.2);
            model.spike((0, 0, -1.4), (0, 0, -3.8), 0.6, COPPER);
            model.block((0, 0, 1), (0.95, 0.82, 0.5), POLYMER).round(0.4);
        });
    }
}
