//! Things that grew: a dead tree, dripstone and crystals.

use super::super::model::material::BLACK;
use super::super::model::{Camera, Material, Model, Transform, Vec3, random, vec3};
use super::super::ramp::Ramp;
use super::super::{Picture, ramp};

const MOSS: Material = Material::new(ramp::OLIVE, 0.85).rough(0.5, 0.9);
const BARK: Material = Material::new(ramp::TAN, 0.72).grained(0.55, [0.6, 0.09, 0.6]);

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(0.0, 8.0);
    [
        camera.still("tree", tree),
        camera.still("stalagmite", stalagmite),
        camera.looping("crystal", 4, crystal),
    ]
    .concat()
}

fn tree(model: &mut Model) {
    let mossy = BARK.patched(&MOSS, 0.3, 0.12);
    let (waist, fork) = (vec3(-4, 36, 0), vec3(3, 66, 0));
    model.limb((0, 0, 0), waist, 11, 8, mossy);
    model.limb(waist, fork, 8, 7, BARK).blend(3);
    for (across, ahead) in [(-27, 4), (-14, 19), (8, 22), (27, 7), (14, -18)] {
        let (tip, knee) = (vec3(across, 0, ahead), vec3(across / 2, 5, ahead / 2));
        model.limb((across / 6, 20, ahead / 6), knee, 5, 3.8, mossy).blend(3);
        model.limb(knee, tip, 3.8, 1.2, mossy).blend(1.5);
    }
    model.egg((-2, 43, 6), (5, 8, 3.5), BARK).blend(2);
    model.egg((-2, 43, 8), (2.8, 5.5, 5), BLACK).blend(1).carve();
    model.cone(waist, (-20, 50, 3), 4, 2.6, BARK).blend(2);
    branch(model, fork, vec3(-24, 22, 4), 5.6, 1);
    branch(model, fork, vec3(5, 33, -6), 5.6, 2);
    branch(model, fork - vec3(0, 8, 0), vec3(27, 17, 5), 4.6, 3);
}

/// A crooked bough that forks until it is a twig.
fn branch(model: &mut Model, from: Vec3, growth: Vec3, radius: f32, seed: i32) {
    const TAPER: f32 = 0.6;
    let (tip, thinner) = (from + growth, radius * TAPER);
    let (crook, middle) =
        (from.lerp(tip, 0.5) + random(seed) * (0.16 * growth.length()), radius.midpoint(thinner));
    model.limb(from, crook, radius, middle, BARK).blend(0.3 * radius);
    model.limb(crook, tip, middle, thinner, BARK);
    if thinner > 0.8 {
        for (fork, lean) in [(0, -32.0), (1, 32.0)] {
            let seed = 4 * seed + fork;
            let chance = random(seed);
            let bend = Transform::default().turned(20.0 * chance.x, 0, lean + 16.0 * chance.y);
            branch(
                model,
                tip,
                bend.direction(growth) * (0.66 + 0.12 * chance.z) + Vec3::Y,
                thinner,
                seed,
            );
        }
    }
}

fn stalagmite(model: &mut Model) {
    const LIME: Ramp = Ramp([0x0c080c, 0x342626, 0x685044, 0xa08468, 0xe4d0a8]);
    let rock = Material::new(LIME, 0.85).shiny(0.22, 18).grained(0.35, [0.45, 0.14, 0.45]);
    model.egg((0, 0, 0), (24, 5, 17), rock);
    for (across, ahead, height, radius) in
        [(0, -2, 78, 11.0), (-13, 4, 42, 7.0), (14, 3, 30, 6.5), (3, 12, 16, 4.5)]
    {
        let (foot, tip) = (vec3(across, 0, ahead), vec3(across + across / 4 + 2, height, ahead));
        model.limb(foot, tip, radius, 0.9, rock).blend(3);
        // Each wet season left a bulge.
        for layer in 1..height / 9 {
            let (chance, share) = (random(layer + height), 9.0 * layer as f32 / height as f32);
            let width = radius * (1.0 - share) + 1.2;
            let centre = foot.lerp(tip, share) + chance * 1.2;
            model.egg(centre, (width, 2.6, width), rock).blend(1.6);
        }
    }
}

fn crystal(model: &mut Model, phase: f32) {
    const GEM: Ramp = Ramp([0x0c1040, 0x1848a0, 0x28a0e0, 0x88e8ff, 0xffffff]);
    let pulse = 0.1 * (phase * std::f32::consts::TAU).sin();
    let gem = Material::new(GEM, 0.55).shiny(0.3, 6).grained(0.25, [0.3, 0.07, 0.3]);

    let rock = Material::new(ramp::STEEL, 0.5).rough(0.4, 0.4);
    let shards = [
        (0, -3, 60.0, 7.0, -5),
        (-8, 0, 40.0, 5.5, 24),
        (9, 0, 44.0, 5.5, -27),
        (-4, 8, 22.0, 4.0, 42),
        (5, 9, 25.0, 4.0, -14),
        (15, 5, 18.0, 3.0, -58),
    ];
    for (across, ahead, length, radius, lean) in shards {
        model.within(
            Transform::at((across, 2, ahead)).turned(ahead, 0, lean).turned(0, 14 + lean, 0),
            |model| {
                let shoulder = (0, length - 1.8 * radius, 0);
                model.cone((0, 0, 0), shoulder, 0.75 * radius, radius, gem).facets(6);
                model.cone(shoulder, (0, length, 0), radius, 0, gem).facets(6);
            },
        );
    }
    for stone in 0..9 {
        let chance = random(stone + 20);
        let place = (4.6 * (stone - 4) as f32, 1, 13.0 - 0.6 * (stone - 4).pow(2) as f32);
        model.block(place, (4.4, 3.6, 4), rock).round(0.8).turned(
            40.0 * chance.x,
            90.0 * chance.y,
            40.0 * chance.z,
        );
    }
    model.lamp((0, 26, 26), 30, 0.5 + pulse, GEM);
    let sparkles = [(4, 52, 8), (-20, 32, 8), (23, 33, 8), (8, 20, 20)];
    model.flash(sparkles[(phase * 4.0) as usize], 3.5, GEM, phase);
}
