//! A side-by-side coach gun with outside hammers. It breaks open, throws its shells and takes two more.

use super::super::model::material::{BRASS, WOOD};
use super::super::model::{Material, Model, Transform, vec3};
use super::hand::Hand;
use super::shotgun::HULL;
use super::{BLUED, BRIGHT_STEEL, Frame, GUNMETAL, HOLE, POLYMER, aimed_from};

const TARNISH: Material = Material::new(BLUED, 0.42).shiny(0.3, 10);
const HARDENED: Material =
    BRIGHT_STEEL.toned(0.62).shiny(0.3, 10).rough(0.22, 0.9).cracked(&TARNISH, 0.12, 1.1);
const WALNUT: Material = WOOD.toned(0.68).grained(0.3, [1.6, 0.3, 1.6]);
/// From the middle to the axis of each barrel.
const BORE_OFFSET: f32 = 1.75;
/// Where the barrels begin, along z.
const BREECH: f32 = -8.0;

/// For each frame, from 0 to 1: the kick, how far it is drawn in to load, how far it is open, and
/// how far the left hand has gone to the breech. Last, how many centimetres the shells are out.
const POSES: [[f32; 5]; 21] = [
    [0.0, 0.0, 0.0, 0.0, 0.0],
    [0.4, 0.0, 0.0, 0.0, 0.0],
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [0.85, 0.05, 0.0, 0.0, 0.0],
    [0.5, 0.2, 0.0, 0.0, 0.0],
    [0.2, 0.5, 0.0, 0.0, 0.0],
    [0.05, 0.8, 0.0, 0.0, 0.0],
    [0.0, 0.95, 0.15, 0.0, 0.0],
    [0.0, 1.0, 0.65, 0.0, 0.3],
    [-0.1, 1.0, 1.08, 0.0, 5.0],
    [0.0, 1.0, 1.0, 0.2, 12.0],
    [0.0, 1.0, 1.0, 0.5, 17.0],
    [0.0, 1.0, 1.0, 0.85, 8.0],
    [0.0, 1.0, 1.0, 1.0, 6.0],
    [0.0, 1.0, 1.0, 1.0, 3.0],
    [-0.12, 1.0, 1.04, 0.85, 0.0],
    [0.0, 0.97, 0.85, 0.2, 0.0],
    [0.15, 0.85, 0.0, 0.0, 0.0],
    [0.05, 0.55, 0.0, 0.0, 0.0],
    [0.0, 0.22, 0.0, 0.0, 0.0],
    [0.0, 0.05, 0.0, 0.0, 0.0],
];

pub fn frames() -> Vec<Frame> {
    POSES.into_iter().enumerate().map(|(index, pose)| frame(index, pose)).collect()
}

fn frame(index: usize, [kick, drawn, open, loading, out]: [f32; 5]) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from(vec3(9, -19.5, -42).lerp(vec3(12, -17.5, -46), drawn))
        .moved((0, -1.2 * kick, 7.0 * kick))
        .turned(4.5 * kick - 1.0 + 4.0 * drawn + 8.0 * open, 1.5 + 30.0 * drawn, 2.0 + 6.0 * drawn)
        .scaled(1.2);
    let hinge = vec3(0, -3, BREECH - 4.0);
    let front = gun.moved(hinge).turned(-36.0 * open, 0, 0).moved(-hinge);
    model.within(gun, |model| action(model, if (1..7).contains(&index) { 0.0 } else { 1.0 }, open));
    model.within(front, barrels);

    let spent = index < 12;
    let clear = (out - 5.0).max(0.0);
    let carried =
        if spent || out == 0.0 { vec3(0, 0, 0) } else { vec3(-30, -12, 0) * (1.0 - loading) };
    let shells = front.moved(vec3(0, 0, BREECH + out) + carried);
    for side in [-1.0, 1.0] {
        // Spent ones tumble away to the right, below the line of sight.
        let flown = if spent { clear } else { 0.0 };
        let mut place = shells.moved((side * (BORE_OFFSET + 0.1 * flown), 0, 0));
        place.origin = place.origin + vec3(0.7, -0.06 * flown, -0.4) * flown;
        model.within(place.turned(flown * (7.0 + 2.0 * side), 3.0 * flown * side, 0), shell);
    }

    let on_forend =
        front.moved((-1.5, -2.2, -22)).turned(0, 0, 40).turned(-10, -12, 0).scaled(0.92);
    let left = if loading > 0.6 {
        let pushing = front.moved(vec3(-3.2, -0.6, BREECH + out - 2.0) + carried).scaled(0.8);
        Hand::supporting(pushing.turned(0, 0, 62).turned(-10, -10, 0), 2.2, (-14, -38, -28))
    } else {
        let dropped = on_forend.origin + vec3(0, -22, 8) * loading;
        Hand::supporting(Transform { origin: dropped, ..on_forend }, 3.4, (-20, -40, -34))
    };
    left.sculpt(&mut model);
    Hand::on_trigger(gun.moved((0, -5.5, 10)).turned(-40, 0, 0).scaled(0.88), (34, -36, -14))
        .sculpt(&mut model);
    let reach = [0.0, 88.0, 52.0].get(index).copied().unwrap_or(0.0);
    Frame::from(model).with_gunfire(front.point((0, 0, -53)), reach, 20 + index as u32)
}

/// The part behind the hinge. `cocked` and `open` run from 0 to 1.
fn action(model: &mut Model, cocked: f32, open: f32) {
    model.block((0, -1.4, -2.5), (3.1, 2.7, 5.4), HARDENED).round(1.3);
    model.block((0, -1.4, 2.4), (3.25, 2.85, 0.5), BRASS).round(0.5);
    model.block((0, -3.2, -9), (3.1, 1.2, 4), HARDENED).round(0.9);
    model.rod((-3.3, -3, BREECH - 4.0), (3.3, -3, BREECH - 4.0), 0.8, BRIGHT_STEEL).round(0.2);
    model.block((0, 1.1, -2), (0.75, 0.45, 5.6), GUNMETAL).round(0.3);
    model.within(Transform::at((0, 2, -4.5)).turned(0, 35.0 * open.min(1.0), 0), |model| {
        model.egg((0, 0, 0), (1, 0.5, 1), BRASS);
        model.limb((0, 0, 0), (0.3, 0, 4.6), 0.35, 0.55, BRASS);
    });
    model.mirrored(|model| {
        model.egg((BORE_OFFSET, 0.1, -6.6), (1.9, 1.9, 2.2), GUNMETAL.toned(0.7));
        model.within(
            Transform::at((2.7, -0.4, -1.6)).turned(48.0 * cocked - 30.0, 0, 0),
            |model| {
                model.rod((0, 0, 0), (0.9, 0, 0), 1, GUNMETAL).round(0.3);
                model.block((0.2, 1.4, 0), (0.4, 1.6, 0.55), GUNMETAL).round(0.2);
                model.block((0.1, 2.8, -0.5), (0.55, 0.5, 1), GUNMETAL).round(0.25);
                model
                    .block((0.1, 3.6, 0.5), (0.5, 0.9, 0.2), BRIGHT_STEEL)
                    .round(0.15)
                    .turned(25, 0, 0);
            },
        );
    });
    model.ring((0, -5, 2), 2, 0.35, GUNMETAL).turned(0, 0, 90);
    model.limb((0, -1.6, 4), (0, -4.5, 13), 2.7, 2.1, WALNUT);
    model.limb((0, -4.5, 13), (0, -9, 24), 2.1, 3.2, WALNUT).blend(0.3);
}

fn barrels(model: &mut Model) {
    model.block((0, -2.2, -23), (3.5, 1.7, 10), WALNUT).round(1.5);
    model.block((0, 1.3, -29.5), (0.55, 0.55, 21.5), POLYMER.toned(0.45)).round(0.1);
    model.mirrored(|model| {
        let along = |z: f32| (BORE_OFFSET, 0, z);
        model.cone(along(BREECH), along(-52.0), 1.8, 1.55, GUNMETAL.toned(0.58)).round(0.15);
        model.rod(along(BREECH), along(-13.0), 1.95, BRIGHT_STEEL).round(0.25);
        model.rod(along(-13.4), along(-14.0), 1.9, BRASS);
        model.rod(along(-37.0), along(-38.6), 1.9, BRASS).round(0.2);
        model.rod(along(-49.0), along(-52.5), 1.9, BRIGHT_STEEL).round(0.3);
        model.rod(along(BREECH + 1.0), along(BREECH - 4.0), 1.35, HOLE).carve();
    });
    model.ball((0, 2.3, -50), 0.55, BRASS.toned(1.0));
}

/// Points along -z from its brass head.
fn shell(model: &mut Model) {
    model.rod((0, 0, -1), (0, 0, -6.5), 1.2, HULL).round(0.25);
    model.rod((0, 0, 0.2), (0, 0, -1.5), 1.32, BRASS.toned(1.0)).round(0.15);
    model.ball((0, 0, 0.2), 0.45, GUNMETAL).stain();
}
