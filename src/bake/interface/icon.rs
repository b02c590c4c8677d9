//! The program's icon: a horned skull on a shield of cracked lava.

use super::super::model::material::{BLACK, BONE, EMBER, FIRE, GUNMETAL, HORN};
use super::super::model::{Camera, Material, Model, Transform};
use super::super::picture::Picture;
use super::super::ramp;

const SIZE: usize = 256;
const CRUST: Material =
    Material::new(ramp::BLOOD, 0.62).rough(0.3, 0.1).cracked(&EMBER, 3.0, 0.035);

pub fn picture() -> Picture {
    let mut model = Model::default();
    model.within(Transform::default().turned(8, 0, 0).scaled(5.4), skull);
    model.rod((0, 8, -90), (0, 8, -100), 108, CRUST);
    model.ring((0, 8, -88), 110, 7, GUNMETAL.rough(0.1, 0.2)).turned(90, 0, 0);
    let buffer = Camera::orthographic(0.0, 0.0).shoot(&model, SIZE, SIZE, (128.0, 138.0));
    buffer.into_picture("sprites/icon")
}

fn skull(model: &mut Model) {
    let bone = BONE.rough(0.1, 0.5);
    model.egg((0, 4, 0), (12, 11, 11), bone);
    model.block((0, -6.5, 5), (6, 4, 4.5), bone).round(3).blend(3);
    model.mirrored(|model| {
        model.egg((8.6, -3.4, 5), (3.4, 2.4, 3.6), bone).turned(0, 0, 25).blend(2);
        model.egg((5, 0, 10), (4.2, 3.2, 5), BLACK).turned(0, 0, 22).carve().blend(0.8);
        model.egg((4.8, -0.2, 6), (2.7, 1.7, 1.6), FIRE).turned(0, 0, 22);
        model.limb((1, 1.6, 10.2), (9, 4.8, 7), 1.5, 1.7, bone).blend(1.2);
        model.egg((0.8, -5, 10), (1, 2.2, 3), BLACK).turned(0, 0, 18).carve();
        model.curve((9, 8, 0), (25, 9, 0), (17, 23, 3), 4, 0.4, HORN);
        model.limb((8, -6, 1), (6, -15, 4), 1.8, 1.8, bone);
        model.limb((6, -15, 4), (0, -17.5, 7), 1.8, 2.1, bone).blend(1);
        for (x, length) in [(1.0, 2.2), (2.9, 2.2), (4.9, 5.0)] {
            let z = 9.0 - 0.3 * x;
            model.spike((x, -9.5, z), (x, -10.0 - length, z), 1.05, bone.toned(1.1));
            model.spike((0.8 * x, -16, z - 1.0), (0.8 * x, -13.6, z - 0.6), 0.9, bone.toned(1.1));
        }
    });
    model.egg((0, -10, 0), (7.5, 7, 3), BLACK);
}
