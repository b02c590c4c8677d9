//! The props of hell: an idol, a gibbet and a vent.

use super::super::Picture;
use super::super::model::material::{BLACK, BLOOD, BONE, BRASS, EMBER, FIRE, GUNMETAL, HORN};
use super::super::model::{Camera, Material, Model, Transform, random, vec3};
use super::super::ramp::{self, Ramp};
use super::super::skull::skull;

const BASALT: Ramp = Ramp([0x08060a, 0x2e282c, 0x5c5252, 0x8e8078, 0xc8b4a0]);
const STONE: Material = Material::new(BASALT, 0.7).rough(0.3, 0.45);

pub fn pictures() -> Vec<Picture> {
    let mut from_above = Camera::fine(0.0, 18.0);
    from_above.samples = 2;
    [
        Camera::fine(0.0, 6.0).still("idol", idol),
        Camera::fine(0.0, 0.0).still("cage", cage),
        from_above.looping("ember_vent", 6, ember_vent),
    ]
    .concat()
}

/// A horned figure of stone on a plinth. It crouches, and holds up the black sun.
fn idol(model: &mut Model) {
    let (carved, brass) = (STONE.shiny(0.25, 14), BRASS.toned(0.55));
    model.block((0, 4, 0), (24, 4, 18), STONE).round(1);
    model.block((0, 19, 0), (19, 12, 14), STONE.toned(0.55).cracked(&EMBER, 0.4, 0.1));
    model.block((0, 32, 0), (23, 2.5, 17), brass).round(1);
    model.within(Transform::at((0, 19, 13)).scaled(1.4), |model| skull(model, BONE, BLACK, 0.5));
    model.egg((0, 46, -3), (11, 12, 9), carved);
    model.egg((0, 64, -2), (14, 13, 9), carved).blend(4);
    model.egg((0, 83, 4), (7.5, 8.5, 7.5), carved).blend(2);
    model.limb((0, 81, 7), (0, 75, 12), 4.6, 3, carved).blend(1.5);
    model.mirrored(|model| {
        model.limb((6, 40, 0), (19, 53, 10), 6, 4.6, carved).blend(2);
        model.limb((19, 53, 10), (15, 37, 10), 4.4, 3, carved);
        model.egg((16, 36, 13), (4.5, 2.5, 6), carved);
        model.limb((14, 71, -1), (20, 59, 6), 5, 3.6, carved).blend(1.5);
        model.limb((20, 59, 6), (9, 55, 15), 3.6, 2.8, carved);
        model.curve((5, 88, 3), (22, 90, 2), (13, 109, 4), 3.6, 0.4, HORN);
        model.egg((3.4, 84, 10.4), (2.4, 1.2, 1.6), FIRE).turned(0, 0, 25);
        model.limb((1, 85, 11), (6, 88, 8.5), 1.3, 1.3, carved);
        model.spike((2, 75, 14), (2, 70, 14), 1, BONE);
        // A folded wing.
        model.sheet((9, 70, -9), (29, 92, -8), (27, 44, -8), 2, STONE.toned(0.5));
        model.limb((9, 70, -8), (29, 92, -7), 2.6, 1.6, carved);
        model.spike((29, 92, -7), (29, 40, -7), 2, carved);
    });
    model.ring((0, 58, 17), 7.5, 1.7, FIRE.toned(0.68)).turned(90, 0, 0);
    model.ball((0, 58, 16), 6.6, BLACK);
    model.lamp((0, 64, 24), 16, 0.55, ramp::FIRE);
}

/// An iron cage on a chain, and the bones of its prisoner.
fn cage(model: &mut Model) {
    const RUST: Material = Material::new(ramp::RUST, 0.7).rough(0.4, 0.7);
    let (iron, bone) =
        (GUNMETAL.toned(0.6).patched(&RUST, 0.35, 0.25), BONE.patched(&BLOOD, 0.15, 0.3));
    for link in 0..4 {
        model.ring((0, 91 - 5 * link, 0), 2.5, 0.9, iron).turned(90, 15 + 70 * (link % 2), 0);
    }
    model.ball((0, 72, 0), 3.5, iron);
    model.around(9, |model| {
        model.within(Transform::default().turned(0, 20, 0), |model| {
            model.curve((0, 72, 0), (0, 71, 17), (0, 54, 17), 0.9, 0.9, iron);
            model.spike((0, 54, 17), (0, 11, 17), 1.2, iron);
        });
    });
    model.ring((0, 54, 0), 17, 1.3, iron);
    model.rod((0, 17, 0), (0, 20, 0), 18.5, iron).round(0.8);
    model.within(Transform::at((-3, 47, 4)).turned(12, 12, 18).scaled(1.25), |model| {
        skull(model, bone, BLACK, 1.5)
    });
    model.limb((-2, 42, -2), (0, 22, -3), 1.4, 1.6, bone);
    for (height, radius) in [(37, 5.5), (33, 6.5), (29, 5.5)] {
        model.ring((-1, height, 0), radius, 0.9, bone).turned(15, 0, 5);
    }
    model.limb((3, 22, 2), (7, 24, 20), 1.6, 1.8, bone);
    model.limb((7, 24, 20), (8, 4, 20), 1.5, 1.1, bone);
    model.limb((8, 3, 20), (12, 1, 22), 1.4, 1, bone);
    model.limb((-7, 38, 2), (-17, 29, 8), 1.3, 1.2, bone);
    model.limb((-17, 29, 8), (-22, 16, 9), 1.2, 1, bone);
}

/// A cracked cone of slag that breathes fire and sparks.
fn ember_vent(model: &mut Model, phase: f32) {
    let slag = STONE.toned(0.55).cracked(&EMBER, 0.8, 0.14);
    model.cone((0, 0, 0), (0, 13, 0), 22, 11, slag).round(2);
    model.around(7, |model| _ = model.egg((2, 2, 19), (6, 4, 5), slag).blend(1.5));
    model.egg((0, 14, 0), (9, 5, 9), FIRE.toned(0.7)).carve();
    model.fire((0, 19, 2), 8, ramp::FIRE, phase);
    for spark in 0..7 {
        let (chance, rise) = (random(spark), (phase + spark as f32 / 7.0).fract());
        model.glint(vec3(chance.x * (5.0 + 14.0 * rise), 22.0 + 34.0 * rise, 8), ramp::FIRE);
    }
    model.lamp((0, 22, 10), 14, 0.5, ramp::FIRE);
}
