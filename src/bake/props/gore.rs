//! What is left of those who came before.

use super::super::model::material::{BLACK, BLOOD, BONE, GUNMETAL, RUBBER, STEEL, WOOD};
use super::super::model::{Camera, Material, Model, Transform, Vec3, vec3};
use super::super::skull::skull;
use super::super::{Picture, ramp};

const RUST: Material = Material::new(ramp::RUST, 0.75).rough(0.4, 0.7);
const IRON: Material = STEEL.toned(0.7).patched(&RUST, 0.3, 0.25);
const BLOODY_BONE: Material = BONE.patched(&BLOOD, 0.2, 0.3);

pub fn pictures() -> Vec<Picture> {
    let (low, tall) = (Camera::fine(0.0, 24.0), Camera::fine(0.0, 6.0));
    [
        low.still("bones", bones),
        low.still("remains", remains),
        tall.still("skull_spike", skull_spike),
        Camera::fine(0.0, 0.0).still("chains", chains),
    ]
    .concat()
}

fn long_bone(model: &mut Model, from: Vec3, to: Vec3) {
    let knob = (to - from).cross(Vec3::Y).normalized() * 1.2;
    model.limb(from, to, 1.2, 1.1, BONE);
    for end in [from + knob, from - knob, to + knob, to - knob] {
        model.ball(end, 1.7, BONE).blend(0.8);
    }
}

/// Lies on its back along x.
fn ribcage(model: &mut Model, bone: Material) {
    model.limb((-14, 1.5, 0), (9, 1.5, 0), 1.5, 1.8, bone);
    for (along, size) in [(-7.0, 8.0), (-3.0, 10.0), (1.0, 10.5), (5.0, 9.0)] {
        for side in [-size, size] {
            model.curve(
                (along, 1, 0.3 * side),
                (along, 0.5 * size, 1.5 * side),
                (along - 2.0, 1.2 * size, 0.25 * side),
                1.1,
                0.7,
                bone,
            );
        }
    }
}

fn bones(model: &mut Model) {
    model.within(Transform::at((-7, 0, -3)).turned(0, 18, 0), |model| ribcage(model, BONE));
    model.within(Transform::at((13, 7, 5)).turned(-24, -20, -14).scaled(1.35), |model| {
        skull(model, BONE, BLACK, 0.0)
    });
    long_bone(model, vec3(-27, 1.5, 7), vec3(-7, 1.5, 16));
    long_bone(model, vec3(-14, 1.5, 20), vec3(3, 3, 11));
    long_bone(model, vec3(18, 1.5, -6), vec3(29, 1.5, 9));
}

/// Half of a soldier.
fn remains(model: &mut Model) {
    let armour = Material::new(ramp::OLIVE, 0.9).shiny(0.35, 16).patched(&BLOOD, 0.2, 0.2);
    let cloth = Material::new(ramp::TAN, 1.1).rough(0.3, 0.4).patched(&BLOOD, 0.3, 0.2);
    for (across, ahead, width, depth) in
        [(-2, 3, 27, 15), (-20, 12, 13, 8), (16, 15, 10, 6), (-4, 24, 4, 3)]
    {
        model.egg((across, 0, ahead), (width, 1, depth), BLOOD.rough(0.2, 0.15)).blend(0.8);
    }
    model.egg((0, 3, 0), (11, 5, 8), BLOOD.rough(0.6, 0.6));
    ribcage(model, BLOODY_BONE);
    model.curve((-8, 3, 3), (-20, 3, 4), (-13, 2, 12), 2.2, 1.8, BLOOD.toned(0.95));
    model.curve((-13, 2, 12), (-8, 2, 18), (-22, 1.5, 17), 1.8, 1.3, BLOOD.toned(0.95));
    model.block((10, 5, 0), (4, 5, 11), armour).round(3.5);
    model.limb((10, 4, 11), (3, 3, 19), 3.8, 3, cloth);
    long_bone(model, vec3(4, 2, 20), vec3(15, 1.5, 24));
    model.limb((-16, 4, -5), (-27, 4, -3), 4.6, 3.8, cloth);
    model.limb((-27, 4, -3), (-34, 3.5, 1), 3.6, 3.2, RUBBER);
    model.block((-36, 6, 2), (2.6, 6, 3.4), RUBBER).round(2).turned(20, 0, 14);
    model.within(Transform::at((22, 8, 3)).turned(-26, -10, -38).scaled(1.3), |model| {
        skull(model, BLOODY_BONE, BLACK, 1.2);
        model.egg((0, 4.4, -1.2), (5.8, 3.8, 6.2), armour);
    });
}

fn skull_spike(model: &mut Model) {
    model.egg(
        (0, 0, 0),
        (13, 5, 10),
        Material::new(ramp::STONE, 0.6).rough(0.5, 0.4).patched(&BLOOD, 0.3, 0.15),
    );
    model.limb((0, 0, 0), (1, 76, 0), 2.6, 1.8, WOOD.patched(&BLOOD, 0.4, 0.15));
    model.cone((1, 76, 0), (1.3, 96, 0), 2.6, 0.1, IRON).facets(4);
    model.limb((-15, 56, -2), (16, 60, -2), 1.4, 1.2, WOOD);
    model.sheet((-14, 56, -1), (-5, 57, -1), (-11, 27, 0), 1, BLOOD.toned(0.75));
    model.sheet((6, 58, -1), (15, 59, -1), (12, 36, 0), 1, BLOOD.toned(0.75));
    for (height, yaw, roll, size) in [(73, -10, 6, 1.6), (50, 28, -12, 1.3)] {
        let transform = Transform::at((1, height, 2)).turned(4, yaw, roll).scaled(size);
        model.within(transform, |model| skull(model, BLOODY_BONE, BLACK, 1.2));
    }
    model.within(Transform::at((-9, 8, 7)).turned(-14, -20, 20).scaled(1.2), |model| {
        skull(model, BONE, BLACK, 0.0)
    });
}

fn chains(model: &mut Model) {
    const CEILING: f32 = 64.0;
    const LINK: f32 = 5.0;
    model.block((0, CEILING - 1.0, 0), (17, 1.5, 3), GUNMETAL).round(0.6);
    let mut chain = |across: i32, links: i32| {
        for link in 0..links {
            let centre = (across, CEILING - 4.0 - LINK * link as f32, 0);
            model.ring(centre, 2.5, 0.85, IRON).turned(90, 15 + 70 * (link % 2), 0);
        }
        Transform::at((across, CEILING - 2.0 - LINK * links as f32, 0))
    };
    let [short, long, middle] = [chain(-12, 5), chain(0, 9), chain(12, 6)];
    for end in [short.mirrored(), long] {
        model.within(end, |model| {
            let hook = STEEL.toned(0.9).patched(&BLOOD, 0.35, 0.25);
            model.curve((0, 0, 0), (-7, -12, 0), (0, -14, 0), 1.5, 1.5, hook);
            model.curve((0, -14, 0), (6, -14, 0), (5.5, -5, 0), 1.5, 0.3, hook);
        });
    }
    model.within(middle.moved((0, -6, 0)).turned(10, -20, -10).scaled(1.2), |model| {
        skull(model, BLOODY_BONE, BLACK, 1.5)
    });
}
