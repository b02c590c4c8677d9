//! The powers: fury is a burning skull, aegis a winged shield, haste an hourglass in a whirl, and
//! shroud a mask that fades under a crescent moon.

use std::f32::consts::TAU;

use super::super::model::material::{BLACK, BONE, BRASS, FIRE, HORN};
use super::super::model::{Camera, Material, Model, Transform, vec3};
use super::super::ramp::Ramp;
use super::super::skull::skull;
use super::super::{Picture, ramp};

const FRAMES: usize = 8;

pub fn pictures() -> Vec<Picture> {
    let camera = Camera::fine(0.0, 4.0);
    [
        camera.looping("fury", FRAMES, fury),
        camera.looping("aegis", FRAMES, aegis),
        camera.looping("haste", FRAMES, haste),
        camera.looping("shroud", FRAMES, shroud),
    ]
    .concat()
}

fn hovering(phase: f32) -> Transform {
    let (sway, bob) = (phase * TAU).sin_cos();
    Transform::at((0, 27.0 + 1.5 * bob, 0)).turned(0, 14.0 * sway, 0)
}

/// Sealed in a ring, so that nobody takes it for a monster.
fn fury(model: &mut Model, phase: f32) {
    model.within(hovering(phase), |model| {
        model.within(Transform::default().scaled(1.8), |model| {
            skull(model, BONE, BLACK, 0.8);
            model.mirrored(|model| _ = model.ball((2, 0.3, 3), 0.8, FIRE));
        });
        model.within(Transform::default().turned(90, 0, 0).turned(0, 45.0 * phase, 0), |model| {
            model.ring((0, 0, 0), 16, 1.7, BRASS.toned(0.9));
            model.around(8, |model| _ = model.spike((0, 0, 17), (0, 0, 22), 1.9, HORN.toned(0.9)));
        });
        model.egg((0, 0, -4), (16, 16, 3), Material::new(ramp::RED, 0.45).glowing());
        for (across, up, lag) in [(-11, 9, 0.0), (0, 14, 0.3), (11, 9, 0.6)] {
            model.fire((across, up, -14), 8, ramp::FIRE, phase + lag);
        }
        model.lamp((0, -8, 22), 22, 0.45, ramp::RED);
    });
}

fn aegis(model: &mut Model, phase: f32) {
    let gold = BRASS.toned(1.05);
    let feather = Material::new(ramp::BONE, 1.25).shiny(0.2, 8);
    let light = Material::new(ramp::CYAN, 0.8 + 0.12 * (phase * TAU).sin()).glowing();
    model.within(hovering(phase), |model| {
        model.mirrored(|model| {
            let [crest, corner, waist, foot] =
                [vec3(0, 15, 4), vec3(12, 11, 0), vec3(11, -5, 0), vec3(0, -18, 4)];
            model.sheet(crest, corner, waist, 2, light.toned(0.55));
            model.sheet(crest, waist, foot, 2, light.toned(0.55));
            for (from, to) in [(crest, corner), (corner, waist), (waist, foot)] {
                model.limb(from, to, 1.7, 1.7, gold);
            }
            for (root, reach, tip) in [(7, 27, 21), (4, 27, 13), (1, 24, 5), (-2, 20, -2)] {
                let tip = (reach, tip as f32 + 2.0 * (phase * TAU).sin(), -3);
                model.curve((11, root, -2), (reach - 5, root, -3), tip, 3.4, 1, feather);
            }
        });
        model.flash((0, 1, 8), 9, ramp::CYAN, 0.0);
        model.lamp((0, 2, 18), 22, 0.4, ramp::GOLD);
        for mote in [0.0, 1.0, 2.0] {
            let (across, ahead) = ((phase + mote) / 3.0 * TAU).sin_cos();
            model.flash((22.0 * across, -6.0 - 9.0 * ahead, 14.0 * ahead), 2.6, ramp::CYAN, mote);
        }
    });
}

fn haste(model: &mut Model, phase: f32) {
    let sand = Material::new(ramp::FIRE, 0.8).rough(0.15, 0.6).glowing();
    let glass = Material::new(ramp::CYAN, 0.5).shiny(0.8, 18);
    let gold = BRASS.toned(1.0);
    model.within(hovering(phase).turned(0, 0, -16), |model| {
        for end in [-1.0, 1.0] {
            model.limb((0, 9.5 * end, 0), (0, 1.0 * end, 0), 6.6, 1.4, glass);
            model.rod((0, 13.5 * end, 0), (0, 16.5 * end, 0), 10.5, gold).round(1);
            model.ball((0, 17.5 * end, 0), 2.8, gold);
        }
        model.block((0, 4, 0), (8, 4, 8), sand).stain();
        model.cone((0, -15, 5), (0, -6, 5), 10, 1, sand).stain();
        model.block((0, -4, 0), (0.7, 5, 8), sand.toned(1.0)).stain();
        model.mirrored(|model| _ = model.rod((9, -14, 0), (9, 14, 0), 1.1, gold));
        model.lamp((0, 0, 16), 16, 0.4, ramp::FIRE);
    });
    // Two comets chase each other round it.
    for (tilt, lead) in [(28, 0.0), (-34, 0.5)] {
        model.within(hovering(phase).turned(22, 0, tilt), |model| {
            let place = |behind: f32| {
                let (across, ahead) = ((phase + lead - 0.04 * behind) * TAU).sin_cos();
                vec3(21.0 * across, 0, 21.0 * ahead)
            };
            for piece in 0..14 {
                let behind = piece as f32;
                let (radius, glow) = (1.9 - 0.1 * behind, sand.toned(1.05 - 0.04 * behind));
                model.limb(place(behind), place(behind + 1.0), radius, radius - 0.1, glow);
            }
            model.flash(place(0.0), 4.5, ramp::FIRE, lead);
        });
    }
}

fn shroud(model: &mut Model, phase: f32) {
    const DUSK: Ramp = Ramp([0x060414, 0x201c50, 0x4c4c9c, 0x94a0dc, 0xecf4ff]);
    let silver = Material::new(DUSK, 1.2).shiny(0.3, 16);
    let night = Material::new(DUSK, 0.2).glowing();
    let moonlight = night.toned(0.92);
    model.within(hovering(phase), |model| {
        model.egg((0, 0, 1), (9.5, 12, 5), silver);
        model.limb((0, -4, 1), (0, -12, 2), 4.6, 2, silver).blend(2);
        model.limb((0, 4, 5), (0, -1, 5.8), 0.6, 0.8, silver).blend(1.5);

        model.mirrored(|model| {
            _ = model.egg((4.4, 2.6, 5), (3.2, 1.6, 5), night).turned(0, 0, 18).stain()
        });
        // Bands climb through it and take ever more away towards the chin.
        for band in 0..4 {
            let height = 3.6 * (band as f32 + phase) - 15.0;
            model.block((0, height, 2), (12, 0.1 * (-0.6 - height), 9), night).carve();
        }
        model.within(Transform::at((0, 0, -5)).turned(90, 0, 0), |model| {
            model.rod((0, 0, 0), (0, -1, 0), 19, moonlight);
            model.rod((3.6, 1, -2), (3.6, -2, -2), 17.4, night).stain();
            model.ring((0, 0, 0), 19.4, 1.2, silver.toned(0.8));
        });
        for (across, up, lag) in [(13, 8, 0.0), (12, -9, 0.35), (3, 15, 0.7)] {
            model.flash((across, up, 0), 2.2 + 1.1 * ((phase + lag) * TAU).sin(), DUSK, lag);
        }
    });
}
