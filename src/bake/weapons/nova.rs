//! A captive star in a gilded gyroscope. It swells while the claws open, and then it is let go.

use super::super::model::material::BRASS;
use super::super::model::{Material, Model, Transform, Vec3, vec3};
use super::super::ramp::Ramp;
use super::flash::{Flare, Flash};
use super::hand::Hand;
use super::{Frame, GUNMETAL, HOLE, POLYMER, aimed_from};

const STARLIGHT: Ramp = Ramp([0x04240c, 0x14801c, 0x68d420, 0xf0e850, 0xffffec]);
const JADE: Ramp = Ramp([0x030a0a, 0x0e2a26, 0x24524a, 0x5c9480, 0xd8f4dc]);
const LACQUER: Material =
    Material::new(JADE, 0.6).shiny(0.45, 18).rough(0.08, 1.0).patched(&GUNMETAL, 0.04, 0.9);
const GILT: Material = BRASS.toned(0.56).shiny(0.45, 14);
/// The middle of the gyroscope.
const CRADLE: Vec3 = Vec3::new(0.0, 2.5, -15.0);

/// For each frame: the kick and how far the claws are open, from 0 to 1; the star's radius; how
/// many degrees the hoops have turned; and the flash's reach in pixels. The shot leaves half way.
const POSES: [[f32; 5]; 17] = [
    [0.0, 0.0, 3.2, 0.0, 0.0],
    [0.0, 0.1, 3.4, 8.0, 0.0],
    [-0.03, 0.3, 3.7, 24.0, 0.0],
    [0.03, 0.5, 4.0, 48.0, 0.0],
    [-0.04, 0.7, 4.4, 80.0, 0.0],
    [0.05, 0.85, 4.8, 120.0, 26.0],
    [-0.06, 0.95, 5.2, 170.0, 38.0],
    [0.07, 1.0, 5.6, 230.0, 50.0],
    [-0.12, 1.0, 6.0, 300.0, 62.0],
    [0.55, 1.25, 6.3, 370.0, 125.0],
    [1.0, 1.2, 0.8, 425.0, 90.0],
    [0.85, 1.0, 0.9, 465.0, 0.0],
    [0.55, 0.8, 1.3, 495.0, 0.0],
    [0.3, 0.5, 1.8, 515.0, 0.0],
    [0.12, 0.25, 2.3, 528.0, 0.0],
    [0.0, 0.08, 2.7, 535.0, 0.0],
    [-0.03, 0.0, 3.0, 539.0, 0.0],
];

pub fn frames() -> Vec<Frame> {
    POSES.map(frame).into()
}

fn frame([kick, open, radius, spin, reach]: [f32; 5]) -> Frame {
    let mut model = Model::default();
    let gun = aimed_from((11, -24.5, -50)).moved((0, -1.5 * kick, 8.0 * kick));
    let gun = gun.turned(3.0 * kick - 3.0, 4, -3);
    let light = Material::new(STARLIGHT, 0.3 + 0.11 * radius).glowing();
    let handle = Transform::at((-14.5, 1.5, -12)).turned(0, -10, 0);
    model.within(gun, |model| {
        housing(model, light);
        model.within(Transform::at(CRADLE), |model| gyroscope(model, radius, spin));
        model.within(Transform::at((0, 0, -26)).turned(-90, 0, 0), |model| {
            claws(model, open, light)
        });
        model.within(handle, |model| {
            model.rod((0, 0, 6), (0, 0, -6), 1.6, POLYMER).round(0.4);
            for z in [-6.4, 6.4] {
                model.limb((0, 0, z), (7, -4, z), 1.2, 1.2, GILT);
            }
        });
        model.lamp(CRADLE + vec3(0, 3, 2), 9, 0.03 * radius * radius + 0.1, STARLIGHT);
    });
    Hand::supporting(gun.nest(handle).turned(0, 0, -24).turned(-14, 0, 0), 1.7, (-26, -40, -34))
        .sculpt(&mut model);
    let flare = if reach > 100.0 { Flare::Flame } else { Flare::Arcs };
    let muzzle = gun.point((0, 2, -48));
    Frame::from(model).with_flash(Flash {
        flare,
        ramp: STARLIGHT,
        muzzle,
        reach,
        seed: spin as u32,
    })
}

fn housing(model: &mut Model, light: Material) {
    model.egg((0, -3, -14), (10.5, 7, 15), LACQUER);
    model.ball(CRADLE, 8.8, GUNMETAL.toned(0.3)).carve();
    model.ring(CRADLE - Vec3::Y * 0.8, 9, 0.9, GILT);
    model.cone((0, -0.5, 16), (0, -1, -4), 8, 6, LACQUER).facets(8).round(0.7);
    model.rod((0, -1, -2.5), (0, -1, -4.5), 6.7, GILT).facets(8).round(0.4);
    model.rod((0, -0.7, 8), (0, -0.7, 6.8), 7.6, GILT).facets(8).round(0.3);
    for turn in [-45, 0, 45] {
        model.within(Transform::at((0, -0.8, 2)).turned(0, 0, turn).turned(-6, 0, 0), |model| {
            model.block((0, 6.7, 0), (1.5, 0.6, 3.4), HOLE).round(0.4).carve();
            for z in [-2, 0, 2] {
                model.block((0, 6.3, z), (1.1, 0.3, 0.6), light);
            }
        });
    }
    model.mirrored(|model| {
        model.limb((9.4, -1, 6), (9.4, -1, -2), 1.7, 1.7, light);
        for z in [-3.6, 1.2, 6.0] {
            model.rod((9.4, -1, z), (9.4, -1, z + 1.6), 2.2, GILT).round(0.4);
        }
        model.curve((9.4, -1, -3), (11, 1, -7), (8.5, 1.5, -10), 0.9, 0.9, POLYMER);
        model.ball(CRADLE + Vec3::X * 8.4, 1.5, GILT);
    });
}

fn gyroscope(model: &mut Model, radius: f32, spin: f32) {
    let star = Material::new(STARLIGHT, 0.72 + 0.035 * radius).rough(0.35, 0.7).glowing();
    model.ball((0, 0, 0), radius, star).turned(spin, spin, 0);
    model.ring((0, 0, 0), 7.9, 0.55, GILT).turned(115.0 + spin, 0, 0);
    model.ring((0, 0, 0), 6.8, 0.45, GUNMETAL.toned(0.8)).turned(90, 55.0 + spin, 0);
}

/// Four of them round a throat that points along y.
fn claws(model: &mut Model, open: f32, light: Material) {
    model.cone((0, 0, 0), (0, 9, 0), 6.5, 5, LACQUER).facets(8).round(0.5);
    model.ring((0, 9, 0), 4.8, 0.9, light);
    model.within(Transform::default().turned(0, 45, 0), |model| {
        model.around(4, |model| {
            model.within(Transform::at((0, 1, 6.4)).turned(26.0 * open, 0, 0), |model| {
                model.rod((-1.9, 0, 0), (1.9, 0, 0), 1.5, GUNMETAL).round(0.4);
                model.curve((0, 0, 0), (0, 12, 6), (0, 24, -2.5), 1.8, 0.4, GILT);
                model.limb((0, 6, 0.4), (0, 14, 0.2), 0.8, 0.6, light);
            });
        });
    });
}
