//! The props that only the ruins have: a statue, an urn and a fern.

use super::super::model::material::{BLACK, BRASS};
use super::super::model::{Camera, Material, Model, Transform, random, vec3};
use super::super::ramp::Ramp;
use super::super::{Picture, ramp};

const MOSS: Material = Material::new(ramp::OLIVE, 0.9).rough(0.5, 0.9);
const STONE: Material = Material::new(ramp::STONE, 1.15).shiny(0.08, 8).rough(0.15, 0.4);

pub fn pictures() -> Vec<Picture> {
    [
        Camera::fine(10.0, 4.0).still("statue", statue),
        Camera::fine(0.0, 12.0).still("urn", urn),
        Camera::fine(0.0, 10.0).still("fern", fern),
    ]
    .concat()
}

/// A hooded priest on a plinth, who holds a bronze sun before him.
fn statue(model: &mut Model) {
    let mossy = STONE.patched(&MOSS, 0.28, 0.12);
    let bronze = BRASS.toned(0.66);
    model.block((0, 3, 0), (20, 3, 18), mossy).round(1);
    model.block((0, 12, 0), (16, 8, 14), mossy).round(1);
    model.block((0, 21, 0), (19, 2.5, 17), STONE).round(1);
    model.cone((0, 23, 0), (0, 76, 0), 13, 8.5, STONE);
    model.around(11, |model| {
        _ = model.limb((0, 25, 12.5), (0, 68, 7.5), 2.2, 1.2, STONE).blend(0.6)
    });
    model.egg((0, 84, 0), (13, 13, 8.5), STONE).blend(3);
    model.mirrored(|model| {
        model.limb((11, 90, 0), (16, 73, 4), 4.8, 4.6, STONE).blend(1.5);
        model.limb((16, 73, 4), (9, 72, 12), 4.6, 3.6, STONE).blend(1);
        model.egg((14, 64, 7), (4, 11, 4.5), STONE).blend(2);
    });
    model.egg((0, 104, 0), (8.5, 11, 8.5), STONE).blend(2.5);
    model.egg((0, 103, 7), (5.6, 8, 6), STONE.toned(0.35)).carve();
    model.egg((0, 102.5, 2.5), (4.2, 6, 4.2), STONE);
    model.limb((0, 104, 6.4), (0, 101.5, 7.2), 0.7, 1, STONE);
    model.mirrored(|model| _ = model.egg((2, 104, 6), (1.3, 0.8, 2), BLACK).stain());
    model.within(Transform::at((0, 77, 15)).turned(90, 0, 0), |model| {
        model.egg((0, 0, 0), (7, 2.5, 7), bronze);
        model.around(12, |model| _ = model.spike((0, 0, 6), (0, 0, 12.5), 1.8, bronze));
        model.ball((0, 1.5, 0), 2.8, Material::new(ramp::CYAN, 0.7).shiny(0.5, 14));
    });
    model.block((19, 24, 17), (4, 3, 4), STONE).turned(30, 40, 20).carve();
}

/// A clay jar with two handles, a painted band and a chipped lip.
fn urn(model: &mut Model) {
    const TERRACOTTA: Ramp = Ramp([0x100808, 0x48241a, 0x8a4c2e, 0xbc7c4c, 0xecc490]);
    let clay = Material::new(TERRACOTTA, 0.88).shiny(0.15, 10).rough(0.15, 0.4);
    let glaze = Material::new(ramp::STEEL, 0.3).shiny(0.25, 14);
    model.cone((0, 0, 0), (0, 5, 0), 11, 7, clay.patched(&MOSS, 0.4, 0.2)).round(1);
    model.cone((0, 4, 0), (0, 26, 0), 6, 15, clay).blend(2);
    model.egg((0, 33, 0), (18, 15, 18), clay).blend(3);
    model.rod((0, 44, 0), (0, 57, 0), 7, clay).blend(3);
    model.ring((0, 57, 0), 9, 2.2, clay).blend(2);
    model.rod((0, 50, 0), (0, 62, 0), 6, BLACK).carve();
    model.block((5, 60, 9), (3, 3, 4), clay).turned(0, 0, 45).carve();
    model.rod((0, 27, 0), (0, 38, 0), 22, glaze).stain();
    model.rod((0, 21, 0), (0, 23, 0), 22, glaze).stain();
    model.around(12, |model| {
        model
            .block((0, 32.5, 18), (2.4, 2.4, 3), Material::new(ramp::BONE, 0.95))
            .turned(0, 0, 45)
            .stain();
    });
    model.mirrored(|model| model.curve((7, 53, 0), (23, 60, 0), (16, 40, 0), 1.9, 1.9, clay));
}

/// Fronds that arch out from a crown, the young ones upright.
fn fern(model: &mut Model) {
    const GREEN: Ramp = Ramp([0x040c08, 0x16341a, 0x3a6828, 0x78a040, 0xd0e088]);
    const LEAFLETS: i32 = 9;
    for frond in 0..12 {
        let chance = random(frond + 5);
        let (reach, height) = [(36, 8), (30, 24), (18, 38)][frond as usize / 4];
        let (pull, tip) =
            (vec3(0, height + 16, reach / 3), vec3(0, height as f32 + 5.0 * chance.y, reach));
        let along = |share: f32| (pull * share).lerp(pull.lerp(tip, share), share);
        let leaf = Material::new(GREEN, 1.05 + 0.15 * chance.x);
        model.within(
            Transform::default().turned(0, 90 * frond + [65, 105, 55][frond as usize / 4], 0),
            |model| {
                model.curve((0, 0, 0), pull, tip, 0.7, 0.4, leaf.toned(0.7));
                for leaflet in 0..LEAFLETS {
                    let share = 0.25 + 0.75 * leaflet as f32 / LEAFLETS as f32;
                    let (root, length) = (along(share), 11.0 * (1.1 - share));
                    model.mirrored(|model| {
                        model.spike(root, root + vec3(length, -0.4 * length, 2), 1.1, leaf);
                    });
                }
            },
        );
    }
}
